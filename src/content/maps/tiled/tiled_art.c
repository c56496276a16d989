/* Walks the visible layers and loads a picture for each tile on first use, so that unused images
 * are never read. A picture has the same index as its tile in the TiledMap. Each flip that is used
 * is charged to the pixel budget, since the engine makes a copy for it. */
#include "content/maps/tiled/tiled_art.h"

#include <stdlib.h>
#include <string.h>

#include "content/maps/tiled/tiled_syntax.h"
#include "rules/state/definitions.h"

enum { LONGEST_LOOP = 1 << 30 };

typedef struct ArtBuilder {
    TiledMap *map;
    TileArt *art;
    ARRAY(ArtPicture) pictures; /* at the indices of their tiles, and then backdrops */

    uint8_t *shown; /* for each tile that the map places, a bit for each flip seen */
} ArtBuilder;

bool hasOwnArt(const TiledMap *map)
{
    for (int i = 0; i < map->layers.count; i++) {
        const TiledLayer *layer = &map->layers.items[i];
        if (layer->visible && isImageLayer(layer) && textNode(layer->node, "image")) {
            return true;
        }
        for (int cell = 0; layer->visible && layer->cells && cell < map->size.x * map->size.y;
             cell++) {
            const Tileset *tileset = map->tiles.items[cellIndex(layer->cells[cell])].tileset;
            if (tileset && !tileset->themed) {
                return true;
            }
        }
    }
    return false;
}

static void fitToGrid(ArtPicture *picture, Vec2 cell, bool keepsShape)
{
    Vec2 scale = {cell.x / picture->size.x, cell.y / picture->size.y};
    scale = keepsShape ? (Vec2){fmin(scale.x, scale.y), fmin(scale.x, scale.y)} : scale;
    picture->drawnSize = (Vec2){picture->size.x * scale.x, picture->size.y * scale.y};
    picture->offset = (Vec2){picture->offset.x * scale.x + (cell.x - picture->drawnSize.x) / 2,
                             picture->offset.y * scale.y - (cell.y - picture->drawnSize.y) / 2};
}

static void setPicture(ArtBuilder *builder, int index, ArtPicture picture)
{
    while (builder->pictures.count <= index) {
        ARRAY_PUSH(&builder->pictures, (ArtPicture){0});
    }

    builder->pictures.items[index] = picture;
}

static void loadPicture(ArtBuilder *builder, int index)
{
    TiledMap *map = builder->map;
    if (index == 0 || (index < builder->pictures.count && builder->pictures.items[index].file)) {
        return;
    }
    const Tile *tile = &map->tiles.items[index];
    ArtPicture picture = pictureOfTile(map->loader, tile);
    if (picture.file && tile->tileset->fitsGrid) {
        fitToGrid(&picture, map->tileSize, tile->tileset->keepsShape);
    }
    setPicture(builder, index, picture);
}

static void loadAnimation(ArtBuilder *builder, int index)
{
    TiledLoader *loader = builder->map->loader;
    Tile tile = builder->map->tiles.items[index];
    const Node *list = listOf(tile.node, "animation");
    ArtFrame *frames = arenaAllocate(loader->arena, (size_t)list->entries.count, sizeof *frames);
    for (int i = 0, ends = 0; i < list->entries.count && !shouldStopLoading(loader); i++) {
        const Node *frame = list->entries.items[i].value;
        int id = integerOf(loader, frame, "tileid", 0, 0, MAX_TILE_NUMBER);
        ends += integerOf(loader, frame, "duration", 0, 0, LONGEST_LOOP - 1);
        ends = minInt(ends, LONGEST_LOOP);
        frames[i] =
            (ArtFrame){useTile(loader, &builder->map->tiles, tile.tileset, id, frame->place), ends};
        loadPicture(builder, frames[i].picture);
    }
    builder->pictures.items[index].frames.items = frames;
    builder->pictures.items[index].frames.count = list->entries.count;
}

static void markDrawn(ArtBuilder *builder, uint32_t cell, Place place)
{
    ArtPicture *picture = &builder->pictures.items[cellIndex(cell)];
    if (!picture->drawn[cell >> FLIP_SHIFT]) {
        picture->drawn[cell >> FLIP_SHIFT] = true;
        spend(builder->map->loader, BUDGET_PIXELS, (int64_t)picture->size.x * picture->size.y,
              place);
    }
}

static void growOverhang(TileArt *art, const ArtPicture *picture)
{
    double reach = fmax(picture->drawnSize.x, picture->drawnSize.y) + vecLength(picture->offset);
    double cells = ceil(reach / fmin(art->tileSize.x, art->tileSize.y)) - 1;
    art->overhang = maxInt(art->overhang, (int)fmin(cells, MAX_MAP_SIZE));
}

static void useCell(ArtBuilder *builder, uint32_t cell)
{
    int index = cellIndex(cell);
    uint8_t kind = (uint8_t)(1U << (cell >> FLIP_SHIFT));
    if (index == 0 || (builder->shown[index] & kind)) {
        return;
    }
    if (!builder->shown[index]) {
        loadPicture(builder, index);
        loadAnimation(builder, index);
    }
    builder->shown[index] |= kind;
    const ArtPicture *picture = &builder->pictures.items[index];
    Place place = builder->map->tiles.items[index].place;
    growOverhang(builder->art, picture);
    markDrawn(builder, cell, place);
    for (int i = 0; i < picture->frames.count; i++) {
        markDrawn(builder, (uint32_t)picture->frames.items[i].picture | (cell & FLIPS), place);
    }
}

static ArtProp propFor(ArtBuilder *builder, const TiledObject *object)
{
    useCell(builder, object->cell);
    const Tileset *tileset = builder->map->tiles.items[cellIndex(object->cell)].tileset;
    Point size = builder->pictures.items[cellIndex(object->cell)].size;
    /* The tileset's offset stretches and turns with the object. */
    const Vec2 *corners = object->outline.items;
    Vec2 shift = addVec(
        scaleVec(subtractVec(corners[1], corners[0]), tileset->offset.x / maxInt(1, size.x)),
        scaleVec(subtractVec(corners[3], corners[0]), tileset->offset.y / maxInt(1, size.y)));
    ArtProp prop = {.cell = object->cell};
    for (int i = 0; i < 4; i++) {
        prop.corners[i] = addVec(corners[i], shift);
    }
    return prop;
}

/* Tiled's order: by each object's y, and then by its position in the file. */
static int compareTopDown(const void *left, const void *right)
{
    const TiledObject *a = *(const TiledObject *const *)left;
    const TiledObject *b = *(const TiledObject *const *)right;
    return a->y != b->y ? (a->y > b->y) - (a->y < b->y) : (a > b) - (a < b);
}

static void addProps(ArtBuilder *builder, const TiledLayer *from, ArtLayer *layer)
{
    ARRAY(const TiledObject *) drawn = {0};
    for (int i = 0; i < from->objects.count; i++) {
        const TiledObject *object = &from->objects.items[i];
        if (object->isScenery && object->visible && cellIndex(object->cell) != 0) {
            ARRAY_PUSH(&drawn, object);
        }
    }
    if (drawn.count > 1 && !hasText(from->node, "draworder", "index")) {
        qsort((void *)drawn.items, (size_t)drawn.count, sizeof *drawn.items, compareTopDown);
    }
    layer->props.items =
        arenaAllocate(builder->map->loader->arena, (size_t)drawn.count, sizeof(ArtProp));
    for (int i = 0; i < drawn.count && !shouldStopLoading(builder->map->loader); i++) {
        layer->props.items[layer->props.count++] = propFor(builder, drawn.items[i]);
    }
    ARRAY_FREE(&drawn);
}

static ArtLayer buildLayer(ArtBuilder *builder, const TiledLayer *from)
{
    TiledMap *map = builder->map;
    ArtLayer layer = {.cells = from->cells,
                      .tint = {mixChannel(0, 255, from->tint[0]), mixChannel(0, 255, from->tint[1]),
                               mixChannel(0, 255, from->tint[2]),
                               mixChannel(0, 255, from->tint[3])},
                      .offset = from->offset};
    for (int i = 0; from->cells && i < map->size.x * map->size.y && !shouldStopLoading(map->loader);
         i++) {
        useCell(builder, from->cells[i]);
    }
    addProps(builder, from, &layer);
    ArtPicture backdrop =
        isImageLayer(from) ? pictureOfImage(map->loader, map->file, from->node) : (ArtPicture){0};
    if (backdrop.file) {
        /* Reserve a tile index for the backdrop, so that no later tile gets the same one. */
        layer.backdrop = map->tiles.count;
        ARRAY_PUSH(&map->tiles, (Tile){0});
        setPicture(builder, layer.backdrop, backdrop);
        markDrawn(builder, (uint32_t)layer.backdrop, from->node->place);
        layer.offset = addVec(layer.offset, map->origin);
        layer.repeatsAcross = boolOf(from->node, "repeatx", false);
        layer.repeatsDown = boolOf(from->node, "repeaty", false);
        layer.lag = (Vec2){1 - from->parallax.x, 1 - from->parallax.y};
    }
    return layer;
}

static Rect frameOf(const TiledMap *map)
{
    Rect offsets = {0};
    for (int i = 0; i < map->layers.count; i++) {
        offsets = growRectTo(offsets, map->layers.items[i].offset);
    }
    Vec2 corner = {floor(offsets.x), floor(offsets.y)};
    return (Rect){corner.x, corner.y,
                  map->size.x * map->tileSize.x + ceil(offsets.x + offsets.w) - corner.x,
                  map->size.y * map->tileSize.y + ceil(offsets.y + offsets.h) - corner.y};
}

TileArt *buildTileArt(TiledMap *map)
{
    TiledLoader *loader = map->loader;
    Arena *arena = loader->arena;
    const Node *root = map->file->root;
    const char *order = textOf(root, "renderorder");
    TileArt *art = arenaAllocate(arena, 1, sizeof *art);
    *art = (TileArt){.size = map->size,
                     .tileSize = map->tileSize,
                     .leftwards = strstr(order, "left") != NULL,
                     .upwards = strstr(order, "up") != NULL,
                     .frame = frameOf(map)};
    art->background = colourOf(loader, root, "backgroundcolor", (Colour){0});
    art->parallaxOrigin =
        addVec(map->origin, vectorOf(loader, root, "parallaxoriginx", "parallaxoriginy"));
    art->layers.items = arenaAllocate(arena, (size_t)map->layers.count, sizeof(ArtLayer));

    ArtBuilder builder = {.map = map, .art = art, .shown = allocate((size_t)map->tiles.count, 1)};
    setPicture(&builder, 0, (ArtPicture){0});
    for (int i = 0; i < map->layers.count && !shouldStopLoading(loader); i++) {
        if (map->layers.items[i].visible) {
            art->layers.items[art->layers.count++] = buildLayer(&builder, &map->layers.items[i]);
        }
    }
    art->pictures.items = arenaCopy(arena, builder.pictures.items, (size_t)builder.pictures.count,
                                    sizeof(ArtPicture));
    art->pictures.count = builder.pictures.count;
    ARRAY_FREE(&builder.pictures);
    free(builder.shown);

    return art;
}

const TileArt *readStillArt(Reader *reader, MapPath path)
{
    TiledLoader loader = startTiledLoader(reader);
    TiledMap map;
    TileArt *art = readTiledMap(&loader, path, &map) ? buildTileArt(&map) : NULL;
    for (int i = 0; art && i < art->layers.count; i++) {
        art->layers.items[i].lag = (Vec2){0, 0};
    }
    freeTiledMap(&map);
    freeTiledLoader(&loader);
    return hasFailed(&loader) ? NULL : art;
}
