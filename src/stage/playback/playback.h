/* Shows the last command's events one after another, applying each to `shown` as its turn comes.
 * When it is idle, `shown` equals the viewer's view of the match. It is given only the events that
 * the viewer may see, and hides nothing itself. */
#pragma once

#include "stage/core/stage_state.h"

/* Returns true while there is more to show. */
bool doPlayback(Stage *stage);
/* The length of the beat to which that side's turn is paced, or 0 if it has nothing to hide from
 * the viewer. stage/ai.c explains it. */
int beatTicks(const Stage *stage, Side side);
