/* Each check returns what is wrong, or NULL. It may rely on the checks before it. */
#include "run/storage/run_checks.h"

#include "run/state/pools.h"
#include "run/state/squad.h"

static bool fitsKind(const Stop *stop)
{
    return (stop->kind == STOP_BOSS) == (stop->boss != NULL);
}

static const char *checkHouse(const Run *run)
{
    for (int i = 0; i < run->floors.count; i++) {
        int above = i + 1 < run->floors.count ? run->floors.items[i + 1].stops.count : 0;
        for (int j = 0; j < run->floors.items[i].stops.count; j++) {
            const Stop *stop = &run->floors.items[i].stops.items[j];
            if (stop->exits >= 1 << above || (stop->exits == 0 && above > 0)) {
                return "a stop's 'exits' do not fit the next floor";
            }
            if (!fitsKind(stop)) {
                return "a stop's 'boss' does not fit its 'kind'";
            }
        }
    }
    return NULL;
}

static const char *checkRoute(const Run *run)
{
    for (int i = 0; i < run->route.count; i++) {
        if (i >= run->floors.count || run->route.items[i] >= run->floors.items[i].stops.count) {
            return "the 'route' goes through a stop that does not exist";
        }
    }
    for (int i = 0; i < run->fights.count; i++) {
        if (run->fights.items[i].floor >= maxInt(run->route.count, 1) ||
            !isFightStop(run->fights.items[i].kind)) {
            return "one of the 'fights' is not on the route";
        }
    }
    return NULL;
}

static const char *checkSquad(const Run *run)
{
    bool fits = run->squad.count == run->setup.squad.count;
    for (int i = 0; i < run->squad.count && fits; i++) {
        const RunWizard *wizard = run->squad.items[i].wizard;
        fits = wizard == run->setup.squad.items[i] && findInSquad(run, wizard) == i;
    }
    for (int i = 0; i < run->offers.count; i++) {
        fits &= run->offers.items[i].member < run->squad.count;
    }
    for (int i = 0; i < run->changes.count; i++) {
        fits &= run->changes.items[i].member < run->squad.count;
    }
    return fits ? NULL : "the 'squad' does not fit the setup, the offers or the changes";
}

static const char *checkPhase(const Run *run)
{
    bool isAtTop = run->route.count == run->floors.count;
    bool isAtEvent = run->phase == PHASE_EVENT || run->phase == PHASE_OUTCOME;
    if (run->setup.wizards > CONTROLLER_HUMAN || run->setup.ghosts >= CONTROLLER_HUMAN) {
        return "its players are not ones that a run can have";
    }
    if ((run->phase == PHASE_ROUTE && isAtTop) || (run->phase == PHASE_WON && !isAtTop) ||
        (run->phase == PHASE_FIGHT && !run->hasFight) || (isAtEvent && run->events.count == 0) ||
        (run->hasFight && (!isFightStop(run->fight.kind) || !fitsKind(&run->fight)))) {
        return "the 'phase' does not fit the route, the fight or the events";
    }
    return NULL;
}

static const Act *findForeignAct(const Run *run)
{
    ActList acts = run->setup.definition->acts;
    for (int i = 0; i < run->floors.count; i++) {
        if (!isInAct(run->setup.definition, run->floors.items[i].act, acts)) {
            return run->floors.items[i].act;
        }
    }
    return NULL;
}

bool checkRun(const Run *run, const char *path, Diagnostics *diagnostics)
{
    static const char *(*const CHECKS[])(const Run *) = {checkHouse, checkRoute, checkSquad,
                                                         checkPhase};
    for (int i = 0; i < COUNT_OF(CHECKS); i++) {
        const char *mistake = CHECKS[i](run);
        if (mistake) {
            reportFileError(diagnostics, path, "the file is damaged: %s", mistake);
            return false;
        }
    }
    const RunDefinition *definition = run->setup.definition;
    const Act *foreign = findForeignAct(run);
    bool canGoOn = isRunOver(run) || isPlayableRun(run->content, definition);
    if (foreign) {
        reportFileError(diagnostics, path, "the run '%s' no longer has the act '%s'",
                        definition->id, foreign->id);
    } else if (!canGoOn) {
        reportFileError(diagnostics, path,
                        "the run '%s' now has too few wizards, or an act with no ghosts",
                        definition->id);
    }
    return !foreign && canGoOn;
}

void fitRunToContent(Run *run)
{
    run->setup.tier = tierCount(run);
    for (int i = 0; i < run->squad.count; i++) {
        Member *member = &run->squad.items[i];
        member->wounds = minInt(member->wounds, fullHealthOf(run, member) - 1);
    }
}
