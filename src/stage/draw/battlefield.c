#include "stage/draw/battlefield.h"

#include "stage/draw/figures.h"
#include "stage/draw/intent_marks.h"
#include "stage/draw/minimap.h"
#include "stage/draw/overlays.h"

/* Above this many, art drawn at 128 begins to look soft. */
enum { CLOSE_TILE = 160 };

/* Loading close-up art takes several frames, so it waits until the zoom has stopped changing. */
static Detail detailFor(const Camera *camera, const View *view)
{
    if (TILE_SIZE * view->scale <= CLOSE_TILE) {
        return DETAIL_NORMAL;
    }
    return camera->shot.zoom == camera->previous.zoom ? DETAIL_CLOSE : DETAIL_CLOSE_IF_LOADED;
}

static void drawWorld(const DrawContext *draw, const View *view, double between)
{
    Engine *engine = draw->engine;
    const TileArt *ownArt = draw->stage.scenario->art;
    if (ownArt && !draw->cache->painter && !isDrawnPlain(draw, view)) {
        draw->cache->painter = createTileArtPainter(ownArt, &engine->canvas, &engine->problems);
    }
    Scenery scenery = {.battle = draw->stage.shown,
                       .theme = draw->stage.scenario->theme,
                       .ownArt = draw->cache->painter,
                       .art = &engine->art,
                       .glow = draw->stage.style->shapes.glow,
                       .seconds = ((double)draw->stage.ticks + between) * TICK_SECONDS};
    if (isDrawnPlain(draw, view)) {
        drawPlainMap(draw, view);
    } else {
        drawGround(&scenery, view);
        drawSceneryLights(&scenery, view);
    }
    drawUnderFigures(draw, &scenery, view, between);
    drawLightParticles(draw->stage.particles, engine, view);
    if (!isDrawnPlain(draw, view)) {
        drawFog(draw, view);
    }
    drawGroundOverlays(draw, &scenery, view);
    drawFigures(draw, &scenery, view, between);
    drawParticles(draw->stage.particles, engine, view);
    LabelLayout labels;
    startLabels(&labels, draw, view);
    drawIntentTips(&labels);
    drawMarkers(&labels);
    drawUnitLabels(&labels, between);
    drawIntentLabels(&labels);
    drawFloatingTexts(draw->stage.particles, engine, view);
}

void drawBattlefield(const DrawContext *draw, double between)
{
    Canvas *canvas = &draw->engine->canvas;
    View view = drawingView(draw->stage.camera, between);
    if (!draw->stage.hud->curtain) {
        draw->engine->art.detail = detailFor(draw->stage.camera, &view);
        drawWorld(draw, &view, between);
        draw->engine->art.detail = DETAIL_NORMAL;
        fillRect(canvas, (Rect){0, 0, canvas->size.x, canvas->size.y},
                 fadeColour(draw->stage.scenario->theme->background, draw->stage.camera->darkness));
    }
    if (draw->stage.hud->showDebug) {
        drawCameraDebug(draw, &view);
    }
    drawUi(&draw->stage.hud->ui);
    if (draw->stage.hud->minimapBox.w > 0) {
        drawMinimap(draw, &view);
    }
}

void drawWholeMap(Engine *engine, Scenario *scenario, const View *view)
{
    Battle battle = {0};
    initBattle(&battle, &scenario->map, &engine->content->rules, 0);
    Actors actors = {0};
    for (EntityId id = 0; id < battle.entities.count; id++) {
        ARRAY_PUSH(&actors, newActor(entityOf(&battle, id), 1));
    }
    DrawCache cache = {0};
    /* The view has only the members that scenery and figures read when there is no fog. */
    DrawContext draw = {{.engine = engine,
                         .style = &engine->content->style,
                         .scenario = scenario,
                         .shown = &battle,
                         .actors = &actors,
                         .viewer = SIDE_NONE,
                         .activeUnit = NO_ENTITY},
                        engine,
                        &cache};
    Scenery scenery = {.battle = &battle,
                       .theme = scenario->theme,
                       .art = &engine->art,
                       .glow = draw.stage.style->shapes.glow};
    beginFrame(&engine->canvas, scenario->theme->background);
    drawGround(&scenery, view);
    drawSceneryLights(&scenery, view);
    drawUnderFigures(&draw, &scenery, view, 1);
    drawFigures(&draw, &scenery, view, 1);
    flushCanvas(&engine->canvas);
    SDL_RenderFlush(engine->canvas.renderer);
    freeDrawCache(&cache);
    ARRAY_FREE(&actors);
    freeBattle(&battle);
}
