/* A zip, read with libzip as a tree of folders and files. Paths are exact, with '/' between their
 * parts, and the top is "". Any thread may list and read. */
#pragma once

#include "data/files/mount.h"

enum { MAX_ZIP_ENTRIES = 10000, MAX_ZIP_BYTES = 256 * 1024 * 1024 /* once unpacked */ };

typedef struct ZipFile ZipFile;

/* Reports, and returns NULL for, a file that is not a zip or is past a limit. */
ZipFile *openZipFile(const char *path, Diagnostics *diagnostics);
void closeZipFile(ZipFile *zip);

/* Adds what the folder holds, in no order. The names belong to the zip. */
void listZipFolder(const ZipFile *zip, const char *folder, FolderItems *items);
/* `path` must be a listed file. Checks the size and the CRC, and reports a failure under the name
 * `shown`. */
bool readZipFile(const ZipFile *zip, const char *path, const char *shown, size_t limit,
                 Arena *arena, Bytes *bytes, Diagnostics *diagnostics);
