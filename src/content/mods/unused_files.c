/* For each file, properPath() guesses from its name and folder where the game would expect it. A
 * file that is already there is checked for clashes with others. One that is not, and is no image,
 * sound or tileset, is reported with the guess as a hint. */
#include "content/mods/unused_files.h"

#include <string.h>

#include "content/definitions/content.h"
#include "content/maps/map_files.h"
#include "content/maps/scripted_map.h"
#include "content/mods/mod_info.h"
#include "content/mods/script_files.h"
#include "content/text/string_table.h"
#include "data/files/file_name.h"
#include "data/files/windows_names.h"

/* What data and maps may refer to by path, and what editors keep beside those. */
static const char *const ASSET_ENDINGS[] = {
    ".png", ".jpg", ".jpeg", ".svg", ".ogg", ".wav",           ".ttf",           ".otf", ".ttc",
    ".tsx", ".tsj", ".tx",   ".tj",  ".xml", ".tiled-project", ".tiled-session", NULL};
static const char *const TILED_ENDINGS[] = {".tmx", ".tmj", NULL};
/* Where a mod's files go, and where people put them by mistake. */
static const char *const SEARCHED[] = {"data", "gfx",  "sound",   "fonts",
                                       "maps", "text", "scripts", NULL};

typedef struct FileCheck {
    const Files *files;
    int layer;
    Diagnostics *diagnostics;
    Table maps; /* the paths so far, by the folded name of their map */
    Arena arena;
} FileCheck;

static const char *stemOf(const char *path, Arena *arena)
{
    const char *name = baseName(path);
    const char *dot = strrchr(name, '.');
    return arenaText(arena, name, dot ? (size_t)(dot - name) : strlen(name));
}

static const char *dataFileAt(int index)
{
    int record = index - CATALOGUE_COUNT;
    return record < 0                    ? CATALOGUE_FILES[index].name
           : record < RECORD_FILE_COUNT  ? RECORD_FILES[record].name
           : record == RECORD_FILE_COUNT ? MOD_INFO_FILE
                                         : NULL;
}

/* The data file whose name is nearest, whatever the folder and ending; NULL if none is close. */
static const char *nearestDataFile(const char *path, Arena *arena)
{
    const char *name = baseName(path);
    Suggestion suggestion = {.word = arenaText(arena, name, strcspn(name, "."))};
    const char *nearest = NULL;
    for (int i = 0; dataFileAt(i); i++) {
        const char *stem = stemOf(dataFileAt(i), arena);
        considerSuggestion(&suggestion, stem);
        nearest = suggestion.best == stem ? dataFileAt(i) : nearest;
    }
    return nearest;
}

/* True for a file in a catalogue's own folder, such as data/units/bats.yaml. */
static bool isPartOfCatalogue(const char *path)
{
    size_t length = (size_t)(baseName(path) - path);
    Line whole = formatLine("%.*s.yaml", length > 0 ? (int)length - 1 : 0, path);
    for (int i = 0; i < CATALOGUE_COUNT; i++) {
        if (sameIgnoringCase(whole.text, CATALOGUE_FILES[i].name)) {
            return true;
        }
    }
    return false;
}

/* The catalogue's folder that has the file in a subfolder, or NULL. */
static const char *catalogueFolderAbove(const char *path, Arena *arena)
{
    for (path = folderOf(path, arena); strchr(path, '/'); path = folderOf(path, arena)) {
        if (isPartOfCatalogue(path)) {
            return folderOf(path, arena);
        }
    }
    return NULL;
}

/* From what follows "text/": fr/menus.yaml, or fr.yaml, or just menus.yaml. */
static const char *languageOf(const char *text, Arena *arena)
{
    size_t length = strcspn(text, "./");
    return length == strlen(text) || (text[length] == '.' && length > strlen("fr"))
               ? DEFAULT_LANGUAGE
               : arenaText(arena, text, length);
}

/* Where the file would have to be for the game to read it; NULL if there is no telling. */
static const char *properPath(const char *path, Arena *arena)
{
    const char *folded = arenaLowerCase(arena, arenaFormat(arena, "/%s", path));
    const char *text = strstr(folded, "/text/");
    const char *ending = strrchr(baseName(path), '.');
    if (startsWith(folded, "/" MAPS_FOLDER "/") &&
        (isYamlName(path) || hasEnding(path, TILED_ENDINGS))) {
        return arenaFormat(arena, MAPS_FOLDER "%s", path + strlen(MAPS_FOLDER));
    }
    if (hasEnding(path, TILED_ENDINGS)) {
        return arenaFormat(arena, "data/maps/%s", baseName(path));
    }
    if (strstr(arenaLowerCase(arena, baseName(path)), SCRIPT_ENDING)) {
        const char *name = baseName(path);
        const char *folder = strstr(folded, "/generators/") ? GENERATORS_FOLDER : SCRIPTS_FOLDER;
        return arenaFormat(arena, "%s/%.*s" SCRIPT_ENDING, folder, (int)strcspn(name, "."), name);
    }
    if (!isYamlName(path)) {
        bool isBesideData =
            startsWith(folded, "/data/") && baseName(path) == path + strlen("data/");
        return isBesideData && !hasEnding(path, ASSET_ENDINGS) ? nearestDataFile(path, arena)
                                                               : NULL;
    }
    if (strstr(folded, "/maps/")) {
        return arenaFormat(arena, "data/maps/%s%s", stemOf(path, arena), ending);
    }
    if (text) {
        const char *language = languageOf(path + (text - folded) + strlen("text/"), arena);
        return arenaFormat(arena, "data/text/%s/%s%s", language, stemOf(path, arena), ending);
    }
    return isPartOfCatalogue(path) ? arenaString(arena, path) : nearestDataFile(path, arena);
}

static Place placeOfFile(FileCheck *check, const char *path)
{
    Source source = {.path = shownPath(check->files, check->layer, path, &check->arena)};
    return (Place){arenaCopy(&check->arena, &source, 1, sizeof source), 1, 1};
}

static int depthOf(const char *path)
{
    int depth = 0;
    for (; *path; path++) {
        depth += *path == '/';
    }
    return depth;
}

/* Two maps whose names differ only in case or accents can each be played by the exact name, so that
 * is a warning. So is a second map of that name in another folder, which is often a backup. Two
 * that differ only in their ending are an error. */
static void checkMapName(FileCheck *check, const char *path)
{
    const char *name = stemOf(path, &check->arena);
    const char *key = foldFileName(&check->arena, name);
    const char *duplicate = tableGet(&check->maps, key);
    tableSet(&check->maps, key, (void *)path);
    if (duplicate && depthOf(duplicate) > depthOf(path)) { /* the shallower one is played */
        const char *deeper = duplicate;
        duplicate = path;
        path = deeper;
    }
    if (!duplicate && !sameIgnoringCase(name, SKIRMISH_MAP)) {
        return;
    }
    Line message = formatLine("the name '%.60s' is taken by %.200s; rename this map", name,
                              duplicate ? duplicate : "the generated map");
    bool isBeside = duplicate &&
                    sameFileName(folderOf(path, &check->arena), folderOf(duplicate, &check->arena));
    if (!duplicate || (isBeside && sameIgnoringCase(name, stemOf(duplicate, &check->arena)) &&
                       !sameFileName(path, duplicate))) {
        reportError(check->diagnostics, placeOfFile(check, path), "%s", message.text);
    } else {
        reportWarning(check->diagnostics, placeOfFile(check, path), "%s", message.text);
    }
}

/* Warns of a file that is hidden by another, such as units.yml beside units.yaml. If neither name
 * is exact, reading the file reports an error instead. */
static void checkNotShadowed(FileCheck *check, const char *path, const char *proper)
{
    const char *spelling = spellingInLayer(check->files, check->layer, proper);
    if (spelling && strcmp(spelling, proper) == 0 && strcmp(path, proper) != 0) {
        reportWarning(check->diagnostics, placeOfFile(check, path),
                      "the game does not read this file; move what it holds into '%.200s'", proper);
    }
}

/* The file of the same mod that this seems to be a copy of, or NULL. File managers keep the old
 * name within the new: "units - Copy.yaml", "Copy of units.yaml", "maps (2)/den.yaml". */
static const char *findOriginal(FileCheck *check, const char *path)
{
    Arena *arena = &check->arena;
    const char *name = arenaLowerCase(arena, baseName(path));
    for (int i = 0; dataFileAt(i); i++) {
        if (strstr(name, stemOf(dataFileAt(i), arena)) &&
            layerHas(check->files, check->layer, dataFileAt(i))) {
            return dataFileAt(i);
        }
    }
    const char *map = arenaFormat(arena, "data/maps/%s", name);
    return layerHas(check->files, check->layer, map) ? map : NULL;
}

/* Release 0.1.0 had no such file, so a mod that it loaded may have one with a similar name. */
static bool isNewKindOfFile(const char *proper)
{
    return proper && (endsWithIgnoringCase(proper, SCRIPT_ENDING) ||
                      strcmp(proper, CATALOGUE_FILES[CATALOGUE_RELICS].name) == 0 ||
                      strcmp(proper, CATALOGUE_FILES[CATALOGUE_SIDES].name) == 0);
}

/* It is an error only if the mod would silently lack something that its author wrote. */
static void reportUnusedFile(FileCheck *check, const char *path, const char *proper)
{
    bool isInData = startsWith(arenaLowerCase(&check->arena, path), "data/");
    proper = proper || !isYamlName(path) ? proper : findOriginal(check, path);
    bool isMissed = proper && !layerHas(check->files, check->layer, proper);
    Line hint = isMissed ? didYouMean(&(Suggestion){.best = proper})
                : proper ? formatLine("; move what it holds into '%.200s'", proper)
                         : formatLine("; docs/reference.md lists those that it does");
    const char *above = isYamlName(path) ? catalogueFolderAbove(path, &check->arena) : NULL;
    if (above) {
        hint = formatLine(", as it is in a subfolder of '%.100s'; move it up into that", above);
    }
    /* Tiled has its own uses for maps, such as rules for automapping. */
    bool wasMeant = isYamlName(path) ? isMissed || (isInData && !proper)
                                     : isMissed && !hasEnding(path, TILED_ENDINGS);
    Line message = formatLine("the game does not read this file%s", hint.text);
    if (wasMeant && (!isNewKindOfFile(proper) || (isInData && isYamlName(path)))) {
        reportError(check->diagnostics, placeOfFile(check, path), "%s", message.text);
    } else if (isMissed || isInData || isYamlName(path)) {
        reportWarning(check->diagnostics, placeOfFile(check, path), "%s", message.text);
    }
}

static bool isJsonForTiled(const char *path)
{
    return endsWithIgnoringCase(path, ".json") && strchr(path, '/') != strrchr(path, '/');
}

static void checkFile(FileCheck *check, const char *path)
{
    const char *proper = properPath(path, &check->arena);
    /* A mod may keep tools of its own in scripts/, so only Lua files matter there. */
    if (startsWith(arenaLowerCase(&check->arena, path), "scripts/") &&
        (!endsWithIgnoringCase(path, SCRIPT_ENDING) ||
         kindOfEntry(check->files, check->layer, path) != ENTRY_FILE)) {
        return;
    }
    if (kindOfEntry(check->files, check->layer, path) != ENTRY_FILE) {
        reportError(check->diagnostics, placeOfFile(check, path),
                    "this is a link, or cannot be read; a mod needs a copy of the file itself");
    } else if (proper && sameFileName(proper, path)) {
        if (startsWith(proper, "data/maps/")) {
            checkMapName(check, path);
        } else if (!startsWith(proper, "data/text/")) {
            checkNotShadowed(check, path, proper);
        }
    } else if (!hasEnding(path, ASSET_ENDINGS) && !isJsonForTiled(path) &&
               !layerHas(check->files, 0, path)) {
        reportUnusedFile(check, path, proper);
    }
}

bool mayBeUsed(const Files *files, const char *path)
{
    Arena arena = {0};
    const char *proper = properPath(path, &arena);
    bool isUsed = (proper && sameFileName(proper, path)) || hasEnding(path, ASSET_ENDINGS) ||
                  isJsonForTiled(path) || (strchr(path, '/') && layerHas(files, 0, path));
    freeArena(&arena);
    return isUsed;
}

static void checkMapFolders(FileCheck *check)
{
    Names folders = {0};
    listSubfolders(check->files, MAPS_FOLDER, MAX_MAP_FOLDERS + 1, &folders);
    const char *extra = folders.count > MAX_MAP_FOLDERS ? folders.items[MAX_MAP_FOLDERS] : NULL;
    if (extra && kindOfEntry(check->files, check->layer, extra) == ENTRY_FOLDER) {
        reportError(check->diagnostics, placeOfFile(check, extra),
                    "more than the limit of %d folders in " MAPS_FOLDER, MAX_MAP_FOLDERS);
    }
    ARRAY_FREE(&folders);
}

void checkUnusedFiles(const Files *files, int layer, Diagnostics *diagnostics)
{
    FileCheck check = {.files = files, .layer = layer, .diagnostics = diagnostics};
    Names top = {0};
    Names paths = {0};
    listLayerFolder(files, layer, "", &check.arena, &top);
    bool isListed[COUNT_OF(SEARCHED)] = {false}; /* data/ and Data/ are listed together */
    for (int i = 0; i < top.count; i++) {
        const char *name = top.items[i];
        int searched = indexOfName(SEARCHED, name);
        if (searched >= 0 ? !isListed[searched]
                          : isYamlName(name) || hasEnding(name, TILED_ENDINGS)) {
            listLayerFiles(files, layer, name, &check.arena, &paths);
        }
        if (searched >= 0) {
            isListed[searched] = true;
        }
    }
    for (int i = 0; i < paths.count && !hasTooManyErrors(diagnostics); i++) {
        checkFile(&check, paths.items[i]);
        if (!isValidOnWindows(paths.items[i])) {
            reportWarning(diagnostics, placeOfFile(&check, paths.items[i]),
                          "Windows does not allow this name, so the mod cannot be unpacked there");
        }
    }
    checkMapFolders(&check);
    ARRAY_FREE(&top);
    ARRAY_FREE(&paths);
    freeTable(&check.maps);
    freeArena(&check.arena);
}
