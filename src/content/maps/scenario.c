#include "content/maps/scenario.h"

#include <stdlib.h>

#include "content/maps/map_sides.h"

const Theme *themeForSeed(const Content *content, uint64_t seed)
{
    Random random = seedRandom(seed, STREAM_COSMETIC);
    return content->skirmish.themes.items[randomBelow(&random, content->skirmish.themes.count)];
}

Scenario *generateScenarioWith(const Content *content, const Generator *generator, bool asArena,
                               const MapRequest *request)
{
    Scenario *scenario = allocate(1, sizeof *scenario);
    if (asArena) {
        generateArena(&scenario->map, generator, &content->arenas, request);
    } else {
        generateMaze(&scenario->map, generator, request);
    }
    scenario->theme = themeForSeed(content, request->seed);
    Diagnostics ignored = {0}; /* units of a ninth side become ghosts */
    completeSides(content, scenario, &ignored);
    freeDiagnostics(&ignored);
    return scenario;
}

Scenario *generateScenario(const Content *content, const MapRequest *request)
{
    return generateScenarioWith(content, &content->generator, false, request);
}

Scenario *generateArenaScenario(const Content *content, const MapRequest *request)
{
    return generateScenarioWith(content, &content->generator, true, request);
}

void listMaps(const Content *content, Arena *arena, Names *names)
{
    listMapNames(content->files, arena, names);
}

bool isSkirmish(const char *name)
{
    return sameIgnoringCase(name, SKIRMISH_MAP);
}

bool isArena(const Content *content, const char *name)
{
    return name && sameIgnoringCase(name, ARENA_MAP) && !hasMap(content->files, name);
}

bool isGeneratedMap(const Content *content, const char *name)
{
    return !name || isSkirmish(name) || isArena(content, name);
}

bool canReadMaps(const Content *content)
{
    return content->generator.floor && content->generator.wall &&
           content->skirmish.themes.count > 0;
}

bool isTiledMap(const Content *content, const char *name)
{
    Diagnostics ignored = {0};
    bool isTiled = isTiledPath(findMap(content->files, name, &ignored.arena, &ignored));
    freeDiagnostics(&ignored);
    return isTiled;
}

void destroyScenario(Scenario *scenario)
{
    if (scenario) {
        freeMap(&scenario->map);
        ARRAY_FREE(&scenario->origins);
        ARRAY_FREE(&scenario->diskFiles);
        freeArena(&scenario->arena);
        free(scenario);
    }
}
