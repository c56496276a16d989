#include "content/files.h"

#include <physfs.h>
#include <string.h>

#include "content/zip_limits.h"

enum { MOST_WRAPPERS = 3 };

static const char *const MOD_PARTS[] = {"data", "gfx", "sound", "fonts", "mod.yaml", NULL};
static const char *const LITTER[] = {"__MACOSX", "Thumbs.db", "desktop.ini", NULL};

static const char *lastError(void)
{
    const char *reason = PHYSFS_getErrorByCode(PHYSFS_getLastErrorCode());
    return reason ? reason : "unknown error";
}

static Line virtualPath(const Layer *layer, const char *name)
{
    return formatLine("%s/%s%s", layer->mount, layer->wrapper, name);
}

static EntryKind kindOfPath(const char *path)
{
    PHYSFS_Stat stat;
    return !PHYSFS_stat(path, &stat)                    ? ENTRY_NONE
           : stat.filetype == PHYSFS_FILETYPE_REGULAR   ? ENTRY_FILE
           : stat.filetype == PHYSFS_FILETYPE_DIRECTORY ? ENTRY_FOLDER
                                                        : ENTRY_OTHER;
}

/* Left to refuse links itself, PhysicsFS would hide them, and nobody could be told why a file is
 * not read. So every use of a path comes through here. PhysicsFS refuses "..". */
static EntryKind kindIn(const Layer *layer, const char *name)
{
    Line path = virtualPath(layer, name);
    EntryKind kind = strlen(path.text) < sizeof path.text - 4 ? kindOfPath(path.text) : ENTRY_NONE;
    for (char *slash; kind != ENTRY_NONE && (slash = strrchr(path.text, '/')) != NULL;) {
        *slash = '\0';
        kind = kindOfPath(path.text) == ENTRY_FOLDER ? kind : ENTRY_NONE;
    }
    return kind;
}

typedef struct Listing {
    Arena *arena;
    Names *names;
} Listing;

static PHYSFS_EnumerateCallbackResult addName(void *context, const char *folder, const char *name)
{
    (void)folder;
    const Listing *listing = context;
    if (!strchr(".#", name[0]) && !endsWithIgnoringCase(name, "~") &&
        indexOfName(LITTER, name) < 0) {
        ARRAY_PUSH(listing->names, arenaString(listing->arena, name));
    }
    return PHYSFS_ENUM_OK;
}

static void listIn(const Layer *layer, const char *folder, Arena *arena, Names *names)
{
    if (kindIn(layer, folder) == ENTRY_FOLDER) {
        PHYSFS_enumerate(virtualPath(layer, folder).text, addName, &(Listing){arena, names});
        sortNames(names);
    }
}

static bool mountLayer(Files *files, const char *path, Layer *layer, Diagnostics *diagnostics)
{
    /* Mounting a path again would do nothing, so one that is named twice shares its mount. */
    const char *mounted = PHYSFS_getMountPoint(path);
    *layer = (Layer){.path = arenaString(&files->arena, path), .wrapper = ""};
    layer->mount = mounted ? arenaText(&files->arena, mounted, strlen(mounted) - 1)
                           : arenaFormat(&files->arena, "%d", files->mounts++);
    if (!PHYSFS_mount(path, layer->mount, 1)) {
        reportFileError(diagnostics, path, "cannot open this as a folder or zip: %s", lastError());
        return false;
    }
    return true;
}

/* Beside the program, above it when that is in a build folder, or where it is installed; failing
 * those, where the source was when it was built. */
static const char *findGameFolder(Arena *arena)
{
    const char *const places[] = {"", "../", INSTALLED_FOLDER};
    for (int i = 0; i < COUNT_OF(places); i++) {
        char *folder = arenaFormat(arena, "%s%s", PHYSFS_getBaseDir(), places[i]);
        useForwardSlashes(folder);
        if (isRegularFile(arenaFormat(arena, "%sdata/units.yaml", folder)) ||
            isRegularFile(arenaFormat(arena, "%sdata/rules.yaml", folder))) {
            return folder;
        }
    }
    return SOURCE_FOLDER;
}

/* Only a zip is weighed before it is opened. The list closes up as each one is dropped. */
static void dropOtherArchivers(void)
{
    for (int i = 0; PHYSFS_supportedArchiveTypes()[i];) {
        Line type = formatLine("%s", PHYSFS_supportedArchiveTypes()[i]->extension);
        if (sameIgnoringCase(type.text, "zip") || !PHYSFS_deregisterArchiver(type.text)) {
            i++;
        }
    }
}

bool openFiles(Files *files, const char *program, const char *gameFolder, Diagnostics *diagnostics)
{
    *files = (Files){0};
    if (!PHYSFS_init(program)) {
        reportFileError(diagnostics, program, "cannot start reading files: %s", lastError());
        return false;
    }
    PHYSFS_permitSymbolicLinks(1); /* kindIn() refuses them */
    dropOtherArchivers();
    Layer game;
    if (!mountLayer(files, gameFolder ? gameFolder : findGameFolder(&files->arena), &game,
                    diagnostics)) {
        return false;
    }
    ARRAY_PUSH(&files->layers, game);
    return true;
}

/* Adds the wrapper of each mod that is at or under the layer's own. */
static void findMods(Layer layer, int depth, Arena *arena, Names *wrappers)
{
    Names names = {0};
    listIn(&layer, "", arena, &names);
    bool isMod = false;
    for (int i = 0; i < names.count; i++) {
        isMod |= indexOfName(MOD_PARTS, names.items[i]) >= 0;
    }
    if (isMod) {
        ARRAY_PUSH(wrappers, layer.wrapper);
    }
    for (int i = 0; i < names.count && !isMod && depth < MOST_WRAPPERS && wrappers->count < 2;
         i++) {
        Layer inner = layer;
        inner.wrapper = arenaFormat(arena, "%s%s/", layer.wrapper, names.items[i]);
        findMods(inner, depth + 1, arena, wrappers);
    }
    ARRAY_FREE(&names);
}

static bool unwrap(Layer *layer, Arena *arena, Diagnostics *diagnostics)
{
    Names wrappers = {0};
    findMods(*layer, 0, arena, &wrappers);
    bool found = wrappers.count == 1;
    if (found) {
        layer->wrapper = wrappers.items[0];
    } else if (wrappers.count == 0) {
        reportFileError(diagnostics, layer->path,
                        "this is not a mod: expected data/, gfx/, sound/ or fonts/ inside it");
    } else {
        reportFileError(diagnostics, layer->path,
                        "this holds several mods, such as %.100s and %.100s; give each by itself",
                        wrappers.items[0], wrappers.items[1]);
    }
    ARRAY_FREE(&wrappers);
    return found;
}

bool addMod(Files *files, const char *path, Diagnostics *diagnostics)
{
    if (!isFolder(path) && !isRegularFile(path)) {
        reportFileError(diagnostics, path, "there is no such folder or zip");
        return false;
    }
    Layer mod;
    if ((!isFolder(path) && !checkZipLimits(path, diagnostics)) ||
        !mountLayer(files, path, &mod, diagnostics) || !unwrap(&mod, &files->arena, diagnostics)) {
        return false;
    }
    int kept = 1;
    for (int i = 1; i < files->layers.count; i++) {
        if (!isSameFile(files->layers.items[i].path, path)) {
            files->layers.items[kept++] = files->layers.items[i];
        }
    }
    files->layers.count = kept;
    ARRAY_PUSH(&files->layers, mod);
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

EntryKind kindOfEntry(const Files *files, int layer, const char *name)
{
    EntryKind kind = kindIn(&files->layers.items[layer], name);
    /* A package may link the game's own fonts to the system's. */
    return layer == 0 && kind == ENTRY_OTHER ? ENTRY_FILE : kind;
}

bool layerHas(const Files *files, int layer, const char *name)
{
    return kindOfEntry(files, layer, name) == ENTRY_FILE;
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
    const Layer *mod = &files->layers.items[layer];
    return arenaFormat(arena, "%s%s%s%s", mod->path,
                       endsWithIgnoringCase(mod->path, "/") ? "" : "/", mod->wrapper, name);
}

void listLayerFolder(const Files *files, int layer, const char *folder, Arena *arena, Names *names)
{
    listIn(&files->layers.items[layer], folder, arena, names);
}

void listFolder(const Files *files, const char *folder, Arena *arena, Names *names)
{
    Names all = {0};
    for (int layer = 0; layer < files->layers.count; layer++) {
        listLayerFolder(files, layer, folder, arena, &all);
    }
    for (int i = 0; i < all.count; i++) {
        if (i == 0 || strcmp(all.items[i], all.items[i - 1]) != 0) {
            ARRAY_PUSH(names, all.items[i]);
        }
    }
    ARRAY_FREE(&all);
}

void listLayerFiles(const Files *files, int layer, const char *path, Arena *arena, Names *paths)
{
    if (kindOfEntry(files, layer, path) != ENTRY_FOLDER) {
        ARRAY_PUSH(paths, path);
        return;
    }
    Names names = {0};
    listLayerFolder(files, layer, path, arena, &names);
    for (int i = 0; i < names.count; i++) {
        listLayerFiles(files, layer, arenaFormat(arena, "%s/%s", path, names.items[i]), arena,
                       paths);
    }
    ARRAY_FREE(&names);
}

bool readLayerFile(const Files *files, int layer, const char *name, size_t limit, Arena *arena,
                   Bytes *bytes, Diagnostics *diagnostics)
{
    const char *path = shownPath(files, layer, name, arena);
    bool exists = layerHas(files, layer, name);
    PHYSFS_File *file =
        exists ? PHYSFS_openRead(virtualPath(&files->layers.items[layer], name).text) : NULL;
    if (!file) {
        reportFileError(diagnostics, path, "cannot open the file: %s",
                        exists ? lastError() : "not found");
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

bool isModPath(const char *path)
{
    return endsWithIgnoringCase(path, ".zip") || isFolder(path);
}
