#include "ai/errands.h"

#include "ai/worth.h"
#include "rules/mission/objectives.h"

enum {
    STRAGGLING = 7,
    SQUAD_SPREAD = 30, /* a unit further than this from its leader goes its own way */
    HELP_DISTANCE = 30,
    AT_HAND = 9,      /* an objective this near comes before other enemies */
    AT_HEEL = 2,      /* a ward keeps this near a fighter */
    LEFT_BEHIND = 14, /* and further than this, waits to be fetched */
    TRIFLE = 250,     /* points: a pickup worth this little is taken only in passing */
    PRIZE = 850,      /* and one worth this much is worth the whole detour */
    SWEEP_ROUNDS = 8, /* how long a squad with nothing to go on keeps to one guess */
    SWEEP_TRIES = 20
};

static const Entity *travellerOf(const Outing *outing)
{
    return entityOf(outing->view, outing->unit);
}

/* Keeps the few that are nearest as the crow flies. The search then finds the nearest on foot. */
static void offerGoal(Outing *outing, Point from, Goal goal)
{
    int gap = squaredDistance(from, goal.at);
    int slot = outing->goalCount;
    outing->goalCount = minInt(slot + 1, MAX_GOALS);
    for (; slot > 0 && squaredDistance(from, outing->goals[slot - 1].at) > gap; slot--) {
        if (slot < MAX_GOALS) {
            outing->goals[slot] = outing->goals[slot - 1];
        }
    }
    if (slot < MAX_GOALS) {
        outing->goals[slot] = goal;
    }
}

typedef enum Sighting { ANY_SEEN, WANTED_SEEN, ANY_LEAD } Sighting;

static bool findContacts(Outing *outing, Point from, Sighting sighting)
{
    const Entity *unit = travellerOf(outing);
    bool hunting = isHunting(outing->contacts, unit);
    for (int i = 0; i < outing->contacts->list.count && pursuesEnemies(unit); i++) {
        Goal contact = outing->contacts->list.items[i];
        if ((contact.what == NULL) == (sighting == ANY_LEAD) &&
            (contact.wanted || sighting != WANTED_SEEN) && !samePoint(contact.at, from) &&
            (hunting || notices(outing->view, outing->contacts, unit, contact.at))) {
            offerGoal(outing, from, contact);
        }
    }
    if (!hunting) {
        outing->furthest = 2 * maxInt(vigilanceOf(outing->contacts, unit), unit->type->sight);
    }
    return outing->goalCount > 0;
}

static bool findEnemies(Outing *outing, Point from)
{
    return findContacts(outing, from, ANY_SEEN);
}

static bool findVictims(Outing *outing, Point from)
{
    return travellerOf(outing)->side == SIDE_GHOSTS && findContacts(outing, from, WANTED_SEEN);
}

/* Wizards who only have to hold out do not go looking for trouble. */
static bool staysHome(const Outing *outing)
{
    return outing->brief->holdsOut && travellerOf(outing)->side == SIDE_WIZARDS;
}

static bool mayRoam(const Outing *outing)
{
    return searchesMap(travellerOf(outing)) && !staysHome(outing);
}

static bool findLeads(Outing *outing, Point from)
{
    return !staysHome(outing) && findContacts(outing, from, ANY_LEAD);
}

static bool isWorthFetching(const Outing *outing, const Entity *item, int detour)
{
    const Entity *unit = travellerOf(outing);
    int worth = minInt(pickupWorth(outing->brief, outing->view, unit, item), PRIZE);
    return worth > TRIFLE &&
           withinRange(unit->at, item->at, detour * (worth - TRIFLE) / (PRIZE - TRIFLE));
}

static bool findPickupsWithin(Outing *outing, Point from, int tiles, bool onlyAmmo)
{
    const Battle *view = outing->view;
    outing->furthest = tiles;
    for (EntityId id = 0; id < view->entities.count; id++) {
        const Entity *item = entityOf(view, id);
        if (isObject(item) && item->type->onPickup && withinRange(from, item->at, tiles) &&
            (!onlyAmmo || findEffect(item->type->onPickup, EFFECT_REFILL)) &&
            isWorthFetching(outing, item, tiles) && unitAt(view, item->at) == NO_ENTITY) {
            offerGoal(outing, from, (Goal){.at = item->at, .what = item->type});
        }
    }
    return outing->goalCount > 0;
}

static bool findPickups(Outing *outing, Point from)
{
    const EntityType *type = travellerOf(outing)->type;
    return (type->traits & TRAIT_TAKES_PICKUPS) && type->temperament->pursuit > 0 &&
           findPickupsWithin(outing, from, type->temperament->detour, false);
}

static bool findAmmunition(Outing *outing, Point from)
{
    const Entity *unit = travellerOf(outing);
    return (unit->type->traits & TRAIT_TAKES_PICKUPS) && unit->ammo == 0 &&
           unit->type->temperament->pursuit > 0 &&
           findPickupsWithin(outing, from, 2 * unit->type->temperament->detour, true);
}

static bool findHelp(Outing *outing, Point from)
{
    const Battle *view = outing->view;
    const Entity *unit = travellerOf(outing);
    bool fetches = unit->type->temperament->fetches && unit->type->temperament->pursuit > 0;
    outing->furthest = HELP_DISTANCE;
    for (EntityId id = 0; id < view->entities.count && fetches; id++) {
        const Entity *other = entityOf(view, id);
        if (isUnitOf(other, unit->side) && withinRange(from, other->at, HELP_DISTANCE) &&
            canBeRoused(other) && !noticesAny(view, outing->contacts, other)) {
            offerGoal(outing, from, (Goal){.at = other->at, .what = other->type});
        }
    }
    return outing->goalCount > 0;
}

EntityId leaderOf(const Outing *outing)
{
    const Entity *unit = travellerOf(outing);
    for (EntityId id = 0; id < outing->unit && searchesMap(unit); id++) {
        const Entity *other = entityOf(outing->view, id);
        if (isUnitOf(other, unit->side) && searchesMap(other) &&
            withinRange(other->at, unit->at, SQUAD_SPREAD)) {
            return id;
        }
    }
    return outing->unit;
}

static bool findLeader(Outing *outing, Point from)
{
    const Entity *leader = entityOf(outing->view, leaderOf(outing));
    if (!withinRange(from, leader->at, STRAGGLING)) {
        offerGoal(outing, from, (Goal){.at = leader->at, .what = leader->type});
    }
    return outing->goalCount > 0;
}

static bool findUnexplored(Outing *outing, Point from)
{
    (void)from;
    return mayRoam(outing) && outing->view->map->fog == FOG_FULL;
}

/* With the map known and no lead, try its middle, and then one place after another. */
static bool findGuess(Outing *outing, Point from)
{
    const Battle *view = outing->view;
    const Map *map = view->map;
    int sweep = roundOf(view) / SWEEP_ROUNDS;
    Random whim = forkRandom(view->aiRandom, ~(uint64_t)sweep);
    Point tile = {map->width / 2, map->height / 2};
    for (int i = 0; i < SWEEP_TRIES && mayRoam(outing); i++) {
        if (i > 0 || sweep > 0) {
            tile = tileAtIndex(map, randomBelow(&whim, tileCount(map)));
        }
        if (isExplored(view, sideToMove(view), tile) && isWalkable(map, tile)) {
            offerGoal(outing, from, (Goal){.at = tile});
            return true;
        }
    }
    return false;
}

/* What is to be banished or collected: seen, remembered or heard. */
static bool findTargetsWithin(Outing *outing, Point from, int tiles)
{
    const Battle *view = outing->view;
    const Entity *unit = travellerOf(outing);
    if (unit->side != SIDE_WIZARDS || outing->brief->openCount == 0 || !pursuesEnemies(unit)) {
        return false;
    }
    for (EntityId id = 0; id < view->entities.count; id++) {
        const Entity *entity = entityOf(view, id);
        Stake stake = stakeIn(outing->brief, entity);
        bool takes = stake.role == ROLE_PRIZE && (unit->type->traits & TRAIT_TAKES_PICKUPS);
        Point at = entity->gone ? entity->lastKnown.at : entity->at;
        bool wanted = entity->gone ? entity->lastKnown.sought
                                   : stake.needed && (stake.role == ROLE_QUARRY || takes);
        if (wanted && !samePoint(at, unit->at) && withinRange(from, at, tiles)) {
            offerGoal(outing, from, (Goal){at, entity->type, true});
        }
    }
    return outing->goalCount > 0;
}

static bool findTargets(Outing *outing, Point from)
{
    return findTargetsWithin(outing, from, 2 * MAX_MAP_SIZE);
}

static bool findUrgentTargets(Outing *outing, Point from)
{
    bool pressed = outing->brief->roundsLeft > 0 || outing->brief->overtime > 0;
    return pressed ? findTargets(outing, from) : findTargetsWithin(outing, from, AT_HAND);
}

/* The nearest of the side's fighters, or of its wards. NULL if it has none. */
static const Entity *nearestCompanion(const Outing *outing, bool ward)
{
    const Entity *unit = travellerOf(outing);
    const Entity *nearest = NULL;
    for (EntityId id = 0; id < outing->view->entities.count && outing->brief->openCount > 0; id++) {
        const Entity *other = entityOf(outing->view, id);
        if (isUnitOf(other, unit->side) &&
            (ward ? needsEscort(outing->brief, other) : searchesMap(other)) &&
            (!nearest ||
             squaredDistance(unit->at, other->at) < squaredDistance(unit->at, nearest->at))) {
            nearest = other;
        }
    }
    return nearest;
}

static bool findWard(Outing *outing, Point from)
{
    const Brief *brief = outing->brief;
    const Entity *ward = searchesMap(travellerOf(outing)) ? nearestCompanion(outing, true) : NULL;
    bool escorts = ward && brief->exit && appliesTo(brief->exit, ward);
    if (ward && (escorts || brief->holdsOut) && !withinRange(from, ward->at, STRAGGLING)) {
        offerGoal(outing, from, (Goal){.at = ward->at, .what = ward->type});
    }
    return outing->goalCount > 0;
}

static bool findEscort(Outing *outing, Point from)
{
    bool isWard = needsEscort(outing->brief, travellerOf(outing));
    const Entity *fighter = isWard ? nearestCompanion(outing, false) : NULL;
    if (fighter && !withinRange(from, fighter->at, AT_HEEL) &&
        withinRange(from, fighter->at, LEFT_BEHIND)) {
        offerGoal(outing, from, (Goal){.at = fighter->at, .what = fighter->type});
    }
    return outing->goalCount > 0;
}

static bool findExit(Outing *outing, Point from)
{
    const Objective *exit = outing->brief->exit;
    const Entity *unit = travellerOf(outing);
    if (!exit || unit->side != SIDE_WIZARDS) {
        return false;
    }
    outing->area = &exit->area;
    outing->staysOut = !appliesTo(exit, unit);
    if (outing->staysOut || !needsEscort(outing->brief, unit)) {
        return !outing->staysOut || searchesMap(unit);
    }
    const Entity *fighter = nearestCompanion(outing, false);
    return !fighter || withinRange(from, fighter->at, LEFT_BEHIND) || outing->brief->overtime > 0;
}

/* The exit comes before a fight, unless there is something else to do before leaving. */
static bool findLastExit(Outing *outing, Point from)
{
    for (int i = 0; i < outing->brief->openCount; i++) {
        const Objective *objective = outing->brief->open[i];
        if (!objective->optional &&
            (objective->goal == GOAL_BANISH || objective->goal == GOAL_COLLECT)) {
            return false;
        }
    }
    return findExit(outing, from);
}

/* Reaching it may be what opens the way to the rest. Now and then, it looks elsewhere. */
static bool findEarlyExit(Outing *outing, Point from)
{
    return roundOf(outing->view) / (2 * SWEEP_ROUNDS) % 2 == 1 && findExit(outing, from);
}

static bool changesBattle(const Trigger *trigger)
{
    for (int i = 0; i < trigger->actions.count; i++) {
        TriggerActionKind kind = trigger->actions.items[i].kind;
        if (kind == DO_DOOR || kind == DO_OBJECTIVE || kind == DO_SPAWN) {
            return true;
        }
    }
    return false;
}

/* A last resort, once there is nothing left to explore. A person would have read in the dialogue
 * where to go; the AI cannot, so it tries each place where a step sets something off, in turn. */
static bool findUntrodden(Outing *outing, Point from)
{
    const Battle *view = outing->view;
    const Entity *unit = travellerOf(outing);
    const Area *areas[MAX_TRIGGERS];
    int count = 0;
    for (int i = 0; i < view->map->mission.triggers.count; i++) {
        const Trigger *trigger = &view->map->mission.triggers.items[i];
        if (trigger->when == WHEN_ENTER && view->fired[i] == 0 && changesBattle(trigger) &&
            countsAs(unit->type, trigger->type) && !areaHolds(&trigger->area, from)) {
            areas[count++] = &trigger->area;
        }
    }
    if (count == 0 || unit->side != SIDE_WIZARDS || !mayRoam(outing)) {
        return false;
    }
    outing->area = areas[roundOf(view) / (2 * SWEEP_ROUNDS) % count];
    return true;
}

static const Errand ERRANDS[] = {
    {findHelp, REASON_FETCHES, .shared = false},
    {findAmmunition, REASON_SEEKS, .shared = false},
    {findWard, REASON_ESCORTS, .quest = true},
    {findUrgentTargets, REASON_APPROACHES, .shared = true, .quest = true},
    {findLastExit, REASON_LEAVES, .quest = true},
    {findEscort, REASON_REGROUPS, .quest = true},
    {findVictims, REASON_APPROACHES, .shared = false},
    {findEnemies, REASON_APPROACHES, .shared = false},
    {findPickups, REASON_SEEKS, .shared = false},
    {findTargets, REASON_APPROACHES, .shared = true, .quest = true},
    {findLeader, REASON_REGROUPS, .shared = false},
    {findLeads, REASON_TRACKS, .shared = true},
    {findUnexplored, REASON_EXPLORES, .shared = true},
    {findEarlyExit, REASON_LEAVES, .quest = true},
    {findUntrodden, REASON_EXPLORES, .shared = false},
    {findGuess, REASON_EXPLORES, .shared = true},
};

const Errand *errandAt(int index)
{
    return index < COUNT_OF(ERRANDS) ? &ERRANDS[index] : NULL;
}
