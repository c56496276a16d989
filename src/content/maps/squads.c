/* Walls off the tiles that are not preferred in a copy of the map, finds its largest connected area
 * by flood fill, and has the map generator populate that. The new placements are then copied
 * back. */
#include "content/maps/squads.h"

#include <stdlib.h>

#include "content/maps/map_sides.h"

enum { MIN_BATTLE_TILES = 40 };

typedef struct OpenArea {
    Point start;
    int size;
} OpenArea;

/* Returns the size of the area. findConnected() would be too slow here, since it clears a whole map
 * of flags for every small area. */
static int flood(const Map *map, Point start, bool *seen, Route *queue)
{
    queue->count = 0;
    seen[tileIndex(map, start)] = true;
    ARRAY_PUSH(queue, start);
    for (int head = 0; head < queue->count; head++) {
        for (int i = 0; i < STRAIGHT_DIRECTIONS; i++) {
            Point next = addPoints(queue->items[head], DIRECTIONS[i]);
            if (startsWalkable(map, next) && !seen[tileIndex(map, next)]) {
                seen[tileIndex(map, next)] = true;
                ARRAY_PUSH(queue, next);
            }
        }
    }
    return queue->count;
}

static OpenArea largestArea(const Map *map)
{
    bool *seen = allocate((size_t)tileCount(map), sizeof *seen);
    Route queue = {0};
    OpenArea largest = {0};
    for (int i = 0; i < tileCount(map); i++) {
        Point tile = tileAtIndex(map, i);
        int size = startsWalkable(map, tile) && !seen[i] ? flood(map, tile, seen, &queue) : 0;
        if (size > largest.size) {
            /* Start a little way in from the corner, so that the squad has room all round it. */
            largest = (OpenArea){queue.items[minInt(size / 8, 12)], size};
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
    if (!scenario->dependsOnSeed || content->hasErrors) {
        return;
    }
    Map copy;
    copyMap(&copy, map);
    for (int i = 0; i < tileCount(map); i++) {
        copy.tiles[i] = preferred[i] ? copy.tiles[i] : content->generator.wall;
    }
    if (largestArea(&copy).size < MIN_BATTLE_TILES) {
        freeMap(&copy);
        copyMap(&copy, map);
    }
    OpenArea area = largestArea(&copy);
    if (area.size > 0) {
        Random random = seedRandom(seed, STREAM_MAP);
        populateMap(&copy, &content->generator, content->skirmish.haunting, area.start, &random);
    }
    for (Side side = map->sideCount; side < copy.sideCount; side++) {
        setSide(map, &copy.sides[side]);
    }
    for (int i = map->placements.count; i < copy.placements.count; i++) {
        ARRAY_PUSH(&map->placements, copy.placements.items[i]);
        ARRAY_PUSH(&scenario->origins, scenario->place);
    }
    freeMap(&copy);
    Diagnostics ignored = {0}; /* units of a ninth side become ghosts */
    completeSides(content, scenario, &ignored);
    freeDiagnostics(&ignored);
}
