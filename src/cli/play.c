/* The game in a window, as the command line asks for it. */
#include <errno.h>
#include <inttypes.h>
#include <time.h>

#include "cli/tasks.h"
#include "screens/loop.h"

static void traceTick(const App *app, void *context)
{
    Shot shot = app->stage ? app->stage->camera.shot : (Shot){.zoom = 1};
    Vec2 target = app->stage ? cameraTarget(&app->stage->camera).centre : shot.centre;
    fprintf(context, "%" PRId64 ",%.3f,%.3f,%.5f,%.3f,%d,%.3f,%.3f,%" PRId64 "\n", app->ticks,
            shot.centre.x, shot.centre.y, shot.zoom, shot.angle, app->heldByCamera, target.x,
            target.y, app->logicTicks);
}

static FILE *openTrace(const char *path, Diagnostics *diagnostics)
{
    FILE *trace = fopen(path, "w");
    if (trace) {
        fputs("tick,x,y,zoom,angle,scrolling,target_x,target_y,logic_ticks\n", trace);
    } else {
        reportFileError(diagnostics, path, "cannot write the file: %s", strerror(errno));
    }
    return trace;
}

static void closeTrace(FILE *trace, const char *path, Diagnostics *diagnostics)
{
    bool failed = ferror(trace);
    if (fclose(trace) != 0 || failed) {
        reportFileError(diagnostics, path, "cannot write the file: %s", strerror(errno));
    }
}

static void begin(App *app, const Options *options, const Setup *setup, Scenario *written)
{
    app->unhurried = options->ticks >= 0;
    app->speed = options->speed > 0 ? options->speed : 1;
    if (written) {
        startBattleOn(app, setup, written);
    } else if (setup->map || options->demo) {
        launchBattle(app, setup);
    } else {
        app->backdropSize = setup->size;
        showTitle(app, setup->seed);
    }
}

static void run(App *app, const Options *options, Diagnostics *diagnostics)
{
    FILE *trace = options->trace ? openTrace(options->trace, diagnostics) : NULL;
    if (options->trace && !trace) {
        return;
    }
    app->onTick = trace ? traceTick : NULL;
    app->context = trace;
    if (options->ticks >= 0) {
        runAppFor(app, options->ticks);
    } else {
        runApp(app);
    }
    drawApp(app);
    if (options->screenshot) {
        SDL_Surface *frame = captureCanvas(&app->system.canvas);
        savePng(frame, options->screenshot, diagnostics);
        SDL_FreeSurface(frame);
    }
    SDL_RenderPresent(app->system.canvas.renderer);
    if (trace) {
        closeTrace(trace, options->trace, diagnostics);
    }
}

int runGame(const Options *options, const Content *content, const char *userFolder,
            Diagnostics *diagnostics)
{
    Setup setup = options->setup;
    if (!options->seedGiven && options->ticks < 0) {
        Random clock = seedRandom((uint64_t)time(NULL) ^ SDL_GetPerformanceCounter(), STREAM_LOOKS);
        setup.seed = (uint64_t)randomBetween(&clock, 1, LARGEST_FRESH_SEED);
    }
    /* A wrong map is refused before a window flashes up. */
    Scenario *written = NULL;
    if (setup.map && !isSkirmish(setup.map)) {
        written = makeScenario(content, &setup, NULL, diagnostics);
        if (!written) {
            return EXIT_FAILED;
        }
    }
    App *app = allocate(1, sizeof *app);
    WindowRequest window = {options->window, options->fullscreen, options->mute};
    if (openApp(app, content, userFolder, &window, &setup, diagnostics)) {
        moveDiagnostics(&app->system.problems, diagnostics);
        begin(app, options, &setup, written);
        run(app, options, diagnostics);
    } else {
        destroyScenario(written);
    }
    closeApp(app);
    free(app);
    return diagnostics->errors > 0 ? EXIT_FAILED : EXIT_DONE;
}
