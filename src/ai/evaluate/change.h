/* A battle before and after one outcome of a command, and what the parts of its score share. A
 * BattleChange borrows both battles and changes neither. */
#pragma once

#include "ai/evaluate/tile_score.h"

typedef struct BattleChange {
    AiContext *ai;
    const GoalField *field; /* of the unit that acted */
    const Ability *ability; /* NULL unless it cast one */
    const Battle *before, *after;
} BattleChange;

/* The percentage that counts of damage or healing that only matters later. */
enum { FUTURE_PERCENT = 80 };
/* Extra points, if a required objective depends on a death. */
enum { OBJECTIVE_KILL_POINTS = 800 };

static inline const Temperament *temperamentOf(const BattleChange *change)
{
    return entityOf(change->before, change->field->unit)->type->temperament;
}

static inline bool isFriend(const BattleChange *change, const Entity *unit)
{
    return areAllied(change->before->map, unit->side, change->ai->side);
}
