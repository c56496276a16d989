/* Which entities an objective is about. */
#pragma once

#include "rules/state/beliefs.h"

/* The side whose objective it is. */
Side sideOfObjective(const Map *map, const Objective *objective);
/* True if the entity is one that the objective is about, as it is or as it entered the battle. In a
 * view, hidden ones are not. */
bool appliesTo(const Map *map, const Objective *objective, const Entity *entity);
/* True if an open objective makes the side's team aware of the entity, wherever it is. */
bool isObjectiveTarget(const Battle *battle, Side side, const Entity *entity, bool evenOptional);
/* What objectiveCount() gives in the team's view, from the true battle's beliefs. */
int countKnownTargets(const Battle *battle, Team team, const Objective *objective);
