/* Facts about a battle, with final numbers and no sounds or pixels. The rules apply each one as
 * they decide it; the stage applies the same ones to its own copy as it animates them. */
#pragma once

#include "rules/state/battle.h"

/* Each kind is followed by the fields that it uses. */
typedef enum EventKind {
    EVENT_TURN,       /* side */
    EVENT_READY,      /* entity has `amount` actions */
    EVENT_WAIT,       /* entity gives up its actions */
    EVENT_MOVE,       /* entity sets off, for `amount` actions */
    EVENT_STEP,       /* entity walks `from` a tile to the one `at` */
    EVENT_INTERRUPT,  /* entity stops at a discovery and gets `amount` actions back */
    EVENT_PUSH,       /* entity is pushed `from` a tile to the one `at` */
    EVENT_BUMP,       /* entity is pushed against the tile `at` */
    EVENT_TELEPORT,   /* entity vanishes `from` and appears `at`; `other`, if any, the reverse */
    EVENT_CAST,       /* entity uses ability `from`, `at`, for `amount` actions; flag: a reaction */
    EVENT_ROLL,       /* entity uses one of its dice */
    EVENT_MISS,       /* entity's ability misses `at` */
    EVENT_IMPACT,     /* entity's ability lands `at`, for side; flag: it was a shot */
    EVENT_MARK,       /* entity's ability will land `at` on turn `amount` */
    EVENT_UNMARK,     /* strike number `amount` lands or lapses */
    EVENT_ABSORB,     /* entity's status takes `amount` damage for it */
    EVENT_DAMAGE,     /* entity loses `amount` to `other` (if any), by ability or status (if any) */
    EVENT_HEAL,       /* entity gains `amount` hit points */
    EVENT_REFILL,     /* entity gains `amount` ammunition */
    EVENT_STATUS_ON,  /* entity has status until turn `amount` */
    EVENT_STATUS_OFF, /* entity, status */
    EVENT_DEATH,      /* entity is killed or cleared, by `other` and ability (if any) */
    EVENT_SPAWN,      /* entity of type appears `at`, for side */
    EVENT_QUEUE,      /* a spawn of type `at`, for side, with status (if any), waits for room */
    EVENT_UNQUEUE,    /* waiting spawn number `amount` has arrived */
    EVENT_PICKUP,     /* entity takes `other` */
    EVENT_TRANSFORM,  /* entity becomes type */
    EVENT_LOOK,       /* entity's side explores what entity can see */
    EVENT_NOTICE,     /* side now knows entity as type; with no type, it was last seen `at` */
    EVENT_LAST_KNOWN, /* flag: entity is heard `at` (`amount` 1: as an objective); else it is lost
                       */
    EVENT_OBJECTIVE,  /* objective number `other` is now in the ObjectiveState `amount` */
    EVENT_TRIGGER,    /* trigger number `amount` goes off */
    EVENT_CUE,        /* its deed number `other` is for showing: a line, a hint or a look */
    EVENT_END,        /* `amount` is the Outcome */
    EVENT_KIND_COUNT
} EventKind;

typedef struct Event {
    EventKind kind;
    EntityId entity, other;
    Point from, at;
    int amount;
    Side side;
    bool flag;
    const Ability *ability;
    const Status *status;
    const EntityType *type;
} Event;

typedef ARRAY(Event) EventList;

/* The only thing that changes a battle. The event must follow from the battle as it stands. */
void applyEvent(Battle *battle, const Event *event);
