/* Generated maps with a chosen number of squads and ghosts, for benchmarks that need more units
 * than any skirmish option gives. */
#pragma once

#include "bench.h"

typedef struct CrowdSpec {
    Point size;
    int squads; /* each starts at a different place */
    int ghosts; /* at least; 0 for as many as the default haunting gives */
} CrowdSpec;

/* Initialises `map`. */
void generateCrowdMap(Map *map, const Content *content, const CrowdSpec *crowd, uint64_t seed);
int countPlaced(const Map *map, Side side);
