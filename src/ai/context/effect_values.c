/* An effect has a value to whoever it works on. A trigger is worth its actions, times how often
 * its kind goes off in one turn of a fight, and a status or a type is worth its stats, triggers and
 * auras. These refer to one another, and data may do so in a circle, so one estimate goes at most
 * MAX_DEPTH statuses deep and reads at most MAX_STEPS effects. */
#include "ai/context/effect_values.h"

#include <stdlib.h>

#include "rules/state/attachments.h"

enum { MAX_DEPTH = 2, MAX_STEPS = 256, ORDINARY_MOVE = 4 };

/* Points */
enum {
    MIN_STRENGTH = 250,
    ORDINARY_STRENGTH = 500,
    ORDINARY_UNIT = 1500,
    FORMULA_AMOUNT = 300,
    SCRIPT_POINTS = 400, /* a guess at what a unit's scripted spell does */
    POINTS_PER_AMMO = 40,
    POINTS_PER_MOVE_TILE = 25,
    POINTS_PER_TRAIT = 60,
    PIN_POINTS = 150, /* for losing all movement, on top of the tiles lost */
    CANCEL_POINTS = 200
};

/* Percentages */
enum {
    CONDITION_PERCENT = 60, /* that an `if` holds */
    HEALING_PERCENT = 80,
    /* Of a turn's strength, for a whole turn's actions. A unit that loses one gives up its least
     * useful, and one that gains one can attack with it. */
    LOST_ACTIONS_PERCENT = 70,
    GAINED_ACTIONS_PERCENT = 105,
    RANGE_PERCENT = 6,  /* of it, for each tile of range */
    HITS_PER_TURN = 70, /* that a unit takes */
    MAX_HEALTH_PERCENT = 40,
    CARRY_PERCENT = 25,      /* that there is ground to carry */
    LANDS_LATER_PERCENT = 60 /* of an attack's strength, if it can be answered before it lands */
};

/* How often a unit's trigger goes off in one turn of a fight, in percent. */
static const int FREQUENCY[TRIGGER_KIND_COUNT] = {[WHEN_ROUND] = 100,
                                                  [WHEN_TURN] = 100,
                                                  [WHEN_TURN_END] = 100,
                                                  [WHEN_ENTER] = 150,
                                                  [WHEN_MOVE] = 70,
                                                  [WHEN_PUSHED] = 10,
                                                  [WHEN_ENEMY_MOVE] = 40,
                                                  [WHEN_COLLIDE] = 10,
                                                  [WHEN_CAST] = 120,
                                                  [WHEN_HIT] = 100,
                                                  [WHEN_HURT] = HITS_PER_TURN,
                                                  [WHEN_KILL] = 25,
                                                  [WHEN_DEATH] = 15,
                                                  [WHEN_PUSH] = 60,
                                                  [WHEN_SLAM] = 25,
                                                  [WHEN_SUMMON] = 15,
                                                  [WHEN_INFLICT] = 25};

typedef struct Estimate {
    int depth, steps;
} Estimate;

static int statusValue(Estimate *estimate, Subject bearer, const Status *status, int turns);

static int add(int a, int b)
{
    return clampInt(a + b, -MAX_POINTS, MAX_POINTS);
}

int meanAmountOf(const Effect *effect)
{
    int twice = effect->amount.low + effect->amount.high;
    return effect->formula ? FORMULA_AMOUNT : scalePoints(twice, POINTS_PER_HP, 2);
}

int meanDamageOf(const Ability *ability)
{
    int damage = 0;
    for (int i = 0; i < ability->effects.count; i++) {
        const Effect *effect = &ability->effects.items[i];
        if (effectHas(effect, DEALS_DAMAGE) && (effect->to != TO_SELF || effect->radius > 0)) {
            int percent = effect->condition ? CONDITION_PERCENT : 100;
            damage = add(damage, percentOf(meanAmountOf(effect), percent));
        }
    }
    return damage;
}

int withGraze(const Ability *ability, int chance)
{
    int damage = ability->graze > 0 ? meanDamageOf(ability) : 0;
    int graze = minInt(damage, scalePoints(ability->graze, POINTS_PER_HP, 1));
    return damage > 0 ? chance + scalePoints(100 - chance, graze, damage) : chance;
}

int resistedDamage(Subject subject, int damage, const char *element)
{
    if (subject.battle && hasTrait(entityOf(subject.battle, subject.id), TRAIT_INVULNERABLE)) {
        return 0;
    }
    return subject.battle && element
               ? percentOf(damage, 100 - resistanceOf(subject.battle, subject.id, element))
               : damage;
}

bool mayPassFilters(Subject subject, const EntityType *type, const char *side, const char *tag)
{
    if (!subject.battle) {
        return true;
    }
    const Entity *unit = entityOf(subject.battle, subject.id);
    return countsAs(unit->type, type) &&
           (!side || findSideOr(subject.battle->map, side, unit->side) == unit->side) &&
           (!tag || hasTag(subject.battle, subject.id, tag));
}

static int gainedStatusValue(Estimate *estimate, Subject subject, const Effect *effect)
{
    const Status *status = effect->status;
    if (subject.battle &&
        (isImmuneTo(subject.battle, subject.id, status) ||
         (status->isRelic && findAttachment(subject.battle, subject.id, status)))) {
        return 0;
    }
    int rounds = effect->rounds > 0 ? effect->rounds : status->rounds;
    return statusValue(estimate, subject, status,
                       status->isRelic ? PERMANENT_TURNS : minInt(rounds, MAX_TIMED_TURNS));
}

static int valueByKind(Estimate *estimate, Subject subject, const Effect *effect)
{
    int amount = meanAmountOf(effect);
    switch (effect->kind) {
    case EFFECT_DAMAGE:
        return -resistedDamage(subject, amount, effect->element);
    case EFFECT_HEAL:
        return percentOf(amount, HEALING_PERCENT);
    case EFFECT_REFILL:
        return scalePoints(amount, POINTS_PER_AMMO, POINTS_PER_HP);
    case EFFECT_ACTIONS:
        return scalePoints(amount, ORDINARY_STRENGTH / 3, POINTS_PER_HP);
    case EFFECT_PUSH:
    case EFFECT_PULL:
        return -scalePoints(amount, POINTS_PER_MOVE_TILE, POINTS_PER_HP);
    case EFFECT_KILL:
    case EFFECT_SIDE:
        return -ORDINARY_UNIT;
    case EFFECT_STATUS:
    case EFFECT_GIVE:
        return gainedStatusValue(estimate, subject, effect);
    case EFFECT_CANCEL:
        return subject.battle && hasTrait(entityOf(subject.battle, subject.id), TRAIT_BOSS)
                   ? 0
                   : -CANCEL_POINTS;
    case EFFECT_THROW:
        return -amount;
    case EFFECT_CARRY:
        return -percentOf(meanDamageOf(effect->ability), CARRY_PERCENT);
    case EFFECT_CAST:
    case EFFECT_ATTACK:
        return effect->ability ? -meanDamageOf(effect->ability) : -ORDINARY_STRENGTH;
    default:
        return 0; /* it may help or harm; `ai_value` can say which */
    }
}

static int effectValue(Estimate *estimate, Subject subject, const Effect *effect)
{
    if (estimate->steps++ >= MAX_STEPS ||
        !mayPassFilters(subject, effectHas(effect, USES_TYPE) ? NULL : effect->type,
                        effectHas(effect, USES_SIDE) ? NULL : effect->side,
                        effectHas(effect, USES_TAG) ? NULL : effect->tag)) {
        return 0;
    }
    return percentOf(valueByKind(estimate, subject, effect),
                     effect->condition ? CONDITION_PERCENT : 100);
}

/* What something that works on every unit of those relations is worth to whoever causes it. */
static int valueOverArea(int valueToEach, unsigned affects)
{
    bool enemies = affects == 0 || (affects & TARGET_ENEMY);
    bool friends = affects == 0 || (affects & (TARGET_ALLY | TARGET_SELF));
    return enemies == friends ? abs(valueToEach) / 2 : enemies ? -valueToEach : valueToEach;
}

/* To the bearer's side, for an action of a unit's trigger. The other party is taken for an enemy.
 */
static int actionValue(Estimate *estimate, Subject bearer, const Effect *action)
{
    int value = 0;
    if (action->kind == EFFECT_SPAWN) {
        value = action->type->kind == KIND_UNIT ? ORDINARY_STRENGTH : 0;
    } else if (action->radius > 0 || action->spread || action->kind == EFFECT_CAST) {
        value = valueOverArea(effectValue(estimate, ANY_UNIT, action), action->affects);
    } else if (action->to == TO_OTHER) {
        value = -effectValue(estimate, ANY_UNIT, action);
    } else {
        value = effectValue(estimate, bearer, action);
    }
    return add(value, scalePoints(action->aiValue, POINTS_PER_HP, 1));
}

int likelihoodOf(const Trigger *trigger)
{
    bool isConditional =
        trigger->condition || trigger->standsOn || trigger->bearerTag || trigger->reaction;
    return (trigger->chance > 0 ? trigger->chance : 100) *
           (isConditional ? CONDITION_PERCENT : 100) / (100 * maxInt(1, trigger->every));
}

static int triggerValue(Estimate *estimate, Subject bearer, const Trigger *trigger, int frequency)
{
    int value = 0;
    for (int i = 0; i < trigger->actions.count && frequency > 0; i++) {
        value = add(value, actionValue(estimate, bearer, &trigger->actions.items[i]));
    }
    return scalePoints(value, (int64_t)likelihoodOf(trigger) * frequency, 10000);
}

static int triggersAndAurasValue(Estimate *estimate, Subject bearer, const Features *features)
{
    int value = 0;
    for (int i = 0; i < features->triggers.count; i++) {
        const Trigger *trigger = &features->triggers.items[i];
        value = add(value, triggerValue(estimate, bearer, trigger, FREQUENCY[trigger->when]));
    }
    for (int i = 0; i < features->auras.count; i++) {
        const Aura *aura = &features->auras.items[i];
        int each = statusValue(estimate, ANY_UNIT, aura->status, 1);
        value = add(value, valueOverArea(each, aura->affects));
    }
    return value;
}

/* The damage of its best ability in a good turn, with `power` added to each hit. */
static int offenceOf(const EntityType *type, int power)
{
    int best = 0;
    int actions = type->ap + type->features.stats[STAT_AP];
    power = (power + type->features.stats[STAT_POWER]) * POINTS_PER_HP;
    for (int i = 0; i < type->abilities.count; i++) {
        const Ability *ability = type->abilities.items[i];
        int damage = meanDamageOf(ability);
        damage = damage > 0                           ? damage + power
                 : findEffect(ability, EFFECT_SCRIPT) ? SCRIPT_POINTS
                                                      : 0;
        int uses = ability->cooldown > 0 || takesAllActions(ability) ? 1 : actions / ability->cost;
        int chance = landsLater(ability)     ? LANDS_LATER_PERCENT
                     : ability->accuracy > 0 ? withGraze(ability, ability->accuracy)
                                             : 100;
        best = maxInt(best, percentOf(damage, uses * chance));
    }
    return best;
}

static int armourValue(const Features *features)
{
    return percentOf(features->stats[STAT_ARMOUR] * POINTS_PER_HP, HITS_PER_TURN);
}

int strengthOf(const EntityType *type)
{
    const Features *features = &type->features;
    int offence = offenceOf(type, 0);
    int percent = 100 + features->stats[STAT_ACCURACY] + features->stats[STAT_DEFENCE];
    return maxInt(0, add(percentOf(offence, percent) + armourValue(features),
                         triggersAndAurasValue(&(Estimate){0}, ANY_UNIT, features)));
}

int damagePerTurn(const EntityType *type)
{
    return maxInt(MIN_STRENGTH, strengthOf(type));
}

static int statsValue(Subject bearer, const Features *features)
{
    const int *stats = features->stats;
    const EntityType *type = bearer.battle ? entityOf(bearer.battle, bearer.id)->type : NULL;
    int actions =
        stats[STAT_AP] * (stats[STAT_AP] > 0 ? GAINED_ACTIONS_PERCENT : LOST_ACTIONS_PERCENT);
    int percent = stats[STAT_ACCURACY] + stats[STAT_DEFENCE] + RANGE_PERCENT * stats[STAT_RANGE] +
                  actions / (type ? maxInt(1, type->ap) : 2);
    int value =
        armourValue(features) +
        (features->traits & TRAIT_INVULNERABLE ? percentOf(ORDINARY_STRENGTH, HITS_PER_TURN) : 0);
    if (percent != 0 || stats[STAT_POWER] != 0) {
        int offence = type ? offenceOf(type, 0) : ORDINARY_STRENGTH;
        value += percentOf(maxInt(offence, MIN_STRENGTH), maxInt(percent, -100));
        value +=
            type ? offenceOf(type, stats[STAT_POWER]) - offence : stats[STAT_POWER] * POINTS_PER_HP;
    }
    return value;
}

static int turnValue(Estimate *estimate, Subject bearer, const Status *status)
{
    return add(statsValue(bearer, &status->features),
               triggersAndAurasValue(estimate, bearer, &status->features));
}

static int movementValue(Subject bearer, int change)
{
    int usual = bearer.battle ? entityOf(bearer.battle, bearer.id)->type->move : ORDINARY_MOVE;
    bool pins = usual > 0 && usual + change <= 0;
    return maxInt(change, -usual) * POINTS_PER_MOVE_TILE - (pins ? PIN_POINTS : 0);
}

static int onceValue(Estimate *estimate, Subject bearer, const Status *status)
{
    const Features *features = &status->features;
    int value = movementValue(bearer, features->stats[STAT_MOVE]) +
                features->stats[STAT_SIGHT] / 2 * POINTS_PER_MOVE_TILE +
                percentOf(features->stats[STAT_HP] * POINTS_PER_HP, MAX_HEALTH_PERCENT) +
                (features->traits ? POINTS_PER_TRAIT : 0);
    for (int i = 0; i < features->triggers.count; i++) {
        const Trigger *trigger = &features->triggers.items[i];
        if (trigger->when == WHEN_EXPIRE && (!trigger->status || trigger->status == status)) {
            value = add(value, triggerValue(estimate, bearer, trigger, CONDITION_PERCENT));
        }
    }
    return value;
}

static int statusValue(Estimate *estimate, Subject bearer, const Status *status, int turns)
{
    if (estimate->depth == MAX_DEPTH || estimate->steps++ >= MAX_STEPS) {
        return 0;
    }
    estimate->depth++;
    int damage = resistedDamage(bearer, status->damage * POINTS_PER_HP, status->element);
    int value = scalePoints(turnValue(estimate, bearer, status) - damage, turns, 1) +
                onceValue(estimate, bearer, status) + status->absorb * POINTS_PER_HP / 2;
    estimate->depth--;
    return add(value, 0);
}

int effectValueTo(Subject subject, const Effect *effect)
{
    return effectValue(&(Estimate){0}, subject, effect);
}

int triggersValueTo(Subject subject, const Features *features, Bearer bearer, TriggerKind when)
{
    Estimate estimate = {0};
    int total = 0;
    for (int i = 0; i < features->triggers.count; i++) {
        const Trigger *trigger = &features->triggers.items[i];
        if (trigger->when != when ||
            !mayPassFilters(subject, trigger->type, trigger->side, trigger->tag)) {
            continue;
        }
        int value = 0;
        for (int k = 0; k < trigger->actions.count; k++) {
            const Effect *action = &trigger->actions.items[k];
            bool reaches = bearer == BY_TERRAIN || action->to == TO_OTHER || action->radius > 0 ||
                           action->spread || action->kind == EFFECT_CAST;
            value = add(value, reaches ? effectValue(&estimate, subject, action) : 0);
            value = add(value, scalePoints(action->aiValue, POINTS_PER_HP, 1));
        }
        total = add(total, percentOf(value, likelihoodOf(trigger)));
    }
    return total;
}

int runValueTo(Subject bearer, const Trigger *trigger)
{
    return triggerValue(&(Estimate){0}, bearer, trigger, 100);
}

int statusTurnValue(Subject bearer, const Status *status)
{
    return turnValue(&(Estimate){0}, bearer, status);
}

int statusOnceValue(Subject bearer, const Status *status)
{
    return onceValue(&(Estimate){0}, bearer, status);
}

int auraValueTo(Subject subject, const Aura *aura)
{
    bool applies = mayPassFilters(subject, NULL, NULL, aura->tag) &&
                   !isImmuneTo(subject.battle, subject.id, aura->status);
    return applies ? statusValue(&(Estimate){0}, subject, aura->status, 1) : 0;
}
