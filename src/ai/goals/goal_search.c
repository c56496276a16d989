/* Tries the goal rules in order. For each one that applies, a path search expands one tile per
 * step until it reaches a goal, which ends the search, or runs out of tiles, which moves on to
 * the next rule.
 *
 * For a shared rule with no single goal, the first search starts from the leader, so that the
 * whole squad picks the same goal. A second search then finds the unit's own route to it. At the
 * end, `paths` must be the unit's own search, because goal_field.c reads costs from it. */
#include "ai/goals/goal_search.h"

#include <assert.h>

#include "rules/query/aiming.h"

static void beginPathSearch(GoalSearch *search, EntityId walker)
{
    const GoalQuery *query = &search->query;
    PathQuery pathQuery = {.walker = walker,
                           .from = entityOf(query->view, walker)->at,
                           .budget = query->maxDistance * STRAIGHT_COST,
                           .optimistic = true,
                           .goal = query->goalCount == 1 ? &query->goals[0].at : NULL};
    search->walker = (Subject){query->view, walker};
    weighTerrain(&pathQuery, &search->walker);
    beginSearch(&search->paths, query->view, &pathQuery);
    search->searching = true;
}

static void beginRule(GoalSearch *search, const GoalRule *rule)
{
    GoalQuery *query = &search->query;
    EntityId chooser = rule->shared ? leaderOf(query) : query->unit;
    query->goalCount = 0;
    query->area = NULL;
    query->staysOut = query->thorough = false;
    query->maxDistance = UNLIMITED_DISTANCE;
    if (rule->find(query, entityOf(query->view, chooser)->at)) {
        beginPathSearch(search, query->goalCount == 1 ? query->unit : chooser);
    } else {
        search->rule++;
    }
}

/* A single unexplored tile behind a pillar is not worth the walk. */
static bool isSurroundedByUnexplored(const Battle *view, Point tile)
{
    for (int i = 0; i < DIRECTION_COUNT; i++) {
        Point next = addPoints(tile, DIRECTIONS[i]);
        if (!insideMap(view->map, next) || isExplored(view, sideToMove(view), next)) {
            return false;
        }
    }
    return true;
}

static bool hasRoomInArea(const GoalQuery *query, Point tile)
{
    if (!areaContains(query->area, tile)) {
        return false;
    }
    EntityId other = unitAt(query->view, tile);
    return other == NO_ENTITY || other == query->unit || query->staysOut ||
           isEnemyOf(query->view, entityOf(query->view, other), sideToMove(query->view));
}

/* A large unit may not fit on a goal's own tile, and a lever may be solid. Both are reached from
 * beside the goal. */
static bool touchesGoal(const GoalQuery *query, Point tile, const GoalTile *goal, int size)
{
    Point near = nearestTile(footprintAt(tile, size), goal->at);
    if (samePoint(near, goal->at) || !withinRange(near, goal->at, 1)) {
        return samePoint(near, goal->at);
    }
    bool isLever = goal->type && goal->type->kind == KIND_OBJECT && isUsable(goal->type);
    if (isLever) {
        return checkUsing(query->view, entityOf(query->view, query->unit), tile, goal->at) ==
               ALLOWED;
    }
    return size > 1 && !(goal->type && isPickup(goal->type));
}

static bool isGoal(const GoalQuery *query, Point tile, int size, GoalTile *goal)
{
    *goal = (GoalTile){.at = tile};
    for (int i = 0; i < query->goalCount; i++) {
        if (touchesGoal(query, tile, &query->goals[i], size)) {
            *goal = query->goals[i];
            return true;
        }
    }
    if (query->thorough) {
        return !isExplored(query->view, sideToMove(query->view), tile);
    }
    return query->goalCount == 0 &&
           (query->area ? hasRoomInArea(query, tile) : isSurroundedByUnexplored(query->view, tile));
}

/* An objective's target may be a last known position or a pickup, which have their own reasons. */
static Reason reasonFor(const GoalRule *rule, GoalTile goal)
{
    Reason reason = {.kind = rule->reason, .subject = goal.type};
    if (reason.kind == REASON_APPROACHES && (!goal.type || isPickup(goal.type))) {
        reason.kind = goal.type ? REASON_SEEKS : REASON_TRACKS;
    }
    if (reason.kind == REASON_USES && !goal.type) {
        reason.kind = REASON_EXPLORES;
    }
    return reason;
}

static void reachGoal(GoalSearch *search, Point tile, GoalTile goal)
{
    GoalQuery *query = &search->query;
    if (search->paths.query.walker != query->unit) {
        query->goals[0] = goal;
        query->goalCount = 1;
        beginPathSearch(search, query->unit);
        return;
    }
    assert(search->searching && !search->finished);
    search->reason = reasonFor(goalRuleAt(search->rule), goal);
    search->goal = goal;
    traceRoute(&search->paths, tile, &search->route);
    if ((query->area || !samePoint(tile, goal.at) || isOrdered(search->reason)) &&
        search->route.count == 0) {
        ARRAY_PUSH(&search->route, tile); /* already there: a route keeps it there */
    }
    search->finished = true;
}

void startGoalSearch(GoalSearch *search, const Battle *view, const Contacts *contacts,
                     EntityId unit)
{
    search->query = (GoalQuery){
        .view = view, .contacts = contacts, .summary = &contacts->ai->summary, .unit = unit};
    search->rule = 0;
    search->searching = search->finished = false;
    search->reason = (Reason){0};
    search->route.count = 0;
}

bool advanceGoalSearch(GoalSearch *search, AiContext *ai)
{
    const GoalRule *rule = goalRuleAt(search->rule);
    if (search->finished || !rule) {
        return false;
    }
    Point tile;
    GoalTile goal;
    if (!search->searching) {
        ai->work += search->query.view->entities.count / 8;
        beginRule(search, rule);
    } else if (!nextTile(&search->paths, &tile)) {
        search->searching = false;
        search->query.blocked |= rule->reason != REASON_SEEKS;
        search->rule++;
    } else if (isGoal(&search->query, tile, search->paths.size, &goal)) {
        reachGoal(search, tile, goal);
    }
    ai->work += WORK_MAP_TILE;
    return true;
}

bool mustBeBroken(const Battle *battle, const Entity *unit, Point tile)
{
    if (!isExplored(battle, unit->side, tile)) {
        return false;
    }
    if (terrainAt(battle, tile)->blocksMove) {
        return !hasTrait(unit, TRAIT_PHASES);
    }
    EntityId id = objectAt(battle, tile);
    return id != NO_ENTITY && statOf(entityOf(battle, id), STAT_HP) > 0 &&
           objectBlocks(entityOf(battle, id)->type, unit->traits);
}

void freeGoalSearch(GoalSearch *search)
{
    freePaths(&search->paths);
    ARRAY_FREE(&search->route);
}
