#include "rules/state/map.h"

#include <stdlib.h>
#include <string.h>

#include "base/text.h"

void initMap(Map *map, int width, int height, const Terrain *fill)
{
    *map = (Map){.width = width, .height = height};
    map->tiles = allocate((size_t)tileCount(map), sizeof *map->tiles);
    for (int i = 0; i < tileCount(map); i++) {
        map->tiles[i] = fill;
    }
    setSide(map, &(Faction){.id = WIZARDS_ID});
    setSide(map, &(Faction){.id = GHOSTS_ID});
}

void copyMap(Map *to, const Map *from)
{
    initMap(to, from->width, from->height, NULL);
    memcpy(to->tiles, from->tiles, (size_t)tileCount(from) * sizeof *to->tiles);
    for (int i = 0; i < from->placements.count; i++) {
        ARRAY_PUSH(&to->placements, from->placements.items[i]);
    }
    to->fog = from->fog;
    to->explores = from->explores;
    to->mission = from->mission;
    for (Side side = 0; side < from->sideCount; side++) {
        setSide(to, &from->sides[side]);
    }
}

void freeMap(Map *map)
{
    free(map->tiles);
    ARRAY_FREE(&map->placements);
    *map = (Map){0};
}

Side findSide(const Map *map, const char *id)
{
    for (Side side = 0; side < map->sideCount && id; side++) {
        if (sameIgnoringCase(map->sides[side].id, id)) {
            return side;
        }
    }
    return SIDE_NONE;
}

Side findSideOr(const Map *map, const char *id, Side fallback)
{
    Side side = findSide(map, id);
    return side == SIDE_NONE ? fallback : side;
}

static const char *teamNameOf(const Faction *faction)
{
    return faction->teamName ? faction->teamName : faction->id;
}

Side setSide(Map *map, const Faction *faction)
{
    Side added = findSideOr(map, faction->id, map->sideCount);
    if (added == MAX_SIDES) {
        return SIDE_NONE;
    }
    map->sides[added] = *faction;
    map->sideCount = maxInt(map->sideCount, added + 1);
    for (Side side = 0; side < map->sideCount; side++) {
        Team team = 0;
        while (!sameIgnoringCase(teamNameOf(&map->sides[team]), teamNameOf(&map->sides[side]))) {
            team++;
        }
        map->teams[side] = team;
    }
    return added;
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
