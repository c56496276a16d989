/* Dijkstra's algorithm, or A* when the query has a goal. nextTile() takes the cheapest node from
 * the frontier, settles it, and offers each neighbour for which it has found a cheaper route.
 * The estimate is the cost over open floor. It must never exceed the true cost, so that a
 * settled node's cost is final. */
#include "rules/query/pathfinding.h"

#include <assert.h>
#include <stdlib.h>

#include "rules/query/path_nodes.h"

void freePaths(Paths *paths)
{
    ARRAY_FREE(&paths->nodes);
    ARRAY_FREE(&paths->filled);
    ARRAY_FREE(&paths->firstObstacles);
    ARRAY_FREE(&paths->nextObstacles);
    ARRAY_FREE(&paths->frontier.links);
    *paths = (Paths){0};
}

static int estimateFrom(const Paths *paths, Point tile)
{
    if (!paths->query.goal) {
        return 0;
    }
    int across = abs(tile.x - paths->goal.x);
    int down = abs(tile.y - paths->goal.y);
    /* The cost over open floor, as diagonal steps and then straight ones. */
    enum { EXTRA = DIAGONAL_COST - STRAIGHT_COST };
    return EXTRA * (across + down) + (STRAIGHT_COST - EXTRA) * maxInt(across, down);
}

void beginSearch(Paths *paths, const Battle *battle, const PathQuery *query)
{
    assert(insideMap(battle->map, query->from));
    assert(query->budget < UNREACHED);
    paths->battle = battle;
    paths->query = *query;
    paths->goal = query->goal ? *query->goal : query->from;
    paths->traits = entityOf(battle, query->walker)->traits;
    paths->size = entityOf(battle, query->walker)->size;
    paths->side = entityOf(battle, query->walker)->side;
    int estimate = estimateFrom(paths, query->from);
    resetFrontier(&paths->frontier, layOutNodes(paths), estimate);
    fillBlock(paths, query->from);
    nodeAt(paths, query->from)->cost = 0;
    offerItem(&paths->frontier, nodeIndex(paths, query->from), estimate);
}

static void fillBlocksAround(Paths *paths, int x, int y)
{
    int done = isFilled(paths, x - 1, y - 1) + isFilled(paths, x + 1, y - 1) +
               isFilled(paths, x - 1, y + 1) + isFilled(paths, x + 1, y + 1);
    for (int i = STRAIGHT_DIRECTIONS; i < DIRECTION_COUNT && done < 4; i++) {
        fillBlock(paths, addPoints((Point){x, y}, DIRECTIONS[i]));
    }
}

/* Shifts in a 1 if the step beats the node's cost. The sign is quicker than a comparison. */
static unsigned pushStepBit(unsigned bits, int cost, const PathNode *next, int kind)
{
    return 2 * bits + ((unsigned)(cost - next->cost + next->entry[kind]) >> 31);
}

/* A bit for each of the DIRECTIONS in which a step is allowed, and is the best way there so far.
 * Testing them one by one would spend most of the search on mispredicted branches. */
static unsigned findBetterSteps(const Paths *paths, const PathNode *node)
{
    const PathNode *up = node - paths->nodesAcross;
    const PathNode *down = node + paths->nodesAcross;
    unsigned better = pushStepBit(0, node->cost, up - 1, DIAGONAL);
    better = pushStepBit(better, node->cost, down - 1, DIAGONAL);
    better = pushStepBit(better, node->cost, down + 1, DIAGONAL);
    better = pushStepBit(better, node->cost, up + 1, DIAGONAL);
    better = pushStepBit(better, node->cost, node - 1, STRAIGHT);
    better = pushStepBit(better, node->cost, down, STRAIGHT);
    better = pushStepBit(better, node->cost, node + 1, STRAIGHT);
    better = pushStepBit(better, node->cost, up, STRAIGHT);
    unsigned corners = (up->flags & NODE_CORNER) + 2U * (node[1].flags & NODE_CORNER) +
                       4U * (down->flags & NODE_CORNER) + 8U * (node[-1].flags & NODE_CORNER);
    /* A corner blocks the two diagonal steps on either side of it. */
    return better & ~((corners | corners >> 1 | corners << 3) << STRAIGHT_DIRECTIONS);
}

bool nextTile(Paths *paths, Point *tile)
{
    int index = 0;
    if (!takeItem(&paths->frontier, &index)) {
        return false;
    }
    PathNode *node = &paths->nodes.items[index];
    node->flags |= NODE_SETTLED;
    Point at = {node->x, node->y};
    int cost = node->cost;
    fillBlocksAround(paths, at.x, at.y);
    for (unsigned steps = findBetterSteps(paths, node); steps; steps &= steps - 1) {
        unsigned direction = lowestBit(steps);
        PathNode *next = node + paths->steps[direction];
        next->cost = cost + next->entry[direction / STRAIGHT_DIRECTIONS];
        next->direction = (uint16_t)direction;
        offerItem(&paths->frontier, index + paths->steps[direction],
                  next->cost + estimateFrom(paths, addPoints(at, DIRECTIONS[direction])));
    }
    *tile = at;
    return true;
}

void findMoves(Paths *paths, const Battle *battle, EntityId unit, Route *reached)
{
    const Entity *walker = entityOf(battle, unit);
    beginSearch(paths, battle,
                &(PathQuery){.walker = unit, .from = walker->at, .budget = moveBudget(walker)});
    if (reached) {
        reached->count = 0;
    }
    for (Point tile; nextTile(paths, &tile);) {
        if (reached && canStopAt(paths, tile)) {
            ARRAY_PUSH(reached, tile);
        }
    }
}

static int costOfHarm(const void *context, const Terrain *terrain)
{
    (void)context;
    return terrain->damage > 0 && !terrain->blocksMove ? MAX_TERRAIN_COST : 0;
}

bool findWalk(Paths *paths, const Battle *battle, EntityId unit, Point goal)
{
    beginSearch(paths, battle,
                &(PathQuery){.walker = unit,
                             .from = entityOf(battle, unit)->at,
                             .budget = UNREACHED / 2,
                             .goal = &goal,
                             .terrainCost = costOfHarm});
    Point tile;
    bool found = false;
    while (!found && insideMap(battle->map, goal) && nextTile(paths, &tile)) {
        found = samePoint(tile, goal);
    }
    paths->query.goal = &paths->goal;
    return found;
}

int moveBudget(const Entity *unit)
{
    return statOf(unit, STAT_MOVE) * STRAIGHT_COST + STRAIGHT_COST / 2 - 1;
}

static const PathNode *settledNode(const Paths *paths, Point tile)
{
    if (!insideMap(paths->battle->map, tile)) {
        return NULL;
    }
    const PathNode *node = nodeAt(paths, tile);
    return isFilled(paths, tile.x, tile.y) && (node->flags & NODE_SETTLED) ? node : NULL;
}

int costTo(const Paths *paths, Point tile)
{
    const PathNode *node = settledNode(paths, tile);
    return node ? node->cost : UNREACHED;
}

bool canStopAt(const Paths *paths, Point tile)
{
    const PathNode *node = settledNode(paths, tile);
    return node && (!(node->flags & NODE_NO_STOP) || node->cost == 0);
}

void traceRoute(const Paths *paths, Point to, Route *route)
{
    assert(settledNode(paths, to));
    route->count = 0;
    for (Point tile = to; !samePoint(tile, paths->query.from);) {
        ARRAY_PUSH(route, tile);
        tile = subtractPoints(tile, DIRECTIONS[settledNode(paths, tile)->direction]);
    }
    for (int near = 0, far = route->count - 1; near < far; near++, far--) {
        Point swapped = route->items[near];
        route->items[near] = route->items[far];
        route->items[far] = swapped;
    }
}
