#include "content/mods/mod_contents.h"

#include <assert.h>
#include <string.h>

#include "content/definitions/content.h"
#include "content/maps/map_files.h"
#include "data/layering.h"

static void addToContents(ModContents *contents, const char *kind, int count)
{
    int i = 0;
    while (i < contents->count && strcmp(contents->parts[i].kind, kind) != 0) {
        i++;
    }
    if (count > 0) {
        assert(i < MAX_MOD_PARTS);
        contents->parts[i] = (ModPart){kind, contents->parts[i].count + count};
        contents->count += i == contents->count;
    }
}

static const struct {
    CatalogueId catalogue;
    const char *kind;
} COUNTED_RECORDS[] = {{CATALOGUE_CAMPAIGNS, "campaigns"}, {CATALOGUE_UNITS, "units"},
                       {CATALOGUE_ABILITIES, "abilities"}, {CATALOGUE_OBJECTS, "objects"},
                       {CATALOGUE_STATUSES, "statuses"},   {CATALOGUE_RELICS, "relics"},
                       {CATALOGUE_TERRAIN, "terrain"},     {CATALOGUE_THEMES, "themes"}};

static int countRecords(Reader *reader, int layer, CatalogueId catalogue)
{
    const Node *records = readLayerRecords(reader, layer, CATALOGUE_FILES[catalogue].name);
    return records ? records->entries.count : 0;
}

static void countData(Reader *reader, int layer, ModContents *contents)
{
    bool isCounted[CATALOGUE_COUNT] = {[CATALOGUE_SPRITES] = true}; /* as images */
    for (int i = 0; i < COUNT_OF(COUNTED_RECORDS); i++) {
        isCounted[COUNTED_RECORDS[i].catalogue] = true;
        addToContents(contents, COUNTED_RECORDS[i].kind,
                      countRecords(reader, layer, COUNTED_RECORDS[i].catalogue));
    }
    int others = 0;
    for (CatalogueId id = 0; id < CATALOGUE_COUNT; id++) {
        int count = isCounted[id] ? 0 : countRecords(reader, layer, id);
        bool isOfRuns = startsWith(CATALOGUE_FILES[id].name, "data/run/");
        addToContents(contents, "run", isOfRuns ? count : 0);
        others += isOfRuns ? 0 : count;
    }
    for (int i = 0; i < RECORD_FILE_COUNT; i++) {
        others += layerHas(reader->files, layer, RECORD_FILES[i].name);
    }
    addToContents(contents, "other", others);
}

/* A file such as NAME@2x.png counts with NAME.png. */
static int countFiles(Reader *reader, int layer, const char *folder, const char *const *endings)
{
    Names paths = {0};
    listLayerFiles(reader->files, layer, folder, reader->arena, &paths);
    int count = 0;
    for (int i = 0; i < paths.count; i++) {
        count += hasEnding(paths.items[i], endings) && !strchr(baseName(paths.items[i]), '@');
    }
    ARRAY_FREE(&paths);
    return count;
}

ModContents countModContents(const Files *files, int layer)
{
    static const char *const SCRIPTS[] = {".lua", NULL};
    static const char *const IMAGES[] = {".png", ".jpg", ".jpeg", NULL};
    static const char *const SOUNDS[] = {".ogg", ".wav", NULL};
    Diagnostics ignored = {0};
    Arena arena = {0};
    Reader reader = {.arena = &arena, .diagnostics = &ignored, .files = files};
    ModContents contents = {0};
    Names maps = {0};
    Names languages = {0};
    listLayerMaps(files, layer, &arena, &maps);
    listLayerFolder(files, layer, "data/text", &arena, &languages);
    addToContents(&contents, "maps", maps.count);
    countData(&reader, layer, &contents);
    addToContents(&contents, "scripts", countFiles(&reader, layer, "data", SCRIPTS));
    addToContents(&contents, "images", countFiles(&reader, layer, "gfx", IMAGES));
    addToContents(&contents, "sounds", countFiles(&reader, layer, "sound", SOUNDS));
    addToContents(&contents, "languages", languages.count);
    ARRAY_FREE(&maps);
    ARRAY_FREE(&languages);
    freeArena(&arena);
    freeDiagnostics(&ignored);
    return contents;
}
