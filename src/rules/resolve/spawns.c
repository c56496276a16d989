#include "rules/resolve/spawns.h"

#include "rules/query/aiming.h"
#include "rules/resolve/knowledge.h"
#include "rules/resolve/steps.h"

/* How many nearby tiles are tried when the spawn's own tile is taken. */
enum { TILES_TO_TRY = 40 };

Spawn spawnOf(const Effect *action)
{
    return (Spawn){action->type, action->at, action->type->side, action->status};
}

static bool trySpawn(Resolver *resolver, const Spawn *spawn)
{
    Route nearby = {0};
    findConnected(resolver->battle->map, spawn->at, TILES_TO_TRY, &nearby);
    bool placed = false;
    for (int i = 0; i < nearby.count && !placed; i++) {
        placed = spawnEntity(resolver, spawn->type, nearby.items[i], spawn->side);
    }
    ARRAY_FREE(&nearby);
    if (placed && spawn->status) {
        giveStatus(resolver, resolver->events->items[resolver->events->count - 1].entity,
                   spawn->status);
    }
    return placed;
}

void spawnOrWait(Resolver *resolver, const Spawn *spawn)
{
    const Battle *battle = resolver->battle;
    if (!trySpawn(resolver, spawn) && !battle->isView &&
        battle->waiting.count < MAX_WAITING_SPAWNS) {
        emit(resolver, (Event){.kind = EVENT_QUEUE,
                               .spawn.type = spawn->type,
                               .spawn.at = spawn->at,
                               .spawn.side = spawn->side,
                               .spawn.status = spawn->status});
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
        if (!duplicatesEarlierSpawn(battle, i) && trySpawn(resolver, &battle->waiting.items[i])) {
            emit(resolver, (Event){.kind = EVENT_UNQUEUE, .index = i});
            refreshKnowledge(resolver);
        } else {
            i++;
        }
    }
}

static bool isBlockedPermanently(const Battle *battle, const EntityType *type, Point tile)
{
    EntityId id = objectAt(battle, tile);
    const EntityType *object = id == NO_ENTITY ? NULL : entityOf(battle, id)->type;
    if (object && (type->kind == KIND_OBJECT || objectBlocks(object, type)) && object->hp == 0 &&
        !object->onPickup && (type->kind == KIND_OBJECT || !object->becomes) &&
        !hasDoorAction(&battle->map->mission, battle->fired, tile)) {
        return true;
    }
    id = type->kind == KIND_UNIT || type->blocksMove ? unitAt(battle, tile) : NO_ENTITY;
    return id != NO_ENTITY && entityOf(battle, id)->side == SIDE_WIZARDS &&
           entityOf(battle, id)->type->move == 0;
}

bool mayFindRoom(const Battle *battle, const Spawn *spawn)
{
    Route nearby = {0};
    findConnected(battle->map, spawn->at, TILES_TO_TRY, &nearby);
    bool found = false;
    for (int i = 0; i < nearby.count && !found; i++) {
        found = !isBlockedPermanently(battle, spawn->type, nearby.items[i]);
    }
    ARRAY_FREE(&nearby);
    return found && (battle->entities.count < MAX_ENTITIES || freeEntityId(battle) != NO_ENTITY);
}
