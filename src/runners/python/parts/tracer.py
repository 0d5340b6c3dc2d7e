"""Writes down one run: before each line, the call stack with each frame's variables, and the grids and lists they see."""

import types
from collections import deque
from itertools import islice

from student import FILE

MOST_STEPS, MOST_LISTED, MOST_FRAMES = 1200, 24, 40


def place_of(value):
    if isinstance(value, (tuple, list)):
        parts = value
    else:
        parts = [getattr(value, name, None) for name in ("row", "col")]
    return parts if len(parts) == 2 and type(parts[0]) is type(parts[1]) is int else None


class Tracer:
    def __init__(self, terrain):
        self.rows, self.cols = terrain.rows, terrain.cols
        self.steps = []
        self.line_by_frame = {}
        # Holding each object keeps its id from being used again.
        self.known = {}

    @property
    def is_full(self):
        return len(self.steps) == MOST_STEPS

    def step(self, line, frame):
        self.line_by_frame[frame] = line
        frames, objects = [], {}
        while frame:
            if frame.f_code.co_filename == FILE and frame in self.line_by_frame:
                frames.append(frame)
            frame = frame.f_back
        if len(frames) > MOST_FRAMES:
            frames[MOST_FRAMES - 1 : -1] = []
        described = [self.describe(each, objects, each is frames[-1]) for each in reversed(frames)]
        self.steps.append({"frames": described, "objects": objects})

    def describe(self, frame, objects, is_outermost):
        held = list(frame.f_locals.items())
        if is_outermost:
            held += [(name, value) for name, value in frame.f_globals.items() if not name.isupper() and name[0] != "_"]
        for name, value in held[:]:
            if type(value).__module__ == "rising_tides" and not place_of(value):
                held += [(f"{name}.{field}", each) for field, each in getattr(value, "__dict__", {}).items()]
        variables = {}
        for name, value in held:
            if name not in variables and (shown := self.show(value, objects)):
                variables[name] = shown
        return {"name": frame.f_code.co_name, "line": self.line_by_frame[frame], "variables": list(variables.items())}

    def show(self, value, objects):
        if isinstance(value, (bool, int, float)):
            return repr(value).removesuffix(".0")
        if isinstance(value, (type, types.ModuleType)):
            return None
        if place := place_of(value):
            return f"({place[0]}, {place[1]})"
        # A `queue.Queue` keeps its items in `queue`.
        items = value.queue if type(value).__module__ == "queue" and hasattr(value, "queue") else value
        picture = self.picture(items) if isinstance(items, (list, deque, set)) else None
        if picture is None:
            return None
        name = self.known.setdefault(id(value), (f"#{len(self.known) + 1}", value))[0]
        objects[name] = picture
        return name

    def picture(self, items):
        if isinstance(items, set):
            places = [place_of(each) for each in items]
            if all(places) and all(0 <= row < self.rows and 0 <= col < self.cols for row, col in places):
                cells = {row * self.cols + col for row, col in places}
                return "g" + "".join("01"[cell in cells] for cell in range(self.rows * self.cols))
            return None
        is_grid = len(items) == self.rows and all(type(row) is list and len(row) == self.cols for row in items)
        if is_grid and all(type(cell) is bool or self.cols != 2 and type(cell) is int and 0 <= cell <= 1 for row in items for cell in row):
            return "g" + "".join("01"[cell] for row in items for cell in row)
        places = [place_of(each) for each in islice(items, MOST_LISTED)]
        return "q" + " ".join(f"{row},{col}" for row, col in places) if all(places) else None
