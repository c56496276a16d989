/* Read-only questions about the progress of objectives, for the rules and the interface. */
#pragma once

#include "rules/query/objective_targets.h"

/* What the wizards must do when no objective says otherwise. */
extern const Objective BANISH_ALL;

/* How many targets or rounds are left. For protect, how many have fallen. In a view, it is what the
 * team believes. */
int objectiveCount(const Battle *battle, const Objective *objective);
/* True if something that the objective is about is in the battle, or has been. */
bool hasAppeared(const Battle *battle, const Objective *objective);
/* True if it is met by what is on the map now, ignoring later arrivals. */
bool isMetSoFar(const Battle *battle, const Objective *objective);
/* For an open objective in the true battle: whether it is now to be marked done, or failed. */
bool isAchieved(const Battle *battle, const Objective *objective);
bool isFailed(const Battle *battle, const Objective *objective);
/* The round that it is, except that a battle which ran out of time as a round began did not last
 * into that round. */
int roundsPlayed(const Battle *battle);
/* True if the wizards won with all their optional objectives done, and there is at least one. */
bool earnedMedal(const Battle *battle);

static inline const Objective *objectiveAt(const Battle *battle, int index)
{
    return &battle->map->mission.objectives.items[index];
}

static inline int objectiveTotal(const Battle *battle)
{
    return battle->map->mission.objectives.count;
}

static inline Team teamOfObjective(const Battle *battle, int index)
{
    return battle->map->teams[sideOfObjective(battle->map, objectiveAt(battle, index))];
}
