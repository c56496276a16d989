#include "content/maps/tile_sums.h"

#include <assert.h>

/* A corner beyond the map's edge is clamped to the edge. */
static int *sumAt(const TileSums *tiles, int x, int y)
{
    assert(x >= 0 && y >= 0);
    return &tiles->sums[minInt(y, tiles->height) * (tiles->width + 1) + minInt(x, tiles->width)];
}

TileSums sumTiles(const Map *map, const bool *chosen)
{
    size_t corners = (size_t)(map->width + 1) * (size_t)(map->height + 1);
    TileSums tiles = {map->width, map->height, allocate(corners, sizeof(int))};
    for (int y = 0; y < map->height; y++) {
        for (int x = 0, inRow = 0; x < map->width; x++) {
            int index = tileIndex(map, (Point){x, y});
            inRow += chosen ? chosen[index] : !map->tiles[index]->blocksMove;
            *sumAt(&tiles, x + 1, y + 1) = *sumAt(&tiles, x + 1, y) + inRow;
        }
    }
    return tiles;
}

bool areaHoldsAny(const TileSums *tiles, const Area *area)
{
    for (int i = 0; i < area->count; i++) {
        Point from = area->items[i].from;
        Point past = addPoints(area->items[i].to, (Point){1, 1});
        if (*sumAt(tiles, past.x, past.y) - *sumAt(tiles, from.x, past.y) >
            *sumAt(tiles, past.x, from.y) - *sumAt(tiles, from.x, from.y)) {
            return true;
        }
    }
    return false;
}
