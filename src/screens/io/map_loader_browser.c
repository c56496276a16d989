/* A page has no threads. A map that is quick to make is made at once, and any other by a second
 * copy of the game in a Web Worker, which replies with the map or with its first error. If no
 * worker replies, the map is made here after all. */
#include "screens/io/map_loader.h"

#include "base/page.h"
#include "content/load_content.h"
#include "content/maps/scripted_map.h"
#include "data/store.h"
#include "save/format/map_transfer.h"

#define REQUEST_PATH "/tmp/map-request"
#define REPLY_PATH "/tmp/map-reply"
#define ERROR_MARK "!"

/* A maze of this many tiles takes a few milliseconds, far less than a worker takes to start. */
enum { QUICK_MAZE_TILES = 128 * 128 };

static bool isSlowToMake(const Content *content, const Setup *setup)
{
    if (!isGeneratedMap(content, setup->map)) {
        return isScriptedMap(content, setup->map);
    }
    MapRequest request = mapRequestFor(content, setup);
    return request.width * request.height > QUICK_MAZE_TILES;
}

static void postProgress(void *context, int percent)
{
    (void)context;
    pageReportProgress(percent);
}

static Bytes replyWithError(const Diagnostics *problems, Arena *arena)
{
    int first = 0;
    while (problems->list.items[first].severity != SEVERITY_ERROR) {
        first++;
    }
    const char *text =
        arenaFormat(arena, ERROR_MARK "%s", describeDiagnostic(&problems->list.items[first]).text);
    return (Bytes){text, strlen(text)};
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
        bytes = scenario ? encodeScenario(scenario, arena) : replyWithError(&problems, arena);
        replaceFile(replyPath, bytes, false, &problems);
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

/* Returns false if there is no reply that can be used. */
static bool takeReply(MapLoader *loader)
{
    Diagnostics ignored = {0};
    Bytes bytes;
    bool read = readDiskFile(REPLY_PATH, MAX_DATA_BYTES, &ignored.arena, &bytes, &ignored);
    bool failed = read && startsWith(bytes.data, ERROR_MARK);
    if (failed) {
        /* The message has its own place, so it needs no path. */
        reportFileError(&loader->diagnostics, "", "%s", bytes.data + strlen(ERROR_MARK));
    } else if (read) {
        loader->scenario = decodeScenario(loader->content, bytes, &ignored);
    }
    remove(REPLY_PATH);
    freeDiagnostics(&ignored);
    return failed || loader->scenario;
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
    if (!takeReply(loader)) {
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
