"""Code that never ends is stopped on any line, often in a helper. This names its loop instead."""

import ast


def loop_line(source, running_lines):
    """The head of the innermost `while` that was running, or else of the outermost `for`."""
    nodes = list(ast.walk(ast.parse(source)))

    def heads(kind):
        loops = [node for node in nodes if isinstance(node, kind)]
        return [loop.lineno for line in running_lines for loop in loops if loop.lineno <= line <= loop.end_lineno]

    return next(iter(heads(ast.While)[::-1] + heads(ast.For)), None)
