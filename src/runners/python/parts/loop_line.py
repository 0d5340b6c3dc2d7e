"""Code that never ends is stopped on any line, often in a helper. This names its loop instead."""

import ast
from functools import lru_cache


@lru_cache(maxsize=1)
def loops_in(source):
    return [node for node in ast.walk(ast.parse(source)) if isinstance(node, (ast.While, ast.For))]


def at_loop(source, answer):
    """Moves an endless fault to the innermost `while` that was running, or else to the outermost `for`."""
    if isinstance(answer, str) or answer["kind"] != "endless":
        return answer
    running = [loop for line in answer["lines"] for loop in loops_in(source) if loop.lineno <= line <= loop.end_lineno]
    whiles = [loop for loop in running if isinstance(loop, ast.While)]
    return answer | {"line": (whiles[-1] if whiles else running[0]).lineno} if running else answer
