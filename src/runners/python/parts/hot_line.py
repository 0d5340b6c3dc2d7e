"""Finds the line at which a slow call spends its time."""

import sys
from collections import defaultdict
from time import perf_counter

from student import FILE

SECONDS = 0.5


def hot_line(names, case):
    """The line that takes most of the time of the call's start, or None where no one line does."""
    seconds_by_line = defaultdict(float)
    line, since = 0, perf_counter()

    def on_event(frame, event, _):
        nonlocal line, since
        if frame.f_code.co_filename != FILE:
            return None
        seconds_by_line[line] += perf_counter() - since
        at = frame.f_back if event == "return" else frame
        line = at.f_lineno if at.f_code.co_filename == FILE else 0
        since = perf_counter()
        return on_event

    terrain = case.terrain
    sys.settrace(on_event)
    try:
        terrain.ask(names, case.height, SECONDS)
    finally:
        sys.settrace(None)
    seconds_by_line.pop(0, None)
    most = sum(seconds_by_line.values()) / 2
    return next((line for line, seconds in seconds_by_line.items() if seconds > most), None)
