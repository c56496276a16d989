/* A path search gives the tiles in walking range, one for each step. Then each teleport spell is
 * tried on each tile in its range that one move cannot reach. An option's score is its gain over
 * the unit's own tile, less the cost of getting there. The unit's own tile is always option 0. */
#include "ai/search/move_search.h"

#include <assert.h>

#include "ai/context/base_values.h"
#include "rules/query/aiming.h"
#include "rules/query/side_view.h"

enum {
    POINTS_PER_MOVE = 10, /* a cost, so that a tie never causes a move */
    FULLY_SEARCHED_OPTIONS = 4
};

static const Entity *walkerOf(const MoveSearch *search)
{
    return entityOf(search->danger->battle, search->field->unit);
}

static void checkBlastsAndPickups(const MoveSearch *search, const AiContext *ai, MoveOption *option)
{
    const Battle *battle = search->danger->battle;
    for (EntityId id = 0; id < battle->entities.count; id++) {
        const Entity *other = entityOf(battle, id);
        if (other->gone || id == search->field->unit) {
            continue;
        }
        const Ability *blast = other->type->onDeath;
        option->inBlast |= blast && withinRange(other->at, option->at, blast->area);
        if (other->type->onPickup && option->stepCount > 0 && samePoint(other->at, option->at)) {
            addTerm(&option->score, (Reason){REASON_PICKS_UP, other->type, NULL},
                    pickupValue(&ai->summary, battle, walkerOf(search), other));
        }
    }
}

static void addOption(MoveSearch *search, AiContext *ai, MoveOption *option)
{
    TileScore tileScore = scoreTile(ai, search->field, search->danger, option->at);
    addTileScoreChange(&option->score, search->field, &search->startScore, &tileScore);
    checkBlastsAndPickups(search, ai, option);
    ARRAY_PUSH(&search->options, *option);
    ai->work += 2 * WORK_STEP;
}

/* Where to split a walk that is too long for one move. False if two moves are not enough. */
static bool findIntermediateStop(const MoveSearch *search, const Route *route, Point *stop)
{
    int budget = moveBudget(walkerOf(search));
    assert(route->count > 0);
    int whole = costTo(&search->paths, route->items[route->count - 1]);
    for (int i = route->count - 2; i >= 0; i--) {
        int cost = costTo(&search->paths, route->items[i]);
        if (cost <= budget && canStopAt(&search->paths, route->items[i])) {
            *stop = route->items[i];
            return whole - cost <= budget;
        }
    }
    return false;
}

static void addWalk(MoveSearch *search, AiContext *ai, Point tile)
{
    EntityId unit = search->field->unit;
    MoveOption option = {.at = tile};
    traceRoute(&search->paths, tile, &ai->route);
    if (costTo(&search->paths, tile) > moveBudget(walkerOf(search))) {
        Point stop;
        if (!findIntermediateStop(search, &ai->route, &stop)) {
            return;
        }
        option.steps[option.stepCount++] = (Command){COMMAND_MOVE, unit, stop, .ability = NULL};
    }
    option.steps[option.stepCount++] = (Command){COMMAND_MOVE, unit, tile, .ability = NULL};
    option.ap = ai->skill->plansAhead ? walkerOf(search)->ap - option.stepCount : 0;
    adjustScore(&option.score, -POINTS_PER_MOVE * option.stepCount -
                                   damageOnRoute(search->danger, ai, &ai->route));
    addOption(search, ai, &option);
}

static void addTeleport(MoveSearch *search, AiContext *ai, const Ability *ability, Point tile)
{
    const Battle *battle = search->danger->battle;
    const Entity *unit = walkerOf(search);
    Aim aim = {search->field->unit, ability, unit->at, tile};
    if (costTo(&search->paths, tile) <= moveBudget(unit) || !isWalkable(battle, tile) ||
        checkReach(battle, &aim) != ALLOWED || checkAim(battle, &aim) != ALLOWED ||
        !hasRoomFor(battle, unit, tile)) {
        return;
    }
    MoveOption option = {.at = tile, .stepCount = 1};
    option.steps[0] = (Command){COMMAND_CAST, aim.caster, tile, .ability = ability};
    option.ap = ability->endsTurn || !ai->skill->plansAhead ? 0 : unit->ap - ability->cost;
    adjustScore(&option.score,
                -castCost(unit, ability) - terrainAt(battle, tile)->damage * POINTS_PER_HP);
    addOption(search, ai, &option);
}

/* Teleports are saved for fights, or for when the way is blocked. */
static bool mayTeleport(const MoveSearch *search, const Ability *ability)
{
    const Battle *battle = search->danger->battle;
    const Entity *unit = walkerOf(search);
    return isTeleportOnly(ability) && unit->ap >= ability->cost &&
           checkReadiness(battle, unit, ability) == ALLOWED &&
           (search->field->obstacle != NO_ENTITY || seesEnemy(battle, unit->side));
}

/* Tries one tile of the square around the unit. */
static void advanceTeleports(MoveSearch *search, AiContext *ai)
{
    const Entity *unit = walkerOf(search);
    const Ability *ability = unit->type->abilities.items[search->teleportSlot];
    int side = 2 * ability->range + 1;
    if (search->teleportTile == side * side ||
        (search->teleportTile == 0 && !mayTeleport(search, ability))) {
        search->teleportSlot++;
        search->teleportTile = 0;
        return;
    }
    Point offset = {search->teleportTile % side - ability->range,
                    search->teleportTile / side - ability->range};
    search->teleportTile++;
    addTeleport(search, ai, ability, addPoints(unit->at, offset));
}

static void markBestForFullSearch(MoveOptions *options)
{
    for (int round = 0; round < FULLY_SEARCHED_OPTIONS; round++) {
        MoveOption *best = NULL;
        for (MoveOption *option = options->items; option < options->items + options->count;
             option++) {
            if (!option->searchFully && option->ap > 0 &&
                (!best || option->score.total > best->score.total)) {
                best = option;
            }
        }
        if (best) {
            best->searchFully = true;
        }
    }
}

void startMoveSearch(MoveSearch *search, AiContext *ai, const GoalField *field,
                     const Danger *danger)
{
    search->field = field;
    search->danger = danger;
    const Entity *unit = walkerOf(search);
    search->startScore = scoreTile(ai, field, danger, unit->at);
    search->options.count = 0;
    addOption(search, ai, &(MoveOption){.at = unit->at, .ap = unit->ap, .searchFully = true});

    int moves = ai->skill->plansAhead && unit->ap > 1 ? 2 : 1;
    PathQuery query = {field->unit, unit->at, .budget = moves * moveBudget(unit)};
    beginSearch(&search->paths, danger->battle, &query);
    search->walking = true;
    search->teleportSlot = search->teleportTile = 0;
}

bool advanceMoveSearch(MoveSearch *search, AiContext *ai)
{
    ai->work += WORK_PATH_TILE;
    if (search->walking) {
        Point tile;
        search->walking = nextTile(&search->paths, &tile);
        if (search->walking && canStopAt(&search->paths, tile) &&
            !samePoint(tile, walkerOf(search)->at)) {
            addWalk(search, ai, tile);
        }
        return true;
    }
    if (search->teleportSlot < walkerOf(search)->type->abilities.count) {
        advanceTeleports(search, ai);
        return true;
    }
    markBestForFullSearch(&search->options);
    return false;
}

void freeMoveSearch(MoveSearch *search)
{
    freePaths(&search->paths);
    ARRAY_FREE(&search->options);
}
