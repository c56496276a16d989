/* Watching a recording. It takes the place of the player and the AI: where they would submit a
 * command, it gives playback the recorded events. Seeking is in core/show_match.h. */
#pragma once

#include "stage/core/stage_state.h"

void doReplay(Stage *stage);
/* Drops the rest of the recording, and gives a person the side whose view is on show. */
void takeOverReplay(Stage *stage);
