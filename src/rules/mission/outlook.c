/* The outlook is a fixed-point computation. The roster starts as the types on the map. Each type
 * adds its next phase, what it leaves at death and what it summons. Each trigger whose condition
 * the roster can meet adds its spawns, and its doors count as open in the next flood fill
 * (reach.c). What is not followed in that way is summed up by powers.c. This repeats until nothing
 * is added.
 *
 * Nothing is ever removed, so the loop ends, and two things that each depend on the other are
 * both left out. */
#include "rules/mission/outlook.h"

#include "rules/mission/objectives.h"
#include "rules/resolve/spawns.h"

/* After this many flood fills, every tile is assumed to be reachable, to limit the cost. */
enum { MAX_FLOODS = 8 };

static const Mission *missionOf(const Outlook *outlook)
{
    return &outlook->battle->map->mission;
}

static bool appliesToType(const Map *map, const Objective *objective, const EntityType *type,
                          Side side)
{
    return appliesTo(map, objective, &(Entity){.type = type, .side = side, .firstSide = SIDE_NONE});
}

static bool includesPossible(const Outlook *outlook)
{
    return outlook->query.certainty == CERTAINTY_POSSIBLE;
}

/* A unit with no side given takes its type's. */
static Side sideOnArrival(const Map *map, const EntityType *type, Side side)
{
    if (type->kind != KIND_UNIT) {
        return SIDE_NONE;
    }
    return side != SIDE_NONE ? side : findSideOr(map, type->faction, SIDE_GHOSTS);
}

static void addPresence(Outlook *outlook, const EntityType *type, Side side, bool later)
{
    if (!type) {
        return;
    }
    side = sideOnArrival(outlook->battle->map, type, side);
    for (int i = outlook->roster.count - 1; i >= 0; i--) {
        const RosterEntry *known = &outlook->roster.items[i];
        if (known->type == type && known->side == side && known->later == later) {
            return;
        }
    }
    ARRAY_PUSH(&outlook->roster, (RosterEntry){type, side, later});
    outlook->reachIsCurrent = false;
    if (includesPossible(outlook)) {
        addTypePowers(&outlook->powers, outlook->battle->map, type, side);
    }
}

static void expectSpawn(Outlook *outlook, const Effect *effect, Side summoner)
{
    Spawn spawn = spawnOf(outlook->battle->map, effect, effect->at, summoner);
    addPresence(outlook, spawn.type, spawn.side, true);
}

static void addSummons(Outlook *outlook, const Ability *ability, Side side)
{
    for (int i = 0; ability && i < ability->effects.count; i++) {
        const Effect *effect = &ability->effects.items[i];
        if (effect->kind == EFFECT_SPAWN && !effect->condition) {
            expectSpawn(outlook, effect, side);
        }
    }
}

static bool anyHasEffect(const Outlook *outlook, EffectKind kind, unsigned affects)
{
    for (int i = 0; i < outlook->roster.count; i++) {
        const EntityType *type = outlook->roster.items[i].type;
        for (int j = -2; j < type->abilities.count; j++) {
            const Ability *ability = j >= 0    ? type->abilities.items[j]
                                     : j == -1 ? type->onDeath
                                               : type->onPickup;
            const Effect *effect = ability ? findEffect(ability, kind) : NULL;
            if (effect && (!effect->affects || (effect->affects & affects))) {
                return true;
            }
        }
    }
    return false;
}

Reach *reachOf(Outlook *outlook)
{
    if (!outlook->reachIsCurrent) {
        findReach(&outlook->reach, outlook->battle, &outlook->roster, outlook->fires,
                  &outlook->powers);
        outlook->reachIsCurrent = true;
        outlook->floods++;
    }
    return &outlook->reach;
}

static bool assumesReach(const Outlook *outlook)
{
    return outlook->query.assumesAllReachable || outlook->powers.opensMap ||
           (outlook->floods >= MAX_FLOODS && !outlook->reachIsCurrent);
}

static bool mayBeHit(Outlook *outlook, const RosterEntry *presence)
{
    if (presence->later || areAllied(outlook->battle->map, presence->side, SIDE_WIZARDS) ||
        assumesReach(outlook)) {
        return true;
    }
    for (EntityId id = 0; id < outlook->battle->entities.count; id++) {
        const Entity *entity = entityOf(outlook->battle, id);
        if (!entity->gone && entity->type == presence->type && canHit(reachOf(outlook), entity)) {
            return true;
        }
    }
    return false;
}

/* The death of a unit that the wizards must protect ends the battle, so nothing follows from it. */
static bool mayDie(Outlook *outlook, const RosterEntry *presence)
{
    for (int i = 0; i < missionOf(outlook)->objectives.count; i++) {
        const Objective *objective = &missionOf(outlook)->objectives.items[i];
        if (objective->goal == GOAL_PROTECT && !objective->optional && objective->count == 0 &&
            outlook->battle->objectives[i] == OBJECTIVE_OPEN &&
            isObjectiveOf(outlook->battle->map, objective, SIDE_WIZARDS) &&
            appliesToType(outlook->battle->map, objective, presence->type, presence->side)) {
            return false;
        }
    }
    return outlook->powers.setsOffAll || (presence->type->hp > 0 && mayBeHit(outlook, presence));
}

/* Without refills: the most that a unit of the type has now, or would arrive with. */
static int ammunitionOf(const Outlook *outlook, const RosterEntry *presence)
{
    int most = presence->later ? presence->type->maxAmmo : 0;
    for (EntityId id = 0; id < outlook->battle->entities.count && !presence->later; id++) {
        const Entity *unit = entityOf(outlook->battle, id);
        most = isUnit(unit) && unit->type == presence->type ? maxInt(most, unit->ammo) : most;
    }
    return most;
}

/* Effects that something in the roster has. */
typedef struct RosterEffects {
    bool refills, transformsUnits, transformsDoors;
} RosterEffects;

static bool mayCast(const Outlook *outlook, const RosterEntry *presence, const Ability *ability,
                    RosterEffects effects)
{
    if (outlook->powers.suppliesCasts) {
        return true;
    }
    return presence->type->ap > 0 &&
           (ability->ammo == 0 ||
            ability->ammo <=
                (effects.refills ? presence->type->maxAmmo : ammunitionOf(outlook, presence)));
}

static void addConsequences(Outlook *outlook, RosterEntry presence, RosterEffects effects)
{
    const EntityType *type = presence.type;
    bool bySpell = type->kind == KIND_UNIT ? effects.transformsUnits : effects.transformsDoors;
    if (type->openedBy || bySpell || outlook->powers.setsOffAll ||
        (type->becomesAt > 0 && mayBeHit(outlook, &presence))) {
        addPresence(outlook, type->becomes, presence.side, true);
    }
    bool leaves = type->leaves || (type->onDeath && findEffect(type->onDeath, EFFECT_SPAWN));
    if (leaves && mayDie(outlook, &presence)) {
        addPresence(outlook, type->leaves, presence.side, true);
        addSummons(outlook, type->onDeath, presence.side);
    }
    for (int i = 0; i < outlook->roster.count && type->onPickup; i++) {
        RosterEntry taker = outlook->roster.items[i];
        if (taker.side == SIDE_WIZARDS || (taker.type->traits & TRAIT_TAKES_PICKUPS)) {
            addSummons(outlook, type->onPickup, taker.side);
        }
    }
    for (int i = 0; i < type->abilities.count; i++) {
        const Ability *ability = type->abilities.items[i];
        if (findEffect(ability, EFFECT_SPAWN) && mayCast(outlook, &presence, ability, effects)) {
            addSummons(outlook, ability, presence.side);
        }
    }
}

static void growRoster(Outlook *outlook)
{
    const unsigned units = TARGET_ENEMY | TARGET_ALLY | TARGET_SELF;
    for (int before = -1; before < outlook->roster.count;) {
        before = outlook->roster.count;
        for (int i = 0; i < outlook->powers.arrivals.count; i++) {
            RosterEntry arrival = outlook->powers.arrivals.items[i];
            addPresence(outlook, arrival.type, arrival.side, true);
        }
        RosterEffects effects = {anyHasEffect(outlook, EFFECT_REFILL, units),
                                 anyHasEffect(outlook, EFFECT_TRANSFORM, units),
                                 anyHasEffect(outlook, EFFECT_TRANSFORM, TARGET_DOOR)};
        for (int i = 0; i < outlook->roster.count; i++) {
            addConsequences(outlook, outlook->roster.items[i], effects);
        }
    }
}

static bool mayEnter(Outlook *outlook, Group group, const Area *area)
{
    return area->count == 0 || assumesReach(outlook) ||
           areaTouches(outlook->battle->map, area, reachOf(outlook)->stands[group]);
}

bool isOutOfReach(Outlook *outlook, const Objective *objective, const Entity *entity)
{
    const Map *map = outlook->battle->map;
    if (entity->gone || !isObjectiveOf(map, objective, SIDE_WIZARDS) ||
        !appliesTo(map, objective, entity)) {
        return false;
    }
    return objective->goal == GOAL_COLLECT
               ? !canCollect(reachOf(outlook), entity)
               : objective->goal == GOAL_BANISH && !canHit(reachOf(outlook), entity);
}

static bool isInGroup(const Outlook *outlook, const RosterEntry *presence, Group group)
{
    return presence->side != SIDE_NONE && groupOf(outlook->battle->map, presence->side) == group;
}

/* A type counts on any side. With no type, it is any unit of the group. */
static bool matches(const Outlook *outlook, const RosterEntry *presence, const EntityType *type,
                    Group group)
{
    return type ? countsAs(presence->type, type) : isInGroup(outlook, presence, group);
}

static bool hasPresence(const Outlook *outlook, const EntityType *type, Group group)
{
    for (int i = 0; i < outlook->roster.count; i++) {
        if (matches(outlook, &outlook->roster.items[i], type, group)) {
            return true;
        }
    }
    return false;
}

static bool mayBeKilled(Outlook *outlook, const Trigger *trigger)
{
    for (int i = 0; i < outlook->roster.count; i++) {
        const RosterEntry *presence = &outlook->roster.items[i];
        if (matches(outlook, presence, trigger->type, GROUP_OTHERS) && mayDie(outlook, presence)) {
            return true;
        }
    }
    return false;
}

static bool mayBeHurt(Outlook *outlook, const Trigger *trigger)
{
    if (trigger->type) {
        return hasPresence(outlook, trigger->type, GROUP_WIZARDS);
    }
    /* A wizard can always be hurt on purpose, but no objective should wait for that. */
    return !outlook->query.goal || hasPresence(outlook, NULL, GROUP_OTHERS) ||
           hasHarmfulTerrain(outlook->battle);
}

static bool mayBeCast(Outlook *outlook, const Trigger *trigger)
{
    for (int i = 0; i < outlook->roster.count; i++) {
        const RosterEntry *presence = &outlook->roster.items[i];
        if (trigger->ability ? abilitySlot(&(Entity){.type = presence->type}, trigger->ability) >= 0
                             : matches(outlook, presence, trigger->type, GROUP_WIZARDS) &&
                                   presence->type->abilities.count > 0) {
            return true;
        }
    }
    return false;
}

static bool mayBeSeen(Outlook *outlook, const Trigger *trigger)
{
    return hasPresence(outlook, trigger->type, GROUP_OTHERS);
}

static bool mayMove(Outlook *outlook, const Trigger *trigger)
{
    return hasPresence(outlook, trigger->type, GROUP_WIZARDS);
}

static bool mayEnterTriggerArea(Outlook *outlook, const Trigger *trigger)
{
    for (int i = 0; i < outlook->roster.count; i++) {
        const RosterEntry *presence = &outlook->roster.items[i];
        if (matches(outlook, presence, trigger->type, GROUP_WIZARDS) &&
            mayEnter(outlook, groupOf(outlook->battle->map, presence->side), &trigger->area)) {
            return true;
        }
    }
    return false;
}

static bool isInTime(const Outlook *outlook, int round)
{
    return outlook->query.lastRound == 0 || round <= outlook->query.lastRound;
}

static bool mayReachRound(Outlook *outlook, const Trigger *trigger)
{
    return isInTime(outlook, trigger->round);
}

bool mayBeRevealed(const Outlook *outlook, int objective)
{
    bool revealed = outlook->battle->objectives[objective] != OBJECTIVE_HIDDEN ||
                    outlook->powers.runsScripts || (outlook->powers.reveals & 1U << objective);
    for (int i = 0; i < missionOf(outlook)->triggers.count && !revealed; i++) {
        const Trigger *trigger = &missionOf(outlook)->triggers.items[i];
        for (int j = 0; j < trigger->actions.count && outlook->fires[i]; j++) {
            revealed |=
                trigger->actions.items[j].kind == EFFECT_OBJECTIVE &&
                !trigger->actions.items[j].condition &&
                findObjective(missionOf(outlook), trigger->actions.items[j].objective) == objective;
        }
    }
    return revealed;
}

static bool spawnsFor(const Map *map, const Trigger *trigger, const Objective *objective)
{
    for (int i = 0; i < trigger->actions.count; i++) {
        const Effect *action = &trigger->actions.items[i];
        if (action->kind == EFFECT_SPAWN &&
            appliesToType(map, objective, action->type,
                          spawnOf(map, action, action->at, SIDE_NONE).side)) {
            return true;
        }
    }
    return false;
}

/* True if the objective may itself be waiting for a trigger that is not in the outlook, and so
 * perhaps for the query's goal. */
static bool mayWaitForGoal(const Outlook *outlook, int objective)
{
    const Mission *mission = missionOf(outlook);
    for (int i = 0; i < mission->triggers.count && outlook->query.goal; i++) {
        const Trigger *trigger = &mission->triggers.items[i];
        bool follows = trigger->when == WHEN_OBJECTIVE &&
                       findObjective(mission, trigger->objective) == objective;
        if (!outlook->fires[i] && outlook->battle->fired[i] == 0 && !follows &&
            trigger->when != WHEN_ROUND &&
            spawnsFor(outlook->battle->map, trigger, &mission->objectives.items[objective]) &&
            !hasAppeared(outlook->battle, &mission->objectives.items[objective])) {
            return true;
        }
    }
    return false;
}

static bool mayBeAchieved(Outlook *outlook, const Trigger *trigger)
{
    const Battle *battle = outlook->battle;
    int index = findObjective(missionOf(outlook), trigger->objective);
    const Objective *objective = index < 0 ? NULL : &missionOf(outlook)->objectives.items[index];
    if (!objective || objective == outlook->query.goal || !isAchievement(objective) ||
        battle->objectives[index] > OBJECTIVE_OPEN || !mayBeRevealed(outlook, index) ||
        (objective->goal == GOAL_SURVIVE && !isInTime(outlook, objective->rounds + 1)) ||
        mayWaitForGoal(outlook, index)) {
        return false;
    }
    if (objective->count > 0 || !isObjectiveOf(battle->map, objective, SIDE_WIZARDS)) {
        return includesPossible(outlook);
    }
    for (EntityId id = 0; id < battle->entities.count && !assumesReach(outlook); id++) {
        if (isOutOfReach(outlook, objective, entityOf(battle, id))) {
            return false;
        }
    }
    return objective->goal != GOAL_REACH || mayEnter(outlook, GROUP_WIZARDS, &objective->area) ||
           (objective->type && battle->map->sideCount > 2);
}

static bool mayAlwaysHappen(Outlook *outlook, const Trigger *trigger)
{
    (void)outlook;
    (void)trigger;
    return true;
}

/* A kind of trigger with no function here cannot be foreseen, and is always possible. */
static bool (*const MAY_HAPPEN[TRIGGER_KIND_COUNT])(Outlook *outlook, const Trigger *trigger) = {
    [WHEN_ROUND] = mayReachRound,  [WHEN_ENTER] = mayEnterTriggerArea,
    [WHEN_DEATH] = mayBeKilled,    [WHEN_SIGHT] = mayBeSeen,
    [WHEN_HURT] = mayBeHurt,       [WHEN_MOVE] = mayMove,
    [WHEN_CAST] = mayBeCast,       [WHEN_OBJECTIVE] = mayBeAchieved,
    [WHEN_SPENT] = mayAlwaysHappen};

/* Dialogue, hints and camera moves change nothing. */
static bool changesBattle(const Trigger *trigger)
{
    for (int i = 0; i < trigger->actions.count; i++) {
        EffectKind kind = trigger->actions.items[i].kind;
        if (kind != EFFECT_SAY && kind != EFFECT_HINT && kind != EFFECT_LOOK) {
            return true;
        }
    }
    return false;
}

static bool mayFire(Outlook *outlook, int index)
{
    const Trigger *trigger = &missionOf(outlook)->triggers.items[index];
    bool isTimed = trigger->when == WHEN_ROUND;
    if (outlook->battle->fired[index] >= trigger->times || !changesBattle(trigger) ||
        (outlook->query.certainty == CERTAINTY_SCHEDULED && !isTimed)) {
        return false;
    }
    if (!MAY_HAPPEN[trigger->when] || trigger->side || trigger->tag) {
        return includesPossible(outlook);
    }
    if ((trigger->condition || trigger->chance % 100 != 0) && !includesPossible(outlook)) {
        return false;
    }
    return (outlook->powers.setsOffAll && !isTimed && trigger->when != WHEN_OBJECTIVE) ||
           MAY_HAPPEN[trigger->when](outlook, trigger);
}

static void addTrigger(Outlook *outlook, int index)
{
    const Battle *battle = outlook->battle;
    const Trigger *trigger = &missionOf(outlook)->triggers.items[index];
    outlook->fires[index] = true;
    outlook->reachIsCurrent = false;
    if (includesPossible(outlook)) {
        addMapTriggerPowers(&outlook->powers, battle->map, trigger);
    }
    for (int i = 0; i < trigger->actions.count; i++) {
        const Effect *action = &trigger->actions.items[i];
        bool isDoor = action->kind == EFFECT_DOOR && isFixedAction(action);
        EntityId door = isDoor ? objectAt(battle, action->at) : NO_ENTITY;
        if (action->kind == EFFECT_SPAWN && !action->condition) {
            expectSpawn(outlook, action, SIDE_NONE);
        } else if (door != NO_ENTITY) {
            addPresence(outlook,
                        action->type ? action->type : entityOf(battle, door)->type->becomes,
                        SIDE_NONE, true);
        }
    }
}

/* Test all triggers before adding any, so that one flood fill serves them all. */
static bool addTriggers(Outlook *outlook)
{
    int count = missionOf(outlook)->triggers.count;
    bool added[MAX_TRIGGERS];
    for (int i = 0; i < count; i++) {
        added[i] = !outlook->fires[i] && mayFire(outlook, i);
    }
    bool any = false;
    for (int i = 0; i < count; i++) {
        if (added[i]) {
            addTrigger(outlook, i);
            any = true;
        }
    }
    return any;
}

void findOutlook(Outlook *outlook, const Battle *battle, OutlookQuery query)
{
    *outlook = (Outlook){.battle = battle, .query = query};
    if (includesPossible(outlook)) {
        addBattlePowers(&outlook->powers, battle);
    }
    for (EntityId id = 0; id < battle->entities.count; id++) {
        const Entity *entity = entityOf(battle, id);
        addPresence(outlook, entity->gone ? NULL : entity->type, entity->side, false);
    }
    for (int i = 0; query.extras && i < query.extras->count; i++) {
        addPresence(outlook, query.extras->items[i].type, SIDE_WIZARDS, true);
    }
    for (int i = 0; i < battle->waiting.count; i++) {
        const Spawn *spawn = &battle->waiting.items[i];
        addPresence(outlook, mayFindRoom(battle, spawn) ? spawn->type : NULL, spawn->side, true);
    }
    for (int i = 0; i < battle->delayedCasts.count; i++) {
        addSummons(outlook, battle->delayedCasts.items[i].ability,
                   battle->delayedCasts.items[i].side);
    }
    do {
        if (query.certainty != CERTAINTY_SCHEDULED) {
            growRoster(outlook);
        }
    } while (addTriggers(outlook));
}

void freeOutlook(Outlook *outlook)
{
    ARRAY_FREE(&outlook->roster);
    freePowers(&outlook->powers);
    freeReach(&outlook->reach);
}

static bool mayApplyAfterChangingSides(const Map *map, const Objective *objective,
                                       const RosterEntry *presence)
{
    Entity unit = {.type = presence->type, .firstSide = presence->side};
    for (unit.side = 0; unit.side < map->sideCount && presence->side != SIDE_NONE; unit.side++) {
        if (appliesTo(map, objective, &unit)) {
            return true;
        }
    }
    return false;
}

bool mayArrive(const Outlook *outlook, const Objective *objective)
{
    const Map *map = outlook->battle->map;
    for (int i = 0; i < outlook->roster.count; i++) {
        const RosterEntry *presence = &outlook->roster.items[i];
        if (appliesToType(map, objective, presence->type, presence->side)
                ? presence->later
                : outlook->powers.changesSides &&
                      mayApplyAfterChangingSides(map, objective, presence)) {
            return true;
        }
    }
    return outlook->powers.runsScripts;
}

static bool isWaitingForRoom(const Battle *battle, const Objective *objective)
{
    for (int i = 0; i < battle->waiting.count; i++) {
        const Spawn *spawn = &battle->waiting.items[i];
        Side side = sideOnArrival(battle->map, spawn->type, spawn->side);
        if (appliesToType(battle->map, objective, spawn->type, side) &&
            mayFindRoom(battle, spawn)) {
            return true;
        }
    }
    return false;
}

static bool expectsArrival(const Battle *battle, OutlookQuery query)
{
    Outlook outlook;
    findOutlook(&outlook, battle, query);
    bool arrives = mayArrive(&outlook, query.goal);
    freeOutlook(&outlook);
    return arrives;
}

static bool hasStalled(const Battle *battle)
{
    int lastHit = 0;
    for (Side side = 0; side < battle->map->sideCount; side++) {
        lastHit = maxInt(lastHit, battle->teams[side].lastHitTurn);
    }
    return (battle->turn - lastHit) / battle->map->sideCount >= MAX_IDLE_ROUNDS;
}

bool mayMoreCome(const Battle *battle, const Objective *objective)
{
    OutlookQuery query = {objective, .assumesAllReachable = true,
                          .certainty =
                              hasStalled(battle) ? CERTAINTY_FORESEEN : CERTAINTY_POSSIBLE};
    if (!expectsArrival(battle, query)) {
        return false;
    }
    /* Other sides give many commands in a turn, so the costly flood fills wait for the wizards'. */
    query.assumesAllReachable = false;
    return sideToMove(battle) != SIDE_WIZARDS || expectsArrival(battle, query);
}

bool isStillToCome(const Battle *battle, const Objective *objective)
{
    return hasAppeared(battle, objective) ? isWaitingForRoom(battle, objective)
                                          : mayMoreCome(battle, objective);
}

bool isScheduled(const Battle *battle, const Objective *objective)
{
    OutlookQuery query = {objective, .assumesAllReachable = true, .certainty = CERTAINTY_SCHEDULED};
    return hasAppeared(battle, objective) ? isWaitingForRoom(battle, objective)
                                          : expectsArrival(battle, query);
}
