/* The opening: before the wizards' first turn, each other side's units that start in the fight
 * announce their intents from where they stand. It is not a turn, so no status or `turn` trigger
 * works in it. Private to src/rules. */
#pragma once

#include "rules/resolve/resolver.h"

/* Gives actions to the next side's units that can announce. If no side is left, it ends the opening
 * and returns false. */
bool startNextOpening(Resolver *resolver);
