#include "ai/change.h"

#include "ai/worth.h"
#include "rules/query/aiming.h"

enum {
    CLEARING_THE_WAY = 4, /* tiles of progress that it is as good as */
    LEAST_CLEARING = 300,
    DECISIVE = 800, /* more for a death that an objective turns on */
    ALARM = 200,
    TILE_OF_MOVEMENT = 25,
    FIGHT_DISTANCE = 10,
    /* Percentages */
    LATER = 80,        /* of harm that is still to come */
    SUMMONED = 70,     /* of a unit that has yet to do anything */
    LINES_OF_FIRE = 50 /* of shots that are only on offer */
};

static const Temperament *temperamentOf(const Change *change)
{
    return entityOf(change->before, change->bearing->unit)->type->temperament;
}

static bool isFriend(const Change *change, const Entity *unit)
{
    return unit->side == change->mind->side;
}

/* In tiles, to an enemy that is seen or that has left a lead. */
static int distanceToEnemy(const Change *change, Point tile)
{
    const Scene *scene = &change->mind->scene;
    int nearest = MAX_MAP_SIZE * MAX_MAP_SIZE;
    for (EntityId id = 0; id < change->before->entities.count; id++) {
        const Entity *other = entityOf(change->before, id);
        if (isUnit(other) && !isFriend(change, other)) {
            nearest = minInt(nearest, squaredDistance(tile, other->at));
        }
    }
    for (int i = 0; i < scene->lastKnownCount; i++) {
        nearest = minInt(nearest, squaredDistance(tile, scene->lastKnownPositions[i].at));
    }
    return wholeRoot(nearest);
}

/* `benefit` is to the unit that it happens to. */
static void addBenefit(const Change *change, Score *score, const Entity *unit, ReasonKind kind,
                       int benefit)
{
    const Temperament *temperament = temperamentOf(change);
    int weight = !isFriend(change, unit) ? -temperament->aggression
                 : benefit > 0           ? temperament->care
                                         : 100;
    weight = weight * importanceOf(&change->mind->brief, unit) / 100;
    addTerm(score, (Reason){kind, unit->type, change->ability}, percentOf(benefit, weight));
}

/* The part of a unit's life that wounds wear away. It goes ever faster towards the end, so that a
 * side that counts it gangs up on the weakest. */
static int vigourOf(const Change *change, const EntityType *type, int hp)
{
    int percent = wholeRoot(minInt(hp, type->hp) * 10000 / type->hp);
    return percentOf(lifeWorth(type), change->mind->skill->focus * percent / 100);
}

static void judgeHealth(const Change *change, Score *score, const Entity *was, const Entity *is)
{
    int hp = is->gone ? 0 : is->hp;
    if (hp == was->hp) {
        return;
    }
    int health = (hp - was->hp) * POINTS_PER_HP;
    int focus = change->mind->skill->focus;
    int vigour =
        focus > 0 ? vigourOf(change, was->type, hp) - vigourOf(change, was->type, was->hp) : 0;
    if (is->gone) {
        int life = percentOf(lifeWorth(was->type), maxInt(100 - focus, 50));
        life += stakeIn(&change->mind->brief, was).needed ? DECISIVE : 0;
        addBenefit(change, score, was, REASON_KILLS, health + vigour - life);
    } else if (health > 0) {
        addBenefit(change, score, was, REASON_HEALS, percentOf(health, LATER) + vigour);
    } else {
        bool wounded = 2 * was->hp <= was->type->hp;
        addBenefit(change, score, was, REASON_HURTS, health);
        addBenefit(change, score, was, wounded ? REASON_FOCUSES : REASON_HURTS, vigour);
    }
}

/* A shield is worth what is likely to be thrown at it. */
static int shieldWorth(const Change *change, EntityId id, int absorb)
{
    const Battle *battle = change->after;
    const Entity *unit = entityOf(battle, id);
    int shield = absorb * POINTS_PER_HP;
    if (!isFriend(change, unit)) {
        return percentOf(shield, LATER);
    }
    int fire = distanceToEnemy(change, unit->at) <= FIGHT_DISTANCE ? shield / 4 : 0;
    for (EntityId other = 0; other < battle->entities.count && fire < shield; other++) {
        if (isUnitOf(entityOf(battle, other), otherSide(unit->side))) {
            fire += fireBetween(battle, other, id) / 2;
        }
    }
    return percentOf(minInt(shield, fire), LATER);
}

/* Overwatch is worth a shot, if anybody is likely to walk into it. */
static int watchWorth(const Change *change, const Entity *unit)
{
    const Ability *weapon = weaponOf(change->after, unit);
    if (!weapon || distanceToEnemy(change, unit->at) > percentOf(weapon->range, 130)) {
        return 0;
    }
    return percentOf(damageOf(weapon), 35 * patienceOf(change->mind) / 100);
}

/* Rousing matters most for those who would otherwise stay where they are. */
static int alarmWorth(const Change *change, const Entity *was)
{
    const Entity *caller = entityOf(change->before, change->bearing->unit);
    if (!canBeRoused(was) || distanceToEnemy(change, caller->at) > 2 * FIGHT_DISTANCE) {
        return 0;
    }
    return distanceToEnemy(change, was->at) > was->type->temperament->vigilance ? ALARM : ALARM / 4;
}

/* To its bearer, for all but a shield, overwatch and the alarm. */
static int conditionWorth(const Change *change, const Entity *unit, const ActiveStatus *active)
{
    const Status *status = active->status;
    int turns = clampInt((active->until - change->after->turn) / 2, 0, 3);
    int health = unit->hp * POINTS_PER_HP;
    int harm = minInt(status->damage * turns * POINTS_PER_HP, health);
    int worth = -percentOf(harm == health ? harm + lifeWorth(unit->type) / 2 : harm, LATER);
    if (!isFriend(change, unit) || distanceToEnemy(change, unit->at) <= FIGHT_DISTANCE) {
        int percent =
            status->accuracy + status->defence + 70 * status->ap / maxInt(1, unit->type->ap);
        worth += turns * percentOf(powerOf(unit->type), percent) + status->move * TILE_OF_MOVEMENT;
    }
    return worth;
}

static int statusesWorth(const Change *change, EntityId id, const Entity *unit)
{
    int absorb = modifiersOf(unit).absorb;
    int worth = absorb > 0 ? shieldWorth(change, id, absorb) : 0;
    for (int i = 0; i < MAX_STATUSES; i++) {
        worth += unit->statuses[i].status ? conditionWorth(change, unit, &unit->statuses[i]) : 0;
    }
    return worth;
}

static void judgeStatuses(const Change *change, Score *score, EntityId id)
{
    const Entity *was = entityOf(change->before, id);
    const Entity *is = entityOf(change->after, id);
    int benefit = (is->gone ? 0 : statusesWorth(change, id, is)) - statusesWorth(change, id, was);
    Modifiers had = modifiersOf(was);
    Modifiers has = modifiersOf(is);
    ReasonKind kind = isFriend(change, was)                         ? REASON_STRENGTHENS
                      : is->gone                                    ? REASON_KILLS
                      : is->hp < was->hp && has.absorb < had.absorb ? REASON_HURTS
                                                                    : REASON_HINDERS;
    bool rouses = has.alerts && !had.alerts;
    addBenefit(change, score, was, rouses ? REASON_ROUSES : kind,
               rouses ? benefit + alarmWorth(change, was) : benefit);
    if (has.reacts && !had.reacts) {
        addBenefit(change, score, was, REASON_WATCHES, watchWorth(change, is));
    }
}

/* Positive for an obstacle that hems an enemy in, and negative for one that hems in a friend. */
static int nuisanceOf(const Change *change, const Entity *object)
{
    int nuisance = 0;
    for (EntityId id = 0; id < change->before->entities.count; id++) {
        const Entity *unit = entityOf(change->before, id);
        if (isUnit(unit) && withinRange(unit->at, object->at, 1) &&
            objectBlocks(object->type, unit->type)) {
            nuisance += isFriend(change, unit) ? -1 : 1;
        }
    }
    return signOf(nuisance) * temperamentOf(change)->mischief;
}

static void judgeNewcomer(const Change *change, Score *score, const Entity *is)
{
    if (isObject(is)) {
        Reason reason = {REASON_OBSTRUCTS, is->type, change->ability};
        addTerm(score, reason, nuisanceOf(change, is));
    } else if (isUnit(is)) {
        int worth = percentOf(is->hp * POINTS_PER_HP + lifeWorth(is->type), SUMMONED);
        int distance = distanceToEnemy(change, is->at);
        addBenefit(change, score, is, REASON_SUMMONS,
                   worth -
                       shareOf(worth, minInt(distance, 4 * FIGHT_DISTANCE), 4 * FIGHT_DISTANCE));
    }
}

static void judgeQuarry(const Change *change, Score *score, const Entity *was, const Entity *is)
{
    int harm = is->gone ? was->hp * POINTS_PER_HP + DECISIVE : (was->hp - is->hp) * POINTS_PER_HP;
    int weight = importanceOf(&change->mind->brief, was);
    addTerm(score, (Reason){is->gone ? REASON_KILLS : REASON_HURTS, was->type, change->ability},
            percentOf(harm, change->mind->side == SIDE_WIZARDS ? weight : -weight));
}

static void judgeObject(const Change *change, Score *score, EntityId id)
{
    const Entity *was = entityOf(change->before, id);
    const Entity *is = entityOf(change->after, id);
    if (stakeIn(&change->mind->brief, was).role == ROLE_QUARRY) {
        judgeQuarry(change, score, was, is);
    } else if (id == change->bearing->obstacle && (is->gone || is->hp < was->hp)) {
        int worth = maxInt(LEAST_CLEARING, CLEARING_THE_WAY * change->bearing->pace);
        addTerm(score, (Reason){REASON_CLEARS, was->type, change->ability}, worth);
    } else if (is->gone && was->type->onPickup) {
        const Entity *taker = entityOf(change->before, change->bearing->unit);
        addTerm(score, (Reason){REASON_PICKS_UP, was->type, NULL},
                pickupWorth(&change->mind->brief, change->before, taker, was));
    } else if (is->gone) {
        adjustScore(score, -nuisanceOf(change, was));
    }
}

static void judgeEntity(const Change *change, Score *score, EntityId id, bool fed)
{
    const Entity *is = entityOf(change->after, id);
    if (id >= change->before->entities.count || entityOf(change->before, id)->gone) {
        judgeNewcomer(change, score, is);
        return;
    }
    const Entity *was = entityOf(change->before, id);
    if (isObject(was)) {
        judgeObject(change, score, id);
    } else if (!fed) {
        judgeHealth(change, score, was, is);
        judgeStatuses(change, score, id);
        if (is->ammo > was->ammo && was->type->ammo > 0) {
            int worth = ammoWorth(is->ammo) - ammoWorth(was->ammo);
            addBenefit(change, score, was, REASON_STRENGTHENS, worth);
        }
    }
}

/* The best shot that the shooter has at anybody who lives to the end of the change. */
static int bestFire(const Change *change, const Battle *battle, EntityId shooter)
{
    int best = 0;
    const Entity *unit = entityOf(battle, shooter);
    const Ability *weapon = weaponOf(battle, unit);
    for (EntityId id = 0; id < change->before->entities.count && weapon; id++) {
        if (isUnitOf(entityOf(change->before, id), otherSide(unit->side)) &&
            withinRange(unit->at, entityOf(battle, id)->at, weapon->range) &&
            isUnit(entityOf(change->after, id))) {
            best = maxInt(best, fireBetween(battle, shooter, id));
            change->mind->work += WORK_STEP;
        }
    }
    return best;
}

/* What it would be worth to the side if this unit went off where it stands. */
static int burstWorth(const Change *change, const Battle *battle, EntityId bomb)
{
    const Entity *unit = entityOf(battle, bomb);
    int victims = 0;
    for (EntityId id = 0; id < change->before->entities.count; id++) {
        const Entity *other = entityOf(battle, id);
        if (id != bomb && isUnit(other) && isUnit(entityOf(change->after, id)) &&
            isInArea(battle, unit->type->onDeath, unit->at, other->at)) {
            victims += isFriend(change, other) ? -1 : 1;
        }
    }
    return percentOf(damageOf(unit->type->onDeath), victims * LINES_OF_FIRE);
}

/* What it is worth that units now stand elsewhere, or that a door has opened or shut. */
static int judgeShift(const Change *change)
{
    int shift = 0;
    for (EntityId id = 0; id < change->before->entities.count; id++) {
        const Entity *was = entityOf(change->before, id);
        const Entity *is = entityOf(change->after, id);
        if (!isUnit(was) || !isUnit(is)) {
            continue;
        }
        int fire = bestFire(change, change->after, id) - bestFire(change, change->before, id);
        if (!isFriend(change, was)) {
            shift -= percentOf(fire, LINES_OF_FIRE);
            if (change->mind->skill->squadSize > 1 && was->type->onDeath && is->type->onDeath) {
                shift +=
                    burstWorth(change, change->after, id) - burstWorth(change, change->before, id);
            }
        } else if (id != change->bearing->unit) {
            shift += is->ap > 0 ? percentOf(fire, LINES_OF_FIRE) : 0;
            shift +=
                markedHarm(change->before, was, was->at) - markedHarm(change->after, is, is->at);
        }
        shift = clampInt(shift, -MOST_POINTS, MOST_POINTS);
    }
    return shift;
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
static Reason shiftIn(const Change *change, const Event *event)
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

Verdict judgeChange(const Change *change, const EventList *events)
{
    Verdict verdict = {0};
    Reason shift = {.kind = REASON_WAITS};
    EntityId fed = NO_ENTITY; /* what a pickup gives is counted with the pickup */
    for (int i = 0; i < events->count; i++) {
        const Event *event = &events->items[i];
        if (event->kind == EVENT_PICKUP) {
            fed = event->entity;
            judgeObject(change, &verdict.score, event->item);
        } else if (eventHas(event, CHANGES_ENTITY) && !wasAlteredBefore(events, i)) {
            judgeEntity(change, &verdict.score, event->entity, event->entity == fed);
        } else if (change->ability && shift.kind == REASON_WAITS) {
            shift = shiftIn(change, event);
        }
    }
    if (shift.kind != REASON_WAITS) {
        verdict.displaces = true;
        verdict.shift = percentOf(judgeShift(change), patienceOf(change->mind));
        addTerm(&verdict.score, shift, verdict.shift);
    }
    return verdict;
}
