/* How good a tile is to end a turn on. Private to src/tactics. */
#pragma once

#include "ai/danger.h"
#include "ai/heading.h"

/* A unit's heading, laid out over the scene. All zeroes is ready for use. */
typedef struct Bearing {
    EntityId unit; /* in the scene */
    Reason reason;
    int pace;          /* points for each tile of progress; 0 if it is heading nowhere */
    ARRAY(int) toGo;   /* for each tile, the cost of the walk that is left */
    EntityId obstacle; /* the first thing in its way that can be cleared, or NO_ENTITY */
    bool bars;         /* it would like to stand between the `intruder` and its `destination` */
    Point intruder, destination;
} Bearing;

void takeBearing(Bearing *bearing, Mind *mind, const Journey *journey);

/* The parts of a tile's worth, in points. Only differences between tiles mean anything. */
typedef struct Footing {
    int progress, spacing, company, whim, safety, marks, escort, barring;
    const EntityType *ward; /* the companion that `escort` is about, if any */
    int cover;              /* the part of `safety` that is owed to cover */
} Footing;

Footing footingAt(Mind *mind, const Bearing *bearing, const Danger *danger, Point tile);
int footingWorth(const Footing *footing);
/* Adds the gains and losses of going from one to the other. */
void addFootingChange(Score *score, const Bearing *bearing, const Footing *from, const Footing *to);
