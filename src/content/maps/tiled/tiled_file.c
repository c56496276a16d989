/* A path in a Tiled file is relative to that file. It is normalised, checked so that it cannot
 * leave its mod, and looked for beside the map and then in the game's own folder. Each file is read
 * once, however often it is named. */
#include "content/maps/tiled/tiled_file.h"

#include <string.h>

#include "content/maps/tiled/tiled_syntax.h"
#include "data/files/image_size.h"

enum { MEGA = 1024 * 1024, LONGEST_PATH = 400, MAX_PARENT_STEPS = 4 };

/* Each unknown name costs a search for a suggestion. */
enum { MOST_NOTES = 20, MOST_UNKNOWNS = 200 };

/* Reusing this much text costs as much as reusing a value. */
enum { BYTES_PER_VALUE = 32 };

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

bool shouldStopLoading(const TiledLoader *loader)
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

static int64_t countValues(const Node *node)
{
    int64_t weight = node ? (int64_t)strlen(node->text) / BYTES_PER_VALUE : 0;
    for (int i = 0; node && i < node->entries.count; i++) {
        weight +=
            1 + countValues(node->entries.items[i].key) + countValues(node->entries.items[i].value);
    }
    return weight;
}

bool spendOnCopy(TiledLoader *loader, const Node *node, Place place)
{
    return !loader->exhausted && spend(loader, BUDGET_VALUES, countValues(node), place);
}

void *getCached(const TiledLoader *loader, Line key)
{
    return tableGet(&loader->known, key.text);
}

void setCached(TiledLoader *loader, Line key, const void *value)
{
    tableSet(&loader->known, arenaString(loader->arena, key.text), (void *)value);
}

/* True only for the first call with this key. */
static bool isNew(TiledLoader *loader, Line key)
{
    bool known = getCached(loader, key);
    if (!known) {
        setCached(loader, key, loader);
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

void reportIgnored(TiledLoader *loader, Place place, Line message)
{
    noteWithinLimit(loader, &loader->notes, place, message);
}

bool shouldSuggestFor(TiledLoader *loader, Line key)
{
    bool wanted = loader->unknowns < MOST_UNKNOWNS && isNew(loader, key);
    loader->unknowns += wanted;
    return wanted;
}

void reportUnknownName(TiledLoader *loader, Place place, const char *noun,
                       const Suggestion *suggestion)
{
    noteWithinLimit(loader, suggestion->best ? &loader->misspellings : &loader->notes, place,
                    formatLine("unknown %s '%.60s' is ignored%s", noun, suggestion->word,
                               didYouMean(suggestion).text));
}

/* A path with its "." and ".." worked out. */
typedef struct NormalPath {
    Line name;
    int parentSteps; /* the ".." that had no folder left to undo */
} NormalPath;

static void appendPath(NormalPath *normal, const char *path, size_t size)
{
    for (const char *part = path; part < path + size;) {
        size_t length = strcspn(part, "/\\");
        char *name = normal->name.text;
        if (length == 2 && strncmp(part, "..", 2) == 0) {
            char *slash = strrchr(name, '/');
            normal->parentSteps += !*name;
            *(slash ? slash : name) = '\0';
        } else if (length > 1 || (length == 1 && *part != '.')) {
            appendText(&normal->name, *name ? "/" : "");
            appendBytes(&normal->name, part, length);
        }
        part += length + 1;
    }
}

static size_t folderLength(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash ? (size_t)(slash - path) + 1 : 0;
}

static NormalPath resolveReference(const TiledFile *from, const char *reference)
{
    NormalPath normal = {0};
    if (from->path.layer != DISK_FILE) {
        appendPath(&normal, from->path.name, folderLength(from->path.name));
    }
    appendPath(&normal, reference, strlen(reference));
    return normal;
}

const char *nameWithinMod(TiledLoader *loader, const TiledFile *from, const char *reference)
{
    return arenaString(loader->arena, resolveReference(from, reference).name.text);
}

/* Why the path must not be followed, or NULL if it may be. */
static const char *pathProblem(const TiledFile *from, const char *reference, NormalPath normal)
{
    if (strlen(reference) > LONGEST_PATH) {
        return "is longer than the limit of 400 bytes";
    }
    if (*reference == '/' || *reference == '\\' || strchr(reference, ':')) {
        return "is not a relative path; move the file next to the map";
    }
    if (from->path.layer != DISK_FILE && normal.parentSteps > 0) {
        return "is outside the mod; move the file into it";
    }
    return normal.parentSteps > MAX_PARENT_STEPS
               ? "climbs more than the limit of 4 folders; move the file nearer to the map"
               : NULL;
}

static MapPath ownPath(TiledLoader *loader, const TiledFile *from, NormalPath normal)
{
    return (MapPath){DISK_FILE,
                     arenaFormat(loader->arena, "%.*s%.*s%s", (int)folderLength(from->path.name),
                                 from->path.name, 3 * normal.parentSteps, "../../../../",
                                 normal.name.text)};
}

/* A file that is not beside the map is looked for in the game's folder, so that a copy of a shipped
 * map works anywhere. */
static bool locate(TiledLoader *loader, const TiledFile *from, const Node *reference,
                   const char *const *endings, MapPath *path)
{
    Reader *reader = loader->reader;
    NormalPath normal = resolveReference(from, reference->text);
    const char *problem = pathProblem(from, reference->text, normal);
    if (problem || !hasEnding(reference->text, endings)) {
        reportError(reader->diagnostics, reference->place, "'%.200s' %s", reference->text,
                    problem ? problem : formatLine("must end in %s", listNames(endings).text).text);
        return false;
    }
    const char *name = arenaString(reader->arena, normal.name.text);
    bool isOwn = from->path.layer == DISK_FILE;
    *path = isOwn ? ownPath(loader, from, normal) : (MapPath){from->path.layer, name};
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
    if (path.layer == DISK_FILE && reader->diskFiles) {
        ARRAY_PUSH(reader->diskFiles, arenaString(reader->arena, path.name));
    }
    if (path.layer == DISK_FILE) {
        bool read = readDiskFile(path.name, limit, reader->arena, bytes, reader->diagnostics);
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
    /* Detect the format from the text, since the file's ending may not match it. */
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

/* A failure is cached too, with the loader's address as a marker, so that it is reported once. */
static const void *openOnce(TiledLoader *loader, const TiledFile *from, const Node *reference,
                            const char *const *endings,
                            const void *(*read)(TiledLoader *, MapPath, Place))
{
    Line asWritten =
        formatLine("path %p %p %.450s", (const void *)from, (const void *)endings, reference->text);
    const void *file = getCached(loader, asWritten);
    MapPath path;
    if (!file && !shouldStopLoading(loader) && locate(loader, from, reference, endings, &path)) {
        const char *key = arenaFormat(loader->arena, "file %d %s", path.layer, path.name);
        file = tableGet(&loader->known, key);
        file = file ? file : read(loader, path, reference->place);
        tableSet(&loader->known, key, file ? (void *)file : loader);
    }
    if (!getCached(loader, asWritten)) {
        setCached(loader, asWritten, file ? file : loader);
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
