/* Anything that stands on a tile: a unit, or an object such as a pool, a pickup or a door. */
#pragma once

#include <stdint.h>

#include "base/point.h"
#include "rules/state/definitions.h"

/* An index into a battle's entities. */
typedef int EntityId;
enum { NO_ENTITY = -1, MAX_STATUSES = 4 };

typedef struct ActiveStatus {
    const Status *status; /* NULL for a free slot */
    int until;            /* the turn at whose start it ends */
    int absorb;           /* damage that it can still take */
} ActiveStatus;

/* Where the other side last saw or heard a unit that it cannot see now. */
typedef struct LastKnownPosition {
    bool active;
    bool heard;
    bool sought; /* in a view only: it leads to what an objective points the wizards to */
    Point at;
    int turn;
} LastKnownPosition;

typedef struct Entity {
    const EntityType *type;
    Point at;
    Side side;
    bool gone; /* dead, cleared or taken; in a side's view, also hidden */
    int hp, ap, ammo;
    bool interrupted; /* a discovery has stopped it this turn */
    int rolls;        /* how far through its own dice it is */
    int readyAt[MAX_ABILITIES];
    ActiveStatus statuses[MAX_STATUSES];

    /* What each side believes stands here, or NULL. A unit is known only while it is seen; an
     * object is remembered as it last looked. */
    const EntityType *knownAs[SIDE_COUNT];
    LastKnownPosition lastKnown;
} Entity;

/* The sum of a unit's statuses. */
typedef struct Modifiers {
    int ap, move, accuracy, defence, absorb;
    bool reacts, alerts;
} Modifiers;

Entity newEntity(const EntityType *type, Point at, Side side);
Modifiers modifiersOf(const Entity *entity);
/* The slot that holds `status`, or -1. NULL finds a free one. */
int statusSlot(const Entity *entity, const Status *status);
/* Its index in the unit's list, or -1. */
int abilitySlot(const Entity *entity, const Ability *ability);
/* Tiles in one move, and actions in one turn, after statuses. */
int moveRange(const Entity *entity);
int actionsPerTurn(const Entity *entity);
/* True if a unit of type `walker` cannot be on the object's tile as it is. */
bool objectBlocks(const EntityType *object, const EntityType *walker);
/* The first effect of that kind, or NULL. */
const Effect *findEffect(const Ability *ability, EffectKind kind);

static inline bool isUnit(const Entity *entity)
{
    return !entity->gone && entity->type->kind == KIND_UNIT;
}

static inline bool isObject(const Entity *entity)
{
    return !entity->gone && entity->type->kind == KIND_OBJECT;
}

static inline bool isUnitOf(const Entity *entity, Side side)
{
    return entity->side == side && isUnit(entity);
}
