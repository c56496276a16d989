#include "stage/minimap.h"

#include "camera/bounds.h"
#include "camera/zones.h"
#include "engine/layers.h"
#include "stage/stage.h"

void freeMinimap(Minimap *minimap)
{
    if (minimap->texture) {
        SDL_DestroyTexture(minimap->texture);
    }
    minimap->texture = NULL;
}

View minimapView(const Stage *stage)
{
    Viewport viewport = {stage->engine->pixels, stage->hud.minimap.box, 1};
    return makeView(fitShot(stage->camera.shot.angle, &viewport, stage->camera.world), &viewport);
}

static void paint(Stage *stage)
{
    Minimap *minimap = &stage->hud.minimap;
    const Map *map = stage->shown.map;
    int explored = stage->viewer == SIDE_NONE ? 0 : stage->shown.stats[stage->viewer].explored;
    if (minimap->texture && minimap->explored == explored &&
        minimap->viewer == (int)stage->viewer) {
        return;
    }
    if (!minimap->texture) {
        minimap->texture =
            createTexture(stage->engine->canvas.renderer, map->width, map->height, true);
    }
    minimap->explored = explored;
    minimap->viewer = (int)stage->viewer;
    Uint32 *pixels = allocate((size_t)tileCount(map), sizeof *pixels);
    for (int i = 0; i < tileCount(map); i++) {
        bool known =
            stage->viewer == SIDE_NONE || (stage->shown.tiles.items[i] & (1 << stage->viewer));
        pixels[i] = known ? packColour(map->tiles[i]->colour) : 0;
    }
    SDL_UpdateTexture(minimap->texture, NULL, pixels, map->width * (int)sizeof *pixels);
    free(pixels);
}

void drawPlainMap(Stage *stage, const View *view)
{
    paint(stage);
    const Map *map = stage->shown.map;
    Image image = {.size = {map->width, map->height},
                   .inked = {0, 0, 1, 1},
                   .levels = {{stage->hud.minimap.texture, .uv = {0, 0, 1, 1}}},
                   .levelCount = stage->hud.minimap.texture != NULL};
    drawStamp(&stage->engine->canvas, view,
              &(Stamp){.image = &image, .area = stage->camera.world, .tint = WHITE});
}

/* Wizards are round and ghosts are diamonds, so that colour is not the only difference. */
static void drawDots(Stage *stage, const View *view, bool ghosts)
{
    Engine *engine = stage->engine;
    const Palette *colours = paletteOf(engine);
    for (EntityId id = 0; id < stage->shown.entities.count; id++) {
        const EntityType *type = shownAs(stage, id);
        bool isGhost = type && entityOf(&stage->shown, id)->side == SIDE_GHOSTS;
        if (!type || (type->kind != KIND_UNIT && !type->onPickup) || isGhost != ghosts) {
            continue;
        }
        bool chosen = id == spotlitUnit(stage);
        double size = engine->pointScale * (type->onPickup ? 3 : ghosts ? 8 : 6);
        Colour colour = type->onPickup ? colours->good
                        : chosen       ? colours->accent
                        : ghosts       ? colours->ghosts
                                       : colours->wizards;
        drawImage(&engine->canvas,
                  imageOf(&engine->art,
                          ghosts ? styleOf(stage)->icons.action : styleOf(stage)->shapes.dot),
                  rectAround(worldToScreen(view, actorOf(stage, id)->at), size, size), colour,
                  BLEND_NORMAL);
    }
}

static void drawExits(Stage *stage, const View *view)
{
    const Mission *mission = &stage->shown.map->mission;
    for (int i = 0; i < mission->objectives.count; i++) {
        const Area *area = &mission->objectives.items[i].area;
        for (int box = 0; box < area->count && showsExit(stage, i); box++) {
            Vec2 corners[4];
            screenCorners(view, boxRect(area->items[box]), corners);
            fillQuad(&stage->engine->canvas, corners, paletteOf(stage->engine)->good);
        }
    }
}

void drawMinimap(Stage *stage, const View *camera)
{
    Canvas *canvas = &stage->engine->canvas;
    View view = minimapView(stage);
    Rect clip = insetRect(stage->hud.minimap.box, -3 * stage->engine->pointScale);
    clipCanvas(canvas, &clip);
    drawPlainMap(stage, &view);
    drawExits(stage, &view);
    drawDots(stage, &view, false);
    drawDots(stage, &view, true);
    Vec2 corners[4];
    for (int i = 0; i < 4; i++) {
        corners[i] = worldToScreen(
            &view,
            screenToWorld(camera, rectCorner((Rect){0, 0, camera->size.x, camera->size.y}, i)));
    }
    outlineQuad(canvas, corners, stage->engine->pointScale,
                fadeColour(paletteOf(stage->engine)->text, 0.75));
    clipCanvas(canvas, NULL);
}
