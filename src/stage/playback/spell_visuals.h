/* How a spell looks when it is released, in flight and on impact. Its sprites, path and
 * particles all come from its data. */
#pragma once

#include "stage/core/stage_state.h"

/* The tile that the spell is aimed at, or the middle of a large unit that it hits alone. */
Vec2 aimedPlace(const Stage *stage, const Event *cast);

void showRelease(Stage *stage, const Event *cast);
/* Call at each tick of the flight. `progress` runs from 0 to 1. */
void showProjectile(Stage *stage, const Event *cast, double progress);
/* These cover the tiles of findArea(). */
void showImpact(Stage *stage, const Event *impact);
void showMark(Stage *stage, const Event *mark);
