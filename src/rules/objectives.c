#include "rules/objectives.h"

#include "rules/resolve.h"

bool concerns(const Objective *objective, const Entity *entity)
{
    if (!entity->type || !countsAs(entity->type, objective->type)) {
        return false;
    }
    bool named = objective->type != NULL;
    switch (objective->goal) {
    case GOAL_BANISH:
        return entity->side == SIDE_GHOSTS || (named && entity->side == SIDE_NONE);
    case GOAL_COLLECT:
        return entity->type->onPickup != NULL;
    case GOAL_REACH:
        return entity->side == SIDE_WIZARDS && (named || !(entity->type->traits & TRAIT_BYSTANDER));
    case GOAL_PROTECT:
        return entity->side == SIDE_WIZARDS;
    default:
        return false;
    }
}

int objectiveCount(const Battle *battle, const Objective *objective)
{
    if (objective->goal == GOAL_SURVIVE || objective->goal == GOAL_HURRY) {
        return maxInt(0, objective->rounds + 1 - roundOf(battle));
    }
    int count = 0;
    for (EntityId id = 0; id < battle->entities.count; id++) {
        const Entity *entity = entityOf(battle, id);
        count += concerns(objective, entity) && entity->gone == (objective->goal == GOAL_PROTECT) &&
                 (objective->goal != GOAL_REACH || !areaHolds(&objective->area, entity->at));
    }
    return count;
}

static bool anyLives(const Battle *battle, const Objective *objective)
{
    for (EntityId id = 0; id < battle->entities.count; id++) {
        if (!entityOf(battle, id)->gone && concerns(objective, entityOf(battle, id))) {
            return true;
        }
    }
    return false;
}

static ObjectiveState assess(const Battle *battle, const Objective *objective)
{
    bool none = objectiveCount(battle, objective) == 0;
    switch (objective->goal) {
    case GOAL_PROTECT:
        return none ? OBJECTIVE_OPEN : OBJECTIVE_FAILED;
    case GOAL_HURRY:
        return none ? OBJECTIVE_FAILED : OBJECTIVE_OPEN;
    case GOAL_REACH:
        return !anyLives(battle, objective) ? OBJECTIVE_FAILED
               : none                       ? OBJECTIVE_DONE
                                            : OBJECTIVE_OPEN;
    default:
        return none ? OBJECTIVE_DONE : OBJECTIVE_OPEN;
    }
}

static void setState(Resolver *resolver, int index, ObjectiveState state)
{
    if (resolver->battle->objectives[index] != state) {
        emit(resolver, (Event){.kind = EVENT_OBJECTIVE, .other = index, .amount = (int)state});
    }
}

void assessObjectives(Resolver *resolver)
{
    const Battle *battle = resolver->battle;
    for (int i = 0; i < battle->map->mission.objectives.count; i++) {
        if (battle->objectives[i] == OBJECTIVE_OPEN) {
            setState(resolver, i, assess(battle, &battle->map->mission.objectives.items[i]));
        }
    }
}

bool isPointedTo(const Battle *battle, const Entity *entity, bool evenOptional)
{
    for (int i = 0; i < battle->map->mission.objectives.count; i++) {
        const Objective *objective = &battle->map->mission.objectives.items[i];
        bool points = objective->goal == GOAL_COLLECT
                          ? objective->type || !objective->optional
                          : objective->goal == GOAL_BANISH && objective->type;
        if (points && (evenOptional || !objective->optional) &&
            battle->objectives[i] == OBJECTIVE_OPEN && concerns(objective, entity)) {
            return true;
        }
    }
    return false;
}

/* The wizards always know which way to go: a unit is heard, and an object is known. */
void pointToObjectives(Resolver *resolver)
{
    const Battle *battle = resolver->battle;
    for (EntityId id = 0; id < battle->entities.count && battle->map->mission.objectives.count > 0;
         id++) {
        const Entity *entity = entityOf(battle, id);
        if (entity->gone || entity->knownAs[SIDE_WIZARDS] || entity->lead.active ||
            !isPointedTo(battle, entity, true)) {
            continue;
        }
        Event event = {
            .kind = EVENT_NOTICE, .entity = id, .side = SIDE_WIZARDS, .type = entity->type};
        if (isUnit(entity)) {
            event = (Event){
                .kind = EVENT_LEAD, .entity = id, .at = entity->at, .amount = 1, .flag = true};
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

/* True if no objective says otherwise. */
static bool mustBanishAll(const Battle *battle)
{
    return countRequired(battle, OBJECTIVE_OPEN, true) +
               countRequired(battle, OBJECTIVE_DONE, true) ==
           0;
}

static bool anyWizardFights(const Battle *battle)
{
    int bystanders = 0;
    for (EntityId id = 0; id < battle->entities.count; id++) {
        const Entity *unit = entityOf(battle, id);
        bystanders += isUnitOf(unit, SIDE_WIZARDS) && (unit->type->traits & TRAIT_BYSTANDER);
    }
    return battle->tally[SIDE_WIZARDS].alive > bystanders;
}

static Outcome judge(const Battle *battle)
{
    if (countRequired(battle, OBJECTIVE_FAILED, false) > 0) {
        return OUTCOME_GHOSTS;
    }
    bool won = mustBanishAll(battle) ? battle->tally[SIDE_GHOSTS].alive == 0
                                     : countRequired(battle, OBJECTIVE_OPEN, true) == 0;
    if (!anyWizardFights(battle)) {
        return won ? OUTCOME_DRAW : OUTCOME_GHOSTS;
    }
    return won ? OUTCOME_WIZARDS : OUTCOME_OPEN;
}

void judgeBattle(Resolver *resolver)
{
    const Battle *battle = resolver->battle;
    Outcome outcome = judge(battle);
    for (int i = 0; i < battle->map->mission.objectives.count && outcome == OUTCOME_WIZARDS; i++) {
        if (battle->objectives[i] == OBJECTIVE_OPEN &&
            !isAchievement(&battle->map->mission.objectives.items[i])) {
            setState(resolver, i, OBJECTIVE_DONE);
        }
    }
    if (outcome != OUTCOME_OPEN) {
        emit(resolver, (Event){.kind = EVENT_END, .amount = (int)outcome});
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
