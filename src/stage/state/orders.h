/* Walks that take more than one move. An order is carried out a move at a time, over as many
 * turns as it takes, and ends as soon as there is anything new to decide. It never ends a turn in
 * which a unit that has no order could still act.
 *
 * While the squad explores, its order is the leader's alone, and the rules bring the others. */
#pragma once

#include "rules/command.h"

typedef struct Order {
    EntityId unit;
    Point goal;
} Order;

/* Why orders ended short of their goal, if the player needs telling. */
typedef enum OrdersEnd {
    ORDERS_OVER,
    ORDERS_BLOCKED,
    ORDERS_OTHERS_CAN_ACT,
    ORDERS_ALL_EXPLORED
} OrdersEnd;

/* All zeroes is no orders. */
typedef struct Orders {
    ARRAY(Order) list;
    bool spansTurns; /* given with no enemy in sight */
    OrdersEnd end;   /* set when followOrders() returns false */
    Route route;

    bool explores; /* carried out with COMMAND_EXPLORE */
    bool onward;   /* with no goal: always to the nearest unexplored ground */
    int explored;  /* tiles, before the last walk */
    int idleWalks; /* in a row, that explored nothing */
} Orders;

/* True if the side to move sees no enemy and no delayed cast is waiting, so that an order may
 * span turns. */
bool isOutOfCombat(const Battle *view);
/* How many more moves the unit has both the actions and the right to make in this turn. */
int affordableMoves(const Battle *view, const Entity *unit);

/* The way to `goal`, or else to the nearest tile to it, as far as the side knows; unexplored
 * ground is taken to be open. The route is empty if the unit can get no nearer. */
void findTravelRoute(Paths *paths, const Battle *view, EntityId unit, Point goal, Route *route);
/* How many steps of the route just found fit in one move, starting at step `first`. */
int stepsInOneMove(const Paths *paths, const Route *route, int first);

/* Sends the unit to the goal and, with `squad`, every other unit of its side that can move. */
void addOrders(Orders *orders, const Battle *view, EntityId unit, Point goal, bool squad);
/* While exploring: the unit leads the squad to whatever is unexplored, until something stops it. */
void orderOnward(Orders *orders, EntityId leader);
/* True if a move with these events gives the player something new to decide. */
bool interruptsOrders(const Event *events, int count);
/* Gives the next command that the orders call for. When there is none, it cancels them and
 * returns false. */
bool followOrders(Orders *orders, Paths *paths, const Battle *view, Command *command);
void cancelOrders(Orders *orders);
void freeOrders(Orders *orders);
