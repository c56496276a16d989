/* A search spreads from the leader until it settles a tile with an unexplored neighbour; or else
 * where an enemy was last seen, or a shut door. If open ground has none, a second search also
 * passes what could be cleared, such as slime, so that the squad walks up to whatever is in its
 * way. */
#include "stage/state/explore_route.h"

/* A long walk stops this many steps short, since by then the squad may have seen a dead end. */
enum { STEPS_HELD_BACK = 3 };

static bool bordersUnexplored(const Battle *view, const Entity *leader, Point place)
{
    Box footprint = footprintAt(place, leader->size);
    FOR_EACH_TILE (tile, footprint) {
        for (int i = 0; i < STRAIGHT_DIRECTIONS; i++) {
            Point next = addPoints(tile, DIRECTIONS[i]);
            if (insideMap(view->map, next) && !isExplored(view, leader->side, next)) {
                return true;
            }
        }
    }
    return false;
}

static bool wasEnemyLastAt(const Battle *view, const Entity *leader, Point place)
{
    for (EntityId id = 0; id < view->entities.count; id++) {
        const Entity *other = entityOf(view, id);
        if (other->lastKnown.active && samePoint(other->lastKnown.at, place) &&
            areHostile(view->map, other->side, leader->side)) {
            return true;
        }
    }
    return false;
}

static bool hasShutDoor(const Battle *view, const Entity *leader, Point place)
{
    EntityId object = objectAt(view, place);
    return object != NO_ENTITY && (entityOf(view, object)->type->openedBy & leader->traits);
}

typedef bool (*PlaceTest)(const Battle *view, const Entity *leader, Point place);

static bool findRouteToNearest(Paths *paths, const Battle *view, const PathQuery *query,
                               PlaceTest isWanted, Route *route)
{
    beginSearch(paths, view, query);
    for (Point place; nextTile(paths, &place);) {
        if (!samePoint(place, query->from) &&
            isWanted(view, entityOf(view, query->walker), place)) {
            traceRoute(paths, place, route);
            return true;
        }
    }
    return false;
}

bool findRouteOnward(Paths *paths, const Battle *view, EntityId leader, Route *route)
{
    const PlaceTest tests[] = {bordersUnexplored, wasEnemyLastAt, hasShutDoor};
    for (int i = 0; i < 2 * COUNT_OF(tests); i++) {
        PathQuery query = {leader, entityOf(view, leader)->at, UNREACHED / 2,
                           .optimistic = i >= COUNT_OF(tests)};
        if (findRouteToNearest(paths, view, &query, tests[i % COUNT_OF(tests)], route)) {
            route->count -= route->count > 3 * STEPS_HELD_BACK ? STEPS_HELD_BACK : 0;
            return true;
        }
    }
    return false;
}

static bool hasPickup(const Battle *view, Point tile)
{
    EntityId object = objectAt(view, tile);
    return object != NO_ENTITY && isPickup(entityOf(view, object)->type);
}

bool findEndOfWalk(Paths *paths, const Battle *view, EntityId leader, const Route *route,
                   bool takesPickup, Point *end)
{
    const Entity *unit = entityOf(view, leader);
    int known = 0;
    while (known < route->count && isExplored(view, unit->side, route->items[known])) {
        known++;
    }
    if (known == 0) {
        return false;
    }
    findWalk(paths, view, leader, route->items[known - 1]);
    for (int i = known - 1; i >= 0; i--) {
        *end = route->items[i];
        if (canStopAt(paths, *end) &&
            (!hasPickup(view, *end) || (takesPickup && i == route->count - 1))) {
            return true;
        }
    }
    return false;
}
