/* A battle played by the AI on both sides, with nobody watching. */
#pragma once

#include "ai/planner.h"

/* A battle that reaches this round counts as unfinished. */
enum { LAST_ROUND = 300 };

/* Called after each command, with the battle as it then is. */
typedef void (*CommandObserver)(void *context, const Battle *battle, const Command *command,
                                const EventList *events);

/* Plays until the battle ends or reaches LAST_ROUND. `observe` may be NULL. A command that the
 * rules refuse is a bug in the AI: play stops there, and the refusal is returned. */
Refusal playOut(Battle *battle, const Level levels[SIDE_COUNT], CommandObserver observe,
                void *context);
