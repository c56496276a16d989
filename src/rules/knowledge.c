#include "rules/knowledge.h"

#include <limits.h>

#include "rules/sight.h"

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
typedef struct Survey {
    Resolver *resolver;
    int firstEvent, endEvent;
    Extent changed;
    bool doorChanged;
    int longestSight;
    ARRAY(EntityId) watchers[SIDE_COUNT];
    ARRAY(EntityId) nearby; /* all that may have come into or gone out of sight */
} Survey;

static bool isMovement(const Event *event)
{
    return event->kind == EVENT_STEP || event->kind == EVENT_SHOVE || event->kind == EVENT_WARP;
}

static bool changesSight(const Event *event)
{
    return isMovement(event) || event->kind == EVENT_DEATH || event->kind == EVENT_SPAWN ||
           event->kind == EVENT_PICKUP || event->kind == EVENT_TRANSFORM;
}

static void findChanges(Survey *survey)
{
    const Battle *battle = survey->resolver->battle;
    for (int i = survey->firstEvent; i < survey->endEvent; i++) {
        const Event *event = &survey->resolver->events->items[i];
        if (isMovement(event)) {
            include(&survey->changed, event->from);
            include(&survey->changed, event->at);
        } else if (changesSight(event)) {
            const Entity *entity = entityOf(battle, event->entity);
            include(&survey->changed, entity->at);
            survey->doorChanged |= entity->type->kind == KIND_OBJECT;
            if (event->kind == EVENT_TRANSFORM && entity->type->kind == KIND_UNIT) {
                survey->longestSight = MAX_RANGE; /* its last phase may have seen further */
            }
        }
    }
}

static void findWatchers(Survey *survey)
{
    const Battle *battle = survey->resolver->battle;
    for (EntityId id = 0; id < battle->entities.count; id++) {
        survey->longestSight = maxInt(survey->longestSight, entityOf(battle, id)->type->sight);
    }
    for (EntityId id = 0; id < battle->entities.count; id++) {
        const Entity *entity = entityOf(battle, id);
        if (!isNear(&survey->changed, entity->at, 2 * survey->longestSight)) {
            continue;
        }
        if (isUnit(entity)) {
            ARRAY_PUSH(&survey->watchers[entity->side], id);
        }
        if (isNear(&survey->changed, entity->at, survey->longestSight)) {
            ARRAY_PUSH(&survey->nearby, id);
        }
    }
}

/* True if the unit has moved, appeared or changed. If it moved, `from` is where it started. */
static bool wasDisturbed(const Survey *survey, EntityId id, Point *from)
{
    for (int i = survey->firstEvent; i < survey->endEvent; i++) {
        const Event *event = &survey->resolver->events->items[i];
        if (event->kind == EVENT_WARP && event->other == id) {
            *from = event->at;
            return true;
        }
        if (changesSight(event) && event->entity == id) {
            *from = isMovement(event) ? event->from : *from;
            return true;
        }
    }
    return false;
}

static void lookAround(const Survey *survey, Side side)
{
    const Battle *battle = survey->resolver->battle;
    for (int i = 0; i < survey->watchers[side].count && battle->map->fog == FOG_FULL; i++) {
        EntityId id = survey->watchers[side].items[i];
        Point at = entityOf(battle, id)->at;
        if ((survey->doorChanged && isNear(&survey->changed, at, survey->longestSight)) ||
            wasDisturbed(survey, id, &at)) {
            emit(survey->resolver, (Event){.kind = EVENT_LOOK, .entity = id});
        }
    }
}

static bool isWatched(const Survey *survey, Side side, const Entity *entity)
{
    const Battle *battle = survey->resolver->battle;
    if (battle->map->fog == FOG_NONE) {
        return true;
    }
    if (isUnit(entity) && isOpaque(battle, entity->at)) {
        return false;
    }
    for (int i = 0; i < survey->watchers[side].count; i++) {
        if (canSee(battle, entityOf(battle, survey->watchers[side].items[i]), entity->at)) {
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

static bool isGlimpsed(const Survey *survey, Side side, Point tile)
{
    const Battle *battle = survey->resolver->battle;
    Probe probe = {.tile = tile};
    for (int i = 0; i < survey->watchers[side].count && !probe.shows; i++) {
        const Entity *watcher = entityOf(battle, survey->watchers[side].items[i]);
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

static const EntityType *beliefAbout(const Survey *survey, Side side, const Entity *entity)
{
    const EntityType *truth = entity->gone ? NULL : entity->type;
    if (entity->type->kind == KIND_UNIT) {
        return truth && isWatched(survey, side, entity) ? truth : NULL;
    }
    const EntityType *known = entity->knownAs[side];
    if (known == truth || isWatched(survey, side, entity)) {
        return truth;
    }
    if (!(blocksSight(truth) || blocksSight(known)) ||
        !isExplored(survey->resolver->battle, side, entity->at)) {
        return known;
    }
    /* A door is part of the wall: whoever has made out its tile knows that it is there. Its edge
     * is enough to tell open from shut, or a side could be wrong about its own lines of sight. */
    return !known || isGlimpsed(survey, side, entity->at) ? truth : known;
}

static bool noticeChanges(const Survey *survey, Side side)
{
    const Battle *battle = survey->resolver->battle;
    bool uncovered = false;
    for (int i = 0; i < survey->nearby.count; i++) {
        EntityId id = survey->nearby.items[i];
        const Entity *entity = entityOf(battle, id);
        if (entity->side == side) {
            continue;
        }
        Event notice = {.kind = EVENT_NOTICE, .entity = id, .side = side, .at = entity->at};
        notice.type = beliefAbout(survey, side, entity);
        if (notice.type != entity->knownAs[side]) {
            if (!notice.type) {
                wasDisturbed(survey, id, &notice.at);
            }
            uncovered |= notice.type && notice.type->kind == KIND_UNIT;
            emit(survey->resolver, notice);
        }
    }
    return uncovered;
}

bool refreshKnowledge(Resolver *resolver)
{
    if (resolver->battle->imagined) {
        return false;
    }
    Survey survey = {.resolver = resolver,
                     .firstEvent = resolver->surveyed,
                     .endEvent = resolver->events->count,
                     .changed = NOWHERE};
    findChanges(&survey);
    bool uncovered = false;
    if (survey.changed.low.x <= survey.changed.high.x) {
        findWatchers(&survey);
        for (Side side = SIDE_WIZARDS; side < SIDE_NONE; side++) {
            lookAround(&survey, side);
            uncovered |= noticeChanges(&survey, side) && side == sideToMove(resolver->battle);
            ARRAY_FREE(&survey.watchers[side]);
        }
        ARRAY_FREE(&survey.nearby);
    }
    resolver->surveyed = resolver->events->count;
    return uncovered;
}
