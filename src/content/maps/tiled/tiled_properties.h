/* Tiled's custom properties, as the `key: value` lines that a YAML file would have held. */
#pragma once

#include "content/maps/tiled/tiled_file.h"

/* The properties of a map, layer, tile or object that is written in `file`, as a map node. Colours
 * and files are put the game's way. NULL if it has none. */
const Node *propertiesOf(TiledLoader *loader, const TiledFile *file, const Node *owner);

/* A new map node with those properties that are fields of the schema, ready for readRecord(). Text
 * that is YAML is parsed. The rest are warned about, unless `others` lists them. `schema` and
 * `properties` may be NULL. */
Node *fieldsFrom(TiledLoader *loader, const Node *properties, const Schema *schema,
                 const char *const *others);
/* NULL if there is none, or no schema. */
const Field *findField(const Schema *schema, const char *key);
