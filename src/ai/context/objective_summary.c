#include "ai/context/objective_summary.h"

#include <assert.h>
#include <limits.h>

#include "rules/mission/objectives.h"
#include "rules/query/side_view.h"

enum {
    /* After this round a side puts its objective before any fight, more so with each round, so
     * that endless reinforcements cannot hold it up for ever. */
    LONG_BATTLE = 25,
    LONG_STANDOFF = 10,        /* rounds without a hit */
    MEDAL_HEALTH_PERCENT = 45, /* a side with less of its health left wins as soon as it can */
    MEDAL_SPARE_ROUNDS = 4,    /* and so does one with no more rounds than this to win in */
    NEUTRAL_PERCENT = 35,
    RUNNER_PERCENT = 160 /* for an enemy that is one turn from the area that it must reach */
};

static const struct {
    int optional, forMedal, required;
} IMPORTANCE[] = {[ROLE_NONE] = {100, 100, 100},
                  [ROLE_TARGET] = {115, 140, 140},
                  [ROLE_COLLECTIBLE] = {100, 100, 100},
                  [ROLE_PROTECTED] = {130, 160, 250}};
_Static_assert(COUNT_OF(IMPORTANCE) == ROLE_COUNT, "every role needs its importance");

static Team teamOf(const Map *map, const Objective *objective)
{
    return map->teams[sideOfObjective(map, objective)];
}

bool isTeamObjective(const ObjectiveSummary *summary, const Objective *objective)
{
    return teamOf(summary->map, objective) == summary->map->teams[summary->side];
}

static bool onlyHasToSurvive(const ObjectiveSummary *summary, Team team)
{
    bool mustSurvive = false;
    for (int i = 0; i < summary->openCount; i++) {
        const Objective *objective = summary->open[i];
        if (!objective->optional && isAchievement(objective) &&
            teamOf(summary->map, objective) == team) {
            if (objective->goal != GOAL_SURVIVE) {
                return false;
            }
            mustSurvive = true;
        }
    }
    return mustSurvive;
}

static void addRequired(ObjectiveSummary *summary, const Battle *view, const Objective *objective)
{
    bool own = isTeamObjective(summary, objective);
    const Objective **exit = own ? &summary->exit : &summary->enemyExit;
    if (objective->goal == GOAL_REACH && !*exit) {
        *exit = objective;
    } else if (objective->goal == GOAL_TIME_LIMIT && own) {
        int left = objectiveCount(view, objective);
        summary->roundsLeft = summary->roundsLeft > 0 ? minInt(summary->roundsLeft, left) : left;
    } else if (objective->goal == GOAL_SURVIVE) {
        bool *survives = own ? &summary->survivalOnly : &summary->enemySurvives;
        *survives |= onlyHasToSurvive(summary, teamOf(view->map, objective));
    } else if (objective->goal == GOAL_BANISH || objective->goal == GOAL_COLLECT) {
        summary->seeksEnemies |= own;
    }
}

/* The wizards' team always searches. The others wait for it, unless it may be out of the battle. */
static bool mustSearch(const Battle *view, Side side)
{
    const Map *map = view->map;
    int quietTurns = view->turn - view->teams[map->teams[side]].lastHitTurn;
    return areAllied(map, side, SIDE_WIZARDS) || (map->sideCount > 2 && !map->sides[side].neutral &&
                                                  (knownUnitCount(view, SIDE_WIZARDS) == 0 ||
                                                   quietTurns > LONG_STANDOFF * map->sideCount));
}

static bool canWinMedal(const ObjectiveSummary *summary, const Battle *view)
{
    bool isOpen = false;
    for (int i = 0; i < objectiveTotal(view); i++) {
        if (objectiveAt(view, i)->optional && isTeamObjective(summary, objectiveAt(view, i))) {
            if (view->objectives[i] == OBJECTIVE_FAILED) {
                return false;
            }
            isOpen |= view->objectives[i] == OBJECTIVE_OPEN;
        }
    }
    return isOpen && summary->overtime == 0;
}

static bool canAffordDelay(const ObjectiveSummary *summary, const Battle *view)
{
    int64_t health = 0;
    int64_t full = 0;
    for (EntityId id = 0; id < view->entities.count; id++) {
        const Entity *unit = entityOf(view, id);
        if (unit->type && unit->side == summary->side && isFighter(unit)) {
            health += unit->gone ? 0 : unit->hp;
            full += statOf(unit, STAT_HP);
        }
    }
    return 100 * health >= MEDAL_HEALTH_PERCENT * full &&
           (summary->roundsLeft == 0 || summary->roundsLeft > MEDAL_SPARE_ROUNDS);
}

static int countKnownEnemies(const Battle *view, Side side)
{
    int count = 0;
    for (Side other = 0; other < view->map->sideCount; other++) {
        count += mustDefeat(view->map, side, other) ? knownUnitCount(view, other) : 0;
    }
    return count;
}

static const Objective *findLastStep(const ObjectiveSummary *summary, const Battle *view)
{
    const Objective *last = NULL;
    for (int i = 0; i < summary->openCount; i++) {
        const Objective *objective = summary->open[i];
        if (!objective->optional && isAchievement(objective) &&
            isTeamObjective(summary, objective)) {
            if (last || objective->goal != GOAL_BANISH || objectiveCount(view, objective) != 1) {
                return NULL;
            }
            last = objective;
        }
    }
    return !last && countKnownEnemies(view, summary->side) == 1 ? &BANISH_ALL : last;
}

static void addMedal(ObjectiveSummary *summary, const Battle *view)
{
    summary->seeksMedal = true;
    bool delays = canAffordDelay(summary, view);
    for (int i = 0; i < summary->openCount; i++) {
        const Objective *objective = summary->open[i];
        if (!objective->optional || !isTeamObjective(summary, objective)) {
            continue;
        }
        if (objective->goal == GOAL_TIME_LIMIT) {
            addRequired(summary, view, objective);
        } else if (isAchievement(objective) && delays && !summary->medalTask) {
            summary->medalTask = objective;
            summary->lastStep = findLastStep(summary, view);
            summary->exit = objective->goal == GOAL_REACH ? objective : summary->exit;
        }
    }
}

void summariseObjectives(ObjectiveSummary *summary, const Battle *view, bool seeksMedals)
{
    *summary = (ObjectiveSummary){.map = view->map,
                                  .side = sideToMove(view),
                                  .seeksEnemies = mustSearch(view, sideToMove(view)),
                                  .overtime = maxInt(0, roundOf(view) - LONG_BATTLE)};
    for (int i = 0; i < view->map->mission.objectives.count; i++) {
        const Objective *objective = &view->map->mission.objectives.items[i];
        if (view->objectives[i] == OBJECTIVE_OPEN) {
            assert(summary->openCount < MAX_OBJECTIVES);
            summary->open[summary->openCount++] = objective;
            summary->ownCount += isTeamObjective(summary, objective);
        }
    }
    for (int i = 0; i < summary->openCount; i++) {
        if (!summary->open[i]->optional) {
            addRequired(summary, view, summary->open[i]);
        }
    }
    if (seeksMedals && canWinMedal(summary, view)) {
        addMedal(summary, view);
    }
}

/* An objective to banish every enemy, or to bring every fighter out, gives no entity a role. */
static RoleKind roleKindFor(const Objective *objective, bool forMedal)
{
    switch (objective->goal) {
    case GOAL_BANISH:
        return objective->type ? ROLE_TARGET : ROLE_NONE;
    case GOAL_REACH:
        return objective->type ? ROLE_PROTECTED : ROLE_NONE;
    case GOAL_COLLECT:
        return ROLE_COLLECTIBLE;
    case GOAL_PROTECT:
        return objective->type || !objective->optional || forMedal ? ROLE_PROTECTED : ROLE_NONE;
    default:
        return ROLE_NONE;
    }
}

ObjectiveRole objectiveRoleOf(const ObjectiveSummary *summary, const Entity *entity)
{
    ObjectiveRole role = {.kind = ROLE_NONE};
    for (int i = 0; i < summary->openCount && !(role.required && role.own); i++) {
        const Objective *objective = summary->open[i];
        bool own = isTeamObjective(summary, objective);
        bool forMedal = own && objective->optional && summary->seeksMedal;
        RoleKind kind = roleKindFor(objective, forMedal);
        if (kind != ROLE_NONE && !(role.required && objective->optional) &&
            appliesTo(summary->map, objective, entity)) {
            role = (ObjectiveRole){kind, !objective->optional, own, forMedal};
        }
    }
    return role;
}

static void keepNearer(Point from, Point tile, Point *nearest, int *squaredGap)
{
    if (squaredDistance(from, tile) < *squaredGap) {
        *squaredGap = squaredDistance(from, tile);
        *nearest = tile;
    }
}

static bool isAboutToEscape(const ObjectiveSummary *summary, const Entity *unit, Point origin)
{
    const Objective *exit = summary->enemyExit;
    if (!exit || !appliesTo(summary->map, exit, unit)) {
        return false;
    }
    Point at = addPoints(unit->at, origin);
    int reach = statOf(unit, STAT_MOVE) * statOf(unit, STAT_AP);
    for (int i = 0; i < exit->area.count; i++) {
        if (withinRange(at, nearestTile(exit->area.items[i], at), reach)) {
            return true;
        }
    }
    return false;
}

bool isNeutral(const ObjectiveSummary *summary, const Entity *entity)
{
    return areHostile(summary->map, entity->side, summary->side) &&
           summary->map->sides[entity->side].neutral;
}

bool isSpared(const ObjectiveSummary *summary, const Entity *entity)
{
    return summary->lastStep && appliesTo(summary->map, summary->lastStep, entity) &&
           !(summary->medalTask->goal == GOAL_BANISH &&
             appliesTo(summary->map, summary->medalTask, entity));
}

int importanceOf(const ObjectiveSummary *summary, const Entity *entity, Point origin)
{
    ObjectiveRole role = objectiveRoleOf(summary, entity);
    if (role.kind == ROLE_NONE && isNeutral(summary, entity)) {
        return NEUTRAL_PERCENT;
    }
    if (isSpared(summary, entity)) {
        return 0;
    }
    int importance = role.required   ? IMPORTANCE[role.kind].required
                     : role.forMedal ? IMPORTANCE[role.kind].forMedal
                                     : IMPORTANCE[role.kind].optional;
    /* Where all must arrive, the first to do so is no more of a threat than the last. */
    bool runs = isAboutToEscape(summary, entity, origin) && summary->enemyExit->count > 0;
    return runs ? maxInt(importance, RUNNER_PERCENT) : importance;
}

bool needsEscort(const ObjectiveSummary *summary, const Entity *unit)
{
    return isUnit(unit) && hasTrait(unit, TRAIT_BYSTANDER) &&
           objectiveRoleOf(summary, unit).kind == ROLE_PROTECTED;
}

bool findEnemyDestination(const ObjectiveSummary *summary, const Battle *view, Point from,
                          Point *destination)
{
    int squaredGap = INT_MAX;
    for (EntityId id = 0; id < view->entities.count; id++) {
        const Entity *entity = entityOf(view, id);
        ObjectiveRole role = entity->gone ? (ObjectiveRole){0} : objectiveRoleOf(summary, entity);
        if (role.required && !role.own && role.kind != ROLE_PROTECTED) {
            keepNearer(from, entity->at, destination, &squaredGap);
        }
    }
    const Objective *exit = squaredGap == INT_MAX ? summary->enemyExit : NULL;
    for (int i = 0; exit && i < exit->area.count; i++) {
        keepNearer(from, nearestTile(exit->area.items[i], from), destination, &squaredGap);
    }
    return squaredGap < INT_MAX;
}
