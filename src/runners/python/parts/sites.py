"""The places at which the student's code can be changed, and copies of the code with changes that can be switched on."""

import ast
import copy
import textwrap

from student import FILE

ON, SEE, STEP = "_tides_on", "_tides_see", "_tides_step"
FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef)
UNTOUCHED_FIELDS = {"annotation", "returns", "decorator_list", "bases", "pattern", "type_params"}


def is_docstring(node):
    return isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)


class Prepare(ast.NodeTransformer):
    """Parts `a < b < c` in two, so that each half can have an edit of its own."""

    def visit_Compare(self, node):
        self.generic_visit(node)
        parts = [node.left, *node.comparators]
        middles = [each for part in parts[1:-1] for each in ast.walk(part)]
        if not middles or any(isinstance(each, (ast.Call, ast.NamedExpr)) for each in middles):
            return node
        halves = [
            ast.copy_location(ast.Compare(copy.deepcopy(left), [op], [right]), left)
            for left, op, right in zip(parts, node.ops, parts[1:])
        ]
        return ast.copy_location(ast.BoolOp(ast.And(), halves), node)


class Sites:
    """Each value and statement is a site. So is the gap after a statement, whose number is one more."""

    def __init__(self, source):
        self.tree = Prepare().visit(ast.parse(source, FILE))
        self.nodes = []
        self.count = 0
        self._number(self.tree, None)

    def _number(self, node, function):
        node.function = function
        is_value = isinstance(node, ast.expr) and isinstance(getattr(node, "ctx", ast.Load()), ast.Load)
        is_fixed = isinstance(node, (ast.Starred, ast.Slice, ast.Global, ast.Nonlocal, ast.Import, ast.ImportFrom))
        if is_docstring(node):
            return
        if (is_value or isinstance(node, ast.stmt)) and not is_fixed:
            node.site = self.count
            self.count += 2
            self.nodes.append(node)
        if isinstance(node, ast.JoinedStr):
            return
        for field, value in ast.iter_fields(node):
            for child in value if isinstance(value, list) else [value]:
                if isinstance(child, ast.AST) and field not in UNTOUCHED_FIELDS:
                    child.parent, child.field = node, field
                    self._number(child, node if isinstance(node, FUNCTIONS) and field == "body" else function)

    def compile(self, texts_by_site=None, sees=False, steps=False):
        """A copy in which `ON[site] = n` puts a site's nth text in its place. It may also call `SEE` and `STEP`."""

        def hook(name, at, *arguments):
            place = {"lineno": at.lineno, "col_offset": 0}
            values = [each if isinstance(each, ast.AST) else ast.Constant(each, **place) for each in arguments]
            return ast.Call(ast.Name(name, **place), values, **place)

        def step(at):
            return ast.Expr(hook(STEP, at, at.lineno), lineno=at.lineno, col_offset=0)

        def parsed(text, at):
            return ast.parse("\n" * (at.lineno - 1) + text).body[0]

        def choice(site, texts, first, is_value):
            """A search by halves, which stays shallow however many texts there are."""
            if len(texts) == 1:
                return f"({texts[0]})" if is_value else texts[0]
            half = len(texts) // 2
            test = f"{ON}[{site}] < {first + half}"
            low, high = choice(site, texts[:half], first, is_value), choice(site, texts[half:], first + half, is_value)
            if is_value:
                return f"({low} if {test} else {high})"
            return f"if {test}:\n{indent(low)}\nelse:\n{indent(high)}"

        def switch(site, at, otherwise):
            texts = (texts_by_site or {}).get(site)
            if not texts:
                return otherwise
            if isinstance(at, ast.expr):
                node = parsed(f"{choice(site, texts, 1, True)} if {ON}[{site}] else 0", at).value
            else:
                node = parsed(f"if {ON}[{site}]:\n{indent(choice(site, texts, 1, False))}", at)
            node.orelse = otherwise
            return node if isinstance(at, ast.expr) else [node]

        def rebuild(node):
            if isinstance(node, list):
                parts = [rebuild(each) for each in node]
                return [each for part in parts for each in (part if isinstance(part, list) else [part])]
            if not isinstance(node, ast.AST):
                return node
            made = type(node)(**{field: rebuild(value) for field, value in ast.iter_fields(node)})
            ast.copy_location(made, node)
            site = getattr(node, "site", None)
            if site is None:
                return made
            if isinstance(node, ast.expr):
                # `super()` finds its class by its own name.
                is_seen = sees and not (node.field == "func" and isinstance(node, ast.Name))
                made = switch(site, node, hook(SEE, node, site, made) if is_seen else made)
                if steps and node.field == "test" and isinstance(node.parent, ast.While):
                    return ast.copy_location(ast.BoolOp(ast.Or(), [hook(STEP, node, node.parent.lineno), made]), node)
                return made
            if steps and isinstance(node, ast.For):
                made.body.append(step(node))
            has_step = steps and not isinstance(node, (ast.While, *FUNCTIONS))
            return [step(node)] * has_step + switch(site, node, [made]) + switch(site + 1, node, [])

        return compile(rebuild(self.tree), FILE, "exec", dont_inherit=True)


def indent(text):
    return textwrap.indent(text, " ")
