/* A seed code is a short text, such as RK3F-92XQ-7M4T-B8WZ, that gives someone else the same run:
 * its definition, seed, tier, squad, locked and granted relics, and the level of its ghosts. */
#pragma once

#include "run/state/run.h"

typedef enum CodeReading {
    CODE_GOOD,
    CODE_NUMBER,     /* a plain number, which is only a seed */
    CODE_MISTYPED,   /* it is not a code, or has a wrong character */
    CODE_OTHER_DATA, /* it was made with other mods, or another version of the game */
} CodeReading;

Line seedCodeOf(const Content *content, const RunSetup *setup);
/* Ignores letter case, white space and hyphens. CODE_GOOD replaces the whole setup with one for a
 * person to play, whose lists belong to the arena. CODE_NUMBER changes only its seed, and the
 * others change nothing. */
CodeReading readSeedCode(const Content *content, const char *text, RunSetup *setup, Arena *arena);
