/* An event is checked in three steps, all driven by event_kinds.h: its entity, each of its
 * columns, and then the `fits` function of its kind, which may rely on the first two. */
#include "rules/state/validation.h"

#include <stdlib.h>

static bool isBelow(int number, int limit)
{
    return number >= 0 && number < limit;
}

static bool isEntity(const Battle *battle, EntityId id)
{
    return isBelow(id, battle->entities.count);
}

/* Living or not: an event may still concern one that the same command has killed. */
static bool isAnyUnit(const Battle *battle, EntityId id)
{
    return isEntity(battle, id) && entityOf(battle, id)->type->kind == KIND_UNIT;
}

static const char *faultInPosition(const Map *map, const EntityType *type, Point at, Side side)
{
    if (!type || !insideMap(map, at)) {
        return type ? "this tile is outside the map" : "this has no type";
    }
    return (type->kind == KIND_UNIT) == (side != SIDE_NONE)
               ? NULL
               : "a unit must have a side, and an object must not";
}

const char *faultInPlacement(const Map *map, const Placement *placement)
{
    return map->placements.count == MAX_ENTITIES
               ? "the map is past the limit of 8192 units, items and pools"
               : faultInPosition(map, placement->type, placement->at, placement->side);
}

/* An object may be remembered as it was, but a unit is known only as it is. */
static bool isValidKnownType(const Entity *entity, Side side, const EntityType *knownType)
{
    if (entity->type->kind == KIND_OBJECT) {
        return !knownType || knownType->kind == KIND_OBJECT;
    }
    return knownType ? knownType == entity->type && !entity->gone
                     : entity->gone || entity->side != side;
}

const char *faultInEntity(const Map *map, const Entity *entity)
{
    const char *fault = faultInPosition(map, entity->type, entity->at, entity->side);
    for (Side side = SIDE_WIZARDS; side < SIDE_NONE && !fault; side++) {
        fault = isValidKnownType(entity, side, entity->knownAs[side])
                    ? NULL
                    : "a side cannot know it as that";
    }
    if (!fault &&
        (!insideMap(map, entity->lastKnown.at) || (entity->lastKnown.active && !isUnit(entity)))) {
        fault = "a lead must be to a living unit, and on the map";
    }
    return fault;
}

const char *faultInDelayedCast(const Battle *battle, const DelayedCast *delayed)
{
    bool valid = battle->delayedCastCount < MAX_DELAYED_CASTS && delayed->ability &&
                 isEntity(battle, delayed->caster) && insideMap(battle->map, delayed->at);
    return valid ? NULL : "a strike needs an ability, a caster, a tile and room in the list";
}

const char *faultInCommand(const Battle *battle, const Command *command)
{
    bool valid = (!commandHas(command, NEEDS_UNIT) || isAnyUnit(battle, command->unit)) &&
                 (!commandHas(command, NEEDS_TILE) || insideMap(battle->map, command->target)) &&
                 (!commandHas(command, NEEDS_ABILITY) || command->ability);
    return valid ? NULL : "this command lacks its unit, its tile or its ability";
}

static bool fitsAlways(const Battle *battle, const Event *event)
{
    (void)battle;
    (void)event;
    return true;
}

static bool fitsTurn(const Battle *battle, const Event *event)
{
    return event->turn.side == otherSide(sideToMove(battle));
}

static bool fitsStep(const Battle *battle, const Event *event)
{
    return samePoint(event->step.from, entityOf(battle, event->entity)->at) &&
           distanceBetween(event->step.from, event->step.to) == 1;
}

static bool fitsTeleport(const Battle *battle, const Event *event)
{
    return event->step.partner == NO_ENTITY || isAnyUnit(battle, event->step.partner);
}

static bool fitsImpact(const Battle *battle, const Event *event)
{
    (void)battle;
    return !event->cast.isShot || event->cast.side != SIDE_NONE;
}

static bool fitsMark(const Battle *battle, const Event *event)
{
    return battle->delayedCastCount < MAX_DELAYED_CASTS && event->cast.landingTurn >= 0;
}

static bool fitsUnmark(const Battle *battle, const Event *event)
{
    return isBelow(event->index, battle->delayedCastCount);
}

static bool fitsStatusOff(const Battle *battle, const Event *event)
{
    return statusSlot(entityOf(battle, event->entity), event->status.status) >= 0;
}

static bool fitsStatusOn(const Battle *battle, const Event *event)
{
    return event->status.until >= 0 &&
           (fitsStatusOff(battle, event) || statusSlot(entityOf(battle, event->entity), NULL) >= 0);
}

static bool fitsDamage(const Battle *battle, const Event *event)
{
    (void)battle;
    return event->damage.amount >= 0;
}

static bool fitsSpawn(const Battle *battle, const Event *event)
{
    bool hasSlot = isEntity(battle, event->entity) ? entityOf(battle, event->entity)->gone
                                                   : event->entity == battle->entities.count;
    return hasSlot && (event->spawn.type->kind == KIND_OBJECT || event->spawn.side != SIDE_NONE);
}

static bool fitsQueue(const Battle *battle, const Event *event)
{
    return battle->waiting.count < MAX_WAITING_SPAWNS &&
           (event->spawn.type->kind == KIND_OBJECT || event->spawn.side != SIDE_NONE);
}

static bool fitsUnqueue(const Battle *battle, const Event *event)
{
    return isBelow(event->index, battle->waiting.count);
}

static bool fitsPickup(const Battle *battle, const Event *event)
{
    return isEntity(battle, event->item) && isObject(entityOf(battle, event->item));
}

static bool fitsTransform(const Battle *battle, const Event *event)
{
    return event->newType->kind == entityOf(battle, event->entity)->type->kind;
}

static bool fitsNotice(const Battle *battle, const Event *event)
{
    const Entity *entity = entityOf(battle, event->entity);
    return event->notice.side != SIDE_NONE &&
           (event->notice.type || entity->knownAs[event->notice.side]) &&
           isValidKnownType(entity, event->notice.side, event->notice.type);
}

static bool fitsLastKnown(const Battle *battle, const Event *event)
{
    return !event->lastKnown.heard || isUnit(entityOf(battle, event->entity));
}

static bool fitsObjective(const Battle *battle, const Event *event)
{
    return isBelow(event->objective.index, battle->map->mission.objectives.count);
}

static bool fitsTrigger(const Battle *battle, const Event *event)
{
    return isBelow(event->trigger.index, battle->map->mission.triggers.count);
}

static bool fitsCue(const Battle *battle, const Event *event)
{
    return fitsTrigger(battle, event) &&
           isBelow(event->trigger.action,
                   battle->map->mission.triggers.items[event->trigger.index].actions.count);
}

static bool fitsEnd(const Battle *battle, const Event *event)
{
    (void)battle;
    return event->outcome != OUTCOME_OPEN;
}

/* What the value of a column must be, for it to be safe in this battle. */
typedef enum Requirement {
    END_OF_COLUMNS,
    ANY_VALUE,
    TILE_OF_MAP,
    ENTITY_OR_NONE,
    NOT_NULL
} Requirement;

#define ID \
    { \
        ANY_VALUE, 0 \
    }
#define NUMBER(key, member) ID
#define BIT(key, member) ID
#define FLAG(key, member) ID
#define POINT(key, member) ID
#define SIDE(key, member) ID
#define CHOICE(key, member, names) ID
#define OPTIONAL_ABILITY(key, member) ID
#define OPTIONAL_STATUS(key, member) ID
#define OPTIONAL_TYPE(key, member) ID
#define TILE(key, member) \
    { \
        TILE_OF_MAP, offsetof(Event, member) \
    }
#define OPTIONAL_ENTITY(key, member) \
    { \
        ENTITY_OR_NONE, offsetof(Event, member) \
    }
#define ABILITY(key, member) \
    { \
        NOT_NULL, offsetof(Event, member) \
    }
#define STATUS(key, member) ABILITY(key, member)
#define TYPE(key, member) ABILITY(key, member)

typedef struct ColumnCheck {
    Requirement requirement;
    size_t offset;
} ColumnCheck;

static const struct {
    bool (*fits)(const Battle *battle, const Event *event); /* called if the columns are valid */
    ColumnCheck columns[MAX_EVENT_COLUMNS + 1];
} CHECKS[EVENT_KIND_COUNT] = {
#define X(kind, apply, fits, traits, word, ...) [kind] = {fits, {__VA_ARGS__}},
    EVENT_KINDS(X)
#undef X
};

static bool hasValidEntity(const Battle *battle, const Event *event)
{
    if (eventHas(event, ABOUT_UNIT)) {
        return isAnyUnit(battle, event->entity);
    }
    bool exists = isEntity(battle, event->entity);
    return eventHas(event, ABOUT_PRESENT) ? exists && !entityOf(battle, event->entity)->gone
                                          : exists || !eventHas(event, ABOUT_ENTITY);
}

const char *faultInEvent(const Battle *battle, const Event *event)
{
    bool valid = hasValidEntity(battle, event);
    for (const ColumnCheck *check = CHECKS[event->kind].columns; check->requirement; check++) {
        const void *value = (const char *)event + check->offset;
        if (check->requirement == TILE_OF_MAP && !insideMap(battle->map, *(const Point *)value)) {
            return "this tile is outside the map";
        }
        if (check->requirement == ENTITY_OR_NONE) {
            valid &=
                *(const EntityId *)value == NO_ENTITY || isEntity(battle, *(const EntityId *)value);
        } else if (check->requirement == NOT_NULL) {
            valid &= *(const void *const *)value != NULL;
        }
    }
    return valid && CHECKS[event->kind].fits(battle, event)
               ? NULL
               : "this event cannot follow from those before it";
}

/* Many events, each harmless, could otherwise add up to an overflow. */
static bool hasNumbersInRange(const Entity *entity)
{
    bool inRange = isBelow(entity->hp, MAX_VALID_HP + 1) && abs(entity->ap) <= MAX_VALID_ACTIONS &&
                   abs(entity->ammo) <= LARGEST_AMOUNT;
    for (int i = 0; i < MAX_STATUSES; i++) {
        inRange &= abs(entity->statuses[i].absorb) <= LARGEST_AMOUNT;
    }
    return inRange;
}

const char *validateAndApplyEvent(Battle *battle, const Event *event)
{
    const char *fault = faultInEvent(battle, event);
    if (fault) {
        return fault;
    }
    applyEvent(battle, event);
    return !eventHas(event, ABOUT_ENTITY | ABOUT_UNIT | ABOUT_PRESENT) ||
                   hasNumbersInRange(entityOf(battle, event->entity))
               ? NULL
               : "this event takes a number out of range";
}

void clampBattle(Battle *battle)
{
    for (EntityId id = 0; id < battle->entities.count; id++) {
        Entity *entity = &battle->entities.items[id];
        int minHp = entity->gone ? 0 : minInt(1, entity->type->hp);
        entity->hp = clampInt(entity->hp, minHp, entity->type->hp);
        entity->ap = maxInt(0, entity->ap);
        entity->ammo = maxInt(0, entity->ammo);
        for (int i = 0; i < MAX_STATUSES; i++) {
            entity->statuses[i].absorb = maxInt(0, entity->statuses[i].absorb);
        }
    }
}
