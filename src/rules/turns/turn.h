/* The end of one side's turn and the start of the next. Private to src/rules. turn.c gives the
 * order. */
#pragma once

#include "rules/turns/opening.h"

void endSideTurn(Resolver *resolver);
void startNextTurn(Resolver *resolver);
/* Runs each entity's `spawn` triggers, and then starts the opening or the first turn. */
void beginBattle(Resolver *resolver, OpeningCause cause);
/* Ends one side's part of an opening, and starts the next side's or goes on to the wizards. */
void continueOpening(Resolver *resolver);
