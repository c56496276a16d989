/* What abilities do. Each kind of effect is one function in the table below. */
#include "rules/query/aiming.h"
#include "rules/resolve/knowledge.h"
#include "rules/resolve/steps.h"

/* One effect of a hit. Its amount is rolled once, and is the same for all its targets. */
typedef struct EffectContext {
    Resolver *resolver;
    const Hit *hit;
    const Effect *effect;
    int amount;
    EntityId target; /* for an effect on entities */
    Point tile;      /* for one on tiles */
} EffectContext;

static const Entity *entityIn(const EffectContext *context, EntityId id)
{
    return entityOf(context->resolver->battle, id);
}

static void doDamage(const EffectContext *context)
{
    dealDamage(context->resolver, context->hit, context->target, context->amount);
}

static void doHeal(const EffectContext *context)
{
    const Entity *entity = entityIn(context, context->target);
    int gained = clampInt(context->amount, 0, entity->type->hp - entity->hp);
    if (entity->hp > 0) {
        emit(context->resolver,
             (Event){.kind = EVENT_HEAL, .entity = context->target, .gained = gained});
    }
}

static void doRefill(const EffectContext *context)
{
    const Entity *entity = entityIn(context, context->target);
    int gained = clampInt(context->amount, 0, entity->type->maxAmmo - entity->ammo);
    emit(context->resolver,
         (Event){.kind = EVENT_REFILL, .entity = context->target, .gained = gained});
}

static void doPush(const EffectContext *context)
{
    bool hitDirectly = samePoint(entityIn(context, context->target)->at, context->hit->at);
    Point away = hitDirectly ? context->hit->from : context->hit->at;
    pushUnit(context->resolver, context->hit, context->target, away, context->amount);
}

void giveStatus(Resolver *resolver, EntityId id, const Status *status)
{
    const Entity *unit = entityOf(resolver->battle, id);
    if (!isUnit(unit) || unit->hp <= 0) {
        return;
    }
    if (statusSlot(unit, status) < 0 && statusSlot(unit, NULL) < 0) {
        const ActiveStatus *replaced = &unit->statuses[0];
        for (int i = 1; i < MAX_STATUSES; i++) {
            replaced = unit->statuses[i].until < replaced->until ? &unit->statuses[i] : replaced;
        }
        emit(resolver,
             (Event){.kind = EVENT_STATUS_OFF, .entity = id, .status.status = replaced->status});
    }
    int until = turnAfterRounds(resolver->battle, status->rounds);
    emit(resolver, (Event){.kind = EVENT_STATUS_ON,
                           .entity = id,
                           .status.status = status,
                           .status.until = until});
}

static void doStatus(const EffectContext *context)
{
    giveStatus(context->resolver, context->target, context->effect->status);
}

static bool followsPickup(const Resolver *resolver)
{
    for (int i = resolver->settled; i < resolver->events->count; i++) {
        if (resolver->events->items[i].kind == EVENT_PICKUP) {
            return true;
        }
    }
    return false;
}

static void teleportCaster(const EffectContext *context, Point to, EntityId partner)
{
    EntityId caster = context->hit->source;
    emit(context->resolver, (Event){.kind = EVENT_TELEPORT,
                                    .entity = caster,
                                    .step.partner = partner,
                                    .step.from = entityIn(context, caster)->at,
                                    .step.to = to});
    /* Update sight first, so that a side that has lost sight of the unit is not shown what
     * happens where it lands. */
    refreshKnowledge(context->resolver);
    applyTerrainDamage(context->resolver, context->hit, caster);
    if (partner != NO_ENTITY) {
        applyTerrainDamage(context->resolver, context->hit, partner);
    }
    /* Take no pickup during an on_pickup ability: one that spawns a pickup and teleports onto it
     * would recurse without end. */
    if (!followsPickup(context->resolver)) {
        takePickup(context->resolver, caster);
    }
}

static void doSwap(const EffectContext *context)
{
    const Battle *battle = context->resolver->battle;
    const Entity *caster = entityIn(context, context->hit->source);
    const Entity *partner = entityIn(context, context->target);
    if (isUnit(caster) && partner != caster && canSwap(battle, caster, caster->at, partner)) {
        teleportCaster(context, partner->at, context->target);
    }
}

static void doTransform(const EffectContext *context)
{
    const EntityType *next = entityIn(context, context->target)->type->becomes;
    if (next) {
        emit(context->resolver,
             (Event){.kind = EVENT_TRANSFORM, .entity = context->target, .newType = next});
    }
}

static void doTeleport(const EffectContext *context)
{
    const Entity *caster = entityIn(context, context->hit->source);
    if (isUnit(caster) && samePoint(context->tile, context->hit->at) &&
        hasRoomFor(context->resolver->battle, caster->type, context->tile)) {
        teleportCaster(context, context->tile, NO_ENTITY);
    }
}

bool spawnEntity(Resolver *resolver, const EntityType *type, Point at, Side side)
{
    const Battle *battle = resolver->battle;
    bool fits = type->kind == KIND_UNIT
                    ? hasRoomFor(battle, type, at)
                    : isWalkable(battle, at) && objectAt(battle, at) == NO_ENTITY &&
                          (!type->blocksMove || unitAt(battle, at) == NO_ENTITY);
    EntityId id = fits ? freeEntityId(battle) : NO_ENTITY;
    if (id != NO_ENTITY) {
        side = side == SIDE_NONE ? type->side : side;
        emit(resolver, (Event){.kind = EVENT_SPAWN,
                               .entity = id,
                               .spawn.type = type,
                               .spawn.at = at,
                               .spawn.side = side});
    }
    return id != NO_ENTITY;
}

static void doSpawn(const EffectContext *context)
{
    if (canSpawn(context->resolver->battle, context->effect, context->hit->side)) {
        spawnEntity(context->resolver, context->effect->type, context->tile, context->hit->side);
    }
}

static void (*const EFFECTS[EFFECT_KIND_COUNT])(const EffectContext *context) = {
#define X(kind, name, keys, function, traits) [kind] = (function),
    EFFECT_KINDS(X)
#undef X
};

/* The Target bits of what the effect can touch. */
static unsigned targetsOf(const Effect *effect)
{
    return effect->affects &
           ((effectHas(effect, ON_UNITS) ? TARGET_ENEMY | TARGET_ALLY | TARGET_SELF : 0U) |
            (effectHas(effect, ON_OBSTACLES) ? TARGET_OBSTACLE : 0U) |
            (effectHas(effect, ON_DOORS) ? TARGET_DOOR : 0U));
}

typedef ARRAY(EntityId) Victims;

/* Furthest first, so that a blast's outer victims are pushed out of the inner ones' way. */
static void findVictims(const Battle *battle, const Hit *hit, Victims *victims)
{
    /* An ability with no area hits only the unit on the tile, and not an object under it. */
    bool unitsOnly = hit->ability->area == 0 && unitAt(battle, hit->at) != NO_ENTITY;
    for (EntityId id = 0; id < battle->entities.count; id++) {
        const Entity *entity = entityOf(battle, id);
        if (entity->gone || !isInArea(battle, hit->ability, hit->at, entity->at) ||
            (unitsOnly && !isUnit(entity))) {
            continue;
        }
        ARRAY_PUSH(victims, id);
        int gap = squaredDistance(entity->at, hit->at);
        for (EntityId *slot = &victims->items[victims->count - 1];
             slot > victims->items &&
             squaredDistance(entityOf(battle, slot[-1])->at, hit->at) < gap;
             slot--) {
            slot[0] = slot[-1];
            slot[-1] = id;
        }
    }
}

static void applyToVictims(EffectContext *context, const Victims *victims)
{
    const Hit *hit = context->hit;
    bool rolled = false;
    for (int i = 0; i < victims->count; i++) {
        EntityId id = victims->items[i];
        unsigned relation = relationTo(context->resolver->battle, hit->source, hit->side, id);
        if (entityIn(context, id)->gone || !(relation & targetsOf(context->effect))) {
            continue;
        }
        /* Clearing a pool is certain, so it needs no dice and can be undone. */
        bool certain = relation == TARGET_OBSTACLE && victims->count == 1 &&
                       entityIn(context, id)->hp <= context->effect->amount.low;
        if (!rolled) {
            context->amount =
                certain ? context->effect->amount.low
                        : rollRange(context->resolver, hit->source, context->effect->amount);
            rolled = true;
        }
        context->target = id;
        EFFECTS[context->effect->kind](context);
    }
}

static void applyToTiles(EffectContext *context)
{
    const Hit *hit = context->hit;
    int area = hit->ability->area;
    for (int y = hit->at.y - area; y <= hit->at.y + area; y++) {
        for (int x = hit->at.x - area; x <= hit->at.x + area; x++) {
            if (isInArea(context->resolver->battle, hit->ability, hit->at, (Point){x, y})) {
                context->tile = (Point){x, y};
                EFFECTS[context->effect->kind](context);
            }
        }
    }
}

void landHit(Resolver *resolver, const Hit *hit, bool isShot)
{
    emit(resolver, (Event){.kind = EVENT_IMPACT,
                           .entity = hit->source,
                           .cast.side = hit->side,
                           .cast.ability = hit->ability,
                           .cast.from = hit->from,
                           .cast.at = hit->at,
                           .cast.isShot = isShot});
    Victims victims = {0};
    findVictims(resolver->battle, hit, &victims);
    for (int i = 0; i < hit->ability->effects.count; i++) {
        EffectContext context = {resolver, hit, &hit->ability->effects.items[i],
                                 .target = NO_ENTITY};
        if (effectHas(context.effect, ON_TILES)) {
            applyToTiles(&context);
        } else {
            applyToVictims(&context, &victims);
        }
    }
    ARRAY_FREE(&victims);
}

void resolveCast(Resolver *resolver, EntityId caster, const Ability *ability, Point at,
                 bool reaction)
{
    const Battle *battle = resolver->battle;
    const Entity *unit = entityOf(battle, caster);
    Hit hit = {caster, unit->side, ability, .from = unit->at, .at = at};
    Aim aim = {caster, ability, unit->at, at};
    Chance chance = chanceToHit(battle, &aim);
    bool inLine = checkReach(battle, &aim) == ALLOWED; /* unless a door was shut unseen */

    Event event = {.kind = EVENT_CAST,
                   .entity = caster,
                   .cast = {ability, unit->at, at, .isReaction = reaction}};
    event.cast.actions = reaction ? 0 : ability->endsTurn ? unit->ap : ability->cost;
    emit(resolver, event);
    if (inLine && ability->delay > 0) {
        event.kind = EVENT_MARK;
        event.cast.landingTurn = turnAfterRounds(battle, ability->delay);
        emit(resolver, event);
    } else if (inLine && rollChance(resolver, caster, chance.total)) {
        landHit(resolver, &hit, ability->accuracy > 0);
    } else {
        event.kind = EVENT_MISS;
        emit(resolver, event);
    }
    resolveDamageQueue(resolver);
}
