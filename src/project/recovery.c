/* A recovery file is a header line and then fields, each of which is its size in digits, a line
 * end, its bytes and another line end. The first three are the project's id, the name of its open
 * map and the time. Each unsaved document then has four: its name, its flags, the text that it was
 * saved with, and its text now. */
#include "project/recovery.h"

#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "data/store.h"
#include "project/project_state.h"

#define RECOVERY_HEADER "sdl2TBS unsaved work 2\n"
#define RECOVERY_ENDING ".unsaved"
#define LOCK_ENDING ".lock"

typedef struct RecoveredDocument {
    const char *name;
    bool isOutside;
    FileVersion saved, now; /* which borrow their text */
} RecoveredDocument;

typedef struct RecoveredWork {
    const char *projectId, *openMap;
    int64_t time;
    ARRAY(RecoveredDocument) documents;
} RecoveredWork;

static Bytes bytesOfText(const char *text)
{
    return (Bytes){text, strlen(text)};
}

static void putField(TextBuffer *buffer, Bytes field)
{
    bufferText(buffer, formatLine("%zu\n", field.size).text);
    bufferBytes(buffer, field.data, field.size);
    bufferText(buffer, "\n");
}

static Bytes encodeWork(const Project *project, Arena *arena)
{
    TextBuffer buffer = {0};
    bufferText(&buffer, RECOVERY_HEADER);
    putField(&buffer, bytesOfText(project->id));
    const Document *map = project->recovery.openMap;
    putField(&buffer, bytesOfText(map ? map->name : ""));
    putField(&buffer, bytesOfText(formatLine("%lld", (long long)time(NULL)).text));
    for (int i = 0; i < project->documents.count; i++) {
        const Document *document = project->documents.items[i];
        if (!document->isUnsaved) {
            continue;
        }
        Line flags = formatLine("%s%s%s", document->isOutside ? "outside " : "",
                                document->saved.exists ? "existed " : "",
                                document->now.exists ? "exists " : "");
        putField(&buffer, bytesOfText(document->name));
        putField(&buffer, bytesOfText(flags.text));
        putField(&buffer, document->saved.text);
        putField(&buffer, document->now.text);
    }
    return takeBuffer(&buffer, arena);
}

static bool takeField(Bytes *rest, Arena *arena, Bytes *field)
{
    const size_t mostDigits = 9;
    size_t digits = strspn(rest->data, "0123456789");
    size_t size = digits <= mostDigits ? strtoul(rest->data, NULL, 10) : rest->size;
    if (digits == 0 || rest->data[digits] != '\n' || digits + size + 2 > rest->size) {
        return false;
    }
    *field = (Bytes){arenaText(arena, rest->data + digits + 1, size), size};
    *rest = (Bytes){rest->data + digits + size + 2, rest->size - digits - size - 2};
    return true;
}

static bool takeRecoveredDocument(Bytes *rest, Arena *arena, RecoveredWork *work)
{
    RecoveredDocument document = {0};
    Bytes name;
    Bytes flags;
    if (!takeField(rest, arena, &name) || !takeField(rest, arena, &flags) ||
        !takeField(rest, arena, &document.saved.text) ||
        !takeField(rest, arena, &document.now.text)) {
        return false;
    }
    document.name = name.data;
    document.isOutside = strstr(flags.data, "outside ") != NULL;
    document.saved.exists = strstr(flags.data, "existed ") != NULL;
    document.now.exists = strstr(flags.data, "exists ") != NULL;
    ARRAY_PUSH(&work->documents, document);
    return (document.now.exists || document.now.text.size == 0) &&
           (document.saved.exists || document.saved.text.size == 0);
}

/* The caller frees the list, even after a failure. */
static bool readWork(const char *path, Arena *arena, RecoveredWork *work, Diagnostics *diagnostics)
{
    Bytes rest;
    if (!readDiskFile(path, MAX_ASSET_BYTES, arena, &rest, diagnostics)) {
        return false;
    }
    size_t header = startsWith(rest.data, RECOVERY_HEADER) ? strlen(RECOVERY_HEADER) : 0;
    rest = (Bytes){rest.data + header, rest.size - header};
    Bytes id = {0};
    Bytes map = {"", 0};
    Bytes written = {"", 0};
    bool good = header > 0 && takeField(&rest, arena, &id) && takeField(&rest, arena, &map) &&
                takeField(&rest, arena, &written);
    while (good && rest.size > 0) {
        good = takeRecoveredDocument(&rest, arena, work);
    }
    work->projectId = id.data;
    work->openMap = map.size > 0 ? map.data : NULL;
    work->time = strtoll(written.data, NULL, 10);
    if (!good) {
        reportFileError(diagnostics, path, "the file is damaged, or from a newer version");
    }
    return good;
}

static const char *lockPathOf(const char *path, Arena *arena)
{
    return arenaFormat(arena, "%s" LOCK_ENDING, path);
}

static const char *ownRecoveryPath(const Project *project, Arena *arena)
{
    return joinPath(arena, editorFolder(project->userFolder, "recovery", arena),
                    project->recovery.name.text);
}

/* Names sort by age. In a browser, every tab has the same process id. */
static void claimRecoveryName(Project *project, Arena *arena)
{
    RecoveryFile *file = &project->recovery;
    const char *path = NULL;
    for (int number = 1;
         !path || isRegularFile(path) || !tryToLockFile(lockPathOf(path, arena), &file->lock);
         number++) {
        file->name = formatLine("%012lld-%ld-%d" RECOVERY_ENDING, (long long)time(NULL),
                                currentProcessId(), number);
        path = ownRecoveryPath(project, arena);
    }
}

void releaseRecovery(Project *project)
{
    if (*project->recovery.name.text) {
        Arena arena = {0};
        unlockFile(project->recovery.lock);
        remove(lockPathOf(ownRecoveryPath(project, &arena), &arena));
        project->recovery.name = (Line){""};
        freeArena(&arena);
    }
}

static bool writeRecovery(Project *project, Arena *arena, Diagnostics *diagnostics)
{
    if (!makeFolder(editorFolder(project->userFolder, "recovery", arena), diagnostics)) {
        return false;
    }
    if (!*project->recovery.name.text) {
        claimRecoveryName(project, arena);
    }
    return replaceFile(ownRecoveryPath(project, arena), encodeWork(project, arena), false,
                       diagnostics);
}

bool updateRecovery(Project *project, Diagnostics *diagnostics)
{
    if (!project->recovery.isStale) {
        return true;
    }
    bool hasWork = false;
    for (int i = 0; i < project->documents.count; i++) {
        hasWork |= project->documents.items[i]->isUnsaved;
    }
    Arena arena = {0};
    project->recovery.isStale = hasWork && !writeRecovery(project, &arena, diagnostics);
    if (!hasWork && *project->recovery.name.text) {
        remove(ownRecoveryPath(project, &arena));
        releaseRecovery(project);
    }
    freeArena(&arena);
    return !project->recovery.isStale;
}

static bool isAbandoned(const char *path, Arena *arena)
{
    const char *lockPath = lockPathOf(path, arena);
    int lock = -1;
    bool isFree = tryToLockFile(lockPath, &lock);
    unlockFile(lock);
    return isFree;
}

static Recovery describeWork(const char *path, const RecoveredWork *work)
{
    Recovery recovery = {path, work->projectId, work->openMap, .time = work->time};
    for (int i = 0; i < work->documents.count; i++) {
        appendListedName(&recovery.files, i, baseName(work->documents.items[i].name));
    }
    return recovery;
}

void listRecoveries(const char *userFolder, Arena *arena, Recoveries *recoveries)
{
    const char *folder = editorFolder(userFolder, "recovery", arena);
    Names names = {0};
    listDiskFolder(folder, arena, &names);
    Diagnostics ignored = {0};
    for (int i = names.count - 1; i >= 0; i--) {
        const char *path = joinPath(arena, folder, names.items[i]);
        RecoveredWork work = {0};
        if (endsWithIgnoringCase(path, RECOVERY_ENDING) && isAbandoned(path, arena) &&
            readWork(path, arena, &work, &ignored)) {
            ARRAY_PUSH(recoveries, describeWork(path, &work));
        }
        ARRAY_FREE(&work.documents);
    }
    freeDiagnostics(&ignored);
    ARRAY_FREE(&names);
}

static Document *openRecovered(Project *project, const RecoveredDocument *recovered,
                               Diagnostics *diagnostics)
{
    return recovered->isOutside ? openOutsideDocument(project, recovered->name, diagnostics)
                                : openDocument(project, recovered->name, diagnostics);
}

/* Each document goes back to knowing the version that its work was based on, so a file that has
 * changed since then shows up as a conflict. */
static bool restoreWork(Project *project, const RecoveredWork *work, Diagnostics *diagnostics)
{
    for (int i = 0; i < work->documents.count; i++) {
        if (!openRecovered(project, &work->documents.items[i], diagnostics)) {
            return false;
        }
    }
    endStrokes(project);
    beginChanges(project);
    for (int i = 0; i < work->documents.count; i++) {
        const RecoveredDocument *recovered = &work->documents.items[i];
        Document *document = openRecovered(project, recovered, diagnostics);
        changeDocument(document, recovered->now.text, recovered->now.exists);
        setVersion(&document->saved, recovered->saved.text, recovered->saved.exists);
        compareWithSaved(document);
    }
    endChanges(project);
    noticeDiskChanges(project);
    return true;
}

static void deleteRecoveryFile(const char *path, Arena *arena)
{
    remove(path);
    remove(lockPathOf(path, arena));
}

bool recoverWork(Project *project, const Recovery *recovery, Diagnostics *diagnostics)
{
    Arena arena = {0};
    RecoveredWork work = {0};
    bool isOwn = strcmp(baseName(recovery->path), project->recovery.name.text) == 0;
    bool good = isOwn || (readWork(recovery->path, &arena, &work, diagnostics) &&
                          restoreWork(project, &work, diagnostics));
    if (good && !isOwn && updateRecovery(project, diagnostics)) {
        deleteRecoveryFile(recovery->path, &arena);
    }
    ARRAY_FREE(&work.documents);
    freeArena(&arena);
    return good;
}

void dismissRecovery(const char *userFolder, const Recovery *recovery)
{
    Diagnostics problems = {0};
    RecoveredWork work = {0};
    readWork(recovery->path, &problems.arena, &work, &problems);
    for (int i = 0; i < work.documents.count; i++) {
        const RecoveredDocument *document = &work.documents.items[i];
        if (document->now.exists) {
            keepBackup(userFolder, document->name, document->now.text, &problems);
        }
    }
    if (problems.errors == 0) {
        deleteRecoveryFile(recovery->path, &problems.arena);
    }
    ARRAY_FREE(&work.documents);
    freeDiagnostics(&problems);
}
