#include "ai/goals/goal_query.h"

void offerGoal(GoalQuery *query, Point from, GoalTile goal)
{
    int squaredGap = squaredDistance(from, goal.at);
    int slot = query->goalCount;
    query->goalCount = minInt(slot + 1, MAX_GOALS);
    for (; slot > 0 && squaredDistance(from, query->goals[slot - 1].at) > squaredGap; slot--) {
        if (slot < MAX_GOALS) {
            query->goals[slot] = query->goals[slot - 1];
        }
    }
    if (slot < MAX_GOALS) {
        query->goals[slot] = goal;
    }
}

bool isNearestFighter(const GoalQuery *query, Point tile)
{
    const Entity *unit = unitOf(query);
    int squaredGap = squaredDistance(unit->at, tile);
    for (EntityId id = 0; id < query->view->entities.count; id++) {
        const Entity *other = entityOf(query->view, id);
        if (isUnitOf(other, unit->side) && pursuesEnemies(other) && statOf(other, STAT_MOVE) > 0 &&
            squaredDistance(other->at, tile) < squaredGap + (id < query->unit)) {
            return false;
        }
    }
    return pursuesEnemies(unit);
}
