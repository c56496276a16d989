/* Lets the AI play a match on all sides, with nobody watching. */
#pragma once

#include "ai/planner.h"
#include "match/match.h"

/* A battle that reaches this round counts as unfinished. */
enum { LAST_ROUND = 300 };

/* Called after each command, with the battle as it then is. */
typedef void (*CommandObserver)(void *context, const Battle *battle, const Command *command,
                                const EventList *events);

/* The level at which the AI plays the side to move, which must not be a person's. */
Level levelToMove(const Match *match);

/* Begins the battle, and plays until it ends or reaches LAST_ROUND. `observe` may be NULL. A
 * command that the rules refuse is a bug in the AI: play stops there, and the refusal is returned.
 */
Refusal playOut(Match *match, CommandObserver observe, void *context);
