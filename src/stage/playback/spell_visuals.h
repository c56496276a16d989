/* How a spell looks when it is released, in flight and on impact. Its sprites, path and
 * particles all come from its data. */
#pragma once

#include "stage/core/stage_state.h"

/* Particles that move as a spell's do where it lands. */
typedef struct Sprayed {
    Spray spray;
    const char *sprite;
    Colour colour;
    Vec2 at;
    Vec2 fromMiddle; /* from where the whole area starts to `at` */
    int count;
    double size;  /* in tiles, on average */
    double reach; /* 1 for a spell; more spreads them further, for longer */
} Sprayed;

void sprayParticles(Stage *stage, const Sprayed *sprayed);

/* The tile that the spell is aimed at, or the middle of a large unit that it hits alone. */
Vec2 aimedPlace(const Stage *stage, const Event *cast);

/* The caster turns to its target, and takes the casting pose. A heavy blow takes longer, and the
 * caster gathers light and leans back for it. */
void showWindUp(Stage *stage, const Event *cast);
/* The seconds from the start of the wind-up to the end of the flight. */
double castTime(const Stage *stage, const Event *cast);
/* Call at each tick of that time. It releases the spell, and flies the projectile. */
void updateCast(Stage *stage, const Event *cast);
/* These cover the tiles of findArea(). */
void showImpact(Stage *stage, const Event *impact);
void showMark(Stage *stage, const Event *mark);
