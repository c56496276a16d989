#include "ai/heading.h"

static void beginWalk(Journey *journey, EntityId walker)
{
    const Outing *outing = &journey->outing;
    PathQuery query = {.walker = walker,
                       .from = entityOf(outing->view, walker)->at,
                       .budget = outing->furthest * STRAIGHT_COST,
                       .optimistic = true,
                       .goal = outing->goalCount == 1 ? &outing->goals[0].at : NULL};
    beginSearch(&journey->paths, outing->view, &query);
    journey->searching = true;
}

static void beginErrand(Journey *journey, const Errand *errand)
{
    Outing *outing = &journey->outing;
    EntityId chooser = errand->shared ? leaderOf(outing) : outing->unit;
    outing->goalCount = 0;
    outing->area = NULL;
    outing->staysOut = false;
    outing->furthest = ANY_DISTANCE;
    if (errand->find(outing, entityOf(outing->view, chooser)->at)) {
        beginWalk(journey, outing->goalCount == 1 ? outing->unit : chooser);
    } else {
        journey->errand++;
    }
}

/* A single dark tile behind a pillar is not worth the walk. */
static bool isDeepInDark(const Battle *view, Point tile)
{
    for (int i = 0; i < DIRECTION_COUNT; i++) {
        Point next = addPoints(tile, DIRECTIONS[i]);
        if (!insideMap(view->map, next) || isExplored(view, sideToMove(view), next)) {
            return false;
        }
    }
    return true;
}

static bool hasRoomInArea(const Outing *outing, Point tile)
{
    if (!areaHolds(outing->area, tile)) {
        return false;
    }
    EntityId other = unitAt(outing->view, tile);
    return other == NO_ENTITY || other == outing->unit || outing->staysOut ||
           entityOf(outing->view, other)->side != sideToMove(outing->view);
}

static bool isGoal(const Outing *outing, Point tile, Goal *goal)
{
    *goal = (Goal){.at = tile};
    for (int i = 0; i < outing->goalCount; i++) {
        if (samePoint(outing->goals[i].at, tile)) {
            *goal = outing->goals[i];
            return true;
        }
    }
    return outing->goalCount == 0 &&
           (outing->area ? hasRoomInArea(outing, tile) : isDeepInDark(outing->view, tile));
}

/* An objective's target may turn out to be a trail or a pickup. */
static Reason reasonFor(const Errand *errand, Goal goal)
{
    Reason reason = {.kind = errand->reason, .whom = goal.what};
    if (reason.kind == REASON_APPROACHES && (!goal.what || goal.what->onPickup)) {
        reason.kind = goal.what ? REASON_SEEKS : REASON_TRACKS;
    }
    return reason;
}

static void arrive(Journey *journey, Goal goal)
{
    Outing *outing = &journey->outing;
    if (journey->paths.query.walker != outing->unit) {
        outing->goals[0] = goal;
        outing->goalCount = 1;
        beginWalk(journey, outing->unit);
        return;
    }
    journey->reason = reasonFor(errandAt(journey->errand), goal);
    traceRoute(&journey->paths, goal.at, &journey->route);
    if (outing->area && journey->route.count == 0) {
        ARRAY_PUSH(&journey->route, goal.at); /* it has arrived, and must not wander off */
    }
    journey->over = true;
}

void startJourney(Journey *journey, const Battle *view, const Contacts *contacts, EntityId unit)
{
    journey->outing =
        (Outing){.view = view, .contacts = contacts, .brief = &contacts->mind->brief, .unit = unit};
    journey->errand = 0;
    journey->searching = journey->over = false;
    journey->reason = (Reason){0};
    journey->route.count = 0;
}

bool advanceJourney(Journey *journey, Mind *mind)
{
    const Errand *errand = errandAt(journey->errand);
    if (journey->over || !errand) {
        return false;
    }
    Point tile;
    Goal goal;
    if (!journey->searching) {
        mind->work += journey->outing.view->entities.count / 8;
        beginErrand(journey, errand);
    } else if (!nextTile(&journey->paths, &tile)) {
        journey->searching = false;
        journey->errand++;
    } else if (isGoal(&journey->outing, tile, &goal)) {
        arrive(journey, goal);
    }
    mind->work += WORK_MAP_TILE;
    return true;
}

void freeJourney(Journey *journey)
{
    freePaths(&journey->paths);
    ARRAY_FREE(&journey->route);
}
