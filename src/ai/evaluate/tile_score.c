/* A tile's score is a sum of independent terms: progress towards the goal, distance from enemies
 * and from friends, noise, expected damage, ground and auras, escort duty,
 * interception and a guard's radius. tileScoreTotal() and addTileScoreChange() must count the same
 * terms.
 *
 * Pending attacks are left to pending.h, since their value belongs to the whole side. */
#include "ai/evaluate/tile_score.h"

#include <assert.h>
#include <limits.h>

enum {
    COHESION_DISTANCE = 4, /* tiles: friends may be this far away on average at no cost */
    TIE_BREAK = 8,         /* points of noise that every unit gets */
    ESCORT_POINTS = 150,   /* points for each tile too far between an escorted unit and a fighter */
    FIGHTER_SLACK = 4,     /* tiles that a fighter may be from the unit that it escorts */
    ESCORTED_SLACK = 1,    /* tiles that an escorted unit may be from a fighter */
    INTERCEPT_POINTS = 25, /* points for each tile nearer to the line from an enemy to its goal */
    INTERCEPT_WIDTH = 6,
    DESERTION_POINTS = 50000 /* for a guard outside its radius: more than any attack can gain */
};

/* In tiles, to the nearest visible enemy or last known position. */
static int nearestEnemy(const AiContext *ai, const Battle *battle, Point tile)
{
    int nearest = MAX_RANGE;
    for (EntityId id = 0; id < battle->entities.count; id++) {
        const Entity *other = entityOf(battle, id);
        if (isEnemyOf(battle, other, ai->side) && withinRange(tile, other->at, nearest)) {
            nearest = distanceBetween(tile, other->at);
        }
    }
    for (int i = 0; i < ai->local.lastKnownCount; i++) {
        nearest = minInt(nearest, distanceBetween(tile, ai->local.lastKnownPositions[i].at));
    }
    return nearest;
}

static void scoreNeighbours(TileScore *score, const AiContext *ai, const Danger *danger, Point tile)
{
    const Temperament *temperament = entityOf(danger->battle, danger->unit)->type->temperament;
    if (temperament->shyness > 0) {
        int intrusion = temperament->range - nearestEnemy(ai, danger->battle, tile);
        score->spacing = -temperament->shyness * maxInt(0, intrusion);
    }
    if (temperament->cohesion > 0 && danger->friendCount > 0) {
        int excess = 0;
        for (int i = 0; i < danger->friendCount; i++) {
            excess += distanceBetween(tile, danger->friends[i]) - COHESION_DISTANCE;
        }
        int cost = temperament->cohesion * maxInt(0, excess) / danger->friendCount;
        score->cohesion = -percentOf(cost, maxInt(patienceOf(ai), 50));
    }
}

/* Keeps an escorted unit and its fighters together. One that cannot move holds the fighters back
 * only while it is at risk. */
static void scoreEscort(TileScore *score, const AiContext *ai, const Danger *danger, Point tile)
{
    const Battle *battle = danger->battle;
    const Entity *unit = entityOf(battle, danger->unit);
    bool isEscorted = needsEscort(&ai->summary, unit);
    bool atRisk = ai->summary.survivalOnly || danger->attackerCount > 0;
    int nearest = INT_MAX;
    for (EntityId id = 0; id < battle->entities.count; id++) {
        const Entity *other = entityOf(battle, id);
        if (isAllyOf(battle, other, unit->side) &&
            withinRange(unit->at, other->at, FRIEND_DISTANCE) &&
            (isEscorted
                 ? searchesMap(&ai->summary, other)
                 : needsEscort(&ai->summary, other) && (statOf(other, STAT_MOVE) > 0 || atRisk)) &&
            distanceBetween(tile, other->at) < nearest) {
            nearest = distanceBetween(tile, other->at);
            score->escortPartner = other->type;
        }
    }
    if (nearest < INT_MAX) {
        int excess = maxInt(0, nearest - (isEscorted ? ESCORTED_SLACK : FIGHTER_SLACK));
        score->escort = -percentOf(ESCORT_POINTS * excess, patienceOf(ai));
    }
}

static int interceptionAt(const GoalField *field, Point tile)
{
    int detour = distanceBetween(field->enemy, tile) + distanceBetween(tile, field->destination) -
                 distanceBetween(field->enemy, field->destination);
    return INTERCEPT_POINTS * maxInt(0, INTERCEPT_WIDTH - detour);
}

TileScore scoreTile(AiContext *ai, const GoalField *field, const Danger *danger, Point tile)
{
    const Battle *battle = danger->battle;
    const Entity *unit = entityOf(battle, field->unit);
    const Temperament *temperament = unit->type->temperament;
    assert(field->unit == danger->unit);
    assert(insideMap(battle->map, tile));
    Random rng = stableRandom(ai, field->unit, tile);
    int wander = isOrdered(field->reason) ? 0 : temperament->wander;
    TileScore score = {.noise = randomBelow(&rng, wander + TIE_BREAK)};
    const UnitOrders *own = &field->own;
    if (guardsPost(own->orders) && !withinRange(tile, own->post, own->orders->radius)) {
        score.duty = -DESERTION_POINTS;
    }
    if (field->progressWeight > 0) {
        int remainingCost = field->remainingCost.items[tileIndex(battle->map, tile)];
        score.progress = -scalePoints(remainingCost, field->progressWeight, STRAIGHT_COST);
    }
    scoreNeighbours(&score, ai, danger, tile);
    /* A good place is worth less as patience runs out, or a unit would never leave it. */
    score.ground = standingValue(&danger->zones, battle, field->unit, tile);
    score.ground = score.ground > 0 ? percentOf(score.ground, patienceOf(ai)) : score.ground;
    if (ai->summary.ownCount > 0) {
        scoreEscort(&score, ai, danger, tile);
    }
    score.interception = field->intercepts ? interceptionAt(field, tile) : 0;
    if (ai->skill->plansAhead) {
        Exposure exposure = exposureAt(danger, ai, tile);
        int caution = cautionOf(ai, unit);
        score.safety = -percentOf(exposure.damage, caution);
        score.cover = percentOf(exposure.savedByCover, caution);
    }
    ai->work +=
        WORK_STEP + (danger->attackerCount + danger->zones.count) / 2 + battle->entities.count / 8;
    return score;
}

int tileScoreTotal(const TileScore *score)
{
    return score->progress + score->spacing + score->cohesion + score->noise + score->safety +
           score->escort + score->interception + score->ground + score->duty;
}

void addTileScoreChange(Score *score, const GoalField *field, const TileScore *from,
                        const TileScore *to)
{
    int noise = to->noise - from->noise;
    addTerm(score, field->reason, to->progress - from->progress);
    addTerm(score, (Reason){.kind = REASON_FALLS_BACK}, to->spacing - from->spacing);
    addTerm(score, (Reason){.kind = REASON_REGROUPS}, to->cohesion - from->cohesion);
    addTerm(score, (Reason){.kind = REASON_COVERS}, to->cover);
    addTerm(score, (Reason){.kind = REASON_HIDES}, to->safety - from->safety - to->cover);
    addTerm(score, (Reason){REASON_ESCORTS, to->escortPartner, NULL}, to->escort - from->escort);
    addTerm(score, (Reason){.kind = REASON_BARS}, to->interception - from->interception);
    addTerm(score, (Reason){.kind = REASON_AURA}, to->ground - from->ground);
    addTerm(score, (Reason){.kind = REASON_GUARDS}, to->duty - from->duty);
    if (noise >= TIE_BREAK) {
        addTerm(score, (Reason){.kind = REASON_WANDERS}, noise);
    } else {
        adjustScore(score, noise);
    }
}
