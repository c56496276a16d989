/* Reads the tilesets, flattens the groups of layers, and decodes every chunk. Only then is the size
 * of an infinite map known, and the chunks are copied into one grid for each layer. Objects come
 * last, since their positions depend on the map's origin. */
#include "content/maps/tiled/tiled_map.h"

#include <stdlib.h>
#include <string.h>

#include "content/maps/tiled/tiled_cells.h"
#include "content/maps/tiled/tiled_objects.h"
#include "content/maps/tiled/tiled_properties.h"
#include "content/maps/tiled/tiled_syntax.h"
#include "data/files/image_size.h"
#include "rules/state/definitions.h"

/* Tiled measures an infinite map in whole blocks of this many tiles. */
enum { BLOCK = 16, MAX_LAYERS = 1024 };

/* A piece of a tile layer, as it is written. A finite layer is one piece. */
typedef struct Chunk {
    int layer;
    Place place;
    Point corner, size;
    uint32_t *numbers;
} Chunk;

typedef ARRAY(Chunk) Chunks;

static bool checkKind(TiledLoader *loader, const Node *root)
{
    Diagnostics *diagnostics = loader->reader->diagnostics;
    const Node *type = textNode(root, "type");
    if ((type && !hasText(root, "type", "map")) || !findValue(root, "tilewidth")) {
        reportError(diagnostics, root->place, "expected a Tiled map with a 'tilewidth'%s",
                    type ? formatLine(", but this is a '%.60s'", type->text).text : "");
    } else if (textNode(root, "orientation") && !hasText(root, "orientation", "orthogonal")) {
        reportError(diagnostics, placeOfField(root, "orientation"),
                    "the map is %.60s, but only orthogonal maps can be played",
                    textOf(root, "orientation"));
    }
    return !hasFailed(loader);
}

static bool checkSize(TiledLoader *loader, Point size, Place place)
{
    if (size.x > MAX_MAP_SIZE || size.y > MAX_MAP_SIZE) {
        reportError(loader->reader->diagnostics, place,
                    "%dx%d is larger than the limit of %dx%d tiles", size.x, size.y, MAX_MAP_SIZE,
                    MAX_MAP_SIZE);
        return false;
    }
    return true;
}

static Point readSize(TiledLoader *loader, const Node *node, Point fallback)
{
    int width = integerOf(loader, node, "width", fallback.x, 0, INT32_MAX);
    return (Point){width, integerOf(loader, node, "height", fallback.y, 0, INT32_MAX)};
}

static int compareRanges(const void *a, const void *b)
{
    return ((const TileRange *)a)->first - ((const TileRange *)b)->first;
}

static void readTilesets(TiledMap *map)
{
    const Node *list = listOf(map->file->root, "tilesets");
    for (int i = 0; i < list->entries.count && !shouldStopLoading(map->loader); i++) {
        /* Charge extra, since a tileset costs more to load than its few values suggest. */
        spend(map->loader, BUDGET_VALUES, 16, list->entries.items[i].value->place);
        ARRAY_PUSH(&map->ranges,
                   readTileRange(map->loader, map->file, list->entries.items[i].value));
    }
    if (map->ranges.count > 0) {
        qsort(map->ranges.items, (size_t)map->ranges.count, sizeof(TileRange), compareRanges);
    }
}

/* A binary search for the last range that starts at or before the number. NULL if there is none. */
static const TileRange *tileRangeOf(const TiledMap *map, int number)
{
    int low = 0;
    for (int high = map->ranges.count; low < high;) {
        int middle = (low + high) / 2;
        if (map->ranges.items[middle].first <= number) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low > 0 ? &map->ranges.items[low - 1] : NULL;
}

uint32_t cellFor(TiledMap *map, uint32_t number, Place place)
{
    int plain = cellIndex(number);
    if (plain == 0) {
        return 0;
    }
    if (plain >= map->indexByNumber.count || map->indexByNumber.items[plain] == 0) {
        const TileRange *range = plain <= MAX_TILE_NUMBER ? tileRangeOf(map, plain) : NULL;
        if (!range) {
            reportError(map->loader->reader->diagnostics, place,
                        "tile number %d is in none of the map's tilesets", plain);
            return 0;
        }
        while (map->indexByNumber.count <= plain) {
            ARRAY_PUSH(&map->indexByNumber, 0);
        }
        map->indexByNumber.items[plain] =
            useTile(map->loader, &map->tiles, range->tileset, plain - range->first, place);
    }
    return (uint32_t)map->indexByNumber.items[plain] | (number & FLIPS);
}

bool isImageLayer(const TiledLayer *layer)
{
    return hasText(layer->node, "type", "imagelayer");
}

static TiledLayer layerWithin(TiledMap *map, const TiledLayer *group, const Node *node)
{
    TiledLoader *loader = map->loader;
    TiledLayer layer = *group;
    layer.node = node;
    layer.class = textNode(node, "class");
    spendOnCopy(loader, group->properties, node->place);
    layer.properties =
        overlayNodes(loader->arena, group->properties, propertiesOf(loader, map->file, node));
    layer.visible &= boolOf(node, "visible", true);
    bool isOldImage =
        isImageLayer(&layer) && !findValue(node, "offsetx") && !findValue(node, "offsety");
    layer.offset = addVec(layer.offset, isOldImage ? vectorOf(loader, node, "x", "y")
                                                   : vectorOf(loader, node, "offsetx", "offsety"));
    layer.parallax.x *= numberOf(loader, node, "parallaxx", 1, -1000, 1000);
    layer.parallax.y *= numberOf(loader, node, "parallaxy", 1, -1000, 1000);
    Colour tint = colourOf(loader, node, "tintcolor", WHITE);
    layer.tint[0] *= tint.r / 255.0;
    layer.tint[1] *= tint.g / 255.0;
    layer.tint[2] *= tint.b / 255.0;
    layer.tint[3] *= tint.a / 255.0 * numberOf(loader, node, "opacity", 1, 0, 1);
    if (textNode(node, "mode") && !hasText(node, "mode", "normal")) {
        reportIgnored(loader, placeOfField(node, "mode"), formatLine("blend modes are ignored"));
    }
    return layer;
}

static void flattenLayers(TiledMap *map, const TiledLayer *group)
{
    const Node *list = listOf(group->node, "layers");
    for (int i = 0; i < list->entries.count && !shouldStopLoading(map->loader); i++) {
        TiledLayer layer = layerWithin(map, group, list->entries.items[i].value);
        if (hasText(layer.node, "type", "group")) {
            flattenLayers(map, &layer);
        } else if (map->layers.count < MAX_LAYERS) {
            ARRAY_PUSH(&map->layers, layer);
        } else {
            reportError(map->loader->reader->diagnostics, layer.node->place,
                        "more than the limit of %d layers", MAX_LAYERS);
            map->loader->exhausted = true;
        }
    }
}

static void readChunk(TiledMap *map, int layer, const Node *node, Chunks *chunks)
{
    TiledLoader *loader = map->loader;
    const Node *data = findValue(node, "data");
    Vec2 corner = vectorOf(loader, node, "x", "y");
    Chunk chunk = {layer,
                   placeOfField(node, "data"),
                   {(int)corner.x, (int)corner.y},
                   .size = readSize(loader, node, map->size)};
    if (!data) {
        reportError(loader->reader->diagnostics, node->place, "this lacks its tiles, in 'data'");
    } else if (checkSize(loader, chunk.size, node->place) &&
               spend(loader, BUDGET_CELLS, maxInt(chunk.size.x * chunk.size.y, BLOCK * BLOCK),
                     node->place)) {
        int count = chunk.size.x * chunk.size.y;
        chunk.numbers = allocate((size_t)count, sizeof *chunk.numbers);
        decodeCells(loader, map->layers.items[layer].node, data, chunk.numbers, count);
        ARRAY_PUSH(chunks, chunk);
    }
}

static void readChunks(TiledMap *map, bool isInfinite, Chunks *chunks)
{
    for (int layer = 0; layer < map->layers.count && !shouldStopLoading(map->loader); layer++) {
        const Node *node = map->layers.items[layer].node;
        const Node *list = listOf(node, "chunks");
        const char *text = textOf(node, "data");
        bool isBlank = isInfinite && !text[strspn(text, " \t\r\n")];
        if (hasText(node, "type", "tilelayer") && list->entries.count == 0 && !isBlank) {
            readChunk(map, layer, node, chunks);
        }
        for (int i = 0; i < list->entries.count && !shouldStopLoading(map->loader); i++) {
            readChunk(map, layer, list->entries.items[i].value, chunks);
        }
    }
}

static int blockStart(int tile)
{
    return tile - (tile % BLOCK + BLOCK) % BLOCK;
}

/* Sizes an infinite map to the blocks that are painted, and returns its first cell. */
static Point fitToChunks(TiledMap *map, const Chunks *chunks)
{
    Point low = {INT32_MAX, INT32_MAX};
    Point high = {INT32_MIN, INT32_MIN};
    for (int i = 0; i < chunks->count; i++) {
        const Chunk *chunk = &chunks->items[i];
        for (int cell = 0; cell < chunk->size.x * chunk->size.y; cell++) {
            if (cellIndex(chunk->numbers[cell]) != 0) {
                Point at =
                    addPoints(chunk->corner, (Point){cell % chunk->size.x, cell / chunk->size.x});
                low = (Point){minInt(low.x, at.x), minInt(low.y, at.y)};
                high = (Point){maxInt(high.x, at.x), maxInt(high.y, at.y)};
            }
        }
    }
    if (low.x > high.x) {
        return (Point){0, 0};
    }
    low = (Point){blockStart(low.x), blockStart(low.y)};
    map->size = (Point){blockStart(high.x) + BLOCK - low.x, blockStart(high.y) + BLOCK - low.y};
    return low;
}

static void copyChunk(TiledMap *map, const Chunk *chunk, Point first)
{
    TiledLayer *layer = &map->layers.items[chunk->layer];
    int count = map->size.x * map->size.y;
    if (!layer->cells && spend(map->loader, BUDGET_CELLS, count, chunk->place)) {
        layer->cells = arenaAllocate(map->loader->arena, (size_t)count, sizeof(uint32_t));
    }
    Point corner = subtractPoints(chunk->corner, first);
    Point end = {minInt(map->size.x, corner.x + chunk->size.x),
                 minInt(map->size.y, corner.y + chunk->size.y)};
    for (int y = maxInt(0, corner.y); y < end.y && layer->cells && !shouldStopLoading(map->loader);
         y++) {
        const uint32_t *row = &chunk->numbers[(y - corner.y) * chunk->size.x];
        for (int x = maxInt(0, corner.x); x < end.x; x++) {
            layer->cells[y * map->size.x + x] = cellFor(map, row[x - corner.x], chunk->place);
        }
    }
}

static void readCells(TiledMap *map)
{
    TiledLoader *loader = map->loader;
    const Node *root = map->file->root;
    bool isInfinite = boolOf(root, "infinite", false);
    if (!isInfinite && !checkSize(loader, map->size, root->place)) {
        return;
    }
    Chunks chunks = {0};
    readChunks(map, isInfinite, &chunks);
    Point first = isInfinite ? fitToChunks(map, &chunks) : (Point){0, 0};
    map->origin = (Vec2){-first.x * map->tileSize.x, -first.y * map->tileSize.y};
    if (minInt(map->size.x, map->size.y) == 0) {
        reportError(loader->reader->diagnostics, root->place,
                    "the map needs a 'width' and a 'height' of at least 1");
    }
    /* Chunks may overlap or leave gaps, so the joined layers are counted afresh. */
    loader->spent[BUDGET_CELLS] = 0;
    bool good = !hasFailed(loader) && checkSize(loader, map->size, root->place);
    for (int i = 0; i < chunks.count; i++) {
        if (good) {
            copyChunk(map, &chunks.items[i], first);
        }
        free(chunks.items[i].numbers);
    }
    ARRAY_FREE(&chunks);
}

bool readTiledMap(TiledLoader *loader, MapPath path, TiledMap *map)
{
    *map = (TiledMap){.loader = loader, .file = openTiledMap(loader, path)};
    if (!map->file || !checkKind(loader, map->file->root)) {
        return false;
    }
    const Node *root = map->file->root;
    map->size = readSize(loader, root, (Point){0, 0});
    map->tileSize.x = integerOf(loader, root, "tilewidth", 1, 1, LARGEST_IMAGE);
    map->tileSize.y = integerOf(loader, root, "tileheight", (int)map->tileSize.x, 1, LARGEST_IMAGE);
    ARRAY_PUSH(&map->tiles, (Tile){0});
    readTilesets(map);
    flattenLayers(map,
                  &(TiledLayer){root, .visible = true, .parallax = {1, 1}, .tint = {1, 1, 1, 1}});
    readCells(map);
    if (hasFailed(loader)) {
        return false;
    }
    for (int i = 0; i < map->layers.count; i++) {
        readObjects(map, &map->layers.items[i]);
    }
    return !hasFailed(loader);
}

void freeTiledMap(TiledMap *map)
{
    ARRAY_FREE(&map->ranges);
    ARRAY_FREE(&map->indexByNumber);
    ARRAY_FREE(&map->tiles);
    ARRAY_FREE(&map->layers);
}
