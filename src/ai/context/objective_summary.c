#include "ai/context/objective_summary.h"

#include <assert.h>
#include <limits.h>

#include "rules/mission/objectives.h"

/* After this round the wizards put their objective before any fight, more so with each round, so
 * that endless reinforcements cannot hold them up for ever. */
enum { LONG_BATTLE = 25 };

static const struct {
    int optional, required;
} IMPORTANCE[] = {[ROLE_NONE] = {100, 100},
                  [ROLE_TARGET] = {115, 140},
                  [ROLE_COLLECTIBLE] = {100, 100},
                  [ROLE_PROTECTED] = {130, 250}};
_Static_assert(COUNT_OF(IMPORTANCE) == ROLE_COUNT, "every role needs its importance");

void summariseObjectives(ObjectiveSummary *summary, const Battle *view)
{
    *summary = (ObjectiveSummary){.overtime = maxInt(0, roundOf(view) - LONG_BATTLE)};
    bool mustSurvive = false;
    bool hasOtherGoal = false;
    for (int i = 0; i < view->map->mission.objectives.count; i++) {
        const Objective *objective = &view->map->mission.objectives.items[i];
        if (view->objectives[i] != OBJECTIVE_OPEN) {
            continue;
        }
        assert(summary->openCount < MAX_OBJECTIVES);
        summary->open[summary->openCount++] = objective;
        if (objective->optional) {
            continue;
        }
        mustSurvive |= objective->goal == GOAL_SURVIVE;
        hasOtherGoal |= objective->goal != GOAL_SURVIVE && isAchievement(objective);
        if (objective->goal == GOAL_REACH && !summary->exit) {
            summary->exit = objective;
        } else if (objective->goal == GOAL_TIME_LIMIT) {
            int left = objectiveCount(view, objective);
            summary->roundsLeft =
                summary->roundsLeft > 0 ? minInt(summary->roundsLeft, left) : left;
        }
    }
    summary->survivalOnly = mustSurvive && !hasOtherGoal;
}

/* An objective to banish every ghost, or to bring every wizard out, gives no entity a role. */
static RoleKind roleKindFor(const Objective *objective)
{
    switch (objective->goal) {
    case GOAL_BANISH:
        return objective->type ? ROLE_TARGET : ROLE_NONE;
    case GOAL_REACH:
        return objective->type ? ROLE_PROTECTED : ROLE_NONE;
    case GOAL_COLLECT:
        return ROLE_COLLECTIBLE;
    case GOAL_PROTECT:
        return objective->type || !objective->optional ? ROLE_PROTECTED : ROLE_NONE;
    default:
        return ROLE_NONE;
    }
}

ObjectiveRole objectiveRoleOf(const ObjectiveSummary *summary, const Entity *entity)
{
    ObjectiveRole role = {ROLE_NONE, false};
    for (int i = 0; i < summary->openCount && !role.required; i++) {
        const Objective *objective = summary->open[i];
        if (roleKindFor(objective) != ROLE_NONE && appliesTo(objective, entity)) {
            role = (ObjectiveRole){roleKindFor(objective), !objective->optional};
        }
    }
    return role;
}

int importanceOf(const ObjectiveSummary *summary, const Entity *entity)
{
    ObjectiveRole role = objectiveRoleOf(summary, entity);
    return role.required ? IMPORTANCE[role.kind].required : IMPORTANCE[role.kind].optional;
}

bool needsEscort(const ObjectiveSummary *summary, const Entity *unit)
{
    return isUnit(unit) && (unit->type->traits & TRAIT_BYSTANDER) &&
           objectiveRoleOf(summary, unit).kind == ROLE_PROTECTED;
}

static void keepNearer(Point from, Point tile, Point *nearest, int *squaredGap)
{
    if (squaredDistance(from, tile) < *squaredGap) {
        *squaredGap = squaredDistance(from, tile);
        *nearest = tile;
    }
}

bool findWizardDestination(const ObjectiveSummary *summary, const Battle *view, Point from,
                           Point *destination)
{
    int squaredGap = INT_MAX;
    for (EntityId id = 0; id < view->entities.count && summary->openCount > 0; id++) {
        const Entity *entity = entityOf(view, id);
        ObjectiveRole role = entity->gone ? (ObjectiveRole){0} : objectiveRoleOf(summary, entity);
        if (role.required && role.kind != ROLE_PROTECTED) {
            keepNearer(from, entity->at, destination, &squaredGap);
        }
    }
    bool usesExit = squaredGap == INT_MAX && summary->exit;
    for (int i = 0; usesExit && i < summary->exit->area.count; i++) {
        Box box = summary->exit->area.items[i];
        Point tile = {clampInt(from.x, box.from.x, box.to.x),
                      clampInt(from.y, box.from.y, box.to.y)};
        keepNearer(from, tile, destination, &squaredGap);
    }
    return squaredGap < INT_MAX;
}
