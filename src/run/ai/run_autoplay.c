#include "run/ai/run_autoplay.h"

#include <assert.h>
#include <inttypes.h>

#include "run/ai/run_planner.h"
#include "run/fights.h"

static bool playOutFight(Run *run, const RunObserver *observer, Diagnostics *diagnostics)
{
    Diagnostics problems = {0};
    Scenario *scenario = makeRunScenario(run, &problems);
    if (!scenario) {
        moveDiagnostics(diagnostics, &problems);
        return false;
    }
    freeDiagnostics(&problems); /* only warnings, which --check reports */

    Setup setup = setupOfFight(run);
    Match match;
    startMatch(&match, run->content, &scenario->map, &setup, false);
    match.notes = observer->notes;
    bool isPlayed = playOut(&match, observer->afterCommand, observer->context) == ALLOWED;
    if (!isPlayed) {
        reportFileError(
            diagnostics, run->setup.definition->id,
            "the rules refused a command of the AI in fight %d of the run with seed %" PRIu64
            "; this is a bug in the game",
            run->fights.count + 1, run->setup.seed);
    } else {
        if (observer->afterFight) {
            observer->afterFight(observer->context, run, &match.battle);
        }
        finishFight(run, &match.battle, NULL, 0);
    }
    freeMatch(&match);
    destroyScenario(scenario);
    return isPlayed;
}

bool playOutRun(Run *run, const RunObserver *observer, Diagnostics *diagnostics)
{
    assert(run->setup.wizards < CONTROLLER_HUMAN && run->setup.ghosts < CONTROLLER_HUMAN);
    while (!isRunOver(run)) {
        if (run->phase != PHASE_FIGHT) {
            RunChoice choice = planRunChoice(run, (Level)run->setup.wizards);
            if (observer->beforeChoice) {
                observer->beforeChoice(observer->context, run, choice);
            }
            makeRunChoice(run, choice);
        } else if (!playOutFight(run, observer, diagnostics)) {
            return false;
        }
    }
    return true;
}
