/* The tiles that the enemies in sight could harm on their next turn, moving first if they can.
 * Fast enemies with wide spells make this slow, so it is spread over several ticks. A ThreatMap
 * owns its arrays and its copy of the battle, and borrows the view. */
#pragma once

#include "rules/query/pathfinding.h"

/* All zeroes is empty. */
typedef struct ThreatMap {
    uint32_t *tiles; /* for each, one bit for each enemy that reaches it; any past 32 share bits */
    Route marked;
    ARRAY(EntityId) enemies; /* in order of id; complete from the start */
    int slices;              /* calls to advanceThreatMap() that did work */

    /* A sweep is the work on one ability of one enemy. */
    const Battle *view;
    Battle next;            /* the view, less the statuses that end before the enemies can act */
    int enemy, slot;        /* of the current or next sweep */
    const Ability *ability; /* NULL between sweeps */
    Paths paths;
    Point from;      /* the enemy's top left tile */
    Route targets;   /* whose areas are still to be marked */
    Route area;      /* scratch */
    unsigned sweep;  /* numbers the sweeps, and is never reset */
    unsigned *aimed; /* for each tile, the last sweep that had it as a target */
    int work;
} ThreatMap;

/* `view` must be the side's own, and stay as it is while the threat is being advanced. */
void startThreatMap(ThreatMap *threat, const Battle *view, Side side);
/* Does a millisecond or two of the work that is left. */
void advanceThreatMap(ThreatMap *threat);
void freeThreatMap(ThreatMap *threat);

bool isThreatened(const ThreatMap *threat, const Map *map, Point tile);
/* True if the enemy could harm any of those tiles. */
bool threatensBox(const ThreatMap *threat, const Map *map, EntityId enemy, Box box);
bool threatens(const ThreatMap *threat, const Map *map, EntityId enemy, Point tile);

static inline bool isThreatMapComplete(const ThreatMap *threat)
{
    return threat->enemy == threat->enemies.count;
}
