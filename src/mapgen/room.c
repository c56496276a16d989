/* Everything is placed by its number of steps from the squad's start, so the same prop suits any
 * layout. Each free tile gets a cost: most for being too near or too far, then for crowding and for
 * walls, and a little at random. The cheapest is taken. */
#include "mapgen/room.h"

#include <assert.h>
#include <limits.h>

#include "rules/state/entity.h"

enum { DEPLOYMENT_TILES = 12, UNREACHED = -1, PROP_ATTEMPTS = 12 };

/* What a tile is chosen for. */
typedef struct TileWish {
    Range distance;
    int size;
    const Route *others; /* to keep apart from */
    int gap;             /* how far apart is enough */
} TileWish;

static Box boundsOf(const Map *map)
{
    return (Box){{0, 0}, {map->width - 1, map->height - 1}};
}

static bool isOpen(const RoomBuilder *builder, Point tile)
{
    return startsWalkable(builder->map, tile) && !builder->blocked[tileIndex(builder->map, tile)];
}

static bool canStep(const RoomBuilder *builder, Point from, Point to)
{
    return isOpen(builder, to) && isOpen(builder, (Point){from.x, to.y}) &&
           isOpen(builder, (Point){to.x, from.y});
}

/* Fills `steps`. Returns the index of an open tile that it did not reach, or -1. */
static int countSteps(RoomBuilder *builder)
{
    const Map *map = builder->map;
    Point queue[COUNT_OF(builder->steps)] = {builder->start};
    for (int i = 0; i < tileCount(map); i++) {
        builder->steps[i] = UNREACHED;
    }
    builder->steps[tileIndex(map, builder->start)] = 0;
    for (int head = 0, count = 1; head < count; head++) {
        for (int i = 0; i < DIRECTION_COUNT; i++) {
            Point next = addPoints(queue[head], DIRECTIONS[i]);
            if (canStep(builder, queue[head], next) &&
                builder->steps[tileIndex(map, next)] == UNREACHED) {
                builder->steps[tileIndex(map, next)] =
                    builder->steps[tileIndex(map, queue[head])] + 1;
                queue[count++] = next;
            }
        }
    }
    for (int i = 0; i < tileCount(map); i++) {
        if (builder->steps[i] == UNREACHED && isOpen(builder, tileAtIndex(map, i))) {
            return i;
        }
    }
    return -1;
}

static bool staysInTheWay(const EntityType *type)
{
    return type &&
           (type->kind == KIND_UNIT ? type->move == 0 : type->blocksMove && !type->openedBy);
}

static void putOnTile(RoomBuilder *builder, const Terrain *terrain, const EntityType *type,
                      Point tile)
{
    Map *map = builder->map;
    if (terrain) {
        map->tiles[tileIndex(map, tile)] = terrain;
    }
    if (!type) {
        return;
    }
    ARRAY_PUSH(&map->placements, (Placement){.type = type, .at = tile, .side = SIDE_NONE});
    FOR_EACH_TILE (covered, footprintAt(tile, sizeOf(type))) {
        if (insideMap(map, covered)) {
            builder->taken[tileIndex(map, covered)] = true;
        }
    }
}

static RoomCell roomCellAt(RoomLayout layout, Point tile, int flips)
{
    Point last = {layout.size.x - 1, layout.size.y - 1};
    if (!layout.cells) {
        return (RoomCell){.isWall = tile.x % last.x == 0 || tile.y % last.y == 0,
                          .isStart = samePoint(tile, (Point){last.x / 4, last.y / 2})};
    }
    int x = flips & 1 ? last.x - tile.x : tile.x;
    int y = flips & 2 ? last.y - tile.y : tile.y;
    return layout.cells[y * layout.size.x + x];
}

/* `parts` has a bit for each that is present. Returns the starts, which the caller frees. */
static Route drawLayout(RoomBuilder *builder, RoomLayout layout, int flips, unsigned parts)
{
    assert(layout.size.x <= MAX_ROOM_SIZE && layout.size.y <= MAX_ROOM_SIZE);
    Map *map = builder->map;
    Route starts = {0};
    initMap(map, layout.size.x, layout.size.y, builder->generator->floor);
    FOR_EACH_TILE (tile, boundsOf(map)) {
        RoomCell cell = roomCellAt(layout, tile, flips);
        if (cell.isStart) {
            ARRAY_PUSH(&starts, tile);
        } else if (cell.part == 0 || (parts >> (cell.part - 1) & 1)) {
            putOnTile(builder, cell.isWall ? builder->generator->wall : cell.terrain, cell.type,
                      tile);
            builder->blocked[tileIndex(map, tile)] = staysInTheWay(cell.type);
        }
    }
    assert(starts.count > 0); /* it was checked when it was loaded */
    builder->start = starts.items[randomBelow(&builder->random, starts.count)];
    return starts;
}

static void wallUpUnreached(RoomBuilder *builder)
{
    Map *map = builder->map;
    countSteps(builder);
    for (int i = 0; i < tileCount(map); i++) {
        if (builder->steps[i] == UNREACHED && isOpen(builder, tileAtIndex(map, i))) {
            map->tiles[i] = builder->generator->wall;
        }
    }
    int kept = 0;
    for (int i = 0; i < map->placements.count; i++) {
        if (startsWalkable(map, map->placements.items[i].at)) {
            map->placements.items[kept++] = map->placements.items[i];
        }
    }
    map->placements.count = kept;
}

static bool isFree(const RoomBuilder *builder, Point tile)
{
    return isOpen(builder, tile) && !builder->taken[tileIndex(builder->map, tile)] &&
           startingTerrainAt(builder->map, tile)->damage == 0;
}

/* The free tile that is nearest to `middle`, which is in half tiles, and no long way round from
 * it. Returns false if there is none. */
static bool findNearestFreeTile(const RoomBuilder *builder, Point middle, Point *best)
{
    const Map *map = builder->map;
    int stepsToMiddle = builder->steps[tileIndex(map, (Point){middle.x / 2, middle.y / 2})];
    int bestCost = INT_MAX;
    FOR_EACH_TILE (tile, boundsOf(map)) {
        int detour = builder->steps[tileIndex(map, tile)] - stepsToMiddle;
        int cost = maxInt(squaredDistance(addPoints(tile, tile), middle), 2 * detour * detour);
        if (cost < bestCost && isFree(builder, tile)) {
            *best = tile;
            bestCost = cost;
        }
    }
    return bestCost < INT_MAX;
}

/* Takes up to `count` free tiles around `centre`, and adds them to `tiles`. A side of even length
 * has its middle between two tiles, so that 4, 6, 9 or 12 of them make a rectangle. */
static void takePatch(RoomBuilder *builder, Point centre, int count, Route *tiles)
{
    int width = integerSqrt(count);
    Point middle = {2 * centre.x + (width % 2 == 0), 2 * centre.y + (count / width % 2 == 0)};
    Point tile = centre;
    for (int i = 0; i < count && findNearestFreeTile(builder, middle, &tile); i++) {
        builder->taken[tileIndex(builder->map, tile)] = true;
        ARRAY_PUSH(tiles, tile);
    }
}

void startRoom(RoomBuilder *builder, Map *map, const Generator *generator, RoomLayout layout,
               uint64_t seed)
{
    *builder = (RoomBuilder){map, generator, .random = seedRandom(seed, STREAM_MAP)};
    int flips = randomBelow(&builder->random, 4);
    unsigned parts = (unsigned)randomBelow(&builder->random, 1 << MAX_ROOM_PARTS);
    Route starts = drawLayout(builder, layout, flips, parts);
    ARRAY_FREE(&starts);
    wallUpUnreached(builder);
    takePatch(builder, builder->start, DEPLOYMENT_TILES, &builder->deployment);
}

void freeRoomBuilder(RoomBuilder *builder)
{
    ARRAY_FREE(&builder->deployment);
}

bool findCutOffTile(const Generator *generator, RoomLayout layout, Point *tile)
{
    int index = -1;
    for (int hasParts = 0; hasParts <= 1 && index < 0; hasParts++) {
        Map map = {0};
        RoomBuilder builder = {.map = &map, .generator = generator};
        Route starts = drawLayout(&builder, layout, 0, hasParts ? UINT_MAX : 0);
        index = countSteps(&builder);
        *tile = tileAtIndex(&map, maxInt(index, 0));
        ARRAY_FREE(&starts);
        freeMap(&map);
    }
    return index >= 0;
}

int countSpareTiles(const Generator *generator, RoomLayout layout)
{
    Map map = {0};
    RoomBuilder builder;
    startRoom(&builder, &map, generator, layout, 0);
    int count = 0;
    FOR_EACH_TILE (tile, boundsOf(&map)) {
        count += isFree(&builder, tile);
    }
    freeRoomBuilder(&builder);
    freeMap(&map);
    return count;
}

static int costOfCrowding(Point tile, const Route *others, int gap)
{
    int cost = 0;
    for (int i = 0; i < others->count; i++) {
        cost += maxInt(0, gap - distanceBetween(tile, others->items[i]));
    }
    return cost;
}

/* The caller frees it. */
static Route listUnitTiles(const Map *map)
{
    Route tiles = {0};
    for (int i = 0; i < map->placements.count; i++) {
        if (map->placements.items[i].type->kind == KIND_UNIT) {
            ARRAY_PUSH(&tiles, map->placements.items[i].at);
        }
    }
    return tiles;
}

static bool suits(const RoomBuilder *builder, const TileWish *wish, Point corner)
{
    FOR_EACH_TILE (tile, footprintAt(corner, wish->size)) {
        if (!isFree(builder, tile)) {
            return false;
        }
    }
    return true;
}

static int countWallsBeside(const RoomBuilder *builder, Point tile)
{
    int count = 0;
    for (int i = 0; i < STRAIGHT_DIRECTIONS; i++) {
        Point next = addPoints(tile, DIRECTIONS[i]);
        count +=
            !insideMap(builder->map, next) || startingTerrainAt(builder->map, next)->blocksSight;
    }
    return count;
}

/* Returns false if no tile has room. */
static bool chooseTile(RoomBuilder *builder, const TileWish *wish, Point *best)
{
    enum { WRONG_DISTANCE = 100, CROWDING = 30, BESIDE_WALL = 20, CHANCE = 60 };
    int bestCost = INT_MAX;
    FOR_EACH_TILE (tile, boundsOf(builder->map)) {
        if (!suits(builder, wish, tile)) {
            continue;
        }
        int steps = builder->steps[tileIndex(builder->map, tile)];
        int miss = maxInt(0, maxInt(wish->distance.low - steps, steps - wish->distance.high));
        int cost =
            WRONG_DISTANCE * miss + CROWDING * costOfCrowding(tile, wish->others, wish->gap) +
            BESIDE_WALL * countWallsBeside(builder, tile) + randomBelow(&builder->random, CHANCE);
        if (cost < bestCost) {
            *best = tile;
            bestCost = cost;
        }
    }
    return bestCost < INT_MAX;
}

void placeWizard(RoomBuilder *builder, const EntityType *type)
{
    enum { TOUCHING = 20, SAME_TILE = 10000 };
    Route units = listUnitTiles(builder->map);
    Point best = builder->start;
    int bestCost = INT_MAX;
    for (int i = builder->deployment.count - 1; i >= 0; i--) {
        Point tile = builder->deployment.items[i];
        int cost = TOUCHING * costOfCrowding(tile, &units, 2) +
                   SAME_TILE * costOfCrowding(tile, &units, 1) +
                   randomBelow(&builder->random, TOUCHING);
        if (cost < bestCost) {
            best = tile;
            bestCost = cost;
        }
    }
    if (bestCost < SAME_TILE) {
        ARRAY_PUSH(&builder->map->placements,
                   (Placement){.type = type, .at = best, .side = SIDE_WIZARDS});
    }
    ARRAY_FREE(&units);
}

bool placeGhost(RoomBuilder *builder, const EntityType *type, Range distance)
{
    Route units = listUnitTiles(builder->map);
    Point tile = {0};
    bool fits = chooseTile(builder, &(TileWish){distance, sizeOf(type), &units, .gap = 2}, &tile);
    if (fits) {
        putOnTile(builder, NULL, type, tile);
    }
    ARRAY_FREE(&units);
    return fits;
}

static void setBlocked(RoomBuilder *builder, const Route *patch, bool blocked)
{
    for (int i = 0; i < patch->count; i++) {
        builder->blocked[tileIndex(builder->map, patch->items[i])] = blocked;
    }
}

/* Returns false, and leaves them open, if that would cut anything off. */
static bool tryToBlock(RoomBuilder *builder, const Route *patch)
{
    setBlocked(builder, patch, true);
    bool isConnected = countSteps(builder) < 0;
    if (!isConnected) {
        setBlocked(builder, patch, false);
        countSteps(builder);
    }
    return isConnected;
}

/* The tiles of a failed attempt stay taken, so that the next one goes elsewhere. */
static bool tryProp(RoomBuilder *builder, const Prop *prop, Route *tiles)
{
    int size = prop->type ? sizeOf(prop->type) : 1;
    TileWish wish = {prop->distance, maxInt(size, prop->tiles >= 4 ? 2 : 1), tiles, .gap = 5};
    Route patch = {0};
    Point centre = {0};
    if (chooseTile(builder, &wish, &centre)) {
        takePatch(builder, centre, size == 1 ? prop->tiles : 1, &patch);
    }
    bool blocks = staysInTheWay(prop->type) || (prop->terrain && prop->terrain->blocksMove);
    bool fits = !blocks || tryToBlock(builder, &patch);
    for (int i = 0; i < patch.count && fits; i++) {
        putOnTile(builder, prop->terrain, prop->type, patch.items[i]);
        ARRAY_PUSH(tiles, patch.items[i]);
    }
    ARRAY_FREE(&patch);
    return fits;
}

void placeProp(RoomBuilder *builder, const Prop *prop, Route *tiles)
{
    for (int i = randomBetween(&builder->random, prop->count.low, prop->count.high); i > 0; i--) {
        for (int attempt = 0; attempt < PROP_ATTEMPTS && !tryProp(builder, prop, tiles);
             attempt++) {
        }
    }
}

void addTargetTile(RoomBuilder *builder, Range distance, Route *tiles)
{
    const Map *map = builder->map;
    Route others = {0};
    for (int i = 0; i < tiles->count; i++) {
        ARRAY_PUSH(&others, tiles->items[i]);
    }
    for (int i = 0; i < map->placements.count; i++) {
        const Placement *placed = &map->placements.items[i];
        if (placed->type->kind == KIND_UNIT && staysInTheWay(placed->type)) {
            ARRAY_PUSH(&others, placed->at);
        }
    }
    TileWish wish = {distance, 1, &others, .gap = 4};
    Point tile = builder->start;
    chooseTile(builder, &wish, &tile);
    ARRAY_PUSH(tiles, tile);
    ARRAY_FREE(&others);
}
