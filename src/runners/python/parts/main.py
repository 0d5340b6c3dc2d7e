"""What the runner can ask for. Arguments and results cross as JSON."""

import json
import sys

import tides_host as host
from hot_line import hot_line
from loop_line import at_loop
from own_tests import without_own_tests
from student import FILE, Case, Output, Terrain, limited, reset, run_module

SECONDS_TO_LOAD = 5
MOST_SMALL_CELLS = 400
# A quick call on a large terrain is timed again, until its times add up to this.
SECONDS_OF_TIMING = 0.06
# A right flood takes under a fifth of this, so a call that takes more is worth a search for its hot line.
SLOW_SECONDS_PER_CELL = 2e-5


class Program:
    def __init__(self):
        self.plan = self.terrain = None

    def ready(self):
        pass

    def load(self, source, others, cases):
        """Gives what stops the file from being imported, or None."""
        reset(others)
        self.source, self.editor = source, None
        if cases != self.plan:
            self.plan, self.cases = cases, [Case(**each) for each in cases]
        Output()
        try:
            self.code = compile(source, FILE, "exec", dont_inherit=True)
        except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
            message = f"{type(error).__name__}: {getattr(error, 'msg', error)}"
            return {"file": FILE, "line": getattr(error, "lineno", 0) or 0, "message": message}
        failure = self.restart()
        if not failure:
            return None
        if shorter := without_own_tests(source, next(filter(None, failure["lines"]), 0)):
            return self.load(shorter, others, cases)
        message = failure["words"]
        if failure["kind"] in ("endless", "waits"):
            message = "This line runs when the file is imported, and never ends."
        elif message.startswith("ModuleNotFoundError"):
            message = f"{message}. Only Python's standard library is here."
        elif failure["kind"] == "exit" or message.startswith("EOFError"):
            message += '. Put the code that runs your program under if __name__ == "__main__":'
        return {"file": FILE, "line": failure["line"], "message": message}

    def restart(self):
        names, failure = limited(lambda: run_module(self.code), SECONDS_TO_LOAD)
        self.names = names or {}
        return failure

    def ask(self, cases, how, seconds, totalSeconds, **_):
        for place, at in enumerate(cases):
            case = self.cases[at]
            if how == "alone" or how == "first" and place == 0:
                self.restart()
            output = Output()
            limit = max(min(seconds, totalSeconds), 0.001)
            answer, took = case.terrain.ask(self.names, case.height, limit, earlier=case.future if how == "again" else None)
            totalSeconds -= took
            kind = None if isinstance(answer, str) else answer["kind"]
            if kind == "endless" and limit < seconds:
                answer["kind"] = "slow"
            if case.cells <= MOST_SMALL_CELLS:
                answer = at_loop(self.source, answer)
            reply = {"answer": answer, "seconds": took, "printedAt": output.line}
            if case.cells > MOST_SMALL_CELLS:
                reply |= self.time(case, took, kind)
            host.note(json.dumps({name: value for name, value in reply.items() if value is not None}))
            if kind in ("exit", "endless", "waits", "memory"):
                return

    def time(self, case, took, kind):
        times = [took]
        while not kind and sum(times) < SECONDS_OF_TIMING and len(times) < 3:
            times.append(case.terrain.ask(self.names, case.height, 1)[1])
        is_slow = kind in (None, "endless") and min(times) > max(SLOW_SECONDS_PER_CELL * case.cells, SECONDS_OF_TIMING)
        return {"seconds": min(times), "hotLine": hot_line(self.names, case) if is_slow else None}

    def flood(self, rows, cols, sources, height, seconds):
        if heights := host.heights():
            self.terrain = None
            self.terrain = Terrain(rows, cols, memoryview(heights.to_bytes()).cast("d").tolist(), [])
        self.terrain.sources = [divmod(cell, cols) for cell in sources]
        Output()
        self.restart()
        return self.terrain.ask(self.names, float(height), seconds)[0]

    def edits(self, cases, costs):
        from editor import Editor

        self.editor = Editor(self.source, self.cases, cases, costs)
        return self.editor.made.edits

    def run(self, trials, cases, seconds):
        """Answers as many trials as it can in that time, so that the caller can give up between calls."""
        elapsed, answers = host.stopwatch(), []
        for edits in trials:
            answers.append(self.editor.run(edits, cases))
            if elapsed() > seconds:
                break
        return {"answers": answers, "spent": elapsed()}

    def trace(self, edits, at):
        return self.editor.trace(edits, at)


program = Program()


def call(name, arguments):
    try:
        return json.dumps(getattr(program, name)(**json.loads(arguments)))
    finally:
        # Pyodide words an error of ours through this.
        sys.stderr = sys.__stderr__
