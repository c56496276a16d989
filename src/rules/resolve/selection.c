/* Entities are ordered by distance and then by tile, never by id. Ids differ between the true
 * battle and a view, and a preview must resolve in the same order as the real thing. */
#include "rules/resolve/selection.h"

#include <stdlib.h>
#include <string.h>

#include "rules/query/aiming.h"

static Selection selectionAround(const Action *action, EntityId id)
{
    const Entity *entity = entityOf(battleOf(action), id);
    return (Selection){action->effect->radius > 0 ? SELECT_AROUND : SELECT_ENTITY, id,
                       footprintOf(entity)};
}

static Selection selectionOfTile(const Battle *battle, Point tile)
{
    return (Selection){
        insideMap(battle->map, tile) ? SELECT_AROUND : SELECT_NOTHING, NO_ENTITY, {tile, tile}};
}

static bool hasFilter(const Effect *effect)
{
    return (effect->type && !effectHas(effect, USES_TYPE)) ||
           (effect->side && !effectHas(effect, USES_SIDE)) ||
           (effect->tag && !effectHas(effect, USES_TAG));
}

/* Where self is nobody, it is a terrain's tile, or the tile where a spell with no caster lands. */
static Selection selectionOfSelf(const Action *action)
{
    const ActionContext *context = action->context;
    if (context->self != NO_ENTITY) {
        return selectionAround(action, context->self);
    }
    return action->source == SOURCE_CARRIED ? selectionOfTile(battleOf(action), context->at)
                                            : (Selection){SELECT_NOTHING, .entity = NO_ENTITY};
}

Selection selectionOf(const Action *action)
{
    const Effect *effect = action->effect;
    const ActionContext *context = action->context;
    Selection selection = {SELECT_NOTHING, NO_ENTITY, {context->at, context->at}};
    if (effect->to == TO_SELF) {
        return selectionOfSelf(action);
    }
    if (effect->to == TO_OTHER) {
        return context->other == NO_ENTITY ? selection : selectionAround(action, context->other);
    }
    if (effect->hasTile) {
        return selectionOfTile(battleOf(action),
                               subtractPoints(effect->at, battleOf(action)->origin));
    }
    if (effect->area.count > 0) {
        selection.kind = SELECT_BOXES;
    } else if (action->source == SOURCE_SPELL) {
        selection.kind = SELECT_SPELL_AREA;
    } else if (action->source == SOURCE_MAP && effectHas(effect, ON_ENTITIES) &&
               effect->radius == 0 && (hasFilter(effect) || effect->kind == EFFECT_STATUS)) {
        selection.kind = SELECT_EVERYTHING;
    } else {
        return selectionOfSelf(action);
    }
    return selection;
}

static bool selectsTile(const Action *action, const Selection *selection, Point tile)
{
    const Battle *battle = battleOf(action);
    if (selection->kind == SELECT_BOXES) {
        return areaContains(&action->effect->area, addPoints(tile, battle->origin));
    }
    Point from = nearestTile(selection->box, tile);
    return selection->kind == SELECT_EVERYTHING ||
           (withinRange(from, tile, action->effect->radius) && hasLineOfSight(battle, from, tile));
}

typedef struct RankedEntity {
    int distance, tile;
    EntityId id;
} RankedEntity;

static int compareRanked(const void *first, const void *second)
{
    const RankedEntity *a = first;
    const RankedEntity *b = second;
    return a->distance != b->distance ? b->distance - a->distance : a->tile - b->tile;
}

void sortByDistance(const Battle *battle, Point centre, EntityIds *entities)
{
    if (entities->count < 2) {
        return;
    }
    RankedEntity *ranked = allocate((size_t)entities->count, sizeof *ranked);
    for (int i = 0; i < entities->count; i++) {
        const Entity *entity = entityOf(battle, entities->items[i]);
        ranked[i] = (RankedEntity){
            squaredDistance(nearestTile(footprintOf(entity), centre), centre),
            2 * tileIndex(battle->map, entity->at) + isObject(entity), entities->items[i]};
    }
    qsort(ranked, (size_t)entities->count, sizeof *ranked, compareRanked);
    for (int i = 0; i < entities->count; i++) {
        entities->items[i] = ranked[i].id;
    }
    free(ranked);
}

static void addEntitiesOn(const Battle *battle, const Route *tiles, EntityIds *entities)
{
    for (EntityId id = 0; id < battle->entities.count; id++) {
        for (int i = 0; i < tiles->count && !entityOf(battle, id)->gone; i++) {
            if (occupies(entityOf(battle, id), tiles->items[i])) {
                ARRAY_PUSH(entities, id);
                break;
            }
        }
    }
}

void selectEntities(const Action *action, const Selection *selection, EntityIds *entities)
{
    const Battle *battle = battleOf(action);
    if (action->effect->spread) {
        Route tiles = {0};
        selectTiles(action, selection, &tiles);
        addEntitiesOn(battle, &tiles, entities);
        sortByDistance(battle, selection->box.from, entities);
        ARRAY_FREE(&tiles);
        return;
    }
    if (selection->kind == SELECT_ENTITY) {
        ARRAY_PUSH(entities, selection->entity);
        return;
    }
    for (EntityId id = 0; id < battle->entities.count && selection->kind != SELECT_NOTHING; id++) {
        const Entity *entity = entityOf(battle, id);
        if (entity->gone) {
            continue;
        }
        FOR_EACH_TILE (tile, footprintOf(entity)) {
            if (selectsTile(action, selection, tile)) {
                ARRAY_PUSH(entities, id);
                break;
            }
        }
    }
    sortByDistance(battle, selection->box.from, entities);
}

/* The smallest box around all that the selection can hold. */
static Box boundsOf(const Action *action, const Selection *selection)
{
    const Battle *battle = battleOf(action);
    Box bounds = {boxAround(selection->box.from, action->effect->radius).from,
                  boxAround(selection->box.to, action->effect->radius).to};
    for (int i = 0; i < action->effect->area.count && selection->kind == SELECT_BOXES; i++) {
        Box box = action->effect->area.items[i];
        box =
            (Box){subtractPoints(box.from, battle->origin), subtractPoints(box.to, battle->origin)};
        bounds = i == 0 ? box : boxAroundBoth(bounds, box);
    }
    return bounds;
}

static void selectOwnTiles(const Action *action, const Selection *selection, Route *tiles)
{
    const Battle *battle = battleOf(action);
    if (selection->kind == SELECT_SPELL_AREA) {
        findArea(battle, action->landing, tiles);
    } else if (selection->kind != SELECT_NOTHING && selection->kind != SELECT_EVERYTHING) {
        Box bounds = boundsOf(action, selection);
        FOR_EACH_TILE (tile, bounds) {
            if (insideMap(battle->map, tile) && selectsTile(action, selection, tile)) {
                ARRAY_PUSH(tiles, tile);
            }
        }
    }
}

void selectTiles(const Action *action, const Selection *selection, Route *tiles)
{
    if (!action->effect->spread) {
        selectOwnTiles(action, selection, tiles);
        return;
    }
    Route seeds = {0};
    selectOwnTiles(action, selection, &seeds);
    findJoinedGround(battleOf(action), &seeds, action->effect->spread, tiles);
    ARRAY_FREE(&seeds);
}

/* For an ability with no area, and for each link of a chain, an object under a unit is spared. */
static void addTopmost(const Battle *battle, Point tile, EntityIds *victims)
{
    EntityId id = unitAt(battle, tile);
    id = id == NO_ENTITY ? objectAt(battle, tile) : id;
    if (id != NO_ENTITY) {
        ARRAY_PUSH(victims, id);
    }
}

void findVictims(const Battle *battle, const Landing *landing, EntityIds *victims)
{
    if (landing->ability->shape == SHAPE_CHAIN) {
        Route chain = {0};
        findArea(battle, landing, &chain);
        for (int i = 0; i < chain.count; i++) {
            addTopmost(battle, chain.items[i], victims);
        }
        ARRAY_FREE(&chain);
        return;
    }
    if (landing->ability->area == 0) {
        addTopmost(battle, landing->at, victims);
        return;
    }
    Box bounds = boxAround(centreOfArea(landing), landing->ability->area);
    for (EntityId id = 0; id < battle->entities.count; id++) {
        const Entity *entity = entityOf(battle, id);
        if (!overlaps(entity, bounds) || entity->gone) {
            continue;
        }
        FOR_EACH_TILE (tile, footprintOf(entity)) {
            if (isInArea(battle, landing, tile)) {
                ARRAY_PUSH(victims, id);
                break;
            }
        }
    }
    sortByDistance(battle, centreOfArea(landing), victims);
}

/* The Target bits of what the effect can touch. */
static unsigned targetsOf(const Effect *effect)
{
    return (effect->affects ? effect->affects : ~0U) &
           ((effectHas(effect, ON_UNITS) ? TARGET_UNITS : 0U) |
            (effectHas(effect, ON_OBSTACLES | ON_OBJECTS) ? TARGET_OBSTACLE : 0U) |
            (effectHas(effect, ON_DOORS | ON_OBJECTS) ? TARGET_DOOR : 0U) |
            (effectHas(effect, ON_OBJECTS) ? TARGET_OBJECT : 0U));
}

bool passesFilters(const Action *action, EntityId id)
{
    const Battle *battle = battleOf(action);
    const Effect *effect = action->effect;
    const Entity *entity = entityOf(battle, id);
    if (entity->gone || !(relationTo(battle, action->context->self, action->context->side, id) &
                          targetsOf(effect))) {
        return false;
    }
    if (!hasFilter(effect)) {
        return action->source != SOURCE_MAP || effect->kind != EFFECT_STATUS ||
               effect->to != TO_DEFAULT || effect->hasTile || effect->radius > 0 ||
               entity->side == SIDE_GHOSTS;
    }
    Side side = effectHas(effect, USES_SIDE) ? SIDE_NONE : findSide(battle->map, effect->side);
    bool anySide =
        !effect->side || effectHas(effect, USES_SIDE) || strcmp(effect->side, ANY_SIDE_ID) == 0;
    return (effectHas(effect, USES_TYPE) || countsAs(entity->type, effect->type)) &&
           (anySide || (side != SIDE_NONE && entity->side == side)) &&
           (!effect->tag || effectHas(effect, USES_TAG) || hasTag(battle, id, effect->tag));
}
