/* Makes a zip in memory. */
#pragma once

#include "data/files/disk.h"

typedef struct ZipEntry {
    const char *name; /* UTF-8, with '/' between its parts */
    Bytes bytes;
} ZipEntry;

typedef ARRAY(ZipEntry) ZipEntries;

/* There must be at least one entry. The result belongs to the arena. Reports a failure under the
 * name `shown`; a zip that openZipFile() would refuse for its size is one. The same entries give
 * the same bytes. `comment` may be NULL; it is the last thing in the file. */
bool makeZip(const ZipEntries *entries, const char *comment, const char *shown, Arena *arena,
             Bytes *zip, Diagnostics *diagnostics);
