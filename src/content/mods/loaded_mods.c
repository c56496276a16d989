#include "content/mods/loaded_mods.h"

#include <string.h>

#include "content/maps/layered_map.h"
#include "content/maps/map_files.h"
#include "data/files/file_name.h"
#include "data/yaml_reader.h"

const char *const CONFLICT_NAMES[] = {[CONFLICT_FIELD] = "field",
                                      [CONFLICT_ID] = "id",
                                      [CONFLICT_REMOVAL] = "removal",
                                      [CONFLICT_FILE] = "file",
                                      NULL};
_Static_assert(COUNT_OF(CONFLICT_NAMES) == CONFLICT_KIND_COUNT + 1, "a name for each, and NULL");

void readLoadedMods(Content *content, Diagnostics *diagnostics)
{
    LoadedMods *mods = content->mods = arenaAllocate(&content->arena, 1, sizeof *mods);
    mods->infos.count = content->files->layers.count;
    mods->infos.items = arenaAllocate(&content->arena, (size_t)mods->infos.count, sizeof(ModInfo));
    for (int layer = 1; layer < mods->infos.count; layer++) {
        readModInfo(content->files, layer, &content->arena, &mods->infos.items[layer], diagnostics);
    }
}

static Conflict fileConflict(Content *content, ConflictKind kind, int loser, MapPath winner)
{
    Source source = {.path = shownPath(content->files, winner.layer, winner.name, &content->arena)};
    Place place = {arenaCopy(&content->arena, &source, 1, sizeof source), 1, 1};
    return (Conflict){kind, loser, winner.layer, winner.name, "", place};
}

static bool haveSameBytes(const Files *files, int first, int second, const char *path)
{
    Diagnostics ignored = {0};
    Bytes a;
    Bytes b;
    bool same = readLayerFile(files, first, path, MAX_DATA_BYTES, &ignored.arena, &a, &ignored) &&
                readLayerFile(files, second, path, MAX_DATA_BYTES, &ignored.arena, &b, &ignored) &&
                a.size == b.size && memcmp(a.data, b.data, a.size) == 0;
    freeDiagnostics(&ignored);
    return same;
}

/* The Mods screen reads a mod's picture from the mod itself, so no other hides it. */
static void findHiddenFiles(Content *content, int layer, Conflicts *found)
{
    static const char *const FOLDERS[] = {"gfx", "sound", "fonts", "data"};
    const Files *files = content->files;
    const char *picture = content->mods->infos.items[layer].picture;
    Names paths = {0};
    for (int i = 0; i < COUNT_OF(FOLDERS); i++) {
        listLayerFiles(files, layer, FOLDERS[i], &found->arena, &paths);
    }
    for (int i = 0; i < paths.count && found->list.count < MAX_CONFLICTS; i++) {
        const char *path = paths.items[i];
        MapPath winner = {findFile(files, path), path};
        if (winner.layer > layer && layerHas(files, layer, path) && !isYamlName(path) &&
            !isTiledPath(winner) && !(picture && sameFileName(picture, path)) &&
            !haveSameBytes(files, layer, winner.layer, path)) {
            addConflict(found, fileConflict(content, CONFLICT_FILE, layer, winner));
        }
    }
    ARRAY_FREE(&paths);
}

/* Reading a map reports its mistakes when it is played or checked, and not here. */
static void compareMapVersions(Content *content, const char *path, Conflicts *found)
{
    Diagnostics ignored = {0};
    Reader reader = readerFor(content, &ignored.arena, &ignored);
    int first = found->list.count;
    readLayeredMap(&reader, path, found);
    for (int i = first; i < found->list.count; i++) {
        Place *place = &found->list.items[i].place;
        Source source = {.path = arenaString(&content->arena, place->source->path)};
        place->source = arenaCopy(&content->arena, &source, 1, sizeof source);
    }
    freeDiagnostics(&ignored);
}

static void findHiddenMaps(Content *content, int layer, Conflicts *found)
{
    const Files *files = content->files;
    Diagnostics ignored = {0};
    Arena *arena = &ignored.arena;
    Names paths = {0};
    listLayerMaps(files, layer, arena, &paths);
    for (int i = 0; i < paths.count && found->list.count < MAX_CONFLICTS; i++) {
        const char *path = paths.items[i];
        const char *file = baseName(path);
        const char *name = arenaText(arena, file, (size_t)(strrchr(file, '.') - file));
        MapPath winner = findMap(files, name, arena, &ignored);
        if (winner.layer <= layer) {
            continue;
        }
        if (!isYamlName(path) || !sameFileName(path, winner.name)) {
            addConflict(found, fileConflict(content, CONFLICT_ID, layer, winner));
        } else if (findFileFrom(files, 1, path) == layer) {
            compareMapVersions(content, path, found);
        }
    }
    ARRAY_FREE(&paths);
    freeDiagnostics(&ignored);
}

typedef struct TextSearch {
    Conflicts *found;
    Table lines; /* the last RecordLayer of each line, by its folder and key */
    const char *folder;
    int layer;
} TextSearch;

static void compareLine(TextSearch *search, const char *key, const Node *text)
{
    Arena *arena = &search->found->arena;
    const char *id = arenaFormat(arena, "%s %s", search->folder, key);
    const RecordLayer *below = tableGet(&search->lines, id);
    below = below && below->layer == search->layer ? below->below : below;
    for (const RecordLayer *at = below; at; at = at->below) {
        if (!sameNode(at->fields, text)) {
            addConflict(search->found, (Conflict){CONFLICT_FIELD, at->layer, search->layer,
                                                  search->folder, key, text->place});
        }
    }
    tableSet(&search->lines, id,
             arenaCopy(arena, &(RecordLayer){search->layer, text, below}, 1, sizeof *below));
}

static void compareLineGroup(TextSearch *search, const char *prefix, const Node *group)
{
    bool isNames = strcmp(prefix, "names.") == 0;
    for (int i = 0; group->kind == NODE_MAP && i < group->entries.count; i++) {
        const Entry *entry = &group->entries.items[i];
        Line key = formatLine("%s%s", prefix, entry->key->text);
        if (!isNames) {
            makeLowerCase(key.text);
        }
        if (entry->value->kind == NODE_TEXT) {
            compareLine(search, key.text, entry->value);
        } else if (strcmp(key.text, "checked") != 0) {
            compareLineGroup(search, formatLine("%s.", key.text).text, entry->value);
        }
    }
}

/* Mistakes in the files are reported when the language is loaded or checked. */
static void findTextConflicts(const Files *files, Conflicts *found)
{
    Diagnostics ignored = {0};
    TextSearch search = {.found = found};
    for (search.layer = 1; search.layer < files->layers.count; search.layer++) {
        Names paths = {0};
        listLayerFiles(files, search.layer, "data/text", &found->arena, &paths);
        for (int i = 0; i < paths.count; i++) {
            const char *path = paths.items[i];
            search.folder = arenaLowerCase(&found->arena, folderOf(path, &found->arena));
            const Node *root = isYamlName(path) ? parseLayerFile(&found->arena, files, search.layer,
                                                                 path, &ignored)
                                                : NULL;
            if (root) {
                compareLineGroup(&search, "", root);
            }
        }
        ARRAY_FREE(&paths);
    }
    freeTable(&search.lines);
    freeDiagnostics(&ignored);
}

void finishConflicts(Content *content, Conflicts *found, Diagnostics *diagnostics)
{
    LoadedMods *mods = content->mods;
    for (int layer = 1; layer < mods->infos.count - 1; layer++) {
        findHiddenMaps(content, layer, found);
        findHiddenFiles(content, layer, found);
    }
    if (mods->infos.count > 2) {
        findTextConflicts(content->files, found);
    }
    for (int i = 0; i < found->list.count; i++) {
        const Conflict *conflict = &found->list.items[i];
        if (!isIntended(mods, conflict)) {
            reportNote(diagnostics, conflict->place, "%s", describeConflict(mods, conflict).text);
        }
    }
    if (found->list.count > 0) {
        mods->conflicts.count = found->list.count;
        mods->conflicts.items = arenaCopy(&content->arena, found->list.items,
                                          (size_t)found->list.count, sizeof(Conflict));
        moveArena(&content->arena, &found->arena);
    }
    freeConflicts(found);
}

bool isIntended(const LoadedMods *mods, const Conflict *conflict)
{
    return conflict->kind != CONFLICT_ID &&
           loadsAfter(&mods->infos.items[conflict->winner], &mods->infos.items[conflict->loser]);
}

Line describeConflict(const LoadedMods *mods, const Conflict *conflict)
{
    static const char *const VERBS[] = {[CONFLICT_FIELD] = "set",
                                        [CONFLICT_ID] = "define",
                                        [CONFLICT_REMOVAL] = "change",
                                        [CONFLICT_FILE] = "have"};
    static const char *const OUTCOMES[] = {[CONFLICT_FIELD] = "",
                                           [CONFLICT_ID] = ", and replaces the other's whole",
                                           [CONFLICT_REMOVAL] = ", and removes it",
                                           [CONFLICT_FILE] = ""};
    const char *winner = mods->infos.items[conflict->winner].name;
    Line subject = *conflict->subject
                       ? formatLine("'%.100s' in %.100s", conflict->subject, conflict->file)
                       : formatLine("%.200s", conflict->file);
    return formatLine("the mods '%.60s' and '%.60s' both %s %s; '%.60s' wins%s",
                      mods->infos.items[conflict->loser].name, winner, VERBS[conflict->kind],
                      subject.text, winner, OUTCOMES[conflict->kind]);
}
