"""Students often try their function at the foot of its file, with no `__main__` test. That may crash, or ask for input."""

import ast
import symtable

from student import FILE, FUNCTION


def names_needed(table):
    names = {each.get_name() for each in table.get_symbols() if each.is_global()}
    return names.union(*map(names_needed, table.get_children()))


def without_own_tests(source, failing_line):
    """The source before the statement that failed, if the function is there and uses nothing from the rest."""
    start = max((node.lineno for node in ast.parse(source).body if node.lineno <= failing_line), default=1)
    lines = source.replace("\r\n", "\n").split("\n")
    kept, rest = "\n".join(lines[: start - 1]), "\n".join(lines[start - 1 :])
    try:
        before, after = (symtable.symtable(text, FILE, "exec") for text in (kept, rest))
    except SyntaxError:
        return None
    needed = {FUNCTION}.union(*map(names_needed, before.get_children()))
    is_lost = any(each.get_name() in needed and (each.is_assigned() or each.is_imported()) for each in after.get_symbols())
    return kept if FUNCTION in before.get_identifiers() and not is_lost else None
