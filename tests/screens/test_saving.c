/* Saves and replays, used through the menus and keys. */
#include <unistd.h>

#include "base/hash.h"
#include "support/game.h"

static const char HALL[] = "############\n"
                           "#D.....b...#\n"
                           "#A....r....#\n"
                           "#I.........#\n"
                           "############";

/* Neither side can see the other. */
static const char CORNER[] = "########\n"
                             "#A..#.r#\n"
                             "###.#.##\n"
                             "###...##\n"
                             "########";

static uint64_t hashFile(Line path)
{
    Diagnostics faults = {0};
    Bytes bytes;
    assert_true(readDiskFile(path.text, MAX_DATA_BYTES, &faults.arena, &bytes, &faults));
    uint64_t hash = hashText(0, bytes.data);
    freeDiagnostics(&faults);
    return hash;
}

static void playARound(Game *game)
{
    int shots = game->app->stage->match.battle.stats[SIDE_WIZARDS].shots;
    shootAt(game, entityOnStage(game, "red_ghost")->at);
    assert_int_equal(game->app->stage->match.battle.stats[SIDE_WIZARDS].shots, shots + 1);
    finishTurn(game);
    runUntilIdle(game);
}

static void continueResumesInTheMiddleOfTheAisTurn(void **state)
{
    Game *game = *state;
    playMap(game, HALL, "");
    playARound(game);
    uint64_t uninterrupted = hashOnStage(game);

    Stage *stage = playMap(game, HALL, "");
    shootAt(game, entityOnStage(game, "red_ghost")->at);
    finishTurn(game);
    int entries = stage->match.recording.entries.count;
    RUN_UNTIL(game, stage->match.recording.entries.count > entries);
    assert_int_equal(stage->match.battle.turn, 1);
    openGame(game);
    chooseWidget(game, "title.continue");
    runUntilIdle(game);
    assert_int_equal(hashOnStage(game), uninterrupted);
}

static void everyTurnIsSavedWhilePlayCarriesOn(void **state)
{
    Game *game = *state;
    playMap(game, HALL, "");
    game->app->deterministic = false;
    playARound(game);
    uint64_t turnStart = hashOnStage(game);
    while (game->app->saves.battle.savedTurn != 2) {
        runTicks(game, 1);
    }
    walkTo(game, (Point){2, 3});
    awaitAutosave(game->app);
    SavedGame saved;
    assert_int_equal(readGame(game->app->engine.content, newestAutosave(game).text, &saved,
                              &game->fixture->diagnostics),
                     STORED_GOOD);
    assert_int_equal(hashBattle(&saved.battle), turnStart);
    freeSavedGame(&saved);
}

static void quickLoadGoesBackToTheQuickSave(void **state)
{
    Game *game = *state;
    playMap(game, HALL, "");
    pressAction(game, ACTION_QUICK_LOAD);
    assert_true(showsText(game, "no quick save"));
    walkTo(game, (Point){3, 1});
    pressAction(game, ACTION_QUICK_SAVE);
    uint64_t saved = hashOnStage(game);
    playARound(game);
    pressAction(game, ACTION_QUICK_LOAD);
    assert_int_equal(hashOnStage(game), saved);
}

static void aNamedSaveHasAPictureAndItsNameStaysText(void **state)
{
    Game *game = *state;
    const char *name = "../%s: \"Gr\xc3\xbcn\" {x}";
    playMap(game, HALL, "");
    walkTo(game, (Point){3, 1});
    uint64_t saved = hashOnStage(game);
    chooseWidget(game, "menu");
    chooseWidget(game, "saves.save_title");
    typeText(game, name);
    chooseWidget(game, "saves.open");
    assert_int_equal(screenOf(game), SCREEN_BATTLE);
    playARound(game);
    closeGame(game);
    eraseSave(newestAutosave(game).text, &game->fixture->diagnostics);

    openGame(game);
    assert_false(hasWidget(game, "title.continue"));
    chooseWidget(game, "saves.load_title");
    assert_true(showsText(game, name));
    assert_true(game->app->fileList.picture.levelCount > 0);
    chooseWidget(game, "saves.open");
    assert_int_equal(hashOnStage(game), saved);
}

static void aDamagedSaveIsNamedAndItsBackupOffered(void **state)
{
    Game *game = *state;
    playMap(game, HALL, "");
    pressAction(game, ACTION_QUICK_SAVE);
    playARound(game);
    uint64_t backedUp = hashOnStage(game);
    shootAt(game, entityOnStage(game, "red_ghost")->at);
    closeGame(game);
    Line damaged = newestAutosave(game);
    assert_int_equal(truncate(damaged.text, 300), 0);
    /* A newer file, so that the damaged one is not first in the list. */
    writeTestFile(game->fixture, ".user/saves/a.sav", "format: 99\n");

    openGame(game);
    chooseWidget(game, "title.continue");
    assert_int_equal(screenOf(game), SCREEN_LOAD);
    const ListedFile *selected = &game->app->fileList.files.items[topScreen(game->app)->selected];
    assert_int_equal(selected->stored, STORED_DAMAGED);
    assert_true(showsText(game, baseName(selected->path)));
    assert_int_equal(game->app->problems.list.count + game->app->engine.problems.list.count, 0);
    assert_true(showsText(game, "Quick save"));
    assert_true(showsText(game, "Open backup"));
    chooseWidget(game, "saves.open");
    assert_int_equal(hashOnStage(game), backedUp);
}

static void aSaveFromANewerGameIsLeftAsItIs(void **state)
{
    Game *game = *state;
    Line path = writeTestFile(game->fixture, ".user/saves/quick.sav", "format: 99\n");
    uint64_t before = hashFile(path);
    playMap(game, HALL, "");
    pressAction(game, ACTION_QUICK_SAVE);
    assert_true(showsProblem(game, "newer"));
    closeGame(game);
    assert_int_equal(hashFile(path), before);
}

static void aFailedWriteIsReported(void **state)
{
    Game *game = *state;
    writeTestFile(game->fixture, ".user/saves", "a file where the folder should be");
    playMap(game, HALL, "");
    pressAction(game, ACTION_QUICK_SAVE);
    assert_true(showsProblem(game, "saves"));
    assert_false(showsText(game, "Saved."));
}

static Stage *watchTheReplay(Game *game)
{
    openGame(game);
    chooseWidget(game, "title.replays");
    assert_int_equal(game->app->fileList.files.count, 1);
    chooseWidget(game, "saves.open");
    assert_true(game->app->stage->match.replaying);
    return game->app->stage;
}

static void watchingOrLookingNeverWritesOverTheAutosave(void **state)
{
    Game *game = *state;
    playMap(game, HALL, "");
    playARound(game);
    closeGame(game);
    Line path = newestAutosave(game);
    uint64_t before = hashFile(path);
    watchTheReplay(game);
    runTicks(game, 600);
    openBattle(game, &(Setup){.map = "test", .controllers = {CONTROLLER_EASY, CONTROLLER_EASY}});
    runTicks(game, 600);
    playMap(game, HALL, "");
    closeGame(game);
    assert_int_equal(hashFile(path), before);
}

static void aReplayPlaysAndScrubsBothWays(void **state)
{
    Game *game = *state;
    playMap(game, HALL, "");
    uint64_t first = hashOnStage(game);
    playARound(game);
    walkTo(game, (Point){2, 3});
    pressAction(game, ACTION_REWIND);
    runUntilIdle(game);
    uint64_t last = hashOnStage(game);

    Stage *stage = watchTheReplay(game);
    RUN_UNTIL(game, stage->match.replayed == stage->match.recording.entries.count &&
                        !isPlaying(&stage->playback));
    assert_int_equal(hashOnStage(game), last);
    expectViewersView(stage);
    pressAction(game, ACTION_PAUSE);
    Rect line = widgetBox(game, "timeline");
    Vec2 start = {line.x + 2, rectCentre(line).y};
    Vec2 end = {line.x + line.w - 2, start.y};
    dragPointer(game, SDL_BUTTON_LEFT, end, start);
    assert_int_equal(hashOnStage(game), first);
    expectViewersView(stage);
    dragPointer(game, SDL_BUTTON_LEFT, start, end);
    assert_int_equal(hashOnStage(game), last);
    expectViewersView(stage);
}

static void theReplayOfAnUnfinishedBattleKeepsItsFog(void **state)
{
    Game *game = *state;
    playMap(game, CORNER, "fog: mapped");
    walkTo(game, (Point){2, 1});
    Stage *stage = watchTheReplay(game);
    assert_null(shownAs(stage, idOnStage(game, "red_ghost")));
    pressAction(game, ACTION_VIEWPOINT);
    assert_true(showsText(game, "unfinished"));
    writeTestFile(game->fixture, "data/units.yaml", "red_ghost: {hp: 7}");
    reloadChangedFiles(game);
    pressAction(game, ACTION_VIEWPOINT);
    assert_int_equal(game->app->stage->match.viewer, SIDE_WIZARDS);
}

static void anUnfinishedReplayOfTwoPeopleShowsOnlyTheSideToMove(void **state)
{
    Game *game = *state;
    writeMap(game, "test", CORNER, "fog: mapped");
    openBattle(game, &(Setup){.map = "test", .controllers = {CONTROLLER_HUMAN, CONTROLLER_HUMAN}});
    runUntilIdle(game);
    finishTurn(game);
    Stage *stage = watchTheReplay(game);
    assert_true(stage->hud.curtain);
    assert_true(showsText(game, "what the ghosts see"));
    chooseWidget(game, "hud.ready");
    pressAction(game, ACTION_PAUSE);
    pressAction(game, ACTION_VIEWPOINT);
    seekReplay(stage, 2);
    assert_null(shownAs(stage, idOnStage(game, "andy")));
    takeOverReplay(stage);
    assert_int_equal(stage->match.viewer, SIDE_WIZARDS);
    assert_true(stage->hud.curtain);
}

static void theReplayOfAFinishedBattleHasEveryViewpoint(void **state)
{
    Game *game = *state;
    writeTestFile(game->fixture, "data/abilities.yaml", "andy_bolt: {accuracy: 200}");
    writeTestFile(game->fixture, "data/units.yaml", "red_ghost: {hp: 1}");
    playMap(game, "#######\n#A...r#\n#######", "");
    shootAt(game, (Point){5, 1});
    Stage *stage = watchTheReplay(game);
    assert_int_equal(stage->match.viewer, SIDE_NONE);
    pressAction(game, ACTION_PAUSE);
    writeTestFile(game->fixture, "data/units.yaml", "red_ghost: {hp: 1, move: 2}");
    reloadChangedFiles(game);
    pressAction(game, ACTION_VIEWPOINT);
    pressAction(game, ACTION_VIEWPOINT);
    assert_int_equal(game->app->stage->match.viewer, SIDE_GHOSTS);
}

static void quickSaveWorksDuringDialogueAndBehindTheCurtain(void **state)
{
    Game *game = *state;
    Stage *stage = playMap(
        game, HALL, "triggers: [{when: round, actions: {do: say, who: quill, text: Hello}}]");
    Line path = userFile(game, "saves/quick.sav");
    assert_non_null(stage->hud.speech);
    pressAction(game, ACTION_QUICK_SAVE);
    assert_true(showsText(game, "Saved.") && showsText(game, "Hello"));
    assert_int_equal(remove(path.text), 0);

    playMap(game, HALL, "");
    openBattle(game, &(Setup){.map = "test", .controllers = {CONTROLLER_HUMAN, CONTROLLER_HUMAN}});
    runUntilIdle(game);
    finishTurn(game);
    RUN_UNTIL(game, game->app->stage->hud.curtain);
    pressAction(game, ACTION_QUICK_SAVE);
    assert_true(showsText(game, "Saved.") && isRegularFile(path.text));
}

static void aReplayCanBeTakenOver(void **state)
{
    Game *game = *state;
    playMap(game, HALL, "");
    playARound(game);
    uint64_t after = hashOnStage(game);
    Stage *stage = watchTheReplay(game);
    pressAction(game, ACTION_STEP_BACK);
    chooseWidget(game, "take_over");
    runUntilIdle(game);
    assert_true(isHumanTurn(stage));
    assert_int_equal(stage->match.battle.turn, 0);
    playARound(game);
    assert_int_equal(hashOnStage(game), after);
}

static void takingOverWithChangedDataLeavesNoUnitAtZeroHealth(void **state)
{
    Game *game = *state;
    writeTestFile(game->fixture, "data/units.yaml", "red_ghost: {hp: 1}");
    openGame(game);
    assert_true(
        openSavedGame(game->app, SOURCE_FOLDER "/tests/fixtures/format-1/battle.replay", true));
    Stage *stage = game->app->stage;
    while (entityOnStage(game, "red_ghost")->hp > 0) {
        seekReplay(stage, stage->match.replayed + 1);
    }
    takeOverReplay(stage);
    assert_int_equal(entityOnStage(game, "red_ghost")->hp, 1);
    expectViewersView(stage);
}

static void aContinuedBattleStaysOneReplay(void **state)
{
    Game *game = *state;
    playMap(game, HALL, "");
    playARound(game);
    openGame(game);
    chooseWidget(game, "title.continue");
    runUntilIdle(game);
    finishTurn(game);
    runUntilIdle(game);
    int entries = game->app->stage->match.recording.entries.count;
    assert_int_equal(watchTheReplay(game)->match.recording.entries.count, entries);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        GAME_TEST(continueResumesInTheMiddleOfTheAisTurn),
        GAME_TEST(everyTurnIsSavedWhilePlayCarriesOn),
        GAME_TEST(quickLoadGoesBackToTheQuickSave),
        GAME_TEST(aNamedSaveHasAPictureAndItsNameStaysText),
        GAME_TEST(aDamagedSaveIsNamedAndItsBackupOffered),
        GAME_TEST(aSaveFromANewerGameIsLeftAsItIs),
        GAME_TEST(aFailedWriteIsReported),
        GAME_TEST(watchingOrLookingNeverWritesOverTheAutosave),
        GAME_TEST(aReplayPlaysAndScrubsBothWays),
        GAME_TEST(theReplayOfAnUnfinishedBattleKeepsItsFog),
        GAME_TEST(anUnfinishedReplayOfTwoPeopleShowsOnlyTheSideToMove),
        GAME_TEST(theReplayOfAFinishedBattleHasEveryViewpoint),
        GAME_TEST(quickSaveWorksDuringDialogueAndBehindTheCurtain),
        GAME_TEST(aReplayCanBeTakenOver),
        SHIPPED_GAME_TEST(takingOverWithChangedDataLeavesNoUnitAtZeroHealth),
        GAME_TEST(aContinuedBattleStaysOneReplay),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
