/* Shortest paths in eight directions, without cutting corners, using only what the walker's side
 * knows. A search returns tiles nearest first and can be paused, so that a long one can be
 * spread over ticks. A Paths owns its arrays, and borrows the battle. */
#pragma once

#include <limits.h>

#include "rules/query/frontier.h"
#include "rules/state/beliefs.h"
#include "rules/state/ground.h"

enum { STRAIGHT_COST = 100, DIAGONAL_COST = 141, UNREACHED = INT_MAX };

typedef struct PathQuery {
    EntityId walker;
    Point from;
    int budget; /* the highest path cost worth finding; less than UNREACHED */
    /* For journeys of several turns: unexplored tiles count as floor, and enemies and obstacles
     * that can be cleared count as a delay. */
    bool optimistic;
    const Point *goal; /* if set, tiles come in the order that finds this one soonest */
    /* If set, this is asked about each known terrain that blocks, damages or has triggers. It gives
     * a cost to use instead, up to MAX_TERRAIN_COST, or 0 for no change. Blocking terrain with a
     * cost can be passed, as by digging. */
    int (*terrainCost)(const void *context, const Terrain *terrain);
    const void *context;
} PathQuery;

/* Scratch memory and the last search's result. All zeroes is ready for use on any map. The battle
 * must stay as it is while a search is being advanced. */
typedef struct Paths {
    const Battle *battle;
    unsigned traits; /* the walker's */
    int size;        /* likewise; a path is the places of its top left tile */
    Side side;
    PathQuery query;
    Point goal;
    int nodesAcross, blocksAcross;
    int steps[DIRECTION_COUNT]; /* from a node to its neighbours */
    ARRAY(struct PathNode) nodes;
    ARRAY(bool) filled;             /* for each block of nodes */
    ARRAY(EntityId) firstObstacles; /* for each block */
    ARRAY(EntityId) nextObstacles;  /* for each entity, in the same block */
    EntityId firstWideObstacle;     /* a list of those that may affect several blocks */
    Frontier frontier;
} Paths;

void freePaths(Paths *paths);

void beginSearch(Paths *paths, const Battle *battle, const PathQuery *query);
/* Settles one more tile, starting with the query's own. Returns false when there are no more. */
bool nextTile(Paths *paths, Point *tile);
/* A whole search for where the unit can go in one move. `reached` may be NULL; otherwise it is
 * filled with the tiles where the move can end, the unit's own first. */
void findMoves(Paths *paths, const Battle *battle, EntityId unit, Route *reached);
/* A search for a walk of any length over known ground, round harmful terrain where it can be.
 * Returns true if it reaches the goal. */
bool findWalk(Paths *paths, const Battle *battle, EntityId unit, Point goal);

/* The highest path cost that counts as one move: its length is rounded to the nearest tile. */
int moveBudget(const Entity *unit);
/* UNREACHED if the search has not settled the tile. */
int costTo(const Paths *paths, Point tile);
/* True if the tile is settled and a move may end there. Friends and walls can only be passed. */
bool canStopAt(const Paths *paths, Point tile);
/* The steps to a settled tile, without the start. */
void traceRoute(const Paths *paths, Point to, Route *route);
