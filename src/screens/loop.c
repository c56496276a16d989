#include "screens/loop.h"

#include "screens/session/dropped_files.h"

enum { MAX_FRAME_RATE = 250, SLEEP_POLL_MILLISECONDS = 600, PAD_IDLE_SECONDS = 300 };

static void handleEvent(App *app, const SDL_Event *event)
{
    if (event->type == SDL_QUIT) {
        app->quit = true;
    } else if (event->type == SDL_RENDER_DEVICE_RESET) {
        if (app->stage) {
            dropStageGraphics(app->stage);
        }
        dropThumbnail(&app->fileList);
        reloadGraphics(&app->engine);
    } else if (event->type == SDL_DROPFILE) {
        useForwardSlashes(event->drop.file);
        openDropped(app, event->drop.file);
        SDL_free(event->drop.file);
    } else if (event->type == SDL_DROPTEXT) {
        SDL_free(event->drop.file);
    } else {
        queueInput(&app->engine.input, event);
    }
}

void pumpEvents(App *app)
{
    for (SDL_Event event; SDL_PollEvent(&event);) {
        handleEvent(app, &event);
    }
}

/* True while the AI or a replay is playing to a spectator. */
static bool isShowingBattle(const App *app)
{
    const Stage *stage = app->stage;
    if (!stage || app->screens[app->depth - 1].id != SCREEN_BATTLE || stage->paused) {
        return false;
    }
    return stage->match.replaying ? stage->match.replayed < stage->match.recording.entries.count
                                  : isWatching(stage);
}

/* The desktop counts only the keyboard and the mouse as activity. */
static bool isPadInUse(const InputReader *input)
{
    return input->last.device == DEVICE_PAD &&
           input->ticksSincePress < PAD_IDLE_SECONDS * TICKS_PER_SECOND;
}

void advanceApp(App *app, double seconds)
{
    pumpEvents(app);
    for (int ticks = advanceClock(&app->clock, seconds); ticks > 0 && !app->quit; ticks--) {
        tickApp(app);
    }
    if (isShowingBattle(app) || isPadInUse(&app->engine.input)) {
        SDL_DisableScreenSaver();
    } else {
        SDL_EnableScreenSaver();
    }
}

static double secondsNow(void)
{
    return (double)SDL_GetPerformanceCounter() / (double)SDL_GetPerformanceFrequency();
}

/* The software renderer claims vsync and does not wait, so there is always a limit. It is a little
 * short of the display's period, so that real vsync is never missed. */
static double shortestFrame(const App *app)
{
    SDL_DisplayMode mode = {0};
    SDL_GetCurrentDisplayMode(SDL_GetWindowDisplayIndex(app->engine.window), &mode);
    int rate = !app->engine.settings.vsync ? MAX_FRAME_RATE
               : mode.refresh_rate > 0     ? mode.refresh_rate
                                           : TICKS_PER_SECOND;
    return 0.97 / rate;
}

/* Paused, in the background, and with nothing new to show. */
static bool canSleep(const App *app)
{
    const Stage *stage = app->stage;
    bool paused = stage && !stage->backdrop && !app->mapLoader.busy && !stage->finished &&
                  (stage->paused || app->screens[app->depth - 1].id != SCREEN_BATTLE);
    return paused && app->fade == 0 && app->watch.seen == app->watch.loaded &&
           app->engine.input.last.unfocused && app->engine.input.queue.count == 0;
}

/* Until there is an event or, if the window can be seen, a file changes. Music would cost more than
 * all the rest, so it fades until the next tick. */
static void sleepUntilChange(App *app, bool hidden)
{
    playMusic(&app->engine.audio, NULL);
    SDL_EnableScreenSaver();
    while (!SDL_WaitEventTimeout(NULL, SLEEP_POLL_MILLISECONDS) &&
           (hidden || !haveFilesChanged(app))) {
    }
}

void runApp(App *app)
{
    double last = secondsNow();
    for (tickApp(app); !app->quit;) {
        bool hidden =
            SDL_GetWindowFlags(app->engine.window) & (SDL_WINDOW_MINIMIZED | SDL_WINDOW_HIDDEN);
        if (!hidden) {
            drawApp(app);
            SDL_RenderPresent(app->engine.canvas.renderer);
        }
        if (hidden || canSleep(app)) {
            sleepUntilChange(app, hidden);
            last = secondsNow() - (hidden ? 0 : TICK_SECONDS);
        }
        double spare = shortestFrame(app) - (secondsNow() - last);
        SDL_Delay(spare > 0 ? (Uint32)(spare * 1000) : 0);
        double now = secondsNow();
        advanceApp(app, hidden ? 0 : now - last);
        last = now;
    }
}

void runAppFor(App *app, int ticks)
{
    if (ticks == 0 && app->ticks == 0) {
        layOutFirstFrame(app);
    }
    for (int i = 0; i < ticks && !app->quit; i++) {
        pumpEvents(app);
        tickApp(app);
    }
}
