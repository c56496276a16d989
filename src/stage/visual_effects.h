/* Short-lived things that are only for show: sparks, rings, lights, afterimages and floating text.
 * They have dice of their own, and nothing reads them but drawing. */
#pragma once

#include "base/random.h"
#include "camera/view.h"
#include "content/definitions/looks.h"
#include "engine/engine.h"

typedef enum MoteKind {
    MOTE_PARTICLE,
    MOTE_LIGHT,     /* on the ground, under the fog and the figures */
    MOTE_RING,      /* grows */
    MOTE_EMBLEM,    /* springs up to its size, and fades */
    MOTE_MISSILE,   /* stays put, and points along its velocity and rise */
    MOTE_AFTERIMAGE /* a figure that plays one row of its sheet, and fades */
} MoteKind;

typedef struct Mote {
    MoteKind kind;
    const char *sprite; /* borrowed from the content */
    Colour colour;
    Vec2 at, velocity;   /* in the world */
    double height, rise; /* up the screen, in world pixels */
    double size;         /* its width in tiles, or a missile's height */
    double curl;         /* degrees a second by which a particle veers */
    double age, life;
    Pose pose;
} Mote;

typedef struct Floater {
    Line text;
    Colour colour;
    Vec2 at;
    double height, age;
} Floater;

typedef struct Effects {
    ARRAY(Mote) motes;
    ARRAY(Floater) floaters;
    Random random;
} Effects;

void initEffects(Effects *effects, uint64_t seed);
void clearEffects(Effects *effects);
void freeEffects(Effects *effects);
void doEffects(Effects *effects, double seconds);

/* Past a limit, these add nothing. */
void addMote(Effects *effects, Mote mote);
/* It starts clear of any others that are still rising from the same place. */
void addFloater(Effects *effects, Floater floater);

void drawLightMotes(const Effects *effects, Engine *engine, const View *view);
void drawMotes(const Effects *effects, Engine *engine, const View *view);
void drawFloaters(const Effects *effects, Engine *engine, const View *view);
