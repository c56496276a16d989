/* A battle's hash covers everything in it that is not derived. Definitions count by their ids, so
 * that the hash does not depend on where they are in memory. */
#include "base/hash.h"
#include "rules/state/battle.h"

static uint64_t hashInts(uint64_t hash, const int *values, int count)
{
    for (int i = 0; i < count; i++) {
        hash = hashNumber(hash, (uint64_t)values[i]);
    }
    return hash;
}

/* How a member of each column type is folded into `hash`. */
#define HASH_INTS(...) \
    hashInts(hash, (const int[]){__VA_ARGS__}, COUNT_OF(((const int[]){__VA_ARGS__})))
#define HASH_INT(value) hashNumber(hash, (uint64_t)(value))
#define HASH_FLAG HASH_INT
#define HASH_CHOICE HASH_INT
#define HASH_SIDE HASH_INT
#define HASH_POINT(value) HASH_INTS((value).x, (value).y)
#define HASH_TYPE(value) ((value) ? hashText(hash, (value)->id) : hash + 1)
#define HASH_ENTITY_MEMBER(Type, member, kind, ...) hash = HASH_##kind(entity->member);
#define HASH_BATTLE_MEMBER(Type, member, kind, ...) hash = HASH_##kind(battle->member);

static uint64_t hashLastKnown(uint64_t hash, const LastKnownPosition *known)
{
    return known->active
               ? HASH_INTS(known->heard, known->sought, known->at.x, known->at.y, known->turn)
               : hash + 1;
}

/* Replays hold hashes from when a unit had eight abilities, so later slots count only if in use. */
static uint64_t hashCooldowns(uint64_t hash, const Entity *entity)
{
    enum { ALWAYS_HASHED = 8 };
    int count = MAX_ABILITIES;
    while (count > ALWAYS_HASHED && entity->readyAt[count - 1] == 0) {
        count--;
    }
    return hashInts(hash, entity->readyAt, count);
}

static uint64_t hashEntities(uint64_t hash, const Battle *battle)
{
    for (EntityId id = 0; id < battle->entities.count; id++) {
        const Entity *entity = entityOf(battle, id);
        ENTITY_MEMBERS(HASH_ENTITY_MEMBER)
        hash = hashLastKnown(hashCooldowns(hash, entity), &entity->lastKnown);
    }
    for (int i = 0; i < battle->attachments.count; i++) {
        const Attachment *held = &battle->attachments.items[i];
        hash = HASH_TYPE(held->status);
        hash = HASH_INTS(held->owner, held->turns, held->endsAtTurnStart, held->absorb);
    }
    for (int i = 0; i < battle->variables.count; i++) {
        const Variable *variable = &battle->variables.items[i];
        hash = hashText(HASH_INTS(variable->owner, variable->value), variable->name);
    }
    for (int i = 0; i < battle->beliefs.count; i++) {
        const Belief *belief = &battle->beliefs.items[i];
        hash = HASH_TYPE(belief->type);
        hash = HASH_INTS(belief->side, belief->hp, 2 * belief->known + belief->counted,
                         belief->viewId);
        hash = hashLastKnown(hash, &belief->lastKnown);
    }
    return hash;
}

static uint64_t hashGround(uint64_t hash, Ground ground)
{
    return hashNumber(HASH_TYPE(ground.terrain), (uint64_t)ground.until);
}

static uint64_t hashTiles(uint64_t hash, const Battle *battle)
{
    for (int i = 0; i < battle->changes.count; i++) {
        const TerrainChange *change = &battle->changes.items[i];
        hash = hashGround(HASH_POINT(change->at), change->now);
        for (Team team = 0; team < battle->map->sideCount && !battle->isView; team++) {
            hash = hashGround(HASH_TYPE(change->beneath), change->known[team]);
        }
    }
    /* Four tiles to a step, since every command is hashed and a large map has many. */
    const uint64_t multiplier = 0x100000001b3U;
    const TileBits *tiles = battle->tiles.items;
    int i = 0;
    for (; i + 4 <= battle->tiles.count; i += 4) {
        hash = hash * multiplier + (tiles[i] | (uint64_t)tiles[i + 1] << 12 |
                                    (uint64_t)tiles[i + 2] << 24 | (uint64_t)tiles[i + 3] << 36);
    }
    for (; i < battle->tiles.count; i++) {
        hash = hash * multiplier + tiles[i];
    }
    return hashNumber(hash, 0);
}

static uint64_t hashPending(uint64_t hash, const Battle *battle)
{
    for (int i = 0; i < battle->delayedCasts.count; i++) {
        const DelayedCast *delayed = &battle->delayedCasts.items[i];
        hash = HASH_TYPE(delayed->ability);
        hash = HASH_INTS(delayed->caster, delayed->side, delayed->from.x, delayed->from.y,
                         delayed->at.x, delayed->at.y, delayed->turn, delayed->target,
                         (int)delayed->hiddenResult);
    }
    for (int i = 0; i < battle->waiting.count; i++) {
        const Spawn *spawn = &battle->waiting.items[i];
        hash = HASH_TYPE(spawn->type);
        hash = HASH_TYPE(spawn->status);
        hash = HASH_INTS(spawn->at.x, spawn->at.y, spawn->side);
    }
    for (int i = 0; i < battle->choiceCount; i++) {
        const Choice *choice = &battle->choices[i];
        hash = HASH_INTS(choice->number, choice->side, (int)choice->offered, choice->self);
    }
    return hash;
}

static uint64_t hashProgress(uint64_t hash, const Battle *battle)
{
    for (Side side = 0; side < battle->map->sideCount; side++) {
        const SideStats *stats = &battle->stats[side];
        const TeamState *team = &battle->teams[side];
        hash = HASH_INTS(stats->moves, stats->casts, stats->shots, stats->hits, stats->pickups,
                         team->lastHitTurn, team->viewIds, battle->counts.units[side]);
    }
    for (int i = 0; i < battle->map->mission.objectives.count; i++) {
        hash = HASH_INTS(battle->objectives[i], battle->counts.objectives[i]);
    }
    for (int i = 0; i < battle->map->mission.triggers.count; i++) {
        hash = HASH_INT(battle->fired[i]);
    }
    return HASH_INT(battle->counts.pickups);
}

uint64_t hashBattle(const Battle *battle)
{
    uint64_t hash = hashNumber(battle->dice.key, battle->aiRandom.key);
    BATTLE_MEMBERS(HASH_BATTLE_MEMBER)
    return hashTiles(hashProgress(hashPending(hashEntities(hash, battle), battle), battle), battle);
}
