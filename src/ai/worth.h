/* What things are worth, in points, judged from their definitions alone. Private to src/tactics. */
#pragma once

#include "ai/brief.h"
#include "ai/score.h"

/* The mean harm that the ability does to one victim whom it hits. */
int damageOf(const Ability *ability);
/* The harm that a unit of this type does in a good turn. */
int powerOf(const EntityType *type);
/* What it is worth to have such a unit at all, on top of its hit points. */
int lifeWorth(const EntityType *type);
/* The worth of a stock. Each shot is worth more as they run out. */
int ammoWorth(int ammo);
/* Negative if the unit should leave it: it would go to waste, or a friend needs it more. */
int pickupWorth(const Brief *brief, const Battle *battle, const Entity *unit, const Entity *item);
