/* A zip lists whole paths, and may leave out its folders. Opening one builds a tree from those
 * paths, which never changes afterwards; only reading goes back to libzip, under a lock. */
#include "data/files/zip_file.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "base/table.h"
#include "data/files/zip_source.h"

enum { MOST_PATH_PARTS = 50000, LONGEST_NAME = 400 };
/* A zip made on Unix keeps each file's mode in the upper half of its attributes. */
enum { UNIX_MODE_SHIFT = 16, UNIX_TYPE_MASK = 0170000, UNIX_LINK = 0120000 };

static const char DAMAGED[] = "this is not a folder or a zip, or the zip is damaged";
static const char TOO_MANY[] = "the zip is past the limit of 10000 files, 50000 parts in all their "
                               "paths, or 400 bytes in one path";

typedef struct ZipNode {
    FolderItem item;
    zip_uint64_t index; /* of a file, to libzip */
    bool isExact;       /* the zip spells its path without "./" or the like */
    bool isRepeated;    /* the zip has two files with this path, and neither is preferred */
    struct ZipNode *firstChild, *nextSibling;
} ZipNode;

struct ZipFile {
    zip_t *archive;
    Lock *lock;  /* over the archive */
    Table nodes; /* by path */
    Arena arena;
};

static int countParts(const char *name)
{
    int parts = 1;
    for (; name[0] && name[1]; name++) {
        parts += *name == '/' || *name == '\\';
    }
    return parts;
}

/* NULL if the zip is within the limits. */
static const char *checkLimits(zip_t *archive)
{
    zip_uint64_t count = (zip_uint64_t)zip_get_num_entries(archive, 0);
    zip_uint64_t bytesLeft = MAX_ZIP_BYTES;
    int parts = 0;
    for (zip_uint64_t i = 0; i < count; i++) {
        zip_stat_t status;
        if (zip_stat_index(archive, i, ZIP_FL_ENC_RAW, &status) != 0) {
            return DAMAGED;
        }
        parts += countParts(status.name);
        if (count > MAX_ZIP_ENTRIES || parts > MOST_PATH_PARTS ||
            strlen(status.name) > LONGEST_NAME) {
            return TOO_MANY;
        }
        if (status.size > bytesLeft) {
            return "the zip unpacks to more than the limit of 256 MB";
        }
        bytesLeft -= status.size;
    }
    return NULL;
}

/* With '/' between its parts, and no empty or "." ones. NULL if it has a ".." part. */
static char *normalisePath(const char *name, Arena *arena)
{
    char *path = arenaAllocate(arena, strlen(name) + 1, 1);
    char *end = path;
    while (*name) {
        size_t length = strcspn(name, "/\\");
        if (length == 2 && startsWith(name, "..")) {
            return NULL;
        }
        if (length > 1 || (length == 1 && *name != '.')) {
            if (end > path) {
                *end++ = '/';
            }
            memcpy(end, name, length);
            end += length;
        }
        name += length + (name[length] != '\0');
    }
    return path;
}

/* Finds or makes the node, and the folders above it. A new one is a folder. */
static ZipNode *findOrAddNode(ZipFile *zip, const char *path, size_t length)
{
    const char *key = arenaText(&zip->arena, path, length);
    ZipNode *node = tableGet(&zip->nodes, key);
    if (!node) {
        node = arenaAllocate(&zip->arena, 1, sizeof *node);
        node->item = (FolderItem){baseName(key), ENTRY_FOLDER};
        tableSet(&zip->nodes, key, node);
        if (length > 0) {
            size_t start = (size_t)(node->item.name - key);
            ZipNode *parent = findOrAddNode(zip, path, start > 0 ? start - 1 : 0);
            node->nextSibling = parent->firstChild;
            parent->firstChild = node;
        }
    }
    return node;
}

static bool isLinkEntry(zip_t *archive, zip_uint64_t index)
{
    zip_uint8_t system = 0;
    zip_uint32_t attributes = 0;
    zip_file_get_external_attributes(archive, index, 0, &system, &attributes);
    return (system == ZIP_OPSYS_UNIX || system == ZIP_OPSYS_OS_X) &&
           ((attributes >> UNIX_MODE_SHIFT) & UNIX_TYPE_MASK) == UNIX_LINK;
}

static void addEntry(ZipFile *zip, zip_uint64_t index)
{
    const char *name = zip_get_name(zip->archive, index, ZIP_FL_ENC_GUESS);
    const char *path = name ? normalisePath(name, &zip->arena) : NULL;
    if (!path || !*path) {
        return;
    }
    ZipNode *node = findOrAddNode(zip, path, strlen(path));
    if (strchr("/\\", name[strlen(name) - 1])) {
        return;
    }
    bool isExact = strcmp(name, path) == 0;
    if (node->item.kind == ENTRY_FOLDER || (isExact && !node->isExact)) {
        node->item.kind = isLinkEntry(zip->archive, index) ? ENTRY_OTHER : ENTRY_FILE;
        node->index = index;
        node->isExact = isExact;
        node->isRepeated = false;
    } else if (isExact == node->isExact) {
        node->isRepeated = true;
    }
}

ZipFile *openZipFile(const char *path, Diagnostics *diagnostics)
{
    zip_t *archive = NULL;
    ZipOpening opening = openZipArchive(path, MAX_ZIP_ENTRIES, &archive);
    if (opening == ZIP_UNREADABLE) {
        reportFileError(diagnostics, path, "cannot open the file: %s", strerror(errno));
        return NULL;
    }
    const char *fault = opening == ZIP_OPENED      ? checkLimits(archive)
                        : opening == ZIP_NOT_A_ZIP ? DAMAGED
                                                   : TOO_MANY;
    if (fault) {
        reportFileError(diagnostics, path, "%s", fault);
        zip_discard(archive);
        return NULL;
    }
    ZipFile *zip = allocate(1, sizeof *zip);
    *zip = (ZipFile){.archive = archive, .lock = createLock()};
    for (zip_int64_t i = 0; i < zip_get_num_entries(archive, 0); i++) {
        addEntry(zip, (zip_uint64_t)i);
    }
    return zip;
}

void closeZipFile(ZipFile *zip)
{
    if (zip) {
        zip_discard(zip->archive);
        destroyLock(zip->lock);
        freeTable(&zip->nodes);
        freeArena(&zip->arena);
        free(zip);
    }
}

void listZipFolder(const ZipFile *zip, const char *folder, FolderItems *items)
{
    const ZipNode *node = tableGet(&zip->nodes, folder);
    for (node = node ? node->firstChild : NULL; node; node = node->nextSibling) {
        FolderItem item = node->item;
        /* Some archivers write a folder as an empty file. */
        item.kind = item.kind == ENTRY_FILE && node->firstChild ? ENTRY_FOLDER : item.kind;
        ARRAY_PUSH(items, item);
    }
}

static Line explainOpenFailure(zip_t *archive, const zip_stat_t *status)
{
    if (status->encryption_method != ZIP_EM_NONE) {
        return formatLine("it has a password; zip the mod again without one");
    }
    if (zip_error_code_zip(zip_get_error(archive)) == ZIP_ER_COMPNOTSUPP) {
        return formatLine("it uses compression method %d, which the game cannot unpack; zip the "
                          "mod again with Deflate",
                          status->comp_method);
    }
    return formatLine("the zip is damaged (%s)", zip_strerror(archive));
}

/* Returns why it failed, or "". `data` has room for one byte more than the size. */
static Line unpack(zip_t *archive, const zip_stat_t *status, char *data)
{
    zip_file_t *file = zip_fopen_index(archive, status->index, 0);
    if (!file) {
        return explainOpenFailure(archive, status);
    }
    /* libzip checks the CRC only in a read that finds nothing left. */
    bool whole = zip_fread(file, data, status->size) == (zip_int64_t)status->size &&
                 zip_fread(file, data + status->size, 1) == 0;
    bool hasCause = zip_error_code_zip(zip_file_get_error(file)) != ZIP_ER_OK;
    Line fault = whole ? (Line){""}
                       : formatLine("the zip is damaged (%s)",
                                    hasCause ? zip_file_strerror(file) : "wrong size");
    zip_fclose(file);
    return fault;
}

bool readZipFile(const ZipFile *zip, const char *path, const char *shown, size_t limit,
                 Arena *arena, Bytes *bytes, Diagnostics *diagnostics)
{
    const ZipNode *node = tableGet(&zip->nodes, path);
    if (node->isRepeated) {
        reportFileError(diagnostics, shown,
                        "the zip holds several files with this name; zip the mod again");
        return false;
    }
    acquireLock(zip->lock);
    zip_stat_t status;
    zip_stat_init(&status);
    zip_stat_index(zip->archive, node->index, 0, &status);
    bool read = fitsLimit(shown, (long long)status.size, limit, diagnostics);
    if (read) {
        char *data = arenaAllocate(arena, (size_t)status.size + 1, 1);
        *bytes = (Bytes){data, (size_t)status.size};
        Line fault = unpack(zip->archive, &status, data);
        read = !*fault.text;
        if (!read) {
            reportFileError(diagnostics, shown, "cannot read the file: %s", fault.text);
        }
    }
    releaseLock(zip->lock);
    return read;
}
