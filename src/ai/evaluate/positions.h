/* What it is worth that units stand elsewhere, or that the ground or what blocks it has changed. */
#pragma once

#include "ai/evaluate/change.h"

/* By everyone's best shot from where they stand. */
int scoreLinesOfFire(const BattleChange *change);
/* By what each enemy can do with a move and a shot, for when walls or ground have changed. */
int scoreThreats(const BattleChange *change);
/* By the ground and the zones that each unit stands in. */
int scoreStanding(const BattleChange *change);
