/* Which entities an objective is about, and how far it has got. A unit that changes its type or its
 * side is still what it entered the battle as, so that a polymorph or a charm neither completes nor
 * fails an objective. */
#pragma once

#include "rules/state/beliefs.h"

/* A variable of a pickup that is gone: 1 more than the side that took it. It is set only where an
 * objective with a `count` needs it. Data cannot use this name. */
#define TAKER_VARIABLE "@taker"

typedef struct TargetTally {
    int present;
    int fallen; /* dead, destroyed or taken */
    /* For reach, those in the area. For collect with a count, those that its team took. For banish,
     * those that have fallen. */
    int scored;
} TargetTally;

/* The side whose objective it is. */
Side sideOfObjective(const Map *map, const Objective *objective);
/* True if it is an objective of any side in that side's team. */
bool isObjectiveOf(const Map *map, const Objective *objective, Side side);
/* True if `other` is hostile to the side, and is not neutral. */
bool mustDefeat(const Map *map, Side side, Side other);
/* True unless the unit is a bystander. A fighter that is polymorphed stays a fighter. */
bool isFighter(const Entity *unit);

/* True if the entity is one that the objective is about, as it is or as it entered the battle. In a
 * view, hidden ones are not. */
bool appliesTo(const Map *map, const Objective *objective, const Entity *entity);
/* True if an open objective makes the side's team aware of the entity, wherever it is. */
bool isObjectiveTarget(const Battle *battle, Side side, const Entity *entity, bool evenOptional);

/* As the team believes it to be or, with SIDE_NONE, from the battle's own entities. */
TargetTally tallyTargets(const Battle *battle, Team team, const Objective *objective);
/* What objectiveCount() gives in the team's view, from the true battle's beliefs. With SIDE_NONE,
 * it is the true count. */
int countKnownTargets(const Battle *battle, Team team, const Objective *objective);
