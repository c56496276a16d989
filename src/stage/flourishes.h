/* Ready-made effects, built from motes. Sizes and speeds are in tiles. */
#pragma once

#include "stage/stage.h"

/* Spells fly at about chest height, in world pixels. */
enum { SPELL_HEIGHT = 10 };

/* A number in that range, from the dice that are only for looks. */
double scatter(Stage *stage, double low, double high);

void burstParticles(Stage *stage, const char *sprite, Colour colour, Vec2 at, int count,
                    double speed);
void showLight(Stage *stage, Vec2 at, double size, Colour colour, double seconds);
void showRing(Stage *stage, Vec2 at, double size, Colour colour);
void showAlert(Stage *stage, Vec2 at);
void floatText(Stage *stage, EntityId over, const char *text, Colour colour);
/* A copy of the entity that plays out the pose where it stands, while the real one is gone. */
void leaveAfterimage(Stage *stage, EntityId id, Pose pose, double seconds);
/* Call at each tick for a unit that is in sight. */
void shedStatusParticles(Stage *stage, EntityId id);
