/* The tiles that the enemies in sight could harm on their next turn, moving first if they can.
 * Fast enemies with wide spells make this a long job, so it is done a slice at a time. */
#pragma once

#include "rules/query/pathfinding.h"

/* All zeroes is empty. */
typedef struct Threat {
    uint32_t *tiles; /* for each, one bit for each enemy that reaches it; any past 32 share bits */
    Route marked;
    ARRAY(EntityId) enemies; /* in order of id; complete from the start */
    int slices;              /* of work so far */

    /* A sweep is the work on one ability of one enemy. */
    const Battle *view;
    int enemy, slot;        /* of the current or next sweep */
    const Ability *ability; /* NULL between sweeps */
    Paths paths;
    Point from;
    Route targets;   /* whose areas are still to be marked */
    unsigned sweep;  /* counts up for ever */
    unsigned *aimed; /* for each tile, the last sweep that had it as a target */
    int work;
} Threat;

/* `view` must be the side's own, and stay as it is while the threat is being advanced. */
void startThreat(Threat *threat, const Battle *view, Side side);
/* Does a millisecond or two of the work that is left. */
void advanceThreat(Threat *threat);
void freeThreat(Threat *threat);

bool isThreatened(const Threat *threat, const Map *map, Point tile);
bool threatens(const Threat *threat, const Map *map, EntityId enemy, Point tile);

static inline bool isThreatComplete(const Threat *threat)
{
    return threat->enemy == threat->enemies.count;
}
