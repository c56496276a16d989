/* The time to draw a battle at 1280x720 in the software renderer, as a multiple of the time to
 * copy and present the window's pixels, which is the least that any frame can cost.
 *
 * Both are CPU time, which other load hardly affects, plus the display server's share of
 * presenting. That share is the shortest wait that any of the copies had. */
#include "content/load_scenario.h"
#include "crowd_map.h"
#include "stage/stage.h"
#include "window.h"

enum { FRAMES = 120, SETTLING_TICKS = 400, SETTLING_FRAMES = 70 };

typedef enum Motion { MOTION_NONE, MOTION_PAN, MOTION_ZOOM } Motion;

/* Times are medians, since the system interrupts an occasional frame. */
typedef struct FrameCost {
    double building, whole, copy; /* milliseconds */
    double slowTenth;             /* the same, for the frame that nine in ten are quicker than */
    double wallRatio;             /* of the frame to the copy, by the wall clock */
    int batches;
    long allocations;
} FrameCost;

typedef struct Samples {
    double cpu[FRAMES], wall[FRAMES];
} Samples;

static int compareTimes(const void *a, const void *b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static double medianMilliseconds(double seconds[FRAMES])
{
    qsort(seconds, FRAMES, sizeof *seconds, compareTimes);
    return 1000 * seconds[FRAMES / 2];
}

static void startSample(Samples *samples, int index)
{
    samples->wall[index] = wallSeconds();
    samples->cpu[index] = threadSeconds();
}

static void endSample(Samples *samples, int index)
{
    samples->cpu[index] = threadSeconds() - samples->cpu[index];
    samples->wall[index] = wallSeconds() - samples->wall[index];
}

static void copyWindow(Engine *engine, const void *pixels)
{
    SDL_Surface *surface = SDL_GetWindowSurface(engine->window);
    memcpy(surface->pixels, pixels, (size_t)surface->pitch * (size_t)surface->h);
    SDL_UpdateWindowSurface(engine->window);
}

/* Runs a tick and queues the frame. Unless a cached layer has changed, the renderer draws nothing
 * until it presents. */
static void buildFrame(Stage *stage, Motion motion, int index)
{
    doStage(stage, &(Input){.pointer = {700, 300}, .pointerInside = true});
    Shot shot = stage->camera.shot;
    double swing = sin(2 * PI * index / FRAMES);
    stage->camera.shot.centre.x += motion == MOTION_PAN ? 4 * TILE_SIZE * swing : 0;
    stage->camera.shot.zoom *= motion == MOTION_ZOOM ? 1 + 0.15 * swing : 1;
    beginFrame(&stage->engine->canvas, stage->scenario->theme->background);
    drawStage(stage, 1);
    flushCanvas(&stage->engine->canvas);
    stage->camera.shot = shot;
}

static void settle(Stage *stage, double zoom)
{
    for (int i = 0; i < SETTLING_TICKS; i++) {
        stage->camera.fitLimit = 0;
        stage->camera.zoom = stage->camera.battle.zoom = zoom;
        doStage(stage, &(Input){0});
    }
    for (int i = 0; i < SETTLING_FRAMES; i++) {
        buildFrame(stage, MOTION_NONE, 0);
        SDL_RenderPresent(stage->engine->canvas.renderer);
    }
}

typedef struct Timing {
    Samples copy, whole;
    double building[FRAMES];
    double wait; /* milliseconds */
    int batches;
    long allocations;
} Timing;

static void timeFrame(Timing *timing, Stage *stage, const void *pixels, Motion motion, int index)
{
    long allocations = countAllocations();
    startSample(&timing->copy, index);
    copyWindow(stage->engine, pixels);
    endSample(&timing->copy, index);
    timing->wait = fmin(timing->wait, 1000 * (timing->copy.wall[index] - timing->copy.cpu[index]));
    startSample(&timing->whole, index);
    buildFrame(stage, motion, index);
    timing->building[index] = threadSeconds() - timing->whole.cpu[index];
    SDL_RenderPresent(stage->engine->canvas.renderer);
    endSample(&timing->whole, index);
    timing->batches = stage->engine->canvas.batches;
    timing->allocations += countAllocations() - allocations;
}

static FrameCost costOf(Timing *timing)
{
    double whole = medianMilliseconds(timing->whole.cpu); /* which sorts them */
    return (FrameCost){medianMilliseconds(timing->building),
                       whole + timing->wait,
                       medianMilliseconds(timing->copy.cpu) + timing->wait,
                       1000 * timing->whole.cpu[FRAMES * 9 / 10] + timing->wait,
                       medianMilliseconds(timing->whole.wall) /
                           medianMilliseconds(timing->copy.wall),
                       timing->batches,
                       timing->allocations};
}

static void *allocateWindowPixels(const Engine *engine)
{
    return allocate((size_t)(engine->pixels.x * engine->pixels.y), sizeof(Uint32));
}

static FrameCost timeFrames(Stage *stage, double zoom, Motion motion)
{
    settle(stage, zoom);
    void *pixels = allocateWindowPixels(stage->engine);
    Timing timing = {.wait = INFINITY};
    for (int i = 0; i < FRAMES; i++) {
        timeFrame(&timing, stage, pixels, motion, i);
    }
    free(pixels);
    return costOf(&timing);
}

/* With the finished picture not kept, as for a graphics card. Otherwise SDL would rasterise its
 * stale cells while the frame is being built. */
static FrameCost timeBuilding(Stage *stage)
{
    stage->engine->canvas.isSoftware = false;
    FrameCost cost = timeFrames(stage, 1, MOTION_NONE);
    stage->engine->canvas.isSoftware = true;
    return cost;
}

/* A human player's turn with the whole map explored. This is the costly case: most tiles are
 * drawn and then fogged, whereas unexplored ones would be skipped. */
static Stage *openStage(Engine *engine, const CrowdSpec *crowd, const Theme *theme)
{
    Scenario *scenario = allocate(1, sizeof *scenario);
    generateCrowdMap(&scenario->map, engine->content, crowd, 1);
    scenario->map.fog = FOG_MAPPED;
    scenario->theme = theme;
    Stage *stage = createStage(engine, &(Setup){.controllers = {CONTROLLER_HUMAN, CONTROLLER_HARD}},
                               scenario, false);
    doStage(stage, &(Input){0});
    return stage;
}

static void printRatios(FrameCost whole, FrameCost fractional)
{
    printFigure("  copying and presenting the window", whole.copy, "ms");
    printFigure("  a frame at zoom 1", whole.whole, "ms");
    printAtMost("  a frame at zoom 1, against the copy", whole.whole / whole.copy, "x", 16);
    printFigure("    nine frames in ten are within", whole.slowTenth / whole.copy, "x");
    printFigure("    by the wall clock", whole.wallRatio, "x");
    printAtMost("  a frame at zoom 0.84", fractional.whole / fractional.copy, "x", 22);
    printFigure("    by the wall clock", fractional.wallRatio, "x");
}

/* The player's first turn, with every ghost's intent on show. */
static void printArenaCost(Engine *engine, Diagnostics *diagnostics)
{
    Setup setup = {.map = "arena", .seed = 3, .controllers = {CONTROLLER_HUMAN, CONTROLLER_NORMAL}};
    Scenario *scenario = makeScenario(engine->content, &setup, NULL, diagnostics);
    if (scenario) {
        reloadGraphics(engine);
        Stage *stage = createStage(engine, &setup, scenario, false);
        FrameCost whole = timeFrames(stage, 1, MOTION_NONE);
        puts("  an arena");
        printRatios(whole, timeFrames(stage, 0.84, MOTION_NONE));
        destroyStage(stage);
    }
}

static void printThemeCost(Engine *engine, const Theme *theme)
{
    reloadGraphics(engine); /* as the game does when the theme changes */
    Stage *stage = openStage(engine, &(CrowdSpec){.size = engine->content->skirmish.size}, theme);
    FrameCost whole = timeFrames(stage, 1, MOTION_NONE);
    FrameCost fractional = timeFrames(stage, 0.84, MOTION_NONE);
    FrameCost panning = timeFrames(stage, 1, MOTION_PAN);
    FrameCost zooming = timeFrames(stage, 1, MOTION_ZOOM);
    FrameCost unkept = timeBuilding(stage);
    destroyStage(stage);
    printf("  %s\n", theme->id);
    printRatios(whole, fractional);
    printFigure("  a frame while the camera pans", panning.whole / panning.copy, "x");
    printFigure("  a frame while it zooms", zooming.whole / zooming.copy, "x");
    printAtMost("  a tick and building a frame", unkept.building, "ms", 1);
    printAtMost("  batches", unkept.batches, "", 30);
    if (countAllocations() > 0) {
        printAtMost("  allocations in 120 frames", (double)whole.allocations, "", 0);
    }
}

/* Prints the cost of a frame on that map, relative to the default map size. The two take turns, so
 * that a change in the machine's speed affects both alike. */
static void printGrowth(Engine *engine, const char *what, const CrowdSpec *crowd)
{
    const Skirmish *skirmish = &engine->content->skirmish;
    Stage *usual =
        openStage(engine, &(CrowdSpec){.size = skirmish->size}, skirmish->themes.items[0]);
    Stage *large = openStage(engine, crowd, skirmish->themes.items[0]);
    settle(usual, 1);
    settle(large, 1);
    void *pixels = allocateWindowPixels(engine);
    Timing timings[] = {{.wait = INFINITY}, {.wait = INFINITY}};
    for (int i = 0; i < FRAMES; i++) {
        timeFrame(&timings[0], usual, pixels, MOTION_NONE, i);
        timeFrame(&timings[1], large, pixels, MOTION_NONE, i);
    }
    free(pixels);
    printAtMost(what, costOf(&timings[1]).whole / costOf(&timings[0]).whole, "x", 1.2);
    printFigure("  a tick and building a frame", timeBuilding(large).building, "ms");
    destroyStage(usual);
    destroyStage(large);
}

void benchFrames(const Bench *bench)
{
    Engine *engine = allocate(1, sizeof *engine);
    chooseSoftwareRenderer();
    if (openEngine(engine, bench->content, NO_USER_FOLDER, &BENCH_WINDOW, bench->diagnostics)) {
        SDL_RenderSetVSync(engine->canvas.renderer, false);
        printf("  video driver: %s\n", SDL_GetCurrentVideoDriver());
        const Skirmish *skirmish = &bench->content->skirmish;
        for (int i = 0; i < skirmish->themes.count; i++) {
            printThemeCost(engine, skirmish->themes.items[i]);
        }
        printArenaCost(engine, bench->diagnostics);
        printGrowth(engine, "a frame with ten times the map and units",
                    &(CrowdSpec){{108, 82}, 10, 130});
        printGrowth(engine, "a frame on 512x512 with 1,000 units",
                    &(CrowdSpec){{MAX_MAP_SIZE, MAX_MAP_SIZE}, 1, 997});
    }
    closeEngine(engine);
    free(engine);
}
