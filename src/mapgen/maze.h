/* The map generator: maze-like caves from a seed. Every open tile is reachable from every other,
 * and the same request always gives the same map. It cannot fail, and uses no shared state, so
 * it can run on any thread. */
#pragma once

#include "base/random.h"
#include "rules/state/map.h"

enum { MIN_MAZE_SIZE = 10 };

/* Patches of one terrain: how many start per thousand tiles, and the steps in each one's random
 * walk. */
typedef struct Scatter {
    const Terrain *terrain;
    int perThousand;
    int size;
} Scatter;

/* From data/generator.yaml; content/definitions/skirmish_fields.c explains each field. */
typedef struct Generator {
    const Terrain *floor, *wall;
    int cell;
    int roomPercent, loopPercent, narrowPercent;
    const EntityType *door;
    LIST(const Scatter) scatter;
    LIST(const EntityType *) squad;
    const EntityType *escort; /* may be NULL */
    int ghostDensity;
    Range pack;
    int safeDistance;
    int pickupPercent;

    LIST(const EntityType *) spawnable; /* every type with a spawn weight */
} Generator;

/* A skirmish option that sets the number of ghosts, as a percentage of normal, and their leader,
 * if any. */
typedef struct Haunting {
    const char *id, *name;
    int percent;
    const EntityType *leader;
} Haunting;

typedef struct MapRequest {
    uint64_t seed;
    int width, height; /* MIN_MAZE_SIZE to MAX_MAP_SIZE */
    const Haunting *haunting;
    bool withoutEscort; /* for a battle with no exploring, in which it could not follow */
    void (*onProgress)(void *context, int percent); /* may be NULL */
    void *context;
} MapRequest;

/* Initialises `map`. The caller frees it with freeMap(). */
void generateMaze(Map *map, const Generator *generator, const MapRequest *request);
/* Adds the generator's escort, if it has one, to the wizards near `start`. */
void placeEscort(Map *map, const Generator *generator, Point start);
/* Adds the squad near `start`, and ghosts and pickups wherever they can be reached from it. A
 * ghost whose usual side the map lacks adds that side, with only its id. */
void populateMap(Map *map, const Generator *generator, const Haunting *haunting, Point start,
                 Random *random);
