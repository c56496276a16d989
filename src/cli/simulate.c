/* --simulate: plays many AI battles, or whole runs, on every core, and reports on them.
 *
 * Workers take numbers from an atomic counter, and number N uses the seed plus N. Each
 * worker keeps its own statistics, which are summed at the end, so the result does not depend on
 * the number of threads. Workers share only the counters, and data that they never change. */
#include <SDL.h>
#include <inttypes.h>

#include "cli/run_options.h"
#include "cli/tasks.h"
#include "data/json.h"
#include "simulation/reports.h"

/* Without --compare, both arms have the same plan, and only ARM_WITH is played. */
typedef struct Simulation {
    const Options *options;
    SimulationPlan plans[ARM_COUNT];
    bool showsProgress;
    SDL_atomic_t started, finished, failed;
} Simulation;

typedef struct Worker {
    Simulation *simulation;
    Comparison results;
    SDL_Thread *thread;
    Diagnostics failures;
} Worker;

static int runWorker(void *context)
{
    Worker *worker = context;
    Simulation *simulation = worker->simulation;
    const Options *options = simulation->options;
    for (int index; (index = SDL_AtomicAdd(&simulation->started, 1)) < options->battles;) {
        bool isPlayed =
            options->compare
                ? compareSeed(&worker->results, simulation->plans, index, &worker->failures)
                : playSeed(&simulation->plans[ARM_WITH], index, &worker->results.arms[ARM_WITH],
                           &worker->failures);
        SDL_AtomicAdd(&simulation->failed, !isPlayed);
        int finished = SDL_AtomicAdd(&simulation->finished, 1) + 1;
        if (simulation->showsProgress) {
            fprintf(stderr, "\r%d of %d %s", finished, options->battles,
                    options->playsRun ? "runs" : "battles");
        }
    }
    return 0;
}

static void runWorkers(Simulation *simulation, Comparison *total, Diagnostics *diagnostics)
{
    const Options *options = simulation->options;
    int count = minInt(options->jobs > 0 ? options->jobs : SDL_GetCPUCount(), options->battles);
    Worker *workers = allocate((size_t)count, sizeof *workers);
    for (int i = 0; i < count; i++) {
        workers[i].simulation = simulation;
        initComparison(&workers[i].results, simulation->plans);
        /* This thread is worker 0. If a thread cannot start, the others play its share. */
        workers[i].thread = i > 0 ? SDL_CreateThread(runWorker, "simulate", &workers[i]) : NULL;
    }
    runWorker(&workers[0]);
    for (int i = 0; i < count; i++) {
        SDL_WaitThread(workers[i].thread, NULL);
        mergeComparisons(total, &workers[i].results);
        freeComparison(&workers[i].results);
        moveDiagnostics(diagnostics, &workers[i].failures);
    }
    if (simulation->showsProgress) {
        fprintf(stderr, "\r%40s\r", "");
    }
    free(workers);
}

static void printResults(const Options *options, const Comparison *results)
{
    const RunStats *stats = &results->arms[ARM_WITH];
    if (options->json) {
        Arena arena = {0};
        printNodeAsJson(options->compare ? comparisonToNode(&arena, results, options->compare)
                                         : statsToNode(&arena, stats),
                        stdout);
        freeArena(&arena);
    } else if (options->compare) {
        printComparison(results, options->compare, stdout);
    } else if (options->playsRun) {
        printRunStats(stats, stdout);
    } else {
        printSimulationStats(&stats->fights, stdout);
    }
}

static const char *subjectOf(const SimulationPlan *plan)
{
    const char *name = plan->run        ? plan->run->definition->name
                       : plan->fixedMap ? plan->fixedMap->name
                                        : NULL;
    return name ? name : plan->setup.map ? baseName(plan->setup.map) : SKIRMISH_MAP;
}

static bool writePage(const Simulation *simulation, const Comparison *results,
                      Diagnostics *diagnostics)
{
    const Options *options = simulation->options;
    Arena arena = {0};
    const char *details = arenaFormat(
        &arena,
        "Played by the AI of sdl2TBS " GAME_VERSION ", with seeds %" PRIu64 " to %" PRIu64 ".",
        options->setup.seed, options->setup.seed + (uint64_t)options->battles - 1);
    for (int i = 0; i < options->mods.count; i++) {
        details = arenaFormat(&arena, "%s Mod: %s.", details, options->mods.items[i]);
    }
    if (options->compare) {
        details = arenaFormat(&arena, "%s Without and with: %s.", details, options->compare);
    }
    ReportPage page = {subjectOf(&simulation->plans[ARM_WITH]), details, &results->arms[ARM_WITH],
                       options->compare ? results : NULL};
    bool isWritten = checkOutputFile(options->html, OUTPUT_REPORT, diagnostics) &&
                     replaceFile(options->html, writeReportPage(&page, &arena), false, diagnostics);
    freeArena(&arena);
    return isWritten;
}

/* Returns an exit status. */
static int simulateAndReport(Simulation *simulation, Diagnostics *diagnostics)
{
    simulation->showsProgress = isTerminal(stderr);
    Comparison results;
    initComparison(&results, simulation->plans);
    runWorkers(simulation, &results, diagnostics);
    bool succeeded = SDL_AtomicGet(&simulation->failed) == 0;
    if (succeeded) {
        judgeComparison(&results);
        printResults(simulation->options, &results);
        succeeded = !simulation->options->html || writePage(simulation, &results, diagnostics);
    }
    freeComparison(&results);
    return succeeded ? EXIT_DONE : EXIT_FAILED;
}

/* What one plan points to. */
typedef struct PlanParts {
    Scenario *map;
    RunSetup run;
    Arena arena;
} PlanParts;

static void chooseSidesByOptions(const void *options, const Map *map, Setup *setup)
{
    applySideOptions(options, map, setup);
}

/* Returns an exit status. */
static int makePlan(const Options *options, const Content *content, PlanParts *parts,
                    SimulationPlan *plan, Diagnostics *diagnostics)
{
    *plan = (SimulationPlan){content, options->setup, .countsEscapes = options->escapes,
                             .chooseSides = chooseSidesByOptions, .context = options};
    if (options->playsRun) {
        plan->run = &parts->run;
        return readRunOptions(options, content, &parts->run, &parts->arena) ? EXIT_DONE
                                                                            : EXIT_USAGE;
    }
    bool isWritten = !isGeneratedMap(content, options->setup.map);
    if (!isWritten && options->sides.count == 0) {
        return EXIT_DONE;
    }
    parts->map = makeScenario(content, &options->setup, NULL, diagnostics);
    if (!parts->map) {
        return EXIT_FAILED;
    }
    plan->fixedMap = isWritten && !parts->map->dependsOnSeed ? parts->map : NULL;
    return checkSideOptions(options, &parts->map->map) ? EXIT_DONE : EXIT_USAGE;
}

int runSimulation(const Options *options, const Content *content, const Content *compared,
                  Diagnostics *diagnostics)
{
    Simulation simulation = {.options = options};
    SimulationPlan *plans = simulation.plans;
    PlanParts parts[ARM_COUNT] = {0};
    int status = makePlan(options, content, &parts[ARM_WITHOUT], &plans[ARM_WITHOUT], diagnostics);
    plans[ARM_WITH] = plans[ARM_WITHOUT];
    if (compared && status == EXIT_DONE) {
        status = makePlan(options, compared, &parts[ARM_WITH], &plans[ARM_WITH], diagnostics);
    } else if (compared) {
        fputs("sdl2TBS: note: --compare also plays without the mod, so the map or the run must not "
              "depend on it\n",
              stderr);
    }
    if (status == EXIT_DONE) {
        status = simulateAndReport(&simulation, diagnostics);
    }
    for (Arm arm = 0; arm < ARM_COUNT; arm++) {
        destroyScenario(parts[arm].map);
        freeArena(&parts[arm].arena);
    }
    return status;
}
