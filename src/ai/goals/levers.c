#include "ai/goals/levers.h"

#include <string.h>

#include "ai/context/effect_values.h"
#include "rules/state/script.h"

enum { MIN_REWARD_POINTS = 100, MAX_TILES_PER_BOX = 8, MAX_EFFECT_DEPTH = 3 };

bool changesBattle(const Trigger *trigger)
{
    for (int i = 0; i < trigger->actions.count; i++) {
        const Effect *action = &trigger->actions.items[i];
        EffectKind kind = action->kind;
        if (kind == EFFECT_DOOR || kind == EFFECT_OBJECTIVE || kind == EFFECT_SPAWN ||
            kind == EFFECT_TERRAIN || kind == EFFECT_SET || kind == EFFECT_SCRIPT ||
            kind == EFFECT_WIN || kind == EFFECT_CHOICE || action->aiValue > 0) {
            return true;
        }
    }
    return false;
}

static bool opensTile(const Battle *view, const Entity *unit, const Effect *action, Point tile)
{
    if (!isExplored(view, unit->side, tile)) {
        return false;
    }
    if (action->kind == EFFECT_TERRAIN) {
        return terrainAt(view, tile)->blocksMove && !action->terrain->blocksMove;
    }
    EntityId id = effectHas(action, ON_DOORS | ON_OBJECTS) || action->kind == EFFECT_DOOR
                      ? objectAt(view, tile)
                      : NO_ENTITY;
    return id != NO_ENTITY && objectBlocks(entityOf(view, id)->type, unit->traits);
}

/* Only the first few tiles of a large area are looked at. */
static void findOpening(LeverUse *use, const Battle *view, const Entity *unit, const Effect *action)
{
    for (int i = 0; i < action->area.count + action->hasTile; i++) {
        Box box = i < action->area.count ? action->area.items[i] : footprintAt(action->at, 1);
        box.to.x = minInt(box.to.x, box.from.x + MAX_TILES_PER_BOX);
        box.to.y = minInt(box.to.y, box.from.y + MAX_TILES_PER_BOX);
        FOR_EACH_TILE (tile, box) {
            if (opensTile(view, unit, action, tile)) {
                use->opensWay = true;
                use->opened = tile;
                return;
            }
        }
    }
}

static void judgeTrigger(LeverUse *use, const Battle *view, EntityId unit, const Trigger *trigger)
{
    for (int i = 0; i < trigger->actions.count && !use->opensWay; i++) {
        findOpening(use, view, entityOf(view, unit), &trigger->actions.items[i]);
    }
    use->matters |= changesBattle(trigger);
}

static bool isSpent(const Battle *view, EntityId bearer, const Trigger *trigger)
{
    return trigger->times > 0 && runsOf(view, bearer, trigger) >= trigger->times;
}

static int highestRoll(void *dice, Range range)
{
    (void)dice;
    return range.high;
}

/* A condition that reads what the side cannot see may come out wrong. */
static bool conditionHolds(const Battle *view, const Trigger *trigger, EntityId self,
                           EntityId other)
{
    const Entity *bearer = entityOf(view, self);
    ActionContext context = {self, other, bearer->side, bearer->at, bearer->at, .damage = 0};
    ScriptCall call = {view, &context, NO_ENTITY, bearer->at, .roll = highestRoll};
    int holds = 1;
    return !trigger->condition ||
           (trigger->condition->run(trigger->condition, &call, &holds) && holds);
}

/* Steps through the triggers that a use of the object would set off: its own, and then the map's.
 * `next` starts at 0. NULL after the last. */
static const Trigger *nextUseTrigger(const Battle *view, EntityId unit, EntityId object, int *next)
{
    const Entity *lever = entityOf(view, object);
    if (!isObject(lever) || !isUsable(lever->type)) {
        return NULL;
    }
    Subject user = {view, unit};
    int ownCount = lever->type->features.triggers.count;
    while (*next < ownCount) {
        const Trigger *trigger = &lever->type->features.triggers.items[(*next)++];
        if (trigger->when == WHEN_USE && !isSpent(view, object, trigger) &&
            mayPassFilters(user, trigger->type, trigger->side, trigger->tag)) {
            return trigger;
        }
    }
    while (*next < ownCount + view->map->mission.triggers.count) {
        const Trigger *trigger = &view->map->mission.triggers.items[(*next)++ - ownCount];
        if (trigger->when == WHEN_USE && mayPassFilters(user, NULL, trigger->side, NULL) &&
            mayPassFilters((Subject){view, object}, trigger->type, NULL, trigger->tag) &&
            (trigger->area.count == 0 || areaContains(&trigger->area, lever->at))) {
            return trigger;
        }
    }
    return NULL;
}

/* For the trigger that nextUseTrigger() has just returned. */
static bool isOwnTrigger(const Battle *view, EntityId object, int next)
{
    return next <= entityOf(view, object)->type->features.triggers.count;
}

LeverUse judgeLever(const Battle *view, EntityId unit, EntityId object)
{
    LeverUse use = {0};
    bool live = false;
    int next = 0;
    for (const Trigger *trigger; (trigger = nextUseTrigger(view, unit, object, &next));) {
        judgeTrigger(&use, view, unit, trigger);
        live |= isOwnTrigger(view, object, next);
    }
    use.rewards =
        live && triggersValueTo((Subject){view, unit}, &entityOf(view, object)->type->features,
                                BY_OBJECT, WHEN_USE) >= MIN_REWARD_POINTS;
    return use;
}

static bool grantsInvulnerability(const Status *status)
{
    return status->features.traits & TRAIT_INVULNERABLE;
}

static bool dispelsInvulnerability(Subject target, const Effect *dispel)
{
    AttachmentList attachments = attachmentsOf(target.battle, target.id);
    for (int i = 0; i < attachments.count; i++) {
        const Status *status = attachments.items[i].status;
        bool isRemoved =
            dispel->status
                ? dispel->status == status
                : !status->isRelic &&
                      (!dispel->tag || featuresHaveTag(&status->features, status->id, dispel->tag));
        if (isRemoved && grantsInvulnerability(status)) {
            return true;
        }
    }
    return false;
}

static bool mayExpose(Subject target, EffectList effects, int depth);

/* The triggers of a status that is given, or those of the map that watch a variable. */
static bool setsOffExposure(Subject target, const Effect *effect, int depth)
{
    const Mission *mission = &target.battle->map->mission;
    bool sets = effect->kind == EFFECT_SET;
    const Trigger *triggers =
        sets ? mission->triggers.items : effect->status->features.triggers.items;
    int count = sets ? mission->triggers.count : effect->status->features.triggers.count;
    for (const Trigger *trigger = triggers; count > 0; trigger++, count--) {
        bool runs = sets ? trigger->when == WHEN_SET &&
                               (!trigger->name || strcmp(trigger->name, effect->name) == 0)
                         : trigger->when == WHEN_STATUS;
        if (runs && mayExpose(target, trigger->actions, depth)) {
            return true;
        }
    }
    return false;
}

static bool effectMayExpose(Subject target, const Effect *effect, int depth)
{
    switch (effect->kind) {
    case EFFECT_DISPEL:
        return dispelsInvulnerability(target, effect);
    case EFFECT_TRANSFORM:
        return effect->type && effect->type->kind == KIND_UNIT &&
               !((effect->type->traits | effect->type->features.traits) & TRAIT_INVULNERABLE);
    case EFFECT_CAST:
        return mayExpose(target, effect->ability->effects, depth + 1);
    case EFFECT_STATUS:
    case EFFECT_SET:
        return setsOffExposure(target, effect, depth + 1);
    default:
        return effect->kind == EFFECT_SCRIPT;
    }
}

static bool mayExpose(Subject target, EffectList effects, int depth)
{
    for (int i = 0; i < effects.count && depth < MAX_EFFECT_DEPTH; i++) {
        if (effectMayExpose(target, &effects.items[i], depth)) {
            return true;
        }
    }
    return false;
}

bool leverExposes(const Battle *view, EntityId unit, EntityId object, EntityId target)
{
    int next = 0;
    for (const Trigger *trigger; (trigger = nextUseTrigger(view, unit, object, &next));) {
        bool own = isOwnTrigger(view, object, next);
        if (mayExpose((Subject){view, target}, trigger->actions, 0) &&
            conditionHolds(view, trigger, own ? object : unit, own ? unit : object)) {
            return true;
        }
    }
    return false;
}
