/* Short-lived decorations: sparks, rings, lights, afterimages and floating text. They have their
 * own random generator, and only drawing reads them. A Particles owns its lists, and borrows
 * sprite names from the content. */
#pragma once

#include "base/random.h"
#include "content/definitions/death_scene.h"
#include "content/definitions/looks.h"
#include "engine/engine.h"

typedef enum ParticleKind {
    PARTICLE_DRIFTING,
    PARTICLE_LIGHT,      /* on the ground, under the figures */
    PARTICLE_RING,       /* grows */
    PARTICLE_EMBLEM,     /* springs up to its size, and fades */
    PARTICLE_MISSILE,    /* does not move; points along its velocity and rise */
    PARTICLE_AFTERIMAGE, /* a figure that plays one row of its sheet, and fades */
    PARTICLE_FLASH,      /* bright at once, and shrinks */
    PARTICLE_THROWN,     /* tumbles, falls and bounces */
    /* These two belong to a death scene, and keep its time. */
    PARTICLE_DYING, /* like an afterimage, with a motion */
    PARTICLE_RAY    /* points along its velocity, on screen */
} ParticleKind;

typedef struct Particle {
    ParticleKind kind;
    const char *sprite; /* borrowed from the content */
    Colour colour;
    Vec2 at, velocity;   /* in the world */
    double height, rise; /* up the screen, in world pixels */
    double size; /* its width in tiles, a missile's height, or an afterimage's unit's size */
    double curl; /* degrees a second by which a particle veers, or a thrown one turns */
    double age, life;
    Pose pose;
    bool falls;         /* an afterimage shrinks to nothing, as if into a pit */
    DeathMotion motion; /* DYING, until it dissolves at that age */
    double dissolvesAt;
} Particle;

#define FLOATING_TEXT_SECONDS 1.3

typedef struct FloatingText {
    Line text;
    Colour colour;
    Vec2 at;
    double height, age;
    int size; /* in points, for the count of a chain; otherwise 0 */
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
/* doParticles() leaves those of a death scene to this. */
void ageSceneParticles(Particles *particles, double seconds);

/* Past a limit, these add nothing. */
void addParticle(Particles *particles, Particle particle);
/* Older texts in the same place move up to make room. A chain's count replaces the last. */
void addFloatingText(Particles *particles, FloatingText floating);
