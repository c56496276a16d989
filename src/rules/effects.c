/* What abilities do. Each kind of effect is one function in the table below. */
#include "rules/aiming.h"
#include "rules/knowledge.h"
#include "rules/resolve.h"

/* One effect of a blow. Its amount is rolled once, and is the same for all whom it touches. */
typedef struct Work {
    Resolver *resolver;
    const Blow *blow;
    const Effect *effect;
    int amount;
} Work;

static const Entity *entityIn(const Work *work, EntityId id)
{
    return entityOf(work->resolver->battle, id);
}

static void doDamage(const Work *work, EntityId id)
{
    dealDamage(work->resolver, work->blow, id, work->amount);
}

static void doHeal(const Work *work, EntityId id)
{
    const Entity *entity = entityIn(work, id);
    int gained = clampInt(work->amount, 0, entity->type->hp - entity->hp);
    if (entity->hp > 0) {
        emit(work->resolver, (Event){.kind = EVENT_HEAL, .entity = id, .amount = gained});
    }
}

static void doRefill(const Work *work, EntityId id)
{
    const Entity *entity = entityIn(work, id);
    int gained = clampInt(work->amount, 0, entity->type->maxAmmo - entity->ammo);
    emit(work->resolver, (Event){.kind = EVENT_REFILL, .entity = id, .amount = gained});
}

static void doPush(const Work *work, EntityId id)
{
    bool struckDirectly = samePoint(entityIn(work, id)->at, work->blow->at);
    Point away = struckDirectly ? work->blow->from : work->blow->at;
    pushUnit(work->resolver, work->blow, id, away, work->amount);
}

void giveStatus(Resolver *resolver, EntityId id, const Status *status)
{
    const Entity *unit = entityOf(resolver->battle, id);
    if (!isUnit(unit) || unit->hp <= 0) {
        return;
    }
    if (statusSlot(unit, status) < 0 && statusSlot(unit, NULL) < 0) {
        const ActiveStatus *ousted = &unit->statuses[0];
        for (int i = 1; i < MAX_STATUSES; i++) {
            ousted = unit->statuses[i].until < ousted->until ? &unit->statuses[i] : ousted;
        }
        emit(resolver, (Event){.kind = EVENT_STATUS_OFF, .entity = id, .status = ousted->status});
    }
    int until = turnAfterRounds(resolver->battle, status->rounds);
    emit(resolver,
         (Event){.kind = EVENT_STATUS_ON, .entity = id, .status = status, .amount = until});
}

static void doStatus(const Work *work, EntityId id)
{
    giveStatus(work->resolver, id, work->effect->status);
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

static void warpCaster(const Work *work, Point to, EntityId partner)
{
    EntityId caster = work->blow->source;
    emit(work->resolver, (Event){.kind = EVENT_WARP,
                                 .entity = caster,
                                 .other = partner,
                                 .from = entityIn(work, caster)->at,
                                 .at = to});
    /* First, so that whoever has lost sight of them is not shown what happens where they land. */
    refreshKnowledge(work->resolver);
    sufferTerrain(work->resolver, work->blow, caster);
    if (partner != NO_ENTITY) {
        sufferTerrain(work->resolver, work->blow, partner);
    }
    /* A pickup that spawns more and moves its taker onto one would never finish. */
    if (!followsPickup(work->resolver)) {
        takePickup(work->resolver, caster);
    }
}

static void doSwap(const Work *work, EntityId id)
{
    const Battle *battle = work->resolver->battle;
    const Entity *caster = entityIn(work, work->blow->source);
    const Entity *partner = entityIn(work, id);
    if (isUnit(caster) && partner != caster && canSwap(battle, caster, caster->at, partner)) {
        warpCaster(work, partner->at, id);
    }
}

static void doTransform(const Work *work, EntityId id)
{
    const EntityType *next = entityIn(work, id)->type->becomes;
    if (next) {
        emit(work->resolver, (Event){.kind = EVENT_TRANSFORM, .entity = id, .type = next});
    }
}

static void doTeleport(const Work *work, Point tile)
{
    const Entity *caster = entityIn(work, work->blow->source);
    if (isUnit(caster) && samePoint(tile, work->blow->at) &&
        hasRoomFor(work->resolver->battle, caster->type, tile)) {
        warpCaster(work, tile, NO_ENTITY);
    }
}

bool spawnEntity(Resolver *resolver, const EntityType *type, Point at, Side side)
{
    const Battle *battle = resolver->battle;
    bool fits = type->kind == KIND_UNIT
                    ? hasRoomFor(battle, type, at)
                    : isWalkable(battle->map, at) && objectAt(battle, at) == NO_ENTITY &&
                          (!type->blocksMove || unitAt(battle, at) == NO_ENTITY);
    EntityId id = fits ? freeEntityId(battle) : NO_ENTITY;
    if (id != NO_ENTITY) {
        side = side == SIDE_NONE ? type->side : side;
        emit(resolver,
             (Event){.kind = EVENT_SPAWN, .entity = id, .type = type, .at = at, .side = side});
    }
    return id != NO_ENTITY;
}

static void doSpawn(const Work *work, Point tile)
{
    if (canSpawn(work->resolver->battle, work->effect, work->blow->side)) {
        spawnEntity(work->resolver, work->effect->type, tile, work->blow->side);
    }
}

typedef struct EffectRule {
    void (*onEntity)(const Work *work, EntityId id);
    void (*onTile)(const Work *work, Point tile);
    unsigned worksOn; /* Target bits */
} EffectRule;

enum { ANY_UNIT = TARGET_ENEMY | TARGET_ALLY | TARGET_SELF };

static const EffectRule EFFECT_RULES[EFFECT_KIND_COUNT] = {
    [EFFECT_DAMAGE] = {.onEntity = doDamage, .worksOn = ANY_UNIT | TARGET_OBSTACLE},
    [EFFECT_HEAL] = {.onEntity = doHeal, .worksOn = ANY_UNIT},
    [EFFECT_REFILL] = {.onEntity = doRefill, .worksOn = ANY_UNIT},
    [EFFECT_PUSH] = {.onEntity = doPush, .worksOn = ANY_UNIT},
    [EFFECT_STATUS] = {.onEntity = doStatus, .worksOn = ANY_UNIT},
    [EFFECT_SWAP] = {.onEntity = doSwap, .worksOn = ANY_UNIT},
    [EFFECT_TRANSFORM] = {.onEntity = doTransform, .worksOn = ANY_UNIT | TARGET_DOOR},
    [EFFECT_SPAWN] = {.onTile = doSpawn},
    [EFFECT_TELEPORT] = {.onTile = doTeleport},
};

typedef ARRAY(EntityId) Victims;

/* Furthest first, so that a blast's outer victims are pushed out of the inner ones' way. */
static void findVictims(const Battle *battle, const Blow *blow, Victims *victims)
{
    /* A single bolt stops at the unit, and spares the pool under it. */
    bool unitsOnly = blow->ability->area == 0 && unitAt(battle, blow->at) != NO_ENTITY;
    for (EntityId id = 0; id < battle->entities.count; id++) {
        const Entity *entity = entityOf(battle, id);
        if (entity->gone || !isInArea(battle, blow->ability, blow->at, entity->at) ||
            (unitsOnly && !isUnit(entity))) {
            continue;
        }
        ARRAY_PUSH(victims, id);
        int gap = squaredDistance(entity->at, blow->at);
        for (EntityId *slot = &victims->items[victims->count - 1];
             slot > victims->items &&
             squaredDistance(entityOf(battle, slot[-1])->at, blow->at) < gap;
             slot--) {
            slot[0] = slot[-1];
            slot[-1] = id;
        }
    }
}

static void workOnVictims(Work *work, const Victims *victims)
{
    const EffectRule *rule = &EFFECT_RULES[work->effect->kind];
    const Blow *blow = work->blow;
    bool rolled = false;
    for (int i = 0; i < victims->count; i++) {
        EntityId id = victims->items[i];
        unsigned relation = relationTo(work->resolver->battle, blow->source, blow->side, id);
        if (entityIn(work, id)->gone || !(relation & rule->worksOn & work->effect->affects)) {
            continue;
        }
        /* Clearing a pool is certain, so it needs no dice and can be undone. */
        bool certain = relation == TARGET_OBSTACLE && victims->count == 1 &&
                       entityIn(work, id)->hp <= work->effect->amount.low;
        if (!rolled) {
            work->amount = certain ? work->effect->amount.low
                                   : rollRange(work->resolver, blow->source, work->effect->amount);
            rolled = true;
        }
        rule->onEntity(work, id);
    }
}

static void workOnTiles(const Work *work)
{
    const Blow *blow = work->blow;
    int area = blow->ability->area;
    for (int y = blow->at.y - area; y <= blow->at.y + area; y++) {
        for (int x = blow->at.x - area; x <= blow->at.x + area; x++) {
            if (isInArea(work->resolver->battle, blow->ability, blow->at, (Point){x, y})) {
                EFFECT_RULES[work->effect->kind].onTile(work, (Point){x, y});
            }
        }
    }
}

void landBlow(Resolver *resolver, const Blow *blow, bool isShot)
{
    emit(resolver, (Event){.kind = EVENT_IMPACT,
                           .entity = blow->source,
                           .side = blow->side,
                           .ability = blow->ability,
                           .from = blow->from,
                           .at = blow->at,
                           .flag = isShot});
    Victims victims = {0};
    findVictims(resolver->battle, blow, &victims);
    for (int i = 0; i < blow->ability->effects.count; i++) {
        Work work = {resolver, blow, &blow->ability->effects.items[i], 0};
        if (EFFECT_RULES[work.effect->kind].onTile) {
            workOnTiles(&work);
        } else {
            workOnVictims(&work, &victims);
        }
    }
    ARRAY_FREE(&victims);
}

void resolveCast(Resolver *resolver, EntityId caster, const Ability *ability, Point at,
                 bool reaction)
{
    const Battle *battle = resolver->battle;
    const Entity *unit = entityOf(battle, caster);
    Blow blow = {caster, unit->side, ability, .from = unit->at, .at = at};
    Aim aim = {caster, ability, unit->at, at};
    Chance chance = chanceToHit(battle, &aim);
    bool inLine = checkReach(battle, &aim) == ALLOWED; /* unless a door was shut unseen */

    Event event = {.kind = EVENT_CAST, .entity = caster, .ability = ability, .flag = reaction};
    event.from = unit->at;
    event.at = at;
    event.amount = reaction ? 0 : ability->endsTurn ? unit->ap : ability->cost;
    emit(resolver, event);
    if (inLine && ability->delay > 0) {
        event.kind = EVENT_MARK;
        event.amount = turnAfterRounds(battle, ability->delay);
        emit(resolver, event);
    } else if (inLine && rollChance(resolver, caster, chance.total)) {
        landBlow(resolver, &blow, ability->accuracy > 0);
    } else {
        event.kind = EVENT_MISS;
        event.amount = 0;
        emit(resolver, event);
    }
    settleHarm(resolver);
}
