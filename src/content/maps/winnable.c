/* Flood-fills the terrain from each wizard. A target counts as reachable if it stands on a filled
 * tile, can move through walls, or can be seen from a filled tile within the wizards' longest
 * attack range. These are errors, which switch a mod off, so a doubtful case must pass. */
#include "content/maps/winnable.h"

#include <limits.h>
#include <stdlib.h>

#include "content/definitions/fields.h"
#include "content/maps/tile_sums.h"
#include "rules/command.h"
#include "rules/mission/objectives.h"
#include "rules/mission/outlook.h"
#include "rules/query/aiming.h"
#include "rules/state/sight.h"

typedef struct WizardReach {
    const Map *map;
    bool *walkable; /* by some wizard */
    int range;      /* of the wizards' longest attack */
    bool found;
} WizardReach;

static void addWizard(WizardReach *reach, const Entity *wizard)
{
    for (int i = 0; i < wizard->type->abilities.count; i++) {
        const Ability *ability = wizard->type->abilities.items[i];
        reach->range = maxInt(reach->range, isAttack(ability) ? ability->range : 0);
    }
    if (reach->walkable[tileIndex(reach->map, wizard->at)]) {
        return;
    }
    Route tiles = {0};
    findConnected(reach->map, wizard->at, INT_MAX, &tiles);
    for (int i = 0; i < tiles.count; i++) {
        reach->walkable[tileIndex(reach->map, tiles.items[i])] = true;
    }
    ARRAY_FREE(&tiles);
}

static void noteFiringSpot(void *context, Point tile)
{
    WizardReach *reach = context;
    reach->found |= reach->walkable[tileIndex(reach->map, tile)];
}

static bool canBeAttacked(WizardReach *reach, const Battle *battle, const Entity *ghost)
{
    reach->found =
        reach->walkable[tileIndex(reach->map, ghost->at)] || (ghost->type->traits & TRAIT_PHASES);
    if (!reach->found) {
        visitFieldOfView(battle, ghost->at, reach->range, noteFiringSpot, reach);
    }
    return reach->found;
}

static bool isRequiredTarget(const Battle *battle, const Entity *entity)
{
    const Mission *mission = &battle->map->mission;
    bool named = false;
    bool achievable = false;
    for (int i = 0; i < mission->objectives.count; i++) {
        const Objective *objective = &mission->objectives.items[i];
        named |= (objective->goal == GOAL_BANISH || objective->goal == GOAL_COLLECT) &&
                 appliesTo(objective, entity);
        achievable |= isAchievement(objective) && !objective->optional;
    }
    return named || (!achievable && isUnitOf(entity, SIDE_GHOSTS));
}

static void checkExits(const WizardReach *reach, const Scenario *scenario, Diagnostics *diagnostics)
{
    const Map *map = reach->map;
    TileSums walkable = sumTiles(map, reach->walkable);
    for (int i = 0; i < map->mission.objectives.count; i++) {
        const Area *area = &map->mission.objectives.items[i].area;
        if (area->count > 0 && !areaHoldsAny(&walkable, area)) {
            reportError(
                diagnostics,
                placeOfField(itemOf(findValue(scenario->keys, "objectives"), i), "area"),
                "no wizard can reach this area, so the objective cannot be met; open a way to it");
        }
    }
    free(walkable.sums);
}

/* Whether some trigger reveals the objective, or spawns what it is about. */
static bool hasTriggerFor(const Mission *mission, int index, TriggerActionKind kind)
{
    for (int i = 0; i < mission->triggers.count; i++) {
        for (int j = 0; j < mission->triggers.items[i].actions.count; j++) {
            const Effect *action = &mission->triggers.items[i].actions.items[j];
            if (action->kind == kind &&
                (kind == EFFECT_SPAWN ? countsAs(action->type, mission->objectives.items[index].type)
                                  : findObjective(mission, action->objective) == index)) {
                return true;
            }
        }
    }
    return false;
}

/* Content with errors may have null references, so assume that the target can spawn. */
static bool maySpawnLater(const Content *content, const Battle *battle, const Objective *objective)
{
    if (content->hasErrors) {
        return true;
    }
    Outlook outlook;
    findOutlook(&outlook, battle, (OutlookQuery){.assumesAllReachable = true});
    bool comes = mayArrive(&outlook, objective);
    freeOutlook(&outlook);
    return comes;
}

/* An objective with no target would be met, or failed, before the first move. */
static void checkTargetsExist(const Content *content, const Battle *battle,
                              const Scenario *scenario, Diagnostics *diagnostics)
{
    const Mission *mission = &battle->map->mission;
    for (int i = 0; i < mission->objectives.count; i++) {
        const Objective *objective = &mission->objectives.items[i];
        const Node *node = itemOf(findValue(scenario->keys, "objectives"), i);
        bool found = objective->rounds > 0 || objective->hidden || hasAppeared(battle, objective) ||
                     hasTriggerFor(mission, i, EFFECT_SPAWN) ||
                     maySpawnLater(content, battle, objective);
        if (!found) {
            reportError(diagnostics, placeOfField(node, "type"),
                        "nothing on the map counts for this objective; place what it is about");
        }
        if (objective->hidden && !hasTriggerFor(mission, i, EFFECT_OBJECTIVE)) {
            reportError(
                diagnostics, placeOfField(node, "hidden"),
                "no trigger reveals this objective; give it an 'id', and a trigger the action "
                "{do: objective, objective: ID}");
        }
    }
}

void checkWinnable(const Content *content, const Scenario *scenario, Diagnostics *diagnostics)
{
    /* Without fog, initBattle() computes no sight, which is slow on a crowded map. */
    Map map = scenario->map;
    map.fog = FOG_NONE;
    Battle battle;
    initBattle(&battle, &map, &content->rules, 0);
    for (int side = 0; side < SIDE_COUNT; side++) {
        if (battle.stats[side].alive == 0 &&
            (side == SIDE_WIZARDS ||
             (map.mission.objectives.count == 0 &&
              (content->hasErrors || !maySpawnLater(content, &battle, &BANISH_ALL))))) {
            reportError(diagnostics, scenario->place, "the map has no unit on the side of the %s",
                        SIDE_NAMES[side]);
        }
    }
    checkTargetsExist(content, &battle, scenario, diagnostics);
    WizardReach reach = {.map = &map, .walkable = allocate((size_t)tileCount(&map), sizeof(bool))};
    bool wizardsPhase = false;
    for (EntityId id = 0; id < battle.entities.count; id++) {
        if (isUnitOf(entityOf(&battle, id), SIDE_WIZARDS)) {
            addWizard(&reach, entityOf(&battle, id));
            wizardsPhase |= (entityOf(&battle, id)->type->traits & TRAIT_PHASES) != 0;
        }
    }
    bool needsCheck = battle.stats[SIDE_WIZARDS].alive > 0 && !wizardsPhase;
    for (EntityId id = 0; id < scenario->origins.count && needsCheck; id++) {
        const Entity *ghost = entityOf(&battle, id);
        if (isRequiredTarget(&battle, ghost) && !canBeAttacked(&reach, &battle, ghost)) {
            reportError(diagnostics, scenario->origins.items[id],
                        "no wizard can reach the %s at [%d, %d], so the map cannot be won; open a "
                        "way to it",
                        ghost->type->id, ghost->at.x, ghost->at.y);
        }
    }
    if (needsCheck) {
        checkExits(&reach, scenario, diagnostics);
    }
    free(reach.walkable);
    freeBattle(&battle);
}
