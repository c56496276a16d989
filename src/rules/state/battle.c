#include "rules/state/battle.h"

#include <string.h>

#include "base/hash.h"

void copyBattle(Battle *to, const Battle *from)
{
    Battle old = *to;
    *to = *from;
    to->entities.items = old.entities.items;
    to->entities.capacity = old.entities.capacity;
    to->tiles.items = old.tiles.items;
    to->tiles.capacity = old.tiles.capacity;
    to->waiting = old.waiting;
    to->waiting.count = 0;
    for (int i = 0; i < from->waiting.count; i++) {
        ARRAY_PUSH(&to->waiting, from->waiting.items[i]);
    }
    ARRAY_RESERVE(&to->entities, from->entities.count);
    ARRAY_RESERVE(&to->tiles, from->tiles.count);
    memcpy(to->entities.items, from->entities.items, (size_t)from->entities.count * sizeof(Entity));
    memcpy(to->tiles.items, from->tiles.items, (size_t)from->tiles.count);
}

void freeBattle(Battle *battle)
{
    ARRAY_FREE(&battle->entities);
    ARRAY_FREE(&battle->tiles);
    ARRAY_FREE(&battle->waiting);
}

static uint64_t hashInts(uint64_t hash, const int *values, int count)
{
    for (int i = 0; i < count; i++) {
        hash = hashNumber(hash, (uint64_t)values[i]);
    }
    return hash;
}

/* How a member of each column type is folded into the hash. */
#define HASH_INT(value) hashNumber(hash, (uint64_t)(value))
#define HASH_FLAG HASH_INT
#define HASH_CHOICE HASH_INT
#define HASH_POINT(value) hashInts(hash, (const int[]){(value).x, (value).y}, 2)
#define HASH_TYPE(value) hashText(hash, (value) ? (value)->id : "")
#define HASH_ENTITY_MEMBER(Type, member, kind, ...) hash = HASH_##kind(e->member);
#define HASH_BATTLE_MEMBER(Type, member, kind, ...) hash = HASH_##kind(battle->member);

static uint64_t hashEntity(uint64_t hash, const Entity *e)
{
    ENTITY_MEMBERS(HASH_ENTITY_MEMBER)
    const LastKnownPosition *known = &e->lastKnown;
    const int values[] = {known->active, known->heard, known->at.x, known->at.y, known->turn};
    hash = hashInts(hash, values, COUNT_OF(values));
    hash = hashInts(hash, e->readyAt, MAX_ABILITIES);
    for (int i = 0; i < MAX_STATUSES; i++) {
        const ActiveStatus *active = &e->statuses[i];
        hash = hashText(hash, active->status ? active->status->id : "");
        hash = hashInts(hash, (const int[]){active->until, active->absorb}, 2);
    }
    for (int side = 0; side < SIDE_COUNT; side++) {
        hash = hashText(hash, e->knownAs[side] ? e->knownAs[side]->id : "");
    }
    return hash;
}

/* Four tiles to a step, since every command is hashed and a large map has many. */
static uint64_t hashTiles(uint64_t hash, const uint8_t *tiles, int count)
{
    int i = 0;
    for (; i + 4 <= count; i += 4) {
        unsigned packed = ((tiles[i] * 31U + tiles[i + 1]) * 31 + tiles[i + 2]) * 31 + tiles[i + 3];
        hash = hash * (31 * 31 * 31 * 31) + packed;
    }
    for (; i < count; i++) {
        hash = hash * 31 + tiles[i];
    }
    return hash;
}

uint64_t hashBattle(const Battle *battle)
{
    uint64_t hash = hashNumber(battle->dice.key, battle->aiRandom.key);
    BATTLE_MEMBERS(HASH_BATTLE_MEMBER)
    for (int side = 0; side < SIDE_COUNT; side++) {
        const SideStats *t = &battle->stats[side];
        const int counts[] = {t->alive, t->moves, t->casts, t->shots, t->hits, t->pickups};
        hash = hashInts(hash, counts, COUNT_OF(counts));
    }
    for (EntityId id = 0; id < battle->entities.count; id++) {
        hash = hashEntity(hash, entityOf(battle, id));
    }
    for (int i = 0; i < battle->delayedCastCount; i++) {
        const DelayedCast *delayed = &battle->delayedCasts[i];
        const int parts[] = {delayed->caster, delayed->at.x, delayed->at.y, delayed->turn};
        hash = hashInts(hashText(hash, delayed->ability->id), parts, COUNT_OF(parts));
    }
    for (int i = 0; i < battle->waiting.count; i++) {
        const Spawn *spawn = &battle->waiting.items[i];
        const int parts[] = {spawn->at.x, spawn->at.y, (int)spawn->side};
        hash = hashText(hashText(hash, spawn->type->id), spawn->status ? spawn->status->id : "");
        hash = hashInts(hash, parts, COUNT_OF(parts));
    }
    for (int i = 0; i < battle->map->mission.objectives.count; i++) {
        hash = hashNumber(hash, battle->objectives[i]);
    }
    for (int i = 0; i < battle->map->mission.triggers.count; i++) {
        hash = hashNumber(hash, battle->fired[i]);
    }
    return hashNumber(hashTiles(hash, battle->tiles.items, battle->tiles.count), 0);
}

static EntityId entityAt(const Battle *battle, Point tile, EntityKind kind)
{
    for (EntityId id = 0; id < battle->entities.count; id++) {
        const Entity *entity = entityOf(battle, id);
        if (samePoint(entity->at, tile) && !entity->gone && entity->type->kind == kind) {
            return id;
        }
    }
    return NO_ENTITY;
}

EntityId unitAt(const Battle *battle, Point tile)
{
    return entityAt(battle, tile, KIND_UNIT);
}

EntityId objectAt(const Battle *battle, Point tile)
{
    return entityAt(battle, tile, KIND_OBJECT);
}

bool hasRoomFor(const Battle *battle, const EntityType *type, Point tile)
{
    if (!isWalkable(battle, tile) || unitAt(battle, tile) != NO_ENTITY) {
        return false;
    }
    EntityId object = objectAt(battle, tile);
    return object == NO_ENTITY || !objectBlocks(entityOf(battle, object)->type, type);
}
