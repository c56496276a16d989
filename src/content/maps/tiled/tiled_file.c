#include "content/maps/tiled/tiled_file.h"

#include <string.h>

#include "content/maps/tiled/tiled_syntax.h"
#include "data/files/image_size.h"

enum { MEGA = 1024 * 1024, LONGEST_PATH = 400, HIGHEST_CLIMB = 4 };

/* Each unknown name costs a search for a suggestion. */
enum { MOST_NOTES = 20, MOST_UNKNOWNS = 200 };

/* Reusing this much text costs as much as reusing a value. */
enum { BYTES_TO_A_VALUE = 32 };

static const struct {
    int64_t limit;
    const char *name;
} BUDGETS[BUDGET_COUNT] = {
    [BUDGET_TEXT] = {2 * MAX_DATA_BYTES, "32 MB of map, tilesets and templates together"},
    [BUDGET_VALUES] = {1000000, "1000000 values, counting each use of a template or tile"},
    [BUDGET_CELLS] = {8 * MEGA, "32 layers of 512x512 tiles, or as many tiles in smaller ones"},
    [BUDGET_TILES] = {65536, "65536 different tiles"},
    [BUDGET_AREAS] = {64 * MEGA, "256 shapes of 512x512 tiles, or as many tiles in smaller ones"},
    [BUDGET_IMAGE_BYTES] = {MAX_ASSET_BYTES, "128 MB of image files"},
    [BUDGET_PIXELS] = {4 * 64 * MEGA, "two images of 8192x8192, or as many pixels in smaller ones"},
};

static const char *const DATA_ENDINGS[] = {".tsx", ".tsj", ".tx", ".tj", ".json", ".xml", NULL};
static const char *const IMAGE_ENDINGS[] = {".png", ".jpg", ".jpeg", NULL};

TiledLoader startTiledLoader(Reader *reader)
{
    return (TiledLoader){
        .reader = reader, .arena = reader->arena, .errorsBefore = reader->diagnostics->errors};
}

void freeTiledLoader(TiledLoader *loader)
{
    freeTable(&loader->known);
}

bool hasFailed(const TiledLoader *loader)
{
    return loader->reader->diagnostics->errors > loader->errorsBefore;
}

bool hasGivenUp(const TiledLoader *loader)
{
    return loader->exhausted ||
           loader->reader->diagnostics->errors - loader->errorsBefore >= MAX_DIAGNOSTICS;
}

bool spend(TiledLoader *loader, Budget budget, int64_t amount, Place place)
{
    loader->spent[budget] += amount;
    if (loader->spent[budget] > BUDGETS[budget].limit && !loader->exhausted) {
        reportError(loader->reader->diagnostics, place, "the map is past the limit of %s",
                    BUDGETS[budget].name);
        loader->exhausted = true;
    }
    return !loader->exhausted;
}

static int64_t weigh(const Node *node)
{
    int64_t weight = node ? (int64_t)strlen(node->text) / BYTES_TO_A_VALUE : 0;
    for (int i = 0; node && i < node->entries.count; i++) {
        weight += 1 + weigh(node->entries.items[i].key) + weigh(node->entries.items[i].value);
    }
    return weight;
}

bool spendOnReuse(TiledLoader *loader, const Node *node, Place place)
{
    return !loader->exhausted && spend(loader, BUDGET_VALUES, weigh(node), place);
}

void *recall(const TiledLoader *loader, Line key)
{
    return tableGet(&loader->known, key.text);
}

void remember(TiledLoader *loader, Line key, const void *value)
{
    tableSet(&loader->known, arenaString(loader->arena, key.text), (void *)value);
}

/* True only the first time that it is asked. */
static bool isNew(TiledLoader *loader, Line key)
{
    bool known = recall(loader, key);
    if (!known) {
        remember(loader, key, loader);
    }
    return !known;
}

static void noteWithinLimit(TiledLoader *loader, int *count, Place place, Line message)
{
    if (*count < MOST_NOTES && isNew(loader, formatLine("note %s", message.text))) {
        ++*count;
        reportNote(loader->reader->diagnostics, place, "%s%s", message.text,
                   *count < MOST_NOTES ? "" : " (no more like this are shown)");
    }
}

void noteOnce(TiledLoader *loader, Place place, Line message)
{
    noteWithinLimit(loader, &loader->notes, place, message);
}

bool isNewUnknown(TiledLoader *loader, Line key)
{
    bool wanted = loader->unknowns < MOST_UNKNOWNS && isNew(loader, key);
    loader->unknowns += wanted;
    return wanted;
}

void noteUnknown(TiledLoader *loader, Place place, const char *noun, const Suggestion *suggestion)
{
    noteWithinLimit(loader, suggestion->best ? &loader->misspellings : &loader->notes, place,
                    formatLine("unknown %s '%.60s' is ignored%s", noun, suggestion->word,
                               didYouMean(suggestion).text));
}

/* A path with its "." and ".." worked out. */
typedef struct Steps {
    Line name;
    int climbs; /* the ".." that had no folder left to undo */
} Steps;

static void takeSteps(Steps *steps, const char *path, size_t size)
{
    for (const char *part = path; part < path + size;) {
        size_t length = strcspn(part, "/\\");
        char *name = steps->name.text;
        if (length == 2 && strncmp(part, "..", 2) == 0) {
            char *slash = strrchr(name, '/');
            steps->climbs += !*name;
            *(slash ? slash : name) = '\0';
        } else if (length > 1 || (length == 1 && *part != '.')) {
            appendText(&steps->name, *name ? "/" : "");
            appendBytes(&steps->name, part, length);
        }
        part += length + 1;
    }
}

static size_t folderLength(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash ? (size_t)(slash - path) + 1 : 0;
}

static Steps follow(const TiledFile *from, const char *reference)
{
    Steps steps = {0};
    if (from->path.layer != OWN_FILE) {
        takeSteps(&steps, from->path.name, folderLength(from->path.name));
    }
    takeSteps(&steps, reference, strlen(reference));
    return steps;
}

const char *nameWithinMod(TiledLoader *loader, const TiledFile *from, const char *reference)
{
    return arenaString(loader->arena, follow(from, reference).name.text);
}

/* NULL if the path may be followed. */
static const char *objectionTo(const TiledFile *from, const char *reference, Steps steps)
{
    if (strlen(reference) > LONGEST_PATH) {
        return "is longer than the limit of 400 bytes";
    }
    if (*reference == '/' || *reference == '\\' || strchr(reference, ':')) {
        return "is not a relative path; move the file next to the map";
    }
    if (from->path.layer != OWN_FILE && steps.climbs > 0) {
        return "is outside the mod; move the file into it";
    }
    return steps.climbs > HIGHEST_CLIMB
               ? "climbs more than the limit of 4 folders; move the file nearer to the map"
               : NULL;
}

static MapPath ownPath(TiledLoader *loader, const TiledFile *from, Steps steps)
{
    return (MapPath){OWN_FILE, arenaFormat(loader->arena, "%.*s%.*s%s",
                                           (int)folderLength(from->path.name), from->path.name,
                                           3 * steps.climbs, "../../../../", steps.name.text)};
}

/* What is not beside the map may be the game's, so a copy of a shipped map works anywhere. */
static bool locate(TiledLoader *loader, const TiledFile *from, const Node *reference,
                   const char *const *endings, MapPath *path)
{
    Reader *reader = loader->reader;
    Steps steps = follow(from, reference->text);
    const char *objection = objectionTo(from, reference->text, steps);
    if (objection || !hasEnding(reference->text, endings)) {
        reportError(reader->diagnostics, reference->place, "'%.200s' %s", reference->text,
                    objection ? objection
                              : formatLine("must end in %s", listNames(endings).text).text);
        return false;
    }
    const char *name = arenaString(reader->arena, steps.name.text);
    bool isOwn = from->path.layer == OWN_FILE;
    *path = isOwn ? ownPath(loader, from, steps) : (MapPath){from->path.layer, name};
    if (isOwn ? isRegularFile(path->name) : layerHas(reader->files, path->layer, name)) {
        return true;
    }
    if (!layerHas(reader->files, 0, name)) {
        reportError(reader->diagnostics, reference->place,
                    "there is no file '%.300s'; a path starts at the file that holds it%s",
                    path->name, isOwn ? ", and letter case matters" : "");
        return false;
    }
    *path = (MapPath){0, name};
    return true;
}

static const char *readPath(Reader *reader, MapPath path, size_t limit, Bytes *bytes)
{
    if (path.layer == OWN_FILE && reader->ownFiles) {
        ARRAY_PUSH(reader->ownFiles, arenaString(reader->arena, path.name));
    }
    if (path.layer == OWN_FILE) {
        bool read = readOwnFile(path.name, limit, reader->arena, bytes, reader->diagnostics);
        return read ? arenaString(reader->arena, path.name) : NULL;
    }
    bool read = readLayerFile(reader->files, path.layer, path.name, limit, reader->arena, bytes,
                              reader->diagnostics);
    return read ? shownPath(reader->files, path.layer, path.name, reader->arena) : NULL;
}

const TiledFile *openTiledMap(TiledLoader *loader, MapPath path)
{
    Arena *arena = loader->arena;
    Bytes bytes;
    const char *shown = readPath(loader->reader, path, MAX_DATA_BYTES, &bytes);
    if (!shown) {
        return NULL;
    }
    /* Messages quote the line, which they cannot do for UTF-16. */
    Source source = {shown, memchr(bytes.data, '\0', bytes.size) ? NULL : bytes.data};
    Place start = {arenaCopy(arena, &source, 1, sizeof source), 1, 1};
    if (startsWith(bytes.data, BYTE_ORDER_MARK)) {
        bytes = (Bytes){bytes.data + strlen(BYTE_ORDER_MARK), bytes.size - strlen(BYTE_ORDER_MARK)};
    }
    /* A file's ending is only a habit, so go by its text. */
    bool isJson = bytes.data[strspn(bytes.data, " \t\r\n")] == '{';
    TiledFile file = {.path = path};
    if (spend(loader, BUDGET_TEXT, (int64_t)bytes.size, start)) {
        file.root = isJson ? parseTiledJson(loader, start.source, bytes)
                           : parseTiledXml(loader, start.source, bytes);
    }
    return file.root ? arenaCopy(arena, &file, 1, sizeof file) : NULL;
}

static const void *readDataFile(TiledLoader *loader, MapPath path, Place place)
{
    (void)place;
    return openTiledMap(loader, path);
}

static const void *readImageFile(TiledLoader *loader, MapPath path, Place place)
{
    ArtFile file = {0};
    file.path = readPath(loader->reader, path, MAX_ASSET_BYTES, &file.bytes);
    if (!file.path || !spend(loader, BUDGET_IMAGE_BYTES, (int64_t)file.bytes.size, place)) {
        return NULL;
    }
    file.size = imageSize(file.bytes);
    if (minInt(file.size.x, file.size.y) == 0 || maxInt(file.size.x, file.size.y) > LARGEST_IMAGE) {
        reportError(loader->reader->diagnostics, place,
                    "'%.300s' is not a PNG or JPEG image within the limit of %dx%d", file.path,
                    LARGEST_IMAGE, LARGEST_IMAGE);
        return NULL;
    }
    bool fits = spend(loader, BUDGET_PIXELS, (int64_t)file.size.x * file.size.y, place);
    return fits ? arenaCopy(loader->arena, &file, 1, sizeof file) : NULL;
}

/* A failure is remembered too, as the loader itself, so that it is reported once. */
static const void *openOnce(TiledLoader *loader, const TiledFile *from, const Node *reference,
                            const char *const *endings,
                            const void *(*read)(TiledLoader *, MapPath, Place))
{
    Line asWritten =
        formatLine("path %p %p %.450s", (const void *)from, (const void *)endings, reference->text);
    const void *file = recall(loader, asWritten);
    MapPath path;
    if (!file && !hasGivenUp(loader) && locate(loader, from, reference, endings, &path)) {
        const char *key = arenaFormat(loader->arena, "file %d %s", path.layer, path.name);
        file = tableGet(&loader->known, key);
        file = file ? file : read(loader, path, reference->place);
        tableSet(&loader->known, key, file ? (void *)file : loader);
    }
    if (!recall(loader, asWritten)) {
        remember(loader, asWritten, file ? file : loader);
    }
    return file == loader ? NULL : file;
}

const TiledFile *openTiledFile(TiledLoader *loader, const TiledFile *from, const Node *reference)
{
    return openOnce(loader, from, reference, DATA_ENDINGS, readDataFile);
}

const ArtFile *openTiledImage(TiledLoader *loader, const TiledFile *from, const Node *reference)
{
    return openOnce(loader, from, reference, IMAGE_ENDINGS, readImageFile);
}
