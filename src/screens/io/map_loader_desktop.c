#include "screens/io/map_loader.h"

static void setProgress(void *context, int percent)
{
    SDL_AtomicSet(&((MapLoader *)context)->percent, percent);
}

static int loadOnThread(void *context)
{
    MapLoader *loader = context;
    MapRequest request = mapRequestFor(loader->content, &loader->setup);
    request.onProgress = setProgress;
    request.context = loader;
    loader->scenario =
        makeScenario(loader->content, &loader->setup, &request, &loader->diagnostics);
    SDL_SemPost(loader->done);
    return 0;
}

void startMapLoad(MapLoader *loader, const Content *content, const Setup *setup)
{
    Arena arena = {0};
    Setup copy = copySetup(setup, &arena);
    freeMapLoader(loader);
    *loader = (MapLoader){.busy = true,
                          .content = content,
                          .setup = copy,
                          .arena = arena,
                          .done = SDL_CreateSemaphore(0)};
    loader->thread = SDL_CreateThread(loadOnThread, "map", loader);
    if (!loader->thread) {
        loadOnThread(loader); /* no thread could be started, so load it here */
    }
}

bool finishMapLoad(MapLoader *loader, Uint32 milliseconds)
{
    if (!loader->busy || SDL_SemWaitTimeout(loader->done, milliseconds) != 0) {
        return false;
    }
    SDL_WaitThread(loader->thread, NULL);
    loader->busy = false;
    return true;
}

void freeMapLoader(MapLoader *loader)
{
    if (finishMapLoad(loader, SDL_MUTEX_MAXWAIT)) {
        destroyScenario(loader->scenario);
    }
    if (loader->done) {
        SDL_DestroySemaphore(loader->done);
    }
    freeDiagnostics(&loader->diagnostics);
    freeArena(&loader->arena);
    *loader = (MapLoader){0};
}
