/* The score is the battle's worth after, less its worth before. The events only say where to look:
 * each entity that one of them changed is scored once, by comparing its two states, and so no kind
 * of effect or trigger is known here.
 *
 * If units were moved, or the ground or a door changed, a positional term is added. It is reported
 * separately, because the squad search plays the positions out and must not count them twice. */
#include "ai/evaluate/battle_change.h"

#include <assert.h>
#include <string.h>

#include "ai/context/base_values.h"
#include "ai/evaluate/object_worth.h"
#include "ai/evaluate/positions.h"
#include "ai/evaluate/traps.h"
#include "ai/evaluate/unit_worth.h"

enum {
    CLEARING_TILES = 4, /* removing an obstacle is worth this much progress */
    MIN_CLEARING_POINTS = 300,
    FIRST_TARGET_PERCENT = 900 /* added to the worth of harming the first of a unit's targets */
};

/* What the events of one outcome touched, apart from entities. */
typedef struct Disturbance {
    Reason reason; /* why the lines of fire may have changed, or REASON_WAITS */
    bool ground;   /* terrain changed, or something appeared that blocks everybody */
} Disturbance;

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

static void scoreSpawn(const BattleChange *change, Score *score, EntityId id)
{
    const Entity *after = entityOf(change->after, id);
    if (isObject(after)) {
        Reason reason = {REASON_OBSTRUCTS, after->type, change->ability};
        addTerm(score, reason, obstructionValue(change, after));
        reason.kind = REASON_SUMMONS;
        addTerm(score, reason, objectWorthChange(change, id, true));
    } else if (isUnit(after)) {
        scoreNewUnit(change, score, id);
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

static int clearingValue(const GoalField *field)
{
    return maxInt(MIN_CLEARING_POINTS, CLEARING_TILES * field->progressWeight);
}

static void scoreObject(const BattleChange *change, Score *score, EntityId id)
{
    const Entity *before = entityOf(change->before, id);
    const Entity *after = entityOf(change->after, id);
    const GoalField *field = change->field;
    addTerm(score,
            (Reason){after->gone ? REASON_KILLS : REASON_HURTS, before->type, change->ability},
            objectWorthChange(change, id, false));
    if (objectiveRoleOf(&change->ai->summary, before).kind == ROLE_TARGET) {
        scoreTargetObject(change, score, before, after);
    } else if (field->obstructed && occupies(before, field->obstacle) &&
               (after->gone || after->hp < before->hp)) {
        addTerm(score, (Reason){REASON_CLEARS, before->type, change->ability},
                clearingValue(field));
    } else if (after->gone) {
        adjustScore(score, -obstructionValue(change, before));
    }
}

/* Supplies are valued by need, so that none is wasted. Returns true if that covers what the taker
 * gets. */
static bool scorePickup(const BattleChange *change, Score *score, const Event *event)
{
    EntityId id = event->use.item;
    if (id == NO_ENTITY || id >= change->before->entities.count ||
        event->entity >= change->before->entities.count) {
        return false;
    }
    const Entity *item = entityOf(change->before, id);
    const Entity *taker = entityOf(change->before, event->entity);
    if (!isObject(item) || !isUnit(taker)) {
        return false;
    }
    const ObjectiveSummary *summary = &change->ai->summary;
    bool byNeed = item->type->onPickup || objectiveRoleOf(summary, item).kind == ROLE_COLLECTIBLE;
    if (byNeed && isFriend(change, taker)) {
        addTerm(score, (Reason){REASON_PICKS_UP, item->type, NULL},
                pickupValue(summary, change->before, event->entity, item));
    }
    return byNeed && isFriend(change, taker);
}

/* Each later target gains a third of what the one before it does. */
static void scoreUnitByOrders(const BattleChange *change, Score *score, EntityId id)
{
    const AiOrders *orders = change->field->own.orders;
    int rank = targetRankOf(orders, change->before, id);
    if (rank < 0 || isFriend(change, entityOf(change->before, id))) {
        scoreUnit(change, score, id);
        return;
    }
    Score usual = {0};
    scoreUnit(change, &usual, id);
    int gain = FIRST_TARGET_PERCENT;
    for (int i = 0; i < rank; i++) {
        gain /= 3;
    }
    addScaledScore(score, &usual, 100 + gain, 100);
}

static void scoreEntity(const BattleChange *change, Score *score, const Event *event)
{
    EntityId id = event->entity;
    if (event->kind == EVENT_SPAWN || id >= change->before->entities.count ||
        entityOf(change->before, id)->gone) {
        scoreSpawn(change, score, id);
    } else if (isObject(entityOf(change->before, id))) {
        scoreObject(change, score, id);
    } else {
        scoreUnitByOrders(change, score, id);
    }
}

void scoreEachEntity(const BattleChange *change, const EventList *events, EntityScoreVisitor visit,
                     void *context)
{
    uint8_t scored[MAX_ENTITIES / 8];
    memset(scored, 0, (size_t)(change->after->entities.count + 7) / 8);
    for (const Event *event = events->items; event < events->items + events->count; event++) {
        if (event->kind != EVENT_PICKUP && event->kind != EVENT_DEATH &&
            !eventHas(event, CHANGES_ENTITY)) {
            continue;
        }
        Score score = {0};
        uint8_t bit = (uint8_t)(1 << event->entity % 8);
        if (event->kind == EVENT_PICKUP ? !scorePickup(change, &score, event)
                                        : scored[event->entity / 8] & bit) {
            continue;
        }
        if (event->kind != EVENT_PICKUP) {
            scoreEntity(change, &score, event);
        }
        scored[event->entity / 8] |= bit;
        visit(context, change, event->entity, &score);
    }
}

static void addEntityScore(void *context, const BattleChange *change, EntityId id,
                           const Score *score)
{
    (void)change;
    (void)id;
    addScore(context, score);
}

int outcomeValue(const BattleChange *change)
{
    const Battle *after = change->after;
    if (after->outcome == change->before->outcome) {
        return 0;
    }
    return areAllied(after->map, after->winner, change->ai->side) ? VICTORY_POINTS
                                                                  : -VICTORY_POINTS;
}

static bool blocksEverybody(const EntityType *type)
{
    return type->kind == KIND_OBJECT &&
           (type->blocksSight || (type->blocksMove && !type->crossedBy));
}

static Disturbance findDisturbance(const BattleChange *change, const EventList *events)
{
    Disturbance found = {.reason.kind = REASON_WAITS};
    for (const Event *event = events->items; event < events->items + events->count; event++) {
        bool isSwap = event->kind == EVENT_TELEPORT && !event->step.isThrow;
        EntityId id = isSwap ? event->step.partner : event->entity;
        if (event->kind == EVENT_TERRAIN ||
            (event->kind == EVENT_SPAWN && blocksEverybody(event->spawn.type))) {
            return (Disturbance){{REASON_RESHAPES, NULL, change->ability}, .ground = true};
        }
        if (found.reason.kind != REASON_WAITS || !change->ability) {
            continue;
        }
        if ((event->kind == EVENT_PUSH || event->kind == EVENT_TELEPORT) && id != NO_ENTITY) {
            found.reason =
                (Reason){REASON_SHIFTS, entityOf(change->after, id)->type, change->ability};
        } else if (event->kind == EVENT_TRANSFORM && event->newType->kind == KIND_OBJECT) {
            found.reason = (Reason){REASON_SCREENS, event->newType, change->ability};
        }
    }
    return found;
}

static bool brokeWall(const BattleChange *change)
{
    const GoalField *field = change->field;
    return field->obstructed && !isWalkable(change->before, field->obstacle) &&
           isWalkable(change->after, field->obstacle);
}

static void scoreDisturbance(const BattleChange *change, ChangeScore *result,
                             const Disturbance *found)
{
    result->repositions = true;
    if (brokeWall(change)) {
        addTerm(&result->score, (Reason){REASON_CLEARS, NULL, change->ability},
                clearingValue(change->field));
        return;
    }
    int shots = found->ground ? scoreThreats(change) : scoreLinesOfFire(change);
    shots = percentOf(shots, patienceOf(change->ai));
    /* The squad search sees neither new walls nor what enemies stand in. */
    result->positional = found->ground ? 0 : shots;
    addTerm(&result->score, found->reason, shots + scoreStanding(change));
}

static bool hurtsEnemy(const BattleChange *change, const EventList *events)
{
    const ObjectiveSummary *summary = &change->ai->summary;
    for (const Event *event = events->items; event < events->items + events->count; event++) {
        if (event->kind != EVENT_DAMAGE && event->kind != EVENT_ABSORB &&
            event->kind != EVENT_DEATH) {
            continue;
        }
        const Entity *victim = entityOf(change->after, event->entity);
        ObjectiveRole role = objectiveRoleOf(summary, victim);
        if ((role.kind == ROLE_TARGET && role.own) ||
            (areHostile(summary->map, victim->side, summary->side) &&
             !isNeutral(summary, victim))) {
            return true;
        }
    }
    return false;
}

/* What a lever does may not show in a view. Once in a turn is enough for a free one, whose door may
 * be out of sight. */
static void scoreLever(const BattleChange *change, Score *score, const EventList *events)
{
    const GoalField *field = change->field;
    const Event *use = events->items;
    if (events->count > 0 && use->kind == EVENT_USE && use->use.item == field->lever &&
        (use->use.actions > 0 || entityOf(change->before, use->entity)->extraActions == 0)) {
        addTerm(score, (Reason){REASON_USES, entityOf(change->before, field->lever)->type, NULL},
                field->leverPoints);
    }
}

ChangeScore scoreChange(const BattleChange *change, const EventList *events)
{
    assert(change->after->entities.count >= change->before->entities.count);
    ChangeScore result = {.breaksStalemate =
                              stalledRoundsOf(change->ai) > 0 && hurtsEnemy(change, events)};
    scoreEachEntity(change, events, addEntityScore, &result.score);
    scoreLever(change, &result.score, events);
    Disturbance found = findDisturbance(change, events);
    if (found.reason.kind != REASON_WAITS) {
        scoreDisturbance(change, &result, &found);
    }
    int traps = scoreNewTraps(change, events);
    addTerm(&result.score, (Reason){REASON_OBSTRUCTS, NULL, change->ability}, traps);
    result.repositions |= traps > 0;
    addTerm(&result.score, (Reason){.kind = REASON_WINS}, outcomeValue(change));
    return result;
}
