/* Ready-made visual effects, built from particles, and positional sound. Sizes and speeds are in
 * tiles. None of this affects play. */
#pragma once

#include "stage/core/stage_state.h"

/* Spells fly at about chest height, in world pixels. */
enum { SPELL_HEIGHT = 10 };

/* How fast particles age. They speed up less than the game, but slow down with it. */
double particleSpeed(const Stage *stage);
/* A random number in that range, from a generator that the rules never use. */
double cosmeticRandom(Stage *stage, double low, double high);

void burstParticles(Stage *stage, const char *sprite, Colour colour, Vec2 at, int count,
                    double speed);
/* Pieces that fly up, tumble and bounce on the floor. With reduced motion there are none. */
void throwParticles(Stage *stage, const char *sprite, Colour colour, Vec2 at, int count,
                    double size);
/* Particles along the line between two places. */
void showTrail(Stage *stage, const char *sprite, Colour colour, Vec2 from, Vec2 to);
void showLight(Stage *stage, Vec2 at, double size, Colour colour, double seconds);
void showRing(Stage *stage, Vec2 at, double size, Colour colour);
void showAlert(Stage *stage, Vec2 at);
void floatText(Stage *stage, EntityId over, const char *text, Colour colour);
void floatTextAt(Stage *stage, Vec2 at, const char *text, Colour colour);
/* A copy of the entity that plays out the pose where it stands, while the real one is gone. */
void leaveAfterimage(Stage *stage, EntityId id, Pose pose, double seconds);
/* The same copy, for the caller to change and add. */
Particle afterimageOf(Stage *stage, EntityId id, Pose pose, double seconds);
/* A copy that drops into a pit. */
void showFall(Stage *stage, EntityId id, double seconds);
/* Call at each tick for a unit that is in sight. */
void emitStatusParticles(Stage *stage, EntityId id);

/* A sound from a place in the world, panned to where that is on screen. */
void playSoundAt(Stage *stage, const char *sound, Vec2 world);
