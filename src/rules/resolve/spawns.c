#include "rules/resolve/spawns.h"

#include "rules/query/aiming.h"
#include "rules/query/spawn_limits.h"
#include "rules/resolve/effects.h"
#include "rules/resolve/order_changes.h"
#include "rules/resolve/statuses.h"
#include "rules/resolve/triggers.h"

/* How many nearby tiles are tried when the spawn's own tile is taken. */
enum { TILES_TO_TRY = 40 };

typedef struct NearbyTiles {
    Point tiles[TILES_TO_TRY + DIRECTION_COUNT];
    int count;
} NearbyTiles;

/* The tile, and then those that can be walked to from it, nearest first. */
static NearbyTiles findNearby(const Battle *battle, Point start)
{
    NearbyTiles nearby = {{start}, 1};
    for (int head = 0; head < nearby.count && nearby.count < TILES_TO_TRY; head++) {
        for (int i = 0; i < STRAIGHT_DIRECTIONS; i++) {
            Point next = addPoints(nearby.tiles[head], DIRECTIONS[i]);
            bool isNew = isWalkable(battle, next);
            for (int j = 0; j < nearby.count && isNew; j++) {
                isNew = !samePoint(nearby.tiles[j], next);
            }
            nearby.tiles[nearby.count] = next;
            nearby.count += isNew;
        }
    }
    return nearby;
}

Spawn spawnOf(const Map *map, const Effect *effect, Point at, Side summoner)
{
    Side usual =
        summoner != SIDE_NONE ? summoner : findSideOr(map, effect->type->faction, SIDE_GHOSTS);
    Side side = effect->type->kind == KIND_UNIT ? findSideOr(map, effect->side, usual) : SIDE_NONE;
    return (Spawn){effect->type, at, side, effect->status};
}

void giveStartingRelics(Resolver *resolver, EntityId id)
{
    const Entity *unit = entityOf(resolver->battle, id);
    if (!isUnit(unit)) {
        return;
    }
    const Faction *faction = &resolver->battle->map->sides[unit->side];
    for (int i = 0; i < unit->type->relics.count; i++) {
        giveStatus(resolver, id, unit->type->relics.items[i], PERMANENT, NO_ENTITY);
    }
    for (int i = 0; i < faction->relics.count; i++) {
        giveStatus(resolver, id, faction->relics.items[i], PERMANENT, NO_ENTITY);
    }
}

static bool fitsOnTile(const Battle *battle, const Spawn *spawn)
{
    if (spawn->type->kind == KIND_UNIT) {
        Entity unit = newEntity(spawn->type, spawn->at, spawn->side);
        return hasRoomFor(battle, &unit, spawn->at);
    }
    return isWalkable(battle, spawn->at) && objectAt(battle, spawn->at) == NO_ENTITY &&
           (!spawn->type->blocksMove || unitAt(battle, spawn->at) == NO_ENTITY);
}

EntityId spawnEntity(Resolver *resolver, const Spawn *spawn, EntityId summoner)
{
    const Battle *battle = resolver->battle;
    EntityId id =
        fitsOnTile(battle, spawn) ? freeEntityId(battle, !resolver->removedObject) : NO_ENTITY;
    if (id == NO_ENTITY) {
        return NO_ENTITY;
    }
    emit(resolver, (Event){.kind = EVENT_SPAWN,
                           .entity = id,
                           .spawn = {spawn->type, spawn->at, spawn->side, NULL}});
    giveStartingRelics(resolver, id);
    giveStartingOrders(resolver, id);
    if (spawn->status) {
        giveStatus(resolver, id, spawn->status, usualTurnsOf(spawn->status), summoner);
    }
    ActionContext context = contextOf(battle, id, summoner);
    raiseTriggers(resolver, WHEN_SPAWN, &context);
    raiseForSource(resolver, WHEN_SUMMON, &context);
    return id;
}

/* Returns the new entity, or NO_ENTITY. */
static EntityId spawnNear(Resolver *resolver, Spawn spawn, EntityId summoner)
{
    EntityId id = spawnEntity(resolver, &spawn, summoner);
    NearbyTiles nearby =
        id == NO_ENTITY ? findNearby(resolver->battle, spawn.at) : (NearbyTiles){0};
    for (int i = 1; i < nearby.count && id == NO_ENTITY; i++) {
        spawn.at = nearby.tiles[i];
        id = spawnEntity(resolver, &spawn, summoner);
    }
    return id;
}

/* What a spell or a unit summons on its own side's turn acts in that turn. What it summons in its
 * turn does not, or the turn might never end. */
static bool actsAtOnce(const Action *action, const Entity *summoned)
{
    const Battle *battle = battleOf(action);
    EntityId by = harmOf(action).source;
    if (!isUnitOf(summoned, sideToMove(battle)) || battle->opening != 0) {
        return false;
    }
    bool isByUnit = by != NO_ENTITY && entityOf(battle, by)->type->kind == KIND_UNIT;
    return isByUnit ? !entityOf(battle, by)->arrived : action->source == SOURCE_SPELL;
}

/* In an area, each free tile gets one. Otherwise one appears on the nearest free tile, or waits. */
void doSpawn(const Action *action)
{
    Resolver *resolver = action->resolver;
    const Battle *battle = resolver->battle;
    EntityId summoner = harmOf(action).source;
    Side side = action->source == SOURCE_MAP ? SIDE_NONE : action->context->side;
    Spawn spawn = spawnOf(battle->map, action->effect, action->tile, side);
    if (action->effect->limit > 0 && !canSpawn(battle, action->effect, spawn.side)) {
        return;
    }
    EntityId id = action->isOneOfMany ? spawnEntity(resolver, &spawn, summoner)
                                      : spawnNear(resolver, spawn, summoner);
    if (id != NO_ENTITY && actsAtOnce(action, entityOf(battle, id))) {
        emit(resolver, (Event){.kind = EVENT_ARRIVE,
                               .entity = id,
                               .actions = statOf(entityOf(battle, id), STAT_AP)});
    } else if (id == NO_ENTITY && !action->isOneOfMany && !battle->isView &&
               battle->waiting.count < MAX_WAITING_SPAWNS) {
        emit(resolver, (Event){.kind = EVENT_QUEUE, .spawn = spawn});
    }
}

/* A repeating trigger queues the same spawn many times. If the first has no room, neither do the
 * others. */
static bool duplicatesEarlierSpawn(const Battle *battle, int index)
{
    const Spawn *spawns = battle->waiting.items;
    for (int i = 0; i < index; i++) {
        if (spawns[i].type == spawns[index].type && samePoint(spawns[i].at, spawns[index].at)) {
            return true;
        }
    }
    return false;
}

void retrySpawns(Resolver *resolver)
{
    const Battle *battle = resolver->battle;
    for (int i = 0; i < battle->waiting.count;) {
        if (!duplicatesEarlierSpawn(battle, i) &&
            spawnNear(resolver, battle->waiting.items[i], NO_ENTITY) != NO_ENTITY) {
            emit(resolver, (Event){.kind = EVENT_UNQUEUE, .index = i});
        } else {
            i++;
        }
    }
    runTriggerQueue(resolver);
}

static bool isBlockedPermanently(const Battle *battle, const EntityType *type, Point tile)
{
    EntityId id = objectAt(battle, tile);
    const EntityType *object = id == NO_ENTITY ? NULL : entityOf(battle, id)->type;
    if (!isWalkable(battle, tile) ||
        (object && (type->kind == KIND_OBJECT || objectBlocks(object, type->traits)) &&
         object->hp == 0 && !isPickup(object) && (type->kind == KIND_OBJECT || !object->becomes) &&
         !hasDoorAction(&battle->map->mission, battle->fired, tile))) {
        return true;
    }
    id = type->kind == KIND_UNIT || type->blocksMove ? unitAt(battle, tile) : NO_ENTITY;
    return id != NO_ENTITY && isAllyOf(battle, entityOf(battle, id), SIDE_WIZARDS) &&
           entityOf(battle, id)->type->move == 0;
}

bool mayFindRoom(const Battle *battle, const Spawn *spawn)
{
    NearbyTiles nearby = findNearby(battle, spawn->at);
    bool found = false;
    for (int i = 0; i < nearby.count && !found; i++) {
        found = true;
        FOR_EACH_TILE (tile, footprintAt(nearby.tiles[i], sizeOf(spawn->type))) {
            found &= !isBlockedPermanently(battle, spawn->type, tile);
        }
    }
    return found && freeEntityId(battle, false) != NO_ENTITY;
}
