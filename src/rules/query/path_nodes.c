/* Fills in path nodes on demand. layOutNodes() marks every block as unfilled and sorts the known
 * entities by block. fillBlock() then writes a block's terrain costs, and adds its entities. A
 * node holds stale data until its block is filled, and only what the walker's side knows may
 * affect it. */
#include "rules/query/path_nodes.h"

/* What an optimistic search adds for an enemy or an obstacle that must be removed first. */
enum { CLEARING_COST = 4 * STRAIGHT_COST };

/* The last term is the most that one step can add to the estimate of the walk that is left. */
_Static_assert(MAX_TERRAIN_COST *DIAGONAL_COST / STRAIGHT_COST + CLEARING_COST + DIAGONAL_COST <
                   FRONTIER_SPAN,
               "the costliest step must fit in the frontier");

static const PathNode WALL_NODE = {.flags = NODE_BLOCKED | NODE_CORNER};

static void fillTiles(const Paths *paths, Box box)
{
    /* The index is 2 * explored + blocksMove. A table lookup avoids a branch for each wall. */
    enum { UNEXPLORED, CLEAR = 2, SOLID };
    const Map *map = paths->battle->map;
    const PathNode floor = {paths->query.budget + 1, {STRAIGHT_COST, DIAGONAL_COST}, .flags = 0};
    PathNode kinds[] = {[CLEAR] = floor, [SOLID] = WALL_NODE};
    kinds[UNEXPLORED] = kinds[UNEXPLORED + 1] = paths->query.optimistic ? floor : WALL_NODE;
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

static int obstacleFlags(const Paths *paths, const EntityType *known, Side side)
{
    int inTheWay = paths->query.optimistic ? NODE_DELAY | NODE_NO_STOP : NODE_BLOCKED;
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

static void markObstacle(const Paths *paths, const Entity *entity)
{
    PathNode *node = nodeAt(paths, entity->at);
    int added = obstacleFlags(paths, entity->knownAs[paths->side], entity->side) & ~node->flags;
    node->flags |= (uint16_t)added;
    node->cost = added & NODE_BLOCKED ? 0 : node->cost;
    if (added & NODE_DELAY) {
        node->entry[STRAIGHT] += CLEARING_COST;
        node->entry[DIAGONAL] += CLEARING_COST;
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
    fillTiles(paths, (Box){{maxInt(first.x, 0), maxInt(first.y, 0)},
                           {minInt(last.x, map->width - 1), minInt(last.y, map->height - 1)}});
    for (EntityId id = paths->firstObstacles.items[block]; id != NO_ENTITY;
         id = paths->nextObstacles.items[id]) {
        markObstacle(paths, entityOf(paths->battle, id));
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
    for (EntityId id = 0; id < battle->entities.count; id++) {
        const Entity *entity = entityOf(battle, id);
        if (entity->knownAs[paths->side] && id != paths->query.walker) {
            EntityId *first =
                &paths->firstObstacles.items[blockIndex(paths, entity->at.x, entity->at.y)];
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
