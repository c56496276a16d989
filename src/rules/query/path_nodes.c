/* Fills in path nodes on demand. layOutNodes() marks every block as unfilled and sorts the known
 * entities by block. fillBlock() then writes a block's terrain costs, and adds its entities. A
 * node holds stale data until its block is filled, and only what the walker's side knows may
 * affect it.
 *
 * A large walker's node stands for all the tiles that it would cover, and is as bad as the worst.
 */
#include "rules/query/path_nodes.h"

/* What an optimistic search adds for an enemy or an obstacle that must be removed first. */
enum { CLEARING_COST = 4 * STRAIGHT_COST };

/* The last term is the most that one step can add to the estimate of the walk that is left. */
_Static_assert(MAX_TERRAIN_COST *DIAGONAL_COST / STRAIGHT_COST + CLEARING_COST + DIAGONAL_COST <
                   FRONTIER_SPAN,
               "the costliest step must fit in the frontier");

static const PathNode WALL_NODE = {.flags = NODE_BLOCKED | NODE_CORNER};

/* The query's own cost for the terrain, or 0. */
static int costByQuery(const Paths *paths, const Terrain *terrain)
{
    bool asks = paths->query.terrainCost && (terrain->blocksMove || terrain->damage > 0 ||
                                             terrain->features.triggers.count > 0);
    return asks ? paths->query.terrainCost(paths->query.context, terrain) : 0;
}

static void setOwnCost(const Paths *paths, PathNode *node, const Terrain *terrain, int cost)
{
    node->cost = paths->query.budget + 1;
    node->entry[STRAIGHT] = (uint16_t)cost;
    node->entry[DIAGONAL] = (uint16_t)(cost * DIAGONAL_COST / STRAIGHT_COST);
    node->flags = terrain->blocksMove ? NODE_NO_STOP | NODE_CORNER : 0;
}

/* Neighbouring tiles mostly repeat one floor and one wall, so the last answer for each is kept. */
static void applyQueryCosts(const Paths *paths, Box box)
{
    const Terrain *last[2] = {NULL, NULL};
    int costs[2] = {0, 0};
    FOR_EACH_TILE (tile, box) {
        if (!isExplored(paths->battle, paths->side, tile)) {
            continue;
        }
        bool changed =
            paths->battle->tiles.items[tileIndex(paths->battle->map, tile)] & TILE_CHANGED;
        const Terrain *terrain = changed ? terrainKnownTo(paths->battle, paths->side, tile)
                                         : startingTerrainAt(paths->battle->map, tile);
        if (terrain != last[terrain->blocksMove]) {
            last[terrain->blocksMove] = terrain;
            costs[terrain->blocksMove] = costByQuery(paths, terrain);
        }
        if (costs[terrain->blocksMove] > 0) {
            setOwnCost(paths, nodeAt(paths, tile), terrain, costs[terrain->blocksMove]);
        }
    }
}

static void fillTiles(const Paths *paths, Box box)
{
    /* The index is 2 * explored + blocksMove. A table lookup avoids a branch for each wall. */
    enum { UNEXPLORED, CLEAR = 2, SOLID };
    const Map *map = paths->battle->map;
    const PathNode floor = {paths->query.budget + 1, {STRAIGHT_COST, DIAGONAL_COST}, .flags = 0};
    PathNode kinds[] = {[CLEAR] = floor, [SOLID] = WALL_NODE};
    kinds[UNEXPLORED] = kinds[UNEXPLORED + 1] = paths->query.optimistic ? floor : WALL_NODE;
    if (paths->traits & TRAIT_PHASES) {
        kinds[SOLID] = floor;
        kinds[SOLID].flags = NODE_NO_STOP;
    }
    bool floats = paths->traits & TRAIT_FLOATS;
    for (Point at = box.from; at.y <= box.to.y; at.y++) {
        at.x = box.from.x;
        PathNode *node = nodeAt(paths, at);
        const Terrain **ground = &map->tiles[tileIndex(map, at)];
        const TileBits *bits = &paths->battle->tiles.items[tileIndex(map, at)];
        for (Side side = paths->side; at.x <= box.to.x; at.x++, node++) {
            const Terrain *terrain = *ground++;
            if (*bits & TILE_CHANGED) {
                terrain = terrainKnownTo(paths->battle, side, at);
            }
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

/* What the ground of one tile is to the walker. */
static PathNode groundNode(const Paths *paths, Point tile)
{
    PathNode node = {paths->query.budget + 1, {STRAIGHT_COST, DIAGONAL_COST}, .flags = 0};
    if (!isExplored(paths->battle, paths->side, tile)) {
        return paths->query.optimistic && insideMap(paths->battle->map, tile) ? node : WALL_NODE;
    }
    const Terrain *terrain = terrainKnownTo(paths->battle, paths->side, tile);
    int ownCost = costByQuery(paths, terrain);
    if (ownCost > 0) {
        setOwnCost(paths, &node, terrain, ownCost);
        return node;
    }
    if (terrain->blocksMove) {
        node.flags = NODE_NO_STOP;
        return paths->traits & TRAIT_PHASES ? node : WALL_NODE;
    }
    if (!(terrain->skimmed && (paths->traits & TRAIT_FLOATS))) {
        node.entry[STRAIGHT] = (uint16_t)terrain->cost;
        node.entry[DIAGONAL] = (uint16_t)(terrain->cost * DIAGONAL_COST / STRAIGHT_COST);
    }
    return node;
}

static void fillTilesForLargeWalker(const Paths *paths, Box box)
{
    FOR_EACH_TILE (at, box) {
        PathNode worst = groundNode(paths, at);
        FOR_EACH_TILE (tile, footprintAt(at, paths->size)) {
            PathNode node = groundNode(paths, tile);
            int flags = worst.flags | node.flags;
            worst = node.entry[STRAIGHT] > worst.entry[STRAIGHT] ? node : worst;
            worst.flags = (uint16_t)flags;
        }
        worst = worst.flags & NODE_BLOCKED ? WALL_NODE : worst;
        worst.x = (int16_t)at.x;
        worst.y = (int16_t)at.y;
        *nodeAt(paths, at) = worst;
    }
}

static int obstacleFlags(const Paths *paths, EntityId id)
{
    const EntityType *known = typeKnownBy(paths->battle, paths->side, id);
    int inTheWay = paths->query.optimistic ? NODE_DELAY | NODE_NO_STOP : NODE_BLOCKED;
    if (known->kind == KIND_UNIT) {
        return isAllyOf(paths->battle, entityOf(paths->battle, id), paths->side) ? NODE_NO_STOP
                                                                                 : inTheWay;
    }
    if (!objectBlocks(known, paths->traits)) {
        return 0;
    }
    if (paths->traits & TRAIT_PHASES) {
        return NODE_NO_STOP;
    }
    int corner = known->blocksSight ? NODE_CORNER : 0;
    if ((known->openedBy & paths->traits) && !objectBlocks(known->becomes, paths->traits)) {
        return corner;
    }
    return corner | (known->hp > 0 ? inTheWay : NODE_BLOCKED);
}

static void markObstacle(const Paths *paths, EntityId id, Point tile)
{
    PathNode *node = nodeAt(paths, tile);
    int added = obstacleFlags(paths, id) & ~node->flags;
    node->flags |= (uint16_t)added;
    node->cost = added & NODE_BLOCKED ? 0 : node->cost;
    if (added & NODE_DELAY) {
        node->entry[STRAIGHT] += CLEARING_COST;
        node->entry[DIAGONAL] += CLEARING_COST;
    }
}

/* Marks each node of the box on which the walker would overlap the obstacle. */
static void markWideObstacle(const Paths *paths, EntityId id, Box box)
{
    Box covered = footprintOf(entityOf(paths->battle, id));
    covered.from = subtractPoints(covered.from, (Point){paths->size - 1, paths->size - 1});
    FOR_EACH_TILE (tile, covered) {
        if (boxContains(box, tile)) {
            markObstacle(paths, id, tile);
        }
    }
}

void fillBlock(Paths *paths, Point tile)
{
    int block = blockIndex(paths, tile.x, tile.y);
    if (paths->filled.items[block]) {
        return;
    }
    paths->filled.items[block] = true;
    const Map *map = paths->battle->map;
    Point first = {blockOf(tile.x) * BLOCK_SIZE - BORDER, blockOf(tile.y) * BLOCK_SIZE - BORDER};
    Point last = {first.x + BLOCK_SIZE - 1, first.y + BLOCK_SIZE - 1};
    bool onBorder = !insideMap(map, first) || !insideMap(map, last);
    for (Point row = first; row.y <= last.y; row.y++) {
        prepareItems(&paths->frontier, nodeIndex(paths, row), BLOCK_SIZE);
        for (int i = 0; i < BLOCK_SIZE && onBorder; i++) {
            nodeAt(paths, row)[i] = WALL_NODE;
        }
    }
    Box box = {{maxInt(first.x, 0), maxInt(first.y, 0)},
               {minInt(last.x, map->width - 1), minInt(last.y, map->height - 1)}};
    if (paths->size == 1) {
        fillTiles(paths, box);
        if (paths->query.terrainCost && box.from.x <= box.to.x) {
            applyQueryCosts(paths, box);
        }
    } else if (box.from.x <= box.to.x) {
        fillTilesForLargeWalker(paths, box);
    }
    const EntityId *next = paths->nextObstacles.items;
    for (EntityId id = paths->firstObstacles.items[block]; id != NO_ENTITY; id = next[id]) {
        markObstacle(paths, id, entityOf(paths->battle, id)->at);
    }
    for (EntityId id = paths->firstWideObstacle; id != NO_ENTITY; id = next[id]) {
        markWideObstacle(paths, id, box);
    }
}

/* Sorts what the side knows of into a list for each block. */
static void listObstacles(Paths *paths, int blocks)
{
    const Battle *battle = paths->battle;
    ARRAY_RESERVE(&paths->firstObstacles, blocks);
    ARRAY_RESERVE(&paths->nextObstacles, battle->entities.count);
    _Static_assert(NO_ENTITY == -1, "every bit of it is set");
    memset(paths->firstObstacles.items, 0xff, (size_t)blocks * sizeof(EntityId));
    paths->firstWideObstacle = NO_ENTITY;
    for (EntityId id = 0; id < battle->entities.count; id++) {
        const Entity *entity = entityOf(battle, id);
        if (typeKnownBy(battle, paths->side, id) && id != paths->query.walker) {
            EntityId *first =
                entity->size > 1 || paths->size > 1
                    ? &paths->firstWideObstacle
                    : &paths->firstObstacles.items[blockIndex(paths, entity->at.x, entity->at.y)];
            paths->nextObstacles.items[id] = *first;
            *first = id;
        }
    }
}

int layOutNodes(Paths *paths)
{
    const Map *map = paths->battle->map;
    paths->blocksAcross = blockOf(map->width) + 1;
    paths->nodesAcross = paths->blocksAcross * BLOCK_SIZE;
    for (int i = 0; i < DIRECTION_COUNT; i++) {
        paths->steps[i] = DIRECTIONS[i].y * paths->nodesAcross + DIRECTIONS[i].x;
    }
    int blocks = paths->blocksAcross * (blockOf(map->height) + 1);
    ARRAY_RESERVE(&paths->nodes, blocks * BLOCK_SIZE * BLOCK_SIZE);
    ARRAY_RESERVE(&paths->filled, blocks);
    memset(paths->filled.items, 0, (size_t)blocks * sizeof(bool));
    listObstacles(paths, blocks);
    return blocks * BLOCK_SIZE * BLOCK_SIZE;
}
