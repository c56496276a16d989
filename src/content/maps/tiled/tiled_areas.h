/* Turns Tiled objects such as camera zones and triggers into entries of the map's lists. The
 * object's shape fills one field of the entry, and its properties fill the rest. */
#pragma once

#include "content/maps/tiled/tiled_map.h"

/* Belongs to the arena of the map's reader. */
typedef struct AreaLists AreaLists;

/* `sides` is the map's key of that name, or NULL. */
AreaLists *startAreaLists(const TiledMap *map, const Node *sides);
/* Returns false, and does nothing, unless the object's class is one that has a list. */
bool addArea(AreaLists *lists, const TiledObject *object);
/* The keys of a text map, with the entries added after any that the keys already give. */
const Node *withAreas(const AreaLists *lists, const Node *keys);

void suggestAreaClass(Suggestion *suggestion);
