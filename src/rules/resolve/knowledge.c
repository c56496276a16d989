/* Knowledge is updated incrementally. The events since `resolver->knownEvents` give a bounding
 * box of the tiles that changed. Only entities within the longest sight range of that box can
 * have come into or gone out of sight, and only units within twice that range can see them. Each
 * difference is emitted as an event: LOOK explores tiles, and NOTICE changes `knownAs`.
 *
 * Afterwards, a side knows exactly the enemy units that it can see, and remembers each object as
 * it last saw it. */
#include "rules/resolve/knowledge.h"

#include <assert.h>
#include <limits.h>

#include "rules/state/sight.h"

/* A box of tiles, both corners included. */
typedef struct TileBounds {
    Point low, high;
} TileBounds;

static const TileBounds EMPTY_BOUNDS = {{INT_MAX / 2, INT_MAX / 2}, {INT_MIN / 2, INT_MIN / 2}};

static void extendBounds(TileBounds *area, Point tile)
{
    area->low = (Point){minInt(area->low.x, tile.x), minInt(area->low.y, tile.y)};
    area->high = (Point){maxInt(area->high.x, tile.x), maxInt(area->high.y, tile.y)};
}

static bool isNear(const TileBounds *area, Point tile, int reach)
{
    return tile.x >= area->low.x - reach && tile.x <= area->high.x + reach &&
           tile.y >= area->low.y - reach && tile.y <= area->high.y + reach;
}

/* One round of bringing knowledge up to date. Only what is near the changes can be affected. */
typedef struct SightUpdate {
    Resolver *resolver;
    int firstEvent, endEvent;
    TileBounds changed;
    bool doorChanged;
    int longestSight;
    ARRAY(EntityId) watchers[SIDE_COUNT];
    ARRAY(EntityId) nearby; /* all that may have come into or gone out of sight */
} SightUpdate;

static void findChanges(SightUpdate *update)
{
    const Battle *battle = update->resolver->battle;
    for (int i = update->firstEvent; i < update->endEvent; i++) {
        const Event *event = &update->resolver->events->items[i];
        if (isMovement(event)) {
            extendBounds(&update->changed, event->step.from);
            extendBounds(&update->changed, event->step.to);
        } else if (eventHas(event, CHANGES_SIGHT)) {
            const Entity *entity = entityOf(battle, event->entity);
            extendBounds(&update->changed, entity->at);
            update->doorChanged |= entity->type->kind == KIND_OBJECT;
            if (event->kind == EVENT_TRANSFORM && entity->type->kind == KIND_UNIT) {
                update->longestSight = MAX_RANGE; /* its last phase may have seen further */
            }
        }
    }
}

static void findWatchers(SightUpdate *update)
{
    const Battle *battle = update->resolver->battle;
    for (EntityId id = 0; id < battle->entities.count; id++) {
        update->longestSight = maxInt(update->longestSight, entityOf(battle, id)->type->sight);
    }
    for (EntityId id = 0; id < battle->entities.count; id++) {
        const Entity *entity = entityOf(battle, id);
        if (!isNear(&update->changed, entity->at, 2 * update->longestSight)) {
            continue;
        }
        if (isUnit(entity)) {
            ARRAY_PUSH(&update->watchers[entity->side], id);
        }
        if (isNear(&update->changed, entity->at, update->longestSight)) {
            ARRAY_PUSH(&update->nearby, id);
        }
    }
}

/* True if the unit has moved, appeared or changed. If it moved, `from` is where it started. */
static bool hasChanged(const SightUpdate *update, EntityId id, Point *from)
{
    for (int i = update->firstEvent; i < update->endEvent; i++) {
        const Event *event = &update->resolver->events->items[i];
        if (event->kind == EVENT_TELEPORT && event->step.partner == id) {
            *from = event->step.to;
            return true;
        }
        if (eventHas(event, CHANGES_SIGHT) && event->entity == id) {
            *from = isMovement(event) ? event->step.from : *from;
            return true;
        }
    }
    return false;
}

static void lookAround(const SightUpdate *update, Side side)
{
    const Battle *battle = update->resolver->battle;
    for (int i = 0; i < update->watchers[side].count && battle->map->fog == FOG_FULL; i++) {
        EntityId id = update->watchers[side].items[i];
        Point at = entityOf(battle, id)->at;
        if ((update->doorChanged && isNear(&update->changed, at, update->longestSight)) ||
            hasChanged(update, id, &at)) {
            emit(update->resolver, (Event){.kind = EVENT_LOOK, .entity = id});
        }
    }
}

static bool isSeenBy(const SightUpdate *update, Side side, const Entity *entity)
{
    const Battle *battle = update->resolver->battle;
    if (battle->map->fog == FOG_NONE) {
        return true;
    }
    if (isUnit(entity) && isOpaque(battle, entity->at)) {
        return false;
    }
    for (int i = 0; i < update->watchers[side].count; i++) {
        if (canSee(battle, entityOf(battle, update->watchers[side].items[i]), entity->at)) {
            return true;
        }
    }
    return false;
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

static bool isPartlyVisible(const SightUpdate *update, Side side, Point tile)
{
    const Battle *battle = update->resolver->battle;
    VisibilityProbe probe = {.tile = tile};
    for (int i = 0; i < update->watchers[side].count && !probe.visible; i++) {
        const Entity *watcher = entityOf(battle, update->watchers[side].items[i]);
        if (withinRange(watcher->at, tile, watcher->type->sight)) {
            visitSurroundings(battle, watcher, probeTile, &probe);
        }
    }
    return probe.visible;
}

static bool blocksSight(const EntityType *object)
{
    return object && object->blocksSight;
}

static const EntityType *knownTypeOf(const SightUpdate *update, Side side, const Entity *entity)
{
    const EntityType *truth = entity->gone ? NULL : entity->type;
    if (entity->type->kind == KIND_UNIT) {
        return truth && isSeenBy(update, side, entity) ? truth : NULL;
    }
    const EntityType *known = entity->knownAs[side];
    if (known == truth || isSeenBy(update, side, entity)) {
        return truth;
    }
    if (!(blocksSight(truth) || blocksSight(known)) ||
        !isExplored(update->resolver->battle, side, entity->at)) {
        return known;
    }
    /* A side that has explored a door's tile knows that the door is there. Seeing any part of it
     * shows whether it is open; otherwise the side could be wrong about its own lines of sight. */
    return !known || isPartlyVisible(update, side, entity->at) ? truth : known;
}

static bool noticeChanges(const SightUpdate *update, Side side)
{
    const Battle *battle = update->resolver->battle;
    bool spotted = false;
    for (int i = 0; i < update->nearby.count; i++) {
        EntityId id = update->nearby.items[i];
        const Entity *entity = entityOf(battle, id);
        if (entity->side == side) {
            continue;
        }
        Event notice = {
            .kind = EVENT_NOTICE, .entity = id, .notice.side = side, .notice.at = entity->at};
        notice.notice.type = knownTypeOf(update, side, entity);
        if (notice.notice.type != entity->knownAs[side]) {
            if (!notice.notice.type) {
                hasChanged(update, id, &notice.notice.at);
            }
            spotted |= notice.notice.type && notice.notice.type->kind == KIND_UNIT;
            emit(update->resolver, notice);
        }
    }
    return spotted;
}

bool refreshKnowledge(Resolver *resolver)
{
    assert(resolver->knownEvents <= resolver->events->count);
    if (resolver->battle->isView) {
        return false;
    }
    SightUpdate update = {.resolver = resolver,
                          .firstEvent = resolver->knownEvents,
                          .endEvent = resolver->events->count,
                          .changed = EMPTY_BOUNDS};
    findChanges(&update);
    bool spotted = false;
    if (update.changed.low.x <= update.changed.high.x) {
        findWatchers(&update);
        for (Side side = SIDE_WIZARDS; side < SIDE_NONE; side++) {
            lookAround(&update, side);
            spotted |= noticeChanges(&update, side) && side == sideToMove(resolver->battle);
            ARRAY_FREE(&update.watchers[side]);
        }
        ARRAY_FREE(&update.nearby);
    }
    resolver->knownEvents = resolver->events->count;
    return spotted;
}
