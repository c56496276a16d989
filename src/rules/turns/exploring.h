/* Exploring: between fights, the wizards walk without spending turns. Private to src/rules.
 *
 * It starts only as their turn does, so that stepping out of sight and back gains nothing. It ends
 * as soon as the battle is no longer calm, and the squad then has its full actions, after an
 * opening. */
#pragma once

#include "rules/resolve/resolver.h"

/* True if no enemy is seen, sees a wizard, is alerted or is about to strike, and no wizard has a
 * status that will hurt them. */
bool isCalm(const Battle *battle);
/* Starts or ends exploring. Call it last in each command. */
void updateExploring(Resolver *resolver);
/* After each walk, the wizards have their full actions and no cooldowns, and listen as at the start
 * of a turn. */
void finishWalk(Resolver *resolver);
