/* Which team has won or lost, as the battle and the resolver's declaration stand. Private to
 * src/rules. Nothing here emits an event. */
#pragma once

#include "rules/resolve/resolver.h"

/* In place of a winning team. */
enum { NO_WINNER_YET = -2, NOBODY_WINS = SIDE_NONE };

/* In a view, only the declaration is considered. */
Team decideWinner(const Resolver *resolver);
/* True if the team cannot win any more, or has nobody to win with at present. */
bool hasLost(const Resolver *resolver, Team team);
/* The outcome of a battle that this team wins. */
Outcome outcomeFor(const Map *map, Team winner);
