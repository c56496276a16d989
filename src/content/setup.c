#include "content/setup.h"

const char *const CONTROLLER_NAMES[] = {"easy", "normal", "hard", "human", NULL};

Setup copySetup(const Setup *setup, Arena *arena)
{
    Setup copy = *setup;
    copy.map = arenaString(arena, setup->map ? setup->map : SKIRMISH_MAP);
    copy.haunting = setup->haunting ? arenaString(arena, setup->haunting) : NULL;
    return copy;
}

CaveRequest caveRequestFor(const Content *content, const Setup *setup)
{
    Point size = setup->size.x > 0 ? setup->size : content->skirmish.size;
    const Haunting *haunting =
        setup->haunting ? findData(content, CATALOGUE_HAUNTINGS, setup->haunting) : NULL;
    return (CaveRequest){.seed = setup->seed,
                         .width = size.x,
                         .height = size.y,
                         .haunting = haunting ? haunting : content->skirmish.haunting};
}

Scenario *makeScenario(const Content *content, const char *map, const CaveRequest *request,
                       Diagnostics *diagnostics)
{
    return isSkirmish(map) ? generateScenario(content, request)
                           : loadScenario(content, map, diagnostics);
}
