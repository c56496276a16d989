/* Three sections: Windows, POSIX (Linux and macOS), and the code that both share. The first two
 * define the same functions in the same order. For the third, each also defines OTHER_SEPARATORS
 * (path separators other than '/'), resolvePath() and waitForLock(). */
#include "base/platform.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#ifdef _WIN32

/* ---- Windows ---- */

#include <io.h>
#include <windows.h>

#define OTHER_SEPARATORS "\\"

static char *resolvePath(const char *path)
{
    return _access(path, F_OK) == 0 ? _fullpath(NULL, path, 0) : NULL;
}

/* Sets errno after a failed Win32 call, since those calls do not. */
static bool succeeded(BOOL result)
{
    if (!result) {
        errno = GetLastError() == ERROR_DISK_FULL ? ENOSPC : EACCES;
    }
    return result;
}

const char *programPath(const char *argument, Arena *arena)
{
    char path[4096];
    DWORD length = GetModuleFileNameA(NULL, path, sizeof path);
    return absolutePath(length > 0 && length < sizeof path ? path : argument, arena);
}

bool isLink(const char *path)
{
    WIN32_FIND_DATAA found;
    HANDLE search = FindFirstFileA(path, &found);
    if (search == INVALID_HANDLE_VALUE) {
        return false;
    }
    FindClose(search);
    return (found.dwFileAttributes & FILE_ATTRIBUTE_REPARSE_POINT) &&
           IsReparseTagNameSurrogate(found.dwReserved0);
}

long modifiedNanoseconds(const struct stat *status)
{
    (void)status;
    return 0;
}

bool makeOneFolder(const char *path)
{
    return mkdir(path) == 0;
}

bool renameOver(const char *from, const char *to)
{
    return succeeded(MoveFileExA(from, to, MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH));
}

bool linkFile(const char *path, const char *name)
{
    return succeeded(CreateHardLinkA(name, path, NULL));
}

bool flushToDisk(FILE *file)
{
    /* EBADF means a device, which has no disk to wait for. */
    return fflush(file) == 0 && (_commit(_fileno(file)) == 0 || errno == EBADF);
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

static void waitForLock(int handle)
{
    LockFileEx((HANDLE)_get_osfhandle(handle), LOCKFILE_EXCLUSIVE_LOCK, 0, 1, 0, &(OVERLAPPED){0});
}

static bool isLockedByOther(int handle)
{
    return !LockFileEx((HANDLE)_get_osfhandle(handle),
                       LOCKFILE_EXCLUSIVE_LOCK | LOCKFILE_FAIL_IMMEDIATELY, 0, 1, 0,
                       &(OVERLAPPED){0}) &&
           GetLastError() == ERROR_LOCK_VIOLATION;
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

#else

/* ---- POSIX ---- */

#include <pthread.h>
#include <signal.h>
#ifdef __APPLE__
#include <mach-o/dyld.h>
#endif
#ifdef __GLIBC__
#include <malloc.h>
#endif

#define OTHER_SEPARATORS ""

static char *resolvePath(const char *path)
{
    return realpath(path, NULL);
}

const char *programPath(const char *argument, Arena *arena)
{
    char path[4096] = "/proc/self/exe";
#ifdef __APPLE__
    _NSGetExecutablePath(path, &(uint32_t){sizeof path});
#endif
    return absolutePath(access(path, F_OK) == 0 ? path : argument, arena);
}

bool isLink(const char *path)
{
    struct stat status;
    return lstat(path, &status) == 0 && S_ISLNK(status.st_mode);
}

long modifiedNanoseconds(const struct stat *status)
{
#ifdef __APPLE__
    return status->st_mtimespec.tv_nsec;
#else
    return status->st_mtim.tv_nsec;
#endif
}

bool makeOneFolder(const char *path)
{
    return mkdir(path, 0777) == 0;
}

bool renameOver(const char *from, const char *to)
{
    return rename(from, to) == 0;
}

bool linkFile(const char *path, const char *name)
{
    return link(path, name) == 0;
}

bool flushToDisk(FILE *file)
{
    /* A pipe or a device has no disk to wait for. */
    return fflush(file) == 0 && (fsync(fileno(file)) == 0 || errno == EINVAL || errno == ENOTSUP);
}

void flushFolder(const char *path)
{
    int folder = open(path, O_RDONLY);
    if (folder >= 0) {
        fsync(folder);
        close(folder);
    }
}

void copyPermissions(FILE *file, const struct stat *status)
{
    fchmod(fileno(file), status->st_mode & 0777);
}

static void waitForLock(int handle)
{
    while (lockf(handle, F_LOCK, 0) != 0 && errno == EINTR) {
    }
}

static bool isLockedByOther(int handle)
{
    return lockf(handle, F_TLOCK, 0) != 0 && (errno == EACCES || errno == EAGAIN);
}

bool isProcessRunning(long id)
{
    return kill((pid_t)id, 0) == 0 || errno != ESRCH;
}

void unsetEmptyDataHome(void)
{
    const char *folder = getenv("XDG_DATA_HOME");
    if (folder && !*folder) {
        unsetenv("XDG_DATA_HOME");
    }
}

void returnLargeBlocks(void)
{
#ifdef __GLIBC__
    /* Just over a decoded unit sheet, so that one after another reuses the same pages. */
    mallopt(M_MMAP_THRESHOLD, 3 << 20);
    mallopt(M_TRIM_THRESHOLD, 6 << 20);
#endif
}

void returnFreeMemory(void)
{
#ifdef __GLIBC__
    malloc_trim(0);
#endif
}

struct Lock {
    pthread_mutex_t mutex;
};

Lock *createLock(void)
{
    Lock *lock = allocate(1, sizeof *lock);
    pthread_mutex_init(&lock->mutex, NULL);
    return lock;
}

void destroyLock(Lock *lock)
{
    pthread_mutex_destroy(&lock->mutex);
    free(lock);
}

void acquireLock(Lock *lock)
{
    pthread_mutex_lock(&lock->mutex);
}

void releaseLock(Lock *lock)
{
    pthread_mutex_unlock(&lock->mutex);
}

#endif

/* ---- All systems ---- */

int lockFile(const char *path)
{
    int handle = open(path, O_RDWR | O_CREAT, 0666);
    if (handle >= 0) {
        waitForLock(handle);
    }
    return handle;
}

bool tryToLockFile(const char *path, int *handle)
{
    *handle = open(path, O_RDWR | O_CREAT, 0666);
    if (*handle >= 0 && isLockedByOther(*handle)) {
        close(*handle);
        *handle = -1;
        return false;
    }
    return true;
}

void unlockFile(int handle)
{
    if (handle >= 0) {
        close(handle);
    }
}

long currentProcessId(void)
{
    return getpid();
}

void useForwardSlashes(char *path)
{
    for (char *slash = strpbrk(path, OTHER_SEPARATORS); slash;
         slash = strpbrk(slash, OTHER_SEPARATORS)) {
        *slash = '/';
    }
}

const char *absolutePath(const char *path, Arena *arena)
{
    char *resolved = resolvePath(path);
    char *absolute = arenaString(arena, resolved ? resolved : path);
    free(resolved);
    useForwardSlashes(absolute);
    return absolute;
}

bool isTerminal(FILE *stream)
{
    return isatty(fileno(stream));
}
