/* --simulate: plays many AI battles, or whole runs, on every core.
 *
 * Workers take numbers from an atomic counter, and number N uses the seed plus N. Each
 * worker keeps its own statistics, which are summed at the end, so the result does not depend on
 * the number of threads. Workers share only the counters, and data that they never change. */
#include <SDL.h>
#include <inttypes.h>

#include "cli/run_options.h"
#include "cli/run_stats.h"
#include "cli/tasks.h"
#include "run/ai/run_planner.h"

typedef struct Simulation {
    const Options *options;
    const Content *content;
    const Scenario *fixedMap; /* NULL to make a map for each seed */
    const RunSetup *run;      /* NULL to play single battles */
    bool showsProgress;
    SDL_atomic_t started, finished;
} Simulation;

typedef struct Worker {
    Simulation *simulation;
    RunStats stats; /* single battles use only its `fights` */
    SDL_Thread *thread;
    Diagnostics failures;
} Worker;

static void simulateBattle(Worker *worker, int index)
{
    const Simulation *simulation = worker->simulation;
    Setup setup = simulation->options->setup;
    setup.seed += (uint64_t)index;
    Diagnostics problems = {0};
    Scenario *generated =
        simulation->fixedMap ? NULL : makeScenario(simulation->content, &setup, NULL, &problems);
    const Scenario *scenario = simulation->fixedMap ? simulation->fixedMap : generated;
    if (!scenario) {
        moveDiagnostics(&worker->failures, &problems);
        return;
    }
    freeDiagnostics(&problems); /* only warnings, which the first load of the map reported */

    applySideOptions(simulation->options, &scenario->map, &setup);
    Match match;
    startMatch(&match, simulation->content, &scenario->map, &setup, false);
    if (playOut(&match, countCommand, &worker->stats.fights) == ALLOWED) {
        countBattle(&worker->stats.fights, &match.battle);
    } else {
        reportFileError(&worker->failures, setup.map ? setup.map : "skirmish",
                        "the rules refused a command of the AI in round %d with seed %" PRIu64
                        "; this is a bug in the game",
                        roundOf(&match.battle), setup.seed);
    }
    freeMatch(&match);
    destroyScenario(generated);
}

static void simulateRun(Worker *worker, int index)
{
    const Content *content = worker->simulation->content;
    RunSetup setup = *worker->simulation->run;
    setup.seed += (uint64_t)index;
    Arena arena = {0};
    if (setup.squad.count == 0) {
        pickSquad(content, &setup, &arena);
    }
    Run run;
    startRun(&run, content, &setup);
    RunObserver observer = observerFor(&worker->stats);
    if (playOutRun(&run, &observer, &worker->failures)) {
        countRun(&worker->stats, &run);
    }
    freeRun(&run);
    freeArena(&arena);
}

static int runWorker(void *context)
{
    Worker *worker = context;
    Simulation *simulation = worker->simulation;
    int battles = simulation->options->battles;
    for (int index; (index = SDL_AtomicAdd(&simulation->started, 1)) < battles;) {
        (simulation->run ? simulateRun : simulateBattle)(worker, index);
        int finished = SDL_AtomicAdd(&simulation->finished, 1) + 1;
        if (simulation->showsProgress) {
            fprintf(stderr, "\r%d of %d %s", finished, battles,
                    simulation->run ? "runs" : "battles");
        }
    }
    return 0;
}

static void runWorkers(Simulation *simulation, RunStats *total, Diagnostics *diagnostics)
{
    const Options *options = simulation->options;
    int count = minInt(options->jobs > 0 ? options->jobs : SDL_GetCPUCount(), options->battles);
    Worker *workers = allocate((size_t)count, sizeof *workers);
    for (int i = 0; i < count; i++) {
        workers[i].simulation = simulation;
        initRunStats(&workers[i].stats, simulation->content, options->escapes);
        /* This thread is worker 0. If a thread cannot start, the others play its share. */
        workers[i].thread = i > 0 ? SDL_CreateThread(runWorker, "simulate", &workers[i]) : NULL;
    }
    runWorker(&workers[0]);
    for (int i = 0; i < count; i++) {
        SDL_WaitThread(workers[i].thread, NULL);
        mergeRunStats(total, &workers[i].stats);
        freeRunStats(&workers[i].stats);
        moveDiagnostics(diagnostics, &workers[i].failures);
    }
    if (simulation->showsProgress) {
        fprintf(stderr, "\r%40s\r", "");
    }
    free(workers);
}

/* Returns an exit status. */
static int simulateAndReport(Simulation *simulation, Diagnostics *diagnostics)
{
    const Options *options = simulation->options;
    simulation->showsProgress = isTerminal(stderr);
    RunStats total;
    initRunStats(&total, simulation->content, options->escapes);
    runWorkers(simulation, &total, diagnostics);
    bool complete = (simulation->run ? total.runs : total.fights.battles) == options->battles;
    if (complete && simulation->run) {
        (options->json ? printRunJson : printRunStats)(&total, stdout);
    } else if (complete) {
        (options->json ? printSimulationJson : printSimulationStats)(&total.fights, stdout);
    }
    freeRunStats(&total);
    return complete ? EXIT_DONE : EXIT_FAILED;
}

static int simulateRuns(const Options *options, const Content *content, Diagnostics *diagnostics)
{
    Arena arena = {0};
    RunSetup setup;
    int status =
        readRunOptions(options, content, &setup, &arena)
            ? simulateAndReport(
                  &(Simulation){.options = options, .content = content, .run = &setup}, diagnostics)
            : EXIT_USAGE;
    freeArena(&arena);
    return status;
}

int runSimulation(const Options *options, const Content *content, Diagnostics *diagnostics)
{
    if (options->playsRun) {
        return simulateRuns(options, content, diagnostics);
    }
    Scenario *fixedMap = NULL;
    bool isWritten = !isGeneratedMap(content, options->setup.map);
    if (isWritten || options->sides.count > 0) {
        fixedMap = makeScenario(content, &options->setup, NULL, diagnostics);
        if (!fixedMap) {
            return EXIT_FAILED;
        }
        if (!checkSideOptions(options, &fixedMap->map)) {
            destroyScenario(fixedMap);
            return EXIT_USAGE;
        }
    }
    int status = simulateAndReport(
        &(Simulation){.options = options,
                      .content = content,
                      .fixedMap = isWritten && !fixedMap->dependsOnSeed ? fixedMap : NULL},
        diagnostics);
    destroyScenario(fixedMap);
    return status;
}
