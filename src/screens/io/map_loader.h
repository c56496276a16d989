/* Generates or reads a scenario on a background thread, or in a browser's worker, so that the
 * window stays responsive. The loader keeps its own copy of the setup, and collects errors in its
 * own diagnostics. */
#pragma once

#include <SDL.h>

#include "content/setup.h"

/* All zeroes is idle. It must not be moved while busy, because the thread points to it. */
typedef struct MapLoader {
    bool busy;
    const Content *content;
    Setup setup;
    Arena arena; /* holds the strings of `setup` */
    SDL_Thread *thread;
    SDL_sem *done;
    SDL_atomic_t percent;

    /* Only the thread may touch these until it is done. */
    Scenario *scenario;
    Diagnostics diagnostics;
} MapLoader;

/* Waits for any load in progress and discards it. The content must outlive the new load. */
void startMapLoad(MapLoader *loader, const Content *content, const Setup *setup);
/* Waits up to `milliseconds`, and returns true if the load has just finished. The caller then owns
 * `scenario`, which is NULL if `diagnostics` has errors. */
bool finishMapLoad(MapLoader *loader, Uint32 milliseconds);
/* Waits for any load in progress and discards it. The loader is then idle, and can be used again.
 */
void freeMapLoader(MapLoader *loader);
