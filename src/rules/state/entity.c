#include "rules/state/entity.h"

const Entity HIDDEN_ENTITY = {
    .gone = true, .at = {-1, -1}, .side = SIDE_NONE, .firstSide = SIDE_NONE};

void resetFeatures(Entity *entity)
{
    const EntityType *type = entity->type;
    const int base[STAT_COUNT] = {[STAT_HP] = type->hp,
                                  [STAT_AP] = type->ap,
                                  [STAT_MOVE] = type->move,
                                  [STAT_SIGHT] = type->sight,
                                  [STAT_MAX_AMMO] = type->maxAmmo};
    for (Stat stat = 0; stat < STAT_COUNT; stat++) {
        entity->stats[stat] = base[stat];
    }
    entity->size = sizeOf(type);
    entity->traits = type->traits;
    entity->triggerKinds = (type->onDeath || type->leaves ? 1U << WHEN_DEATH : 0) |
                           (type->kind == KIND_UNIT && type->becomes ? 1U << WHEN_HURT : 0);
    entity->attachmentCount = 0;
    entity->hasAuras = entity->alerted = false;
    addFeatures(entity, &type->features);
}

void addFeatures(Entity *entity, const Features *features)
{
    for (Stat stat = 0; stat < STAT_COUNT; stat++) {
        entity->stats[stat] += features->stats[stat];
    }
    entity->traits |= features->traits;
    entity->triggerKinds |= triggerKindsOf(features);
    entity->hasAuras |= features->auras.count > 0;
}

void clampStats(Entity *entity)
{
#define X(stat, name, low, high) entity->stats[stat] = clampInt(entity->stats[stat], low, high);
    STATS(X)
#undef X
    if (entity->type->hp == 0) {
        entity->stats[STAT_HP] = 0;
    }
}

Entity newEntity(const EntityType *type, Point at, Side side)
{
    Entity entity = {.type = type,
                     .at = at,
                     .side = type->kind == KIND_UNIT ? side : SIDE_NONE,
                     .firstSide = SIDE_NONE,
                     .ammo = type->ammo};
    resetFeatures(&entity);
    clampStats(&entity);
    entity.hp = statOf(&entity, STAT_HP);
    return entity;
}

int abilitySlot(const Entity *entity, const Ability *ability)
{
    for (int i = 0; i < entity->type->abilities.count; i++) {
        if (entity->type->abilities.items[i] == ability) {
            return i;
        }
    }
    return -1;
}

int rangeOf(const Entity *unit, const Ability *ability)
{
    return ability->range > 1 ? clampInt(ability->range + statOf(unit, STAT_RANGE), 1, MAX_RANGE)
                              : ability->range;
}

bool objectBlocks(const EntityType *object, unsigned traits)
{
    return object->blocksMove && !(object->crossedBy & traits);
}
