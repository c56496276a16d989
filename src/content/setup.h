/* The choices that make one battle. The same choices, with the same commands, give the same one. */
#pragma once

#include "content/scenario.h"

/* The first three are in the order of the AI's levels. */
typedef enum Controller {
    CONTROLLER_EASY,
    CONTROLLER_NORMAL,
    CONTROLLER_HARD,
    CONTROLLER_HUMAN,
    CONTROLLER_COUNT
} Controller;

static const char *const CONTROLLER_NAMES[] = {"easy", "normal", "hard", "human", NULL};

typedef struct Setup {
    const char *map; /* a name or a path; borrowed */
    uint64_t seed;
    Point size;           /* of a generated map */
    const char *haunting; /* an id, for a generated map; borrowed */
    Controller controllers[SIDE_COUNT];
} Setup;

/* The request for a generated map. A size or haunting that is not set is the default. */
static inline CaveRequest caveRequestFor(const Content *content, const Setup *setup)
{
    Point size = setup->size.x > 0 ? setup->size : content->skirmish.size;
    const Haunting *haunting =
        setup->haunting ? findData(content, CATALOGUE_HAUNTINGS, setup->haunting) : NULL;
    return (CaveRequest){.seed = setup->seed,
                         .width = size.x,
                         .height = size.y,
                         .haunting = haunting ? haunting : content->skirmish.haunting};
}
