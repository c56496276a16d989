/* The goal rules for a unit that has orders from its map. Each is a GoalRule's `find`. */
#pragma once

#include "ai/goals/goal_query.h"

bool findOrderedPost(GoalQuery *query, Point from);
bool findOrderedTargets(GoalQuery *query, Point from);
bool findWaypointOfPatrol(GoalQuery *query, Point from);
/* True if the unit must walk somewhere, even with no enemy about. */
bool hasOrdersToMove(const Battle *view, EntityId id);
