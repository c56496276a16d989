#include "content/checks/map_checks.h"

#include "content/checks/map_copies.h"
#include "content/load_scenario.h"
#include "content/maps/campaign.h"

static void checkAssetsOfMap(const MapChecks *check, const Scenario *scenario)
{
    if (check->checkAssets) {
        check->checkAssets(check->context, scenario);
    }
}

/* Tries a generator on a few more seeds, and at each size that it offers, until it fails. */
static void checkOtherSeeds(MapChecks *check, const Scenario *first, const char *name,
                            Diagnostics *diagnostics)
{
    enum { SEEDS = 5 };
    Sizes sizes = sizesOffered(check->content, first, &check->arena);
    bool works = true;
    for (int i = 1; i < SEEDS + sizes.count && works; i++) {
        MapInputs inputs = {(uint64_t)i, .size = i < SEEDS ? (Point){0} : sizes.items[i - SEEDS]};
        Scenario *scenario = loadScenarioWith(check->content, name, &inputs, diagnostics);
        works = scenario != NULL;
        if (works) {
            checkMapPlayability(&check->playability, check->content, scenario, name, diagnostics);
            collectMapTexts(&check->texts, scenario, name);
        }
        destroyScenario(scenario);
    }
}

static void checkListedMap(MapChecks *check, const char *name, Diagnostics *diagnostics)
{
    Scenario *scenario = loadScenario(check->content, name, diagnostics);
    if (scenario) {
        checkAssetsOfMap(check, scenario);
        checkMapPlayability(&check->playability, check->content, scenario, name, diagnostics);
        collectMapTexts(&check->texts, scenario, name);
    }
    if (scenario && scenario->generator) {
        checkOtherSeeds(check, scenario, name, diagnostics);
    }
    destroyScenario(scenario);
}

static void warnOfFirstError(MapChecks *check, const Diagnostics *problems, const char *prefix)
{
    for (int i = 0; i < problems->list.count; i++) {
        const Diagnostic *problem = &problems->list.items[i];
        if (problem->severity == SEVERITY_ERROR) {
            reportWarning(check->diagnostics,
                          (Place){&(Source){.path = problem->path}, problem->line, problem->column},
                          "%s: %s", prefix, problem->message);
            return;
        }
    }
}

/* A built-in map that a mod breaks gets only a warning: a mod that removes a unit should not have
 * to replace every map that uses it. */
static void checkGameMapUnderMods(MapChecks *check, const char *name)
{
    Diagnostics problems = {0};
    checkListedMap(check, name, &problems);
    warnOfFirstError(check, &problems, "this map cannot be played with the mod");
    freeDiagnostics(&problems);
}

/* True if it is named like a copy of another map, and no campaign uses it. */
static bool isStrayCopy(const Content *content, const char *name, Arena *arena)
{
    const char *original = originalMapName(name, arena);
    int chapter = 0;
    if (!original || findChapter(content, name, &chapter)) {
        return false;
    }
    Diagnostics ignored = {0};
    bool hasOriginal = findMap(content->files, original, arena, &ignored).name != NULL;
    freeDiagnostics(&ignored);
    return hasOriginal;
}

/* Its art is left out, since a missing image is reported only once, and that must be for a map
 * that is in use. */
static void checkStrayCopy(MapChecks *check, const char *name)
{
    Diagnostics problems = {0};
    Scenario *scenario = loadScenario(check->content, name, &problems);
    if (scenario) {
        collectMapTexts(&check->texts, scenario, name);
    }
    warnOfFirstError(check, &problems, "this seems to be a spare copy, and cannot be played");
    destroyScenario(scenario);
    freeDiagnostics(&problems);
}

void checkMapByName(MapChecks *check, const char *name)
{
    const Content *content = check->content;
    Diagnostics *diagnostics = check->diagnostics;
    if (!canReadMaps(content) || hasTooManyErrors(diagnostics)) {
        return;
    }
    Arena arena = {0};
    if (isStrayCopy(content, name, &arena)) {
        checkStrayCopy(check, name);
    } else if (content->files->layers.count == 1 ||
               findMap(content->files, name, &arena, diagnostics).layer > 0) {
        checkListedMap(check, name, diagnostics);
    } else if (!content->hasErrors) {
        checkGameMapUnderMods(check, name);
    }
    freeArena(&arena);
}

void freeMapChecks(MapChecks *check)
{
    freeTexts(&check->texts);
    freePlayability(&check->playability);
    freeArena(&check->arena);
}
