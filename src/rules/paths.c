#include "rules/paths.h"

#include <stdlib.h>

/* What a hopeful search adds for having to get something out of the way. */
enum { CLEARING_COST = 4 * STRAIGHT_COST };

/* The last term is the most that one step can add to the estimate of the walk that is left. */
_Static_assert(MAX_TERRAIN_COST *DIAGONAL_COST / STRAIGHT_COST + CLEARING_COST + DIAGONAL_COST <
                   FRONTIER_SPAN,
               "the dearest step must fit in the frontier");

/* There is a node for each tile and for a rim of wall around the map, so that a step needs no check
 * of its bounds. Nodes are surveyed a square block at a time as the search comes near, so that a
 * short search costs the same on any map. */
enum { RIM = 1, BLOCK = 8 };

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

static const PathNode WALL_NODE = {.flags = NODE_BLOCKED | NODE_CORNER};

void freePaths(Paths *paths)
{
    ARRAY_FREE(&paths->nodes);
    ARRAY_FREE(&paths->surveyed);
    ARRAY_FREE(&paths->frontier.links);
    *paths = (Paths){0};
}

static int nodeIndex(const Paths *paths, Point tile)
{
    return (tile.y + RIM) * paths->nodesAcross + tile.x + RIM;
}

static PathNode *nodeAt(const Paths *paths, Point tile)
{
    return &paths->nodes.items[nodeIndex(paths, tile)];
}

static int blockOf(int coordinate)
{
    return (int)((unsigned)(coordinate + RIM) / BLOCK);
}

static bool *surveyedAt(const Paths *paths, int x, int y)
{
    return &paths->surveyed.items[blockOf(y) * paths->blocksAcross + blockOf(x)];
}

static void surveyTiles(const Paths *paths, Box box)
{
    /* Whether it is explored, and then whether it blocks: a table, so that walls cost no branch. */
    enum { DARK, CLEAR = 2, SOLID };
    const Map *map = paths->battle->map;
    const PathNode floor = {paths->query.budget + 1, {STRAIGHT_COST, DIAGONAL_COST}, .flags = 0};
    PathNode kinds[] = {[CLEAR] = floor, [SOLID] = WALL_NODE};
    kinds[DARK] = kinds[DARK + 1] = paths->query.hopeful ? floor : WALL_NODE;
    if (paths->walker->traits & TRAIT_PHASES) {
        kinds[SOLID] = floor;
        kinds[SOLID].flags = NODE_NO_STOP;
    }
    bool floats = paths->walker->traits & TRAIT_FLOATS;
    for (Point at = box.from; at.y <= box.to.y; at.y++) {
        at.x = box.from.x;
        PathNode *node = nodeAt(paths, at);
        const Terrain **ground = &map->tiles[tileIndex(map, at)];
        const uint8_t *bits = &paths->battle->tiles.items[tileIndex(map, at)];
        for (Side side = paths->side; at.x <= box.to.x; at.x++, node++) {
            const Terrain *terrain = *ground++;
            int kind = ((*bits++ >> side) & 1) * CLEAR + terrain->blocksMove;
            *node = kinds[kind];
            node->x = (int16_t)at.x;
            node->y = (int16_t)at.y;
            if (terrain->cost != STRAIGHT_COST && !(terrain->skimmed && floats) && kind == CLEAR) {
                node->entry[STRAIGHT] = (uint16_t)terrain->cost;
                node->entry[DIAGONAL] = (uint16_t)(terrain->cost * DIAGONAL_COST / STRAIGHT_COST);
            }
        }
    }
}

/* Surveys the block that holds the tile, unless that is done. */
static void surveyBlock(Paths *paths, Point tile)
{
    if (*surveyedAt(paths, tile.x, tile.y)) {
        return;
    }
    *surveyedAt(paths, tile.x, tile.y) = true;
    const Map *map = paths->battle->map;
    Point first = {blockOf(tile.x) * BLOCK - RIM, blockOf(tile.y) * BLOCK - RIM};
    Point last = {first.x + BLOCK - 1, first.y + BLOCK - 1};
    bool onRim = !insideMap(map, first) || !insideMap(map, last);
    for (Point row = first; row.y <= last.y; row.y++) {
        prepareItems(&paths->frontier, nodeIndex(paths, row), BLOCK);
        for (int i = 0; i < BLOCK && onRim; i++) {
            nodeAt(paths, row)[i] = WALL_NODE;
        }
    }
    surveyTiles(paths, (Box){{maxInt(first.x, 0), maxInt(first.y, 0)},
                             {minInt(last.x, map->width - 1), minInt(last.y, map->height - 1)}});
}

static void surveyAround(Paths *paths, int x, int y)
{
    int done = *surveyedAt(paths, x - 1, y - 1) + *surveyedAt(paths, x + 1, y - 1) +
               *surveyedAt(paths, x - 1, y + 1) + *surveyedAt(paths, x + 1, y + 1);
    for (int i = STRAIGHT_DIRECTIONS; i < DIRECTION_COUNT && done < 4; i++) {
        surveyBlock(paths, addPoints((Point){x, y}, DIRECTIONS[i]));
    }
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
            surveyBlock(paths, entity->at);
            PathNode *node = nodeAt(paths, entity->at);
            int added = obstacleFlags(paths, known, entity->side) & ~node->flags;
            node->flags |= (uint16_t)added;
            node->cost = added & NODE_BLOCKED ? 0 : node->cost;
            if (added & NODE_DELAY) {
                node->entry[STRAIGHT] += CLEARING_COST;
                node->entry[DIAGONAL] += CLEARING_COST;
            }
        }
    }
}

static int estimateFrom(const Paths *paths, Point tile)
{
    if (!paths->query.goal) {
        return 0;
    }
    int across = abs(tile.x - paths->goal.x);
    int down = abs(tile.y - paths->goal.y);
    return STRAIGHT_COST * maxInt(across, down) +
           (DIAGONAL_COST - STRAIGHT_COST) * minInt(across, down);
}

/* Returns the number of nodes. */
static int layOutNodes(Paths *paths, const Map *map)
{
    paths->blocksAcross = blockOf(map->width) + 1;
    paths->nodesAcross = paths->blocksAcross * BLOCK;
    for (int i = 0; i < DIRECTION_COUNT; i++) {
        paths->steps[i] = DIRECTIONS[i].y * paths->nodesAcross + DIRECTIONS[i].x;
    }
    int blocks = paths->blocksAcross * (blockOf(map->height) + 1);
    ARRAY_RESERVE(&paths->nodes, blocks * BLOCK * BLOCK);
    ARRAY_RESERVE(&paths->surveyed, blocks);
    memset(paths->surveyed.items, 0, (size_t)blocks * sizeof(bool));
    return blocks * BLOCK * BLOCK;
}

void beginSearch(Paths *paths, const Battle *battle, const PathQuery *query)
{
    paths->battle = battle;
    paths->query = *query;
    paths->goal = query->goal ? *query->goal : query->from;
    paths->walker = entityOf(battle, query->walker)->type;
    paths->side = entityOf(battle, query->walker)->side;
    int estimate = estimateFrom(paths, query->from);
    resetFrontier(&paths->frontier, layOutNodes(paths, battle->map), estimate);
    markObstacles(paths);
    surveyBlock(paths, query->from);
    nodeAt(paths, query->from)->cost = 0;
    offerItem(&paths->frontier, nodeIndex(paths, query->from), estimate);
}

/* Shifts in a 1 if the step beats the node's cost. The sign is quicker than a comparison. */
static unsigned withStep(unsigned bits, int cost, const PathNode *next, int kind)
{
    return 2 * bits + ((unsigned)(cost - next->cost + next->entry[kind]) >> 31);
}

/* A bit for each of the DIRECTIONS in which a step is allowed, and is the best way there so far.
 * Testing them one by one would spend most of the search on mispredicted branches. */
static unsigned findBetterSteps(const Paths *paths, const PathNode *node)
{
    const PathNode *up = node - paths->nodesAcross;
    const PathNode *down = node + paths->nodesAcross;
    unsigned better = withStep(0, node->cost, up - 1, DIAGONAL);
    better = withStep(better, node->cost, down - 1, DIAGONAL);
    better = withStep(better, node->cost, down + 1, DIAGONAL);
    better = withStep(better, node->cost, up + 1, DIAGONAL);
    better = withStep(better, node->cost, node - 1, STRAIGHT);
    better = withStep(better, node->cost, down, STRAIGHT);
    better = withStep(better, node->cost, node + 1, STRAIGHT);
    better = withStep(better, node->cost, up, STRAIGHT);
    unsigned corners = (up->flags & NODE_CORNER) + 2U * (node[1].flags & NODE_CORNER) +
                       4U * (down->flags & NODE_CORNER) + 8U * (node[-1].flags & NODE_CORNER);
    /* A corner bars the diagonal clockwise of it, and the one before that. */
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
    surveyAround(paths, at.x, at.y);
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

int moveBudget(const Entity *unit)
{
    return moveRange(unit) * STRAIGHT_COST + STRAIGHT_COST / 2 - 1;
}

static const PathNode *settledNode(const Paths *paths, Point tile)
{
    if (!insideMap(paths->battle->map, tile)) {
        return NULL;
    }
    const PathNode *node = nodeAt(paths, tile);
    return *surveyedAt(paths, tile.x, tile.y) && (node->flags & NODE_SETTLED) ? node : NULL;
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
