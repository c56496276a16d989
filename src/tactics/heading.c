#include "tactics/heading.h"

#include "rules/sight.h"
#include "tactics/worth.h"

enum {
    ANY_DISTANCE = MAX_MAP_SIZE * MAX_MAP_SIZE,
    SQUAD_SPREAD = 16, /* a unit further than this from its leader goes its own way */
    HELP_DISTANCE = 30,
    SWEEP_ROUNDS = 8, /* how long a squad with nothing to go on keeps to one guess */
    SWEEP_TRIES = 20
};

void listContacts(Contacts *contacts, const Battle *view)
{
    contacts->count = 0;
    for (EntityId id = 0; id < view->entities.count; id++) {
        const Entity *entity = entityOf(view, id);
        if (isUnitOf(entity, otherSide(sideToMove(view)))) {
            ARRAY_PUSH(contacts, (Goal){entity->at, entity->type});
        } else if (entity->lead.active) {
            ARRAY_PUSH(contacts, (Goal){entity->lead.at, NULL});
        }
    }
}

static bool pursuesEnemies(const Entity *unit)
{
    return unit->type->temperament->pursuit > 0 && !unit->type->temperament->fetches;
}

/* Somebody has to, or a battle might never end. */
static bool searchesMap(const Entity *unit)
{
    return pursuesEnemies(unit) &&
           (unit->type->temperament->explores || unit->side == SIDE_WIZARDS);
}

static bool isHunting(const Entity *unit)
{
    return searchesMap(unit) || (pursuesEnemies(unit) && modifiersOf(unit).alerts);
}

bool canBeRoused(const Entity *unit)
{
    return pursuesEnemies(unit) && !isHunting(unit);
}

static bool notices(const Battle *view, const Entity *unit, Point tile)
{
    return withinRange(unit->at, tile, unit->type->temperament->vigilance) ||
           canSee(view, unit, tile);
}

static bool noticesAny(const Battle *view, const Contacts *contacts, const Entity *unit)
{
    for (int i = 0; i < contacts->count; i++) {
        if (notices(view, unit, contacts->items[i].at)) {
            return true;
        }
    }
    return false;
}

bool isAwake(const Battle *view, const Contacts *contacts, const Entity *unit)
{
    return searchesMap(unit) || unit->type->temperament->whim > 0 ||
           (contacts->count > 0 && isHunting(unit)) || noticesAny(view, contacts, unit);
}

static const Entity *travellerOf(const Journey *journey)
{
    return entityOf(journey->view, journey->unit);
}

/* Keeps the few that are nearest as the crow flies. The search then finds the nearest on foot. */
static void offerGoal(Journey *journey, Point from, Goal goal)
{
    int gap = squaredDistance(from, goal.at);
    int slot = journey->goalCount;
    journey->goalCount = minInt(slot + 1, MAX_GOALS);
    for (; slot > 0 && squaredDistance(from, journey->goals[slot - 1].at) > gap; slot--) {
        if (slot < MAX_GOALS) {
            journey->goals[slot] = journey->goals[slot - 1];
        }
    }
    if (slot < MAX_GOALS) {
        journey->goals[slot] = goal;
    }
}

static bool findContacts(Journey *journey, Point from, bool seen)
{
    const Entity *unit = travellerOf(journey);
    bool hunting = isHunting(unit);
    for (int i = 0; i < journey->contacts->count && pursuesEnemies(unit); i++) {
        Goal contact = journey->contacts->items[i];
        if ((contact.what != NULL) == seen && !samePoint(contact.at, from) &&
            (hunting || notices(journey->view, unit, contact.at))) {
            offerGoal(journey, from, contact);
        }
    }
    if (!hunting) {
        journey->furthest = 2 * maxInt(unit->type->temperament->vigilance, unit->type->sight);
    }
    return journey->goalCount > 0;
}

static bool findEnemies(Journey *journey, Point from)
{
    return findContacts(journey, from, true);
}

static bool findLeads(Journey *journey, Point from)
{
    return findContacts(journey, from, false);
}

static bool findPickupsWithin(Journey *journey, Point from, int tiles, bool onlyAmmo)
{
    const Battle *view = journey->view;
    journey->furthest = tiles;
    for (EntityId id = 0; id < view->entities.count; id++) {
        const Entity *item = entityOf(view, id);
        if (isObject(item) && item->type->onPickup && withinRange(from, item->at, tiles) &&
            (!onlyAmmo || findEffect(item->type->onPickup, EFFECT_REFILL)) &&
            pickupWorth(view, travellerOf(journey), item) > 0 &&
            unitAt(view, item->at) == NO_ENTITY) {
            offerGoal(journey, from, (Goal){item->at, item->type});
        }
    }
    return journey->goalCount > 0;
}

static bool findPickups(Journey *journey, Point from)
{
    const EntityType *type = travellerOf(journey)->type;
    return (type->traits & TRAIT_TAKES_PICKUPS) &&
           findPickupsWithin(journey, from, type->temperament->detour, false);
}

static bool findAmmunition(Journey *journey, Point from)
{
    const Entity *unit = travellerOf(journey);
    return (unit->type->traits & TRAIT_TAKES_PICKUPS) && unit->ammo == 0 &&
           findPickupsWithin(journey, from, 2 * unit->type->temperament->detour, true);
}

static bool findHelp(Journey *journey, Point from)
{
    const Battle *view = journey->view;
    const Entity *unit = travellerOf(journey);
    journey->furthest = HELP_DISTANCE;
    for (EntityId id = 0; id < view->entities.count && unit->type->temperament->fetches; id++) {
        const Entity *other = entityOf(view, id);
        if (isUnitOf(other, unit->side) && withinRange(from, other->at, HELP_DISTANCE) &&
            canBeRoused(other) && !noticesAny(view, journey->contacts, other)) {
            offerGoal(journey, from, (Goal){other->at, other->type});
        }
    }
    return journey->goalCount > 0;
}

static bool findUnexplored(Journey *journey, Point from)
{
    (void)from;
    return searchesMap(travellerOf(journey)) && journey->view->map->fog == FOG_FULL;
}

/* With the map known and no lead, try its middle, and then one place after another. */
static bool findGuess(Journey *journey, Point from)
{
    const Battle *view = journey->view;
    const Map *map = view->map;
    int sweep = roundOf(view) / SWEEP_ROUNDS;
    Random whim = forkRandom(view->whim, ~(uint64_t)sweep);
    Point tile = {map->width / 2, map->height / 2};
    for (int i = 0; i < SWEEP_TRIES && searchesMap(travellerOf(journey)); i++) {
        if (i > 0 || sweep > 0) {
            tile = tileAtIndex(map, randomBelow(&whim, tileCount(map)));
        }
        if (isExplored(view, sideToMove(view), tile) && isWalkable(map, tile)) {
            offerGoal(journey, from, (Goal){tile, NULL});
            return true;
        }
    }
    return false;
}

typedef struct Errand {
    ReasonKind reason;
    /* Offers goals, and may limit the walk. False if the errand is not for this unit now. */
    bool (*find)(Journey *journey, Point from);
    bool shared; /* the goal is chosen from where the leader stands, to keep a squad together */
} Errand;

/* A unit runs the first of these that it can find a way for. */
static const Errand ERRANDS[] = {
    {REASON_FETCHES, findHelp, false},       {REASON_SEEKS, findAmmunition, false},
    {REASON_APPROACHES, findEnemies, false}, {REASON_SEEKS, findPickups, false},
    {REASON_TRACKS, findLeads, true},        {REASON_EXPLORES, findUnexplored, true},
    {REASON_EXPLORES, findGuess, true},
};

static EntityId leaderOf(const Journey *journey)
{
    const Entity *unit = travellerOf(journey);
    for (EntityId id = 0; id < journey->unit && searchesMap(unit); id++) {
        const Entity *other = entityOf(journey->view, id);
        if (isUnitOf(other, unit->side) && searchesMap(other) &&
            withinRange(other->at, unit->at, SQUAD_SPREAD)) {
            return id;
        }
    }
    return journey->unit;
}

static void beginWalk(Journey *journey, EntityId walker)
{
    PathQuery query = {.walker = walker,
                       .from = entityOf(journey->view, walker)->at,
                       .budget = journey->furthest * STRAIGHT_COST,
                       .hopeful = true,
                       .goal = journey->goalCount == 1 ? &journey->goals[0].at : NULL};
    beginSearch(&journey->paths, journey->view, &query);
    journey->searching = true;
}

static void beginErrand(Journey *journey)
{
    const Errand *errand = &ERRANDS[journey->errand];
    EntityId chooser = errand->shared ? leaderOf(journey) : journey->unit;
    journey->goalCount = 0;
    journey->furthest = ANY_DISTANCE;
    if (errand->find(journey, entityOf(journey->view, chooser)->at)) {
        beginWalk(journey, journey->goalCount == 1 ? journey->unit : chooser);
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

static bool isGoal(const Journey *journey, Point tile, Goal *goal)
{
    *goal = (Goal){tile, NULL};
    for (int i = 0; i < journey->goalCount; i++) {
        if (samePoint(journey->goals[i].at, tile)) {
            *goal = journey->goals[i];
            return true;
        }
    }
    return journey->goalCount == 0 && isDeepInDark(journey->view, tile);
}

static void arrive(Journey *journey, Goal goal)
{
    if (journey->paths.query.walker != journey->unit) {
        journey->goals[0] = goal;
        journey->goalCount = 1;
        beginWalk(journey, journey->unit);
        return;
    }
    journey->reason = (Reason){.kind = ERRANDS[journey->errand].reason, .whom = goal.what};
    traceRoute(&journey->paths, goal.at, &journey->route);
    journey->errand = COUNT_OF(ERRANDS);
}

void startJourney(Journey *journey, const Battle *view, const Contacts *contacts, EntityId unit)
{
    journey->view = view;
    journey->contacts = contacts;
    journey->unit = unit;
    journey->errand = travellerOf(journey)->type->temperament->pursuit > 0 ? 0 : COUNT_OF(ERRANDS);
    journey->searching = false;
    journey->reason = (Reason){0};
    journey->route.count = 0;
}

bool advanceJourney(Journey *journey, Mind *mind)
{
    if (journey->errand == COUNT_OF(ERRANDS)) {
        return false;
    }
    Point tile;
    Goal goal;
    if (!journey->searching) {
        mind->work += journey->view->entities.count / 4;
        beginErrand(journey);
    } else if (!nextTile(&journey->paths, &tile)) {
        journey->searching = false;
        journey->errand++;
    } else if (isGoal(journey, tile, &goal)) {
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
