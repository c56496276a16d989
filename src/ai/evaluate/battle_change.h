/* Scores the difference between two battles, for the unit whose command caused it. A
 * BattleChange borrows both battles and changes neither. */
#pragma once

#include "ai/evaluate/tile_score.h"

typedef struct BattleChange {
    AiContext *ai;
    const GoalField *field; /* of the unit that acted */
    const Ability *ability; /* NULL for a move */
    const Battle *before, *after;
} BattleChange;

typedef struct ChangeScore {
    Score score;
    int positional; /* the part of the score that estimates better lines of fire */
    bool repositions;
} ChangeScore;

/* `events` are those that led from the one battle to the other. */
ChangeScore scoreChange(const BattleChange *change, const EventList *events);
