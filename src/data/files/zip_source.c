/* libzip reads the file through a callback, which counts reads and bytes while the zip is being
 * opened, and fails once either has run out. */
#include "data/files/zip_source.h"

#include <errno.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/platform.h"

/* libzip needs two to four reads for each file. */
enum { READS_PER_FILE = 5, BYTES_PER_FILE = 1600 };
/* The record that ends a zip gives its directory's size and offset, and may have a comment. */
enum { END_SIZE = 22, END_DIRECTORY_SIZE = 12, END_DIRECTORY_OFFSET = 16, LONGEST_COMMENT = 65535 };

typedef struct ZipSource {
    FILE *file;
    long start;        /* of the zip in the file */
    zip_uint64_t size; /* from there on */
    zip_error_t error;
    bool isOpening;
    zip_int64_t readsLeft, bytesLeft;
} ZipSource;

static bool isExhausted(const ZipSource *source)
{
    return source->isOpening && (source->readsLeft < 0 || source->bytesLeft < 0);
}

static zip_int64_t fail(ZipSource *source, int code)
{
    zip_error_set(&source->error, code, errno);
    return -1;
}

static zip_int64_t readSource(ZipSource *source, void *data, zip_uint64_t length)
{
    source->readsLeft--;
    source->bytesLeft -= (zip_int64_t)length;
    if (isExhausted(source)) {
        return fail(source, ZIP_ER_READ);
    }
    size_t count = fread(data, 1, (size_t)length, source->file);
    return ferror(source->file) ? fail(source, ZIP_ER_READ) : (zip_int64_t)count;
}

static zip_int64_t tellSource(const ZipSource *source)
{
    return ftell(source->file) - source->start;
}

static zip_int64_t seekSource(ZipSource *source, void *data, zip_uint64_t length)
{
    zip_int64_t offset = zip_source_seek_compute_offset((zip_uint64_t)tellSource(source),
                                                        source->size, data, length, &source->error);
    return offset < 0 || fseek(source->file, source->start + (long)offset, SEEK_SET) != 0
               ? fail(source, ZIP_ER_SEEK)
               : 0;
}

static zip_int64_t statSource(const ZipSource *source, zip_stat_t *status)
{
    zip_stat_init(status);
    status->valid = ZIP_STAT_SIZE;
    status->size = source->size;
    return sizeof *status;
}

static void freeSource(ZipSource *source)
{
    fclose(source->file);
    zip_error_fini(&source->error);
    free(source);
}

static zip_int64_t handleSourceCommand(void *context, void *data, zip_uint64_t length,
                                       zip_source_cmd_t command)
{
    ZipSource *source = context;
    switch (command) {
    case ZIP_SOURCE_SUPPORTS:
        return ZIP_SOURCE_SUPPORTS_SEEKABLE;
    case ZIP_SOURCE_READ:
        return readSource(source, data, length);
    case ZIP_SOURCE_SEEK:
        return seekSource(source, data, length);
    case ZIP_SOURCE_TELL:
        return tellSource(source);
    case ZIP_SOURCE_STAT:
        return statSource(source, data);
    case ZIP_SOURCE_ERROR:
        return zip_error_to_data(&source->error, data, length);
    case ZIP_SOURCE_FREE:
        freeSource(source);
        return 0;
    default: /* opening and closing need nothing */
        return 0;
    }
}

static zip_int64_t readLittleEndian32(const unsigned char *bytes)
{
    return bytes[0] | bytes[1] << 8 | bytes[2] << 16 | (zip_int64_t)bytes[3] << 24;
}

/* A zip that was appended to another file, such as a self-extractor, counts offsets from its own
 * start, and libzip does not look for that. Its directory ends where its last record begins. */
static long findZipStart(FILE *file, long size)
{
    long length = size < END_SIZE + LONGEST_COMMENT ? size : END_SIZE + LONGEST_COMMENT;
    unsigned char *tail = allocate((size_t)length, 1);
    bool read = fseek(file, size - length, SEEK_SET) == 0 && fread(tail, (size_t)length, 1, file);
    long end = read ? length - END_SIZE : -1;
    while (end >= 0 && memcmp(tail + end, "PK\5\6", 4) != 0) {
        end--;
    }
    zip_int64_t start = end < 0 ? 0
                                : size - length + end -
                                      readLittleEndian32(tail + end + END_DIRECTORY_SIZE) -
                                      readLittleEndian32(tail + end + END_DIRECTORY_OFFSET);
    free(tail);
    return start > 0 ? (long)start : 0;
}

static ZipOpening openAt(const char *path, bool isAppended, int mostFiles, zip_t **archive)
{
    FILE *file = openToRead(path);
    if (!file) {
        return ZIP_UNREADABLE;
    }
    long size = fseek(file, 0, SEEK_END) == 0 ? ftell(file) : 0;
    if (size <= 0) { /* libzip would take it for an empty zip */
        fclose(file);
        return ZIP_NOT_A_ZIP;
    }
    long start = isAppended ? findZipStart(file, size) : 0;
    ZipSource *source = allocate(1, sizeof *source);
    *source = (ZipSource){.file = file,
                          .start = start,
                          .size = (zip_uint64_t)(size - start),
                          .isOpening = true,
                          .readsLeft = (zip_int64_t)mostFiles * READS_PER_FILE,
                          .bytesLeft = (zip_int64_t)mostFiles * BYTES_PER_FILE};
    zip_error_init(&source->error);
    zip_source_t *owner = zip_source_function_create(handleSourceCommand, source, NULL);
    if (!owner) {
        freeSource(source);
        return ZIP_UNREADABLE;
    }
    *archive = zip_open_from_source(owner, ZIP_RDONLY, NULL);
    ZipOpening opening = *archive              ? ZIP_OPENED
                         : isExhausted(source) ? ZIP_TOO_MANY_FILES
                                               : ZIP_NOT_A_ZIP;
    source->isOpening = false;
    if (!*archive) {
        zip_source_free(owner);
    }
    return opening;
}

ZipOpening openZipArchive(const char *path, int mostFiles, zip_t **archive)
{
    ZipOpening opening = openAt(path, false, mostFiles, archive);
    return opening == ZIP_NOT_A_ZIP ? openAt(path, true, mostFiles, archive) : opening;
}
