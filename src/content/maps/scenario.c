#include "content/maps/scenario.h"

#include <stdlib.h>

#include "content/maps/map_sides.h"

const Theme *themeForSeed(const Content *content, uint64_t seed)
{
    Random random = seedRandom(seed, STREAM_COSMETIC);
    return content->skirmish.themes.items[randomBelow(&random, content->skirmish.themes.count)];
}

/* Gives a generated map its theme and its sides. */
static Scenario *finishGenerated(const Content *content, Scenario *scenario, uint64_t seed)
{
    scenario->theme = themeForSeed(content, seed);
    Diagnostics ignored = {0}; /* units of a ninth side become ghosts */
    completeSides(content, scenario, &ignored);
    freeDiagnostics(&ignored);
    return scenario;
}

Scenario *generateScenario(const Content *content, const MapRequest *request)
{
    Scenario *scenario = allocate(1, sizeof *scenario);
    generateMaze(&scenario->map, &content->generator, request);
    return finishGenerated(content, scenario, request->seed);
}

Scenario *generateArenaScenario(const Content *content, const MapRequest *request)
{
    Scenario *scenario = allocate(1, sizeof *scenario);
    generateArena(&scenario->map, &content->generator, &content->arenas, request);
    return finishGenerated(content, scenario, request->seed);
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
