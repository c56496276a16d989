#include "content/setup.h"

#include <string.h>

#include "content/campaign/story_search.h"
#include "content/definitions/run_types.h"
#include "content/maps/campaign.h"
#include "content/maps/map_sides.h"
#include "content/maps/squad_places.h"

const char *const CONTROLLER_NAMES[] = {
    [CONTROLLER_EASY] = "easy",   [CONTROLLER_NORMAL] = "normal",   [CONTROLLER_HARD] = "hard",
    [CONTROLLER_HUMAN] = "human", [CONTROLLER_DEFAULT] = "default", NULL,
};
_Static_assert(COUNT_OF(CONTROLLER_NAMES) == CONTROLLER_COUNT + 1,
               "one name for each value, and NULL");

Setup copySetup(const Setup *setup, Arena *arena)
{
    Setup copy = *setup;
    copy.map = arenaString(arena, setup->map ? setup->map : SKIRMISH_MAP);
    copy.haunting = setup->haunting ? arenaString(arena, setup->haunting) : NULL;
    copy.campaign = setup->campaign ? arenaString(arena, setup->campaign) : NULL;
    copy.upgrades = setup->upgrades ? arenaString(arena, setup->upgrades) : NULL;
    copy.squad = setup->squad ? arenaString(arena, setup->squad) : NULL;
    copy.story = setup->story ? arenaString(arena, setup->story) : NULL;
    copy.run = setup->run ? arenaString(arena, setup->run) : NULL;
    return copy;
}

Line takeSquadId(const char **ids)
{
    static const char SEPARATORS[] = ", ";
    const char *start = *ids + strspn(*ids, SEPARATORS);
    Line id = {""};
    appendBytes(&id, start, strcspn(start, SEPARATORS));
    *ids = start + strcspn(start, SEPARATORS);
    return id;
}

MapRequest mapRequestFor(const Content *content, const Setup *setup)
{
    Point usual = isArena(content, setup->map) ? content->arenas.size : content->skirmish.size;
    Point size = setup->size.x > 0 ? setup->size : usual;
    const Haunting *haunting =
        setup->haunting ? findData(content, CATALOGUE_HAUNTINGS, setup->haunting) : NULL;
    return (MapRequest){.seed = setup->seed,
                        .withoutEscort = setup->controllers[SIDE_GHOSTS] == CONTROLLER_HUMAN,
                        .width = size.x,
                        .height = size.y,
                        .haunting = haunting ? haunting : content->skirmish.haunting};
}

/* An id that no longer exists, as when its mod is switched off, is skipped. */
static Upgrades upgradesFor(const Content *content, const Setup *setup)
{
    int chapter = 0;
    const Campaign *campaign = setup->upgrades ? NULL : findChapter(content, setup->map, &chapter);
    Upgrades upgrades = campaign ? typicalUpgrades(campaign, chapter) : (Upgrades){0};
    for (const char *rest = setup->upgrades; rest && *rest && upgrades.count < MAX_CHAPTERS;
         rest += strspn(rest, " ")) {
        Line id = {""};
        appendBytes(&id, rest, strcspn(rest, " "));
        rest += strcspn(rest, " ");
        upgrades.items[upgrades.count] = findData(content, CATALOGUE_UPGRADES, id.text);
        upgrades.count += upgrades.items[upgrades.count] != NULL;
    }
    return upgrades;
}

static Upgrades easyUpgradesFor(const Content *content, const Setup *setup)
{
    int chapter = 0;
    const Campaign *campaign = findChapter(content, setup->map, &chapter);
    Upgrades upgrades = {0};
    if (campaign && setup->controllers[SIDE_GHOSTS] == CONTROLLER_EASY) {
        for (int i = 0; i < campaign->easyUpgrades.count; i++) {
            upgrades.items[upgrades.count++] = campaign->easyUpgrades.items[i];
        }
    }
    return upgrades;
}

static void upgradeSquad(const Content *content, const Setup *setup, Scenario *scenario)
{
    Upgrades upgrades = upgradesFor(content, setup);
    applyUpgrades(scenario, &upgrades);
    upgrades = easyUpgradesFor(content, setup);
    applyUpgrades(scenario, &upgrades);
    Diagnostics ignored = {0}; /* a side that an upgrade names is left out if there is no room */
    completeSides(content, scenario, &ignored);
    freeDiagnostics(&ignored);
}

typedef struct Squad {
    const EntityType *units[MAX_SQUAD];
    int count; /* 0 for the map's own squad */
} Squad;

/* A wizard that no longer exists is skipped. */
static Squad squadFor(const Content *content, const Setup *setup)
{
    Squad squad = {0};
    for (const char *ids = setup->squad; ids && *ids && squad.count < MAX_SQUAD;) {
        const RunWizard *wizard = findData(content, CATALOGUE_WIZARDS, takeSquadId(&ids).text);
        if (wizard) {
            squad.units[squad.count++] = wizard->unit;
        }
    }
    return squad;
}

static Scenario *generateForSquad(const Content *content, const Setup *setup,
                                  const MapRequest *request)
{
    Squad squad = squadFor(content, setup);
    Generator generator = content->generator;
    if (squad.count > 0) {
        generator.squad.items = squad.units;
        generator.squad.count = squad.count;
    }
    return generateScenarioWith(content, &generator, isArena(content, setup->map), request);
}

/* The story of the setup's campaign: where the player stands, or else a typical state. Its campaign
 * is NULL for a map that is in no campaign with state. */
static Story storyFor(const Content *content, const Setup *setup, Arena *arena)
{
    Story story = {content, .arena = arena};
    if (decodeState(setup->story, arena, &story.state)) {
        story.campaign = findData(content, CATALOGUE_CAMPAIGNS, story.state.campaign);
        return story;
    }
    int chapter = 0;
    const Campaign *campaign = setup->upgrades ? NULL : findChapter(content, setup->map, &chapter);
    if (campaign && campaign->hasState && !content->hasErrors) {
        story.campaign = campaign;
        story.state = typicalState(content, campaign, chapter, arena);
    }
    if (story.campaign && setup->squad) {
        story.state.squad = (IdList){0};
        for (const char *ids = setup->squad; ids[strspn(ids, ", ")];) {
            story.state.squad = withId(story.state.squad, takeSquadId(&ids).text, arena);
        }
    }
    return story;
}

static MapInputs inputsFor(const Setup *setup, const Story *story)
{
    MapInputs inputs = {setup->seed, .size = setup->size};
    if (story->campaign) {
        int chapter = lastChapterOf(story->campaign, &story->state);
        bool takesSize = chapter >= 0 && inputs.size.x == 0;
        inputs.size = takesSize ? story->campaign->chapters.items[chapter].size : inputs.size;
        inputs.variables = valuesIn(story->campaign, &story->state, story->arena);
    }
    if (setup->story) {
        parseValues(setup->story, story->arena, &inputs.variables);
    }
    return inputs;
}

static Scenario *loadForSquad(const Content *content, const Setup *setup, Diagnostics *diagnostics)
{
    Arena arena = {0};
    Story story = storyFor(content, setup, &arena);
    MapInputs inputs = inputsFor(setup, &story);
    Scenario *scenario = loadScenarioWith(content, setup->map, &inputs, diagnostics);
    if (!scenario) {
        freeArena(&arena);
        return NULL;
    }
    Setup rest = *setup;
    Squad squad = squadFor(content, setup);
    if (story.campaign) {
        fieldSquad(&story, scenario);
        rest.upgrades = ""; /* the story's have been given */
    } else if (squad.count > 0) {
        replaceSquad(scenario, squad.units, squad.count);
    }
    upgradeSquad(content, &rest, scenario);
    scenario->map.variables = inputs.variables;
    moveArena(&scenario->arena, &arena);
    return scenario;
}

Scenario *makeScenario(const Content *content, const Setup *setup, const MapRequest *request,
                       Diagnostics *diagnostics)
{
    if (!isGeneratedMap(content, setup->map)) {
        return loadForSquad(content, setup, diagnostics);
    }
    MapRequest usual = mapRequestFor(content, setup);
    Scenario *scenario = generateForSquad(content, setup, request ? request : &usual);
    if (setup->map && setup->upgrades) {
        upgradeSquad(content, setup, scenario);
    }
    return scenario;
}
