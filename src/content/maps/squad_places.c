#include "content/maps/squad_places.h"

#include <limits.h>

#include "rules/state/entity.h"

bool isSquadPlace(const Placement *placement)
{
    return placement->side == SIDE_WIZARDS &&
           featuresHaveTag(&placement->type->features, placement->type->id, "wizard");
}

static bool isCovered(const Map *map, Point tile)
{
    for (int i = 0; i < map->placements.count; i++) {
        const Placement *placement = &map->placements.items[i];
        if (boxContains(footprintAt(placement->at, sizeOf(placement->type)), tile)) {
            return true;
        }
    }
    return false;
}

/* Adds a place on the safe tile nearest to `near`, within the deployment area if that has one. */
static void addSquadPlace(Map *map, Placement near)
{
    Route tiles = {0};
    findConnected(map, near.at, INT_MAX, &tiles);
    int bestCost = INT_MAX;
    for (int i = 0; i < tiles.count; i++) {
        Point tile = tiles.items[i];
        int cost = i + (areaContains(&map->deployment, tile) ? 0 : tiles.count);
        if (cost < bestCost && startingTerrainAt(map, tile)->damage == 0 && !isCovered(map, tile)) {
            near.at = tile;
            bestCost = cost;
        }
    }
    if (bestCost < INT_MAX && map->placements.count < MAX_ENTITIES) {
        ARRAY_PUSH(&map->placements, near);
    }
    ARRAY_FREE(&tiles);
}

void fitPlacesBy(PlaceTest isPlace, const void *context, Scenario *scenario, int squadSize)
{
    Map *map = &scenario->map;
    Placement first = {0};
    int places = 0;
    int kept = 0;
    for (int i = 0; i < map->placements.count; i++) {
        Placement placement = map->placements.items[i];
        first = !first.type && isPlace(context, &placement) ? placement : first;
        if (!isPlace(context, &placement) || ++places <= squadSize) {
            map->placements.items[kept++] = placement;
        }
    }
    map->placements.count = kept;
    for (; first.type && places < squadSize; places++) {
        addSquadPlace(map, first);
    }
    ARRAY_FREE(&scenario->origins); /* they no longer match, and only --check reads them */
}

static bool isWizardsPlace(const void *context, const Placement *placement)
{
    (void)context;
    return isSquadPlace(placement);
}

void fitPlacesToSquad(Scenario *scenario, int squadSize)
{
    fitPlacesBy(isWizardsPlace, NULL, scenario, squadSize);
}

void replaceSquad(Scenario *scenario, const EntityType *const *units, int count)
{
    fitPlacesToSquad(scenario, count);
    Map *map = &scenario->map;
    for (int i = 0, next = 0; i < map->placements.count && next < count; i++) {
        if (isSquadPlace(&map->placements.items[i])) {
            map->placements.items[i].type = units[next++];
        }
    }
}
