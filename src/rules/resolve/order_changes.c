#include "rules/resolve/order_changes.h"

#include "rules/query/unit_orders.h"
#include "rules/resolve/effects.h"

/* Beside it is near enough, since something else may stand on the tile. */
static bool hasReached(const Entity *unit, Point waypoint)
{
    return distanceBetween(nearestTile(footprintOf(unit), waypoint), waypoint) <= 1;
}

/* A unit joins its route at the nearest waypoint, or at the one after that if it is there. */
static int firstWaypoint(const Entity *unit, const AiOrders *orders)
{
    const Point *route = orders->patrol.items;
    int nearest = 0;
    for (int i = 1; i < orders->patrol.count; i++) {
        if (squaredDistance(unit->at, route[i]) < squaredDistance(unit->at, route[nearest])) {
            nearest = i;
        }
    }
    return (nearest + hasReached(unit, route[nearest])) % orders->patrol.count;
}

/* An index of -1 frees the unit. */
static void giveOrders(Resolver *resolver, EntityId id, int index)
{
    const Map *map = resolver->battle->map;
    const AiOrders *orders = index >= 0 ? &map->mission.orders.items[index] : NULL;
    Entity unit = *entityOf(resolver->battle, id);
    bool staysHere = orders && orders->postKind == POST_WHERE_IT_STANDS;
    setVariable(resolver, id, ORDERS_VARIABLE, index + 1);
    setVariable(resolver, id, ORDERS_SIDE_VARIABLE, orders ? unit.side : 0);
    setVariable(resolver, id, ORDERS_POST_VARIABLE, staysHere ? tileIndex(map, unit.at) : 0);
    setVariable(resolver, id, WAYPOINT_VARIABLE,
                patrols(orders) ? firstWaypoint(&unit, orders) : 0);
}

void giveStartingOrders(Resolver *resolver, EntityId id)
{
    const Entity *entity = entityOf(resolver->battle, id);
    int index = findOrders(&resolver->battle->map->mission, entity->type->orders);
    if (index >= 0) {
        giveOrders(resolver, id, index);
    }
}

/* Orders that the unit already has are left alone, so a trigger may repeat them each round. */
void doOrder(const Action *action)
{
    const Mission *mission = &battleOf(action)->map->mission;
    int index = findOrders(mission, action->effect->orders);
    if (index < 0 ||
        ordersOf(battleOf(action), action->target).orders != &mission->orders.items[index]) {
        giveOrders(action->resolver, action->target, index);
    }
}

void advancePatrols(Resolver *resolver)
{
    const Battle *battle = resolver->battle;
    int count = battle->map->mission.orders.count > 0 ? battle->entities.count : 0;
    for (EntityId id = 0; id < count; id++) {
        const Entity *unit = entityOf(battle, id);
        UnitOrders own = ordersOf(battle, id);
        if (patrols(own.orders) && unit->side == sideToMove(battle) &&
            hasReached(unit, own.orders->patrol.items[own.waypoint])) {
            setVariable(resolver, id, WAYPOINT_VARIABLE,
                        (own.waypoint + 1) % own.orders->patrol.count);
        }
    }
}
