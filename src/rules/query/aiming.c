#include "rules/query/aiming.h"

#include <stdlib.h>

#include "rules/query/objective_targets.h"
#include "rules/query/side_view.h"
#include "rules/state/attachments.h"
#include "rules/state/validation.h"

/* True if nothing remembers the object that had this id: no team, no counter and no objective. */
static bool isForgotten(const Battle *battle, EntityId id)
{
    const Entity *entity = entityOf(battle, id);
    bool remembered = isPickup(entity->type);
    for (Side side = 0; side < battle->map->sideCount; side++) {
        remembered |= beliefOf(battle, side, id)->counted;
    }
    for (int i = 0; i < battle->map->mission.objectives.count; i++) {
        remembered |= appliesTo(battle->map, &battle->map->mission.objectives.items[i], entity);
    }
    return !remembered;
}

EntityId freeEntityId(const Battle *battle, bool mayReuse)
{
    bool isFull = battle->entities.count >= MAX_ENTITIES;
    for (EntityId id = 0; id < battle->entities.count && (isFull || (mayReuse && !battle->isView));
         id++) {
        const Entity *entity = entityOf(battle, id);
        if (entity->gone && (!entity->type || entity->type->kind == KIND_OBJECT) &&
            (isFull || isForgotten(battle, id))) {
            return id;
        }
    }
    return isFull ? NO_ENTITY : battle->entities.count;
}

bool canSpawn(const Battle *battle, const Effect *effect, Side side)
{
    side = findSideOr(battle->map, effect->side, side);
    int count = 0;
    for (EntityId id = 0; id < battle->entities.count && effect->limit > 0; id++) {
        const Entity *entity = entityOf(battle, id);
        count += entity->type == effect->type && isUnitOf(entity, side);
    }
    return (effect->limit == 0 || count < effect->limit) &&
           freeEntityId(battle, false) != NO_ENTITY;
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

static EntityId knownUnitAt(const Battle *battle, Side side, Point tile)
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
    return (Landing){aim->ability, muzzleOf(battle, aim), aim->at, aim->caster,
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

/* Beyond the caster's sight a door may have been shut unseen, which a refusal would give away. */
static bool hasLineOfSightInView(const Battle *battle, const Aim *aim)
{
    const Entity *caster = entityOf(battle, aim->caster);
    if (battle->isView || withinRange(aim->from, aim->at, statOf(caster, STAT_SIGHT))) {
        return false;
    }
    Battle view = {0};
    takeView(&view, battle, caster->side);
    bool clear = hasLineOfSight(&view, muzzleOf(battle, aim), aim->at);
    freeBattle(&view);
    return clear;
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
    EntityId id = ability->area == 0 && ability->delay == 0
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

/* The least cover along that edge of the box. */
static int coverBeside(const Battle *battle, Box box, Point direction)
{
    int least = INT32_MAX;
    FOR_EACH_TILE (tile, box) {
        Point beside = addPoints(tile, direction);
        if (!boxContains(box, beside)) {
            least = minInt(least,
                           insideMap(battle->map, beside) ? terrainAt(battle, beside)->cover : 0);
        }
    }
    return least == INT32_MAX ? 0 : least;
}

int coverAgainst(const Battle *battle, Box target, Point shooter)
{
    Point tile = nearestTile(target, shooter);
    if (withinRange(tile, shooter, 1)) {
        return 0;
    }
    /* Cover applies while the shooter is at most twice as far sideways as ahead. Beyond that,
     * the target is flanked. */
    Point gap = subtractPoints(shooter, tile);
    int across =
        2 * abs(gap.x) >= abs(gap.y) ? coverBeside(battle, target, (Point){signOf(gap.x), 0}) : 0;
    int down =
        2 * abs(gap.y) >= abs(gap.x) ? coverBeside(battle, target, (Point){0, signOf(gap.y)}) : 0;
    return maxInt(across, down);
}

static bool hasAnyCover(const Battle *battle, Box target)
{
    for (int i = 0; i < STRAIGHT_DIRECTIONS; i++) {
        if (coverBeside(battle, target, DIRECTIONS[i]) > 0) {
            return true;
        }
    }
    return false;
}

Chance chanceOnTiles(const Battle *battle, const Aim *aim, Box target, int distance, int statuses)
{
    if (aim->ability->accuracy == 0) {
        return (Chance){.total = 100};
    }
    Chance chance = {.aimed = true,
                     .accuracy = aim->ability->accuracy,
                     .distance = -aim->ability->falloff * maxInt(0, distance - 1),
                     .cover = -coverAgainst(battle, target, aim->from),
                     .statuses = statuses};
    chance.total = clampInt(chance.accuracy + chance.distance + chance.cover + statuses,
                            battle->rules->minChance, 100);
    return chance;
}

/* A unit that the caster does not know of gets no roll, which would give it away. Every tile of a
 * large unit is as easy to hit as its nearest. */
Chance chanceToHit(const Battle *battle, const Aim *aim)
{
    const Entity *caster = entityOf(battle, aim->caster);
    EntityId id =
        aim->ability->accuracy > 0 ? knownUnitAt(battle, caster->side, aim->at) : NO_ENTITY;
    if (id == NO_ENTITY || isAllyOf(battle, entityOf(battle, id), caster->side)) {
        return (Chance){.total = 100};
    }
    const Entity *target = entityOf(battle, id);
    Box body = footprintOf(target);
    Aim shot = *aim;
    shot.from = muzzleOf(battle, aim);
    Chance chance =
        chanceOnTiles(battle, &shot, body, distanceBetween(shot.from, nearestTile(body, shot.from)),
                      statOf(caster, STAT_ACCURACY) - statOf(target, STAT_DEFENCE));
    chance.flanked = chance.cover == 0 && hasAnyCover(battle, body);
    return chance;
}

int damageWithPower(const Battle *battle, EntityId source, int amount, bool byAbility)
{
    int power = byAbility && source != NO_ENTITY ? statOf(entityOf(battle, source), STAT_POWER) : 0;
    return amount > 0 ? maxInt(0, amount + power) : 0;
}

int damageAfterDefences(const Battle *battle, EntityId source, EntityId victim, int amount,
                        const char *element, bool byAbility)
{
    int armour = byAbility && amount > 0 ? statOf(entityOf(battle, victim), STAT_ARMOUR) : 0;
    int64_t left = maxInt(0, damageWithPower(battle, source, amount, byAbility) - armour);
    left = left * (100 - resistanceOf(battle, victim, element)) / 100;
    return left < LARGEST_AMOUNT ? (int)left : LARGEST_AMOUNT;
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
    return unit->readyAt[slot] <= maxInt(battle->turn + 1, comingTurnOf(battle, unit->side)) &&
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
                (withinRange(aim->from, aim->at, rangeOf(unit, ability) + 2 * (unit->size - 1)) &&
                 checkAim(battle, &(Aim){aim->caster, ability, aim->from, aim->at}) == ALLOWED)) {
                return ability;
            }
            ready = ready ? ready : ability;
        }
    }
    return !aim ? NULL : ready ? ready : first;
}
