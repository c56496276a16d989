/* What the console's screen keeps. It holds no pointers into the content or the battle, so it
 * outlasts a reload. All zeroes is a good start. */
#pragma once

#include "console/console.h"
#include "engine/input.h"

typedef struct ConsoleView {
    Console console;
    LIST(const char *const) pending; /* from the command line, for the first battle; borrowed */
    uint64_t watchedState;           /* a hash of the battle for which the watches are worked out */
    bool announced;                  /* the battle has said that it has a console */
    Point tile;                      /* the last that was pointed at */

    double bottom; /* of the panel, in points */
    Line input;
    Line draft;     /* what `input` held before going back in the history */
    int recalled;   /* how far back that is; 0 for the draft */
    int scrolled;   /* lines of the log, up from its end */
    int firstWord;  /* of the completions that are in view */
    Input filtered; /* what the layout gets */
} ConsoleView;
