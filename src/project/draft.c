/* Loading content takes far longer than loading a map, so drafts share it. Each draft has Files of
 * its own, and views: copies of a Content's top struct that read from those files. */
#include <stdlib.h>
#include <string.h>

#include "content/load_content.h"
#include "content/mods/mod_info.h"
#include "project/draft_parts.h"
#include "project/project_maps.h"
#include "project/project_state.h"

static MemoryFile copyToMemory(const Document *document, const char *path, Arena *arena)
{
    Bytes text = document->now.text;
    Bytes copy = {document->now.exists ? arenaText(arena, text.data, text.size) : NULL, text.size};
    return (MemoryFile){arenaString(arena, path), copy};
}

static void nameSnapshotMap(ProjectSnapshot *snapshot, const Document *map)
{
    Arena *arena = &snapshot->arena;
    Line id = mapIdOf(map);
    snapshot->mapDocument = snapshot->mapFile = arenaString(arena, map->name);
    snapshot->mapName = arenaString(arena, id.text);
    if (map->isOutside) {
        /* Under its own name, it could be merged with another map. */
        snapshot->mapName = arenaFormat(arena, "%s-outside", makeFileId(id.text, "map").text);
        snapshot->mapFile = arenaFormat(arena, MAPS_FOLDER "/%s.yaml", snapshot->mapName);
    }
}

ProjectSnapshot *snapshotProject(const Project *project, const Document *map)
{
    ProjectSnapshot *snapshot = allocate(1, sizeof *snapshot);
    Arena *arena = &snapshot->arena;
    snapshot->revision = project->revision;
    snapshot->contentRevision = project->contentRevision;
    snapshot->folder = arenaString(arena, project->folder);
    snapshot->gameFolder = arenaString(arena, project->gameFolder);
    snapshot->modsBelow = project->modsBelow;
    snapshot->otherMods.count = project->otherMods.count;
    snapshot->otherMods.items =
        arenaAllocate(arena, (size_t)project->otherMods.count, sizeof(const char *));
    for (int i = 0; i < project->otherMods.count; i++) {
        snapshot->otherMods.items[i] = arenaString(arena, project->otherMods.items[i]);
    }
    if (map && map->now.exists) {
        nameSnapshotMap(snapshot, map);
    }
    MemoryFile *files = arenaAllocate(arena, (size_t)project->documents.count, sizeof *files);
    snapshot->files.items = files;
    for (int i = 0; i < project->documents.count; i++) {
        const Document *document = project->documents.items[i];
        bool isTheMap = snapshot->mapFile && strcmp(document->name, snapshot->mapDocument) == 0;
        if (isTheMap || (!document->isOutside && (document->now.exists || document->isUnsaved))) {
            files[snapshot->files.count++] =
                copyToMemory(document, isTheMap ? snapshot->mapFile : document->name, arena);
        }
    }
    return snapshot;
}

void freeProjectSnapshot(ProjectSnapshot *snapshot)
{
    if (snapshot) {
        freeArena(&snapshot->arena);
        free(snapshot);
    }
}

static LoadedSnapshot *holdLoaded(LoadedSnapshot *loaded)
{
    atomic_fetch_add(&loaded->holders, 1);
    return loaded;
}

static void releaseLoaded(LoadedSnapshot *loaded)
{
    if (loaded && atomic_fetch_sub(&loaded->holders, 1) == 1) {
        destroyContent(loaded->content);
        closeFiles(&loaded->files);
        freeDiagnostics(&loaded->diagnostics);
        freeProjectSnapshot(loaded->snapshot);
        free(loaded);
    }
}

static bool hasTotalConversion(const Files *files)
{
    Diagnostics ignored = {0}; /* loading the content reports these */
    bool has = false;
    for (int layer = 1; layer < files->layers.count; layer++) {
        ModInfo info;
        readModInfo(files, layer, &ignored.arena, &info, &ignored);
        has |= info.isTotalConversion;
    }
    freeDiagnostics(&ignored);
    return has;
}

/* NULL on failure. */
static LoadedSnapshot *mountSnapshot(const ProjectSnapshot *snapshot, bool withProject)
{
    LoadedSnapshot *loaded = allocate(1, sizeof *loaded);
    atomic_init(&loaded->holders, 1);
    Files *files = &loaded->files;
    bool good = openFiles(files, "", snapshot->gameFolder, &loaded->diagnostics);
    int count = withProject ? snapshot->otherMods.count : snapshot->modsBelow;
    for (int i = 0; good && i <= count; i++) {
        if (withProject && i == snapshot->modsBelow) {
            loaded->layer = files->layers.count;
            addUnsavedMod(files, snapshot->folder, snapshot->files);
        }
        good = i == count || addMod(files, snapshot->otherMods.items[i], &loaded->diagnostics);
    }
    if (!good) {
        releaseLoaded(loaded);
        return NULL;
    }
    files->hidesGameMaps = hasTotalConversion(files);
    return loaded;
}

/* The mods above the project are left out too, since they may need it. */
static LoadedSnapshot *loadWithoutProject(const ProjectSnapshot *snapshot)
{
    LoadedSnapshot *loaded = mountSnapshot(snapshot, false);
    if (loaded) {
        loaded->content = loadContent(&loaded->files, &loaded->diagnostics);
    }
    if (loaded && !loaded->content) {
        releaseLoaded(loaded);
        return NULL;
    }
    return loaded;
}

static void chooseContent(DraftParts *parts, const DraftParts *earlier)
{
    LoadedSnapshot *latest = parts->latest;
    const ProjectSnapshot *before = earlier ? earlier->written->snapshot : NULL;
    bool isSameProject = before && strcmp(before->folder, latest->snapshot->folder) == 0;
    if (isSameProject && before->contentRevision == latest->snapshot->contentRevision) {
        parts->written = holdLoaded(earlier->written);
    } else {
        latest->content = loadDraftContent(&latest->files, &latest->diagnostics);
        parts->written = holdLoaded(latest);
    }
    parts->good = !parts->written->content->hasErrors ? holdLoaded(parts->written)
                  : isSameProject                     ? holdLoaded(earlier->good)
                                                      : loadWithoutProject(latest->snapshot);
}

static void loadDraftMap(Draft *draft)
{
    DraftParts *parts = draft->parts;
    const ProjectSnapshot *snapshot = parts->latest->snapshot;
    Diagnostics ignored = {0}; /* project/problems.h finds them again */
    draft->mapName = snapshot->mapName;
    parts->scenario =
        draft->mapName ? loadScenario(&parts->goodView, draft->mapName, &ignored) : NULL;
    freeDiagnostics(&ignored);
    if (parts->good == parts->written && (parts->scenario || !draft->mapName)) {
        draft->playable = &parts->goodView;
    }
    if (draft->mapName && !parts->scenario) {
        parts->scenario = loadLenientMap(&parts->goodView, snapshot->mapFile);
    }
    draft->scenario = parts->scenario;
}

Draft *loadDraft(ProjectSnapshot *snapshot, const Draft *previous)
{
    LoadedSnapshot *latest = mountSnapshot(snapshot, true);
    if (!latest) {
        freeProjectSnapshot(snapshot);
        return NULL;
    }
    latest->snapshot = snapshot;
    Draft *draft = allocate(1, sizeof *draft);
    DraftParts *parts = draft->parts = allocate(1, sizeof *parts);
    atomic_init(&parts->holders, 1);
    parts->latest = latest;
    chooseContent(parts, previous ? previous->parts : NULL);
    if (!parts->good) {
        releaseDraft(draft);
        return NULL;
    }
    draft->revision = snapshot->revision;
    draft->content = parts->good->content;
    draft->written = parts->written->content;
    parts->goodView = *draft->content;
    parts->writtenView = *draft->written;
    parts->goodView.files = parts->writtenView.files = &latest->files;
    loadDraftMap(draft);
    return draft;
}

Draft *retainDraft(Draft *draft)
{
    if (draft) {
        atomic_fetch_add(&draft->parts->holders, 1);
    }
    return draft;
}

void releaseDraft(Draft *draft)
{
    if (draft && atomic_fetch_sub(&draft->parts->holders, 1) == 1) {
        destroyScenario(draft->parts->scenario);
        releaseLoaded(draft->parts->good);
        releaseLoaded(draft->parts->written);
        releaseLoaded(draft->parts->latest);
        free(draft->parts);
        free(draft);
    }
}
