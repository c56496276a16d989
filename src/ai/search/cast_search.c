/* Three nested loops, unrolled into steps: each ability, each likely target, each move option.
 *
 * Running the rules is the expensive part, so tiles from which a spell will do the same share one
 * evaluation. They are told apart by a key, which holds whatever the spell and the triggers in play
 * may depend on: direction, distance, who is in the area, and what the pending attacks do while the
 * caster stands there. The values of a hit and of a miss are
 * kept apart, and mixed by each tile's own chance to hit. A spell that depends on the caster's
 * exact tile is evaluated afresh, but only for melee or from options marked `searchFully`.
 *
 * The unit's own tile comes first, so the cast that is really made was never shared. */
#include "ai/search/cast_search.h"

#include <assert.h>

#include "ai/context/effect_values.h"
#include "ai/evaluate/object_worth.h"
#include "ai/search/cast_targets.h"
#include "base/hash.h"
#include "rules/query/aiming.h"
#include "rules/query/hit_chance.h"
#include "rules/query/intents.h"
#include "rules/query/side_view.h"

enum { POOR_PLACE_POINTS = 250 };

bool isTeleportOnly(const Ability *ability)
{
    return ability->effects.count == 1 && !landsLater(ability) &&
           findEffect(ability, EFFECT_TELEPORT);
}

bool hasAbilityThatLandsLater(const Entity *unit)
{
    for (int i = 0; i < unit->type->abilities.count; i++) {
        if (landsLater(unit->type->abilities.items[i])) {
            return true;
        }
    }
    return false;
}

static const Entity *casterOf(const CastSearch *search)
{
    return entityOf(search->danger->battle, search->field->unit);
}

static const Ability *currentAbility(const CastSearch *search)
{
    return casterOf(search)->type->abilities.items[search->slot];
}

static Dependence dependenceOf(const CastSearch *search, const Ability *ability)
{
    Dependence found = {.distance = search->reactive};
    for (int i = 0; i < ability->effects.count; i++) {
        const Effect *effect = &ability->effects.items[i];
        EffectKind kind = effect->kind;
        bool unknown = kind == EFFECT_SCRIPT || kind == EFFECT_CAST || kind == EFFECT_ATTACK ||
                       kind == EFFECT_CARRY;
        found.tile |=
            kind == EFFECT_SWAP || kind == EFFECT_TELEPORT || kind == EFFECT_CHARGE ||
            kind == EFFECT_THROW || kind == EFFECT_DIVERT ||
            (kind == EFFECT_TRANSFORM && (ability->targets & TARGET_DOOR)) ||
            (effectHas(effect, ON_TILES) && (buildsGround(ability) || hasDirection(ability))) ||
            (effect->to == TO_SELF && effect->radius > 0) || spawnsActiveObject(effect);
        found.direction |= unknown || kind == EFFECT_PUSH || kind == EFFECT_PULL;
        found.distance |= unknown || kind == EFFECT_PULL || effect->condition || effect->formula;
    }
    return found;
}

static void startAbility(CastSearch *search, const AiContext *ai)
{
    const Battle *battle = search->danger->battle;
    const Ability *ability = currentAbility(search);
    search->targets.count = search->target = 0;
    search->slotStartWork = ai->rulesWork;
    bool rearranges = findEffect(ability, EFFECT_SWAP) || (ability->targets == TARGET_DOOR) ||
                      (findEffect(ability, EFFECT_PUSH) && ability->effects.count == 1);
    if (checkReadiness(battle, casterOf(search), ability) == ALLOWED && !isTeleportOnly(ability) &&
        (search->fighting || !rearranges)) {
        search->range = rangeOf(casterOf(search), ability) + 2 * (casterOf(search)->size - 1);
        search->dependence = dependenceOf(search, ability);
        listCastTargets(&search->targets, ai, search->field, battle, ability, search->walk);
    }
}

static uint64_t hashVictims(CastSearch *search, AiContext *ai, const Aim *aim, uint64_t hash)
{
    Landing landing = landingFor(&search->scratch, aim);
    if (isAnnounced(aim->ability)) {
        DelayedCast cast = delayedCastFor(&search->scratch, &landing);
        landing = landingOf(&search->scratch, &cast);
        hash = hashNumber(hash, judgeCast(&search->scratch, &cast));
    }
    findArea(&search->scratch, &landing, &search->area);
    for (EntityId id = 0; id < search->scratch.entities.count; id++) {
        const Entity *entity = entityOf(&search->scratch, id);
        bool hit = false;
        for (int i = 0; i < search->area.count && !entity->gone && !hit; i++) {
            hit = occupies(entity, search->area.items[i]);
        }
        hash = hit ? hashNumber(hash, (uint64_t)id) : hash;
    }
    ai->work += WORK_STEP + search->area.count * (search->scratch.entities.count + 16) / 32;
    return hash;
}

/* True if the ability hits different tiles from different places. */
static bool areaFollowsCaster(const Aim *aim)
{
    return hasDirection(aim->ability) || isAnnounced(aim->ability) || samePoint(aim->from, aim->at);
}

static uint64_t keyOf(CastSearch *search, AiContext *ai, const Aim *aim, int chance)
{
    int key = chance < 100; /* a certain hit tells nothing about a miss */
    if (search->dependence.direction) {
        Point direction = directionOf(subtractPoints(aim->from, aim->at));
        key += 2 * (3 * (direction.y + 1) + direction.x + 1);
    }
    if (search->dependence.distance) {
        const Entity *caster = entityOf(&search->scratch, aim->caster);
        int distance = distanceBetween(nearestTile(footprintOf(caster), aim->at), aim->at);
        bool onSameGround = terrainAt(&search->scratch, aim->from) ==
                            terrainAt(&search->scratch, casterOf(search)->at);
        key += 32 * (2 * (distance <= 2 ? distance : (distance + 3) / 2) + onSameGround);
    }
    const PendingValue *pending = &search->options->items[search->option].pending;
    uint64_t hash = hashNumber((uint64_t)key, (uint64_t)pendingTotal(pending));
    return areaFollowsCaster(aim) ? hashVictims(search, ai, aim, hash) : hash;
}

/* `endsAt` is where the spell leaves its caster. */
static CachedCast evaluateCast(CastSearch *search, AiContext *ai, const Aim *aim, int chance,
                               Point *endsAt)
{
    Command command = {COMMAND_CAST, aim->caster, aim->at, .ability = aim->ability};
    const PendingValue *pending = &search->options->items[search->option].pending;
    bool looksAhead = ai->skill->plansAhead || landsLater(aim->ability);
    CommandValue value =
        evaluateCommand(ai, search->field, &search->scratch, &command, looksAhead ? pending : NULL);
    CachedCast cast = {.allowed = value.allowed,
                       .repositions = value.repositions,
                       .breaksStalemate = value.breaksStalemate};
    value.gain.total -= value.missGain;
    addScaledScore(&cast.onHit, &value.gain, 100, chance);
    cast.onMiss = scalePoints(value.missGain, 100, maxInt(1, 100 - chance));
    *endsAt = value.allowed ? value.endsAt : aim->from;
    return cast;
}

static bool dependsOnTile(const CastSearch *search, const MoveOption *option, const Aim *aim)
{
    int inArea = aim->ability->area + casterOf(search)->size - 1;
    if (isAnnounced(aim->ability)) {
        return search->dependence.tile;
    }
    return search->dependence.tile || option->inBlast || samePoint(aim->from, aim->at) ||
           (!hasDirection(aim->ability) && withinRange(aim->from, aim->at, inArea));
}

/* Each ability has a share of the budget even if earlier ones have used it all. Casts from other
 * tiles stop at half, which leaves the rest for trying each target from where the unit stands. */
static bool canAffordCast(const CastSearch *search, const AiContext *ai)
{
    int64_t spent = ai->rulesWork - search->slotStartWork;
    int share = ai->skill->rulesBudget / casterOf(search)->type->abilities.count;
    return search->option == 0 ? !isShortOfWork(ai) || spent < share
                               : !isSavingWork(ai) || spent < share / 2;
}

/* While attacks are pending, each outcome is slower to score, and tiles differ more. */
static bool isPoorPlace(const CastSearch *search, const MoveOption *option)
{
    return search->scratch.delayedCasts.count > 0 && search->option > 0 &&
           pendingTotal(&option->pending) < search->bestPending - POOR_PLACE_POINTS;
}

/* True for a harmful spell round the caster, if an enemy is near enough. */
static bool strikesEnemyAround(const CastSearch *search, const Aim *aim)
{
    const Battle *battle = &search->scratch;
    const Entity *caster = entityOf(battle, aim->caster);
    bool strikes = aim->ability->range == 0 && findDamage(aim->ability);
    for (EntityId id = 0; id < battle->entities.count && strikes; id++) {
        const Entity *other = entityOf(battle, id);
        if (isEnemyOf(battle, other, caster->side) &&
            distanceTo(caster, other) <= aim->ability->area) {
            return true;
        }
    }
    return false;
}

/* Returns false if the cast is refused, or if this option is not worth a fresh evaluation. */
static bool evaluateFromOption(CastSearch *search, AiContext *ai, const Aim *aim, int chance,
                               CachedCast *out, Point *endsAt)
{
    const MoveOption *option = &search->options->items[search->option];
    bool shares = !dependsOnTile(search, option, aim);
    uint64_t key = shares ? keyOf(search, ai, aim, chance) : 0;
    for (int i = 0; i < search->cacheCount && shares; i++) {
        if (search->cache[i].key == key) {
            *out = search->cache[i];
            *endsAt = aim->from;
            return out->allowed;
        }
    }
    shares = shares && search->cacheCount < MAX_CACHED_CASTS;
    bool isMelee = aim->ability->range == 1
                       ? !hasDirection(aim->ability)
                       : strikesEnemyAround(search, aim) || throwsNeighbour(aim->ability);
    if (!canAffordCast(search, ai) || isPoorPlace(search, option) ||
        !(shares || option->searchFully || isMelee)) {
        return false;
    }
    *out = evaluateCast(search, ai, aim, chance, endsAt);
    out->key = key;
    if (!samePoint(*endsAt, aim->from)) {
        search->dependence.tile = true;
    } else if (shares) {
        search->cache[search->cacheCount++] = *out;
    }
    return out->allowed;
}

static int randomErrorPercent(const CastSearch *search, const AiContext *ai, Point at)
{
    int errorPercent = ai->skill->errorPercent;
    if (errorPercent == 0) {
        return 100;
    }
    Random rng = forkRandom(stableRandom(ai, search->field->unit, at), (uint64_t)search->slot);
    return 100 + randomBetween(&rng, -errorPercent, errorPercent);
}

static CastOption scoreCast(CastSearch *search, AiContext *ai, const Aim *aim,
                            const CachedCast *value, const Chance *chance, Point endsAt)
{
    CastOption cast = {aim->ability, aim->at, .endsAt = endsAt, .repositions = value->repositions};
    int64_t percent = randomErrorPercent(search, ai, aim->at);
    addScaledScore(&cast.score, &value->onHit, chance->total * percent, 10000);
    adjustScore(&cast.score, scalePoints(value->onMiss, (100 - chance->total) * percent, 10000));
    adjustScore(&cast.score, -castCost(casterOf(search), aim->ability));
    if (landsLater(aim->ability)) {
        int gain = escapesGain(&search->escapes, ai, &search->scratch, aim);
        int aggression = casterOf(search)->type->temperament->aggression;
        addTerm(&cast.score, (Reason){REASON_CORNERS, NULL, aim->ability},
                scalePoints(gain, aggression * percent, 10000));
    }
    if (value->breaksStalemate) {
        addTerm(&cast.score, (Reason){.kind = REASON_ADVANCES},
                stalemateBonus(ai, cast.score.total));
    }
    if (chance->flanked) {
        replaceReason(&cast.score, REASON_HURTS, REASON_FLANKS);
    }
    if (!samePoint(cast.endsAt, aim->from)) {
        TileScore from = scoreTile(ai, search->field, search->danger, aim->from);
        TileScore to = scoreTile(ai, search->field, search->danger, cast.endsAt);
        addTileScoreChange(&cast.score, search->field, &from, &to);
    }
    return cast;
}

/* True if the spell does the same from every tile, and even at its best would not beat this
 * option's best cast. */
static bool cannotBeatBest(const CastSearch *search, const MoveOption *option)
{
    const Dependence *dependence = &search->dependence;
    return search->cacheCount > 0 && !search->cache[0].breaksStalemate && !option->inBlast &&
           !dependence->direction && !dependence->distance &&
           !hasDirection(currentAbility(search)) && !landsLater(currentAbility(search)) &&
           search->scratch.delayedCasts.count == 0 &&
           maxInt(search->cache[0].onHit.total, search->cache[0].onMiss) <=
               option->best.score.total;
}

/* A line or a cone may reach further than it can be aimed, so it is aimed short of a far target. */
static Point aimPointFor(const Entity *caster, const Ability *ability, Point from, Point target)
{
    if (!hasDirection(ability) || !(ability->targets & (TARGET_TILE | TARGET_EMPTY))) {
        return target;
    }
    Point edge = nearestTile(footprintAt(from, caster->size), target);
    Point gap = subtractPoints(target, edge);
    int range = rangeOf(caster, ability);
    int distance = distanceBetween(edge, target);
    if (distance <= range || distance > range + ability->area) {
        return target;
    }
    return (Point){edge.x + (2 * gap.x * range + signOf(gap.x) * distance) / (2 * distance),
                   edge.y + (2 * gap.y * range + signOf(gap.y) * distance) / (2 * distance)};
}

static void tryOption(CastSearch *search, AiContext *ai)
{
    MoveOption *option = &search->options->items[search->option];
    const Ability *ability = currentAbility(search);
    if (option->ap < ability->cost || cannotBeatBest(search, option)) {
        return;
    }
    Point target = search->targets.items[search->target];
    bool onSelf = samePoint(target, OWN_TILE);
    Aim aim = {search->field->unit, ability, option->at,
               onSelf ? option->at : aimPointFor(casterOf(search), ability, option->at, target)};
    if ((!onSelf && samePoint(aim.at, aim.from) && search->option > 0) ||
        !withinRange(aim.from, aim.at, search->range) ||
        hasNothingToThrow(&search->scratch, &aim) ||
        checkReach(&search->scratch, &aim) != ALLOWED) {
        return;
    }
    ai->work += WORK_STEP + search->scratch.entities.count / 16;
    placeUnit(&search->scratch, aim.caster, option->at);
    Chance chance = chanceToHit(&search->scratch, &aim);
    CachedCast value;
    Point endsAt;
    if (chance.total == 0 || !evaluateFromOption(search, ai, &aim, chance.total, &value, &endsAt)) {
        return;
    }
    CastOption cast = scoreCast(search, ai, &aim, &value, &chance, endsAt);
    if (cast.score.total > option->best.score.total) {
        option->best = cast;
    }
    if (search->option == 0 && (cast.score.total > 0 || cast.repositions)) {
        ARRAY_PUSH(&search->firstCasts, cast);
    }
}

/* Overwatch and the other short forms of triggers do not count: none depends on the caster. */
static bool anyTriggers(const Battle *battle)
{
    for (EntityId id = 0; id < battle->entities.count; id++) {
        if (!entityOf(battle, id)->gone &&
            entityOf(battle, id)->type->features.triggers.count > 0) {
            return true;
        }
    }
    for (int i = 0; i < battle->attachments.count; i++) {
        if (battle->attachments.items[i].status->features.triggers.count > 0) {
            return true;
        }
    }
    return false;
}

void startCastSearch(CastSearch *search, AiContext *ai, const GoalField *field,
                     const Danger *danger, MoveOptions *options)
{
    search->field = field;
    search->danger = danger;
    search->options = options;
    assert(options->count > 0 && samePoint(options->items[0].at, casterOf(search)->at));
    copyBattle(&search->scratch, danger->battle);
    search->fighting = seesEnemy(danger->battle, casterOf(search)->side);
    search->reactive = anyTriggers(danger->battle);
    if (hasAbilityThatLandsLater(casterOf(search))) {
        listEscapes(&search->escapes, ai, &search->scratch, casterOf(search)->at);
    }
    search->walk = 0;
    search->bestPending = -INT_MAX / 2;
    for (const MoveOption *option = options->items; option < options->items + options->count;
         option++) {
        if (option->ap > 0) {
            search->bestPending = maxInt(search->bestPending, pendingTotal(&option->pending));
        }
        if (option->ap > 0 && !withinRange(option->at, options->items[0].at, search->walk)) {
            search->walk = distanceBetween(option->at, options->items[0].at);
        }
    }
    search->slot = -1;
    search->target = search->option = 0;
    search->targets.count = search->firstCasts.count = 0;
}

bool advanceCastSearch(CastSearch *search, AiContext *ai)
{
    if (search->target == search->targets.count) {
        if (search->slot + 1 == casterOf(search)->type->abilities.count) {
            return false;
        }
        search->slot++;
        startAbility(search, ai);
        ai->work += WORK_STEP + search->scratch.entities.count / 4;
        return true;
    }
    if (search->option == 0) {
        search->cacheCount = 0;
    }
    /* Most options are rejected at no cost, so a step lasts until one has taken some work. */
    for (int64_t before = ai->work; search->option < search->options->count && ai->work == before;
         search->option++) {
        tryOption(search, ai);
    }
    if (search->option == search->options->count) {
        ai->work += search->options->count / 8;
        search->option = 0;
        search->target++;
    }
    return true;
}

void freeCastSearch(CastSearch *search)
{
    freeBattle(&search->scratch);
    ARRAY_FREE(&search->targets);
    ARRAY_FREE(&search->area);
    ARRAY_FREE(&search->firstCasts);
}
