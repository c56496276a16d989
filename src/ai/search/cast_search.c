/* Three nested loops, unrolled into steps: each ability, each likely target, each move option.
 *
 * Running the rules is the expensive part, so the value of a hit is computed once for each
 * ability and target (and direction, for a push), then scaled by each tile's chance to hit. That
 * assumes that a miss does nothing, and that a hit does the same from any tile. Where the
 * caster's tile does matter, the cast is evaluated afresh, but only for melee or from options
 * marked `searchFully`. */
#include "ai/search/cast_search.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "rules/query/aiming.h"
#include "rules/query/side_view.h"

enum { MAX_CAST_TARGETS = 64 };

/* Stands for the caster's own tile, wherever that will be. */
static const Point OWN_TILE = {-1, -1};

bool isTeleportOnly(const Ability *ability)
{
    return ability->effects.count == 1 && ability->delay == 0 &&
           findEffect(ability, EFFECT_TELEPORT);
}

static const Entity *casterOf(const CastSearch *search)
{
    return entityOf(search->danger->battle, search->field->unit);
}

static const Ability *currentAbility(const CastSearch *search)
{
    return casterOf(search)->type->abilities.items[search->slot];
}

static void addTarget(CastSearch *search, Point tile)
{
    for (int i = 0; i < search->targets.count; i++) {
        if (samePoint(search->targets.items[i], tile)) {
            return;
        }
    }
    if (search->targets.count < MAX_CAST_TARGETS) {
        ARRAY_PUSH(&search->targets, tile);
    }
}

static void addTargetsAround(CastSearch *search, Point centre, int radius)
{
    const Battle *battle = search->danger->battle;
    for (int y = centre.y - radius; y <= centre.y + radius; y++) {
        for (int x = centre.x - radius; x <= centre.x + radius; x++) {
            if (!isOpaque(battle, (Point){x, y})) {
                addTarget(search, (Point){x, y});
            }
        }
    }
}

static bool helpsFriends(const Ability *ability)
{
    return !findDamage(ability) && !findEffect(ability, EFFECT_SPAWN);
}

static void addTargetsFor(CastSearch *search, const AiContext *ai, const Ability *ability,
                          EntityId id)
{
    const Battle *battle = search->danger->battle;
    const Entity *caster = casterOf(search);
    Point at = entityOf(battle, id)->at;
    unsigned relation = relationTo(battle, search->field->unit, caster->side, id);
    bool isObjectiveTarget =
        relation == TARGET_OBSTACLE &&
        objectiveRoleOf(&ai->summary, entityOf(battle, id)).kind == ROLE_TARGET;
    if (relation == TARGET_OBSTACLE && !isObjectiveTarget && id != search->field->obstacle) {
        return;
    }
    if (relation & ability->targets) {
        addTarget(search, relation == TARGET_SELF ? OWN_TILE : at);
    }
    bool friendly = relation & (TARGET_ALLY | TARGET_SELF);
    if ((ability->targets & (TARGET_TILE | TARGET_EMPTY)) &&
        (relation == TARGET_ENEMY || isObjectiveTarget || (friendly && helpsFriends(ability)))) {
        bool beside = !(ability->targets & TARGET_TILE);
        addTargetsAround(search, at, beside ? 1 : minInt(ability->area, 1));
    }
}

/* Of all the tiles in range, only those on or beside an entity are tried. */
static void listTargets(CastSearch *search, const AiContext *ai)
{
    const Battle *battle = search->danger->battle;
    const Entity *caster = casterOf(search);
    const Ability *ability = currentAbility(search);
    search->targets.count = 0;
    bool rearranges = findEffect(ability, EFFECT_SWAP) || findEffect(ability, EFFECT_TRANSFORM) ||
                      (findEffect(ability, EFFECT_PUSH) && !findDamage(ability));
    if (checkReadiness(battle, caster, ability) != ALLOWED || isTeleportOnly(ability) ||
        (rearranges && !search->fighting)) {
        return;
    }
    if (findEffect(ability, EFFECT_SPAWN) && (ability->targets & (TARGET_TILE | TARGET_EMPTY)) &&
        ability->area == 0) {
        addTargetsAround(search, caster->at, 1);
    }
    int reach = ability->range + ability->area + (search->options->count > 1 ? MAX_RANGE : 0);
    /* What is in range already comes first, in case the list fills up. */
    for (int pass = 0; pass < 2; pass++) {
        for (EntityId id = 0; id < battle->entities.count; id++) {
            const Entity *entity = entityOf(battle, id);
            if (!entity->gone && withinRange(caster->at, entity->at, reach) &&
                withinRange(caster->at, entity->at, ability->range) == (pass == 0)) {
                addTargetsFor(search, ai, ability, id);
            }
        }
    }
}

/* The value of the cast if it hits. A miss does nothing, so this is the mean divided by the
 * chance. */
static CommandValue evaluateHit(CastSearch *search, AiContext *ai, const Aim *aim, int chance)
{
    Command command = {COMMAND_CAST, aim->caster, aim->at, .ability = aim->ability};
    CommandValue value = evaluateCommand(ai, search->field, &search->scratch, &command);
    Score ifHit = {0};
    addScaledScore(&ifHit, &value.gain, 100, chance);
    value.gain = ifHit;
    return value;
}

/* True if the outcome depends on exactly where the caster stands. */
static bool dependsOnCasterTile(const Aim *aim)
{
    return samePoint(aim->from, aim->at) || findEffect(aim->ability, EFFECT_SWAP) ||
           findEffect(aim->ability, EFFECT_TELEPORT) || findEffect(aim->ability, EFFECT_TRANSFORM);
}

/* Uses the cached value where the caster's tile makes no difference. Returns false if the cast
 * is refused, or if this option is not worth a fresh evaluation. */
static bool evaluateFromOption(CastSearch *search, AiContext *ai, const Aim *aim, int chance,
                               CommandValue *out)
{
    const MoveOption *option = &search->options->items[search->option];
    if (dependsOnCasterTile(aim) || option->inBlast ||
        withinRange(aim->from, aim->at, aim->ability->area)) {
        if (!option->searchFully && aim->ability->range != 1) {
            return false;
        }
        *out = evaluateHit(search, ai, aim, chance);
        return out->allowed;
    }
    Point side = {0, 0};
    if (findEffect(aim->ability, EFFECT_PUSH)) {
        side = directionOf(subtractPoints(aim->from, aim->at));
    }
    if (!search->cache[side.y + 1][side.x + 1].known) {
        search->cache[side.y + 1][side.x + 1].known = true;
        search->cache[side.y + 1][side.x + 1].value = evaluateHit(search, ai, aim, chance);
    }
    *out = search->cache[side.y + 1][side.x + 1].value;
    out->endsAt = aim->from;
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
                            const CommandValue *hit, const Chance *chance)
{
    CastOption cast = {aim->ability, aim->at, .endsAt = hit->endsAt,
                       .repositions = hit->repositions};
    addScaledScore(&cast.score, &hit->gain, chance->total * randomErrorPercent(search, ai, aim->at),
                   10000);
    adjustScore(&cast.score, -castCost(casterOf(search), aim->ability));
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

/* True if even a certain hit, at the cached value, would not beat this option's best cast. */
static bool cannotBeatBest(const CastSearch *search, const MoveOption *option)
{
    return search->option > 0 && !option->inBlast && search->cache[1][1].known &&
           search->cache[1][1].value.gain.total <= option->best.score.total;
}

static void tryOption(CastSearch *search, AiContext *ai)
{
    MoveOption *option = &search->options->items[search->option];
    Point target = search->targets.items[search->target];
    bool onSelf = samePoint(target, OWN_TILE);
    Aim aim = {search->field->unit, currentAbility(search), option->at,
               onSelf ? option->at : target};
    if (option->ap < aim.ability->cost || cannotBeatBest(search, option) ||
        (onSelf ? !option->searchFully : samePoint(aim.at, aim.from) && search->option > 0) ||
        checkReach(&search->scratch, &aim) != ALLOWED) {
        return;
    }
    ai->work += WORK_STEP + search->scratch.entities.count / 16;
    search->scratch.entities.items[aim.caster].at = option->at;
    Chance chance = chanceToHit(&search->scratch, &aim);
    CommandValue hit;
    if (chance.total == 0 || !evaluateFromOption(search, ai, &aim, chance.total, &hit)) {
        return;
    }
    CastOption cast = scoreCast(search, ai, &aim, &hit, &chance);
    if (cast.score.total > option->best.score.total) {
        option->best = cast;
    }
    if (search->option == 0 && (cast.score.total > 0 || cast.repositions)) {
        ARRAY_PUSH(&search->firstCasts, cast);
    }
}

void startCastSearch(CastSearch *search, const GoalField *field, const Danger *danger,
                     MoveOptions *options)
{
    search->field = field;
    search->danger = danger;
    search->options = options;
    assert(options->count > 0 && samePoint(options->items[0].at, casterOf(search)->at));
    copyBattle(&search->scratch, danger->battle);
    search->fighting = seesEnemy(danger->battle, casterOf(search)->side);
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
        search->target = 0;
        listTargets(search, ai);
        ai->work += WORK_STEP + search->scratch.entities.count / 4;
        return true;
    }
    if (search->option == 0) {
        memset(search->cache, 0, sizeof search->cache);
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
    ARRAY_FREE(&search->firstCasts);
}
