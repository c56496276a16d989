/* The effects that move a unit. Pushing, pulling and charging go one tile at a time, and cannot cut
 * a corner. A unit that is pushed or pulled onto slippery ground keeps going. A throw passes over
 * everything on its way. */
#include "rules/query/aiming.h"
#include "rules/query/forced_moves.h"
#include "rules/resolve/effects.h"
#include "rules/resolve/movement.h"
#include "rules/resolve/selection.h"
#include "rules/resolve/triggers.h"

static bool isUnknown(const Battle *battle, Point tile)
{
    return insideMap(battle->map, tile) && terrainAt(battle, tile) == &UNKNOWN_TERRAIN;
}

static bool isCorner(const Battle *battle, Point tile)
{
    EntityId object = objectAt(battle, tile);
    return (!isWalkable(battle, tile) && !isUnknown(battle, tile) &&
            !(insideMap(battle->map, tile) && terrainAt(battle, tile)->swallows)) ||
           (object != NO_ENTITY && entityOf(battle, object)->type->blocksSight);
}

static bool cutsCorner(const Battle *battle, const Entity *unit, Point direction)
{
    if (direction.x == 0 || direction.y == 0) {
        return false;
    }
    FOR_EACH_TILE (tile, footprintOf(unit)) {
        if (isCorner(battle, (Point){tile.x + direction.x, tile.y}) ||
            isCorner(battle, (Point){tile.x, tile.y + direction.y})) {
            return true;
        }
    }
    return false;
}

static void raiseCollision(Resolver *resolver, EntityId self, EntityId other)
{
    ActionContext context = contextOf(resolver->battle, self, other);
    raiseTriggers(resolver, WHEN_COLLIDE, &context);
}

/* About the target, with whoever moves it as other. */
static ActionContext contextOfPush(const Action *action)
{
    ActionContext context = contextOf(battleOf(action), action->target, harmOf(action).source);
    context.ability = harmOf(action).ability;
    return context;
}

/* The unit hurts itself, and each unit in its way once. Whatever it hits is told. */
static void collide(const Action *action, Point to, bool withCorner)
{
    Resolver *resolver = action->resolver;
    const Battle *battle = resolver->battle;
    EntityId id = action->target;
    const Entity unit = *targetOf(action);
    Harm harm = harmOf(action);
    harm.element = COLLISION_ELEMENT;
    emit(resolver, (Event){.kind = EVENT_BUMP, .entity = id, .step.from = unit.at, .step.to = to});
    dealDamage(resolver, &harm, id, battle->rules->collisionDamage);
    EntityIds struck = {0};
    Box ahead = footprintAt(to, unit.size);
    for (EntityId other = 0; other < battle->entities.count && !withCorner; other++) {
        const Entity *entity = entityOf(battle, other);
        if (other != id && overlaps(entity, ahead) && !entity->gone &&
            (isUnit(entity) || objectBlocks(entity->type, unit.traits))) {
            ARRAY_PUSH(&struck, other);
        }
    }
    sortByDistance(battle, to, &struck);
    for (int i = 0; i < struck.count; i++) {
        bool isHurt = isUnit(entityOf(battle, struck.items[i]));
        dealDamage(resolver, &harm, struck.items[i], isHurt ? battle->rules->collisionDamage : 0);
        raiseCollision(resolver, struck.items[i], id);
    }
    raiseCollision(resolver, id, struck.count > 0 ? struck.items[0] : NO_ENTITY);
    ARRAY_FREE(&struck);
    ActionContext push = contextOfPush(action);
    raiseForSource(resolver, WHEN_SLAM, &push);
    FOR_EACH_TILE (tile, ahead) {
        if (!withCorner && insideMap(battle->map, tile) && !isWalkable(battle, tile)) {
            raiseOnTerrain(resolver, WHEN_COLLIDE,
                           &(ActionContext){.other = id, .from = tile, .at = tile});
        }
    }
}

static void slide(const Action *action, EntityId unit, Point to)
{
    Point from = entityOf(battleOf(action), unit)->at;
    Harm harm = harmOf(action);
    emit(action->resolver,
         (Event){.kind = EVENT_PUSH, .entity = unit, .step.from = from, .step.to = to});
    enterTiles(action->resolver, &harm, unit, from);
}

/* Moves the target one tile. Returns false if it goes no further. A pit is too small for a large
 * unit, which meets it as a wall. */
static bool forceStep(const Action *action, Point direction)
{
    const Battle *battle = battleOf(action);
    const Entity *unit = targetOf(action);
    Point to = addPoints(unit->at, direction);
    bool withCorner = cutsCorner(battle, unit, direction);
    if (!withCorner && isUnknown(battle, to)) {
        return false;
    }
    bool falls = unit->size == 1 && insideMap(battle->map, to) && terrainAt(battle, to)->swallows;
    if (withCorner || !(falls || hasRoomFor(battle, unit, to))) {
        collide(action, to, withCorner);
        return false;
    }
    slide(action, action->target, to);
    if (falls) {
        doKill(action);
    }
    return !falls;
}

/* The tile that the target is pushed away from or pulled towards: the centre of an area, or else
 * whoever does it. A unit that does it to itself goes by the other party, or by its aim. If that
 * is where the target stands, as for a trap that it has entered, it is the tile that it came from.
 */
static Point anchorOf(const Action *action)
{
    const ActionContext *context = action->context;
    const Entity *target = targetOf(action);
    if (action->isOneOfMany && !action->effect->sideways && !occupies(target, action->centre)) {
        return action->centre;
    }
    bool isOwn = action->target == context->self;
    if (action->source == SOURCE_SPELL) {
        return isOwn ? context->at : context->from;
    }
    EntityId by = isOwn ? context->other : context->self;
    Point anchor = by == NO_ENTITY
                       ? context->at
                       : nearestTile(footprintOf(entityOf(battleOf(action), by)), target->at);
    if (!insideMap(battleOf(action)->map, anchor)) {
        return target->at;
    }
    Point back = directionOf(subtractPoints(context->from, context->at));
    for (int i = 0; i < target->size && occupies(target, anchor); i++) {
        anchor = addPoints(anchor, back);
    }
    return anchor;
}

static Point gapFrom(const Entity *unit, Point anchor)
{
    return subtractPoints(nearestTile(footprintOf(unit), anchor), anchor);
}

static void raisePushed(const Action *action)
{
    ActionContext context = contextOfPush(action);
    raiseTriggers(action->resolver, WHEN_PUSHED, &context);
    raiseForSource(action->resolver, WHEN_PUSH, &context);
}

/* Returns false, and does nothing, if the target cannot be moved from the anchor. */
static bool beginForcedMove(const Action *action, Point anchor)
{
    if (action->amount <= 0 || occupies(targetOf(action), anchor) ||
        hasTrait(targetOf(action), TRAIT_ANCHORED)) {
        return false;
    }
    raisePushed(action);
    return true;
}

static bool goesFurther(const Action *action, int steps)
{
    return steps < MAX_RANGE &&
           (steps < action->amount || terrainAt(battleOf(action), targetOf(action)->at)->slippery);
}

/* A spell that pushes sideways moves everything in its area the same way. */
void doPush(const Action *action)
{
    Point anchor = anchorOf(action);
    Point gap = action->effect->sideways && action->source == SOURCE_SPELL
                    ? subtractPoints(action->context->at, action->context->from)
                    : gapFrom(targetOf(action), anchor);
    Point direction = directionOfShove(action->effect, gap);
    /* A sideways push has no direction if it lands on its caster's own tile. */
    bool goesOn = !samePoint(direction, (Point){0, 0}) && beginForcedMove(action, anchor);
    for (int i = 0; goesOn && goesFurther(action, i); i++) {
        goesOn = forceStep(action, direction);
    }
}

/* It stops on the anchor, or beside it if a unit stands there. */
void doPull(const Action *action)
{
    Point anchor = anchorOf(action);
    bool goesOn = beginForcedMove(action, anchor);
    for (int i = 0; goesOn && goesFurther(action, i); i++) {
        Point gap = gapFrom(targetOf(action), anchor);
        int stopAt = unitAt(battleOf(action), anchor) == NO_ENTITY ? 0 : 1;
        goesOn = !withinRange((Point){0, 0}, gap, stopAt) &&
                 forceStep(action, directionOfShove(action->effect, gap));
    }
}

void doCharge(const Action *action)
{
    const Battle *battle = battleOf(action);
    const Entity *unit = livingSelfOf(action);
    if (!unit) {
        return;
    }
    Point start = nearestTile(footprintOf(unit), action->tile);
    Point offset = subtractPoints(unit->at, start);
    for (int step = 1; step <= minInt(action->amount, MAX_RANGE) && !occupies(unit, action->tile);
         step++) {
        Point to = addPoints(tileOnLine(battle, start, action->tile, step), offset);
        Point direction = subtractPoints(to, unit->at);
        if (distanceBetween(unit->at, to) != 1 || cutsCorner(battle, unit, direction) ||
            !hasRoomFor(battle, unit, to)) {
            break;
        }
        slide(action, action->context->self, to);
    }
    takePickups(action->resolver, action->context->self);
}

static void teleport(const Action *action, EntityId unit, Point to, EntityId partner)
{
    Resolver *resolver = action->resolver;
    Point from = entityOf(resolver->battle, unit)->at;
    Harm harm = harmOf(action);
    emit(resolver,
         (Event){.kind = EVENT_TELEPORT, .entity = unit, .step = {from, to, partner, false}});
    enterTiles(resolver, &harm, unit, from);
    if (partner != NO_ENTITY) {
        enterTiles(resolver, &harm, partner, to);
    }
    takePickups(resolver, unit);
}

void doSwap(const Action *action)
{
    const Entity *self = livingSelfOf(action);
    const Entity *partner = targetOf(action);
    if (self && partner != self && canSwap(battleOf(action), self, self->at, partner)) {
        teleport(action, action->context->self, partner->at, action->target);
    }
}

/* A large unit takes the first place that has room and covers the tile. */
void doTeleport(const Action *action)
{
    const Battle *battle = battleOf(action);
    bool movesSelf = livingSelfOf(action) || action->source == SOURCE_SPELL;
    EntityId id = movesSelf ? action->context->self : action->context->other;
    const Entity *unit = id == NO_ENTITY ? NULL : entityOf(battle, id);
    for (int i = 0; unit && isUnit(unit) && i < unit->size * unit->size; i++) {
        Point to = subtractPoints(action->tile, (Point){i % unit->size, i / unit->size});
        if (!samePoint(to, unit->at) && hasRoomFor(battle, unit, to)) {
            teleport(action, id, to, NO_ENTITY);
            return;
        }
    }
}

static bool isPit(const Battle *battle, Point tile)
{
    return insideMap(battle->map, tile) && terrainAt(battle, tile)->swallows;
}

/* The tile, or else the free one beside it that is nearest to the unit, or else where it is. */
static Point findPlaceToLand(const Battle *battle, const Entity *unit, Point tile)
{
    if (isPit(battle, tile) || hasRoomFor(battle, unit, tile)) {
        return tile;
    }
    Point best = unit->at;
    int shortest = INT32_MAX;
    for (int i = 0; i < DIRECTION_COUNT; i++) {
        Point beside = addPoints(tile, DIRECTIONS[i]);
        if (squaredDistance(unit->at, beside) < shortest && hasRoomFor(battle, unit, beside)) {
            shortest = squaredDistance(unit->at, beside);
            best = beside;
        }
    }
    return best;
}

static void dealThrowDamage(const Action *action, EntityId victim, int amount)
{
    Harm harm = harmOf(action);
    harm.isDirect = action->source == SOURCE_SPELL;
    dealDamage(action->resolver, &harm, victim, amount);
}

static void throwUnit(const Action *action)
{
    const Battle *battle = battleOf(action);
    Point from = targetOf(action)->at;
    Point to = findPlaceToLand(battle, targetOf(action), action->tile);
    Harm harm = harmOf(action);
    if (action->target != action->context->self) {
        raisePushed(action);
    }
    if (!samePoint(from, to)) {
        emit(action->resolver, (Event){.kind = EVENT_TELEPORT,
                                       .entity = action->target,
                                       .step = {from, to, NO_ENTITY, .isThrow = true}});
        enterTiles(action->resolver, &harm, action->target, from);
    }
    if (isPit(battle, to)) {
        doKill(action);
        return;
    }
    if (distanceBetween(to, action->tile) == 1) {
        collide(action, action->tile, false);
    }
    dealThrowDamage(action, action->target, action->amount);
    takePickups(action->resolver, action->target);
}

/* It breaks, and hurts whoever is on the tile. Its `on_death` and `leaves` happen there: a pending
 * trigger with no self works on its context's tile. */
static void throwObject(const Action *action)
{
    Resolver *resolver = action->resolver;
    EntityId victim = unitAt(resolver->battle, action->tile);
    int firstNew = resolver->queue.count;
    doKill(action);
    for (int i = firstNew; i < resolver->queue.count; i++) {
        PendingTrigger *pending = &resolver->queue.items[i];
        if (pending->isShorthand && pending->context.self == action->target) {
            pending->context.self = NO_ENTITY;
            pending->context.from = pending->context.at = action->tile;
        }
    }
    if (victim != NO_ENTITY) {
        dealThrowDamage(action, victim, action->amount + resolver->battle->rules->collisionDamage);
    }
}

/* For the effects that follow, what was thrown is the other party. */
void doThrow(const Action *action)
{
    const Entity *self = livingSelfOf(action);
    Action flight = *action;
    flight.target = self ? findThrown(battleOf(action), action->context->self, self->at,
                                      action->effect, action->tile)
                         : NO_ENTITY;
    action->context->other = flight.target;
    if (flight.target != NO_ENTITY && isUnit(targetOf(&flight))) {
        throwUnit(&flight);
    } else if (flight.target != NO_ENTITY) {
        throwObject(&flight);
    }
}
