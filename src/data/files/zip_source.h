/* Opens a zip with libzip, and bounds the work of doing so. libzip reads a zip's whole directory
 * before it says how many files there are, so a directory of millions has to be cut short. */
#pragma once

#include <zip.h>

typedef enum ZipOpening {
    ZIP_OPENED,
    ZIP_UNREADABLE,
    ZIP_NOT_A_ZIP,
    ZIP_TOO_MANY_FILES
} ZipOpening;

/* Gives up on a directory that is well past `mostFiles`; the caller makes the exact count. Sets
 * errno with ZIP_UNREADABLE. Close an opened archive with zip_discard(). */
ZipOpening openZipArchive(const char *path, int mostFiles, zip_t **archive);
