/* Runs a map's triggers after each command. Each pass goes through them in the order of their file,
 * and runs those that the pass before has set off, until a pass does nothing. Objectives are judged
 * only then, so that "banish all" is not done in the instant before the next wave. A map's triggers
 * never run in a view, where they would reveal hidden parts of the map. */
#include "rules/mission/mission_steps.h"
#include "rules/query/objective_targets.h"
#include "rules/query/side_view.h"
#include "rules/resolve/effects.h"
#include "rules/resolve/spawns.h"
#include "rules/resolve/triggers.h"

_Static_assert(MAX_TRIGGERS <= 64, "Resolver.triedTriggers has a bit for each");

void runMapActions(Resolver *resolver, int index, ActionContext context, EffectList actions)
{
    resolver->inTrigger = true;
    for (int i = 0; i < actions.count; i++) {
        runEffects((Action){resolver, &context, SOURCE_MAP, .mapTrigger = index},
                   (EffectList){&actions.items[i], 1});
        /* So that what one action spawns is seen before the next one speaks of it. */
        runTriggerQueue(resolver);
    }
    resolver->inTrigger = false;
}

void runMapTrigger(Resolver *resolver, int index, const ActionContext *context)
{
    const Trigger *trigger = &resolver->battle->map->mission.triggers.items[index];
    noteVerdict(resolver, trigger, context, VERDICT_RAN, NULL);
    emit(resolver, (Event){.kind = EVENT_TRIGGER, .index = index});
    runMapActions(resolver, index, *context, trigger->actions);
}

/* True for the kinds that go by how the battle stands, and not by an event. */
static bool goesByState(const Trigger *trigger)
{
    return trigger->when == WHEN_ROUND || trigger->when == WHEN_SIGHT ||
           trigger->when == WHEN_SPENT;
}

/* With `once`, a trigger that runs is not tried again in this command. */
static Verdict testMapTrigger(Resolver *resolver, int index, const PendingTrigger *pending,
                              bool once)
{
    const Trigger *trigger = pending->trigger;
    if (resolver->battle->fired[index] >= trigger->times) {
        return VERDICT_USED_UP;
    }
    if (resolver->triedTriggers >> index & 1) {
        return goesByState(trigger) ? VERDICT_NOT_DUE : VERDICT_REPEATED;
    }
    if (pending->isChained && !once && !extendChain(resolver, "the map")) {
        return VERDICT_AT_LIMIT;
    }
    Verdict verdict = testTrigger(resolver, trigger, &pending->context);
    /* A chance is rolled only once, and a round's condition is tested only as the round begins. */
    if (once && (verdict == VERDICT_RAN || trigger->chance > 0 || trigger->when == WHEN_ROUND)) {
        resolver->triedTriggers |= UINT64_C(1) << index;
    }
    return verdict;
}

static void tryTrigger(Resolver *resolver, int index, const PendingTrigger *pending, bool once)
{
    Verdict verdict = testMapTrigger(resolver, index, pending, once);
    if (verdict == VERDICT_RAN) {
        runMapTrigger(resolver, index, &pending->context);
    } else {
        noteVerdict(resolver, pending->trigger, &pending->context, verdict, NULL);
    }
}

static bool hasNoActions(const Battle *battle, Side side)
{
    for (EntityId id = 0; id < battle->entities.count; id++) {
        if (isUnitOf(entityOf(battle, id), side) && entityOf(battle, id)->ap > 0) {
            return false;
        }
    }
    return sideToMove(battle) == side;
}

static bool isDue(const Resolver *resolver, int index, ActionContext *context)
{
    const Battle *battle = resolver->battle;
    const Trigger *trigger = &battle->map->mission.triggers.items[index];
    Side side = findSideOr(battle->map, trigger->side, SIDE_WIZARDS);
    *context = contextOfSide(SIDE_NONE);
    if (trigger->when == WHEN_ROUND) {
        return trigger->condition || trigger->chance > 0
                   ? resolver->roundBegan && isRoundOf(battle, trigger)
                   : roundOf(battle) >= trigger->round + battle->fired[index] * trigger->every;
    }
    EntityId sighted =
        trigger->when == WHEN_SIGHT ? sightedBy(battle, side, trigger->type) : NO_ENTITY;
    if (sighted != NO_ENTITY) {
        *context = contextOf(battle, sighted, NO_ENTITY);
    }
    return sighted != NO_ENTITY || (trigger->when == WHEN_SPENT && hasNoActions(battle, side));
}

static void runPass(Resolver *resolver, bool byStateToo)
{
    const Mission *mission = &resolver->battle->map->mission;
    int waiting = resolver->mapQueue.count;
    for (int index = 0; index < mission->triggers.count; index++) {
        const Trigger *trigger = &mission->triggers.items[index];
        PendingTrigger pending = {.trigger = trigger};
        bool mayBeDue =
            byStateToo && goesByState(trigger) && resolver->battle->fired[index] < trigger->times;
        if (mayBeDue && isDue(resolver, index, &pending.context)) {
            tryTrigger(resolver, index, &pending, true);
        } else if (mayBeDue) {
            noteVerdict(resolver, trigger, &pending.context, VERDICT_NOT_DUE, NULL);
        }
        for (int i = 0; i < waiting; i++) {
            if (resolver->mapQueue.items[i].trigger == trigger) {
                pending = resolver->mapQueue.items[i];
                tryTrigger(resolver, index, &pending, runsOncePerCommand(trigger));
            }
        }
    }
    ARRAY_REMOVE(&resolver->mapQueue, 0, waiting);
}

void runWaitingMapTriggers(Resolver *resolver)
{
    while (resolver->mapQueue.count > 0) {
        runPass(resolver, false);
    }
}

void answerChoice(Resolver *resolver, int option)
{
    const Battle *battle = resolver->battle;
    Choice choice = *openChoice(battle);
    emit(resolver, (Event){.kind = EVENT_ANSWER, .index = option});
    if (!battle->isView) {
        ActionContext context = choice.self == NO_ENTITY
                                    ? contextOfSide(choice.side)
                                    : contextOf(battle, choice.self, NO_ENTITY);
        const Mission *mission = &battle->map->mission;
        runMapActions(resolver, triggerOfChoice(mission, choice.number), context,
                      findChoice(mission, choice.number)->options.items[option].actions);
    }
}

static void judgeObjectives(Resolver *resolver)
{
    int first = resolver->events->count;
    assessObjectives(resolver);
    for (int i = first; i < resolver->events->count; i++) {
        const Event *event = &resolver->events->items[i];
        if (event->kind == EVENT_OBJECTIVE && event->objective.state == OBJECTIVE_DONE) {
            const char *id =
                resolver->battle->map->mission.objectives.items[event->objective.index].id;
            ActionContext nobody = contextOfSide(SIDE_NONE);
            raiseOnMap(resolver, WHEN_OBJECTIVE, &nobody, id ? id : "");
        }
    }
}

static bool isAboutWizards(const Battle *battle, const Trigger *trigger)
{
    for (EntityId id = 0; id < battle->entities.count && trigger->type; id++) {
        const Entity *entity = entityOf(battle, id);
        if (entity->side == SIDE_WIZARDS && countsAs(entity->type, trigger->type)) {
            return true;
        }
    }
    return trigger->side ? findSide(battle->map, trigger->side) == SIDE_WIZARDS
                         : !trigger->type && !trigger->tag && trigger->when == WHEN_ENTER;
}

static bool isWizardsObjective(const Map *map, int index)
{
    return index >= 0 && areAllied(map, SIDE_WIZARDS,
                                   sideOfObjective(map, &map->mission.objectives.items[index]));
}

static bool hasJustSurvived(const Battle *battle)
{
    for (int i = 0; i < battle->map->mission.objectives.count; i++) {
        const Objective *objective = &battle->map->mission.objectives.items[i];
        if (objective->goal == GOAL_SURVIVE && objective->rounds + 1 == roundOf(battle) &&
            isWizardsObjective(battle->map, i)) {
            return true;
        }
    }
    return false;
}

/* True if the trigger's condition is a success for the wizards. */
static bool marksSuccess(const Battle *battle, const Trigger *trigger)
{
    return (trigger->when == WHEN_OBJECTIVE &&
            isWizardsObjective(battle->map,
                               findObjective(&battle->map->mission, trigger->objective))) ||
           (trigger->when == WHEN_ENTER && isAboutWizards(battle, trigger)) ||
           (trigger->when == WHEN_DEATH && !isAboutWizards(battle, trigger)) ||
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
        if (event->kind != EVENT_CUE || event->cue.trigger < 0 ||
            !marksSuccess(battle, &battle->map->mission.triggers.items[event->cue.trigger])) {
            events->items[kept++] = *event;
        }
    }
    events->count = kept;
}

void runMission(Resolver *resolver, int firstEvent)
{
    const Battle *battle = resolver->battle;
    /* A spawn that waited can die and leave another, so even these passes need a limit. */
    for (bool again = !battle->isView; again && resolver->chainBudget >= 0;) {
        int before = resolver->events->count;
        runPass(resolver, battle->opening == 0 && !battle->placing);
        if (battle->waiting.count > 0) {
            resolver->inTrigger = true;
            retrySpawns(resolver);
            resolver->inTrigger = false;
        }
        if (resolver->events->count == before && resolver->mapQueue.count == 0) {
            judgeObjectives(resolver);
        }
        again = resolver->events->count > before || resolver->mapQueue.count > 0;
    }
    if (resolver->chainBudget < 0 && !battle->isView) {
        runPass(resolver, true);
        judgeObjectives(resolver);
    }
    if (!battle->isView) {
        revealObjectiveTargets(resolver);
    }
    endBattleIfDecided(resolver);
    if (battle->outcome != OUTCOME_OPEN && battle->outcome != OUTCOME_WIZARDS &&
        !resolver->declaration.made) {
        dropVictoryCues(resolver, firstEvent);
    }
}
