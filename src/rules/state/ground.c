#include "rules/state/ground.h"

const Terrain UNKNOWN_TERRAIN = {
    .id = "", .name = "", .blocksMove = true, .blocksSight = true, .cost = 100};

/* The index of the first change that is not before the tile. */
static int firstChangeFrom(const Battle *battle, Point tile)
{
    int wanted = tileIndex(battle->map, tile);
    int low = 0;
    for (int high = battle->changes.count; low < high;) {
        int middle = (low + high) / 2;
        if (tileIndex(battle->map, battle->changes.items[middle].at) < wanted) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

const TerrainChange *terrainChangeAt(const Battle *battle, Point tile)
{
    return battle->tiles.items[tileIndex(battle->map, tile)] & TILE_CHANGED
               ? &battle->changes.items[firstChangeFrom(battle, tile)]
               : NULL;
}

Ground groundAt(const Battle *battle, Point tile)
{
    const TerrainChange *change = terrainChangeAt(battle, tile);
    return change ? change->now : (Ground){terrainAt(battle, tile), 0};
}

Ground groundKnownTo(const Battle *battle, Side side, Point tile)
{
    const TerrainChange *change = terrainChangeAt(battle, tile);
    return change && !battle->isView ? change->known[battle->map->teams[side]]
                                     : groundAt(battle, tile);
}

const Terrain *terrainKnownTo(const Battle *battle, Side side, Point tile)
{
    return groundKnownTo(battle, side, tile).terrain;
}

TerrainChange *editTerrain(Battle *battle, Point tile)
{
    int index = firstChangeFrom(battle, tile);
    if (index == battle->changes.count || !samePoint(battle->changes.items[index].at, tile)) {
        const Terrain *start = startingTerrainAt(battle->map, tile);
        TerrainChange change = {.at = tile, .now = {start, 0}, .beneath = start};
        for (Team team = 0; team < MAX_SIDES; team++) {
            change.known[team] = change.now;
        }
        ARRAY_INSERT(&battle->changes, index, change);
    }
    battle->tiles.items[tileIndex(battle->map, tile)] |= TILE_CHANGED;
    return &battle->changes.items[index];
}

void setGroundInView(Battle *view, Point tile, Ground ground)
{
    if (!sameGround(ground, (Ground){startingTerrainAt(view->map, tile), 0})) {
        editTerrain(view, tile)->now = ground;
    } else if (terrainChangeAt(view, tile)) {
        ARRAY_REMOVE(&view->changes, firstChangeFrom(view, tile), 1);
        view->tiles.items[tileIndex(view->map, tile)] &= (TileBits)~TILE_CHANGED;
    }
}

void setOpacity(Battle *battle, Point tile, bool objectBlocksSight)
{
    TileBits *bits = &battle->tiles.items[tileIndex(battle->map, tile)];
    bool opaque = objectBlocksSight || terrainAt(battle, tile)->blocksSight;
    *bits = (TileBits)(opaque ? *bits | TILE_OPAQUE : *bits & ~TILE_OPAQUE);
}

void refreshOpacity(Battle *battle, Point tile)
{
    EntityId object = objectAt(battle, tile);
    setOpacity(battle, tile, object != NO_ENTITY && entityOf(battle, object)->type->blocksSight);
}

void refreshTiles(Battle *battle)
{
    const Map *map = battle->map;
    for (Team team = 0; team < map->sideCount; team++) {
        battle->teams[team].explored = 0;
    }
    for (int i = 0; i < battle->tiles.count; i++) {
        TileBits bits = battle->tiles.items[i] & TILE_EXPLORED_BY_ALL;
        for (Team team = 0; team < map->sideCount && map->fog == FOG_FULL; team++) {
            battle->teams[team].explored += map->teams[team] == team && (bits >> team & 1);
        }
        battle->tiles.items[i] = (TileBits)(bits | (map->tiles[i]->blocksSight ? TILE_OPAQUE : 0));
    }
    for (int i = 0; i < battle->changes.count; i++) {
        battle->tiles.items[tileIndex(map, battle->changes.items[i].at)] |= TILE_CHANGED;
        setOpacity(battle, battle->changes.items[i].at, false);
    }
    for (EntityId id = 0; id < battle->entities.count; id++) {
        const Entity *entity = entityOf(battle, id);
        if (isObject(entity) && entity->type->blocksSight) {
            setOpacity(battle, entity->at, true);
        }
    }
}

bool groundHasTag(const Battle *battle, Point tile, const char *tag)
{
    const Terrain *terrain = insideMap(battle->map, tile) ? terrainAt(battle, tile) : NULL;
    return terrain && terrain != &UNKNOWN_TERRAIN &&
           featuresHaveTag(&terrain->features, terrain->id, tag);
}
