#include "content/store.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "content/yaml.h"
#include "content/yaml_writer.h"

static bool writeWhole(const char *path, Bytes bytes)
{
    FILE *file = fopen(path, "wb");
    if (!file) {
        return false;
    }
    bool written = fwrite(bytes.data, 1, bytes.size, file) == bytes.size && flushToDisk(file);
    int reason = errno;
    bool closed = fclose(file) == 0;
    errno = written ? errno : reason;
    return written && closed;
}

/* Gives the old file a second name, so that at no moment is there none under the first. FAT has no
 * links, and gets a copy. */
static void keepAs(const char *path, const char *name, Arena *arena)
{
    const char *aside = arenaFormat(arena, "%s.old", name);
    Diagnostics ignored = {0};
    Bytes old;
    remove(aside);
    if (linkFile(path, aside) ||
        (readOwnFile(path, MAX_ASSET_BYTES, arena, &old, &ignored) && writeWhole(aside, old))) {
        renameOver(aside, name);
    }
    remove(aside);
    freeDiagnostics(&ignored);
}

bool replaceStored(const char *path, Bytes bytes, Stored old, Diagnostics *diagnostics)
{
    Arena arena = {0};
    struct stat status;
    bool exists = stat(path, &status) == 0;
    bool written = false;
    if (exists && !S_ISREG(status.st_mode)) {
        written = writeWhole(path, bytes); /* such as a pipe, which must not be replaced */
    } else {
        const char *target = absolutePath(path, &arena); /* a symbolic link stays one */
        const char *aside = arenaFormat(&arena, "%s.new", target);
        written = writeWhole(aside, bytes);
        if (written && exists && old != STORED_ABSENT) {
            const char *ending = old == STORED_GOOD ? BACKUP_ENDING : DAMAGED_ENDING;
            keepAs(target, arenaFormat(&arena, "%s%s", path, ending), &arena);
        }
        written = written && renameOver(aside, target);
        int reason = errno;
        remove(aside);
        errno = reason;
    }
    if (!written) {
        reportFileError(diagnostics, path, "cannot write the file: %s", strerror(errno));
    }
    freeArena(&arena);
    return written;
}

bool replaceFile(const char *path, Bytes bytes, bool backUp, Diagnostics *diagnostics)
{
    return replaceStored(path, bytes, backUp ? STORED_GOOD : STORED_ABSENT, diagnostics);
}

bool storeTree(cJSON *tree, const char *folder, const char *name, bool *distrusted,
               Diagnostics *diagnostics)
{
    Arena arena = {0};
    const char *path = arenaFormat(&arena, "%s/%s", folder, name);
    bool stored = makeFolder(folder, diagnostics) &&
                  replaceStored(path, writeYaml(tree, &arena),
                                *distrusted ? STORED_DAMAGED : STORED_GOOD, diagnostics);
    *distrusted &= !stored;
    cJSON_Delete(tree);
    freeArena(&arena);
    return stored;
}

Stored readStored(const char *path, int newest, Arena *arena, const Node **root,
                  Diagnostics *diagnostics)
{
    if (isAbsent(path)) {
        return STORED_ABSENT;
    }
    int errorsBefore = diagnostics->errors;
    *root = parseOwnFile(arena, path, diagnostics);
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
