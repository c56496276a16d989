/* What the tests of runs share. They play `cottage`, from tests/fixtures/data/run. */
#pragma once

#include "run/choices.h"
#include "run/state/pools.h"
#include "run/state/squad.h"
#include "support/fixture.h"

/* With Andy, Danny and Izzy, played by the `normal` AI. */
static inline void startCottage(Fixture *f, Run *run, uint64_t seed, int tier)
{
    const Content *content = needContent(f);
    const RunWizard *squad[] = {findData(content, CATALOGUE_WIZARDS, "andy"),
                                findData(content, CATALOGUE_WIZARDS, "danny"),
                                findData(content, CATALOGUE_WIZARDS, "izzy")};
    startRun(run, content,
             &(RunSetup){.definition = findData(content, CATALOGUE_RUNS, "cottage"),
                         .seed = seed,
                         .tier = tier,
                         .squad = {squad, COUNT_OF(squad)},
                         .wizards = CONTROLLER_NORMAL,
                         .ghosts = CONTROLLER_NORMAL});
}

static inline RunRefusal choose(Run *run, RunChoiceKind kind, int index, int detail)
{
    return makeRunChoice(run, (RunChoice){kind, index, detail});
}
