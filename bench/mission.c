/* The slowest frames while the AI plays the last mission, which has the largest art and the most
 * effects. Each is the main thread's CPU time for a tick and its picture. */
#include "content/load_scenario.h"
#include "stage/stage.h"
#include "window.h"

enum { SPEED = 8, MOST_FRAMES = 2400, SLOW_MILLISECONDS = 33 };

static double timeFrame(Stage *stage)
{
    Canvas *canvas = &stage->engine->canvas;
    double start = threadSeconds();
    doStage(stage, &(Input){0});
    beginFrame(canvas, stage->scenario->theme->background);
    drawStage(stage, 1);
    flushCanvas(canvas);
    SDL_RenderPresent(canvas->renderer);
    return 1000 * (threadSeconds() - start);
}

static void printFrameTimes(Stage *stage)
{
    int frames = 0;
    int slow = 0;
    double total = 0;
    double slowest = 0;
    timeFrame(stage); /* the first is hidden by the fade from the menu */
    for (; frames < MOST_FRAMES && !stage->finished; frames++) {
        double milliseconds = timeFrame(stage);
        total += milliseconds;
        slow += milliseconds > SLOW_MILLISECONDS;
        slowest = fmax(slowest, milliseconds);
    }
    printFigure("frames", frames, "");
    printFigure("the mean frame", total / frames, "ms");
    printFigure("frames over 33 ms", slow, "");
    printFigure("the slowest frame", slowest, "ms");
}

void benchMission(const Bench *bench)
{
    Engine *engine = allocate(1, sizeof *engine);
    Setup setup = {
        .map = "mission-12", .seed = 3, .controllers = {CONTROLLER_NORMAL, CONTROLLER_NORMAL}};
    chooseSoftwareRenderer();
    Scenario *scenario =
        openEngine(engine, bench->content, NO_USER_FOLDER, &BENCH_WINDOW, bench->diagnostics)
            ? makeScenario(bench->content, &setup, NULL, bench->diagnostics)
            : NULL;
    if (scenario) {
        engine->interactive = true; /* so that close-ups load as they do in play */
        SDL_RenderSetVSync(engine->canvas.renderer, false);
        Stage *stage = createStage(engine, &setup, scenario, false);
        stage->baseSpeed = SPEED;
        printFrameTimes(stage);
        destroyStage(stage);
    }
    closeEngine(engine);
    free(engine);
}
