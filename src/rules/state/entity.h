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

/* The one table of an entity's single values: X(C type, member, column type, key in a save, options
 * of the column). The struct, its hash and its line in a save are all made from it. */
/* clang-format off */
#define ENTITY_MEMBERS(X) \
    X(const EntityType *, type, TYPE, "type", ALWAYS) \
    X(Point, at, POINT, "at", ALWAYS) \
    X(Side, side, CHOICE, "side", .names = OWNER_NAMES) \
    /* Dead, cleared or taken; in a side's view, also hidden. */ \
    X(bool, gone, FLAG, "gone", RARE) \
    X(int, hp, INT, "hp", BETWEEN(0, MAX_VALID_HP), RARE) \
    X(int, ap, INT, "ap", BETWEEN(-MAX_VALID_ACTIONS, MAX_VALID_ACTIONS), RARE) \
    X(int, ammo, INT, "ammo", BETWEEN(-LARGEST_AMOUNT, LARGEST_AMOUNT), RARE) \
    /* Sighting an enemy has stopped one of its moves this turn. */ \
    X(bool, interrupted, FLAG, "startled", RARE) \
    /* How many of its own dice it has used. */ \
    X(int, rolls, INT, "rolls", BETWEEN(0, LARGEST_COUNT), RARE)
/* clang-format on */

#define DECLARE_MEMBER(Type, member, ...) Type member;

typedef struct Entity {
    ENTITY_MEMBERS(DECLARE_MEMBER)
    int readyAt[MAX_ABILITIES]; /* the turn from which each ability can be used again */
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

/* The first effect that deals damage, or NULL. */
const Effect *findDamage(const Ability *ability);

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
