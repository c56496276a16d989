/* --new-mod: copies the mod template, the Tiled files and the JSON Schemas into a new folder. */

#include <string.h>

#include "cli/tasks.h"
#include "content/mods/mod_info.h"
#include "data/store.h"

static bool copyFile(const Files *files, const char *name, const char *target, Arena *arena,
                     Diagnostics *diagnostics)
{
    const char *folder = arenaText(arena, target, (size_t)(strrchr(target, '/') - target));
    Bytes bytes;
    return readLayerFile(files, 0, name, MAX_ASSET_BYTES, arena, &bytes, diagnostics) &&
           makeFolder(folder, diagnostics) && replaceFile(target, bytes, false, diagnostics);
}

static bool copyFolder(const Files *files, const char *from, const char *to, Arena *arena,
                       Diagnostics *diagnostics)
{
    Names names = {0};
    listLayerFiles(files, 0, from, arena, &names);
    bool good = true;
    for (int i = 0; i < names.count && good; i++) {
        const char *target = arenaFormat(arena, "%s%s", to, names.items[i] + strlen(from));
        good = copyFile(files, names.items[i], target, arena, diagnostics);
    }
    ARRAY_FREE(&names);
    return good;
}

/* Gives the copied mod.yaml an id of its own, from the name of its folder. */
static bool writeModId(const char *folder, Arena *arena, Diagnostics *diagnostics)
{
    const char *const placeholder = "my_mod";
    const char *path = joinPath(arena, folder, MOD_INFO_FILE);
    Bytes bytes;
    if (!readDiskFile(path, MAX_DATA_BYTES, arena, &bytes, diagnostics)) {
        return false;
    }
    const char *at = strstr(bytes.data, placeholder);
    const char *text = at ? arenaFormat(arena, "%.*s%s%s", (int)(at - bytes.data), bytes.data,
                                        idFromPath(folder).text, at + strlen(placeholder))
                          : bytes.data;
    return replaceFile(path, (Bytes){text, strlen(text)}, false, diagnostics);
}

static bool checkFolderIsEmpty(const char *folder, Arena *arena, Diagnostics *diagnostics)
{
    Names names = {0};
    listDiskFolder(folder, arena, &names);
    bool empty = names.count == 0 && !isRegularFile(folder);
    if (!empty) {
        reportFileError(diagnostics, folder,
                        "there is something here already; name a new or an empty folder");
    }
    ARRAY_FREE(&names);
    return empty;
}

int runNewMod(const Options *options, const Content *content, Diagnostics *diagnostics)
{
    const char *folder = options->newMod;
    Arena arena = {0};
    const char *const extras[] = {"tiled", "schemas"};
    bool good = checkFolderIsEmpty(folder, &arena, diagnostics) &&
                copyFolder(content->files, "data/mod_template", folder, &arena, diagnostics) &&
                writeModId(folder, &arena, diagnostics);
    for (int i = 0; i < COUNT_OF(extras) && good; i++) {
        good = copyFolder(content->files, extras[i],
                          arenaFormat(&arena, "%s/%s", folder, extras[i]), &arena, diagnostics);
    }
    freeArena(&arena);
    if (good) {
        printf("Wrote a mod with a new ghost and two maps. Play them with:\n"
               "  sdl2TBS --mod \"%s\" --map bog\n"
               "  sdl2TBS --mod \"%s\" --map boathouse\n"
               "Then change data/units.yaml or a map in data/maps, and save it.\n",
               folder, folder);
    }
    return good ? EXIT_DONE : EXIT_FAILED;
}
