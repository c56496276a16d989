/* The list of battles that the demo goes through (data/demo.yaml), and a place in it. The same
 * first seed always gives the same battles. */
#pragma once

#include "content/setup.h"

typedef struct DemoPlace {
    uint64_t number; /* of the battle; it wraps round the list */
    uint64_t seed;
} DemoPlace;

static inline DemoPlace firstDemoPlace(uint64_t seed)
{
    return (DemoPlace){seed, seed};
}

/* The next in the list, with a seed that gives a generated map another theme if it can. */
DemoPlace nextDemoPlace(const Content *content, DemoPlace place);
/* A plain arena if the list is empty. */
DemoBattle demoBattleAt(const Content *content, DemoPlace place);
/* It keeps the controllers of `choices`, and its haunting and squad if it has them. The setup
 * borrows from those, the content and the arena. */
Setup demoSetupAt(const Content *content, DemoPlace place, const Setup *choices, Arena *arena);

/* Reports an error for each battle whose map does not exist. */
void checkDemoMaps(const Content *content, Diagnostics *diagnostics);
