#include "run/storage/run_folder.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "run/storage/run_file.h"
#include "save/format/sections.h"

#define RUN_ENDING ".run"

static const char *shelfPath(RunFolder folder, RunShelf shelf, Arena *arena)
{
    return arenaFormat(arena, "%s/runs%s", folder.userFolder, shelf == PAST_RUNS ? "/history" : "");
}

const char *runPath(RunFolder folder, RunShelf shelf, const char *key, Arena *arena)
{
    return arenaFormat(arena, "%s/%s" RUN_ENDING, shelfPath(folder, shelf, arena), key);
}

static const char *lockPath(RunFolder folder, const char *key, Arena *arena)
{
    return arenaFormat(arena, "%s/runs/%s.lock", folder.userFolder, key);
}

Line nameOfFight(const Run *run)
{
    return formatLine("%s-%d", run->key, run->fights.count + 1);
}

/* The name may come from a file, so it must not lead out of the folder. */
const char *fightPath(RunFolder folder, const char *name, Arena *arena)
{
    char *plain = arenaString(arena, name);
    useForwardSlashes(plain);
    return arenaFormat(arena, "%s/runs/fights/%s" REPLAY_ENDING, folder.userFolder,
                       baseName(plain));
}

static Stored readChecked(const char *path, Arena *arena, Bytes *bytes, Diagnostics *diagnostics)
{
    return isAbsent(path) ? STORED_ABSENT
           : readDiskFile(path, MAX_ASSET_BYTES, arena, bytes, diagnostics)
               ? checkSaveHeader(path, *bytes, diagnostics)
               : STORED_DAMAGED;
}

Stored readRunBytes(RunFolder folder, const char *path, Arena *arena, Bytes *bytes,
                    Diagnostics *diagnostics)
{
    const Bytes *queued = findQueuedBytes(folder.queue, path);
    if (queued) {
        *bytes = (Bytes){arenaText(arena, queued->data, queued->size), queued->size};
        return STORED_GOOD;
    }
    Stored stored = readChecked(path, arena, bytes, diagnostics);
    const char *backup = backupToUse(path, stored, arena, diagnostics);
    if (backup && stored == STORED_DAMAGED) {
        reportWarning(diagnostics, (Place){&(Source){.path = path}, 1, 1},
                      "its backup is used, which is one step behind");
    }
    return backup ? readChecked(backup, arena, bytes, diagnostics) : stored;
}

static void addKey(Names *keys, const char *name, Arena *arena)
{
    size_t length = strlen(name);
    length -= endsWithIgnoringCase(name, BACKUP_ENDING) ? strlen(BACKUP_ENDING) : 0;
    char *key = arenaText(arena, name, length);
    char *dot = strrchr(key, '.');
    if (dot && strcmp(dot, RUN_ENDING) == 0) {
        *dot = '\0';
        ARRAY_PUSH(keys, key);
    }
}

/* Sorted. A run with a backup is there twice. */
static Names listKeys(RunFolder folder, RunShelf shelf, Arena *arena)
{
    const char *path = shelfPath(folder, shelf, arena);
    Names names = {0};
    Names keys = {0};
    listDiskFolder(path, arena, &names);
    for (int i = 0; i < names.count; i++) {
        addKey(&keys, names.items[i], arena);
    }
    for (int i = 0; i < folder.queue->count; i++) {
        if (strcmp(folderOf(folder.queue->items[i].path, arena), path) == 0) {
            addKey(&keys, baseName(folder.queue->items[i].path), arena);
        }
    }
    ARRAY_FREE(&names);
    sortNames(&keys);
    return keys;
}

static RunLabel readLabelOf(RunFolder folder, RunShelf shelf, const char *key, Arena *arena)
{
    Diagnostics ignored = {0};
    const char *path = runPath(folder, shelf, key, &ignored.arena);
    Bytes bytes;
    RunLabel label = {.stored = readRunBytes(folder, path, &ignored.arena, &bytes, &ignored)};
    if (label.stored == STORED_GOOD) {
        decodeRunLabel(path, bytes, arena, &label, &ignored);
    }
    freeDiagnostics(&ignored);
    label.key = key;
    if (shelf == PAST_RUNS && label.stored == STORED_GOOD && label.result == RESULT_UNFINISHED) {
        label.result = RESULT_ABANDONED;
    }
    return label;
}

static int compareLabels(const void *a, const void *b)
{
    const RunLabel *first = a;
    const RunLabel *second = b;
    return first->savedAt != second->savedAt ? (first->savedAt < second->savedAt ? 1 : -1)
                                             : strcmp(second->key, first->key);
}

void listRuns(RunFolder folder, RunShelf shelf, RunLabels *labels)
{
    freeRunLabels(labels);
    Names keys = listKeys(folder, shelf, &labels->arena);
    for (int i = 0; i < keys.count; i++) {
        if (i == 0 || strcmp(keys.items[i], keys.items[i - 1]) != 0) {
            ARRAY_PUSH(&labels->labels, readLabelOf(folder, shelf, keys.items[i], &labels->arena));
        }
    }
    ARRAY_FREE(&keys);
    if (labels->labels.count > 1) {
        qsort(labels->labels.items, (size_t)labels->labels.count, sizeof(RunLabel), compareLabels);
    }
}

void freeRunLabels(RunLabels *labels)
{
    ARRAY_FREE(&labels->labels);
    freeArena(&labels->arena);
}

bool lockRun(RunFolder folder, const char *key, int *lock)
{
    Diagnostics ignored = {0}; /* the write that follows reports it */
    makeFolder(shelfPath(folder, CURRENT_RUNS, &ignored.arena), &ignored);
    bool isFree = tryToLockFile(lockPath(folder, key, &ignored.arena), lock);
    freeDiagnostics(&ignored);
    return isFree;
}

/* The backup goes first: left behind alone, it would bring the run back. */
static bool moveWithBackup(const char *from, const char *to, Arena *arena)
{
    const char *backup = arenaFormat(arena, "%s" BACKUP_ENDING, from);
    return (isAbsent(backup) || renameOver(backup, arenaFormat(arena, "%s" BACKUP_ENDING, to))) &&
           (isAbsent(from) || renameOver(from, to));
}

bool archiveRun(RunFolder folder, const char *key, Diagnostics *diagnostics)
{
    Arena arena = {0};
    const char *from = runPath(folder, CURRENT_RUNS, key, &arena);
    /* The newest state would later be written where the run had been. */
    bool moved = !isWriteQueued(folder.queue, from) &&
                 makeFolder(shelfPath(folder, PAST_RUNS, &arena), diagnostics);
    if (moved && !moveWithBackup(from, runPath(folder, PAST_RUNS, key, &arena), &arena)) {
        reportFileError(diagnostics, from, "cannot move the file into the history: %s",
                        strerror(errno));
        moved = false;
    }
    if (moved) {
        remove(lockPath(folder, key, &arena));
        flushFolder(shelfPath(folder, CURRENT_RUNS, &arena));
    }
    freeArena(&arena);
    return moved;
}
