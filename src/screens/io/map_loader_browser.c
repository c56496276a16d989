/* A page has no threads. A map that is quick to make is made at once, and any other by a second
 * copy of the game in a Web Worker. If that fails, the map is made here after all, which also gives
 * the messages for a map that is wrong. */
#include "screens/io/map_loader.h"

#include "base/page.h"
#include "content/load_content.h"
#include "data/store.h"
#include "save/format/map_transfer.h"

#define REQUEST_PATH "/tmp/map-request"
#define REPLY_PATH "/tmp/map-reply"

/* A maze of this many tiles takes a few milliseconds, far less than a worker takes to start. */
enum { QUICK_MAZE_TILES = 128 * 128 };

static bool isSlowToMake(const Content *content, const Setup *setup)
{
    MapRequest request = mapRequestFor(content, setup);
    return isGeneratedMap(content, setup->map) && !isArena(content, setup->map) &&
           (!isSkirmish(setup->map) || request.width * request.height > QUICK_MAZE_TILES);
}

static void postProgress(void *context, int percent)
{
    (void)context;
    pageReportProgress(percent);
}

void makeMapInWorker(const char *requestPath, const char *replyPath)
{
    Diagnostics problems = {0};
    Arena *arena = &problems.arena;
    Files files;
    Bytes bytes;
    Setup setup = {0};
    bool read = openFiles(&files, "sdl2TBS", "/game", &problems) &&
                readDiskFile(requestPath, MAX_DATA_BYTES, arena, &bytes, &problems) &&
                decodeMapRequest(bytes, &files, &setup, arena, &problems);
    Content *content = read ? loadContent(&files, &problems) : NULL;
    if (content) {
        MapRequest request = mapRequestFor(content, &setup);
        request.onProgress = postProgress;
        Scenario *scenario = makeScenario(content, &setup, &request, &problems);
        if (scenario) {
            replaceFile(replyPath, encodeScenario(scenario, arena), false, &problems);
        }
        destroyScenario(scenario);
    }
    destroyContent(content);
    closeFiles(&files);
    freeDiagnostics(&problems);
}

void startMapLoad(MapLoader *loader, const Content *content, const Setup *setup)
{
    Arena arena = {0};
    Setup copy = copySetup(setup, &arena);
    freeMapLoader(loader);
    *loader = (MapLoader){.busy = true, .content = content, .setup = copy, .arena = arena};
    if (isSlowToMake(content, &copy) &&
        replaceFile(REQUEST_PATH, encodeMapRequest(content, &copy, &loader->arena), false,
                    &loader->diagnostics)) {
        pageStartWorker(REQUEST_PATH, REPLY_PATH);
    }
}

/* NULL if no worker has made one. */
static Scenario *takeReply(const Content *content)
{
    Diagnostics ignored = {0};
    Bytes bytes;
    Scenario *scenario = readDiskFile(REPLY_PATH, MAX_DATA_BYTES, &ignored.arena, &bytes, &ignored)
                             ? decodeScenario(content, bytes, &ignored)
                             : NULL;
    remove(REPLY_PATH);
    freeDiagnostics(&ignored);
    return scenario;
}

bool finishMapLoad(MapLoader *loader, Uint32 milliseconds)
{
    if (!loader->busy) {
        return false;
    }
    int percent = pageWorkerProgress();
    if (percent >= 0 && milliseconds != SDL_MUTEX_MAXWAIT) {
        SDL_AtomicSet(&loader->percent, percent);
        return false;
    }
    pageStopWorker();
    loader->scenario = takeReply(loader->content);
    if (!loader->scenario) {
        loader->scenario =
            makeScenario(loader->content, &loader->setup, NULL, &loader->diagnostics);
    }
    loader->busy = false;
    return true;
}

void freeMapLoader(MapLoader *loader)
{
    if (loader->busy) {
        pageStopWorker();
        remove(REPLY_PATH);
    }
    freeDiagnostics(&loader->diagnostics);
    freeArena(&loader->arena);
    *loader = (MapLoader){0};
}
