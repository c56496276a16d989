/* The end of one side's turn and the start of the next. Private to src/rules. turn.c gives the
 * order. */
#pragma once

#include "rules/resolve/resolver.h"

void endSideTurn(Resolver *resolver);
void startNextTurn(Resolver *resolver);
/* The first turn's triggers, after each entity's `spawn`. */
void startFirstTurn(Resolver *resolver);
