#include "content/maps/tiled/tiled_art.h"

#include <stdlib.h>
#include <string.h>

#include "content/maps/tiled/tiled_syntax.h"
#include "rules/state/definitions.h"

enum { LONGEST_LOOP = 1 << 30 };

typedef struct Artist {
    TiledMap *map;
    TileArt *art;
    ARRAY(ArtPicture) pictures; /* at the indices of their tiles, and then backdrops */

    uint8_t *shown; /* for each tile that the map places, a bit for each flip seen */
} Artist;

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

static void setPicture(Artist *artist, int index, ArtPicture picture)
{
    while (artist->pictures.count <= index) {
        ARRAY_PUSH(&artist->pictures, (ArtPicture){0});
    }

    artist->pictures.items[index] = picture;
}

static void loadPicture(Artist *artist, int index)
{
    TiledMap *map = artist->map;
    if (index == 0 || (index < artist->pictures.count && artist->pictures.items[index].file)) {
        return;
    }
    const Tile *tile = &map->tiles.items[index];
    ArtPicture picture = pictureOfTile(map->loader, tile);
    if (picture.file && tile->tileset->fitsGrid) {
        fitToGrid(&picture, map->tileSize, tile->tileset->keepsShape);
    }
    setPicture(artist, index, picture);
}

static void animate(Artist *artist, int index)
{
    TiledLoader *loader = artist->map->loader;
    Tile tile = artist->map->tiles.items[index];
    const Node *list = listOf(tile.node, "animation");
    ArtFrame *frames = arenaAllocate(loader->arena, (size_t)list->entries.count, sizeof *frames);
    for (int i = 0, ends = 0; i < list->entries.count && !hasGivenUp(loader); i++) {
        const Node *frame = list->entries.items[i].value;
        int id = wholeOf(loader, frame, "tileid", 0, 0, MAX_TILE_NUMBER);
        ends += wholeOf(loader, frame, "duration", 0, 0, LONGEST_LOOP - 1);
        ends = minInt(ends, LONGEST_LOOP);
        frames[i] =
            (ArtFrame){useTile(loader, &artist->map->tiles, tile.tileset, id, frame->place), ends};
        loadPicture(artist, frames[i].picture);
    }
    artist->pictures.items[index].frames.items = frames;
    artist->pictures.items[index].frames.count = list->entries.count;
}

static void markDrawn(Artist *artist, uint32_t cell, Place place)
{
    ArtPicture *picture = &artist->pictures.items[cellIndex(cell)];
    if (!picture->drawn[cell >> FLIP_SHIFT]) {
        picture->drawn[cell >> FLIP_SHIFT] = true;
        spend(artist->map->loader, BUDGET_PIXELS, (int64_t)picture->size.x * picture->size.y,
              place);
    }
}

static void noteOverhang(TileArt *art, const ArtPicture *picture)
{
    double reach = fmax(picture->drawnSize.x, picture->drawnSize.y) + vecLength(picture->offset);
    double cells = ceil(reach / fmin(art->tileSize.x, art->tileSize.y)) - 1;
    art->overhang = maxInt(art->overhang, (int)fmin(cells, MAX_MAP_SIZE));
}

static void showCell(Artist *artist, uint32_t cell)
{
    int index = cellIndex(cell);
    uint8_t kind = (uint8_t)(1U << (cell >> FLIP_SHIFT));
    if (index == 0 || (artist->shown[index] & kind)) {
        return;
    }
    if (!artist->shown[index]) {
        loadPicture(artist, index);
        animate(artist, index);
    }
    artist->shown[index] |= kind;
    const ArtPicture *picture = &artist->pictures.items[index];
    Place place = artist->map->tiles.items[index].place;
    noteOverhang(artist->art, picture);
    markDrawn(artist, cell, place);
    for (int i = 0; i < picture->frames.count; i++) {
        markDrawn(artist, (uint32_t)picture->frames.items[i].picture | (cell & FLIPS), place);
    }
}

static ArtProp propFor(Artist *artist, const TiledObject *object)
{
    showCell(artist, object->cell);
    const Tileset *tileset = artist->map->tiles.items[cellIndex(object->cell)].tileset;
    Point size = artist->pictures.items[cellIndex(object->cell)].size;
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

/* As in Tiled: by the y that each is written with, and in file order where that is equal. */
static int compareTopDown(const void *left, const void *right)
{
    const TiledObject *a = *(const TiledObject *const *)left;
    const TiledObject *b = *(const TiledObject *const *)right;
    return a->y != b->y ? (a->y > b->y) - (a->y < b->y) : (a > b) - (a < b);
}

static void addProps(Artist *artist, const TiledLayer *from, ArtLayer *layer)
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
        arenaAllocate(artist->map->loader->arena, (size_t)drawn.count, sizeof(ArtProp));
    for (int i = 0; i < drawn.count && !hasGivenUp(artist->map->loader); i++) {
        layer->props.items[layer->props.count++] = propFor(artist, drawn.items[i]);
    }
    ARRAY_FREE(&drawn);
}

static ArtLayer showLayer(Artist *artist, const TiledLayer *from)
{
    TiledMap *map = artist->map;
    ArtLayer layer = {.cells = from->cells,
                      .tint = {mixChannel(0, 255, from->tint[0]), mixChannel(0, 255, from->tint[1]),
                               mixChannel(0, 255, from->tint[2]),
                               mixChannel(0, 255, from->tint[3])},
                      .offset = from->offset};
    for (int i = 0; from->cells && i < map->size.x * map->size.y && !hasGivenUp(map->loader); i++) {
        showCell(artist, from->cells[i]);
    }
    addProps(artist, from, &layer);
    ArtPicture backdrop =
        isImageLayer(from) ? pictureOfImage(map->loader, map->file, from->node) : (ArtPicture){0};
    if (backdrop.file) {
        /* It takes the index of a tile, so that no later one can. */
        layer.backdrop = map->tiles.count;
        ARRAY_PUSH(&map->tiles, (Tile){0});
        setPicture(artist, layer.backdrop, backdrop);
        markDrawn(artist, (uint32_t)layer.backdrop, from->node->place);
        layer.offset = addVec(layer.offset, map->origin);
        layer.repeatsAcross = truthOf(from->node, "repeatx", false);
        layer.repeatsDown = truthOf(from->node, "repeaty", false);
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
    art->lagOrigin =
        addVec(map->origin, vectorOf(loader, root, "parallaxoriginx", "parallaxoriginy"));
    art->layers.items = arenaAllocate(arena, (size_t)map->layers.count, sizeof(ArtLayer));

    Artist artist = {.map = map, .art = art, .shown = allocate((size_t)map->tiles.count, 1)};
    setPicture(&artist, 0, (ArtPicture){0});
    for (int i = 0; i < map->layers.count && !hasGivenUp(loader); i++) {
        if (map->layers.items[i].visible) {
            art->layers.items[art->layers.count++] = showLayer(&artist, &map->layers.items[i]);
        }
    }
    art->pictures.items =
        arenaCopy(arena, artist.pictures.items, (size_t)artist.pictures.count, sizeof(ArtPicture));
    art->pictures.count = artist.pictures.count;
    ARRAY_FREE(&artist.pictures);
    free(artist.shown);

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
