/* Each harmful effect is placed by how it selects: in the spell's area, around its target, or
 * around the unit. An ability that it casts is read in the same way, from where that lands. */
#include "stage/state/harm_reach.h"

#include "rules/query/aiming.h"
#include "rules/query/default_attack.h"
#include "rules/state/attachments.h"

/* Past this many abilities within abilities, as when one casts itself, harm may be anywhere. */
enum { MAX_NESTED_CASTS = 32 };

typedef struct HarmSearch {
    const Battle *battle;
    const Entity *unit;
    HarmReach reach;
    int moved; /* how far the effects so far may have taken the unit */
    int casts;
} HarmSearch;

/* Where an effect works: within `radius` of the unit, or else of the outermost ability's area. */
typedef struct HarmPlace {
    bool atUnit;
    int radius;
} HarmPlace;

/* A range reaches almost half a tile past its number, so two may add up to one more. */
static int addRanges(int first, int second)
{
    return first + second + (first > 0 && second > 0);
}

static bool isHarmfulStatus(const Status *status)
{
    const Features *features = &status->features;
    bool harmful = status->damage > 0 || features->triggers.count > 0;
    for (int stat = 0; stat < STAT_COUNT; stat++) {
        harmful |= features->stats[stat] < 0;
    }
    for (int i = 0; i < features->resists.count; i++) {
        harmful |= features->resists.items[i].percent < 0;
    }
    return harmful;
}

static bool hasRules(const Features *features)
{
    return features->triggers.count + features->auras.count > 0;
}

static bool isHarmful(const Effect *effect)
{
    if (effectHas(effect, ON_UNITS) && effect->affects != 0 && !(effect->affects & TARGET_ENEMY)) {
        return false;
    }
    switch (effect->kind) {
    case EFFECT_DAMAGE:
    case EFFECT_KILL:
    case EFFECT_PUSH:
    case EFFECT_PULL:
    case EFFECT_THROW:
    case EFFECT_SWAP:
    case EFFECT_SIDE:
    case EFFECT_TRANSFORM:
        return true;
    case EFFECT_STATUS:
    case EFFECT_GIVE:
        return isHarmfulStatus(effect->status);
    case EFFECT_TERRAIN:
        return effect->terrain->damage > 0 || effect->terrain->swallows ||
               hasRules(&effect->terrain->features);
    default:
        return false;
    }
}

static int leapOfEffect(const Effect *effect, int range)
{
    if (effect->kind == EFFECT_CHARGE) {
        /* A diagonal step is less than a tile and a half long. */
        return effect->formula ? range : minInt(range, (3 * effect->amount.high + 1) / 2);
    }
    return effect->kind == EFFECT_TELEPORT || effect->kind == EFFECT_SWAP ? range : 0;
}

static int spanOf(const Ability *ability)
{
    return ability->shape == SHAPE_CHAIN ? ability->jumps * (ability->area + 1) : ability->area;
}

static void addHarm(HarmSearch *search, HarmPlace place)
{
    HarmReach *reach = &search->reach;
    if (!place.atUnit) {
        reach->aroundArea = maxInt(reach->aroundArea, place.radius);
    } else if (place.radius > 0) {
        reach->aroundUnit = maxInt(reach->aroundUnit, addRanges(search->moved, place.radius));
    }
}

static void addEffects(HarmSearch *search, EffectList effects, HarmPlace area, HarmPlace other,
                       int range);

static void addCast(HarmSearch *search, const Ability *ability, HarmPlace target)
{
    if (!ability || ability->delay > 0) {
        return;
    }
    if (++search->casts > MAX_NESTED_CASTS) {
        search->reach.anywhere = true;
        return;
    }
    bool startsAtUnit = ability->shape == SHAPE_LINE || ability->shape == SHAPE_CONE;
    HarmPlace area = startsAtUnit
                         ? (HarmPlace){true, ability->area}
                         : (HarmPlace){target.atUnit, addRanges(target.radius, spanOf(ability))};
    addEffects(search, ability->effects, area, target, MAX_RANGE);
}

/* `area` is what an effect with no `to` selects, and `other` is where the other party is. */
static void addEffects(HarmSearch *search, EffectList effects, HarmPlace area, HarmPlace other,
                       int range)
{
    for (int i = 0; i < effects.count; i++) {
        const Effect *effect = &effects.items[i];
        HarmPlace place = effect->to == TO_SELF    ? (HarmPlace){true, 0}
                          : effect->to == TO_OTHER ? other
                                                   : area;
        place.radius = addRanges(place.radius, effect->radius);
        bool casts = effect->kind == EFFECT_CAST || effect->kind == EFFECT_ATTACK;
        bool isFixed = effect->to == TO_DEFAULT && (effect->hasTile || effect->area.count > 0);
        if (effect->kind == EFFECT_SCRIPT || (isFixed && (casts || isHarmful(effect)))) {
            search->reach.anywhere = true;
        } else if (casts) {
            addCast(search,
                    effect->ability ? effect->ability
                                    : defaultAttack(search->battle, search->unit, false, NULL),
                    place);
        } else if (isHarmful(effect)) {
            addHarm(search, place);
        }
        search->moved = addRanges(search->moved, leapOfEffect(effect, range));
    }
}

HarmReach harmOfAbility(const Battle *battle, const Entity *unit, const Ability *ability)
{
    HarmSearch search = {battle, unit, .reach = {NO_HARM, NO_HARM, false}};
    const HarmPlace area = {false, 0};
    addEffects(&search, ability->effects, area, area, rangeOf(unit, ability));
    bool missesEnemies = ability->area == 0 && !(ability->targets & (TARGET_ENEMY | TARGET_TILE));
    if (missesEnemies && search.reach.aroundArea == 0) {
        search.reach.aroundArea = NO_HARM;
    }
    return search.reach;
}

static void addCarriedHarm(HarmSearch *search, const Features *features)
{
    const unsigned ownTurn = 1U << WHEN_ROUND | 1U << WHEN_TURN | 1U << WHEN_TURN_END |
                             1U << WHEN_ENTER | 1U << WHEN_MOVE | 1U << WHEN_CAST | 1U << WHEN_HIT |
                             1U << WHEN_KILL;
    for (int i = 0; i < features->triggers.count; i++) {
        const Trigger *trigger = &features->triggers.items[i];
        if (ownTurn & 1U << trigger->when) {
            addEffects(search, trigger->actions, (HarmPlace){true, 0}, (HarmPlace){false, 0},
                       MAX_RANGE);
        }
    }
    for (int i = 0; i < features->auras.count; i++) {
        const Aura *aura = &features->auras.items[i];
        if ((aura->affects == 0 || (aura->affects & TARGET_ENEMY)) &&
            isHarmfulStatus(aura->status)) {
            addHarm(search, (HarmPlace){true, aura->radius});
        }
    }
}

HarmReach harmOfFeatures(const Battle *battle, EntityId id)
{
    HarmSearch search = {battle, entityOf(battle, id), .reach = {NO_HARM, NO_HARM, false}};
    addCarriedHarm(&search, &search.unit->type->features);
    AttachmentList attachments = attachmentsOf(battle, id);
    for (int i = 0; i < attachments.count; i++) {
        addCarriedHarm(&search, &attachments.items[i].status->features);
    }
    return search.reach;
}

int leapOf(const Entity *unit, const Ability *ability)
{
    int leap = 0;
    for (int i = 0; i < ability->effects.count; i++) {
        leap = maxInt(leap, leapOfEffect(&ability->effects.items[i], rangeOf(unit, ability)));
    }
    return leap;
}

static bool reachesCaster(const Ability *ability, const Effect *effect)
{
    return (effect->affects == 0 || (effect->affects & TARGET_SELF)) &&
           (effect->to == TO_SELF || (ability->targets & TARGET_SELF) || ability->range == 0 ||
            ability->area > 0);
}

int actionsGainedBy(const Ability *ability)
{
    const Effect *effect = findEffect(ability, EFFECT_ACTIONS);
    return effect && reachesCaster(ability, effect) ? maxInt(0, effect->amount.high - ability->cost)
                                                    : 0;
}

void addReachGainedBy(const Ability *ability, Entity *caster)
{
    for (int i = 0; i < ability->effects.count; i++) {
        const Effect *effect = &ability->effects.items[i];
        if ((effect->kind == EFFECT_STATUS || effect->kind == EFFECT_GIVE) &&
            reachesCaster(ability, effect)) {
            const Features *features = &effect->status->features;
            caster->stats[STAT_MOVE] += maxInt(0, features->stats[STAT_MOVE]);
            caster->stats[STAT_RANGE] += maxInt(0, features->stats[STAT_RANGE]);
            caster->traits |= features->traits;
        }
    }
}
