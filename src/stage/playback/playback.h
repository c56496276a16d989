/* Shows the last command's events one after another, applying each to `shown` as its turn comes.
 * When it is idle, `shown` equals the match's battle. Events that the viewer cannot see take no
 * time. */
#pragma once

#include "stage/core/stage_state.h"

/* Returns true while there is more to show. */
bool doPlayback(Stage *stage);
