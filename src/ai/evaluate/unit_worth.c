/* A unit's worth is a sum of parts: its health and life, its statuses and relics over the turns
 * that they have left, its type and side, and its ammunition and actions. Each part is worked out
 * before and after, and the difference is one term. A gain for an enemy is a loss, and the actor's
 * temperament and the objectives weight each term.
 *
 * Statuses that come from auras are left out here: they belong to the tile (zones.h). */
#include "ai/evaluate/unit_worth.h"

#include <stdlib.h>

#include "ai/context/base_values.h"
#include "rules/query/side_view.h"

enum {
    ALARM_POINTS = 200,
    MEDAL_POINTS = 1500,
    WHOLE_SIDE_POINTS = 20000, /* shared among its units, at a caution of 100 */
    FIGHT_DISTANCE = 10,
    /* Percentages */
    SUMMONED_PERCENT = 70, /* of the value of a unit that has just been summoned or won over */
    DISABLED_PERCENT = 90, /* of a kill, for taking all of a unit's strength for good */
    EXTRA_ACTIONS_PERCENT = 70,
    /* That overwatch gets a shot: at an enemy who must walk in, at one who is inside, and at all.
     */
    WATCH_PERCENT = 35,
    INSIDE_WATCH_PERCENT = 40,
    MAX_WATCH_PERCENT = 55
};

/* In tiles, to the nearest visible enemy or last known position. */
static int distanceToEnemy(const BattleChange *change, Point tile)
{
    const LocalBattle *local = &change->ai->local;
    int nearest = MAX_MAP_SIZE * MAX_MAP_SIZE;
    for (EntityId id = 0; id < change->before->entities.count; id++) {
        const Entity *other = entityOf(change->before, id);
        if (isUnit(other) && !isFriend(change, other)) {
            nearest = minInt(nearest, squaredDistance(tile, other->at));
        }
    }
    for (int i = 0; i < local->lastKnownCount; i++) {
        nearest = minInt(nearest, squaredDistance(tile, local->lastKnownPositions[i].at));
    }
    return integerSqrt(nearest);
}

/* The turns until a status ends that gives the unit back its own type and side, or else
 * PERMANENT. */
static int turnsUntilRevert(const Battle *battle, EntityId id)
{
    AttachmentList attachments = attachmentsOf(battle, id);
    for (int i = 0; i < attachments.count; i++) {
        const Features *features = &attachments.items[i].status->features;
        for (int k = 0; k < features->triggers.count && attachments.items[i].turns >= 0; k++) {
            const Trigger *trigger = &features->triggers.items[k];
            for (int n = 0; n < trigger->actions.count && trigger->when == WHEN_EXPIRE; n++) {
                if (trigger->actions.items[n].kind == EFFECT_REVERT) {
                    return attachments.items[i].turns;
                }
            }
        }
    }
    return PERMANENT;
}

/* The unit with the type and side that it will keep. A friend who is charmed is still a friend. */
static Entity lastingForm(const Battle *battle, EntityId id)
{
    Entity unit = *entityOf(battle, id);
    if ((unit.firstType || unit.firstSide != SIDE_NONE) && turnsUntilRevert(battle, id) >= 0) {
        unit.type = unit.firstType ? unit.firstType : unit.type;
        unit.side = unit.firstSide != SIDE_NONE ? unit.firstSide : unit.side;
    }
    return unit;
}

/* `benefit` is from the point of view of `unit`, so a benefit to an enemy lowers the score. */
static void addBenefit(const BattleChange *change, Score *score, const Entity *unit,
                       ReasonKind kind, int benefit)
{
    const Temperament *temperament = temperamentOf(change);
    int weight = !isFriend(change, unit) ? -temperament->aggression
                 : benefit > 0           ? temperament->care
                                         : 100;
    weight =
        weight * importanceOf(&change->ai->summary, unit, change->ai->local.battle.origin) / 100;
    addTerm(score, (Reason){kind, unit->type, change->ability}, percentOf(benefit, weight));
}

/* The part of a unit's life value that it still has at this health. It follows a square root, so
 * the last hit points are worth most and a side concentrates on the weakest enemy. */
static int focusFireValue(const BattleChange *change, const Entity *unit, int hp)
{
    int full = statOf(unit, STAT_HP);
    int percent = integerSqrt(minInt(hp, full) * 10000 / full);
    return percentOf(lifeValue(unit->type), change->ai->skill->focusFire * percent / 100);
}

/* A side with few units cannot spare one, however many enemies it would take along. */
static int scarcityValue(const BattleChange *change, const Entity *unit)
{
    if (!isFriend(change, unit) || hasTrait(unit, TRAIT_BYSTANDER)) {
        return 0;
    }
    int caution = minInt(unit->type->temperament->caution, 100);
    return percentOf(WHOLE_SIDE_POINTS, caution) /
           maxInt(1, knownUnitCount(change->before, unit->side));
}

static void scoreHealth(const BattleChange *change, Score *score, const Entity *before,
                        const Entity *after)
{
    int hp = after->gone ? 0 : after->hp;
    if (hp == before->hp) {
        return;
    }
    int worth = before->type->temperament->worth;
    int health = percentOf((hp - before->hp) * POINTS_PER_HP, worth);
    int focusFire = change->ai->skill->focusFire;
    int focusValue = focusFire > 0 ? focusFireValue(change, before, hp) -
                                         focusFireValue(change, before, before->hp)
                                   : 0;
    focusValue = percentOf(focusValue, worth);
    if (after->gone) {
        int life = percentOf(lifeValue(before->type), maxInt(100 - focusFire, 50) * worth / 100);
        life += objectiveRoleOf(&change->ai->summary, before).required ? OBJECTIVE_KILL_POINTS : 0;
        life += scarcityValue(change, before);
        adjustScore(score, isSpared(&change->ai->summary, before) ? -MEDAL_POINTS : 0);
        addBenefit(change, score, before, REASON_KILLS, health + focusValue - life);
    } else if (health > 0) {
        addBenefit(change, score, before, REASON_HEALS,
                   percentOf(health, FUTURE_PERCENT) + focusValue);
    } else {
        bool wounded = 2 * before->hp <= statOf(before, STAT_HP);
        addBenefit(change, score, before, REASON_HURTS, health);
        addBenefit(change, score, before, wounded ? REASON_FOCUSES : REASON_HURTS, focusValue);
    }
}

/* A shield is worth the damage that it is likely to absorb. */
static int shieldValue(const BattleChange *change, const Battle *battle, EntityId id, int absorb)
{
    const Entity *unit = entityOf(battle, id);
    int shield = scalePoints(absorb, POINTS_PER_HP, 1);
    if (!isFriend(change, unit)) {
        return percentOf(shield, FUTURE_PERCENT);
    }
    int incoming = distanceToEnemy(change, unit->at) <= FIGHT_DISTANCE ? shield / 4 : 0;
    for (EntityId other = 0; other < battle->entities.count && incoming < shield; other++) {
        if (isEnemyOf(battle, entityOf(battle, other), unit->side)) {
            incoming += expectedDamage(battle, other, id) / 2;
        }
    }
    return percentOf(minInt(shield, incoming), FUTURE_PERCENT);
}

/* The chance, in percent, that an enemy there steps into the area that the unit watches. It is
 * taken to stay where it is, or to come straight at the unit. */
static int chanceOfEntering(const Battle *battle, const Entity *unit, Point enemy, int move)
{
    Point centre = subtractPoints(unit->watchAt, battle->origin);
    int gap = distanceBetween(enemy, centre);
    int detour = gap + distanceBetween(centre, unit->at) - distanceBetween(enemy, unit->at);
    if (move == 0 || gap > move + unit->watchRadius) {
        return 0;
    }
    return gap < unit->watchRadius ? INSIDE_WATCH_PERCENT - 5 * gap - 2 * detour
                                   : maxInt(0, WATCH_PERCENT - 5 * detour - gap);
}

static int chanceOfWatchedShot(const BattleChange *change, const Entity *unit)
{
    const Battle *battle = change->after;
    const LocalBattle *local = &change->ai->local;
    int nobody = 100;
    for (EntityId id = 0; id < battle->entities.count; id++) {
        const Entity *enemy = entityOf(battle, id);
        if (isEnemyOf(battle, enemy, unit->side) && canMove(enemy) &&
            !hasTrait(enemy, TRAIT_INVULNERABLE)) {
            int chance = chanceOfEntering(battle, unit, enemy->at, statOf(enemy, STAT_MOVE));
            nobody = percentOf(nobody, 100 - chance);
        }
    }
    for (int i = 0; i < local->lastKnownCount; i++) {
        Point at = local->lastKnownPositions[i].at;
        nobody = percentOf(nobody,
                           100 - chanceOfEntering(battle, unit, at, 2 * statOf(unit, STAT_MOVE)));
    }
    return minInt(100 - nobody, MAX_WATCH_PERCENT);
}

/* Overwatch is worth a shot, if anybody is likely to walk into it. */
static int overwatchValue(const BattleChange *change, const Entity *unit)
{
    const Ability *weapon = nextTurnAttack(change->after, unit);
    if (!weapon) {
        return 0;
    }
    int range = rangeOf(unit, weapon);
    int chance = 0;
    if (unit->watchRadius == 0) {
        chance = distanceToEnemy(change, unit->at) <= percentOf(range, 130) ? WATCH_PERCENT : 0;
    } else if (withinRange(toViewTile(&change->ai->local, unit->at), unit->watchAt, range)) {
        chance = chanceOfWatchedShot(change, unit);
    }
    /* A shot that pushes often knocks its target into something, and always spoils its move. */
    int collision = findEffect(weapon, EFFECT_PUSH)
                        ? scalePoints(change->after->rules->collisionDamage, POINTS_PER_HP, 1)
                        : 0;
    return percentOf(meanDamageOf(weapon) + collision, chance * patienceOf(change->ai) / 100);
}

/* An alarm is worth most for a unit that is too far from the enemy to notice it unaided. */
static int alarmValue(const BattleChange *change, const Entity *before)
{
    const Entity *caller = entityOf(change->before, change->field->unit);
    if (!canBeAlerted(&change->ai->summary, before) ||
        distanceToEnemy(change, caller->at) > 2 * FIGHT_DISTANCE) {
        return 0;
    }
    return distanceToEnemy(change, before->at) > before->type->temperament->vigilance
               ? ALARM_POINTS
               : ALARM_POINTS / 4;
}

/* The best hit with that element, among the unit's abilities. */
static int elementDamageOf(const Entity *unit, const char *element)
{
    int best = 0;
    for (int i = 0; i < unit->type->abilities.count; i++) {
        const Effect *effect = findDamage(unit->type->abilities.items[i]);
        if (effect && effect->element && sameElement(effect->element, element)) {
            best = maxInt(best, meanAmountOf(effect));
        }
    }
    return best;
}

/* For one turn. Each enemy nearby that has the element is as likely as not to use it. */
static int resistancesValue(const Battle *battle, const Entity *unit, const Features *features)
{
    Score sum = {0};
    for (int i = 0; i < features->resists.count; i++) {
        const Resistance *resistance = &features->resists.items[i];
        for (EntityId id = 0; id < battle->entities.count; id++) {
            const Entity *enemy = entityOf(battle, id);
            if (isEnemyOf(battle, enemy, unit->side) && distanceTo(enemy, unit) <= FIGHT_DISTANCE) {
                adjustScore(&sum, percentOf(elementDamageOf(enemy, resistance->element),
                                            resistance->percent / 2));
            }
        }
    }
    return sum.total;
}

/* A status's value to its bearer, leaving out shields, overwatch and alarms. A friend's is wasted
 * if it helps in a fight and wears off far from one. */
static int statusValue(const BattleChange *change, Subject bearer, const Attachment *attachment)
{
    const Entity *unit = entityOf(bearer.battle, bearer.id);
    const Status *status = attachment->status;
    bool permanent = attachment->turns == PERMANENT;
    int turns = permanent ? PERMANENT_TURNS : minInt(attachment->turns, MAX_TIMED_TURNS);
    int health = unit->hp * POINTS_PER_HP;
    int perTurn =
        statusTurnValue(bearer, status) + resistancesValue(bearer.battle, unit, &status->features);
    int damage = minInt(
        health, resistedDamage(bearer, status->damage * turns * POINTS_PER_HP, status->element));
    int value =
        -percentOf(damage == health ? damage + lifeValue(unit->type) / 2 : damage, FUTURE_PERCENT);
    int lasting = scalePoints(perTurn, turns, 1) + statusOnceValue(bearer, status);
    if (permanent || lasting < 0 || !isFriend(change, unit) ||
        distanceToEnemy(change, unit->at) <= FIGHT_DISTANCE) {
        value += lasting;
    }
    return value;
}

static bool isSidesRelic(const Map *map, Side side, const Status *status)
{
    for (int i = 0; i < map->sides[side].relics.count; i++) {
        if (map->sides[side].relics.items[i] == status) {
            return true;
        }
    }
    return false;
}

/* A relic that the whole side carries is a rule of the battle, and no reason to spare one unit.
 * No curse is worse than death, so that a unit is never kept alive for the sake of one. */
static int allStatusesValue(const BattleChange *change, const Battle *battle, EntityId id)
{
    const Entity *unit = entityOf(battle, id);
    if (unit->gone || unit->attachmentCount == 0) {
        return 0;
    }
    int absorb = absorbOf(battle, id);
    Score sum = {.total = absorb > 0 ? shieldValue(change, battle, id, absorb) : 0};
    AttachmentList attachments = attachmentsOf(battle, id);
    for (int i = 0; i < attachments.count; i++) {
        if (attachments.items[i].turns != FROM_AURA &&
            !isSidesRelic(battle->map, unit->side, attachments.items[i].status)) {
            adjustScore(&sum, statusValue(change, (Subject){battle, id}, &attachments.items[i]));
        }
    }
    return maxInt(sum.total, -(unit->hp * POINTS_PER_HP + lifeValue(unit->type) / 2));
}

static bool isOnOverwatch(const Battle *battle, EntityId id)
{
    AttachmentList attachments = attachmentsOf(battle, id);
    for (int i = 0; i < attachments.count; i++) {
        if (attachments.items[i].status->reacts) {
            return true;
        }
    }
    return false;
}

static void scoreStatuses(const BattleChange *change, Score *score, EntityId id,
                          const Entity *before)
{
    const Entity *after = entityOf(change->after, id);
    if (before->attachmentCount == 0 && after->attachmentCount == 0) {
        return;
    }
    int benefit =
        allStatusesValue(change, change->after, id) - allStatusesValue(change, change->before, id);
    bool shieldHit =
        after->hp < before->hp && absorbOf(change->after, id) < absorbOf(change->before, id);
    ReasonKind kind = isFriend(change, before) ? REASON_STRENGTHENS
                      : after->gone            ? REASON_KILLS
                      : shieldHit              ? REASON_HURTS
                                               : REASON_HINDERS;
    bool alerted = after->alerted && !before->alerted;
    addBenefit(change, score, before, alerted ? REASON_ROUSES : kind,
               alerted ? benefit + alarmValue(change, before) : benefit);
    /* Overwatch would not spare an enemy whose fall ends the battle too soon for a medal. */
    if (isOnOverwatch(change->after, id) && !isOnOverwatch(change->before, id)) {
        addBenefit(change, score, before, REASON_WATCHES,
                   change->ai->summary.lastStep ? -MEDAL_POINTS / 2
                                                : overwatchValue(change, after));
    }
}

static int wholeValue(const Entity *unit)
{
    return unit->hp * POINTS_PER_HP + lifeValue(unit->type);
}

/* What the unit gains by having that strength instead of its own, for some turns or for good. */
static int strengthGain(const Entity *unit, int strength, int turns)
{
    int own = strengthOf(unit->type);
    int forGood = scalePoints(percentOf(wholeValue(unit), DISABLED_PERCENT), strength - own,
                              maxInt(1, maxInt(own, abs(strength))));
    int forTurns = scalePoints(strength - own, turns == PERMANENT ? PERMANENT_TURNS : turns, 1);
    return abs(forTurns) < abs(forGood) ? forTurns : forGood;
}

/* What its lasting side gains while it has another type, or fights for another team. */
static int borrowedFormValue(const Battle *battle, EntityId id)
{
    const Entity *unit = entityOf(battle, id);
    if (unit->gone || (!unit->firstType && unit->firstSide == SIDE_NONE)) {
        return 0;
    }
    Entity lasting = lastingForm(battle, id);
    int strength = strengthOf(unit->type);
    bool loyal = areAllied(battle->map, unit->side, lasting.side);
    if (loyal && unit->type == lasting.type) {
        return 0;
    }
    return strengthGain(&lasting, loyal ? strength : -strength, turnsUntilRevert(battle, id));
}

static void scoreForm(const BattleChange *change, Score *score, EntityId id, const Entity *before)
{
    const Entity *was = entityOf(change->before, id);
    const Entity *is = entityOf(change->after, id);
    ReasonKind kind = is->side != was->side ? REASON_CHARMS : REASON_TRANSFORMS;
    addBenefit(change, score, before, kind,
               borrowedFormValue(change->after, id) - borrowedFormValue(change->before, id));
    if (is->gone) {
        return;
    }
    Entity after = lastingForm(change->after, id);
    if (!areAllied(change->before->map, after.side, before->side)) {
        addBenefit(change, score, before, kind, -wholeValue(&after));
        addBenefit(change, score, &after, kind, percentOf(wholeValue(&after), SUMMONED_PERCENT));
    } else if (after.type != before->type && after.type != before->type->becomes) {
        /* A boss's next phase is left out: it has to be passed on the way to a kill. */
        addBenefit(change, score, before, kind,
                   strengthGain(before, strengthOf(after.type), PERMANENT));
    }
}

/* Actions count only on the unit's own turn, and only up to one more than usual. */
static void scoreActions(const BattleChange *change, Score *score, EntityId id,
                         const Entity *before)
{
    const Entity *after = entityOf(change->after, id);
    int usual = statOf(before, STAT_AP);
    int paid = id == change->field->unit && change->ability ? change->ability->cost : 0;
    int gained = minInt(after->ap, usual + 1) - minInt(before->ap - paid, usual + 1);
    if (after->side == change->ai->side && (gained > 0 || id != change->field->unit)) {
        int turn = percentOf(damagePerTurn(before->type), EXTRA_ACTIONS_PERCENT);
        addBenefit(change, score, before, REASON_STRENGTHENS,
                   scalePoints(turn, gained, maxInt(usual, 1)));
    }
}

void scoreUnit(const BattleChange *change, Score *score, EntityId id)
{
    const Entity *after = entityOf(change->after, id);
    Entity before = lastingForm(change->before, id);
    scoreHealth(change, score, &before, after);
    scoreStatuses(change, score, id, &before);
    if (before.firstType || after->firstType || before.firstSide != SIDE_NONE ||
        after->firstSide != SIDE_NONE) {
        scoreForm(change, score, id, &before);
    }
    if (after->gone) {
        return;
    }
    if (change->after->turn == change->before->turn &&
        (after->ap != before.ap || id == change->field->unit)) {
        scoreActions(change, score, id, &before);
    }
    /* castCost() counts what the caster itself spends. */
    if (before.type->ammo > 0 &&
        (after->ammo > before.ammo || (after->ammo < before.ammo && id != change->field->unit))) {
        addBenefit(change, score, &before,
                   isFriend(change, &before) ? REASON_STRENGTHENS : REASON_HINDERS,
                   ammoValue(after->ammo) - ammoValue(before.ammo));
    }
}

void scoreNewUnit(const BattleChange *change, Score *score, EntityId id)
{
    const Entity *unit = entityOf(change->after, id);
    int value = percentOf(wholeValue(unit), SUMMONED_PERCENT);
    int distance = minInt(distanceToEnemy(change, unit->at), 4 * FIGHT_DISTANCE);
    addBenefit(change, score, unit, REASON_SUMMONS,
               value - scalePoints(value, distance, 4 * FIGHT_DISTANCE));
}
