/* sdl2TBS.com, which runs the sdl2TBS.exe beside it and waits for it.
 *
 * The game is a windowed program, so that a double click opens no console. But a shell does not
 * wait for such a program, or see its exit status. Typing "sdl2TBS" finds a .com before an .exe,
 * and this one is a console program. Files and pipes are handed on to the game. What is meant for
 * the console comes back through a pipe, and is written as UTF-16, whatever the console's code
 * page. */
#include <stdio.h>
#include <string.h>
#include <wchar.h>
#include <windows.h>

enum { LONGEST_PATH = 4096, BUFFER_SIZE = 4096 };

/* If this process is ended, as by Ctrl+C, the game ends with it. */
static void tieToThisProcess(HANDLE process)
{
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits = {.BasicLimitInformation.LimitFlags =
                                                       JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE |
                                                       JOB_OBJECT_LIMIT_SILENT_BREAKAWAY_OK};
    HANDLE job = CreateJobObjectW(NULL, NULL);
    SetInformationJobObject(job, JobObjectExtendedLimitInformation, &limits, sizeof limits);
    AssignProcessToJobObject(job, process);
}

static BOOL startGame(STARTUPINFOW *startup, PROCESS_INFORMATION *game)
{
    WCHAR path[LONGEST_PATH];
    DWORD length = GetModuleFileNameW(NULL, path, LONGEST_PATH);
    if (length < 3 || length >= LONGEST_PATH) {
        return FALSE;
    }
    wmemcpy(path + length - 3, L"exe", 3);
    return CreateProcessW(path, GetCommandLineW(), NULL, NULL, TRUE, 0, NULL, NULL, startup, game);
}

/* The length without a last character that is only partly there. */
static int wholeLength(const unsigned char *text, int length)
{
    for (int tail = 1; tail <= 3 && tail <= length; tail++) {
        unsigned char byte = text[length - tail];
        if (byte < 0x80 || byte >= 0xc0) {
            int needed = 1 + (byte >= 0xc0) + (byte >= 0xe0) + (byte >= 0xf0);
            return needed > tail ? length - tail : length;
        }
    }
    return length;
}

static void relay(HANDLE pipe, HANDLE console)
{
    unsigned char text[BUFFER_SIZE];
    WCHAR wide[BUFFER_SIZE];
    int held = 0;
    for (DWORD count; ReadFile(pipe, text + held, (DWORD)(BUFFER_SIZE - held), &count, NULL);) {
        held += (int)count;
        int whole = wholeLength(text, held);
        int units = MultiByteToWideChar(CP_UTF8, 0, (const char *)text, whole, wide, BUFFER_SIZE);
        WriteConsoleW(console, wide, (DWORD)units, &count, NULL);
        held -= whole;
        memmove(text, text + whole, (size_t)held);
    }
}

/* Gives the game's handle for one of this program's streams. The variable tells isTerminal(), in
 * src/base/platform_windows.c, that the pipe leads to a console. */
static HANDLE streamForGame(DWORD stream, const char *variable, HANDLE pipe, HANDLE *console)
{
    HANDLE own = GetStdHandle(stream);
    BOOL isConsole = GetConsoleMode(own, &(DWORD){0});
    SetEnvironmentVariableA(variable, isConsole ? "1" : NULL);
    *console = isConsole ? own : *console;
    return isConsole ? pipe : own;
}

int main(void)
{
    HANDLE input = NULL;
    HANDLE output = NULL;
    HANDLE console = NULL;
    BOOL piped = CreatePipe(&input, &output, NULL, 0) &&
                 SetHandleInformation(output, HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT);
    STARTUPINFOW startup = {.cb = sizeof startup, .dwFlags = STARTF_USESTDHANDLES};
    startup.hStdOutput =
        streamForGame(STD_OUTPUT_HANDLE, "SDL2TBS_STDOUT_RELAYED", output, &console);
    startup.hStdError = streamForGame(STD_ERROR_HANDLE, "SDL2TBS_STDERR_RELAYED", output, &console);
    PROCESS_INFORMATION game;
    if (!piped || !startGame(&startup, &game)) {
        fprintf(stderr, "sdl2TBS: error: cannot start sdl2TBS.exe, which must be in the same "
                        "folder as sdl2TBS.com\n");
        return 1;
    }
    tieToThisProcess(game.hProcess);
    CloseHandle(output);
    if (console) {
        relay(input, console);
    }
    DWORD status = 1;
    WaitForSingleObject(game.hProcess, INFINITE);
    GetExitCodeProcess(game.hProcess, &status);
    return (int)status;
}
