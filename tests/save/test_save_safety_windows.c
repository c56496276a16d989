/* Kills, other processes and Windows' own rules for files lose nothing. The program starts a second
 * copy of itself to be the other process. */
#include <errno.h>

#include "data/files/file_watch.h"
#include "support/save_slot.h"

#define WIN32_LEAN_AND_MEAN
#define NOGDI
#define NOUSER
#include <windows.h>

enum { KILLS = 20 };

/* The other process: stores its own copy of the save over it, until it is killed. */
static int storeForEver(const char *path)
{
    Diagnostics found = {0};
    Bytes bytes;
    bool good = readDiskFile(path, MAX_DATA_BYTES, &found.arena, &bytes, &found) &&
                replaceFile(path, bytes, true, &found) && putchar('\n') != EOF && !fflush(stdout);
    while (good) {
        good = replaceFile(path, bytes, true, &found);
    }
    return 1;
}

/* Returns once the process has stored the file for the first time. */
static HANDLE startStoring(const char *path)
{
    HANDLE input = NULL;
    STARTUPINFOA startup = {.cb = sizeof startup, .dwFlags = STARTF_USESTDHANDLES};
    SECURITY_ATTRIBUTES inherited = {sizeof inherited, NULL, TRUE};
    assert_true(CreatePipe(&input, &startup.hStdOutput, &inherited, 0));
    Arena arena = {0};
    PROCESS_INFORMATION child;
    assert_true(CreateProcessA(programPath("", &arena), formatLine("test \"%s\"", path).text, NULL,
                               NULL, TRUE, 0, NULL, NULL, &startup, &child));
    freeArena(&arena);
    CloseHandle(startup.hStdOutput);
    assert_true(ReadFile(input, &(char){0}, 1, &(DWORD){0}, NULL));
    CloseHandle(input);
    CloseHandle(child.hThread);
    return child.hProcess;
}

static void aKillAtAnyMomentLeavesASave(void **state)
{
    Fixture *fixture = *state;
    SavedGame game = startSaving(fixture);
    for (DWORD i = 0; i < KILLS; i++) {
        HANDLE child = startStoring(pathIn(fixture, "saves/a.sav").text);
        assert_int_equal(WaitForSingleObject(child, i), WAIT_TIMEOUT);
        TerminateProcess(child, 1);
        WaitForSingleObject(child, INFINITE);
        CloseHandle(child);
        assert_int_equal(ticksIn(fixture, "saves/a.sav"), 2);
        assert_int_equal(ticksIn(fixture, "saves/a.sav.bak"), 2);
    }
    assert_true(writeWithTicks(fixture, &game, 3));
    expectFiles(fixture, "a.sav a.sav.bak");
    freeSavedGame(&game);
}

static DWORD WINAPI closeSoon(void *file)
{
    Sleep(50);
    return (DWORD)fclose(file);
}

/* A plain fopen() forbids a rename, as a virus scanner does. */
static void aSaveThatIsHeldOpenIsWaitedForOrLeftWhole(void **state)
{
    Fixture *fixture = *state;
    SavedGame game = startSaving(fixture);
    FILE *held = fopen(pathIn(fixture, "saves/a.sav").text, "rb");
    assert_false(writeWithTicks(fixture, &game, 3));
    expectDiagnostic(fixture, "cannot write the file: Permission denied");
    assert_int_equal(ticksIn(fixture, "saves/a.sav"), 2);

    HANDLE closer = CreateThread(NULL, 0, closeSoon, held, 0, NULL);
    assert_true(writeWithTicks(fixture, &game, 4));
    WaitForSingleObject(closer, INFINITE);
    CloseHandle(closer);
    assert_int_equal(ticksIn(fixture, "saves/a.sav"), 4);
    assert_true(writeWithTicks(fixture, &game, 5));
    expectFiles(fixture, "a.sav a.sav.bak");
    freeSavedGame(&game);
}

static void aLockIsExclusiveAndItsFileCanBeDeleted(void **state)
{
    Line path = pathIn(*state, "a.lock");
    int first = lockFile(path.text);
    int second = -1;
    assert_false(tryToLockFile(path.text, &second));
    unlockFile(first);
    assert_true(tryToLockFile(path.text, &second));
    assert_int_equal(remove(path.text), 0);
    unlockFile(second);
    assert_true(isAbsent(path.text));
}

static void pathsAreUnicodeAndIgnoreCase(void **state)
{
    Fixture *fixture = *state;
    Line path = writeTestFile(fixture, "Zoë 幽灵/a.sav", "one");
    WCHAR wide[MAX_PATH];
    assert_true(MultiByteToWideChar(CP_UTF8, 0, path.text, -1, wide, MAX_PATH));
    assert_int_not_equal(GetFileAttributesW(wide), INVALID_FILE_ATTRIBUTES);
    assert_true(isSameFile(path.text, pathIn(fixture, "ZOË 幽灵/A.SAV").text));
    assert_null(createNewFile(pathIn(fixture, "Zoë 幽灵/A.SAV").text));
    assert_int_equal(errno, EEXIST);
}

static void aDeviceIsNeverRead(void **state)
{
    assert_null(openToRead(pathIn(*state, "nul").text));
    assert_int_equal(errno, ENODEV);
}

/* Live reload compares these signatures, and stat() gives whole seconds. */
static void aChangeWithinOneSecondIsSeen(void **state)
{
    Line path = writeTestFile(*state, "a.yaml", "a");
    uint64_t signatures[2];
    for (int i = 0; i < COUNT_OF(signatures); i++) {
        FILETIME time;
        SystemTimeToFileTime(&(SYSTEMTIME){2020, 1, 0, 1, .wMilliseconds = (WORD)(10 * i)}, &time);
        HANDLE file = CreateFileA(path.text, GENERIC_WRITE, 0, NULL, OPEN_EXISTING, 0, NULL);
        assert_true(SetFileTime(file, NULL, NULL, &time));
        CloseHandle(file);
        signatures[i] = fileSignature(0, path.text);
    }
    assert_int_not_equal(signatures[0], signatures[1]);
}

int main(int argc, char **argv)
{
    if (argc > 1) {
        return storeForEver(argv[1]);
    }
    const struct CMUnitTest tests[] = {
        FIXTURE_TEST(aKillAtAnyMomentLeavesASave),
        FIXTURE_TEST(aSaveThatIsHeldOpenIsWaitedForOrLeftWhole),
        FIXTURE_TEST(aLockIsExclusiveAndItsFileCanBeDeleted),
        FIXTURE_TEST(pathsAreUnicodeAndIgnoreCase),
        FIXTURE_TEST(aDeviceIsNeverRead),
        FIXTURE_TEST(aChangeWithinOneSecondIsSeen),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
