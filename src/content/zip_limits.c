#include "content/zip_limits.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_ENTRIES = 10000, MOST_PATH_PARTS = 50000, LONGEST_NAME = 400 };
enum { MOST_BYTES = 256 * 1024 * 1024, TAIL_BYTES = 8 * 1024 * 1024 };

/* The sizes of the records that end a zip, without their names and comments. */
enum { ENTRY_SIZE = 46, END_SIZE = 22, LOCATOR_SIZE = 20, END64_SIZE = 56 };

static const char DAMAGED[] = "this is not a folder or a zip, or the zip is damaged";
static const char CROWDED[] = "the zip is past the limit of 10000 files, 50000 parts in all their "
                              "paths, or 400 bytes in one path";

/* The end of the file, where the list is. */
typedef struct Tail {
    unsigned char *bytes;
    int64_t size;
    int64_t offset; /* of its first byte in the file */
} Tail;

typedef struct List {
    int64_t at; /* in the tail */
    int64_t entries;
} List;

static int64_t numberAt(const Tail *tail, int64_t at, int size)
{
    uint64_t number = 0;
    for (int i = size - 1; i >= 0; i--) {
        number = number << 8 | tail->bytes[at + i];
    }
    return number > UINT32_MAX ? UINT32_MAX : (int64_t)number;
}

static bool hasRecord(const Tail *tail, int64_t at, const char *mark, int size)
{
    return at >= 0 && at + size <= tail->size && memcmp(tail->bytes + at, mark, 4) == 0;
}

/* Wherever PhysicsFS would have to guess, it might find another list than this one; so refuse. */
static bool findList(const Tail *tail, List *list)
{
    int64_t end = tail->size - 4;
    while (end >= 0 && !hasRecord(tail, end, "PK\5\6", 4)) {
        end--;
    }
    if (!hasRecord(tail, end, "PK\5\6", END_SIZE)) {
        return false;
    }
    if (!hasRecord(tail, end - LOCATOR_SIZE, "PK\6\7", LOCATOR_SIZE)) {
        *list = (List){end - numberAt(tail, end + 12, 4), numberAt(tail, end + 10, 2)};
        return true;
    }
    end = numberAt(tail, end - LOCATOR_SIZE + 8, 8) - tail->offset;
    if (!hasRecord(tail, end, "PK\6\6", END64_SIZE)) {
        return false;
    }
    *list = (List){numberAt(tail, end + 48, 8) - tail->offset, numberAt(tail, end + 32, 8)};
    return true;
}

static int countParts(const unsigned char *name, int64_t length)
{
    int parts = 1;
    for (int64_t i = 0; i < length - 1; i++) {
        parts += name[i] == '/' || name[i] == '\\';
    }
    return parts;
}

/* NULL if the zip may be mounted. */
static const char *objectionTo(const Tail *tail)
{
    List list;
    if (!findList(tail, &list)) {
        return DAMAGED;
    }
    if (list.entries > MOST_ENTRIES) {
        return CROWDED;
    }
    int64_t parts = 0;
    int64_t bytes = 0;
    for (int64_t i = 0, at = list.at; i < list.entries; i++) {
        int64_t length =
            hasRecord(tail, at, "PK\1\2", ENTRY_SIZE) ? numberAt(tail, at + 28, 2) : tail->size;
        if (at < 0 || at + ENTRY_SIZE + length > tail->size) {
            return DAMAGED;
        }
        parts += countParts(tail->bytes + at + ENTRY_SIZE, length);
        if (length > LONGEST_NAME || parts > MOST_PATH_PARTS) {
            return CROWDED;
        }
        bytes += numberAt(tail, at + 24, 4);
        at += ENTRY_SIZE + length + numberAt(tail, at + 30, 2) + numberAt(tail, at + 32, 2);
    }
    return bytes > MOST_BYTES ? "the zip unpacks to more than the limit of 256 MB" : NULL;
}

bool checkZipLimits(const char *path, Diagnostics *diagnostics)
{
    FILE *file = fopen(path, "rb");
    if (!file) {
        reportFileError(diagnostics, path, "cannot open the file: %s", strerror(errno));
        return false;
    }
    long size = fseek(file, 0, SEEK_END) == 0 ? ftell(file) : 0;
    Tail tail = {allocate(TAIL_BYTES, 1), 0, size > TAIL_BYTES ? size - TAIL_BYTES : 0};
    if (fseek(file, (long)tail.offset, SEEK_SET) == 0) {
        tail.size = (int64_t)fread(tail.bytes, 1, TAIL_BYTES, file);
    }
    fclose(file);
    const char *objection = objectionTo(&tail);
    if (objection) {
        reportFileError(diagnostics, path, "%s", objection);
    }
    free(tail.bytes);
    return !objection;
}
