#include "project/export.h"

#include "content/mods/pack_mod.h"
#include "project/project_state.h"

static bool backUpZip(const Project *project, const char *path, Arena *arena,
                      Diagnostics *diagnostics)
{
    Bytes zip;
    return isAbsent(path) || (readDiskFile(path, MAX_ASSET_BYTES, arena, &zip, diagnostics) &&
                              *keepBackup(project->userFolder, path, zip, diagnostics).text);
}

static const char *packProject(const Project *project, const Files *files, bool backsUp,
                               Arena *arena, Diagnostics *diagnostics)
{
    const int layer = 1;
    Diagnostics ignored = {0}; /* a mod with mistakes can be shared too */
    ModInfo info;
    readModInfo(files, layer, arena, &info, &ignored);
    freeDiagnostics(&ignored);
    const char *folder = joinPath(arena, project->userFolder, "exports");
    const char *path = joinPath(arena, folder, zipNameOf(files, layer, &info).text);
    PackedMod packed = {0};
    bool good = makeFolder(folder, diagnostics) &&
                (!backsUp || backUpZip(project, path, arena, diagnostics)) &&
                packMod(files, layer, &info, path, arena, &packed, diagnostics);
    for (int i = 0; good && i < packed.leftOut.count; i++) {
        Source source = {.path = shownPath(files, layer, packed.leftOut.items[i], arena)};
        reportWarning(diagnostics, (Place){&source, 1, 1},
                      "this is left out of the zip, as the game has no use for it");
    }
    ARRAY_FREE(&packed.leftOut);
    return good ? path : NULL;
}

const char *exportProject(const Project *project, bool backsUp, Arena *arena,
                          Diagnostics *diagnostics)
{
    if (!isProjectOnDisk(project)) {
        reportFileError(diagnostics, project->id, "this mod has no files yet; save it first");
        return NULL;
    }
    Files files;
    bool isOpen = openFiles(&files, "", project->gameFolder, diagnostics) &&
                  addMod(&files, project->folder, diagnostics);
    const char *path = isOpen ? packProject(project, &files, backsUp, arena, diagnostics) : NULL;
    closeFiles(&files);
    return path;
}
