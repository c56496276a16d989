/* Reads files and folders by their paths on disk, such as those that the user names. The game's
 * data and the mods are read through data/files/files.h instead, and data/store.h does the
 * writing. */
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
/* True only if nothing exists at the path. A file that exists but cannot be accessed is not
 * absent. */
bool isAbsent(const char *path);
/* Whether two paths name one file, however they are spelled. The file need not exist yet. */
bool isSameFile(const char *a, const char *b);
/* All after the last '/'. */
const char *baseName(const char *path);
/* All before the last '/', or "." if there is none. */
const char *folderOf(const char *path, Arena *arena);

/* Reports why it fails. The bytes belong to the arena. */
bool readDiskFile(const char *path, size_t limit, Arena *arena, Bytes *bytes,
                  Diagnostics *diagnostics);
/* Reports a size that is past the limit, or is negative because it is not known. */
bool fitsLimit(const char *path, long long size, size_t limit, Diagnostics *diagnostics);

/* Makes the folder and those above it. Reports a failure. */
bool makeFolder(const char *path, Diagnostics *diagnostics);
/* Adds the names in a folder that are not hidden, and sorts them. An absent folder has none. */
void listDiskFolder(const char *path, Arena *arena, Names *names);
/* Sorts by bytes, which gives the same order on every system. */
void sortNames(Names *names);
/* Whether the list has the name, in the same letter case. */
bool containsName(const char *const *names, int count, const char *name);
