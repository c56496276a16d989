/* The outlook is a fixed-point computation. The roster starts as the types on the map. Each type
 * adds its next phase, what it leaves at death and what it summons. Each trigger whose condition
 * the roster can meet adds its spawns, and its doors count as open in the next flood fill
 * (reach.c). This repeats until nothing is added.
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

static bool appliesToType(const Objective *objective, const EntityType *type, Side side)
{
    return appliesTo(objective, &(Entity){.type = type, .side = side});
}

/* As in spawnEntity(), a unit with no side given takes its type's. */
static Side sideOnArrival(const EntityType *type, Side side)
{
    return type->kind == KIND_UNIT && side != SIDE_NONE ? side : type->side;
}

static void addPresence(Outlook *outlook, const EntityType *type, Side side, bool later)
{
    if (!type) {
        return;
    }
    side = sideOnArrival(type, side);
    for (int i = outlook->roster.count - 1; i >= 0; i--) {
        const RosterEntry *known = &outlook->roster.items[i];
        if (known->type == type && known->side == side && known->later == later) {
            return;
        }
    }
    ARRAY_PUSH(&outlook->roster, (RosterEntry){type, side, later});
    outlook->reachIsCurrent = false;
}

static void addSummons(Outlook *outlook, const Ability *ability, Side side)
{
    for (int i = 0; ability && i < ability->effects.count; i++) {
        if (ability->effects.items[i].kind == EFFECT_SPAWN) {
            addPresence(outlook, ability->effects.items[i].type, side, true);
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
            if (effect && (effect->affects & affects)) {
                return true;
            }
        }
    }
    return false;
}

Reach *reachOf(Outlook *outlook)
{
    if (!outlook->reachIsCurrent) {
        findReach(&outlook->reach, outlook->battle, &outlook->roster, outlook->fires);
        outlook->reachIsCurrent = true;
        outlook->floods++;
    }
    return &outlook->reach;
}

static bool assumesReach(const Outlook *outlook)
{
    return outlook->query.assumesAllReachable ||
           (outlook->floods >= MAX_FLOODS && !outlook->reachIsCurrent);
}

static bool mayBeHit(Outlook *outlook, const RosterEntry *presence)
{
    if (presence->later || presence->side == SIDE_WIZARDS || assumesReach(outlook)) {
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

/* The death of a unit that must be protected ends the battle, so nothing follows from it. */
static bool mayDie(Outlook *outlook, const RosterEntry *presence)
{
    for (int i = 0; i < missionOf(outlook)->objectives.count; i++) {
        const Objective *objective = &missionOf(outlook)->objectives.items[i];
        if (objective->goal == GOAL_PROTECT && !objective->optional &&
            outlook->battle->objectives[i] == OBJECTIVE_OPEN &&
            appliesToType(objective, presence->type, presence->side)) {
            return false;
        }
    }
    return presence->type->hp > 0 && mayBeHit(outlook, presence);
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
    return presence->type->ap > 0 &&
           (ability->ammo == 0 ||
            ability->ammo <=
                (effects.refills ? presence->type->maxAmmo : ammunitionOf(outlook, presence)));
}

static void addConsequences(Outlook *outlook, RosterEntry presence, RosterEffects effects)
{
    const EntityType *type = presence.type;
    bool bySpell = type->kind == KIND_UNIT ? effects.transformsUnits : effects.transformsDoors;
    if (type->openedBy || bySpell || (type->becomesAt > 0 && mayBeHit(outlook, &presence))) {
        addPresence(outlook, type->becomes, presence.side, true);
    }
    bool leaves = type->leaves || (type->onDeath && findEffect(type->onDeath, EFFECT_SPAWN));
    if (leaves && mayDie(outlook, &presence)) {
        addPresence(outlook, type->leaves, presence.side, true);
        addSummons(outlook, type->onDeath, presence.side);
    }
    addSummons(outlook, type->onPickup, SIDE_WIZARDS);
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
    for (int before = 0; before < outlook->roster.count;) {
        before = outlook->roster.count;
        RosterEffects effects = {anyHasEffect(outlook, EFFECT_REFILL, units),
                                 anyHasEffect(outlook, EFFECT_TRANSFORM, units),
                                 anyHasEffect(outlook, EFFECT_TRANSFORM, TARGET_DOOR)};
        for (int i = 0; i < outlook->roster.count; i++) {
            addConsequences(outlook, outlook->roster.items[i], effects);
        }
    }
}

static bool mayEnter(Outlook *outlook, const Area *area)
{
    return assumesReach(outlook) ||
           areaTouches(outlook->battle->map, area, reachOf(outlook)->stands[SIDE_WIZARDS]);
}

bool isOutOfReach(Outlook *outlook, const Objective *objective, const Entity *entity)
{
    if (entity->gone || !appliesTo(objective, entity)) {
        return false;
    }
    return objective->goal == GOAL_COLLECT
               ? !canCollect(reachOf(outlook), entity)
               : objective->goal == GOAL_BANISH && !canHit(reachOf(outlook), entity);
}

/* With no type, it is any unit of the side. With SIDE_NONE, a type counts on either side. */
static bool matches(const RosterEntry *presence, const EntityType *type, Side side)
{
    return countsAs(presence->type, type) && (side == SIDE_NONE || presence->side == side);
}

static bool hasPresence(const Outlook *outlook, const EntityType *type, Side side)
{
    for (int i = 0; i < outlook->roster.count; i++) {
        if (matches(&outlook->roster.items[i], type, side)) {
            return true;
        }
    }
    return false;
}

static bool mayBeKilled(Outlook *outlook, const Trigger *trigger)
{
    Side side = trigger->type ? SIDE_NONE : SIDE_GHOSTS;
    for (int i = 0; i < outlook->roster.count; i++) {
        const RosterEntry *presence = &outlook->roster.items[i];
        if (matches(presence, trigger->type, side) && mayDie(outlook, presence)) {
            return true;
        }
    }
    return false;
}

static bool mayBeHurt(Outlook *outlook, const Trigger *trigger)
{
    if (trigger->type) {
        return hasPresence(outlook, trigger->type, SIDE_NONE);
    }
    /* A wizard can always be hurt on purpose, but no objective should wait for that. */
    return !outlook->query.goal || hasPresence(outlook, NULL, SIDE_GHOSTS) ||
           hasHarmfulTerrain(outlook->battle->map);
}

static bool mayBeCast(Outlook *outlook, const Trigger *trigger)
{
    for (int i = 0; i < outlook->roster.count; i++) {
        const RosterEntry *presence = &outlook->roster.items[i];
        if (trigger->ability ? abilitySlot(&(Entity){.type = presence->type}, trigger->ability) >= 0
                             : matches(presence, trigger->type, SIDE_WIZARDS) &&
                                   presence->type->abilities.count > 0) {
            return true;
        }
    }
    return false;
}

static bool mayBeSeen(Outlook *outlook, const Trigger *trigger)
{
    return hasPresence(outlook, trigger->type, trigger->type ? SIDE_NONE : SIDE_GHOSTS);
}

static bool mayMove(Outlook *outlook, const Trigger *trigger)
{
    return hasPresence(outlook, trigger->type, SIDE_WIZARDS);
}

static bool mayEnterTriggerArea(Outlook *outlook, const Trigger *trigger)
{
    return mayMove(outlook, trigger) && mayEnter(outlook, &trigger->area);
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
    bool revealed = outlook->battle->objectives[objective] != OBJECTIVE_HIDDEN;
    for (int i = 0; i < missionOf(outlook)->triggers.count && !revealed; i++) {
        const Trigger *trigger = &missionOf(outlook)->triggers.items[i];
        for (int j = 0; j < trigger->actions.count && outlook->fires[i]; j++) {
            revealed |=
                trigger->actions.items[j].kind == EFFECT_OBJECTIVE &&
                findObjective(missionOf(outlook), trigger->actions.items[j].objective) == objective;
        }
    }
    return revealed;
}

static bool spawnsFor(const Trigger *trigger, const Objective *objective)
{
    for (int i = 0; i < trigger->actions.count; i++) {
        const Effect *action = &trigger->actions.items[i];
        if (action->kind == EFFECT_SPAWN &&
            appliesToType(objective, action->type, action->type->side)) {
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
            spawnsFor(trigger, &mission->objectives.items[objective]) &&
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
    for (EntityId id = 0; id < battle->entities.count && !assumesReach(outlook); id++) {
        if (isOutOfReach(outlook, objective, entityOf(battle, id))) {
            return false;
        }
    }
    return objective->goal != GOAL_REACH || mayEnter(outlook, &objective->area);
}

/* A kind of trigger with no function here may always fire. */
static bool (*const MAY_HAPPEN[TRIGGER_KIND_COUNT])(Outlook *outlook, const Trigger *trigger) = {
    [WHEN_ROUND] = mayReachRound, [WHEN_ENTER] = mayEnterTriggerArea,
    [WHEN_DEATH] = mayBeKilled,   [WHEN_SIGHT] = mayBeSeen,
    [WHEN_HURT] = mayBeHurt,      [WHEN_MOVE] = mayMove,
    [WHEN_CAST] = mayBeCast,      [WHEN_OBJECTIVE] = mayBeAchieved};

/* Dialogue, hints and camera moves change nothing. */
static bool changesBattle(const Trigger *trigger)
{
    for (int i = 0; i < trigger->actions.count; i++) {
        if (trigger->actions.items[i].kind >= EFFECT_SPAWN) {
            return true;
        }
    }
    return false;
}

static bool mayFire(Outlook *outlook, int index)
{
    const Trigger *trigger = &missionOf(outlook)->triggers.items[index];
    return outlook->battle->fired[index] < trigger->times && changesBattle(trigger) &&
           (!MAY_HAPPEN[trigger->when] || MAY_HAPPEN[trigger->when](outlook, trigger));
}

static void addTrigger(Outlook *outlook, int index)
{
    const Trigger *trigger = &missionOf(outlook)->triggers.items[index];
    outlook->fires[index] = true;
    outlook->reachIsCurrent = false;
    for (int i = 0; i < trigger->actions.count; i++) {
        const Effect *action = &trigger->actions.items[i];
        EntityId door = action->kind == EFFECT_DOOR ? objectAt(outlook->battle, action->at) : NO_ENTITY;
        if (action->kind == EFFECT_SPAWN || door != NO_ENTITY) {
            addPresence(outlook,
                        action->type ? action->type
                                     : entityOf(outlook->battle, door)->type->becomes,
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
    for (int i = 0; i < battle->delayedCastCount; i++) {
        addSummons(outlook, battle->delayedCasts[i].ability, battle->delayedCasts[i].side);
    }
    do {
        growRoster(outlook);
    } while (addTriggers(outlook));
}

void freeOutlook(Outlook *outlook)
{
    ARRAY_FREE(&outlook->roster);
    freeReach(&outlook->reach);
}

bool mayArrive(const Outlook *outlook, const Objective *objective)
{
    for (int i = 0; i < outlook->roster.count; i++) {
        const RosterEntry *presence = &outlook->roster.items[i];
        if (presence->later && appliesToType(objective, presence->type, presence->side)) {
            return true;
        }
    }
    return false;
}

static bool isWaitingForRoom(const Battle *battle, const Objective *objective)
{
    for (int i = 0; i < battle->waiting.count; i++) {
        const Spawn *spawn = &battle->waiting.items[i];
        if (appliesToType(objective, spawn->type, sideOnArrival(spawn->type, spawn->side)) &&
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

bool isStillToCome(const Battle *battle, const Objective *objective)
{
    if (hasAppeared(battle, objective)) {
        return isWaitingForRoom(battle, objective);
    }
    OutlookQuery query = {objective, .assumesAllReachable = true};
    if (!expectsArrival(battle, query)) {
        return false;
    }
    /* The ghosts give many commands in a turn, so the costly flood fills wait until it is over. */
    query.assumesAllReachable = false;
    return sideToMove(battle) == SIDE_GHOSTS || expectsArrival(battle, query);
}
