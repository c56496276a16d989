/* The main loop. Each pass draws a frame, waits out the rest of the frame's time, reads SDL's
 * events and runs as many fixed-length ticks as the clock says are due. When nothing is happening,
 * pacing.h leaves out frames, and the wait is longer but ends at the first event. While the window
 * is hidden, or paused in the background, it sleeps until an event arrives, and the game's time
 * stands still.
 *
 * In a browser the page owns the loop, and calls runFrame() for each frame that it will show. */
#include "screens/loop.h"

#include "engine/host/host.h"
#include "screens/editing/editing.h"
#include "screens/pacing.h"
#include "screens/session/dropped_files.h"

enum {
    MAX_FRAME_RATE = 250,
    SLEEP_POLL_MILLISECONDS = 600,
    PAD_POLL_MILLISECONDS = 12,
    PAD_IDLE_SECONDS = 300,
    STICK_NOISE = SDL_JOYSTICK_AXIS_MAX / 6
};

/* A stick at rest keeps sending small movements. */
static bool isStickNoise(const SDL_Event *event)
{
    return event->type == SDL_JOYAXISMOTION ||
           (event->type == SDL_CONTROLLERAXISMOTION && abs(event->caxis.value) < STICK_NOISE);
}

static void handleEvent(App *app, const SDL_Event *event)
{
    app->events += !isStickNoise(event);
    if (event->type == SDL_QUIT) {
        app->quit = mayQuitEditing(app);
    } else if (event->type == SDL_RENDER_DEVICE_RESET) {
        if (app->stage) {
            dropStageGraphics(app->stage);
        }
        if (app->editor) {
            dropEditorGraphics(app->editor);
        }
        dropThumbnail(&app->fileList);
        clearModPreview(&app->modPreview);
        reloadGraphics(&app->engine);
    } else if (event->type == SDL_RENDER_TARGETS_RESET) {
        app->engine.canvas.generation++;
    } else if (event->type == SDL_DROPFILE) {
        freeDiagnostics(&app->problems); /* they would seem to be this file's */
        useForwardSlashes(event->drop.file);
        (app->editor ? dropOnEditor : openDropped)(app, event->drop.file);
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
static bool isPlayingToSpectator(const App *app)
{
    const Stage *stage = app->stage;
    if (!stage || app->screens[app->depth - 1].id != SCREEN_BATTLE || stage->paused) {
        return false;
    }
    return stage->match.replaying ? stage->match.replayed < stage->match.recording.entries.count
                                  : isWatching(stage);
}

/* The desktop counts only the keyboard and the mouse as activity, so its screensaver would start
 * during play with a controller. */
static bool isPadInUse(const InputReader *input)
{
    return input->last.device == DEVICE_PAD &&
           input->ticksSincePress < PAD_IDLE_SECONDS * TICKS_PER_SECOND;
}

static void runDueTicks(App *app, double seconds)
{
    for (int ticks = advanceClock(&app->clock, seconds); ticks > 0 && !app->quit; ticks--) {
        tickApp(app);
    }
}

void advanceApp(App *app, double seconds)
{
    pumpEvents(app);
    runDueTicks(app, seconds);
    if (isPlayingToSpectator(app) || isPadInUse(&app->engine.input)) {
        SDL_DisableScreenSaver();
    } else {
        SDL_EnableScreenSaver();
    }
}

static double secondsNow(void)
{
    return (double)SDL_GetPerformanceCounter() / (double)SDL_GetPerformanceFrequency();
}

/* The least time that a frame may take, in seconds. There is a limit even with vsync, because the
 * software renderer reports vsync but does not wait. It is slightly less than the display's period,
 * so that a real vsync is never missed. */
static double minFrameSeconds(const App *app)
{
    SDL_DisplayMode mode = {0};
    SDL_GetCurrentDisplayMode(SDL_GetWindowDisplayIndex(app->engine.window), &mode);
    int rate = !app->engine.settings.vsync ? MAX_FRAME_RATE
               : mode.refresh_rate > 0     ? mode.refresh_rate
                                           : TICKS_PER_SECOND;
    return 0.97 / rate;
}

/* True if the battle is paused, the window has no focus, and there is nothing new to draw. */
static bool canSleep(const App *app)
{
    const Stage *stage = app->stage;
    bool paused = stage && !stage->backdrop && !app->mapLoader.busy && !stage->finished &&
                  (stage->paused || app->screens[app->depth - 1].id != SCREEN_BATTLE);
    return paused && app->fade == 0 && app->watch.seen == app->watch.loaded &&
           app->engine.input.last.unfocused && app->engine.input.queue.count == 0;
}

/* Sleeps until an event arrives or, if the window is visible, a file changes. Music would use more
 * CPU time than everything else, so it fades out until the next tick. */
static void sleepUntilChange(App *app, bool hidden)
{
    playMusic(&app->engine.audio, (MusicChoice){0});
    SDL_EnableScreenSaver();
    while (!SDL_WaitEventTimeout(NULL, SLEEP_POLL_MILLISECONDS) &&
           (hidden || !haveFilesChanged(app))) {
    }
}

/* With a controller plugged in, SDL's own wait would wake every millisecond to poll it. */
static void waitForEvent(const App *app, double until)
{
    int left = 0;
    while ((left = (int)ceil(1000 * (until - secondsNow()))) > 0) {
        bool polls = app->engine.input.pads.count > 0;
        if (SDL_WaitEventTimeout(NULL, polls ? 0 : left)) {
            return;
        }
        SDL_Delay(polls ? (Uint32)minInt(left, PAD_POLL_MILLISECONDS) : 0);
    }
}

/* Returns the time up to which ticks have been run. They run before the event that ended the wait
 * is read, so that a key does not seem to have been held all that time. */
static double idleUntilEvent(App *app, double last, double seconds)
{
    waitForEvent(app, last + seconds);
    double now = secondsNow();
    runDueTicks(app, now - last);
    return now;
}

typedef struct PageLoop {
    App *app;
    Pacing pacing;
} PageLoop;

static const char *runFrame(void *context, double seconds)
{
#define SCREEN_NAME(id, function) [id] = #id,
    static const char *const NAMES[SCREEN_COUNT] = {SCREEN_LIST(SCREEN_NAME)};
#undef SCREEN_NAME
    PageLoop *loop = context;
    App *app = loop->app;
    advanceApp(app, seconds);
    if (updatePacing(&loop->pacing, app)) {
        drawApp(app);
        SDL_RenderPresent(app->engine.canvas.renderer);
    }
    return NAMES[topScreen(app)->id] + strlen("SCREEN_");
}

static void pauseFrames(void *context)
{
    App *app = ((PageLoop *)context)->app;
    autosaveOnPausing(app);
    if (app->editor) {
        keepEditorWork(app->editor);
    }
}

void runApp(App *app)
{
    Pacing pacing = {0};
    double last = secondsNow();
    tickApp(app);
    offerMainLoop(&(FrameLoop){runFrame, pauseFrames, &(PageLoop){.app = app}});
    while (!app->quit) {
        bool hidden =
            SDL_GetWindowFlags(app->engine.window) & (SDL_WINDOW_MINIMIZED | SDL_WINDOW_HIDDEN);
        if (updatePacing(&pacing, app) && !hidden) {
            drawApp(app);
            SDL_RenderPresent(app->engine.canvas.renderer);
        }
        if (hidden || canSleep(app)) {
            sleepUntilChange(app, hidden);
            last = secondsNow() - (hidden ? 0 : TICK_SECONDS);
        } else if (pacing.pace != PACE_FULL) {
            app->isStill = pacing.pace == PACE_STILL;
            last = idleUntilEvent(app, last, idleSeconds(&pacing));
            app->isStill = false;
            advanceApp(app, 0);
            continue;
        }
        double spare = minFrameSeconds(app) - (secondsNow() - last);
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
