"""Small edits, each the undoing of a slip. All are made of what the student wrote, and none is ever shown."""

import ast
from collections import defaultdict

from scope import text
from sites import FUNCTIONS

COMPARISONS = {ast.Lt: "<", ast.LtE: "<=", ast.Gt: ">", ast.GtE: ">=", ast.Eq: "==", ast.NotEq: "!="}
ARITHMETIC = {ast.Add: "+", ast.Sub: "-", ast.Mult: "*", ast.Div: "/", ast.FloorDiv: "//", ast.Mod: "%"}
ROUNDINGS = {"int", "round", "floor", "ceil", "trunc"}
LIKES = {"min": "max", "max": "min", "any": "all", "all": "any", "append": "extend", "extend": "append"}
LOOPS = (ast.For, ast.While)
OFFSETS = [(down, across) for down in (-1, 0, 1) for across in (-1, 0, 1) if down or across]


def holds(node, kinds):
    return any(isinstance(each, kinds) for each in ast.walk(node))


def is_pair(node):
    return isinstance(node, (ast.Tuple, ast.List)) and len(node.elts) == 2


def is_in_loop(node):
    parent = getattr(node, "parent", None)
    if parent is None or isinstance(parent, (*FUNCTIONS, ast.ClassDef)):
        return False
    return isinstance(parent, LOOPS) and node.field == "body" or is_in_loop(parent)


class Edits:
    def __init__(self, scopes, costs, live_functions):
        self.scopes, self.costs = scopes, costs
        self.texts_by_site = defaultdict(list)
        self.edits = []
        self.switches = []
        for node in scopes.sites.nodes:
            if node.function in live_functions and not holds(node, (ast.NamedExpr, ast.Global, ast.Nonlocal)):
                self.node, self.function = node, node.function
                self.edit_statement(node) if isinstance(node, ast.stmt) else self.edit_value(node)

    def add(self, new, cost, kind, line=None):
        """`new` is the text for the node in hand, or the texts for several sites."""
        if new == text(self.node):
            return
        switches = []
        for site, each in (new if isinstance(new, dict) else {self.node.site: new}).items():
            texts = self.texts_by_site[site]
            if each not in texts:
                texts.append(each)
            switches.append((site, texts.index(each) + 1))
        cost = self.costs.get(cost, cost)
        self.switches.append(switches)
        self.edits.append({"site": switches[0][0], "line": line or self.node.lineno, "cost": cost, "kind": kind})

    def edit_statement(self, node):
        if not self.function or isinstance(node, (*FUNCTIONS, ast.ClassDef)):
            return
        tests = self.scopes.tests(self.function)
        block = getattr(node.parent, node.field)
        before = block[block.index(node) - 1] if node is not block[0] else None
        if isinstance(node.parent, LOOPS) and node.field == "body":
            # Mostly so that a missing test, which could go in many places, is pinned on none of them.
            for test in tests:
                skip = f"if {test}: continue"
                if hasattr(before, "site"):
                    self.add({before.site + 1: skip}, self.costs["clause"] + 0.2, "clause")
                elif not before and len(text(node)) < 200:
                    self.add(f"{skip}\n{text(node)}", self.costs["clause"] + 0.2, "clause")
        is_jump = isinstance(node, (ast.Break, ast.Continue, ast.Return)) and is_in_loop(node)
        if is_jump:
            self.add("break" if isinstance(node, ast.Continue) else "continue", "common", "jump")
        if is_jump or isinstance(node, (ast.Expr, ast.Assign, ast.AugAssign)) and is_in_loop(node) or isinstance(node, ast.Expr):
            self.add("pass", "removal", "removal")
            for test in tests:
                self.add(f"if {test}: {text(node)}", "guard", "guard")
        if isinstance(node, ast.Expr) and isinstance(node.value, ast.Compare) and isinstance(node.value.ops[0], ast.Eq):
            if isinstance(node.value.left, (ast.Name, ast.Subscript)):
                self.add(f"{text(node.value.left)} = {text(node.value.comparators[0])}", "usual", "assignment")
        if isinstance(node, ast.Assign):
            self.edit_place(node.targets[0])
        if isinstance(node, ast.AugAssign) and type(node.op) in (ast.Add, ast.Sub):
            self.add(f"{text(node.target)} {'-' if isinstance(node.op, ast.Add) else '+'}= {text(node.value)}", "fair", "operator")
        if isinstance(node, ast.If) and not node.orelse and not holds(node, (ast.Break, ast.Continue, ast.Return)):
            self.add("while" + text(node).removeprefix("if"), "common", "keyword")
        self.edit_indentation(node, block, before)

    def edit_indentation(self, node, block, before):
        parent = node.parent
        if isinstance(parent, ast.If) and node.field == "orelse" and isinstance(node, ast.If) and len(block) == 1:
            if hasattr(parent.body[-1], "site"):
                self.add({parent.body[-1].site + 1: text(node)}, "common", "keyword")
        if holds(node, (ast.Break, ast.Continue)) and not isinstance(node, LOOPS):
            return
        outer, inner = node, before
        while before and isinstance(outer.parent, (ast.If, *LOOPS)) and outer is outer.parent.body[-1]:
            outer = outer.parent
            self.add({node.site: "pass", outer.site + 1: text(node)}, "common", "indentation")
        while isinstance(inner, (ast.If, *LOOPS)) and hasattr(inner := inner.body[-1], "site"):
            self.add({node.site: "pass", inner.site + 1: text(node)}, "common", "indentation")

    def edit_value(self, node):
        if node.field == "func" or isinstance(node.parent, ast.Expr) and not isinstance(node, ast.Call):
            return
        kind = self.scopes.kind(node)
        edit_own = getattr(self, f"edit_{type(node).__name__}", None)
        if edit_own:
            edit_own(node)
        self.edit_place(node)
        target = node.parent.targets[0] if isinstance(node.parent, ast.Assign) else getattr(node.parent, "target", None)
        if is_pair(target) and node.field in ("value", "iter"):
            turned = f"({text(node)})[::-1]" if node.field == "value" else f"(_each[::-1] for _each in {text(node)})"
            self.add(turned, "common", "swap", target.lineno)
        is_test = node.field in ("test", "ifs")
        if is_test or kind == "bool" or isinstance(node.parent, ast.BoolOp) or isinstance(node, ast.Compare):
            self.edit_truth(node, is_test or isinstance(node.parent, ast.Return))
        elif kind == "int":
            self.edit_whole_number(node)
        elif kind == "float":
            for cell in self.scopes.cells(self.function, "heights"):
                self.add(cell, "rare", "cell")
            self.add(f"-{text(node)}", "offByOne", "sign")
        if kind and (isinstance(node, ast.Name) or kind in ("int", "float")):
            cost = self.costs["fair"] - 0.2 if isinstance(node, ast.Name) else "rare"
            for name in self.scopes.named(self.function, kind):
                self.add(name, cost, f"variable {text(node)}")

    def edit_place(self, node):
        for row, col in self.scopes.pairs_in(node):
            if text(row) != text(col):
                self.add({row.site: text(col), col.site: text(row)}, "common", "swap", row.lineno)
            for other_row, other_col in self.scopes.places(self.function):
                if other_row != text(row) and other_col != text(col) and not isinstance(row, ast.Constant):
                    self.add({row.site: other_row, col.site: other_col}, "fair", "place", row.lineno)

    def edit_truth(self, node, is_whole_test):
        is_chain = isinstance(node, ast.BoolOp)
        if not isinstance(node.parent, ast.UnaryOp):
            self.add(f"not {text(node)}", "rare" if is_chain else "common", "negation")
        if isinstance(node, ast.Constant):
            return
        for constant in [] if is_chain else ["True", "False"]:
            self.add(constant, "clause", "constant")
        for test in self.scopes.tests(self.function) if is_whole_test else []:
            for new in (f"{test} and {text(node)}", f"{test} or {text(node)}", f"{text(node)} and {test}"):
                self.add(new, "clause", "clause")

    def edit_whole_number(self, node):
        sides = self.scopes.sides(self.function)
        for side in sides:
            self.add(side, "usual" if text(node) in sides else "rare", "measure")
        if not isinstance(node, ast.Constant):
            for sign in "+-":
                self.add(f"{text(node)} {sign} 1", "offByOne", sign)
            return
        kind = f"number {node.value}"
        for other in {node.value - 1, node.value + 1, 0, 1, 4}:
            is_next = abs(other - node.value) == 1
            cost = "usual" if other == 0 else "rare" if not is_next else "common" if node.value else self.costs["fair"] + 0.2
            self.add(str(other), cost, kind)

    def edit_Compare(self, node):
        written = COMPARISONS.get(type(node.ops[0]))
        left, right = text(node.left), text(node.comparators[0])
        if len(node.ops) > 1:
            return
        if isinstance(node.ops[0], (ast.Is, ast.IsNot)):
            self.add(f"{left} {'==' if isinstance(node.ops[0], ast.Is) else '!='} {right}", "common", "equals")
        for other in COMPARISONS.values() if written else []:
            if other != written:
                cost = "usual" if other[0] == written[0] else "common" if len(other) == len(written) else "fair"
                self.add(f"{left} {other} {right}", cost, written + other)
        if written not in (None, "==", "!="):
            self.edit_bound(node)

    def edit_bound(self, node):
        """An index that is tested against one end of its range may lack the test against the other."""
        left, right = node.left, node.comparators[0]
        index, limit = (right, left) if isinstance(left, ast.Constant) else (left, right)
        if self.scopes.kind(index) != "int":
            return
        if isinstance(limit, ast.Constant):
            ends = self.scopes.sides(self.function) or self.scopes.named(self.function, "int")
            bounds = [f"{text(index)} < {end}" for end in ends]
        else:
            bounds = [f"0 <= {text(index)}"]
        for bound in bounds:
            for new in (f"{bound} and {text(node)}", f"not {bound} or {text(node)}"):
                self.add(new, "rare", "bound")

    def edit_ListComp(self, node):
        """A comprehension may lack its `if`."""
        written = ast.unparse(node)
        for test in self.scopes.tests(self.function):
            self.add(f"{written[:-1]} if {test}{written[-1]}", "clause", "clause")

    edit_SetComp = edit_GeneratorExp = edit_ListComp

    def edit_BoolOp(self, node):
        written, other = ("and", "or") if isinstance(node.op, ast.And) else ("or", "and")
        parts = [text(each) for each in node.values]
        self.add(f" {other} ".join(parts), "common", "logic")
        for at in range(1, len(parts)) if len(parts) > 2 else []:
            first, rest = f" {written} ".join(parts[:at]), f" {written} ".join(parts[at:])
            self.add(f"{first} {other} {rest}", "common", "logic", node.values[at].lineno)

    def edit_UnaryOp(self, node):
        if isinstance(node.op, ast.USub):
            self.add(text(node.operand), "common", "sign")

    def edit_BinOp(self, node):
        written, left, right = ARITHMETIC.get(type(node.op)), text(node.left), text(node.right)
        if written == "*" and isinstance(node.left, ast.List):
            self.add(f"[_each[:] for _each in {text(node)}]", "common", "copies")
        elif written:
            for other in "+-" if written in "+-" else ["*", "//", "%", "+"]:
                if other != written:
                    self.add(f"{left} {other} {right}", "common", written + other)
            if written not in "+*":
                self.add(f"{right} {written} {left}", "common", "swap")
            self.add(left, "usual" if isinstance(node.right, ast.Constant) else "rare", f"drop {right}")
            self.add(right, "usual" if isinstance(node.left, ast.Constant) else "rare", f"drop {left}")

    def edit_Call(self, node):
        name = getattr(node.func, "id", None) or getattr(node.func, "attr", "")
        if name in ROUNDINGS | {"abs"} and node.args and hasattr(node.args[0], "site"):
            self.add(text(node.args[0]), "usual" if name in ROUNDINGS else "common", "rounding")
        if name in LIKES and hasattr(node.func, "site"):
            self.add({node.func.site: text(node.func).removesuffix(name) + LIKES[name]}, "common", "call")

    def edit_Subscript(self, node):
        if self.scopes.kind(node.value) == "cells":
            self.add(f"{text(node.value)}.pop()", "common", "call")
            self.add(text(node.value), "common", "drop slice")
        if isinstance(node.slice, ast.Slice):
            self.add(f"{text(node.value)}[:]", "common", "slice")

    def edit_Name(self, node):
        if self.scopes.kind(node) == "cells" and isinstance(node.parent, ast.Assign):
            self.add(f"{text(node)}.copy()", "common", "copy")

    def edit_List(self, node):
        """A table of neighbours may lack one, have a wrong one, or have the diagonals too."""
        if not 3 <= len(node.elts) <= 9 or not all(map(is_pair, node.elts)):
            return
        entries = [text(each) for each in node.elts]
        bases = self.scopes.places(self.function) if holds(node, ast.Name) else [("0", "0")]
        for new in [f"({row} + {down}, {col} + {across})" for row, col in bases for down, across in OFFSETS]:
            self.add(f"[{', '.join([*entries, new])}]", "fair", "table")
            for each in node.elts:
                self.add({each.site: new}, "fair", "table", each.lineno)
        straight = [each for each in node.elts if not all(isinstance(part, ast.BinOp) or text(part).strip("(-)") == "1" for part in each.elts)]
        if len(straight) < len(entries):
            first = next(each for each in node.elts if each not in straight)
            self.add(f"[{', '.join(map(text, straight))}]", "fair", "table", first.lineno)

    edit_Tuple = edit_List
