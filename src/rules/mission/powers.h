/* A rough summary of the effects that outlook.c and reach.c do not follow step by step: carried
 * triggers, auras, relics, choices, scripts, changes of terrain and the like. Each flag means
 * "possibly", and switches off the predictions that it could make wrong. */
#pragma once

#include "rules/state/battle.h"

/* A type of entity that is in the battle, or may be later. */
typedef struct RosterEntry {
    const EntityType *type;
    Side side;
    bool later;
} RosterEntry;

typedef ARRAY(RosterEntry) Roster;

/* All zeroes is none. Flags are only ever added. */
typedef struct Powers {
    bool opensMap; /* a unit may get to any tile */
    bool hitsAll;  /* anything may be harmed, wherever it is */
    bool speedsUp; /* a unit may get further in a round than its own numbers and spells allow */
    bool suppliesCasts; /* a unit may get the actions or the ammunition for any of its abilities */
    bool setsOffAll;    /* any kind of trigger may go off, about anyone */
    bool changesSides;
    bool runsScripts; /* so anything may arrive, and any objective may be revealed */
    bool endsBattle;  /* a team may win or lose whatever its objectives */
    unsigned reveals; /* a bit for each objective */
    Roster arrivals;

    ARRAY(const void *)
    visited; /* statuses, abilities and terrains, which may refer to each other */
} Powers;

/* From the battle's terrain, sides, attachments, delayed casts, waiting spawns and open choices. */
void addBattlePowers(Powers *powers, const Battle *battle);
void addTypePowers(Powers *powers, const Map *map, const EntityType *type, Side side);
void addMapTriggerPowers(Powers *powers, const Map *map, const Trigger *trigger);
void freePowers(Powers *powers);

/* True if a map's action always runs with its trigger, and works on the one tile `at`. Spawns and
 * doors of that form are followed exactly. */
bool isFixedAction(const Effect *action);
/* True if a spell's effect casts or carries an ability that only damages and pushes, at once. That
 * is followed as if the spell had a wider area. */
bool isSimpleCast(const Effect *effect);
