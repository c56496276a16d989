#include "content/maps/map_files.h"

#include <string.h>

#include "base/table.h"
#include "data/files/file_name.h"

/* In order of priority within one layer. */
static const char *const ENDINGS[] = {".yaml", ".yml", ".tmx", ".tmj", ".json"};
enum { FIRST_TILED_ENDING = 2 };

static int endingOf(const char *name)
{
    int ending = COUNT_OF(ENDINGS) - 1;
    while (ending >= 0 && !endsWithIgnoringCase(name, ENDINGS[ending])) {
        ending--;
    }
    return ending;
}

bool isTiledPath(MapPath path)
{
    return path.name && endingOf(path.name) >= FIRST_TILED_ENDING;
}

/* Tilesets and templates may end in .json too. A file that cannot be read counts as a map, so
 * that opening it says what is wrong. */
static bool isMapFile(const Files *files, MapPath path)
{
    if (!endsWithIgnoringCase(path.name, ".json")) {
        return true;
    }
    Diagnostics ignored = {0};
    Bytes bytes;
    bool isMap = !readLayerFile(files, path.layer, path.name, MAX_DATA_BYTES, &ignored.arena,
                                &bytes, &ignored) ||
                 strstr(bytes.data, "\"layers\"");
    freeDiagnostics(&ignored);
    return isMap;
}

/* The name of the map in a file whose ending is one of ENDINGS. */
static const char *mapNameOf(const char *path, Arena *arena)
{
    const char *file = baseName(path);
    return arenaText(arena, file, (size_t)(strrchr(file, '.') - file));
}

/* The caller frees the list. */
static Names listMapFolders(const Files *files)
{
    Names folders = {0};
    ARRAY_PUSH(&folders, MAPS_FOLDER);
    listSubfolders(files, MAPS_FOLDER, MAX_MAP_FOLDERS + 1, &folders);
    return folders;
}

/* The rules of Tiled's automapping are maps too, which a rules.txt beside or above them names. */
static bool isAutomappingRule(const Files *files, MapPath path)
{
    Diagnostics ignored = {0};
    bool isRule = false;
    bool mayBeRule = isTiledPath(path) && baseName(path.name) > path.name + sizeof MAPS_FOLDER;
    for (const char *folder = path.name; mayBeRule && !isRule && strchr(folder, '/');) {
        folder = folderOf(folder, &ignored.arena);
        const char *list = arenaFormat(&ignored.arena, "%s/rules.txt", folder);
        Bytes bytes;
        isRule = layerHas(files, path.layer, list) &&
                 readLayerFile(files, path.layer, list, MAX_DATA_BYTES, &ignored.arena, &bytes,
                               &ignored) &&
                 strstr(bytes.data, baseName(path.name));
    }
    freeDiagnostics(&ignored);
    return isRule;
}

static bool isPlayable(const Files *files, MapPath path)
{
    return (path.layer > 0 || !files->hidesGameMaps) && !isJunkName(baseName(path.name)) &&
           isMapFile(files, path) && !isAutomappingRule(files, path);
}

/* If several files match the name, the last layer wins. Within a layer the exact spelling does,
 * and then the shallowest folder. */
static MapPath findInFolders(const Files *files, const Names *folders, const char *name,
                             Arena *arena)
{
    MapPath best = {DISK_FILE, NULL};
    int bestRank = -1;
    Arena scratch = {0};
    for (int i = 0; i < folders->count * COUNT_OF(ENDINGS) && !strpbrk(name, "/\\"); i++) {
        const char *wanted = arenaFormat(&scratch, "%s/%s%s", folders->items[i / COUNT_OF(ENDINGS)],
                                         name, ENDINGS[i % COUNT_OF(ENDINGS)]);
        int layer = findFile(files, wanted);
        const char *spelling = layer < 0 ? NULL : spellingInLayer(files, layer, wanted);
        int rank = spelling ? 2 * layer + (strcmp(baseName(spelling), baseName(wanted)) == 0) : -1;
        if (rank > bestRank && isPlayable(files, (MapPath){layer, spelling})) {
            best = (MapPath){layer, arenaString(arena, spelling)};
            bestRank = rank;
        }
    }
    freeArena(&scratch);
    return best;
}

static MapPath findListedMap(const Files *files, const char *name, Arena *arena)
{
    Names folders = listMapFolders(files);
    MapPath path = findInFolders(files, &folders, name, arena);
    ARRAY_FREE(&folders);
    return path;
}

bool hasMap(const Files *files, const char *name)
{
    Arena arena = {0};
    bool found = findListedMap(files, name, &arena).name != NULL;
    freeArena(&arena);
    return found;
}

void listLayerMaps(const Files *files, int layer, Arena *arena, Names *paths)
{
    Names all = {0};
    listLayerFiles(files, layer, MAPS_FOLDER, arena, &all);
    for (int i = 0; i < all.count; i++) {
        if (endingOf(all.items[i]) >= 0 && isPlayable(files, (MapPath){layer, all.items[i]})) {
            ARRAY_PUSH(paths, all.items[i]);
        }
    }
    ARRAY_FREE(&all);
}

void listMapNames(const Files *files, Arena *arena, Names *names)
{
    Names folders = listMapFolders(files);
    Names fileNames = {0};
    Names keys = {0};
    Table namesByKey = {0};
    Arena scratch = {0};
    for (int i = 0; i < folders.count; i++) {
        listFolder(files, folders.items[i], &scratch, &fileNames);
    }
    for (int i = 0; i < fileNames.count; i++) {
        if (endingOf(fileNames.items[i]) < 0) {
            continue;
        }
        const char *name = mapNameOf(fileNames.items[i], &scratch);
        const char *key = foldFileName(&scratch, name);
        MapPath path = findInFolders(files, &folders, name, &scratch);
        if (path.name && !tableGet(&namesByKey, key)) {
            tableSet(&namesByKey, key, (void *)mapNameOf(path.name, arena));
            ARRAY_PUSH(&keys, key);
        }
    }
    sortNames(&keys);
    for (int i = 0; i < keys.count; i++) {
        ARRAY_PUSH(names, tableGet(&namesByKey, keys.items[i]));
    }
    ARRAY_FREE(&folders);
    ARRAY_FREE(&fileNames);
    ARRAY_FREE(&keys);
    freeTable(&namesByKey);
    freeArena(&scratch);
}

static void reportNoMap(const Files *files, const char *name, Arena *arena,
                        Diagnostics *diagnostics)
{
    Names maps = {0};
    listMapNames(files, arena, &maps);
    ARRAY_PUSH(&maps, SKIRMISH_MAP);
    if (!hasMap(files, ARENA_MAP)) {
        ARRAY_PUSH(&maps, ARENA_MAP);
    }
    Suggestion suggestion = {.word = name};
    for (int i = 0; i < maps.count; i++) {
        considerSuggestion(&suggestion, maps.items[i]);
    }
    ARRAY_PUSH(&maps, NULL);
    Line hint = suggestion.best ? didYouMean(&suggestion)
                                : formatLine("; choose %s", listNames(maps.items).text);
    reportFileError(diagnostics, name, "there is no such map or file%s", hint.text);
    ARRAY_FREE(&maps);
}

MapPath findMap(const Files *files, const char *name, Arena *arena, Diagnostics *diagnostics)
{
    bool isPath = strpbrk(name, "/\\") != NULL;
    MapPath path = findListedMap(files, name, arena);
    if (!path.name && (isPath || isRegularFile(name))) {
        path.name = arenaString(arena, name);
    } else if (!path.name) {
        reportNoMap(files, name, arena, diagnostics);
    }
    return path;
}
