#include "muster.h"

#include <limits.h>

int countUnits(const Map *map, Side side)
{
    int count = 0;
    for (int i = 0; i < map->placements.count; i++) {
        const Placement *placement = &map->placements.items[i];
        count += placement->type->kind == KIND_UNIT && placement->side == side;
    }
    return count;
}

/* The generator's own sum, turned round. */
static int percentFor(const Generator *generator, int floorTiles, int ghosts)
{
    int perHundred = wholeRoot(floorTiles) * generator->ghostDensity;
    return (ghosts * 10000 + perHundred - 1) / perHundred;
}

void generateMuster(Map *map, const Content *content, const Muster *muster, uint64_t seed)
{
    const Generator *generator = &content->generator;
    Haunting haunting = *content->skirmish.haunting;
    MazeRequest request = {seed, muster->size.x, muster->size.y, .haunting = &haunting};
    generateMaze(map, generator, &request);
    if (muster->ghosts == 0) {
        return;
    }
    /* The ground stays, with its doors, and is settled afresh. */
    int doors = 0;
    while (map->placements.items[doors].type == generator->door) {
        doors++;
    }
    Route floor = {0};
    findConnected(map, map->placements.items[doors].at, INT_MAX, &floor);
    map->placements.count = doors;
    Random random = seedRandom(seed, STREAM_MAP);
    for (int squad = 0; squad < muster->squads; squad++) {
        int ghosts = muster->ghosts * (squad + 1) / muster->squads - countUnits(map, SIDE_GHOSTS);
        haunting.percent = percentFor(generator, floor.count, ghosts);
        Point start = floor.items[squad == 0 ? 0 : randomBelow(&random, floor.count)];
        populateMap(map, generator, &haunting, start, &random);
    }
    ARRAY_FREE(&floor);
}
