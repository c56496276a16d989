/* Moving a player's data as a zip, and a generated map between two copies of the game. */
#include "data/files/zip_writer.h"
#include "match/match.h"
#include "run/state/pools.h"
#include "run/storage/data_zip.h"
#include "run/storage/run_file.h"
#include "run/storage/unlock_file.h"
#include "save/format/map_transfer.h"
#include "screens/run_session/run_session.h"
#include "support/game.h"

#define HALL "#########\n#A.....w#\n#########"

static Line pathIn(const Fixture *f, const char *name)
{
    return formatLine("%s/%s", f->folder.text, name);
}

static const char *textOf(Fixture *f, const char *name)
{
    Bytes bytes;
    assert_true(readDiskFile(pathIn(f, name).text, MAX_DATA_BYTES, &f->diagnostics.arena, &bytes,
                             &f->diagnostics));
    return bytes.data;
}

static int countFiles(Fixture *f, const char *folder)
{
    Names names = {0};
    listDiskFolder(pathIn(f, folder).text, &f->diagnostics.arena, &names);
    int count = names.count;
    ARRAY_FREE(&names);
    return count;
}

/* From the user folder a/ to b/. Returns the number of files added. */
static int transfer(Fixture *f)
{
    Line zip = pathIn(f, "data.zip");
    assert_true(exportData(pathIn(f, "a").text, zip.text, &f->diagnostics));
    return importData(pathIn(f, "b").text, zip.text, &f->diagnostics);
}

static void anImportKeepsBothSavesAndTheInstalledMod(void **state)
{
    Fixture *f = *state;
    writeTestFile(f, "a/saves/quick.sav", "theirs");
    writeTestFile(f, "a/saves/quick.png", "their picture");
    writeTestFile(f, "a/saves/quick.sav.bak", "backup");
    writeTestFile(f, "a/mods/bog/mod.yaml", "name: Theirs");
    writeTestFile(f, "a/mods/bog/data/units.yaml", "{}");
    writeTestFile(f, "a/mods/fen/data/units.yaml", "{}");
    writeTestFile(f, "a/letter.txt", "not the game's");
    writeTestFile(f, "b/saves/quick.sav", "mine");
    writeTestFile(f, "b/mods/bog/mod.yaml", "name: Mine");
    assert_int_equal(transfer(f), 2);
    assert_string_equal(textOf(f, "b/saves/quick.sav"), "mine");
    assert_int_equal(countFiles(f, "b/saves"), 2);
    assert_int_equal(countFiles(f, "b/mods/bog"), 1);
    assert_string_equal(textOf(f, "b/mods/fen/data/units.yaml"), "{}");
    assert_true(isAbsent(pathIn(f, "b/letter.txt").text));
    expectDiagnostic(f, "yours is kept");
    assert_int_equal(transfer(f), 0);
}

static void progressUnlocksAndSettingsAreMerged(void **state)
{
    Fixture *f = *state;
    writeTestFile(f, "a/progress.yaml",
                  "{format: 1, met: [x], complete: true, won: [{campaign: c, map: two},"
                  " {campaign: c, map: one, medal: true, upgrade: theirs}]}");
    writeTestFile(f, "b/progress.yaml",
                  "{format: 1, won: [{campaign: c, map: one, upgrade: mine}], complete: true}");
    writeTestFile(f, "a/unlocks.yaml", "{format: 1, feats: [theirs], complete: true}");
    writeTestFile(f, "b/unlocks.yaml", "{format: 1, feats: [mine], complete: true}");
    writeTestFile(f, "a/settings.yaml", "{format: 1, music_volume: 10, effects_volume: 20}");
    writeTestFile(f, "b/settings.yaml", "{format: 1, music_volume: 30}");
    assert_int_equal(transfer(f), 3);
    assert_int_equal(f->diagnostics.list.count, 0);

    Line folder = pathIn(f, "b");
    Progress progress;
    loadProgress(&progress, folder.text, &f->diagnostics);
    assert_int_equal(progress.won.count, 2);
    assert_true(progress.won.items[0].medal && hasMet(&progress, "x"));
    assert_string_equal(progress.won.items[0].upgrade, "mine");
    freeProgress(&progress);
    Unlocks unlocks = {0};
    syncUnlocks(&unlocks, folder.text, &f->diagnostics, &f->diagnostics);
    assert_int_equal(unlocks.ids[UNLOCK_FEAT].count, 2);
    freeUnlocks(&unlocks);
    Settings settings;
    loadSettings(&settings, folder.text, NULL, &f->diagnostics);
    assert_int_equal(settings.musicVolume, 30);
    assert_int_equal(settings.effectsVolume, 20);
    freeSettings(&settings);
    assert_int_equal(transfer(f), 0);
}

static const char *writeRunAt(Game *game, const char *name, int64_t savedAt)
{
    Fixture *f = game->fixture;
    Bytes bytes = encodeRun(currentRun(game->app), &(RunNotes){0}, (SavedMods){0}, savedAt,
                            &f->diagnostics.arena);
    writeTestBytes(f, name, bytes.data, bytes.size);
    return bytes.data;
}

static void theLaterStateOfARunWins(void **state)
{
    Game *game = *state;
    Fixture *f = game->fixture;
    openGame(game);
    RunSetup setup =
        usualRunSetup(game->app, defaultRun(game->app->engine.content), &f->diagnostics.arena);
    requestRun(game->app, &setup);
    writeRunAt(game, "a/runs/key.run", 100);
    const char *local = writeRunAt(game, "b/runs/key.run", 200);
    assert_int_equal(transfer(f), 0);
    assert_string_equal(textOf(f, "b/runs/key.run"), local);

    const char *later = writeRunAt(game, "a/runs/key.run", 300);
    assert_int_equal(transfer(f), 2);
    assert_string_equal(textOf(f, "b/runs/key.run"), later);
    assert_int_equal(countFiles(f, "b/runs/history"), 1);

    remove(pathIn(f, "a/runs/key.run").text);
    later = writeRunAt(game, "a/runs/history/key.run", 400);
    transfer(f);
    assert_string_equal(textOf(f, "b/runs/history/key.run"), later);
    assert_true(isAbsent(pathIn(f, "b/runs/key.run").text));
    assert_true(isAbsent(pathIn(f, "b/runs/key.run.bak").text));
}

static int importZipOf(Fixture *f, const char *marker, const char *name)
{
    ZipEntry items[] = {{name, {"x", 1}}, {"sdl2TBS-data.yaml", {marker, strlen(marker)}}};
    ZipEntries entries = {.items = items, .count = *marker ? 2 : 1};
    Bytes zip;
    assert_true(makeZip(&entries, NULL, "x.zip", &f->diagnostics.arena, &zip, &f->diagnostics));
    return importData(pathIn(f, "b").text, writeTestBytes(f, "x.zip", zip.data, zip.size).text,
                      &f->diagnostics);
}

static void otherZipsAreRefused(void **state)
{
    Fixture *f = *state;
    assert_int_equal(importZipOf(f, "", "saves/a.sav"), -1);
    expectDiagnostic(f, "not a zip of a player's data");
    assert_int_equal(importZipOf(f, "format: 2", "saves/a.sav"), -1);
    expectDiagnostic(f, "newer version");
    assert_int_equal(importZipOf(f, "format: 1", "saves/../../a.sav"), 0);
    assert_int_equal(importZipOf(f, "format: 1", "saves/a.sav"), 1);
}

static void whatTwoTabsWroteAtOnceIsMerged(void **state)
{
    Fixture *f = *state;
    writeTestFile(f, "b/saves/quick.sav", "first");
    writeTestFile(f, "b/unmerged/1/saves/quick.sav", "second");
    assert_true(importUnmerged(pathIn(f, "b").text, &f->diagnostics));
    assert_int_equal(countFiles(f, "b/saves"), 2);
    assert_true(isAbsent(pathIn(f, "b/unmerged/1/saves/quick.sav").text));
}

static void aDroppedZipBringsItsBattleAndSettings(void **state)
{
    Game *game = *state;
    Fixture *f = game->fixture;
    playMap(game, HALL, "");
    walkTo(game, (Point){2, 1});
    uint64_t hash = hashOnStage(game);
    game->app->engine.settings.musicVolume = 15;
    commitSettings(&game->app->engine);
    closeGame(game);
    Line zip = pathIn(f, "data.zip");
    assert_true(exportData(game->userFolder.text, zip.text, &f->diagnostics));

    game->userFolder = pathIn(f, "elsewhere");
    openGame(game);
    dropFile(game, writeTestBytes(f, "cut.zip", textOf(f, "data.zip"), 100).text);
    assert_true(showsProblem(game, "“cut.zip” cannot be opened"));
    assert_int_equal(game->app->problems.list.count, 1);
    dropFile(game, zip.text);
    assert_int_equal(game->app->problems.list.count, 0);
    assert_true(showsText(game, "files were added"));
    assert_int_equal(game->app->engine.settings.musicVolume, 15);
    chooseWidget(game, "menu.back");
    chooseWidget(game, "title.continue");
    assert_true(hashOnStage(game) == hash);
}

static void aTransferredMapStartsTheSameBattle(void **state)
{
    Fixture *f = *state;
    const Content *content = needContent(f);
    Arena *arena = &f->diagnostics.arena;
    Setup setup = {.map = SKIRMISH_MAP, .seed = UINT64_MAX, .size = {60, 40}};
    setControllers(&setup, CONTROLLER_HUMAN, CONTROLLER_DEFAULT);
    Files files;
    Setup asked = {0};
    assert_true(openFiles(&files, "", f->gameFolder, &f->diagnostics));
    assert_true(decodeMapRequest(encodeMapRequest(content, &setup, arena), &files, &asked, arena,
                                 &f->diagnostics));
    assert_int_equal(files.layers.count, f->files.layers.count);
    closeFiles(&files);

    Scenario *made = makeScenario(content, &asked, NULL, &f->diagnostics);
    Scenario *scenarios[] = {makeScenario(content, &setup, NULL, &f->diagnostics),
                             decodeScenario(content, encodeScenario(made, arena), &f->diagnostics)};
    destroyScenario(made);
    assert_true(sameScenario(scenarios[0], scenarios[1]));
    uint64_t hashes[2];
    for (int i = 0; i < 2; i++) {
        Match match;
        startMatch(&match, content, &scenarios[i]->map, &setup, false);
        hashes[i] = hashBattle(&match.battle);
        freeMatch(&match);
        destroyScenario(scenarios[i]);
    }
    assert_true(hashes[0] == hashes[1]);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        FIXTURE_TEST(anImportKeepsBothSavesAndTheInstalledMod),
        FIXTURE_TEST(progressUnlocksAndSettingsAreMerged),
        GAME_TEST(theLaterStateOfARunWins),
        FIXTURE_TEST(otherZipsAreRefused),
        FIXTURE_TEST(whatTwoTabsWroteAtOnceIsMerged),
        GAME_TEST(aDroppedZipBringsItsBattleAndSettings),
        FIXTURE_TEST(aTransferredMapStartsTheSameBattle),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
