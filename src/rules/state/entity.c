#include "rules/state/entity.h"

Entity newEntity(const EntityType *type, Point at, Side side)
{
    Entity entity = {.type = type, .at = at, .side = SIDE_NONE, .hp = type->hp, .ammo = type->ammo};
    if (type->kind == KIND_UNIT) {
        entity.side = side;
        entity.knownAs[side] = type;
    }
    return entity;
}

Modifiers modifiersOf(const Entity *entity)
{
    Modifiers sum = {0};
    for (int i = 0; i < MAX_STATUSES; i++) {
        const Status *status = entity->statuses[i].status;
        if (status) {
            sum.ap += status->ap;
            sum.move += status->move;
            sum.accuracy += status->accuracy;
            sum.defence += status->defence;
            sum.absorb += entity->statuses[i].absorb;
            sum.reacts |= status->reacts;
            sum.alerts |= status->alerts;
        }
    }
    return sum;
}

int statusSlot(const Entity *entity, const Status *status)
{
    for (int i = 0; i < MAX_STATUSES; i++) {
        if (entity->statuses[i].status == status) {
            return i;
        }
    }
    return -1;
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

int moveRange(const Entity *entity)
{
    return clampInt(entity->type->move + modifiersOf(entity).move, 0, MAX_RANGE);
}

int actionsPerTurn(const Entity *entity)
{
    return maxInt(0, entity->type->ap + modifiersOf(entity).ap);
}

bool objectBlocks(const EntityType *object, const EntityType *walker)
{
    return object->blocksMove && !(object->crossedBy & walker->traits);
}

const Effect *findEffect(const Ability *ability, EffectKind kind)
{
    for (int i = 0; i < ability->effects.count; i++) {
        if (ability->effects.items[i].kind == kind) {
            return &ability->effects.items[i];
        }
    }
    return NULL;
}

const Effect *findDamage(const Ability *ability)
{
    for (int i = 0; i < ability->effects.count; i++) {
        if (effectHas(&ability->effects.items[i], DEALS_DAMAGE)) {
            return &ability->effects.items[i];
        }
    }
    return NULL;
}
