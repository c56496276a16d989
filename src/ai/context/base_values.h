/* What abilities, units, ammunition and pickups are worth, in points (POINTS_PER_HP to a hit
 * point). These are estimates from definitions: they run no rules and change nothing. */
#pragma once

#include "ai/context/objective_summary.h"
#include "ai/context/score.h"

/* The mean damage, in points, to one target that the ability hits. */
int meanDamageOf(const Ability *ability);
/* The default attack that the unit will have ready on its next turn, or NULL. */
const Ability *nextTurnAttack(const Battle *battle, const Entity *unit);
/* The damage, in points, that a unit of this type deals in a good turn. */
int damagePerTurn(const EntityType *type);
/* The value of such a unit being alive, on top of its hit points. */
int lifeValue(const EntityType *type);
/* The value of this much ammunition. Each shot is worth more as they run out. */
int ammoValue(int ammo);
/* Negative if the unit should leave it: it would go to waste, or a friend needs it more. */
int pickupValue(const ObjectiveSummary *summary, const Battle *battle, const Entity *unit,
                const Entity *item);
