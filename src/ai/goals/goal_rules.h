/* The rules that give a unit somewhere to go, in order of priority. A new kind of destination is
 * one more row of the table in goal_rules.c. */
#pragma once

#include "ai/goals/goal_query.h"

typedef struct GoalRule {
    /* Lists goals near `from`, and may limit the distance. False if the rule does not apply now. */
    bool (*find)(GoalQuery *query, Point from);
    ReasonKind reason;
    bool shared; /* the goal is chosen from where the leader stands, to keep a squad together */
    bool forObjective; /* an objective or an order asks for it */
} GoalRule;

/* NULL past the last rule. A unit follows the first rule whose goal it has a route to. */
const GoalRule *goalRuleAt(int index);
/* The lowest id among the exploring units near this one, which may be itself. */
EntityId leaderOf(const GoalQuery *query);
