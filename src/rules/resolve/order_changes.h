/* Gives units the map's orders, and moves patrols on. query/unit_orders.h reads the result. */
#pragma once

#include "rules/resolve/resolver.h"

/* Those that the unit's type names, if the map has them. */
void giveStartingOrders(Resolver *resolver, EntityId id);
/* Each unit of the side to move that has reached its waypoint takes the next. */
void advancePatrols(Resolver *resolver);
