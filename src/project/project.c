/* Opens and closes a project. */
#include <stdlib.h>
#include <string.h>

#include "data/files/file_name.h"
#include "data/files/file_watch.h"
#include "data/files/mod_root.h"
#include "project/project_state.h"

static const double SECONDS_BETWEEN_CHECKS = 1;

static const char *folderForId(const char *userFolder, const char *id, Arena *arena)
{
    return joinPath(arena, joinPath(arena, userFolder, "mods"), id);
}

/* A mod that was unpacked from a zip is often one folder further down. */
static const char *findModFolder(const char *folder, Arena *arena)
{
    Diagnostics ignored = {0};
    const char *wrapper = findModRoot(&(Mount){.path = folder}, arena, &ignored);
    freeDiagnostics(&ignored);
    return wrapper && *wrapper
               ? joinPath(arena, folder, arenaText(arena, wrapper, strlen(wrapper) - 1))
               : folder;
}

static bool checkNewId(const char *userFolder, const char *id, Diagnostics *diagnostics)
{
    Arena arena = {0};
    Names installed = {0};
    listDiskFolder(joinPath(&arena, userFolder, "mods"), &arena, &installed);
    bool isTaken = false;
    for (int i = 0; i < installed.count; i++) {
        isTaken |= sameFileName(installed.items[i], id);
    }
    ARRAY_FREE(&installed);
    freeArena(&arena);
    if (!isGoodFileId(id)) {
        reportFileError(diagnostics, id,
                        "a mod's name has up to %d lower-case letters, digits, - and _",
                        LONGEST_FILE_ID);
    } else if (isTaken) {
        reportFileError(diagnostics, id, "there is already a mod with this name");
    }
    return isGoodFileId(id) && !isTaken;
}

static bool isListedProject(const char *userFolder, const char *id)
{
    Arena arena = {0};
    Names ids = {0};
    listProjects(userFolder, &arena, &ids);
    bool isListed = containsName(ids.items, ids.count, id);
    ARRAY_FREE(&ids);
    freeArena(&arena);
    return isListed;
}

/* A project that is on keeps its place among the mods. Any other comes last. */
static void noteOtherMods(Project *project, const Files *files)
{
    const char *own = folderForId(project->userFolder, project->id, &project->arena);
    project->modsBelow = files->layers.count - 1;
    for (int i = 1; i < files->layers.count; i++) {
        const char *path = files->layers.items[i].path;
        if (isSameFile(path, own) || isSameFile(path, project->folder)) {
            project->modsBelow = project->otherMods.count;
        } else {
            ARRAY_PUSH(&project->otherMods, arenaString(&project->arena, path));
        }
    }
}

Project *openProject(const Files *files, const char *userFolder, const char *id,
                     Diagnostics *diagnostics)
{
    if (!userFolder) {
        reportFileError(diagnostics, id, "there is no user's folder to keep this mod in");
        return NULL;
    }
    if (!isListedProject(userFolder, id) && !checkNewId(userFolder, id, diagnostics)) {
        return NULL;
    }
    Project *project = allocate(1, sizeof *project);
    Arena *arena = &project->arena;
    project->id = arenaString(arena, id);
    project->userFolder = arenaString(arena, userFolder);
    project->gameFolder = arenaString(arena, files->layers.items[0].path);
    project->folder = findModFolder(folderForId(userFolder, id, arena), arena);
    project->folderSignature = treeSignature(0, project->folder);
    project->revision = project->contentRevision = 1;
    noteOtherMods(project, files);
    if (isProjectOnDisk(project) && isGamesOwnFile(project, project->folder)) {
        reportFileError(diagnostics, project->folder,
                        "this is a link into the game's own folder, which is never changed");
        closeProject(project);
        return NULL;
    }
    return project;
}

void closeProject(Project *project)
{
    if (!project) {
        return;
    }
    Diagnostics ignored = {0};
    endStrokes(project);
    updateRecovery(project, &ignored);
    freeDiagnostics(&ignored);
    releaseRecovery(project);
    for (int i = 0; i < project->documents.count; i++) {
        freeDocument(project->documents.items[i]);
    }
    ARRAY_FREE(&project->documents);
    ARRAY_FREE(&project->otherMods);
    freeChangeHistory(&project->history);
    freeArena(&project->retired);
    freeArena(&project->arena);
    free(project);
}

const char *projectId(const Project *project)
{
    return project->id;
}

const char *projectFolder(const Project *project)
{
    return project->folder;
}

bool isProjectOnDisk(const Project *project)
{
    return isFolder(project->folder);
}

uint64_t projectRevision(const Project *project)
{
    return project->revision;
}

bool renameProject(Project *project, const char *id, Diagnostics *diagnostics)
{
    if (strcmp(id, project->id) == 0) {
        return true;
    }
    if (isProjectOnDisk(project)) {
        reportFileError(diagnostics, project->folder, "a mod that has been saved keeps its folder");
        return false;
    }
    if (!checkNewId(project->userFolder, id, diagnostics)) {
        return false;
    }
    project->id = arenaString(&project->arena, id);
    project->folder = folderForId(project->userFolder, id, &project->arena);
    project->contentRevision = ++project->revision;
    project->recovery.isStale = true;
    return true;
}

void noteOpenMap(Project *project, const Document *map)
{
    project->recovery.isStale |= project->recovery.openMap != map;
    project->recovery.openMap = map;
}

void writeRecoveryNow(Project *project, Diagnostics *diagnostics)
{
    Diagnostics repeated = {0};
    project->recovery.hasFailed =
        !updateRecovery(project, project->recovery.hasFailed ? &repeated : diagnostics);
    freeDiagnostics(&repeated);
}

void tickProject(Project *project, double now, Diagnostics *diagnostics)
{
    freeArena(&project->retired);
    if (now >= project->lastCheck && now < project->lastCheck + SECONDS_BETWEEN_CHECKS) {
        return;
    }
    project->lastCheck = now;
    bool isBusy = project->history.groupStarts.count > 0;
    for (int i = 0; i < project->documents.count; i++) {
        isBusy |= hasOpenStroke(project->documents.items[i]);
    }
    if (!isBusy) {
        noticeDiskChanges(project);
    }
    writeRecoveryNow(project, diagnostics);
}
