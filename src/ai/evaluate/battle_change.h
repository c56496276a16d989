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

/* Two parts of that score, for a caller who weighs entities differently. Each entity that changed
 * is visited once. */
typedef void (*EntityScoreVisitor)(void *context, const BattleChange *change, EntityId id,
                                   const Score *score);
void scoreEachEntity(const BattleChange *change, const EventList *events, EntityScoreVisitor visit,
                     void *context);
/* For winning or losing the battle. */
int outcomeValue(const BattleChange *change);
