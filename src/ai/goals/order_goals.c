/* A unit keeps to its post or its route until it is drawn into a fight, and then the usual rules
 * apply. What keeps a guard within its radius meanwhile is a term of the tiles' scores. Targets are
 * looked for in the side's view, so only those that it sees count. */
#include "ai/goals/order_goals.h"

#include <limits.h>

#include "rules/query/unit_orders.h"

/* A side hears enemies wherever they are, when few are left or the battle has been quiet. */
static bool isOnlyHeard(const Battle *view, GoalTile contact)
{
    bool wasSeen = contact.type != NULL;
    for (EntityId id = 0; id < view->entities.count && !wasSeen; id++) {
        const LastKnownPosition *known = &entityOf(view, id)->lastKnown;
        wasSeen = known->active && !known->heard && samePoint(known->at, contact.at);
    }
    return !wasSeen;
}

static bool isDrawnIntoFight(const GoalQuery *query)
{
    const Entity *unit = unitOf(query);
    for (int i = 0; i < query->contacts->list.count && pursuesEnemies(unit); i++) {
        GoalTile contact = query->contacts->list.items[i];
        if (unit->alerted || (notices(query->view, query->contacts, unit, contact.at) &&
                              !isOnlyHeard(query->view, contact))) {
            return true;
        }
    }
    return false;
}

bool findOrderedPost(GoalQuery *query, Point from)
{
    UnitOrders own = ordersOf(query->view, query->unit);
    if (guardsPost(own.orders) &&
        (!withinRange(from, own.post, own.orders->radius) || !isDrawnIntoFight(query))) {
        offerGoal(query, from, (GoalTile){.at = own.post});
    }
    return query->goalCount > 0;
}

bool findWaypointOfPatrol(GoalQuery *query, Point from)
{
    UnitOrders own = ordersOf(query->view, query->unit);
    if (patrols(own.orders) && !isDrawnIntoFight(query)) {
        offerGoal(query, from, (GoalTile){.at = own.orders->patrol.items[own.waypoint]});
    }
    return query->goalCount > 0;
}

/* Offers the enemies of the best rank that the side sees. */
bool findOrderedTargets(GoalQuery *query, Point from)
{
    const Battle *view = query->view;
    const AiOrders *orders = ordersOf(view, query->unit).orders;
    if (!orders || !(isHunting(query->contacts, unitOf(query)) || isDrawnIntoFight(query))) {
        return false;
    }
    int best = INT_MAX;
    for (EntityId id = 0; id < view->entities.count; id++) {
        const Entity *enemy = entityOf(view, id);
        int rank =
            isEnemyOf(view, enemy, unitOf(query)->side) ? targetRankOf(orders, view, id) : -1;
        if (rank >= 0 && rank <= best) {
            query->goalCount = rank < best ? 0 : query->goalCount;
            best = rank;
            offerGoal(query, from, (GoalTile){.at = enemy->at, .type = enemy->type});
        }
    }
    return query->goalCount > 0;
}

bool hasOrdersToMove(const Battle *view, EntityId id)
{
    UnitOrders own = ordersOf(view, id);
    return patrols(own.orders) ||
           (guardsPost(own.orders) && !occupies(entityOf(view, id), own.post));
}
