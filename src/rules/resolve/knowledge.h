/* Keeps what each side knows in step with what its units can see. Private to src/rules. These
 * functions do nothing in a side's view. */
#pragma once

#include "rules/resolve/resolver.h"

/* Call after anything has moved, died, appeared or changed. Returns true if the side to move has
 * spotted an enemy. */
bool refreshKnowledge(Resolver *resolver);
/* For the start of a battle. */
void refreshAllKnowledge(Resolver *resolver);

/* hearing.c. At the start of a turn, old last known positions expire, and a side that sees
 * nobody may hear its enemies, so that no battle ends in a long search. */
void listenForEnemies(Resolver *resolver);
