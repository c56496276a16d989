#include "ai/goals/objective_goals.h"

#include "ai/goals/levers.h"
#include "rules/mission/objectives.h"

enum {
    ESCORT_DISTANCE = 7,      /* a fighter keeps this near the unit that it escorts */
    NEAR_TARGET_DISTANCE = 9, /* an objective this near comes before other enemies */
    FOLLOW_DISTANCE = 2,      /* an escorted unit keeps this near a fighter */
    MAX_FOLLOW_DISTANCE = 14, /* further than this from any fighter, it waits */
    MEDAL_DETOUR = 6          /* how far a unit goes for a medal in the middle of a fight */
};

/* What an objective says to banish or collect, whether it is seen, remembered or heard. */
static bool findTargetsWithin(GoalQuery *query, Point from, int tiles)
{
    const Battle *view = query->view;
    const Entity *unit = unitOf(query);
    if (query->summary->ownCount == 0 || !pursuesEnemies(unit)) {
        return false;
    }
    for (EntityId id = 0; id < view->entities.count; id++) {
        const Entity *entity = entityOf(view, id);
        ObjectiveRole role = objectiveRoleOf(query->summary, entity);
        bool takes = role.kind == ROLE_COLLECTIBLE && hasTrait(unit, TRAIT_TAKES_PICKUPS);
        Point at = entity->gone ? entity->lastKnown.at : entity->at;
        bool required = entity->gone
                            ? entity->lastKnown.sought
                            : role.required && role.own && (role.kind == ROLE_TARGET || takes);
        if (required && !samePoint(at, unit->at) && withinRange(from, at, tiles)) {
            offerGoal(query, from, (GoalTile){at, entity->type, true});
        }
    }
    return query->goalCount > 0;
}

bool findTargets(GoalQuery *query, Point from)
{
    return findTargetsWithin(query, from, 2 * MAX_MAP_SIZE);
}

bool findUrgentTargets(GoalQuery *query, Point from)
{
    bool urgent = query->summary->roundsLeft > 0 || query->summary->overtime > 0;
    return urgent ? findTargets(query, from) : findTargetsWithin(query, from, NEAR_TARGET_DISTANCE);
}

/* With a time limit and no enemy hidden, the squad splits up, and each takes what is nearest. */
bool findOwnCollectible(GoalQuery *query, Point from)
{
    const Battle *view = query->view;
    bool splitsUp = query->summary->roundsLeft > 0 && view->map->fog == FOG_NONE &&
                    hasTrait(unitOf(query), TRAIT_TAKES_PICKUPS);
    for (EntityId id = 0; id < view->entities.count && splitsUp; id++) {
        const Entity *item = entityOf(view, id);
        ObjectiveRole role = objectiveRoleOf(query->summary, item);
        if (isObject(item) && role.kind == ROLE_COLLECTIBLE && role.own && role.required &&
            unitAt(view, item->at) == NO_ENTITY) {
            offerGoal(query, from, (GoalTile){item->at, item->type, true});
        }
    }
    return query->goalCount > 0;
}

/* The side's nearest unit that needs an escort, or else its nearest fighter, as `escorted` says.
 * NULL if it has none. */
static const Entity *nearestCompanion(const GoalQuery *query, bool escorted)
{
    const Entity *unit = unitOf(query);
    const Entity *nearest = NULL;
    for (EntityId id = 0; id < query->view->entities.count && query->summary->ownCount > 0; id++) {
        const Entity *other = entityOf(query->view, id);
        if (isAllyOf(query->view, other, unit->side) &&
            (escorted ? needsEscort(query->summary, other) : searchesMap(query->summary, other)) &&
            (!nearest ||
             squaredDistance(unit->at, other->at) < squaredDistance(unit->at, nearest->at))) {
            nearest = other;
        }
    }
    return nearest;
}

bool findUnitToEscort(GoalQuery *query, Point from)
{
    const ObjectiveSummary *summary = query->summary;
    const Entity *escorted =
        searchesMap(query->summary, unitOf(query)) ? nearestCompanion(query, true) : NULL;
    bool escorts =
        escorted && summary->exit && appliesTo(query->view->map, summary->exit, escorted);
    if (escorted && (escorts || summary->survivalOnly) &&
        !withinRange(from, escorted->at, ESCORT_DISTANCE)) {
        offerGoal(query, from, (GoalTile){.at = escorted->at, .type = escorted->type});
    }
    return query->goalCount > 0;
}

bool findFighterToFollow(GoalQuery *query, Point from)
{
    bool isEscorted = needsEscort(query->summary, unitOf(query));
    const Entity *fighter = isEscorted ? nearestCompanion(query, false) : NULL;
    if (fighter && !withinRange(from, fighter->at, FOLLOW_DISTANCE) &&
        withinRange(from, fighter->at, MAX_FOLLOW_DISTANCE)) {
        offerGoal(query, from, (GoalTile){.at = fighter->at, .type = fighter->type});
    }
    return query->goalCount > 0;
}

static bool findExit(GoalQuery *query, Point from)
{
    const Objective *exit = query->summary->exit;
    const Entity *unit = unitOf(query);
    if (!exit) {
        return false;
    }
    query->area = &exit->area;
    query->staysOut = !appliesTo(query->view->map, exit, unit);
    if (query->staysOut || !needsEscort(query->summary, unit)) {
        return !query->staysOut || searchesMap(query->summary, unit);
    }
    const Entity *fighter = nearestCompanion(query, false);
    return !fighter || withinRange(from, fighter->at, MAX_FOLLOW_DISTANCE) ||
           query->summary->overtime > 0;
}

/* The exit comes before a fight, unless there is something else to do before leaving. */
bool findFinalExit(GoalQuery *query, Point from)
{
    if (query->summary->medalTask) {
        return false;
    }
    for (int i = 0; i < query->summary->openCount; i++) {
        const Objective *objective = query->summary->open[i];
        if (!objective->optional && isTeamObjective(query->summary, objective) &&
            (objective->goal == GOAL_BANISH || objective->goal == GOAL_COLLECT)) {
            return false;
        }
    }
    return findExit(query, from);
}

/* Reaching the exit may trigger the way to the other objectives. This rule applies only in
 * alternate periods, so that the later rules get a turn. */
bool findEarlyExit(GoalQuery *query, Point from)
{
    return roundOf(query->view) / (2 * PATROL_ROUNDS) % 2 == 1 && findExit(query, from);
}

/* With nothing of its own to achieve, a side waits where its enemies must come. */
bool findGuardPost(GoalQuery *query, Point from)
{
    (void)from;
    const ObjectiveSummary *summary = query->summary;
    if (!summary->enemyExit || !searchesMap(summary, unitOf(query)) || summary->exit ||
        (patienceOf(query->contacts->ai) == 0 && roundOf(query->view) / PATROL_ROUNDS % 4 == 3)) {
        return false;
    }
    query->area = &summary->enemyExit->area;
    return true;
}

/* True if the side sees an enemy that it means to fight now. */
static bool isFighting(const GoalQuery *query)
{
    for (EntityId id = 0; id < query->view->entities.count; id++) {
        const Entity *other = entityOf(query->view, id);
        if (isEnemyOf(query->view, other, query->summary->side) &&
            !isNeutral(query->summary, other) && !isSpared(query->summary, other)) {
            return true;
        }
    }
    return false;
}

static void offerMedalTargets(GoalQuery *query, Point from, bool fighting)
{
    bool takesPickups = hasTrait(unitOf(query), TRAIT_TAKES_PICKUPS);
    for (EntityId id = 0; id < query->view->entities.count; id++) {
        const Entity *entity = entityOf(query->view, id);
        /* The targets of an objective are heard, though not which is which. */
        if (entity->lastKnown.active && entity->lastKnown.heard && !entity->lastKnown.sought &&
            !fighting && query->summary->medalTask->goal == GOAL_BANISH) {
            offerGoal(query, from, (GoalTile){.at = entity->lastKnown.at, .required = true});
        }
        if (entity->gone || samePoint(entity->at, from)) {
            continue;
        }
        ObjectiveRole role = objectiveRoleOf(query->summary, entity);
        bool isNear = withinRange(from, entity->at, MEDAL_DETOUR);
        bool fetches = role.kind == ROLE_COLLECTIBLE && takesPickups &&
                       (!fighting || (isNear && isNearestFighter(query, entity->at)));
        bool attacks = role.kind == ROLE_TARGET && (!fighting || isNear || isUnit(entity));
        if (role.forMedal && (fetches || attacks)) {
            offerGoal(query, from, (GoalTile){entity->at, entity->type, true});
        }
    }
}

bool findMedalGoal(GoalQuery *query, Point from)
{
    const ObjectiveSummary *summary = query->summary;
    if (!summary->medalTask) {
        return false;
    }
    bool fighting = isFighting(query);
    if (summary->medalTask->goal == GOAL_REACH) {
        return !fighting && findExit(query, from);
    }
    if (!pursuesEnemies(unitOf(query)) || summary->medalTask->goal == GOAL_SURVIVE) {
        return false;
    }
    offerMedalTargets(query, from, fighting);
    /* With no goals, it searches unexplored ground for them. */
    return query->goalCount > 0 ||
           (!fighting && !summary->survivalOnly && query->view->map->fog == FOG_FULL);
}

static bool isShielded(const GoalQuery *query, const Entity *entity)
{
    if (entity->gone || !hasTrait(entity, TRAIT_INVULNERABLE)) {
        return false;
    }
    ObjectiveRole role = objectiveRoleOf(query->summary, entity);
    return (role.kind == ROLE_TARGET && role.own) ||
           mustDefeat(query->view->map, query->summary->side, entity->side);
}

static void offerLeversAgainst(GoalQuery *query, Point from, EntityId target)
{
    for (EntityId id = 0; id < query->view->entities.count; id++) {
        const Entity *lever = entityOf(query->view, id);
        if (leverExposes(query->view, query->unit, id, target) &&
            isNearestFighter(query, lever->at)) {
            offerGoal(query, from, (GoalTile){lever->at, lever->type, true});
        }
    }
}

/* Each such object is left to the nearest fighter, so that the others keep fighting. */
bool findLeverToExposeTarget(GoalQuery *query, Point from)
{
    for (EntityId id = 0; id < query->view->entities.count && query->goalCount == 0; id++) {
        if (isShielded(query, entityOf(query->view, id))) {
            offerLeversAgainst(query, from, id);
        }
    }
    return query->goalCount > 0;
}

/* Likewise each is left to the nearest fighter, so that the enemy has to defend in two places. */
bool findUnitToThreaten(GoalQuery *query, Point from)
{
    const Battle *view = query->view;
    const Entity *unit = unitOf(query);
    for (EntityId id = 0; id < view->entities.count; id++) {
        const Entity *other = entityOf(view, id);
        if (isEnemyOf(view, other, unit->side) && !isNeutral(query->summary, other) &&
            (!isFighter(other) || objectiveRoleOf(query->summary, other).kind == ROLE_PROTECTED) &&
            (isHunting(query->contacts, unit) || notices(view, query->contacts, unit, other->at)) &&
            isNearestFighter(query, other->at)) {
            offerGoal(query, from, (GoalTile){.at = other->at, .type = other->type});
        }
    }
    return query->goalCount > 0;
}
