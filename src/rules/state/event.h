/* Events are facts about a battle, with final numbers and no sounds or pixels. The rules apply each
 * one as they decide it, and the stage applies the same ones to its own copy as it animates them.
 * event_kinds.h lists the kinds. */
#pragma once

#include "rules/state/attachments.h"
#include "rules/state/beliefs.h"
#include "rules/state/event_kinds.h"
#include "rules/state/ground.h"

typedef enum EventKind {
#define X(kind, ...) kind,
    EVENT_KINDS(X)
#undef X
        EVENT_KIND_COUNT
} EventKind;

/* STEP walks to the next tile, and PUSH is pushed or pulled there, or charges. BUMP is pushed
 * against it, and stays. */
typedef struct StepEvent {
    Point from, to;
    EntityId partner; /* TELEPORT: who goes the other way, or NO_ENTITY */
    bool isThrow;     /* TELEPORT: it flies there */
} StepEvent;

/* CAST pays for an ability. It is followed by IMPACT, by MISS, or by MARK if it lands later. */
typedef struct CastEvent {
    const Ability *ability;
    Point from, at;
    int actions;     /* CAST: how many it costs */
    int landingTurn; /* MARK */
    EntityId target; /* MARK: whom a locked intent follows, or NO_ENTITY */
    Side side;       /* IMPACT and MARK: whose it is */
    bool isReaction; /* a trigger made it, as for overwatch */
    bool isShot;     /* IMPACT: it could have missed */
} CastEvent;

/* Why a delayed cast is taken off the list. After the first three comes its IMPACT. */
typedef enum UnmarkReason {
    UNMARK_LANDS,   /* it is not an announced attack */
    UNMARK_HITS,    /* an enemy is in its area */
    UNMARK_MISSES,  /* no enemy is */
    UNMARK_COVERED, /* its target is behind cover; a MISS follows, and its graze */
    UNMARK_BLOCKED, /* its target is out of range or sight, or it points off the map */
    UNMARK_CANCELLED
} UnmarkReason;

/* The entity loses hit points. A DEATH repeats the damage that caused it. */
typedef struct DamageEvent {
    int amount;
    int resisted;           /* by resistance and armour; negative for a weakness */
    EntityId source;        /* or NO_ENTITY */
    const Ability *ability; /* may be NULL */
    const Status *status;   /* may be NULL */
} DamageEvent;

typedef struct StatusEvent {
    const Status *status;
    int turns; /* as in Attachment */
    bool endsAtTurnStart;
    int absorbed; /* ABSORB: the damage that it takes for the unit; REVEAL_STATUS: what is left */
} StatusEvent;

/* A team now knows the entity as that type. With no type, it has lost sight of it `at` a tile. */
typedef struct NoticeEvent {
    Side side;
    const EntityType *type;
    Point at;
} NoticeEvent;

/* The team hears the unit or, if not `heard`, forgets where it was. */
typedef struct LastKnownEvent {
    Team side;
    bool heard;
    Point at;
    int forObjective; /* 1 if an objective points to it */
} LastKnownEvent;

typedef enum CueKind { CUE_SAY, CUE_HINT, CUE_LOOK } CueKind;

/* Something to show. `entity` is whoever says it, if `byEntity` is set. Otherwise it is the bearer
 * of a carried trigger, and NO_ENTITY for a map's. */
typedef struct CueEvent {
    CueKind kind;
    int trigger; /* which of the map's, or -1 */
    const Speaker *who;
    const char *text;
    Point at;
    const char *mood; /* may be NULL */
    bool byEntity;
} CueEvent;

/* The entity is in the view as described, with no statuses, cooldowns or variables; events for
 * those follow. If it was already there, this is a silent correction. */
typedef struct RevealEvent {
    const EntityType *type, *firstType;
    Point at;
    Side side, firstSide;
    int hp, ap, ammo, extraActions, moves;
    Point watchAt;
    int watchRadius;
    bool interrupted, arrived;
    bool gone; /* a unit that the team knows to be dead */
} RevealEvent;

typedef struct Event {
    EventKind kind;
    EntityId entity; /* who does it, or whom it happens to */
    /* Each member is followed by the kinds that use it. */
    union {
        struct {
            Side side;
            bool afterSighting, afterPlacing; /* OPENING */
        } turn;         /* TURN, OPENING: whose begins; the wizards' ends the opening */
        bool placing;   /* PLACING */
        bool exploring; /* EXPLORE */
        int actions; /* READY, ARRIVE: given; MOVE: spent; INTERRUPT: given back; ACTIONS: added */
        StepEvent step;     /* STEP, PUSH, BUMP, TELEPORT */
        CastEvent cast;     /* CAST, MISS, IMPACT, MARK */
        DamageEvent damage; /* DAMAGE, DEATH; RESIST, if none of it gets through */
        int gained;         /* HEAL: hit points; REFILL: ammunition */
        /* STATUS_ON, STATUS_OFF, ABSORB, REVEAL_STATUS; REACT: a carried trigger runs, which is
         * that status's, or the entity's own if NULL */
        StatusEvent status;
        Spawn spawn; /* SPAWN; QUEUE, if it must wait for room */
        /* UNQUEUE: of a waiting spawn; TRIGGER: of the map's trigger
         * that runs; ANSWER: of the option taken in the open choice */
        int index;
        struct {
            int index; /* of the delayed cast */
            UnmarkReason reason;
        } unmark; /* UNMARK */
        struct {
            Point at;
            int radius;
        } watch; /* WATCH */
        struct {
            int index;
            DelayedCast cast;
        } revealCast; /* REVEAL_CAST: the delayed cast is now as described */
        struct {
            EntityId item;
            int actions;
        } use;                     /* PICKUP, USE */
        const EntityType *newType; /* TRANSFORM */
        Side newSide;              /* SIDE */
        struct {
            Point at;
            Ground ground;
        } terrain; /* TERRAIN, REVEAL_TILE */
        struct {
            Point at;
            const char *element; /* may be NULL */
        } spread;                /* SPREAD: damage runs through the tile; they come nearest first */
        struct {
            int value;
            char name[NAME_SIZE];
        } set;                    /* SET */
        NoticeEvent notice;       /* NOTICE */
        LastKnownEvent lastKnown; /* LAST_KNOWN */
        struct {
            int index;
            ObjectiveState state;
        } objective;   /* OBJECTIVE */
        CueEvent cue;  /* CUE */
        Choice choice; /* ASK */
        struct {
            Outcome outcome;
            Team winner;
        } end;              /* END */
        RevealEvent reveal; /* REVEAL */
        struct {
            int index, value;
        } number; /* REVEAL_NUMBER: a cooldown of the entity, or else one of viewNumber() */
        /* HIDE: the entity is not in the view. This also sets or clears its last known position, as
         * when it is heard. */
        struct {
            Side side;
            LastKnownPosition lastKnown;
        } hide;
    };
} Event;

typedef ARRAY(Event) EventList;

/* The only function that changes a battle. The event must follow from the battle as it stands. */
void applyEvent(Battle *battle, const Event *event);
/* True if its kind has any of those EventTrait bits. */
bool eventHas(const Event *event, unsigned traits);

/* The numbers of a view that REVEAL_NUMBER can set: its counts and its statistics. */
enum { NUMBERS_PER_SIDE = 10, VIEW_NUMBER_COUNT = MAX_OBJECTIVES + MAX_SIDES * NUMBERS_PER_SIDE };
int *viewNumber(Battle *view, int index);

static inline bool isMovement(const Event *event)
{
    return event->kind == EVENT_STEP || event->kind == EVENT_PUSH || event->kind == EVENT_TELEPORT;
}
