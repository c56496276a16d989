/* How each kind of event changes a battle. These functions decide nothing and roll no dice, so
 * the same events always produce the same battle. Replays depend on that. */
#include "rules/state/event.h"

#include <string.h>

#include "rules/state/sight.h"

static Entity *eventEntity(Battle *battle, const Event *event)
{
    return &battle->entities.items[event->entity];
}

/* Keeps a tile's opacity in step with the object that comes, goes or changes there. */
static void refreshOpacity(Battle *battle, const Entity *object)
{
    if (object->type->kind == KIND_OBJECT) {
        uint8_t *tile = &battle->tiles.items[tileIndex(battle->map, object->at)];
        bool opaque = terrainAt(battle, object->at)->blocksSight ||
                      (!object->gone && object->type->blocksSight);
        *tile = (uint8_t)(opaque ? *tile | TILE_OPAQUE : *tile & ~TILE_OPAQUE);
    }
}

/* A view emits no NOTICE events, so both sides know of each change in it at once. */
static void updateKnownTypeInView(const Battle *battle, Entity *entity)
{
    for (int side = 0; side < SIDE_COUNT && battle->isView; side++) {
        entity->knownAs[side] = entity->gone ? NULL : entity->type;
    }
}

static void applyNothing(Battle *battle, const Event *event)
{
    (void)battle;
    (void)event;
}

static void applyTurn(Battle *battle, const Event *event)
{
    for (EntityId id = 0; id < battle->entities.count; id++) {
        if (battle->entities.items[id].side != event->turn.side) {
            battle->entities.items[id].ap = 0;
        }
    }
    battle->turn++;
}

static void applyReady(Battle *battle, const Event *event)
{
    eventEntity(battle, event)->ap = event->actions;
    eventEntity(battle, event)->interrupted = false;
}

static void applyWait(Battle *battle, const Event *event)
{
    eventEntity(battle, event)->ap = 0;
}

static void applyMove(Battle *battle, const Event *event)
{
    Entity *unit = eventEntity(battle, event);
    unit->ap -= event->actions;
    battle->stats[unit->side].moves++;
}

static void applyStep(Battle *battle, const Event *event)
{
    eventEntity(battle, event)->at = event->step.to;
}

static void applyInterrupt(Battle *battle, const Event *event)
{
    eventEntity(battle, event)->ap += event->actions;
    eventEntity(battle, event)->interrupted = true;
}

static void applyTeleport(Battle *battle, const Event *event)
{
    eventEntity(battle, event)->at = event->step.to;
    if (event->step.partner != NO_ENTITY) {
        battle->entities.items[event->step.partner].at = event->step.from;
    }
}

static void applyCast(Battle *battle, const Event *event)
{
    Entity *unit = eventEntity(battle, event);
    unit->ap -= event->cast.actions;
    unit->ammo -= event->cast.ability->ammo;
    int slot = abilitySlot(unit, event->cast.ability);
    if (slot >= 0 && event->cast.ability->cooldown > 0) {
        unit->readyAt[slot] = turnAfterRounds(battle, event->cast.ability->cooldown);
    }
    battle->stats[unit->side].casts++;
}

static void applyRoll(Battle *battle, const Event *event)
{
    eventEntity(battle, event)->rolls++;
}

static void applyMiss(Battle *battle, const Event *event)
{
    battle->stats[eventEntity(battle, event)->side].shots++;
}

static void applyImpact(Battle *battle, const Event *event)
{
    if (event->cast.isShot) {
        battle->stats[event->cast.side].shots++;
        battle->stats[event->cast.side].hits++;
    }
}

static void applyMark(Battle *battle, const Event *event)
{
    battle->delayedCasts[battle->delayedCastCount++] =
        (DelayedCast){.ability = event->cast.ability,
                      .caster = event->entity,
                      .side = eventEntity(battle, event)->side,
                      .at = event->cast.at,
                      .turn = event->cast.landingTurn};
}

static void applyUnmark(Battle *battle, const Event *event)
{
    DelayedCast *delayed = &battle->delayedCasts[event->index];
    battle->delayedCastCount--;
    memmove(delayed, delayed + 1,
            (size_t)(battle->delayedCastCount - event->index) * sizeof *delayed);
}

static void applyAbsorb(Battle *battle, const Event *event)
{
    Entity *unit = eventEntity(battle, event);
    unit->statuses[statusSlot(unit, event->status.status)].absorb -= event->status.absorbed;
}

static void applyDamage(Battle *battle, const Event *event)
{
    Entity *victim = eventEntity(battle, event);
    victim->hp = maxInt(0, victim->hp - event->damage.amount);
    if (victim->type->kind == KIND_UNIT && victim->knownAs[otherSide(victim->side)]) {
        battle->lastHitTurn = battle->turn;
    }
}

static void applyHeal(Battle *battle, const Event *event)
{
    eventEntity(battle, event)->hp += event->gained;
}

static void applyRefill(Battle *battle, const Event *event)
{
    eventEntity(battle, event)->ammo += event->gained;
}

static void applyStatusOn(Battle *battle, const Event *event)
{
    Entity *unit = eventEntity(battle, event);
    int slot = statusSlot(unit, event->status.status);
    unit->statuses[slot >= 0 ? slot : statusSlot(unit, NULL)] =
        (ActiveStatus){event->status.status, event->status.until, event->status.status->absorb};
}

static void applyStatusOff(Battle *battle, const Event *event)
{
    Entity *unit = eventEntity(battle, event);
    unit->statuses[statusSlot(unit, event->status.status)] = (ActiveStatus){0};
}

static void applyDeath(Battle *battle, const Event *event)
{
    Entity *victim = eventEntity(battle, event);
    victim->gone = true;
    victim->ap = 0;
    if (victim->type->kind == KIND_UNIT) {
        battle->stats[victim->side].alive--;
        victim->knownAs[SIDE_WIZARDS] = victim->knownAs[SIDE_GHOSTS] = NULL;
        victim->lastKnown = (LastKnownPosition){0};
    }
    refreshOpacity(battle, victim);
    updateKnownTypeInView(battle, victim);
}

static void applySpawn(Battle *battle, const Event *event)
{
    Entity entity = newEntity(event->spawn.type, event->spawn.at, event->spawn.side);
    updateKnownTypeInView(battle, &entity);
    if (event->entity == battle->entities.count) {
        ARRAY_PUSH(&battle->entities, entity);
    } else {
        *eventEntity(battle, event) = entity;
    }
    if (isUnit(&entity)) {
        battle->stats[entity.side].alive++;
    }
    battle->pickupTotal += event->spawn.type->onPickup != NULL;
    refreshOpacity(battle, &entity);
}

static void applyQueue(Battle *battle, const Event *event)
{
    ARRAY_PUSH(&battle->waiting, event->spawn);
}

static void applyUnqueue(Battle *battle, const Event *event)
{
    Spawn *spawn = &battle->waiting.items[event->index];
    battle->waiting.count--;
    memmove(spawn, spawn + 1, (size_t)(battle->waiting.count - event->index) * sizeof *spawn);
}

static void applyPickup(Battle *battle, const Event *event)
{
    Entity *item = &battle->entities.items[event->item];
    item->gone = true;
    battle->stats[eventEntity(battle, event)->side].pickups++;
    refreshOpacity(battle, item);
    updateKnownTypeInView(battle, item);
}

static void applyTransform(Battle *battle, const Event *event)
{
    Entity *entity = eventEntity(battle, event);
    entity->type = event->newType;
    if (entity->type->kind == KIND_OBJECT) {
        entity->hp = entity->type->hp;
        refreshOpacity(battle, entity);
        updateKnownTypeInView(battle, entity);
        return;
    }
    entity->hp = minInt(entity->hp, entity->type->hp);
    memset(entity->readyAt, 0, sizeof entity->readyAt);
    for (int side = 0; side < SIDE_COUNT; side++) {
        entity->knownAs[side] = entity->knownAs[side] ? entity->type : NULL;
    }
}

typedef struct ExploreContext {
    Battle *battle;
    Side side;
} ExploreContext;

static void exploreTile(void *context, Point tile)
{
    ExploreContext *explorer = context;
    Battle *battle = explorer->battle;
    if (!isExplored(battle, explorer->side, tile)) {
        battle->tiles.items[tileIndex(battle->map, tile)] |= (uint8_t)(1 << explorer->side);
        battle->stats[explorer->side].explored++;
    }
}

static void applyLook(Battle *battle, const Event *event)
{
    const Entity *unit = eventEntity(battle, event);
    visitSurroundings(battle, unit, exploreTile, &(ExploreContext){battle, unit->side});
}

static void applyNotice(Battle *battle, const Event *event)
{
    Entity *entity = eventEntity(battle, event);
    entity->knownAs[event->notice.side] = event->notice.type;
    if (isUnit(entity)) {
        entity->lastKnown =
            event->notice.type
                ? (LastKnownPosition){0}
                : (LastKnownPosition){.active = true, .at = event->notice.at, .turn = battle->turn};
    }
}

static void applyLastKnown(Battle *battle, const Event *event)
{
    LastKnownPosition heard = {
        .active = true, .heard = true, .at = event->lastKnown.at, .turn = battle->turn};
    eventEntity(battle, event)->lastKnown = event->lastKnown.heard ? heard : (LastKnownPosition){0};
}

static void applyObjective(Battle *battle, const Event *event)
{
    battle->objectives[event->objective.index] = (uint8_t)event->objective.state;
}

static void applyTrigger(Battle *battle, const Event *event)
{
    battle->fired[event->trigger.index]++;
}

static void applyEnd(Battle *battle, const Event *event)
{
    battle->outcome = event->outcome;
}

static const struct {
    void (*apply)(Battle *battle, const Event *event);
    unsigned traits;
} KINDS[EVENT_KIND_COUNT] = {
#define X(kind, apply, fits, traits, ...) [kind] = {apply, traits},
    EVENT_KINDS(X)
#undef X
};

void applyEvent(Battle *battle, const Event *event)
{
    KINDS[event->kind].apply(battle, event);
}

bool eventHas(const Event *event, unsigned traits)
{
    return KINDS[event->kind].traits & traits;
}
