#include "rules/query/aiming.h"

#include <stdlib.h>

#include "rules/query/side_view.h"

EntityId freeEntityId(const Battle *battle)
{
    if (battle->entities.count < MAX_ENTITIES && battle->isView) {
        return battle->entities.count;
    }
    for (EntityId id = 0; id < battle->entities.count; id++) {
        const Entity *entity = entityOf(battle, id);
        if (entity->gone && entity->type && entity->type->kind == KIND_OBJECT &&
            !entity->knownAs[SIDE_WIZARDS] && !entity->knownAs[SIDE_GHOSTS]) {
            return id;
        }
    }
    return battle->entities.count < MAX_ENTITIES ? battle->entities.count : NO_ENTITY;
}

bool canSpawn(const Battle *battle, const Effect *effect, Side side)
{
    side = side == SIDE_NONE ? effect->type->side : side;
    int count = 0;
    for (EntityId id = 0; id < battle->entities.count && effect->limit > 0; id++) {
        const Entity *entity = entityOf(battle, id);
        count += entity->type == effect->type && isUnitOf(entity, side);
    }
    return (effect->limit == 0 || count < effect->limit) &&
           (battle->entities.count < MAX_ENTITIES || freeEntityId(battle) != NO_ENTITY);
}

Refusal checkReadiness(const Battle *battle, const Entity *unit, const Ability *ability)
{
    int slot = abilitySlot(unit, ability);
    if (slot < 0) {
        return REFUSED_UNKNOWN_ABILITY;
    }
    if (unit->readyAt[slot] > battle->turn) {
        return REFUSED_ON_COOLDOWN;
    }
    if (unit->ammo < ability->ammo) {
        return REFUSED_NO_AMMO;
    }
    const Effect *only = ability->effects.count == 1 ? findEffect(ability, EFFECT_SPAWN) : NULL;
    if ((ability->delay > 0 && battle->delayedCastCount == MAX_DELAYED_CASTS) ||
        (only && only->limit > 0 && !canSpawn(battle, only, unit->side))) {
        return REFUSED_AT_LIMIT;
    }
    return ALLOWED;
}

unsigned relationTo(const Battle *battle, EntityId caster, Side side, EntityId id)
{
    const Entity *entity = entityOf(battle, id);
    if (entity->type->kind == KIND_UNIT) {
        return id == caster ? TARGET_SELF : entity->side == side ? TARGET_ALLY : TARGET_ENEMY;
    }
    if (entity->type->hp > 0) {
        return TARGET_OBSTACLE;
    }
    return entity->type->becomes && unitAt(battle, entity->at) == NO_ENTITY ? TARGET_DOOR : 0;
}

/* What the side believes is on the tile, which may have changed or gone since. NULL for nothing. */
static const EntityType *knownObjectAt(const Battle *battle, Side side, Point tile)
{
    for (EntityId id = 0; id < battle->entities.count; id++) {
        const Entity *entity = entityOf(battle, id);
        const EntityType *known = entity->knownAs[side];
        if (samePoint(entity->at, tile) && known && known->kind == KIND_OBJECT) {
            return known;
        }
    }
    return NULL;
}

/* The Target bits that fit the tile, as far as the caster's side knows. */
static unsigned describeTarget(const Battle *battle, const Aim *aim)
{
    const Entity *caster = entityOf(battle, aim->caster);
    if (!isExplored(battle, caster->side, aim->at)) {
        return 0;
    }
    const EntityType *object = knownObjectAt(battle, caster->side, aim->at);
    bool opaque = terrainAt(battle, aim->at)->blocksSight || (object && object->blocksSight);
    unsigned ground = opaque ? 0 : TARGET_TILE;
    if (samePoint(aim->at, aim->from)) {
        return ground | TARGET_SELF;
    }
    EntityId unit = unitAt(battle, aim->at);
    if (unit != NO_ENTITY && unit != aim->caster && entityOf(battle, unit)->knownAs[caster->side]) {
        return ground | relationTo(battle, aim->caster, caster->side, unit);
    }
    unsigned empty = ground && isWalkable(battle, aim->at) ? TARGET_EMPTY : 0;
    if (!object) {
        return ground | empty;
    }
    unsigned relation = object->hp > 0 ? TARGET_OBSTACLE : object->becomes ? TARGET_DOOR : 0;
    return ground | relation | (objectBlocks(object, caster->traits) ? 0 : empty);
}

Refusal checkReach(const Battle *battle, const Aim *aim)
{
    const Ability *ability = aim->ability;
    if (!withinRange(aim->from, aim->at, ability->range)) {
        return REFUSED_TOO_FAR;
    }
    if (ability->minRange > 0 && withinRange(aim->from, aim->at, ability->minRange - 1)) {
        return REFUSED_TOO_CLOSE;
    }
    return ability->throughWalls || hasLineOfSight(battle, aim->from, aim->at) ? ALLOWED
                                                                               : REFUSED_NO_LINE;
}

/* Beyond the caster's sight a door may have been shut unseen, which a refusal would give away. */
static bool hasLineOfSightInView(const Battle *battle, const Aim *aim)
{
    const Entity *caster = entityOf(battle, aim->caster);
    if (battle->isView || withinRange(aim->from, aim->at, caster->type->sight)) {
        return false;
    }
    Battle view = {0};
    takeView(&view, battle, caster->side);
    bool clear = hasLineOfSight(&view, aim->from, aim->at);
    freeBattle(&view);
    return clear;
}

static bool objectAllows(const Battle *battle, const Entity *unit, Point tile)
{
    EntityId object = objectAt(battle, tile);
    return object == NO_ENTITY || !objectBlocks(entityOf(battle, object)->type, unit->traits);
}

bool canSwap(const Battle *battle, const Entity *caster, Point from, const Entity *partner)
{
    return !(partner->type->traits & TRAIT_ANCHORED) && objectAllows(battle, caster, partner->at) &&
           objectAllows(battle, partner, from);
}

/* True if all that the ability does is move one unit, who is seen and would stay put. */
static bool targetsImmovableUnit(const Battle *battle, const Aim *aim)
{
    const Ability *ability = aim->ability;
    for (int i = 0; i < ability->effects.count; i++) {
        EffectKind kind = ability->effects.items[i].kind;
        if (kind != EFFECT_PUSH && kind != EFFECT_SWAP) {
            return false;
        }
    }
    const Entity *caster = entityOf(battle, aim->caster);
    EntityId id = ability->area == 0 && ability->delay == 0 ? unitAt(battle, aim->at) : NO_ENTITY;
    if (id == NO_ENTITY || id == aim->caster || !entityOf(battle, id)->knownAs[caster->side]) {
        return false;
    }
    const Entity *target = entityOf(battle, id);
    return findEffect(ability, EFFECT_PUSH) ? target->type->traits & TRAIT_ANCHORED
                                            : !canSwap(battle, caster, aim->from, target);
}

Refusal checkAim(const Battle *battle, const Aim *aim)
{
    if (!(describeTarget(battle, aim) & aim->ability->targets)) {
        return REFUSED_WRONG_TARGET;
    }
    Refusal refusal = checkReach(battle, aim);
    if (refusal != ALLOWED && !(refusal == REFUSED_NO_LINE && hasLineOfSightInView(battle, aim))) {
        return refusal;
    }
    return targetsImmovableUnit(battle, aim) ? REFUSED_IMMOVABLE : ALLOWED;
}

static int coverBeside(const Map *map, Point tile, Point direction)
{
    Point beside = addPoints(tile, direction);
    return insideMap(map, beside) ? startingTerrainAt(map, beside)->cover : 0;
}

int coverAgainst(const Map *map, Point tile, Point shooter)
{
    if (withinRange(tile, shooter, 1)) {
        return 0;
    }
    /* Cover applies while the shooter is at most twice as far sideways as ahead. Beyond that,
     * the target is flanked. */
    Point gap = subtractPoints(shooter, tile);
    int across =
        2 * abs(gap.x) >= abs(gap.y) ? coverBeside(map, tile, (Point){signOf(gap.x), 0}) : 0;
    int down = 2 * abs(gap.y) >= abs(gap.x) ? coverBeside(map, tile, (Point){0, signOf(gap.y)}) : 0;
    return maxInt(across, down);
}

static bool hasAnyCover(const Map *map, Point tile)
{
    for (int i = 0; i < STRAIGHT_DIRECTIONS; i++) {
        if (coverBeside(map, tile, DIRECTIONS[i]) > 0) {
            return true;
        }
    }
    return false;
}

Chance chanceOnTile(const Map *map, const Aim *aim, int distance, int statuses, int least)
{
    if (aim->ability->accuracy == 0) {
        return (Chance){.total = 100};
    }
    Chance chance = {.aimed = true,
                     .accuracy = aim->ability->accuracy,
                     .distance = -aim->ability->falloff * maxInt(0, distance - 1),
                     .cover = -coverAgainst(map, aim->at, aim->from),
                     .statuses = statuses};
    chance.total =
        clampInt(chance.accuracy + chance.distance + chance.cover + statuses, least, 100);
    return chance;
}

Chance chanceToHit(const Battle *battle, const Aim *aim)
{
    const Entity *caster = entityOf(battle, aim->caster);
    EntityId target = aim->ability->accuracy > 0 ? unitAt(battle, aim->at) : NO_ENTITY;
    if (target == NO_ENTITY || entityOf(battle, target)->side == caster->side) {
        return (Chance){.total = 100};
    }
    int statuses = modifiersOf(caster).accuracy - modifiersOf(entityOf(battle, target)).defence;
    Chance chance = chanceOnTile(battle->map, aim, distanceBetween(aim->from, aim->at), statuses,
                                 battle->rules->minChance);
    chance.flanked = chance.cover == 0 && hasAnyCover(battle->map, aim->at);
    return chance;
}

bool isInArea(const Battle *battle, const Ability *ability, Point centre, Point tile)
{
    return withinRange(centre, tile, ability->area) && insideMap(battle->map, tile) &&
           (ability->throughWalls || hasLineOfSight(battle, centre, tile));
}

typedef struct ClearTiles {
    const Battle *battle;
    TileVisitor visit;
    void *context;
} ClearTiles;

static void visitIfClear(void *context, Point tile)
{
    const ClearTiles *clear = context;
    if (!isOpaque(clear->battle, tile)) {
        clear->visit(clear->context, tile);
    }
}

void visitReach(const Battle *battle, const Ability *ability, Point centre, int radius,
                TileVisitor visit, void *context)
{
    ClearTiles clear = {battle, visit, context};
    if (!ability->throughWalls && radius > 0) {
        visitFieldOfView(battle, centre, radius, visitIfClear, &clear);
        return;
    }
    for (int y = -radius; y <= radius; y++) {
        for (int x = -radius; x <= radius; x++) {
            if (withinRange((Point){0, 0}, (Point){x, y}, radius)) {
                visitIfClear(&clear, addPoints(centre, (Point){x, y}));
            }
        }
    }
}

bool isAttack(const Ability *ability)
{
    return (ability->targets & TARGET_ENEMY) && ability->delay == 0 && findDamage(ability);
}

bool isReadyNextTurn(const Battle *battle, const Entity *unit, int slot)
{
    return unit->readyAt[slot] <= battle->turn + 1 &&
           unit->ammo >= unit->type->abilities.items[slot]->ammo;
}

static bool isAttackReady(const Battle *battle, const Entity *unit, int slot, bool nextTurn)
{
    const Ability *ability = unit->type->abilities.items[slot];
    return nextTurn ? (ability->cooldown <= 1 && unit->ammo >= ability->ammo) ||
                          isReadyNextTurn(battle, unit, slot)
                    : checkReadiness(battle, unit, ability) == ALLOWED;
}

const Ability *defaultAttack(const Battle *battle, const Entity *unit, bool nextTurn,
                             const Aim *aim)
{
    const Ability *first = NULL;
    const Ability *ready = NULL;
    for (int i = 0; i < unit->type->abilities.count; i++) {
        const Ability *ability = unit->type->abilities.items[i];
        if (!isAttack(ability) || (aim && first && ability->cooldown > 0)) {
            continue;
        }
        first = first ? first : ability;
        if (isAttackReady(battle, unit, i, nextTurn)) {
            if (!aim ||
                (withinRange(aim->from, aim->at, ability->range) &&
                 checkAim(battle, &(Aim){aim->caster, ability, aim->from, aim->at}) == ALLOWED)) {
                return ability;
            }
            ready = ready ? ready : ability;
        }
    }
    return !aim ? NULL : ready ? ready : first;
}
