/* Each find function is one goal rule, and GOAL_RULES at the end puts them in order. A rule only
 * lists candidates, by straight-line distance; goal_search.c finds out whether there is a route.
 * Rules read the side's view and keep no state, so one that changes its choice over time derives
 * it from the round. */
#include "ai/goals/goal_rules.h"

#include "ai/context/base_values.h"
#include "ai/goals/levers.h"
#include "ai/goals/objective_goals.h"
#include "ai/goals/order_goals.h"
#include "rules/state/sight.h"

enum {
    REGROUP_DISTANCE = 7,
    MAX_LEADER_DISTANCE = 30, /* a unit further than this from its leader acts alone */
    HELP_DISTANCE = 30,
    MIN_DETOUR_POINTS = 250,  /* a pickup worth this little gets no detour */
    FULL_DETOUR_POINTS = 850, /* a pickup worth this much gets the longest detour */
    PATROL_TRIES = 20
};

typedef enum ContactFilter { ANY_SEEN, REQUIRED_SEEN, ANY_LAST_KNOWN } ContactFilter;

static bool findContacts(GoalQuery *query, Point from, ContactFilter filter)
{
    const Entity *unit = unitOf(query);
    bool hunting = isHunting(query->contacts, unit);
    for (int i = 0; i < query->contacts->list.count && pursuesEnemies(unit); i++) {
        GoalTile contact = query->contacts->list.items[i];
        if ((contact.type == NULL) == (filter == ANY_LAST_KNOWN) &&
            (contact.required || filter != REQUIRED_SEEN) && !samePoint(contact.at, from) &&
            (hunting || notices(query->view, query->contacts, unit, contact.at))) {
            offerGoal(query, from, contact);
        }
    }
    if (!hunting) {
        query->maxDistance =
            2 * maxInt(vigilanceOf(query->view, query->contacts, unit), statOf(unit, STAT_SIGHT));
    }
    return query->goalCount > 0;
}

static bool findEnemies(GoalQuery *query, Point from)
{
    return findContacts(query, from, ANY_SEEN);
}

static bool findProtectedEnemies(GoalQuery *query, Point from)
{
    const ObjectiveSummary *summary = query->summary;
    return summary->openCount > summary->ownCount && findContacts(query, from, REQUIRED_SEEN);
}

/* A side that only has to survive does not search for enemies. */
static bool holdsPosition(const GoalQuery *query)
{
    return query->summary->survivalOnly;
}

/* After a fight, a squad that may explore leaves that for its next turn. It then walks together and
 * for free, and meets the next enemy with all its actions. */
static bool waitsToExplore(const Battle *view)
{
    return view->explores && !view->exploring && sideToMove(view) == SIDE_WIZARDS &&
           view->teams[view->viewer].lastHitTurn == view->turn;
}

static bool mayRoam(const GoalQuery *query)
{
    return searchesMap(query->summary, unitOf(query)) && !holdsPosition(query) &&
           !waitsToExplore(query->view);
}

static bool findLastKnownPositions(GoalQuery *query, Point from)
{
    return !holdsPosition(query) && findContacts(query, from, ANY_LAST_KNOWN);
}

static bool isWorthFetching(const GoalQuery *query, const Entity *item, int detour)
{
    const Entity *unit = unitOf(query);
    int value =
        minInt(pickupValue(query->summary, query->view, query->unit, item), FULL_DETOUR_POINTS);
    return value > MIN_DETOUR_POINTS && withinRange(unit->at, item->at,
                                                    detour * (value - MIN_DETOUR_POINTS) /
                                                        (FULL_DETOUR_POINTS - MIN_DETOUR_POINTS));
}

static bool findPickupsWithin(GoalQuery *query, Point from, int tiles, bool onlyAmmo)
{
    const Battle *view = query->view;
    query->maxDistance = tiles;
    for (EntityId id = 0; id < view->entities.count; id++) {
        const Entity *item = entityOf(view, id);
        if (isObject(item) && isPickup(item->type) && withinRange(from, item->at, tiles) &&
            (!onlyAmmo ||
             (item->type->onPickup && findEffect(item->type->onPickup, EFFECT_REFILL))) &&
            isWorthFetching(query, item, tiles) && unitAt(view, item->at) == NO_ENTITY) {
            offerGoal(query, from, (GoalTile){.at = item->at, .type = item->type});
        }
    }
    return query->goalCount > 0;
}

static bool findPickups(GoalQuery *query, Point from)
{
    const Temperament *temperament = unitOf(query)->type->temperament;
    return hasTrait(unitOf(query), TRAIT_TAKES_PICKUPS) && temperament->pursuit > 0 &&
           findPickupsWithin(query, from, temperament->detour, false);
}

static bool findAmmunition(GoalQuery *query, Point from)
{
    const Entity *unit = unitOf(query);
    return hasTrait(unit, TRAIT_TAKES_PICKUPS) && unit->ammo == 0 &&
           unit->type->temperament->pursuit > 0 &&
           findPickupsWithin(query, from, 2 * unit->type->temperament->detour, true);
}

static bool findHelp(GoalQuery *query, Point from)
{
    const Battle *view = query->view;
    const Entity *unit = unitOf(query);
    bool fetches = unit->type->temperament->fetches && unit->type->temperament->pursuit > 0;
    query->maxDistance = HELP_DISTANCE;
    for (EntityId id = 0; id < view->entities.count && fetches; id++) {
        const Entity *other = entityOf(view, id);
        if (isUnitOf(other, unit->side) && withinRange(from, other->at, HELP_DISTANCE) &&
            canBeAlerted(query->summary, other) && !noticesAny(view, query->contacts, other)) {
            offerGoal(query, from, (GoalTile){.at = other->at, .type = other->type});
        }
    }
    return query->goalCount > 0;
}

EntityId leaderOf(const GoalQuery *query)
{
    const Entity *unit = unitOf(query);
    for (EntityId id = 0; id < query->unit && searchesMap(query->summary, unit); id++) {
        const Entity *other = entityOf(query->view, id);
        if (isUnitOf(other, unit->side) && searchesMap(query->summary, other) &&
            withinRange(other->at, unit->at, MAX_LEADER_DISTANCE)) {
            return id;
        }
    }
    return query->unit;
}

static bool findLeader(GoalQuery *query, Point from)
{
    const Entity *leader = entityOf(query->view, leaderOf(query));
    if (!withinRange(from, leader->at, REGROUP_DISTANCE)) {
        offerGoal(query, from, (GoalTile){.at = leader->at, .type = leader->type});
    }
    return query->goalCount > 0;
}

static bool findUnexplored(GoalQuery *query, Point from)
{
    (void)from;
    return mayRoam(query) && query->view->map->fog == FOG_FULL;
}

/* Worth the walk only while that costs no turns. */
static bool findUnexploredCorner(GoalQuery *query, Point from)
{
    query->thorough = query->view->exploring;
    return query->thorough && findUnexplored(query, from);
}

/* With nothing to explore or chase, go to the middle of the map, and then to random tiles. A squad
 * that is exploring gets there in one walk, and so takes a new tile for each. */
static bool findPatrolPoint(GoalQuery *query, Point from)
{
    const Battle *view = query->view;
    const Map *map = view->map;
    int period =
        view->exploring ? view->turn * MAX_WALKS + view->walks : roundOf(view) / PATROL_ROUNDS;
    Random rng = forkRandom(view->aiRandom, ~(uint64_t)period);
    Point tile = {map->width / 2, map->height / 2};
    for (int i = 0; i < PATROL_TRIES && mayRoam(query); i++) {
        if (i > 0 || period > 0) {
            tile = tileAtIndex(map, randomBelow(&rng, tileCount(map)));
        }
        if (isExplored(view, sideToMove(view), tile) && isWalkable(view, tile) &&
            !(view->exploring && unitAt(view, tile) != NO_ENTITY)) {
            offerGoal(query, from, (GoalTile){.at = tile});
            return true;
        }
    }
    return false;
}

/* The AI remembers nothing, so it cannot tell that a lever has failed to work. It therefore gives
 * up on levers in every other period, for the later rules to get a turn. */
static bool triesLevers(const GoalQuery *query)
{
    return roundOf(query->view) / PATROL_ROUNDS % 2 == 0;
}

/* A door that is out of sight may be open by now. */
static void offerLookAt(GoalQuery *query, Point from, Point door)
{
    for (int i = 0; i < STRAIGHT_DIRECTIONS; i++) {
        Point tile = addPoints(door, DIRECTIONS[i]);
        if (isWalkable(query->view, tile)) {
            offerGoal(query, from, (GoalTile){.at = tile});
        }
    }
}

static bool findLeverToOpenWay(GoalQuery *query, Point from)
{
    const Battle *view = query->view;
    for (EntityId id = 0; id < view->entities.count && query->blocked; id++) {
        LeverUse use = judgeLever(view, query->unit, id);
        if (use.opensWay && (triesLevers(query) || sideSees(view, sideToMove(view), use.opened))) {
            const Entity *lever = entityOf(view, id);
            offerGoal(query, from, (GoalTile){.at = lever->at, .type = lever->type});
        } else if (use.opensWay) {
            offerLookAt(query, from, use.opened);
        }
    }
    return query->goalCount > 0;
}

static bool findReward(GoalQuery *query, Point from)
{
    const Temperament *temperament = unitOf(query)->type->temperament;
    query->maxDistance = 2 * temperament->detour;
    bool looks = temperament->pursuit > 0 && triesLevers(query);
    for (EntityId id = 0; id < query->view->entities.count && looks; id++) {
        const Entity *object = entityOf(query->view, id);
        if (isObject(object) && withinRange(from, object->at, temperament->detour) &&
            judgeLever(query->view, query->unit, id).rewards) {
            offerGoal(query, from, (GoalTile){.at = object->at, .type = object->type});
        }
    }
    return query->goalCount > 0;
}

/* With nothing else to do, it tries each lever in turn, in case one does something unforeseen. */
static bool findAnyLever(GoalQuery *query, Point from)
{
    const Battle *view = query->view;
    if (!mayRoam(query) || !triesLevers(query)) {
        return false;
    }
    EntityId levers[MAX_TRIGGERS];
    int count = 0;
    for (EntityId id = 0; id < view->entities.count && count < MAX_TRIGGERS; id++) {
        LeverUse use = judgeLever(view, query->unit, id);
        if (use.matters || use.rewards) {
            levers[count++] = id;
        }
    }
    if (count > 0) {
        const Entity *lever = entityOf(view, levers[roundOf(view) / (2 * PATROL_ROUNDS) % count]);
        offerGoal(query, from, (GoalTile){.at = lever->at, .type = lever->type});
    }
    return count > 0;
}

/* A last resort, once there is nothing left to explore. A person would have read in the dialogue
 * where to go. The AI cannot, so it visits in turn each area that fires a trigger when entered. */
static bool findTriggerArea(GoalQuery *query, Point from)
{
    const Battle *view = query->view;
    const Entity *unit = unitOf(query);
    const Area *areas[MAX_TRIGGERS];
    int count = 0;
    for (int i = 0; i < view->map->mission.triggers.count; i++) {
        const Trigger *trigger = &view->map->mission.triggers.items[i];
        if (trigger->when == WHEN_ENTER && trigger->area.count > 0 && changesBattle(trigger) &&
            countsAs(unit->type, trigger->type) && !areaContains(&trigger->area, from)) {
            areas[count++] = &trigger->area;
        }
    }
    if (count == 0 || unit->side != SIDE_WIZARDS || !mayRoam(query)) {
        return false;
    }
    query->area = areas[roundOf(view) / (2 * PATROL_ROUNDS) % count];
    return true;
}

static const GoalRule GOAL_RULES[] = {
    {findOrderedPost, REASON_GUARDS, .forObjective = true},
    {findWaypointOfPatrol, REASON_PATROLS, .forObjective = true},
    {findOrderedTargets, REASON_APPROACHES, .shared = false},
    {findHelp, REASON_FETCHES, .shared = false},
    {findLeverToExposeTarget, REASON_USES, .forObjective = true},
    {findAmmunition, REASON_SEEKS, .shared = false},
    {findUnitToEscort, REASON_ESCORTS, .forObjective = true},
    {findMedalGoal, REASON_APPROACHES, .forObjective = true},
    {findOwnCollectible, REASON_SEEKS, .forObjective = true},
    {findUrgentTargets, REASON_APPROACHES, .shared = true, .forObjective = true},
    {findFinalExit, REASON_LEAVES, .forObjective = true},
    {findFighterToFollow, REASON_REGROUPS, .forObjective = true},
    {findProtectedEnemies, REASON_APPROACHES, .shared = false},
    {findUnitToThreaten, REASON_APPROACHES, .shared = false},
    {findEnemies, REASON_APPROACHES, .shared = false},
    {findPickups, REASON_SEEKS, .shared = false},
    {findReward, REASON_SEEKS, .shared = false},
    {findTargets, REASON_APPROACHES, .shared = true, .forObjective = true},
    {findLeverToOpenWay, REASON_USES, .shared = false},
    {findGuardPost, REASON_BARS, .shared = false},
    {findLeader, REASON_REGROUPS, .shared = false},
    {findLastKnownPositions, REASON_TRACKS, .shared = true},
    {findUnexplored, REASON_EXPLORES, .shared = true},
    {findLeverToOpenWay, REASON_USES, .shared = false},
    {findEarlyExit, REASON_LEAVES, .forObjective = true},
    {findAnyLever, REASON_USES, .shared = false},
    {findTriggerArea, REASON_EXPLORES, .shared = false},
    {findUnexploredCorner, REASON_EXPLORES, .shared = true},
    {findPatrolPoint, REASON_EXPLORES, .shared = true},
};

const GoalRule *goalRuleAt(int index)
{
    return index < COUNT_OF(GOAL_RULES) ? &GOAL_RULES[index] : NULL;
}
