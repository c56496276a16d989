#include "content/checks/vocabulary.h"

#include <string.h>

#include "content/definitions/campaign_types.h"
#include "content/definitions/effect_fields.h"
#include "content/definitions/fields.h"
#include "content/definitions/rule_sites.h"
#include "content/load_scenario.h"
#include "content/maps/legend.h"
#include "content/mods/script_files.h"
#include "content/run/fight_types.h"
#include "script/scripts.h"

static void addWord(Vocabulary *vocabulary, WordKind kind, const char *word)
{
    if (word && !tableGet(&vocabulary->words[kind], word)) {
        const char *copy = arenaString(&vocabulary->arena, word);
        tableSet(&vocabulary->words[kind], copy, vocabulary);
        ARRAY_PUSH(&vocabulary->lists[kind], copy);
    }
}

static void addTags(Vocabulary *vocabulary, WordKind kind, const char *id, const Features *features)
{
    addWord(vocabulary, kind, id);
    for (int i = 0; i < features->tags.count; i++) {
        addWord(vocabulary, kind, features->tags.items[i]);
    }
}

static void addReads(Vocabulary *vocabulary, const Script *script)
{
    VariableReads reads = script ? variablesReadBy(script) : (VariableReads){0};
    for (int i = 0; i < reads.count; i++) {
        addWord(vocabulary, WORD_READ_VARIABLE, reads.items[i].name);
    }
}

static void addOwner(Vocabulary *vocabulary, const Site *site)
{
    const EntityType *type = site->type;
    const Status *status = site->status;
    if (site->terrain) {
        addTags(vocabulary, WORD_TERRAIN_TAG, site->terrain->id, site->features);
        addWord(vocabulary, WORD_ELEMENT, site->terrain->element);
    } else {
        addTags(vocabulary, WORD_ENTITY_TAG, type ? type->id : NULL, site->features);
    }
    if (type && type->kind == KIND_UNIT) {
        addWord(vocabulary, WORD_TYPE_ON_SIDE, formatLine("%s %s", type->id, type->faction).text);
    }
    if (status) {
        addWord(vocabulary, WORD_ENTITY_TAG, status->id);
        addTags(vocabulary, WORD_STATUS_TAG, status->id, site->features);
        addWord(vocabulary, WORD_ELEMENT, status->element);
    }
    addWord(vocabulary, WORD_MADE_TYPE, type && type->leaves ? type->leaves->id : NULL);
    addWord(vocabulary, WORD_MADE_TYPE, type && type->becomes ? type->becomes->id : NULL);
    addWord(vocabulary, WORD_LANDING_ABILITY, type && type->onDeath ? type->onDeath->id : NULL);
    addWord(vocabulary, WORD_LANDING_ABILITY, type && type->onPickup ? type->onPickup->id : NULL);
    for (int i = 0; i < site->features->auras.count; i++) {
        addWord(vocabulary, WORD_AURA_STATUS, site->features->auras.items[i].status->id);
    }
}

static void addEffect(Vocabulary *vocabulary, const Effect *effect)
{
    addWord(vocabulary, WORD_ELEMENT, effect->element);
    addWord(vocabulary, WORD_SET_VARIABLE, effect->name);
    addWord(vocabulary, WORD_EFFECT_KIND, EFFECT_NAMES[effect->kind]);
    if (effect->kind == EFFECT_SPAWN) {
        addWord(vocabulary, WORD_SPAWN_STATUS, effect->status ? effect->status->id : NULL);
    }
    addWord(vocabulary, WORD_CAST_ABILITY, effect->ability ? effect->ability->id : NULL);
    if (effect->status && effect->kind != EFFECT_DISPEL) {
        addWord(vocabulary, WORD_GIVEN_STATUS, effect->status->id);
    }
    if (effect->type && effectHas(effect, USES_TYPE)) {
        addWord(vocabulary, WORD_MADE_TYPE, effect->type->id);
    }
    addReads(vocabulary, effect->condition);
    addReads(vocabulary, effect->formula);
    for (int i = 0; i < effect->options.count; i++) {
        addReads(vocabulary, effect->options.items[i].condition);
    }
}

static void addSite(void *context, const Site *site)
{
    Vocabulary *vocabulary = context;
    const Trigger *trigger = site->trigger;
    if (site->effect) {
        addEffect(vocabulary, site->effect);
    } else if (trigger) {
        addReads(vocabulary, trigger->condition);
        addWord(vocabulary, WORD_READ_VARIABLE, trigger->name);
        addWord(vocabulary, WORD_CARRIED_KIND,
                site->bearer == BY_UNIT ? TRIGGER_NAMES[trigger->when] : NULL);
        vocabulary->readsAnyVariable |= trigger->when == WHEN_SET && !trigger->name;
    } else if (site->features) {
        addOwner(vocabulary, site);
    }
}

static void addScriptWords(Vocabulary *vocabulary)
{
    const char *const letters = "abcdefghijklmnopqrstuvwxyz0123456789_";
    Names texts = {0};
    listScriptTexts(vocabulary->content->files, &vocabulary->arena, &texts);
    for (int i = 0; i < texts.count; i++) {
        char *text = arenaLowerCase(&vocabulary->arena, texts.items[i]);
        while (*(text += strcspn(text, letters))) {
            char *word = text;
            text += strspn(text, letters);
            if (*text) {
                *text++ = '\0';
            }
            tableSet(&vocabulary->inScripts, word, vocabulary);
        }
    }
    ARRAY_FREE(&texts);
}

static void addScenario(Vocabulary *vocabulary, const Scenario *scenario)
{
    visitMission(&scenario->map.mission, NULL, addSite, vocabulary);
    visitVariations(&scenario->map, addSite, vocabulary);
    for (Side side = 0; side < scenario->map.sideCount; side++) {
        addWord(vocabulary, WORD_SIDE, scenario->map.sides[side].id);
    }
}

static void addMaps(Vocabulary *vocabulary)
{
    if (vocabulary->scenario) {
        addScenario(vocabulary, vocabulary->scenario);
        return;
    }
    FOR_EACH_RECORD (RunObjective, objective, vocabulary->content, CATALOGUE_OBJECTIVES) {
        visitMission(&objective->part.sample, NULL, addSite, vocabulary);
    }
    FOR_EACH_RECORD (Hazard, hazard, vocabulary->content, CATALOGUE_HAZARDS) {
        visitMission(&hazard->part.sample, NULL, addSite, vocabulary);
    }
    Names maps = {0};
    listMaps(vocabulary->content, &vocabulary->arena, &maps);
    for (int i = 0; i < maps.count; i++) {
        Diagnostics ignored = {0}; /* checking the map reports these */
        Scenario *scenario = loadScenario(vocabulary->content, maps.items[i], &ignored);
        if (scenario) {
            addScenario(vocabulary, scenario);
        }
        destroyScenario(scenario);
        freeDiagnostics(&ignored);
    }
    ARRAY_FREE(&maps);
}

static void addCampaignVariables(Vocabulary *vocabulary)
{
    FOR_EACH_RECORD (Campaign, campaign, vocabulary->content, CATALOGUE_CAMPAIGNS) {
        for (int i = 0; i < campaign->variables.count && !vocabulary->omitsCampaigns; i++) {
            addWord(vocabulary, WORD_SET_VARIABLE, campaign->variables.items[i].name);
            addWord(vocabulary, WORD_READ_VARIABLE, campaign->variables.items[i].name);
        }
    }
}

static bool isCollected(const Vocabulary *vocabulary, WordKind kind, const char *word)
{
    Line lower = formatLine("%s", word);
    makeLowerCase(lower.text);
    bool isInScripts = kind == WORD_SET_VARIABLE
                           ? scriptsMaySet(vocabulary->content->scripts, word)
                           : kind != WORD_SIDE && tableGet(&vocabulary->inScripts, lower.text);
    return isInScripts || tableGet(&vocabulary->words[kind], word) ||
           (kind == WORD_READ_VARIABLE && vocabulary->readsAnyVariable);
}

bool hasWord(Vocabulary *vocabulary, WordKind kind, const char *word)
{
    if (!vocabulary->hasContent) {
        vocabulary->hasContent = true;
        visitContent(vocabulary->content, addSite, vocabulary);
        addScriptWords(vocabulary);
        addCampaignVariables(vocabulary);
        addWord(vocabulary, WORD_ELEMENT, COLLISION_ELEMENT);
        const Catalogue *sides = &vocabulary->content->catalogues[CATALOGUE_SIDES];
        for (int i = 0; i < sides->records.count; i++) {
            addWord(vocabulary, WORD_SIDE, sides->records.items[i].id);
        }
    }
    /* Loading every map is slow, and is seldom needed. */
    if (!vocabulary->hasMaps && !isCollected(vocabulary, kind, word)) {
        vocabulary->hasMaps = true;
        addMaps(vocabulary);
    }
    return isCollected(vocabulary, kind, word);
}

Line suggestWord(const Vocabulary *vocabulary, WordKind kind, const char *word)
{
    Suggestion suggestion = {.word = word};
    for (int i = 0; i < vocabulary->lists[kind].count; i++) {
        considerSuggestion(&suggestion, vocabulary->lists[kind].items[i]);
    }
    return didYouMean(&suggestion);
}

void freeVocabulary(Vocabulary *vocabulary)
{
    for (int kind = 0; kind < WORD_KIND_COUNT; kind++) {
        freeTable(&vocabulary->words[kind]);
        ARRAY_FREE(&vocabulary->lists[kind]);
    }
    freeTable(&vocabulary->inScripts);
    freeArena(&vocabulary->arena);
}
