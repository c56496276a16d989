/* Finds the triggers that something sets off, and queues them. Filters are tested here, when it
 * happens. Conditions are tested later, when the trigger's turn comes.
 *
 * One bearer's triggers are queued in this order: its type's, in the order of their file; those
 * that its short keys stand for; and then those of its statuses and relics, oldest first.
 *
 * A function named mismatch... returns the key of the first filter that fails, or NULL. */
#include <string.h>

#include "base/text.h"
#include "rules/query/intents.h"
#include "rules/resolve/triggers.h"

/* What the short keys stand for. An effect's missing ability or type is the bearer's own. */
#define SHORTHAND(kind, ...) \
    { \
        .when = (kind), .actions = {(const Effect[]){{__VA_ARGS__}}, 1 } \
    }
static const Trigger ON_DEATH = SHORTHAND(WHEN_DEATH, .kind = EFFECT_CAST);
static const Trigger LEAVES = SHORTHAND(WHEN_DEATH, .kind = EFFECT_SPAWN);
static const Trigger ON_PICKUP = SHORTHAND(WHEN_PICKUP, .kind = EFFECT_CAST);
static const Trigger BECOMES = SHORTHAND(WHEN_HURT, .kind = EFFECT_PHASE);
static const Trigger REACTS = SHORTHAND(WHEN_ENEMY_MOVE, .kind = EFFECT_ATTACK, .to = TO_OTHER);

ActionContext contextOf(const Battle *battle, EntityId self, EntityId other)
{
    const Entity *entity = entityOf(battle, self);
    return (ActionContext){self, other, entity->side, .from = entity->at, .at = entity->at};
}

static const char *mismatchOfEntity(const Battle *battle, const Trigger *trigger, EntityId id,
                                    bool withSide)
{
    const char *side =
        withSide && trigger->side && strcmp(trigger->side, ANY_SIDE_ID) != 0 ? trigger->side : NULL;
    if (id == NO_ENTITY) {
        return trigger->type ? "type" : trigger->tag ? "tag" : side ? "side" : NULL;
    }
    const Entity *entity = entityOf(battle, id);
    if (!countsAs(entity->type, trigger->type) &&
        !(entity->firstType && countsAs(entity->firstType, trigger->type))) {
        return "type";
    }
    if (trigger->tag && !hasTag(battle, id, trigger->tag)) {
        return "tag";
    }
    return side && (entity->side == SIDE_NONE || entity->side != findSide(battle->map, side))
               ? "side"
               : NULL;
}

/* True if the entity, with its top left on the tile, has any tile in the trigger's area. */
static bool isInTriggerArea(const Battle *battle, const Trigger *trigger, EntityId id, Point at)
{
    Box box = footprintAt(addPoints(at, battle->origin),
                          id == NO_ENTITY ? 1 : entityOf(battle, id)->size);
    FOR_EACH_TILE (tile, box) {
        if (areaContains(&trigger->area, tile)) {
            return true;
        }
    }
    return trigger->area.count == 0;
}

static const char *mismatchOfCause(const Trigger *trigger, const ActionContext *context)
{
    if (trigger->element &&
        !(context->element && sameIgnoringCase(trigger->element, context->element))) {
        return "element";
    }
    return trigger->ability && trigger->ability != context->ability ? "ability"
           : trigger->status && trigger->status != context->status  ? "status"
           : trigger->direct && !context->isDirect                  ? "direct"
           : trigger->reaction && !context->isReaction              ? "reaction"
                                                                    : NULL;
}

bool isRoundOf(const Battle *battle, const Trigger *trigger)
{
    int since = roundOf(battle) - maxInt(trigger->round, 1);
    return since >= 0 &&
           (trigger->every > 0 ? since % trigger->every == 0 : since == 0 || trigger->round == 0);
}

static bool matchesBearer(const Battle *battle, const Trigger *trigger, EntityId bearer)
{
    return !trigger->bearerTag ||
           (bearer != NO_ENTITY && hasTag(battle, bearer, trigger->bearerTag));
}

static bool matchesFooting(const Battle *battle, const Trigger *trigger, EntityId id)
{
    return !trigger->standsOn ||
           (id != NO_ENTITY &&
            hasTagUnderfoot(battle, footprintOf(entityOf(battle, id)), trigger->standsOn));
}

static const char *mismatchOfCarried(const Battle *battle, const PendingTrigger *pending)
{
    const Trigger *trigger = pending->trigger;
    const ActionContext *context = &pending->context;
    TriggerKind kind = trigger->when;
    bool hasNoOther = context->other == NO_ENTITY &&
                      (kind == WHEN_TURN || kind == WHEN_TURN_END || kind == WHEN_ENTER ||
                       kind == WHEN_MOVE || kind == WHEN_ROUND);
    EntityId subject = hasNoOther ? context->self : context->other;
    bool isAboutOwnStatus =
        pending->carrier && !trigger->status && (kind == WHEN_STATUS || kind == WHEN_EXPIRE);
    const char *key = mismatchOfCause(trigger, context);
    key = key ? key : mismatchOfEntity(battle, trigger, subject, true);
    return key                                                             ? key
           : isAboutOwnStatus && context->status != pending->carrier       ? "status"
           : kind == WHEN_ROUND && !isRoundOf(battle, trigger)             ? "round"
           : !matchesFooting(battle, trigger, subject)                     ? "stands_on"
           : !matchesBearer(battle, trigger, context->self)                ? "bearer_tag"
           : !isInTriggerArea(battle, trigger, context->self, context->at) ? "area"
                                                                           : NULL;
}

static const char *spreadOf(const Trigger *trigger)
{
    for (int i = 0; i < trigger->actions.count; i++) {
        if (trigger->actions.items[i].spread) {
            return trigger->actions.items[i].spread;
        }
    }
    return NULL;
}

/* True if a terrain's trigger is already waiting to run for another tile of the same pool.
 * Otherwise a blast would run through the pool once for each tile that it covers. */
static bool isAlreadySpreading(const Resolver *resolver, const PendingTrigger *pending)
{
    const char *tag = pending->context.self == NO_ENTITY ? spreadOf(pending->trigger) : NULL;
    Route seeds = {0};
    for (int i = resolver->queueHead; i < resolver->queue.count && tag; i++) {
        if (resolver->queue.items[i].trigger == pending->trigger) {
            ARRAY_PUSH(&seeds, resolver->queue.items[i].context.at);
        }
    }
    Route pools = {0};
    findJoinedGround(resolver->battle, &seeds, tag, &pools);
    bool found = false;
    for (int i = 0; i < pools.count; i++) {
        found |= samePoint(pools.items[i], pending->context.at);
    }
    ARRAY_FREE(&seeds);
    ARRAY_FREE(&pools);
    return found;
}

static void queueMatching(Resolver *resolver, TriggerKind kind, const Features *features,
                          PendingTrigger pending)
{
    for (int i = 0; i < features->triggers.count; i++) {
        pending.trigger = &features->triggers.items[i];
        if (pending.trigger->when != kind) {
            continue;
        }
        const char *key = mismatchOfCarried(resolver->battle, &pending);
        if (key || isAlreadySpreading(resolver, &pending)) {
            noteVerdict(resolver, pending.trigger, &pending.context,
                        key ? VERDICT_FILTERED : VERDICT_REPEATED, key);
        } else {
            ARRAY_PUSH(&resolver->queue, pending);
        }
    }
}

static void queueShorthand(Resolver *resolver, TriggerKind kind, const Trigger *trigger,
                           bool isUsed, PendingTrigger pending)
{
    if (isUsed && trigger->when == kind) {
        pending.trigger = trigger;
        pending.isShorthand = true;
        ARRAY_PUSH(&resolver->queue, pending);
    }
}

static bool isWatched(const Battle *battle, const ActionContext *context)
{
    FOR_EACH_TILE (tile, footprintOf(entityOf(battle, context->other))) {
        if (watchesTile(battle, entityOf(battle, context->self), tile)) {
            return true;
        }
    }
    return false;
}

void raiseCarried(Resolver *resolver, TriggerKind kind, const ActionContext *context)
{
    const Entity *bearer = entityOf(resolver->battle, context->self);
    if (bearer->gone || !(bearer->triggerKinds & 1U << kind)) {
        return;
    }
    const EntityType *type = bearer->type;
    PendingTrigger pending = {
        .type = type, .owner = type->id, .context = *context, .isChained = resolver->inTrigger};
    queueMatching(resolver, kind, &type->features, pending);
    queueShorthand(resolver, kind, &ON_DEATH, type->onDeath, pending);
    queueShorthand(resolver, kind, &LEAVES,
                   type->leaves && !terrainAt(resolver->battle, bearer->at)->swallows, pending);
    queueShorthand(resolver, kind, &BECOMES,
                   isUnit(bearer) && type->becomes && bearer->hp <= type->becomesAt, pending);
    AttachmentList attachments = attachmentsOf(resolver->battle, context->self);
    for (int i = 0; i < attachments.count; i++) {
        pending.carrier = attachments.items[i].status;
        pending.owner = pending.carrier->id;
        queueMatching(resolver, kind, &pending.carrier->features, pending);
        queueShorthand(resolver, kind, &REACTS,
                       pending.carrier->reacts && kind == WHEN_ENEMY_MOVE &&
                           isWatched(resolver->battle, context),
                       pending);
    }
}

void raisePickupAbility(Resolver *resolver, EntityId taker, const EntityType *item)
{
    queueShorthand(resolver, WHEN_PICKUP, &ON_PICKUP, item->onPickup,
                   (PendingTrigger){.type = item,
                                    .owner = item->id,
                                    .context = contextOf(resolver->battle, taker, NO_ENTITY),
                                    .isChained = resolver->inTrigger});
}

void raiseOnTerrain(Resolver *resolver, TriggerKind kind, const ActionContext *context)
{
    const Terrain *terrain = terrainAt(resolver->battle, context->at);
    PendingTrigger pending = {
        .owner = terrain->id, .context = *context, .isChained = resolver->inTrigger};
    pending.context.self = NO_ENTITY;
    pending.context.side = SIDE_NONE;
    queueMatching(resolver, kind, &terrain->features, pending);
}

void raiseUnderUnit(Resolver *resolver, TriggerKind kind, EntityId unit, const Box *except)
{
    const Battle *battle = resolver->battle;
    const Terrain *raised[MAX_UNIT_SIZE * MAX_UNIT_SIZE];
    int raisedCount = 0;
    Box box = footprintOf(entityOf(battle, unit));
    Point travel = except ? subtractPoints(box.from, except->from) : (Point){0, 0};
    FOR_EACH_TILE (tile, box) {
        if (!insideMap(battle->map, tile) || (except && boxContains(*except, tile))) {
            continue;
        }
        bool isNewKind = true;
        for (int i = 0; i < raisedCount; i++) {
            isNewKind &= raised[i] != terrainAt(battle, tile);
        }
        if (isNewKind) {
            raised[raisedCount++] = terrainAt(battle, tile);
            raiseOnTerrain(
                resolver, kind,
                &(ActionContext){.other = unit, .from = subtractPoints(tile, travel), .at = tile});
        }
        EntityId object = objectAt(battle, tile);
        if (object != NO_ENTITY) {
            ActionContext context = contextOf(battle, object, unit);
            context.from = subtractPoints(tile, travel);
            raiseCarried(resolver, kind, &context);
        }
    }
}

bool runsOncePerCommand(const Trigger *trigger)
{
    for (int i = 0; i < trigger->actions.count; i++) {
        const Effect *action = &trigger->actions.items[i];
        EffectKind kind = action->kind;
        if (action->to != TO_DEFAULT || action->condition ||
            !(kind == EFFECT_SAY || kind == EFFECT_HINT || kind == EFFECT_LOOK ||
              kind == EFFECT_SPAWN || kind == EFFECT_DOOR || kind == EFFECT_STATUS ||
              kind == EFFECT_OBJECTIVE)) {
            return false;
        }
    }
    return !trigger->condition;
}

/* The side that a map's trigger is about when it has no filter; SIDE_NONE for any. */
static Side defaultSideOf(const Trigger *trigger)
{
    TriggerKind kind = trigger->when;
    if (trigger->type || trigger->side || trigger->tag || (kind == WHEN_CAST && trigger->ability)) {
        return SIDE_NONE;
    }
    bool isAboutWizards = kind == WHEN_ENTER || kind == WHEN_MOVE || kind == WHEN_HURT ||
                          kind == WHEN_CAST || kind == WHEN_TURN || kind == WHEN_TURN_END;
    return isAboutWizards ? SIDE_WIZARDS : kind == WHEN_DEATH ? SIDE_GHOSTS : SIDE_NONE;
}

/* VERDICT_RAN if it matches. For VERDICT_FILTERED, it sets `key`. */
static Verdict matchOnMap(const Battle *battle, const Trigger *trigger,
                          const ActionContext *context, const char *name, const char **key)
{
    const char *wantedName = trigger->when == WHEN_SET ? trigger->name : trigger->objective;
    Side side = findSideOr(battle->map, trigger->side, defaultSideOf(trigger));
    if (side != SIDE_NONE && side != context->side) {
        *key = trigger->side ? "side" : NULL;
        return *key ? VERDICT_FILTERED : VERDICT_OTHER_SIDE;
    }
    bool isAboutObject = trigger->when == WHEN_USE || trigger->when == WHEN_PICKUP;
    EntityId subject = isAboutObject ? context->other : context->self;
    Point at = isAboutObject ? entityOf(battle, subject)->at : context->at;
    *key = name && wantedName && !sameIgnoringCase(name, wantedName)
               ? (trigger->when == WHEN_SET ? "name" : "objective")
               : mismatchOfCause(trigger, context);
    *key = *key ? *key : mismatchOfEntity(battle, trigger, subject, false);
    *key = *key || isInTriggerArea(battle, trigger, subject, at) ? *key : "area";
    if (*key) {
        return VERDICT_FILTERED;
    }
    /* A trigger that runs each time must not run again for each step inside its area. */
    bool wasInside = trigger->when == WHEN_ENTER && trigger->area.count > 0 &&
                     !runsOncePerCommand(trigger) &&
                     isInTriggerArea(battle, trigger, subject, context->from);
    return wasInside ? VERDICT_WAS_INSIDE : VERDICT_RAN;
}

void raiseOnMap(Resolver *resolver, TriggerKind kind, const ActionContext *context,
                const char *name)
{
    const Battle *battle = resolver->battle;
    for (int i = 0; i < battle->map->mission.triggers.count && !battle->isView; i++) {
        const Trigger *trigger = &battle->map->mission.triggers.items[i];
        if (trigger->when != kind) {
            continue;
        }
        const char *key = NULL;
        Verdict verdict = battle->fired[i] < trigger->times
                              ? matchOnMap(battle, trigger, context, name, &key)
                              : VERDICT_USED_UP;
        if (verdict == VERDICT_RAN) {
            ARRAY_PUSH(&resolver->mapQueue, (PendingTrigger){.trigger = trigger,
                                                             .context = *context,
                                                             .isChained = resolver->inTrigger});
        } else {
            noteVerdict(resolver, trigger, context, verdict, key);
        }
    }
}

void raiseTriggers(Resolver *resolver, TriggerKind kind, const ActionContext *context)
{
    raiseCarried(resolver, kind, context);
    raiseOnMap(resolver, kind, context, NULL);
}

void raiseForSource(Resolver *resolver, TriggerKind kind, const ActionContext *victim)
{
    if (victim->other != NO_ENTITY && victim->other != victim->self) {
        ActionContext context = *victim;
        context.self = victim->other;
        context.other = victim->self;
        context.side = entityOf(resolver->battle, context.self)->side;
        context.from = context.at = entityOf(resolver->battle, context.self)->at;
        raiseTriggers(resolver, kind, &context);
    }
}
