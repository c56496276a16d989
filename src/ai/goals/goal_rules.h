/* The rules that give a unit somewhere to go, in order of priority. A new kind of destination is
 * one more row of the table in goal_rules.c. A query borrows everything that it points to. */
#pragma once

#include "ai/goals/contacts.h"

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
    int maxDistance; /* tiles */
} GoalQuery;

typedef struct GoalRule {
    /* Lists goals near `from`, and may limit the distance. False if the rule does not apply now. */
    bool (*find)(GoalQuery *query, Point from);
    ReasonKind reason;
    bool shared; /* the goal is chosen from where the leader stands, to keep a squad together */
    bool forObjective; /* an objective asks for it */
} GoalRule;

/* NULL past the last rule. A unit follows the first rule whose goal it has a route to. */
const GoalRule *goalRuleAt(int index);
/* The lowest id among the exploring units near this one, which may be itself. */
EntityId leaderOf(const GoalQuery *query);
