#include "content/winnable.h"

#include <limits.h>
#include <stdlib.h>

#include "content/fields.h"
#include "content/tile_sums.h"
#include "rules/aiming.h"
#include "rules/objectives.h"
#include "rules/sight.h"

typedef struct Reach {
    const Map *map;
    bool *walkable; /* by some wizard */
    int range;      /* of the wizards' longest attack */
    bool found;
} Reach;

static void addWizard(Reach *reach, const Entity *wizard)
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
    Reach *reach = context;
    reach->found |= reach->walkable[tileIndex(reach->map, tile)];
}

static bool canBeGotAt(Reach *reach, const Battle *battle, const Entity *ghost)
{
    reach->found =
        reach->walkable[tileIndex(reach->map, ghost->at)] || (ghost->type->traits & TRAIT_PHASES);
    if (!reach->found) {
        visitFieldOfView(battle, ghost->at, reach->range, noteFiringSpot, reach);
    }
    return reach->found;
}

static bool mustBeGotAt(const Battle *battle, const Entity *entity)
{
    const Mission *mission = &battle->map->mission;
    bool named = false;
    bool achievable = false;
    for (int i = 0; i < mission->objectives.count; i++) {
        const Objective *objective = &mission->objectives.items[i];
        named |= (objective->goal == GOAL_BANISH || objective->goal == GOAL_COLLECT) &&
                 concerns(objective, entity);
        achievable |= isAchievement(objective) && !objective->optional;
    }
    return named || (!achievable && isUnitOf(entity, SIDE_GHOSTS));
}

static void checkExits(const Reach *reach, const Scenario *scenario, Diagnostics *diagnostics)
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
static bool isServedBy(const Mission *mission, int index, DeedKind kind)
{
    for (int i = 0; i < mission->triggers.count; i++) {
        for (int j = 0; j < mission->triggers.items[i].deeds.count; j++) {
            const Deed *deed = &mission->triggers.items[i].deeds.items[j];
            if (deed->kind == kind &&
                (kind == DEED_SPAWN ? countsAs(deed->type, mission->objectives.items[index].type)
                                    : findObjective(mission, deed->objective) == index)) {
                return true;
            }
        }
    }
    return false;
}

/* An objective about nothing would be met, or failed, before the first move. */
static void checkSubjects(const Battle *battle, const Scenario *scenario, Diagnostics *diagnostics)
{
    const Mission *mission = &battle->map->mission;
    for (int i = 0; i < mission->objectives.count; i++) {
        const Objective *objective = &mission->objectives.items[i];
        const Node *node = itemOf(findValue(scenario->keys, "objectives"), i);
        bool found =
            objective->rounds > 0 || objective->hidden || isServedBy(mission, i, DEED_SPAWN);
        for (EntityId id = 0; id < battle->entities.count && !found; id++) {
            found = concerns(objective, entityOf(battle, id));
        }
        if (!found) {
            reportError(diagnostics, placeOfField(node, "type"),
                        "nothing on the map counts for this objective; place what it is about");
        }
        if (objective->hidden && !isServedBy(mission, i, DEED_OBJECTIVE)) {
            reportError(
                diagnostics, placeOfField(node, "hidden"),
                "no trigger reveals this objective; give it an 'id', and a trigger the action "
                "{do: objective, objective: ID}");
        }
    }
}

void checkWinnable(const Content *content, const Scenario *scenario, Diagnostics *diagnostics)
{
    /* Without fog, setting out a crowded map takes no time. */
    Map map = scenario->map;
    map.fog = FOG_NONE;
    Battle battle;
    initBattle(&battle, &map, &content->rules, 0);
    for (int side = 0; side < SIDE_COUNT; side++) {
        if (battle.tally[side].alive == 0 &&
            (side == SIDE_WIZARDS || map.mission.objectives.count == 0)) {
            reportError(diagnostics, scenario->place, "the map has no unit on the side of the %s",
                        SIDE_NAMES[side]);
        }
    }
    checkSubjects(&battle, scenario, diagnostics);
    Reach reach = {.map = &map, .walkable = allocate((size_t)tileCount(&map), sizeof(bool))};
    bool wizardsPhase = false;
    for (EntityId id = 0; id < battle.entities.count; id++) {
        if (isUnitOf(entityOf(&battle, id), SIDE_WIZARDS)) {
            addWizard(&reach, entityOf(&battle, id));
            wizardsPhase |= (entityOf(&battle, id)->type->traits & TRAIT_PHASES) != 0;
        }
    }
    bool worthAsking = battle.tally[SIDE_WIZARDS].alive > 0 && !wizardsPhase;
    for (EntityId id = 0; id < scenario->origins.count && worthAsking; id++) {
        const Entity *ghost = entityOf(&battle, id);
        if (mustBeGotAt(&battle, ghost) && !canBeGotAt(&reach, &battle, ghost)) {
            reportError(diagnostics, scenario->origins.items[id],
                        "no wizard can reach the %s at [%d, %d], so the map cannot be won; open a "
                        "way to it",
                        ghost->type->id, ghost->at.x, ghost->at.y);
        }
    }
    if (worthAsking) {
        checkExits(&reach, scenario, diagnostics);
    }
    free(reach.walkable);
    freeBattle(&battle);
}
