/* Each unit is judged where it stands. What the object does to it in a round counts for several
 * rounds, or for one if it is harm that the unit can walk away from. What needs a unit to step on
 * the object or use it counts once for friends and once for enemies. A damaged object keeps the
 * share of its worth that it has of its hit points. */
#include "ai/evaluate/object_worth.h"

#include "ai/context/base_values.h"
#include "rules/query/aiming.h"

enum {
    OBJECT_FIGHT_DISTANCE = 10,
    TAKEN_PERCENT = 50,  /* that a unit nearby comes for something good */
    TRAPPED_PERCENT = 25 /* that it steps on something bad */
};

/* An object, and one unit that it may work on. */
typedef struct Pairing {
    const Entity *object, *unit;
    EntityId objectId;
    Subject subject;
    const Battle *without; /* the battle before the object appeared, or NULL */
} Pairing;

static bool isWithin(const Pairing *pair, int radius)
{
    Point tile = nearestTile(footprintOf(pair->unit), pair->object->at);
    return withinRange(pair->object->at, tile, radius) &&
           hasLineOfSight(pair->subject.battle, pair->object->at, tile);
}

static int overRounds(const Pairing *pair, int value, int radius)
{
    bool escapes = distanceTo(pair->unit, pair->object) + statOf(pair->unit, STAT_MOVE) > radius;
    return scalePoints(value, value < 0 && escapes ? 1 : MAX_TIMED_TURNS, 1);
}

static int valueIfAffected(const Pairing *pair, const Effect *effect)
{
    bool affected = effect->affects == 0 || (effect->affects & TARGET_ENEMY);
    return affected ? effectValueTo(pair->subject, effect) : 0;
}

static int castValue(const Pairing *pair, const Ability *ability)
{
    Point at = pair->object->at;
    Landing landing = {ability, at, at, pair->objectId, SIDE_NONE};
    Score sum = {0};
    if (isInArea(pair->subject.battle, &landing, nearestTile(footprintOf(pair->unit), at))) {
        for (int i = 0; i < ability->effects.count; i++) {
            const Effect *effect = &ability->effects.items[i];
            adjustScore(&sum, effect->to == TO_SELF ? 0 : valueIfAffected(pair, effect));
        }
    }
    return overRounds(pair, sum.total, ability->area);
}

static int roundActionValue(const Pairing *pair, const Effect *action)
{
    if (action->kind == EFFECT_CAST && action->ability) {
        return castValue(pair, action->ability);
    }
    bool reaches =
        action->area.count > 0
            ? areaContains(&action->area, addPoints(pair->unit->at, pair->subject.battle->origin))
            : action->to != TO_OTHER && isWithin(pair, action->radius);
    return reaches ? overRounds(pair, valueIfAffected(pair, action), action->radius) : 0;
}

/* A second aura of the same status adds nothing. */
static int auraValue(const Pairing *pair, const Aura *aura)
{
    EntityId id = pair->subject.id;
    if (!(aura->affects & TARGET_ENEMY) || !isWithin(pair, aura->radius) ||
        (pair->without && id < pair->without->entities.count &&
         findAttachment(pair->without, id, aura->status))) {
        return 0;
    }
    return overRounds(pair, auraValueTo(pair->subject, aura), aura->radius);
}

static bool isInFight(const Pairing *pair)
{
    const Battle *battle = pair->subject.battle;
    for (EntityId id = 0; id < battle->entities.count; id++) {
        const Entity *other = entityOf(battle, id);
        if (isEnemyOf(battle, other, pair->unit->side) &&
            distanceTo(other, pair->unit) <= OBJECT_FIGHT_DISTANCE) {
            return true;
        }
    }
    return false;
}

/* To the unit. No harm is worse than death, and help is wasted far from a fight. */
static int lastingValue(const Pairing *pair)
{
    const Features *features = &pair->object->type->features;
    Score sum = {0};
    for (int i = 0; i < features->auras.count; i++) {
        adjustScore(&sum, auraValue(pair, &features->auras.items[i]));
    }
    for (int i = 0; i < features->triggers.count; i++) {
        const Trigger *trigger = &features->triggers.items[i];
        for (int k = 0; k < trigger->actions.count && trigger->when == WHEN_ROUND; k++) {
            adjustScore(&sum, percentOf(roundActionValue(pair, &trigger->actions.items[k]),
                                        likelihoodOf(trigger)));
        }
    }
    if (sum.total > 0) {
        return isInFight(pair) ? sum.total : 0;
    }
    return maxInt(sum.total, -(pair->unit->hp * POINTS_PER_HP + lifeValue(pair->unit->type) / 2));
}

/* To the unit, from stepping on the object, standing there or using it. */
static int contactValue(const Pairing *pair)
{
    static const TriggerKind KINDS[] = {WHEN_ENTER, WHEN_TURN, WHEN_TURN_END, WHEN_USE};
    const EntityType *type = pair->object->type;
    if (distanceTo(pair->unit, pair->object) > statOf(pair->unit, STAT_MOVE) + 1) {
        return 0;
    }
    Score sum = {0};
    for (size_t i = 0; i < COUNT_OF(KINDS); i++) {
        int value = triggersValueTo(pair->subject, &type->features, BY_OBJECT, KINDS[i]);
        bool happens = KINDS[i] == WHEN_USE ? value > 0 : !objectBlocks(type, pair->unit->traits);
        adjustScore(&sum, happens ? value : 0);
    }
    if (sum.total > 0) {
        return isInFight(pair) ? percentOf(sum.total, TAKEN_PERCENT) : 0;
    }
    return percentOf(sum.total, TRAPPED_PERCENT);
}

/* To the acting side, from the `round` actions that work on no unit: summons and `ai_value`. */
static int productionValue(const BattleChange *change, const Features *features)
{
    const Map *map = change->before->map;
    Score sum = {0};
    for (int i = 0; i < features->triggers.count; i++) {
        const Trigger *trigger = &features->triggers.items[i];
        for (int k = 0; k < trigger->actions.count && trigger->when == WHEN_ROUND; k++) {
            const Effect *action = &trigger->actions.items[k];
            int value = scalePoints(action->aiValue, POINTS_PER_HP, 1);
            if (action->kind == EFFECT_SPAWN && action->type->kind == KIND_UNIT) {
                Side side = findSideOr(map, action->side,
                                       findSideOr(map, action->type->faction, SIDE_GHOSTS));
                value += areAllied(map, side, change->ai->side) ? lifeValue(action->type)
                                                                : -lifeValue(action->type);
            }
            adjustScore(&sum, percentOf(value, MAX_TIMED_TURNS * likelihoodOf(trigger)));
        }
    }
    return sum.total;
}

static int objectWorth(const BattleChange *change, const Battle *battle, EntityId objectId,
                       const Battle *without)
{
    const Entity *object = entityOf(battle, objectId);
    if (!isObject(object) || !hasTriggersOrAuras(object->type)) {
        return 0;
    }
    AiContext *ai = change->ai;
    const Features *features = &object->type->features;
    Score sum = {.total = productionValue(change, features)};
    int bestContact = 0;
    int worstContact = 0;
    for (EntityId id = 0; id < battle->entities.count; id++) {
        Pairing pair = {object, entityOf(battle, id), objectId, {battle, id}, without};
        if (isUnit(pair.unit)) {
            int importance = importanceOf(&ai->summary, pair.unit, battle->origin);
            int weight = isFriend(change, pair.unit) ? importance : -importance;
            int contact = percentOf(contactValue(&pair), weight);
            bestContact = maxInt(bestContact, contact);
            /* Friends know where a trap is, and keep off it. */
            worstContact = minInt(worstContact, weight < 0 ? contact : 0);
            adjustScore(&sum, percentOf(lastingValue(&pair), weight));
            ai->work += 1 + features->triggers.count + features->auras.count;
        }
    }
    adjustScore(&sum, bestContact + worstContact);
    return object->type->hp > 0 ? scalePoints(sum.total, object->hp, object->type->hp) : sum.total;
}

int objectWorthChange(const BattleChange *change, EntityId id, bool isNew)
{
    int after = objectWorth(change, change->after, id, isNew ? change->before : NULL);
    int before = isNew ? 0 : objectWorth(change, change->before, id, NULL);
    /* If nobody is being hurt then the estimate is wrong, and more objects will not help. */
    return percentOf(after - before, FUTURE_PERCENT * patienceOf(change->ai) / 100);
}
