#include "cli/run_options.h"

#include <string.h>

#include "base/number.h"
#include "content/campaign/state.h"
#include "content/checks/vocabulary.h"
#include "content/load_scenario.h"
#include "content/maps/campaign.h"
#include "run/state/pools.h"

static bool refuse(Line why)
{
    fprintf(stderr, "sdl2TBS: error: %s\n", why.text);
    return false;
}

/* Reports an id that the catalogue lacks, and then gives NULL. */
static const void *findNamed(const Content *content, CatalogueId catalogue, const char *id)
{
    const void *found = findData(content, catalogue, id);
    if (!found) {
        Suggestion suggestion = {.word = id};
        suggestRecord(content->catalogues, catalogue, &suggestion);
        refuse(formatLine("there is no %s '%.60s'%s", catalogueNoun(catalogue), id,
                          didYouMean(&suggestion).text));
    }
    return found;
}

static bool addWizard(const Content *content, const char *id, RunSetup *setup, Arena *arena)
{
    const RunWizard *wizard = findNamed(content, CATALOGUE_WIZARDS, id);
    if (!wizard) {
        return false;
    }
    for (int i = 0; i < setup->squad.count; i++) {
        if (setup->squad.items[i] == wizard) {
            return refuse(formatLine("--squad names '%s' twice", wizard->id));
        }
    }
    APPEND(setup->squad, arena, const RunWizard *, wizard);
    return !setup->definition || isInRun(setup->definition, wizard->runs) ||
           refuse(formatLine("the run '%s' has no wizard '%s'", setup->definition->id, wizard->id));
}

static bool readSquad(const Content *content, const char *ids, RunSetup *setup, Arena *arena)
{
    for (Line id = takeSquadId(&ids); *id.text; id = takeSquadId(&ids)) {
        if (!addWizard(content, id.text, setup, arena)) {
            return false;
        }
    }
    int size = setup->definition ? setup->definition->squadSize
                                 : clampInt(setup->squad.count, 1, MAX_SQUAD);
    return setup->squad.count == size ||
           refuse(setup->definition ? formatLine("--squad needs %s, not %d",
                                                 counted(size, "wizard").text, setup->squad.count)
                                    : formatLine("--squad needs 1 to %d wizards", MAX_SQUAD));
}

/* A campaign's mission takes any units. */
static bool checkRosterOption(const Content *content, const char *ids)
{
    for (int count = 1; ids[strspn(ids, ", ")]; count++) {
        Line id = takeSquadId(&ids);
        if (!findNamed(content, CATALOGUE_UNITS, id.text)) {
            return false;
        }
        if (count > MAX_ROSTER) {
            return refuse(formatLine("--squad takes up to %d units", MAX_ROSTER));
        }
    }
    return true;
}

/* A mission's own demands come before --squad. */
static void warnOfChangedSquad(const Chapter *chapter, const char *ids)
{
    Arena arena = {0};
    IdList squad = {0};
    while (ids[strspn(ids, ", ")]) {
        squad = withId(squad, takeSquadId(&ids).text, &arena);
    }
    for (int i = 0; i < chapter->required.count; i++) {
        const char *id = chapter->required.items[i]->id;
        if (!listsId(squad, id)) {
            fprintf(stderr, "sdl2TBS: warning: this mission requires '%s', who joins --squad\n",
                    id);
            squad = withId(squad, id, &arena);
        }
    }
    if (chapter->squadSize > 0 && squad.count > chapter->squadSize) {
        fprintf(stderr,
                "sdl2TBS: warning: this mission takes %s, so %d of --squad must stay behind\n",
                counted(chapter->squadSize, "unit").text, squad.count - chapter->squadSize);
    }
    freeArena(&arena);
}

bool checkVariablesOption(const Options *options, const Content *content)
{
    if (!options->setup.story || isGeneratedMap(content, options->setup.map)) {
        return true;
    }
    Diagnostics ignored = {0}; /* a broken map is reported when it is played */
    NamedValues values = {0};
    parseValues(options->setup.story, &ignored.arena, &values);
    Scenario *scenario = loadScenario(content, options->setup.map, &ignored);
    Vocabulary words = {.content = content, .scenario = scenario};
    bool isGood = true;
    for (int i = 0; scenario && i < values.count && isGood; i++) {
        const char *name = values.items[i].name;
        isGood =
            hasWord(&words, WORD_READ_VARIABLE, name) || hasWord(&words, WORD_SET_VARIABLE, name) ||
            (scenario->generator && strstr(scenario->place.source->text, name)) ||
            refuse(formatLine("--vars names '%s', which neither this map nor a campaign uses%s",
                              name, suggestWord(&words, WORD_READ_VARIABLE, name).text));
    }
    freeVocabulary(&words);
    destroyScenario(scenario);
    freeDiagnostics(&ignored);
    return isGood;
}

bool checkSquadOption(const Options *options, const Content *content)
{
    if (!options->setup.squad || options->playsRun) {
        return true;
    }
    int chapter = 0;
    const Campaign *campaign =
        options->setup.map ? findChapter(content, options->setup.map, &chapter) : NULL;
    if (campaign && campaign->roster.count > 0) {
        bool areUnits = checkRosterOption(content, options->setup.squad);
        if (areUnits) {
            warnOfChangedSquad(&campaign->chapters.items[chapter], options->setup.squad);
        }
        return areUnits;
    }
    if (!isGeneratedMap(content, options->setup.map) || options->load || options->replay) {
        return refuse(formatLine("--squad goes with --run, or with a new generated map"));
    }
    Arena arena = {0};
    bool isGood = readSquad(content, options->setup.squad, &(RunSetup){0}, &arena);
    freeArena(&arena);
    return isGood;
}

bool readRunOptions(const Options *options, const Content *content, RunSetup *setup, Arena *arena)
{
    const Controller *chosen = options->setup.controllers;
    *setup =
        (RunSetup){.definition = options->runId ? findNamed(content, CATALOGUE_RUNS, options->runId)
                                                : defaultRun(content),
                   .seed = options->setup.seed,
                   .tier = options->tier,
                   .wizards = chosen[SIDE_WIZARDS] == CONTROLLER_DEFAULT ? CONTROLLER_HUMAN
                                                                         : chosen[SIDE_WIZARDS],
                   .ghosts = chosen[SIDE_GHOSTS] == CONTROLLER_DEFAULT ? CONTROLLER_NORMAL
                                                                       : chosen[SIDE_GHOSTS]};
    const RunDefinition *definition = setup->definition;
    if (!definition && options->runId) {
        return false;
    }
    if (!definition) {
        return refuse(formatLine("the mods leave no run that can be played; try --check"));
    }
    if (!isPlayableRun(content, definition)) {
        return refuse(formatLine("the run '%s' cannot be played: %s", definition->id,
                                 whyUnplayable(content, definition).text));
    }
    if (setup->ghosts == CONTROLLER_HUMAN) {
        return refuse(formatLine("the ghosts of a run are played by the AI: easy, normal or hard"));
    }
    if (setup->tier > definition->tiers.count) {
        return refuse(formatLine("--tier needs a number from 0 to %d, not '%d'",
                                 definition->tiers.count, setup->tier));
    }
    for (int i = 0; i < options->relics.count; i++) {
        const Relic *relic = findNamed(content, CATALOGUE_RELICS, options->relics.items[i]);
        if (!relic) {
            return false;
        }
        APPEND(setup->granted, arena, const Relic *, relic);
    }
    return !options->setup.squad || readSquad(content, options->setup.squad, setup, arena);
}
