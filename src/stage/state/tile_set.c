#include "stage/state/tile_set.h"

#include <stdlib.h>

static int compareTiles(const void *first, const void *second)
{
    const Point *a = first;
    const Point *b = second;
    return a->y != b->y ? a->y - b->y : a->x - b->x;
}

void sortTileSet(TileSet *set)
{
    Route *list = &set->list;
    if (list->count < 2) {
        return;
    }
    qsort(list->items, (size_t)list->count, sizeof(Point), compareTiles);
    int kept = 1;
    for (int i = 1; i < list->count; i++) {
        if (!samePoint(list->items[i], list->items[kept - 1])) {
            list->items[kept++] = list->items[i];
        }
    }
    list->count = kept;
}

bool hasTile(const TileSet *set, Point tile)
{
    return set->list.count > 0 &&
           bsearch(&tile, set->list.items, (size_t)set->list.count, sizeof tile, compareTiles);
}

bool hasAnyTile(const TileSet *set, Box box)
{
    FOR_EACH_TILE (tile, box) {
        if (hasTile(set, tile)) {
            return true;
        }
    }
    return false;
}

bool sameTiles(const TileSet *a, const TileSet *b)
{
    bool same = a->list.count == b->list.count;
    for (int i = 0; i < a->list.count && same; i++) {
        same = samePoint(a->list.items[i], b->list.items[i]);
    }
    return same;
}
