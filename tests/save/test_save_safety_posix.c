/* Kills, full disks and other processes lose nothing. */
#include <signal.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#include "support/save_slot.h"
#include "support/system.h"

static int countFiles(Fixture *fixture)
{
    Names names = {0};
    listDiskFolder(pathIn(fixture, "saves").text, &fixture->diagnostics.arena, &names);
    int count = names.count;
    ARRAY_FREE(&names);
    return count;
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
        limitFileSize(SIZE_MAX);
        assert_false(written);
        expectDiagnostic(fixture, "a.sav:1:1: error: cannot write the file: File too large");
        assert_int_equal(ticksIn(fixture, "saves/a.sav"), 2);
        assert_int_equal(ticksIn(fixture, "saves/a.sav.bak"), 1);
        expectFiles(fixture, "a.sav a.sav.bak");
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

int main(void)
{
    const struct CMUnitTest tests[] = {
        FIXTURE_TEST(aKillAtAnyMomentLeavesASave),
        FIXTURE_TEST(aFullDiskIsReportedAndLosesNothing),
        FIXTURE_TEST(aSymbolicLinkStaysOne),
        FIXTURE_TEST(aFileKeepsItsPermissions),
        FIXTURE_TEST(twoProcessesWritingOneFileNeverMixTheirBytes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
