/* One frame of the stage, from the ground up. */
#include "stage/figures.h"
#include "stage/overlays.h"

/* Below this many pixels a tile, art is mush and there are too many tiles to draw. */
enum { SMALLEST_TILE = 7 };
/* Above this many, art drawn at 128 begins to look soft. */
enum { CLOSE_TILE = 160 };

bool isDrawnPlain(const Stage *stage, const View *view)
{
    return TILE_SIZE * view->scale < SMALLEST_TILE * stage->engine->mapScale;
}

/* Reading close-ups takes several frames' time, so it waits until the zoom has settled. */
static Detail detailFor(const Camera *camera, const View *view)
{
    if (TILE_SIZE * view->scale <= CLOSE_TILE) {
        return DETAIL_USUAL;
    }
    return camera->shot.zoom == camera->previous.zoom ? DETAIL_CLOSE : DETAIL_CLOSE_IF_LOADED;
}

static void drawWorld(Stage *stage, const View *view, double between)
{
    Engine *engine = stage->engine;
    Scenery scenery = {.map = stage->shown.map,
                       .theme = stage->scenario->theme,
                       .battle = &stage->shown,
                       .viewer = stage->viewer,
                       .art = &engine->art,
                       .glow = styleOf(stage)->shapes.glow,
                       .seconds = ((double)stage->ticks + between) * TICK_SECONDS};
    if (isDrawnPlain(stage, view)) {
        drawPlainMap(stage, view);
    } else if (stage->scenario->art) {
        if (!stage->painter) {
            stage->painter =
                createTileArtPainter(stage->scenario->art, &engine->canvas, &engine->problems);
        }
        drawTileArt(stage->painter, view, scenery.seconds);
    } else {
        drawGround(&scenery, view);
        drawSceneryLights(&scenery, view);
    }
    drawFootings(stage, &scenery, view, between);
    drawLightMotes(&stage->effects, engine, view);
    if (!isDrawnPlain(stage, view)) {
        drawFog(stage, view);
    }
    drawGroundOverlays(stage, view);
    drawFigures(stage, view, between);
    drawMotes(&stage->effects, engine, view);
    drawBadges(stage, view, between);
    drawMarkers(stage, view);
    drawFloaters(&stage->effects, engine, view);
}

void drawStage(Stage *stage, double between)
{
    Canvas *canvas = &stage->engine->canvas;
    View view = drawingView(&stage->camera, between);
    if (!stage->hud.curtain) {
        stage->engine->art.detail = detailFor(&stage->camera, &view);
        drawWorld(stage, &view, between);
        stage->engine->art.detail = DETAIL_USUAL;
        fillRect(canvas, (Rect){0, 0, canvas->size.x, canvas->size.y},
                 fadeColour(stage->scenario->theme->background, stage->camera.darkness));
    }
    if (stage->hud.showDebug) {
        drawCameraDebug(stage, &view);
    }
    drawUi(&stage->hud.ui);
    if (stage->hud.minimap.box.w > 0) {
        drawMinimap(stage, &view);
    }
}

void drawWholeMap(Engine *engine, Scenario *scenario, const View *view)
{
    Stage stage = {.engine = engine,
                   .scenario = scenario,
                   .viewer = SIDE_NONE,
                   .ai.actor = NO_ENTITY,
                   .player.selected = NO_ENTITY};
    initBattle(&stage.shown, &scenario->map, &engine->content->rules, 0);
    resetActors(&stage);
    Scenery scenery = {.map = &scenario->map,
                       .theme = scenario->theme,
                       .viewer = SIDE_NONE,
                       .art = &engine->art,
                       .glow = styleOf(&stage)->shapes.glow};
    beginFrame(&engine->canvas, scenario->theme->background);
    drawGround(&scenery, view);
    drawSceneryLights(&scenery, view);
    drawFootings(&stage, &scenery, view, 1);
    drawFigures(&stage, view, 1);
    flushCanvas(&engine->canvas);
    SDL_RenderFlush(engine->canvas.renderer);
    ARRAY_FREE(&stage.actors);
    ARRAY_FREE(&stage.standing);
    freeBattle(&stage.shown);
}

