/* The goal rules that serve a side's objectives, or oppose its enemies'. Each is the `find`
 * function of a GoalRule, and goal_rules.c puts them in order among the rest. */
#pragma once

#include "ai/goals/goal_query.h"

/* What the side must banish or collect: anywhere, or only where that cannot wait. */
bool findTargets(GoalQuery *query, Point from);
bool findUrgentTargets(GoalQuery *query, Point from);
bool findOwnCollectible(GoalQuery *query, Point from);
/* What an optional objective asks for, while the side is trying for its medal. */
bool findMedalGoal(GoalQuery *query, Point from);
/* An object whose use lets the side hurt an invulnerable enemy. */
bool findLeverToExposeTarget(GoalQuery *query, Point from);

bool findUnitToEscort(GoalQuery *query, Point from);
bool findFighterToFollow(GoalQuery *query, Point from);
bool findFinalExit(GoalQuery *query, Point from);
bool findEarlyExit(GoalQuery *query, Point from);

/* The area that enemies must reach. */
bool findGuardPost(GoalQuery *query, Point from);
/* An enemy that cannot fight, or that its side has to protect. */
bool findUnitToThreaten(GoalQuery *query, Point from);
