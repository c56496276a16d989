#include "rules/state/battle.h"

#include <string.h>

#include "rules/state/attachments.h"
#include "rules/state/ground.h"

void copyBattle(Battle *to, const Battle *from)
{
#define X(Type, member) \
    void *member##Items = to->member.items; \
    int member##Capacity = to->member.capacity;
    BATTLE_ARRAYS(X)
#undef X
    *to = *from;
#define X(Type, member) \
    to->member.items = member##Items; \
    to->member.capacity = member##Capacity; \
    if (from->member.count > 0) { \
        ARRAY_RESERVE(&to->member, from->member.count); \
        memcpy(to->member.items, from->member.items, (size_t)from->member.count * sizeof(Type)); \
    }
    BATTLE_ARRAYS(X)
#undef X
}

void freeBattle(Battle *battle)
{
#define X(Type, member) ARRAY_FREE(&battle->member);
    BATTLE_ARRAYS(X)
#undef X
}

void refreshBattle(Battle *battle)
{
    for (EntityId id = 0; id < battle->entities.count; id++) {
        if (entityOf(battle, id)->type) {
            refreshEntity(battle, id);
        }
    }
    if (!battle->isView) {
        refreshTiles(battle);
    }
}

static EntityId entityAt(const Battle *battle, Point tile, EntityKind kind)
{
    for (EntityId id = 0; id < battle->entities.count; id++) {
        const Entity *entity = entityOf(battle, id);
        if (occupies(entity, tile) && !entity->gone && entity->type->kind == kind) {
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

bool hasRoomFor(const Battle *battle, const Entity *unit, Point tile)
{
    return hasRoomAs(battle, unit, unit->size, tile);
}

bool hasRoomAs(const Battle *battle, const Entity *unit, int size, Point tile)
{
    Box box = footprintAt(tile, size);
    FOR_EACH_TILE (covered, box) {
        if (!isWalkable(battle, covered)) {
            return false;
        }
    }
    for (EntityId id = 0; id < battle->entities.count; id++) {
        const Entity *other = entityOf(battle, id);
        if (overlaps(other, box) && other != unit && !other->gone &&
            (isUnit(other) || objectBlocks(other->type, unit->traits))) {
            return false;
        }
    }
    return true;
}

int countUnits(const Battle *battle, Side side)
{
    int count = 0;
    for (EntityId id = 0; id < battle->entities.count; id++) {
        count += isUnitOf(entityOf(battle, id), side);
    }
    return count;
}

const Choice *openChoice(const Battle *battle)
{
    for (int i = 0; i < battle->choiceCount; i++) {
        if (battle->choices[i].side == sideToMove(battle)) {
            return &battle->choices[i];
        }
    }
    return NULL;
}
