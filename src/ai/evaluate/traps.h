/* What a new pit or trap is worth beside an enemy, who can be pushed or pulled into it. This is an
 * estimate, and runs no rules. */
#pragma once

#include "ai/evaluate/change.h"

/* The best such chance among the pits and traps that the events made, in points; 0 if none. */
int scoreNewTraps(const BattleChange *change, const EventList *events);
