#include "ai/position.h"

#include <limits.h>

#include "rules/query/side_view.h"
#include "rules/state/sight.h"

enum {
    TRAVEL_PACE = 300, /* percent: with no enemy about, getting on outweighs small comforts */
    NEAR_CONTACT = 12,
    LOOK_BEHIND = 3 * STRAIGHT_COST,
    COMPANY_DISTANCE = 4,
    TIE_BREAK = 8,
    LEAST_QUEST_PURSUIT = 40,
    THRESHOLD = 2 * STRAIGHT_COST, /* between being inside an area and beside it */
    LEASH = 150,                   /* points for each tile too far between a ward and a fighter */
    FIGHTER_SLACK = 4,
    WARD_SLACK = 1,
    BARRING = 25, /* points for each tile nearer to an intruder's line */
    BARRING_WIDTH = 6
};

/* In a fight it shoots as it goes, until time runs short. */
static int questPace(const Mind *mind, const Entity *unit, const Journey *journey)
{
    const Brief *brief = &mind->brief;
    int percent = seesEnemy(&mind->scene.battle, mind->side) ? 100 : TRAVEL_PACE;
    if (brief->roundsLeft > 0) {
        bool tight = journey->route.count >= (brief->roundsLeft - 2) * moveRange(unit);
        percent = tight ? TRAVEL_PACE + 100 : maxInt(percent, 200);
    }
    return percentOf(maxInt(unit->type->temperament->pursuit, LEAST_QUEST_PURSUIT),
                     percent + 10 * minInt(brief->overtime, 70));
}

static int paceOf(const Mind *mind, const Entity *unit, const Journey *journey)
{
    ReasonKind kind = journey->reason.kind;
    bool wary = kind == REASON_FETCHES || ((kind == REASON_APPROACHES || kind == REASON_TRACKS) &&
                                           journey->route.count <= NEAR_CONTACT);
    int pace = errandAt(journey->errand)->quest
                   ? questPace(mind, unit, journey)
                   : percentOf(unit->type->temperament->pursuit, wary ? 100 : TRAVEL_PACE);
    /* In the end it will cross even burning ground. */
    return percentOf(pace, clampInt(100 + 15 * (mind->quietRounds - 6), 100, 1000));
}

/* How far short of its goal the unit is content to stop. */
static int standOff(const Mind *mind, const Entity *unit, const Journey *journey)
{
    const Battle *view = journey->outing.view;
    Point goal = journey->route.items[journey->route.count - 1];
    if (journey->reason.kind != REASON_APPROACHES) {
        return journey->outing.staysOut ? THRESHOLD : 0;
    }
    if (!hasLineOfSight(view, tileInView(&mind->scene, unit->at), goal)) {
        return DIAGONAL_COST;
    }
    const Ability *weapon = weaponOf(view, unit);
    int range = minInt(unit->type->temperament->range, weapon ? weapon->range : MAX_RANGE);
    return DIAGONAL_COST + percentOf((range - 1) * STRAIGHT_COST, patienceOf(mind));
}

/* Follows the route for as far as one turn could matter. Returns the last such tile. */
static Point findWaypoint(Bearing *bearing, const Scene *scene, const Route *route)
{
    const Battle *battle = &scene->battle;
    const Entity *unit = entityOf(battle, bearing->unit);
    Point waypoint = unit->at;
    for (int i = 0; i < minInt(route->count, 2 * moveRange(unit) + 6); i++) {
        Point tile = tileInScene(scene, route->items[i]);
        if (!insideMap(battle->map, tile)) {
            break;
        }
        waypoint = tile;
        EntityId object = objectAt(battle, tile);
        if (bearing->obstacle == NO_ENTITY && object != NO_ENTITY &&
            entityOf(battle, object)->type->hp > 0 &&
            objectBlocks(entityOf(battle, object)->type, unit->type)) {
            bearing->obstacle = object;
        }
    }
    return waypoint;
}

/* Searches back from the waypoint to a little behind the unit. `beyond` is the rest of the walk. */
static void measureWalks(Bearing *bearing, Mind *mind, Point waypoint, int beyond)
{
    const Battle *battle = &mind->scene.battle;
    Point start = entityOf(battle, bearing->unit)->at;
    Paths *paths = &mind->paths;
    PathQuery query = {bearing->unit, waypoint, .budget = UNREACHED / 2, .optimistic = true};
    beginSearch(paths, battle, &query);
    int horizon = UNREACHED;
    int furthest = 0;
    Route *reached = &mind->route;
    reached->count = 0;
    for (Point tile; furthest < horizon && nextTile(paths, &tile);) {
        ARRAY_PUSH(reached, tile);
        furthest = costTo(paths, tile);
        horizon = samePoint(tile, start) ? furthest + LOOK_BEHIND : horizon;
        mind->work += WORK_PATH_TILE;
    }
    ARRAY_RESERVE(&bearing->toGo, tileCount(battle->map));
    int *toGo = bearing->toGo.items;
    for (int i = 0, count = tileCount(battle->map); i < count; i++) {
        toGo[i] = maxInt(0, furthest + STRAIGHT_COST + beyond);
    }
    for (int i = 0; i < reached->count; i++) {
        Point tile = reached->items[i];
        toGo[tileIndex(battle->map, tile)] = maxInt(0, costTo(paths, tile) + beyond);
    }
    mind->work += tileCount(battle->map) / 16;
}

/* Any tile of an area is as good as the one that the route ends on. */
static void markArea(Bearing *bearing, const Scene *scene, const Outing *outing)
{
    for (int i = 0; i < tileCount(&scene->map); i++) {
        int *toGo = &bearing->toGo.items[i];
        bool inside = areaHolds(outing->area, tileInView(scene, tileAtIndex(&scene->map, i)));
        *toGo = inside == outing->staysOut ? *toGo + THRESHOLD : inside ? 0 : *toGo;
    }
}

/* A ghost that comes to fight prefers the side of the nearest wizard that the wizard must pass. */
static void findIntruder(Bearing *bearing, const Mind *mind, const Outing *outing)
{
    const Entity *unit = entityOf(outing->view, outing->unit);
    bearing->bars = false;
    if (mind->side != SIDE_GHOSTS || mind->brief.openCount == 0 || !pursuesEnemies(unit)) {
        return;
    }
    int gap = INT_MAX;
    Point intruder = unit->at;
    for (int i = 0; i < outing->contacts->list.count; i++) {
        Point at = outing->contacts->list.items[i].at;
        if (squaredDistance(at, unit->at) < gap) {
            gap = squaredDistance(at, unit->at);
            intruder = at;
        }
    }
    Point destination = intruder;
    bearing->bars = gap < INT_MAX &&
                    findDestination(&mind->brief, outing->view, intruder, &destination) &&
                    !samePoint(destination, unit->at);
    bearing->intruder = tileInScene(&mind->scene, intruder);
    bearing->destination = tileInScene(&mind->scene, destination);
}

void takeBearing(Bearing *bearing, Mind *mind, const Journey *journey)
{
    const Scene *scene = &mind->scene;
    const Route *route = &journey->route;
    bearing->unit = idInScene(scene, journey->outing.unit);
    bearing->reason = journey->reason;
    bearing->obstacle = NO_ENTITY;
    bearing->pace = 0;
    findIntruder(bearing, mind, &journey->outing);
    if (route->count > 0) {
        const Entity *unit = entityOf(&scene->battle, bearing->unit);
        Point waypoint = findWaypoint(bearing, scene, route);
        int beyond = costTo(&journey->paths, route->items[route->count - 1]) -
                     costTo(&journey->paths, tileInView(scene, waypoint));
        /* Only differences matter, and a long way still to go would swamp them. */
        beyond = minInt(beyond, MAX_RANGE * STRAIGHT_COST);
        measureWalks(bearing, mind, waypoint, beyond - standOff(mind, unit, journey));
        bearing->pace = paceOf(mind, unit, journey);
        if (journey->outing.area) {
            markArea(bearing, scene, &journey->outing);
        }
    }
}

/* In tiles, to an enemy that is seen or that has left a lead. */
static int nearestEnemy(const Mind *mind, const Battle *battle, Point tile)
{
    int nearest = MAX_RANGE;
    for (EntityId id = 0; id < battle->entities.count; id++) {
        const Entity *other = entityOf(battle, id);
        if (isUnitOf(other, otherSide(mind->side)) && withinRange(tile, other->at, nearest)) {
            nearest = distanceBetween(tile, other->at);
        }
    }
    for (int i = 0; i < mind->scene.lastKnownCount; i++) {
        nearest = minInt(nearest, distanceBetween(tile, mind->scene.lastKnownPositions[i].at));
    }
    return nearest;
}

static void weighNeighbours(Footing *footing, const Mind *mind, const Danger *danger, Point tile)
{
    const Temperament *temperament = entityOf(danger->battle, danger->unit)->type->temperament;
    if (temperament->shyness > 0) {
        int intrusion = temperament->range - nearestEnemy(mind, danger->battle, tile);
        footing->spacing = -temperament->shyness * maxInt(0, intrusion);
    }
    if (temperament->cohesion > 0 && danger->friendCount > 0) {
        int excess = 0;
        for (int i = 0; i < danger->friendCount; i++) {
            excess += distanceBetween(tile, danger->friends[i]) - COMPANY_DISTANCE;
        }
        int cost = temperament->cohesion * maxInt(0, excess) / danger->friendCount;
        footing->company = -percentOf(cost, maxInt(patienceOf(mind), 50));
    }
}

/* Keeps a ward and its fighters together. One that cannot move ties them only while it is at risk.
 */
static void weighEscort(Footing *footing, const Mind *mind, const Danger *danger, Point tile)
{
    const Battle *battle = danger->battle;
    const Entity *unit = entityOf(battle, danger->unit);
    bool isWard = needsEscort(&mind->brief, unit);
    bool atRisk = mind->brief.holdsOut || danger->threatCount > 0;
    int nearest = INT_MAX;
    for (EntityId id = 0; id < battle->entities.count; id++) {
        const Entity *other = entityOf(battle, id);
        if (isUnitOf(other, unit->side) && withinRange(unit->at, other->at, LOST_DISTANCE) &&
            (isWard ? searchesMap(other)
                    : needsEscort(&mind->brief, other) && (other->type->move > 0 || atRisk)) &&
            distanceBetween(tile, other->at) < nearest) {
            nearest = distanceBetween(tile, other->at);
            footing->ward = other->type;
        }
    }
    if (nearest < INT_MAX) {
        int excess = maxInt(0, nearest - (isWard ? WARD_SLACK : FIGHTER_SLACK));
        footing->escort = -percentOf(LEASH * excess, patienceOf(mind));
    }
}

static int barringAt(const Bearing *bearing, Point tile)
{
    int detour = distanceBetween(bearing->intruder, tile) +
                 distanceBetween(tile, bearing->destination) -
                 distanceBetween(bearing->intruder, bearing->destination);
    return BARRING * maxInt(0, BARRING_WIDTH - detour);
}

Footing footingAt(Mind *mind, const Bearing *bearing, const Danger *danger, Point tile)
{
    const Battle *battle = danger->battle;
    const Entity *unit = entityOf(battle, bearing->unit);
    const Temperament *temperament = unit->type->temperament;
    Random whim = whimOf(mind, bearing->unit, tile);
    Footing footing = {.whim = randomBelow(&whim, temperament->wander + TIE_BREAK)};
    if (bearing->pace > 0) {
        int toGo = bearing->toGo.items[tileIndex(battle->map, tile)];
        footing.progress = -shareOf(toGo, bearing->pace, STRAIGHT_COST);
    }
    weighNeighbours(&footing, mind, danger, tile);
    if (mind->side == SIDE_WIZARDS && mind->brief.openCount > 0) {
        weighEscort(&footing, mind, danger, tile);
    }
    footing.barring = bearing->bars ? barringAt(bearing, tile) : 0;
    if (mind->skill->plansAhead) {
        Exposure exposure = exposureAt(danger, mind, tile);
        int caution = cautionOf(mind, unit);
        footing.safety = -percentOf(exposure.harm, caution);
        footing.cover = percentOf(exposure.spared, caution);
        footing.marks = -markedHarm(battle, unit, tile);
    }
    mind->work += WORK_STEP + danger->threatCount / 2 + battle->entities.count / 8;
    return footing;
}

int footingWorth(const Footing *footing)
{
    return footing->progress + footing->spacing + footing->company + footing->whim +
           footing->safety + footing->marks + footing->escort + footing->barring;
}

void addFootingChange(Score *score, const Bearing *bearing, const Footing *from, const Footing *to)
{
    int whim = to->whim - from->whim;
    addTerm(score, bearing->reason, to->progress - from->progress);
    addTerm(score, (Reason){.kind = REASON_FALLS_BACK}, to->spacing - from->spacing);
    addTerm(score, (Reason){.kind = REASON_REGROUPS}, to->company - from->company);
    addTerm(score, (Reason){.kind = REASON_COVERS}, to->cover);
    addTerm(score, (Reason){.kind = REASON_HIDES}, to->safety - from->safety - to->cover);
    addTerm(score, (Reason){.kind = REASON_DODGES}, to->marks - from->marks);
    addTerm(score, (Reason){REASON_ESCORTS, to->ward, NULL}, to->escort - from->escort);
    addTerm(score, (Reason){.kind = REASON_BARS}, to->barring - from->barring);
    if (whim >= TIE_BREAK) {
        addTerm(score, (Reason){.kind = REASON_WANDERS}, whim);
    } else {
        adjustScore(score, whim);
    }
}
