/* base/platform.h for Linux, macOS and the browser. */
#include "base/platform.h"

#include <errno.h>
#include <fcntl.h>
#include <pthread.h>
#include <signal.h>
#include <stdlib.h>
#include <unistd.h>
#ifdef __APPLE__
#include <mach-o/dyld.h>
#endif
#ifdef __GLIBC__
#include <malloc.h>
#endif

void attachConsole(void)
{
    /* Every process inherits its parent's terminal. */
}

bool isTerminal(FILE *stream)
{
    return isatty(fileno(stream));
}

void useForwardSlashes(char *path) /* NOLINT(readability-non-const-parameter) */
{
    (void)path;
}

const char *absolutePath(const char *path, Arena *arena)
{
    char *resolved = realpath(path, NULL);
    const char *absolute = arenaString(arena, resolved ? resolved : path);
    free(resolved);
    return absolute;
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

long modifiedNanoseconds(const char *path, const struct stat *status)
{
    (void)path;
#ifdef __APPLE__
    return status->st_mtimespec.tv_nsec;
#else
    return status->st_mtim.tv_nsec;
#endif
}

FILE *openToRead(const char *path)
{
    return fopen(path, "rb");
}

FILE *createNewFile(const char *path)
{
    return fopen(path, "wbx");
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

int lockFile(const char *path)
{
    int handle = open(path, O_RDWR | O_CREAT, 0666);
    while (handle >= 0 && lockf(handle, F_LOCK, 0) != 0 && errno == EINTR) {
    }
    return handle;
}

bool tryToLockFile(const char *path, int *handle)
{
    *handle = open(path, O_RDWR | O_CREAT, 0666);
    if (*handle >= 0 && lockf(*handle, F_TLOCK, 0) != 0 && (errno == EACCES || errno == EAGAIN)) {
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
