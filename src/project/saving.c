/* Saves documents, and deals with files that others have changed. A document knows the bytes that
 * it last read or wrote, and writes only over those. */
#include <errno.h>
#include <string.h>

#include "content/mods/mod_info.h"
#include "data/files/file_watch.h"
#include "data/node_builder.h"
#include "data/store.h"
#include "project/project_maps.h"
#include "project/project_state.h"

const char *editorFolder(const char *userFolder, const char *name, Arena *arena)
{
    return joinPath(arena, joinPath(arena, userFolder, "editor"), name);
}

Line keepBackup(const char *userFolder, const char *name, Bytes bytes, Diagnostics *diagnostics)
{
    Arena arena = {0};
    const char *folder = editorFolder(userFolder, "backups", &arena);
    const char *file = baseName(name);
    const char *ending = strrchr(file, '.') ? strrchr(file, '.') : file + strlen(file);
    const char *path = NULL;
    for (int number = 1; !path || isRegularFile(path); number++) {
        path =
            arenaFormat(&arena, "%s/%.*s-%d%s", folder, (int)(ending - file), file, number, ending);
    }
    bool kept = makeFolder(folder, diagnostics) && replaceFile(path, bytes, false, diagnostics);
    Line result = formatLine("%s", kept ? path : "");
    freeArena(&arena);
    return result;
}

bool isDocumentUnsaved(const Document *document)
{
    return document->isUnsaved || hasOpenStroke(document);
}

bool hasUnsavedChanges(const Project *project)
{
    for (int i = 0; i < project->documents.count; i++) {
        if (isDocumentUnsaved(project->documents.items[i])) {
            return true;
        }
    }
    return false;
}

void appendListedName(Line *list, int index, const char *name)
{
    enum { MOST_LISTED_NAMES = 4 };
    if (index <= MOST_LISTED_NAMES) {
        appendText(list, index > 0 ? ", " : "");
        appendText(list, index < MOST_LISTED_NAMES ? name : "…");
    }
}

Line listUnsavedFiles(const Project *project)
{
    Line list = {""};
    for (int i = 0, listed = 0; i < project->documents.count; i++) {
        if (isDocumentUnsaved(project->documents.items[i])) {
            appendListedName(&list, listed++, baseName(project->documents.items[i]->name));
        }
    }
    return list;
}

static void markSavedAs(Document *document, const FileVersion *version)
{
    setVersion(&document->saved, version->text, version->exists);
    document->hasConflict = document->mayOverwrite = false;
    compareWithSaved(document);
    if (version->exists && isMapDocument(document)) {
        forgetCreationOf(document);
    }
}

/* The history leads back only to older text, which would undo someone else's edit. */
static void reloadDocument(Document *document, const FileVersion *version)
{
    forgetChangesTo(document);
    putDocumentText(document, version->text, version->exists);
    markSavedAs(document, version);
}

/* Returns false if the file cannot be read. */
static bool compareWithDisk(Document *document, Diagnostics *diagnostics)
{
    const FileVersion *theirs = &document->theirs;
    if (!readVersion(document, &document->theirs, diagnostics)) {
        return false;
    }
    if (sameVersion(theirs, &document->saved)) {
        document->hasConflict = false;
    } else if (sameVersion(theirs, &document->now)) {
        markSavedAs(document, theirs);
    } else if (!theirs->exists) {
        markSavedAs(document, theirs);
        document->wasReloaded = true;
        document->project->revision++;
    } else if (document->isUnsaved) {
        document->hasConflict = true;
    } else {
        reloadDocument(document, theirs);
        document->wasReloaded = true;
    }
    return true;
}

void noticeDiskChanges(Project *project)
{
    endStrokes(project);
    Diagnostics ignored = {0}; /* a save reports a file that cannot be read */
    for (int i = 0; i < project->documents.count; i++) {
        compareWithDisk(project->documents.items[i], &ignored);
    }
    freeDiagnostics(&ignored);
    /* Art, scripts and files that are not open are part of the content too. */
    uint64_t signature = treeSignature(0, project->folder);
    if (signature != project->folderSignature) {
        project->folderSignature = signature;
        project->contentRevision = ++project->revision;
    }
}

Document *takeReloadedDocument(Project *project)
{
    for (int i = 0; i < project->documents.count; i++) {
        Document *document = project->documents.items[i];
        if (document->wasReloaded) {
            document->wasReloaded = false;
            return document;
        }
    }
    return NULL;
}

Document *findConflict(const Project *project)
{
    for (int i = 0; i < project->documents.count; i++) {
        if (project->documents.items[i]->hasConflict) {
            return project->documents.items[i];
        }
    }
    return NULL;
}

bool settleConflict(Document *document, ConflictChoice choice, Line *backup,
                    Diagnostics *diagnostics)
{
    *backup = (Line){""};
    endStrokes(document->project);
    const FileVersion *loser = choice == KEEP_MINE ? &document->theirs : &document->now;
    if (!document->hasConflict) {
        return true;
    }
    if (loser->exists) {
        *backup =
            keepBackup(document->project->userFolder, document->name, loser->text, diagnostics);
    }
    if (loser->exists && !*backup->text) {
        return false;
    }
    (choice == KEEP_MINE ? markSavedAs : reloadDocument)(document, &document->theirs);
    document->mayOverwrite = choice == KEEP_MINE;
    return true;
}

/* "bog-ghosts" gives "Bog ghosts". */
static Line titleFromId(const char *id)
{
    Line title = formatLine("%s", id);
    for (char *letter = title.text; (letter = strpbrk(letter, "-_")) != NULL;) {
        *letter = ' ';
    }
    if (title.text[0] >= 'a' && title.text[0] <= 'z') {
        title.text[0] = (char)(title.text[0] - 'a' + 'A');
    }
    return title;
}

/* Gives a new mod's mod.yaml an id and a name. That is no step for the user to undo. */
static void describeNewMod(Project *project, Diagnostics *diagnostics)
{
    Document *info = openDocument(project, MOD_INFO_FILE, diagnostics);
    Line title = titleFromId(project->id);
    const char *const keys[] = {"id", "name"};
    const char *const values[] = {project->id, title.text};
    bool isInHistory = info && info->revision > 0;
    Arena arena = {0};
    for (int i = 0; info && documentRoot(info) && i < COUNT_OF(keys); i++) {
        YamlEdit edit = {YAML_SET, pathOf(keys[i]), .value = makeText(&arena, values[i])};
        Bytes text;
        if (givenValue(documentRoot(info), keys[i]) ||
            !editYaml(info->name, info->now.text, &edit, &arena, &text, diagnostics)) {
            continue;
        }
        joinLastStep(project);
        (isInHistory ? changeDocument : putDocumentText)(info, text, true);
    }
    freeArena(&arena);
}

static bool backUpVersion(const Document *document, const FileVersion *version,
                          Diagnostics *diagnostics)
{
    const char *userFolder = document->project->userFolder;
    return !version->exists ||
           *keepBackup(userFolder, document->name, version->text, diagnostics).text;
}

static bool deleteDocumentFile(const char *path, Diagnostics *diagnostics)
{
    if (remove(path) != 0) {
        reportWriteFailure(diagnostics, path, "cannot delete the file: %s", strerror(errno));
        return false;
    }
    return true;
}

static bool writeDocument(Document *document, Diagnostics *diagnostics)
{
    if (!(document->mayOverwrite && document->now.exists) &&
        !backUpVersion(document, &document->saved, diagnostics)) {
        return false;
    }
    Arena arena = {0};
    const char *path = pathOfDocument(document, &arena);
    bool written = document->now.exists
                       ? makeFolder(folderOf(path, &arena), diagnostics) &&
                             replaceFile(path, document->now.text, false, diagnostics)
                       : deleteDocumentFile(path, diagnostics);
    if (written) {
        markSavedAs(document, &document->now);
    }
    document->mayOverwrite = true;
    freeArena(&arena);
    return written;
}

static bool isAboutToBeMade(const Project *project)
{
    bool hasFile = false;
    for (int i = 0; i < project->documents.count; i++) {
        const Document *document = project->documents.items[i];
        hasFile |= document->isUnsaved && document->now.exists && !document->isOutside;
    }
    return hasFile && !isProjectOnDisk(project);
}

SaveResult saveProject(Project *project, Diagnostics *diagnostics)
{
    noticeDiskChanges(project);
    if (findConflict(project)) {
        return SAVE_CONFLICT;
    }
    if (isAboutToBeMade(project)) {
        describeNewMod(project, diagnostics);
    }
    endJoining(project);
    bool good = true;
    for (int i = 0; i < project->documents.count; i++) {
        Document *document = project->documents.items[i];
        /* Compared again, since writing those before it takes time. */
        if (document->isUnsaved) {
            good &= compareWithDisk(document, diagnostics) && !document->hasConflict &&
                    (!document->isUnsaved || writeDocument(document, diagnostics));
        }
    }
    project->folderSignature = treeSignature(0, project->folder);
    updateRecovery(project, diagnostics);
    return good ? SAVE_DONE : findConflict(project) ? SAVE_CONFLICT : SAVE_FAILED;
}

void revertDocument(Document *document)
{
    endStrokes(document->project);
    endJoining(document->project);
    if (document->hasConflict) {
        reloadDocument(document, &document->theirs);
    } else {
        changeDocument(document, document->saved.text, document->saved.exists);
    }
}

bool discardChanges(Project *project, Diagnostics *diagnostics)
{
    endStrokes(project);
    for (int i = 0; i < project->documents.count; i++) {
        const Document *document = project->documents.items[i];
        if (document->isUnsaved && !backUpVersion(document, &document->now, diagnostics)) {
            return false;
        }
    }
    endJoining(project);
    beginChanges(project);
    for (int i = 0; i < project->documents.count; i++) {
        revertDocument(project->documents.items[i]);
    }
    endChanges(project);
    Diagnostics ignored = {0};
    updateRecovery(project, &ignored);
    freeDiagnostics(&ignored);
    return true;
}
