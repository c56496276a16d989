/* The tiles that the enemies in sight could harm on their next turn without announcing it,
 * moving first if they can.
 * Fast enemies with wide spells make this slow, so it is spread over several ticks. A ThreatMap
 * owns its arrays and its copy of the battle, and borrows the view. */
#pragma once

#include "rules/query/pathfinding.h"
#include "stage/state/harm_reach.h"

/* A place from which an enemy may walk: where it is, or where a charge or teleport takes it. */
typedef struct ThreatStart {
    Point at;
    int spareActions; /* beyond the cost of the ability that harms */
} ThreatStart;

/* What has been done on one tile. A number that is not the current one means nothing yet. */
typedef struct ThreatVisit {
    unsigned aimed;          /* the `aim` that last had it as a target */
    unsigned stood, started; /* the last sweep that had the enemy cast from it, or start from it */
    int spareActions;        /* the most of any such start */
} ThreatVisit;

/* All zeroes is empty. */
typedef struct ThreatMap {
    uint32_t *tiles; /* for each, one bit for each enemy that reaches it; any past 32 share bits */
    Route marked;
    ARRAY(EntityId) enemies; /* in order of id; complete from the start */
    int slices;              /* calls to advanceThreatMap() that did work */

    /* A sweep is the work on one ability of one enemy or, last, on its triggers and auras. */
    const Battle *view;
    Battle next;     /* the view, less the statuses that end before the enemies can act */
    int enemy, slot; /* of the current or next sweep */
    bool sweeping;
    const Ability *ability; /* NULL for triggers and auras */
    HarmReach reach;
    ARRAY(ThreatStart) starts;
    int start;     /* the one being searched from */
    int leapSpare; /* the actions left after the leap whose ends are being added */
    Paths paths;
    Point from;          /* the enemy's top left tile */
    Route targets;       /* whose areas are still to be marked */
    Route area;          /* scratch */
    unsigned sweep, aim; /* they number the sweeps and their sets of targets, and are never reset */
    ThreatVisit *visits; /* one for each tile */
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
