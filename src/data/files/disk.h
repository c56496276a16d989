/* Files and folders by their real paths, such as those that the user names. The game's data and
 * the mods are reached through data/files/files.h, and data/store.h does the writing. */
#pragma once

#include "base/diagnostics.h"
#include "base/platform.h"

/* Followed by a NUL, which `size` does not count. */
typedef struct Bytes {
    const char *data;
    size_t size;
} Bytes;

typedef ARRAY(const char *) Names;

bool isRegularFile(const char *path);
bool isFolder(const char *path);
/* False for a file that is there and cannot be reached. */
bool isAbsent(const char *path);
/* However the two paths are spelled. The file need not exist yet. */
bool isSameFile(const char *a, const char *b);
/* All after the last '/'. */
const char *baseName(const char *path);
/* All before the last '/', or "." if there is none. */
const char *folderOf(const char *path, Arena *arena);

/* Reports why it fails. The bytes belong to the arena. */
bool readOwnFile(const char *path, size_t limit, Arena *arena, Bytes *bytes,
                 Diagnostics *diagnostics);
/* Reports a size that is past the limit, or is negative because it is not known. */
bool fitsLimit(const char *path, long long size, size_t limit, Diagnostics *diagnostics);

/* Makes the folder and those above it. Reports a failure. */
bool makeFolder(const char *path, Diagnostics *diagnostics);
/* Adds the names in a folder that are not hidden, and sorts them. An absent folder has none. */
void listOwnFolder(const char *path, Arena *arena, Names *names);
/* By their bytes, which is the same order on every system. */
void sortNames(Names *names);
/* Letter case counts. */
bool holdsName(const char *const *names, int count, const char *name);
