/* The working state of the rules while they turn one command into events. A Resolver borrows all
 * that it points to. Private to src/rules. */
#pragma once

#include "rules/query/pathfinding.h"
#include "rules/state/event.h"
#include "rules/state/script.h"
#include "rules/state/trigger_notes.h"

/* A range of up to EXACT_FACES is always tried in full. */
enum { MAX_SCRIPTED_ROLLS = 24, EXACT_FACES = 8 };

/* Dice whose faces are chosen, so that a forecast can try each way that they might fall. */
typedef struct DiceScript {
    struct {
        int face, faces;
    } rolls[MAX_SCRIPTED_ROLLS];
    int maxRolls;          /* if above 0, a new roll after this many is sampled */
    int length;            /* rolls chosen so far; later ones show their first face */
    int used;              /* rolls that this run has made */
    int64_t odds;          /* of this run, so far */
    int64_t minBranchOdds; /* once the odds are below this, the battle's own dice take over */
    int maxFaces;          /* of a wider range, only this many are tried */
    bool highest;          /* no choosing: each shot hits, and each range shows its top face */
} DiceScript;

/* What a `win` or `lose` effect has declared. The first one in a command counts. */
typedef struct Declaration {
    bool made;
    bool wins;
    Side side;
} Declaration;

/* A trigger that has been set off and has not run yet, or else a check for an entity's death. */
typedef struct PendingTrigger {
    const Trigger *trigger; /* NULL for the check */
    const Status *carrier;  /* the status or relic that has it, or NULL */
    const EntityType *type; /* the bearer's when it was set off; NULL for a terrain or a map */
    const char *owner;      /* the id of the record that has it, for messages */
    ActionContext context;
    bool isShorthand; /* a short key such as `on_death` stands for it */
    bool isChained;   /* another trigger set it off */
} PendingTrigger;

typedef ARRAY(PendingTrigger) TriggerQueue;

/* Set the first five members, call beginResolving(), and at the end endResolving(). */
typedef struct Resolver {
    Battle *battle;
    EventList *events;
    const Paths *paths;  /* for a move, the search that checkCommand() made */
    DiceScript *script;  /* NULL to use the battle's dice */
    TriggerNotes *notes; /* NULL unless triggers are being traced */

    TriggerQueue queue; /* carried triggers and death checks, first in and first out */
    int queueHead;
    TriggerQueue mapQueue; /* the map's triggers, which wait for the end of the command */
    bool inTrigger;        /* a trigger's actions are running */
    int chainBudget;       /* how many more chained triggers and casts may run */
    int eventLimit;        /* no trigger starts once the list of events is this long */
    int castDepth;

    int knownEvents;              /* events that the teams' knowledge has caught up with */
    int auraEvents;               /* likewise for auras */
    ARRAY(Attachment) fixedAuras; /* in a view: statuses from auras whose source is hidden */
    bool removedObject;           /* so a pending trigger may still name its id */
    uint64_t
        triedTriggers; /* a bit for each of the map's that is not to run again in this command */
    bool roundBegan;
    Declaration declaration;

    int aiValue;    /* see Forecaster */
    int scriptWork; /* likewise */
} Resolver;

void beginResolving(Resolver *resolver);
void endResolving(Resolver *resolver);

/* Records the event and applies it. Pointers to entities do not survive a spawn. */
void emit(Resolver *resolver, Event event);

/* Each entity has dice of its own. A rewind therefore changes no roll, in whatever order the
 * squad then acts. With NO_ENTITY, the battle's own dice roll. A certain result rolls nothing. */
bool rollChance(Resolver *resolver, EntityId roller, int percent);
int rollRange(Resolver *resolver, EntityId roller, Range range);
