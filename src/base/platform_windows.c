/* base/platform.h for Windows. The manifest makes UTF-8 the process's code page, whatever the
 * system's is, so the C library and the functions that end in A take the game's paths as they are.
 */
#include "base/platform.h"

#include <errno.h>
#include <fcntl.h>
#include <io.h>
#include <stdlib.h>
#include <string.h>
#include <windows.h>

enum { LONGEST_PATH = 4096 };
/* A virus scanner or a search indexer opens each new file for a moment, and that blocks a rename.
 */
enum { RENAME_ATTEMPTS = 25, RENAME_PAUSE_MS = 20 };

/* POSIX lets others change, rename and delete an open file. Windows must be asked to. */
static const DWORD SHARE_ALL = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE;

static int errnoOf(DWORD error)
{
    switch (error) {
    case ERROR_FILE_NOT_FOUND:
    case ERROR_PATH_NOT_FOUND:
        return ENOENT;
    case ERROR_FILE_EXISTS:
    case ERROR_ALREADY_EXISTS:
        return EEXIST;
    case ERROR_DISK_FULL:
    case ERROR_HANDLE_DISK_FULL:
        return ENOSPC;
    case ERROR_FILENAME_EXCED_RANGE:
        return ENAMETOOLONG;
    case ERROR_INVALID_NAME:
        return EINVAL;
    default:
        return EACCES;
    }
}

/* Sets errno after a failed Win32 call, since those calls do not. */
static bool succeeded(BOOL result)
{
    if (!result) {
        errno = errnoOf(GetLastError());
    }
    return result;
}

static HANDLE handleOf(int descriptor)
{
    return (HANDLE)_get_osfhandle(descriptor); /* NOLINT(performance-no-int-to-ptr) */
}

static bool isValid(HANDLE handle)
{
    return (intptr_t)handle != -1;
}

static HANDLE openHandle(const char *path, DWORD access, DWORD creation)
{
    return CreateFileA(path, access, SHARE_ALL, NULL, creation, FILE_ATTRIBUTE_NORMAL, NULL);
}

static int openDescriptor(const char *path, DWORD access, DWORD creation)
{
    HANDLE handle = openHandle(path, access, creation);
    if (!succeeded(isValid(handle))) {
        return -1;
    }
    bool isDevice = GetFileType(handle) != FILE_TYPE_DISK;
    int descriptor = isDevice ? -1 : _open_osfhandle((intptr_t)handle, _O_BINARY);
    if (descriptor < 0) {
        CloseHandle(handle);
        errno = isDevice ? ENODEV : EMFILE;
    }
    return descriptor;
}

static FILE *openStream(const char *path, DWORD access, DWORD creation, const char *mode)
{
    int descriptor = openDescriptor(path, access, creation);
    FILE *file = descriptor >= 0 ? _fdopen(descriptor, mode) : NULL;
    if (!file && descriptor >= 0) {
        _close(descriptor);
    }
    return file;
}

/* ---- The console ---- */

static bool leadsSomewhere(FILE *stream)
{
    return _fileno(stream) >= 0 && GetFileType(handleOf(_fileno(stream))) != FILE_TYPE_UNKNOWN;
}

/* A shell normally starts the game through sdl2TBS.com, which gives it pipes: see
 * packaging/windows/console_windows.c. The console is attached for those who name the .exe. */
void attachConsole(void)
{
    FILE *const streams[] = {stdout, stderr};
    const bool isOpen[] = {leadsSomewhere(stdout), leadsSomewhere(stderr)};
    bool attached = AttachConsole(ATTACH_PARENT_PROCESS);
    for (size_t i = 0; i < ARRAYSIZE(streams); i++) {
        /* After a double click there is no console, and printing must not count as a failure. */
        bool usable = isOpen[i] || freopen(attached ? "CONOUT$" : "NUL", "w+", streams[i]);
        if (usable && (streams[i] == stderr || isTerminal(streams[i]))) {
            setvbuf(streams[i], NULL, _IONBF, 0);
        }
    }
}

/* _isatty() would say yes to NUL as well. */
bool isTerminal(FILE *stream)
{
    return getenv(stream == stderr ? "SDL2TBS_STDERR_RELAYED" : "SDL2TBS_STDOUT_RELAYED") ||
           (_fileno(stream) >= 0 && GetConsoleMode(handleOf(_fileno(stream)), &(DWORD){0}));
}

/* ---- Paths ---- */

void useForwardSlashes(char *path)
{
    for (char *slash = strchr(path, '\\'); slash; slash = strchr(slash, '\\')) {
        *slash = '/';
    }
}

/* Follows links, and gives each name the letter case that it has on disk. NULL unless the file is
 * on a drive with a letter. */
static const char *finalPath(const char *path, char found[LONGEST_PATH])
{
    static const char PREFIX[] = "\\\\?\\";
    HANDLE file =
        CreateFileA(path, 0, SHARE_ALL, NULL, OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS, NULL);
    if (!isValid(file)) {
        return NULL;
    }
    DWORD length = GetFinalPathNameByHandleA(file, found, LONGEST_PATH, 0);
    CloseHandle(file);
    const char *drive = found + strlen(PREFIX);
    return length > sizeof PREFIX && length < LONGEST_PATH && drive[1] == ':' ? drive : NULL;
}

const char *absolutePath(const char *path, Arena *arena)
{
    char buffer[LONGEST_PATH];
    const char *found = finalPath(path, buffer);
    if (!found && _access(path, 0) == 0) {
        found = _fullpath(buffer, path, sizeof buffer);
    }
    char *absolute = arenaString(arena, found ? found : path);
    useForwardSlashes(absolute);
    return absolute;
}

const char *programPath(const char *argument, Arena *arena)
{
    char path[LONGEST_PATH];
    DWORD length = GetModuleFileNameA(NULL, path, sizeof path);
    return absolutePath(length > 0 && length < sizeof path ? path : argument, arena);
}

/* Other reparse points, such as the files that OneDrive keeps, are ordinary files. */
bool isLink(const char *path)
{
    WIN32_FIND_DATAA found;
    DWORD attributes = GetFileAttributesA(path);
    if (attributes == INVALID_FILE_ATTRIBUTES || !(attributes & FILE_ATTRIBUTE_REPARSE_POINT)) {
        return false;
    }
    HANDLE search = FindFirstFileA(path, &found);
    if (!isValid(search)) {
        return true;
    }
    FindClose(search);
    return IsReparseTagNameSurrogate(found.dwReserved0);
}

/* ---- Files ---- */

long modifiedNanoseconds(const char *path, const struct stat *status)
{
    enum { NANOSECONDS_PER_TICK = 100, TICKS_PER_SECOND = 10000000 };
    (void)status; /* it has whole seconds only */
    WIN32_FILE_ATTRIBUTE_DATA data;
    if (!GetFileAttributesExA(path, GetFileExInfoStandard, &data)) {
        return 0;
    }
    ULONGLONG ticks =
        (ULONGLONG)data.ftLastWriteTime.dwHighDateTime << 32 | data.ftLastWriteTime.dwLowDateTime;
    return (long)(ticks % TICKS_PER_SECOND) * NANOSECONDS_PER_TICK;
}

FILE *openToRead(const char *path)
{
    return openStream(path, GENERIC_READ, OPEN_EXISTING, "rb");
}

/* msvcrt.dll's fopen() has no mode "x". */
FILE *createNewFile(const char *path)
{
    return openStream(path, GENERIC_WRITE, CREATE_NEW, "wb");
}

bool makeOneFolder(const char *path)
{
    if (succeeded(CreateDirectoryA(path, NULL))) {
        return true;
    }
    /* Making a drive or a share fails with "access denied", although it is there. */
    errno = GetFileAttributesA(path) != INVALID_FILE_ATTRIBUTES ? EEXIST : errno;
    return false;
}

/* Unlike MoveFileEx(), this can replace a file that is open through openToRead(). It needs NTFS. */
static bool renameOverOpenFile(const char *from, const char *to)
{
    /* MinGW's headers lack these. */
    enum { FILE_RENAME_INFO_EX = 22, REPLACE_IF_EXISTS = 1, POSIX_SEMANTICS = 2 };
    struct {
        DWORD flags;
        HANDLE root;
        DWORD nameBytes;
        WCHAR name[LONGEST_PATH];
    } request = {.flags = REPLACE_IF_EXISTS | POSIX_SEMANTICS};
    WCHAR wide[LONGEST_PATH];
    DWORD length = MultiByteToWideChar(CP_UTF8, 0, to, -1, wide, LONGEST_PATH)
                       ? GetFullPathNameW(wide, LONGEST_PATH, request.name, NULL)
                       : 0;
    request.nameBytes = length * (DWORD)sizeof(WCHAR);
    HANDLE file = openHandle(from, DELETE, OPEN_EXISTING);
    if (!isValid(file)) {
        return false;
    }
    bool renamed = length > 0 && length < LONGEST_PATH &&
                   SetFileInformationByHandle(file, (FILE_INFO_BY_HANDLE_CLASS)FILE_RENAME_INFO_EX,
                                              &request, sizeof request);
    CloseHandle(file);
    return renamed;
}

bool renameOver(const char *from, const char *to)
{
    for (int attempt = 1;; attempt++) {
        if (succeeded(MoveFileExA(from, to, MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH))) {
            return true;
        }
        if (errno != EACCES || attempt == RENAME_ATTEMPTS) {
            return false;
        }
        if (renameOverOpenFile(from, to)) {
            return true;
        }
        Sleep(RENAME_PAUSE_MS);
    }
}

bool linkFile(const char *path, const char *name)
{
    return succeeded(CreateHardLinkA(name, path, NULL));
}

bool flushToDisk(FILE *file)
{
    /* A pipe or a device has no disk to wait for. */
    HANDLE handle = handleOf(_fileno(file));
    return fflush(file) == 0 &&
           (GetFileType(handle) != FILE_TYPE_DISK || succeeded(FlushFileBuffers(handle)));
}

void flushFolder(const char *path)
{
    (void)path; /* not needed: renameOver() uses MOVEFILE_WRITE_THROUGH */
}

void copyPermissions(FILE *file, const struct stat *status)
{
    (void)file; /* a new file inherits its folder's access list */
    (void)status;
}

static bool lockFirstByte(int handle, DWORD flags)
{
    return LockFileEx(handleOf(handle), LOCKFILE_EXCLUSIVE_LOCK | flags, 0, 1, 0, &(OVERLAPPED){0});
}

int lockFile(const char *path)
{
    int handle = openDescriptor(path, GENERIC_READ | GENERIC_WRITE, OPEN_ALWAYS);
    if (handle >= 0) {
        lockFirstByte(handle, 0);
    }
    return handle;
}

bool tryToLockFile(const char *path, int *handle)
{
    *handle = openDescriptor(path, GENERIC_READ | GENERIC_WRITE, OPEN_ALWAYS);
    if (*handle >= 0 && !lockFirstByte(*handle, LOCKFILE_FAIL_IMMEDIATELY) &&
        GetLastError() == ERROR_LOCK_VIOLATION) {
        _close(*handle);
        *handle = -1;
        return false;
    }
    return true;
}

/* Closing alone would release the lock too, but not always at once. */
void unlockFile(int handle)
{
    if (handle >= 0) {
        UnlockFileEx(handleOf(handle), 0, 1, 0, &(OVERLAPPED){0});
        _close(handle);
    }
}

/* ---- Processes and memory ---- */

long currentProcessId(void)
{
    return (long)GetCurrentProcessId();
}

bool isProcessRunning(long id)
{
    HANDLE process = OpenProcess(SYNCHRONIZE, FALSE, (DWORD)id);
    if (!process) {
        return GetLastError() == ERROR_ACCESS_DENIED;
    }
    bool running = WaitForSingleObject(process, 0) == WAIT_TIMEOUT;
    CloseHandle(process);
    return running;
}

void unsetEmptyDataHome(void)
{
    /* SDL does not read XDG_DATA_HOME on Windows. */
}

void returnLargeBlocks(void)
{
    /* Windows already does. */
}

void returnFreeMemory(void)
{
    /* Windows already does. */
}

struct Lock {
    SRWLOCK mutex;
};

Lock *createLock(void)
{
    Lock *lock = allocate(1, sizeof *lock);
    InitializeSRWLock(&lock->mutex);
    return lock;
}

void destroyLock(Lock *lock)
{
    free(lock);
}

void acquireLock(Lock *lock)
{
    AcquireSRWLockExclusive(&lock->mutex);
}

void releaseLock(Lock *lock)
{
    ReleaseSRWLockExclusive(&lock->mutex);
}
