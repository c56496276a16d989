/* The route to a goal may cross the whole map, so the field measures to a waypoint: the last
 * tile of the route that matters this turn. A path search runs back from there until it has
 * passed the unit, and any tile that it did not reach costs more than all that it did. The rest
 * of the route is added, less the distance at which the unit wants to stop.
 *
 * Costs are never negative, so coming nearer than that distance gains nothing. They are valid
 * only while `progressWeight` is above 0. */
#include "ai/goals/goal_field.h"

#include <assert.h>
#include <limits.h>

#include "ai/context/base_values.h"
#include "rules/query/side_view.h"
#include "rules/state/sight.h"

enum {
    TRAVEL_PERCENT = 300, /* percent: with no enemy near, progress outweighs the other terms */
    NEAR_CONTACT = 12,    /* tiles */
    LOOK_BEHIND = 3 * STRAIGHT_COST,
    MIN_OBJECTIVE_PURSUIT = 40,
    LEVER_POINTS = 400,
    REQUIRED_LEVER_POINTS = 1500,
    AREA_EDGE_COST =
        2 * STRAIGHT_COST /* the extra cost of being on the wrong side of an area's edge */
};

/* Progress counts for less while enemies are in sight, so that the unit fights on its way, and
 * for more as time runs out. */
static int objectiveProgressWeight(const AiContext *ai, const Entity *unit,
                                   const GoalSearch *search)
{
    const ObjectiveSummary *summary = &ai->summary;
    /* No fight can be won until such a lever is used. */
    bool fights = seesEnemy(&ai->local.battle, ai->side) && search->reason.kind != REASON_USES;
    int percent = fights ? 100 : TRAVEL_PERCENT;
    if (summary->roundsLeft > 0) {
        bool shortOfTime =
            search->route.count >= (summary->roundsLeft - 2) * statOf(unit, STAT_MOVE);
        percent = shortOfTime ? TRAVEL_PERCENT + 100 : maxInt(percent, 200);
    }
    return percentOf(maxInt(unit->type->temperament->pursuit, MIN_OBJECTIVE_PURSUIT),
                     percent + 10 * minInt(summary->overtime, 70));
}

static int progressWeightOf(const AiContext *ai, const Entity *unit, const GoalSearch *search)
{
    ReasonKind kind = search->reason.kind;
    bool nearEnemy =
        kind == REASON_FETCHES || ((kind == REASON_APPROACHES || kind == REASON_TRACKS) &&
                                   search->route.count <= NEAR_CONTACT);
    int progressWeight =
        goalRuleAt(search->rule)->forObjective
            ? objectiveProgressWeight(ai, unit, search)
            : percentOf(unit->type->temperament->pursuit, nearEnemy ? 100 : TRAVEL_PERCENT);
    /* The weight grows while nobody is hurt, until it outweighs even burning ground. */
    return percentOf(progressWeight, clampInt(100 + 15 * (ai->quietRounds - 6), 100, 1000));
}

/* How far short of its goal the unit wants to stop, as a path cost. */
static int stoppingDistance(const GoalField *field, const AiContext *ai, const Entity *unit,
                            const GoalSearch *search)
{
    const Battle *view = search->query.view;
    assert(search->route.count > 0);
    Point goal = search->route.items[search->route.count - 1];
    if (search->reason.kind != REASON_APPROACHES) {
        return search->query.staysOut ? AREA_EDGE_COST : 0;
    }
    int last = samePoint(goal, search->goal.at) ? DIAGONAL_COST : 0; /* the step onto the enemy */
    if (field->obstructed && terrainAt(&ai->local.battle, field->obstacle)->blocksMove) {
        return 0;
    }
    if (!hasLineOfSight(view, toViewTile(&ai->local, unit->at), search->goal.at)) {
        return last;
    }
    const Ability *weapon = nextTurnAttack(view, unit);
    int range = minInt(unit->type->temperament->range, weapon ? rangeOf(unit, weapon) : MAX_RANGE);
    return last + percentOf((range - 1) * STRAIGHT_COST, patienceOf(ai));
}

/* Follows the route for as far as one turn could matter, and returns the last such tile. Also
 * records the first breakable obstacle on the way. */
static Point findWaypoint(GoalField *field, const LocalBattle *local, const Route *route)
{
    const Battle *battle = &local->battle;
    const Entity *unit = entityOf(battle, field->unit);
    Point waypoint = unit->at;
    for (int i = 0; i < minInt(route->count, 2 * statOf(unit, STAT_MOVE) + 6); i++) {
        Point tile = toLocalTile(local, route->items[i]);
        Box box = footprintAt(tile, unit->size);
        if (!insideMap(battle->map, box.from) || !insideMap(battle->map, box.to)) {
            break;
        }
        waypoint = tile;
        FOR_EACH_TILE (covered, box) {
            if (!field->obstructed && mustBeBroken(battle, unit, covered)) {
                field->obstructed = true;
                field->obstacle = covered;
            }
        }
    }
    return waypoint;
}

/* Searches back from the waypoint to a little behind the unit. `beyond` is the cost of the rest
 * of the route. */
static void fillRemainingCosts(GoalField *field, AiContext *ai, Point waypoint, int beyond)
{
    const Battle *battle = &ai->local.battle;
    Point start = entityOf(battle, field->unit)->at;
    Paths *paths = &ai->paths;
    PathQuery query = {field->unit, waypoint, .budget = UNREACHED / 2, .optimistic = true};
    Subject walker = {battle, field->unit};
    weighTerrain(&query, &walker);
    beginSearch(paths, battle, &query);
    int horizon = UNREACHED;
    int highestCost = 0;
    Route *reached = &ai->route;
    reached->count = 0;
    for (Point tile; highestCost < horizon && nextTile(paths, &tile);) {
        ARRAY_PUSH(reached, tile);
        highestCost = costTo(paths, tile);
        horizon = samePoint(tile, start) ? highestCost + LOOK_BEHIND : horizon;
        ai->work += WORK_PATH_TILE;
    }
    ARRAY_RESERVE(&field->remainingCost, tileCount(battle->map));
    int *remainingCost = field->remainingCost.items;
    for (int i = 0, count = tileCount(battle->map); i < count; i++) {
        remainingCost[i] = maxInt(0, highestCost + STRAIGHT_COST + beyond);
    }
    for (int i = 0; i < reached->count; i++) {
        Point tile = reached->items[i];
        remainingCost[tileIndex(battle->map, tile)] = maxInt(0, costTo(paths, tile) + beyond);
    }
    ai->work += tileCount(battle->map) / 16;
}

/* Any tile of an area is as good as the one that the route ends on. */
static void applyGoalArea(GoalField *field, const LocalBattle *local, const GoalQuery *query)
{
    for (int i = 0; i < tileCount(&local->map); i++) {
        int *remainingCost = &field->remainingCost.items[i];
        bool inside = areaContains(query->area, toViewTile(local, tileAtIndex(&local->map, i)));
        *remainingCost = inside == query->staysOut ? *remainingCost + AREA_EDGE_COST
                         : inside                  ? 0
                                                   : *remainingCost;
    }
}

/* A unit that pursues enemies prefers to stand between the nearest one and its objective. */
static void findEnemyToIntercept(GoalField *field, const AiContext *ai, const GoalQuery *query)
{
    const Entity *unit = entityOf(query->view, query->unit);
    field->intercepts = false;
    if (ai->summary.openCount == ai->summary.ownCount || !pursuesEnemies(unit)) {
        return;
    }
    int squaredGap = INT_MAX;
    Point enemy = unit->at;
    for (int i = 0; i < query->contacts->list.count; i++) {
        Point at = query->contacts->list.items[i].at;
        if (squaredDistance(at, unit->at) < squaredGap) {
            squaredGap = squaredDistance(at, unit->at);
            enemy = at;
        }
    }
    Point destination = enemy;
    field->intercepts = squaredGap < INT_MAX &&
                        findEnemyDestination(&ai->summary, query->view, enemy, &destination) &&
                        !samePoint(destination, unit->at);
    field->enemy = toLocalTile(&ai->local, enemy);
    field->destination = toLocalTile(&ai->local, destination);
}

void buildGoalField(GoalField *field, AiContext *ai, const GoalSearch *search)
{
    const LocalBattle *local = &ai->local;
    const Route *route = &search->route;
    field->unit = toLocalId(local, search->query.unit);
    assert(field->unit != NO_ENTITY);
    field->reason = search->reason;
    field->obstructed = false;
    field->lever = NO_ENTITY;
    field->progressWeight = 0;
    field->own = ordersOf(search->query.view, search->query.unit);
    field->own.post = toLocalTile(local, field->own.post);
    findEnemyToIntercept(field, ai, &search->query);
    if (route->count > 0) {
        const Entity *unit = entityOf(&local->battle, field->unit);
        Point waypoint = findWaypoint(field, local, route);
        int beyond = costTo(&search->paths, route->items[route->count - 1]) -
                     costTo(&search->paths, toViewTile(local, waypoint));
        /* Only differences matter, and a long way still to go would swamp them. */
        beyond = minInt(beyond, MAX_RANGE * STRAIGHT_COST);
        fillRemainingCosts(field, ai, waypoint, beyond - stoppingDistance(field, ai, unit, search));
        field->progressWeight = progressWeightOf(ai, unit, search);
        if (search->reason.kind == REASON_USES) {
            field->lever = objectAt(&local->battle, toLocalTile(local, search->goal.at));
            field->leverPoints = search->goal.required ? REQUIRED_LEVER_POINTS : LEVER_POINTS;
        }
        if (search->query.area) {
            applyGoalArea(field, local, &search->query);
        }
    }
}
