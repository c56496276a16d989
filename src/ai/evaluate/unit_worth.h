/* What a unit is worth to the side that acts, before and after a command. */
#pragma once

#include "ai/evaluate/change.h"

/* For a unit that was alive before. */
void scoreUnit(const BattleChange *change, Score *score, EntityId id);
/* For one that the command brought in. */
void scoreNewUnit(const BattleChange *change, Score *score, EntityId id);
