/* Runs an effect: selects its entities or tiles, and for each one tests the condition, works out
 * the amount, and calls the function of its kind. A range is rolled once, and is the same for all
 * of them. A formula is worked out for each. */
#include "rules/resolve/effects.h"

#include "base/fault_log.h"
#include "base/text.h"
#include "rules/resolve/selection.h"
#include "rules/resolve/triggers.h"
#include "rules/state/validation.h"

static void (*const EFFECTS[EFFECT_KIND_COUNT])(const Action *action) = {
#define X(kind, name, keys, function, traits) [kind] = (function),
    EFFECT_KINDS(X)
#undef X
};

/* An effect that is part of the way through its selection. */
typedef struct EffectRun {
    Action action;
    bool hasRolled, hasApplied;
} EffectRun;

typedef struct ScriptDice {
    Resolver *resolver;
    EntityId roller;
} ScriptDice;

static int rollForScript(void *dice, Range range)
{
    const ScriptDice *own = dice;
    return rollRange(own->resolver, own->roller, range);
}

static bool callScript(Resolver *resolver, const Script *script, ScriptCall call, int *result)
{
    call.battle = resolver->battle;
    call.roll = rollForScript;
    call.dice = &(ScriptDice){resolver, call.context->self};
    bool succeeded = script->run(script, &call, result);
    resolver->scriptWork += call.work;
    return succeeded;
}

bool conditionHolds(Resolver *resolver, const Script *condition, const ActionContext *context)
{
    int holds = 0;
    ScriptCall call = {.context = context, .target = context->other, .tile = context->at};
    return !condition || (callScript(resolver, condition, call, &holds) && holds);
}

/* In a spell's area, each victim in turn is the other party. */
static bool evaluate(const Action *action, const Script *script, int *result)
{
    ActionContext context = *action->context;
    if (action->source == SOURCE_SPELL && action->effect->to == TO_DEFAULT &&
        effectHas(action->effect, ON_ENTITIES)) {
        context.other = action->target;
    }
    ScriptCall call = {.context = &context, .target = action->target, .tile = action->tile};
    return callScript(action->resolver, script, call, result);
}

/* Returns false if the effect is not to be applied here. */
static bool findAmount(EffectRun *run)
{
    Action *action = &run->action;
    const Effect *effect = action->effect;
    int holds = 1;
    if ((effect->condition && !evaluate(action, effect->condition, &holds)) || !holds ||
        (effect->formula && !evaluate(action, effect->formula, &action->amount))) {
        return false;
    }
    if (!effect->formula && !run->hasRolled) {
        action->amount = rollRange(action->resolver, action->context->self, effect->amount);
        run->hasRolled = true;
    }
    action->amount = clampInt(action->amount, -LARGEST_AMOUNT, LARGEST_AMOUNT);
    return true;
}

/* Loading gives a map each side that its data can lead to, but cannot follow what scripts do. */
static bool reportIfSideIsMissing(const Action *action)
{
    const Effect *effect = action->effect;
    const Battle *battle = battleOf(action);
    bool hasNoSide = action->source == SOURCE_MAP || action->context->side == SIDE_NONE;
    const char *id = effectHas(effect, USES_SIDE) ? effect->side : NULL;
    if (!id && effect->kind == EFFECT_SPAWN && effect->type->kind == KIND_UNIT && hasNoSide) {
        id = effect->type->faction;
    }
    bool isMissing = id && findSide(battle->map, id) == SIDE_NONE;
    if (isMissing) {
        reportFault(battle->rules->faults,
                    formatLine("An action did nothing, as this map has no side '%s'. List it under "
                               "the map's 'sides'.",
                               id)
                        .text);
    }
    return isMissing;
}

/* Returns false if it was skipped. */
static bool applyTo(EffectRun *run, EntityId target, Point tile)
{
    run->action.target = target;
    run->action.tile = tile;
    if (!findAmount(run) || reportIfSideIsMissing(&run->action)) {
        return false;
    }
    EFFECTS[run->action.effect->kind](&run->action);
    run->hasApplied = true;
    return true;
}

/* Clearing a lone pool is certain, so it needs no dice and can be undone. */
static void skipNeedlessRoll(EffectRun *run, const EntityIds *entities)
{
    const Effect *effect = run->action.effect;
    if (entities->count == 1 && effectHas(effect, DEALS_DAMAGE) && !effect->element) {
        const Entity *entity = entityOf(battleOf(&run->action), entities->items[0]);
        if (isObject(entity) && entity->hp > 0 && entity->hp <= effect->amount.low &&
            statOf(entity, STAT_ARMOUR) <= 0) {
            run->action.amount = effect->amount.low;
            run->hasRolled = true;
        }
    }
}

static void applyToEntities(EffectRun *run, const Selection *selection)
{
    EntityIds own = {0};
    bool isSpellArea = selection->kind == SELECT_SPELL_AREA && !run->action.effect->spread;
    const EntityIds *entities = isSpellArea ? run->action.victims : &own;
    if (entities == &own) {
        selectEntities(&run->action, selection, &own);
    }
    skipNeedlessRoll(run, entities);
    const Effect *effect = run->action.effect;
    /* The nearest is pulled first, out of the others' way. */
    bool nearestFirst = effect->kind == EFFECT_PULL || effect->nearest > 0;
    int left = effect->nearest > 0 ? effect->nearest : entities->count;
    for (int i = 0; i < entities->count && left > 0; i++) {
        EntityId id = entities->items[nearestFirst ? entities->count - 1 - i : i];
        if (passesFilters(&run->action, id)) {
            left -= applyTo(run, id, entityOf(battleOf(&run->action), id)->at);
        }
    }
    ARRAY_FREE(&own);
}

static bool feelsDamage(const Battle *battle, Point tile)
{
    return insideMap(battle->map, tile) &&
           (triggerKindsOf(&terrainAt(battle, tile)->features) & 1U << WHEN_HURT);
}

/* Damage that spares obstacles, or has `nearest`, spares the ground. The rest is a quick test that
 * spares most spells the cost of listing their tiles. */
static bool mayHurtTerrain(const Action *action, const Selection *selection)
{
    if (action->effect->nearest > 0 ||
        (action->effect->affects && !(action->effect->affects & TARGET_OBSTACLE))) {
        return false;
    }
    if (action->effect->spread) {
        return true;
    }
    if (selection->kind != SELECT_SPELL_AREA) {
        return selection->kind == SELECT_BOXES ||
               (selection->kind == SELECT_AROUND &&
                (action->effect->radius > 0 || action->effect->hasTile));
    }
    Box bounds = boxAround(centreOfArea(action->landing), action->landing->ability->area);
    FOR_EACH_TILE (tile, bounds) {
        if (feelsDamage(battleOf(action), tile)) {
            return true;
        }
    }
    return action->landing->ability->shape == SHAPE_CHAIN;
}

static void hurtTerrain(EffectRun *run, const Selection *selection)
{
    Action *action = &run->action;
    Route tiles = {0};
    if (!action->effect->condition || run->hasApplied) {
        selectTiles(action, selection, &tiles);
    }
    for (int i = 0; i < tiles.count; i++) {
        action->target = NO_ENTITY;
        action->tile = tiles.items[i];
        /* An expression may need an entity. So the ground takes a computed amount as 1, and is hurt
         * under a condition only if that has held for some entity. */
        bool isComputed = action->effect->condition || action->effect->formula;
        if (feelsDamage(battleOf(action), action->tile) && (isComputed || findAmount(run))) {
            Harm harm = harmOf(action);
            raiseOnTerrain(action->resolver, WHEN_HURT,
                           &(ActionContext){.other = harm.source,
                                            .from = action->tile,
                                            .at = action->tile,
                                            .damage = isComputed ? 1 : action->amount,
                                            .ability = harm.ability,
                                            .element = action->effect->element,
                                            .isDirect = action->source == SOURCE_SPELL});
        }
    }
    ARRAY_FREE(&tiles);
}

static void applyToTiles(EffectRun *run, const Selection *selection)
{
    Route tiles = {0};
    selectTiles(&run->action, selection, &tiles);
    /* A large unit that spawns something spawns one, and not four. */
    bool isOneSpawn = run->action.effect->kind == EFFECT_SPAWN && !run->action.isOneOfMany;
    for (int i = 0; i < (isOneSpawn ? minInt(1, tiles.count) : tiles.count); i++) {
        applyTo(run, selection->entity, tiles.items[i]);
    }
    ARRAY_FREE(&tiles);
}

/* For an effect that selects nothing, or one tile. */
static void applyOnce(EffectRun *run, const Selection *selection)
{
    const Action *action = &run->action;
    const Effect *effect = action->effect;
    if (effect->to == TO_DEFAULT && !effectHas(effect, ON_ONE_TILE)) {
        applyTo(run, action->context->other, action->context->at);
    } else if (selection->kind != SELECT_NOTHING) {
        bool isAimed = selection->kind == SELECT_SPELL_AREA;
        applyTo(run, isAimed ? action->context->other : selection->entity, selection->box.from);
    }
}

static void emitSpread(const Action *action, const Selection *selection)
{
    Route tiles = {0};
    selectTiles(action, selection, &tiles);
    for (int i = 0; i < tiles.count; i++) {
        emit(action->resolver,
             (Event){EVENT_SPREAD, NO_ENTITY, .spread = {tiles.items[i], action->effect->element}});
    }
    ARRAY_FREE(&tiles);
}

static void runEffect(Action action)
{
    const Effect *effect = action.effect;
    Selection selection = selectionOf(&action);
    action.isOneOfMany =
        effect->spread || (selection.kind != SELECT_ENTITY &&
                           (selection.kind != SELECT_AROUND || effect->radius > 0));
    action.centre =
        selection.kind == SELECT_SPELL_AREA ? centreOfArea(action.landing) : selection.box.from;
    EffectRun run = {.action = action};
    if (effect->spread && effectHas(effect, DEALS_DAMAGE)) {
        emitSpread(&action, &selection);
    }
    if (effectHas(effect, ON_ENTITIES)) {
        applyToEntities(&run, &selection);
    } else if (effectHas(effect, ON_TILES)) {
        applyToTiles(&run, &selection);
    } else {
        applyOnce(&run, &selection);
    }
    if (effectHas(effect, DEALS_DAMAGE) && mayHurtTerrain(&action, &selection)) {
        hurtTerrain(&run, &selection);
    }
    if (run.hasApplied) {
        const Battle *battle = battleOf(&action);
        bool isEnemys = areHostile(battle->map, action.context->side, sideToMove(battle));
        action.resolver->aiValue += isEnemys ? -effect->aiValue : effect->aiValue;
    }
}

void runEffects(Action action, EffectList effects)
{
    for (int i = 0; i < effects.count; i++) {
        action.effect = &effects.items[i];
        runEffect(action);
    }
}

static void applyScriptAction(Action action, const ScriptAction *call)
{
    const Battle *battle = battleOf(&action);
    Effect effect = call->effect;
    effect.name = call->name;
    bool hasTarget = call->target >= 0 && call->target < battle->entities.count &&
                     entityOf(battle, call->target)->type;
    effect.to = hasTarget ? TO_OTHER : TO_DEFAULT;
    action.effect = &effect;
    action.isOneOfMany = false;
    action.target = hasTarget ? call->target : NO_ENTITY;
    action.centre = action.tile = effectHas(&effect, ON_TILES | ON_ONE_TILE) ? call->tile
                                  : hasTarget ? entityOf(battle, call->target)->at
                                              : action.context->at;
    if (effect.kind == EFFECT_SCRIPT ||
        (effectHas(&effect, MAP_ONLY) && action.source != SOURCE_MAP) ||
        (effectHas(&effect, ON_TILES | ON_ONE_TILE) && !insideMap(battle->map, action.tile)) ||
        (effectHas(&effect, ON_ENTITIES) && !(hasTarget && passesFilters(&action, call->target)))) {
        return;
    }
    applyTo(&(EffectRun){.action = action}, action.target, action.tile);
}

void doScript(const Action *action)
{
    ScriptActions calls = {0};
    ScriptCall call = {.context = action->context,
                       .target = action->target,
                       .tile = action->tile,
                       .amount = action->amount,
                       .actions = &calls};
    int ignored = 0;
    bool succeeded = callScript(action->resolver, action->effect->script, call, &ignored);
    for (int i = 0; i < calls.count && succeeded; i++) {
        applyScriptAction(*action, &calls.items[i]);
    }
    ARRAY_FREE(&calls);
}
