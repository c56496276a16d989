/* Reads the objects of a Tiled layer, merging each with its template and its tile, and works out
 * which cells an object covers. Objects belong to the loader's arena. */
#pragma once

#include "camera/camera_settings.h"
#include "content/maps/tiled/tiled_map.h"

typedef ARRAY(Box) Boxes;

/* Fills in the layer's objects. Reports mistakes. */
void readObjects(TiledMap *map, TiledLayer *layer);

/* The tile under the object's foot, which may be outside the map. */
Point tileUnder(const TiledMap *map, const TiledObject *object);
/* The top left tile of a unit of that size. An object that is drawn as large as the unit covers it;
 * a smaller one marks its top left. */
Point cornerUnder(const TiledMap *map, const TiledObject *object, int size);
/* Fills an empty list with boxes over the cells whose centres are in the object. One that is too
 * small to hold a centre covers the cell under it. Nothing outside the map is covered. */
void coverObject(const TiledMap *map, const TiledObject *object, Boxes *boxes);
