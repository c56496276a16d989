/* Scores the difference between two battles, for the unit whose command caused it. */
#pragma once

#include "ai/evaluate/change.h"

typedef struct ChangeScore {
    Score score;
    int positional; /* the part of the score that estimates better lines of fire */
    bool repositions;
    bool breaksStalemate; /* the battle has stalled, and an enemy was hurt */
} ChangeScore;

/* `events` are those that led from the one battle to the other. */
ChangeScore scoreChange(const BattleChange *change, const EventList *events);
