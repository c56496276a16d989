#include "content/maps/tiled/tiled_tiles.h"

#include <stdlib.h>

#include "content/maps/tiled/tiled_properties.h"
#include "content/maps/tiled/tiled_syntax.h"
#include "data/files/image_size.h"

static Vec2 anchorOf(const Node *node)
{
    static const char *const names[] = {"topleft",     "top",   "topright",   "left",
                                        "center",      "right", "bottomleft", "bottom",
                                        "bottomright", NULL};
    int index = indexOfName(names, textOf(node, "objectalignment"));
    div_t place = div(index, 3);
    return index < 0 ? (Vec2){0, 1} : (Vec2){place.rem / 2.0, place.quot / 2.0};
}

static Line tileKey(const char *what, const Tileset *tileset, long id)
{
    return formatLine("%s %p %ld", what, (const void *)tileset, id);
}

/* Before Tiled 1.2, JSON had a map by id in place of a list, and properties in two more. */
static void indexTiles(TiledLoader *loader, const Tileset *tileset, const Node *node,
                       const char *key)
{
    const Node *tiles = findValue(node, key);
    for (int i = 0; tiles && i < tiles->entries.count && !shouldStopLoading(loader); i++) {
        Entry entry = tiles->entries.items[i];
        long id = entry.key ? strtol(entry.key->text, NULL, 10)
                            : integerOf(loader, entry.value, "id", 0, 0, MAX_TILE_NUMBER);
        /* Charge extra, since an entry in the index costs more than a value. */
        spend(loader, BUDGET_VALUES, 2, entry.value->place);
        setCached(loader, tileKey(key, tileset, id), entry.value);
    }
}

static void refuseEmbeddedImage(TiledLoader *loader, const Node *owner)
{
    const Node *data = findValue(owner, "imagedata");
    if (data) {
        reportError(loader->reader->diagnostics, data->place,
                    "an embedded image cannot be read; save it as a PNG file");
    }
}

static const Tileset *readTileset(TiledLoader *loader, const TiledFile *file, const Node *node)
{
    const Node *properties = propertiesOf(loader, file, node);
    fieldsFrom(loader, properties, NULL, (const char *const[]){"themed", NULL});
    refuseEmbeddedImage(loader, node);
    Tileset *tileset = arenaAllocate(loader->arena, 1, sizeof *tileset);
    *tileset = (Tileset){.file = file,
                         .place = node->place,
                         .image = textNode(node, "image"),
                         .anchor = anchorOf(node),
                         .fitsGrid = hasText(node, "tilerendersize", "grid"),
                         .keepsShape = hasText(node, "fillmode", "preserve-aspect-fit"),
                         .themed = boolOf(properties, "themed", false)};
    tileset->clear = colourOf(loader, node, "transparentcolor", (Colour){0});
    tileset->tileSize.x = integerOf(loader, node, "tilewidth", 0, 0, LARGEST_IMAGE);
    tileset->tileSize.y = integerOf(loader, node, "tileheight", 0, 0, LARGEST_IMAGE);
    tileset->margin = integerOf(loader, node, "margin", 0, 0, LARGEST_IMAGE);
    tileset->spacing = integerOf(loader, node, "spacing", 0, 0, LARGEST_IMAGE);
    tileset->offset = vectorOf(loader, findValue(node, "tileoffset"), "x", "y");
    if (!findValue(node, "tilewidth") || findValue(node, "layers") ||
        (tileset->image && minInt(tileset->tileSize.x, tileset->tileSize.y) == 0)) {
        reportError(loader->reader->diagnostics, node->place,
                    "expected a tileset, with a 'tilewidth' and a 'tileheight'");
        return NULL;
    }
    indexTiles(loader, tileset, node, "tiles");
    indexTiles(loader, tileset, node, "tileproperties");
    indexTiles(loader, tileset, node, "tilepropertytypes");
    return tileset;
}

TileRange readTileRange(TiledLoader *loader, const TiledFile *from, const Node *entry)
{
    TileRange range = {.first = integerOf(loader, entry, "firstgid", 1, 1, MAX_TILE_NUMBER)};
    const Node *source = textNode(entry, "source");
    const TiledFile *file = source ? openTiledFile(loader, from, source) : from;
    if (file) {
        const Node *node = source ? file->root : entry;
        Line key = formatLine("tileset %p", (const void *)node);
        range.tileset = getCached(loader, key);
        range.tileset = range.tileset ? range.tileset : readTileset(loader, file, node);
        setCached(loader, key, range.tileset);
    }
    return range;
}

static const Node *oldPropertiesOf(TiledLoader *loader, const Tile *tile)
{
    const Node *values = getCached(loader, tileKey("tileproperties", tile->tileset, tile->id));
    const Node *types = getCached(loader, tileKey("tilepropertytypes", tile->tileset, tile->id));
    if (!values) {
        return NULL;
    }
    Node *owner = newNode(loader->arena, NODE_MAP, values->place);
    addNamed(loader->arena, owner, "properties", values);
    addNamed(loader->arena, owner, "propertytypes", types ? types : listOf(NULL, ""));
    return propertiesOf(loader, tile->tileset->file, owner);
}

int useTile(TiledLoader *loader, Tiles *tiles, const Tileset *tileset, int id, Place place)
{
    const int *known = getCached(loader, tileKey("index", tileset, id));
    if (known || !spend(loader, BUDGET_TILES, 1, place)) {
        return known ? *known : 0;
    }
    Tile tile = {tileset, id, getCached(loader, tileKey("tiles", tileset, id)), .place = place};
    tile.class = classOf(tile.node);
    tile.properties = propertiesOf(loader, tileset->file, tile.node);
    tile.properties = tile.properties ? tile.properties : oldPropertiesOf(loader, &tile);
    setCached(loader, tileKey("index", tileset, id),
              arenaCopy(loader->arena, &tiles->count, 1, sizeof tiles->count));
    ARRAY_PUSH(tiles, tile);
    return tiles->count - 1;
}

ArtPicture pictureOfImage(TiledLoader *loader, const TiledFile *from, const Node *owner)
{
    refuseEmbeddedImage(loader, owner);
    const Node *image = textNode(owner, "image");
    ArtPicture picture = {.file = image ? openTiledImage(loader, from, image) : NULL};
    picture.clear = colourOf(loader, owner, "transparentcolor", (Colour){0});
    picture.size = picture.file ? picture.file->size : picture.size;
    picture.drawnSize = (Vec2){picture.size.x, picture.size.y};
    return picture;
}

static ArtPicture missingTile(TiledLoader *loader, const Tile *tile)
{
    reportError(loader->reader->diagnostics, tile->place,
                "this uses tile %d, which the tileset at %s:%d does not have", tile->id,
                tile->tileset->place.source->path, tile->tileset->place.line);
    return (ArtPicture){0};
}

static ArtPicture cutFromSheet(TiledLoader *loader, const Tile *tile)
{
    const Tileset *tileset = tile->tileset;
    const ArtFile *file = openTiledImage(loader, tileset->file, tileset->image);
    if (!file) {
        return (ArtPicture){0};
    }
    Point step = addPoints(tileset->tileSize, (Point){tileset->spacing, tileset->spacing});
    /* As in Tiled, the margin counts on one side only. */
    int columns = maxInt(0, file->size.x - tileset->margin + tileset->spacing) / step.x;
    int rows = maxInt(0, file->size.y - tileset->margin + tileset->spacing) / step.y;
    if (columns == 0 || tile->id / columns >= rows) {
        return missingTile(loader, tile);
    }
    return (ArtPicture){.file = file,
                        .corner = {tileset->margin + tile->id % columns * step.x,
                                   tileset->margin + tile->id / columns * step.y},
                        .size = tileset->tileSize,
                        .clear = tileset->clear};
}

static ArtPicture takeFromCollection(TiledLoader *loader, const Tile *tile)
{
    if (!textNode(tile->node, "image") && !findValue(tile->node, "imagedata")) {
        return missingTile(loader, tile);
    }
    ArtPicture picture = pictureOfImage(loader, tile->tileset->file, tile->node);
    picture.corner.x = integerOf(loader, tile->node, "x", 0, 0, LARGEST_IMAGE);
    picture.corner.y = integerOf(loader, tile->node, "y", 0, 0, LARGEST_IMAGE);
    picture.size.x = integerOf(loader, tile->node, "width", picture.size.x, 1, LARGEST_IMAGE);
    picture.size.y = integerOf(loader, tile->node, "height", picture.size.y, 1, LARGEST_IMAGE);
    return picture;
}

ArtPicture pictureOfTile(TiledLoader *loader, const Tile *tile)
{
    ArtPicture picture =
        tile->tileset->image ? cutFromSheet(loader, tile) : takeFromCollection(loader, tile);
    picture.drawnSize = (Vec2){picture.size.x, picture.size.y};
    picture.offset = tile->tileset->offset;
    return picture;
}
