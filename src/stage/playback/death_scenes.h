/* Plays a unit's death scene (content/definitions/death_scene.h). It outlasts the DEATH event, so
 * that the attacks which die with the unit can be taken off the map first. */
#pragma once

#include "stage/core/stage_state.h"

/* Call before the death is applied. */
void beginDeathScene(Stage *stage, const Event *death);
/* Returns the time that is left over. */
double continueDeathScene(Stage *stage, double time);
