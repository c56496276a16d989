/* Lasting marks on the ground, such as scorches and rubble. Only drawing reads them.
 * The list borrows its sprite names from the content. */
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
} Decal;

/* Oldest first. */
typedef ARRAY(Decal) Decals;

/* Past MAX_DECALS, the oldest is removed. */
void addDecal(Decals *decals, Decal decal);

typedef struct LoggedMark {
    Decal decal;
    int entry; /* of the recording */
} LoggedMark;

/* The marks that one viewer saw made in a recording's first entries, including those that were
 * taken back. All zeroes is empty. core/ground_marks.h keeps it. */
typedef struct MarkLog {
    ARRAY(LoggedMark) marks;
    Side viewer;
    int entries;
    uint64_t hash; /* of the last of those entries */
} MarkLog;
