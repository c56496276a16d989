/* Orders are a queue. Each call finds a fresh route for the first unit that can get nearer to
 * its goal, moves it as far along the route as one move allows, and sends it to the back. Routes
 * use only the side's own view, so they reveal nothing hidden. */
#include "stage/state/orders.h"

#include <string.h>

#include "rules/query/intents.h"
#include "rules/query/side_view.h"
#include "stage/state/explore_route.h"

/* When the goal cannot be stood on, the search stops this many tiles after getting near it. */
enum { SEARCH_PAST_NEAREST = 400 };
/* Exploring gives up after this many walks in a row that show nothing new. */
enum { MAX_IDLE_WALKS = 3 };

bool isOutOfCombat(const Battle *view)
{
    return !seesEnemy(view, sideToMove(view)) && view->delayedCasts.count == 0;
}

int affordableMoves(const Battle *view, const Entity *unit)
{
    return minInt(unit->ap, movesLeft(view, unit));
}

static Point searchTowards(Paths *paths, const Battle *view, EntityId unit, Point goal,
                           bool optimistic)
{
    const Entity *walker = entityOf(view, unit);
    beginSearch(paths, view,
                &(PathQuery){unit, walker->at, UNREACHED / 2, optimistic, .goal = &goal});
    Point nearest = walker->at;
    int since = 0;
    for (Point tile; nextTile(paths, &tile) && since < SEARCH_PAST_NEAREST;) {
        since += withinRange(nearest, goal, 2);
        if (canStopAt(paths, tile) &&
            squaredDistance(tile, goal) < squaredDistance(nearest, goal)) {
            nearest = tile;
        }
        if (samePoint(nearest, goal)) {
            break;
        }
    }
    return nearest;
}

void findTravelRoute(Paths *paths, const Battle *view, EntityId unit, Point goal, Route *route)
{
    /* Prefer explored ground, however long the route: unexplored tiles may be walls. */
    bool known = isExplored(view, entityOf(view, unit)->side, goal);
    Point end = searchTowards(paths, view, unit, goal, !known);
    if (known && !withinRange(end, goal, 2)) {
        end = searchTowards(paths, view, unit, goal, true);
    }
    traceRoute(paths, end, route);
}

/* Stopping on a pickup takes it, which only the player should decide. */
static bool wastesPickup(const Battle *view, const Route *route, int step)
{
    EntityId object = objectAt(view, route->items[step]);
    return object != NO_ENTITY && isPickup(entityOf(view, object)->type) && step > 0 &&
           step < route->count - 1;
}

int stepsInOneMove(const Paths *paths, const Route *route, int first)
{
    const Entity *walker = entityOf(paths->battle, paths->query.walker);
    int budget = moveBudget(walker) + (first > 0 ? costTo(paths, route->items[first - 1]) : 0);
    int steps = 0;
    for (int i = first; i < route->count && costTo(paths, route->items[i]) <= budget &&
                        isExplored(paths->battle, walker->side, route->items[i]);
         i++) {
        steps = canStopAt(paths, route->items[i]) && !wastesPickup(paths->battle, route, i)
                    ? i - first + 1
                    : steps;
    }
    return steps;
}

static bool findNextMove(Orders *orders, Paths *paths, const Battle *view, const Order *order,
                         Command *command)
{
    findTravelRoute(paths, view, order->unit, order->goal, &orders->route);
    findMoves(paths, view, order->unit, NULL);
    const Route *route = &orders->route;
    int last = -1;
    for (int i = 0; i < route->count && costTo(paths, route->items[i]) != UNREACHED; i++) {
        last = canStopAt(paths, route->items[i]) && !wastesPickup(view, route, i) ? i : last;
    }
    if (last >= 0) {
        *command = (Command){COMMAND_MOVE, order->unit, .target = route->items[last]};
    }
    return last >= 0;
}

static bool canOthersAct(const Orders *orders, const Battle *view)
{
    int ready = 0;
    for (EntityId id = 0; id < view->entities.count; id++) {
        ready += isUnitOf(entityOf(view, id), sideToMove(view)) && entityOf(view, id)->ap > 0;
    }
    for (int i = 0; i < orders->list.count; i++) {
        const Entity *unit = entityOf(view, orders->list.items[i].unit);
        ready -= isUnit(unit) && unit->ap > 0;
    }
    return ready > 0;
}

void addOrders(Orders *orders, const Battle *view, EntityId unit, Point goal, bool squad)
{
    ARRAY_PUSH(&orders->list, (Order){unit, goal});
    orders->explores = squad && view->exploring;
    for (EntityId id = 0; id < view->entities.count && squad && !orders->explores; id++) {
        const Entity *other = entityOf(view, id);
        if (id != unit && isUnitOf(other, sideToMove(view)) && statOf(other, STAT_MOVE) > 0) {
            ARRAY_PUSH(&orders->list, (Order){id, goal});
        }
    }
}

void orderOnward(Orders *orders, EntityId leader)
{
    ARRAY_PUSH(&orders->list, (Order){.unit = leader});
    orders->explores = orders->onward = orders->spansTurns = true;
}

bool interruptsOrders(const Event *events, int count)
{
    for (int i = 0; i < count; i++) {
        if (events[i].kind == EVENT_INTERRUPT || events[i].kind == EVENT_CAST) {
            return true;
        }
    }
    return false;
}

static bool findNextWalk(Orders *orders, Paths *paths, const Battle *view, Command *command)
{
    const Order *order = &orders->list.items[0];
    const Entity *leader = entityOf(view, order->unit);
    int explored = view->teams[view->map->teams[leader->side]].explored;
    orders->idleWalks = explored > orders->explored ? 0 : orders->idleWalks + 1;
    orders->explored = explored;
    if (!orders->onward) {
        findTravelRoute(paths, view, order->unit, order->goal, &orders->route);
    } else if (!findRouteOnward(paths, view, order->unit, &orders->route)) {
        orders->end = ORDERS_ALL_EXPLORED;
        return false;
    }
    orders->end =
        !orders->onward && withinRange(leader->at, order->goal, 2) ? ORDERS_OVER : ORDERS_BLOCKED;
    *command = (Command){COMMAND_EXPLORE, .unit = order->unit};
    return orders->idleWalks < MAX_IDLE_WALKS &&
           findEndOfWalk(paths, view, order->unit, &orders->route, !orders->onward,
                         &command->target);
}

static bool followExploringOrder(Orders *orders, Paths *paths, const Battle *view, Command *command)
{
    orders->end = ORDERS_OVER;
    if (view->exploring && isUnit(entityOf(view, orders->list.items[0].unit)) &&
        findNextWalk(orders, paths, view, command)) {
        return true;
    }
    cancelOrders(orders);
    return false;
}

bool followOrders(Orders *orders, Paths *paths, const Battle *view, Command *command)
{
    if (orders->explores) {
        return followExploringOrder(orders, paths, view, command);
    }
    bool waiting = false;
    bool stuck = false;
    bool disturbed = orders->spansTurns && !isOutOfCombat(view);
    for (int i = 0; i < orders->list.count && !disturbed; i++) {
        Order *order = &orders->list.items[i];
        const Entity *unit = entityOf(view, order->unit);
        if (!isUnit(unit)) {
            continue;
        }
        if (findNextMove(orders, paths, view, order, command)) {
            if (affordableMoves(view, unit) > 0) {
                /* To the back of the queue, so that the squad keeps together. */
                Order served = *order;
                memmove(order, order + 1, (size_t)(orders->list.count - i - 1) * sizeof *order);
                orders->list.items[orders->list.count - 1] = served;
                return true;
            }
            waiting |= statOf(unit, STAT_AP) > 0;
        } else {
            /* It is tried again as long as others move, since one of them may be in its way. */
            stuck |= !withinRange(unit->at, order->goal, 2);
        }
    }
    bool needsNextTurn = waiting && orders->spansTurns;
    if (needsNextTurn && !canOthersAct(orders, view)) {
        *command = (Command){.kind = COMMAND_END_TURN};
        return true;
    }
    orders->end = needsNextTurn ? ORDERS_OTHERS_CAN_ACT : stuck ? ORDERS_BLOCKED : ORDERS_OVER;
    cancelOrders(orders);
    return false;
}

void cancelOrders(Orders *orders)
{
    orders->list.count = 0;
    orders->spansTurns = orders->explores = orders->onward = false;
    orders->explored = orders->idleWalks = 0;
}

void freeOrders(Orders *orders)
{
    ARRAY_FREE(&orders->list);
    ARRAY_FREE(&orders->route);
}
