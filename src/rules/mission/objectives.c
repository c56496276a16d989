/* An objective is not achieved while its first target has yet to arrive, or one is waiting for room
 * (see outlook.h). */
#include "rules/mission/objectives.h"

#include "rules/mission/outlook.h"

const Objective BANISH_ALL = {.goal = GOAL_BANISH};

int objectiveCount(const Battle *battle, const Objective *objective)
{
    for (int i = 0; i < objectiveTotal(battle) && battle->isView && objective->rounds == 0; i++) {
        if (objective == objectiveAt(battle, i)) {
            return battle->counts.objectives[i];
        }
    }
    return countKnownTargets(battle, SIDE_NONE, objective);
}

bool hasAppeared(const Battle *battle, const Objective *objective)
{
    for (EntityId id = 0; id < battle->entities.count; id++) {
        if (appliesTo(battle->map, objective, entityOf(battle, id))) {
            return true;
        }
    }
    return false;
}

/* Other sides come in waves, so it is not enough that none of them is left now. */
static bool hasTooFewToReach(const Battle *battle, const Objective *objective)
{
    if (tallyTargets(battle, SIDE_NONE, objective).present >= maxInt(1, objective->count)) {
        return false;
    }
    return objective->count == 0 && isObjectiveOf(battle->map, objective, SIDE_WIZARDS)
               ? !isStillToCome(battle, objective)
               : !mayMoreCome(battle, objective);
}

bool isFailed(const Battle *battle, const Objective *objective)
{
    TargetTally tally;
    switch (objective->goal) {
    case GOAL_PROTECT:
        tally = tallyTargets(battle, SIDE_NONE, objective);
        return tally.fallen > 0 && (objective->count == 0 || tally.present < objective->count);
    case GOAL_TIME_LIMIT:
        return objectiveCount(battle, objective) == 0;
    case GOAL_REACH:
        return hasTooFewToReach(battle, objective);
    case GOAL_COLLECT:
        tally = tallyTargets(battle, SIDE_NONE, objective);
        return tally.scored + tally.present < objective->count && !mayMoreCome(battle, objective);
    default:
        return false;
    }
}

bool isMetSoFar(const Battle *battle, const Objective *objective)
{
    return objectiveCount(battle, objective) == 0 &&
           (objective->goal != GOAL_REACH || tallyTargets(battle, SIDE_NONE, objective).scored > 0);
}

bool isAchieved(const Battle *battle, const Objective *objective)
{
    if (!isAchievement(objective)) {
        return false;
    }
    if (objective->goal != GOAL_SURVIVE && objective->count == 0) {
        return isMetSoFar(battle, objective) && !isStillToCome(battle, objective);
    }
    /* If there were never that many to banish, all of them are enough. */
    return isMetSoFar(battle, objective) ||
           (objective->goal == GOAL_BANISH &&
            tallyTargets(battle, SIDE_NONE, objective).present == 0 &&
            !mayMoreCome(battle, objective));
}

int roundsPlayed(const Battle *battle)
{
    for (int i = 0; i < objectiveTotal(battle) && battle->outcome != OUTCOME_OPEN; i++) {
        const Objective *objective = objectiveAt(battle, i);
        if (objective->rounds > 0 && !objective->optional &&
            battle->turn == objective->rounds * battle->map->sideCount) {
            return objective->rounds;
        }
    }
    return roundOf(battle);
}

bool earnedMedal(const Battle *battle)
{
    int optional = 0;
    int done = 0;
    for (int i = 0; i < objectiveTotal(battle); i++) {
        bool counts =
            objectiveAt(battle, i)->optional && teamOfObjective(battle, i) == SIDE_WIZARDS;
        optional += counts;
        done += counts && battle->objectives[i] == OBJECTIVE_DONE;
    }
    return battle->outcome == OUTCOME_WIZARDS && optional > 0 && done == optional;
}
