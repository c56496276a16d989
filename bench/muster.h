/* Generated maps with more units on them than any haunting gives. */
#pragma once

#include "bench.h"

typedef struct Muster {
    Point size;
    int squads; /* each in a place of its own */
    int ghosts; /* at least; 0 for as many as the default haunting gives */
} Muster;

/* Initialises `map`. */
void generateMuster(Map *map, const Content *content, const Muster *muster, uint64_t seed);
int countUnits(const Map *map, Side side);
