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

/* If several files match the name, the last layer wins, and within a layer the exact spelling
 * does. */
static MapPath findListedMap(const Files *files, const char *name, Arena *arena)
{
    MapPath best = {DISK_FILE, NULL};
    int bestRank = -1;
    for (int i = 0; i < COUNT_OF(ENDINGS) && !strpbrk(name, "/\\"); i++) {
        const char *wanted = arenaFormat(arena, "data/maps/%s%s", name, ENDINGS[i]);
        MapPath path = {findFile(files, wanted), wanted};
        const char *spelling = path.layer < 0 ? NULL : spellingInLayer(files, path.layer, wanted);
        if (!spelling || isJunkName(baseName(spelling))) {
            continue;
        }
        int rank = 2 * path.layer + (strcmp(baseName(spelling), baseName(wanted)) == 0);
        if (rank > bestRank && isMapFile(files, path)) {
            best = (MapPath){path.layer, arenaString(arena, spelling)};
            bestRank = rank;
        }
    }
    return best;
}

bool hasMap(const Files *files, const char *name)
{
    Arena arena = {0};
    bool found = findListedMap(files, name, &arena).name != NULL;
    freeArena(&arena);
    return found;
}

void listMapNames(const Files *files, Arena *arena, Names *names)
{
    Names fileNames = {0};
    Names keys = {0};
    Table namesByKey = {0};
    Arena scratch = {0};
    listFolder(files, "data/maps", &scratch, &fileNames);
    for (int i = 0; i < fileNames.count; i++) {
        if (endingOf(fileNames.items[i]) < 0) {
            continue;
        }
        const char *name = mapNameOf(fileNames.items[i], &scratch);
        const char *key = foldFileName(&scratch, name);
        MapPath path = findListedMap(files, name, &scratch);
        if (path.name && !tableGet(&namesByKey, key)) {
            tableSet(&namesByKey, key, (void *)mapNameOf(path.name, arena));
            ARRAY_PUSH(&keys, key);
        }
    }
    sortNames(&keys);
    for (int i = 0; i < keys.count; i++) {
        ARRAY_PUSH(names, tableGet(&namesByKey, keys.items[i]));
    }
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
