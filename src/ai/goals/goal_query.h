/* What a goal rule is asked and what it answers. A query borrows everything that it points to. */
#pragma once

#include "ai/goals/contacts.h"

enum { PATROL_ROUNDS = 8 }; /* how long a unit keeps to a goal that it picked blindly */
enum { MAX_WALKS = 100 };   /* in one turn of exploring */
enum { MAX_GOALS = 4, UNLIMITED_DISTANCE = MAX_MAP_SIZE * MAX_MAP_SIZE };

/* The input and output of a goal rule, for one unit. */
typedef struct GoalQuery {
    const Battle *view;
    const Contacts *contacts;
    const ObjectiveSummary *summary;
    EntityId unit;
    bool blocked; /* an earlier rule had a goal, but there was no route to it */

    /* What a rule fills in. With no goals and no area, any unexplored ground will do. */
    GoalTile goals[MAX_GOALS]; /* nearest first */
    int goalCount;
    const Area *area;
    bool staysOut;   /* stops beside the area, to leave room for the unit that must enter */
    bool thorough;   /* even a single unexplored tile will do */
    int maxDistance; /* tiles */
} GoalQuery;

/* Keeps the few that are nearest in a straight line. The search then finds the nearest on foot. */
void offerGoal(GoalQuery *query, Point from, GoalTile goal);
/* True if no other unit of the side that goes after enemies is nearer to the tile. Of several that
 * are equally near, it holds for the first. */
bool isNearestFighter(const GoalQuery *query, Point tile);

static inline const Entity *unitOf(const GoalQuery *query)
{
    return entityOf(query->view, query->unit);
}
