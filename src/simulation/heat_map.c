#include "simulation/heat_map.h"

#include <stdlib.h>

void freeHeatMap(HeatMap *heat)
{
    free(heat->tiles);
    *heat = (HeatMap){0};
}

static void growTo(HeatMap *heat, int width, int height)
{
    if (width <= heat->width && height <= heat->height) {
        return;
    }
    HeatMap grown = {maxInt(width, heat->width), maxInt(height, heat->height), NULL, heat->battles};
    grown.tiles = allocate((size_t)grown.width * (size_t)grown.height, sizeof *grown.tiles);
    FOR_EACH_TILE (tile, boxOfHeatMap(heat)) {
        *heatAt(&grown, tile) = *heatAt(heat, tile);
    }
    free(heat->tiles);
    *heat = grown;
}

void countHeat(HeatMap *heat, const Battle *battle, const Event *event)
{
    growTo(heat, battle->map->width, battle->map->height);
    if (event->kind == EVENT_STEP) {
        heatAt(heat, event->step.to)->counts[HEAT_STEPS]++;
    } else if (event->kind == EVENT_DEATH) {
        const Entity *dead = entityOf(battle, event->entity);
        bool isOfWizards = areAllied(battle->map, dead->side, SIDE_WIZARDS);
        heatAt(heat, dead->at)->counts[isOfWizards ? HEAT_WIZARD_FALLS : HEAT_OTHER_FALLS] +=
            dead->type->kind == KIND_UNIT;
    }
}

void countGround(HeatMap *heat, const Map *map)
{
    growTo(heat, map->width, map->height);
    heat->battles++;
    FOR_EACH_TILE (tile, boxOfHeatMap(heat)) {
        heatAt(heat, tile)->open += startsWalkable(map, tile);
    }
}

void mergeHeatMaps(HeatMap *into, const HeatMap *from)
{
    growTo(into, from->width, from->height);
    into->battles += from->battles;
    FOR_EACH_TILE (tile, boxOfHeatMap(from)) {
        heatAt(into, tile)->open += heatAt(from, tile)->open;
        for (HeatLayer layer = 0; layer < HEAT_LAYER_COUNT; layer++) {
            heatAt(into, tile)->counts[layer] += heatAt(from, tile)->counts[layer];
        }
    }
}

bool hasOneGround(const HeatMap *heat)
{
    FOR_EACH_TILE (tile, boxOfHeatMap(heat)) {
        if (heatAt(heat, tile)->open > 0 && heatAt(heat, tile)->open < heat->battles) {
            return false;
        }
    }
    return true;
}
