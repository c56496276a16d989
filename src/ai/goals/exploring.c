/* The squad takes the first of these that applies:
 *
 *   1. It fetches a known pickup that one of its units needs.
 *   2. It heals a wounded unit. A short step gives the healer its spell back.
 *   3. It walks towards its leader's goal, as far as the way is known and clear.
 *   4. It attacks an object that is in the way.
 *
 * Every walk gives all actions back, so nothing else would end the turn if no goal were ever
 * reached. The number of walks in a turn is therefore limited. */
#include "ai/goals/exploring.h"

#include "ai/context/base_values.h"
#include "rules/query/default_attack.h"

enum {
    MIN_PICKUP_POINTS = 250, /* one that is worth less is left for later */
    MAX_PICKUP_DISTANCE = 30,
    RESERVE_AMMO =
        6,        /* a healer keeps this much for the next fight, unless a friend is near death */
    NEAR_AREA = 8 /* from this many steps, each unit walks into an area by itself */
};

bool mayKeepExploring(const Battle *view)
{
    return view->walks < MAX_WALKS;
}

static bool canWalk(const Battle *view, const Entity *unit)
{
    return isUnitOf(unit, sideToMove(view)) && unit->ap > 0 && statOf(unit, STAT_MOVE) > 0;
}

/* Makes the command the plan, if the rules allow it. */
static bool tryCommand(Exploration *exploration, AiContext *ai, Command command, Reason reason)
{
    const Battle *view = exploration->search.query.view;
    ai->work += command.kind == COMMAND_EXPLORE ? tileCount(view->map) / 4 : WORK_OUTCOME;
    if (checkCommand(view, &ai->paths, &command) != ALLOWED) {
        return false;
    }
    exploration->plan = (Plan){{command}, 1, .reasons = {reason}, .reasonCount = 1};
    return true;
}

static bool fetchPickup(Exploration *exploration, AiContext *ai, EntityId id)
{
    const Battle *view = exploration->search.query.view;
    const Entity *item = entityOf(view, id);
    EntityId taker = NO_ENTITY;
    int best = MIN_PICKUP_POINTS;
    for (EntityId other = 0; other < view->entities.count; other++) {
        const Entity *unit = entityOf(view, other);
        if (canWalk(view, unit) && withinRange(unit->at, item->at, MAX_PICKUP_DISTANCE)) {
            /* Among equals, it goes to the one with the least ammunition. */
            int value =
                pickupValue(&ai->summary, view, other, item) - minInt(unit->ammo, POINTS_PER_HP);
            taker = value > best ? other : taker;
            best = maxInt(best, value);
        }
    }
    return taker != NO_ENTITY &&
           tryCommand(exploration, ai, (Command){COMMAND_EXPLORE, taker, item->at, .ability = NULL},
                      (Reason){REASON_SEEKS, item->type, NULL});
}

static bool fetchAnyPickup(Exploration *exploration, AiContext *ai)
{
    const Battle *view = exploration->search.query.view;
    for (EntityId id = 0; id < view->entities.count; id++) {
        const Entity *item = entityOf(view, id);
        if (isObject(item) && isPickup(item->type) && fetchPickup(exploration, ai, id)) {
            return true;
        }
    }
    return false;
}

/* At least three quarters of the healing must count, as a spell's ammunition does not come back. */
static bool isWorthHealing(const Entity *healer, const Ability *ability, const Entity *patient)
{
    const Effect *heal = findEffect(ability, EFFECT_HEAL);
    if (!heal || !isUnitOf(patient, healer->side) || healer->ammo < ability->ammo ||
        ability->delay > 0 || ability->intent != INTENT_NONE) {
        return false;
    }
    int missing = statOf(patient, STAT_HP) - patient->hp;
    bool affordable =
        ability->ammo == 0 || healer->ammo - ability->ammo >= RESERVE_AMMO || missing > patient->hp;
    int wanted = ability->ammo == 0 ? 1 : percentOf(meanAmountOf(heal), 75);
    return affordable && missing * POINTS_PER_HP >= wanted;
}

/* Moves the healer to a free tile from which the spell reaches. */
static bool stepToHeal(Exploration *exploration, AiContext *ai, Command cast, Reason reason)
{
    const Battle *view = exploration->search.query.view;
    const Entity *healer = entityOf(view, cast.unit);
    bool onSelf = occupies(healer, cast.target);
    findMoves(&ai->paths, view, cast.unit, &ai->route);
    for (int i = 1; i < ai->route.count; i++) {
        Point tile = ai->route.items[i];
        ai->work += WORK_STEP;
        Aim aim = {cast.unit, cast.ability, tile, onSelf ? tile : cast.target};
        if (objectAt(view, tile) == NO_ENTITY &&
            enteringValue((Subject){view, cast.unit}, tile) >= 0 &&
            checkAim(view, &aim) == ALLOWED) {
            return tryCommand(exploration, ai,
                              (Command){COMMAND_MOVE, cast.unit, tile, .ability = NULL}, reason);
        }
    }
    return false;
}

static bool healWith(Exploration *exploration, AiContext *ai, EntityId id, const Ability *ability)
{
    const Battle *view = exploration->search.query.view;
    for (EntityId other = 0; other < view->entities.count; other++) {
        const Entity *patient = entityOf(view, other);
        if (isWorthHealing(entityOf(view, id), ability, patient)) {
            Command cast = {COMMAND_CAST, id, patient->at, ability, 0};
            Reason reason = {REASON_HEALS, patient->type, ability};
            if (tryCommand(exploration, ai, cast, reason) ||
                stepToHeal(exploration, ai, cast, reason)) {
                return true;
            }
        }
    }
    return false;
}

/* Half of the turn's walks are kept for getting on, whatever a spell turns out to do. */
static bool healAnyone(Exploration *exploration, AiContext *ai)
{
    const Battle *view = exploration->search.query.view;
    for (EntityId id = 0; id < view->entities.count && view->walks < MAX_WALKS / 2; id++) {
        const Entity *unit = entityOf(view, id);
        for (int i = 0; canWalk(view, unit) && i < unit->type->abilities.count; i++) {
            if (healWith(exploration, ai, id, unit->type->abilities.items[i])) {
                return true;
            }
        }
    }
    return false;
}

/* How many steps of the route lead over known ground, with nothing to break. */
static int countClearSteps(const GoalSearch *search)
{
    const Battle *view = search->query.view;
    const Entity *leader = unitOf(&search->query);
    int steps = 0;
    while (steps < search->route.count &&
           isExplored(view, leader->side, search->route.items[steps]) &&
           !mustBeBroken(view, leader, search->route.items[steps])) {
        steps++;
    }
    return steps;
}

static bool isPlaceToStop(const GoalSearch *search, Point tile)
{
    const Battle *view = search->query.view;
    EntityId object = objectAt(view, tile);
    bool wastesPickup = object != NO_ENTITY && isPickup(entityOf(view, object)->type) &&
                        !samePoint(tile, search->goal.at);
    return canStopAt(&search->paths, tile) && !wastesPickup;
}

/* With whichever of the squad's attacks on a single tile needs the least ammunition. */
static void breakObstacle(Exploration *exploration, AiContext *ai, Point tile)
{
    const Battle *view = exploration->search.query.view;
    EntityId object = objectAt(view, tile);
    for (EntityId id = 0; id < view->entities.count && object != NO_ENTITY; id++) {
        const Entity *unit = entityOf(view, id);
        for (int i = 0; canWalk(view, unit) && i < unit->type->abilities.count; i++) {
            const Ability *ability = unit->type->abilities.items[i];
            const Plan *best = &exploration->plan;
            if (isAttack(ability) && ability->area == 0 && ability->intent == INTENT_NONE &&
                (best->stepCount == 0 || ability->ammo < best->steps[0].ability->ammo)) {
                tryCommand(exploration, ai, (Command){COMMAND_CAST, id, tile, ability, 0},
                           (Reason){REASON_CLEARS, entityOf(view, object)->type, ability});
            }
        }
    }
}

static void walkTowardsGoal(Exploration *exploration, AiContext *ai)
{
    const GoalSearch *search = &exploration->search;
    const Route *route = &search->route;
    if (search->query.area && route->count <= NEAR_AREA) {
        return;
    }
    int clearSteps = countClearSteps(search);
    int steps = clearSteps;
    while (steps > 0 && !isPlaceToStop(search, route->items[steps - 1])) {
        steps--;
    }
    if (steps > 0) {
        Command walk = {COMMAND_EXPLORE, search->query.unit, route->items[steps - 1], NULL, 0};
        tryCommand(exploration, ai, walk, search->reason);
    } else if (clearSteps < route->count) {
        breakObstacle(exploration, ai, route->items[clearSteps]);
    }
}

static EntityId chooseLeader(const Battle *view, const Contacts *contacts)
{
    for (EntityId id = 0; id < view->entities.count; id++) {
        const Entity *unit = entityOf(view, id);
        if (canWalk(view, unit) && searchesMap(&contacts->ai->summary, unit)) {
            return id;
        }
    }
    return NO_ENTITY;
}

void startExploration(Exploration *exploration, const Battle *view, const Contacts *contacts)
{
    startGoalSearch(&exploration->search, view, contacts, chooseLeader(view, contacts));
    exploration->searching = false;
    exploration->plan.stepCount = 0;
}

bool advanceExploration(Exploration *exploration, AiContext *ai)
{
    if (!exploration->searching) {
        ai->work += exploration->search.query.view->entities.count;
        exploration->searching = exploration->search.query.unit != NO_ENTITY &&
                                 !fetchAnyPickup(exploration, ai) && !healAnyone(exploration, ai);
        return exploration->searching;
    }
    if (advanceGoalSearch(&exploration->search, ai)) {
        return true;
    }
    walkTowardsGoal(exploration, ai);
    return false;
}

void freeExploration(Exploration *exploration)
{
    freeGoalSearch(&exploration->search);
}
