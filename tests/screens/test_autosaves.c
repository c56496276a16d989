/* No unfinished battle is lost, whatever the player does next. */
#include <unistd.h>

#include "screens/screens.h"
#include "support/game.h"

static const char HALL[] = "############\n"
                           "#D.....b...#\n"
                           "#A....r....#\n"
                           "#I.........#\n"
                           "############";

static int countAutosaves(Game *game)
{
    refreshAutosaves(game->app);
    return game->app->saves.autosaves.files.count;
}

static SavedGame readBack(Game *game, const char *path)
{
    SavedGame saved;
    assert_int_equal(readGame(game->app->engine.content, path, &saved, &game->fixture->diagnostics),
                     STORED_GOOD);
    return saved;
}

static bool isAutosaved(Game *game, uint64_t battle)
{
    bool found = false;
    for (int i = countAutosaves(game) - 1; i >= 0; i--) {
        SavedGame saved = readBack(game, game->app->saves.autosaves.files.items[i].path);
        found |= hashBattle(&saved.battle) == battle;
        freeSavedGame(&saved);
    }
    return found;
}

static uint64_t playAMove(Game *game, Point to)
{
    runUntilIdle(game);
    uint64_t before = hashOnStage(game);
    walkTo(game, to);
    assert_int_not_equal(hashOnStage(game), before);
    return hashOnStage(game);
}

static void loadQuickSave(Game *game)
{
    pressAction(game, ACTION_QUICK_LOAD);
}

static void loadItsOwnAutosave(Game *game)
{
    assert_true(openSavedGame(game->app, newestAutosave(game).text, false));
}

static void startItAgain(Game *game)
{
    chooseWidget(game, "menu");
    chooseWidget(game, "pause.restart");
}

static void takeOverItsReplay(Game *game)
{
    assert_true(openSavedGame(game->app, userFile(game, "saves/quick.sav").text, true));
    runTicks(game, 1);
    chooseWidget(game, "take_over");
}

static void editItsMap(Game *game)
{
    writeMap(game, "test", HALL, "fog: none");
    reloadChangedFiles(game);
    assert_true(showsText(game, "starts again"));
}

static void anotherBattleNeverReplacesAnUnfinishedOne(void **state)
{
    void (*const waysToLeave[])(Game *) = {loadQuickSave, loadItsOwnAutosave, startItAgain,
                                           takeOverItsReplay, editItsMap};
    Game *game = *state;
    for (int i = 0; i < COUNT_OF(waysToLeave); i++) {
        closeGame(game);
        game->userFolder = formatLine("%s/.user%d", game->fixture->folder.text, i);
        playMap(game, HALL, "fog: mapped");
        pressAction(game, ACTION_QUICK_SAVE);
        playAMove(game, (Point){2, 1});
        uint64_t first = playAMove(game, (Point){3, 1});
        waysToLeave[i](game);
        uint64_t second = playAMove(game, (Point){2, 3});
        openGame(game);
        assert_true(isAutosaved(game, first));
        chooseWidget(game, "title.continue");
        assert_int_equal(hashOnStage(game), second);
    }
}

static void oneBattleHasOneAutosaveUntilItEnds(void **state)
{
    Game *game = *state;
    writeTestFile(game->fixture, "data/abilities.yaml", "andy_bolt: {accuracy: 200}");
    writeTestFile(game->fixture, "data/units.yaml", "red_ghost: {hp: 1}\nandy: {ap: 5}");
    playMap(game, "#######\n#A...r#\n#.....#\n#######", "");
    startItAgain(game);
    for (int x = 1; x <= 2; x++) {
        playAMove(game, (Point){x, 2});
        pressAction(game, ACTION_QUICK_SAVE);
        loadQuickSave(game);
        openGame(game);
        chooseWidget(game, "title.continue");
    }
    assert_int_equal(countAutosaves(game), 1);
    runUntilIdle(game);
    shootAt(game, (Point){5, 1});
    assert_int_equal(screenOf(game), SCREEN_RESULTS);
    openGame(game);
    assert_int_equal(countAutosaves(game), 0);
}

static void twoWindowsOnOneAutosaveKeepBothBattles(void **state)
{
    Game *game = *state;
    playMap(game, HALL, "");
    uint64_t ours = playAMove(game, (Point){2, 1});
    Diagnostics *diagnostics = &game->fixture->diagnostics;
    SavedGame other = readBack(game, SOURCE_FOLDER "/tests/fixtures/format-1/battle.sav");
    uint64_t theirs = hashBattle(&other.battle);
    assert_true(
        writeEncodedGame(encodeGame(&other, &other.arena), newestAutosave(game).text, diagnostics));
    freeSavedGame(&other);
    openGame(game);
    assert_true(isAutosaved(game, ours));
    assert_true(isAutosaved(game, theirs));
}

static void startThroughDialogue(Game *game, const char *button)
{
    chooseWidget(game, button);
    while (screenOf(game) == SCREEN_STORY) {
        runTicks(game, 10);
        chooseWidget(game, "dialogue.next");
    }
}

static void theCampaignMapOffersResumeBesideStartAgain(void **state)
{
    Game *game = *state;
    openGame(game);
    chooseWidget(game, "title.campaign");
    assert_false(hasWidget(game, "pause.restart"));
    startThroughDialogue(game, "campaign.start");
    submitCommand(game->app->stage,
                  &(Command){.kind = COMMAND_WAIT, .unit = idOnStage(game, "andy")});
    uint64_t left = hashOnStage(game);
    playMap(game, HALL, "");

    openGame(game);
    chooseWidget(game, "title.campaign");
    assert_true(showsText(game, "Resume"));
    chooseWidget(game, "campaign.start");
    assert_int_equal(hashOnStage(game), left);
    returnToCampaign(game->app);
    runTicks(game, 1);
    startThroughDialogue(game, "pause.restart");
    assert_false(hasBeenPlayed(&game->app->stage->match.recording));
    openGame(game);
    assert_true(isAutosaved(game, left));
}

static void resetAsksFirstAndThenForgetsTheWins(void **state)
{
    Game *game = *state;
    writeTestFile(game->fixture, ".user/progress.yaml",
                  "format: 1\nwon: [{campaign: long_overdue, map: mission-01, upgrade: gale}]\n"
                  "met: [wisp]\ncomplete: true\n");
    openGame(game);
    chooseWidget(game, "title.campaign");
    chooseWidget(game, "campaign.reset");
    chooseWidget(game, "menu.back");
    assert_true(hasWidget(game, "mission.2"));
    chooseWidget(game, "campaign.reset");
    chooseWidget(game, "campaign.really_reset");
    openGame(game);
    chooseWidget(game, "title.campaign");
    assert_false(hasWidget(game, "mission.2"));
    assert_true(hasMet(&game->app->progress, "wisp"));
}

static void aFailedWriteIsTriedAgainUntilTheGameCloses(void **state)
{
    Game *game = *state;
    Line blocker = writeTestFile(game->fixture, ".user/saves", "a file where the folder should be");
    playMap(game, HALL, "");
    uint64_t saved = hashOnStage(game);
    pressAction(game, ACTION_QUICK_SAVE);
    pressAction(game, ACTION_CANCEL);
    runTicks(game, 2 * TICKS_PER_SECOND);
    assert_int_equal(game->app->problems.list.count, 0); /* it is reported only once */
    assert_int_equal(remove(blocker.text), 0);
    runTicks(game, TICKS_PER_SECOND);
    SavedGame quick = readBack(game, userFile(game, "saves/quick.sav").text);
    assert_int_equal(hashBattle(&quick.battle), saved);
    freeSavedGame(&quick);
    assert_true(closeGame(game));

    assert_int_equal(rename(blocker.text, userFile(game, "old").text), 0);
    writeTestFile(game->fixture, ".user/saves", "in the way again");
    playMap(game, HALL, "");
    assert_false(closeGame(game));
}

static void aRetriedWriteClearsItsErrorAndOffersContinue(void **state)
{
    Game *game = *state;
    Line blocker = writeTestFile(game->fixture, ".user/saves", "a file where the folder should be");
    playMap(game, HALL, "");
    showTitle(game->app, 1);
    runTicks(game, 2 * TICKS_PER_SECOND);
    assert_true(showsProblem(game, "saves"));
    assert_false(hasWidget(game, "title.continue"));
    assert_int_equal(remove(blocker.text), 0);
    runTicks(game, TICKS_PER_SECOND + 1);
    assert_int_equal(game->app->problems.list.count, 0);
    assert_true(hasWidget(game, "title.continue"));
}

static void theLoadListTellsBranchesApartAndMarksTheCurrentBattle(void **state)
{
    Game *game = *state;
    Stage *stage = playMap(game, HALL, "");
    stage->battleTicks = (int64_t)5 * TICKS_PER_SECOND;
    pressAction(game, ACTION_QUICK_SAVE);
    playAMove(game, (Point){2, 1});
    stage->battleTicks = (int64_t)75 * TICKS_PER_SECOND;
    loadQuickSave(game);
    playAMove(game, (Point){2, 3});
    chooseWidget(game, "menu");
    chooseWidget(game, "saves.load_title");
    assert_true(showsText(game, "1:15") && showsText(game, "0:05"));
    assert_true(showsText(game, "This battle"));
    showTitle(game->app, 1);
    runTicks(game, 1);
    chooseWidget(game, "saves.load_title");
    assert_false(showsText(game, "This battle"));
}

static void aWinOutOfOrderIsShownAndCanBeReset(void **state)
{
    Game *game = *state;
    writeTestFile(game->fixture, ".user/progress.yaml",
                  "format: 1\nwon: [{campaign: long_overdue, map: mission-03, upgrade: gale}]\n"
                  "complete: true\n");
    openGame(game);
    chooseWidget(game, "title.campaign");
    assert_true(hasWidget(game, "mission.3"));
    assert_false(hasWidget(game, "mission.2"));
    chooseWidget(game, "campaign.reset");
    chooseWidget(game, "campaign.really_reset");
    assert_false(hasWidget(game, "mission.3"));
}

static void aMissingSaveIsOfferedFromItsBackup(void **state)
{
    Game *game = *state;
    playMap(game, HALL, "");
    uint64_t backedUp = playAMove(game, (Point){2, 1});
    playAMove(game, (Point){3, 1});
    closeGame(game);
    assert_int_equal(remove(newestAutosave(game).text), 0);
    openGame(game);
    chooseWidget(game, "title.continue");
    assert_int_equal(hashOnStage(game), backedUp);
    openGame(game);
    assert_int_equal(countAutosaves(game), 1);
}

static void aSaveOfTwoPeopleHasNoPicture(void **state)
{
    Game *game = *state;
    playMap(game, HALL, "");
    pressAction(game, ACTION_QUICK_SAVE);
    Line picture = userFile(game, "saves/quick.png");
    Line kept = userFile(game, "kept.png");
    assert_true(linkFile(picture.text, kept.text));
    openBattle(game, &(Setup){.map = "test", .controllers = {CONTROLLER_HUMAN, CONTROLLER_HUMAN}});
    assert_true(saveAs(game->app, QUICK_SAVE, NULL));
    assert_true(isAbsent(picture.text));

    assert_true(linkFile(kept.text, picture.text)); /* as release 0.1.0 would have left it */
    FileList list = {0};
    listFiles(&list, userFile(game, "saves/").text, QUICK_SAVE, SAVE_ENDING);
    assert_null(thumbnailOf(&list, 0, game->app->engine.canvas.renderer));
    freeFileList(&list);
}

static void savingNeverTruncatesTheReplayBeingWatched(void **state)
{
    Game *game = *state;
    playMap(game, HALL, "");
    uint64_t end = playAMove(game, (Point){2, 1});
    pressAction(game, ACTION_QUICK_SAVE);
    Line path = userFile(game, "saves/quick.sav");
    assert_true(openSavedGame(game->app, userFile(game, "saves/./quick.sav").text, true));
    assert_false(saveAs(game->app, QUICK_SAVE, NULL));
    SavedGame saved = readBack(game, path.text);
    assert_int_equal(hashBattle(&saved.battle), end);
    freeSavedGame(&saved);
}

static void aLongRecordingGoesOnInAnotherFile(void **state)
{
    Game *game = *state;
    Stage *stage = playMap(game, HALL, "");
    Line record = userFile(game, "long.replay");
    game->app->saves.recordPath = record.text;
    uint64_t start = stage->match.recording.entries.items[0].hash;
    playAMove(game, (Point){2, 1});
    uint64_t middle = playAMove(game, (Point){3, 1});
    /* Pretend that the recording so far has filled a file. */
    game->app->saves.battle.size =
        (RecordingSize){stage->match.recording.entries.count, MAX_DATA_BYTES, 0};
    uint64_t end = playAMove(game, (Point){2, 3});
    openGame(game);

    SavedGame first = readBack(game, record.text);
    SavedGame second = readBack(game, userFile(game, "long-2.replay").text);
    assert_int_equal(first.recording.entries.items[0].hash, start);
    assert_int_equal(hashBattle(&first.battle), middle);
    assert_int_equal(second.recording.entries.items[0].hash, middle);
    assert_int_equal(second.recording.entries.items[second.recording.entries.count - 1].hash, end);
    freeSavedGame(&first);
    freeSavedGame(&second);
    assert_true(isAutosaved(game, end));
    chooseWidget(game, "title.replays");
    assert_int_equal(game->app->fileList.files.count, 2);
    assert_true(showsText(game, "Part" NO_BREAK_SPACE "2"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        GAME_TEST(anotherBattleNeverReplacesAnUnfinishedOne),
        GAME_TEST(oneBattleHasOneAutosaveUntilItEnds),
        SHIPPED_GAME_TEST(twoWindowsOnOneAutosaveKeepBothBattles),
        SHIPPED_GAME_TEST(theCampaignMapOffersResumeBesideStartAgain),
        SHIPPED_GAME_TEST(resetAsksFirstAndThenForgetsTheWins),
        GAME_TEST(aFailedWriteIsTriedAgainUntilTheGameCloses),
        GAME_TEST(aRetriedWriteClearsItsErrorAndOffersContinue),
        GAME_TEST(theLoadListTellsBranchesApartAndMarksTheCurrentBattle),
        SHIPPED_GAME_TEST(aWinOutOfOrderIsShownAndCanBeReset),
        GAME_TEST(aMissingSaveIsOfferedFromItsBackup),
        GAME_TEST(aSaveOfTwoPeopleHasNoPicture),
        GAME_TEST(savingNeverTruncatesTheReplayBeingWatched),
        GAME_TEST(aLongRecordingGoesOnInAnotherFile),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
