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

static const char *faultInStanding(const Map *map, const EntityType *type, Point at, Side side)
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
               : faultInStanding(map, placement->type, placement->at, placement->side);
}

/* An object may be remembered as it was, but a unit is known only as it is. */
static bool couldBelieve(const Entity *entity, Side side, const EntityType *belief)
{
    if (entity->type->kind == KIND_OBJECT) {
        return !belief || belief->kind == KIND_OBJECT;
    }
    return belief ? belief == entity->type && !entity->gone : entity->gone || entity->side != side;
}

const char *faultInEntity(const Map *map, const Entity *entity)
{
    const char *fault = faultInStanding(map, entity->type, entity->at, entity->side);
    for (Side side = SIDE_WIZARDS; side < SIDE_NONE && !fault; side++) {
        fault = couldBelieve(entity, side, entity->knownAs[side]) ? NULL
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
    bool sound = battle->delayedCastCount < MAX_DELAYED_CASTS && delayed->ability &&
                 isEntity(battle, delayed->caster) && insideMap(battle->map, delayed->at);
    return sound ? NULL : "a strike needs an ability, a caster, a tile and room in the list";
}

const char *faultInCommand(const Battle *battle, const Command *command)
{
    if (command->kind == COMMAND_END_TURN || command->kind == COMMAND_BEGIN) {
        return NULL;
    }
    bool sound = isAnyUnit(battle, command->unit) &&
                 (command->kind == COMMAND_WAIT || insideMap(battle->map, command->target)) &&
                 (command->kind != COMMAND_CAST || command->ability);
    return sound ? NULL : "this command lacks its unit, its tile or its ability";
}

static bool fitsTurn(const Battle *battle, const Event *event)
{
    return event->side == otherSide(sideToMove(battle));
}

static bool fitsStep(const Battle *battle, const Event *event)
{
    return samePoint(event->from, entityOf(battle, event->entity)->at) &&
           distanceBetween(event->from, event->at) == 1;
}

static bool fitsTeleport(const Battle *battle, const Event *event)
{
    return event->other == NO_ENTITY || isAnyUnit(battle, event->other);
}

static bool fitsImpact(const Battle *battle, const Event *event)
{
    (void)battle;
    return !event->flag || event->side != SIDE_NONE;
}

static bool fitsMark(const Battle *battle, const Event *event)
{
    return battle->delayedCastCount < MAX_DELAYED_CASTS && event->amount >= 0;
}

static bool fitsUnmark(const Battle *battle, const Event *event)
{
    return isBelow(event->amount, battle->delayedCastCount);
}

static bool fitsStatusOff(const Battle *battle, const Event *event)
{
    return statusSlot(entityOf(battle, event->entity), event->status) >= 0;
}

static bool fitsStatusOn(const Battle *battle, const Event *event)
{
    return event->amount >= 0 &&
           (fitsStatusOff(battle, event) || statusSlot(entityOf(battle, event->entity), NULL) >= 0);
}

static bool fitsHarm(const Battle *battle, const Event *event)
{
    return event->amount >= 0 && (event->other == NO_ENTITY || isEntity(battle, event->other));
}

static bool fitsSpawn(const Battle *battle, const Event *event)
{
    bool hasSlot = isEntity(battle, event->entity) ? entityOf(battle, event->entity)->gone
                                                   : event->entity == battle->entities.count;
    return hasSlot && (event->type->kind == KIND_OBJECT || event->side != SIDE_NONE);
}

static bool fitsQueue(const Battle *battle, const Event *event)
{
    return battle->waiting.count < MAX_WAITING_SPAWNS &&
           (event->type->kind == KIND_OBJECT || event->side != SIDE_NONE);
}

static bool fitsUnqueue(const Battle *battle, const Event *event)
{
    return isBelow(event->amount, battle->waiting.count);
}

static bool fitsPickup(const Battle *battle, const Event *event)
{
    return isEntity(battle, event->other) && isObject(entityOf(battle, event->other));
}

static bool fitsTransform(const Battle *battle, const Event *event)
{
    return event->type->kind == entityOf(battle, event->entity)->type->kind;
}

static bool fitsNotice(const Battle *battle, const Event *event)
{
    const Entity *entity = entityOf(battle, event->entity);
    return event->side != SIDE_NONE && (event->type || entity->knownAs[event->side]) &&
           couldBelieve(entity, event->side, event->type);
}

static bool fitsLastKnown(const Battle *battle, const Event *event)
{
    return !event->flag || isUnit(entityOf(battle, event->entity));
}

static bool fitsObjective(const Battle *battle, const Event *event)
{
    return isBelow(event->other, battle->map->mission.objectives.count);
}

static bool fitsTrigger(const Battle *battle, const Event *event)
{
    return isBelow(event->amount, battle->map->mission.triggers.count);
}

static bool fitsCue(const Battle *battle, const Event *event)
{
    return fitsTrigger(battle, event) &&
           isBelow(event->other, battle->map->mission.triggers.items[event->amount].actions.count);
}

static bool fitsEnd(const Battle *battle, const Event *event)
{
    (void)battle;
    return event->amount != OUTCOME_OPEN;
}

enum {
    NEEDS_ENTITY = 1 << 0,
    NEEDS_UNIT = 1 << 1,
    NEEDS_PRESENCE = 1 << 2, /* an entity that is not gone */
    NEEDS_ABILITY = 1 << 3,
    NEEDS_STATUS = 1 << 4,
    NEEDS_TYPE = 1 << 5,
    NEEDS_SUBJECT = NEEDS_ENTITY | NEEDS_UNIT | NEEDS_PRESENCE
};

static const struct {
    unsigned needs;
    bool (*fits)(const Battle *battle, const Event *event); /* asked once its needs are met */
} SHAPES[EVENT_KIND_COUNT] = {
    [EVENT_TURN] = {0, fitsTurn},
    [EVENT_READY] = {NEEDS_UNIT, NULL},
    [EVENT_WAIT] = {NEEDS_UNIT, NULL},
    [EVENT_MOVE] = {NEEDS_UNIT, NULL},
    [EVENT_STEP] = {NEEDS_UNIT, fitsStep},
    [EVENT_INTERRUPT] = {NEEDS_UNIT, NULL},
    [EVENT_PUSH] = {NEEDS_UNIT, fitsStep},
    [EVENT_BUMP] = {NEEDS_UNIT, fitsStep},
    [EVENT_TELEPORT] = {NEEDS_UNIT, fitsTeleport},
    [EVENT_CAST] = {NEEDS_UNIT | NEEDS_ABILITY, NULL},
    [EVENT_ROLL] = {NEEDS_ENTITY, NULL},
    [EVENT_MISS] = {NEEDS_UNIT | NEEDS_ABILITY, NULL},
    [EVENT_IMPACT] = {NEEDS_ENTITY | NEEDS_ABILITY, fitsImpact},
    [EVENT_MARK] = {NEEDS_UNIT | NEEDS_ABILITY, fitsMark},
    [EVENT_UNMARK] = {0, fitsUnmark},
    [EVENT_ABSORB] = {NEEDS_UNIT | NEEDS_STATUS, fitsStatusOff},
    [EVENT_DAMAGE] = {NEEDS_ENTITY, fitsHarm},
    [EVENT_HEAL] = {NEEDS_UNIT, NULL},
    [EVENT_REFILL] = {NEEDS_UNIT, NULL},
    [EVENT_STATUS_ON] = {NEEDS_UNIT | NEEDS_STATUS, fitsStatusOn},
    [EVENT_STATUS_OFF] = {NEEDS_UNIT | NEEDS_STATUS, fitsStatusOff},
    [EVENT_DEATH] = {NEEDS_PRESENCE, fitsHarm},
    [EVENT_SPAWN] = {NEEDS_TYPE, fitsSpawn},
    [EVENT_QUEUE] = {NEEDS_TYPE, fitsQueue},
    [EVENT_UNQUEUE] = {0, fitsUnqueue},
    [EVENT_PICKUP] = {NEEDS_UNIT, fitsPickup},
    [EVENT_TRANSFORM] = {NEEDS_PRESENCE | NEEDS_TYPE, fitsTransform},
    [EVENT_LOOK] = {NEEDS_UNIT, NULL},
    [EVENT_NOTICE] = {NEEDS_ENTITY, fitsNotice},
    [EVENT_LAST_KNOWN] = {NEEDS_ENTITY, fitsLastKnown},
    [EVENT_OBJECTIVE] = {0, fitsObjective},
    [EVENT_TRIGGER] = {0, fitsTrigger},
    [EVENT_CUE] = {0, fitsCue},
    [EVENT_END] = {0, fitsEnd},
};

/* The NEEDS bits that the event meets. */
static unsigned offeredBy(const Battle *battle, const Event *event)
{
    bool exists = isEntity(battle, event->entity);
    return (exists ? NEEDS_ENTITY : 0U) | (isAnyUnit(battle, event->entity) ? NEEDS_UNIT : 0U) |
           (exists && !entityOf(battle, event->entity)->gone ? NEEDS_PRESENCE : 0U) |
           (event->ability ? NEEDS_ABILITY : 0U) | (event->status ? NEEDS_STATUS : 0U) |
           (event->type ? NEEDS_TYPE : 0U);
}

/* Many events, each harmless, could otherwise add up to an overflow. */
static bool hasSaneNumbers(const Entity *entity)
{
    bool sane = isBelow(entity->hp, MOST_HP + 1) && abs(entity->ap) <= MOST_ACTIONS &&
                abs(entity->ammo) <= LARGEST_AMOUNT;
    for (int i = 0; i < MAX_STATUSES; i++) {
        sane &= abs(entity->statuses[i].absorb) <= LARGEST_AMOUNT;
    }
    return sane;
}

const char *faultInApplying(Battle *battle, const Event *event)
{
    unsigned needs = SHAPES[event->kind].needs;
    if (!insideMap(battle->map, event->from) ||
        (!insideMap(battle->map, event->at) && event->kind != EVENT_BUMP)) {
        return "this tile is outside the map";
    }
    if ((needs & ~offeredBy(battle, event)) ||
        (SHAPES[event->kind].fits && !SHAPES[event->kind].fits(battle, event))) {
        return "this event cannot follow from those before it";
    }
    applyEvent(battle, event);
    return !(needs & NEEDS_SUBJECT) || hasSaneNumbers(entityOf(battle, event->entity))
               ? NULL
               : "this event takes a number out of range";
}

void clampBattle(Battle *battle)
{
    for (EntityId id = 0; id < battle->entities.count; id++) {
        Entity *entity = &battle->entities.items[id];
        int least = entity->gone ? 0 : minInt(1, entity->type->hp);
        entity->hp = clampInt(entity->hp, least, entity->type->hp);
        entity->ap = maxInt(0, entity->ap);
        entity->ammo = maxInt(0, entity->ammo);
        for (int i = 0; i < MAX_STATUSES; i++) {
            entity->statuses[i].absorb = maxInt(0, entity->statuses[i].absorb);
        }
    }
}
