#include "rules/state/definitions.h"

#include "base/text.h"

bool featuresHaveTag(const Features *features, const char *id, const char *tag)
{
    for (int i = 0; i < features->tags.count; i++) {
        if (sameIgnoringCase(features->tags.items[i], tag)) {
            return true;
        }
    }
    return sameIgnoringCase(id, tag);
}

unsigned triggerKindsOf(const Features *features)
{
    unsigned kinds = 0;
    for (int i = 0; i < features->triggers.count; i++) {
        kinds |= 1U << features->triggers.items[i].when;
    }
    return kinds;
}

bool isUsable(const EntityType *type)
{
    return type->kind == KIND_OBJECT &&
           (type->usable || (triggerKindsOf(&type->features) & 1U << WHEN_USE));
}

bool isPickup(const EntityType *type)
{
    return type->kind == KIND_OBJECT &&
           (type->onPickup || (triggerKindsOf(&type->features) & 1U << WHEN_PICKUP));
}

bool hasFaction(const EntityType *type, const char *id)
{
    return type->kind == KIND_UNIT && type->faction && sameIgnoringCase(type->faction, id);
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
        const Effect *effect = &ability->effects.items[i];
        if (effectHas(effect, DEALS_DAMAGE) && effect->to != TO_SELF) {
            return effect;
        }
    }
    return NULL;
}
