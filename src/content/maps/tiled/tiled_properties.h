/* Converts Tiled's custom properties to the nodes that the same `key: value` lines in YAML would
 * give, so that one schema reads both. The nodes belong to the loader's arena. */
#pragma once

#include "content/maps/tiled/tiled_file.h"
#include "rules/state/entity.h"

/* The properties of a map, layer, tile or object that is written in `file`, as a map node, or NULL
 * if it has none. Colours and file paths are converted to the game's form. */
const Node *propertiesOf(TiledLoader *loader, const TiledFile *file, const Node *owner);

/* A new map node with those properties that are fields of the schema, ready for readRecord(). Text
 * that is YAML is parsed. The rest are warned about, unless `others` lists them. `schema` and
 * `properties` may be NULL. */
Node *fieldsFrom(TiledLoader *loader, const Node *properties, const Schema *schema,
                 const char *const *others);
/* The same, for properties that change a unit or an object. `type` may be NULL. */
Node *changesFrom(TiledLoader *loader, const Node *properties, const EntityType *type,
                  const char *const *others);
/* NULL if there is none, or no schema. */
const Field *findField(const Schema *schema, const char *key);
