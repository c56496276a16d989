/* A file is replaced by writing a temporary file beside it, flushing that to disk, and renaming it
 * over the old one. The backup is made first, as a hard link to the old file. So the path always
 * holds either the complete old file or the complete new one. */
#include "data/store.h"

#include <assert.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "base/hash.h"
#include "data/yaml_reader.h"
#include "data/yaml_writer.h"

#define TEMPORARY_PREFIX "sdl2TBS-"
#define TEMPORARY_ENDING ".tmp"

/* Closes the file, which may be NULL. */
static bool writeAndClose(FILE *file, Bytes bytes)
{
    if (!file) {
        return false;
    }
    bool written = fwrite(bytes.data, 1, bytes.size, file) == bytes.size && flushToDisk(file);
    int reason = errno;
    bool closed = fclose(file) == 0;
    errno = written ? errno : reason;
    return written && closed;
}

/* A name beside the file, which no other process and no other file shares. */
static const char *temporaryFor(const char *path, Arena *arena)
{
    const char *temporary =
        arenaFormat(arena, "%s/" TEMPORARY_PREFIX "%ld-%08x" TEMPORARY_ENDING,
                    folderOf(path, arena), currentProcessId(), (unsigned)hashText(0, path));
    remove(temporary);
    return temporary;
}

/* Removes the temporary files that a killed process has left behind. */
static void removeStaleTemporaries(const char *folder, Arena *arena)
{
    Names names = {0};
    listDiskFolder(folder, arena, &names);
    for (int i = 0; i < names.count; i++) {
        const char *name = names.items[i];
        if (startsWith(name, TEMPORARY_PREFIX) && endsWithIgnoringCase(name, TEMPORARY_ENDING) &&
            !isProcessRunning(strtol(name + strlen(TEMPORARY_PREFIX), NULL, 10))) {
            remove(arenaFormat(arena, "%s/%s", folder, name));
        }
    }
    ARRAY_FREE(&names);
}

/* `old` describes the file whose permissions it takes, and may be NULL. */
static bool writeNewFile(const char *path, Bytes bytes, const struct stat *old)
{
    FILE *file = createNewFile(path);
    if (file && old) {
        copyPermissions(file, old);
    }
    return writeAndClose(file, bytes);
}

/* Hard-links the old file to `name`, so that `path` never goes missing. FAT has no links, so there
 * it is copied. */
static void keepCopyAs(const char *path, const struct stat *status, const char *name, Arena *arena)
{
    const char *temporary = temporaryFor(name, arena);
    Diagnostics ignored = {0};
    Bytes old;
    if (linkFile(path, temporary) || (readDiskFile(path, MAX_ASSET_BYTES, arena, &old, &ignored) &&
                                      writeNewFile(temporary, old, status))) {
        renameOver(temporary, name);
    }
    remove(temporary);
    freeDiagnostics(&ignored);
}

/* `status` is NULL if there is no file yet. */
static bool replaceRegularFile(const char *path, const struct stat *status, Bytes bytes, Stored old)
{
    Arena arena = {0};
    const char *target = absolutePath(path, &arena); /* a symbolic link stays one */
    removeStaleTemporaries(folderOf(target, &arena), &arena);
    const char *temporary = temporaryFor(target, &arena);
    bool written = writeNewFile(temporary, bytes, status);
    if (written && status && old != STORED_ABSENT) {
        const char *ending = old == STORED_GOOD ? BACKUP_ENDING : DAMAGED_ENDING;
        keepCopyAs(target, status, arenaFormat(&arena, "%s%s", path, ending), &arena);
    }
    written = written && renameOver(temporary, target);
    int reason = errno;
    if (written) {
        flushFolder(folderOf(target, &arena));
    } else {
        remove(temporary);
    }
    freeArena(&arena);
    errno = reason;
    return written;
}

bool replaceStored(const char *path, Bytes bytes, Stored old, Diagnostics *diagnostics)
{
    assert(old != STORED_NEWER);
    struct stat status;
    bool exists = stat(path, &status) == 0;
    bool written = exists && !S_ISREG(status.st_mode)
                       ? writeAndClose(fopen(path, "wb"), bytes) /* a pipe or a device */
                       : replaceRegularFile(path, exists ? &status : NULL, bytes, old);
    if (!written) {
        reportWriteFailure(diagnostics, path, "cannot write the file: %s", strerror(errno));
    }
    return written;
}

bool replaceFile(const char *path, Bytes bytes, bool backUp, Diagnostics *diagnostics)
{
    return replaceStored(path, bytes, backUp ? STORED_GOOD : STORED_ABSENT, diagnostics);
}

bool storeTree(const Node *tree, const char *folder, const char *name, Stored old,
               Diagnostics *diagnostics)
{
    Arena arena = {0};
    const char *path = arenaFormat(&arena, "%s/%s", folder, name);
    bool stored = makeFolder(folder, diagnostics) &&
                  replaceStored(path, writeYaml(tree, &arena), old, diagnostics);
    freeArena(&arena);
    return stored;
}

int lockUserFolder(const char *folder)
{
    Diagnostics ignored = {0}; /* the write that follows reports it */
    makeFolder(folder, &ignored);
    int handle = lockFile(arenaFormat(&ignored.arena, "%s/.lock", folder));
    freeDiagnostics(&ignored);
    return handle;
}

const char *backupToUse(const char *path, Stored stored, Arena *arena, Diagnostics *diagnostics)
{
    const char *backup = arenaFormat(arena, "%s" BACKUP_ENDING, path);
    if (stored == STORED_GOOD || stored == STORED_NEWER || isAbsent(backup)) {
        return NULL;
    }
    if (stored == STORED_ABSENT) {
        reportWarning(diagnostics, (Place){&(Source){.path = path}, 1, 1},
                      "the file is missing, so its backup is used");
    }
    return backup;
}

Stored readStored(const char *path, int newest, Arena *arena, const Node **root,
                  Diagnostics *diagnostics)
{
    if (isAbsent(path)) {
        return STORED_ABSENT;
    }
    int errorsBefore = diagnostics->errors;
    *root = parseDiskFile(arena, path, diagnostics);
    const Node *format = findValue(*root, "format");
    long version = format ? strtol(format->text, NULL, 10) : 0;
    if (format && version > newest) {
        reportError(diagnostics, format->place,
                    "this was written by a newer version of the game (format %ld, not %d); it is "
                    "left untouched",
                    version, newest);
        return STORED_NEWER;
    }
    if (*root && version < 1) {
        reportFileError(diagnostics, path, "the file is damaged: it has no 'format' line");
    }
    return diagnostics->errors == errorsBefore ? STORED_GOOD : STORED_DAMAGED;
}
