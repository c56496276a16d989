#include "content/maps/scenario.h"

#include <stdlib.h>

#include "content/maps/map_sides.h"

Scenario *generateScenario(const Content *content, const MazeRequest *request)
{
    Scenario *scenario = allocate(1, sizeof *scenario);
    Random random = seedRandom(request->seed, STREAM_COSMETIC);
    scenario->theme =
        content->skirmish.themes.items[randomBelow(&random, content->skirmish.themes.count)];
    generateMaze(&scenario->map, &content->generator, request);
    Diagnostics ignored = {0}; /* units of a ninth side become ghosts */
    completeSides(content, scenario, &ignored);
    freeDiagnostics(&ignored);
    return scenario;
}

void listMaps(const Content *content, Arena *arena, Names *names)
{
    listMapNames(content->files, arena, names);
}

bool isSkirmish(const char *name)
{
    return sameIgnoringCase(name, SKIRMISH_MAP);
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
