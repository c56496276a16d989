/* What a mark on a map stands for: a letter in a text map's legend, or an object in Tiled. */
#pragma once

#include "content/maps/scenario.h"

typedef struct Meaning {
    const Terrain *terrain; /* NULL to leave the ground as it is */
    const EntityType *type; /* NULL for bare ground */
} Meaning;

/* `node` is an id, or a map with `type`, `terrain`, and any of that type's fields. Setting fields
 * makes a new type with the same id, which belongs to the reader's arena. Reports mistakes. */
Meaning readMeaning(Reader *reader, const Node *node);
/* The usual type with the fields of the map `changes` set. Reports mistakes. */
const EntityType *deriveType(Reader *reader, const EntityType *base, const Node *changes);
/* Reports the limit, and returns false, if the map is full. */
bool placeEntity(Reader *reader, Scenario *scenario, const EntityType *type, Point at,
                 Place origin);
