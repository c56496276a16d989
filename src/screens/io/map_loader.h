/* Makes or reads a scenario on a thread of its own, so that the window stays alive meanwhile. */
#pragma once

#include <SDL.h>

#include "content/setup.h"

/* All zeroes is idle. It must not be moved while busy. */
typedef struct MapLoader {
    bool busy;
    const Content *content;
    Setup setup;
    Arena arena; /* the setup's text */
    SDL_Thread *thread;
    SDL_sem *done;
    SDL_atomic_t percent;

    /* The thread's own until it is done. */
    Scenario *scenario;
    Diagnostics diagnostics;
} MapLoader;

/* Drops any load in progress. The content must outlive the load. */
void startMapLoad(MapLoader *loader, const Content *content, const Setup *setup);
/* Waits up to `milliseconds`. Once it returns true, the caller takes `scenario`, which is NULL if
 * `diagnostics` has errors. */
bool finishMapLoad(MapLoader *loader, Uint32 milliseconds);
void freeMapLoader(MapLoader *loader);
