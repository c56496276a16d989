/* A route is planned from what the side knows, so each stretch is checked against the true battle
 * before it is walked. A unit stops, and triggers run, only on a tile where it can stand. */
#include "rules/resolve/movement.h"

#include "rules/resolve/knowledge.h"
#include "rules/resolve/selection.h"
#include "rules/resolve/triggers.h"

bool enterTiles(Resolver *resolver, const Harm *harm, EntityId unit, Point from)
{
    const Battle *battle = resolver->battle;
    /* Sight first, so that a team that has lost the unit is not shown what happens to it. */
    bool spotted = refreshKnowledge(resolver);
    Box left = footprintAt(from, entityOf(battle, unit)->size);
    const Terrain *worst = NULL;
    FOR_EACH_TILE (tile, footprintOf(entityOf(battle, unit))) {
        if (!boxContains(left, tile) &&
            (!worst || terrainAt(battle, tile)->damage > worst->damage)) {
            worst = terrainAt(battle, tile);
        }
    }
    if (worst) {
        Harm ground = *harm;
        ground.element = worst->element;
        dealDamage(resolver, &ground, unit, worst->damage);
    }
    ActionContext context = contextOf(battle, unit, NO_ENTITY);
    context.from = from;
    raiseTriggers(resolver, WHEN_ENTER, &context);
    raiseUnderUnit(resolver, WHEN_ENTER, unit, &left);
    return spotted;
}

void takePickups(Resolver *resolver, EntityId unit)
{
    const Battle *battle = resolver->battle;
    const Entity *taker = entityOf(battle, unit);
    if (!isUnit(taker) || taker->hp <= 0 || !hasTrait(taker, TRAIT_TAKES_PICKUPS)) {
        return;
    }
    FOR_EACH_TILE (tile, footprintOf(taker)) {
        EntityId item = objectAt(battle, tile);
        if (item == NO_ENTITY || !isPickup(entityOf(battle, item)->type)) {
            continue;
        }
        ActionContext ofItem = contextOf(battle, item, unit);
        ActionContext ofTaker = contextOf(battle, unit, item);
        raisePickupAbility(resolver, unit, entityOf(battle, item)->type);
        raiseCarried(resolver, WHEN_PICKUP, &ofItem);
        raiseTriggers(resolver, WHEN_PICKUP, &ofTaker);
        resolver->removedObject = true;
        emit(resolver, (Event){.kind = EVENT_PICKUP, .entity = unit, .use.item = item});
    }
}

/* The door on the tile that the unit would open by walking into it, or NO_ENTITY. */
static EntityId doorToOpen(const Battle *battle, const Entity *unit, EntityId id)
{
    const EntityType *object = id == NO_ENTITY ? NULL : entityOf(battle, id)->type;
    bool opens =
        object && (object->openedBy & unit->traits) && !objectBlocks(object->becomes, unit->traits);
    return opens ? id : NO_ENTITY;
}

bool opensDoorAt(const Battle *battle, const Entity *unit, Point at)
{
    FOR_EACH_TILE (tile, footprintAt(at, unit->size)) {
        if (doorToOpen(battle, unit, objectAt(battle, tile)) != NO_ENTITY) {
            return true;
        }
    }
    return false;
}

typedef enum Passage { PASSAGE_BLOCKED, PASSAGE_THROUGH, PASSAGE_FREE } Passage;

static Passage passageAt(const Battle *battle, const Entity *unit, Point at)
{
    Passage passage = PASSAGE_FREE;
    FOR_EACH_TILE (tile, footprintAt(at, unit->size)) {
        EntityId other = unitAt(battle, tile);
        EntityId object = objectAt(battle, tile);
        bool isTaken = other != NO_ENTITY && entityOf(battle, other) != unit;
        bool isSolid =
            !isWalkable(battle, tile) ||
            (object != NO_ENTITY && objectBlocks(entityOf(battle, object)->type, unit->traits) &&
             doorToOpen(battle, unit, object) == NO_ENTITY);
        if (!insideMap(battle->map, tile) ||
            (isTaken ? !isAllyOf(battle, entityOf(battle, other), unit->side)
                     : isSolid && !hasTrait(unit, TRAIT_PHASES))) {
            return PASSAGE_BLOCKED;
        }
        passage = isTaken || isSolid ? PASSAGE_THROUGH : passage;
    }
    return passage;
}

int stepsToFreeTile(const Battle *battle, const Entity *unit, const Point *steps, int count)
{
    for (int i = 0; i < count; i++) {
        Passage passage = passageAt(battle, unit, steps[i]);
        if (passage != PASSAGE_THROUGH) {
            return passage == PASSAGE_FREE ? i + 1 : 0;
        }
    }
    return 0;
}

/* Returns true if the side spots an enemy. */
static bool takeStep(Resolver *resolver, EntityId unit, Point to)
{
    const Battle *battle = resolver->battle;
    const Entity *walker = entityOf(battle, unit);
    bool spotted = false;
    FOR_EACH_TILE (tile, footprintAt(to, walker->size)) {
        EntityId door = doorToOpen(battle, walker, objectAt(battle, tile));
        if (door != NO_ENTITY) {
            const EntityType *open = entityOf(battle, door)->type->becomes;
            emit(resolver, (Event){.kind = EVENT_TRANSFORM, .entity = door, .newType = open});
            spotted |= refreshKnowledge(resolver);
        }
    }
    Point from = walker->at;
    emit(resolver, (Event){.kind = EVENT_STEP, .entity = unit, .step.from = from, .step.to = to});
    return enterTiles(resolver, &(Harm){.source = NO_ENTITY}, unit, from) || spotted;
}

static bool watchesMove(const Battle *battle, EntityId id, EntityId mover)
{
    const Entity *watcher = entityOf(battle, id);
    return (watcher->triggerKinds & 1U << WHEN_ENEMY_MOVE) && !watcher->gone &&
           isEnemyOf(battle, entityOf(battle, mover), watcher->side) &&
           typeKnownBy(battle, watcher->side, mover);
}

/* What the map placed comes first, in its order, and then the rest, nearest first. Their ids would
 * give another order in a view. */
static void findOverwatchers(const Battle *battle, EntityId mover, EntityIds *watchers)
{
    EntityIds later = {0};
    for (EntityId id = 0; id < battle->entities.count; id++) {
        if (watchesMove(battle, id, mover)) {
            ARRAY_PUSH(id < battle->map->placements.count ? watchers : &later, id);
        }
    }
    sortByDistance(battle, entityOf(battle, mover)->at, &later);
    for (int i = later.count - 1; i >= 0; i--) {
        ARRAY_PUSH(watchers, later.items[i]);
    }
    ARRAY_FREE(&later);
}

/* Each reaction is played out before the next, which may then have nothing left to shoot at. */
static bool alertWatchers(Resolver *resolver, EntityId mover)
{
    const Battle *battle = resolver->battle;
    EntityIds watchers = {0};
    findOverwatchers(battle, mover, &watchers);
    bool spotted = false;
    for (int i = 0; i < watchers.count; i++) {
        if (watchesMove(battle, watchers.items[i], mover)) {
            ActionContext context = contextOf(battle, watchers.items[i], mover);
            raiseCarried(resolver, WHEN_ENEMY_MOVE, &context);
            spotted |= runTriggerQueue(resolver);
        }
    }
    ARRAY_FREE(&watchers);
    return spotted;
}

WalkResult walkSteps(Resolver *resolver, EntityId unit, const Point *steps, int count)
{
    const Battle *battle = resolver->battle;
    bool spotted = false;
    for (int i = 0; i < count; i++) {
        spotted |= takeStep(resolver, unit, steps[i]);
    }
    spotted |= runTriggerQueue(resolver);
    spotted |= alertWatchers(resolver, unit);
    const Entity *mover = entityOf(battle, unit);
    if (!isUnitOf(mover, sideToMove(battle)) || !samePoint(mover->at, steps[count - 1]) ||
        statOf(mover, STAT_MOVE) == 0) {
        return WALK_STOPPED;
    }
    return spotted ? WALK_SPOTTED : WALK_GOES_ON;
}

void finishMove(Resolver *resolver, EntityId unit, Point from)
{
    takePickups(resolver, unit);
    ActionContext context = contextOf(resolver->battle, unit, NO_ENTITY);
    context.from = from;
    raiseTriggers(resolver, WHEN_MOVE, &context);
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
        WalkResult result = walkSteps(resolver, unit, route->items + done, steps);
        done += steps;
        if (result != WALK_GOES_ON) {
            return result == WALK_SPOTTED && done < route->count;
        }
    }
    return false;
}

void resolveMove(Resolver *resolver, const Paths *paths, EntityId unit, Point to)
{
    const Battle *battle = resolver->battle;
    Route route = {0};
    traceRoute(paths, to, &route);
    Point from = entityOf(battle, unit)->at;
    emit(resolver, (Event){.kind = EVENT_MOVE, .entity = unit, .actions = 1});
    if (followRoute(resolver, unit, &route)) {
        /* Only once a turn, or stepping in and out of sight would be free movement. */
        int refund = entityOf(battle, unit)->interrupted ? 0 : 1;
        emit(resolver, (Event){.kind = EVENT_INTERRUPT, .entity = unit, .actions = refund});
    }
    finishMove(resolver, unit, from);
    ARRAY_FREE(&route);
}
