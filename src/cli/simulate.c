/* --simulate: many battles on every core. */
#include <SDL.h>
#include <inttypes.h>

#include "cli/simulation_stats.h"
#include "cli/tasks.h"
#include "match/autoplay.h"

typedef struct Simulation {
    const Options *options;
    const Content *content;
    const Scenario *written; /* NULL to make a map for each seed */
    bool showsProgress;
    SDL_atomic_t started, finished;
} Simulation;

typedef struct Worker {
    Simulation *simulation;
    Ledger ledger;
    SDL_Thread *thread;
    Diagnostics failures;
} Worker;

static void playOne(Worker *worker, int index)
{
    const Simulation *simulation = worker->simulation;
    Setup setup = simulation->options->setup;
    setup.seed += (uint64_t)index;
    Diagnostics problems = {0};
    Scenario *generated =
        simulation->written ? NULL : makeScenario(simulation->content, &setup, NULL, &problems);
    const Scenario *scenario = simulation->written ? simulation->written : generated;
    if (!scenario) {
        moveDiagnostics(&worker->failures, &problems);
        return;
    }
    freeDiagnostics(&problems); /* warnings, which the first reading gave already */

    Match match;
    startMatch(&match, simulation->content, &scenario->map, &setup, false);
    if (playOut(&match, countCommand, &worker->ledger) == ALLOWED) {
        recordBattle(&worker->ledger, &match.battle);
    } else {
        reportFileError(&worker->failures, setup.map ? setup.map : "skirmish",
                        "the rules refused a command of the AI in round %d with seed %" PRIu64
                        "; this is a bug in the game",
                        roundOf(&match.battle), setup.seed);
    }
    freeMatch(&match);
    destroyScenario(generated);
}

static int work(void *context)
{
    Worker *worker = context;
    Simulation *simulation = worker->simulation;
    int battles = simulation->options->battles;
    for (int index; (index = SDL_AtomicAdd(&simulation->started, 1)) < battles;) {
        playOne(worker, index);
        int finished = SDL_AtomicAdd(&simulation->finished, 1) + 1;
        if (simulation->showsProgress) {
            fprintf(stderr, "\r%d of %d battles", finished, battles);
        }
    }
    return 0;
}

static void runWorkers(Simulation *simulation, Ledger *total, Diagnostics *diagnostics)
{
    const Options *options = simulation->options;
    int count = minInt(options->jobs > 0 ? options->jobs : SDL_GetCPUCount(), options->battles);
    Worker *workers = allocate((size_t)count, sizeof *workers);
    for (int i = 0; i < count; i++) {
        workers[i].simulation = simulation;
        initLedger(&workers[i].ledger, simulation->content);
        /* This thread is the first worker, and takes up the work of any that cannot start. */
        workers[i].thread = i > 0 ? SDL_CreateThread(work, "simulate", &workers[i]) : NULL;
    }
    work(&workers[0]);
    for (int i = 0; i < count; i++) {
        SDL_WaitThread(workers[i].thread, NULL);
        mergeLedger(total, &workers[i].ledger);
        freeLedger(&workers[i].ledger);
        moveDiagnostics(diagnostics, &workers[i].failures);
    }
    if (simulation->showsProgress) {
        fprintf(stderr, "\r%40s\r", "");
    }
    free(workers);
}

int runSimulation(const Options *options, const Content *content, Diagnostics *diagnostics)
{
    Scenario *written = NULL;
    if (options->setup.map && !isSkirmish(options->setup.map)) {
        written = makeScenario(content, &options->setup, NULL, diagnostics);
        if (!written) {
            return EXIT_FAILED;
        }
    }
    Ledger total;
    initLedger(&total, content);
    runWorkers(&(Simulation){.options = options,
                             .content = content,
                             .written = written && !written->dependsOnSeed ? written : NULL,
                             .showsProgress = isTerminal(stderr)},
               &total, diagnostics);
    bool complete = total.battles == options->battles;
    if (complete && options->json) {
        printLedgerAsJson(&total, stdout);
    } else if (complete) {
        printLedger(&total, stdout);
    }
    freeLedger(&total);
    destroyScenario(written);
    return complete ? EXIT_DONE : EXIT_FAILED;
}
