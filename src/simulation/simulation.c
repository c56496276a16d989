#include "simulation/simulation.h"

#include <inttypes.h>

#include "run/ai/run_planner.h"

static bool playBattle(const SimulationPlan *plan, int index, SimulationStats *stats,
                       Diagnostics *diagnostics)
{
    Setup setup = plan->setup;
    setup.seed += (uint64_t)index;
    Diagnostics problems = {0};
    Scenario *generated =
        plan->fixedMap ? NULL : makeScenario(plan->content, &setup, NULL, &problems);
    const Scenario *scenario = plan->fixedMap ? plan->fixedMap : generated;
    if (!scenario) {
        moveDiagnostics(diagnostics, &problems);
        return false;
    }
    freeDiagnostics(&problems); /* only warnings, which the first load of the map reported */

    if (plan->chooseSides) {
        plan->chooseSides(plan->context, &scenario->map, &setup);
    }
    Match match;
    startMatch(&match, plan->content, &scenario->map, &setup, false);
    match.notes = &stats->notes;
    bool isPlayed = playOut(&match, countCommand, stats) == ALLOWED;
    if (isPlayed) {
        countBattle(stats, &match.battle);
    } else {
        reportFileError(diagnostics, setup.map ? setup.map : "skirmish",
                        "the rules refused a command of the AI in round %d with seed %" PRIu64
                        "; this is a bug in the game",
                        roundOf(&match.battle), setup.seed);
    }
    freeMatch(&match);
    destroyScenario(generated);
    return isPlayed;
}

static bool playRun(const SimulationPlan *plan, int index, RunStats *stats,
                    Diagnostics *diagnostics)
{
    RunSetup setup = *plan->run;
    setup.seed += (uint64_t)index;
    Arena arena = {0};
    if (setup.squad.count == 0) {
        pickSquad(plan->content, &setup, &arena);
    }
    Run run;
    startRun(&run, plan->content, &setup);
    RunObserver observer = observerFor(stats);
    bool isPlayed = playOutRun(&run, &observer, diagnostics);
    if (isPlayed) {
        countRun(stats, &run);
    }
    freeRun(&run);
    freeArena(&arena);
    return isPlayed;
}

bool playSeed(const SimulationPlan *plan, int index, RunStats *stats, Diagnostics *diagnostics)
{
    return plan->run ? playRun(plan, index, stats, diagnostics)
                     : playBattle(plan, index, &stats->fights, diagnostics);
}
