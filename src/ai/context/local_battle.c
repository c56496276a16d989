/* The local battle is a square around the unit, wide enough for one move and its longest spell.
 * Every entity that the view has in that square is copied, in order of id. A delayed cast whose
 * caster is outside the square gets NO_ENTITY as its caster, so a turn must never be ended in a
 * local battle. */
#include "ai/context/local_battle.h"

#include <assert.h>
#include <stdlib.h>

#include "rules/query/aiming.h"

/* Room beyond a move and a spell, for blasts, pushes and enemies who are about to arrive. */
enum { MARGIN = 5, MIN_RADIUS = 14 };

static const Terrain UNEXPLORED = {.id = "", .blocksMove = true, .blocksSight = true, .cost = 100};

static int ringDistance(Point centre, Point tile)
{
    return maxInt(abs(tile.x - centre.x), abs(tile.y - centre.y));
}

static int wantedRadius(const Entity *unit)
{
    int reach = 0;
    for (int i = 0; i < unit->type->abilities.count; i++) {
        const Ability *ability = unit->type->abilities.items[i];
        reach = maxInt(reach, ability->range + ability->area);
    }
    return clampInt(moveRange(unit) + reach + MARGIN, MIN_RADIUS, MAX_LOCAL_RADIUS);
}

/* In a crowd the square shrinks. Leaving an entity out instead would let a plan walk into it. */
static int radiusThatFits(const Battle *view, const Entity *unit)
{
    int wanted = wantedRadius(unit);
    int entities[MAX_LOCAL_RADIUS + 1] = {0};
    int units[MAX_LOCAL_RADIUS + 1] = {0};
    for (EntityId id = 0; id < view->entities.count; id++) {
        const Entity *entity = entityOf(view, id);
        int ring = ringDistance(unit->at, entity->at);
        if (!entity->gone && ring <= wanted) {
            entities[ring]++;
            units[ring] += isUnit(entity);
        }
    }
    for (int ring = 1; ring <= wanted; ring++) {
        entities[ring] += entities[ring - 1];
        units[ring] += units[ring - 1];
        if (entities[ring] > MAX_LOCAL_ENTITIES || units[ring] > MAX_LOCAL_UNITS) {
            return ring - 1;
        }
    }
    return wanted;
}

static void copyLocalTerrain(LocalBattle *local, const Battle *view, Point centre, int radius)
{
    local->origin = (Point){maxInt(0, centre.x - radius), maxInt(0, centre.y - radius)};
    Map *map = &local->map;
    map->width = minInt(view->map->width, centre.x + radius + 1) - local->origin.x;
    map->height = minInt(view->map->height, centre.y + radius + 1) - local->origin.y;
    map->fog = view->map->fog;
    ARRAY_RESERVE(&local->terrain, tileCount(map));
    ARRAY_RESERVE(&local->battle.tiles, tileCount(map));
    map->tiles = local->terrain.items;
    local->battle.tiles.count = tileCount(map);

    int explored = 1 << sideToMove(view);
    for (int y = 0, to = 0; y < map->height; y++) {
        int from = tileIndex(view->map, toViewTile(local, (Point){0, y}));
        for (int x = 0; x < map->width; x++, from++, to++) {
            uint8_t bits = view->tiles.items[from];
            local->battle.tiles.items[to] = bits;
            map->tiles[to] = bits & explored ? view->map->tiles[from] : &UNEXPLORED;
        }
    }
}

/* A limit on summons or marked tiles counts the whole battle, which a local battle cannot see.
 * So an ability that is at its limit is put on cooldown in the copy. */
static void applyGlobalLimits(Entity *unit, const Battle *view)
{
    for (int i = 0; i < unit->type->abilities.count; i++) {
        if (checkReadiness(view, unit, unit->type->abilities.items[i]) == REFUSED_AT_LIMIT) {
            unit->readyAt[i] = turnAfterRounds(view, 1);
        }
    }
}

static void copyLocalEntities(LocalBattle *local, const Battle *view)
{
    Battle *battle = &local->battle;
    int sideIndex = 0;
    for (EntityId id = 0; id < view->entities.count; id++) {
        const Entity *entity = entityOf(view, id);
        sideIndex += isUnitOf(entity, sideToMove(view));
        Point at = toLocalTile(local, entity->gone ? entity->lastKnown.at : entity->at);
        if (!insideMap(&local->map, at)) {
            continue;
        }
        if (!entity->gone) {
            assert(battle->entities.count < MAX_LOCAL_ENTITIES);
            local->viewIds[battle->entities.count] = id;
            local->sideIndices[battle->entities.count] = sideIndex;
            ARRAY_PUSH(&battle->entities, *entity);
            Entity *copy = &battle->entities.items[battle->entities.count - 1];
            copy->at = at;
            if (isUnitOf(copy, sideToMove(view))) {
                applyGlobalLimits(copy, view);
            }
        } else if (entity->lastKnown.active && local->lastKnownCount < MAX_LOCAL_LAST_KNOWN) {
            local->lastKnownPositions[local->lastKnownCount] = entity->lastKnown;
            local->lastKnownPositions[local->lastKnownCount++].at = at;
        }
    }
}

void buildLocalBattle(LocalBattle *local, const Battle *view, EntityId unit)
{
    Battle *battle = &local->battle;
    Battle old = *battle;
    *battle = *view;
    battle->map = &local->map;
    battle->entities = old.entities;
    battle->tiles = old.tiles;
    battle->waiting = old.waiting;
    battle->entities.count = 0;
    local->lastKnownCount = 0;

    const Entity *centre = entityOf(view, unit);
    assert(isUnitOf(centre, sideToMove(view)));
    copyLocalTerrain(local, view, centre->at, radiusThatFits(view, centre));
    copyLocalEntities(local, view);
    for (int i = 0; i < battle->delayedCastCount; i++) {
        battle->delayedCasts[i].at = toLocalTile(local, battle->delayedCasts[i].at);
        battle->delayedCasts[i].caster = toLocalId(local, battle->delayedCasts[i].caster);
    }
}

void freeLocalBattle(LocalBattle *local)
{
    freeBattle(&local->battle);
    ARRAY_FREE(&local->terrain);
}

EntityId toLocalId(const LocalBattle *local, EntityId viewId)
{
    for (EntityId id = 0; id < local->battle.entities.count; id++) {
        if (local->viewIds[id] == viewId) {
            return id;
        }
    }
    return NO_ENTITY;
}

Command toViewCommand(const LocalBattle *local, Command command)
{
    assert(command.unit >= 0 && command.unit < local->battle.entities.count);
    command.unit = local->viewIds[command.unit];
    command.target = toViewTile(local, command.target);
    return command;
}
