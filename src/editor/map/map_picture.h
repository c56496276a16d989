/* The grid that is being edited, as a battle that the stage's drawing can show. No rules run on it.
 * It follows the grid tile by tile, so a stroke costs the same on a map of any size. All zeroes is
 * empty. It points into itself, so it must not be moved. */
#pragma once

#include "project/draft.h"
#include "project/map_grid.h"
#include "stage/draw/draw_context.h"

typedef struct MapPicture {
    Draft *draft; /* retained, for the definitions */
    const MapGrid *grid;
    Scenario scenario; /* only a theme and a map, which has no tiles while the picture is empty */
    Battle battle;
    Actors actors;
    ARRAY(EntityId) entityOnTile;
    ARRAY(EntityId) unusedIds;
    ARRAY(struct KindLook) looks; /* by gridKind() */
    DrawCache cache;
    int revision;
} MapPicture;

/* Takes the grid's changes. `grid` may be NULL. */
void updateMapPicture(MapPicture *picture, MapGrid *grid, Draft *draft);
DrawContext pictureContext(MapPicture *picture, Engine *engine, const Camera *camera,
                           int64_t ticks);
/* It can be used again. */
void freeMapPicture(MapPicture *picture);

/* Each is NULL if the contents name none that the content has. */
const Terrain *terrainOfContents(const Content *content, TileContents contents);
const EntityType *typeOfContents(const Content *content, TileContents contents);
