#include "content/mods/pack_mod.h"

#include <string.h>

#include "content/mods/unused_files.h"
#include "data/files/zip_file.h"
#include "data/files/zip_writer.h"
#include "data/store.h"

static Line idOfMod(const Files *files, int layer, const ModInfo *info)
{
    return info->id ? formatLine("%s", info->id) : idFromPath(files->layers.items[layer].path);
}

Line zipNameOf(const Files *files, int layer, const ModInfo *info)
{
    const char *version = info->version ? info->version : "";
    int length = (int)strspn(version, "0123456789.abcdefghijklmnopqrstuvwxyz-");
    return formatLine("%s%s%.*s.zip", idOfMod(files, layer, info).text, length > 0 ? "-" : "",
                      length < 32 ? length : 32, version);
}

/* A zip ends with its comment. */
static bool endsWithComment(const char *path, const char *comment)
{
    Line end = {""};
    size_t length = strlen(comment);
    FILE *file = isRegularFile(path) ? fopen(path, "rb") : NULL;
    bool isRead = file && fseek(file, -(long)length, SEEK_END) == 0 &&
                  fread(end.text, 1, length, file) == length;
    if (file) {
        fclose(file);
    }
    return isRead && strcmp(end.text, comment) == 0;
}

/* A README, a licence and the like. */
static bool isDocument(const char *path, Arena *arena)
{
    static const char *const ENDINGS[] = {".md", ".txt", NULL};
    static const char *const NAMES[] = {"readme",  "license", "licence", "copying",
                                        "credits", "authors", NULL};
    return hasEnding(path, ENDINGS) ||
           indexOfName(NAMES, arenaLowerCase(arena, baseName(path))) >= 0;
}

static bool belongsInZip(const Files *files, int layer, const char *path, Arena *arena)
{
    return kindOfEntry(files, layer, path) == ENTRY_FILE &&
           !endsWithIgnoringCase(path, ".tiled-session") &&
           (mayBeUsed(files, path) || isDocument(path, arena));
}

/* --new-mod copies the schemas for editors, and every game has its own. */
static void chooseFiles(const Files *files, int layer, Arena *arena, Names *chosen, Names *leftOut)
{
    Names top = {0};
    Names all = {0};
    listLayerFolder(files, layer, "", arena, &top);
    for (int i = 0; i < top.count; i++) {
        if (strcmp(top.items[i], "schemas") != 0) {
            listLayerFiles(files, layer, top.items[i], arena, &all);
        }
    }
    sortNames(&all);
    for (int i = 0; i < all.count; i++) {
        if (i == 0 || strcmp(all.items[i], all.items[i - 1]) != 0) { /* as for data/ and Data/ */
            Names *list = belongsInZip(files, layer, all.items[i], arena) ? chosen : leftOut;
            ARRAY_PUSH(list, all.items[i]);
        }
    }
    ARRAY_FREE(&top);
    ARRAY_FREE(&all);
}

/* Stops reading once it is past the limits of a zip, which makeZip() then reports. */
static bool readEntries(const Files *files, int layer, const Names *paths, const char *folder,
                        ZipEntries *entries, Diagnostics *diagnostics, Arena *arena)
{
    size_t total = 0;
    for (int i = 0; i < paths->count && i <= MAX_ZIP_ENTRIES && total <= MAX_ZIP_BYTES; i++) {
        ZipEntry entry = {.name = joinPath(arena, folder, paths->items[i])};
        if (!readLayerFile(files, layer, paths->items[i], MAX_ASSET_BYTES, arena, &entry.bytes,
                           diagnostics)) {
            return false;
        }
        total += entry.bytes.size;
        ARRAY_PUSH(entries, entry);
    }
    if (entries->count == 0) {
        reportFileError(diagnostics, files->layers.items[layer].path, "this mod has no files");
    }
    return entries->count > 0;
}

bool packMod(const Files *files, int layer, const ModInfo *info, const char *path, Arena *arena,
             PackedMod *packed, Diagnostics *diagnostics)
{
    *packed = (PackedMod){0};
    Line id = idOfMod(files, layer, info);
    Line comment = formatLine("The mod '%s', packed by sdl2TBS", id.text);
    if (!isAbsent(path) && !endsWithComment(path, comment.text)) {
        reportFileError(diagnostics, path,
                        "this is not a zip that the game has packed of '%s', so it is not written "
                        "over; name another, or delete it first",
                        id.text);
        return false;
    }
    Arena scratch = {0};
    Names chosen = {0};
    ZipEntries entries = {0};
    Bytes zip = {0};
    chooseFiles(files, layer, arena, &chosen, &packed->leftOut);
    bool good = readEntries(files, layer, &chosen, id.text, &entries, diagnostics, &scratch) &&
                makeZip(&entries, comment.text, path, &scratch, &zip, diagnostics) &&
                replaceFile(path, zip, false, diagnostics);
    packed->fileCount = entries.count;
    ARRAY_FREE(&chosen);
    ARRAY_FREE(&entries);
    freeArena(&scratch);
    return good;
}
