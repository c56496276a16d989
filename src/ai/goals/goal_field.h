/* A unit's goal as a distance field over the local battle, so that any tile can be scored for
 * progress with one lookup. The owner of a GoalField frees its `remainingCost`. */
#pragma once

#include "ai/goals/goal_search.h"
#include "rules/query/unit_orders.h"

/* All zeroes is ready for use. Ids and tiles are those of the local battle. */
typedef struct GoalField {
    EntityId unit; /* the unit whose goal this is */
    Reason reason;
    int progressWeight;       /* points for each tile of progress; 0 without a goal */
    ARRAY(int) remainingCost; /* for each tile, the path cost to the goal */
    bool obstructed;          /* its route leads through an object or a wall that it must break */
    Point obstacle;           /* the first such tile */
    EntityId lever;           /* the object that it is on its way to use, or NO_ENTITY */
    int leverPoints;          /* for using it, on top of what that is seen to do */
    bool intercepts;          /* it prefers tiles between `enemy` and `destination` */
    Point enemy, destination;
    UnitOrders own; /* its orders from the map */
} GoalField;

void buildGoalField(GoalField *field, AiContext *ai, const GoalSearch *search);
