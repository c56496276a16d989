/* Everything pending lands at once, and each entity that changes is scored as after a spell.
 *
 * A unit may have a hundred tiles to choose from, and on most of them it changes nothing. So a
 * PendingMap lands the casts once without the unit, and notes where they strike. It lands them
 * again only for a tile in or beside those places, or on ground that may pass a hit along. */
#include "ai/evaluate/pending.h"

#include "ai/context/base_values.h"
#include "ai/evaluate/battle_change.h"
#include "ai/evaluate/positions.h"
#include "rules/state/delayed_casts.h"

enum {
    /* Percentages */
    ENEMY_STAYS_PERCENT = 20,  /* that an enemy who could walk away does not; see also escapes.h */
    FRIEND_STAYS_PERCENT = 45, /* higher, as walking away costs the friend an action */
    SUMMONS_PERCENT = 60
};

typedef struct PendingSum {
    EntityId staying; /* or NO_ENTITY */
    PendingValue value;
    int worstFriend, worstEnemy;
} PendingSum;

/* True if the unit can move before the last pending cast lands. */
static bool canWalkAway(const Battle *battle, const Entity *unit)
{
    if (!canMove(unit)) {
        return false;
    }
    bool isMoving = unit->side == sideToMove(battle);
    int nextTurn = isMoving ? turnAfterRounds(battle, 1) : comingTurnOf(battle, unit->side);
    for (int i = 0; i < battle->delayedCasts.count; i++) {
        if (battle->delayedCasts.items[i].turn > nextTurn) {
            return true;
        }
    }
    return isMoving && movesToPlan(battle, unit) > 0;
}

static void addEntity(void *context, const BattleChange *change, EntityId id, const Score *score)
{
    PendingSum *sum = context;
    if (id >= change->before->entities.count || !isUnit(entityOf(change->before, id))) {
        sum->value.rest += percentOf(score->total, SUMMONS_PERCENT);
        sum->value.rest = clampInt(sum->value.rest, -MAX_POINTS, MAX_POINTS);
        return;
    }
    const Entity *unit = entityOf(change->before, id);
    bool friendly = isFriend(change, unit);
    bool leaves = id != sum->staying && canWalkAway(change->before, unit);
    int points = !leaves    ? score->total
                 : friendly ? percentOf(score->total, FRIEND_STAYS_PERCENT)
                            : percentOf(score->total, ENEMY_STAYS_PERCENT);
    int *total = friendly ? &sum->value.friends : &sum->value.enemies;
    *total = clampInt(*total + points, -MAX_POINTS, MAX_POINTS);
    if (friendly && points < sum->worstFriend) {
        sum->worstFriend = points;
        sum->value.worstHitFriend = unit->type;
    } else if (!friendly && points > sum->worstEnemy) {
        sum->worstEnemy = points;
        sum->value.worstHitEnemy = unit->type;
    }
}

static bool changesGround(const EventList *events)
{
    for (int i = 0; i < events->count; i++) {
        if (events->items[i].kind == EVENT_TERRAIN) {
            return true;
        }
    }
    return false;
}

static PendingValue landAndScore(AiContext *ai, const GoalField *field, const Battle *battle,
                                 EntityId staying)
{
    PendingSum sum = {.staying = staying};
    ai->landedEvents.count = 0;
    if (battle->delayedCasts.count == 0 || battle->outcome != OUTCOME_OPEN) {
        return sum.value;
    }
    copyBattle(&ai->landed, battle);
    /* The same dice each time, or a roll that falls differently would look like a gain. */
    ai->landed.dice = ai->local.battle.dice;
    int aiValue = landPendingCasts(&ai->landed, &ai->landedEvents);
    BattleChange change = {ai, field, NULL, battle, &ai->landed};
    scoreEachEntity(&change, &ai->landedEvents, addEntity, &sum);
    int ground = changesGround(&ai->landedEvents) ? scoreStanding(&change) : 0;
    sum.value.rest += percentOf(ground + scalePoints(aiValue, POINTS_PER_HP, 1), SUMMONS_PERCENT) +
                      outcomeValue(&change) / 2;
    ai->work += WORK_OUTCOME + (ai->landedEvents.count + 4) * (8 + battle->entities.count) / 12;
    return sum.value;
}

PendingValue valuePending(AiContext *ai, const GoalField *field, const Battle *battle)
{
    return landAndScore(ai, field, battle, field->unit);
}

PendingValue valuePendingBeforeMoving(AiContext *ai, const GoalField *field, const Battle *battle)
{
    return landAndScore(ai, field, battle, NO_ENTITY);
}

static void addStruckBox(PendingMap *map, const CastEvent *cast)
{
    int margin = cast->ability->area + 1;
    Point from = keepsDirection(cast->ability) ? cast->from : cast->at;
    if (map->struckCount == MAX_STRUCK_BOXES || cast->ability->shape == SHAPE_CHAIN) {
        map->everywhere = true;
        return;
    }
    map->struck[map->struckCount++] =
        (Box){{minInt(from.x, cast->at.x) - margin, minInt(from.y, cast->at.y) - margin},
              {maxInt(from.x, cast->at.x) + margin, maxInt(from.y, cast->at.y) + margin}};
}

void startPendingMap(PendingMap *map, AiContext *ai, const GoalField *field, const Battle *battle)
{
    map->field = field;
    map->struckCount = 0;
    map->everywhere = false;
    map->elsewhere = (PendingValue){0};
    if (battle->delayedCasts.count == 0) {
        return;
    }
    copyBattle(&map->battle, battle);
    for (int i = 0; i < battle->delayedCasts.count; i++) {
        const DelayedCast *cast = &battle->delayedCasts.items[i];
        map->everywhere |= isLockedOn(cast, field->unit) || cast->caster == field->unit;
    }
    if (map->everywhere) {
        return;
    }
    map->battle.entities.items[field->unit].gone = true;
    map->elsewhere = valuePending(ai, field, &map->battle);
    map->battle.entities.items[field->unit].gone = false;
    for (int i = 0; i < ai->landedEvents.count; i++) {
        if (ai->landedEvents.items[i].kind == EVENT_IMPACT) {
            addStruckBox(map, &ai->landedEvents.items[i].cast);
        }
    }
}

static bool mayBeStruck(const PendingMap *map, const Entity *unit)
{
    bool found = map->everywhere || terrainAt(&map->battle, unit->at)->features.triggers.count > 0;
    for (int i = 0; i < map->struckCount && !found; i++) {
        found = overlaps(unit, map->struck[i]);
    }
    return found;
}

PendingValue pendingValueAt(PendingMap *map, AiContext *ai, Point tile)
{
    if (!map->everywhere && map->struckCount == 0) {
        return map->elsewhere;
    }
    placeUnit(&map->battle, map->field->unit, tile);
    const Entity *unit = entityOf(&map->battle, map->field->unit);
    return mayBeStruck(map, unit) ? valuePending(ai, map->field, &map->battle) : map->elsewhere;
}
