"""Loads the student's file, and calls its function within limits."""

import builtins
import importlib
import math
import os
import shutil
import signal
import sys
import time
import types

import tides_host as host

FILE = "rising_tides.py"
FUNCTION = "flooded_regions_in"
FOLDER = "/student"
MOST_PRINTED = 2000

BUILTINS = dict(vars(builtins))
USUAL_DEPTH = sys.getrecursionlimit()
SPARE_CALLS, MOST_CALLS_PER_CELL = 200, 10
DIGITS = bytes([48] + [49] * 255)


class Stopped(BaseException):
    """The call is past its limit. `except Exception` does not catch it."""


def stop(_signal, frame):
    while frame and frame.f_code.co_filename != FILE:
        frame = frame.f_back
    if frame:
        raise Stopped


def sleep(seconds):
    """Pyodide's own cannot be interrupted."""
    end = time.monotonic() + seconds
    while time.monotonic() < end:
        pass


class Depth:
    """Code may allow itself a million calls. On a small terrain it gets fewer, so that endless recursion ends soon."""

    wanted, useful = USUAL_DEPTH, math.inf
    set_limit = sys.setrecursionlimit

    @classmethod
    def want(cls, wanted):
        cls.wanted = max(wanted, USUAL_DEPTH)
        cls.fit(cls.useful)

    @classmethod
    def fit(cls, useful):
        cls.useful = useful
        cls.set_limit(min(cls.wanted, useful))


sys.setrecursionlimit = Depth.want
signal.signal(signal.SIGINT, stop)
time.sleep = sleep
sys.path.insert(0, FOLDER)
sys.dont_write_bytecode = True


class Output:
    """Stands for the terminal. It keeps the start of what is printed, and the line that first printed."""

    encoding = "utf-8"

    def __init__(self):
        self.text, self.line = "", None
        sys.stdout = sys.stderr = self

    def write(self, text):
        if self.line is None:
            frame = sys._getframe()
            while frame and frame.f_code.co_filename != FILE:
                frame = frame.f_back
            self.line = frame.f_lineno if frame else 0
        self.text += text[: MOST_PRINTED - len(self.text)]
        return len(text)

    def flush(self):
        pass

    def isatty(self):
        return False


def reset(others):
    """Undoes what earlier code is likely to have changed, and lays out the files that this code may import."""
    vars(builtins).update(BUILTINS)
    Depth.want(USUAL_DEPTH)
    os.chdir("/")
    shutil.rmtree(FOLDER, ignore_errors=True)
    os.mkdir(FOLDER)
    os.chdir(FOLDER)
    for name, text in others.items():
        with open(os.path.basename(name), "w", encoding="utf-8") as file:
            file.write(text)
    for name, module in list(sys.modules.items()):
        if str(getattr(module, "__dict__", {}).get("__file__")).startswith(FOLDER):
            del sys.modules[name]
    importlib.invalidate_caches()


def run_module(code, **hooks):
    """Gives the names that the file defines. It is never `__main__`."""
    module = sys.modules["rising_tides"] = types.ModuleType("rising_tides")
    vars(module).update(hooks, __file__=FILE)
    exec(code, vars(module))
    return vars(module)


def fault(kind, line=0, words=""):
    return {"kind": kind, "line": line, "words": words}


def fault_of(error):
    """With `lines`: those of the student's calls that were running, outermost first and each once."""
    line, lines, last, trace, frames = 0, {}, None, error.__traceback__, []
    error.__traceback__ = None
    while trace:
        code = trace.tb_frame.f_code
        if code.co_filename == FILE:
            line = trace.tb_lineno or line
            lines[line] = True
        if code is not stop.__code__:
            last = code
        frames.append(trace.tb_frame)
        trace = trace.tb_next
    # Each frame holds its caller. Freed as one chain, a deep stack of them would overflow the browser's own.
    while frames:
        frames.pop()
    if isinstance(error, Stopped):
        return fault("waits" if last is sleep.__code__ else "endless", line) | {"lines": list(lines)}
    kinds = {RecursionError: "overflow", MemoryError: "memory", SystemExit: "exit"}
    words = ": ".join(filter(None, [type(error).__name__, str(error).partition("\n")[0]]))
    return fault(kinds.get(type(error), "crash"), line, words) | {"lines": list(lines)}


def limited(action, seconds, steps=0):
    """Gives the action's result and None, or None and its fault."""
    host.limit(seconds, steps)
    try:
        result = action()
    except BaseException as error:
        host.lift()
        return None, fault_of(error)
    host.lift()
    return result, None


def digits_of(grid, rows, cols):
    """A 1 or 0 for each cell, or the fault of an answer that is no such grid."""
    if grid is None:
        return fault("null")
    if not isinstance(grid, (list, tuple)):
        return fault("shape", 0, f"a value of type {type(grid).__name__}")
    for row in grid:
        if not isinstance(row, (list, tuple, bytearray)):
            return fault("shape", 0, f"a list of {type(row).__name__}")
        if len(grid) != rows or len(row) != cols:
            return fault("shape", 0, f"{len(grid)} by {len(row)}")
    try:
        digits = b"".join(map(bytes, grid)).translate(DIGITS).decode()
    except (TypeError, ValueError):
        odd = next(cell for row in grid for cell in row if not (isinstance(cell, int) and 0 <= cell < 256))
        return fault("shape", 0, f"a grid that holds {odd!r:.40}")
    return digits or fault("shape", 0, "an empty list")


class Terrain:
    def __init__(self, rows, cols, heights, sources):
        self.rows, self.cols = rows, cols
        self.heights = [heights[row * cols : (row + 1) * cols] for row in range(rows)]
        self.sources = [divmod(cell, cols) for cell in sources]

    def ask(self, names, height, seconds, steps=0, earlier=None):
        """Gives the answer, and the seconds that the call took. An `earlier` height is asked about first."""
        function = names.get(FUNCTION)
        if not callable(function):
            return fault("missing", 0, FUNCTION), 0
        Depth.fit(SPARE_CALLS + MOST_CALLS_PER_CELL * self.rows * self.cols)
        heights, sources = [row[:] for row in self.heights], self.sources[:]
        if earlier is not None:
            limited(lambda: function(heights, sources, earlier), seconds)
        grid, failure = limited(lambda: function(heights, sources, height), seconds, steps)
        took = host.seconds()
        Depth.fit(math.inf)
        if failure and failure["line"] == 0 and failure["words"].startswith("TypeError"):
            return fault("missing", 0, FUNCTION), took
        if failure:
            return failure, took
        if heights != self.heights or sources != self.sources:
            return fault("changed", 0, "heights" if heights != self.heights else "sources"), took
        return digits_of(grid, self.rows, self.cols), took


class Case:
    def __init__(self, ground, height, future, scale, **_):
        self.ground, self.scale = ground, scale
        self.height, self.future = float(height), float(future)
        self.cells = len(ground["heights"]) * scale**2
        self._terrain = None

    @property
    def terrain(self):
        if not self._terrain:
            scale, rows, cols, heights = self.scale, self.ground["rows"], self.ground["cols"], self.ground["heights"]
            stretched = []
            for row in range(rows):
                stretched += [float(each) for each in heights[row * cols : (row + 1) * cols] for _ in range(scale)] * scale
            sources = [(cell // cols * cols * scale + cell % cols) * scale for cell in self.ground["sources"]]
            self._terrain = Terrain(rows * scale, cols * scale, stretched, sources)
        return self._terrain
