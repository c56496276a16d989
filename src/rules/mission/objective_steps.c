/* Updates the objectives after each command, and ends the battle. An objective only moves forward:
 * from hidden to open, and then to done or failed. */
#include "rules/mission/mission_steps.h"
#include "rules/mission/objectives.h"
#include "rules/mission/outcome.h"
#include "rules/resolve/triggers.h"

static void setState(Resolver *resolver, int index, ObjectiveState state)
{
    if (resolver->battle->objectives[index] != state) {
        emit(resolver,
             (Event){.kind = EVENT_OBJECTIVE, .objective.index = index, .objective.state = state});
    }
}

/* A unit is heard, and an object becomes known. */
void revealObjectiveTargets(Resolver *resolver)
{
    const Battle *battle = resolver->battle;
    Team team = battle->map->teams[sideToMove(battle)];
    for (EntityId id = 0; id < battle->entities.count && objectiveTotal(battle) > 0; id++) {
        const Entity *entity = entityOf(battle, id);
        const Belief *belief = beliefOf(battle, team, id);
        if (entity->gone || belief->known || belief->lastKnown.active ||
            !isObjectiveTarget(battle, team, entity, true)) {
            continue;
        }
        Event event = {
            .kind = EVENT_NOTICE, .entity = id, .notice = {team, entity->type, entity->at}};
        if (isUnit(entity)) {
            event = (Event){
                .kind = EVENT_LAST_KNOWN,
                .entity = id,
                .lastKnown = {.side = team, .heard = true, .at = entity->at, .forObjective = 1}};
        }
        emit(resolver, event);
    }
}

/* Takes the teams that have lost off the map, unless the battle ends here anyway. */
static void removeLosers(Resolver *resolver)
{
    const Battle *battle = resolver->battle;
    const Declaration *declaration = &resolver->declaration;
    unsigned losers = declaration->made ? 1U << battle->map->teams[declaration->side] : 0;
    for (int i = 0; i < objectiveTotal(battle) && !battle->isView; i++) {
        bool fatal = battle->objectives[i] == OBJECTIVE_FAILED && !objectiveAt(battle, i)->optional;
        losers |= fatal ? 1U << teamOfObjective(battle, i) : 0;
    }
    if (!losers || decideWinner(resolver) != NO_WINNER_YET) {
        return;
    }
    int before = resolver->events->count;
    for (EntityId id = 0; id < battle->entities.count; id++) {
        const Entity *unit = entityOf(battle, id);
        if (isUnit(unit) && (losers & 1U << battle->map->teams[unit->side])) {
            emit(resolver, (Event){.kind = EVENT_DEATH, .entity = id, .damage.source = NO_ENTITY});
        }
    }
    resolver->declaration = (Declaration){0};
    if (resolver->events->count > before) {
        runTriggerQueue(resolver);
    }
}

/* Records who took each of the objective's pickups, as only its own team's count. */
static void noteTakers(Resolver *resolver, const Objective *objective)
{
    const Battle *battle = resolver->battle;
    for (int i = resolver->events->count - 1; i >= 0; i--) {
        const Event *event = &resolver->events->items[i];
        EntityId item = event->kind == EVENT_PICKUP ? event->use.item : NO_ENTITY;
        if (item != NO_ENTITY && entityOf(battle, item)->gone &&
            appliesTo(battle->map, objective, entityOf(battle, item)) &&
            variableOf(battle, item, TAKER_VARIABLE) == 0 &&
            battle->variables.count < MAX_VARIABLES) {
            emit(resolver,
                 (Event){.kind = EVENT_SET,
                         .entity = item,
                         .set = {entityOf(battle, event->entity)->side + 1, TAKER_VARIABLE}});
        }
    }
}

static void markAchievements(Resolver *resolver, bool ofWizards)
{
    const Battle *battle = resolver->battle;
    for (int i = 0; i < objectiveTotal(battle); i++) {
        Team team = teamOfObjective(battle, i);
        if (battle->objectives[i] == OBJECTIVE_OPEN && (team == SIDE_WIZARDS) == ofWizards &&
            isAchieved(battle, objectiveAt(battle, i)) && !hasLost(resolver, team)) {
            setState(resolver, i, OBJECTIVE_DONE);
        }
    }
}

/* Failures come first, and then what the wizards' enemies achieve. Nothing is achieved in a command
 * that loses, so no trigger rewards it. */
void assessObjectives(Resolver *resolver)
{
    const Battle *battle = resolver->battle;
    for (int i = 0; i < objectiveTotal(battle); i++) {
        const Objective *objective = objectiveAt(battle, i);
        if (objective->goal == GOAL_COLLECT && objective->count > 0) {
            noteTakers(resolver, objective);
        }
        if (battle->objectives[i] == OBJECTIVE_OPEN && isFailed(battle, objective)) {
            setState(resolver, i, OBJECTIVE_FAILED);
        }
    }
    removeLosers(resolver);
    markAchievements(resolver, false);
    markAchievements(resolver, true);
}

/* At a victory, an optional objective is done if it is met now, even if more targets were to
 * come. */
static bool holdsAtVictory(const Battle *battle, const Objective *objective)
{
    return !isAchievement(objective) ||
           (hasAppeared(battle, objective) && isMetSoFar(battle, objective));
}

void endBattleIfDecided(Resolver *resolver)
{
    const Battle *battle = resolver->battle;
    removeLosers(resolver);
    Team winner = decideWinner(resolver);
    if (winner == NO_WINNER_YET) {
        return;
    }
    for (int i = 0; i < objectiveTotal(battle) && !battle->isView; i++) {
        if (battle->objectives[i] == OBJECTIVE_OPEN && teamOfObjective(battle, i) == winner &&
            holdsAtVictory(battle, objectiveAt(battle, i))) {
            setState(resolver, i, OBJECTIVE_DONE);
        }
    }
    emit(resolver, (Event){.kind = EVENT_END, .end = {outcomeFor(battle->map, winner), winner}});
}
