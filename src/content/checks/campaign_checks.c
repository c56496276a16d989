#include "content/checks/campaign_checks.h"

#include <stdlib.h>
#include <string.h>

#include "content/campaign/story_search.h"
#include "content/campaign/story_sites.h"
#include "content/checks/vocabulary.h"
#include "content/definitions/actions.h"
#include "content/load_scenario.h"
#include "script/scripts.h"

#define VARS_PREFIX "vars."

typedef struct CampaignCheck {
    const Content *content;
    const Record *record;
    const Campaign *campaign;
    Diagnostics *diagnostics;
    IdList setInBattle[MAX_CHAPTERS];
    IdList set, read; /* the variables that anything sets, and reads */
    Arena arena;
} CampaignCheck;

static const Node *nodeOfChapter(const CampaignCheck *check, int chapter)
{
    return itemOf(findValue(check->record->node, "missions"), chapter);
}

static void noteName(CampaignCheck *check, IdList *names, const char *name)
{
    *names = listsId(*names, name) ? *names : withId(*names, name, &check->arena);
}

static Suggestion suggestCampaignVariable(const Campaign *campaign, const char *name)
{
    Suggestion suggestion = {.word = name};
    for (int i = 0; i < campaign->variables.count; i++) {
        considerSuggestion(&suggestion, campaign->variables.items[i].name);
    }
    return suggestion;
}

static void checkIsDeclared(const CampaignCheck *check, const char *name, Place place)
{
    if (!findCampaignVariable(check->campaign, name)) {
        Suggestion suggestion = suggestCampaignVariable(check->campaign, name);
        reportWarning(check->diagnostics, place,
                      "'%.60s' is not one of the campaign's 'variables', so it is always 0%s", name,
                      didYouMean(&suggestion).text);
    }
}

/* Reads the script's text, since a run of it may not reach every line. */
static void checkGeneratorReads(const CampaignCheck *check, const Source *script)
{
    static const char NAME_LETTERS[] =
        "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_";
    int line = 1;
    for (const char *at = script->text, *lineStart = at; *at;) {
        size_t length = startsWith(at, "--") ? strcspn(at, "\n") : strspn(at, NAME_LETTERS);
        if (startsWith(at, VARS_PREFIX)) {
            Line name = {""};
            appendBytes(&name, at + length + 1, strspn(at + length + 1, NAME_LETTERS));
            if (*name.text) {
                checkIsDeclared(check, name.text, (Place){script, line, (int)(at - lineStart) + 1});
            }
        } else if (*at == '\n') {
            line++;
            lineStart = at + 1;
        }
        at += length > 0 ? length : 1;
    }
}

/* `word` is what stands between the braces. */
static void checkStoryPlaceholder(const CampaignCheck *check, const char *word, Place place)
{
    if (startsWith(word, VARS_PREFIX)) {
        checkIsDeclared(check, word + strlen(VARS_PREFIX), place);
        return;
    }
    const char *dot = strrchr(word, '.');
    Suggestion suggestion = suggestCampaignVariable(check->campaign, dot ? dot + 1 : word);
    if (suggestion.best && indexOfName(ACTION_NAMES, word) < 0) {
        reportWarning(check->diagnostics, place,
                      "{%.60s} is shown as it is written; did you mean '{" VARS_PREFIX "%s}'?",
                      word, suggestion.best);
    }
}

/* Checks every `text` at or below the node: those of lines, and of their options. */
static void checkStoryTexts(const CampaignCheck *check, const Node *node)
{
    const Node *text = findValue(node, "text");
    for (const char *open = text ? strchr(text->text, '{') : NULL; open && strchr(open, '}');
         open = strchr(open + 1, '{')) {
        Line word = {""};
        appendBytes(&word, open + 1, strcspn(open + 1, "}"));
        checkStoryPlaceholder(check, word.text, text->place);
    }
    for (int i = 0; node && i < node->entries.count; i++) {
        checkStoryTexts(check, node->entries.items[i].value);
    }
}

static bool hasSquadPlace(const Campaign *campaign, const Map *map)
{
    bool found = false;
    for (int i = 0; i < map->placements.count; i++) {
        found |= isPlaceInCampaign(campaign, &map->placements.items[i]);
    }
    return found;
}

/* A map that does not load, which is reported elsewhere, may set anything. */
static void surveyBattle(CampaignCheck *check, int chapter)
{
    const Campaign *campaign = check->campaign;
    Diagnostics ignored = {0};
    Scenario *scenario =
        loadScenario(check->content, campaign->chapters.items[chapter].map, &ignored);
    Vocabulary words = {.content = check->content, .scenario = scenario, .omitsCampaigns = true};
    for (int i = 0; i < campaign->variables.count; i++) {
        const char *name = campaign->variables.items[i].name;
        bool isSet = !scenario || hasWord(&words, WORD_SET_VARIABLE, name);
        if (isSet) {
            noteName(check, &check->setInBattle[chapter], name);
            noteName(check, &check->set, name);
        }
        if (scenario && hasWord(&words, WORD_READ_VARIABLE, name)) {
            noteName(check, &check->read, name);
        }
    }
    if (scenario && scenario->generator) {
        checkGeneratorReads(check, scenario->place.source);
    }
    if (scenario && campaign->roster.count > 0 && !hasSquadPlace(campaign, &scenario->map)) {
        reportWarning(check->diagnostics, placeOfField(nodeOfChapter(check, chapter), "map"),
                      "this map has no wizard, so there is no place for the squad on it");
    }
    freeVocabulary(&words);
    destroyScenario(scenario);
    freeDiagnostics(&ignored);
}

static void noteStorySite(void *context, const StorySite *site)
{
    CampaignCheck *check = context;
    if (site->action && site->action->name) {
        noteName(check, &check->set, site->action->name);
    }
    VariableReads reads = site->expression ? variablesReadBy(site->expression) : (VariableReads){0};
    for (int i = 0; i < reads.count; i++) {
        noteName(check, &check->read, reads.items[i].name);
        checkIsDeclared(check, reads.items[i].name, reads.items[i].place);
    }
}

static void checkVariablesAreSet(const CampaignCheck *check)
{
    for (int i = 0; i < check->campaign->variables.count; i++) {
        const CampaignVariable *variable = &check->campaign->variables.items[i];
        if (listsId(check->read, variable->name) && !listsId(check->set, variable->name)) {
            reportWarning(check->diagnostics,
                          itemOf(findValue(check->record->node, "variables"), i)->place,
                          "'%s' is read, but nothing in the story or its maps sets it, so it is "
                          "always %d",
                          variable->name, variable->start);
        }
    }
}

static void checkWaysThrough(const CampaignCheck *check)
{
    StoryReport *report = allocate(1, sizeof *report);
    surveyStory(check->content, check->campaign, check->setInBattle, report);
    if (report->cannotStart) {
        reportWarning(check->diagnostics, check->record->place,
                      "no mission is open as this campaign begins");
    }
    for (int i = 0; i < check->campaign->chapters.count && !report->cannotStart; i++) {
        const Chapter *chapter = &check->campaign->chapters.items[i];
        Place place = nodeOfChapter(check, i)->place;
        if (report->isComplete && !(report->reached & chapterBit(i))) {
            reportWarning(check->diagnostics, place, "the mission '%.60s' can never be reached: %s",
                          chapter->id,
                          chapter->condition
                              ? "nothing leads to it while its 'if' is true"
                              : "no mission that can be reached has it as 'next', or falls to it");
        }
        if (report->deadEnds & chapterBit(i)) {
            reportWarning(
                check->diagnostics, place,
                "'%.60s' is a dead end%.200s: no mission is open after it; let it lead to "
                "one with no 'if', or give it 'ending: true'",
                chapter->id, report->examples[i].text);
        }
    }
    if (!report->isComplete) {
        reportNote(check->diagnostics, check->record->place,
                   "this campaign has too many ways through it to try them all, so it may have "
                   "dead ends or missions that cannot be reached");
    }
    free(report);
}

void checkCampaigns(const Content *content, Diagnostics *diagnostics)
{
    const Catalogue *campaigns = &content->catalogues[CATALOGUE_CAMPAIGNS];
    for (int i = 0; i < campaigns->records.count; i++) {
        const Record *record = &campaigns->records.items[i];
        CampaignCheck check = {content, record, record->data, .diagnostics = diagnostics};
        checkStoryTexts(&check, findValue(record->node, "missions"));
        if (!check.campaign->hasState) {
            continue;
        }
        for (int j = 0; j < check.campaign->chapters.count; j++) {
            if (check.campaign->chapters.items[j].map) {
                surveyBattle(&check, j);
            }
        }
        visitStory(record, noteStorySite, &check);
        checkVariablesAreSet(&check);
        checkWaysThrough(&check);
        freeArena(&check.arena);
    }
}
