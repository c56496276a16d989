#include "rules/resolve/casting.h"

#include "rules/query/aiming.h"
#include "rules/query/default_attack.h"
#include "rules/query/hit_chance.h"
#include "rules/resolve/intent_landing.h"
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

static void landAsCast(Resolver *resolver, const Landing *landing, bool isShot,
                       const Point *watched)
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
                        .watched = watched, .victims = &victims},
               ability->effects);
    ARRAY_FREE(&victims);
}

void landAbility(Resolver *resolver, const Landing *landing)
{
    landAsCast(resolver, landing, false, NULL);
}

void grazeTarget(Resolver *resolver, const Landing *landing, bool reaction)
{
    const Ability *ability = landing->ability;
    emit(resolver, (Event){.kind = EVENT_MISS,
                           .entity = landing->caster,
                           .cast = {ability, landing->from, landing->at, .isReaction = reaction}});
    EntityId target = unitAt(resolver->battle, landing->at);
    const Effect *damage = findDamage(ability);
    if (target != NO_ENTITY) {
        Harm harm = {landing->caster, ability, .element = damage ? damage->element : NULL,
                     .isDirect = true};
        dealDamage(resolver, &harm, target, ability->graze);
    }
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
    ActionContext context = contextOf(battle, caster, entityAimedAt(battle, landing.at));
    context.ability = ability;
    context.isReaction = reaction;

    Event event = {.kind = EVENT_CAST,
                   .entity = caster,
                   .cast = {ability, landing.from, at, .isReaction = reaction}};
    bool announces = ability->intent != INTENT_NONE && !reaction;
    event.cast.actions = reaction ? 0 : ability->endsTurn || announces ? unit->ap : ability->cost;
    emit(resolver, event);
    if (!inLine) {
        event.kind = EVENT_MISS;
        emit(resolver, event);
    } else if (announces || ability->delay > 0) {
        addDelayedCast(resolver, &landing, reaction);
    } else if (rollChance(resolver, caster, chance.total)) {
        landAsCast(resolver, &landing, ability->accuracy > 0, ability->watch > 0 ? &at : NULL);
    } else {
        grazeTarget(resolver, &landing, reaction);
    }
    raiseTriggers(resolver, WHEN_CAST, &context);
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

static void landWithin(const Action *action, const Landing *landing)
{
    if (landsLater(landing->ability)) {
        addDelayedCast(action->resolver, landing, false);
    } else if (mayCastWithin(action, landing->ability)) {
        action->resolver->castDepth++;
        landAbility(action->resolver, landing);
        action->resolver->castDepth--;
    }
}

/* The effect's ability, from self to the effect's tile. */
static Landing landingOfEffect(const Action *action)
{
    EntityId caster = harmOf(action).source;
    Landing landing = {action->effect->ability, action->tile, action->tile, caster,
                       action->source == SOURCE_MAP ? SIDE_NONE : action->context->side};
    if (caster != NO_ENTITY) {
        landing.from = nearestTile(footprintOf(entityOf(battleOf(action), caster)), action->tile);
    }
    return landing;
}

void doCast(const Action *action)
{
    Landing landing = landingOfEffect(action);
    landWithin(action, &landing);
}

void doCarry(const Action *action)
{
    const Battle *battle = battleOf(action);
    Landing landing = landingOfEffect(action);
    Point start = landing.from;
    for (int step = 1; !samePoint(landing.from, action->tile) && step <= MAX_RANGE; step++) {
        landing.from = tileOnLine(battle, start, action->tile, step);
        if (groundHasTag(battle, landing.from, action->effect->tag)) {
            if (samePoint(landing.from, action->tile)) {
                landing.at = tileOnLine(battle, start, action->tile, step + 1);
            }
            if (insideMap(battle->map, landing.at)) {
                landWithin(action, &landing);
            }
            return;
        }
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
