/* Walks every effect that can be got to from a type, a terrain or a trigger, through the statuses,
 * abilities and terrains that it names. An effect is "followed" if it has the simple form that the
 * outlook models exactly: in a spell, on the spell's own area, or in a map's trigger, on one tile.
 * Anything else raises the flags for the worst that it could do. A reference may be NULL, as
 * content with errors is checked too. */
#include "rules/mission/powers.h"

#include "rules/resolve/spawns.h"
#include "rules/state/ground.h"

/* In place of the side of a bearer that could be anyone. */
enum { ANY_SIDE = -2 };

typedef enum Origin { FROM_SPELL, FROM_MAP, FROM_ELSEWHERE } Origin;

typedef struct Source {
    Powers *powers;
    const Map *map;
    Origin origin;
    Side side;
} Source;

static void addEffects(Source source, EffectList effects);
static void addStatus(Source source, const Status *status);

static Source elsewhere(Source source, Side side)
{
    return (Source){source.powers, source.map, FROM_ELSEWHERE, side};
}

static bool isFirstVisit(Powers *powers, const void *record)
{
    for (int i = 0; i < powers->visited.count; i++) {
        if (powers->visited.items[i] == record) {
            return false;
        }
    }
    ARRAY_PUSH(&powers->visited, record);
    return true;
}

static void addFeaturePowers(Source source, const Features *features)
{
    Powers *powers = source.powers;
    const unsigned opening =
        TRAIT_CROSSES_SLIME | TRAIT_TAKES_PICKUPS | TRAIT_OPENS_DOORS | TRAIT_PHASES;
    powers->opensMap |= (features->traits & opening) || features->stats[STAT_RANGE] > 0;
    powers->suppliesCasts |= features->stats[STAT_MAX_AMMO] > 0;
    for (int i = 0; i < features->triggers.count; i++) {
        addEffects(elsewhere(source, source.side), features->triggers.items[i].actions);
    }
    for (int i = 0; i < features->auras.count; i++) {
        addStatus(elsewhere(source, ANY_SIDE), features->auras.items[i].status);
    }
}

static void addSpeed(Powers *powers, const Features *features)
{
    powers->speedsUp |= features->stats[STAT_AP] > 0 || features->stats[STAT_MOVE] > 0;
    powers->suppliesCasts |= features->stats[STAT_AP] > 0;
}

static void addStatus(Source source, const Status *status)
{
    if (status && source.origin == FROM_ELSEWHERE) {
        source.powers->hitsAll |= status->damage > 0;
        addSpeed(source.powers, &status->features);
    }
    if (status && isFirstVisit(source.powers, status)) {
        addFeaturePowers(elsewhere(source, ANY_SIDE), &status->features);
    }
}

static void addTerrain(Source source, const Terrain *terrain)
{
    if (terrain && isFirstVisit(source.powers, terrain)) {
        addFeaturePowers(elsewhere(source, ANY_SIDE), &terrain->features);
    }
}

static void addArrival(Powers *powers, const EntityType *type, Side side)
{
    for (int i = 0; i < powers->arrivals.count; i++) {
        if (powers->arrivals.items[i].type == type && powers->arrivals.items[i].side == side) {
            return;
        }
    }
    ARRAY_PUSH(&powers->arrivals, (RosterEntry){type, side, true});
}

/* What a spawn, a transformation or a door brings in. */
static void addArrivals(Source source, const Effect *effect, Side summoner)
{
    for (Side side = SIDE_NONE; side < source.map->sideCount && effect->type; side++) {
        if (side == summoner || summoner == ANY_SIDE) {
            addArrival(source.powers, effect->type,
                       spawnOf(source.map, effect, effect->at, side).side);
        }
    }
}

bool isFixedAction(const Effect *action)
{
    return action->hasTile && action->to == TO_DEFAULT && action->radius == 0 &&
           action->area.count == 0 && !action->spread && !action->condition;
}

static bool isFollowed(Origin origin, const Effect *effect)
{
    if (origin == FROM_SPELL) {
        return !effect->hasTile && effect->to == TO_DEFAULT && effect->radius == 0 &&
               effect->area.count == 0 && !effect->spread && !effect->formula &&
               !effect->condition && effect->kind != EFFECT_DOOR;
    }
    bool isModelled = effect->kind == EFFECT_SPAWN || effect->kind == EFFECT_DOOR;
    return origin == FROM_MAP &&
           (effect->kind == EFFECT_STATUS || (isModelled && isFixedAction(effect)));
}

bool isSimpleCast(const Effect *effect)
{
    const Ability *ability = effect->ability;
    bool isSimple = (effect->kind == EFFECT_CAST || effect->kind == EFFECT_CARRY) &&
                    isFollowed(FROM_SPELL, effect) && ability && !landsLater(ability) &&
                    !ability->throughWalls && ability->shape != SHAPE_CHAIN;
    for (int i = 0; isSimple && i < ability->effects.count; i++) {
        const Effect *inner = &ability->effects.items[i];
        isSimple = (inner->kind == EFFECT_DAMAGE || inner->kind == EFFECT_PUSH) &&
                   isFollowed(FROM_SPELL, inner);
    }
    return isSimple;
}

static void allowEverything(Powers *powers)
{
    powers->opensMap = powers->hitsAll = powers->speedsUp = true;
    powers->suppliesCasts = powers->setsOffAll = true;
}

static void addCast(Source source, const Effect *effect)
{
    const Ability *ability = effect->ability;
    if (source.origin == FROM_SPELL && isSimpleCast(effect)) {
        return;
    }
    source.powers->hitsAll = source.powers->setsOffAll = true;
    if (ability && isFirstVisit(source.powers, ability)) {
        addEffects(elsewhere(source, ANY_SIDE), ability->effects);
    }
}

static void addSpawn(Source source, const Effect *effect)
{
    bool followed = isFollowed(source.origin, effect);
    addStatus(followed ? source : elsewhere(source, ANY_SIDE), effect->status);
    if (!followed) {
        source.powers->opensMap |= effect->type && effect->type->kind == KIND_UNIT;
        source.powers->hitsAll = true;
        addArrivals(source, effect, source.side);
    }
}

static void addObjective(Source source, const Effect *effect)
{
    int index = effect->objective ? findObjective(&source.map->mission, effect->objective) : -1;
    source.powers->reveals |= index >= 0 ? 1U << index : 0;
}

static void addChoice(Source source, const Effect *choice)
{
    for (int i = 0; i < choice->options.count; i++) {
        addEffects(elsewhere(source, ANY_SIDE), choice->options.items[i].actions);
    }
}

static void addDamage(Source source, const Effect *effect)
{
    source.powers->hitsAll |= !isFollowed(source.origin, effect);
}

static void addSupply(Source source, const Effect *effect)
{
    bool givesActions = effect->kind == EFFECT_ACTIONS;
    source.powers->suppliesCasts |= givesActions || !isFollowed(source.origin, effect);
    source.powers->speedsUp |= givesActions;
}

static void addShove(Source source, const Effect *effect)
{
    bool followed = effect->kind != EFFECT_CHARGE && isFollowed(source.origin, effect);
    source.powers->speedsUp |= !followed;
    source.powers->hitsAll |= !followed;
}

static void addJump(Source source, const Effect *effect)
{
    source.powers->opensMap |= !isFollowed(source.origin, effect);
}

static void addGift(Source source, const Effect *effect)
{
    bool followed = effect->kind == EFFECT_STATUS && isFollowed(source.origin, effect);
    addStatus(followed ? source : elsewhere(source, ANY_SIDE), effect->status);
}

static void addNewForm(Source source, const Effect *effect)
{
    if (!isFollowed(source.origin, effect) || (effect->kind == EFFECT_TRANSFORM && effect->type)) {
        allowEverything(source.powers);
        addArrivals(source, effect, ANY_SIDE);
    }
}

static bool isObstacle(const Terrain *terrain)
{
    return terrain && (terrain->blocksMove || terrain->blocksSight);
}

static bool mayReplaceObstacle(const Map *map, const Effect *effect)
{
    const char *tag = effect->tag ? effect->tag : effect->spread;
    const Terrain *last = NULL;
    for (int i = 0; tag && i < tileCount(map); i++) {
        const Terrain *terrain = map->tiles[i];
        if (terrain != last && isObstacle(terrain) &&
            featuresHaveTag(&terrain->features, terrain->id, tag)) {
            return true;
        }
        last = terrain;
    }
    return !tag;
}

/* True if its triggers only harm whoever stands on it, as fire's do. */
static bool onlyHarmsOccupant(const Terrain *terrain)
{
    bool isLocal = terrain && terrain->features.auras.count == 0;
    for (int i = 0; isLocal && i < terrain->features.triggers.count; i++) {
        const Trigger *trigger = &terrain->features.triggers.items[i];
        for (int j = 0; isLocal && j < trigger->actions.count; j++) {
            Effect action = trigger->actions.items[j];
            const Status *status = action.kind == EFFECT_STATUS ? action.status : NULL;
            action.to = TO_DEFAULT; /* `other` is the unit on the tile */
            isLocal = trigger->when != WHEN_HURT && isFollowed(FROM_SPELL, &action) &&
                      (action.kind == EFFECT_DAMAGE ||
                       (status && status->damage > 0 && status->features.triggers.count == 0));
        }
    }
    return isLocal;
}

static void addNewTerrain(Source source, const Effect *effect)
{
    Powers *powers = source.powers;
    powers->opensMap =
        powers->opensMap || isObstacle(effect->terrain) || mayReplaceObstacle(source.map, effect);
    if (!isFollowed(source.origin, effect) || !onlyHarmsOccupant(effect->terrain)) {
        powers->hitsAll |= effect->terrain && effect->terrain->damage > 0;
        addTerrain(source, effect->terrain);
    }
}

/* The wizards' own defeat is no way to win. Another team that loses leaves the map. */
static void addDeclaration(Source source, const Effect *effect)
{
    source.powers->endsBattle |= effect->kind == EFFECT_WIN || effect->side;
    source.powers->hitsAll |= effect->kind == EFFECT_LOSE && effect->side;
}

static void addAnything(Source source, const Effect *effect)
{
    allowEverything(source.powers);
    source.powers->changesSides |= effect->kind == EFFECT_SIDE;
    source.powers->runsScripts |= effect->kind == EFFECT_SCRIPT;
    source.powers->endsBattle |= effect->kind == EFFECT_SCRIPT;
}

static void addNothing(Source source, const Effect *effect)
{
    (void)source;
    (void)effect;
}

/* A kind that is not listed gets addAnything(), which is always safe. */
static void (*const ADD_POWERS[EFFECT_KIND_COUNT])(Source source, const Effect *effect) = {
    [EFFECT_DAMAGE] = addDamage,   [EFFECT_REFILL] = addSupply,
    [EFFECT_ACTIONS] = addSupply,  [EFFECT_PUSH] = addShove,
    [EFFECT_PULL] = addShove,      [EFFECT_CHARGE] = addShove,
    [EFFECT_SWAP] = addJump,       [EFFECT_TELEPORT] = addJump,
    [EFFECT_STATUS] = addGift,     [EFFECT_GIVE] = addGift,
    [EFFECT_SPAWN] = addSpawn,     [EFFECT_TRANSFORM] = addNewForm,
    [EFFECT_DOOR] = addNewForm,    [EFFECT_TERRAIN] = addNewTerrain,
    [EFFECT_CAST] = addCast,       [EFFECT_ATTACK] = addCast,
    [EFFECT_WIN] = addDeclaration, [EFFECT_LOSE] = addDeclaration,
    [EFFECT_CHOICE] = addChoice,   [EFFECT_OBJECTIVE] = addObjective,
    [EFFECT_HEAL] = addNothing,    [EFFECT_DISPEL] = addNothing,
    [EFFECT_SET] = addNothing,     [EFFECT_SAY] = addNothing,
    [EFFECT_HINT] = addNothing,    [EFFECT_LOOK] = addNothing,
    [EFFECT_CARRY] = addCast,      [EFFECT_CANCEL] = addNothing,
    [EFFECT_DIVERT] = addNothing,  [EFFECT_ORDER] = addNothing};

static void addEffects(Source source, EffectList effects)
{
    for (int i = 0; i < effects.count; i++) {
        const Effect *effect = &effects.items[i];
        (ADD_POWERS[effect->kind] ? ADD_POWERS[effect->kind] : addAnything)(source, effect);
    }
}

static void addSpell(Source source, const Ability *ability)
{
    if (ability) {
        source.origin = ability->shape == SHAPE_CHAIN ? FROM_ELSEWHERE : source.origin;
        addEffects(source, ability->effects);
    }
}

void addTypePowers(Powers *powers, const Map *map, const EntityType *type, Side side)
{
    Source source = {powers, map, FROM_SPELL, side};
    addFeaturePowers(source, &type->features);
    addSpeed(powers, &type->features);
    addSpell(source, type->onDeath);
    addSpell((Source){powers, map, FROM_SPELL, ANY_SIDE}, type->onPickup);
    for (int i = 0; i < type->abilities.count; i++) {
        addSpell(source, type->abilities.items[i]);
    }
    for (int i = 0; i < type->relics.count; i++) {
        addStatus(elsewhere(source, side), type->relics.items[i]);
    }
}

void addMapTriggerPowers(Powers *powers, const Map *map, const Trigger *trigger)
{
    addEffects((Source){powers, map, FROM_MAP, ANY_SIDE}, trigger->actions);
}

static void addGround(Source source, const Battle *battle)
{
    const Terrain *last = NULL;
    for (int i = 0; i < tileCount(battle->map); i++) {
        if (battle->map->tiles[i] != last) {
            last = battle->map->tiles[i];
            addTerrain(source, last);
        }
    }
    for (int i = 0; i < battle->changes.count; i++) {
        const TerrainChange *change = &battle->changes.items[i];
        source.powers->opensMap |= isObstacle(change->now.terrain);
        addTerrain(source, change->now.terrain);
        addTerrain(source, change->beneath);
    }
}

/* Teams other than the wizards' may fight each other, and one that fails leaves the map. */
static void addSides(Source source)
{
    const Map *map = source.map;
    for (Side side = 0; side < map->sideCount; side++) {
        source.powers->hitsAll |=
            areHostile(map, side, SIDE_WIZARDS) && areHostile(map, side, SIDE_GHOSTS);
        for (int i = 0; i < map->sides[side].relics.count; i++) {
            addStatus(source, map->sides[side].relics.items[i]);
        }
    }
    for (int i = 0; i < map->mission.objectives.count; i++) {
        const Objective *objective = &map->mission.objectives.items[i];
        source.powers->hitsAll |=
            !objective->optional && areHostile(map, findSide(map, objective->side), SIDE_WIZARDS);
    }
}

void addBattlePowers(Powers *powers, const Battle *battle)
{
    Source source = {powers, battle->map, FROM_ELSEWHERE, ANY_SIDE};
    Source spell = {powers, battle->map, FROM_SPELL, ANY_SIDE};
    addGround(source, battle);
    addSides(source);
    for (int i = 0; i < battle->attachments.count; i++) {
        addStatus(spell, battle->attachments.items[i].status);
    }
    for (int i = 0; i < battle->waiting.count; i++) {
        addStatus(spell, battle->waiting.items[i].status);
    }
    for (int i = 0; i < battle->delayedCasts.count; i++) {
        addSpell(spell, battle->delayedCasts.items[i].ability);
    }
    for (int i = 0; i < battle->choiceCount; i++) {
        addChoice(source, findChoice(&battle->map->mission, battle->choices[i].number));
    }
}

void freePowers(Powers *powers)
{
    ARRAY_FREE(&powers->arrivals);
    ARRAY_FREE(&powers->visited);
}
