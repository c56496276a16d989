/* Finds intents, grazes, watched areas and the effects that go with them, where the ability's other
 * fields leave them nothing to do. */
#include <string.h>

#include "content/checks/site_checks.h"

static bool saysOtherThan(const Site *site, const char *key, const char *usual)
{
    const Node *value = givenValue(site->node, key);
    return value && !sameIgnoringCase(value->text, usual);
}

static void checkIntent(RuleCheck *check, const Site *site)
{
    const Ability *ability = site->ability;
    bool isCast = hasWord(&check->vocabulary, WORD_CAST_ABILITY, ability->id);
    /* A `delay` in another file is meant to turn the intent off. */
    bool hasBoth =
        placeOfField(site->node, "delay").source == placeOfField(site->node, "intent").source;
    warnOfKey(check, site, ability->delay > 0 && hasBoth && saysOtherThan(site, "intent", "none"),
              "intent", "a 'delay' turns it off");
    warnOfKey(check, site,
              ability->intent == INTENT_LOCKED && !isCast &&
                  !(ability->targets & (TARGET_UNITS | TARGET_TILE)),
              "intent", "only a unit can be locked on to; use 'intent: ground'");
    warnIf(check, site,
           ability->intent == INTENT_AIMED && ability->range == 0 && ability->area == 0 &&
               !isCast && findDamage(ability),
           "intent",
           "this would hit only its caster; give it 'targets' and a 'range', or an 'area'");
}

static void checkWatch(const RuleCheck *check, const Site *site)
{
    const Ability *ability = site->ability;
    warnOfKey(check, site, ability->watch == 0 && saysOtherThan(site, "watch", "0"), "watch",
              ability->targets != TARGET_SELF ? "it needs 'targets: self'"
              : landsLater(ability)           ? "overwatch with an area cannot land later"
                                              : "no effect gives a status that 'reacts'");
}

void checkIntentFields(RuleCheck *check, const Site *site)
{
    const Ability *ability = site->ability;
    if (givenValue(site->node, "intent")) {
        checkIntent(check, site);
    }
    checkWatch(check, site);
    bool canMiss = ability->accuracy > 0 && ability->delay == 0;
    warnOfKey(check, site, ability->sureHit && !canMiss, "sure_hit",
              "without 'accuracy', or with a 'delay', the ability cannot miss");
    warnOfKey(check, site, ability->graze > 0 && !canMiss && ability->intent != INTENT_LOCKED,
              "graze", "it needs 'accuracy', or 'intent: locked'");
    warnOfKey(check, site, ability->situational && (ability->targets & TARGET_SELF), "situational",
              "the caster is always a target");
}

void checkIntentEffect(RuleCheck *check, const Site *site)
{
    const Effect *effect = site->effect;
    const Ability *cast = effect->kind == EFFECT_CAST ? effect->ability : NULL;
    const Node *amount = site->node ? givenValue(site->node, "amount") : NULL;
    bool isRange = amount && amount->text && !effect->formula && strrchr(amount->text, '-') &&
                   strrchr(amount->text, '-') > amount->text;
    warnIf(check, site, isRange && site->ability && site->ability->intent != INTENT_NONE, "amount",
           "an intent rolls no dice, so this range counts as its middle");
    warnIf(check, site, effect->kind == EFFECT_CARRY && !hasDirection(effect->ability), "ability",
           "this ability has no direction to be carried in; give it 'shape: line' and an 'area'");
    warnIf(check, site,
           cast && cast->intent == INTENT_AIMED && site->bearer == BY_MAP && hasDirection(cast),
           "ability", "a map has no caster to aim this from; use one with 'intent: ground'");
    warnIf(check, site,
           effect->kind == EFFECT_CANCEL && effect->type && (effect->type->traits & TRAIT_BOSS),
           "type", "the intents of a boss cannot be cancelled");
}
