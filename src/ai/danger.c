#include "ai/danger.h"

#include <string.h>

#include "ai/worth.h"
#include "rules/query/aiming.h"
#include "rules/state/sight.h"

/* Percentages. */
enum {
    FINDS_A_LINE = 60,  /* that an enemy who is near enough can walk to a clear shot */
    LEAD_IS_RIGHT = 50, /* that an enemy is still about where it was last noticed */
    SECOND_CHOICE = 35, /* that an enemy shoots this unit although it has as good a target */
    BLAST_IS_USED = 35
};

/* Chances to hit one tile, worked out when first asked for. */
typedef struct Odds {
    bool known;
    uint8_t standing, afterMoving;
} Odds;

const Ability *weaponOf(const Battle *battle, const Entity *unit)
{
    return defaultAttack(battle, unit, true, NULL);
}

static int volleyOf(const Entity *unit, const Ability *weapon, int actions)
{
    int shots = maxInt(0, actions) / weapon->cost;
    shots = weapon->cooldown > 0 || weapon->endsTurn ? minInt(shots, 1) : shots;
    shots = weapon->ammo > 0 ? minInt(shots, unit->ammo / weapon->ammo) : shots;
    return shareOf(damageOf(weapon), shots, 1);
}

int fireBetween(const Battle *battle, EntityId shooter, EntityId target)
{
    const Entity *unit = entityOf(battle, shooter);
    Aim aim = {shooter, weaponOf(battle, unit), unit->at, entityOf(battle, target)->at};
    if (!aim.ability || checkReach(battle, &aim) != ALLOWED) {
        return 0;
    }
    return percentOf(volleyOf(unit, aim.ability, actionsPerTurn(unit)),
                     chanceToHit(battle, &aim).total);
}

static int chanceFrom(const Map *map, const Ability *weapon, int distance, Point from, Point tile)
{
    return chanceOnTile(map, &(Aim){.ability = weapon, .from = from, .at = tile}, distance, 0, 0)
        .total;
}

/* Returns `best` unless a shot from `from` is possible and likelier. */
static int improveChance(const Battle *battle, const Ability *weapon, Point from, Point tile,
                         int best)
{
    if (!withinRange(from, tile, weapon->range)) {
        return best;
    }
    int chance = chanceFrom(battle->map, weapon, distanceBetween(from, tile), from, tile);
    Aim aim = {.ability = weapon, .from = from, .at = tile};
    return chance > best && checkReach(battle, &aim) == ALLOWED ? chance : best;
}

static int chanceAfterMoving(Mind *mind, const FieldOfFire *field, Point tile)
{
    const Battle *battle = &mind->scene.battle;
    if (!withinRange(field->from, tile, field->move + field->weapon->range)) {
        return 0;
    }
    if (!mind->skill->readsEnemy) {
        int distance = distanceBetween(field->from, tile) - field->move;
        int chance = chanceFrom(battle->map, field->weapon, distance, field->from, tile);
        bool inLine = hasLineOfSight(battle, field->from, tile);
        return inLine ? chance : percentOf(chance, FINDS_A_LINE);
    }
    int best = 0;
    for (int i = 0; i < field->stands.count; i++) {
        best = improveChance(battle, field->weapon, field->stands.items[i], tile, best);
    }
    mind->work += field->stands.count / 3;
    return best;
}

static Odds oddsAt(Mind *mind, const Threat *threat, Point tile)
{
    const Battle *battle = &mind->scene.battle;
    const FieldOfFire *field = &mind->fields[threat->field];
    Odds *odds = &field->chances.items[tileIndex(battle->map, tile)];
    if (!odds->known) {
        odds->known = true;
        odds->standing = (uint8_t)improveChance(battle, field->weapon, field->from, tile, 0);
        odds->afterMoving = (uint8_t)chanceAfterMoving(mind, field, tile);
        mind->work += WORK_STEP;
    }
    return *odds;
}

static void listStands(Mind *mind, FieldOfFire *field, const Battle *battle, EntityId walker)
{
    enum { MOST_STANDS = 150 };
    int budget = field->move * STRAIGHT_COST + STRAIGHT_COST / 2 - 1;
    beginSearch(&mind->paths, battle,
                &(PathQuery){.walker = walker, .from = field->from, .budget = budget});
    for (Point tile; field->stands.count < MOST_STANDS && nextTile(&mind->paths, &tile);) {
        if (canStopAt(&mind->paths, tile)) {
            ARRAY_PUSH(&field->stands, tile);
        }
        mind->work += WORK_PATH_TILE;
    }
}

/* A search meets the same enemy on the same tile again and again, so its field is kept for the
 * whole decision. */
static int findField(Mind *mind, const Battle *battle, EntityId shooter, const Threat *threat)
{
    const Entity *unit = entityOf(battle, shooter);
    for (int i = 0; i < mind->fieldCount; i++) {
        const FieldOfFire *field = &mind->fields[i];
        if (samePoint(field->from, threat->at) && field->weapon == threat->weapon &&
            field->shooter == unit->type && field->move == moveRange(unit)) {
            return i;
        }
    }
    if (mind->fieldCount == MAX_FIELDS_OF_FIRE) {
        return -1;
    }
    FieldOfFire *field = &mind->fields[mind->fieldCount];
    field->weapon = threat->weapon;
    field->shooter = unit->type;
    field->from = threat->at;
    field->move = moveRange(unit);
    ARRAY_RESERVE(&field->chances, tileCount(battle->map));
    memset(field->chances.items, 0, (size_t)tileCount(battle->map) * sizeof(Odds));
    field->stands.count = 0;
    if (mind->skill->readsEnemy) {
        listStands(mind, field, battle, shooter);
    }
    return mind->fieldCount++;
}

static int harmFrom(Mind *mind, const Threat *threat, Point tile)
{
    Odds odds = oddsAt(mind, threat, tile);
    return maxInt(percentOf(threat->standing, odds.standing),
                  percentOf(threat->afterMoving, odds.afterMoving));
}

static bool isSettledFriend(const Danger *danger, EntityId id)
{
    const Entity *other = entityOf(danger->battle, id);
    return id != danger->unit && other->ap == 0 &&
           isUnitOf(other, entityOf(danger->battle, danger->unit)->side);
}

static void readIntentions(const Danger *danger, Mind *mind, Threat *threat, const Entity *enemy)
{
    const Battle *battle = danger->battle;
    for (EntityId id = 0; id < battle->entities.count; id++) {
        if (isSettledFriend(danger, id)) {
            int harm = harmFrom(mind, threat, entityOf(battle, id)->at);
            threat->elsewhere = maxInt(threat->elsewhere, harm);
        }
    }
    for (int i = 0; i < enemy->type->abilities.count; i++) {
        const Ability *ability = enemy->type->abilities.items[i];
        if (ability->area > 0 && ability->range > 0 && ability->delay == 0 &&
            isReadyNextTurn(battle, enemy, i) && damageOf(ability) > threat->splash) {
            threat->splash = damageOf(ability);
            threat->spread = 2 * ability->area + 1;
        }
    }
}

/* For a lead, `id` is the unit itself: it expects an unseen enemy to be its own match. */
static void addThreat(Danger *danger, Mind *mind, EntityId id, Point at)
{
    const Entity *enemy = entityOf(danger->battle, id);
    Threat threat = {.at = at, .weapon = weaponOf(danger->battle, enemy)};
    if (!threat.weapon || danger->threatCount == MAX_THREATS) {
        return;
    }
    threat.field = findField(mind, danger->battle, id, &threat);
    if (threat.field < 0) {
        return;
    }
    bool seen = id != danger->unit;
    int belief = seen ? 100 : LEAD_IS_RIGHT;
    int actions = actionsPerTurn(enemy);
    threat.standing = percentOf(volleyOf(enemy, threat.weapon, actions), belief);
    threat.afterMoving = percentOf(volleyOf(enemy, threat.weapon, actions - 1), belief);
    threat.watching = seen && modifiersOf(enemy).reacts;
    if (mind->skill->readsEnemy) {
        readIntentions(danger, mind, &threat, enemy);
    }
    danger->threats[danger->threatCount++] = threat;
}

/* Done once, so that weighing a tile does not go through the whole scene. */
static void noteCompany(Danger *danger, const Mind *mind)
{
    Point start = entityOf(&mind->scene.battle, danger->unit)->at;
    danger->anyBursts = false;
    danger->friendCount = 0;
    for (EntityId id = 0; id < danger->battle->entities.count; id++) {
        const Entity *other = entityOf(danger->battle, id);
        danger->anyBursts |= isUnitOf(other, otherSide(mind->side)) && other->type->onDeath;
        if (isUnitOf(other, mind->side) && id != danger->unit &&
            withinRange(start, other->at, LOST_DISTANCE) && danger->friendCount < MAX_SCENE_UNITS) {
            danger->friends[danger->friendCount++] = other->at;
        }
    }
}

void surveyDanger(Danger *danger, Mind *mind, const Battle *battle, EntityId unit)
{
    enum { NEAR = 6 };
    danger->battle = battle;
    danger->unit = unit;
    danger->threatCount = 0;
    noteCompany(danger, mind);
    Point at = entityOf(battle, unit)->at;
    /* Near enemies first, in case there are more than it can keep in mind. */
    for (int pass = 0; pass < 2; pass++) {
        for (EntityId id = 0; id < battle->entities.count; id++) {
            const Entity *enemy = entityOf(battle, id);
            if (isUnitOf(enemy, otherSide(mind->side)) &&
                withinRange(enemy->at, at, NEAR) == (pass == 0)) {
                addThreat(danger, mind, id, enemy->at);
            }
        }
    }
    for (int i = 0; i < mind->scene.lastKnownCount; i++) {
        addThreat(danger, mind, unit, mind->scene.lastKnownPositions[i].at);
    }
    mind->work += battle->entities.count;
}

static bool isBunched(const Danger *danger, Point tile, int spread)
{
    for (EntityId id = 0; id < danger->battle->entities.count; id++) {
        if (isSettledFriend(danger, id) &&
            squaredDistance(entityOf(danger->battle, id)->at, tile) < spread * spread) {
            return true;
        }
    }
    return false;
}

/* Enemies that burst when they die are a danger even to their killer's friends. */
static int burstHarm(const Battle *battle, Side side, Point tile)
{
    int harm = 0;
    for (EntityId id = 0; id < battle->entities.count; id++) {
        const Entity *enemy = entityOf(battle, id);
        if (isUnitOf(enemy, otherSide(side)) && enemy->type->onDeath &&
            isInArea(battle, enemy->type->onDeath, enemy->at, tile)) {
            harm += percentOf(damageOf(enemy->type->onDeath), BLAST_IS_USED);
        }
    }
    return harm;
}

/* Rises from nothing, where the expected harm is half of what it can take, to the unit's life. */
static int deathRisk(const Entity *unit, int harm)
{
    int health = (unit->hp + modifiersOf(unit).absorb) * POINTS_PER_HP;
    int excess = clampInt(harm - health / 2, 0, health);
    return excess > 0 ? shareOf(lifeWorth(unit->type), excess, health) : 0;
}

Exposure exposureAt(const Danger *danger, Mind *mind, Point tile)
{
    const Battle *battle = danger->battle;
    const Entity *unit = entityOf(battle, danger->unit);
    Exposure exposure = {.harm = danger->anyBursts ? burstHarm(battle, unit->side, tile) : 0};
    int allAtOnce = 0;
    for (int i = 0; i < danger->threatCount; i++) {
        const Threat *threat = &danger->threats[i];
        int harm = harmFrom(mind, threat, tile);
        if (harm == 0) {
            continue;
        }
        allAtOnce += harm;
        int shared = minInt(harm, threat->elsewhere);
        exposure.harm += harm - shared + percentOf(shared, SECOND_CHOICE);
        if (threat->splash > 0 && isBunched(danger, tile, threat->spread)) {
            exposure.harm += percentOf(threat->splash, BLAST_IS_USED);
        }
        if (threat->weapon->accuracy > 0 && oddsAt(mind, threat, tile).standing > 0) {
            int cover = coverAgainst(battle->map, tile, threat->at);
            exposure.spared += percentOf(threat->standing, cover);
        }
    }
    exposure.harm += deathRisk(unit, allAtOnce);
    return exposure;
}

int cautionOf(const Mind *mind, const Entity *unit)
{
    int caution = unit->type->temperament->caution;
    if (stakeIn(&mind->brief, unit).role == ROLE_WARD) {
        caution = maxInt(caution, importanceOf(&mind->brief, unit) / 3);
    }
    caution = percentOf(caution, patienceOf(mind));
    /* Out of ammunition there is no safe way to fight, and hanging back only puts it off. */
    bool spent = unit->type->ammo > 0 && unit->ammo == 0;
    return !mind->skill->plansAhead ? 0 : spent ? caution / 3 : caution;
}

static int withDeath(const Entity *unit, int harm)
{
    bool fatal = harm > 0 && harm >= (unit->hp + modifiersOf(unit).absorb) * POINTS_PER_HP;
    return fatal ? harm + lifeWorth(unit->type) : harm;
}

int harmOnRoute(const Danger *danger, Mind *mind, const Route *route)
{
    int harm = 0;
    for (int i = 0; i < route->count; i++) {
        harm += terrainAt(danger->battle->map, route->items[i])->damage * POINTS_PER_HP;
        harm = minInt(harm, MOST_POINTS);
    }
    const Entity *unit = entityOf(danger->battle, danger->unit);
    /* A watcher's shot is surer than next turn's, so it weighs double. */
    int caution = minInt(100, 2 * cautionOf(mind, unit));
    for (int i = 0; i < danger->threatCount && caution > 0; i++) {
        const Threat *threat = &danger->threats[i];
        int chance = 0;
        for (int step = 0; threat->watching && step < route->count && chance == 0; step++) {
            chance = oddsAt(mind, threat, route->items[step]).standing;
        }
        harm += percentOf(damageOf(threat->weapon), chance * caution / 100);
    }
    return withDeath(unit, harm);
}

int markedHarm(const Battle *battle, const Entity *unit, Point tile)
{
    int harm = 0;
    for (int i = 0; i < battle->delayedCastCount; i++) {
        const DelayedCast *delayed = &battle->delayedCasts[i];
        const Effect *damage = findDamage(delayed->ability);
        unsigned relation = delayed->side == unit->side ? TARGET_ALLY : TARGET_ENEMY;
        if (damage && (damage->affects & relation) &&
            isInArea(battle, delayed->ability, delayed->at, tile)) {
            harm += damageOf(delayed->ability);
        }
    }
    return withDeath(unit, harm);
}

void freeFieldsOfFire(Mind *mind)
{
    for (int i = 0; i < MAX_FIELDS_OF_FIRE; i++) {
        ARRAY_FREE(&mind->fields[i].stands);
        ARRAY_FREE(&mind->fields[i].chances);
    }
}
