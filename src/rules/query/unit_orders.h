/* Which of the map's orders a unit has, and how far it has got with them.
 *
 * That is kept in variables of the unit, under names that data cannot use. So saves, undo and
 * replays hold it, and a team knows the orders of just the units that it sees. */
#pragma once

#include "rules/state/battle.h"

#define ORDERS_VARIABLE "@orders"     /* 1 + their index in the mission, or 0 for none */
#define ORDERS_SIDE_VARIABLE "@for"   /* the unit's side when it got them */
#define ORDERS_POST_VARIABLE "@post"  /* the index of the tile where it stood then */
#define WAYPOINT_VARIABLE "@waypoint" /* the index of the tile of its patrol that is next */

typedef struct UnitOrders {
    const AiOrders *orders; /* NULL if it has none, or has changed sides since */
    Point post;             /* if it guards one */
    int waypoint;           /* if it patrols */
} UnitOrders;

/* The battle may be a view, but not the AI's local battle, which has no mission. */
UnitOrders ordersOf(const Battle *battle, EntityId id);
/* The place of the entity among the targets, from 0, or -1. `orders` may be NULL. */
int targetRankOf(const AiOrders *orders, const Battle *battle, EntityId id);

static inline bool guardsPost(const AiOrders *orders)
{
    return orders && orders->postKind != POST_NONE;
}

static inline bool patrols(const AiOrders *orders)
{
    return orders && orders->patrol.count > 0;
}
