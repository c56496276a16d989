/* Who and what stands on a generated map. */
#include <limits.h>
#include <stdlib.h>

#include "mapgen/maze.h"

/* Each pack goes to the loneliest of this many random tiles, which spreads them evenly. */
enum { SPOTS_TRIED = 8 };

typedef struct Settler {
    Map *map;
    const Generator *generator;
    Random *random;
    bool *taken;
    Route reachable; /* nearest the start first */
    Route lairs;
} Settler;

static void placeNear(Settler *settler, const EntityType *type, Point spot, Side side)
{
    Map *map = settler->map;
    Route nearby = {0};
    findConnected(map, spot, 100, &nearby);
    for (int i = 0; i < nearby.count && type && map->placements.count < MAX_ENTITIES; i++) {
        Point tile = nearby.items[i];
        if (!settler->taken[tileIndex(map, tile)] && terrainAt(map, tile)->damage == 0) {
            settler->taken[tileIndex(map, tile)] = true;
            ARRAY_PUSH(&map->placements, (Placement){type, tile, side});
            break;
        }
    }
    ARRAY_FREE(&nearby);
}

/* NULL if no type of that kind has a weight. */
static const EntityType *drawType(Settler *settler, EntityKind kind)
{
    const EntityType *drawn = NULL;
    int total = 0;
    for (int i = 0; i < settler->generator->spawnable.count; i++) {
        const EntityType *type = settler->generator->spawnable.items[i];
        if (type->kind == kind) {
            total += type->spawnWeight;
            drawn = randomBelow(settler->random, total) < type->spawnWeight ? type : drawn;
        }
    }
    return drawn;
}

static Point chooseLair(Settler *settler)
{
    const Route *reachable = &settler->reachable;
    /* On a map too small for the safe distance, the far end has to do. */
    Point best = reachable->items[reachable->count - 1];
    int bestGap = -1;
    for (int tried = 0, fair = 0; fair < SPOTS_TRIED && tried < 20 * SPOTS_TRIED; tried++) {
        Point spot = reachable->items[randomBelow(settler->random, reachable->count)];
        if (withinRange(spot, reachable->items[0], settler->generator->safeDistance)) {
            continue;
        }
        fair++;
        int gap = INT_MAX;
        for (int i = 0; i < settler->lairs.count; i++) {
            gap = minInt(gap, squaredDistance(spot, settler->lairs.items[i]));
        }
        if (gap > bestGap) {
            best = spot;
            bestGap = gap;
        }
    }
    ARRAY_PUSH(&settler->lairs, best);
    return best;
}

static void placeGhosts(Settler *settler, int count)
{
    Range pack = settler->generator->pack;
    while (count > 0) {
        Point lair = chooseLair(settler);
        for (int i = randomBetween(settler->random, pack.low, pack.high); i > 0 && count > 0; i--) {
            const EntityType *type = drawType(settler, KIND_UNIT);
            placeNear(settler, type, lair, type ? type->side : SIDE_GHOSTS);
            count--;
        }
    }
}

void populateMap(Map *map, const Generator *generator, const Haunting *haunting, Point start,
                 Random *random)
{
    Settler settler = {.map = map, .generator = generator, .random = random};
    settler.taken = allocate((size_t)tileCount(map), sizeof *settler.taken);
    for (int i = 0; i < map->placements.count; i++) {
        settler.taken[tileIndex(map, map->placements.items[i].at)] = true;
    }
    findConnected(map, start, INT_MAX, &settler.reachable);
    const Route *reachable = &settler.reachable;

    for (int i = 0; i < generator->squad.count; i++) {
        placeNear(&settler, generator->squad.items[i], start, SIDE_WIZARDS);
    }
    placeNear(&settler, haunting->leader, reachable->items[reachable->count - 1], SIDE_GHOSTS);
    /* By the root of the area, or three wizards could never clear a large map. */
    int ghosts = maxInt(1, wholeRoot(reachable->count) * generator->ghostDensity *
                               haunting->percent / 10000);
    placeGhosts(&settler, minInt(ghosts, MAX_ENTITIES));
    for (int i = minInt((ghosts * generator->pickupPercent + 99) / 100, MAX_ENTITIES); i > 0; i--) {
        Point spot = chooseLair(&settler);
        placeNear(&settler, drawType(&settler, KIND_OBJECT), spot, SIDE_NONE);
    }

    free(settler.taken);
    ARRAY_FREE(&settler.reachable);
    ARRAY_FREE(&settler.lairs);
}
