#include "rules/state/map.h"

#include <stdlib.h>
#include <string.h>

void initMap(Map *map, int width, int height, const Terrain *fill)
{
    *map = (Map){.width = width, .height = height};
    map->tiles = allocate((size_t)tileCount(map), sizeof *map->tiles);
    for (int i = 0; i < tileCount(map); i++) {
        map->tiles[i] = fill;
    }
}

void copyMap(Map *to, const Map *from)
{
    initMap(to, from->width, from->height, NULL);
    memcpy(to->tiles, from->tiles, (size_t)tileCount(from) * sizeof *to->tiles);
    for (int i = 0; i < from->placements.count; i++) {
        ARRAY_PUSH(&to->placements, from->placements.items[i]);
    }
    to->fog = from->fog;
    to->mission = from->mission;
}

void freeMap(Map *map)
{
    free(map->tiles);
    ARRAY_FREE(&map->placements);
    *map = (Map){0};
}

void findConnected(const Map *map, Point start, int most, Route *tiles)
{
    bool *seen = allocate((size_t)tileCount(map), sizeof *seen);
    seen[tileIndex(map, start)] = true;
    ARRAY_PUSH(tiles, start);
    for (int head = 0; head < tiles->count && tiles->count < most; head++) {
        /* Corners cannot be cut, so a diagonal step never reaches what straight ones cannot. */
        for (int i = 0; i < STRAIGHT_DIRECTIONS; i++) {
            Point next = addPoints(tiles->items[head], DIRECTIONS[i]);
            if (startsWalkable(map, next) && !seen[tileIndex(map, next)]) {
                seen[tileIndex(map, next)] = true;
                ARRAY_PUSH(tiles, next);
            }
        }
    }
    free(seen);
}
