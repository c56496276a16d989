/* How a spell looks when it is released, in flight and on impact. Its sprites, path and
 * particles all come from its data. */
#pragma once

#include "stage/core/stage_state.h"

/* The tile that the spell is aimed at, or the middle of a large unit that it hits alone. */
Vec2 aimedPlace(const Stage *stage, const Event *cast);

/* The caster turns to its target, and takes the casting pose. */
void showWindUp(Stage *stage, const Event *cast);
/* The seconds from the start of the wind-up to the end of the flight. */
double castTime(const Stage *stage, const Event *cast);
/* Call at each tick of that time. It releases the spell, and flies the projectile. */
void updateCast(Stage *stage, const Event *cast);
/* These cover the tiles of findArea(). */
void showImpact(Stage *stage, const Event *impact);
void showMark(Stage *stage, const Event *mark);
