/* Knowledge is updated incrementally. The events since `resolver->knownEvents` give a bounding
 * box of the tiles that changed. Only entities within the longest sight range of that box can
 * have come into or gone out of sight, and only units within twice that range can see them. Each
 * difference is emitted as an event: LOOK explores tiles, and NOTICE changes a belief.
 *
 * Afterwards, a team knows exactly the enemy units that it can see, and remembers each object and
 * each tile as it last saw it. */
#include "rules/resolve/knowledge.h"

#include <assert.h>

#include "rules/resolve/changes.h"
#include "rules/state/sight.h"

/* One round of bringing knowledge up to date. */
typedef struct SightUpdate {
    Resolver *resolver;
    Changes changes;
    bool everything; /* at the start of a battle, when there are no events to go by */
    int longestSight;
    ARRAY(EntityId) watchers[MAX_SIDES]; /* by team */
    ARRAY(EntityId) nearby;              /* all that may have come into or gone out of sight */
} SightUpdate;

static void findWatchers(SightUpdate *update)
{
    const Battle *battle = update->resolver->battle;
    update->longestSight = update->changes.sightRange ? MAX_RANGE : 0;
    for (EntityId id = 0; id < battle->entities.count && !update->changes.sightRange; id++) {
        update->longestSight =
            maxInt(update->longestSight, statOf(entityOf(battle, id), STAT_SIGHT));
    }
    for (EntityId id = 0; id < battle->entities.count; id++) {
        const Entity *entity = entityOf(battle, id);
        if (!isNearChanges(&update->changes, entity, 2 * update->longestSight + MAX_UNIT_SIZE)) {
            continue;
        }
        if (isUnit(entity)) {
            ARRAY_PUSH(&update->watchers[battle->map->teams[entity->side]], id);
        }
        if (isNearChanges(&update->changes, entity, update->longestSight)) {
            ARRAY_PUSH(&update->nearby, id);
        }
    }
}

/* True if the unit has moved, appeared or changed. If it moved, `from` is where it started. */
static bool hasChanged(const SightUpdate *update, EntityId id, Point *from)
{
    for (int i = update->changes.firstEvent; i < update->changes.endEvent; i++) {
        const Event *event = &update->resolver->events->items[i];
        if (event->kind == EVENT_TELEPORT && event->step.partner == id) {
            *from = event->step.to;
            return true;
        }
        if (event->entity == id && changesSight(event)) {
            *from = isMovement(event) ? event->step.from : *from;
            return true;
        }
    }
    return update->everything;
}

static void lookAround(const SightUpdate *update, Team team)
{
    const Battle *battle = update->resolver->battle;
    bool canLearn = battle->map->fog == FOG_FULL ||
                    (battle->map->fog == FOG_MAPPED && battle->changes.count > 0);
    for (int i = 0; i < update->watchers[team].count && canLearn; i++) {
        EntityId id = update->watchers[team].items[i];
        const Entity *unit = entityOf(battle, id);
        Point from = unit->at;
        if ((update->changes.surroundings &&
             isNearChanges(&update->changes, unit, statOf(unit, STAT_SIGHT))) ||
            hasChanged(update, id, &from)) {
            emit(update->resolver, (Event){.kind = EVENT_LOOK, .entity = id});
        }
    }
}

static bool isSeenBy(const SightUpdate *update, Team team, const Entity *entity)
{
    const Battle *battle = update->resolver->battle;
    for (int i = 0; i < update->watchers[team].count && battle->map->fog != FOG_NONE; i++) {
        if (canSeeBox(battle, entityOf(battle, update->watchers[team].items[i]),
                      footprintOf(entity), entity->type->kind)) {
            return true;
        }
    }
    return battle->map->fog == FOG_NONE;
}

typedef struct VisibilityProbe {
    Point tile;
    bool visible;
} VisibilityProbe;

static void probeTile(void *context, Point tile)
{
    VisibilityProbe *probe = context;
    probe->visible |= samePoint(tile, probe->tile);
}

static bool isPartlyVisible(const SightUpdate *update, Team team, Point tile)
{
    const Battle *battle = update->resolver->battle;
    VisibilityProbe probe = {.tile = tile};
    for (int i = 0; i < update->watchers[team].count && !probe.visible; i++) {
        const Entity *watcher = entityOf(battle, update->watchers[team].items[i]);
        if (withinRange(nearestTile(footprintOf(watcher), tile), tile,
                        statOf(watcher, STAT_SIGHT))) {
            visitSurroundings(battle, watcher, probeTile, &probe);
        }
    }
    return probe.visible;
}

static bool blocksSight(const EntityType *object)
{
    return object && object->blocksSight;
}

/* True if the team is wrong about the object, and can now see that. */
static bool learnsOfObject(const SightUpdate *update, Team team, EntityId id)
{
    const Battle *battle = update->resolver->battle;
    const Entity *object = entityOf(battle, id);
    const EntityType *truth = object->gone ? NULL : object->type;
    const EntityType *known = typeKnownBy(battle, team, id);
    if (known == truth) {
        return known && beliefOf(battle, team, id)->hp != object->hp &&
               isSeenBy(update, team, object);
    }
    /* A team that has explored a door's tile knows that the door is there. Seeing any part of it
     * shows whether it is open; otherwise the team could be wrong about its own lines of sight. */
    return isSeenBy(update, team, object) ||
           ((blocksSight(truth) || blocksSight(known)) && isExplored(battle, team, object->at) &&
            isPartlyVisible(update, team, object->at)) ||
           (!known && blocksSight(truth) && id < battle->map->placements.count &&
            isExplored(battle, team, object->at));
}

/* Returns true if the team has spotted a unit. */
static bool noticeChanges(const SightUpdate *update, Team team)
{
    const Battle *battle = update->resolver->battle;
    bool spotted = false;
    for (int i = 0; i < update->nearby.count; i++) {
        EntityId id = update->nearby.items[i];
        const Entity *entity = entityOf(battle, id);
        if (areAllied(battle->map, entity->side, team)) {
            continue;
        }
        bool known = beliefOf(battle, team, id)->known;
        bool isUnitType = entity->type->kind == KIND_UNIT;
        if (isUnitType ? known == (!entity->gone && isSeenBy(update, team, entity))
                       : !learnsOfObject(update, team, id)) {
            continue;
        }
        NoticeEvent notice = {team, entity->gone ? NULL : entity->type, entity->at};
        if (isUnitType && known) {
            notice.type = NULL;
            hasChanged(update, id, &notice.at);
        }
        spotted |= isUnitType && !known;
        emit(update->resolver, (Event){.kind = EVENT_NOTICE, .entity = id, .notice = notice});
    }
    return spotted;
}

static bool updateSight(SightUpdate *update)
{
    const Battle *battle = update->resolver->battle;
    bool spotted = false;
    findWatchers(update);
    for (Team team = 0; team < battle->map->sideCount; team++) {
        if (battle->map->teams[team] == team) {
            lookAround(update, team);
            spotted |=
                noticeChanges(update, team) && areAllied(battle->map, team, sideToMove(battle));
            ARRAY_FREE(&update->watchers[team]);
        }
    }
    ARRAY_FREE(&update->nearby);
    return spotted;
}

bool refreshKnowledge(Resolver *resolver)
{
    assert(resolver->knownEvents <= resolver->events->count);
    if (resolver->battle->isView) {
        return false;
    }
    SightUpdate update = {resolver, .changes = findChanges(resolver, resolver->knownEvents, false)};
    bool spotted = update.changes.any && updateSight(&update);
    resolver->knownEvents = resolver->events->count;
    return spotted;
}

void refreshAllKnowledge(Resolver *resolver)
{
    Changes wholeMap = {.any = true, .bounds.to = {MAX_MAP_SIZE, MAX_MAP_SIZE}};
    updateSight(&(SightUpdate){resolver, wholeMap, .everything = true});
    resolver->knownEvents = resolver->events->count;
}
