#include "ai/search/cast_targets.h"

#include <stdlib.h>

#include "ai/context/ground_values.h"
#include "ai/evaluate/object_worth.h"
#include "rules/query/aiming.h"
#include "rules/query/intents.h"
#include "rules/state/delayed_casts.h"

enum { MAX_CAST_TARGETS = 64, BLAST_MARGIN = 3 };

typedef struct TargetList {
    Route *tiles;
    const AiContext *ai;
    const GoalField *field;
    const Battle *battle;
    const Entity *caster;
    const Ability *ability;
} TargetList;

static void addTarget(const TargetList *list, Point tile)
{
    Route *tiles = list->tiles;
    for (int i = 0; i < tiles->count; i++) {
        if (samePoint(tiles->items[i], tile)) {
            return;
        }
    }
    if (tiles->count < MAX_CAST_TARGETS) {
        ARRAY_PUSH(tiles, tile);
    }
}

static void addClearTile(const TargetList *list, Point tile)
{
    if (!isOpaque(list->battle, tile)) {
        addTarget(list, tile);
    }
}

static void addTargetsAround(const TargetList *list, const Entity *entity, int radius)
{
    Box box =
        footprintAt(addPoints(entity->at, (Point){-radius, -radius}), entity->size + 2 * radius);
    FOR_EACH_TILE (tile, box) {
        addClearTile(list, tile);
    }
}

/* Where a wall would stand between the two. */
static void addTargetsBetween(const TargetList *list, Point from, Point to)
{
    Point gap = subtractPoints(to, from);
    int steps = maxInt(abs(gap.x), abs(gap.y));
    for (int i = 1; i < steps; i++) {
        addClearTile(list, (Point){(2 * (from.x * steps + gap.x * i) + steps) / (2 * steps),
                                   (2 * (from.y * steps + gap.y * i) + steps) / (2 * steps)});
    }
}

/* The centres from which a hollow or a long shape reaches the tile. */
static void addCentresReaching(const TargetList *list, Point tile)
{
    const Ability *ability = list->ability;
    for (int i = 0; i < STRAIGHT_DIRECTIONS && ability->area > 1; i++) {
        addClearTile(list, (Point){tile.x + DIRECTIONS[i].x * ability->area,
                                   tile.y + DIRECTIONS[i].y * ability->area});
    }
}

bool buildsGround(const Ability *ability)
{
    const Effect *effect = findEffect(ability, EFFECT_TERRAIN);
    return effect && (effect->terrain->blocksMove || effect->terrain->blocksSight ||
                      !(ability->targets & TARGET_ENEMY) || !findDamage(ability));
}

static void addTilesNear(const TargetList *list, const Entity *entity, bool hostile)
{
    const Ability *ability = list->ability;
    bool builds = buildsGround(ability);
    /* An attack that lands beside an enemy may be what leaves it nowhere to go. */
    bool beside = builds || !(ability->targets & TARGET_TILE) || landsLater(ability);
    addTargetsAround(list, entity, beside ? 1 : minInt(ability->area, 1));
    if (builds && hostile) {
        addTargetsBetween(list, list->caster->at, entity->at);
    }
    if (ability->shape == SHAPE_RING || ability->shape == SHAPE_CROSS ||
        ability->shape == SHAPE_MASK) {
        addCentresReaching(list, entity->at);
    }
}

/* The first few places in range on an enemy's straight way to the caster. */
static void addTilesToWatch(const TargetList *list, Point enemy)
{
    enum { PLACES = 3 };
    Point caster = list->caster->at;
    int steps = maxInt(abs(enemy.x - caster.x), abs(enemy.y - caster.y));
    for (int step = 0, places = 0; step < steps && places < PLACES; step++) {
        Point tile = step == 0 ? enemy : tileOnLine(list->battle, enemy, caster, step);
        if (withinRange(caster, tile, rangeOf(list->caster, list->ability))) {
            addClearTile(list, tile);
            places++;
        }
    }
}

static void listTilesToWatch(const TargetList *list)
{
    const LocalBattle *local = &list->ai->local;
    for (EntityId id = 0; id < list->battle->entities.count; id++) {
        if (isEnemyOf(list->battle, entityOf(list->battle, id), list->caster->side)) {
            addTilesToWatch(list, entityOf(list->battle, id)->at);
        }
    }
    for (int i = 0; i < local->lastKnownCount; i++) {
        addTilesToWatch(list, local->lastKnownPositions[i].at);
    }
}

/* Ground under an enemy may pass a hit along, so the nearest tile of that ground is a target too.
 */
static void addGroundLeadingTo(const TargetList *list, const Entity *enemy)
{
    const Terrain *terrain = terrainAt(list->battle, enemy->at);
    if (!setsOffTerrain(list->ability, terrain)) {
        return;
    }
    Point from = list->caster->at;
    Point nearest = enemy->at;
    int range = rangeOf(list->caster, list->ability);
    Box box = footprintAt(addPoints(from, (Point){-range, -range}), 2 * range + 1);
    FOR_EACH_TILE (tile, box) {
        if (insideMap(list->battle->map, tile) && terrainAt(list->battle, tile) == terrain &&
            squaredDistance(tile, enemy->at) < squaredDistance(from, enemy->at) &&
            squaredDistance(from, tile) < squaredDistance(from, nearest) &&
            checkAim(list->battle, &(Aim){list->field->unit, list->ability, from, tile}) ==
                ALLOWED) {
            nearest = tile;
        }
    }
    addTarget(list, nearest);
}

static bool mayHelpFriends(const Ability *ability)
{
    const Effect *spawn = findEffect(ability, EFFECT_SPAWN);
    return !findDamage(ability) && (!spawn || spawnsActiveObject(spawn));
}

/* True for an object that explodes with an enemy near enough to suffer. */
static bool isBomb(const TargetList *list, const Entity *object)
{
    if (!object->type->onDeath) {
        return false;
    }
    for (EntityId id = 0; id < list->battle->entities.count; id++) {
        const Entity *unit = entityOf(list->battle, id);
        if (isEnemyOf(list->battle, unit, list->caster->side) &&
            distanceTo(unit, object) <= BLAST_MARGIN) {
            return true;
        }
    }
    return false;
}

static void addTargetsFor(const TargetList *list, EntityId id)
{
    const Ability *ability = list->ability;
    const GoalField *field = list->field;
    const Entity *entity = entityOf(list->battle, id);
    unsigned relation = relationTo(list->battle, field->unit, list->caster->side, id);
    bool hostile = relation == TARGET_ENEMY ||
                   (relation == TARGET_OBSTACLE &&
                    objectiveRoleOf(&list->ai->summary, entity).kind == ROLE_TARGET);
    if (relation == TARGET_OBSTACLE && !hostile && !hasTriggersOrAuras(entity->type) &&
        !isBomb(list, entity) && !(field->obstructed && occupies(entity, field->obstacle))) {
        return;
    }
    if (relation == TARGET_SELF && (ability->targets & TARGET_SELF)) {
        addTarget(list, OWN_TILE);
    } else if (relation & ability->targets) {
        Box box = footprintOf(entity);
        FOR_EACH_TILE (tile, box) {
            addTarget(list, tile);
        }
    }
    bool friendly = relation & (TARGET_ALLY | TARGET_SELF);
    if ((ability->targets & (TARGET_TILE | TARGET_EMPTY)) &&
        (hostile || (friendly && mayHelpFriends(ability)))) {
        addTilesNear(list, entity, hostile);
    }
    if (hostile && (ability->targets & (TARGET_TILE | TARGET_EMPTY))) {
        addGroundLeadingTo(list, entity);
    }
}

static void addWallInTheWay(const TargetList *list)
{
    const GoalField *field = list->field;
    if (field->obstructed && !isWalkable(list->battle, field->obstacle) &&
        breaksTerrain(list->ability, terrainAt(list->battle, field->obstacle))) {
        addTarget(list, field->obstacle);
    }
}

/* Where something new would stand in the way of an enemy's announced attack on a friend, or on the
 * tile of an enemy's wave. Only what blocks sight is any use against a locked attack. */
static void addTilesThatBlock(const TargetList *list, const EntityType *blocker)
{
    const Battle *battle = list->battle;
    for (int i = 0; i < battle->delayedCasts.count; i++) {
        const DelayedCast *cast = &battle->delayedCasts.items[i];
        if (areAllied(battle->map, cast->side, list->caster->side)) {
            continue;
        }
        Landing landing = landingOf(battle, cast);
        if (cast->ability->intent == INTENT_GROUND) {
            if (findEffect(cast->ability, EFFECT_SPAWN)) {
                addClearTile(list, landing.at);
            }
        } else if (cast->ability->intent == INTENT_AIMED || blocker->blocksSight) {
            addTargetsBetween(list, landing.from, landing.at);
        }
    }
}

bool throwsNeighbour(const Ability *ability)
{
    const Effect *effect = findEffect(ability, EFFECT_THROW);
    return effect && effect->affects != TARGET_SELF;
}

static bool isHazard(const Battle *battle, Point tile)
{
    return insideMap(battle->map, tile) &&
           (terrainAt(battle, tile)->swallows || terrainAt(battle, tile)->damage > 0);
}

/* A few of the tiles in range that would harm whoever is thrown there. */
static void addHazards(const TargetList *list, int range)
{
    enum { MOST = 3 };
    int end = list->tiles->count + MOST;
    FOR_EACH_TILE (tile, boxAround(list->caster->at, range)) {
        if (list->tiles->count < end && isHazard(list->battle, tile) &&
            checkReach(list->battle, &(Aim){list->field->unit, list->ability, list->caster->at,
                                            tile}) == ALLOWED) {
            addTarget(list, tile);
        }
    }
}

/* Hazards, enemies, traps and marked ground, and then a tile in each direction. */
static void listPlacesToThrow(const TargetList *list)
{
    const Battle *battle = list->battle;
    int range = rangeOf(list->caster, list->ability);
    bool isFriend = findEffect(list->ability, EFFECT_THROW)->affects == TARGET_ALLY;
    if (!isFriend) {
        addHazards(list, range);
    }
    for (EntityId id = 0; id < battle->entities.count; id++) {
        const Entity *entity = entityOf(battle, id);
        bool isEnemy = isEnemyOf(battle, entity, list->caster->side);
        if (isFriend && isEnemy) {
            Point near = directionOf(subtractPoints(list->caster->at, entity->at));
            addClearTile(list, addPoints(entity->at, near));
        } else if (!isFriend &&
                   (isEnemy || (!entity->gone && entity->triggerKinds & 1U << WHEN_ENTER))) {
            addClearTile(list, entity->at);
        }
    }
    for (int i = 0; i < battle->delayedCasts.count && !isFriend; i++) {
        addClearTile(list, landingOf(battle, &battle->delayedCasts.items[i]).at);
    }
    for (int i = 0; i < DIRECTION_COUNT; i++) {
        int steps = i < STRAIGHT_DIRECTIONS ? range - 1 : 2 * range / 3;
        addClearTile(list, (Point){list->caster->at.x + DIRECTIONS[i].x * steps,
                                   list->caster->at.y + DIRECTIONS[i].y * steps});
    }
}

/* Returns true if the ability only builds a screen, which has no other use. */
static bool addTilesToSpawnOn(const TargetList *list, const EntityType *type)
{
    const Ability *ability = list->ability;
    if (type->kind == KIND_UNIT || (type->blocksMove && !type->crossedBy)) {
        addTilesThatBlock(list, type);
    }
    if (ability->area == 0) {
        addTargetsAround(list, list->caster, 1);
    }
    return type->blocksSight && ability->effects.count == 1 && list->battle->delayedCasts.count > 0;
}

void listCastTargets(Route *targets, const AiContext *ai, const GoalField *field,
                     const Battle *battle, const Ability *ability, int walk)
{
    const Entity *caster = entityOf(battle, field->unit);
    TargetList list = {targets, ai, field, battle, caster, ability};
    targets->count = 0;
    if (ability->watch > 0) {
        listTilesToWatch(&list);
        return;
    }
    if (throwsNeighbour(ability)) {
        listPlacesToThrow(&list);
        return;
    }
    addWallInTheWay(&list);
    const Effect *spawn = findEffect(ability, EFFECT_SPAWN);
    if (spawn && (ability->targets & (TARGET_TILE | TARGET_EMPTY)) &&
        addTilesToSpawnOn(&list, spawn->type)) {
        return;
    }
    int range = rangeOf(caster, ability);
    int reach = range + ability->area + walk + 1 + 2 * (MAX_UNIT_SIZE - 1);
    /* What is in range already comes first, in case the list fills up. */
    for (int pass = 0; pass < 2; pass++) {
        for (EntityId id = 0; id < battle->entities.count; id++) {
            const Entity *entity = entityOf(battle, id);
            if (!entity->gone && withinRange(caster->at, entity->at, reach) &&
                withinRange(caster->at, entity->at, range) == (pass == 0)) {
                addTargetsFor(&list, id);
            }
        }
    }
}
