/* The arena generator: one room in which the fight starts at once. Every open tile can be reached
 * without crossing a hazard or breaking anything, and the same request always gives the same map.
 * It cannot fail, and uses no shared state, so it can run on any thread. */
#pragma once

#include "mapgen/maze.h"

enum { MIN_ARENA_SIZE = MIN_MAZE_SIZE, MAX_ARENA_SIZE = 32, MAX_PATTERN_SIZE = 16 };

/* A small grid of characters. In `text`, each row but the last is followed by one separator. */
typedef struct TilePattern {
    const char *text;
    Point size;
} TilePattern;

/* Where a feature is centred. Front and behind are as seen from the other side. */
typedef enum FeatureSpot {
    SPOT_ANYWHERE,
    SPOT_MIDDLE,
    SPOT_BEFORE_WIZARD,
    SPOT_BEFORE_GHOST,
    SPOT_BESIDE_GHOST,
    SPOT_BEHIND_GHOST,
    SPOT_BEHIND_WIZARD,
    SPOT_COUNT
} FeatureSpot;

/* From data/arena_features.yaml; content/definitions/arena_fields.c explains each field. */
typedef struct ArenaFeature {
    const char *id;
    const Terrain *terrain;
    const EntityType *object, *unit; /* at most one of them */
    LIST(const char *) patterns;
    FeatureSpot spot;
    const char *group; /* may be NULL */
    int percent;
    Range count;
    bool scales;
} ArenaFeature;

/* From data/arena.yaml, and explained in the same place. */
typedef struct ArenaSettings {
    Point size;
    LIST(const Point) sizes;
    double zoom;
    LIST(const char *) rooms;
    Range ghosts, attackers, pack, distance, pickups;

    LIST(const ArenaFeature *) features; /* all of them, in the order of their file */
} ArenaSettings;

/* Reads rows that have a '/' between them. The size is zero if the rows are empty, differ in
 * length, exceed MAX_PATTERN_SIZE, or hold a character that is not in `letters`. */
TilePattern parsePattern(const char *text, const char *letters);

#define ROOM_LETTERS "#."
#define FEATURE_LETTERS "xo."

/* Initialises `map`, which the caller frees with freeMap(). The floor, the wall, the squad and the
 * types of ghosts and pickups are the generator's. A size outside the limits is clamped. */
void generateArena(Map *map, const Generator *generator, const ArenaSettings *settings,
                   const MapRequest *request);
