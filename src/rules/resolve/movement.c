/* Walking and being pushed, one tile at a time, with doors, terrain damage, pickups and
 * overwatch. A route is planned from what the side knows, so each stretch is checked against the
 * true battle before it is walked. A unit stops only on a tile where it can stand. */
#include "rules/query/aiming.h"
#include "rules/resolve/knowledge.h"
#include "rules/resolve/steps.h"

void applyTerrainDamage(Resolver *resolver, const Hit *hit, EntityId unit)
{
    const Battle *battle = resolver->battle;
    dealDamage(resolver, hit, unit, terrainAt(battle, entityOf(battle, unit)->at)->damage);
}

void takePickup(Resolver *resolver, EntityId unit)
{
    const Battle *battle = resolver->battle;
    const Entity *taker = entityOf(battle, unit);
    if (!isUnit(taker) || taker->hp <= 0 || !(taker->type->traits & TRAIT_TAKES_PICKUPS)) {
        return;
    }
    EntityId item = objectAt(battle, taker->at);
    const Ability *onPickup = item == NO_ENTITY ? NULL : entityOf(battle, item)->type->onPickup;
    if (onPickup) {
        Hit hit = {unit, taker->side, onPickup, .from = taker->at, .at = taker->at};
        emit(resolver, (Event){.kind = EVENT_PICKUP, .entity = unit, .item = item});
        landHit(resolver, &hit, false);
    }
}

static void fireReaction(Resolver *resolver, EntityId watcher, EntityId mover)
{
    const Battle *battle = resolver->battle;
    const Entity *unit = entityOf(battle, watcher);
    Aim aim = {watcher, defaultAttack(battle, unit, false, NULL), unit->at,
               entityOf(battle, mover)->at};
    if (!aim.ability || checkAim(battle, &aim) != ALLOWED) {
        return;
    }
    for (int i = 0; i < MAX_STATUSES; i++) {
        const Status *status = unit->statuses[i].status;
        if (status && status->reacts) {
            emit(resolver,
                 (Event){.kind = EVENT_STATUS_OFF, .entity = watcher, .status.status = status});
        }
    }
    resolveCast(resolver, watcher, aim.ability, aim.at, true);
}

static void triggerReactions(Resolver *resolver, EntityId mover)
{
    const Battle *battle = resolver->battle;
    Side enemy = otherSide(entityOf(battle, mover)->side);
    for (EntityId id = 0; id < battle->entities.count && entityOf(battle, mover)->knownAs[enemy];
         id++) {
        if (isUnitOf(entityOf(battle, id), enemy) && modifiersOf(entityOf(battle, id)).reacts) {
            fireReaction(resolver, id, mover);
        }
    }
}

/* The door on the tile that the unit would open by walking into it, or NO_ENTITY. */
static EntityId doorToOpen(const Battle *battle, const Entity *unit, Point tile)
{
    EntityId id = objectAt(battle, tile);
    const EntityType *object = id == NO_ENTITY ? NULL : entityOf(battle, id)->type;
    bool opens = object && (object->openedBy & unit->type->traits) &&
                 !objectBlocks(object->becomes, unit->traits);
    return opens ? id : NO_ENTITY;
}

/* How many steps lead to the next tile where the unit can really stand; 0 if it has met something
 * that its side did not know of. A unit is never left inside a friend or a wall. */
static int stepsToFreeTile(const Battle *battle, const Entity *unit, const Point *steps, int count)
{
    for (int i = 0; i < count; i++) {
        EntityId other = unitAt(battle, steps[i]);
        if (hasRoomFor(battle, unit->type, steps[i]) ||
            (other == NO_ENTITY && doorToOpen(battle, unit, steps[i]) != NO_ENTITY)) {
            return i + 1;
        }
        bool passes = other == NO_ENTITY ? unit->type->traits & TRAIT_PHASES
                                         : entityOf(battle, other)->side == unit->side;
        if (!passes) {
            return 0;
        }
    }
    return 0;
}

/* Returns true if the side spots an enemy. */
static bool takeStep(Resolver *resolver, EntityId unit, Point to)
{
    const Battle *battle = resolver->battle;
    EntityId door = doorToOpen(battle, entityOf(battle, unit), to);
    bool spotted = false;
    if (door != NO_ENTITY) {
        const EntityType *open = entityOf(battle, door)->type->becomes;
        emit(resolver, (Event){.kind = EVENT_TRANSFORM, .entity = door, .newType = open});
        spotted = refreshKnowledge(resolver);
    }
    Point from = entityOf(battle, unit)->at;
    emit(resolver, (Event){.kind = EVENT_STEP, .entity = unit, .step.from = from, .step.to = to});
    applyTerrainDamage(resolver, &(Hit){.source = NO_ENTITY}, unit);
    return refreshKnowledge(resolver) || spotted;
}

/* Returns true if a discovery cut the walk short. */
static bool followRoute(Resolver *resolver, EntityId unit, const Route *route)
{
    const Battle *battle = resolver->battle;
    for (int done = 0; done < route->count;) {
        int steps = stepsToFreeTile(battle, entityOf(battle, unit), route->items + done,
                                    route->count - done);
        if (steps == 0) {
            return true;
        }
        bool spotted = false;
        for (; steps > 0; steps--) {
            spotted |= takeStep(resolver, unit, route->items[done++]);
        }
        resolveDamageQueue(resolver);
        triggerReactions(resolver, unit);
        const Entity *mover = entityOf(battle, unit);
        if (mover->gone || !samePoint(mover->at, route->items[done - 1])) {
            return false;
        }
        if (spotted) {
            return done < route->count;
        }
    }
    return false;
}

void resolveMove(Resolver *resolver, const Paths *paths, EntityId unit, Point to)
{
    Route route = {0};
    traceRoute(paths, to, &route);
    emit(resolver, (Event){.kind = EVENT_MOVE, .entity = unit, .actions = 1});
    if (followRoute(resolver, unit, &route)) {
        /* Only once a turn, or stepping in and out of sight would be free movement. */
        int refund = entityOf(resolver->battle, unit)->interrupted ? 0 : 1;
        emit(resolver, (Event){.kind = EVENT_INTERRUPT, .entity = unit, .actions = refund});
    }
    takePickup(resolver, unit);
    resolveDamageQueue(resolver);
    ARRAY_FREE(&route);
}

/* A view shares the real map, so what it has not explored must not be looked up there. */
static bool isUnknown(const Battle *battle, Point tile)
{
    return battle->isView && insideMap(battle->map, tile) &&
           !isExplored(battle, sideToMove(battle), tile);
}

static bool isCorner(const Battle *battle, Point tile)
{
    EntityId object = objectAt(battle, tile);
    return (!isWalkable(battle, tile) && !isUnknown(battle, tile)) ||
           (object != NO_ENTITY && entityOf(battle, object)->type->blocksSight);
}

static bool cutsCorner(const Battle *battle, Point from, Point to)
{
    return from.x != to.x && from.y != to.y &&
           (isCorner(battle, (Point){from.x, to.y}) || isCorner(battle, (Point){to.x, from.y}));
}

void pushUnit(Resolver *resolver, const Hit *hit, EntityId unit, Point away, int tiles)
{
    const Battle *battle = resolver->battle;
    const Entity *victim = entityOf(battle, unit);
    if (samePoint(victim->at, away) || (victim->type->traits & TRAIT_ANCHORED)) {
        return;
    }
    Point direction = directionOf(subtractPoints(victim->at, away));
    for (int i = 0; i < tiles; i++) {
        Event push = {.kind = EVENT_PUSH, .entity = unit, .step.from = victim->at};
        push.step.to = addPoints(victim->at, direction);
        bool blockedByCorner = cutsCorner(battle, push.step.from, push.step.to);
        if (!blockedByCorner && isUnknown(battle, push.step.to)) {
            return;
        }
        if (blockedByCorner || !hasRoomFor(battle, victim->type, push.step.to)) {
            EntityId otherUnit = blockedByCorner ? NO_ENTITY : unitAt(battle, push.step.to);
            push.kind = EVENT_BUMP;
            emit(resolver, push);
            dealDamage(resolver, hit, unit, battle->rules->collisionDamage);
            if (otherUnit != NO_ENTITY) {
                dealDamage(resolver, hit, otherUnit, battle->rules->collisionDamage);
            }
            return;
        }
        emit(resolver, push);
        applyTerrainDamage(resolver, hit, unit);
        refreshKnowledge(resolver);
    }
}
