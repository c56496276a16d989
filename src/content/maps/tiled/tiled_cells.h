/* Decodes the tile numbers of a layer or chunk: CSV, or base64 that is plain, zlib, gzip or
 * zstd. */
#pragma once

#include "content/maps/tiled/tiled_file.h"

/* Fills exactly `count` numbers from `data`, and never unpacks more. `layer` names the encoding.
 * Returns false, having reported why. */
bool decodeCells(TiledLoader *loader, const Node *layer, const Node *data, uint32_t *cells,
                 int count);
