#include "content/map_files.h"

#include <stdlib.h>
#include <string.h>

/* Within one layer, the first of these counts. */
static const char *const ENDINGS[] = {".yaml", ".tmx", ".tmj", ".json"};
enum { FIRST_TILED_ENDING = 1 };

typedef struct MapFile {
    const char *name;   /* without its folder and ending */
    const char *folded; /* in lower case */
    MapPath path;
    int ending;
} MapFile;

typedef ARRAY(MapFile) MapFiles;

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
static bool holdsMap(const Files *files, MapPath path)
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

static int compareMapFiles(const void *left, const void *right)
{
    const MapFile *a = left;
    const MapFile *b = right;
    int byName = strcmp(a->folded, b->folded);
    int byLayer = b->path.layer - a->path.layer;
    return byName ? byName : byLayer ? byLayer : a->ending - b->ending;
}

/* Those called `wanted`, or all if that is NULL. Sorted by name, and then with the one that counts
 * first. */
static MapFiles findMapFiles(const Files *files, const char *wanted, Arena *arena)
{
    Names names = {0};
    listFolder(files, "data/maps", arena, &names);
    MapFiles maps = {0};
    for (int i = 0; i < names.count; i++) {
        int ending = endingOf(names.items[i]);
        size_t length = strlen(names.items[i]) - (ending < 0 ? 0 : strlen(ENDINGS[ending]));
        const char *stem = arenaText(arena, names.items[i], length);
        if (ending < 0 || (wanted && !sameIgnoringCase(stem, wanted))) {
            continue;
        }
        const char *name = arenaFormat(arena, "data/maps/%s", names.items[i]);
        MapPath path = {findFile(files, name), name};
        if (path.layer >= 0 && holdsMap(files, path)) {
            ARRAY_PUSH(&maps, (MapFile){stem, arenaLowerCase(arena, stem), path, ending});
        }
    }
    ARRAY_FREE(&names);
    if (maps.count > 0) {
        qsort(maps.items, (size_t)maps.count, sizeof *maps.items, compareMapFiles);
    }
    return maps;
}

void listMapNames(const Files *files, Arena *arena, Names *names)
{
    MapFiles maps = findMapFiles(files, NULL, arena);
    for (int i = 0; i < maps.count; i++) {
        if (i == 0 || strcmp(maps.items[i].folded, maps.items[i - 1].folded) != 0) {
            ARRAY_PUSH(names, maps.items[i].name);
        }
    }
    ARRAY_FREE(&maps);
}

static void reportNoMap(const Files *files, const char *name, Arena *arena,
                        Diagnostics *diagnostics)
{
    Names maps = {0};
    listMapNames(files, arena, &maps);
    ARRAY_PUSH(&maps, SKIRMISH_MAP);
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
    MapFiles maps = isPath ? (MapFiles){0} : findMapFiles(files, name, arena);
    MapPath path = maps.count > 0 ? maps.items[0].path : (MapPath){OWN_FILE, NULL};
    ARRAY_FREE(&maps);
    if (!path.name && (isPath || isRegularFile(name))) {
        path.name = arenaString(arena, name);
    } else if (!path.name) {
        reportNoMap(files, name, arena, diagnostics);
    }
    return path;
}
