// What the calls that are put into the student's code do. With the headers that it includes, it is precompiled.
#include "GUI/SimpleTest.h"
#include "grid.h"
#include "map.h"
#include "queue.h"
#include "set.h"
#include "stack.h"
#include <array>
#include <climits>
#include <deque>
#include <iomanip>
#include <limits>
#include <list>
#include <tuple>

/* A function of machine.ts or editing/editor.ts. */
#define TIDES_IMPORT(name) __attribute__((import_module("tides"), import_name(#name))) name

namespace tides {
    /* The host reads and writes these. */
    struct State {
        int line;
        /* The statements that may still run before the host is asked whether to go on. */
        int fuel;
        int depth;
        int openTries;
    };
    extern State state;

    /* With the line that is about to run, negated if it is one that a call returns to. */
    void TIDES_IMPORT(poll)(int line);
    [[noreturn]] void TIDES_IMPORT(overflow)();

    inline void step(int line) {
        if (--state.fuel < 0) poll(line);
        state.line = line;
    }

    /* Lasts for one call. The limit is below any browser's own, so that all of them agree with the command line. */
    struct Frame {
        int callerLine = state.line;
        Frame() {
            if (++state.depth > 4000) overflow();
        }
        ~Frame() {
            if (--state.fuel < 0) poll(-callerLine);
            state.depth--, state.line = callerLine;
        }
    };

    /* Lasts for one turn of a range-based loop, so that a crash in moving on has the loop's line. */
    struct Turn {
        int line = state.line;
        ~Turn() { state.line = line; }
    };

    struct Trying {
        Trying() { state.openTries++; }
        ~Trying() { state.openTries--; }
    };
}

#include "switches.h"
