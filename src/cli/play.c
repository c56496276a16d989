/* The game in a window, as the command line asks for it. */
#include <errno.h>
#include <inttypes.h>
#include <time.h>

#include "base/number.h"
#include "cli/tasks.h"
#include "screens/loop.h"

static void traceTick(const App *app, void *context)
{
    Shot shot = app->stage ? app->stage->camera.shot : (Shot){.zoom = 1};
    Vec2 target = app->stage ? cameraTarget(&app->stage->camera).centre : shot.centre;
    fprintf(context, "%" PRId64 ",%s,%s,%s,%s,%d,%s,%s,%" PRId64 "\n", app->ticks,
            formatFixed(shot.centre.x, 3).text, formatFixed(shot.centre.y, 3).text,
            formatFixed(shot.zoom, 5).text, formatFixed(shot.angle, 3).text, app->waitedForCamera,
            formatFixed(target.x, 3).text, formatFixed(target.y, 3).text, app->logicTicks);
}

static FILE *openTrace(const char *path, Diagnostics *diagnostics)
{
    FILE *trace = fopen(path, "w");
    if (trace) {
        fputs(TRACE_HEADER, trace);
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

/* What the command line opens, read before there is a window, so that none flashes up in vain. */
typedef struct Opening {
    Setup setup;
    Scenario *written;
    SavedGame saved;
} Opening;

static bool readOpening(const Options *options, ModManager *modManager, Opening *opening,
                        Diagnostics *diagnostics)
{
    Setup *setup = &opening->setup;
    *opening = (Opening){.setup = options->setup};
    if (!options->seedGiven && options->ticks < 0) {
        Random clock = seedRandom((uint64_t)time(NULL) ^ SDL_GetPerformanceCounter(), STREAM_LOOKS);
        setup->seed = (uint64_t)randomBetween(&clock, 1, MAX_FRESH_SEED);
    }
    const char *file = options->load ? options->load : options->replay;
    if (file) {
        bool read = stageSavedGame(modManager, file, &opening->saved, diagnostics) == STORED_GOOD;
        commitStagedMods(modManager);
        for (int side = 0; side < SIDE_COUNT && options->load; side++) {
            Controller *controller = &opening->saved.setup.controllers[side];
            *controller = options->controllerGiven[side] ? setup->controllers[side] : *controller;
        }
        return read;
    }
    if (setup->map && !isSkirmish(setup->map)) {
        opening->written = makeScenario(modManager->current.content, setup, NULL, diagnostics);
        return opening->written != NULL;
    }
    return true;
}

static void begin(App *app, const Options *options, Opening *opening)
{
    const Setup *setup = &opening->setup;
    app->unhurried = options->ticks >= 0;
    app->speed = options->speed > 0 ? options->speed : 1;
    app->saves.recordPath = options->record;
    if (opening->saved.scenario) {
        enterSavedGame(app, &opening->saved, options->load ? options->load : options->replay,
                       options->replay != NULL);
    } else if (opening->written) {
        launchBattleOn(app, setup, opening->written);
        opening->written = NULL;
    } else if (setup->map || options->demo) {
        launchBattle(app, setup);
    } else {
        app->backdropSize = setup->size;
        showTitle(app, setup->seed);
    }
}

static void writeOnExit(App *app, const Options *options, Diagnostics *diagnostics)
{
    finishRecording(app);
    if (app->saves.recordPath) {
        reportFileError(diagnostics, options->record, "there is no battle to write");
    }
    if (options->save && !hasBattle(app)) {
        reportFileError(diagnostics, options->save, "there is no battle to write");
    } else if (options->save && checkOutputFile(options->save, OUTPUT_SAVE, diagnostics)) {
        splitLongRecording(app);
        SavedGame game = labelledGame(app);
        writeGameTo(app, &game, options->save, false);
        freeArena(&game.arena);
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
        SDL_Surface *frame = captureCanvas(&app->engine.canvas);
        savePng(frame, options->screenshot, diagnostics);
        SDL_FreeSurface(frame);
    }
    SDL_RenderPresent(app->engine.canvas.renderer);
    writeOnExit(app, options, diagnostics);
    if (trace) {
        closeTrace(trace, options->trace, diagnostics);
    }
}

int runGame(const Options *options, ModManager *modManager, Diagnostics *diagnostics)
{
    Opening opening;
    if (!readOpening(options, modManager, &opening, diagnostics)) {
        return EXIT_FAILED;
    }
    App *app = allocate(1, sizeof *app);
    WindowRequest window = {options->window, options->fullscreen, options->mute,
                            .interactive = options->ticks < 0};
    bool opened = openApp(app, modManager, &window, &opening.setup, diagnostics);
    if (opened) {
        moveDiagnostics(&app->engine.problems, diagnostics);
        begin(app, options, &opening);
        run(app, options, diagnostics);
    }
    destroyScenario(opening.written);
    freeSavedGame(&opening.saved);
    bool kept = closeApp(app);
    free(app);
    int status = diagnostics->errors > 0 || !kept ? EXIT_FAILED : EXIT_DONE;
    /* What is left gets a message box, which would keep a game that was told to quit waiting. */
    if (opened) {
        printDiagnostics(diagnostics, stderr);
        freeDiagnostics(diagnostics);
    }
    return status;
}
