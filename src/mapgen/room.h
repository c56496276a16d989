/* Builds the map of one of a run's fights from a hand-drawn layout, a step at a time: the ground,
 * the squad's places, props and ghosts. Every open tile can be reached from the squad's start, and
 * the same steps with the same seed give the same map. It cannot fail: what fits nowhere is left
 * out. */
#pragma once

#include "mapgen/maze.h"

enum { MAX_ROOM_SIZE = 32, MAX_ROOM_PARTS = 16 };

/* One tile of a layout. All zeroes is bare floor. */
typedef struct RoomCell {
    const Terrain *terrain;
    const EntityType *type;
    bool isWall;  /* the generator's own */
    bool isStart; /* the squad may start around it */
    int part;     /* from 1: it is floor in half of all fights, with the rest of that part */
} RoomCell;

typedef struct RoomLayout {
    Point size;
    const RoomCell *cells; /* row by row; NULL for a bare room with a wall around it */
} RoomLayout;

/* Something that the generator finds a place for. content/run/fight_fields.c explains each field.
 */
typedef struct Prop {
    const char *name;
    const Terrain *terrain;
    const EntityType *type;
    Range count, distance;
    int tiles;
} Prop;

typedef struct RoomBuilder {
    Map *map;
    const Generator *generator;
    Random random;
    Point start;
    Route deployment; /* where the squad may be placed, nearest to the start first */
    /* By tileIndex(). */
    int steps[MAX_ROOM_SIZE * MAX_ROOM_SIZE];    /* from the start; -1 if it cannot be reached */
    bool taken[MAX_ROOM_SIZE * MAX_ROOM_SIZE];   /* nothing more may be put there */
    bool blocked[MAX_ROOM_SIZE * MAX_ROOM_SIZE]; /* by something that will not walk away */
} RoomBuilder;

/* Initialises `map`, which the caller frees with freeMap(), as the layout: flipped at random, with
 * some of its parts, and with one of its starts. */
void startRoom(RoomBuilder *builder, Map *map, const Generator *generator, RoomLayout layout,
               uint64_t seed);
void freeRoomBuilder(RoomBuilder *builder);
/* Looks for an open tile that is cut off from a start while every part is present, or while none
 * is. The generator would wall it up. */
bool findCutOffTile(const Generator *generator, RoomLayout layout, Point *tile);
/* How many tiles one sample of the room leaves for props and ghosts, once the squad has its own. */
int countSpareTiles(const Generator *generator, RoomLayout layout);

/* On a tile of the deployment area. */
void placeWizard(RoomBuilder *builder, const EntityType *type);
/* About that many steps from the start, and with no side. Returns false if it fits nowhere. */
bool placeGhost(RoomBuilder *builder, const EntityType *type, Range distance);
/* Adds the tiles that it takes to `tiles`. */
void placeProp(RoomBuilder *builder, const Prop *prop, Route *tiles);
/* Adds a tile to aim something at: one that is clear, about that many steps from the start, and
 * apart from those in `tiles` and from units that cannot walk away. */
void addTargetTile(RoomBuilder *builder, Range distance, Route *tiles);
