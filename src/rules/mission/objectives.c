/* Updates the objectives after each command, and decides the outcome. An objective only moves
 * forward: from hidden to open, and then to done or failed. It is not done while its first
 * target has yet to arrive, or one is waiting for room (see outlook.h). */
#include "rules/mission/objectives.h"

#include "rules/mission/mission_steps.h"
#include "rules/mission/outlook.h"

const Objective BANISH_ALL = {.goal = GOAL_BANISH};
/* A stand-in objective that applies to every wizard who is not a bystander. */
static const Objective FIGHTERS = {.goal = GOAL_REACH};

int objectiveCount(const Battle *battle, const Objective *objective)
{
    if (objective->goal == GOAL_SURVIVE || objective->goal == GOAL_TIME_LIMIT) {
        return maxInt(0, objective->rounds + 1 - roundOf(battle));
    }
    int count = 0;
    for (EntityId id = 0; id < battle->entities.count; id++) {
        const Entity *entity = entityOf(battle, id);
        count += appliesTo(objective, entity) &&
                 entity->gone == (objective->goal == GOAL_PROTECT) &&
                 (objective->goal != GOAL_REACH || !areaContains(&objective->area, entity->at));
    }
    return count;
}

static bool anyTargetAlive(const Battle *battle, const Objective *objective)
{
    for (EntityId id = 0; id < battle->entities.count; id++) {
        if (!entityOf(battle, id)->gone && appliesTo(objective, entityOf(battle, id))) {
            return true;
        }
    }
    return false;
}

bool hasAppeared(const Battle *battle, const Objective *objective)
{
    for (EntityId id = 0; id < battle->entities.count; id++) {
        if (appliesTo(objective, entityOf(battle, id))) {
            return true;
        }
    }
    return false;
}

static bool hasFailed(const Battle *battle, const Objective *objective)
{
    switch (objective->goal) {
    case GOAL_PROTECT:
        return objectiveCount(battle, objective) > 0;
    case GOAL_TIME_LIMIT:
        return objectiveCount(battle, objective) == 0;
    case GOAL_REACH:
        return !anyTargetAlive(battle, objective) && !isStillToCome(battle, objective);
    default:
        return false;
    }
}

/* True if it is met by what is on the map now, ignoring later arrivals. */
static bool isMetSoFar(const Battle *battle, const Objective *objective)
{
    return objectiveCount(battle, objective) == 0 &&
           (objective->goal != GOAL_REACH || anyTargetAlive(battle, objective));
}

static bool isAchieved(const Battle *battle, const Objective *objective)
{
    return isAchievement(objective) && isMetSoFar(battle, objective) &&
           (objective->goal == GOAL_SURVIVE || !isStillToCome(battle, objective));
}

static void setState(Resolver *resolver, int index, ObjectiveState state)
{
    if (resolver->battle->objectives[index] != state) {
        emit(resolver,
             (Event){.kind = EVENT_OBJECTIVE, .objective.index = index, .objective.state = state});
    }
}

/* Shows the wizards where their targets are: a unit is heard, and an object becomes known. */
void revealObjectiveTargets(Resolver *resolver)
{
    const Battle *battle = resolver->battle;
    for (EntityId id = 0; id < battle->entities.count && battle->map->mission.objectives.count > 0;
         id++) {
        const Entity *entity = entityOf(battle, id);
        if (entity->gone || entity->knownAs[SIDE_WIZARDS] || entity->lastKnown.active ||
            !isObjectiveTarget(battle, entity, true)) {
            continue;
        }
        Event event = {.kind = EVENT_NOTICE,
                       .entity = id,
                       .notice.side = SIDE_WIZARDS,
                       .notice.type = entity->type};
        if (isUnit(entity)) {
            event = (Event){.kind = EVENT_LAST_KNOWN,
                            .entity = id,
                            .lastKnown.at = entity->at,
                            .lastKnown.forObjective = 1,
                            .lastKnown.heard = true};
        }
        emit(resolver, event);
    }
}

/* How many of the objectives that are not optional are in that state. */
static int countRequired(const Battle *battle, ObjectiveState state, bool achievementsOnly)
{
    int count = 0;
    for (int i = 0; i < battle->map->mission.objectives.count; i++) {
        const Objective *objective = &battle->map->mission.objectives.items[i];
        count += !objective->optional && battle->objectives[i] == state &&
                 (!achievementsOnly || isAchievement(objective));
    }
    return count;
}

/* True if no required achievement is open or done, so the default goal applies. */
static bool mustBanishAll(const Battle *battle)
{
    return countRequired(battle, OBJECTIVE_OPEN, true) +
               countRequired(battle, OBJECTIVE_DONE, true) ==
           0;
}

/* A battle may open with only bystanders, and the wizards on their way. */
static bool anyWizardFights(const Battle *battle)
{
    return anyTargetAlive(battle, &FIGHTERS) ||
           (!hasAppeared(battle, &FIGHTERS) && isStillToCome(battle, &FIGHTERS));
}

static bool isLost(const Battle *battle)
{
    return countRequired(battle, OBJECTIVE_FAILED, false) > 0 || !anyWizardFights(battle);
}

/* Failures come first. Nothing is achieved in a command that loses, so no trigger rewards it. */
void assessObjectives(Resolver *resolver)
{
    const Battle *battle = resolver->battle;
    const Mission *mission = &battle->map->mission;
    for (int i = 0; i < mission->objectives.count; i++) {
        if (battle->objectives[i] == OBJECTIVE_OPEN &&
            hasFailed(battle, &mission->objectives.items[i])) {
            setState(resolver, i, OBJECTIVE_FAILED);
        }
    }
    for (int i = 0; i < mission->objectives.count; i++) {
        if (battle->objectives[i] == OBJECTIVE_OPEN &&
            isAchieved(battle, &mission->objectives.items[i]) && !isLost(battle)) {
            setState(resolver, i, OBJECTIVE_DONE);
        }
    }
}

/* For a battle with no wizards left: true if everything required was also achieved. */
static bool isDraw(const Battle *battle)
{
    if (mustBanishAll(battle)) {
        return isAchieved(battle, &BANISH_ALL);
    }
    for (int i = 0; i < battle->map->mission.objectives.count; i++) {
        const Objective *objective = &battle->map->mission.objectives.items[i];
        if (!objective->optional && isAchievement(objective) &&
            battle->objectives[i] != OBJECTIVE_DONE &&
            (battle->objectives[i] == OBJECTIVE_HIDDEN || !isAchieved(battle, objective))) {
            return false;
        }
    }
    return true;
}

/* True if someone who must be protected has yet to arrive. */
static bool awaitsProtected(const Battle *battle)
{
    for (int i = 0; i < battle->map->mission.objectives.count; i++) {
        const Objective *objective = &battle->map->mission.objectives.items[i];
        if (objective->goal == GOAL_PROTECT && !objective->optional &&
            battle->objectives[i] == OBJECTIVE_OPEN && !hasAppeared(battle, objective) &&
            isStillToCome(battle, objective)) {
            return true;
        }
    }
    return false;
}

static Outcome decideOutcome(const Battle *battle)
{
    if (isLost(battle)) {
        return countRequired(battle, OBJECTIVE_FAILED, false) == 0 && isDraw(battle)
                   ? OUTCOME_DRAW
                   : OUTCOME_GHOSTS;
    }
    bool won = mustBanishAll(battle)
                   ? battle->stats[SIDE_GHOSTS].alive == 0 && !isStillToCome(battle, &BANISH_ALL)
                   : countRequired(battle, OBJECTIVE_OPEN, true) == 0;
    return won && !awaitsProtected(battle) ? OUTCOME_WIZARDS : OUTCOME_OPEN;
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
    Outcome outcome = decideOutcome(battle);
    for (int i = 0; i < battle->map->mission.objectives.count && outcome == OUTCOME_WIZARDS; i++) {
        if (battle->objectives[i] == OBJECTIVE_OPEN &&
            holdsAtVictory(battle, &battle->map->mission.objectives.items[i])) {
            setState(resolver, i, OBJECTIVE_DONE);
        }
    }
    if (outcome != OUTCOME_OPEN) {
        emit(resolver, (Event){.kind = EVENT_END, .outcome = outcome});
    }
}

bool earnedMedal(const Battle *battle)
{
    int optional = 0;
    int done = 0;
    for (int i = 0; i < battle->map->mission.objectives.count; i++) {
        optional += battle->map->mission.objectives.items[i].optional;
        done += battle->map->mission.objectives.items[i].optional &&
                battle->objectives[i] == OBJECTIVE_DONE;
    }
    return battle->outcome == OUTCOME_WIZARDS && optional > 0 && done == optional;
}
