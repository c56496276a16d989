/* --simulate: plays many AI battles on every core.
 *
 * Workers take battle numbers from an atomic counter, and battle N uses the seed plus N. Each
 * worker keeps its own statistics, which are summed at the end, so the result does not depend on
 * the number of threads. Workers share only the counters, and data that they never change. */
#include <SDL.h>
#include <inttypes.h>

#include "cli/simulation_stats.h"
#include "cli/tasks.h"
#include "match/autoplay.h"

typedef struct Simulation {
    const Options *options;
    const Content *content;
    const Scenario *fixedMap; /* NULL to make a map for each seed */
    bool showsProgress;
    SDL_atomic_t started, finished;
} Simulation;

typedef struct Worker {
    Simulation *simulation;
    SimulationStats stats;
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
    if (playOut(&match, countCommand, &worker->stats) == ALLOWED) {
        countBattle(&worker->stats, &match.battle);
    } else {
        reportFileError(&worker->failures, setup.map ? setup.map : "skirmish",
                        "the rules refused a command of the AI in round %d with seed %" PRIu64
                        "; this is a bug in the game",
                        roundOf(&match.battle), setup.seed);
    }
    freeMatch(&match);
    destroyScenario(generated);
}

static int runWorker(void *context)
{
    Worker *worker = context;
    Simulation *simulation = worker->simulation;
    int battles = simulation->options->battles;
    for (int index; (index = SDL_AtomicAdd(&simulation->started, 1)) < battles;) {
        simulateBattle(worker, index);
        int finished = SDL_AtomicAdd(&simulation->finished, 1) + 1;
        if (simulation->showsProgress) {
            fprintf(stderr, "\r%d of %d battles", finished, battles);
        }
    }
    return 0;
}

static void runWorkers(Simulation *simulation, SimulationStats *total, Diagnostics *diagnostics)
{
    const Options *options = simulation->options;
    int count = minInt(options->jobs > 0 ? options->jobs : SDL_GetCPUCount(), options->battles);
    Worker *workers = allocate((size_t)count, sizeof *workers);
    for (int i = 0; i < count; i++) {
        workers[i].simulation = simulation;
        initSimulationStats(&workers[i].stats, simulation->content, options->escapes);
        /* This thread is worker 0. If a thread cannot start, the others play its share. */
        workers[i].thread = i > 0 ? SDL_CreateThread(runWorker, "simulate", &workers[i]) : NULL;
    }
    runWorker(&workers[0]);
    for (int i = 0; i < count; i++) {
        SDL_WaitThread(workers[i].thread, NULL);
        mergeSimulationStats(total, &workers[i].stats);
        freeSimulationStats(&workers[i].stats);
        moveDiagnostics(diagnostics, &workers[i].failures);
    }
    if (simulation->showsProgress) {
        fprintf(stderr, "\r%40s\r", "");
    }
    free(workers);
}

int runSimulation(const Options *options, const Content *content, Diagnostics *diagnostics)
{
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
    SimulationStats total;
    initSimulationStats(&total, content, options->escapes);
    runWorkers(&(Simulation){.options = options,
                             .content = content,
                             .fixedMap = isWritten && !fixedMap->dependsOnSeed ? fixedMap : NULL,
                             .showsProgress = isTerminal(stderr)},
               &total, diagnostics);
    bool complete = total.battles == options->battles;
    if (complete && options->json) {
        printSimulationJson(&total, stdout);
    } else if (complete) {
        printSimulationStats(&total, stdout);
    }
    freeSimulationStats(&total);
    destroyScenario(fixedMap);
    return complete ? EXIT_DONE : EXIT_FAILED;
}
