#include "ai/brief.h"

#include <limits.h>

#include "rules/mission/objectives.h"

/* After this round the wizards put their objective before any fight, more so with each round, so
 * that endless reinforcements cannot hold them up for ever. */
enum { LONG_BATTLE = 25 };

static const struct {
    int optional, needed;
} IMPORTANCE[] = {[ROLE_NONE] = {100, 100},
                  [ROLE_QUARRY] = {115, 140},
                  [ROLE_PRIZE] = {100, 100},
                  [ROLE_WARD] = {130, 250}};

void readBrief(Brief *brief, const Battle *view)
{
    *brief = (Brief){.overtime = maxInt(0, roundOf(view) - LONG_BATTLE)};
    bool survives = false;
    bool travels = false;
    for (int i = 0; i < view->map->mission.objectives.count; i++) {
        const Objective *objective = &view->map->mission.objectives.items[i];
        if (view->objectives[i] != OBJECTIVE_OPEN) {
            continue;
        }
        brief->open[brief->openCount++] = objective;
        if (objective->optional) {
            continue;
        }
        survives |= objective->goal == GOAL_SURVIVE;
        travels |= objective->goal != GOAL_SURVIVE && isAchievement(objective);
        if (objective->goal == GOAL_REACH && !brief->exit) {
            brief->exit = objective;
        } else if (objective->goal == GOAL_TIME_LIMIT) {
            int left = objectiveCount(view, objective);
            brief->roundsLeft = brief->roundsLeft > 0 ? minInt(brief->roundsLeft, left) : left;
        }
    }
    brief->holdsOut = survives && !travels;
}

/* To banish every ghost, or to bring every wizard out, singles out nobody. */
static Role roleUnder(const Objective *objective)
{
    switch (objective->goal) {
    case GOAL_BANISH:
        return objective->type ? ROLE_QUARRY : ROLE_NONE;
    case GOAL_REACH:
        return objective->type ? ROLE_WARD : ROLE_NONE;
    case GOAL_COLLECT:
        return ROLE_PRIZE;
    case GOAL_PROTECT:
        return objective->type || !objective->optional ? ROLE_WARD : ROLE_NONE;
    default:
        return ROLE_NONE;
    }
}

Stake stakeIn(const Brief *brief, const Entity *entity)
{
    Stake stake = {ROLE_NONE, false};
    for (int i = 0; i < brief->openCount && !stake.needed; i++) {
        const Objective *objective = brief->open[i];
        if (roleUnder(objective) != ROLE_NONE && appliesTo(objective, entity)) {
            stake = (Stake){roleUnder(objective), !objective->optional};
        }
    }
    return stake;
}

int importanceOf(const Brief *brief, const Entity *entity)
{
    Stake stake = stakeIn(brief, entity);
    return stake.needed ? IMPORTANCE[stake.role].needed : IMPORTANCE[stake.role].optional;
}

bool needsEscort(const Brief *brief, const Entity *unit)
{
    return isUnit(unit) && (unit->type->traits & TRAIT_BYSTANDER) &&
           stakeIn(brief, unit).role == ROLE_WARD;
}

static void keepNearer(Point from, Point tile, Point *nearest, int *gap)
{
    if (squaredDistance(from, tile) < *gap) {
        *gap = squaredDistance(from, tile);
        *nearest = tile;
    }
}

bool findDestination(const Brief *brief, const Battle *view, Point from, Point *destination)
{
    int gap = INT_MAX;
    for (EntityId id = 0; id < view->entities.count && brief->openCount > 0; id++) {
        const Entity *entity = entityOf(view, id);
        Stake stake = entity->gone ? (Stake){0} : stakeIn(brief, entity);
        if (stake.needed && stake.role != ROLE_WARD) {
            keepNearer(from, entity->at, destination, &gap);
        }
    }
    bool leaves = gap == INT_MAX && brief->exit;
    for (int i = 0; leaves && i < brief->exit->area.count; i++) {
        Box box = brief->exit->area.items[i];
        Point tile = {clampInt(from.x, box.from.x, box.to.x),
                      clampInt(from.y, box.from.y, box.to.y)};
        keepNearer(from, tile, destination, &gap);
    }
    return gap < INT_MAX;
}
