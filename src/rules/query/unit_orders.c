#include "rules/query/unit_orders.h"

#include "rules/state/attachments.h"

/* A save may hold any numbers, so each is brought within its range. */
UnitOrders ordersOf(const Battle *battle, EntityId id)
{
    const Map *map = battle->map;
    int count = map->mission.orders.count;
    int number = count > 0 ? variableOf(battle, id, ORDERS_VARIABLE) : 0;
    if (number < 1 || number > count || !isUnit(entityOf(battle, id)) ||
        variableOf(battle, id, ORDERS_SIDE_VARIABLE) != entityOf(battle, id)->side) {
        return (UnitOrders){0};
    }
    const AiOrders *orders = &map->mission.orders.items[number - 1];
    int stood = clampInt(variableOf(battle, id, ORDERS_POST_VARIABLE), 0, tileCount(map) - 1);
    int waypoint = variableOf(battle, id, WAYPOINT_VARIABLE);
    return (UnitOrders){orders,
                        orders->postKind == POST_AT_TILE ? orders->post : tileAtIndex(map, stood),
                        clampInt(waypoint, 0, maxInt(orders->patrol.count - 1, 0))};
}

int targetRankOf(const AiOrders *orders, const Battle *battle, EntityId id)
{
    for (int rank = 0; orders && rank < orders->targets.count; rank++) {
        if (hasTag(battle, id, orders->targets.items[rank])) {
            return rank;
        }
    }
    return -1;
}
