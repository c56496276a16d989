/* Finds words that refer to nothing: tags, elements, variables, and the names in expressions that
 * have no value where they are used. */
#include <string.h>

#include "content/checks/site_checks.h"
#include "content/definitions/trigger_fields.h"
#include "script/scripts.h"

static void needWord(RuleCheck *check, WordKind kind, const char *word, Place place)
{
    static const char *const PROBLEMS[] = {[WORD_ENTITY_TAG] =
                                               "no unit, object, status or relic has the tag",
                                           [WORD_STATUS_TAG] = "no status has the id or tag",
                                           [WORD_TERRAIN_TAG] = "no terrain has the id or tag",
                                           [WORD_ELEMENT] = "nothing deals damage of the element",
                                           [WORD_SET_VARIABLE] = "nothing sets the variable",
                                           [WORD_READ_VARIABLE] = "nothing reads the variable",
                                           [WORD_SIDE] = "there is no side"};
    if (word && check->diagnostics->warnings < MAX_DIAGNOSTICS &&
        !isShippedUnderMod(check, place) && !hasWord(&check->vocabulary, kind, word)) {
        reportWarning(check->diagnostics, place, "%s '%.60s'%s", PROBLEMS[kind], word,
                      suggestWord(&check->vocabulary, kind, word).text);
    }
}

/* True if the expression has the name outside a string, and not as a field of something. */
static bool usesName(const char *source, const char *name)
{
    const char *const letters = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_";
    char quote = '\0';
    for (const char *text = source; *text;) {
        size_t length = strspn(text, letters);
        if (!quote && length == strlen(name) && startsWith(text, name) &&
            (text == source || !strchr(".:", text[-1]))) {
            return true;
        }
        if (*text == quote) {
            quote = '\0';
        } else if (!quote && strchr("'\"", *text)) {
            quote = *text;
        }
        text += length > 0 ? length : 1;
    }
    return false;
}

static void checkNames(RuleCheck *check, const Site *site, const Script *script, Place place)
{
    TriggerKind when = site->trigger->when;
    ActionScope scope = scopeOf(when, site->bearer);
    bool hasDamage =
        when == WHEN_HIT || when == WHEN_HURT || when == WHEN_KILL || when == WHEN_DEATH;
    const char *absent = !scope.hasOther && usesName(script->source, "other") ? "other"
                         : !scope.hasSelf && usesName(script->source, "self") ? "self"
                         : !hasDamage && usesName(script->source, "damage")   ? "damage"
                                                                              : NULL;
    if (absent) {
        reportWarning(check->diagnostics, place, "this trigger on '%s' never has any '%s'",
                      TRIGGER_NAMES[when], absent);
    }
}

static void needAnyTag(RuleCheck *check, const char *tag, Place place)
{
    if (!hasWord(&check->vocabulary, WORD_TERRAIN_TAG, tag)) {
        needWord(check, WORD_ENTITY_TAG, tag, place);
    }
}

static void checkWordUse(RuleCheck *check, const WordUse *use)
{
    Line word = formatLine("%s", use->word);
    if (use->kind != USE_OF_TAG) {
        needWord(check, use->kind == USE_OF_SIDE ? WORD_SIDE : WORD_ELEMENT, word.text, use->place);
        return;
    }
    makeLowerCase(word.text);
    needAnyTag(check, word.text, use->place);
}

/* `script` is the value of the key in `node`, and may be NULL. */
static void checkScript(RuleCheck *check, const Site *site, const Script *script, const Node *node,
                        const char *key)
{
    if (!script) {
        return;
    }
    VariableReads reads = variablesReadBy(script);
    for (int i = 0; i < reads.count; i++) {
        needWord(check, WORD_SET_VARIABLE, reads.items[i].name, reads.items[i].place);
    }
    WordUses words = wordsUsedBy(script);
    for (int i = 0; i < words.count; i++) {
        checkWordUse(check, &words.items[i]);
    }
    bool isExpression = strcmp(key, "call") != 0;
    if (isExpression && usesName(script->source, "amount")) {
        reportWarning(check->diagnostics, placeOfField(node, key),
                      "only a script's function has an 'amount'; did you mean 'damage'?");
    }
    if (site->trigger && isExpression) {
        checkNames(check, site, script, placeOfField(node, key));
    }
}

void checkOrderedTargets(RuleCheck *check)
{
    const Mission *mission = &check->scenario->map.mission;
    for (int i = 0; i < mission->orders.count; i++) {
        const Node *node = itemOf(findValue(check->scenario->keys, "orders"), i);
        for (int j = 0; j < mission->orders.items[i].targets.count; j++) {
            needWord(check, WORD_ENTITY_TAG, mission->orders.items[i].targets.items[j],
                     placeOfField(node, "targets"));
        }
    }
}

static void checkEffectWords(RuleCheck *check, const Site *site)
{
    const Effect *effect = site->effect;
    WordKind tags = effect->kind == EFFECT_DISPEL ? WORD_STATUS_TAG
                    : effect->kind == EFFECT_TERRAIN || effect->kind == EFFECT_CARRY
                        ? WORD_TERRAIN_TAG
                        : WORD_ENTITY_TAG;
    needWord(check, tags, effect->tag, placeOfField(site->node, "tag"));
    needWord(check, WORD_TERRAIN_TAG, effect->spread, placeOfField(site->node, "spread"));
    needWord(check, WORD_READ_VARIABLE, effect->name, placeOfField(site->node, "name"));
    checkScript(check, site, effect->condition, site->node, "if");
    checkScript(check, site, effect->formula, site->node, "amount");
    checkScript(check, site, effect->script, site->node, "call");
    for (int i = 0; i < effect->options.count; i++) {
        checkScript(check, site, effect->options.items[i].condition,
                    itemOf(findValue(site->node, "options"), i), "if");
    }
}

/* A map's variation has only the keys that the map gives. */
static void checkFeatureWords(RuleCheck *check, const Features *features, const Node *node)
{
    const Node *immune = givenValue(node, "immune");
    for (int i = 0; immune && i < features->immune.count; i++) {
        needWord(check, WORD_STATUS_TAG, features->immune.items[i], itemOf(immune, i)->place);
    }
    for (int i = 0; i < features->resists.count; i++) {
        const char *element = features->resists.items[i].element;
        const Entry *entry = findEntry(findValue(node, "resists"), element);
        if (entry) {
            needWord(check, WORD_ELEMENT, element, entry->key->place);
        }
    }
    const Node *auras = givenValue(node, "auras");
    for (int i = 0; auras && i < features->auras.count; i++) {
        needWord(check, WORD_ENTITY_TAG, features->auras.items[i].tag,
                 placeOfField(itemOf(auras, i), "tag"));
    }
}

void checkWords(RuleCheck *check, const Site *site)
{
    const Trigger *trigger = site->trigger;
    if (site->effect) {
        checkEffectWords(check, site);
    } else if (trigger) {
        needWord(check, WORD_ENTITY_TAG, trigger->tag, placeOfField(site->node, "tag"));
        needWord(check, WORD_ENTITY_TAG, trigger->bearerTag,
                 placeOfField(site->node, "bearer_tag"));
        if (trigger->standsOn) {
            needAnyTag(check, trigger->standsOn, placeOfField(site->node, "stands_on"));
        }
        needWord(check, WORD_ELEMENT, trigger->element, placeOfField(site->node, "element"));
        needWord(check, WORD_SET_VARIABLE, trigger->name, placeOfField(site->node, "name"));
        checkScript(check, site, trigger->condition, site->node, "if");
    } else if (site->features) {
        checkFeatureWords(check, site->features, site->node);
    }
}
