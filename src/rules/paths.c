#include "rules/paths.h"

#include <stdlib.h>

/* What a hopeful search adds for having to get something out of the way. */
enum { CLEARING_COST = 4 * STRAIGHT_COST };

_Static_assert(MAX_MAP_SIZE <= 512, "a heap entry has nine bits for each coordinate");

enum {
    NODE_SETTLED = 1 << 0,
    NODE_BLOCKED = 1 << 1,
    NODE_CORNER = 1 << 2, /* a diagonal step may not brush past it */
    NODE_NO_STOP = 1 << 3,
    NODE_DELAY = 1 << 4
};

typedef struct PathNode {
    uint32_t stamp; /* of the search that last touched it; this saves clearing the grid */
    int cost;
    uint16_t entry; /* the cost of a straight step onto it */
    uint8_t flags;
    uint8_t direction; /* of the step that reached it */
} PathNode;

void freePaths(Paths *paths)
{
    free(paths->nodes);
    ARRAY_FREE(&paths->heap);
    *paths = (Paths){0};
}

static void pushHeap(Paths *paths, uint64_t entry)
{
    ARRAY_PUSH(&paths->heap, entry);
    uint64_t *heap = paths->heap.items;
    int at = paths->heap.count - 1;
    for (; at > 0 && heap[(at - 1) / 2] > entry; at = (at - 1) / 2) {
        heap[at] = heap[(at - 1) / 2];
    }
    heap[at] = entry;
}

static uint64_t popHeap(Paths *paths)
{
    uint64_t *heap = paths->heap.items;
    uint64_t first = heap[0];
    int count = --paths->heap.count;
    int at = 0;
    for (int child = 1; child < count; child = 2 * at + 1) {
        child += child + 1 < count && heap[child + 1] < heap[child];
        if (heap[child] >= heap[count]) {
            break;
        }
        heap[at] = heap[child];
        at = child;
    }
    heap[at] = heap[count];
    return first;
}

static void surveyTile(const Paths *paths, Point tile, PathNode *node)
{
    *node = (PathNode){.stamp = paths->stamp, .cost = UNREACHED, .entry = STRAIGHT_COST};
    if (!isExplored(paths->battle, paths->side, tile)) {
        node->flags = paths->query.hopeful ? 0 : NODE_BLOCKED | NODE_CORNER;
        return;
    }
    const Terrain *terrain = terrainAt(paths->battle->map, tile);
    unsigned traits = paths->walker->traits;
    if (terrain->blocksMove) {
        node->flags = traits & TRAIT_PHASES ? NODE_NO_STOP : NODE_BLOCKED | NODE_CORNER;
    } else if (!(terrain->skimmed && (traits & TRAIT_FLOATS))) {
        node->entry = (uint16_t)terrain->cost;
    }
}

/* NULL outside the map. */
static PathNode *touchNode(Paths *paths, Point tile)
{
    if (!insideMap(paths->battle->map, tile)) {
        return NULL;
    }
    PathNode *node = &paths->nodes[tileIndex(paths->battle->map, tile)];
    if (node->stamp != paths->stamp) {
        surveyTile(paths, tile, node);
    }
    return node;
}

static int obstacleFlags(const Paths *paths, const EntityType *known, Side side)
{
    int inTheWay = paths->query.hopeful ? NODE_DELAY | NODE_NO_STOP : NODE_BLOCKED;
    if (known->kind == KIND_UNIT) {
        return side == paths->side ? NODE_NO_STOP : inTheWay;
    }
    if (!objectBlocks(known, paths->walker)) {
        return 0;
    }
    if (paths->walker->traits & TRAIT_PHASES) {
        return NODE_NO_STOP;
    }
    int corner = known->blocksSight ? NODE_CORNER : 0;
    if ((known->openedBy & paths->walker->traits) && !objectBlocks(known->becomes, paths->walker)) {
        return corner;
    }
    return corner | (known->hp > 0 ? inTheWay : NODE_BLOCKED);
}

static void markObstacles(Paths *paths)
{
    const Battle *battle = paths->battle;
    int reach = minInt(paths->query.budget / STRAIGHT_COST + 1, 2 * MAX_MAP_SIZE);
    for (EntityId id = 0; id < battle->entities.count; id++) {
        const Entity *entity = entityOf(battle, id);
        const EntityType *known = entity->knownAs[paths->side];
        if (known && id != paths->query.walker &&
            withinRange(entity->at, paths->query.from, reach)) {
            touchNode(paths, entity->at)->flags |=
                (uint8_t)obstacleFlags(paths, known, entity->side);
        }
    }
}

static void enqueue(Paths *paths, Point tile, int cost)
{
    int estimate = 0;
    if (paths->query.goal) {
        int across = abs(tile.x - paths->goal.x);
        int down = abs(tile.y - paths->goal.y);
        estimate = STRAIGHT_COST * maxInt(across, down) +
                   (DIAGONAL_COST - STRAIGHT_COST) * minInt(across, down);
    }
    /* Among equals, the tile nearest the goal goes first; then the position, so no two tie. */
    pushHeap(paths, (uint64_t)(cost + estimate) << 35 | (uint64_t)estimate << 18 |
                        (uint64_t)tile.y << 9 | (uint64_t)tile.x);
}

void beginSearch(Paths *paths, const Battle *battle, const PathQuery *query)
{
    if (paths->nodeCount < tileCount(battle->map) || paths->stamp == UINT32_MAX) {
        freePaths(paths);
        paths->nodeCount = tileCount(battle->map);
        paths->nodes = allocate((size_t)paths->nodeCount, sizeof *paths->nodes);
    }
    paths->stamp++;
    paths->heap.count = 0;
    paths->battle = battle;
    paths->query = *query;
    paths->goal = query->goal ? *query->goal : query->from;
    paths->walker = entityOf(battle, query->walker)->type;
    paths->side = entityOf(battle, query->walker)->side;
    markObstacles(paths);
    touchNode(paths, query->from)->cost = 0;
    enqueue(paths, query->from, 0);
}

static void relaxNeighbours(Paths *paths, Point tile, int cost)
{
    bool corner[STRAIGHT_DIRECTIONS];
    for (int i = 0; i < DIRECTION_COUNT; i++) {
        bool diagonal = i >= STRAIGHT_DIRECTIONS;
        if (diagonal && (corner[i % 4] || corner[(i + 1) % 4])) {
            continue;
        }
        Point next = addPoints(tile, DIRECTIONS[i]);
        PathNode *node = touchNode(paths, next);
        if (!diagonal) {
            corner[i] = !node || (node->flags & NODE_CORNER);
        }
        if (!node || (node->flags & (NODE_BLOCKED | NODE_SETTLED))) {
            continue;
        }
        int total = cost + (diagonal ? node->entry * DIAGONAL_COST / STRAIGHT_COST : node->entry) +
                    (node->flags & NODE_DELAY ? CLEARING_COST : 0);
        if (total < node->cost && total <= paths->query.budget) {
            node->cost = total;
            node->direction = (uint8_t)i;
            enqueue(paths, next, total);
        }
    }
}

bool nextTile(Paths *paths, Point *tile)
{
    while (paths->heap.count > 0) {
        uint64_t entry = popHeap(paths);
        *tile = (Point){(int)(entry & 511), (int)(entry >> 9 & 511)};
        PathNode *node = &paths->nodes[tileIndex(paths->battle->map, *tile)];
        if (!(node->flags & NODE_SETTLED)) {
            node->flags |= NODE_SETTLED;
            relaxNeighbours(paths, *tile, node->cost);
            return true;
        }
    }
    return false;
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

int moveBudget(const Entity *unit)
{
    return moveRange(unit) * STRAIGHT_COST + STRAIGHT_COST / 2 - 1;
}

static const PathNode *settledNode(const Paths *paths, Point tile)
{
    if (!insideMap(paths->battle->map, tile)) {
        return NULL;
    }
    const PathNode *node = &paths->nodes[tileIndex(paths->battle->map, tile)];
    return node->stamp == paths->stamp && (node->flags & NODE_SETTLED) ? node : NULL;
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
