/* The map as one path search sees it: what each step costs this walker. Private to src/rules.
 *
 * There is a node for each tile and for a border of wall around the map, so that a step needs no
 * bounds check. Nodes are filled in a square block at a time as the search comes near, so that a
 * short search costs the same on any map. */
#pragma once

#include "rules/query/pathfinding.h"

enum { BORDER = 1, BLOCK_SIZE = 8 };

enum {
    NODE_CORNER = 1 << 0, /* a diagonal step may not brush past it */
    NODE_BLOCKED = 1 << 1,
    NODE_SETTLED = 1 << 2,
    NODE_NO_STOP = 1 << 3,
    NODE_DELAY = 1 << 4
};

enum { STRAIGHT, DIAGONAL };

/* A step is taken only if it beats the node's cost. That starts just over the budget, or at 0 for a
 * blocked tile, and cannot be beaten once settled, so one comparison decides everything. */
typedef struct PathNode {
    int cost;
    uint16_t entry[2]; /* the cost of a STRAIGHT and of a DIAGONAL step onto it */
    int16_t x, y;
    uint16_t flags;
    uint16_t direction; /* of the step that reached it */
} PathNode;

/* Forgets the last search's nodes, for the battle and query that `paths` now holds. Returns how
 * many there are. */
int layOutNodes(Paths *paths);
/* Fills in the block that holds the tile, unless it is filled already. */
void fillBlock(Paths *paths, Point tile);

static inline int nodeIndex(const Paths *paths, Point tile)
{
    return (tile.y + BORDER) * paths->nodesAcross + tile.x + BORDER;
}

static inline PathNode *nodeAt(const Paths *paths, Point tile)
{
    return &paths->nodes.items[nodeIndex(paths, tile)];
}

static inline int blockOf(int coordinate)
{
    return (int)((unsigned)(coordinate + BORDER) / BLOCK_SIZE);
}

static inline int blockIndex(const Paths *paths, int x, int y)
{
    return blockOf(y) * paths->blocksAcross + blockOf(x);
}

static inline bool isFilled(const Paths *paths, int x, int y)
{
    return paths->filled.items[blockIndex(paths, x, y)];
}
