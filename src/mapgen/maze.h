/* Maze-like caves from a seed. Every open tile can be walked to from every other. The same
 * request always gives the same map. It touches nothing shared, so it can run on any thread. */
#pragma once

#include "base/random.h"
#include "rules/state/map.h"

enum { MIN_MAZE_SIZE = 10 };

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

typedef struct MazeRequest {
    uint64_t seed;
    int width, height; /* MIN_MAZE_SIZE to MAX_MAP_SIZE */
    const Haunting *haunting;
    void (*onProgress)(void *context, int percent); /* may be NULL */
    void *context;
} MazeRequest;

/* Initialises `map`. */
void generateMaze(Map *map, const Generator *generator, const MazeRequest *request);
/* Adds the squad near `start`, and ghosts and pickups wherever they can be reached from it. */
void populateMap(Map *map, const Generator *generator, const Haunting *haunting, Point start,
                 Random *random);
