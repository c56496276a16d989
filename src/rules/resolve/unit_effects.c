/* The effects that change a unit's numbers, statuses, type or side. */
#include <limits.h>

#include "base/fault_log.h"
#include "base/text.h"
#include "rules/resolve/effects.h"
#include "rules/resolve/intent_landing.h"
#include "rules/resolve/knowledge.h"
#include "rules/resolve/statuses.h"
#include "rules/state/validation.h"

void doDamage(const Action *action)
{
    Harm harm = harmOf(action);
    harm.element = action->effect->element;
    harm.isDirect = action->source == SOURCE_SPELL;
    int dealt = dealDamage(action->resolver, &harm, action->target, action->amount);
    if (action->source == SOURCE_SPELL && action->target != action->context->self) {
        action->context->damage = minInt(action->context->damage + dealt, LARGEST_AMOUNT);
    }
}

/* A spell cannot heal what it has just felled, but a `hurt` trigger can cheat death. */
void doHeal(const Action *action)
{
    const Entity *unit = targetOf(action);
    int gained = clampInt(action->amount, 0, statOf(unit, STAT_HP) - unit->hp);
    if (unit->hp > 0 || action->source == SOURCE_CARRIED) {
        emit(action->resolver,
             (Event){.kind = EVENT_HEAL, .entity = action->target, .gained = gained});
    }
}

void doRefill(const Action *action)
{
    const Entity *unit = targetOf(action);
    int room = maxInt(0, statOf(unit, STAT_MAX_AMMO) - unit->ammo);
    emit(action->resolver, (Event){.kind = EVENT_REFILL,
                                   .entity = action->target,
                                   .gained = clampInt(action->amount, -unit->ammo, room)});
}

/* Actions are lost when another side's turn begins, so only the side to move can gain any. */
void doActions(const Action *action)
{
    const Entity *unit = targetOf(action);
    int room = minInt(MAX_EXTRA_ACTIONS - unit->extraActions, MAX_VALID_ACTIONS - 1 - unit->ap);
    int gained = clampInt(action->amount, -unit->ap, maxInt(0, room));
    if (gained < action->amount) {
        Line message = formatLine(
            "'%s' was not given an action, as it has had the limit of %d extra in one turn.",
            unit->type->id, MAX_EXTRA_ACTIONS);
        reportFault(battleOf(action)->rules->faults, message.text);
    }
    if (gained != 0 && unit->side == sideToMove(battleOf(action))) {
        emit(action->resolver,
             (Event){.kind = EVENT_ACTIONS, .entity = action->target, .actions = gained});
    }
}

void doKill(const Action *action)
{
    Harm harm = harmOf(action);
    killEntity(action->resolver, &harm, action->target);
}

/* Overwatch covers the area that its spell was aimed at, or else everything. */
static void aimOverwatch(const Action *action)
{
    Event watch = {.kind = EVENT_WATCH, .entity = action->target, .watch = {{0, 0}, 0}};
    if (action->watched) {
        watch.watch.at = addPoints(*action->watched, battleOf(action)->origin);
        watch.watch.radius = action->landing->ability->watch;
    }
    if (action->watched || targetOf(action)->watchRadius > 0) {
        emit(action->resolver, watch);
    }
}

void doStatus(const Action *action)
{
    const Effect *effect = action->effect;
    int turns = effect->rounds > 0 ? effect->rounds : usualTurnsOf(effect->status);
    giveStatus(action->resolver, action->target, effect->status, turns, harmOf(action).source);
    if (effect->status->reacts &&
        findAttachment(battleOf(action), action->target, effect->status)) {
        aimOverwatch(action);
    }
}

void doGive(const Action *action)
{
    giveStatus(action->resolver, action->target, action->effect->status, PERMANENT,
               harmOf(action).source);
}

static bool isDispelled(const Effect *effect, const Attachment *held)
{
    if (effect->status) {
        return held->status == effect->status && held->turns != FROM_AURA;
    }
    return held->turns >= 0 && (!effect->tag || featuresHaveTag(&held->status->features,
                                                                held->status->id, effect->tag));
}

void doDispel(const Action *action)
{
    for (int i = 0; i < targetOf(action)->attachmentCount;) {
        const Attachment *held = &attachmentsOf(battleOf(action), action->target).items[i];
        if (isDispelled(action->effect, held)) {
            removeStatus(action->resolver, action->target, held->status, harmOf(action).source);
        } else {
            i++;
        }
    }
}

/* A unit that grows may have to shift, so that it still covers the tile where it stood. Returns
 * false if there is no room either way. */
static bool makeRoomToGrow(Resolver *resolver, EntityId id, const EntityType *type)
{
    const Entity *unit = entityOf(resolver->battle, id);
    int growth = sizeOf(type) - unit->size;
    for (int i = 0; i < (growth + 1) * (growth + 1); i++) {
        Point to = subtractPoints(unit->at, (Point){i % (growth + 1), i / (growth + 1)});
        if (!hasRoomAs(resolver->battle, unit, sizeOf(type), to)) {
            continue;
        }
        if (i > 0) {
            emit(resolver, (Event){.kind = EVENT_TELEPORT,
                                   .entity = id,
                                   .step = {unit->at, to, NO_ENTITY, false}});
            refreshKnowledge(resolver);
        }
        return true;
    }
    return false;
}

static bool changeType(Resolver *resolver, EntityId id, const EntityType *type)
{
    const Entity *entity = entityOf(resolver->battle, id);
    bool changes = type && type->kind == entity->type->kind &&
                   (sizeOf(type) <= entity->size || makeRoomToGrow(resolver, id, type));
    if (changes) {
        emit(resolver, (Event){.kind = EVENT_TRANSFORM, .entity = id, .newType = type});
    }
    return changes;
}

/* The variable that holds the hit points which did not fit in a frailer form, until `revert`. */
static const char STORED_HP[] = "@stored_hp";

void doTransform(const Action *action)
{
    const EntityType *type = action->effect->type;
    int before = targetOf(action)->hp;
    bool wasBoss = hasTrait(targetOf(action), TRAIT_BOSS);
    if (changeType(action->resolver, action->target,
                   type ? type : targetOf(action)->type->becomes) &&
        !wasBoss && isUnit(targetOf(action))) {
        cancelDelayedCasts(action->resolver, action->target, false);
    }
    if (isUnit(targetOf(action))) {
        int stored =
            variableOf(battleOf(action), action->target, STORED_HP) + before - targetOf(action)->hp;
        setVariable(action->resolver, action->target, STORED_HP, minInt(stored, MAX_VALID_HP));
    }
}

/* One hit may pass several thresholds. Each must be lower than the last, or a cycle of phases
 * would never end. */
void doPhase(const Action *action)
{
    for (int passed = INT_MAX;;) {
        const Entity *unit = targetOf(action);
        const EntityType *type = unit->type;
        if (unit->hp == 0 || unit->hp > type->becomesAt || type->becomesAt >= passed ||
            type->becomes == type || !changeType(action->resolver, action->target, type->becomes)) {
            return;
        }
        passed = type->becomesAt;
    }
}

static bool startsWithRelic(const EntityType *type, const Status *relic)
{
    for (int i = 0; i < type->relics.count; i++) {
        if (type->relics.items[i] == relic) {
            return true;
        }
    }
    return false;
}

/* It leaves its old side's relics behind, and gets the new side's. */
static void changeSide(const Action *action, Side side)
{
    const Battle *battle = battleOf(action);
    EntityId id = action->target;
    if (side == SIDE_NONE || side == targetOf(action)->side) {
        return;
    }
    const Faction *left = &battle->map->sides[targetOf(action)->side];
    cancelDelayedCasts(action->resolver, id, false);
    emit(action->resolver, (Event){.kind = EVENT_SIDE, .entity = id, .newSide = side});
    for (int i = 0; i < left->relics.count; i++) {
        const Status *relic = left->relics.items[i];
        if (findAttachment(battle, id, relic) && !startsWithRelic(targetOf(action)->type, relic)) {
            removeStatus(action->resolver, id, relic, NO_ENTITY);
        }
    }
    for (int i = 0; i < battle->map->sides[side].relics.count; i++) {
        giveStatus(action->resolver, id, battle->map->sides[side].relics.items[i], PERMANENT,
                   NO_ENTITY);
    }
}

void doSide(const Action *action)
{
    const char *id = action->effect->side;
    changeSide(action, id ? findSide(battleOf(action)->map, id) : action->context->side);
}

void doRevert(const Action *action)
{
    changeSide(action, targetOf(action)->firstSide);
    if (changeType(action->resolver, action->target, targetOf(action)->firstType)) {
        Action healing = *action;
        healing.amount = variableOf(battleOf(action), action->target, STORED_HP);
        if (healing.amount > 0) {
            setVariable(action->resolver, action->target, STORED_HP, 0);
            doHeal(&healing);
        }
        doPhase(action);
    }
}
