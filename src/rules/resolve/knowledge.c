#include "rules/resolve/knowledge.h"

#include <limits.h>

#include "rules/state/sight.h"

/* A box of tiles, both corners included. */
typedef struct Extent {
    Point low, high;
} Extent;

static const Extent NOWHERE = {{INT_MAX / 2, INT_MAX / 2}, {INT_MIN / 2, INT_MIN / 2}};

static void include(Extent *area, Point tile)
{
    area->low = (Point){minInt(area->low.x, tile.x), minInt(area->low.y, tile.y)};
    area->high = (Point){maxInt(area->high.x, tile.x), maxInt(area->high.y, tile.y)};
}

static bool isNear(const Extent *area, Point tile, int reach)
{
    return tile.x >= area->low.x - reach && tile.x <= area->high.x + reach &&
           tile.y >= area->low.y - reach && tile.y <= area->high.y + reach;
}

/* One round of bringing knowledge up to date. Only what is near the changes can be affected. */
typedef struct SightUpdate {
    Resolver *resolver;
    int firstEvent, endEvent;
    Extent changed;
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
            include(&update->changed, event->step.from);
            include(&update->changed, event->step.to);
        } else if (eventHas(event, CHANGES_SIGHT)) {
            const Entity *entity = entityOf(battle, event->entity);
            include(&update->changed, entity->at);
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
static bool wasDisturbed(const SightUpdate *update, EntityId id, Point *from)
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
            wasDisturbed(update, id, &at)) {
            emit(update->resolver, (Event){.kind = EVENT_LOOK, .entity = id});
        }
    }
}

static bool isWatched(const SightUpdate *update, Side side, const Entity *entity)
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

typedef struct Probe {
    Point tile;
    bool shows;
} Probe;

static void probeTile(void *context, Point tile)
{
    Probe *probe = context;
    probe->shows |= samePoint(tile, probe->tile);
}

static bool isGlimpsed(const SightUpdate *update, Side side, Point tile)
{
    const Battle *battle = update->resolver->battle;
    Probe probe = {.tile = tile};
    for (int i = 0; i < update->watchers[side].count && !probe.shows; i++) {
        const Entity *watcher = entityOf(battle, update->watchers[side].items[i]);
        if (withinRange(watcher->at, tile, watcher->type->sight)) {
            visitSurroundings(battle, watcher, probeTile, &probe);
        }
    }
    return probe.shows;
}

static bool blocksSight(const EntityType *object)
{
    return object && object->blocksSight;
}

static const EntityType *beliefAbout(const SightUpdate *update, Side side, const Entity *entity)
{
    const EntityType *truth = entity->gone ? NULL : entity->type;
    if (entity->type->kind == KIND_UNIT) {
        return truth && isWatched(update, side, entity) ? truth : NULL;
    }
    const EntityType *known = entity->knownAs[side];
    if (known == truth || isWatched(update, side, entity)) {
        return truth;
    }
    if (!(blocksSight(truth) || blocksSight(known)) ||
        !isExplored(update->resolver->battle, side, entity->at)) {
        return known;
    }
    /* A door is part of the wall: whoever has made out its tile knows that it is there. Its edge
     * is enough to tell open from shut, or a side could be wrong about its own lines of sight. */
    return !known || isGlimpsed(update, side, entity->at) ? truth : known;
}

static bool noticeChanges(const SightUpdate *update, Side side)
{
    const Battle *battle = update->resolver->battle;
    bool uncovered = false;
    for (int i = 0; i < update->nearby.count; i++) {
        EntityId id = update->nearby.items[i];
        const Entity *entity = entityOf(battle, id);
        if (entity->side == side) {
            continue;
        }
        Event notice = {
            .kind = EVENT_NOTICE, .entity = id, .notice.side = side, .notice.at = entity->at};
        notice.notice.type = beliefAbout(update, side, entity);
        if (notice.notice.type != entity->knownAs[side]) {
            if (!notice.notice.type) {
                wasDisturbed(update, id, &notice.notice.at);
            }
            uncovered |= notice.notice.type && notice.notice.type->kind == KIND_UNIT;
            emit(update->resolver, notice);
        }
    }
    return uncovered;
}

bool refreshKnowledge(Resolver *resolver)
{
    if (resolver->battle->isView) {
        return false;
    }
    SightUpdate update = {.resolver = resolver,
                          .firstEvent = resolver->knownEvents,
                          .endEvent = resolver->events->count,
                          .changed = NOWHERE};
    findChanges(&update);
    bool uncovered = false;
    if (update.changed.low.x <= update.changed.high.x) {
        findWatchers(&update);
        for (Side side = SIDE_WIZARDS; side < SIDE_NONE; side++) {
            lookAround(&update, side);
            uncovered |= noticeChanges(&update, side) && side == sideToMove(resolver->battle);
            ARRAY_FREE(&update.watchers[side]);
        }
        ARRAY_FREE(&update.nearby);
    }
    resolver->knownEvents = resolver->events->count;
    return uncovered;
}
