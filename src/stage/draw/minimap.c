#include "stage/draw/minimap.h"

#include "base/hash.h"
#include "camera/zones.h"
#include "engine/tile_layer.h"
#include "rules/query/objective_targets.h"

/* Changes whenever the known terrain does, and costs far less than looking at every tile. */
static uint64_t terrainSignature(const Battle *shown)
{
    uint64_t hash = 0;
    if (shown->isView) {
        hash =
            hashNumber((uint64_t)shown->viewer + 1, (uint64_t)shown->teams[shown->viewer].explored);
    }
    for (int i = 0; i < shown->changes.count; i++) {
        const TerrainChange *change = &shown->changes.items[i];
        hash = hashNumber(hash, (uint64_t)tileIndex(shown->map, change->at));
        hash = hashNumber(hash, packColour(change->now.terrain->colour));
    }
    return hash;
}

static void paint(const DrawContext *draw)
{
    Minimap *minimap = &draw->cache->minimap;
    const Battle *shown = draw->stage.shown;
    const Map *map = shown->map;
    uint64_t signature = terrainSignature(shown);
    if (minimap->texture && minimap->signature == signature) {
        return;
    }
    if (!minimap->texture) {
        minimap->texture =
            createTexture(draw->engine->canvas.renderer, map->width, map->height, true);
    }
    minimap->signature = signature;
    Uint32 *pixels = allocate((size_t)tileCount(map), sizeof *pixels);
    for (int i = 0; i < tileCount(map); i++) {
        Point tile = tileAtIndex(map, i);
        pixels[i] = isTileKnown(shown, tile) ? packColour(terrainAt(shown, tile)->colour) : 0;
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

static void drawDot(const DrawContext *draw, const View *view, EntityId id, const char *shape,
                    double points, Colour colour)
{
    double size = draw->engine->pointScale * points;
    drawImage(&draw->engine->canvas, imageOf(&draw->engine->art, shape),
              rectAround(worldToScreen(view, draw->stage.actors->items[id].at), size, size), colour,
              BLEND_NORMAL);
}

static void drawObjectDots(const DrawContext *draw, const View *view)
{
    const Palette *colours = paletteOf(draw->engine);
    for (EntityId id = 0; id < draw->stage.shown->entities.count; id++) {
        const Entity *object = entityOf(draw->stage.shown, id);
        if (isObject(object) && (isPickup(object->type) || isUsable(object->type))) {
            drawDot(draw, view, id, draw->stage.style->shapes.dot, 3,
                    isPickup(object->type) ? colours->good : colours->accent);
        }
    }
}

static void drawUnitDots(const DrawContext *draw, const View *view, Allegiance allegiance)
{
    const Palette *colours = paletteOf(draw->engine);
    const Map *map = draw->stage.shown->map;
    for (EntityId id = 0; id < draw->stage.shown->entities.count; id++) {
        const Entity *unit = entityOf(draw->stage.shown, id);
        if (isUnit(unit) && allegianceOf(map, unit->side, draw->stage.homeSide) == allegiance) {
            drawDot(draw, view, id, allegianceIcon(draw->stage.style, allegiance),
                    (allegiance == ALLEGIANCE_OWN ? 6 : 8) + 4 * (unit->size - 1),
                    id == draw->stage.activeUnit ? colours->accent
                                                 : sideColour(colours, map, unit->side));
        }
    }
}

static void drawMinimapExits(const DrawContext *draw, const View *view)
{
    const Map *map = draw->stage.shown->map;
    const Mission *mission = &map->mission;
    const Palette *colours = paletteOf(draw->engine);
    for (int i = 0; i < mission->objectives.count; i++) {
        const Objective *objective = &mission->objectives.items[i];
        for (int box = 0;
             box < objective->area.count && draw->stage.shown->objectives[i] == OBJECTIVE_OPEN;
             box++) {
            Vec2 corners[4];
            screenCorners(view, boxRect(objective->area.items[box]), corners);
            fillQuad(&draw->engine->canvas, corners,
                     isOwnObjective(map, objective, draw->stage.homeSide)
                         ? colours->good
                         : sideColour(colours, map, sideOfObjective(map, objective)));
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
    drawMinimapExits(draw, &view);
    drawObjectDots(draw, &view);
    for (int allegiance = 0; allegiance < ALLEGIANCE_COUNT; allegiance++) {
        drawUnitDots(draw, &view, (Allegiance)allegiance);
    }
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
