#include "content/maps/squads.h"

#include <stdlib.h>

enum { ROOM_FOR_A_FIGHT = 40 };

typedef struct Clearing {
    Point start;
    int size;
} Clearing;

/* Not findConnected(), which would clear a whole map's worth of marks for every small area. */
static int flood(const Map *map, Point start, bool *seen, Route *queue)
{
    queue->count = 0;
    seen[tileIndex(map, start)] = true;
    ARRAY_PUSH(queue, start);
    for (int head = 0; head < queue->count; head++) {
        for (int i = 0; i < STRAIGHT_DIRECTIONS; i++) {
            Point next = addPoints(queue->items[head], DIRECTIONS[i]);
            if (isWalkable(map, next) && !seen[tileIndex(map, next)]) {
                seen[tileIndex(map, next)] = true;
                ARRAY_PUSH(queue, next);
            }
        }
    }
    return queue->count;
}

static Clearing largestArea(const Map *map)
{
    bool *seen = allocate((size_t)tileCount(map), sizeof *seen);
    Route queue = {0};
    Clearing largest = {0};
    for (int i = 0; i < tileCount(map); i++) {
        Point tile = tileAtIndex(map, i);
        int size = isWalkable(map, tile) && !seen[i] ? flood(map, tile, seen, &queue) : 0;
        if (size > largest.size) {
            /* A little way in from the corner, so that the squad has room all round it. */
            largest = (Clearing){queue.items[minInt(size / 8, 12)], size};
        }
    }
    ARRAY_FREE(&queue);
    free(seen);
    return largest;
}

static bool hasUnits(const Map *map)
{
    for (int i = 0; i < map->placements.count; i++) {
        if (map->placements.items[i].type->kind == KIND_UNIT) {
            return true;
        }
    }
    return false;
}

void addSquadsIfNone(const Content *content, Scenario *scenario, const bool *preferred,
                     uint64_t seed)
{
    Map *map = &scenario->map;
    scenario->dependsOnSeed = !hasUnits(map);
    if (!scenario->dependsOnSeed || content->flawed) {
        return;
    }
    Map field;
    copyMap(&field, map);
    for (int i = 0; i < tileCount(map); i++) {
        field.tiles[i] = preferred[i] ? field.tiles[i] : content->generator.wall;
    }
    if (largestArea(&field).size < ROOM_FOR_A_FIGHT) {
        freeMap(&field);
        copyMap(&field, map);
    }
    Clearing area = largestArea(&field);
    if (area.size > 0) {
        Random random = seedRandom(seed, STREAM_MAP);
        populateMap(&field, &content->generator, content->skirmish.haunting, area.start, &random);
    }
    for (int i = map->placements.count; i < field.placements.count; i++) {
        ARRAY_PUSH(&map->placements, field.placements.items[i]);
        ARRAY_PUSH(&scenario->origins, scenario->place);
    }
    freeMap(&field);
}
