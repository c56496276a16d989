/* The game in a window: starts what the options name, runs the app, and writes the output files. */
#include <errno.h>
#include <inttypes.h>
#include <time.h>

#include "base/number.h"
#include "cli/run_options.h"
#include "cli/tasks.h"
#include "content/maps/scripted_map.h"
#include "run/ai/run_planner.h"
#include "screens/editing/editing.h"
#include "screens/loop.h"
#include "screens/run_session/run_session.h"

/* Writes one row of the CSV file of --trace. */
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

/* The save, replay or map that the options name. It is read before the window opens, so that no
 * window appears if it has errors. */
typedef struct Startup {
    Setup setup;
    Scenario *scenario;
    SavedGame saved;
    RunSetup run;
    Arena arena; /* the run's lists */
} Startup;

static void freeStartup(Startup *startup)
{
    destroyScenario(startup->scenario);
    freeSavedGame(&startup->saved);
    freeArena(&startup->arena);
}

/* Returns an exit status. */
static int chooseSides(const Options *options, const Scenario *scenario, Setup *setup)
{
    if (!scenario) {
        return EXIT_FAILED;
    }
    applySideOptions(options, &scenario->map, setup);
    return checkSideOptions(options, &scenario->map) ? EXIT_DONE : EXIT_USAGE;
}

/* Returns an exit status. */
static int readStartup(const Options *options, ModManager *modManager, Startup *startup,
                       Diagnostics *diagnostics)
{
    Setup *setup = &startup->setup;
    *startup = (Startup){.setup = options->setup};
    if (!options->seedGiven && options->ticks < 0) {
        Random clock =
            seedRandom((uint64_t)time(NULL) ^ SDL_GetPerformanceCounter(), STREAM_COSMETIC);
        setup->seed = (uint64_t)randomBetween(&clock, 1, MAX_FRESH_SEED);
    }
    if (options->playsRun) {
        bool good =
            readRunOptions(options, modManager->current.content, &startup->run, &startup->arena);
        startup->run.seed = setup->seed;
        return good ? EXIT_DONE : EXIT_USAGE;
    }
    const char *file = options->load ? options->load : options->replay;
    if (file) {
        bool read = stageSavedGame(modManager, file, &startup->saved, diagnostics) == STORED_GOOD;
        commitStagedMods(modManager);
        return !read ? EXIT_FAILED
               : options->load
                   ? chooseSides(options, startup->saved.scenario, &startup->saved.setup)
                   : EXIT_DONE;
    }
    /* A generated map is made later, behind a progress screen, unless --side needs its sides. */
    const Content *content = modManager->current.content;
    if (options->edits &&
        (!setup->map || hasMap(content->files, setup->map) || isRegularFile(setup->map))) {
        return EXIT_DONE; /* it may have mistakes, which the editor shows */
    }
    bool isMadeLater = isGeneratedMap(content, setup->map) ||
                       (isInBrowser() && isScriptedMap(content, setup->map));
    if (!isMadeLater || options->sides.count > 0) {
        startup->scenario = makeScenario(content, setup, NULL, diagnostics);
        return chooseSides(options, startup->scenario, setup);
    }
    return EXIT_DONE;
}

/* A run that names its seed, squad or tier has nothing locked, and so is the same for everyone. */
static void enterRun(App *app, const Options *options, Startup *startup)
{
    RunSetup setup = startup->run;
    RunSetup usual = usualRunSetup(app, setup.definition, &startup->arena);
    bool isWatched = setup.wizards != CONTROLLER_HUMAN;
    if (options->daily) {
        setup = todaysRunSetup(app, setup.definition, &startup->arena);
        setup.wizards = startup->run.wizards;
    } else if (setup.squad.count == 0 && options->demo) {
        pickSquad(app->engine.content, &setup, &startup->arena);
    } else if (setup.squad.count == 0) {
        setup.squad = usual.squad;
        if (!isWatched && !options->seedGiven && setup.tier == 0) {
            setup.locked = usual.locked;
        }
    }
    if (options->demo) {
        app->demo = (Demo){.mode = DIRECTOR_ONE_MAP, .choices = startup->setup};
    }
    resumeOrRequestRun(app, &setup);
    if (!currentRun(app)) { /* a question or a message is shown, over the title */
        refreshAutosaves(app);
        loadBackdrop(app, setup.seed);
    }
}

static void enterFirstScreen(App *app, const Options *options, Startup *startup)
{
    const Setup *setup = &startup->setup;
    app->deterministic = options->ticks >= 0;
    app->speed = options->speed > 0 ? options->speed : 1;
    app->saves.recordPath = options->record;
    app->consoleView.console.echo = setup->console ? stdout : NULL;
    app->consoleView.pending.items = options->commands.items;
    app->consoleView.pending.count = options->commands.count;
    if (options->edits) {
        openEditorScreen(app, setup->map);
    } else if (options->playsRun) {
        enterRun(app, options, startup);
    } else if (startup->saved.scenario) {
        startup->saved.setup.console |= setup->console;
        enterSavedGame(app, &startup->saved, options->load ? options->load : options->replay,
                       options->replay != NULL);
    } else if (options->demo) {
        launchDemo(app, setup, startup->scenario);
        startup->scenario = NULL;
    } else if (startup->scenario && setup->map) {
        launchBattleOn(app, setup, startup->scenario);
        startup->scenario = NULL;
    } else if (setup->map) {
        launchBattle(app, setup);
    } else {
        app->backdropSize = setup->size;
        showTitle(app, setup->seed);
    }
}

static void writeOnExit(App *app, const Options *options, Diagnostics *diagnostics)
{
    closeEditorScreen(app);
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

static void runAndWriteOutputs(App *app, const Options *options, Diagnostics *diagnostics)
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
    Startup startup;
    int status = readStartup(options, modManager, &startup, diagnostics);
    if (status != EXIT_DONE) {
        freeStartup(&startup);
        return status;
    }
    App *app = allocate(1, sizeof *app);
    WindowRequest window = {options->window, options->fullscreen, options->mute,
                            .interactive = options->ticks < 0};
    bool opened = openApp(app, modManager, &window, &startup.setup, diagnostics);
    if (opened) {
        moveDiagnostics(&app->engine.problems, diagnostics);
        enterFirstScreen(app, options, &startup);
        runAndWriteOutputs(app, options, diagnostics);
    }
    freeStartup(&startup);
    bool allWritten = closeApp(app);
    free(app);
    status = diagnostics->errors > 0 || !allWritten ? EXIT_FAILED : EXIT_DONE;
    /* Print these here. The caller would show a message box, which would delay the exit of a game
     * that was told to quit. */
    if (opened) {
        printDiagnostics(diagnostics, stderr);
        freeDiagnostics(diagnostics);
    }
    return status;
}
