/* Makes the scenario of one of a run's fights. The same plan always gives the same scenario. */
#pragma once

#include "content/maps/scenario.h"
#include "content/run/fight_types.h"

/* One of the squad, as it enters a fight. */
typedef struct Fighter {
    const EntityType *unit;
    const Ability *abilities[MAX_ABILITIES];
    int abilityCount;
    RelicList relics;
    int wounds; /* the hit points that it lacks */
} Fighter;

/* It borrows its lists. */
typedef struct FightPlan {
    uint64_t seed;
    const Act *act;
    const Boss *boss; /* if set, its map takes the place of the next five members */
    const Room *room;
    const RunObjective *objective;
    const Hazard *hazard;          /* any of these three may be NULL */
    LIST(const RunGhost *) ghosts; /* the kinds to pick from */
    int threat;
    const RunGhost *elite;  /* NULL in a plain fight */
    RelicList leaderRelics; /* for the elite or the boss */
    RelicList sideRelics, ghostRelics;
    Fighter squad[MAX_SQUAD];
    int squadSize;
} FightPlan;

/* The squad are the map's first wizards, in order. Returns NULL, with the reason reported, if a
 * boss's map is wrong or the squad does not fit. */
Scenario *makeFightScenario(const Content *content, const FightPlan *plan,
                            Diagnostics *diagnostics);
