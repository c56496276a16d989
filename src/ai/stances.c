#include "ai/stances.h"

#include "ai/worth.h"
#include "rules/query/aiming.h"
#include "rules/query/side_view.h"

enum {
    EFFORT = 10, /* for each move, so that nobody shuffles about for a tie */
    FAVOURED_STANCES = 4
};

static const Entity *walkerOf(const StanceSearch *search)
{
    return entityOf(search->danger->battle, search->bearing->unit);
}

static void noteSurroundings(const StanceSearch *search, const Mind *mind, Stance *stance)
{
    const Battle *battle = search->danger->battle;
    for (EntityId id = 0; id < battle->entities.count; id++) {
        const Entity *other = entityOf(battle, id);
        if (other->gone || id == search->bearing->unit) {
            continue;
        }
        const Ability *burst = other->type->onDeath;
        stance->inBlast |= burst && withinRange(other->at, stance->at, burst->area);
        if (other->type->onPickup && stance->stepCount > 0 && samePoint(other->at, stance->at)) {
            addTerm(&stance->score, (Reason){REASON_PICKS_UP, other->type, NULL},
                    pickupWorth(&mind->brief, battle, walkerOf(search), other));
        }
    }
}

static void addStance(StanceSearch *search, Mind *mind, Stance *stance)
{
    Footing footing = footingAt(mind, search->bearing, search->danger, stance->at);
    addFootingChange(&stance->score, search->bearing, &search->home, &footing);
    noteSurroundings(search, mind, stance);
    ARRAY_PUSH(&search->stances, *stance);
    mind->work += 2 * WORK_STEP;
}

/* Where to break a walk that is too long for one move. False if it cannot be done in two. */
static bool findHalt(const StanceSearch *search, const Route *route, Point *halt)
{
    int budget = moveBudget(walkerOf(search));
    int whole = costTo(&search->paths, route->items[route->count - 1]);
    for (int i = route->count - 2; i >= 0; i--) {
        int cost = costTo(&search->paths, route->items[i]);
        if (cost <= budget && canStopAt(&search->paths, route->items[i])) {
            *halt = route->items[i];
            return whole - cost <= budget;
        }
    }
    return false;
}

static void addWalk(StanceSearch *search, Mind *mind, Point tile)
{
    EntityId unit = search->bearing->unit;
    Stance stance = {.at = tile};
    traceRoute(&search->paths, tile, &mind->route);
    if (costTo(&search->paths, tile) > moveBudget(walkerOf(search))) {
        Point halt;
        if (!findHalt(search, &mind->route, &halt)) {
            return;
        }
        stance.steps[stance.stepCount++] = (Command){COMMAND_MOVE, unit, halt, NULL};
    }
    stance.steps[stance.stepCount++] = (Command){COMMAND_MOVE, unit, tile, NULL};
    stance.ap = mind->skill->plansAhead ? walkerOf(search)->ap - stance.stepCount : 0;
    adjustScore(&stance.score,
                -EFFORT * stance.stepCount - harmOnRoute(search->danger, mind, &mind->route));
    addStance(search, mind, &stance);
}

static void addLeap(StanceSearch *search, Mind *mind, const Ability *ability, Point tile)
{
    const Battle *battle = search->danger->battle;
    const Entity *unit = walkerOf(search);
    Aim aim = {search->bearing->unit, ability, unit->at, tile};
    if (costTo(&search->paths, tile) <= moveBudget(unit) || !isWalkable(battle->map, tile) ||
        checkReach(battle, &aim) != ALLOWED || checkAim(battle, &aim) != ALLOWED ||
        !hasRoomFor(battle, unit->type, tile)) {
        return;
    }
    Stance stance = {.at = tile, .stepCount = 1};
    stance.steps[0] = (Command){COMMAND_CAST, aim.caster, tile, ability};
    stance.ap = ability->endsTurn || !mind->skill->plansAhead ? 0 : unit->ap - ability->cost;
    adjustScore(&stance.score,
                -priceOf(unit, ability) - terrainAt(battle->map, tile)->damage * POINTS_PER_HP);
    addStance(search, mind, &stance);
}

/* Leaps are kept for fights, or for when the way is blocked. */
static bool mayLeap(const StanceSearch *search, const Ability *ability)
{
    const Battle *battle = search->danger->battle;
    const Entity *unit = walkerOf(search);
    return isLeap(ability) && unit->ap >= ability->cost &&
           checkReadiness(battle, unit, ability) == ALLOWED &&
           (search->bearing->obstacle != NO_ENTITY || seesEnemy(battle, unit->side));
}

/* Tries one tile of the square around the unit. */
static void advanceLeaps(StanceSearch *search, Mind *mind)
{
    const Entity *unit = walkerOf(search);
    const Ability *ability = unit->type->abilities.items[search->leapSlot];
    int side = 2 * ability->range + 1;
    if (search->leapTile == side * side || (search->leapTile == 0 && !mayLeap(search, ability))) {
        search->leapSlot++;
        search->leapTile = 0;
        return;
    }
    Point offset = {search->leapTile % side - ability->range,
                    search->leapTile / side - ability->range};
    search->leapTile++;
    addLeap(search, mind, ability, addPoints(unit->at, offset));
}

static void favourBest(Stances *stances)
{
    for (int round = 0; round < FAVOURED_STANCES; round++) {
        Stance *best = NULL;
        for (Stance *stance = stances->items; stance < stances->items + stances->count; stance++) {
            if (!stance->favoured && stance->ap > 0 &&
                (!best || stance->score.total > best->score.total)) {
                best = stance;
            }
        }
        if (best) {
            best->favoured = true;
        }
    }
}

void startStances(StanceSearch *search, Mind *mind, const Bearing *bearing, const Danger *danger)
{
    search->bearing = bearing;
    search->danger = danger;
    const Entity *unit = walkerOf(search);
    search->home = footingAt(mind, bearing, danger, unit->at);
    search->stances.count = 0;
    addStance(search, mind, &(Stance){.at = unit->at, .ap = unit->ap, .favoured = true});

    int moves = mind->skill->plansAhead && unit->ap > 1 ? 2 : 1;
    PathQuery query = {bearing->unit, unit->at, .budget = moves * moveBudget(unit)};
    beginSearch(&search->paths, danger->battle, &query);
    search->walking = true;
    search->leapSlot = search->leapTile = 0;
}

bool advanceStances(StanceSearch *search, Mind *mind)
{
    mind->work += WORK_PATH_TILE;
    if (search->walking) {
        Point tile;
        search->walking = nextTile(&search->paths, &tile);
        if (search->walking && canStopAt(&search->paths, tile) &&
            !samePoint(tile, walkerOf(search)->at)) {
            addWalk(search, mind, tile);
        }
        return true;
    }
    if (search->leapSlot < walkerOf(search)->type->abilities.count) {
        advanceLeaps(search, mind);
        return true;
    }
    favourBest(&search->stances);
    return false;
}

void freeStances(StanceSearch *search)
{
    freePaths(&search->paths);
    ARRAY_FREE(&search->stances);
}
