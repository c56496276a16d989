/* The local battle is a square around the unit, wide enough for one move and its longest spell.
 * Every entity that the view has wholly in that square is copied, in order of id, so attachments
 * and variables stay sorted. A large unit that lies across the edge becomes a wall. */
#include "ai/context/local_battle.h"

#include <assert.h>
#include <stdlib.h>

#include "rules/query/aiming.h"
#include "rules/state/delayed_casts.h"

/* Room beyond a move and a spell, for blasts, pushes and enemies who are about to arrive. */
enum { MARGIN = 5, MIN_RADIUS = 14 };

static int ringDistance(Point centre, Point tile)
{
    return maxInt(abs(tile.x - centre.x), abs(tile.y - centre.y));
}

static int wantedRadius(const Entity *unit)
{
    int reach = 0;
    for (int i = 0; i < unit->type->abilities.count; i++) {
        const Ability *ability = unit->type->abilities.items[i];
        reach = maxInt(reach, rangeOf(unit, ability) + ability->area);
    }
    return clampInt(statOf(unit, STAT_MOVE) + reach + MARGIN, MIN_RADIUS, MAX_LOCAL_RADIUS);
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

static void copyLocalMap(LocalBattle *local, const Battle *view, Point centre, int radius)
{
    Point origin = {maxInt(0, centre.x - radius), maxInt(0, centre.y - radius)};
    local->battle.origin = origin;
    Map *map = &local->map;
    *map = *view->map;
    map->placements.items = NULL;
    map->placements.count = map->placements.capacity = map->mission.triggers.count = 0;
    map->width = minInt(view->map->width, centre.x + radius + 1) - origin.x;
    map->height = minInt(view->map->height, centre.y + radius + 1) - origin.y;
    ARRAY_RESERVE(&local->terrain, tileCount(map));
    ARRAY_RESERVE(&local->battle.tiles, tileCount(map));
    map->tiles = local->terrain.items;
    local->battle.tiles.count = tileCount(map);

    for (int y = 0, to = 0; y < map->height; y++) {
        int from = tileIndex(view->map, toViewTile(local, (Point){0, y}));
        for (int x = 0; x < map->width; x++, from++, to++) {
            TileBits bits = view->tiles.items[from];
            local->battle.tiles.items[to] = bits;
            map->tiles[to] = bits & TILE_UNKNOWN ? &UNKNOWN_TERRAIN : view->map->tiles[from];
        }
    }
}

static void copyTerrainChanges(LocalBattle *local, const Battle *view)
{
    for (int i = 0; i < view->changes.count; i++) {
        Point at = toLocalTile(local, view->changes.items[i].at);
        if (insideMap(&local->map, at)) {
            ARRAY_PUSH(&local->battle.changes, view->changes.items[i]);
            local->battle.changes.items[local->battle.changes.count - 1].at = at;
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

static void copyVariables(Battle *battle, EntityId owner, VariableList variables)
{
    for (int i = 0; i < variables.count; i++) {
        Variable variable = variables.items[i];
        variable.owner = owner;
        ARRAY_PUSH(&battle->variables, variable);
    }
}

static void copyEntity(LocalBattle *local, const Battle *view, EntityId viewId)
{
    Battle *battle = &local->battle;
    EntityId id = battle->entities.count;
    assert(id < MAX_LOCAL_ENTITIES);
    local->viewIds[id] = viewId;
    ARRAY_PUSH(&battle->entities, *entityOf(view, viewId));
    Entity *copy = &battle->entities.items[id];
    if (isUnitOf(copy, sideToMove(view)) && copy->ap > 0) {
        applyGlobalLimits(copy, view);
    }
    copy->at = toLocalTile(local, copy->at);
    AttachmentList attachments = attachmentsOf(view, viewId);
    for (int i = 0; i < attachments.count; i++) {
        Attachment attachment = attachments.items[i];
        attachment.owner = id;
        ARRAY_PUSH(&battle->attachments, attachment);
    }
    copyVariables(battle, id, variablesOf(view, viewId));
}

static void wallOff(LocalBattle *local, Box box)
{
    FOR_EACH_TILE (tile, box) {
        if (insideMap(&local->map, tile)) {
            TileBits *bits = &local->battle.tiles.items[tileIndex(&local->map, tile)];
            *bits = (*bits & TILE_CHANGED) | TILE_UNKNOWN | TILE_OPAQUE;
        }
    }
}

static void keepLastKnown(LocalBattle *local, const Entity *hidden)
{
    LastKnownPosition position = hidden->lastKnown;
    position.at = toLocalTile(local, position.at);
    if (insideMap(&local->map, position.at) && local->lastKnownCount < MAX_LOCAL_LAST_KNOWN &&
        (hidden->side == SIDE_NONE || !local->map.sides[hidden->side].neutral)) {
        local->lastKnownPositions[local->lastKnownCount++] = position;
    }
}

static void copyLocalEntities(LocalBattle *local, const Battle *view)
{
    int sideIndex = 0;
    for (EntityId id = 0; id < view->entities.count; id++) {
        const Entity *entity = entityOf(view, id);
        if (entity->gone) {
            if (entity->lastKnown.active) {
                keepLastKnown(local, entity);
            }
            continue;
        }
        sideIndex += isUnitOf(entity, sideToMove(view));
        Box box = footprintAt(toLocalTile(local, entity->at), entity->size);
        if (insideMap(&local->map, box.from) && insideMap(&local->map, box.to)) {
            copyEntity(local, view, id);
            local->sideIndices[local->battle.entities.count - 1] = sideIndex;
        } else if (entity->size > 1) {
            wallOff(local, box);
        }
    }
}

/* An intent anywhere on the map limits moves. So if all of them are outside the local battle, one
 * is kept, in a corner and certain to fail. */
static void keepUnderFire(Battle *battle, const Battle *view)
{
    Side side = sideToMove(view);
    for (int i = 0; i < view->delayedCasts.count && !isUnderFire(battle, side); i++) {
        const DelayedCast *cast = &view->delayedCasts.items[i];
        if (cast->ability->intent != INTENT_NONE && !areAllied(view->map, cast->side, side)) {
            ARRAY_PUSH(&battle->delayedCasts,
                       (DelayedCast){cast->ability, NO_ENTITY, cast->side, .turn = cast->turn,
                                     .target = NO_ENTITY, .hiddenResult = CAST_BLOCKED});
        }
    }
}

static void copyDelayedCasts(LocalBattle *local, const Battle *view)
{
    Battle *battle = &local->battle;
    for (int i = 0; i < view->delayedCasts.count; i++) {
        DelayedCast cast = view->delayedCasts.items[i];
        cast.from = toLocalTile(local, cast.from);
        cast.at = toLocalTile(local, cast.at);
        if (insideMap(&local->map, cast.from)) {
            cast.caster = toLocalId(local, cast.caster);
            cast.target = toLocalId(local, cast.target);
            ARRAY_PUSH(&battle->delayedCasts, cast);
        }
    }
    keepUnderFire(battle, view);
}

void buildLocalBattle(LocalBattle *local, const Battle *view, EntityId unit)
{
    Battle *battle = &local->battle;
    Battle old = *battle;
    *battle = *view;
#define KEEP_MEMORY(Type, member) battle->member = old.member, battle->member.count = 0;
    BATTLE_ARRAYS(KEEP_MEMORY)
#undef KEEP_MEMORY
    battle->map = &local->map;
    battle->choiceCount = 0;
    local->lastKnownCount = 0;

    const Entity *centre = entityOf(view, unit);
    assert(view->isView && isUnitOf(centre, sideToMove(view)));
    copyLocalMap(local, view, centre->at, radiusThatFits(view, centre));
    copyTerrainChanges(local, view);
    copyVariables(battle, NO_ENTITY, variablesOf(view, NO_ENTITY));
    copyLocalEntities(local, view);
    copyDelayedCasts(local, view);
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

void placeUnit(Battle *battle, EntityId unit, Point tile)
{
    Point from = entityOf(battle, unit)->at;
    battle->entities.items[unit].at = tile;
    moveIntentsWith(battle, unit, from);
}
