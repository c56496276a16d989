/* Finds fields and triggers that are of no use to the record that has them. */
#include <string.h>

#include "base/number.h"
#include "content/checks/ability_checks.h"
#include "content/checks/site_checks.h"
#include "content/definitions/effect_fields.h"
#include "content/definitions/fields.h"
#include "script/scripts.h"

/* Whether the ability sets the key itself. One that it only inherits is no mistake. */
static bool setsKey(const RuleCheck *check, const Site *site, const char *key)
{
    const Record *record =
        findRecord(check->content->catalogues, CATALOGUE_ABILITIES, site->ability->id);
    return givenValue(site->node, key) &&
           ownValue(check->content, CATALOGUE_ABILITIES, record, key);
}

void warnOfKey(const RuleCheck *check, const Site *site, bool isUseless, const char *key,
               const char *reason)
{
    if (isUseless && !isShippedUnderMod(check, placeOfField(site->node, key)) &&
        (site->ability ? setsKey(check, site, key) : givenValue(site->node, key) != NULL)) {
        reportWarning(check->diagnostics, placeOfField(site->node, key),
                      "'%s' does nothing here: %s", key, reason);
    }
}

static bool startsAtCaster(const Ability *ability)
{
    return ability->shape == SHAPE_LINE || ability->shape == SHAPE_CONE;
}

static void warnOfNoDirection(const RuleCheck *check, const Ability *ability, Place place)
{
    reportWarning(check->diagnostics, place,
                  "'%s' is a %s, but can only be aimed at its caster, which gives it no direction; "
                  "give it 'targets' and a 'range'",
                  ability->id, SHAPE_NAMES[ability->shape]);
}

/* An ability that an effect casts gets its direction from that, and needs no `targets`. */
static bool isCastByEffect(RuleCheck *check, const Ability *ability)
{
    return hasWord(&check->vocabulary, WORD_CAST_ABILITY, ability->id);
}

static void checkDirection(RuleCheck *check, const Site *site)
{
    const Ability *ability = site->ability;
    if (ability->targets == TARGET_SELF && !isCastByEffect(check, ability)) {
        warnOfNoDirection(check, ability, placeOfField(site->node, "shape"));
    }
    if (ability->range > ability->area) {
        reportWarning(check->diagnostics, placeOfField(site->node, "area"),
                      "this %s is %s long, so it does not reach a target at its 'range' of "
                      "%d; make them the same",
                      SHAPE_NAMES[ability->shape], counted(ability->area, "tile").text,
                      ability->range);
    }
}

static void checkAbility(RuleCheck *check, const Site *site)
{
    const Ability *ability = site->ability;
    if (startsAtCaster(ability)) {
        checkDirection(check, site);
    }
    checkIntentFields(check, site);
    warnOfKey(check, site, !(ability->targets & (TARGET_ENEMY | TARGET_TILE)), "accuracy",
              "only an ability that is aimed at an enemy can miss");
    warnOfKey(check, site, ability->delay > 0, "accuracy", "an ability with a 'delay' cannot miss");
    warnOfKey(check, site, ability->falloff > 0 && ability->accuracy == 0, "falloff",
              "without 'accuracy', the ability cannot miss");
    warnOfKey(check, site, ability->shape != SHAPE_CHAIN, "jumps", "it needs 'shape: chain'");
    warnOfKey(check, site, ability->shape != SHAPE_MASK, "mask", "it needs 'shape: mask'");
    warnOfKey(check, site, ability->shape == SHAPE_MASK, "area", "a mask has its own size");
    warnOfKey(check, site,
              ability->shape == SHAPE_CHAIN && !(ability->targets & (TARGET_UNITS | TARGET_TILE)),
              "shape", "a chain must be aimed at a unit");
}

/* True if the object may have an ability land or deal damage as its own. */
static bool mayDealDamage(const EntityType *object)
{
    for (int i = 0; i < object->features.triggers.count; i++) {
        EffectList actions = object->features.triggers.items[i].actions;
        for (int j = 0; j < actions.count; j++) {
            EffectKind kind = actions.items[j].kind;
            if (kind == EFFECT_DAMAGE || kind == EFFECT_CAST || kind == EFFECT_SCRIPT ||
                kind == EFFECT_KILL || kind == EFFECT_PUSH || kind == EFFECT_PULL) {
                return true;
            }
        }
    }
    return object->onDeath != NULL;
}

static void checkObject(const RuleCheck *check, const Site *site)
{
    const EntityType *object = site->type;
    const int *stats = object->features.stats;
    const char *const unhurt = "an object with no 'hp' takes no damage";
    warnOfKey(check, site, stats[STAT_ACCURACY] != 0, "accuracy",
              "what an object casts cannot miss");
    warnOfKey(check, site, stats[STAT_DEFENCE] != 0, "defence", "shots at an object always hit");
    warnOfKey(check, site, stats[STAT_RANGE] != 0, "range", "an object does not aim");
    warnOfKey(check, site, stats[STAT_POWER] != 0 && !mayDealDamage(object), "power",
              "this object casts nothing");
    warnOfKey(check, site, stats[STAT_ARMOUR] != 0 && object->hp == 0, "armour", unhurt);
    warnOfKey(check, site, object->features.resists.count > 0 && object->hp == 0, "resists",
              unhurt);
    warnOfKey(check, site, true, "immune", "an object cannot gain statuses");
    warnOfKey(check, site, true, "traits", "only units use traits");
    warnOfKey(check, site, object->useCost != 1 && !isUsable(object), "use_cost",
              "it needs 'usable: true' or a trigger on 'use'");
}

static void checkUnit(RuleCheck *check, const Site *site)
{
    const Node *abilities = givenValue(site->node, "abilities");
    for (int i = 0; abilities && i < site->type->abilities.count; i++) {
        const Ability *ability = site->type->abilities.items[i];
        if (startsAtCaster(ability) && ability->targets == TARGET_SELF &&
            isCastByEffect(check, ability)) {
            warnOfNoDirection(check, ability, itemOf(abilities, i)->place);
        }
    }
}

static void checkStatus(RuleCheck *check, const Site *site)
{
    const Status *status = site->status;
    warnOfKey(check, site, status->damage == 0, "element", "it deals no 'damage'");
    warnOfKey(check, site,
              !status->isRelic && status->features.auras.count > 0 &&
                  hasWord(&check->vocabulary, WORD_AURA_STATUS, status->id) &&
                  !hasWord(&check->vocabulary, WORD_GIVEN_STATUS, status->id),
              "auras", "only auras give this status, and it then has no auras of its own");
}

void checkOwner(RuleCheck *check, const Site *site)
{
    if (site->ability) {
        checkAbility(check, site);
    } else if (site->type && site->type->kind == KIND_UNIT) {
        checkUnit(check, site);
    } else if (site->type) {
        checkObject(check, site);
    } else if (site->status) {
        checkStatus(check, site);
    } else if (site->terrain) {
        warnOfKey(check, site, site->terrain->damage == 0, "element", "it deals no 'damage'");
        warnOfKey(check, site, site->terrain->swallows, "auras", "nobody can stand on a pit");
        warnOfKey(check, site, site->terrain->slippery && site->terrain->blocksMove, "slippery",
                  "no unit can be on terrain that blocks movement");
    }
}

/* Why the type's trigger can never be set off, or NULL. */
static const char *whyNeverOnType(const EntityType *type, TriggerKind when)
{
    bool isObject = type->kind == KIND_OBJECT;
    if (isObject && when == WHEN_HURT && type->hp == 0) {
        return "an object with no 'hp' takes no damage";
    }
    if (!isObject && when == WHEN_HURT && (type->traits & TRAIT_INVULNERABLE)) {
        return "an invulnerable unit takes no damage";
    }
    if (isObject && (when == WHEN_HIT || when == WHEN_KILL) && !mayDealDamage(type)) {
        return "this object deals no damage";
    }
    if (isObject && when == WHEN_COLLIDE && !type->blocksMove) {
        return "nothing collides with an object that does not block movement";
    }
    if (isObject && (when == WHEN_ENTER || when == WHEN_PICKUP) && type->blocksMove &&
        !type->crossedBy) {
        return "no unit can enter this object's tile";
    }
    if (!isObject && when == WHEN_PUSHED && (type->traits & TRAIT_ANCHORED)) {
        return "an anchored unit cannot be pushed";
    }
    if (!isObject && when == WHEN_PICKUP && !(type->traits & TRAIT_TAKES_PICKUPS) &&
        type->relics.count == 0) {
        return "this unit lacks the trait 'takes_pickups'";
    }
    return NULL;
}

/* True if the map has, or may get, an object that passes the test and the trigger's `type`. */
static bool mayHaveObject(RuleCheck *check, const Trigger *trigger,
                          bool (*test)(const EntityType *))
{
    const Map *map = &check->scenario->map;
    for (int i = 0; i < map->placements.count; i++) {
        const EntityType *type = map->placements.items[i].type;
        if (test(type) && countsAs(type, trigger->type)) {
            return true;
        }
    }
    const Catalogue *objects = &check->content->catalogues[CATALOGUE_OBJECTS];
    for (int i = 0; i < objects->records.count; i++) {
        const EntityType *type = objects->records.items[i].data;
        if (test(type) && countsAs(type, trigger->type) &&
            hasWord(&check->vocabulary, WORD_MADE_TYPE, type->id)) {
            return true;
        }
    }
    return false;
}

/* True if the trigger's `type` can only ever be compared with a unit. */
static bool isAboutUnits(const Site *site)
{
    TriggerKind when = site->trigger->when;
    bool isMapsOwn = when == WHEN_CAST || when == WHEN_PUSHED;
    return when == WHEN_ENTER || when == WHEN_MOVE || when == WHEN_ENEMY_MOVE ||
           (site->bearer == BY_MAP && isMapsOwn);
}

/* A unit's own turn is that of its own side, which a map, a summoner or a spell may change. */
static bool waitsForAnotherSidesTurn(RuleCheck *check, const Site *site)
{
    const Trigger *trigger = site->trigger;
    Vocabulary *words = &check->vocabulary;
    return site->type && site->type->kind == KIND_UNIT && trigger->side &&
           (trigger->when == WHEN_TURN || trigger->when == WHEN_TURN_END) &&
           strcmp(trigger->side, ANY_SIDE_ID) != 0 &&
           !hasWord(words, WORD_TYPE_ON_SIDE,
                    formatLine("%s %s", site->type->id, trigger->side).text) &&
           !hasWord(words, WORD_MADE_TYPE, site->type->id) &&
           !hasWord(words, WORD_EFFECT_KIND, EFFECT_NAMES[EFFECT_SIDE]);
}

static const char *whyNever(RuleCheck *check, const Site *site)
{
    const Trigger *trigger = site->trigger;
    TriggerKind when = trigger->when;
    if (trigger->type && trigger->type->kind == KIND_OBJECT && isAboutUnits(site)) {
        return "it is about units, but its 'type' is an object";
    }
    if (waitsForAnotherSidesTurn(check, site)) {
        return "it is about this unit's own turn, and the unit is never on that 'side'";
    }
    if (site->status && !site->status->isRelic && when == WHEN_SPAWN &&
        !hasWord(&check->vocabulary, WORD_SPAWN_STATUS, site->status->id) &&
        !hasWord(&check->vocabulary, WORD_AURA_STATUS, site->status->id)) {
        return "no unit is spawned with this status; use 'when: status' for when it is given";
    }
    if (site->type) {
        return whyNeverOnType(site->type, when);
    }
    if (site->terrain && when == WHEN_COLLIDE && !site->terrain->blocksMove) {
        return "nothing collides with terrain that does not block movement";
    }
    if (site->bearer == BY_MAP && when == WHEN_USE && !mayHaveObject(check, trigger, isUsable)) {
        return "the map has no such object that can be used; give one 'usable: true'";
    }
    if (site->bearer == BY_MAP && when == WHEN_PICKUP && !mayHaveObject(check, trigger, isPickup)) {
        return "the map has no such object that can be picked up";
    }
    return NULL;
}

/* True if an action sets a variable from its own value. */
static bool keepsCount(const Trigger *trigger)
{
    for (int i = 0; i < trigger->actions.count; i++) {
        const Effect *action = &trigger->actions.items[i];
        VariableReads reads = action->kind == EFFECT_SET && action->formula
                                  ? variablesReadBy(action->formula)
                                  : (VariableReads){0};
        for (int j = 0; j < reads.count; j++) {
            if (strcmp(reads.items[j].name, action->name) == 0) {
                return true;
            }
        }
    }
    return false;
}

void checkTrigger(RuleCheck *check, const Site *site)
{
    const char *reason = whyNever(check, site);
    bool mayRepeat = site->trigger->when != WHEN_OBJECTIVE && !givenValue(site->node, "round");
    warnIf(check, site,
           site->bearer == BY_MAP && mayRepeat && !givenValue(site->node, "times") &&
               keepsCount(site->trigger),
           "when",
           "this trigger keeps a count, but a map's trigger runs only once unless it has 'times'; "
           "add that (and 'every', for a round), or 'times: 1' if once is meant");
    if (reason) {
        reportWarning(check->diagnostics, placeOfField(site->node, "when"),
                      "this trigger can never run: %s", reason);
    }
    warnIf(check, site, site->trigger->actions.count == 0, "actions",
           "this trigger has no actions");
}
