/* Settings and campaign progress are kept as safely as saves are. */
#include "save/progress.h"
#include "save/settings.h"
#include "support/saved_game.h"
#include "support/system.h"

/* settings.yaml or progress.yaml. The tests change one number in it, and check which number is read
 * back. */
typedef struct StoredFile {
    const char *name;
    int byDefault;
    /* Loads it and returns its number. Then, unless `next` is 0, stores that instead. */
    int (*visit)(Fixture *fixture, int next);
} StoredFile;

static int visitSettings(Fixture *fixture, int next)
{
    Settings settings;
    loadSettings(&settings, fixture->folder.text, fixture->content, &fixture->diagnostics);
    int found = settings.musicVolume;
    if (next > 0) {
        settings.musicVolume = next;
        saveSettings(&settings, fixture->folder.text, fixture->content, &fixture->diagnostics);
    }
    freeSettings(&settings);
    return found;
}

static int visitProgress(Fixture *fixture, int next)
{
    Progress progress;
    loadProgress(&progress, fixture->folder.text, &fixture->diagnostics);
    int found = progress.met.count;
    if (next > 0) {
        for (int i = 0; i < next; i++) {
            markUnitMet(&progress, formatLine("ghost_%d", i).text);
        }
        syncProgress(&progress, fixture->folder.text, &fixture->diagnostics);
    }
    freeProgress(&progress);
    return found;
}

static const StoredFile FILES[] = {{"settings.yaml", 40, visitSettings},
                                   {"progress.yaml", 0, visitProgress}};

/* The file holds 2, and its backup 1. */
static void storeTwice(Fixture *fixture, const StoredFile *file)
{
    needContent(fixture);
    forgetDiagnostics(fixture);
    remove(pathIn(fixture, file->name).text);
    remove(pathIn(fixture, formatLine("%s" BACKUP_ENDING, file->name).text).text);
    assert_int_equal(file->visit(fixture, 1), file->byDefault);
    assert_int_equal(file->visit(fixture, 2), 1);
    assert_int_equal(fixture->diagnostics.errors, 0);
}

static const char *textOf(Fixture *fixture, const StoredFile *file, const char *ending)
{
    return contentsOf(fixture, pathIn(fixture, formatLine("%s%s", file->name, ending).text).text)
        .data;
}

static void aDamagedFileIsNamedAndItsBackupUsed(void **state)
{
    const char *const damage[] = {"", "format: 1\nwon: [", "\xff\xff\xff", "- a\n- list", "hello"};
    Fixture *fixture = *state;
    for (const StoredFile *file = FILES; file < FILES + COUNT_OF(FILES); file++) {
        for (int i = 0; i < COUNT_OF(damage); i++) {
            storeTwice(fixture, file);
            const char *backup = textOf(fixture, file, BACKUP_ENDING);
            writeTestFile(fixture, file->name, damage[i]);
            assert_int_equal(file->visit(fixture, 0), 1);
            expectDiagnostic(fixture, file->name);
            assert_string_equal(textOf(fixture, file, ""), damage[i]);

            file->visit(fixture, 3);
            assert_int_equal(file->visit(fixture, 0), 3);
            assert_string_equal(textOf(fixture, file, BACKUP_ENDING), backup);
            assert_string_equal(textOf(fixture, file, DAMAGED_ENDING), damage[i]);
        }
    }
}

static void aFullDiskLosesNothingEvenAfterDamage(void **state)
{
    Fixture *fixture = *state;
    for (int i = 0; i < 2 * COUNT_OF(FILES); i++) {
        const StoredFile *file = &FILES[i / 2];
        bool damaged = i % 2 == 1;
        storeTwice(fixture, file);
        if (damaged) {
            writeTestFile(fixture, file->name, "[");
        }
        limitFileSize(12);
        file->visit(fixture, 3);
        limitFileSize(SIZE_MAX);
        expectDiagnostic(fixture, "cannot write the file");
        assert_int_equal(file->visit(fixture, 0), damaged ? 1 : 2);
    }
}

static void aNewerFileIsLeftUntouched(void **state)
{
    const char *newer = "format: 99\nholograms: true\n";
    Fixture *fixture = *state;
    for (const StoredFile *file = FILES; file < FILES + COUNT_OF(FILES); file++) {
        storeTwice(fixture, file);
        writeTestFile(fixture, file->name, newer);
        assert_int_equal(file->visit(fixture, 3), file->byDefault);
        expectDiagnostic(fixture, "newer version of the game");
        assert_string_equal(textOf(fixture, file, ""), newer);
    }
}

static void aBomAndCarriageReturnsAreAccepted(void **state)
{
    Fixture *fixture = *state;
    for (const StoredFile *file = FILES; file < FILES + COUNT_OF(FILES); file++) {
        storeTwice(fixture, file);
        Bytes bytes = contentsOf(fixture, pathIn(fixture, file->name).text);
        writeTestFile(fixture, file->name, withBomAndCrlf(fixture, bytes).data);
        assert_int_equal(file->visit(fixture, 0), 2);
        assert_int_equal(fixture->diagnostics.errors, 0);
    }
}

static void truncatedProgressIsRefused(void **state)
{
    Fixture *fixture = *state;
    const StoredFile *file = &FILES[1];
    storeTwice(fixture, file);
    const char *whole = textOf(fixture, file, "");
    for (size_t size = 0; size + 1 < strlen(whole); size++) {
        writeTestBytes(fixture, file->name, whole, size);
        assert_int_equal(file->visit(fixture, 0), 1);
    }
}

static void aWrongSettingLeavesTheOthers(void **state)
{
    Fixture *fixture = *state;
    writeTestFile(fixture, "settings.yaml", "format: 1\neffects_volume: loud\nmusic_volume: 7\n");
    Settings settings;
    loadSettings(&settings, fixture->folder.text, needContent(fixture), &fixture->diagnostics);
    expectDiagnostic(fixture, "settings.yaml:2:17");
    assert_int_equal(settings.musicVolume, 7);
    assert_int_equal(settings.effectsVolume, 80);
    freeSettings(&settings);
}

static void onlyChangedSettingsAreWritten(void **state)
{
    Fixture *fixture = *state;
    const char *folder = fixture->folder.text;
    Settings settings;
    loadSettings(&settings, folder, needContent(fixture), &fixture->diagnostics);
    settings.aiSpeed = 2.5;
    settings.camera.reducedMotion = true;
    settings.controls.actions[ACTION_HELP].keys.count = 0;
    assert_true(saveSettings(&settings, folder, fixture->content, &fixture->diagnostics));
    freeSettings(&settings);
    assert_string_equal(textOf(fixture, &FILES[0], ""),
                        "format: 1\nai_speed: 2.5\ncamera:\n  reduced_motion: true\n"
                        "controls:\n  help:\n    keys: []\n");

    loadSettings(&settings, folder, fixture->content, &fixture->diagnostics);
    assert_true(settings.aiSpeed > 2.4 && settings.camera.reducedMotion);
    assert_int_equal(settings.controls.actions[ACTION_HELP].keys.count, 0);
    assert_int_equal(settings.controls.actions[ACTION_HELP].pad.count,
                     fixture->content->controls.actions[ACTION_HELP].pad.count);
    freeSettings(&settings);
}

static Campaign campaignOf(const char *id, const Chapter *chapters, int count)
{
    return (Campaign){.id = id, .chapters = {chapters, count}};
}

static void progressOutlivesChangesToACampaign(void **state)
{
    Fixture *fixture = *state;
    const char *folder = fixture->folder.text;
    const Chapter before[] = {{.id = "one"}, {.id = "two"}, {.id = "three"}};
    const Chapter after[] = {{.id = "Two"}, {.id = "new"}, {.id = "one"}, {.id = "three"}};
    const Campaign old = campaignOf("tale", before, COUNT_OF(before));
    const Campaign changed = campaignOf("tale", after, COUNT_OF(after));
    Progress progress;
    loadProgress(&progress, folder, &fixture->diagnostics);
    noteWin(&progress, &old, 0, true);
    noteUpgrade(&progress, &old, 0, "gale");
    noteUpgrade(&progress, &old, 1, "haste");
    assert_true(syncProgress(&progress, folder, &fixture->diagnostics));
    freeProgress(&progress);

    loadProgress(&progress, folder, &fixture->diagnostics);
    assert_int_equal(nextChapter(&progress, &old), 2);
    assert_int_equal(nextChapter(&progress, &changed), 1);
    noteWin(&progress, &changed, 2, false);
    assert_true(findWin(&progress, &changed, 2)->medal);
    assert_string_equal(chosenUpgrades(&progress, &changed, 3, &progress.arena), "haste gale");
    freeProgress(&progress);
}

static void aMissingFileIsRestoredFromItsBackup(void **state)
{
    Fixture *fixture = *state;
    for (const StoredFile *file = FILES; file < FILES + COUNT_OF(FILES); file++) {
        storeTwice(fixture, file);
        assert_int_equal(remove(pathIn(fixture, file->name).text), 0);
        assert_int_equal(file->visit(fixture, 0), 1);
        expectDiagnostic(fixture, "missing, so its backup is used");
    }
}

static void twoWindowsKeepEachOthersProgress(void **state)
{
    Fixture *fixture = *state;
    const char *folder = fixture->folder.text;
    Diagnostics *diagnostics = &fixture->diagnostics;
    const Chapter chapters[] = {{.id = "one"}, {.id = "two"}};
    const Campaign tale = campaignOf("tale", chapters, COUNT_OF(chapters));
    const Campaign other = campaignOf("other", chapters, COUNT_OF(chapters));
    Progress first;
    Progress second;
    loadProgress(&first, folder, diagnostics);
    loadProgress(&second, folder, diagnostics);
    noteWin(&first, &tale, 0, true);
    noteUpgrade(&first, &tale, 0, "gale");
    noteWin(&first, &other, 0, false);
    setDifficulty(&first, CONTROLLER_HARD);
    assert_true(syncProgress(&first, folder, diagnostics));
    noteWin(&second, &tale, 0, false);
    noteWin(&second, &tale, 1, false);
    assert_true(syncProgress(&second, folder, diagnostics));
    assert_true(syncProgress(&first, folder, diagnostics));
    assert_int_equal(nextChapter(&first, &tale), 2);
    assert_true(findWin(&first, &tale, 0)->medal);
    assert_string_equal(findWin(&first, &tale, 0)->upgrade, "gale");
    assert_int_equal(second.difficulty, CONTROLLER_HARD);

    /* The other window's old wins must not undo a reset. */
    resetCampaign(&first, "tale");
    assert_true(syncProgress(&first, folder, diagnostics));
    markUnitMet(&second, "wisp");
    assert_true(syncProgress(&second, folder, diagnostics));
    assert_int_equal(nextChapter(&second, &tale), 0);
    assert_int_equal(nextChapter(&second, &other), 1);
    freeProgress(&first);
    freeProgress(&second);
}

static void twoWindowsKeepEachOthersSettings(void **state)
{
    Fixture *fixture = *state;
    const char *folder = fixture->folder.text;
    const Content *content = needContent(fixture);
    Diagnostics *diagnostics = &fixture->diagnostics;
    writeTestFile(fixture, "settings.yaml", "format: 1\nmusic_volume: 5\nvsync: false\n");
    Settings first;
    Settings second;
    loadSettings(&first, folder, content, diagnostics);
    loadSettings(&second, folder, content, diagnostics);
    first.musicVolume = 6;
    first.camera.reducedMotion = true;
    first.modsOff.items = (const char *[]){"caf\xe9"};
    first.modsOff.count = 1;
    assert_true(saveSettings(&first, folder, content, diagnostics));
    second.vsync = true;
    second.camera.shake = 2;
    rebaseSettings(&second, content, content);
    assert_true(saveSettings(&second, folder, content, diagnostics));
    assert_string_equal(second.modsOff.items[0], "caf\xe9");
    assert_true(saveSettings(&first, folder, content, diagnostics));
    freeSettings(&second);

    loadSettings(&second, folder, content, diagnostics);
    assert_int_equal(second.musicVolume, 6);
    assert_true(second.vsync && second.camera.reducedMotion && second.camera.shake > 1.9);
    assert_string_equal(second.modsOff.items[0], "caf\xe9");
    freeSettings(&first);
    freeSettings(&second);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        FIXTURE_TEST(aDamagedFileIsNamedAndItsBackupUsed),
        FIXTURE_TEST(aFullDiskLosesNothingEvenAfterDamage),
        FIXTURE_TEST(aNewerFileIsLeftUntouched),
        FIXTURE_TEST(aBomAndCarriageReturnsAreAccepted),
        FIXTURE_TEST(truncatedProgressIsRefused),
        FIXTURE_TEST(aWrongSettingLeavesTheOthers),
        FIXTURE_TEST(onlyChangedSettingsAreWritten),
        FIXTURE_TEST(aMissingFileIsRestoredFromItsBackup),
        FIXTURE_TEST(twoWindowsKeepEachOthersProgress),
        FIXTURE_TEST(twoWindowsKeepEachOthersSettings),
        FIXTURE_TEST(progressOutlivesChangesToACampaign),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
