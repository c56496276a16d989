/* The start of a battle. Every team knows what the map starts with, though not where it is, so
 * these entities have the same id in every view. */
#include "rules/command.h"
#include "rules/resolve/auras.h"
#include "rules/resolve/knowledge.h"
#include "rules/resolve/order_changes.h"
#include "rules/resolve/spawns.h"

static void placeEntity(Battle *battle, const Placement *placement)
{
    EntityId id = battle->entities.count;
    ARRAY_PUSH(&battle->entities, newEntity(placement->type, placement->at, placement->side));
    const Entity *entity = entityOf(battle, id);
    battle->pickupTotal += isPickup(entity->type);
    resetBeliefs(battle, id);
    for (Team team = 0; team < battle->map->sideCount; team++) {
        if (battle->map->teams[team] == team) {
            learnEntity(battle, team, id);
            editBelief(battle, team, id)->known = isAllyOf(battle, entity, team);
        }
    }
}

void initBattle(Battle *battle, const Map *map, const Rules *rules, uint64_t seed)
{
    *battle = (Battle){.map = map,
                       .rules = rules,
                       .winner = SIDE_NONE,
                       .dice = seedRandom(seed, STREAM_COMBAT),
                       .aiRandom = seedRandom(seed, STREAM_AI)};
    ARRAY_RESERVE(&battle->tiles, tileCount(map));
    for (; battle->tiles.count < tileCount(map); battle->tiles.count++) {
        battle->tiles.items[battle->tiles.count] = map->fog == FOG_FULL ? 0 : TILE_EXPLORED_BY_ALL;
    }
    for (int i = 0; i < map->mission.objectives.count; i++) {
        battle->objectives[i] =
            map->mission.objectives.items[i].hidden ? OBJECTIVE_HIDDEN : OBJECTIVE_OPEN;
    }
    for (int i = 0; i < map->placements.count; i++) {
        placeEntity(battle, &map->placements.items[i]);
    }
    for (int i = 0; i < map->variables.count; i++) {
        putVariable(battle, NO_ENTITY, map->variables.items[i].name, map->variables.items[i].value);
    }
    refreshTiles(battle);

    /* Starting relics and auras set off no triggers: the queue is never run. */
    EventList events = {0};
    Resolver resolver = {.battle = battle, .events = &events};
    for (EntityId id = 0; id < battle->entities.count; id++) {
        giveStartingRelics(&resolver, id);
        giveStartingOrders(&resolver, id);
        Entity *entity = &battle->entities.items[id];
        entity->hp -= minInt(map->placements.items[id].wounds, maxInt(entity->hp - 1, 0));
        entity->ammo = clampInt(entity->ammo - map->placements.items[id].spent, 0,
                                maxInt(entity->ammo, statOf(entity, STAT_MAX_AMMO)));
    }
    refreshAllAuras(&resolver);
    for (EntityId id = 0; id < battle->entities.count; id++) {
        const Entity *unit = entityOf(battle, id);
        if (isUnitOf(unit, SIDE_WIZARDS)) {
            emit(&resolver,
                 (Event){.kind = EVENT_READY, .entity = id, .actions = statOf(unit, STAT_AP)});
        }
    }
    refreshAllKnowledge(&resolver);
    endResolving(&resolver);
    ARRAY_FREE(&events);
}
