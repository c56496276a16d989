#include "data/files/disk.h"

#include <dirent.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>

bool isRegularFile(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 && S_ISREG(status.st_mode);
}

bool isFolder(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 && S_ISDIR(status.st_mode);
}

bool isAbsent(const char *path)
{
    struct stat status;
    return stat(path, &status) != 0 && (errno == ENOENT || errno == ENOTDIR);
}

static const char *canonicalPath(const char *path, Arena *arena)
{
    return isAbsent(path) ? arenaFormat(arena, "%s/%s", absolutePath(folderOf(path, arena), arena),
                                        baseName(path))
                          : absolutePath(path, arena);
}

bool isSameFile(const char *a, const char *b)
{
    struct stat first;
    struct stat second;
    /* This also covers hard links and letter case. Windows numbers every file 0. */
    if (stat(a, &first) == 0 && stat(b, &second) == 0 && first.st_ino != 0) {
        return first.st_dev == second.st_dev && first.st_ino == second.st_ino;
    }
    Arena arena = {0};
    bool same = strcmp(canonicalPath(a, &arena), canonicalPath(b, &arena)) == 0;
    freeArena(&arena);
    return same;
}

const char *folderOf(const char *path, Arena *arena)
{
    const char *slash = strrchr(path, '/');
    return !slash ? "." : slash == path ? "/" : arenaText(arena, path, (size_t)(slash - path));
}

const char *baseName(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

bool fitsLimit(const char *path, long long size, size_t limit, Diagnostics *diagnostics)
{
    if (size < 0 || (unsigned long long)size > limit) {
        reportFileError(diagnostics, path, "the file is larger than the limit of %zu MB",
                        limit >> 20);
        return false;
    }
    return true;
}

bool readDiskFile(const char *path, size_t limit, Arena *arena, Bytes *bytes,
                  Diagnostics *diagnostics)
{
    struct stat status;
    bool found = stat(path, &status) == 0;
    if (found && !S_ISREG(status.st_mode)) {
        reportFileError(diagnostics, path, "expected a file, but this is a folder or a device");
        return false;
    }
    FILE *file = found ? openToRead(path) : NULL;
    if (!file) {
        reportFileError(diagnostics, path, "cannot open the file: %s", strerror(errno));
        return false;
    }
    bool read = fitsLimit(path, status.st_size, limit, diagnostics);
    if (read) {
        char *data = arenaAllocate(arena, (size_t)status.st_size + 1, 1);
        *bytes = (Bytes){data, fread(data, 1, (size_t)status.st_size, file)};
        read = !ferror(file);
        if (!read) {
            reportFileError(diagnostics, path, "cannot read the file: %s", strerror(errno));
        }
    }
    fclose(file);
    return read;
}

bool makeFolder(const char *path, Diagnostics *diagnostics)
{
    Arena arena = {0};
    char *partial = arenaFormat(&arena, "%s/", path);
    bool made = true;
    for (char *slash = strchr(partial + 1, '/'); slash; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        made = makeOneFolder(partial) || errno == EEXIST;
        *slash = '/';
    }
    if (!made) {
        reportWriteFailure(diagnostics, path, "cannot make the folder: %s", strerror(errno));
    }
    freeArena(&arena);
    return made;
}

static int compareNames(const void *a, const void *b)
{
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

void sortNames(Names *names)
{
    if (names->count > 0) {
        qsort(names->items, (size_t)names->count, sizeof *names->items, compareNames);
    }
}

bool containsName(const char *const *names, int count, const char *name)
{
    for (int i = 0; i < count; i++) {
        if (strcmp(names[i], name) == 0) {
            return true;
        }
    }
    return false;
}

void listDiskFolder(const char *path, Arena *arena, Names *names)
{
    DIR *folder = opendir(path);
    if (!folder) {
        return;
    }
    for (const struct dirent *entry = readdir(folder); entry; entry = readdir(folder)) {
        if (entry->d_name[0] != '.') {
            ARRAY_PUSH(names, arenaString(arena, entry->d_name));
        }
    }
    closedir(folder);
    sortNames(names);
}
