/* A Setup is the choices that define one battle: the map, the seed, the upgrades and who plays each
 * side. The same setup and the same commands always give the same battle. */
#pragma once

#include "content/load_scenario.h"

/* The first three are in the order of the AI's levels. */
typedef enum Controller {
    CONTROLLER_EASY,
    CONTROLLER_NORMAL,
    CONTROLLER_HARD,
    CONTROLLER_HUMAN,
    CONTROLLER_DEFAULT, /* the side's own `player`, or else as the ghosts; startMatch() resolves it
                         */
    CONTROLLER_COUNT
} Controller;

/* By Controller. Ends with NULL. */
extern const char *const CONTROLLER_NAMES[];

typedef struct Setup {
    const char *map; /* a name or a path, or NULL; borrowed */
    uint64_t seed;
    Point size;           /* of a generated map */
    const char *haunting; /* an id, for a generated map; borrowed */
    const char *campaign; /* an id, if a win counts towards it; borrowed */
    const char *upgrades; /* ids with spaces between, or NULL for typical ones; borrowed */
    const char *squad;    /* ids of wizards with commas between, or NULL for the map's; borrowed */
    const char *story;    /* a CampaignState as text, or NULL for a typical one; borrowed */
    const char *run;      /* the key of the run whose fight this is, or NULL; borrowed */
    int fight;            /* its number in that run, from 0 */
    bool console;         /* it has the modder's console, and so earns no progress */
    Controller controllers[MAX_SIDES];
} Setup;

/* Chooses who plays the first two sides, and leaves every other to its default. */
static inline void setControllers(Setup *setup, Controller wizards, Controller ghosts)
{
    for (Side side = 0; side < MAX_SIDES; side++) {
        setup->controllers[side] = CONTROLLER_DEFAULT;
    }
    setup->controllers[SIDE_WIZARDS] = wizards;
    setup->controllers[SIDE_GHOSTS] = ghosts;
}

/* A copy whose strings belong to the arena. A NULL map becomes SKIRMISH_MAP. */
Setup copySetup(const Setup *setup, Arena *arena);
/* Takes the next id from a list like Setup.squad. It is empty at the end of the list. */
Line takeSquadId(const char **ids);
/* The request for a generated map. A size or haunting that is not set is the default. */
MapRequest mapRequestFor(const Content *content, const Setup *setup);
/* Generates or reads the map, and upgrades its squad. `request` may be NULL. Returns NULL, with the
 * reason reported, if a written map is wrong. */
Scenario *makeScenario(const Content *content, const Setup *setup, const MapRequest *request,
                       Diagnostics *diagnostics);
