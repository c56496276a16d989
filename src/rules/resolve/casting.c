#include "rules/resolve/casting.h"

#include "base/fault_log.h"
#include "rules/query/aiming.h"
#include "rules/query/default_attack.h"
#include "rules/query/hit_chance.h"
#include "rules/resolve/selection.h"
#include "rules/resolve/statuses.h"
#include "rules/resolve/triggers.h"

/* How deeply an ability may cast others, which may be itself. */
enum { MAX_CAST_DEPTH = 16 };

static EntityId entityAimedAt(const Battle *battle, Point tile)
{
    EntityId unit = unitAt(battle, tile);
    return unit != NO_ENTITY ? unit : objectAt(battle, tile);
}

static void landAbility(Resolver *resolver, const Landing *landing, bool isShot)
{
    const Ability *ability = landing->ability;
    emit(resolver, (Event){.kind = EVENT_IMPACT,
                           .entity = landing->caster,
                           .cast = {ability, landing->from, landing->at, .side = landing->side,
                                    .isShot = isShot}});
    EntityIds victims = {0};
    findVictims(resolver->battle, landing, &victims);
    ActionContext context = {landing->caster, entityAimedAt(resolver->battle, landing->at),
                             landing->side,   landing->from,
                             landing->at,     .ability = ability};
    runEffects((Action){resolver, &context, SOURCE_SPELL, .mapTrigger = -1, .landing = landing,
                        .victims = &victims},
               ability->effects);
    ARRAY_FREE(&victims);
}

/* A caster's death cancels its marks, so one that is already gone is not named. */
static void markTile(Resolver *resolver, const Landing *landing, bool reaction)
{
    const Battle *battle = resolver->battle;
    if (battle->delayedCastCount == MAX_DELAYED_CASTS) {
        reportFault(
            battle->rules->faults,
            "A delayed ability was not cast, as the limit of 32 were already waiting to land.");
        return;
    }
    bool isPresent = landing->caster != NO_ENTITY && !entityOf(battle, landing->caster)->gone;
    emit(resolver, (Event){.kind = EVENT_MARK,
                           .entity = isPresent ? landing->caster : NO_ENTITY,
                           .cast = {landing->ability, landing->from, landing->at,
                                    .landingTurn = turnAfterRounds(battle, landing->ability->delay),
                                    .side = landing->side, .isReaction = reaction}});
}

void resolveCast(Resolver *resolver, EntityId caster, const Ability *ability, Point at,
                 bool reaction)
{
    const Battle *battle = resolver->battle;
    const Entity *unit = entityOf(battle, caster);
    Aim aim = {caster, ability, unit->at, at};
    Landing landing = landingFor(battle, &aim);
    Chance chance = chanceToHit(battle, &aim);
    bool inLine = checkReach(battle, &aim) == ALLOWED; /* unless a door was shut unseen */
    ActionContext context = contextOf(battle, caster, entityAimedAt(battle, at));
    context.ability = ability;

    Event event = {.kind = EVENT_CAST,
                   .entity = caster,
                   .cast = {ability, landing.from, at, .isReaction = reaction}};
    event.cast.actions = reaction ? 0 : ability->endsTurn ? unit->ap : ability->cost;
    emit(resolver, event);
    if (inLine && ability->delay > 0) {
        markTile(resolver, &landing, reaction);
    } else if (inLine && rollChance(resolver, caster, chance.total)) {
        landAbility(resolver, &landing, ability->accuracy > 0);
    } else {
        event.kind = EVENT_MISS;
        emit(resolver, event);
    }
    raiseTriggers(resolver, WHEN_CAST, &context);
}

void landDelayedCasts(Resolver *resolver)
{
    const Battle *battle = resolver->battle;
    for (int i = 0; i < battle->delayedCastCount; i++) {
        if (battle->delayedCasts[i].turn <= battle->turn) {
            Landing landing = landingOf(&battle->delayedCasts[i]);
            emit(resolver, (Event){.kind = EVENT_UNMARK, .index = i});
            if (insideMap(battle->map, landing.at)) {
                landAbility(resolver, &landing, false);
                runTriggerQueue(resolver);
            }
            i = -1; /* a death may have cancelled others */
        }
    }
}

/* An ability that casts another is a chain too, and one that uses the stack. */
static bool mayCastWithin(const Action *action, const Ability *ability)
{
    Resolver *resolver = action->resolver;
    if (resolver->castDepth == MAX_CAST_DEPTH) {
        resolver->chainBudget = minInt(resolver->chainBudget, 0);
    }
    return action->source != SOURCE_SPELL || extendChain(resolver, ability->id);
}

void doCast(const Action *action)
{
    const Ability *ability = action->effect->ability;
    const ActionContext *context = action->context;
    EntityId caster = harmOf(action).source;
    Landing landing = {ability, action->tile, action->tile, caster,
                       action->source == SOURCE_MAP ? SIDE_NONE : context->side};
    if (caster != NO_ENTITY) {
        landing.from = nearestTile(footprintOf(entityOf(battleOf(action), caster)), action->tile);
    }
    if (ability->delay > 0) {
        markTile(action->resolver, &landing, false);
    } else if (mayCastWithin(action, ability)) {
        action->resolver->castDepth++;
        landAbility(action->resolver, &landing, false);
        action->resolver->castDepth--;
    }
}

/* Tries each tile of a large target. Returns false if none can be shot at. */
static bool findShot(const Action *action, Aim *aim)
{
    FOR_EACH_TILE (tile, footprintOf(targetOf(action))) {
        aim->at = tile;
        if (checkAim(battleOf(action), aim) == ALLOWED) {
            return true;
        }
    }
    return false;
}

/* Overwatch ends with its shot. */
static void endReactingStatuses(Resolver *resolver, EntityId id)
{
    for (int i = attachmentsOf(resolver->battle, id).count - 1; i >= 0; i--) {
        const Attachment *held = &attachmentsOf(resolver->battle, id).items[i];
        if (held->status->reacts && held->turns >= 0) {
            removeStatus(resolver, id, held->status, NO_ENTITY);
        }
    }
}

void doAttack(const Action *action)
{
    const Battle *battle = battleOf(action);
    const Entity *self = livingSelfOf(action);
    if (!self || self->hp == 0 || targetOf(action)->hp == 0) {
        return;
    }
    const Ability *named = action->effect->ability;
    Aim aim = {action->context->self, named ? named : defaultAttack(battle, self, false, NULL),
               .from = self->at};
    bool isReady = aim.ability && (abilitySlot(self, aim.ability) < 0
                                       ? self->ammo >= aim.ability->ammo
                                       : checkReadiness(battle, self, aim.ability) == ALLOWED);
    if (!isReady || !findShot(action, &aim) || !mayCastWithin(action, aim.ability)) {
        return;
    }
    if (action->carrier && action->carrier->reacts) {
        endReactingStatuses(action->resolver, aim.caster);
    }
    action->resolver->castDepth++;
    resolveCast(action->resolver, aim.caster, aim.ability, aim.at, true);
    action->resolver->castDepth--;
}
