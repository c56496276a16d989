/* Ready-made effects, built from motes. Sizes and speeds are in tiles. */
#pragma once

#include "stage/stage.h"

void burstParticles(Stage *stage, const char *sprite, Colour colour, Vec2 at, int count,
                    double speed);
void showRing(Stage *stage, Vec2 at, double size, Colour colour);
void showAlert(Stage *stage, Vec2 at);
void floatText(Stage *stage, EntityId over, const char *text, Colour colour);
/* A copy of the entity that plays out the pose where it stands, while the real one is gone. */
void leaveAfterimage(Stage *stage, EntityId id, Pose pose, double seconds);
/* Call at each tick for a unit that is in sight. */
void shedStatusParticles(Stage *stage, EntityId id);

/* The three parts of a spell. The projectile is shown for one tick at a time. */
void showRelease(Stage *stage, const Event *cast);
void showProjectile(Stage *stage, const Event *cast, double progress);
void showImpact(Stage *stage, const Event *impact);
