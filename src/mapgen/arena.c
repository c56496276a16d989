/* Generates an arena:
 *
 * 1. Stretch one of the room patterns over the map, and keep its largest open part.
 * 2. Put the squad toward one end.
 * 3. Put packs of ghosts at a set distance from the squad, as far from each other as a few tries
 *    find. The first ghost has only open floor between it and the first wizard. The first few stand
 *    where they can announce an attack without moving, however close that is.
 * 4. Add hazards, cover and props in relation to the units (arena_features.c), and then pickups.
 *
 * All steps draw from one random stream, never twice in one expression, since C leaves the order of
 * such draws to the compiler. */
#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "mapgen/arena_builder.h"
#include "mapgen/population.h"
#include "rules/state/entity.h"

/* Random tiles compared for each pack. */
enum { PACK_CANDIDATES = 6 };

TilePattern parsePattern(const char *text, const char *letters)
{
    size_t width = strspn(text, letters);
    const char *row = text;
    for (int height = 1; height <= MAX_PATTERN_SIZE; height++, row += width + 1) {
        if (width == 0 || width > MAX_PATTERN_SIZE || strspn(row, letters) != width) {
            break;
        }
        if (row[width] != '/') {
            return row[width] == '\0' ? (TilePattern){text, {(int)width, height}}
                                      : (TilePattern){0};
        }
    }
    return (TilePattern){0};
}

static int roll(ArenaBuilder *builder, Range range)
{
    return randomBetween(&builder->random, range.low, range.high);
}

/* The pattern's column or row that lies under the centre of a tile. `tiles` includes the border. */
static int stretch(int tile, int tiles, int cells)
{
    return (2 * tile - 1) * cells / (2 * (tiles - 2));
}

static void drawRoom(ArenaBuilder *builder, TilePattern pattern, int flips)
{
    Map *map = builder->map;
    Box inside = {{1, 1}, {map->width - 2, map->height - 2}};
    FOR_EACH_TILE (tile, inside) {
        Point cell = {stretch(tile.x, map->width, pattern.size.x),
                      stretch(tile.y, map->height, pattern.size.y)};
        map->tiles[tileIndex(map, tile)] = patternAt(pattern, cell, flips) == '#'
                                               ? builder->generator->wall
                                               : builder->generator->floor;
    }
}

/* Sets `room` to the largest connected part of the floor, and walls up the rest. */
static void keepLargestPart(ArenaBuilder *builder)
{
    Map *map = builder->map;
    for (int i = 0; i < tileCount(map); i++) {
        Route part = {0};
        if (startsWalkable(map, tileAtIndex(map, i))) {
            findConnected(map, tileAtIndex(map, i), INT_MAX, &part);
        }
        for (int j = 0; j < part.count; j++) {
            map->tiles[tileIndex(map, part.items[j])] = builder->generator->wall;
        }
        if (part.count > builder->room.count) {
            ARRAY_FREE(&builder->room);
            builder->room = part;
        } else {
            ARRAY_FREE(&part);
        }
    }
    for (int i = 0; i < builder->room.count; i++) {
        map->tiles[tileIndex(map, builder->room.items[i])] = builder->generator->floor;
    }
}

static void carveRoom(ArenaBuilder *builder)
{
    const ArenaSettings *settings = builder->settings;
    const char *text = settings->rooms.items[randomBelow(&builder->random, settings->rooms.count)];
    drawRoom(builder, parsePattern(text, ROOM_LETTERS), randomBelow(&builder->random, 4));
    keepLargestPart(builder);
    /* A pattern that is mostly wall at this size leaves no space for a fight. */
    if (2 * builder->room.count < (builder->map->width - 2) * (builder->map->height - 2)) {
        drawRoom(builder, parsePattern(".", ROOM_LETTERS), 0);
        keepLargestPart(builder);
    }
}

static bool isFreeBox(const ArenaBuilder *builder, Box box)
{
    FOR_EACH_TILE (tile, box) {
        if (!isFreeTile(builder, tile)) {
            return false;
        }
    }
    return true;
}

static bool isOpenBox(const Map *map, Box box)
{
    FOR_EACH_TILE (tile, box) {
        if (!startsWalkable(map, tile)) {
            return false;
        }
    }
    return true;
}

static Box boxBetween(Point a, Point b)
{
    return boxAroundBoth((Box){a, a}, (Box){b, b});
}

static int countNear(const Route *units, Point tile, int range)
{
    int count = 0;
    for (int i = 0; i < units->count; i++) {
        count += withinRange(units->items[i], tile, range);
    }
    return count;
}

/* An estimate from the map alone, which counts a shot only if no wall is near its line. */
static bool canAnnounceAt(const Map *map, const Ability *ability, Point from, Point target)
{
    Point gap = subtractPoints(target, from);
    bool isStraight = gap.x == 0 || gap.y == 0 || abs(gap.x) == abs(gap.y);
    bool isAroundCaster = ability->range == 0;
    return ability->intent != INTENT_NONE && !(ability->targets & TARGET_EMPTY) &&
           withinRange(from, target, ability->range + ability->area) &&
           (ability->minRange == 0 || !withinRange(from, target, ability->minRange - 1)) &&
           (ability->intent != INTENT_AIMED || isAroundCaster || isStraight) &&
           isOpenBox(map, boxBetween(from, target));
}

static bool threatens(const ArenaBuilder *builder, Placement ghost, Point wizard)
{
    for (int i = 0; i < ghost.type->abilities.count; i++) {
        if (canAnnounceAt(builder->map, ghost.type->abilities.items[i], ghost.at, wizard)) {
            return true;
        }
    }
    return false;
}

static int countThreatened(const ArenaBuilder *builder, Placement ghost)
{
    int count = 0;
    for (int i = 0; i < builder->wizards.count; i++) {
        count += threatens(builder, ghost, builder->wizards.items[i]);
    }
    return count;
}

/* Each attacker should threaten the next wizard in turn and no other, so that the first attacks
 * are shared out. A ghost that is not an attacker should threaten nobody. */
static int costOfThreats(const ArenaBuilder *builder, Placement ghost)
{
    enum { EXTRA_TARGET = 40, WRONG_TARGET = 20000, HARMLESS = 200000 };
    int count = countThreatened(builder, ghost);
    if (builder->attackersLeft <= 0) {
        return WRONG_TARGET * (count > 0);
    }
    Point next = builder->wizards.items[builder->attackersLeft % builder->wizards.count];
    return count == 0 ? HARMLESS
                      : EXTRA_TARGET * count + WRONG_TARGET * !threatens(builder, ghost, next);
}

static int countUnitsNear(const ArenaBuilder *builder, Point tile, int range)
{
    return countNear(&builder->wizards, tile, range) + countNear(&builder->ghosts, tile, range);
}

/* Lower is better. Units prefer a gap between them, which leaves space for features, and ghosts
 * keep their distance from the squad, unless they must attack at once. The first ghost needs a
 * clear line above all. */
static int costOfTile(const ArenaBuilder *builder, Placement placement, Point wanted)
{
    enum { TOUCHING = 12, CROWDED = 6, TOO_CLOSE = 10000, OUT_OF_SIGHT = 1000000 };
    Point tile = placement.at;
    int cost = squaredDistance(tile, wanted) + TOUCHING * countUnitsNear(builder, tile, 1) +
               CROWDED * countUnitsNear(builder, tile, 2);
    if (placement.side == SIDE_WIZARDS || placement.side == SIDE_NONE ||
        builder->wizards.count == 0) {
        return cost;
    }
    Point firstWizard = builder->wizards.items[0];
    Range distance = builder->settings->distance;
    bool lacksShot =
        builder->ghosts.count == 0 && (!isOpenBox(builder->map, boxBetween(firstWizard, tile)) ||
                                       !withinRange(firstWizard, tile, distance.low));
    return cost + TOO_CLOSE * countNear(&builder->wizards, tile, distance.low - 1) +
           costOfThreats(builder, placement) + OUT_OF_SIGHT * lacksShot;
}

/* Does nothing if `type` is NULL or fits nowhere. */
static void placeNear(ArenaBuilder *builder, const EntityType *type, Point wanted, Side side)
{
    Placement best = {0};
    int bestCost = INT_MAX;
    for (int i = 0; type && i < builder->room.count; i++) {
        Point tile = builder->room.items[i];
        int cost =
            isFreeBox(builder, footprintAt(tile, sizeOf(type)))
                ? costOfTile(builder, (Placement){.type = type, .at = tile, .side = side}, wanted)
                : INT_MAX;
        if (cost < bestCost) {
            best = (Placement){.type = type, .at = tile, .side = side};
            bestCost = cost;
        }
    }
    if (!best.type || builder->map->placements.count >= MAX_ENTITIES) {
        return;
    }
    ARRAY_PUSH(&builder->map->placements, best);
    Box footprint = footprintAt(best.at, sizeOf(best.type));
    FOR_EACH_TILE (tile, footprint) {
        builder->uses[tileIndex(builder->map, tile)] = TILE_ENTITY;
    }
    if (side != SIDE_NONE) {
        Route *units = side == SIDE_WIZARDS ? &builder->wizards : &builder->ghosts;
        ARRAY_PUSH(units, best.at);
        builder->attackersLeft -= side != SIDE_WIZARDS && countThreatened(builder, best) > 0;
    }
}

/* Returns the tile that it gathers round. */
static Point placeSquad(ArenaBuilder *builder)
{
    const Map *map = builder->map;
    Point start = {0};
    start.x = randomBetween(&builder->random, map->width / 4, map->width / 3);
    start.x = randomBelow(&builder->random, 2) ? start.x : map->width - 1 - start.x;
    start.y = randomBetween(&builder->random, map->height / 3, map->height - 1 - map->height / 3);
    for (int i = 0; i < builder->generator->squad.count; i++) {
        placeNear(builder, builder->generator->squad.items[i], start, SIDE_WIZARDS);
    }
    return start;
}

static Point choosePackTile(ArenaBuilder *builder, Point start)
{
    Point best = start;
    int bestGap = -1;
    Range distance = builder->settings->distance;
    for (int tried = 0, candidates = 0;
         candidates < PACK_CANDIDATES && tried < 20 * PACK_CANDIDATES; tried++) {
        Point tile = pickTile(builder, &builder->room);
        if (!withinRange(tile, start, distance.high) || withinRange(tile, start, distance.low)) {
            continue;
        }
        candidates++;
        int gap = INT_MAX;
        for (int i = 0; i < builder->ghosts.count; i++) {
            gap = minInt(gap, squaredDistance(tile, builder->ghosts.items[i]));
        }
        if (gap > bestGap) {
            best = tile;
            bestGap = gap;
        }
    }
    return best;
}

/* The number grows with the square root of the area, as in the maze. */
static int rollGhostCount(ArenaBuilder *builder, const Haunting *haunting)
{
    Point usual = builder->settings->size;
    int scale = integerSqrt(10000 * tileCount(builder->map) / (usual.x * usual.y));
    int count = roll(builder, builder->settings->ghosts) * haunting->percent * scale;
    return clampInt((count + 5000) / 10000, 1, builder->room.count / 4);
}

static void placeGhosts(ArenaBuilder *builder, const Haunting *haunting, Point start)
{
    Map *map = builder->map;
    /* The leader waits opposite the squad. */
    placeNear(builder, haunting->leader,
              (Point){map->width - 1 - start.x, map->height - 1 - start.y}, SIDE_GHOSTS);
    int count = rollGhostCount(builder, haunting);
    builder->attackersLeft = roll(builder, builder->settings->attackers);
    while (count > 0) {
        Point tile = choosePackTile(builder, start);
        for (int i = roll(builder, builder->settings->pack); i > 0 && count > 0; i--, count--) {
            const EntityType *type = pickGhostType(builder->generator, map, &builder->random);
            placeNear(builder, type, tile, usualSideOf(map, type));
        }
    }
}

void generateArena(Map *map, const Generator *generator, const ArenaSettings *settings,
                   const MapRequest *request)
{
    initMap(map, clampInt(request->width, MIN_ARENA_SIZE, MAX_ARENA_SIZE),
            clampInt(request->height, MIN_ARENA_SIZE, MAX_ARENA_SIZE), generator->wall);
    map->fog = FOG_NONE;
    ArenaBuilder builder = {.map = map,
                            .generator = generator,
                            .settings = settings,
                            .random = seedRandom(request->seed, STREAM_MAP)};
    carveRoom(&builder);
    placeGhosts(&builder, request->haunting, placeSquad(&builder));
    if (builder.wizards.count > 0 && builder.ghosts.count > 0) {
        builder.firstShot = boxBetween(builder.wizards.items[0], builder.ghosts.items[0]);
        placeArenaFeatures(&builder);
    }
    for (int i = roll(&builder, settings->pickups); i > 0; i--) {
        Point tile = pickTile(&builder, &builder.room);
        placeNear(&builder, pickWeightedType(generator, KIND_OBJECT, &builder.random), tile,
                  SIDE_NONE);
    }
    ARRAY_FREE(&builder.room);
    ARRAY_FREE(&builder.wizards);
    ARRAY_FREE(&builder.ghosts);
}
