/* The start of a battle. */
#include "rules/command.h"
#include "rules/resolve/knowledge.h"

static void initTiles(Battle *battle)
{
    const Map *map = battle->map;
    int explored = map->fog == FOG_FULL ? 0 : TILE_EXPLORED_BY_WIZARDS | TILE_EXPLORED_BY_GHOSTS;
    ARRAY_RESERVE(&battle->tiles, tileCount(map));
    battle->tiles.count = tileCount(map);
    for (int i = 0; i < tileCount(map); i++) {
        battle->tiles.items[i] =
            (uint8_t)(explored | (map->tiles[i]->blocksSight ? TILE_OPAQUE : 0));
    }
}

void initBattle(Battle *battle, const Map *map, const Rules *rules, uint64_t seed)
{
    *battle = (Battle){.map = map,
                       .rules = rules,
                       .dice = seedRandom(seed, STREAM_COMBAT),
                       .aiRandom = seedRandom(seed, STREAM_AI)};
    initTiles(battle);
    for (int i = 0; i < map->mission.objectives.count; i++) {
        battle->objectives[i] =
            map->mission.objectives.items[i].hidden ? OBJECTIVE_HIDDEN : OBJECTIVE_OPEN;
    }
    ARRAY_RESERVE(&battle->entities, map->placements.count);

    EventList events = {0};
    Resolver resolver = {.battle = battle, .events = &events};
    for (EntityId id = 0; id < map->placements.count; id++) {
        const Placement *placement = &map->placements.items[id];
        emit(&resolver, (Event){.kind = EVENT_SPAWN,
                                .entity = id,
                                .spawn.type = placement->type,
                                .spawn.at = placement->at,
                                .spawn.side = placement->side});
        if (isUnitOf(entityOf(battle, id), SIDE_WIZARDS)) {
            emit(&resolver,
                 (Event){.kind = EVENT_READY, .entity = id, .actions = placement->type->ap});
        }
    }
    refreshKnowledge(&resolver);
    ARRAY_FREE(&events);
}
