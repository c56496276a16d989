/* Kills, full disks and damaged files lose nothing. */
#include <sys/stat.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#include "support/saved_game.h"

/* The tests tell one save from another by its ticks. */
static bool writeWithTicks(Fixture *fixture, SavedGame *game, int64_t ticks)
{
    game->ticks = ticks;
    return writeGame(game, pathIn(fixture, "saves/a.sav").text, &fixture->diagnostics);
}

static SavedGame startSaving(Fixture *fixture)
{
    SavedGame game = startDuel(fixture, "", "");
    playOn(&game, 4);
    assert_true(makeFolder(pathIn(fixture, "saves").text, &fixture->diagnostics));
    assert_true(writeWithTicks(fixture, &game, 1));
    assert_true(writeWithTicks(fixture, &game, 2));
    return game;
}

static int64_t ticksIn(Fixture *fixture, const char *name)
{
    SavedGame game;
    assert_int_equal(
        readGame(fixture->content, pathIn(fixture, name).text, &game, &fixture->diagnostics),
        STORED_GOOD);
    int64_t ticks = game.ticks;
    freeSavedGame(&game);
    return ticks;
}

static void expectFiles(Fixture *fixture, const char *expected)
{
    Names names = {0};
    listDiskFolder(pathIn(fixture, "saves").text, &fixture->diagnostics.arena, &names);
    Line found = {""};
    for (int i = 0; i < names.count; i++) {
        appendText(&found, i > 0 ? " " : "");
        appendText(&found, names.items[i]);
    }
    ARRAY_FREE(&names);
    assert_string_equal(found.text, expected);
}

static int countFiles(Fixture *fixture)
{
    Names names = {0};
    listDiskFolder(pathIn(fixture, "saves").text, &fixture->diagnostics.arena, &names);
    int count = names.count;
    ARRAY_FREE(&names);
    return count;
}

/* Both readers must say so, and leave the file as it is. */
static void expectRefusal(Fixture *fixture, Bytes bytes, Stored stored, const char *message)
{
    Line path = writeTestBytes(fixture, "saves/a.sav", bytes.data, bytes.size);
    SavedGame game;
    forgetDiagnostics(fixture);
    assert_int_equal(readGame(fixture->content, path.text, &game, &fixture->diagnostics), stored);
    expectDiagnostic(fixture, "a.sav");
    expectDiagnostic(fixture, message);
    forgetDiagnostics(fixture);
    assert_int_equal(
        readSaveLabel(path.text, &fixture->diagnostics.arena, &game.label, &fixture->diagnostics),
        stored);
    expectDiagnostic(fixture, message);
    assert_int_equal(contentsOf(fixture, path.text).size, bytes.size);
    assert_memory_equal(contentsOf(fixture, path.text).data, bytes.data, bytes.size);
}

static double now(void)
{
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (double)time.tv_sec + (double)time.tv_nsec / 1e9;
}

/* Another process saves again and again, counting up from `ticks` and saying when each save is
 * done, until it is killed. Returns the last that it said was done. */
static int64_t killWhileSaving(Fixture *fixture, SavedGame *game, int64_t ticks, double seconds)
{
    int ends[2];
    assert_int_equal(pipe(ends), 0);
    pid_t child = fork();
    assert_true(child >= 0);
    if (child == 0) {
        close(ends[0]);
        while (write(ends[1], &ticks, sizeof ticks) > 0 && writeWithTicks(fixture, game, ++ticks)) {
        }
        _exit(1);
    }
    close(ends[1]);
    assert_int_equal(read(ends[0], &ticks, sizeof ticks), sizeof ticks);
    nanosleep(&(struct timespec){.tv_nsec = (long)(seconds * 1e9)}, NULL);
    kill(child, SIGKILL);
    int status = 0;
    waitpid(child, &status, 0);
    assert_true(WIFSIGNALED(status));
    while (read(ends[0], &ticks, sizeof ticks) > 0) {
    }
    close(ends[0]);
    return ticks;
}

static void aKillAtAnyMomentLeavesASave(void **state)
{
    Fixture *fixture = *state;
    SavedGame game = startSaving(fixture);
    double start = now();
    assert_true(writeWithTicks(fixture, &game, 3));
    double span = 0.003 + 2 * (now() - start); /* a few saves, on any disk */
    span = span < 0.05 ? span : 0.05;
    Random random = seedRandom(200, STREAM_COSMETIC);
    int64_t ticks = 3;
    int halfWritten = 0;
    for (int i = 0; i < 200; i++) {
        int64_t done = killWhileSaving(fixture, &game, ticks, span * randomFraction(&random));
        halfWritten += countFiles(fixture) > 2;
        ticks = ticksIn(fixture, "saves/a.sav");
        assert_in_range(ticks, done, done + 1);
        assert_in_range(ticksIn(fixture, "saves/a.sav.bak"), ticks - 1, ticks);
    }
    assert_true(halfWritten > 0);
    assert_true(writeWithTicks(fixture, &game, 0));
    expectFiles(fixture, "a.sav a.sav.bak");
    freeSavedGame(&game);
}

static void aFullDiskIsReportedAndLosesNothing(void **state)
{
    Fixture *fixture = *state;
    SavedGame game = startSaving(fixture);
    size_t size = bytesOf(fixture, &game).size;
    const size_t limits[] = {0, 1, size / 2, size - 1};
    for (int i = 0; i < COUNT_OF(limits); i++) {
        forgetDiagnostics(fixture);
        limitFileSize(limits[i]);
        bool written = writeWithTicks(fixture, &game, 3);
        limitFileSize(RLIM_INFINITY);
        assert_false(written);
        expectDiagnostic(fixture, "a.sav:1:1: error: cannot write the file: File too large");
        assert_int_equal(ticksIn(fixture, "saves/a.sav"), 2);
        assert_int_equal(ticksIn(fixture, "saves/a.sav.bak"), 1);
        expectFiles(fixture, "a.sav a.sav.bak");
    }
    freeSavedGame(&game);
}

static void aPathThatCannotBeWrittenIsReported(void **state)
{
    Fixture *fixture = *state;
    SavedGame game = startSaving(fixture);
    const char *const names[] = {"saves", "nowhere/a.sav", "saves/a.sav/b.sav"};
    for (int i = 0; i < COUNT_OF(names); i++) {
        forgetDiagnostics(fixture);
        assert_false(writeGame(&game, pathIn(fixture, names[i]).text, &fixture->diagnostics));
        expectDiagnostic(fixture, "cannot write the file");
    }
    freeSavedGame(&game);
}

static void aSymbolicLinkStaysOne(void **state)
{
    Fixture *fixture = *state;
    SavedGame game = startSaving(fixture);
    Line path = pathIn(fixture, "saves/a.sav");
    assert_int_equal(rename(path.text, pathIn(fixture, "elsewhere").text), 0);
    assert_int_equal(symlink("../elsewhere", path.text), 0);
    assert_true(writeWithTicks(fixture, &game, 3));
    assert_int_equal(ticksIn(fixture, "elsewhere"), 3);
    assert_int_equal(ticksIn(fixture, "saves/a.sav.bak"), 2);
    freeSavedGame(&game);
}

static void aFileKeepsItsPermissions(void **state)
{
    Fixture *fixture = *state;
    SavedGame game = startSaving(fixture);
    assert_int_equal(chmod(pathIn(fixture, "saves/a.sav").text, 0600), 0);
    assert_true(writeWithTicks(fixture, &game, 3));
    const char *const names[] = {"saves/a.sav", "saves/a.sav.bak"};
    for (int i = 0; i < COUNT_OF(names); i++) {
        struct stat status;
        assert_int_equal(stat(pathIn(fixture, names[i]).text, &status), 0);
        assert_int_equal(status.st_mode & 0777, 0600);
    }
    freeSavedGame(&game);
}

static void twoProcessesWritingOneFileNeverMixTheirBytes(void **state)
{
    Fixture *fixture = *state;
    SavedGame game = startSaving(fixture);
    pid_t child = fork();
    assert_true(child >= 0);
    bool written = true;
    for (int i = 0; i < 40; i++) {
        written &= writeWithTicks(fixture, &game, child == 0 ? 1 : 1000000);
        if (child > 0) {
            ticksIn(fixture, "saves/a.sav");
        }
    }
    if (child == 0) {
        _exit(written ? 0 : 1);
    }
    int status = 1;
    waitpid(child, &status, 0);
    assert_true(written);
    assert_int_equal(status, 0);
    expectFiles(fixture, "a.sav a.sav.bak");
    freeSavedGame(&game);
}

static void everyCutAndEveryAlteredByteIsFound(void **state)
{
    Fixture *fixture = *state;
    SavedGame game = startSaving(fixture);
    Bytes whole = bytesOf(fixture, &game);
    freeSavedGame(&game);
    for (size_t i = 0; i + 1 < whole.size; i++) {
        Diagnostics found = {0};
        Bytes cut = {arenaText(&found.arena, whole.data, i), i};
        assert_int_equal(decodeGame(fixture->content, "a", cut, &game, &found), STORED_DAMAGED);
        char *altered = arenaString(&found.arena, whole.data);
        altered[i] ^= i == strlen("format: ") ? 2 : 1; /* the next format would be newer */
        assert_int_equal(
            decodeGame(fixture->content, "a", (Bytes){altered, whole.size}, &game, &found),
            STORED_DAMAGED);
        assert_int_equal(found.errors, 2);
        freeDiagnostics(&found);
    }
    expectRefusal(fixture, (Bytes){whole.data, whole.size / 2}, STORED_DAMAGED, "cut short");
    expectRefusal(fixture, (Bytes){"", 0}, STORED_DAMAGED, "is not a save");
    expectRefusal(fixture, (Bytes){"\x89PNG\0\0\0", 7}, STORED_DAMAGED, "is not a save");
}

static void aDamagedSaveNeverDisplacesTheBackup(void **state)
{
    Fixture *fixture = *state;
    SavedGame game = startSaving(fixture);
    Bytes cut = {bytesOf(fixture, &game).data, 300};
    expectRefusal(fixture, cut, STORED_DAMAGED, "cut short");
    assert_int_equal(ticksIn(fixture, "saves/a.sav.bak"), 1);
    assert_true(writeWithTicks(fixture, &game, 3));
    assert_int_equal(ticksIn(fixture, "saves/a.sav"), 3);
    assert_int_equal(ticksIn(fixture, "saves/a.sav.bak"), 1);
    assert_int_equal(contentsOf(fixture, pathIn(fixture, "saves/a.sav.damaged").text).size, 300);
    freeSavedGame(&game);
}

static void aNewerSaveIsLeftUntouched(void **state)
{
    Fixture *fixture = *state;
    SavedGame game = startSaving(fixture);
    const char *newer = "format: 3\n\x01 in some other form";
    expectRefusal(fixture, (Bytes){newer, strlen(newer)}, STORED_NEWER, "newer version");
    forgetDiagnostics(fixture);
    assert_false(writeWithTicks(fixture, &game, 3));
    expectDiagnostic(fixture, "newer version of the game (format 3, not 2); it is left untouched");
    assert_string_equal(contentsOf(fixture, pathIn(fixture, "saves/a.sav").text).data, newer);
    freeSavedGame(&game);
}

static void aBomAndCarriageReturnsAreAccepted(void **state)
{
    Fixture *fixture = *state;
    SavedGame game = startSaving(fixture);
    Bytes bytes = withBomAndCrlf(fixture, bytesOf(fixture, &game));
    SavedGame loaded = gameFrom(fixture, bytes);
    assert_string_equal(bytesOf(fixture, &loaded).data, bytesOf(fixture, &game).data);
    Line path = writeTestFile(fixture, "windows.sav", bytes.data);
    assert_int_equal(readSaveLabel(path.text, &game.arena, &game.label, &fixture->diagnostics),
                     STORED_GOOD);
    assert_string_equal(game.label.place, "Duel");
    freeSavedGame(&loaded);
    freeSavedGame(&game);
}

static void invalidDataWithAGoodChecksumIsRefused(void **state)
{
    static const struct {
        const char *old, *replacement, *message;
    } CASES[] = {
        {"size tiles=6,4", "size tiles=6,5", "the map lacks a row"},
        {"row runs=6a", "row runs=7a", "this row does not fit the map"},
        {"row runs=6a", "row runs=6z", "this row does not fit the map"},
        {"place type=andy at=1,1", "place type=andy at=6,1", "this tile is outside the map"},
        {"entities=2", "entities=3", "a snapshot lacks an entity"},
        {"entities=2", "entities=1", "the battle has no such entity"},
        {"entities=2", "entities=8193", "'entities' cannot have this value"},
        {"entity id=0 type=andy", "entity id=0 type=andy#1", "'type' cannot have this value"},
        {"entity id=0 type=andy", "entity id=0 type=door", "a unit must have a side"},
        {"entity id=0", "entity mood=0", "'mood' does not belong on this line"},
        {"  tally", "  goal number=0 state=done\n  tally", "the map has no such objective"},
        {"  tally", "  wish\n  tally", "a snapshot lacks an entity"},
        {"do=begin", "do=cast", "this command lacks"},
        {"do=begin", "do=begin\n  step id=0 from=1,1 to=3,1", "this event cannot follow"},
        {"do=begin", "do=begin\n  wait id=2", "this event cannot follow"},
        {"do=begin", "do=begin\n  notice id=0 side=wizards", "this event cannot follow"},
        {"do=begin", "do=begin\n  unmark strike=0", "this event cannot follow"},
        {"do=begin", "do=begin\n  cue do=look trigger=0", "this event cannot follow"},
        {"do=begin", "do=begin\n  heal id=0 amount=999999", "takes a number out of range"},
        {"do=begin", "do=begin\n  dance id=0", "a 'dance' line does not belong here"},
        {"seed: 1", "seed: 18446744073709551616", "'seed' must be a whole number"},
    };
    Fixture *fixture = *state;
    SavedGame game = startDuel(fixture, "", "");
    Bytes good = bytesOf(fixture, &game);
    freeSavedGame(&game);
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        expectRefusedWith(fixture, good, CASES[i].old, CASES[i].replacement, CASES[i].message);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        FIXTURE_TEST(aKillAtAnyMomentLeavesASave),
        FIXTURE_TEST(aFullDiskIsReportedAndLosesNothing),
        FIXTURE_TEST(aPathThatCannotBeWrittenIsReported),
        FIXTURE_TEST(aSymbolicLinkStaysOne),
        FIXTURE_TEST(aFileKeepsItsPermissions),
        FIXTURE_TEST(twoProcessesWritingOneFileNeverMixTheirBytes),
        FIXTURE_TEST(everyCutAndEveryAlteredByteIsFound),
        FIXTURE_TEST(aDamagedSaveNeverDisplacesTheBackup),
        FIXTURE_TEST(aNewerSaveIsLeftUntouched),
        FIXTURE_TEST(aBomAndCarriageReturnsAreAccepted),
        FIXTURE_TEST(invalidDataWithAGoodChecksumIsRefused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
