/* The look of a Tiled map. */
#pragma once

#include "content/maps/tiled/tiled_map.h"

/* Whether anything shows but the stand-in tiles of a themed tileset. */
bool hasOwnArt(const TiledMap *map);
/* Its visible layers, and those of its objects that are scenery. Only the images that these use
 * are read. Reports mistakes. */
TileArt *buildTileArt(TiledMap *map);
/* Reads a map for its tile and image layers alone, without parallax. NULL if it is reported as
 * wrong. */
const TileArt *readStillArt(Reader *reader, MapPath path);
