/* Small questions that drawing and cards both ask of the battle on display: what is
 * known, and how sides and statuses are marked. */
#pragma once

#include "content/definitions/looks.h"
#include "rules/query/shapes.h"

/* How one side stands to another. */
typedef enum Allegiance {
    ALLEGIANCE_OWN,
    ALLEGIANCE_ALLIED,
    ALLEGIANCE_NEUTRAL,
    ALLEGIANCE_ENEMY,
    ALLEGIANCE_COUNT
} Allegiance;

Allegiance allegianceOf(const Map *map, Side side, Side home);
/* A shape for each allegiance, so that colour is never the only difference between sides. */
const char *allegianceIcon(const Style *style, Allegiance allegiance);
/* False if the unit's figure already tells its side, as when wizards fight ghosts. */
bool needsSideMarker(const Map *map, const Entity *unit);

/* True if the objective belongs to the home side's team. */
bool isOwnObjective(const Map *map, const Objective *objective, Side home);

/* Its own icon, or a plain one if it has none. */
const char *statusIcon(const Style *style, const Status *status);

/* findArea() for a landing from a forecast, whose caster may not have been spawned yet. */
void findBlastArea(const Battle *battle, const Landing *landing, Route *tiles);

static inline Box growBox(Box box, int margin)
{
    return (Box){{box.from.x - margin, box.from.y - margin},
                 {box.to.x + margin, box.to.y + margin}};
}

/* False outside the map, and for a tile that a view has not explored. */
static inline bool isTileKnown(const Battle *battle, Point tile)
{
    return insideMap(battle->map, tile) &&
           !(battle->tiles.items[tileIndex(battle->map, tile)] & TILE_UNKNOWN);
}

/* True if the tile is known to have other terrain than the map gave it. */
static inline bool hasNewTerrain(const Battle *battle, Point tile)
{
    return isTileKnown(battle, tile) &&
           terrainAt(battle, tile) != startingTerrainAt(battle->map, tile);
}
