/* Anything that stands on a tile: a unit, or an object such as a pool, a pickup or a door. */
#pragma once

#include <stdint.h>

#include "rules/state/definitions.h"

/* An index into a battle's entities. */
typedef int EntityId;
enum { NO_ENTITY = -1 };

/* Without this limit, a trigger that refunds each action would make a turn that never ends. */
enum { MAX_EXTRA_ACTIONS = 20 };

/* Where a team last saw or heard a unit that it cannot see now. */
typedef struct LastKnownPosition {
    bool active;
    bool heard;
    bool sought; /* in a view only: it leads to what one of the team's objectives points to */
    Point at;
    int turn;
} LastKnownPosition;

/* The one table of an entity's single values: X(C type, member, column type, key in a save, options
 * of the column). The struct, its hash and its line in a save are all made from it. */
/* clang-format off */
#define ENTITY_MEMBERS(X) \
    X(const EntityType *, type, TYPE, "type", ALWAYS) \
    /* For a large unit, its top left tile. */ \
    X(Point, at, POINT, "at", ALWAYS) \
    X(Side, side, SIDE, "side", ALWAYS) \
    /* Dead, cleared or taken; in a view, also hidden. */ \
    X(bool, gone, FLAG, "gone", RARE) \
    X(int, hp, INT, "hp", BETWEEN(0, MAX_VALID_HP), RARE) \
    X(int, ap, INT, "ap", BETWEEN(-MAX_VALID_ACTIONS, MAX_VALID_ACTIONS), RARE) \
    X(int, ammo, INT, "ammo", BETWEEN(-LARGEST_AMOUNT, LARGEST_AMOUNT), RARE) \
    /* Sighting an enemy has stopped one of its moves this turn. */ \
    X(bool, interrupted, FLAG, "startled", RARE) \
    /* How many actions it has been given, or has had for free, this turn. */ \
    X(int, extraActions, INT, "extra_actions", BETWEEN(0, LARGEST_COUNT), RARE) \
    /* How many moves it has made this turn while under fire, or in an opening. */ \
    X(int, moves, INT, "moves", BETWEEN(0, LARGEST_COUNT), RARE) \
    /* It was summoned this turn, and got its actions at once. */ \
    X(bool, arrived, FLAG, "arrived", RARE) \
    /* The area that its overwatch covers, on the real map. A radius of 0 covers everything. */ \
    X(Point, watchAt, POINT, "watch_at", RARE) \
    X(int, watchRadius, INT, "watch", BETWEEN(0, MAX_RANGE), RARE) \
    /* How many of its own dice it has used. */ \
    X(int, rolls, INT, "rolls", BETWEEN(0, LARGEST_COUNT), RARE) \
    /* What a unit entered the battle as. NULL and SIDE_NONE until that changes. */ \
    X(const EntityType *, firstType, TYPE, "first_type", RARE) \
    X(Side, firstSide, SIDE, "first_side", RARE)
/* clang-format on */

#define DECLARE_MEMBER(Type, member, ...) Type member;

typedef struct Entity {
    ENTITY_MEMBERS(DECLARE_MEMBER)
    int readyAt[MAX_ABILITIES];  /* the turn from which each ability can be used again */
    LastKnownPosition lastKnown; /* in a view only, for a hidden unit */

    /* Worked out from its type and attachments by refreshEntity(), and never saved. */
    int size;
    int stats[STAT_COUNT];
    unsigned traits;       /* Trait bits */
    unsigned triggerKinds; /* a bit for each TriggerKind that it reacts to */
    int attachmentCount;
    bool hasAuras;
    bool alerted; /* a status of its has `alerts` */
} Entity;

/* What a view holds in place of an entity that its team does not know. */
extern const Entity HIDDEN_ENTITY;

/* With no attachments yet. An object's side is always SIDE_NONE. */
Entity newEntity(const EntityType *type, Point at, Side side);
/* The steps of refreshEntity(): start from the type, add each attachment, and apply the limits. */
void resetFeatures(Entity *entity);
void addFeatures(Entity *entity, const Features *features);
void clampStats(Entity *entity);
/* Its index in the unit's list, or -1. */
int abilitySlot(const Entity *entity, const Ability *ability);
/* The ability's range when this unit uses it. */
int rangeOf(const Entity *unit, const Ability *ability);
/* True if a unit with those Trait bits cannot be on the object's tile as it is. */
bool objectBlocks(const EntityType *object, unsigned traits);

/* After statuses, auras and relics. STAT_HP is its full health, and 0 for an object with none. */
static inline int statOf(const Entity *entity, Stat stat)
{
    return entity->stats[stat];
}

static inline bool hasTrait(const Entity *entity, Trait trait)
{
    return entity->traits & trait;
}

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

/* The tiles that something of that size covers, with its top left on `at`. */
static inline Box footprintAt(Point at, int size)
{
    return (Box){at, {at.x + size - 1, at.y + size - 1}};
}

static inline Box footprintOf(const Entity *entity)
{
    return footprintAt(entity->at, entity->size);
}

static inline bool occupies(const Entity *entity, Point tile)
{
    return (unsigned)(tile.x - entity->at.x) < (unsigned)entity->size &&
           (unsigned)(tile.y - entity->at.y) < (unsigned)entity->size;
}

static inline bool overlaps(const Entity *entity, Box box)
{
    return entity->at.x <= box.to.x && entity->at.x + entity->size > box.from.x &&
           entity->at.y <= box.to.y && entity->at.y + entity->size > box.from.y;
}

/* The tile of the box that is nearest to `tile`. */
static inline Point nearestTile(Box box, Point tile)
{
    return (Point){clampInt(tile.x, box.from.x, box.to.x), clampInt(tile.y, box.from.y, box.to.y)};
}

/* Between their nearest tiles, so that neighbours of any size are at 1. */
static inline int distanceTo(const Entity *a, const Entity *b)
{
    Point near = nearestTile(footprintOf(a), b->at);
    return distanceBetween(near, nearestTile(footprintOf(b), near));
}

/* Runs the statement that follows for each tile of a box, row by row. */
#define FOR_EACH_TILE(tile, box) \
    for (Point tile = (box).from; (tile).y <= (box).to.y; \
         (tile) = (tile).x < (box).to.x ? (Point){(tile).x + 1, (tile).y} \
                                        : (Point){(box).from.x, (tile).y + 1})
