/* Short-lived decorations: sparks, rings, lights, afterimages and floating text. They have their
 * own random generator, and only drawing reads them. A Particles owns its lists, and borrows
 * sprite names from the content. */
#pragma once

#include "base/random.h"
#include "content/definitions/looks.h"
#include "engine/engine.h"

typedef enum ParticleKind {
    PARTICLE_DRIFTING,
    PARTICLE_LIGHT,     /* on the ground, under the figures */
    PARTICLE_RING,      /* grows */
    PARTICLE_EMBLEM,    /* springs up to its size, and fades */
    PARTICLE_MISSILE,   /* does not move; points along its velocity and rise */
    PARTICLE_AFTERIMAGE /* a figure that plays one row of its sheet, and fades */
} ParticleKind;

typedef struct Particle {
    ParticleKind kind;
    const char *sprite; /* borrowed from the content */
    Colour colour;
    Vec2 at, velocity;   /* in the world */
    double height, rise; /* up the screen, in world pixels */
    double size; /* its width in tiles, a missile's height, or an afterimage's unit's size */
    double curl; /* degrees a second by which a particle veers */
    double age, life;
    Pose pose;
    bool falls; /* an afterimage shrinks to nothing, as if into a pit */
} Particle;

#define FLOATING_TEXT_SECONDS 1.3

typedef struct FloatingText {
    Line text;
    Colour colour;
    Vec2 at;
    double height, age;
} FloatingText;

typedef struct Particles {
    ARRAY(Particle) sprites;
    ARRAY(FloatingText) texts;
    Random random;
} Particles;

void initParticles(Particles *particles, uint64_t seed);
void clearParticles(Particles *particles);
void freeParticles(Particles *particles);
void doParticles(Particles *particles, double seconds);

/* Past a limit, these add nothing. */
void addParticle(Particles *particles, Particle particle);
/* Older texts in the same place move up to make room. */
void addFloatingText(Particles *particles, FloatingText floating);
