/* Every shape becomes a polygon in the map's pixels. The cells that it covers are found by a
 * scanline through the centre of each row, with the even-odd rule, and equal runs in adjacent rows
 * are merged into boxes. */
#include "content/maps/tiled/tiled_objects.h"

#include <string.h>

#include "base/number.h"
#include "content/maps/tiled/tiled_properties.h"
#include "content/maps/tiled/tiled_syntax.h"
#include "rules/state/definitions.h"

enum { ELLIPSE_SIDES = 32, BOXES_SEARCHED = 16 };

typedef ARRAY(Vec2) Outline;

/* What an object starts from. All zeroes is no template. */
typedef struct Template {
    const Node *node, *properties;
    uint32_t cell;
} Template;

static uint32_t numberOfTile(TiledLoader *loader, const Node *node)
{
    return (uint32_t)numberOf(loader, node, "gid", 0, 0, UINT32_MAX);
}

/* A template numbers its tile by a tileset of its own, which the map need not list. */
static uint32_t cellOfTemplate(TiledMap *map, const TiledFile *file, const Node *object)
{
    uint32_t number = numberOfTile(map->loader, object);
    const Node *entry = findValue(file->root, "tileset");
    TileRange range = entry ? readTileRange(map->loader, file, entry) : (TileRange){0};
    int id = cellIndex(number) - range.first;
    if (range.tileset && id >= 0) {
        return (uint32_t)useTile(map->loader, &map->tiles, range.tileset, id, object->place) |
               (number & FLIPS);
    }
    if (number != 0 && (!entry || range.tileset)) {
        reportError(map->loader->reader->diagnostics, object->place,
                    "tile number %d is not in the template's tileset", cellIndex(number));
    }
    return 0;
}

static Template templateOf(TiledMap *map, const Node *instance)
{
    TiledLoader *loader = map->loader;
    const Node *reference = textNode(instance, "template");
    const TiledFile *file = reference ? openTiledFile(loader, map->file, reference) : NULL;
    if (!file) {
        return (Template){0};
    }
    Line key = formatLine("template %p", (const void *)file);
    Template *template = getCached(loader, key);
    if (!template) {
        template = arenaAllocate(loader->arena, 1, sizeof *template);
        setCached(loader, key, template);
        template->node = findValue(file->root, "object");
        template->properties = propertiesOf(loader, file, template->node);
        if (template->node) {
            template->cell = cellOfTemplate(map, file, template->node);
        } else {
            reportError(loader->reader->diagnostics, file->root->place,
                        "expected a template, with an 'object'");
        }
    }
    return *template;
}

/* XML writes them as "x,y x,y". */
static void scanPoints(TiledLoader *loader, const Node *points, Outline *outline)
{
    const char *text = points->text;
    while (text[strspn(text, " \t\r\n")] && spend(loader, BUDGET_VALUES, 1, points->place)) {
        const char *comma = NULL;
        const char *end = NULL;
        double x = parseNumber(text, &comma);
        double y = *comma == ',' ? parseNumber(comma + 1, &end) : NAN;
        if (!(fabs(x) <= MAX_TILED_LENGTH && fabs(y) <= MAX_TILED_LENGTH) || end == comma + 1) {
            reportError(loader->reader->diagnostics, points->place,
                        "expected points such as \"0,0 32,0 32,32\"");
            return;
        }
        ARRAY_PUSH(outline, (Vec2){x, y});
        text = end;
    }
}

static void readPoints(TiledLoader *loader, const Node *shape, Outline *outline)
{
    if (textNode(shape, "points")) {
        scanPoints(loader, textNode(shape, "points"), outline);
    }
    for (int i = 0; shape->kind == NODE_LIST && i < shape->entries.count; i++) {
        ARRAY_PUSH(outline, vectorOf(loader, shape->entries.items[i].value, "x", "y"));
    }
}

/* The bounding box relative to the object's position, before rotation. */
static Rect boxOf(TiledMap *map, const Node *node, uint32_t cell)
{
    Vec2 size = vectorOf(map->loader, node, "width", "height");
    if (cellIndex(cell) == 0) {
        return (Rect){0, 0, size.x, size.y};
    }
    const Tile *tile = &map->tiles.items[cellIndex(cell)];
    const Tileset *tileset = tile->tileset;
    if (size.x == 0 || size.y == 0) {
        Point own = tileset->image ? tileset->tileSize : pictureOfTile(map->loader, tile).size;
        size = (Vec2){size.x == 0 ? own.x : size.x, size.y == 0 ? own.y : size.y};
    }
    return (Rect){-tileset->anchor.x * size.x, -tileset->anchor.y * size.y, size.x, size.y};
}

/* Fills in the outline, and returns its bounding box. */
static Rect traceOutline(TiledMap *map, const Node *node, uint32_t cell, Outline *outline)
{
    const Node *polygon = findValue(node, "polygon");
    polygon = polygon ? polygon : findValue(node, "polyline");
    if (polygon && cell == 0) {
        readPoints(map->loader, polygon, outline);
    }
    if (outline->count > 0) {
        Rect box = rectAround(outline->items[0], 0, 0);
        for (int i = 1; i < outline->count; i++) {
            box = growRectTo(box, outline->items[i]);
        }
        return box;
    }
    if (findValue(node, "capsule")) {
        reportIgnored(map->loader, node->place, formatLine("a capsule is taken for a rectangle"));
    }
    Rect box = boxOf(map, node, cell);
    bool isRound = cell == 0 && findValue(node, "ellipse") && boolOf(node, "ellipse", true);
    for (int i = 0; i < (isRound ? ELLIPSE_SIDES : 4); i++) {
        Vec2 spoke = unitVec(360.0 * i / ELLIPSE_SIDES);
        spoke = (Vec2){spoke.x * box.w / 2, spoke.y * box.h / 2};
        ARRAY_PUSH(outline, isRound ? addVec(rectCentre(box), spoke) : rectCorner(box, i));
    }
    return box;
}

static void placeObject(TiledMap *map, const TiledLayer *layer, const Node *node,
                        TiledObject *object)
{
    Outline outline = {0};
    Rect box = traceOutline(map, node, object->cell, &outline);
    Vec2 at = addVec(vectorOf(map->loader, node, "x", "y"), addVec(layer->offset, map->origin));
    Vec2 turn =
        unitVec(numberOf(map->loader, node, "rotation", 0, -MAX_TILED_LENGTH, MAX_TILED_LENGTH));
    for (int i = 0; i < outline.count; i++) {
        outline.items[i] = addVec(at, rotateVecBy(outline.items[i], turn));
    }
    /* An image that is taller than a cell belongs to the cell at its bottom. */
    Vec2 foot = rectCentre(box);
    foot.y += object->cell ? fmax(0, box.h - map->tileSize.y) / 2 : 0;
    object->y = at.y;
    object->foot = addVec(at, rotateVecBy(foot, turn));
    object->outline.items =
        arenaCopy(map->loader->arena, outline.items, (size_t)outline.count, sizeof(Vec2));
    object->outline.count = outline.count;
    spend(map->loader, BUDGET_VALUES, outline.count, object->place);
    ARRAY_FREE(&outline);
}

static TiledObject readObject(TiledMap *map, const TiledLayer *layer, const Node *instance)
{
    TiledLoader *loader = map->loader;
    Arena *arena = loader->arena;
    Template template = templateOf(map, instance);
    TiledObject object = {.place = instance->place, .cell = template.cell};
    if (findValue(instance, "gid")) {
        object.cell = cellFor(map, numberOfTile(loader, instance), instance->place);
    }
    Tile tile = map->tiles.items[cellIndex(object.cell)];
    if (!spendOnCopy(loader, template.node, object.place) ||
        !spendOnCopy(loader, tile.node, object.place) ||
        !spendOnCopy(loader, tile.properties, object.place)) {
        return object;
    }
    const Node *node = overlayNodes(arena, template.node, instance);
    object.name = textNode(node, "name");
    object.visible = boolOf(node, "visible", true);
    object.class = classOf(instance) ? classOf(instance) : classOf(template.node);
    object.class = object.class ? object.class : tile.class;
    object.properties =
        overlayNodes(arena, overlayNodes(arena, tile.properties, template.properties),
                     propertiesOf(loader, map->file, instance));
    placeObject(map, layer, node, &object);
    return object;
}

void readObjects(TiledMap *map, TiledLayer *layer)
{
    const Node *list = listOf(layer->node, "objects");
    /* Charge extra, since an object costs more to load than its few values suggest. */
    if (!spend(map->loader, BUDGET_VALUES, 2 * list->entries.count, layer->node->place)) {
        return;
    }
    layer->objects.items =
        arenaAllocate(map->loader->arena, (size_t)list->entries.count, sizeof(TiledObject));
    for (int i = 0; i < list->entries.count && !shouldStopLoading(map->loader); i++) {
        layer->objects.items[layer->objects.count++] =
            readObject(map, layer, list->entries.items[i].value);
    }
}

Point tileUnder(const TiledMap *map, const TiledObject *object)
{
    return (Point){
        (int)clamp(floor(object->foot.x / map->tileSize.x), -MAX_TILED_LENGTH, MAX_TILED_LENGTH),
        (int)clamp(floor(object->foot.y / map->tileSize.y), -MAX_TILED_LENGTH, MAX_TILED_LENGTH)};
}

Point cornerUnder(const TiledMap *map, const TiledObject *object, int size)
{
    Vec2 least = object->foot;
    Vec2 most = object->foot;
    for (int i = 0; i < object->outline.count; i++) {
        Vec2 corner = object->outline.items[i];
        least = (Vec2){fmin(least.x, corner.x), fmin(least.y, corner.y)};
        most = (Vec2){fmax(most.x, corner.x), fmax(most.y, corner.y)};
    }
    TiledObject moved = *object;
    Vec2 tile = map->tileSize;
    if (most.x - least.x > (size - 0.5) * tile.x && most.y - least.y > (size - 0.5) * tile.y) {
        /* A shape's foot is its centre, and an image's is in its bottom row. */
        moved.foot.x -= (size - 1) * tile.x / 2;
        moved.foot.y -= (size - 1) * tile.y / (object->cell ? 1 : 2);
    }
    return tileUnder(map, &moved);
}

/* The first of `count` cells whose centre is at or beyond the length, or else `count`. */
static int cellFrom(double length, double tileLength, int count)
{
    return (int)clamp(ceil(length / tileLength - 0.5), 0, count);
}

/* A run that repeats the row above only makes that box taller. */
static void addRun(Boxes *boxes, Box run)
{
    for (int i = maxInt(0, boxes->count - BOXES_SEARCHED); i < boxes->count; i++) {
        Box *box = &boxes->items[i];
        if (box->from.x == run.from.x && box->to.x == run.to.x && box->to.y == run.to.y - 1) {
            box->to.y++;
            return;
        }
    }
    ARRAY_PUSH(boxes, run);
}

/* Going right, each side that is crossed leads into the shape or out of it. */
static void coverRow(const TiledMap *map, const TiledObject *object, int y, Boxes *boxes)
{
    bool crossed[MAX_MAP_SIZE + 1] = {false};
    int left = map->size.x;
    int right = 0;
    double level = (y + 0.5) * map->tileSize.y;
    for (int i = 0; i < object->outline.count; i++) {
        Vec2 a = object->outline.items[i];
        Vec2 b = object->outline.items[(i + 1) % object->outline.count];
        if ((a.y <= level) != (b.y <= level)) {
            int x =
                cellFrom(lerp(a.x, b.x, (level - a.y) / (b.y - a.y)), map->tileSize.x, map->size.x);
            crossed[x] = !crossed[x];
            left = minInt(left, x);
            right = maxInt(right, x);
        }
    }
    spend(map->loader, BUDGET_AREAS, object->outline.count + maxInt(0, right - left),
          object->place);
    for (int x = left, start = -1; x <= right; x++) {
        if (crossed[x] && start >= 0) {
            addRun(boxes, (Box){{start, y}, {x - 1, y}});
            spend(map->loader, BUDGET_AREAS, BOXES_SEARCHED, object->place);
            start = -1;
        } else if (crossed[x]) {
            start = x;
        }
    }
}

void coverObject(const TiledMap *map, const TiledObject *object, Boxes *boxes)
{
    Rect bounds = rectAround(object->foot, 0, 0);
    for (int i = 0; i < object->outline.count; i++) {
        bounds = growRectTo(bounds, object->outline.items[i]);
    }
    int end = cellFrom(bounds.y + bounds.h, map->tileSize.y, map->size.y);
    for (int y = cellFrom(bounds.y, map->tileSize.y, map->size.y);
         y < end && !shouldStopLoading(map->loader); y++) {
        coverRow(map, object, y, boxes);
    }
    Point under = tileUnder(map, object);
    if (boxes->count == 0 && under.x >= 0 && under.y >= 0 && under.x < map->size.x &&
        under.y < map->size.y) {
        ARRAY_PUSH(boxes, (Box){under, under});
    }
}
