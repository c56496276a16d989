#include "content/setup.h"

#include <string.h>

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

static Scenario *loadForSquad(const Content *content, const Setup *setup, Diagnostics *diagnostics)
{
    Squad squad = squadFor(content, setup);
    Scenario *scenario = loadSeededScenario(content, setup->map, setup->seed, diagnostics);
    if (scenario && squad.count > 0) {
        replaceSquad(scenario, squad.units, squad.count);
    }
    return scenario;
}

Scenario *makeScenario(const Content *content, const Setup *setup, const MapRequest *request,
                       Diagnostics *diagnostics)
{
    bool generated = isGeneratedMap(content, setup->map);
    MapRequest usual = mapRequestFor(content, setup);
    request = request ? request : &usual;
    Scenario *scenario = generated ? generateForSquad(content, setup, request)
                                   : loadForSquad(content, setup, diagnostics);
    if (scenario && (!generated || (setup->map && setup->upgrades))) {
        upgradeSquad(content, setup, scenario);
    }
    return scenario;
}
