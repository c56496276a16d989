#include "base/platform.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#ifdef _WIN32
#include <windows.h>

#define OTHER_SEPARATORS "\\"

static char *resolvePath(const char *path)
{
    return _access(path, F_OK) == 0 ? _fullpath(NULL, path, 0) : NULL;
}

/* Windows' own calls leave errno alone. */
static bool succeeded(BOOL result)
{
    if (!result) {
        errno = GetLastError() == ERROR_DISK_FULL ? ENOSPC : EACCES;
    }
    return result;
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
    return fflush(file) == 0 && (_commit(_fileno(file)) == 0 || errno == EBADF); /* a device */
}

#else

#define OTHER_SEPARATORS ""

static char *resolvePath(const char *path)
{
    return realpath(path, NULL);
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

#endif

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

long nanosecondsOfChange(const struct stat *status)
{
#if defined(_WIN32)
    (void)status;
    return 0;
#elif defined(__APPLE__)
    return status->st_mtimespec.tv_nsec;
#else
    return status->st_mtim.tv_nsec;
#endif
}

bool isTerminal(FILE *stream)
{
    return isatty(fileno(stream));
}
