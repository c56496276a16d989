/* Says in one line what a move achieved. */
#pragma once

#include "engine/engine.h"
#include "match/move_score.h"

/* Such as "Andy’s Gust: Spitter hits Hugger, 2 down, 10 damage averted". The move has a unit. */
Line describeMove(const Strings *strings, const MoveScore *score);
