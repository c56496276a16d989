#include "project/playtest/playtest.h"

#include <stdlib.h>

#include "rules/mission/objectives.h"
#include "rules/query/side_view.h"
#include "simulation/simulation_stats.h"

struct Playtest {
    Draft *draft;
    Scenario *scenario;
    Planner *planner;
    Match match;
    Battle view;
    bool isPlaying, isPlanning, hasFailed;
    int battles;
    LevelResults levels[LEVEL_COUNT];
    int lengths[LEVEL_COUNT][PLAYTEST_ROUNDS + 1]; /* how many battles ended in each round */
    HeatMap heat;
};

void giveSidesToAi(Setup *setup, const Map *map, Level opponents)
{
    setControllers(setup, CONTROLLER_NORMAL, (Controller)opponents);
    for (Side side = SIDE_GHOSTS + 1; side < map->sideCount; side++) {
        const char *player = map->sides[side].player;
        if (player && indexOfName(CONTROLLER_NAMES, player) == CONTROLLER_HUMAN) {
            setup->controllers[side] = CONTROLLER_NORMAL;
        }
    }
}

Playtest *startPlaytest(Draft *draft)
{
    Playtest *playtest = allocate(1, sizeof *playtest);
    playtest->draft = retainDraft(draft);
    playtest->planner = createPlanner();
    return playtest;
}

static Level levelInPlay(const Playtest *playtest)
{
    return (Level)(playtest->battles % LEVEL_COUNT);
}

static void playTestCommand(Playtest *playtest, Command command)
{
    Match *match = &playtest->match;
    playtest->hasFailed = playCommand(match, &command) != ALLOWED;
    for (int i = 0; i < match->events.count && !playtest->hasFailed; i++) {
        countHeat(&playtest->heat, &match->battle, &match->events.items[i]);
    }
}

static void beginTestBattle(Playtest *playtest)
{
    const Content *content = playtest->draft->playable;
    Setup setup = {.map = playtest->draft->mapName,
                   .seed = (uint64_t)(1 + playtest->battles / LEVEL_COUNT)};
    if (!playtest->scenario || playtest->scenario->dependsOnSeed) {
        Diagnostics ignored = {0}; /* project/problems.h finds them */
        destroyScenario(playtest->scenario);
        playtest->scenario = makeScenario(content, &setup, NULL, &ignored);
        freeDiagnostics(&ignored);
    }
    playtest->isPlaying = playtest->scenario != NULL;
    playtest->hasFailed = !playtest->isPlaying;
    if (playtest->isPlaying) {
        giveSidesToAi(&setup, &playtest->scenario->map, levelInPlay(playtest));
        startMatch(&playtest->match, content, &playtest->scenario->map, &setup, false);
        playTestCommand(playtest, (Command){.kind = COMMAND_BEGIN});
    }
}

static void finishTestBattle(Playtest *playtest)
{
    const Battle *battle = &playtest->match.battle;
    LevelResults *level = &playtest->levels[levelInPlay(playtest)];
    int *lengths = playtest->lengths[levelInPlay(playtest)];
    level->battles++;
    level->wins += battle->outcome == OUTCOME_WIZARDS;
    level->unfinished += battle->outcome == OUTCOME_OPEN;
    lengths[clampInt(roundsPlayed(battle), 1, PLAYTEST_ROUNDS)]++;
    level->usualRounds = 0;
    for (int shorter = 0; 2 * shorter < level->battles;) {
        shorter += lengths[++level->usualRounds];
    }
    freeMatch(&playtest->match);
    playtest->isPlaying = false;
    playtest->battles++;
}

static void continueTestBattle(Playtest *playtest)
{
    Match *match = &playtest->match;
    if (!playtest->isPlanning) {
        takeMoverView(match, &playtest->view);
        startPlanning(playtest->planner, &playtest->view, levelToMove(match));
    }
    const Decision *decision = continuePlanning(playtest->planner, AI_WORK_PER_TICK);
    playtest->isPlanning = !decision;
    if (decision) {
        playTestCommand(playtest, toTrueCommand(&match->battle, decision->command));
    }
}

bool stepPlaytest(Playtest *playtest)
{
    const Battle *battle = &playtest->match.battle;
    if (playtest->hasFailed || playtest->battles >= LEVEL_COUNT * PLAYTEST_BATTLES_PER_LEVEL) {
        return true;
    }
    if (!playtest->isPlaying) {
        beginTestBattle(playtest);
    } else if (battle->outcome != OUTCOME_OPEN || roundOf(battle) >= PLAYTEST_ROUNDS) {
        finishTestBattle(playtest);
    } else {
        continueTestBattle(playtest);
    }
    return false;
}

void readPlaytest(const Playtest *playtest, PlaytestResults *results)
{
    if (results->battles == playtest->battles) {
        return;
    }
    results->battles = playtest->battles;
    for (Level level = 0; level < LEVEL_COUNT; level++) {
        results->levels[level] = playtest->levels[level];
    }
    results->falls.count = 0;
    FOR_EACH_TILE (tile, boxOfHeatMap(&playtest->heat)) {
        const int64_t *counts = heatAt(&playtest->heat, tile)->counts;
        FallCount falls = {tile, (int)counts[HEAT_WIZARD_FALLS], (int)counts[HEAT_OTHER_FALLS]};
        if (falls.wizards + falls.others > 0) {
            ARRAY_PUSH(&results->falls, falls);
            results->mostFalls = maxInt(results->mostFalls, falls.wizards + falls.others);
        }
    }
}

void endPlaytest(Playtest *playtest)
{
    if (!playtest) {
        return;
    }
    if (playtest->isPlaying) {
        freeMatch(&playtest->match);
    }
    freeBattle(&playtest->view);
    destroyPlanner(playtest->planner);
    destroyScenario(playtest->scenario);
    freeHeatMap(&playtest->heat);
    releaseDraft(playtest->draft);
    free(playtest);
}
