/* What the pending intents and delayed casts are worth to the side that plans, found by landing
 * them with the real rules on a copy. A move or a spell is credited with the change in that value,
 * so dodging, pushing an attacker, cancelling and shielding need no rules of their own. */
#pragma once

#include "ai/goals/goal_field.h"

/* In points. All zeroes if nothing is pending. */
typedef struct PendingValue {
    int friends, enemies; /* from what happens to each team's units */
    int rest;             /* from what is summoned, objects, the ground and `ai_value` */
    const EntityType *worstHitFriend, *worstHitEnemy; /* may be NULL */
} PendingValue;

enum { MAX_STRUCK_BOXES = 16 };

/* The pending value for each tile that one unit might go to. It owns `battle`, which the caller
 * frees. All zeroes is ready for use. */
typedef struct PendingMap {
    const GoalField *field;
    Battle battle;          /* the unit is put on each tile in this copy */
    PendingValue elsewhere; /* the value while the unit is outside all of `struck` */
    Box struck[MAX_STRUCK_BOXES];
    int struckCount;
    bool everywhere; /* the unit's tile may matter wherever it is */
} PendingMap;

/* The goal field's unit is taken to stay where it is. What happens to another unit counts for less
 * if that unit can still walk away. The battle may be the one that a forecast is visiting. */
PendingValue valuePending(AiContext *ai, const GoalField *field, const Battle *battle);
/* The same, if that unit may walk away too. */
PendingValue valuePendingBeforeMoving(AiContext *ai, const GoalField *field, const Battle *battle);

void startPendingMap(PendingMap *map, AiContext *ai, const GoalField *field, const Battle *battle);
PendingValue pendingValueAt(PendingMap *map, AiContext *ai, Point tile);

static inline int pendingTotal(const PendingValue *value)
{
    return value->friends + value->enemies + value->rest;
}
