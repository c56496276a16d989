/* An event is checked in three steps, all driven by event_kinds.h: its entity, each of its
 * columns, and then the `fits` function of its kind, which may rely on the first two. */
#include "rules/state/validation.h"

#include "rules/state/delayed_casts.h"

#include <stdlib.h>
#include <string.h>

static bool isBelow(int number, int limit)
{
    return number >= 0 && number < limit;
}

static bool isEntity(const Battle *battle, EntityId id)
{
    return isBelow(id, battle->entities.count);
}

static bool isEntityOrNone(const Battle *battle, EntityId id)
{
    return id == NO_ENTITY || isEntity(battle, id);
}

/* In a view, a hidden entity has no type. */
static bool hasType(const Battle *battle, EntityId id)
{
    return isEntity(battle, id) && entityOf(battle, id)->type;
}

/* Living or not: an event may still concern one that the same command has killed. */
static bool isAnyUnit(const Battle *battle, EntityId id)
{
    return hasType(battle, id) && entityOf(battle, id)->type->kind == KIND_UNIT;
}

static bool isSide(const Map *map, Side side)
{
    return isBelow(side, map->sideCount);
}

static bool isSideOrNone(const Map *map, Side side)
{
    return side == SIDE_NONE || isSide(map, side);
}

static bool fitsOnMap(const Map *map, const EntityType *type, Point at)
{
    return insideMap(map, at) && insideMap(map, footprintAt(at, sizeOf(type)).to);
}

static bool suitsType(const Map *map, const EntityType *type, Side side)
{
    return type->kind == KIND_UNIT ? isSide(map, side) : side == SIDE_NONE;
}

static const char *faultInPosition(const Map *map, const EntityType *type, Point at, Side side)
{
    if (!type || !fitsOnMap(map, type, at)) {
        return type ? "this tile is outside the map" : "this has no type";
    }
    return suitsType(map, type, side) ? NULL : "a unit must have a side, and an object must not";
}

const char *faultInPlacement(const Map *map, const Placement *placement)
{
    return map->placements.count == MAX_ENTITIES
               ? "the map is past the limit of 8192 units, items and pools"
               : faultInPosition(map, placement->type, placement->at, placement->side);
}

const char *faultInEntity(const Map *map, const Entity *entity)
{
    const char *fault = faultInPosition(map, entity->type, entity->at, entity->side);
    if (fault) {
        return fault;
    }
    bool valid =
        (!entity->firstType || entity->firstType->kind == entity->type->kind) &&
        (entity->firstSide == SIDE_NONE || suitsType(map, entity->type, entity->firstSide));
    return valid ? NULL : "it cannot have entered the battle as that";
}

/* An object may be remembered as it was, but a unit is known only as it is. */
static bool isValidKnownType(const Battle *battle, const Entity *entity, Side side,
                             const EntityType *knownType)
{
    if (entity->type->kind == KIND_OBJECT) {
        return !knownType || knownType->kind == KIND_OBJECT;
    }
    return knownType ? knownType == entity->type && !entity->gone : !isAllyOf(battle, entity, side);
}

static bool isValidBelief(const Battle *battle, Team team, EntityId id)
{
    const Belief *belief = beliefOf(battle, team, id);
    const Entity *entity = entityOf(battle, id);
    if (!belief->type) {
        return !belief->known && !belief->counted && !belief->lastKnown.active &&
               !isAllyOf(battle, entity, team);
    }
    return belief->type->kind == entity->type->kind &&
           suitsType(battle->map, belief->type, belief->side) &&
           isValidKnownType(battle, entity, team, belief->known ? belief->type : NULL);
}

static const char *faultInBelief(const Battle *battle, Team team, EntityId id)
{
    const Belief *belief = beliefOf(battle, team, id);
    if (!isValidBelief(battle, team, id)) {
        return "a side cannot know it as that";
    }
    if (!insideMap(battle->map, belief->lastKnown.at) ||
        (belief->lastKnown.active && !isAnyUnit(battle, id))) {
        return "a lead must be to a unit, and on the map";
    }
    return (belief->viewId == NO_ENTITY ? !belief->type
                                        : isBelow(belief->viewId, battle->teams[team].viewIds))
               ? NULL
               : "a view id is missing or out of range";
}

const char *faultInBeliefs(const Battle *battle, Team team)
{
    if (!isBelow(battle->teams[team].viewIds, MAX_ENTITIES + 1)) {
        return "a view id is missing or out of range";
    }
    bool taken[MAX_ENTITIES] = {0};
    for (EntityId id = 0; id < battle->entities.count; id++) {
        const char *fault = faultInBelief(battle, team, id);
        EntityId viewId = beliefOf(battle, team, id)->viewId;
        if (fault || (viewId != NO_ENTITY && taken[viewId])) {
            return fault ? fault : "two entities have the same view id";
        }
        if (viewId != NO_ENTITY) {
            taken[viewId] = true;
        }
    }
    return NULL;
}

/* An aimed intent may point past the edge of the map, by as far as its caster can be moved. */
static bool isValidAim(const Map *map, const DelayedCast *delayed)
{
    Box around = {{-2 * MAX_MAP_SIZE, -2 * MAX_MAP_SIZE}, {2 * MAX_MAP_SIZE, 2 * MAX_MAP_SIZE}};
    return insideMap(map, delayed->from) && boxContains(around, delayed->at);
}

const char *faultInDelayedCast(const Battle *battle, const DelayedCast *delayed)
{
    bool valid = battle->delayedCasts.count < MAX_DELAYED_CASTS && delayed->ability &&
                 isEntityOrNone(battle, delayed->caster) &&
                 (delayed->target == NO_ENTITY || isAnyUnit(battle, delayed->target)) &&
                 isSideOrNone(battle->map, delayed->side) && isValidAim(battle->map, delayed);
    return valid ? NULL : "a strike needs an ability, a tile and room in the list";
}

bool isMissionChoice(const Mission *mission, const Choice *choice)
{
    const Effect *effect = choice->number >= 0 ? findChoice(mission, choice->number) : NULL;
    return effect && choice->offered != 0 && choice->offered >> effect->options.count == 0;
}

const char *faultInOutcome(Outcome outcome, Team winner)
{
    return outcome == OUTCOME_OPEN || outcome == OUTCOME_DRAW || winner != SIDE_NONE
               ? NULL
               : "a battle that is won needs a winner";
}

const char *faultInCommand(const Battle *battle, const Command *command)
{
    bool valid = (!commandHas(command, NEEDS_UNIT) || isAnyUnit(battle, command->unit)) &&
                 (!commandHas(command, NEEDS_TILE) || insideMap(battle->map, command->target)) &&
                 (!commandHas(command, NEEDS_ABILITY) || command->ability) &&
                 (!commandHas(command, NEEDS_OPTION) || isBelow(command->option, MAX_OPTIONS));
    return valid ? NULL : "this command lacks its unit, its tile, its ability or its option";
}

static bool fitsAlways(const Battle *battle, const Event *event)
{
    (void)battle;
    (void)event;
    return true;
}

static bool fitsTurn(const Battle *battle, const Event *event)
{
    (void)battle;
    return event->turn.side != SIDE_NONE;
}

static bool fitsStep(const Battle *battle, const Event *event)
{
    const Entity *unit = entityOf(battle, event->entity);
    return samePoint(event->step.from, unit->at) &&
           distanceBetween(event->step.from, event->step.to) == 1 &&
           (event->kind == EVENT_BUMP || fitsOnMap(battle->map, unit->type, event->step.to));
}

static bool fitsTeleport(const Battle *battle, const Event *event)
{
    EntityId partner = event->step.partner;
    return fitsOnMap(battle->map, entityOf(battle, event->entity)->type, event->step.to) &&
           (partner == NO_ENTITY ||
            (isAnyUnit(battle, partner) &&
             fitsOnMap(battle->map, entityOf(battle, partner)->type, event->step.from)));
}

static bool fitsImpact(const Battle *battle, const Event *event)
{
    (void)battle;
    return !event->cast.isShot || event->cast.side != SIDE_NONE;
}

static bool fitsMark(const Battle *battle, const Event *event)
{
    const CastEvent *cast = &event->cast;
    Point from = keepsDirection(cast->ability) ? cast->from : cast->at;
    return cast->landingTurn >= 0 &&
           !faultInDelayedCast(battle, &(DelayedCast){cast->ability, event->entity, cast->side,
                                                      from, cast->at, .target = cast->target});
}

static bool fitsUnmark(const Battle *battle, const Event *event)
{
    return isBelow(event->unmark.index, battle->delayedCasts.count);
}

static bool fitsWatch(const Battle *battle, const Event *event)
{
    (void)battle;
    return isBelow(event->watch.radius, MAX_RANGE + 1) &&
           isBelow(event->watch.at.x, MAX_MAP_SIZE) && isBelow(event->watch.at.y, MAX_MAP_SIZE);
}

static bool fitsOpening(const Battle *battle, const Event *event)
{
    return battle->turn % battle->map->sideCount == SIDE_WIZARDS && event->turn.side != SIDE_NONE;
}

static bool fitsStatusOff(const Battle *battle, const Event *event)
{
    return findAttachment(battle, event->entity, event->status.status) != NULL;
}

static bool fitsStatusOn(const Battle *battle, const Event *event)
{
    return !entityOf(battle, event->entity)->gone && event->status.turns >= FROM_AURA;
}

static bool fitsDamage(const Battle *battle, const Event *event)
{
    (void)battle;
    return event->damage.amount >= 0;
}

static bool hasSideIfUnit(const Spawn *spawn)
{
    return spawn->type->kind == KIND_OBJECT || spawn->side != SIDE_NONE;
}

/* A view's array grows to fit any id. The truth reuses a slot, or adds one at the end. */
static bool fitsSpawn(const Battle *battle, const Event *event)
{
    EntityId id = event->entity;
    bool hasSlot = isBelow(id, MAX_ENTITIES) &&
                   (battle->isView || (isEntity(battle, id) ? entityOf(battle, id)->gone
                                                            : id == battle->entities.count));
    return hasSlot && hasSideIfUnit(&event->spawn) &&
           fitsOnMap(battle->map, event->spawn.type, event->spawn.at);
}

static bool fitsQueue(const Battle *battle, const Event *event)
{
    return battle->waiting.count < MAX_WAITING_SPAWNS && hasSideIfUnit(&event->spawn);
}

static bool fitsUnqueue(const Battle *battle, const Event *event)
{
    return isBelow(event->index, battle->waiting.count);
}

/* In a view, a unit may use an object that the team does not know of. */
static bool fitsPickup(const Battle *battle, const Event *event)
{
    return event->use.item == NO_ENTITY ? battle->isView && event->kind == EVENT_USE
                                        : isObject(entityOf(battle, event->use.item));
}

static bool fitsTransform(const Battle *battle, const Event *event)
{
    const Entity *entity = entityOf(battle, event->entity);
    return event->newType->kind == entity->type->kind &&
           fitsOnMap(battle->map, event->newType, entity->at);
}

static bool fitsSide(const Battle *battle, const Event *event)
{
    (void)battle;
    return event->newSide != SIDE_NONE;
}

static bool fitsTerrain(const Battle *battle, const Event *event)
{
    (void)battle;
    return event->terrain.ground.until >= 0;
}

static bool fitsSet(const Battle *battle, const Event *event)
{
    return battle->variables.count < MAX_VARIABLES || event->set.value == 0 ||
           variableOf(battle, event->entity, event->set.name) != 0;
}

/* It may tell the team what it already knows. */
static bool fitsNotice(const Battle *battle, const Event *event)
{
    return !battle->isView && event->notice.side != SIDE_NONE &&
           isValidKnownType(battle, entityOf(battle, event->entity), event->notice.side,
                            event->notice.type);
}

static bool fitsLastKnown(const Battle *battle, const Event *event)
{
    return !battle->isView && event->lastKnown.side != SIDE_NONE &&
           (!event->lastKnown.heard || isUnit(entityOf(battle, event->entity)));
}

static bool fitsObjective(const Battle *battle, const Event *event)
{
    return isBelow(event->objective.index, battle->map->mission.objectives.count);
}

static bool fitsTrigger(const Battle *battle, const Event *event)
{
    return isBelow(event->index, battle->map->mission.triggers.count);
}

static bool fitsCue(const Battle *battle, const Event *event)
{
    return isBelow(event->cue.trigger + 1, battle->map->mission.triggers.count + 1) &&
           (event->cue.text || event->cue.kind != CUE_SAY) &&
           (!event->cue.byEntity || event->entity != NO_ENTITY);
}

static bool fitsAsk(const Battle *battle, const Event *event)
{
    return battle->choiceCount < MAX_CHOICES && event->choice.side != SIDE_NONE &&
           isMissionChoice(&battle->map->mission, &event->choice);
}

static bool fitsAnswer(const Battle *battle, const Event *event)
{
    const Choice *choice = openChoice(battle);
    return choice && isBelow(event->index, MAX_OPTIONS) && (choice->offered >> event->index & 1);
}

static bool fitsEnd(const Battle *battle, const Event *event)
{
    (void)battle;
    return event->end.outcome != OUTCOME_OPEN &&
           !faultInOutcome(event->end.outcome, event->end.winner);
}

static bool fitsView(const Battle *battle, const Event *event)
{
    EntityId id = event->entity;
    if (!battle->isView) {
        return false;
    }
    switch (event->kind) {
    case EVENT_REVEAL:
        return isBelow(id, MAX_ENTITIES) && !faultInPosition(battle->map, event->reveal.type,
                                                             event->reveal.at, event->reveal.side);
    case EVENT_REVEAL_STATUS:
        return hasType(battle, id);
    case EVENT_REVEAL_NUMBER:
        return isEntityOrNone(battle, id) &&
               isBelow(event->number.index, id == NO_ENTITY ? VIEW_NUMBER_COUNT : MAX_ABILITIES);
    case EVENT_REVEAL_CAST:
        return isBelow(event->revealCast.index, battle->delayedCasts.count);
    case EVENT_HIDE:
        return isBelow(id, MAX_ENTITIES);
    default:
        return true;
    }
}

/* What the value of a column must be, for it to be safe in this battle. */
typedef enum Requirement {
    END_OF_COLUMNS,
    ANY_VALUE,
    TILE_OF_MAP,
    ENTITY_OR_NONE,
    SIDE_OR_NONE,
    BOUNDED_NUMBER,
    VARIABLE_NAME,
    NOT_NULL
} Requirement;

/* clang-format off */
#define ID {ANY_VALUE, 0}
#define REQUIRE(requirement, member) {requirement, offsetof(Event, member)}
/* clang-format on */
#define OPTIONAL_ID ID
#define BIT(key, member) ID
#define FLAG(key, member) ID
#define POINT(key, member) ID
#define AIM POINT
#define CHOICE(key, member, names) ID
#define OPTIONAL_ABILITY(key, member) ID
#define OPTIONAL_STATUS(key, member) ID
#define OPTIONAL_TYPE(key, member) ID
#define OPTIONAL_SPEAKER(key, member) ID
#define OPTIONAL_TEXT(key, member) ID
#define NUMBER(key, member) REQUIRE(BOUNDED_NUMBER, member)
#define OPTIONAL_NUMBER NUMBER
#define SIDE(key, member) REQUIRE(SIDE_OR_NONE, member)
#define NAME(key, member) REQUIRE(VARIABLE_NAME, member)
#define TILE(key, member) REQUIRE(TILE_OF_MAP, member)
#define OPTIONAL_ENTITY(key, member) REQUIRE(ENTITY_OR_NONE, member)
#define ABILITY(key, member) REQUIRE(NOT_NULL, member)
#define STATUS ABILITY
#define TYPE ABILITY
#define TERRAIN ABILITY

typedef struct ColumnCheck {
    Requirement requirement;
    size_t offset;
} ColumnCheck;

static const struct {
    bool (*fits)(const Battle *battle, const Event *event); /* called if the columns are valid */
    ColumnCheck columns[MAX_EVENT_COLUMNS + 1];
} CHECKS[EVENT_KIND_COUNT] = {
#define X(kind, apply, fits, show, traits, word, ...) [kind] = {fits, {__VA_ARGS__}},
    EVENT_KINDS(X)
#undef X
};

static bool hasValidEntity(const Battle *battle, const Event *event)
{
    if (eventHas(event, ABOUT_UNIT)) {
        return isAnyUnit(battle, event->entity);
    }
    if (eventHas(event, ABOUT_ANYONE)) {
        return isEntityOrNone(battle, event->entity);
    }
    bool exists = hasType(battle, event->entity);
    return eventHas(event, ABOUT_PRESENT) ? exists && !entityOf(battle, event->entity)->gone
                                          : exists || !eventHas(event, ABOUT_ENTITY);
}

/* A variable may hold any number. The rest have room to spare, as a duration adds to the highest
 * turn, and power to the largest damage. */
static bool isNumberInRange(const Event *event, int number)
{
    if (event->kind == EVENT_SET || eventHas(event, VIEW_ONLY)) {
        return true;
    }
    bool isTurn = event->kind == EVENT_MARK || event->kind == EVENT_TERRAIN;
    int largest = 2 * (isTurn ? LARGEST_COUNT : LARGEST_AMOUNT);
    return number >= -largest && number <= largest;
}

static bool meetsRequirement(const Battle *battle, const Event *event, const ColumnCheck *check)
{
    const void *value = (const char *)event + check->offset;
    switch (check->requirement) {
    case TILE_OF_MAP:
        return insideMap(battle->map, *(const Point *)value);
    case ENTITY_OR_NONE:
        return isEntityOrNone(battle, *(const EntityId *)value);
    case SIDE_OR_NONE:
        return isSideOrNone(battle->map, *(const Side *)value);
    case BOUNDED_NUMBER:
        return isNumberInRange(event, *(const int *)value);
    case VARIABLE_NAME:
        return *(const char *)value != '\0' && memchr(value, '\0', NAME_SIZE);
    case NOT_NULL:
        return *(const void *const *)value != NULL;
    default:
        return true;
    }
}

const char *faultInEvent(const Battle *battle, const Event *event)
{
    bool valid = hasValidEntity(battle, event);
    for (const ColumnCheck *check = CHECKS[event->kind].columns; check->requirement; check++) {
        if (!meetsRequirement(battle, event, check)) {
            if (check->requirement == TILE_OF_MAP) {
                return "this tile is outside the map";
            }
            valid = false;
        }
    }
    return valid && CHECKS[event->kind].fits(battle, event)
               ? NULL
               : "this event cannot follow from those before it";
}

/* Many events, each harmless, could otherwise add up to an overflow. */
static bool hasNumbersInRange(const Battle *battle, EntityId id)
{
    const Entity *entity = entityOf(battle, id);
    bool inRange = isBelow(entity->hp, MAX_VALID_HP + 1) && abs(entity->ap) <= MAX_VALID_ACTIONS &&
                   abs(entity->ammo) <= LARGEST_AMOUNT;
    AttachmentList attachments = attachmentsOf(battle, id);
    for (int i = 0; i < attachments.count; i++) {
        inRange &= abs(attachments.items[i].absorb) <= LARGEST_AMOUNT;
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
                   hasNumbersInRange(battle, event->entity)
               ? NULL
               : "this event takes a number out of range";
}

void clampBattle(Battle *battle)
{
    for (EntityId id = 0; id < battle->entities.count; id++) {
        Entity *entity = &battle->entities.items[id];
        int fullHp = statOf(entity, STAT_HP);
        entity->hp = clampInt(entity->hp, entity->gone ? 0 : minInt(1, fullHp), fullHp);
        entity->ap = maxInt(0, entity->ap);
        entity->ammo = maxInt(0, entity->ammo);
    }
    for (int i = 0; i < battle->attachments.count; i++) {
        battle->attachments.items[i].absorb = maxInt(0, battle->attachments.items[i].absorb);
    }
}
