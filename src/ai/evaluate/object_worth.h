/* What an object's triggers and auras will do on later turns, in points, for the side that acts.
 * An object has no side, so to it every unit is an enemy: it is worth what it does for friends and
 * to enemies, less the reverse. These are estimates, and run no rules. */
#pragma once

#include "ai/evaluate/change.h"

/* The object's worth after the change, less its worth before. `isNew` if it has just appeared. */
int objectWorthChange(const BattleChange *change, EntityId id, bool isNew);

static inline bool hasTriggersOrAuras(const EntityType *type)
{
    return type->features.triggers.count > 0 || type->features.auras.count > 0;
}

static inline bool spawnsActiveObject(const Effect *effect)
{
    return effect->kind == EFFECT_SPAWN && effect->type->kind == KIND_OBJECT &&
           hasTriggersOrAuras(effect->type);
}
