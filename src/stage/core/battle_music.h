/* Chooses a battle's music from what the viewer knows: the theme's, with its fight layer while
 * there are enemies about, or a boss's own. */
#pragma once

#include "stage/core/stage_state.h"

/* Call it at each tick. */
MusicChoice chooseMusic(Stage *stage);
