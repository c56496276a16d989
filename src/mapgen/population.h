/* The choices of types and sides that the maze and the arena share. */
#pragma once

#include "mapgen/maze.h"

/* A random type of that kind, by spawn weight. NULL if none has a weight. */
const EntityType *pickWeightedType(const Generator *generator, EntityKind kind, Random *random);
/* Of a few such picks of a unit, the one that the map has fewest of for its weight, so that no map
 * is crowded with one kind by chance. */
const EntityType *pickGhostType(const Generator *generator, const Map *map, Random *random);
/* The type's usual side, which is added with only its id if the map lacks it and has room. */
Side usualSideOf(Map *map, const EntityType *type);
