/* A run in the window: its battles, and that no quitting, kill, load or change of mods loses it or
 * gives a second try. They play `cottage`, from tests/fixtures/data/run. */
#include <sys/wait.h>
#include <unistd.h>

#include "run/ai/run_planner.h"
#include "run/fights.h"
#include "run/state/pools.h"
#include "run/storage/run_file.h"
#include "screens/run_session/run_session.h"
#include "screens/session/run_saving.h"
#include "stage/playback/move_caption.h"
#include "support/game.h"

#define FEATS "first_blood: {name: A, help: B, any_of: [{goal: win_fights}, {goal: medals}]}"

static RunSetup cottageSetup(Game *game, Arena *arena)
{
    RunSetup setup = usualRunSetup(game->app, defaultRun(game->app->engine.content), arena);
    setup.seed = 4;
    return setup;
}

static void requestCottage(Game *game, int tier, Controller wizards)
{
    Arena arena = {0};
    RunSetup setup = cottageSetup(game, &arena);
    setup.tier = tier;
    setup.wizards = wizards;
    requestRun(game->app, &setup);
    freeArena(&arena);
    runTicks(game, 1);
}

static void goToFight(Game *game)
{
    const Run *run = currentRun(game->app);
    while (run->phase != PHASE_FIGHT && !isRunOver(run)) {
        assert_int_equal(chooseInRun(game->app, planRunChoice(run, LEVEL_NORMAL)), RUN_ALLOWED);
    }
    runTicks(game, 1);
}

/* With the smallest battle behind the title, to save time. */
static void openTitle(Game *game)
{
    writeTestFile(game->fixture, "data/demo.yaml",
                  "plain: {map: arena, haunting: few}\nsmall: null\nroyal: null");
    openGame(game);
}

static void openFight(Game *game)
{
    openTitle(game);
    requestCottage(game, 0, CONTROLLER_HUMAN);
    goToFight(game);
    assert_int_equal(screenOf(game), SCREEN_BATTLE);
}

/* The AI makes the next move of either side, which is not animated. */
static void makeMove(Game *game)
{
    Match *match = &game->app->stage->match;
    Planner *planner = createPlanner();
    Battle view = {0};
    takeMoverView(match, &view);
    startPlanning(planner, &view, LEVEL_NORMAL);
    const Decision *decision = NULL;
    while (!decision) {
        decision = continuePlanning(planner, AI_WORK_PER_TICK);
    }
    assert_int_equal(playViewCommand(match, &decision->command), ALLOWED);
    freeBattle(&view);
    destroyPlanner(planner);
    showMatch(game->app->stage);
}

static void decideFight(Game *game, Outcome outcome)
{
    while (game->app->stage->match.battle.outcome == OUTCOME_OPEN) {
        makeMove(game);
    }
    assert_int_equal(game->app->stage->match.battle.outcome, outcome);
    runTicks(game, 1);
}

static void awaitResults(Game *game)
{
    RUN_UNTIL(game, screenOf(game) == SCREEN_RESULTS &&
                        topScreen(game->app)->ticks > TICKS_PER_SECOND / 3);
}

static void winRun(Game *game)
{
    for (goToFight(game); !isRunOver(currentRun(game->app)); goToFight(game)) {
        decideFight(game, OUTCOME_WIZARDS);
        finishRunFight(game->app);
    }
}

/* Drops the run and its battle without the writes that quitting makes, and resumes it from disk. */
static void killAndResume(Game *game)
{
    if (hasBattle(game->app)) {
        game->app->stage->match.setup.run = NULL;
        game->app->saves.battle.closed = true;
    }
    leaveStage(game->app);
    leaveRun(game->app);
    freeUnlocks(&game->app->run.unlocks);
    refreshRuns(game->app);
    assert_true(resumeRun(game->app));
}

static Line runFile(const Game *game)
{
    return userFile(game, formatLine("runs/%s.run", currentRun(game->app)->key).text);
}

static Line fightFile(const Game *game)
{
    return userFile(
        game, formatLine("runs/fights/%s.replay", nameOfFight(currentRun(game->app)).text).text);
}

static Bytes contentsOf(Game *game, Line path)
{
    Diagnostics *diagnostics = &game->fixture->diagnostics;
    Bytes bytes;
    assert_true(
        readDiskFile(path.text, MAX_DATA_BYTES, &game->modManager.arena, &bytes, diagnostics));
    return bytes;
}

static void overwrite(Game *game, Line path, Bytes bytes)
{
    assert_true(replaceFile(path.text, bytes, false, &game->fixture->diagnostics));
}

static void aFightResumesAtItsLastMoveAndItsResultCountsOnce(void **state)
{
    Game *game = *state;
    writeTestFile(game->fixture, "data/run/feats.yaml", FEATS);
    writeTestFile(game->fixture, "data/run/runs.yaml", "cottage: {rewinds: 4}");
    openFight(game);
    makeMove(game);
    runTicks(game, 1);
    uint64_t hash = hashOnStage(game);
    killAndResume(game);
    assert_int_equal(hashOnStage(game), hash);
    assert_true(game->app->stage->match.battle.placing);
    while (game->app->stage->match.battle.stats[SIDE_WIZARDS].shots == 0) {
        makeMove(game);
    }
    runTicks(game, 1);
    hash = hashOnStage(game);
    killAndResume(game);
    assert_int_equal(hashOnStage(game), hash);
    assert_int_equal(game->app->stage->match.history.rewinds[SIDE_WIZARDS], 4);

    decideFight(game, OUTCOME_WIZARDS);
    killAndResume(game);
    awaitResults(game);
    Bytes inFight = contentsOf(game, runFile(game));
    chooseWidget(game, "title.continue");
    assert_int_equal(screenOf(game), SCREEN_RUN);
    assert_string_equal(freshFeat(game->app, 0)->id, "first_blood");
    const Run *run = currentRun(game->app);
    Line offers = formatLine("%s", strstr(contentsOf(game, runFile(game)).data, "\n  coins:"));
    assert_int_equal(run->phase, PHASE_REWARD);

    /* As if killed after the unlocks were written, and before the run was. */
    overwrite(game, runFile(game), inFight);
    killAndResume(game);
    awaitResults(game);
    chooseWidget(game, "title.continue");
    killAndResume(game);
    assert_int_equal(screenOf(game), SCREEN_RUN);
    assert_int_equal(currentRun(game->app)->fights.count, 1);
    assert_non_null(strstr(contentsOf(game, runFile(game)).data, offers.text));
    assert_true(hasUnlock(&game->app->run.unlocks, UNLOCK_FEAT, "first_blood"));
    assert_true(isAbsent(userFile(game, "replays").text) && isAbsent(userFile(game, "saves").text));
}

static void aLostFightStaysLostButForItsRewind(void **state)
{
    Game *game = *state;
    writeTestFile(game->fixture, "data/units.yaml",
                  "andy: {hp: 1}\ndanny: {hp: 1}\nizzy: {hp: 1}\nblue_ghost: {hp: 999, move: 20}\n"
                  "white_ghost: {hp: 999, move: 20}");
    openFight(game);
    decideFight(game, OUTCOME_GHOSTS);
    killAndResume(game);
    awaitResults(game);
    chooseWidget(game, "results.rewind");
    runTicks(game, 1);
    killAndResume(game);
    assert_int_equal(game->app->stage->match.history.rewinds[SIDE_WIZARDS], 0);
    decideFight(game, OUTCOME_GHOSTS);
    awaitResults(game);
    assert_false(hasWidget(game, "results.rewind") || hasWidget(game, "results.again"));
    chooseWidget(game, "title.continue");
    assert_int_equal(currentRun(game->app)->phase, PHASE_LOST);
}

static void noSaveOrReplayGivesASecondTry(void **state)
{
    Game *game = *state;
    openFight(game);
    runUntilIdle(game);
    Line copy = userFile(game, "copy.sav");
    overwrite(game, copy, contentsOf(game, fightFile(game)));
    pressAction(game, ACTION_QUICK_SAVE);
    assert_true(isAbsent(userFile(game, "saves").text));
    makeMove(game);
    uint64_t hash = hashOnStage(game);
    pushScreen(game->app, SCREEN_PAUSE);
    runTicks(game, 1);
    assert_false(hasWidget(game, "pause.restart") || hasWidget(game, "saves.save_title") ||
                 hasWidget(game, "saves.load_title"));

    dropFile(game, copy.text);
    assert_null(currentRun(game->app));
    decideFight(game, OUTCOME_WIZARDS);
    showTitle(game->app, 1);
    assert_true(resumeRun(game->app));
    assert_int_equal(hashOnStage(game), hash);

    pushScreen(game->app, SCREEN_PAUSE);
    runTicks(game, 1);
    chooseWidget(game, "run_session.save_and_quit");
    requestCottage(game, 0, CONTROLLER_HUMAN);
    chooseWidget(game, "run_session.resume");
    assert_int_equal(hashOnStage(game), hash);

    pushScreen(game->app, SCREEN_PAUSE);
    runTicks(game, 1);
    chooseWidget(game, "run_session.abandon");
    chooseWidget(game, "run_session.really_abandon");
    closeRun(game->app);
    assert_null(unfinishedRun(game->app));
    refreshRunHistory(game->app);
    assert_int_equal(game->app->run.history.labels.items[0].result, RESULT_ABANDONED);
}

static void aWonRunOpensATierAndKeepsItsReplays(void **state)
{
    Game *game = *state;
    openTitle(game);
    App *app = game->app;
    requestCottage(game, 0, CONTROLLER_HUMAN);
    winRun(game);
    assert_int_equal(app->run.notes.openedTier, 1);
    const FightRecord *best = &currentRun(app)->fights.items[app->run.notes.bestMove.fight];
    const Highlight *highlight = showBestMove(app, best);
    assert_non_null(highlight);
    assert_int_equal(valueOfMove(&highlight->move.score), best->bestMove);
    assert_string_equal(describeNotedMove(&app->engine.strings, &app->run.notes.bestMove).text,
                        describeMove(&app->engine.strings, &highlight->move.score).text);
    assert_true(watchRunFight(app, best, true));
    pushScreen(app, SCREEN_PAUSE);
    runTicks(game, 1);
    chooseWidget(game, "menu.back");
    assert_int_equal(screenOf(game), SCREEN_RUN);
    closeRun(app);

    refreshRunHistory(app);
    const RunLabel *label = &app->run.history.labels.items[0];
    assert_int_equal(label->result, RESULT_WON);
    assert_int_equal(pastRun(app, 0)->route.count, 4);
    assert_int_equal(highestOpenTier(app, pastRun(app, 0)->setup.definition), 1);
    assert_true(hasMetSpell(app, findData(app->engine.content, CATALOGUE_SPELLS, "frost")));
    assert_true(watchRunFight(app, &label->fights.items[0], false));
    takeOverReplay(app->stage);
    assert_false(isRunFight(app));
}

static void practiceAndWatchedRunsEarnNothing(void **state)
{
    Game *game = *state;
    writeTestFile(game->fixture, "data/run/feats.yaml", FEATS);
    openTitle(game);
    App *app = game->app;
    requestCottage(game, 0, CONTROLLER_NORMAL);
    goToFight(game);
    decideFight(game, OUTCOME_WIZARDS);
    RUN_UNTIL(game, screenOf(game) == SCREEN_RUN);
    assert_true(isAbsent(userFile(game, "runs").text) &&
                isAbsent(userFile(game, "unlocks.yaml").text));

    requestCottage(game, 1, CONTROLLER_HUMAN);
    winRun(game);
    const Feat *feat = findData(app->engine.content, CATALOGUE_FEATS, "first_blood");
    assert_false(isEarned(app, feat));
    assert_int_equal(highestOpenTier(app, currentRun(app)->setup.definition), 0);

    const Campaign *campaign = dataAt(app->engine.content, CATALOGUE_CAMPAIGNS, 0);
    noteWin(&app->progress, campaign, 0, true);
    noteMedalFeats(app);
    resetCampaign(&app->progress, campaign->id);
    assert_true(isEarned(app, feat));
}

static void aRunKeepsItsModsAndOutlastsAReload(void **state)
{
    Game *game = *state;
    const char *charm = "charm: {name: Charm, found_as: reward, hp: 2}";
    Line mod = writeTestFile(game->fixture, ".user/mods/charms/data/relics.yaml", charm);
    openTitle(game);
    App *app = game->app;
    Arena arena = {0};
    RunSetup setup = cottageSetup(game, &arena);
    APPEND(setup.granted, &arena, const Relic *,
           findData(app->engine.content, CATALOGUE_RELICS, "charm"));
    requestRun(app, &setup);
    freeArena(&arena);
    goToFight(game);
    uint64_t hash = hashOnStage(game);
    writeTestFile(game->fixture, "data/run/runs.yaml", "cottage: {name: The Shed}");
    reloadChangedFiles(game);
    assert_string_equal(currentRun(app)->setup.definition->name, "The Shed");
    assert_true(isRunFight(app) && hashOnStage(game) == hash);
    decideFight(game, OUTCOME_WIZARDS);
    finishRunFight(app);
    writeTestFile(game->fixture, "data/run/runs.yaml", "cottage: {name: The Outhouse}");
    reloadChangedFiles(game);
    assert_string_equal(currentRun(app)->setup.definition->name, "The Outhouse");
    overwrite(game, mod, (Bytes){"{}", 2});
    reloadChangedFiles(game);
    runTicks(game, 1);
    assert_true(showsProblem(game, "'charm'"));
    assert_string_equal(currentRun(app)->relics.items[0]->status.name, "Charm");

    Line file = runFile(game);
    openTitle(game);
    Bytes before = contentsOf(game, file);
    assert_false(resumeRun(game->app));
    runTicks(game, 1);
    assert_true(showsProblem(game, "no longer have: relic 'charm'."));
    assert_string_equal(contentsOf(game, file).data, before.data);

    overwrite(game, mod, (Bytes){charm, strlen(charm)});
    writeTestFile(game->fixture, ".user/settings.yaml", "format: 1\nmods_off: [charms]");
    openTitle(game);
    app = game->app;
    assert_null(findData(app->engine.content, CATALOGUE_RELICS, "charm"));
    assert_true(resumeRun(app));
    abandonRun(app);
    closeRun(app);
    refreshRunHistory(app);
    assert_null(pastRun(app, 0));
    assert_string_equal(app->run.history.labels.items[0].relics.items[0], "Charm");
}

static void damagedFilesAreKeptAndFailedWritesRetried(void **state)
{
    Game *game = *state;
    openFight(game);
    uint64_t hash = hashOnStage(game);
    makeMove(game);
    runTicks(game, 1);
    Line fight = fightFile(game);
    overwrite(game, fight, (Bytes){"format: 2\n", 10});
    killAndResume(game);
    runTicks(game, 1);
    assert_int_equal(hashOnStage(game), hash);
    assert_true(showsProblem(game, "damaged"));
    assert_false(isAbsent(formatLine("%s.damaged", fight.text).text));

    /* A file in place of the folder makes every write fail. */
    Line runs = userFile(game, "runs");
    Line aside = userFile(game, "aside");
    assert_true(renameOver(runs.text, aside.text));
    overwrite(game, runs, (Bytes){"", 0});
    decideFight(game, OUTCOME_WIZARDS);
    finishRunFight(game->app);
    showTitle(game->app, 1);
    assert_true(resumeRun(game->app));
    assert_int_equal(currentRun(game->app)->phase, PHASE_REWARD);
    assert_true(remove(runs.text) == 0 && renameOver(aside.text, runs.text));
    runTicks(game, TICKS_PER_SECOND);
    assert_non_null(strstr(contentsOf(game, runFile(game)).data, "phase: reward"));

    Line file = runFile(game);
    showTitle(game->app, 1);
    overwrite(game, file, (Bytes){"format: 99\n", 11});
    requestCottage(game, 0, CONTROLLER_HUMAN);
    assert_int_equal(screenOf(game), SCREEN_RUN);
    assert_string_equal(contentsOf(game, file).data, "format: 99\n");
}

static void aRunThatAnotherWindowHasOpenIsLeftToIt(void **state)
{
    Game *game = *state;
    openTitle(game);
    App *app = game->app;
    requestCottage(game, 0, CONTROLLER_HUMAN);
    Line first = runFile(game);
    showTitle(app, 1);
    int locked[2];
    int done[2];
    assert_true(pipe(locked) == 0 && pipe(done) == 0);
    char byte = 0;
    pid_t other = fork();
    if (other == 0) {
        close(done[1]);
        bool good = lockRun(runFolderOf(app), unfinishedRun(app)->key, &(int){0});
        _exit(!(write(locked[1], "", 1) == 1 && read(done[0], &byte, 1) == 0 && good));
    }
    assert_int_equal(read(locked[0], &byte, 1), 1);
    requestCottage(game, 0, CONTROLLER_HUMAN);
    assert_true(showsText(game, "floor 0 of"));
    const char *const choices[] = {"run_session.really_replace", "run_session.resume"};
    for (int i = 0; i < COUNT_OF(choices); i++) {
        chooseWidget(game, choices[i]);
        assert_true(showsText(game, "open in another window"));
        assert_int_equal(app->problems.list.count, 0);
        assert_null(currentRun(app));
        chooseWidget(game, "menu.back");
    }
    assert_false(isAbsent(first.text));
    close(done[1]);
    int status = 1;
    assert_true(waitpid(other, &status, 0) == other && status == 0);

    chooseWidget(game, "run_session.really_replace");
    assert_true(currentRun(app) && isAbsent(first.text));
    refreshRunHistory(app);
    assert_int_equal(app->run.history.labels.count, 1);
}

static void aSecondUnfinishedRunIsOfferedWhenTheFirstEnds(void **state)
{
    Game *game = *state;
    openTitle(game);
    App *app = game->app;
    requestCottage(game, 0, CONTROLLER_HUMAN);
    overwrite(game, userFile(game, "runs/0.run"), contentsOf(game, runFile(game)));
    abandonRun(app);
    closeRun(app);
    runTicks(game, 1);
    chooseWidget(game, "title.continue");
    assert_string_equal(currentRun(app)->key, "0");
}

static void onlyTheSameDailyRunIsResumedWithoutAsking(void **state)
{
    Game *game = *state;
    openTitle(game);
    App *app = game->app;
    const char *const dates[] = {"2030-01-30", "2030-01-30", "2030-01-31"};
    const ScreenId screens[] = {SCREEN_RUN, SCREEN_RUN, SCREEN_REPLACE_RUN};
    for (int i = 0; i < COUNT_OF(dates); i++) {
        const Content *content = app->engine.content;
        RunSetup setup =
            dailySetup(content, defaultRun(content), dates[i], &game->fixture->diagnostics.arena);
        resumeOrRequestRun(app, &setup);
        assert_int_equal(screenOf(game), screens[i]);
        showTitle(app, 1);
        assert_int_equal(app->run.current.labels.count, 1);
    }
    refreshRunHistory(app);
    assert_int_equal(app->run.history.labels.count, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        GAME_TEST(aFightResumesAtItsLastMoveAndItsResultCountsOnce),
        GAME_TEST(aLostFightStaysLostButForItsRewind),
        GAME_TEST(noSaveOrReplayGivesASecondTry),
        GAME_TEST(aWonRunOpensATierAndKeepsItsReplays),
        GAME_TEST(practiceAndWatchedRunsEarnNothing),
        GAME_TEST(aRunKeepsItsModsAndOutlastsAReload),
        GAME_TEST(damagedFilesAreKeptAndFailedWritesRetried),
        GAME_TEST(aRunThatAnotherWindowHasOpenIsLeftToIt),
        GAME_TEST(aSecondUnfinishedRunIsOfferedWhenTheFirstEnds),
        GAME_TEST(onlyTheSameDailyRunIsResumedWithoutAsking),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
