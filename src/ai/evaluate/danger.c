/* Each attacker has a map of its chance to hit each tile, both without moving and after one
 * move. A tile's entry is computed on first use. The danger on a tile is the sum of each
 * attacker's better option, discounted if it has as good a target elsewhere, plus blasts and the
 * risk of dying.
 *
 * The chances come from the local battle as it was at the start of the decision, so the maps
 * must be dropped when a new decision starts. Attackers past MAX_ATTACKERS or MAX_HIT_MAPS are
 * ignored. */
#include "ai/evaluate/danger.h"

#include <assert.h>
#include <string.h>

#include "ai/context/base_values.h"
#include "ai/context/ground_values.h"
#include "rules/query/aiming.h"
#include "rules/query/default_attack.h"
#include "rules/query/hit_chance.h"
#include "rules/query/intents.h"
#include "rules/state/sight.h"

enum { MAX_REACHABLE = 150 }; /* tiles that an enemy is assumed to consider */

/* Assumed chances. */
enum {
    CLEAR_SHOT_PERCENT = 60,    /* that an enemy in range can walk to a clear shot */
    STILL_THERE_PERCENT = 50,   /* that an enemy is still at its last known position */
    SECOND_CHOICE_PERCENT = 35, /* that it picks this unit over an equal target */
    BLAST_PERCENT = 35,
    ANNOUNCED_PERCENT = 25 /* that an attack hits, although it is announced a turn ahead */
};

/* Chances to hit one tile, worked out when first asked for. */
typedef struct HitChances {
    bool known;
    uint8_t withoutMoving, afterMoving;
} HitChances;

static int shotsWith(const Entity *unit, const Ability *weapon, int actions)
{
    int shots = maxInt(0, actions) / weapon->cost;
    shots = weapon->cooldown > 0 || takesAllActions(weapon) ? minInt(shots, 1) : shots;
    return weapon->ammo > 0 ? minInt(shots, unit->ammo / weapon->ammo) : shots;
}

/* One hit's mean damage, after power, armour and resistance. An attack that is announced counts for
 * less, as there will be a turn in which to answer it. */
static int damagePerShot(const Battle *battle, EntityId shooter, const Ability *weapon,
                         EntityId target)
{
    int added = statOf(entityOf(battle, shooter), STAT_POWER) -
                statOf(entityOf(battle, target), STAT_ARMOUR);
    const Effect *effect = findDamage(weapon);
    int damage = resistedDamage((Subject){battle, target},
                                maxInt(0, meanDamageOf(weapon) + added * POINTS_PER_HP),
                                effect ? effect->element : NULL);
    return isAnnounced(weapon) ? percentOf(damage, ANNOUNCED_PERCENT) : damage;
}

static int damageFromTile(const Battle *battle, Aim aim, EntityId target, int actions)
{
    aim.at = nearestTile(footprintOf(entityOf(battle, target)), aim.from);
    if (checkReach(battle, &aim) != ALLOWED) {
        return 0;
    }
    int shots = shotsWith(entityOf(battle, aim.caster), aim.ability, actions);
    return percentOf(damagePerShot(battle, aim.caster, aim.ability, target),
                     shots * withGraze(aim.ability, chanceToHit(battle, &aim).total));
}

int expectedDamage(const Battle *battle, EntityId shooter, EntityId target)
{
    const Entity *unit = entityOf(battle, shooter);
    Aim aim = {shooter, nextTurnAttack(battle, unit), .from = unit->at};
    return aim.ability ? damageFromTile(battle, aim, target, statOf(unit, STAT_AP)) : 0;
}

static int bestDamageFromTile(const Battle *battle, Aim aim, int actions)
{
    const Entity *unit = entityOf(battle, aim.caster);
    int range = rangeOf(unit, aim.ability) + 2 * MAX_UNIT_SIZE;
    int best = 0;
    for (EntityId id = 0; id < battle->entities.count; id++) {
        const Entity *other = entityOf(battle, id);
        if (isEnemyOf(battle, other, unit->side) && withinRange(aim.from, other->at, range)) {
            best = maxInt(best, damageFromTile(battle, aim, id, actions));
        }
    }
    return best;
}

static int groundDamageOn(Subject unit, const Route *route)
{
    Score sum = {0};
    for (int i = 0; i < route->count; i++) {
        adjustScore(&sum, -minInt(0, enteringValue(unit, route->items[i])));
    }
    return sum.total;
}

int threatOf(AiContext *ai, const Battle *battle, EntityId shooter)
{
    const Entity *unit = entityOf(battle, shooter);
    Aim aim = {shooter, nextTurnAttack(battle, unit), .from = unit->at};
    if (!aim.ability || isAnnounced(aim.ability)) {
        return 0;
    }
    int actions = statOf(unit, STAT_AP);
    int best = bestDamageFromTile(battle, aim, actions);
    beginSearch(&ai->paths, battle, &(PathQuery){shooter, unit->at, .budget = moveBudget(unit)});
    for (int tiles = 0; tiles < MAX_REACHABLE && nextTile(&ai->paths, &aim.from); tiles++) {
        int damage =
            canStopAt(&ai->paths, aim.from) ? bestDamageFromTile(battle, aim, actions - 1) : 0;
        if (damage > best) {
            traceRoute(&ai->paths, aim.from, &ai->route);
            best = maxInt(best, damage - groundDamageOn((Subject){battle, shooter}, &ai->route));
        }
        ai->work += WORK_STEP + battle->entities.count / 8;
    }
    return best;
}

static Aim aimFrom(const HitChanceMap *hitMap, Point from, Point tile)
{
    return (Aim){hitMap->shooter, hitMap->weapon, from, tile};
}

static int chanceAt(const Battle *battle, const Aim *aim, int distance)
{
    Box box = footprintAt(aim->at, 1);
    bool covered =
        aim->ability->intent == INTENT_LOCKED && coverAgainst(battle, box, aim->from) > 0;
    return withGraze(aim->ability,
                     covered ? 0 : chanceOnTiles(battle, aim, box, distance, 0).total);
}

/* Returns `best` unless a shot from `from` is possible and likelier. */
static int improveChance(const Battle *battle, const HitChanceMap *hitMap, Point from, Point tile,
                         int best)
{
    if (!withinRange(from, tile, hitMap->range)) {
        return best;
    }
    Aim aim = aimFrom(hitMap, from, tile);
    int chance = chanceAt(battle, &aim, distanceBetween(from, tile));
    return chance > best && checkReach(battle, &aim) == ALLOWED ? chance : best;
}

static int chanceAfterMoving(AiContext *ai, const HitChanceMap *hitMap, Point tile)
{
    const Battle *battle = &ai->local.battle;
    if (!withinRange(hitMap->from, tile, hitMap->move + hitMap->range)) {
        return 0;
    }
    if (!ai->skill->predictsEnemies) {
        int distance = distanceBetween(hitMap->from, tile) - hitMap->move;
        Aim aim = aimFrom(hitMap, hitMap->from, tile);
        int chance = chanceAt(battle, &aim, distance);
        bool inLine = hasLineOfSight(battle, hitMap->from, tile);
        return inLine ? chance : percentOf(chance, CLEAR_SHOT_PERCENT);
    }
    int best = 0;
    for (int i = 0; i < hitMap->reachable.count; i++) {
        best = improveChance(battle, hitMap, hitMap->reachable.items[i], tile, best);
    }
    ai->work += hitMap->reachable.count / 3;
    return best;
}

static HitChances hitChancesAt(AiContext *ai, const Attacker *attacker, Point tile)
{
    const Battle *battle = &ai->local.battle;
    assert(attacker->hitMapIndex >= 0 && attacker->hitMapIndex < ai->hitMapCount);
    assert(insideMap(battle->map, tile));
    const HitChanceMap *hitMap = &ai->hitMaps[attacker->hitMapIndex];
    HitChances *chances = &hitMap->tiles.items[tileIndex(battle->map, tile)];
    if (!chances->known) {
        chances->known = true;
        chances->withoutMoving = (uint8_t)improveChance(battle, hitMap, hitMap->from, tile, 0);
        chances->afterMoving = (uint8_t)chanceAfterMoving(ai, hitMap, tile);
        ai->work += WORK_STEP;
    }
    return *chances;
}

static void listReachableTiles(AiContext *ai, HitChanceMap *hitMap, const Battle *battle,
                               EntityId walker)
{
    int budget = hitMap->move * STRAIGHT_COST + STRAIGHT_COST / 2 - 1;
    beginSearch(&ai->paths, battle,
                &(PathQuery){.walker = walker, .from = hitMap->from, .budget = budget});
    for (Point tile; hitMap->reachable.count < MAX_REACHABLE && nextTile(&ai->paths, &tile);) {
        if (canStopAt(&ai->paths, tile)) {
            ARRAY_PUSH(&hitMap->reachable, tile);
        }
        ai->work += WORK_PATH_TILE;
    }
}

/* A search meets the same enemy on the same tile many times, so its map is cached for the whole
 * decision. Returns -1 if the cache is full. */
static int findHitMap(AiContext *ai, const Battle *battle, EntityId shooter,
                      const Attacker *attacker)
{
    const Entity *unit = entityOf(battle, shooter);
    for (int i = 0; i < ai->hitMapCount; i++) {
        const HitChanceMap *hitMap = &ai->hitMaps[i];
        if (samePoint(hitMap->from, attacker->at) && hitMap->weapon == attacker->weapon &&
            hitMap->type == unit->type && hitMap->move == statOf(unit, STAT_MOVE)) {
            return i;
        }
    }
    if (ai->hitMapCount == MAX_HIT_MAPS) {
        return -1;
    }
    HitChanceMap *hitMap = &ai->hitMaps[ai->hitMapCount];
    hitMap->weapon = attacker->weapon;
    /* A unit that the search has summoned is not in the local battle, so another stands in for it.
     */
    hitMap->shooter = shooter < ai->local.battle.entities.count ? shooter : 0;
    hitMap->type = unit->type;
    hitMap->range = rangeOf(unit, attacker->weapon) + unit->size - 1;
    hitMap->from = attacker->at;
    hitMap->move = statOf(unit, STAT_MOVE);
    ARRAY_RESERVE(&hitMap->tiles, tileCount(battle->map));
    memset(hitMap->tiles.items, 0, (size_t)tileCount(battle->map) * sizeof(HitChances));
    hitMap->reachable.count = 0;
    if (ai->skill->predictsEnemies) {
        listReachableTiles(ai, hitMap, battle, shooter);
    }
    return ai->hitMapCount++;
}

static int damageFrom(AiContext *ai, const Attacker *attacker, Box tiles)
{
    HitChances chances = hitChancesAt(ai, attacker, nearestTile(tiles, attacker->at));
    return maxInt(percentOf(attacker->withoutMoving, chances.withoutMoving),
                  percentOf(attacker->afterMoving, chances.afterMoving));
}

static bool isFinishedFriend(const Danger *danger, EntityId id)
{
    const Entity *other = entityOf(danger->battle, id);
    Side side = entityOf(danger->battle, danger->unit)->side;
    return id != danger->unit && isAllyOf(danger->battle, other, side) &&
           (other->ap == 0 || other->side != side);
}

static void predictAttacker(const Danger *danger, AiContext *ai, Attacker *attacker,
                            const Entity *enemy)
{
    const Battle *battle = danger->battle;
    for (EntityId id = 0; id < battle->entities.count; id++) {
        if (isFinishedFriend(danger, id)) {
            int damage = damageFrom(ai, attacker, footprintOf(entityOf(battle, id)));
            attacker->damageToOthers = maxInt(attacker->damageToOthers, damage);
        }
    }
    for (int i = 0; i < enemy->type->abilities.count; i++) {
        const Ability *ability = enemy->type->abilities.items[i];
        if (ability->area > 0 && ability->range > 0 && !landsLater(ability) &&
            isReadyNextTurn(battle, enemy, i) && meanDamageOf(ability) > attacker->blastDamage) {
            attacker->blastDamage = meanDamageOf(ability);
            attacker->blastWidth = 2 * ability->area + 1;
        }
        if (ability->area > 0 && ability->range == 0 && !landsLater(ability) &&
            isReadyNextTurn(battle, enemy, i) && statOf(enemy, STAT_AP) >= ability->cost &&
            meanDamageOf(ability) > attacker->burstDamage) {
            attacker->burstDamage = meanDamageOf(ability);
            attacker->burstRadius = ability->area + enemy->size - 1;
        }
    }
}

/* For a last known position, `id` is the threatened unit itself: an unseen enemy is assumed to
 * have the same attack and movement. */
static void addAttacker(Danger *danger, AiContext *ai, EntityId id, Point at)
{
    const Entity *enemy = entityOf(danger->battle, id);
    Attacker attacker = {.at = at, .weapon = nextTurnAttack(danger->battle, enemy)};
    if (!attacker.weapon || danger->attackerCount == MAX_ATTACKERS) {
        return;
    }
    attacker.hitMapIndex = findHitMap(ai, danger->battle, id, &attacker);
    if (attacker.hitMapIndex < 0) {
        return;
    }
    bool seen = id != danger->unit;
    int certainty = seen ? 100 : STILL_THERE_PERCENT;
    int actions = statOf(enemy, STAT_AP);
    attacker.perShot = damagePerShot(danger->battle, id, attacker.weapon, danger->unit);
    attacker.withoutMoving =
        percentOf(attacker.perShot, shotsWith(enemy, attacker.weapon, actions) * certainty);
    attacker.afterMoving =
        percentOf(attacker.perShot, shotsWith(enemy, attacker.weapon, actions - 1) * certainty);
    attacker.watcher = seen && (enemy->triggerKinds >> WHEN_ENEMY_MOVE & 1) ? enemy : NULL;
    if (ai->skill->predictsEnemies) {
        predictAttacker(danger, ai, &attacker, enemy);
    }
    danger->attackers[danger->attackerCount++] = attacker;
}

static int healthOf(const Battle *battle, EntityId unit)
{
    return scalePoints(entityOf(battle, unit)->hp + absorbOf(battle, unit), POINTS_PER_HP, 1);
}

/* Done once, so that scoring a tile does not go through every entity. */
static void listFriendsAndBlasts(Danger *danger, const AiContext *ai)
{
    Point start = entityOf(&ai->local.battle, danger->unit)->at;
    danger->anyDeathBlasts = danger->anyTraps = false;
    danger->friendCount = 0;
    for (EntityId id = 0; id < danger->battle->entities.count; id++) {
        const Entity *other = entityOf(danger->battle, id);
        danger->anyDeathBlasts |=
            isEnemyOf(danger->battle, other, ai->side) && other->type->onDeath;
        danger->anyTraps |= isObject(other) && (other->triggerKinds >> WHEN_ENTER & 1);
        if (isUnitOf(other, ai->side) && id != danger->unit &&
            withinRange(start, other->at, FRIEND_DISTANCE) &&
            danger->friendCount < MAX_LOCAL_UNITS) {
            danger->friends[danger->friendCount++] = other->at;
        }
    }
}

void assessDanger(Danger *danger, AiContext *ai, const Battle *battle, EntityId unit)
{
    enum { NEAR_DISTANCE = 6 };
    danger->battle = battle;
    danger->unit = unit;
    danger->attackerCount = 0;
    danger->health = healthOf(battle, unit);
    danger->life = lifeValue(entityOf(battle, unit)->type);
    listFriendsAndBlasts(danger, ai);
    listZones(&danger->zones, ai, battle, unit);
    Point at = entityOf(battle, unit)->at;
    /* Near enemies first, in case there are more than MAX_ATTACKERS. */
    for (int pass = 0; pass < 2; pass++) {
        for (EntityId id = 0; id < battle->entities.count; id++) {
            const Entity *enemy = entityOf(battle, id);
            if (isEnemyOf(battle, enemy, ai->side) &&
                withinRange(enemy->at, at, NEAR_DISTANCE) == (pass == 0)) {
                addAttacker(danger, ai, id, enemy->at);
            }
        }
    }
    for (int i = 0; i < ai->local.lastKnownCount; i++) {
        addAttacker(danger, ai, unit, ai->local.lastKnownPositions[i].at);
    }
    ai->work += battle->entities.count;
}

static bool sharesBlastWithFriend(const Danger *danger, Point tile, int blastWidth)
{
    for (EntityId id = 0; id < danger->battle->entities.count; id++) {
        if (isFinishedFriend(danger, id) &&
            squaredDistance(entityOf(danger->battle, id)->at, tile) < blastWidth * blastWidth) {
            return true;
        }
    }
    return false;
}

/* Damage from nearby enemies that explode when they die, whoever kills them. */
static int deathBlastHarm(const Battle *battle, Side side, Point tile)
{
    int damage = 0;
    for (EntityId id = 0; id < battle->entities.count; id++) {
        const Entity *enemy = entityOf(battle, id);
        if (isEnemyOf(battle, enemy, side) && enemy->type->onDeath &&
            isInArea(battle,
                     &(Landing){enemy->type->onDeath, enemy->at, enemy->at, id, enemy->side},
                     tile)) {
            damage += percentOf(meanDamageOf(enemy->type->onDeath), BLAST_PERCENT);
        }
    }
    return damage;
}

/* 0 until the damage is half of the unit's health, then rising to the value of its life. */
static int deathRisk(const Danger *danger, int damage)
{
    int excess = clampInt(damage - danger->health / 2, 0, danger->health);
    return excess > 0 ? scalePoints(danger->life, excess, danger->health) : 0;
}

Exposure exposureAt(const Danger *danger, AiContext *ai, Point tile)
{
    const Battle *battle = danger->battle;
    const Entity *unit = entityOf(battle, danger->unit);
    Exposure exposure = {.damage =
                             danger->anyDeathBlasts ? deathBlastHarm(battle, unit->side, tile) : 0};
    int allAtOnce = 0;
    for (int i = 0; i < danger->attackerCount; i++) {
        const Attacker *attacker = &danger->attackers[i];
        int damage = damageFrom(ai, attacker, footprintAt(tile, unit->size));
        if (attacker->burstDamage > 0 && withinRange(attacker->at, tile, attacker->burstRadius)) {
            damage += attacker->burstDamage;
        }
        if (damage == 0) {
            continue;
        }
        allAtOnce += damage;
        int shared = minInt(damage, attacker->damageToOthers);
        exposure.damage += damage - shared + percentOf(shared, SECOND_CHOICE_PERCENT);
        if (attacker->blastDamage > 0 &&
            sharesBlastWithFriend(danger, tile, attacker->blastWidth)) {
            exposure.damage += percentOf(attacker->blastDamage, BLAST_PERCENT);
        }
        if (attacker->weapon->accuracy > 0 && hitChancesAt(ai, attacker, tile).withoutMoving > 0) {
            int cover = coverAgainst(battle, footprintAt(tile, unit->size), attacker->at);
            exposure.savedByCover += percentOf(attacker->withoutMoving, cover);
        }
    }
    exposure.damage += deathRisk(danger, allAtOnce);
    return exposure;
}

int cautionOf(const AiContext *ai, const Entity *unit)
{
    int caution = unit->type->temperament->caution;
    if (objectiveRoleOf(&ai->summary, unit).kind == ROLE_PROTECTED) {
        caution = maxInt(caution, importanceOf(&ai->summary, unit, ai->local.battle.origin) / 3);
    }
    caution = percentOf(caution, patienceOf(ai));
    /* Out of ammunition there is no safe way to fight, and hanging back only puts it off. */
    bool outOfAmmo = unit->type->ammo > 0 && unit->ammo == 0;
    return !ai->skill->plansAhead ? 0 : outOfAmmo ? caution / 3 : caution;
}

static int addLifeIfFatal(const Battle *battle, EntityId unit, int damage)
{
    bool fatal = damage > 0 && damage >= healthOf(battle, unit);
    return fatal ? damage + lifeValue(entityOf(battle, unit)->type) : damage;
}

static int trapDamageOn(Subject unit, const Route *route)
{
    Score sum = {0};
    for (int i = 0; i < route->count; i++) {
        EntityId id = objectAt(unit.battle, route->items[i]);
        if (id != NO_ENTITY) {
            const Features *features = &entityOf(unit.battle, id)->type->features;
            adjustScore(&sum, -minInt(0, triggersValueTo(unit, features, BY_OBJECT, WHEN_ENTER)));
        }
    }
    return sum.total;
}

int damageOnRoute(const Danger *danger, AiContext *ai, const Route *route)
{
    Subject walker = {danger->battle, danger->unit};
    int damage =
        groundDamageOn(walker, route) + (danger->anyTraps ? trapDamageOn(walker, route) : 0);
    const Entity *unit = entityOf(danger->battle, danger->unit);
    /* An overwatch shot is more certain than an attack next turn, so it counts double. */
    int caution = minInt(100, 2 * cautionOf(ai, unit));
    for (int i = 0; i < danger->attackerCount && caution > 0; i++) {
        const Attacker *attacker = &danger->attackers[i];
        int chance = 0;
        for (int step = 0; attacker->watcher && step < route->count && chance == 0; step++) {
            if (watchesTile(danger->battle, attacker->watcher, route->items[step])) {
                chance = hitChancesAt(ai, attacker, route->items[step]).withoutMoving;
            }
        }
        /* A reaction is never announced. */
        chance = isAnnounced(attacker->weapon) ? chance * 100 / ANNOUNCED_PERCENT : chance;
        damage += percentOf(attacker->perShot, chance * caution / 100);
    }
    return addLifeIfFatal(danger->battle, danger->unit, damage);
}

void freeHitMaps(AiContext *ai)
{
    for (int i = 0; i < MAX_HIT_MAPS; i++) {
        ARRAY_FREE(&ai->hitMaps[i].reachable);
        ARRAY_FREE(&ai->hitMaps[i].tiles);
    }
}
