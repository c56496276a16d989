/* Each enemy has a list of the tiles that one move reaches, with the harm that is pending for it on
 * each. The rules say whether an attack would hit it there, and the harm is an estimate.
 *
 * The list is worth a share of its least harm, which the enemy cannot walk out of, a share of its
 * mean, and the price of an action if the enemy has to move. So a second attack on the same tiles
 * adds less than one on another enemy or on the tiles that are still safe, and an enemy that is
 * pinned or cornered is the best target. */
#include "ai/evaluate/escapes.h"

#include <stdlib.h>
#include <string.h>

#include "ai/context/base_values.h"
#include "rules/query/intents.h"

enum {
    LEAST_HARM_PERCENT = 60,
    MEAN_HARM_PERCENT = 45,
    FORCED_MOVE_PERCENT = 50, /* of the harm avoided, or of an action's worth if that is less */
    THREAT_POINTS = 100,      /* for any attack that covers a tile that an enemy might want */
    MAX_DISTANCE = 16
};

/* By the effects that work on its area. */
static int harmOf(Subject unit, const Ability *ability)
{
    Score sum = {0};
    for (int i = 0; i < ability->effects.count; i++) {
        const Effect *effect = &ability->effects.items[i];
        if (effect->to != TO_SELF && (effect->affects == 0 || (effect->affects & TARGET_ENEMY))) {
            adjustScore(&sum, -effectValueTo(unit, effect));
        }
    }
    return maxInt(0, sum.total);
}

/* A quick test that rules out most tiles. */
static bool mayReach(const DelayedCast *cast, EntityId unit, Point tile, int size)
{
    const Ability *ability = cast->ability;
    int margin = ability->area + size - 1;
    if (isLockedOn(cast, unit) || hasDirection(ability) || ability->shape == SHAPE_CHAIN) {
        return true;
    }
    if (ability->intent != INTENT_AIMED || ability->range == 0) {
        margin += ability->range == 0 ? MAX_UNIT_SIZE - 1 : 0;
        return abs(tile.x - cast->at.x) <= margin && abs(tile.y - cast->at.y) <= margin;
    }
    Point ahead = directionOf(subtractPoints(cast->at, cast->from));
    Point gap = subtractPoints(tile, cast->from);
    return abs(gap.x * ahead.y - gap.y * ahead.x) <= 2 * margin &&
           gap.x * ahead.x + gap.y * ahead.y >= -2 * margin;
}

/* The percentage of the cast's harm that the unit takes where it stands. */
static int shareTaken(const Battle *battle, const DelayedCast *cast, const Entity *unit)
{
    CastResult result = judgeCast(battle, cast);
    if (result == CAST_BLOCKED) {
        return 0;
    }
    Landing landing = landingOf(battle, cast);
    FOR_EACH_TILE (tile, footprintOf(unit)) {
        if (isInArea(battle, &landing, tile)) {
            return result == CAST_COVERED ? withGraze(cast->ability, 0) : 100;
        }
    }
    return 0;
}

/* Returns false if the cast reaches none of the escaper's tiles. */
static bool addHarm(int *harm, const Escaper *escaper, AiContext *ai, Battle *battle,
                    const DelayedCast *cast)
{
    Entity *unit = &battle->entities.items[escaper->unit];
    int full = -1;
    bool reaches = false;
    for (int i = 0; i < escaper->tileCount; i++) {
        if (mayReach(cast, escaper->unit, escaper->tiles[i], unit->size)) {
            full = full < 0 ? harmOf((Subject){battle, escaper->unit}, cast->ability) : full;
            unit->at = escaper->tiles[i];
            int taken = percentOf(full, shareTaken(battle, cast, unit));
            harm[i] = minInt(harm[i] + taken, escaper->fatalHarm);
            reaches |= taken > 0;
            ai->work++;
        }
    }
    unit->at = escaper->tiles[0];
    ai->work++;
    return reaches;
}

static int valueOfHarm(const Escaper *escaper, const int *harm)
{
    int least = harm[0];
    int sum = 0;
    for (int i = 0; i < escaper->tileCount; i++) {
        least = minInt(least, harm[i]);
        sum += harm[i];
    }
    int value = percentOf(least, LEAST_HARM_PERCENT) +
                percentOf(sum / escaper->tileCount, MEAN_HARM_PERCENT) +
                percentOf(minInt(harm[0] - least, escaper->actionCost), FORCED_MOVE_PERCENT);
    return percentOf(value, escaper->weight);
}

static void addEscaper(Escapes *escapes, AiContext *ai, const Battle *battle, EntityId id)
{
    const Entity *unit = entityOf(battle, id);
    Escaper *escaper = &escapes->items[escapes->count++];
    *escaper =
        (Escaper){.unit = id,
                  .fatalHarm = scalePoints(unit->hp + absorbOf(battle, id), POINTS_PER_HP, 1),
                  .actionCost = damagePerTurn(unit->type) / statOf(unit, STAT_AP),
                  .weight = importanceOf(&ai->summary, unit, battle->origin)};
    Route *reached = &ai->route;
    findMoves(&ai->paths, battle, id, reached);
    escaper->tileCount = minInt(reached->count, MAX_ESCAPE_TILES);
    for (int i = 0; i < escaper->tileCount; i++) {
        escaper->tiles[i] = reached->items[i * reached->count / escaper->tileCount];
    }
    ai->work += reached->count * WORK_PATH_TILE;
}

static void listEscapers(Escapes *escapes, AiContext *ai, const Battle *battle, Point centre)
{
    for (int far = MAX_DISTANCE / 4, near = -1; far <= MAX_DISTANCE; near = far, far *= 2) {
        for (EntityId id = 0; id < battle->entities.count && escapes->count < MAX_ESCAPERS; id++) {
            const Entity *unit = entityOf(battle, id);
            if (isEnemyOf(battle, unit, ai->side) && canMove(unit) &&
                withinRange(unit->at, centre, far) &&
                (near < 0 || !withinRange(unit->at, centre, near))) {
                addEscaper(escapes, ai, battle, id);
            }
        }
    }
}

void listEscapes(Escapes *escapes, AiContext *ai, Battle *battle, Point centre)
{
    escapes->count = escapes->value = 0;
    listEscapers(escapes, ai, battle, centre);
    for (int k = 0; k < battle->delayedCasts.count; k++) {
        const DelayedCast *cast = &battle->delayedCasts.items[k];
        bool reaches = false;
        for (int i = 0; i < escapes->count && areAllied(battle->map, cast->side, ai->side); i++) {
            reaches |= addHarm(escapes->items[i].harm, &escapes->items[i], ai, battle, cast);
        }
        escapes->value += reaches ? THREAT_POINTS : 0;
    }
    for (Escaper *escaper = escapes->items; escaper < escapes->items + escapes->count; escaper++) {
        escaper->value = valueOfHarm(escaper, escaper->harm);
        escapes->value += escaper->value;
    }
}

int escapesValue(AiContext *ai, Battle *battle, Point centre)
{
    for (int i = 0; i < battle->delayedCasts.count; i++) {
        if (areAllied(battle->map, battle->delayedCasts.items[i].side, ai->side)) {
            Escapes escapes;
            listEscapes(&escapes, ai, battle, centre);
            return escapes.value;
        }
    }
    return 0;
}

int escapesGain(const Escapes *escapes, AiContext *ai, Battle *battle, const Aim *aim)
{
    Landing landing = landingFor(battle, aim);
    DelayedCast cast = delayedCastFor(battle, &landing);
    int gain = 0;
    bool reachesAny = false;
    for (const Escaper *escaper = escapes->items; escaper < escapes->items + escapes->count;
         escaper++) {
        int harm[MAX_ESCAPE_TILES];
        memcpy(harm, escaper->harm, sizeof harm);
        if (addHarm(harm, escaper, ai, battle, &cast)) {
            gain += valueOfHarm(escaper, harm) - escaper->value;
            reachesAny = true;
        }
    }
    return reachesAny ? gain + THREAT_POINTS : 0;
}
