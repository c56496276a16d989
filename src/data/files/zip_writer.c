#include "data/files/zip_writer.h"

#include <string.h>
#include <time.h>
#include <zip.h>

#include "data/files/zip_file.h"

/* Noon on 2 January 2000 in any time zone, since libzip writes local time. */
static time_t entryTime(void)
{
    return mktime(&(struct tm){.tm_year = 100, .tm_mday = 2, .tm_hour = 12, .tm_isdst = -1});
}

static bool isWithinLimits(const ZipEntries *entries)
{
    uint64_t total = 0;
    for (int i = 0; i < entries->count; i++) {
        total += entries->items[i].bytes.size;
    }
    return entries->count <= MAX_ZIP_ENTRIES && total <= MAX_ZIP_BYTES;
}

static bool addToArchive(zip_t *archive, const ZipEntry *entry)
{
    static const char *const COMPRESSED[] = {".png", ".jpg", ".jpeg", ".ogg", ".zip", NULL};
    zip_source_t *source = zip_source_buffer(archive, entry->bytes.data, entry->bytes.size, 0);
    zip_int64_t index = source ? zip_file_add(archive, entry->name, source, ZIP_FL_ENC_GUESS) : -1;
    if (index < 0) {
        zip_source_free(source);
        return false;
    }
    zip_int32_t method = hasEnding(entry->name, COMPRESSED) ? ZIP_CM_STORE : ZIP_CM_DEFLATE;
    return zip_set_file_compression(archive, (zip_uint64_t)index, method, 6) == 0 &&
           zip_file_set_mtime(archive, (zip_uint64_t)index, entryTime(), 0) == 0;
}

static bool copyOut(zip_source_t *buffer, Arena *arena, Bytes *zip)
{
    zip_stat_t status;
    if (zip_source_stat(buffer, &status) != 0 || zip_source_open(buffer) != 0) {
        return false;
    }
    char *data = arenaAllocate(arena, (size_t)status.size + 1, 1);
    *zip = (Bytes){data, (size_t)status.size};
    bool whole = zip_source_read(buffer, data, status.size) == (zip_int64_t)status.size;
    zip_source_close(buffer);
    return whole;
}

bool makeZip(const ZipEntries *entries, const char *comment, const char *shown, Arena *arena,
             Bytes *zip, Diagnostics *diagnostics)
{
    if (!isWithinLimits(entries)) {
        reportFileError(diagnostics, shown, "the zip would pass the limit of %d files or %d MB",
                        MAX_ZIP_ENTRIES, MAX_ZIP_BYTES >> 20);
        return false;
    }
    zip_source_t *buffer = zip_source_buffer_create(NULL, 0, 0, NULL);
    zip_t *archive = buffer ? zip_open_from_source(buffer, ZIP_TRUNCATE, NULL) : NULL;
    bool good = archive != NULL;
    if (archive) {
        zip_source_keep(buffer); /* the archive has taken the first reference */
    }
    for (int i = 0; good && i < entries->count; i++) {
        good = addToArchive(archive, &entries->items[i]);
    }
    if (good && comment) {
        good = zip_set_archive_comment(archive, comment, (zip_uint16_t)strlen(comment)) == 0;
    }
    if (!good || zip_close(archive) != 0) {
        reportFileError(diagnostics, shown, "cannot make the zip: %s",
                        archive ? zip_strerror(archive) : "out of memory");
        zip_discard(archive);
        good = false;
    } else if (!copyOut(buffer, arena, zip)) {
        reportFileError(diagnostics, shown, "cannot make the zip: it cannot be read back");
        good = false;
    }
    zip_source_free(buffer);
    return good;
}
