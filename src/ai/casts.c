#include "ai/casts.h"

#include <stdlib.h>
#include <string.h>

#include "rules/query/aiming.h"
#include "rules/query/side_view.h"

enum { MOST_TARGETS = 64 };

/* Stands for the caster's own tile, wherever that will be. */
static const Point OWN_TILE = {-1, -1};

bool isLeap(const Ability *ability)
{
    return ability->effects.count == 1 && ability->delay == 0 &&
           findEffect(ability, EFFECT_TELEPORT);
}

static const Entity *casterOf(const CastSearch *search)
{
    return entityOf(search->danger->battle, search->bearing->unit);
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
    if (search->targets.count < MOST_TARGETS) {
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

static void addTargetsFor(CastSearch *search, const Mind *mind, const Ability *ability, EntityId id)
{
    const Battle *battle = search->danger->battle;
    const Entity *caster = casterOf(search);
    Point at = entityOf(battle, id)->at;
    unsigned relation = relationTo(battle, search->bearing->unit, caster->side, id);
    bool quarry = relation == TARGET_OBSTACLE &&
                  stakeIn(&mind->brief, entityOf(battle, id)).role == ROLE_QUARRY;
    if (relation == TARGET_OBSTACLE && !quarry && id != search->bearing->obstacle) {
        return;
    }
    if (relation & ability->targets) {
        addTarget(search, relation == TARGET_SELF ? OWN_TILE : at);
    }
    bool friendly = relation & (TARGET_ALLY | TARGET_SELF);
    if ((ability->targets & (TARGET_TILE | TARGET_EMPTY)) &&
        (relation == TARGET_ENEMY || quarry || (friendly && helpsFriends(ability)))) {
        bool beside = !(ability->targets & TARGET_TILE);
        addTargetsAround(search, at, beside ? 1 : minInt(ability->area, 1));
    }
}

/* Of all the tiles in range, only those on or beside somebody are worth a try. */
static void listTargets(CastSearch *search, const Mind *mind)
{
    const Battle *battle = search->danger->battle;
    const Entity *caster = casterOf(search);
    const Ability *ability = currentAbility(search);
    search->targets.count = 0;
    bool rearranges = findEffect(ability, EFFECT_SWAP) || findEffect(ability, EFFECT_TRANSFORM) ||
                      (findEffect(ability, EFFECT_PUSH) && !findDamage(ability));
    if (checkReadiness(battle, caster, ability) != ALLOWED || isLeap(ability) ||
        (rearranges && !search->fighting)) {
        return;
    }
    if (findEffect(ability, EFFECT_SPAWN) && (ability->targets & (TARGET_TILE | TARGET_EMPTY)) &&
        ability->area == 0) {
        addTargetsAround(search, caster->at, 1);
    }
    int reach = ability->range + ability->area + (search->stances->count > 1 ? MAX_RANGE : 0);
    /* What is in range already comes first, in case the list fills up. */
    for (int pass = 0; pass < 2; pass++) {
        for (EntityId id = 0; id < battle->entities.count; id++) {
            const Entity *entity = entityOf(battle, id);
            if (!entity->gone && withinRange(caster->at, entity->at, reach) &&
                withinRange(caster->at, entity->at, ability->range) == (pass == 0)) {
                addTargetsFor(search, mind, ability, id);
            }
        }
    }
}

/* What the cast is worth if it hits. A miss does nothing, so the rest is a matter of scale. */
static Appraisal appraiseHit(CastSearch *search, Mind *mind, const Aim *aim, int chance)
{
    Command command = {COMMAND_CAST, aim->caster, aim->at, aim->ability};
    Appraisal appraisal = appraiseCommand(mind, search->bearing, &search->trial, &command);
    Score sure = {0};
    addShare(&sure, &appraisal.gain, 100, chance);
    appraisal.gain = sure;
    return appraisal;
}

/* True if the outcome depends on exactly where the caster stands. */
static bool isPersonal(const Aim *aim)
{
    return samePoint(aim->from, aim->at) || findEffect(aim->ability, EFFECT_SWAP) ||
           findEffect(aim->ability, EFFECT_TELEPORT) || findEffect(aim->ability, EFFECT_TRANSFORM);
}

/* Most spells do the same from anywhere, and a push the same from anywhere in one direction, so
 * each is worked out once. Returns false if this stance is not worth the work. */
static bool appraiseFrom(CastSearch *search, Mind *mind, const Aim *aim, int chance, Appraisal *out)
{
    const Stance *stance = &search->stances->items[search->stance];
    if (isPersonal(aim) || stance->inBlast || withinRange(aim->from, aim->at, aim->ability->area)) {
        if (!stance->favoured && aim->ability->range != 1) {
            return false;
        }
        *out = appraiseHit(search, mind, aim, chance);
        return out->allowed;
    }
    Point side = {0, 0};
    if (findEffect(aim->ability, EFFECT_PUSH)) {
        side = directionOf(subtractPoints(aim->from, aim->at));
    }
    if (!search->seen[side.y + 1][side.x + 1].known) {
        search->seen[side.y + 1][side.x + 1].known = true;
        search->seen[side.y + 1][side.x + 1].appraisal = appraiseHit(search, mind, aim, chance);
    }
    *out = search->seen[side.y + 1][side.x + 1].appraisal;
    out->endsAt = aim->from;
    return out->allowed;
}

static int misjudgement(const CastSearch *search, const Mind *mind, Point at)
{
    int impulse = mind->skill->impulse;
    if (impulse == 0) {
        return 100;
    }
    Random whim = forkRandom(whimOf(mind, search->bearing->unit, at), (uint64_t)search->slot);
    return 100 + randomBetween(&whim, -impulse, impulse);
}

static Cast scoreCast(CastSearch *search, Mind *mind, const Aim *aim, const Appraisal *hit,
                      const Chance *chance)
{
    Cast cast = {aim->ability, aim->at, .endsAt = hit->endsAt, .displaces = hit->displaces};
    addShare(&cast.score, &hit->gain, chance->total * misjudgement(search, mind, aim->at), 10000);
    adjustScore(&cast.score, -priceOf(casterOf(search), aim->ability));
    if (chance->flanked) {
        renameTerms(&cast.score, REASON_HURTS, REASON_FLANKS);
    }
    if (!samePoint(cast.endsAt, aim->from)) {
        Footing from = footingAt(mind, search->bearing, search->danger, aim->from);
        Footing to = footingAt(mind, search->bearing, search->danger, cast.endsAt);
        addFootingChange(&cast.score, search->bearing, &from, &to);
    }
    return cast;
}

/* True if what is known of the spell already shows that it cannot be this stance's best. */
static bool isOutdone(const CastSearch *search, const Stance *stance)
{
    return search->stance > 0 && !stance->inBlast && search->seen[1][1].known &&
           search->seen[1][1].appraisal.gain.total <= stance->best.score.total;
}

static void tryStance(CastSearch *search, Mind *mind)
{
    Stance *stance = &search->stances->items[search->stance];
    Point target = search->targets.items[search->target];
    bool onSelf = samePoint(target, OWN_TILE);
    Aim aim = {search->bearing->unit, currentAbility(search), stance->at,
               onSelf ? stance->at : target};
    if (stance->ap < aim.ability->cost || isOutdone(search, stance) ||
        (onSelf ? !stance->favoured : samePoint(aim.at, aim.from) && search->stance > 0) ||
        checkReach(&search->trial, &aim) != ALLOWED) {
        return;
    }
    mind->work += WORK_STEP + search->trial.entities.count / 16;
    search->trial.entities.items[aim.caster].at = stance->at;
    Chance chance = chanceToHit(&search->trial, &aim);
    Appraisal hit;
    if (chance.total == 0 || !appraiseFrom(search, mind, &aim, chance.total, &hit)) {
        return;
    }
    Cast cast = scoreCast(search, mind, &aim, &hit, &chance);
    if (cast.score.total > stance->best.score.total) {
        stance->best = cast;
    }
    if (search->stance == 0 && (cast.score.total > 0 || cast.displaces)) {
        ARRAY_PUSH(&search->openers, cast);
    }
}

void startCasts(CastSearch *search, const Bearing *bearing, const Danger *danger, Stances *stances)
{
    search->bearing = bearing;
    search->danger = danger;
    search->stances = stances;
    copyBattle(&search->trial, danger->battle);
    search->fighting = seesEnemy(danger->battle, casterOf(search)->side);
    search->slot = -1;
    search->target = search->stance = 0;
    search->targets.count = search->openers.count = 0;
}

bool advanceCasts(CastSearch *search, Mind *mind)
{
    if (search->target == search->targets.count) {
        if (search->slot + 1 == casterOf(search)->type->abilities.count) {
            return false;
        }
        search->slot++;
        search->target = 0;
        listTargets(search, mind);
        mind->work += WORK_STEP + search->trial.entities.count / 4;
        return true;
    }
    if (search->stance == 0) {
        memset(search->seen, 0, sizeof search->seen);
    }
    /* Most stances are dismissed at a glance, so a step lasts until one has taken some work. */
    for (int64_t before = mind->work;
         search->stance < search->stances->count && mind->work == before; search->stance++) {
        tryStance(search, mind);
    }
    if (search->stance == search->stances->count) {
        mind->work += search->stances->count / 8;
        search->stance = 0;
        search->target++;
    }
    return true;
}

void freeCasts(CastSearch *search)
{
    freeBattle(&search->trial);
    ARRAY_FREE(&search->targets);
    ARRAY_FREE(&search->openers);
}
