/* The search for where a unit is heading, and its route there. This is the only path search in
 * the AI that covers the whole map. It borrows the view and the contacts, and owns its paths and
 * route until freeGoalSearch(). */
#pragma once

#include "ai/context/ground_values.h"
#include "ai/goals/goal_rules.h"

/* All zeroes is ready for use. */
typedef struct GoalSearch {
    GoalQuery query;
    int rule; /* the index of the rule being tried, or that succeeded */
    bool searching, finished;
    Paths paths;
    Subject walker; /* of `paths` */

    /* The result. An empty route means that the unit has no reachable goal. */
    Reason reason;
    GoalTile goal;
    Route route;
} GoalSearch;

/* True for a post or a waypoint, on which a unit stays once it is there. */
static inline bool isOrdered(Reason goal)
{
    return goal.kind == REASON_GUARDS || goal.kind == REASON_PATROLS;
}

void startGoalSearch(GoalSearch *search, const Battle *view, const Contacts *contacts,
                     EntityId unit);
bool advanceGoalSearch(GoalSearch *search, AiContext *ai);
void freeGoalSearch(GoalSearch *search);

/* True if a route can lead over the tile only once the unit has broken the wall or object there. */
bool mustBeBroken(const Battle *battle, const Entity *unit, Point tile);
