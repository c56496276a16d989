#include "rules/query/objective_targets.h"

bool appliesTo(const Objective *objective, const Entity *entity)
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

bool isObjectiveTarget(const Battle *battle, const Entity *entity, bool evenOptional)
{
    for (int i = 0; i < battle->map->mission.objectives.count; i++) {
        const Objective *objective = &battle->map->mission.objectives.items[i];
        bool points = objective->goal == GOAL_COLLECT
                          ? objective->type || !objective->optional
                          : objective->goal == GOAL_BANISH && objective->type;
        if (points && (evenOptional || !objective->optional) &&
            battle->objectives[i] == OBJECTIVE_OPEN && appliesTo(objective, entity)) {
            return true;
        }
    }
    return false;
}
