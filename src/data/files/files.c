#include "data/files/files.h"

#include <assert.h>
#include <string.h>

#include "base/table.h"
#include "data/files/file_index.h"
#include "data/files/file_name.h"
#include "data/files/mod_root.h"

/* Looks beside the program, above it (for a build folder), and in the installed location. The last
 * resort is the source folder that it was built from. NULL if that is gone too. */
static const char *findGameFolder(const char *program, Arena *arena)
{
    const char *const places[] = {"", "../", INSTALLED_FOLDER};
    const char *path = programPath(program, arena);
    for (int i = 0; i < COUNT_OF(places); i++) {
        const char *folder =
            arenaFormat(arena, "%.*s%s", (int)(baseName(path) - path), path, places[i]);
        if (isRegularFile(arenaFormat(arena, "%sdata/units.yaml", folder)) ||
            isRegularFile(arenaFormat(arena, "%sdata/rules.yaml", folder))) {
            return *folder ? folder : ".";
        }
    }
    return isFolder(SOURCE_FOLDER) ? SOURCE_FOLDER : NULL;
}

static bool openLayer(Files *files, const char *path, Layer *layer, Diagnostics *diagnostics)
{
    *layer = (Layer){.path = arenaString(&files->arena, path),
                     .realPath = absolutePath(path, &files->arena),
                     .wrapper = ""};
    return openMount(&layer->mount, layer->path, diagnostics);
}

static void pushLayer(Files *files, Layer layer)
{
    ARRAY_PUSH(&files->layers, layer);
    addIndexLayer(files->index, layer.mount, layer.wrapper);
}

static void removeLayer(Files *files, int removed)
{
    destroyFileIndex(files->index);
    files->index = createFileIndex();
    closeMount(&files->layers.items[removed].mount);
    int count = files->layers.count;
    files->layers.count = 0;
    for (int i = 0; i < count; i++) {
        if (i != removed) {
            pushLayer(files, files->layers.items[i]);
        }
    }
}

bool openFiles(Files *files, const char *program, const char *gameFolder, Diagnostics *diagnostics)
{
    *files = (Files){.index = createFileIndex()};
    gameFolder = gameFolder ? gameFolder : findGameFolder(program, &files->arena);
    if (!gameFolder) { /* Windows can run a program from inside a zip, without the rest */
        reportFileError(diagnostics, programPath(program, &files->arena),
                        "the game's files are missing; unpack the whole download, and start the "
                        "game from there");
        return false;
    }
    Layer game;
    if (!openLayer(files, gameFolder, &game, diagnostics)) {
        return false;
    }
    game.mount.trustsLinks = true; /* a package may link the game's own fonts to the system's */
    pushLayer(files, game);
    return true;
}

bool addMod(Files *files, const char *path, Diagnostics *diagnostics)
{
    Layer mod;
    if (!openLayer(files, path, &mod, diagnostics)) {
        return false;
    }
    mod.wrapper = findModRoot(&mod.mount, &files->arena, diagnostics);
    if (!mod.wrapper) {
        closeMount(&mod.mount);
        return false;
    }
    for (int i = files->layers.count - 1; i > 0; i--) {
        if (strcmp(files->layers.items[i].realPath, mod.realPath) == 0) {
            removeLayer(files, i);
        }
    }
    pushLayer(files, mod);
    return true;
}

void addUnsavedMod(Files *files, const char *folder, MemoryFiles unsaved)
{
    const char *path = arenaString(&files->arena, folder);
    pushLayer(files, (Layer){.path = path,
                             .realPath = absolutePath(path, &files->arena),
                             .wrapper = "",
                             .mount = {.path = path, .unsaved = unsaved}});
}

void closeFiles(Files *files)
{
    destroyFileIndex(files->index);
    for (int i = 0; i < files->layers.count; i++) {
        closeMount(&files->layers.items[i].mount);
    }
    ARRAY_FREE(&files->layers);
    freeArena(&files->arena);
    *files = (Files){0};
}

/* Spare slashes in `name` do not count. */
static bool isExactName(const char *path, const char *name)
{
    for (name += strspn(name, "/"); *path && *path == *name; path++) {
        name += *name == '/' ? strspn(name, "/") : 1;
    }
    return !*path && !*name;
}

typedef struct NameMatch {
    const IndexEntry *entry;     /* NULL if there is none */
    const IndexEntry *duplicate; /* a second file that matches as well as the first, or NULL */
} NameMatch;

/* The exact name, or else the first file, or else the first folder or link. */
static NameMatch matchName(const Files *files, int layer, const char *name)
{
    IndexEntries entries = findEntries(files->index, layer, name);
    NameMatch match = {0};
    for (int i = 0; i < entries.count; i++) {
        const IndexEntry *entry = &entries.items[i];
        if (isExactName(entry->path, name)) {
            return (NameMatch){entry, NULL};
        }
        if (entry->kind == ENTRY_FILE && match.entry) {
            match.duplicate = match.duplicate ? match.duplicate : entry;
        } else if (entry->kind == ENTRY_FILE) {
            match.entry = entry;
        }
    }
    return match.entry || entries.count == 0 ? match : (NameMatch){entries.items, NULL};
}

EntryKind kindOfEntry(const Files *files, int layer, const char *name)
{
    const IndexEntry *entry = matchName(files, layer, name).entry;
    return entry ? entry->kind : ENTRY_NONE;
}

bool layerHas(const Files *files, int layer, const char *name)
{
    return kindOfEntry(files, layer, name) == ENTRY_FILE;
}

int findFile(const Files *files, const char *name)
{
    IndexEntries entries = findEntries(files->index, ALL_LAYERS, name);
    for (int i = entries.count - 1; i >= 0; i--) {
        if (entries.items[i].kind == ENTRY_FILE) {
            return entries.items[i].layer;
        }
    }
    return -1;
}

Line findVariant(const Files *files, const char *name, const char *variant)
{
    const char *dot = strrchr(name, '.');
    int layer = dot ? findFile(files, name) : -1;
    if (layer < 0) {
        return (Line){""};
    }
    Line path = formatLine("%.*s@%s%s", (int)(dot - name), name, variant, dot);
    return findFile(files, path.text) == layer ? path : (Line){""};
}

int findFileFrom(const Files *files, int first, const char *name)
{
    IndexEntries entries = findEntries(files->index, ALL_LAYERS, name);
    for (int i = 0; i < entries.count; i++) {
        if (entries.items[i].layer >= first && entries.items[i].kind == ENTRY_FILE) {
            return entries.items[i].layer;
        }
    }
    return -1;
}

const char *spellingInLayer(const Files *files, int layer, const char *name)
{
    const IndexEntry *entry = matchName(files, layer, name).entry;
    return entry && entry->kind == ENTRY_FILE ? entry->path : NULL;
}

const char *shownPath(const Files *files, int layer, const char *name, Arena *arena)
{
    assert(layer >= 0 && layer < files->layers.count);
    const Layer *mod = &files->layers.items[layer];
    const char *spelling = spellingInLayer(files, layer, name);
    return joinPath(arena, mod->path,
                    arenaFormat(arena, "%s%s", mod->wrapper, spelling ? spelling : name));
}

/* Adds `found` to `names`, sorted and without junk or repeats, and frees `found`. */
static void addListing(Names *found, Arena *arena, Names *names)
{
    sortNames(found);
    for (int i = 0; i < found->count; i++) {
        const char *name = found->items[i];
        if (!isJunkName(name) && (i == 0 || strcmp(name, found->items[i - 1]) != 0)) {
            ARRAY_PUSH(names, arenaString(arena, name));
        }
    }
    ARRAY_FREE(found);
}

void listLayerFolder(const Files *files, int layer, const char *folder, Arena *arena, Names *names)
{
    IndexEntries children = findChildren(files->index, layer, folder);
    Names found = {0};
    for (int i = 0; i < children.count; i++) {
        ARRAY_PUSH(&found, baseName(children.items[i].path));
    }
    addListing(&found, arena, names);
}

void listFolder(const Files *files, const char *folder, Arena *arena, Names *names)
{
    Names found = {0};
    listChildNames(files->index, folder, &found);
    addListing(&found, arena, names);
}

/* Folders whose names match are listed as one, so each such group is entered once. */
static void addFilesUnder(const Files *files, int layer, const char *folder, Arena *arena,
                          Names *paths)
{
    IndexEntries children = findChildren(files->index, layer, folder);
    Table entered = {0};
    for (int i = 0; i < children.count; i++) {
        const IndexEntry *child = &children.items[i];
        const char *name = baseName(child->path);
        if (isJunkName(name)) {
            continue;
        }
        if (child->kind != ENTRY_FOLDER) {
            ARRAY_PUSH(paths, arenaString(arena, child->path));
        } else if (!tableGet(&entered, foldFileName(arena, name))) {
            tableSet(&entered, foldFileName(arena, name), &entered);
            addFilesUnder(files, layer, child->path, arena, paths);
        }
    }
    freeTable(&entered);
}

static void addChildFolders(const Files *files, const char *folder, int most, Names *paths)
{
    for (int layer = 0; layer < files->layers.count; layer++) {
        IndexEntries children = findChildren(files->index, layer, folder);
        for (int i = 0; i < children.count && paths->count < most; i++) {
            const IndexEntry *child = &children.items[i];
            if (child->kind == ENTRY_FOLDER && !isJunkName(baseName(child->path)) &&
                !containsName(paths->items, paths->count, child->path)) {
                ARRAY_PUSH(paths, child->path);
            }
        }
    }
}

void listSubfolders(const Files *files, const char *folder, int most, Names *paths)
{
    int next = paths->count;
    addChildFolders(files, folder, most, paths);
    for (; next < paths->count; next++) {
        addChildFolders(files, paths->items[next], most, paths);
    }
}

void listLayerFiles(const Files *files, int layer, const char *path, Arena *arena, Names *paths)
{
    if (kindOfEntry(files, layer, path) == ENTRY_FOLDER) {
        addFilesUnder(files, layer, path, arena, paths);
    } else {
        ARRAY_PUSH(paths, path);
    }
}

bool readLayerFile(const Files *files, int layer, const char *name, size_t limit, Arena *arena,
                   Bytes *bytes, Diagnostics *diagnostics)
{
    NameMatch match = matchName(files, layer, name);
    if (!match.entry || match.entry->kind != ENTRY_FILE) {
        reportFileError(diagnostics, shownPath(files, layer, name, arena),
                        "cannot open the file: not found");
        return false;
    }
    if (match.duplicate) {
        reportFileError(diagnostics, shownPath(files, layer, name, arena),
                        "'%.150s' could mean this file or '%.150s'; remove or rename one of them",
                        name, match.duplicate->path);
        return false;
    }
    const Layer *mod = &files->layers.items[layer];
    return readMountFile(&mod->mount, arenaFormat(arena, "%s%s", mod->wrapper, match.entry->path),
                         limit, arena, bytes, diagnostics);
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
