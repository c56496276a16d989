/* The battle's list of delayed casts, and how intents follow the units that they depend on. */
#pragma once

#include "rules/state/battle.h"

/* True if a delayed cast of the ability remembers the tile that it comes from. */
static inline bool keepsDirection(const Ability *ability)
{
    return ability->intent == INTENT_AIMED ||
           (hasDirection(ability) && ability->intent != INTENT_LOCKED);
}

static inline bool isLockedOn(const DelayedCast *cast, EntityId unit)
{
    return cast->ability->intent == INTENT_LOCKED && cast->target == unit;
}

/* True if the ability is an intent that is meant to do harm, and so counts as a shot. */
bool isAnnouncedAttack(const Ability *ability);
/* True while an intent is pending that is not one of the side's own team. */
bool isUnderFire(const Battle *battle, Side side);
/* For applyEvent(), once the unit has moved from that tile. */
void moveIntentsWith(Battle *battle, EntityId unit, Point from);
