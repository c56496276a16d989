#include "crowd_map.h"

#include <limits.h>

int countPlaced(const Map *map, Side side)
{
    int count = 0;
    for (int i = 0; i < map->placements.count; i++) {
        const Placement *placement = &map->placements.items[i];
        count += placement->type->kind == KIND_UNIT && placement->side == side;
    }
    return count;
}

/* The haunting percentage that gives at least `ghosts`: the inverse of populateMap()'s formula. */
static int percentFor(const Generator *generator, int floorTiles, int ghosts)
{
    int perHundred = integerSqrt(floorTiles) * generator->ghostDensity;
    return (ghosts * 10000 + perHundred - 1) / perHundred;
}

void generateCrowdMap(Map *map, const Content *content, const CrowdSpec *crowd, uint64_t seed)
{
    const Generator *generator = &content->generator;
    Haunting haunting = *content->skirmish.haunting;
    MapRequest request = {seed, crowd->size.x, crowd->size.y, .haunting = &haunting};
    generateMaze(map, generator, &request);
    if (crowd->ghosts == 0) {
        return;
    }
    /* Keep the terrain and the doors, which come first in the list, and place all units again. */
    int doors = 0;
    while (map->placements.items[doors].type == generator->door) {
        doors++;
    }
    Route floor = {0};
    findConnected(map, map->placements.items[doors].at, INT_MAX, &floor);
    map->placements.count = doors;
    Random random = seedRandom(seed, STREAM_MAP);
    for (int squad = 0; squad < crowd->squads; squad++) {
        int ghosts = crowd->ghosts * (squad + 1) / crowd->squads - countPlaced(map, SIDE_GHOSTS);
        haunting.percent = percentFor(generator, floor.count, ghosts);
        Point start = floor.items[squad == 0 ? 0 : randomBelow(&random, floor.count)];
        populateMap(map, generator, &haunting, start, &random);
    }
    ARRAY_FREE(&floor);
}
