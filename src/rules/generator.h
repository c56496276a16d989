/* Maze-like caves from a seed. Every open tile can be walked to from every other. The same
 * request always gives the same map. It touches nothing shared, so it can run on any thread. */
#pragma once

#include "base/random.h"
#include "rules/map.h"

enum { MIN_CAVE_SIZE = 10 };

typedef struct Scatter {
    const Terrain *terrain;
    int perThousand;
    int size;
} Scatter;

/* From data/generator.yaml; content/skirmish_fields.c explains each field. */
typedef struct Generator {
    const Terrain *floor, *wall;
    int cell;
    int roomPercent, loopPercent, narrowPercent;
    const EntityType *door;
    LIST(const Scatter) scatter;
    LIST(const EntityType *) squad;
    int ghostDensity;
    Range pack;
    int safeDistance;
    int pickupPercent;

    LIST(const EntityType *) spawnable; /* every type with a spawn weight */
} Generator;

/* Which ghosts haunt a generated map. */
typedef struct Haunting {
    const char *id, *name;
    int percent;
    const EntityType *leader;
} Haunting;

typedef struct CaveRequest {
    uint64_t seed;
    int width, height; /* MIN_CAVE_SIZE to MAX_MAP_SIZE */
    const Haunting *haunting;
    void (*onProgress)(void *context, int percent); /* may be NULL */
    void *context;
} CaveRequest;

/* Initialises `map`. */
void generateCave(Map *map, const Generator *generator, const CaveRequest *request);
/* Adds the squad near `start`, and ghosts and pickups wherever they can be reached from it. */
void populateMap(Map *map, const Generator *generator, const Haunting *haunting, Point start,
                 Random *random);
