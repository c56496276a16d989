#include "stage/draw/figures.h"

#include "engine/tile_layer.h"

#define STRIDE_SECONDS 0.4
/* Objects are never darker than this, since an objective can be known on unexplored ground. */
#define DARKEST_OBJECT 0.55
/* How far below a tile's centre a figure's feet are, in tiles. */
#define FOOT_DROP 0.33
/* The height in tiles above which a figure can hide another. */
#define TALL_FIGURE 1.45
#define FAINT_OPACITY 0.5
#define SHOW_THROUGH_OPACITY 0.8

const Image *poseFrame(const Sheet *sheet, Pose pose, double progress)
{
    int row = (int)pose < sheet->rows ? (int)pose : POSE_IDLE;
    return &sheet->frames[row * sheet->columns + (int)(fmod(progress, 1) * sheet->columns)];
}

double enlargementOf(const Sheet *sheet, double size)
{
    if (size <= 1) {
        return 1;
    }
    double width = sheet->size.x * sheet->frames->visiblePart.w;
    return width > 0 ? clamp(size / width, 1, size) : size;
}

void drawUpright(Canvas *canvas, const View *view, const Sheet *sheet, const Image *frame,
                 Vec2 world, double size, bool mirrored, Colour tint, Blend blend)
{
    double tile = TILE_SIZE * view->scale;
    double scale = tile * enlargementOf(sheet, size);
    Vec2 centre = worldToScreen(view, world);
    /* Position and size are rounded separately, so that a walking figure keeps its size. */
    Vec2 pixels = {round(sheet->size.x * scale), round(sheet->size.y * scale)};
    Rect box = {floor(centre.x - pixels.x / 2 + 0.5001),
                floor(centre.y + size * tile / 2 + 0.5001) - pixels.y, pixels.x, pixels.y};
    if (mirrored) {
        box = (Rect){box.x + box.w, box.y, -box.w, box.h};
    }
    drawImage(canvas, frame, box, tint, blend);
}

Rect figureBox(const DrawContext *draw, const View *view, const EntityType *type, Vec2 world)
{
    const Sheet *sheet =
        sheetOf(&draw->engine->art, themedSprite(draw->stage.scenario->theme, type->sprite));
    double tile = TILE_SIZE * view->scale;
    Vec2 size = scaleVec(sheet->size, tile * enlargementOf(sheet, sizeOf(type)));
    Vec2 centre = worldToScreen(view, world);
    Rect part = sheet->frames->visiblePart;
    return (Rect){centre.x - part.w * size.x / 2,
                  centre.y + sizeOf(type) * tile / 2 - (1 - part.y) * size.y, part.w * size.x,
                  part.h * size.y};
}

void drawFaintFigure(const DrawContext *draw, const View *view, const EntityType *type, Point tile)
{
    const Sheet *sheet =
        sheetOf(&draw->engine->art, themedSprite(draw->stage.scenario->theme, type->sprite));
    drawUpright(&draw->engine->canvas, view, sheet, sheet->frames,
                footprintCentre(tile, sizeOf(type)), sizeOf(type), false,
                fadeColour(type->tint, FAINT_OPACITY), BLEND_NORMAL);
}

Vec2 drawnPlace(const DrawContext *draw, EntityId id, double between)
{
    const Actor *actor = &draw->stage.actors->items[id];
    return lerpVec(actor->previous, actor->at, between);
}

static bool isNearView(const View *view, Vec2 world)
{
    Rect screen = {0, 0, view->size.x, view->size.y};
    return rectContains(insetRect(screen, -2 * TILE_SIZE * view->scale),
                        worldToScreen(view, world));
}

const EntityType *typeInView(const DrawContext *draw, const View *view, EntityId id)
{
    const Entity *entity = entityOf(draw->stage.shown, id);
    return !entity->gone && isNearView(view, draw->stage.actors->items[id].at) ? entity->type
                                                                               : NULL;
}

/* A door's second frame is for a wall that runs up and down the screen. */
static unsigned variantOf(const DrawContext *draw, const View *view, const EntityType *type,
                          Point tile)
{
    if (!type->becomes && !type->blocksSight) {
        return tileNoise(tile, 0);
    }
    const Battle *shown = draw->stage.shown;
    return isWalkable(shown, addPoints(tile, mapDirection(view->facing, 1))) &&
           !isWalkable(shown, addPoints(tile, mapDirection(view->facing, 0)));
}

static const Image *currentFrame(const DrawContext *draw, const View *view, EntityId id,
                                 const Sheet *sheet)
{
    const EntityType *type = entityOf(draw->stage.shown, id)->type;
    const Actor *actor = &draw->stage.actors->items[id];
    if (actor->pose != POSE_IDLE) {
        double seconds = actor->pose == POSE_WALK ? STRIDE_SECONDS : actor->poseSeconds;
        return poseFrame(sheet, actor->pose, actor->poseElapsed / seconds);
    }
    if (sheet->fps == 0 && type->kind == KIND_OBJECT) {
        return frameOf(sheet, variantOf(draw, view, type, entityOf(draw->stage.shown, id)->at));
    }
    double phase = id * 0.37; /* so that a crowd does not bob in step */
    return poseFrame(sheet, POSE_IDLE,
                     (double)draw->stage.ticks * TICK_SECONDS * sheet->fps / sheet->columns +
                         phase);
}

static void drawEntity(const DrawContext *draw, const View *view, EntityId id, double between,
                       double opacity)
{
    const Entity *entity = entityOf(draw->stage.shown, id);
    const EntityType *type = entity->type;
    const Actor *actor = &draw->stage.actors->items[id];
    Art *art = &draw->engine->art;
    const Sheet *sheet = sheetOf(art, themedSprite(draw->stage.scenario->theme, type->sprite));
    const Image *frame = currentFrame(draw, view, id, sheet);
    bool isFigure = type->kind == KIND_UNIT;
    bool mirrored = isFigure && rotateVecBy(actor->facing, view->turn).x < 0;
    bool spent = isFigure && entity->ap == 0 && type->ap > 0 &&
                 entity->side == sideToMove(draw->stage.shown) && draw->stage.awaitsHuman;
    double shade = spent      ? 0.3
                   : isFigure ? 0
                              : fmin(darknessAt(&draw->stage, entity->at), DARKEST_OBJECT);
    Colour tint = fadeColour(mixColours(type->tint, (Colour){0, 0, 0, type->tint.a}, shade),
                             actor->opacity * opacity);
    Vec2 place = addVec(drawnPlace(draw, id, between), actor->offset);

    drawUpright(art->canvas, view, sheet, frame, place, entity->size, mirrored, tint, BLEND_NORMAL);
    for (int i = 0; i < 2 && actor->flash > 0; i++) {
        drawUpright(art->canvas, view, sheet, frame, place, entity->size, mirrored,
                    fadeColour(WHITE, actor->flash), BLEND_ADD);
    }
    AttachmentList attachments = attachmentsOf(draw->stage.shown, id);
    for (int i = 0; i < attachments.count; i++) {
        const Status *status = attachments.items[i].status;
        if (status->aura) {
            double size = 1.45 * entity->size * TILE_SIZE * view->scale;
            Vec2 middle = worldToScreen(view, place);
            middle.y -= 0.12 * size;
            drawImage(art->canvas, imageOf(art, status->aura), rectAround(middle, size, size),
                      fadeColour(status->colour, 0.8), BLEND_NORMAL);
        }
    }
}

/* `width` is a share of the entity's own. */
static void drawUnderfoot(const DrawContext *draw, const View *view, EntityId id, double between,
                          const char *sprite, double width, Colour colour)
{
    double tile = entityOf(draw->stage.shown, id)->size * TILE_SIZE * view->scale;
    Vec2 feet = worldToScreen(view, drawnPlace(draw, id, between));
    feet.y += FOOT_DROP * tile;
    drawImage(&draw->engine->canvas, imageOf(&draw->engine->art, sprite),
              rectAround(feet, width * tile, width * tile / 2), colour, BLEND_NORMAL);
}

void drawUnderFigures(const DrawContext *draw, const Scenery *scenery, const View *view,
                      double between)
{
    for (EntityId id = 0; id < draw->stage.actors->count; id++) {
        const EntityType *type = typeInView(draw, view, id);
        const Entity *entity = entityOf(draw->stage.shown, id);
        if (type && type->light.a > 0 && !isJoined(&draw->cache->joined, entity)) {
            drawGlow(scenery, view, worldToScreen(view, drawnPlace(draw, id, between)),
                     1 + sizeOf(type),
                     fadeColour(type->light, draw->stage.actors->items[id].opacity *
                                                 (1 - darknessAt(&draw->stage, entity->at))));
        }
    }
    for (EntityId id = 0; id < draw->stage.actors->count; id++) {
        const EntityType *type = typeInView(draw, view, id);
        if (type && type->flat &&
            !isJoined(&draw->cache->joined, entityOf(draw->stage.shown, id))) {
            drawEntity(draw, view, id, between, 1);
        }
    }
    for (EntityId id = 0; id < draw->stage.actors->count; id++) {
        const EntityType *type = typeInView(draw, view, id);
        if (type && !type->flat && (type->kind == KIND_UNIT || !type->becomes)) {
            drawUnderfoot(draw, view, id, between, draw->stage.style->shapes.shadow, 0.875,
                          fadeColour(BLACK, 0.6 * draw->stage.actors->items[id].opacity));
        }
    }
}

static int compareDepths(const void *a, const void *b)
{
    const DepthEntry *first = a;
    const DepthEntry *second = b;
    if (first->depth != second->depth) {
        return first->depth < second->depth ? -1 : 1;
    }
    return first->id != second->id
               ? first->id - second->id
               : first->tile.x + first->tile.y - second->tile.x - second->tile.y;
}

static void gatherFigures(const DrawContext *draw, const Scenery *scenery, const View *view,
                          double between)
{
    const Map *map = draw->stage.shown->map;
    draw->cache->depthOrder.count = 0;
    Box cells =
        visibleCells(view, (Vec2){TILE_SIZE, TILE_SIZE}, (Point){map->width, map->height}, 1);
    for (int y = cells.from.y; y <= cells.to.y && !isDrawnPlain(draw, view); y++) {
        for (Point tile = {cells.from.x, y}; tile.x <= cells.to.x; tile.x++) {
            if (terrainAt(draw->stage.shown, tile)->style == STYLE_PROP &&
                isThemed(scenery, tile)) {
                ARRAY_PUSH(&draw->cache->depthOrder,
                           (DepthEntry){worldToScreen(view, tileCentre(tile)).y, NO_ENTITY, tile});
            }
        }
    }
    for (EntityId id = 0; id < draw->stage.actors->count; id++) {
        const EntityType *type = typeInView(draw, view, id);
        if (type && !type->flat) {
            /* A large unit is sorted with the row of tiles that its feet are on. */
            double depth = worldToScreen(view, drawnPlace(draw, id, between)).y +
                           (sizeOf(type) - 1) * TILE_SIZE * view->scale / 2 +
                           (type->kind == KIND_UNIT ? 0.5 : 0);
            ARRAY_PUSH(&draw->cache->depthOrder, (DepthEntry){.depth = depth, .id = id});
        }
    }
    if (draw->cache->depthOrder.count > 1) {
        qsort(draw->cache->depthOrder.items, (size_t)draw->cache->depthOrder.count,
              sizeof(DepthEntry), compareDepths);
    }
}

static void drawRings(const DrawContext *draw, const View *view, double between)
{
    const Palette *colours = paletteOf(draw->engine);
    const Map *map = draw->stage.shown->map;
    for (EntityId id = 0; id < draw->stage.actors->count; id++) {
        const Entity *unit = entityOf(draw->stage.shown, id);
        bool chosen = id == draw->stage.activeUnit;
        if (typeInView(draw, view, id) && (chosen || needsSideMarker(map, unit))) {
            drawUnderfoot(draw, view, id, between, draw->stage.style->shapes.select,
                          chosen ? 1 : 0.9,
                          chosen ? colours->accent
                                 : fadeColour(sideColour(colours, map, unit->side),
                                              0.85 * draw->stage.actors->items[id].opacity));
        }
    }
}

/* Empty unless it is a unit that is standing still. */
static Rect boxOfStandingUnit(const DrawContext *draw, const View *view, EntityId id)
{
    if (id == NO_ENTITY || !isUnit(entityOf(draw->stage.shown, id)) ||
        draw->stage.actors->items[id].pose == POSE_WALK) {
        return (Rect){0};
    }
    return figureBox(draw, view, entityOf(draw->stage.shown, id)->type,
                     draw->stage.actors->items[id].at);
}

/* A tall figure can hide the whole of a unit behind it, which is then drawn again on top. */
static void drawCoveredUnits(const DrawContext *draw, const View *view, double between)
{
    const DepthEntry *order = draw->cache->depthOrder.items;
    int count = draw->cache->depthOrder.count;
    double tile = TILE_SIZE * view->scale;
    for (int front = 1; front < count; front++) {
        Rect cover = boxOfStandingUnit(draw, view, order[front].id);
        for (int back = 0; back < front && cover.h > TALL_FIGURE * tile; back++) {
            Rect box = boxOfStandingUnit(draw, view, order[back].id);
            Vec2 belowFace = {box.x + box.w / 2, box.y + 0.6 * box.h};
            if (box.h > 0 && rectContains(cover, belowFace) && box.y < cover.y + tile / 2) {
                drawEntity(draw, view, order[back].id, between, SHOW_THROUGH_OPACITY);
            }
        }
    }
}

void drawFigures(const DrawContext *draw, const Scenery *scenery, const View *view, double between)
{
    drawRings(draw, view, between);
    gatherFigures(draw, scenery, view, between);
    for (int i = 0; i < draw->cache->depthOrder.count; i++) {
        const DepthEntry *figure = &draw->cache->depthOrder.items[i];
        if (figure->id != NO_ENTITY) {
            drawEntity(draw, view, figure->id, between, 1);
            continue;
        }
        const Sheet *sheet = sheetOf(
            &draw->engine->art, themedSprite(draw->stage.scenario->theme,
                                             terrainAt(draw->stage.shown, figure->tile)->sprite));
        drawUpright(&draw->engine->canvas, view, sheet, frameForTile(scenery, sheet, figure->tile),
                    tileCentre(figure->tile), 1, false,
                    mixColours(WHITE, BLACK, darknessAt(&draw->stage, figure->tile)), BLEND_NORMAL);
    }
    drawCoveredUnits(draw, view, between);
}
