#include "rules/query/aiming.h"

#include <stdlib.h>

#include "rules/query/forced_moves.h"
#include "rules/query/spawn_limits.h"
#include "rules/state/beliefs.h"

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
    if ((landsLater(ability) && battle->delayedCasts.count == MAX_DELAYED_CASTS) ||
        (only && only->limit > 0 && !canSpawn(battle, only, unit->side))) {
        return REFUSED_AT_LIMIT;
    }
    return ALLOWED;
}

static unsigned describeObject(const EntityType *object)
{
    return object->hp > 0 ? TARGET_OBSTACLE : object->becomes ? TARGET_DOOR : TARGET_OBJECT;
}

unsigned relationTo(const Battle *battle, EntityId caster, Side side, EntityId id)
{
    const Entity *entity = entityOf(battle, id);
    if (entity->type->kind == KIND_UNIT) {
        return id == caster                                 ? TARGET_SELF
               : areAllied(battle->map, entity->side, side) ? TARGET_ALLY
                                                            : TARGET_ENEMY;
    }
    unsigned relation = describeObject(entity->type);
    return relation == TARGET_DOOR && unitAt(battle, entity->at) != NO_ENTITY ? TARGET_OBJECT
                                                                              : relation;
}

/* What the side believes is on the tile, which may have changed or gone since. NULL for nothing. */
static const EntityType *knownObjectAt(const Battle *battle, Side side, Point tile)
{
    for (EntityId id = 0; id < battle->entities.count; id++) {
        const EntityType *known =
            samePoint(entityOf(battle, id)->at, tile) ? typeKnownBy(battle, side, id) : NULL;
        if (known && known->kind == KIND_OBJECT) {
            return known;
        }
    }
    return NULL;
}

EntityId knownUnitAt(const Battle *battle, Side side, Point tile)
{
    EntityId id = unitAt(battle, tile);
    return id != NO_ENTITY && typeKnownBy(battle, side, id) ? id : NO_ENTITY;
}

/* The Target bits that fit the tile, as far as the caster's side knows. */
static unsigned describeTarget(const Battle *battle, const Aim *aim)
{
    const Entity *caster = entityOf(battle, aim->caster);
    if (!isExplored(battle, caster->side, aim->at)) {
        return 0;
    }
    const Terrain *terrain = terrainKnownTo(battle, caster->side, aim->at);
    const EntityType *object = knownObjectAt(battle, caster->side, aim->at);
    unsigned ground = terrain->blocksSight || (object && object->blocksSight) ? 0 : TARGET_TILE;
    if (boxContains(footprintAt(aim->from, caster->size), aim->at)) {
        return ground | TARGET_SELF;
    }
    EntityId unit = knownUnitAt(battle, caster->side, aim->at);
    if (unit != NO_ENTITY && unit != aim->caster) {
        return ground | relationTo(battle, aim->caster, caster->side, unit);
    }
    if (terrain->blocksMove) {
        bool breaks = triggerKindsOf(&terrain->features) & 1U << WHEN_HURT;
        ground |= TARGET_WALL | (breaks ? TARGET_OBSTACLE : 0);
    } else if (ground && !(object && objectBlocks(object, caster->traits))) {
        ground |= TARGET_EMPTY;
    }
    return ground | (object ? describeObject(object) : 0);
}

bool isStraight(Point from, Point to)
{
    Point gap = subtractPoints(to, from);
    return gap.x == 0 || gap.y == 0 || abs(gap.x) == abs(gap.y);
}

Point muzzleOf(const Battle *battle, const Aim *aim)
{
    Box body = footprintAt(aim->from, entityOf(battle, aim->caster)->size);
    Point best = nearestTile(body, aim->at);
    if (samePoint(body.from, body.to) || aim->ability->throughWalls ||
        hasLineOfSight(battle, best, aim->at)) {
        return best;
    }
    int shortest = INT32_MAX;
    FOR_EACH_TILE (tile, body) {
        if (squaredDistance(tile, aim->at) < shortest && hasLineOfSight(battle, tile, aim->at)) {
            shortest = squaredDistance(tile, aim->at);
            best = tile;
        }
    }
    return best;
}

Landing landingFor(const Battle *battle, const Aim *aim)
{
    Point from = muzzleOf(battle, aim);
    return (Landing){aim->ability, from, aim->ability->watch > 0 ? from : aim->at, aim->caster,
                     entityOf(battle, aim->caster)->side};
}

Refusal checkReach(const Battle *battle, const Aim *aim)
{
    const Ability *ability = aim->ability;
    Point from = muzzleOf(battle, aim);
    if (!withinRange(from, aim->at, rangeOf(entityOf(battle, aim->caster), ability))) {
        return REFUSED_TOO_FAR;
    }
    if (ability->minRange > 0 && withinRange(from, aim->at, ability->minRange - 1)) {
        return REFUSED_TOO_CLOSE;
    }
    if (ability->intent == INTENT_AIMED && !isStraight(from, aim->at)) {
        return REFUSED_NOT_STRAIGHT;
    }
    return ability->throughWalls || hasLineOfSight(battle, from, aim->at) ? ALLOWED
                                                                          : REFUSED_NO_LINE;
}

Refusal checkUsing(const Battle *battle, const Entity *unit, Point from, Point tile)
{
    if (!withinRange(nearestTile(footprintAt(from, unit->size), tile), tile, 1)) {
        return REFUSED_TOO_FAR;
    }
    EntityId object = objectAt(battle, tile);
    if (object == NO_ENTITY || !isUsable(entityOf(battle, object)->type)) {
        return REFUSED_WRONG_TARGET;
    }
    bool isFree = entityOf(battle, object)->type->useCost == 0;
    return isFree && unit->extraActions >= MAX_EXTRA_ACTIONS ? REFUSED_NO_ACTIONS : ALLOWED;
}

static bool objectsAllow(const Battle *battle, const Entity *unit, Point at)
{
    FOR_EACH_TILE (tile, footprintAt(at, unit->size)) {
        EntityId object = objectAt(battle, tile);
        if (object != NO_ENTITY && objectBlocks(entityOf(battle, object)->type, unit->traits)) {
            return false;
        }
    }
    return true;
}

bool canSwap(const Battle *battle, const Entity *caster, Point from, const Entity *partner)
{
    return !hasTrait(partner, TRAIT_ANCHORED) && caster->size == partner->size &&
           objectsAllow(battle, caster, partner->at) && objectsAllow(battle, partner, from);
}

/* True if all that the ability does is move one unit, who is seen and would stay put. */
static bool targetsImmovableUnit(const Battle *battle, const Aim *aim)
{
    const Ability *ability = aim->ability;
    for (int i = 0; i < ability->effects.count; i++) {
        EffectKind kind = ability->effects.items[i].kind;
        if ((kind != EFFECT_PUSH && kind != EFFECT_PULL && kind != EFFECT_SWAP) ||
            ability->effects.items[i].to == TO_SELF) {
            return false;
        }
    }
    const Entity *caster = entityOf(battle, aim->caster);
    EntityId id = ability->area == 0 && !landsLater(ability)
                      ? knownUnitAt(battle, caster->side, aim->at)
                      : NO_ENTITY;
    if (id == NO_ENTITY || id == aim->caster) {
        return false;
    }
    const Entity *target = entityOf(battle, id);
    return findEffect(ability, EFFECT_PUSH) || findEffect(ability, EFFECT_PULL)
               ? hasTrait(target, TRAIT_ANCHORED)
               : !canSwap(battle, caster, aim->from, target);
}

/* True if all that the ability does is change ground with some tag, and the tile has none of them.
 */
static bool targetsWrongGround(const Battle *battle, const Aim *aim)
{
    const Ability *ability = aim->ability;
    const Terrain *terrain = terrainKnownTo(battle, entityOf(battle, aim->caster)->side, aim->at);
    for (int i = 0; i < ability->effects.count; i++) {
        const Effect *effect = &ability->effects.items[i];
        if (effect->kind != EFFECT_TERRAIN || !effect->tag || effect->to != TO_DEFAULT ||
            effect->hasTile || effect->area.count > 0 ||
            featuresHaveTag(&terrain->features, terrain->id, effect->tag)) {
            return false;
        }
    }
    return ability->effects.count > 0 && !landsLater(ability) && ability->area == 0;
}

bool hasNothingToThrow(const Battle *battle, const Aim *aim)
{
    const Effect *effect = findEffect(aim->ability, EFFECT_THROW);
    return effect && findThrown(battle, aim->caster, aim->from, effect, aim->at) == NO_ENTITY;
}

Refusal checkAim(const Battle *battle, const Aim *aim)
{
    unsigned targets = aim->ability->targets | (aim->ability->watch > 0 ? TARGET_TILE : 0U);
    if (!(describeTarget(battle, aim) & targets) || targetsWrongGround(battle, aim)) {
        return REFUSED_WRONG_TARGET;
    }
    Refusal refusal = checkReach(battle, aim);
    if (refusal != ALLOWED) {
        return refusal;
    }
    if (hasNothingToThrow(battle, aim)) {
        return REFUSED_NOTHING_TO_THROW;
    }
    return targetsImmovableUnit(battle, aim) ? REFUSED_IMMOVABLE : ALLOWED;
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
