"""Runs the student's code with edits switched on, and with its steps counted."""

import ast
import sys

import tides_host as host
from edits import Edits
from loop_line import at_loop
from scope import Scopes, text
from sites import FUNCTIONS, ON, SEE, STEP, Sites
from student import FUNCTION, Output, limited, run_module
from tracer import Tracer

# Steps end a loop long before this does.
SECONDS = 2
STEPS_TO_LOAD = 200_000
# A file that takes more steps than this to load is not loaded afresh for each case.
STEPS_OF_QUICK_LOAD = 100
STEPS_OF_TRACE = 50_000
CASES_SEEN = 24


def live_functions(tree):
    """The functions that the flood may call, and None for the file's own lines."""
    functions = [node for node in ast.walk(tree) if isinstance(node, FUNCTIONS)]
    names, live = {FUNCTION}, set()
    while more := [each for each in functions if each not in live and (each.name in names or each.name.startswith("__"))]:
        live.update(more)
        names.update(getattr(node, "id", None) or getattr(node, "attr", None) for each in more for node in ast.walk(each))
    return {None, *live}


def is_endless(answer):
    return not isinstance(answer, str) and answer["kind"] in ("endless", "overflow")


class Editor:
    def __init__(self, source, cases, asked, costs):
        text.cache_clear()
        self.source, self.cases = source, cases
        self.sites = Sites(source)
        self.on = [0] * self.sites.count
        self.steps_by_case, self.written = {}, {}
        Output()

        scopes = Scopes(self.sites)

        def see(site, value):
            scopes.see(site, value, sys._getframe(1))
            return value

        seeing = self.sites.compile(sees=True)
        for at in asked[:: max(len(asked) // CASES_SEEN, 1)]:
            self.answer(self.load(seeing, **{SEE: see}), cases[at], 20_000)
        self.made = Edits(scopes, costs, live_functions(self.sites.tree))
        self.code = self.sites.compile(self.made.texts_by_site)
        self.outer_sites = {node.site for node in self.sites.nodes if not node.function}
        self.names = self.load(self.code)
        self.loads_quickly = host.steps() <= STEPS_OF_QUICK_LOAD

    def load(self, code, **hooks):
        return limited(lambda: run_module(code, **{ON: self.on}, **hooks), SECONDS, STEPS_TO_LOAD)[0] or {}

    def answer(self, names, case, steps):
        return at_loop(self.source, case.terrain.ask(names, case.height, SECONDS, steps)[0])

    def switch(self, edits):
        switches = [each for edit in edits for each in self.made.switches[edit]]
        self.on[:] = [0] * len(self.on)
        for site, choice in switches:
            self.on[site] = choice
        return switches

    def as_written(self, at):
        if at not in self.written:
            case = self.cases[at]
            self.switch([])
            names = self.load(self.code) if self.loads_quickly else self.names
            answer = self.written[at] = self.answer(names, case, 2000 + 400 * case.cells + 20 * case.cells**2)
            self.steps_by_case[at] = host.steps() if isinstance(answer, str) else 0
        return self.written[at]

    def run(self, edits, asked):
        written = [self.as_written(at) for at in asked]
        if not edits:
            return written
        is_outer = any(site in self.outer_sites for site, _ in self.switch(edits))
        names = self.load(self.code) if is_outer and not self.loads_quickly else self.names
        answers = []
        for at in asked:
            case = self.cases[at]
            steps = 400 + 100 * case.cells + 4 * case.cells**2 + 3 * self.steps_by_case[at]
            answer = self.answer(self.load(self.code) if self.loads_quickly else names, case, steps)
            answers.append(answer)
            if is_endless(answer) and not is_endless(self.written[at]):
                # Loops are most of the search's time, and an edit that makes one is no repair.
                return answers + [answer] * (len(asked) - len(answers))
        return answers

    def trace(self, edits, at):
        case = self.cases[at]
        tracer = Tracer(case.terrain)
        texts = {site: self.made.texts_by_site[site] for site, _ in self.switch(edits)}

        def step(line):
            if not tracer.is_full:
                # Writing a step down does not count against the student's steps.
                host.limit(SECONDS, 0)
                tracer.step(line, sys._getframe(1))
                host.limit(SECONDS, STEPS_OF_TRACE)

        names = self.load(self.sites.compile(texts, steps=True), **{STEP: lambda line: None})
        names[STEP] = step
        output = Output()
        answer = self.answer(names, case, STEPS_OF_TRACE)
        kind = None if isinstance(answer, str) else answer["kind"]
        is_cut = tracer.is_full or kind in ("endless", "waits")
        ending = "cut" if is_cut else "crashed" if kind in ("crash", "overflow", "memory", "exit") else "returned"
        return {"steps": tracer.steps, "ending": ending, "printed": output.text} if tracer.steps else None
