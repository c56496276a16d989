/* The working state of the rules while they turn one command into events. A Resolver borrows all
 * that it points to. Private to src/rules. */
#pragma once

#include "rules/query/pathfinding.h"
#include "rules/state/event.h"

/* A range of up to EXACT_FACES is always tried in full. */
enum { MAX_SCRIPTED_ROLLS = 24, EXACT_FACES = 8 };

/* Dice whose faces are chosen, so that a forecast can try each way that they might fall. */
typedef struct DiceScript {
    struct {
        int face, faces;
    } rolls[MAX_SCRIPTED_ROLLS];
    int length;            /* rolls chosen so far; later ones show their first face */
    int used;              /* rolls that this run has made */
    int64_t odds;          /* of this run, so far */
    int64_t minBranchOdds; /* once the odds are below this, the battle's own dice take over */
    int maxFaces;          /* of a wider range, only this many are tried */
    bool highest;          /* no choosing: each shot hits, and each range shows its top face */
} DiceScript;

typedef struct Resolver {
    Battle *battle;
    EventList *events;
    const Paths *paths; /* for a move, the search that checkCommand() made */
    DiceScript *script; /* NULL to use the battle's dice */
    int settled;        /* events whose damage has been followed up */
    int deaths;
    int knownEvents; /* events that the sides' knowledge has caught up with */
} Resolver;

/* Records the event and applies it. Pointers to entities do not survive a spawn. */
void emit(Resolver *resolver, Event event);

/* Each entity has dice of its own. A rewind therefore changes no roll, in whatever order the
 * squad then acts. A certain result rolls nothing. */
bool rollChance(Resolver *resolver, EntityId roller, int percent);
int rollRange(Resolver *resolver, EntityId roller, Range range);
