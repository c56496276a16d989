#include "ai/goals/levers.h"

#include "ai/context/effect_values.h"

enum { MIN_REWARD_POINTS = 100, MAX_TILES_PER_BOX = 8 };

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
    return trigger->times > 0 && variableOf(view, bearer, trigger->counter) >= trigger->times;
}

LeverUse judgeLever(const Battle *view, EntityId unit, EntityId object)
{
    LeverUse use = {0};
    const Entity *lever = entityOf(view, object);
    if (!isObject(lever) || !isUsable(lever->type)) {
        return use;
    }
    Subject user = {view, unit};
    const Features *features = &lever->type->features;
    bool live = false;
    for (int i = 0; i < features->triggers.count; i++) {
        const Trigger *trigger = &features->triggers.items[i];
        if (trigger->when == WHEN_USE && !isSpent(view, object, trigger) &&
            mayPassFilters(user, trigger->type, trigger->side, trigger->tag)) {
            judgeTrigger(&use, view, unit, trigger);
            live = true;
        }
    }
    use.rewards = live && triggersValueTo(user, features, BY_OBJECT, WHEN_USE) >= MIN_REWARD_POINTS;
    for (int i = 0; i < view->map->mission.triggers.count; i++) {
        const Trigger *trigger = &view->map->mission.triggers.items[i];
        if (trigger->when == WHEN_USE && mayPassFilters(user, NULL, trigger->side, NULL) &&
            mayPassFilters((Subject){view, object}, trigger->type, NULL, trigger->tag) &&
            (trigger->area.count == 0 || areaContains(&trigger->area, lever->at))) {
            judgeTrigger(&use, view, unit, trigger);
        }
    }
    return use;
}
