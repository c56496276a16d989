/* The records that a run's fights are made from. They belong to the Content. fight_fields.c
 * explains each field. */
#pragma once

#include "content/definitions/run_types.h"
#include "data/schema.h"
#include "mapgen/room.h"

/* An objective and a hazard together must stay within a map's limits. */
enum {
    MAX_PROPS = 8,
    MAX_STRIKES = 3,
    MAX_STRIKE_TILES = 6,
    LAST_STRIKE_ROUND = 12,
    MAX_PART_OBJECTIVES = MAX_OBJECTIVES / 2,
    MAX_PART_TRIGGERS = MAX_TRIGGERS / 2 - LAST_STRIKE_ROUND
};

typedef LIST(const Prop) PropList;

/* An ability that the map casts in some rounds. A wave is one with no ability of its own, which
 * casts those of the act's ghosts. */
typedef struct Strike {
    const Ability *ability;
    Range rounds, distance;
    int every, count, threatPercent;
    const char *at; /* the name of a prop, or NULL */
} Strike;

typedef LIST(const Strike) StrikeList;

/* What an objective or a hazard adds to a fight. */
typedef struct FightPart {
    Place place;
    int threatPercent;
    PropList props;
    StrikeList strikes, waves;
    const Node *objectives,
        *triggers;  /* as in a map, but they may name props; either may be NULL */
    Mission sample; /* the same, as read with each prop on one tile */
} FightPart;

typedef struct RunGhost {
    const char *id;
    const EntityType *unit;
    const Ability *wave;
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
    const Node *grid, *legend;
    const char *optional;
    PropList props;
    Range ghostDistance;
    RoomLayout layout; /* from the grid */
} Room;

typedef struct RunObjective {
    const char *id, *name, *help, *icon;
    ActList acts;
    int weight;
    FightPart part;
} RunObjective;

typedef struct Hazard {
    const char *id, *name, *help, *icon;
    ActList acts;
    FightPart part;
} Hazard;
