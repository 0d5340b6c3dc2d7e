"""What kinds of value the code was seen to hold, which stands in for the types that Python does not declare."""

import ast
from collections import defaultdict, deque
from functools import cache

from sites import FUNCTIONS

COLLECTIONS = (list, set, frozenset, deque)
MOST_PLACES = 6


def kind_of(value):
    if isinstance(value, (bool, int, float)):
        return type(value).__name__
    if isinstance(value, (tuple, list)) and len(value) == 2 and type(value[0]) is type(value[1]) is int:
        return "cell"
    if isinstance(value, list) and value and isinstance(value[0], list) and value[0]:
        return "heights" if isinstance(value[0][0], float) else "marks"
    if isinstance(value, COLLECTIONS) and value and isinstance(next(iter(value)), tuple):
        return "cells"
    return None


@cache
def text(node):
    written = ast.unparse(node)
    is_whole = isinstance(node, (ast.stmt, ast.Name, ast.Constant, ast.Subscript, ast.Attribute, ast.Call, ast.Tuple))
    return written if is_whole else f"({written})"


class Scopes:
    def __init__(self, sites):
        self.sites = sites
        self.node_by_site = {node.site: node for node in sites.nodes}
        self.kind_by_site = {}
        self.kinds_by_function = defaultdict(dict)
        self.named, self.places, self.tests = cache(self.named), cache(self.places), cache(self.tests)

    def see(self, site, value, frame):
        if site not in self.kind_by_site and (kind := kind_of(value)):
            self.kind_by_site[site] = kind
            node = self.node_by_site[site]
            kinds = self.kinds_by_function[node.function]
            if isinstance(node, (ast.Name, ast.Attribute)):
                kinds.setdefault(text(node), kind)
            if node.function:
                for name, held in frame.f_locals.items():
                    if name.isidentifier() and name not in kinds and (kind := kind_of(held)):
                        kinds[name] = kind

    def kind(self, node):
        """On a line that no case reached, a name is taken for what it is on other lines."""
        if isinstance(node, ast.Constant):
            return kind_of(node.value)
        seen = self.kind_by_site.get(getattr(node, "site", None))
        if seen or not isinstance(node, ast.Name):
            return seen
        return self.kinds_by_function[node.function].get(node.id)

    def named(self, function, kind):
        own = [name for name, each in self.kinds_by_function[function].items() if each == kind]
        return list(dict.fromkeys(own + (self.named(function.function, kind) if function else [])))

    def pairs_in(self, node):
        """The two values of each place that the node itself names, as in `grid[r][c]`, `(r, c)` or `visit(r, c)`."""
        if isinstance(node, ast.Subscript) and isinstance(node.value, ast.Subscript):
            parts = [node.value.slice, node.slice]
        else:
            parts = node.args if isinstance(node, ast.Call) else getattr(node, "elts", [])
        if isinstance(node, ast.Call) and text(node.func) == "range":
            return []
        is_index = [hasattr(each, "site") and self.kind(each) == "int" for each in parts]
        return [(parts[at], parts[at + 1]) for at in range(len(parts) - 1) if is_index[at] and is_index[at + 1]]

    def places(self, function):
        nodes = [node for node in ast.walk(function) if getattr(node, "function", None) is function] if function else []
        pairs = [pair for node in nodes if not isinstance(node, FUNCTIONS) for pair in self.pairs_in(node)]
        texts = [(text(a), text(b)) for a, b in pairs if not isinstance(a, ast.Constant)]
        for node in nodes:
            if isinstance(node, ast.Tuple) and isinstance(node.ctx, ast.Store) and len(node.elts) == 2:
                texts.append(tuple(map(text, node.elts)))
        return sorted(dict.fromkeys(texts), key=lambda place: -texts.count(place))[:MOST_PLACES]

    def cells(self, function, kind):
        return [f"{grid}[{row}][{col}]" for grid in self.named(function, kind) for row, col in self.places(function)]

    def sides(self, function):
        return [side for grid in self.named(function, "heights")[:1] for side in (f"len({grid})", f"len({grid}[0])")]

    def tests(self, function):
        """Each test that could be added here, and its opposite."""
        tests = self.cells(function, "marks") + self.named(function, "bool")
        tests += [f"{cell} <= {name}" for cell in self.cells(function, "heights") for name in self.named(function, "float")]
        for row, col in self.places(function):
            tests += [f"({row}, {col}) in {name}" for name in self.named(function, "cells")]
            for index, side in zip((row, col), self.sides(function)):
                tests += [f"0 <= {index}", f"{index} < {side}"]
        return [each for test in dict.fromkeys(tests) for each in (f"({test})", f"(not {test})")]
