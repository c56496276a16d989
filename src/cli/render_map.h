/* --render-map for a Tiled map: its tile and image layers at their own size, as Tiled's
 * tmxrasterizer draws them. It needs no display, and the map need not be playable. */
#pragma once

#include "content/definitions/content.h"

/* `map` is a name or a path for which isTiledMap() holds. Returns an exit status. */
int renderTiledMap(const Content *content, const char *map, const char *output,
                   Diagnostics *diagnostics);
