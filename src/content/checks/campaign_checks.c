#include "content/checks/campaign_checks.h"

#include <stdlib.h>

#include "content/campaign/story_search.h"
#include "content/campaign/story_sites.h"
#include "content/checks/vocabulary.h"
#include "content/load_scenario.h"
#include "script/scripts.h"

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
    const Campaign *campaign = check->campaign;
    if (site->action && site->action->name) {
        noteName(check, &check->set, site->action->name);
    }
    VariableReads reads = site->expression ? variablesReadBy(site->expression) : (VariableReads){0};
    for (int i = 0; i < reads.count; i++) {
        noteName(check, &check->read, reads.items[i].name);
        if (!findCampaignVariable(campaign, reads.items[i].name)) {
            Suggestion suggestion = {.word = reads.items[i].name};
            for (int j = 0; j < campaign->variables.count; j++) {
                considerSuggestion(&suggestion, campaign->variables.items[j].name);
            }
            reportWarning(check->diagnostics, reads.items[i].place,
                          "'%.60s' is not one of the campaign's 'variables', so it is always 0%s",
                          suggestion.word, didYouMean(&suggestion).text);
        }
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
