/* How hits and deaths are shown, in proportion to the blow that they belong to. */
#pragma once

#include "stage/core/stage_state.h"

/* The flash, recoil, shake and hold as a unit is damaged. */
void showHit(Stage *stage, const Event *damage);
/* A hook for the table in event_animations.c. */
double beginDeath(Stage *stage, const Event *event);
