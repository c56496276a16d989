/* The tile numbers of a layer or chunk, in any of Tiled's encodings. */
#pragma once

#include "content/maps/tiled/tiled_file.h"

/* Fills exactly `count` numbers from `data`, and never unpacks more. `layer` names the encoding.
 * Returns false, having reported why. */
bool decodeCells(TiledLoader *loader, const Node *layer, const Node *data, uint32_t *cells,
                 int count);
