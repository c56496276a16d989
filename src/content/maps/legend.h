/* Reads legend entries, which say what is on a tile: a letter in a text map, or a class and its
 * properties in Tiled. Mistakes go to the reader's diagnostics. */
#pragma once

#include "content/definitions/rule_sites.h"
#include "content/maps/scenario.h"

typedef struct LegendEntry {
    const Terrain *terrain; /* NULL to leave the ground as it is */
    const EntityType *type; /* NULL for bare ground */
} LegendEntry;

/* `node` is an id, or a map with `type`, `terrain`, and any of that type's fields. Setting fields
 * makes a new type with the same id, which belongs to the reader's arena. Reports mistakes. */
LegendEntry readLegendEntry(Reader *reader, const Node *node);
/* A copy of `base` with the fields in `changes` set. It belongs to the reader's arena. */
const EntityType *deriveType(Reader *reader, const EntityType *base, const Node *changes);
/* Visits, once each, the placed types to which the map gives fields of their own. What such a type
 * only inherits is visited with no node. */
void visitVariations(const Map *map, SiteVisitor visit, void *context);
/* Reports each large unit that lacks room for all its tiles. Returns true if there is none. */
bool checkLargeUnits(const Scenario *scenario, Diagnostics *diagnostics);
/* Adds a placement to the scenario, with no side until completeSides() gives it one. Reports the
 * limit, and returns false, if the map is full. */
bool placeEntity(Reader *reader, Scenario *scenario, const EntityType *type, Point at,
                 Place origin);
