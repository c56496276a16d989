#include "run/storage/daily_run.h"

#include <time.h>

#include "base/hash.h"
#include "run/choices.h"
#include "run/state/pools.h"

enum { DAILY_SEEDS = 999999 };

Line dateOf(int64_t seconds)
{
    Line date = {""};
    const struct tm *parts = gmtime(&(time_t){(time_t)seconds});
    if (parts) {
        strftime(date.text, sizeof date.text, "%Y-%m-%d", parts);
    }
    return date;
}

static void drawSquad(const Content *content, RunSetup *setup, Random *random, Arena *arena)
{
    WizardList wizards = {0};
    listWizards(content, setup->definition, &wizards);
    while (setup->squad.count < setup->definition->squadSize) {
        int index = randomBelow(random, wizards.count);
        APPEND(setup->squad, arena, const RunWizard *, wizards.items[index]);
        ARRAY_REMOVE(&wizards, index, 1);
    }
    ARRAY_FREE(&wizards);
}

RunSetup dailySetup(const Content *content, const RunDefinition *definition, const char *date,
                    Arena *arena)
{
    Random random = seedRandom(hashText(0, date), STREAM_RUN);
    RunSetup setup = {.definition = definition,
                      .seed = (uint64_t)randomBetween(&random, 1, DAILY_SEEDS),
                      .daily = arenaString(arena, date),
                      .wizards = CONTROLLER_HUMAN,
                      .ghosts = CONTROLLER_NORMAL};
    drawSquad(content, &setup, &random, arena);
    Run trial; /* which relics suit the squad depends on its starting spells */
    startRun(&trial, content, &setup);
    const Relic *twist = drawRewardRelic(&trial, NULL, true, &random);
    freeRun(&trial);
    if (twist) {
        APPEND(setup.granted, arena, const Relic *, twist);
    }
    return setup;
}
