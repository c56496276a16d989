/* Builds the TileArt of a Tiled map. The art belongs to the loader's arena. */
#pragma once

#include "content/maps/tiled/tiled_map.h"

/* Whether the map shows any image, other than the placeholder tiles of a themed tileset. */
bool hasOwnArt(const TiledMap *map);
/* Its visible layers, and those of its objects that are scenery. Only the images that these use
 * are read. Reports mistakes. */
TileArt *buildTileArt(TiledMap *map);
/* Reads only a map's tile and image layers, without parallax. Returns NULL after reporting an
 * error. */
const TileArt *readStillArt(Reader *reader, MapPath path);
