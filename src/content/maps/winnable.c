/* Flood-fills the terrain from each wizard. A target counts as reachable if it stands on a filled
 * tile, can move through walls, or can be seen from a filled tile within the wizards' longest
 * attack range. These are errors, which switch a mod off, so a doubtful case must pass,
 * and nothing is traced on a map whose ground can change or that an effect can win. */
#include "content/maps/winnable.h"

#include <limits.h>
#include <stdlib.h>

#include "content/maps/tile_sums.h"
#include "rules/command.h"
#include "rules/mission/objectives.h"
#include "rules/mission/outlook.h"
#include "rules/query/aiming.h"
#include "rules/query/default_attack.h"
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
        reach->range = maxInt(reach->range, isAttack(ability) ? rangeOf(wizard, ability) : 0);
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
    reach->found = hasTrait(ghost, TRAIT_PHASES);
    FOR_EACH_TILE (tile, footprintOf(ghost)) {
        noteFiringSpot(reach, tile);
        if (!reach->found) {
            visitFieldOfView(battle, tile, reach->range, noteFiringSpot, reach);
        }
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
        if (!isObjectiveOf(battle->map, objective, SIDE_WIZARDS)) {
            continue;
        }
        named |= (objective->goal == GOAL_BANISH || objective->goal == GOAL_COLLECT) &&
                 objective->count == 0 && appliesTo(battle->map, objective, entity);
        achievable |= isAchievement(objective) && !objective->optional;
    }
    return named || (!achievable && mustDefeat(battle->map, SIDE_WIZARDS, entity->side));
}

static void checkExits(const WizardReach *reach, const Scenario *scenario, Diagnostics *diagnostics)
{
    const Map *map = reach->map;
    TileSums walkable = sumTiles(map, reach->walkable);
    for (int i = 0; i < map->mission.objectives.count; i++) {
        const Area *area = &map->mission.objectives.items[i].area;
        if (area->count > 0 &&
            isObjectiveOf(map, &map->mission.objectives.items[i], SIDE_WIZARDS) &&
            !areaHoldsAny(&walkable, area)) {
            reportError(
                diagnostics,
                placeOfField(itemOf(findValue(scenario->keys, "objectives"), i), "area"),
                "no wizard can reach this area, so the objective cannot be met; open a way to it");
        }
    }
    free(walkable.sums);
}

/* Whether one of the actions reveals the objective, or spawns what it is about. */
static bool hasActionFor(const Mission *mission, EffectList actions, int index, EffectKind kind)
{
    bool found = false;
    for (int i = 0; i < actions.count && !found; i++) {
        const Effect *action = &actions.items[i];
        found =
            action->kind == EFFECT_SCRIPT ||
            (action->kind == kind &&
             (kind == EFFECT_SPAWN ? countsAs(action->type, mission->objectives.items[index].type)
                                   : findObjective(mission, action->objective) == index));
        for (int j = 0; j < action->options.count; j++) {
            found |= hasActionFor(mission, action->options.items[j].actions, index, kind);
        }
    }
    return found;
}

static bool hasTriggerFor(const Mission *mission, int index, EffectKind kind)
{
    for (int i = 0; i < mission->triggers.count; i++) {
        if (hasActionFor(mission, mission->triggers.items[i].actions, index, kind)) {
            return true;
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

/* Only the flags of the result may be read. */
static Powers powersInPlay(const Content *content, const Battle *battle)
{
    Powers powers = {0};
    if (content->hasErrors) {
        for (int i = 0; i < battle->map->mission.triggers.count; i++) {
            addMapTriggerPowers(&powers, battle->map, &battle->map->mission.triggers.items[i]);
        }
        freePowers(&powers);
        return powers;
    }
    Outlook outlook;
    findOutlook(&outlook, battle, (OutlookQuery){.assumesAllReachable = true});
    freeOutlook(&outlook);
    return outlook.powers;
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

static void checkSidesExist(const Content *content, const Battle *battle, const Powers *powers,
                            const Scenario *scenario, Diagnostics *diagnostics)
{
    const Map *map = battle->map;
    int friends = 0;
    for (Side side = 0; side < map->sideCount; side++) {
        friends += areAllied(map, side, SIDE_WIZARDS) ? countUnits(battle, side) : 0;
    }
    if (friends == 0) {
        reportError(diagnostics, scenario->place, "the map has no unit on the side of the wizards");
    }
    if (map->mission.objectives.count == 0 && !hasAppeared(battle, &BANISH_ALL) &&
        (content->hasErrors || !maySpawnLater(content, battle, &BANISH_ALL))) {
        bool hasFriendlyGhosts = countUnits(battle, SIDE_GHOSTS) > 0;
        reportError(
            diagnostics, scenario->place, "%s%s",
            hasFriendlyGhosts
                ? "the wizards have no enemy to beat, as the ghosts are neutral or in their team"
                : "the map has no unit on the side of the ghosts",
            powers->endsBattle ? ", so it would be won at once; give it an objective" : "");
    }
}

static void checkReachable(const Battle *battle, const Powers *powers, const Scenario *scenario,
                           Diagnostics *diagnostics)
{
    const Map *map = battle->map;
    WizardReach reach = {.map = map, .walkable = allocate((size_t)tileCount(map), sizeof(bool))};
    bool hasWizard = false;
    bool wizardsPhase = false;
    for (EntityId id = 0; id < battle->entities.count; id++) {
        const Entity *unit = entityOf(battle, id);
        if (isAllyOf(battle, unit, SIDE_WIZARDS)) {
            addWizard(&reach, unit);
            hasWizard = true;
            wizardsPhase |= hasTrait(unit, TRAIT_PHASES);
        }
    }
    bool needsCheck = hasWizard && !wizardsPhase;
    for (EntityId id = 0; id < scenario->origins.count && needsCheck && !powers->hitsAll; id++) {
        const Entity *ghost = entityOf(battle, id);
        if (isRequiredTarget(battle, ghost) && !canBeAttacked(&reach, battle, ghost)) {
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
}

void checkWinnable(const Content *content, const Scenario *scenario, Diagnostics *diagnostics)
{
    /* Without fog, initBattle() computes no sight, which is slow on a crowded map. */
    Map map = scenario->map;
    map.fog = FOG_NONE;
    Battle battle;
    initBattle(&battle, &map, &content->rules, 0);
    Powers powers = powersInPlay(content, &battle);
    checkSidesExist(content, &battle, &powers, scenario, diagnostics);
    checkTargetsExist(content, &battle, scenario, diagnostics);
    if (!powers.opensMap && !powers.endsBattle) {
        checkReachable(&battle, &powers, scenario, diagnostics);
    }
    freeBattle(&battle);
}
