#include "content/files.h"

#include <errno.h>
#include <physfs.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

static const char *lastError(void)
{
    const char *reason = PHYSFS_getErrorByCode(PHYSFS_getLastErrorCode());
    return reason ? reason : "unknown error";
}

static Line virtualPath(const Layer *layer, const char *name)
{
    return formatLine("%s/%s", layer->mount, name);
}

static bool hasEntry(const Layer *layer, const char *name, PHYSFS_FileType type)
{
    PHYSFS_Stat stat;
    return PHYSFS_stat(virtualPath(layer, name).text, &stat) && stat.filetype == type;
}

static bool mountLayer(Files *files, const char *path, Diagnostics *diagnostics)
{
    /* Mounting a path again would do nothing, so one that is named twice shares its mount. */
    const char *mounted = PHYSFS_getMountPoint(path);
    Layer layer = {.path = arenaString(&files->arena, path)};
    layer.mount = mounted ? arenaText(&files->arena, mounted, strlen(mounted) - 1)
                          : arenaFormat(&files->arena, "%d", files->layers.count);
    if (!PHYSFS_mount(path, layer.mount, 1)) {
        reportFileError(diagnostics, path, "cannot open this as a folder or zip: %s", lastError());
        return false;
    }
    ARRAY_PUSH(&files->layers, layer);
    return true;
}

/* Beside the program, or above it when that is in a build folder; failing those, where the
 * source was when it was built. */
static const char *findGameFolder(Arena *arena)
{
    const char *const places[] = {"", "../"};
    for (int i = 0; i < COUNT_OF(places); i++) {
        const char *folder = arenaFormat(arena, "%s%s", PHYSFS_getBaseDir(), places[i]);
        if (isRegularFile(arenaFormat(arena, "%sdata/units.yaml", folder)) ||
            isRegularFile(arenaFormat(arena, "%sdata/rules.yaml", folder))) {
            return folder;
        }
    }
    return SOURCE_FOLDER;
}

bool openFiles(Files *files, const char *program, const char *gameFolder, Diagnostics *diagnostics)
{
    *files = (Files){0};
    if (!PHYSFS_init(program)) {
        reportFileError(diagnostics, program, "cannot start reading files: %s", lastError());
        return false;
    }
    return mountLayer(files, gameFolder ? gameFolder : findGameFolder(&files->arena), diagnostics);
}

static bool looksLikeMod(const Layer *layer)
{
    const char *const folders[] = {"data", "gfx", "sound", "fonts"};
    for (int i = 0; i < COUNT_OF(folders); i++) {
        if (hasEntry(layer, folders[i], PHYSFS_FILETYPE_DIRECTORY)) {
            return true;
        }
    }
    return hasEntry(layer, "mod.yaml", PHYSFS_FILETYPE_REGULAR);
}

bool addMod(Files *files, const char *path, Diagnostics *diagnostics)
{
    if (!mountLayer(files, path, diagnostics)) {
        return false;
    }
    if (!looksLikeMod(&files->layers.items[files->layers.count - 1])) {
        reportFileError(diagnostics, path,
                        "this is not a mod: expected data/, gfx/, sound/ or fonts/ inside it");
        files->layers.count--;
        return false;
    }
    return true;
}

void closeFiles(Files *files)
{
    if (PHYSFS_isInit()) {
        PHYSFS_deinit();
    }
    ARRAY_FREE(&files->layers);
    freeArena(&files->arena);
}

bool layerHas(const Files *files, int layer, const char *name)
{
    return hasEntry(&files->layers.items[layer], name, PHYSFS_FILETYPE_REGULAR);
}

int findFile(const Files *files, const char *name)
{
    int layer = files->layers.count - 1;
    while (layer >= 0 && !layerHas(files, layer, name)) {
        layer--;
    }
    return layer;
}

const char *shownPath(const Files *files, int layer, const char *name, Arena *arena)
{
    const char *folder = files->layers.items[layer].path;
    return arenaFormat(arena, "%s%s%s", folder, endsWithIgnoringCase(folder, "/") ? "" : "/", name);
}

static int compareNames(const void *a, const void *b)
{
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

void listFolder(const Files *files, const char *folder, Arena *arena, Names *names)
{
    Names all = {0};
    for (int layer = 0; layer < files->layers.count; layer++) {
        char **found = PHYSFS_enumerateFiles(virtualPath(&files->layers.items[layer], folder).text);
        for (char **name = found; name && *name; name++) {
            ARRAY_PUSH(&all, arenaString(arena, *name));
        }
        PHYSFS_freeList(found);
    }
    if (all.count > 0) {
        qsort(all.items, (size_t)all.count, sizeof *all.items, compareNames);
    }
    for (int i = 0; i < all.count; i++) {
        if (all.items[i][0] != '.' && (i == 0 || strcmp(all.items[i], all.items[i - 1]) != 0)) {
            ARRAY_PUSH(names, all.items[i]);
        }
    }
    ARRAY_FREE(&all);
}

void listLayerFiles(const Files *files, int layer, const char *folder, Arena *arena, Names *paths)
{
    char **found = PHYSFS_enumerateFiles(virtualPath(&files->layers.items[layer], folder).text);
    for (char **name = found; name && *name; name++) {
        const char *path = arenaFormat(arena, "%s/%s", folder, *name);
        if (layerHas(files, layer, path)) {
            ARRAY_PUSH(paths, path);
        } else {
            listLayerFiles(files, layer, path, arena, paths);
        }
    }
    PHYSFS_freeList(found);
}

static bool fitsLimit(const char *path, long long size, size_t limit, Diagnostics *diagnostics)
{
    if (size < 0 || (unsigned long long)size > limit) {
        reportFileError(diagnostics, path, "the file is larger than the limit of %zu MB",
                        limit >> 20);
        return false;
    }
    return true;
}

bool readLayerFile(const Files *files, int layer, const char *name, size_t limit, Arena *arena,
                   Bytes *bytes, Diagnostics *diagnostics)
{
    const char *path = shownPath(files, layer, name, arena);
    PHYSFS_File *file = PHYSFS_openRead(virtualPath(&files->layers.items[layer], name).text);
    if (!file) {
        reportFileError(diagnostics, path, "cannot open the file: %s", lastError());
        return false;
    }
    PHYSFS_sint64 size = PHYSFS_fileLength(file);
    bool read = fitsLimit(path, size, limit, diagnostics);
    if (read) {
        char *data = arenaAllocate(arena, (size_t)size + 1, 1);
        *bytes = (Bytes){data, (size_t)size};
        read = PHYSFS_readBytes(file, data, (PHYSFS_uint64)size) == size;
        if (!read) {
            reportFileError(diagnostics, path, "cannot read the file: %s", lastError());
        }
    }
    PHYSFS_close(file);
    return read;
}

bool readAsset(const Files *files, const char *name, Arena *arena, Bytes *bytes,
               Diagnostics *diagnostics)
{
    int layer = findFile(files, name);
    return readLayerFile(files, layer < 0 ? 0 : layer, name, MAX_ASSET_BYTES, arena, bytes,
                         diagnostics);
}

bool isRegularFile(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 && S_ISREG(status.st_mode);
}

bool isModPath(const char *path)
{
    struct stat status;
    return endsWithIgnoringCase(path, ".zip") ||
           (stat(path, &status) == 0 && S_ISDIR(status.st_mode));
}

bool readOwnFile(const char *path, size_t limit, Arena *arena, Bytes *bytes,
                 Diagnostics *diagnostics)
{
    struct stat status;
    bool found = stat(path, &status) == 0;
    if (found && !S_ISREG(status.st_mode)) {
        reportFileError(diagnostics, path, "expected a file, but this is a folder or a device");
        return false;
    }
    FILE *file = found ? fopen(path, "rb") : NULL;
    if (!file) {
        reportFileError(diagnostics, path, "cannot open the file: %s", strerror(errno));
        return false;
    }
    bool read = fitsLimit(path, status.st_size, limit, diagnostics);
    if (read) {
        char *data = arenaAllocate(arena, (size_t)status.st_size + 1, 1);
        *bytes = (Bytes){data, fread(data, 1, (size_t)status.st_size, file)};
        read = !ferror(file);
        if (!read) {
            reportFileError(diagnostics, path, "cannot read the file: %s", strerror(errno));
        }
    }
    fclose(file);
    return read;
}
