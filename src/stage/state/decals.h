/* Lasting marks on the ground, such as scorches and rubble. Only drawing reads them, and they are
 * not saved. The list borrows its sprite names from the content. */
#pragma once

#include "base/colour.h"
#include "base/geometry.h"
#include "rules/state/map.h"

enum { MAX_DECALS = 256 };

typedef struct Decal {
    const char *sprite;
    unsigned frame; /* any number wraps round */
    Vec2 at;        /* its middle, in the world */
    double size;    /* its width in tiles */
    double angle;   /* degrees clockwise */
    Colour colour;

    /* leaveDecal() fills these in. */
    int entries; /* how many commands had been played */
    Side viewer; /* who saw it made */
} Decal;

/* Oldest first. */
typedef ARRAY(Decal) Decals;

/* Past MAX_DECALS, the oldest is removed. */
void addDecal(Decals *decals, Decal decal);
/* Removes those that were made after that many commands. */
void dropDecalsAfter(Decals *decals, int entries);
/* True for a spectator, and for the team that saw it made. */
bool isDecalKnownTo(const Decal *decal, const Map *map, Side viewer);
