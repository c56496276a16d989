/* The records that a run's fights are made from. They belong to the Content. fight_fields.c
 * explains each field. */
#pragma once

#include "content/definitions/run_types.h"

typedef struct RunGhost {
    const char *id;
    const EntityType *unit;
    ActList acts;
    int weight, threat, most;
    bool elite;
} RunGhost;

typedef struct Boss {
    const char *id, *map;
    const EntityType *unit;
    ActList acts;
} Boss;

typedef struct Room {
    const char *id, *name;
    ActList acts;
} Room;

typedef struct RunObjective {
    const char *id, *name, *help, *icon;
    ActList acts;
    int weight;
} RunObjective;

typedef struct Hazard {
    const char *id, *name, *help, *icon;
    ActList acts;
} Hazard;
