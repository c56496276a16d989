/* Places units and pickups on a generated map. The squad goes at the start, the ghosts' leader
 * at the furthest reachable tile, and packs of ghosts and pickups at spawn points. Each spawn
 * point is the one of several random tiles that is furthest from the earlier ones
 * (best-candidate sampling), which spreads them evenly. No two placements share a tile. */
#include "mapgen/population.h"

#include <assert.h>
#include <limits.h>
#include <stdlib.h>

#include "rules/state/entity.h"

/* Random tiles compared for each spawn point, and random types for each ghost. */
enum { SPAWN_CANDIDATES = 8, TYPE_CANDIDATES = 3 };

typedef struct Spawner {
    Map *map;
    const Generator *generator;
    Random *random;
    bool *taken;
    Route reachable; /* nearest the start first */
    Route spawnPoints;
} Spawner;

static bool hasRoom(const Spawner *spawner, Box footprint)
{
    const Map *map = spawner->map;
    FOR_EACH_TILE (tile, footprint) {
        if (!startsWalkable(map, tile) || spawner->taken[tileIndex(map, tile)] ||
            startingTerrainAt(map, tile)->damage > 0) {
            return false;
        }
    }
    return true;
}

static void takeTiles(Spawner *spawner, const Placement *placement)
{
    Box footprint = footprintAt(placement->at, sizeOf(placement->type));
    FOR_EACH_TILE (tile, footprint) {
        if (insideMap(spawner->map, tile)) {
            spawner->taken[tileIndex(spawner->map, tile)] = true;
        }
    }
}

Side usualSideOf(Map *map, const EntityType *type)
{
    if (type && type->faction && findSide(map, type->faction) == SIDE_NONE) {
        setSide(map, &(Faction){.id = type->faction});
    }
    return findSideOr(map, type ? type->faction : NULL, SIDE_GHOSTS);
}

/* Uses the nearest free and harmless tile. Does nothing if there is none nearby, if `type` is
 * NULL, or if the map has MAX_ENTITIES already. */
static void spawnNear(Spawner *spawner, const EntityType *type, Point spot, Side side)
{
    Map *map = spawner->map;
    Route nearby = {0};
    findConnected(map, spot, 100, &nearby);
    for (int i = 0; i < nearby.count && type && map->placements.count < MAX_ENTITIES; i++) {
        Placement placement = {.type = type, .at = nearby.items[i], .side = side};
        if (hasRoom(spawner, footprintAt(placement.at, sizeOf(type)))) {
            takeTiles(spawner, &placement);
            ARRAY_PUSH(&map->placements, placement);
            break;
        }
    }
    ARRAY_FREE(&nearby);
}

const EntityType *pickWeightedType(const Generator *generator, EntityKind kind, Random *random)
{
    const EntityType *picked = NULL;
    int total = 0;
    for (int i = 0; i < generator->spawnable.count; i++) {
        const EntityType *type = generator->spawnable.items[i];
        if (type->kind == kind) {
            total += type->spawnWeight;
            picked = randomBelow(random, total) < type->spawnWeight ? type : picked;
        }
    }
    return picked;
}

static int countPlaced(const Map *map, const EntityType *type)
{
    int count = 0;
    for (int i = 0; i < map->placements.count; i++) {
        count += map->placements.items[i].type == type;
    }
    return count;
}

const EntityType *pickGhostType(const Generator *generator, const Map *map, Random *random)
{
    const EntityType *best = pickWeightedType(generator, KIND_UNIT, random);
    for (int i = 1; best && i < TYPE_CANDIDATES; i++) {
        const EntityType *type = pickWeightedType(generator, KIND_UNIT, random);
        if (countPlaced(map, type) * best->spawnWeight <
            countPlaced(map, best) * type->spawnWeight) {
            best = type;
        }
    }
    return best;
}

static Point chooseSpawnPoint(Spawner *spawner)
{
    const Route *reachable = &spawner->reachable;
    /* If no tile is beyond the safe distance, use the furthest one. */
    Point best = reachable->items[reachable->count - 1];
    int bestGap = -1;
    for (int tried = 0, candidates = 0;
         candidates < SPAWN_CANDIDATES && tried < 20 * SPAWN_CANDIDATES; tried++) {
        Point spot = reachable->items[randomBelow(spawner->random, reachable->count)];
        if (withinRange(spot, reachable->items[0], spawner->generator->safeDistance)) {
            continue;
        }
        candidates++;
        int gap = INT_MAX;
        for (int i = 0; i < spawner->spawnPoints.count; i++) {
            gap = minInt(gap, squaredDistance(spot, spawner->spawnPoints.items[i]));
        }
        if (gap > bestGap) {
            best = spot;
            bestGap = gap;
        }
    }
    ARRAY_PUSH(&spawner->spawnPoints, best);
    return best;
}

static void spawnGhosts(Spawner *spawner, int count)
{
    Range pack = spawner->generator->pack;
    while (count > 0) {
        Point spawnPoint = chooseSpawnPoint(spawner);
        for (int i = randomBetween(spawner->random, pack.low, pack.high); i > 0 && count > 0; i--) {
            const EntityType *type =
                pickGhostType(spawner->generator, spawner->map, spawner->random);
            spawnNear(spawner, type, spawnPoint, usualSideOf(spawner->map, type));
            count--;
        }
    }
}

/* The caller frees `taken`. */
static Spawner startSpawner(Map *map, const Generator *generator, Random *random)
{
    Spawner spawner = {.map = map, .generator = generator, .random = random};
    spawner.taken = allocate((size_t)tileCount(map), sizeof *spawner.taken);
    for (int i = 0; i < map->placements.count; i++) {
        takeTiles(&spawner, &map->placements.items[i]);
    }
    return spawner;
}

void placeEscort(Map *map, const Generator *generator, Point start)
{
    Spawner spawner = startSpawner(map, generator, NULL);
    spawnNear(&spawner, generator->escort, start, SIDE_WIZARDS);
    free(spawner.taken);
}

void populateMap(Map *map, const Generator *generator, const Haunting *haunting, Point start,
                 Random *random)
{
    Spawner spawner = startSpawner(map, generator, random);
    findConnected(map, start, INT_MAX, &spawner.reachable);
    const Route *reachable = &spawner.reachable;
    assert(reachable->count > 0);

    for (int i = 0; i < generator->squad.count; i++) {
        spawnNear(&spawner, generator->squad.items[i], start, SIDE_WIZARDS);
    }
    spawnNear(&spawner, haunting->leader, reachable->items[reachable->count - 1], SIDE_GHOSTS);
    /* The count grows with the square root of the area, or three wizards could never clear a
     * large map. */
    int ghosts = maxInt(1, integerSqrt(reachable->count) * generator->ghostDensity *
                               haunting->percent / 10000);
    spawnGhosts(&spawner, minInt(ghosts, MAX_ENTITIES));
    for (int i = minInt((ghosts * generator->pickupPercent + 99) / 100, MAX_ENTITIES); i > 0; i--) {
        Point spot = chooseSpawnPoint(&spawner);
        spawnNear(&spawner, pickWeightedType(generator, KIND_OBJECT, random), spot, SIDE_NONE);
    }

    free(spawner.taken);
    ARRAY_FREE(&spawner.reachable);
    ARRAY_FREE(&spawner.spawnPoints);
}
