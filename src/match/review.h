/* Shows the last command again, to a viewer who has taken the screen since it was played. */
#pragma once

#include "match/match.h"

/* Fills `seenEvents` for the present viewer, and `shown` with that viewer's battle from before
 * them. The match must record, and must not have jumped since the command or replay entry. */
void reviewLastCommand(Match *match, Battle *shown);
