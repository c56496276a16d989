#include "stage/draw/battlefield.h"

#include "stage/draw/figures.h"
#include "stage/draw/intent_marks.h"
#include "stage/draw/minimap.h"
#include "stage/draw/overlays.h"

/* Above this many, art drawn at 128 begins to look soft. */
enum { CLOSE_TILE = 160 };

/* Where nobody is watching, as for a screenshot, close-ups are waited for. */
static Detail detailFor(const Engine *engine, const View *view)
{
    if (TILE_SIZE * view->scale <= CLOSE_TILE) {
        return DETAIL_NORMAL;
    }
    return engine->interactive ? DETAIL_CLOSE_WHEN_READY : DETAIL_CLOSE;
}

static Vec2 middleOfView(const View *view)
{
    return screenToWorld(view, scaleVec(view->size, 0.5));
}

/* Returns the view to draw more with, before endCachedLayer(). */
static View beginLitGround(const DrawContext *draw, const Scenery *scenery, const View *window)
{
    Canvas *canvas = &draw->engine->canvas;
    DrawCache *cache = draw->cache;
    findJoinedObjects(&cache->joined, &draw->stage, scenery->art);
    View view = beginCachedLayer(&cache->ground, canvas, window);
    if (scenery->ownArt) {
        shiftParallax(scenery->ownArt, subtractVec(middleOfView(window), middleOfView(&view)));
    }
    drawGround(scenery, &view);
    drawGroundLight(draw, scenery, &view);
    drawJoinedObjects(&cache->joined, canvas, &view);
    drawFog(draw, &view);
    return view;
}

/* All that lies under the figures. Most of it seldom changes, and is kept between frames. */
static void drawFloor(const DrawContext *draw, const Scenery *scenery, const View *window,
                      double between)
{
    if (isDrawnPlain(draw, window)) {
        draw->cache->joined.count = 0;
        drawPlainMap(draw, window);
        drawUnderFigures(draw, scenery, window, between);
        drawGroundOverlays(draw, scenery, window);
        return;
    }
    View view = beginLitGround(draw, scenery, window);
    drawUnderFigures(draw, scenery, &view, between);
    drawGroundOverlays(draw, scenery, &view);
    beginTopLayer(&draw->cache->picture, &draw->cache->ground, &draw->engine->canvas);
    drawFlames(draw, scenery, window);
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
                       .decals = draw->stage.decals,
                       .seconds = ((double)draw->stage.ticks + between) * TICK_SECONDS};
    drawFloor(draw, &scenery, view, between);
    drawPointerOverlays(draw, &scenery, view);
    drawLightParticles(draw->stage.particles, engine, view);
    drawFigures(draw, &scenery, view, between);
    drawParticles(draw->stage.particles, engine, view);
    LabelLayout labels;
    startLabels(&labels, draw, view);
    drawIntentTips(&labels);
    drawMarkers(&labels);
    drawUnitLabels(&labels, between);
    drawIntentLabels(&labels);
    drawObjectiveMarks(&labels, between);
    drawFloatingTexts(draw->stage.particles, engine, view);
}

void drawBattlefield(const DrawContext *draw, double between)
{
    Canvas *canvas = &draw->engine->canvas;
    View view = drawingView(draw->stage.camera, between);
    if (!draw->stage.hud->curtain) {
        continueCloseUps(&draw->engine->art);
        draw->engine->art.detail = detailFor(draw->engine, &view);
        drawWorld(draw, &view, between);
        draw->engine->art.detail = DETAIL_NORMAL;
        fillRect(canvas, (Rect){0, 0, canvas->size.x, canvas->size.y},
                 fadeColour(draw->stage.scenario->theme->background, draw->stage.camera->darkness));
    }
    if (draw->stage.hud->showDebug) {
        drawCameraDebug(draw, &view);
    }
    drawUi(&draw->stage.hud->ui);
    endTopLayer(&draw->cache->picture, canvas);
    if (draw->stage.hud->minimapBox.w > 0) {
        drawMinimap(draw, &view);
    }
}

void drawMapAndFigures(const DrawContext *draw, const View *view, double between)
{
    Engine *engine = draw->engine;
    Scenery scenery = {.battle = draw->stage.shown,
                       .theme = draw->stage.scenario->theme,
                       .art = &engine->art,
                       .glow = draw->stage.style->shapes.glow,
                       .seconds = ((double)draw->stage.ticks + between) * TICK_SECONDS};
    continueCloseUps(&engine->art);
    engine->art.detail = detailFor(engine, view);
    if (isDrawnPlain(draw, view)) {
        draw->cache->joined.count = 0;
        drawPlainMap(draw, view);
        drawUnderFigures(draw, &scenery, view, between);
    } else {
        View ground = beginLitGround(draw, &scenery, view);
        drawUnderFigures(draw, &scenery, &ground, between);
        beginTopLayer(&draw->cache->picture, &draw->cache->ground, &engine->canvas);
        drawFlames(draw, &scenery, view);
    }
    drawFigures(draw, &scenery, view, between);
    engine->art.detail = DETAIL_NORMAL;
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
    beginLitGround(&draw, &scenery, view);
    endCachedLayer(&cache.ground, &engine->canvas);
    drawFlames(&draw, &scenery, view);
    drawUnderFigures(&draw, &scenery, view, 1);
    drawFigures(&draw, &scenery, view, 1);
    flushCanvas(&engine->canvas);
    SDL_RenderFlush(engine->canvas.renderer);
    freeDrawCache(&cache);
    ARRAY_FREE(&actors);
    freeBattle(&battle);
}
