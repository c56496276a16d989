/* The slowest frame while the camera first zooms in past 2.5x, and until the close-up art has all
 * been loaded. It is the main thread's CPU time, so it leaves out the thread that decodes the art.
 */
#include "content/load_scenario.h"
#include "stage/stage.h"
#include "window.h"

enum { RUNS = 3, SETTLING_TICKS = 1200, ZOOM_FRAMES = 20, HELD_FRAMES = 20 };

#define CLOSE_ZOOM 2.6

/* The middle of the largest unit, which has the largest art. */
static Vec2 findSubject(const Stage *stage)
{
    EntityId subject = NO_ENTITY;
    for (EntityId id = 0; id < stage->shown.entities.count; id++) {
        const Entity *unit = entityOf(&stage->shown, id);
        if (isUnit(unit) &&
            (subject == NO_ENTITY || unit->size > entityOf(&stage->shown, subject)->size)) {
            subject = id;
        }
    }
    return placeOf(stage, subject);
}

static double timeFrame(Stage *stage, double zoom)
{
    Canvas *canvas = &stage->engine->canvas;
    double start = threadSeconds();
    holdStage(stage);
    stage->camera.shot = (Shot){findSubject(stage), .zoom = zoom};
    beginFrame(canvas, stage->scenario->theme->background);
    drawStage(stage, 1);
    flushCanvas(canvas);
    SDL_RenderPresent(canvas->renderer);
    return 1000 * (threadSeconds() - start);
}

static double timeSlowestFrame(Engine *engine, const Setup *setup, Scenario *scenario)
{
    reloadGraphics(engine);
    scenario->map.fog = FOG_NONE;
    Stage *stage = createStage(engine, setup, scenario, false);
    for (int i = 0; i < SETTLING_TICKS; i++) {
        doStage(stage, &(Input){.pressed[ACTION_CANCEL] = isHudModal(&stage->hud)});
    }
    timeFrame(stage, 1);
    timeFrame(stage, 1);
    double slowest = 0;
    for (int i = 1; i <= ZOOM_FRAMES + HELD_FRAMES || engine->art.wanted.count > 0; i++) {
        double zoom = blendZoom(1, CLOSE_ZOOM, (double)i / ZOOM_FRAMES);
        slowest = fmax(slowest, timeFrame(stage, zoom));
    }
    destroyStage(stage);
    return slowest;
}

static void printMapCost(const Bench *bench, Engine *engine, const char *map)
{
    Setup setup = {.map = map, .seed = 3, .controllers = {CONTROLLER_HUMAN, CONTROLLER_NORMAL}};
    double best = INFINITY;
    for (int i = 0; i < RUNS; i++) {
        Scenario *scenario = makeScenario(bench->content, &setup, NULL, bench->diagnostics);
        if (!scenario) {
            return;
        }
        best = fmin(best, timeSlowestFrame(engine, &setup, scenario));
    }
    printAtMost(formatLine("the slowest frame in %s", map).text, best, "ms", 33);
}

void benchCloseUps(const Bench *bench)
{
    Engine *engine = allocate(1, sizeof *engine);
    chooseSoftwareRenderer();
    if (openEngine(engine, bench->content, NO_USER_FOLDER, &BENCH_WINDOW, bench->diagnostics)) {
        engine->interactive = true; /* so that close-ups load as they do in play */
        SDL_RenderSetVSync(engine->canvas.renderer, false);
        printMapCost(bench, engine, "arena");
        printMapCost(bench, engine, "mission-12");
    }
    closeEngine(engine);
    free(engine);
}
