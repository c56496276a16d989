#include "ai/scene.h"

#include <stdlib.h>

#include "rules/query/aiming.h"

/* Room beyond a move and a spell, for blasts, pushes and enemies who are about to arrive. */
enum { MARGIN = 5, MIN_RADIUS = 14 };

static const Terrain UNEXPLORED = {.id = "", .blocksMove = true, .blocksSight = true, .cost = 100};

static int ringOf(Point centre, Point tile)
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
    return clampInt(moveRange(unit) + reach + MARGIN, MIN_RADIUS, MAX_SCENE_RADIUS);
}

/* In a crowd the scene shrinks. To leave somebody out instead would let a plan walk into them. */
static int affordableRadius(const Battle *view, const Entity *unit)
{
    int wanted = wantedRadius(unit);
    int entities[MAX_SCENE_RADIUS + 1] = {0};
    int units[MAX_SCENE_RADIUS + 1] = {0};
    for (EntityId id = 0; id < view->entities.count; id++) {
        const Entity *entity = entityOf(view, id);
        int ring = ringOf(unit->at, entity->at);
        if (!entity->gone && ring <= wanted) {
            entities[ring]++;
            units[ring] += isUnit(entity);
        }
    }
    for (int ring = 1; ring <= wanted; ring++) {
        entities[ring] += entities[ring - 1];
        units[ring] += units[ring - 1];
        if (entities[ring] > MAX_SCENE_ENTITIES || units[ring] > MAX_SCENE_UNITS) {
            return ring - 1;
        }
    }
    return wanted;
}

static void cutGround(Scene *scene, const Battle *view, Point centre, int radius)
{
    scene->origin = (Point){maxInt(0, centre.x - radius), maxInt(0, centre.y - radius)};
    Map *map = &scene->map;
    map->width = minInt(view->map->width, centre.x + radius + 1) - scene->origin.x;
    map->height = minInt(view->map->height, centre.y + radius + 1) - scene->origin.y;
    map->fog = view->map->fog;
    ARRAY_RESERVE(&scene->ground, tileCount(map));
    ARRAY_RESERVE(&scene->battle.tiles, tileCount(map));
    map->tiles = scene->ground.items;
    scene->battle.tiles.count = tileCount(map);

    int explored = 1 << sideToMove(view);
    for (int y = 0, to = 0; y < map->height; y++) {
        int from = tileIndex(view->map, tileInView(scene, (Point){0, y}));
        for (int x = 0; x < map->width; x++, from++, to++) {
            uint8_t bits = view->tiles.items[from];
            scene->battle.tiles.items[to] = bits;
            map->tiles[to] = bits & explored ? view->map->tiles[from] : &UNEXPLORED;
        }
    }
}

/* A limit on summoning or marking is counted over the whole battle, which a scene cannot do. */
static void imposeLimits(Entity *unit, const Battle *view)
{
    for (int i = 0; i < unit->type->abilities.count; i++) {
        if (checkReadiness(view, unit, unit->type->abilities.items[i]) == REFUSED_AT_LIMIT) {
            unit->readyAt[i] = turnAfterRounds(view, 1);
        }
    }
}

static void cutEntities(Scene *scene, const Battle *view)
{
    Battle *battle = &scene->battle;
    int rank = 0;
    for (EntityId id = 0; id < view->entities.count; id++) {
        const Entity *entity = entityOf(view, id);
        rank += isUnitOf(entity, sideToMove(view));
        Point at = tileInScene(scene, entity->gone ? entity->lastKnown.at : entity->at);
        if (!insideMap(&scene->map, at)) {
            continue;
        }
        if (!entity->gone) {
            scene->viewIds[battle->entities.count] = id;
            scene->ranks[battle->entities.count] = rank;
            ARRAY_PUSH(&battle->entities, *entity);
            Entity *copy = &battle->entities.items[battle->entities.count - 1];
            copy->at = at;
            if (isUnitOf(copy, sideToMove(view))) {
                imposeLimits(copy, view);
            }
        } else if (entity->lastKnown.active && scene->lastKnownCount < MAX_SCENE_LEADS) {
            scene->lastKnownPositions[scene->lastKnownCount] = entity->lastKnown;
            scene->lastKnownPositions[scene->lastKnownCount++].at = at;
        }
    }
}

void cutScene(Scene *scene, const Battle *view, EntityId unit)
{
    Battle *battle = &scene->battle;
    Battle old = *battle;
    *battle = *view;
    battle->map = &scene->map;
    battle->entities = old.entities;
    battle->tiles = old.tiles;
    battle->waiting = old.waiting;
    battle->entities.count = 0;
    scene->lastKnownCount = 0;

    const Entity *centre = entityOf(view, unit);
    cutGround(scene, view, centre->at, affordableRadius(view, centre));
    cutEntities(scene, view);
    for (int i = 0; i < battle->delayedCastCount; i++) {
        battle->delayedCasts[i].at = tileInScene(scene, battle->delayedCasts[i].at);
        battle->delayedCasts[i].caster = idInScene(scene, battle->delayedCasts[i].caster);
    }
}

void freeScene(Scene *scene)
{
    freeBattle(&scene->battle);
    ARRAY_FREE(&scene->ground);
}

EntityId idInScene(const Scene *scene, EntityId viewId)
{
    for (EntityId id = 0; id < scene->battle.entities.count; id++) {
        if (scene->viewIds[id] == viewId) {
            return id;
        }
    }
    return NO_ENTITY;
}

Command commandInView(const Scene *scene, Command command)
{
    command.unit = scene->viewIds[command.unit];
    command.target = tileInView(scene, command.target);
    return command;
}
