#include "libtcod_baseline.h"

#ifdef WITH_LIBTCOD

#include <libtcod/fov.h>
#include <libtcod/path.h>
#include <stdlib.h>

#define DIAGONAL 1.41F

struct Baseline {
    TCOD_Map *map;
    TCOD_path_t path;
};

/* Forbids cutting corners, which libtcod allows by default. It is only called for tiles inside
 * the map. */
static float stepCost(int fromX, int fromY, int toX, int toY, void *context)
{
    const TCOD_Map *map = context;
    bool open = map->cells[toY * map->width + toX].walkable &&
                map->cells[fromY * map->width + toX].walkable &&
                map->cells[toY * map->width + fromX].walkable;
    return open ? 1 : 0;
}

Baseline *createBaseline(const Map *map)
{
    Baseline *baseline = allocate(1, sizeof *baseline);
    baseline->map = TCOD_map_new(map->width, map->height);
    for (int i = 0; i < tileCount(map); i++) {
        Point tile = tileAtIndex(map, i);
        TCOD_map_set_properties(baseline->map, tile.x, tile.y, !map->tiles[i]->blocksSight,
                                !map->tiles[i]->blocksMove);
    }
    baseline->path =
        TCOD_path_new_using_function(map->width, map->height, stepCost, baseline->map, DIAGONAL);
    return baseline;
}

void destroyBaseline(Baseline *baseline)
{
    if (baseline) {
        TCOD_path_delete(baseline->path);
        TCOD_map_delete(baseline->map);
        free(baseline);
    }
}

void findBaselineRoute(Baseline *baseline, Point from, Point to, Route *route)
{
    route->count = 0;
    TCOD_path_compute(baseline->path, from.x, from.y, to.x, to.y);
    for (Point step; TCOD_path_walk(baseline->path, &step.x, &step.y, false);) {
        ARRAY_PUSH(route, step);
    }
}

void computeBaselineView(Baseline *baseline, Point from, int range)
{
    (void)TCOD_map_compute_fov(baseline->map, from.x, from.y, range, true,
                               FOV_SYMMETRIC_SHADOWCAST);
}

bool baselineSees(const Baseline *baseline, Point tile)
{
    return TCOD_map_is_in_fov(baseline->map, tile.x, tile.y);
}

#else

Baseline *createBaseline(const Map *map)
{
    (void)map;
    return NULL;
}

void destroyBaseline(Baseline *baseline)
{
    (void)baseline;
}

void findBaselineRoute(Baseline *baseline, Point from, Point to, Route *route)
{
    (void)baseline, (void)from, (void)to, (void)route;
}

void computeBaselineView(Baseline *baseline, Point from, int range)
{
    (void)baseline, (void)from, (void)range;
}

bool baselineSees(const Baseline *baseline, Point tile)
{
    (void)baseline, (void)tile;
    return false;
}

#endif
