/* What units, ammunition and pickups are worth, in points (POINTS_PER_HP to a hit
 * point). These are estimates from definitions: they run no rules and change nothing. */
#pragma once

#include "ai/context/effect_values.h"
#include "ai/context/objective_summary.h"

/* The default attack that the unit will have ready on its next turn, or NULL. */
const Ability *nextTurnAttack(const Battle *battle, const Entity *unit);
/* How many more moves a unit of the side to move can make. */
int movesToPlan(const Battle *battle, const Entity *unit);
/* The value of a unit of this type being alive, on top of its hit points. */
int lifeValue(const EntityType *type);
/* The value of this much ammunition. Each shot is worth more as they run out. */
int ammoValue(int ammo);
/* Negative if the unit should leave it: it would go to waste, or a friend needs it more. */
int pickupValue(const ObjectiveSummary *summary, const Battle *battle, EntityId unit,
                const Entity *item);
