/* Runs a map's triggers after each command. Each pass fires the triggers that match the events
 * of the pass before, until a pass adds no event. A trigger fires at most once in a command, so
 * this ends. Triggers never run in a side's view, where they would reveal hidden parts of the
 * map. */
#include "rules/mission/mission_steps.h"
#include "rules/query/side_view.h"
#include "rules/resolve/knowledge.h"
#include "rules/resolve/spawns.h"

static bool isWizard(const Battle *battle, EntityId id, const EntityType *type)
{
    return entityOf(battle, id)->side == SIDE_WIZARDS && countsAs(entityOf(battle, id)->type, type);
}

static bool entersArea(const Battle *battle, const Trigger *trigger, const Event *event)
{
    if (event->kind == EVENT_TELEPORT && event->step.partner != NO_ENTITY &&
        isWizard(battle, event->step.partner, trigger->type) &&
        areaContains(&trigger->area, event->step.from)) {
        return true;
    }
    return (event->kind == EVENT_STEP || event->kind == EVENT_PUSH ||
            event->kind == EVENT_TELEPORT) &&
           isWizard(battle, event->entity, trigger->type) &&
           areaContains(&trigger->area, event->step.to);
}

static bool matchesEvent(const Battle *battle, const Trigger *trigger, const Event *event)
{
    switch (trigger->when) {
    case WHEN_ENTER:
        return entersArea(battle, trigger, event);
    case WHEN_DEATH:
        return event->kind == EVENT_DEATH &&
               countsAs(entityOf(battle, event->entity)->type, trigger->type) &&
               (trigger->type || entityOf(battle, event->entity)->side == SIDE_GHOSTS);
    case WHEN_HURT:
        return event->kind == EVENT_DAMAGE &&
               countsAs(entityOf(battle, event->entity)->type, trigger->type) &&
               (trigger->type || isWizard(battle, event->entity, NULL));
    case WHEN_MOVE:
        return event->kind == EVENT_MOVE && isWizard(battle, event->entity, trigger->type);
    case WHEN_CAST:
        return event->kind == EVENT_CAST &&
               (trigger->ability ? event->cast.ability == trigger->ability
                                 : isWizard(battle, event->entity, trigger->type));
    case WHEN_OBJECTIVE:
        return event->kind == EVENT_OBJECTIVE && event->objective.state == OBJECTIVE_DONE &&
               event->objective.index == findObjective(&battle->map->mission, trigger->objective);
    default:
        return false;
    }
}

static bool wizardsHaveNoActions(const Battle *battle)
{
    for (EntityId id = 0; id < battle->entities.count; id++) {
        if (isUnitOf(entityOf(battle, id), SIDE_WIZARDS) && entityOf(battle, id)->ap > 0) {
            return false;
        }
    }
    return sideToMove(battle) == SIDE_WIZARDS;
}

static bool isDue(const Resolver *resolver, int index, int firstEvent)
{
    const Battle *battle = resolver->battle;
    const Trigger *trigger = &battle->map->mission.triggers.items[index];
    if (battle->fired[index] >= trigger->times) {
        return false;
    }
    switch (trigger->when) {
    case WHEN_ROUND:
        return roundOf(battle) >= trigger->round + battle->fired[index] * trigger->every;
    case WHEN_SIGHT:
        return sightedByWizards(battle, trigger->type) != NO_ENTITY;
    case WHEN_SPENT:
        return wizardsHaveNoActions(battle);
    default:
        break;
    }
    for (int i = firstEvent; i < resolver->events->count; i++) {
        if (matchesEvent(battle, trigger, &resolver->events->items[i])) {
            return true;
        }
    }
    return false;
}

static void doSpawn(Resolver *resolver, const Effect *action)
{
    Spawn spawn = spawnOf(action);
    spawnOrWait(resolver, &spawn);
}

static void doDoor(Resolver *resolver, const Effect *action)
{
    const Battle *battle = resolver->battle;
    EntityId door = objectAt(battle, action->at);
    const EntityType *next = door == NO_ENTITY ? NULL
                             : action->type    ? action->type
                                               : entityOf(battle, door)->type->becomes;
    if (next && (!next->blocksMove || unitAt(battle, action->at) == NO_ENTITY)) {
        emit(resolver, (Event){.kind = EVENT_TRANSFORM, .entity = door, .newType = next});
    }
}

static void doStatus(Resolver *resolver, const Effect *action)
{
    for (EntityId id = 0; id < resolver->battle->entities.count; id++) {
        const Entity *unit = entityOf(resolver->battle, id);
        if (countsAs(unit->type, action->type) && (action->type || unit->side == SIDE_GHOSTS) &&
            (action->area.count == 0 || areaContains(&action->area, unit->at))) {
            giveStatus(resolver, id, action->status);
        }
    }
}

static void doObjective(Resolver *resolver, const Effect *action)
{
    int index = findObjective(&resolver->battle->map->mission, action->objective);
    if (resolver->battle->objectives[index] == OBJECTIVE_HIDDEN) {
        emit(resolver, (Event){.kind = EVENT_OBJECTIVE,
                               .objective.index = index,
                               .objective.state = OBJECTIVE_OPEN});
    }
}

/* Actions with no function here change nothing in the battle, and are emitted as EVENT_CUE. */
static void (*const TRIGGER_ACTIONS[TRIGGER_ACTION_KIND_COUNT])(Resolver *resolver,
                                                                const Effect *action) = {
    [EFFECT_SPAWN] = doSpawn, [EFFECT_DOOR] = doDoor, [EFFECT_STATUS] = doStatus, [EFFECT_OBJECTIVE] = doObjective};

static void fireTrigger(Resolver *resolver, int index)
{
    const Trigger *trigger = &resolver->battle->map->mission.triggers.items[index];
    emit(resolver, (Event){.kind = EVENT_TRIGGER, .trigger.index = index});
    for (int i = 0; i < trigger->actions.count; i++) {
        const Effect *action = &trigger->actions.items[i];
        if (TRIGGER_ACTIONS[action->kind]) {
            TRIGGER_ACTIONS[action->kind](resolver, action);
            refreshKnowledge(resolver);
        } else {
            emit(resolver, (Event){.kind = EVENT_CUE, .trigger.index = index, .trigger.action = i});
        }
    }
}

/* Test all triggers before firing any: a spawn may reuse the id of an entity that has just died. */
static void fireDueTriggers(Resolver *resolver, bool fired[MAX_TRIGGERS], int firstEvent)
{
    int count = resolver->battle->map->mission.triggers.count;
    bool due[MAX_TRIGGERS];
    for (int i = 0; i < count; i++) {
        due[i] = !fired[i] && isDue(resolver, i, firstEvent);
    }
    for (int i = 0; i < count; i++) {
        if (due[i]) {
            fired[i] = true;
            fireTrigger(resolver, i);
        }
    }
}

static bool isWizardType(const Battle *battle, const EntityType *type)
{
    for (EntityId id = 0; id < battle->entities.count && type; id++) {
        if (isWizard(battle, id, type)) {
            return true;
        }
    }
    return false;
}

static bool hasJustSurvived(const Battle *battle)
{
    for (int i = 0; i < battle->map->mission.objectives.count; i++) {
        const Objective *objective = &battle->map->mission.objectives.items[i];
        if (objective->goal == GOAL_SURVIVE && objective->rounds + 1 == roundOf(battle)) {
            return true;
        }
    }
    return false;
}

/* True if the trigger's condition is a success for the wizards. */
static bool marksSuccess(const Battle *battle, const Trigger *trigger)
{
    return trigger->when == WHEN_OBJECTIVE || trigger->when == WHEN_ENTER ||
           (trigger->when == WHEN_DEATH && !isWizardType(battle, trigger->type)) ||
           (trigger->when == WHEN_ROUND && hasJustSurvived(battle));
}

/* Triggers run before the outcome is decided, since they can change it. If the battle is then
 * not won, remove the cues that announce a success. That is safe, as a cue changes no state. */
static void dropVictoryCues(Resolver *resolver, int firstEvent)
{
    const Battle *battle = resolver->battle;
    EventList *events = resolver->events;
    int kept = firstEvent;
    for (int i = firstEvent; i < events->count; i++) {
        const Event *event = &events->items[i];
        if (event->kind != EVENT_CUE ||
            !marksSuccess(battle, &battle->map->mission.triggers.items[event->trigger.index])) {
            events->items[kept++] = *event;
        }
    }
    events->count = kept;
}

void runMission(Resolver *resolver, int firstEvent)
{
    if (resolver->battle->isView) {
        return;
    }
    int firstOwnEvent = resolver->events->count;
    /* One trigger can set off another, but each goes off only once in a command. Objectives wait
     * for them, so that "banish all" is not done in the instant before the next wave. */
    bool fired[MAX_TRIGGERS] = {0};
    for (bool again = true; again;) {
        int endEvent = resolver->events->count;
        fireDueTriggers(resolver, fired, firstEvent);
        retrySpawns(resolver);
        if (resolver->events->count == endEvent) {
            assessObjectives(resolver);
        }
        again = resolver->events->count > endEvent;
        firstEvent = endEvent;
    }
    if (sideToMove(resolver->battle) == SIDE_WIZARDS) {
        revealObjectiveTargets(resolver);
    }
    endBattleIfDecided(resolver);
    if (resolver->battle->outcome == OUTCOME_GHOSTS || resolver->battle->outcome == OUTCOME_DRAW) {
        dropVictoryCues(resolver, firstOwnEvent);
    }
}
