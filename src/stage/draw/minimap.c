#include "stage/draw/minimap.h"

#include "camera/zones.h"
#include "engine/tile_layer.h"

static void paint(const DrawContext *draw)
{
    Minimap *minimap = &draw->cache->minimap;
    const Map *map = draw->stage.shown->map;
    int explored =
        draw->stage.viewer == SIDE_NONE ? 0 : draw->stage.shown->stats[draw->stage.viewer].explored;
    if (minimap->texture && minimap->explored == explored &&
        minimap->viewer == (int)draw->stage.viewer) {
        return;
    }
    if (!minimap->texture) {
        minimap->texture =
            createTexture(draw->engine->canvas.renderer, map->width, map->height, true);
    }
    minimap->explored = explored;
    minimap->viewer = (int)draw->stage.viewer;
    Uint32 *pixels = allocate((size_t)tileCount(map), sizeof *pixels);
    for (int i = 0; i < tileCount(map); i++) {
        bool known = draw->stage.viewer == SIDE_NONE ||
                     (draw->stage.shown->tiles.items[i] & (1 << draw->stage.viewer));
        pixels[i] = known ? packColour(map->tiles[i]->colour) : 0;
    }
    SDL_UpdateTexture(minimap->texture, NULL, pixels, map->width * (int)sizeof *pixels);
    free(pixels);
}

void drawPlainMap(const DrawContext *draw, const View *view)
{
    paint(draw);
    const Map *map = draw->stage.shown->map;
    Image image = {.size = {map->width, map->height},
                   .visiblePart = {0, 0, 1, 1},
                   .levels = {{draw->cache->minimap.texture, .uv = {0, 0, 1, 1}}},
                   .levelCount = draw->cache->minimap.texture != NULL};
    drawGroundSprite(
        &draw->engine->canvas, view,
        &(GroundSprite){.image = &image, .area = draw->stage.camera->world, .tint = WHITE});
}

/* Wizards are round and ghosts are diamonds, so that colour is not the only difference. */
static void drawDots(const DrawContext *draw, const View *view, bool ghosts)
{
    Engine *engine = draw->engine;
    const Palette *colours = paletteOf(engine);
    for (EntityId id = 0; id < draw->stage.shown->entities.count; id++) {
        const EntityType *type = typeKnownTo(draw->stage.shown, draw->stage.viewer, id);
        bool isGhost = type && entityOf(draw->stage.shown, id)->side == SIDE_GHOSTS;
        if (!type || (type->kind != KIND_UNIT && !type->onPickup) || isGhost != ghosts) {
            continue;
        }
        bool chosen = id == draw->stage.activeUnit;
        double size = engine->pointScale * (type->onPickup ? 3 : ghosts ? 8 : 6);
        Colour colour = type->onPickup ? colours->good
                        : chosen       ? colours->accent
                        : ghosts       ? colours->ghosts
                                       : colours->wizards;
        drawImage(&engine->canvas,
                  imageOf(&engine->art,
                          ghosts ? draw->stage.style->icons.action : draw->stage.style->shapes.dot),
                  rectAround(worldToScreen(view, draw->stage.actors->items[id].at), size, size),
                  colour, BLEND_NORMAL);
    }
}

static void drawExits(const DrawContext *draw, const View *view)
{
    const Mission *mission = &draw->stage.shown->map->mission;
    for (int i = 0; i < mission->objectives.count; i++) {
        const Area *area = &mission->objectives.items[i].area;
        for (int box = 0;
             box < area->count && isExitShownTo(draw->stage.shown, draw->stage.viewer, i); box++) {
            Vec2 corners[4];
            screenCorners(view, boxRect(area->items[box]), corners);
            fillQuad(&draw->engine->canvas, corners, paletteOf(draw->engine)->good);
        }
    }
}

void drawMinimap(const DrawContext *draw, const View *camera)
{
    Canvas *canvas = &draw->engine->canvas;
    View view = fitMinimap(&draw->stage);
    Rect clip = insetRect(draw->stage.hud->minimapBox, -3 * draw->engine->pointScale);
    clipCanvas(canvas, &clip);
    drawPlainMap(draw, &view);
    drawExits(draw, &view);
    drawDots(draw, &view, false);
    drawDots(draw, &view, true);
    Vec2 corners[4];
    for (int i = 0; i < 4; i++) {
        corners[i] = worldToScreen(
            &view,
            screenToWorld(camera, rectCorner((Rect){0, 0, camera->size.x, camera->size.y}, i)));
    }
    outlineQuad(canvas, corners, draw->engine->pointScale,
                fadeColour(paletteOf(draw->engine)->text, 0.75));
    clipCanvas(canvas, NULL);
}
