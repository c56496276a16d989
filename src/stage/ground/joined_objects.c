/* The objects that could join are sorted, so that a neighbour is found by binary search. Blocks are
 * taken first, from the top left, and what is left over may then join into patches. */
#include "stage/ground/joined_objects.h"

#include <string.h>

#include "engine/tile_layer.h"
#include "stage/ground/joins.h"

static int compareObjects(const void *a, const void *b)
{
    const JoinedObject *first = a;
    const JoinedObject *second = b;
    Point gap = subtractPoints(first->tile, second->tile);
    return gap.y ? gap.y : gap.x ? gap.x : strcmp(first->type->id, second->type->id);
}

static JoinedObject *findObject(const JoinedObjects *objects, const EntityType *type, Point tile)
{
    return objects->count > 0
               ? bsearch(&(JoinedObject){tile, .type = type}, objects->items,
                         (size_t)objects->count, sizeof(JoinedObject), compareObjects)
               : NULL;
}

static void gatherObjects(JoinedObjects *objects, const StageView *stage, Art *art)
{
    objects->count = 0;
    for (EntityId id = 0; id < stage->actors->count; id++) {
        const Entity *entity = entityOf(stage->shown, id);
        const Actor *actor = &stage->actors->items[id];
        if (entity->gone || !entity->type->flat || entity->size > 1 ||
            vecDistance(actor->at, entityCentre(entity)) > 0) {
            continue;
        }
        const EntityType *type = entity->type;
        const Sheet *sheet = sheetOf(art, themedSprite(stage->scenario->theme, type->sprite));
        if (sheet->joined || sheet->block) {
            ARRAY_PUSH(objects, (JoinedObject){entity->at, type, sheet,
                                               .tint = fadeColour(type->tint, actor->opacity)});
        }
    }
    if (objects->count > 1) {
        qsort(objects->items, (size_t)objects->count, sizeof(JoinedObject), compareObjects);
    }
}

static Box blockAt(Point corner, const Sheet *block)
{
    Point size = {maxInt(1, (int)lround(block->size.x)), maxInt(1, (int)lround(block->size.y))};
    return (Box){corner, {corner.x + size.x - 1, corner.y + size.y - 1}};
}

static void joinBlock(JoinedObjects *objects, JoinedObject *corner, const Sheet *block)
{
    Box tiles = blockAt(corner->tile, block);
    FOR_EACH_TILE (tile, tiles) {
        const JoinedObject *part = findObject(objects, corner->type, tile);
        if (!part || part->role != JOINED_NOT) {
            return;
        }
    }
    FOR_EACH_TILE (tile, tiles) {
        findObject(objects, corner->type, tile)->role = JOINED_BLOCK_PART;
    }
    corner->role = JOINED_BLOCK_CORNER;
    corner->sheet = block;
}

static bool continuesPatch(const JoinedObjects *objects, const JoinedObject *object, Point step)
{
    const JoinedObject *next = findObject(objects, object->type, addPoints(object->tile, step));
    return next && (next->role == JOINED_NOT || next->role == JOINED_PATCH);
}

static void joinPatch(const JoinedObjects *objects, JoinedObject *object, const Sheet *patch)
{
    for (int i = 0; i < STRAIGHT_DIRECTIONS && patch->columns == 10 && patch->rows == 2; i++) {
        if (continuesPatch(objects, object, DIRECTIONS[i])) {
            object->role = JOINED_PATCH;
            object->sheet = patch;
        }
    }
}

void findJoinedObjects(JoinedObjects *objects, const StageView *stage, Art *art)
{
    gatherObjects(objects, stage, art);
    for (int i = 0; i < objects->count; i++) {
        JoinedObject *object = &objects->items[i];
        if (object->role == JOINED_NOT && object->sheet->block) {
            const Sheet *block = sheetOf(art, object->sheet->block);
            if (block->frames->levelCount > 0) {
                joinBlock(objects, object, block);
            }
        }
    }
    for (int i = 0; i < objects->count; i++) {
        JoinedObject *object = &objects->items[i];
        if (object->role == JOINED_NOT && object->sheet->joined) {
            joinPatch(objects, object, sheetOf(art, object->sheet->joined));
        }
    }
}

static void drawPatch(const JoinedObjects *objects, const JoinedObject *object, Canvas *canvas,
                      const View *view)
{
    const double half = TILE_SIZE / 2.0;
    for (int i = 0; i < 4; i++) {
        Point cell = {2 * object->tile.x + i % 2, 2 * object->tile.y + i / 2};
        Point corner = cornerOfQuarter(cell);
        const Image *image = joinQuarter(object->sheet, corner,
                                         continuesPatch(objects, object, (Point){corner.x, 0}),
                                         continuesPatch(objects, object, (Point){0, corner.y}),
                                         continuesPatch(objects, object, corner));
        drawGroundSprite(canvas, view,
                         &(GroundSprite){image,
                                         {cell.x * half, cell.y * half, half, half},
                                         .tint = object->tint});
    }
}

/* A square picture stays upright when the view turns. Any other has to turn with the map. */
static void drawBlock(const JoinedObject *corner, Canvas *canvas, const View *view)
{
    Box tiles = blockAt(corner->tile, corner->sheet);
    Rect area = growRectTo(tileRect(tiles.from), rectCorner(tileRect(tiles.to), 2));
    drawGroundSprite(canvas, view,
                     &(GroundSprite){corner->sheet->frames, area,
                                     area.w == area.h ? view->facing : 0, .tint = corner->tint});
}

void drawJoinedObjects(const JoinedObjects *objects, Canvas *canvas, const View *view)
{
    Rect seen = visibleWorld(view);
    for (int i = 0; i < objects->count; i++) {
        const JoinedObject *object = &objects->items[i];
        if (object->role == JOINED_BLOCK_CORNER) {
            drawBlock(object, canvas, view);
        } else if (object->role == JOINED_PATCH && rectsOverlap(tileRect(object->tile), seen)) {
            drawPatch(objects, object, canvas, view);
        }
    }
}

bool isJoined(const JoinedObjects *objects, const Entity *entity)
{
    const JoinedObject *object =
        entity->type->flat ? findObject(objects, entity->type, entity->at) : NULL;
    return object && object->role != JOINED_NOT;
}
