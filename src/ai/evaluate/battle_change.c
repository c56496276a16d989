/* The events say which entities changed. Each of those is scored once, by comparing its state
 * before and after: health, statuses and ammunition for a unit, and destruction or pickup for an
 * object. A gain for an enemy is a loss, and the actor's temperament and the objectives weight
 * each term.
 *
 * If an ability moved a unit or transformed an object, such as a door, a positional term
 * compares everyone's best shot before and after. It is reported separately, because the squad
 * search plays those shots out and must not count them twice. */
#include "ai/evaluate/battle_change.h"

#include <assert.h>

#include "ai/context/base_values.h"
#include "rules/query/aiming.h"

enum {
    CLEARING_TILES = 4, /* removing an obstacle is worth this much progress */
    MIN_CLEARING_POINTS = 300,
    OBJECTIVE_KILL_POINTS = 800, /* extra, if a required objective depends on the death */
    ALARM_POINTS = 200,
    POINTS_PER_MOVE_TILE = 25,
    FIGHT_DISTANCE = 10,
    /* Percentages */
    FUTURE_PERCENT = 80,       /* of damage or healing that only matters later */
    SUMMONED_PERCENT = 70,     /* of the value of a unit that has just been summoned */
    POSSIBLE_SHOT_PERCENT = 50 /* of a shot that is possible but not yet taken */
};

static const Temperament *temperamentOf(const BattleChange *change)
{
    return entityOf(change->before, change->field->unit)->type->temperament;
}

static bool isFriend(const BattleChange *change, const Entity *unit)
{
    return areAllied(change->before->map, unit->side, change->ai->side);
}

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
static int focusFireValue(const BattleChange *change, const EntityType *type, int hp)
{
    int percent = integerSqrt(minInt(hp, type->hp) * 10000 / type->hp);
    return percentOf(lifeValue(type), change->ai->skill->focusFire * percent / 100);
}

static void scoreHealth(const BattleChange *change, Score *score, const Entity *before,
                        const Entity *after)
{
    int hp = after->gone ? 0 : after->hp;
    if (hp == before->hp) {
        return;
    }
    int health = (hp - before->hp) * POINTS_PER_HP;
    int focusFire = change->ai->skill->focusFire;
    int focusValue = focusFire > 0 ? focusFireValue(change, before->type, hp) -
                                         focusFireValue(change, before->type, before->hp)
                                   : 0;
    if (after->gone) {
        int life = percentOf(lifeValue(before->type), maxInt(100 - focusFire, 50));
        life += objectiveRoleOf(&change->ai->summary, before).required ? OBJECTIVE_KILL_POINTS : 0;
        addBenefit(change, score, before, REASON_KILLS, health + focusValue - life);
    } else if (health > 0) {
        addBenefit(change, score, before, REASON_HEALS,
                   percentOf(health, FUTURE_PERCENT) + focusValue);
    } else {
        bool wounded = 2 * before->hp <= before->type->hp;
        addBenefit(change, score, before, REASON_HURTS, health);
        addBenefit(change, score, before, wounded ? REASON_FOCUSES : REASON_HURTS, focusValue);
    }
}

/* A shield is worth the damage that it is likely to absorb. */
static int shieldValue(const BattleChange *change, EntityId id, int absorb)
{
    const Battle *battle = change->after;
    const Entity *unit = entityOf(battle, id);
    int shield = absorb * POINTS_PER_HP;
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

/* Overwatch is worth a shot, if anybody is likely to walk into it. */
static int overwatchValue(const BattleChange *change, const Entity *unit)
{
    const Ability *weapon = nextTurnAttack(change->after, unit);
    if (!weapon || distanceToEnemy(change, unit->at) > percentOf(weapon->range, 130)) {
        return 0;
    }
    return percentOf(meanDamageOf(weapon), 35 * patienceOf(change->ai) / 100);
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

/* A status's value to its bearer, leaving out shields, overwatch and alarms. */
static int statusValue(const BattleChange *change, const Entity *unit, const Attachment *active)
{
    const Status *status = active->status;
    int turns = clampInt(active->turns, 0, 3);
    int health = unit->hp * POINTS_PER_HP;
    int damage = minInt(status->damage * turns * POINTS_PER_HP, health);
    int value =
        -percentOf(damage == health ? damage + lifeValue(unit->type) / 2 : damage, FUTURE_PERCENT);
    if (!isFriend(change, unit) || distanceToEnemy(change, unit->at) <= FIGHT_DISTANCE) {
        int percent = status->features.stats[STAT_ACCURACY] + status->features.stats[STAT_DEFENCE] +
                      70 * status->features.stats[STAT_AP] / maxInt(1, unit->type->ap);
        value += turns * percentOf(damagePerTurn(unit->type), percent) +
                 status->features.stats[STAT_MOVE] * POINTS_PER_MOVE_TILE;
    }
    return value;
}

static int allStatusesValue(const BattleChange *change, const Battle *battle, EntityId id)
{
    int absorb = absorbOf(battle, id);
    int value = absorb > 0 ? shieldValue(change, id, absorb) : 0;
    AttachmentList attachments = attachmentsOf(battle, id);
    for (int i = 0; i < attachments.count; i++) {
        value += statusValue(change, entityOf(battle, id), &attachments.items[i]);
    }
    return value;
}

static void scoreStatuses(const BattleChange *change, Score *score, EntityId id)
{
    const Entity *before = entityOf(change->before, id);
    const Entity *after = entityOf(change->after, id);
    int benefit = (after->gone ? 0 : allStatusesValue(change, change->after, id)) -
                  allStatusesValue(change, change->before, id);
    ReasonKind kind = isFriend(change, before) ? REASON_STRENGTHENS
                      : after->gone            ? REASON_KILLS
                      : after->hp < before->hp ? REASON_HURTS
                                               : REASON_HINDERS;
    bool alerted = after->alerted && !before->alerted;
    addBenefit(change, score, before, alerted ? REASON_ROUSES : kind,
               alerted ? benefit + alarmValue(change, before) : benefit);
    if ((after->triggerKinds & ~before->triggerKinds) >> WHEN_ENEMY_MOVE & 1) {
        addBenefit(change, score, before, REASON_WATCHES, overwatchValue(change, after));
    }
}

/* Positive for an object that mostly blocks enemies, and negative if it mostly blocks friends. */
static int obstructionValue(const BattleChange *change, const Entity *object)
{
    int balance = 0;
    for (EntityId id = 0; id < change->before->entities.count; id++) {
        const Entity *unit = entityOf(change->before, id);
        if (isUnit(unit) && withinRange(unit->at, object->at, 1) &&
            objectBlocks(object->type, unit->traits)) {
            balance += isFriend(change, unit) ? -1 : 1;
        }
    }
    return signOf(balance) * temperamentOf(change)->mischief;
}

static void scoreSpawn(const BattleChange *change, Score *score, const Entity *after)
{
    if (isObject(after)) {
        Reason reason = {REASON_OBSTRUCTS, after->type, change->ability};
        addTerm(score, reason, obstructionValue(change, after));
    } else if (isUnit(after)) {
        int value = percentOf(after->hp * POINTS_PER_HP + lifeValue(after->type), SUMMONED_PERCENT);
        int distance = distanceToEnemy(change, after->at);
        addBenefit(
            change, score, after, REASON_SUMMONS,
            value - scalePoints(value, minInt(distance, 4 * FIGHT_DISTANCE), 4 * FIGHT_DISTANCE));
    }
}

static void scoreTargetObject(const BattleChange *change, Score *score, const Entity *before,
                              const Entity *after)
{
    int damage = after->gone ? before->hp * POINTS_PER_HP + OBJECTIVE_KILL_POINTS
                             : (before->hp - after->hp) * POINTS_PER_HP;
    int weight = importanceOf(&change->ai->summary, before, change->ai->local.battle.origin);
    addTerm(
        score, (Reason){after->gone ? REASON_KILLS : REASON_HURTS, before->type, change->ability},
        percentOf(damage, objectiveRoleOf(&change->ai->summary, before).own ? weight : -weight));
}

static void scoreObject(const BattleChange *change, Score *score, EntityId id)
{
    const Entity *before = entityOf(change->before, id);
    const Entity *after = entityOf(change->after, id);
    if (objectiveRoleOf(&change->ai->summary, before).kind == ROLE_TARGET) {
        scoreTargetObject(change, score, before, after);
    } else if (id == change->field->obstacle && (after->gone || after->hp < before->hp)) {
        int value = maxInt(MIN_CLEARING_POINTS, CLEARING_TILES * change->field->progressWeight);
        addTerm(score, (Reason){REASON_CLEARS, before->type, change->ability}, value);
    } else if (after->gone && before->type->onPickup) {
        const Entity *taker = entityOf(change->before, change->field->unit);
        addTerm(score, (Reason){REASON_PICKS_UP, before->type, NULL},
                pickupValue(&change->ai->summary, change->before, taker, before));
    } else if (after->gone) {
        adjustScore(score, -obstructionValue(change, before));
    }
}

static void scoreEntity(const BattleChange *change, Score *score, EntityId id, bool tookPickup)
{
    const Entity *after = entityOf(change->after, id);
    if (id >= change->before->entities.count || entityOf(change->before, id)->gone) {
        scoreSpawn(change, score, after);
        return;
    }
    const Entity *before = entityOf(change->before, id);
    if (isObject(before)) {
        scoreObject(change, score, id);
    } else if (!tookPickup) {
        scoreHealth(change, score, before, after);
        scoreStatuses(change, score, id);
        if (after->ammo > before->ammo && before->type->ammo > 0) {
            int value = ammoValue(after->ammo) - ammoValue(before->ammo);
            addBenefit(change, score, before, REASON_STRENGTHENS, value);
        }
    }
}

/* The damage of the shooter's best shot at any enemy that survives the change. */
static int bestShotDamage(const BattleChange *change, const Battle *battle, EntityId shooter)
{
    int best = 0;
    const Entity *unit = entityOf(battle, shooter);
    const Ability *weapon = nextTurnAttack(battle, unit);
    for (EntityId id = 0; id < change->before->entities.count && weapon; id++) {
        if (isEnemyOf(change->before, entityOf(change->before, id), unit->side) &&
            withinRange(unit->at, entityOf(battle, id)->at, weapon->range) &&
            isUnit(entityOf(change->after, id))) {
            best = maxInt(best, expectedDamage(battle, shooter, id));
            change->ai->work += WORK_STEP;
        }
    }
    return best;
}

/* The value to the side if this unit exploded where it stands. */
static int deathBlastValue(const BattleChange *change, const Battle *battle, EntityId bomb)
{
    const Entity *unit = entityOf(battle, bomb);
    int victims = 0;
    for (EntityId id = 0; id < change->before->entities.count; id++) {
        const Entity *other = entityOf(battle, id);
        if (id != bomb && isUnit(other) && isUnit(entityOf(change->after, id)) &&
            isInArea(battle, &(Landing){unit->type->onDeath, unit->at, unit->at, bomb, unit->side},
                     other->at)) {
            victims += isFriend(change, other) ? -1 : 1;
        }
    }
    return percentOf(meanDamageOf(unit->type->onDeath), victims * POSSIBLE_SHOT_PERCENT);
}

/* What it is worth that units now stand elsewhere, or that a door has opened or shut. */
static int scorePositions(const BattleChange *change)
{
    int positional = 0;
    for (EntityId id = 0; id < change->before->entities.count; id++) {
        const Entity *before = entityOf(change->before, id);
        const Entity *after = entityOf(change->after, id);
        if (!isUnit(before) || !isUnit(after)) {
            continue;
        }
        int shotGain =
            bestShotDamage(change, change->after, id) - bestShotDamage(change, change->before, id);
        if (!isFriend(change, before)) {
            positional -= percentOf(shotGain, POSSIBLE_SHOT_PERCENT);
            if (change->ai->skill->squadSize > 1 && before->type->onDeath && after->type->onDeath) {
                positional += deathBlastValue(change, change->after, id) -
                              deathBlastValue(change, change->before, id);
            }
        } else if (id != change->field->unit) {
            positional += after->ap > 0 ? percentOf(shotGain, POSSIBLE_SHOT_PERCENT) : 0;
            positional += delayedDamageAt(change->before, before, before->at) -
                          delayedDamageAt(change->after, after, after->at);
        }
        positional = clampInt(positional, -MAX_POINTS, MAX_POINTS);
    }
    return positional;
}

static bool wasAlteredBefore(const EventList *events, int index)
{
    for (int i = index - 1; i >= 0; i--) {
        if (events->items[i].entity == events->items[index].entity &&
            eventHas(&events->items[i], CHANGES_ENTITY)) {
            return true;
        }
    }
    return false;
}

/* Why the event may change the lines of fire, or REASON_WAITS if it cannot. */
static Reason repositionReason(const BattleChange *change, const Event *event)
{
    EntityId id = event->kind == EVENT_TELEPORT ? event->step.partner : event->entity;
    if ((event->kind == EVENT_PUSH || event->kind == EVENT_TELEPORT) && id != NO_ENTITY) {
        return (Reason){REASON_SHIFTS, entityOf(change->after, id)->type, change->ability};
    }
    if (event->kind == EVENT_TRANSFORM && event->newType->kind == KIND_OBJECT) {
        return (Reason){REASON_SCREENS, event->newType, change->ability};
    }
    return (Reason){.kind = REASON_WAITS};
}

ChangeScore scoreChange(const BattleChange *change, const EventList *events)
{
    assert(change->after->entities.count >= change->before->entities.count);
    ChangeScore result = {0};
    Reason reason = {.kind = REASON_WAITS};
    EntityId taker = NO_ENTITY; /* what a pickup gives is counted with the pickup */
    for (int i = 0; i < events->count; i++) {
        const Event *event = &events->items[i];
        if (event->kind == EVENT_PICKUP) {
            taker = event->entity;
            scoreObject(change, &result.score, event->use.item);
        } else if (eventHas(event, CHANGES_ENTITY) && !wasAlteredBefore(events, i)) {
            scoreEntity(change, &result.score, event->entity, event->entity == taker);
        } else if (change->ability && reason.kind == REASON_WAITS) {
            reason = repositionReason(change, event);
        }
    }
    if (reason.kind != REASON_WAITS) {
        result.repositions = true;
        result.positional = percentOf(scorePositions(change), patienceOf(change->ai));
        addTerm(&result.score, reason, result.positional);
    }
    return result;
}
