/* Events are facts about a battle, with final numbers and no sounds or pixels. The rules apply each
 * one as they decide it, and the stage applies the same ones to its own copy as it animates them.
 * event_kinds.h lists the kinds. */
#pragma once

#include "rules/state/battle.h"
#include "rules/state/event_kinds.h"

typedef enum EventKind {
#define X(kind, ...) kind,
    EVENT_KINDS(X)
#undef X
        EVENT_KIND_COUNT
} EventKind;

/* STEP walks to the next tile and PUSH is pushed there. BUMP is pushed against it, and stays. */
typedef struct StepEvent {
    Point from, to;
    EntityId partner; /* TELEPORT: who goes the other way, or NO_ENTITY */
} StepEvent;

/* CAST pays for an ability. It is followed by IMPACT, by MISS, or by MARK if it lands later. */
typedef struct CastEvent {
    const Ability *ability;
    Point from, at;
    int actions;     /* CAST: how many it costs */
    int landingTurn; /* MARK */
    Side side;       /* IMPACT: whose it is */
    bool isReaction; /* it comes from overwatch */
    bool isShot;     /* IMPACT: it could have missed */
} CastEvent;

/* The entity loses hit points. A DEATH repeats the damage that caused it. */
typedef struct DamageEvent {
    int amount;
    EntityId source;        /* or NO_ENTITY */
    const Ability *ability; /* may be NULL */
    const Status *status;   /* may be NULL */
} DamageEvent;

typedef struct StatusEvent {
    const Status *status;
    int until;    /* STATUS_ON: the turn at whose start it ends */
    int absorbed; /* ABSORB: the damage that it takes for the unit */
} StatusEvent;

/* A side now knows the entity as that type. With no type, it has lost sight of it `at` a tile. */
typedef struct NoticeEvent {
    Side side;
    const EntityType *type;
    Point at;
} NoticeEvent;

/* The unit is heard by its enemies or, if not `heard`, they forget where it was. */
typedef struct LastKnownEvent {
    bool heard;
    Point at;
    int forObjective; /* 1 if an objective points to it */
} LastKnownEvent;

typedef struct Event {
    EventKind kind;
    EntityId entity; /* who does it, or whom it happens to */
    /* Each member is followed by the kinds that use it. */
    union {
        struct {
            Side side;
        } turn;                    /* TURN: whose begins */
        int actions;               /* READY: given; MOVE: spent; INTERRUPT: given back */
        StepEvent step;            /* STEP, PUSH, BUMP, TELEPORT */
        CastEvent cast;            /* CAST, MISS, IMPACT, MARK */
        DamageEvent damage;        /* DAMAGE, DEATH */
        int gained;                /* HEAL: hit points; REFILL: ammunition */
        StatusEvent status;        /* STATUS_ON, STATUS_OFF, ABSORB */
        Spawn spawn;               /* SPAWN; QUEUE, if it must wait for room */
        int index;                 /* UNMARK: of a delayed cast; UNQUEUE: of a waiting spawn */
        EntityId item;             /* PICKUP */
        const EntityType *newType; /* TRANSFORM */
        NoticeEvent notice;        /* NOTICE */
        LastKnownEvent lastKnown;  /* LAST_KNOWN */
        struct {
            int index;
            ObjectiveState state;
        } objective; /* OBJECTIVE */
        struct {
            int index, action;
        } trigger;       /* TRIGGER: it goes off; CUE: one of its actions is to be shown */
        Outcome outcome; /* END */
    };
} Event;

typedef ARRAY(Event) EventList;

/* The only function that changes a battle. The event must follow from the battle as it stands. */
void applyEvent(Battle *battle, const Event *event);
/* True if its kind has any of those EventTrait bits. */
bool eventHas(const Event *event, unsigned traits);

static inline bool isMovement(const Event *event)
{
    return event->kind == EVENT_STEP || event->kind == EVENT_PUSH || event->kind == EVENT_TELEPORT;
}
