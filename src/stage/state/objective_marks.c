#include "stage/state/objective_marks.h"

#include "camera/zones.h"
#include "rules/query/objective_targets.h"
#include "rules/state/temperament.h"
#include "stage/state/appearance.h"

const char *objectiveIcon(const StageView *stage, const Objective *objective)
{
    const Style *style = stage->style;
    return objective->optional && !stage->isRunFight ? style->icons.medal
           : objective->goal == GOAL_PROTECT         ? style->icons.heart
                                                     : style->icons.flag;
}

static bool isOwnAndOpen(const StageView *stage, int index)
{
    const Map *map = stage->shown->map;
    return stage->shown->objectives[index] == OBJECTIVE_OPEN &&
           isOwnObjective(map, &map->mission.objectives.items[index], stage->homeSide);
}

const char *objectiveMarkOf(const StageView *stage, EntityId id)
{
    const Map *map = stage->shown->map;
    const Entity *entity = entityOf(stage->shown, id);
    const Objective *found = NULL;
    if (!shownTypeOf(stage->shown, id)) {
        return NULL;
    }
    for (int i = 0; i < map->mission.objectives.count; i++) {
        const Objective *objective = &map->mission.objectives.items[i];
        if ((objective->type || objective->goal == GOAL_COLLECT) && (!found || found->optional) &&
            isOwnAndOpen(stage, i) && appliesTo(map, objective, entity)) {
            found = objective;
        }
    }
    if (found) {
        /* A boss has its own bar, and a mark above it would cover whoever stands behind. */
        bool isBossToBeat = found->goal == GOAL_BANISH && (entity->traits & TRAIT_BOSS);
        return isBossToBeat && stage->isRunFight ? NULL : objectiveIcon(stage, found);
    }
    bool needsCare =
        isUnitOf(entity, stage->homeSide) && !isFighter(entity) && !isExpendable(entity->type);
    return needsCare ? stage->style->icons.heart : NULL;
}

bool findAreaToReach(const StageView *stage, int index, Vec2 *middle)
{
    const Objective *objective = &stage->shown->map->mission.objectives.items[index];
    if (objective->goal != GOAL_REACH || objective->area.count == 0 ||
        !isOwnAndOpen(stage, index)) {
        return false;
    }
    *middle = rectCentre(boxRect(objective->area.items[0]));
    return true;
}
