/* The time to draw a battle at 1280x720 in the software renderer, as a multiple of the time to
 * copy and present the window's pixels, which is the least that any frame can cost. */
#include "crowd_map.h"
#include "stage/stage.h"
#include "window.h"

enum { FRAMES = 120, SETTLING_TICKS = 200 };

/* Times are medians, since the system interrupts an occasional frame. */
typedef struct FrameCost {
    double building, whole, copy; /* milliseconds */
    int batches;
    long allocations;
} FrameCost;

static int compareTimes(const void *a, const void *b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static double medianMilliseconds(double seconds[FRAMES])
{
    qsort(seconds, FRAMES, sizeof *seconds, compareTimes);
    return 1000 * seconds[FRAMES / 2];
}

static double timeWindowCopy(Engine *engine, const void *pixels)
{
    SDL_Surface *surface = SDL_GetWindowSurface(engine->window);
    double start = wallSeconds();
    memcpy(surface->pixels, pixels, (size_t)surface->pitch * (size_t)surface->h);
    SDL_UpdateWindowSurface(engine->window);
    return wallSeconds() - start;
}

/* Runs a tick and queues the frame. The renderer draws nothing until it presents. */
static void buildFrame(Stage *stage)
{
    doStage(stage, &(Input){.pointer = {700, 300}, .pointerInside = true});
    beginFrame(&stage->engine->canvas, stage->scenario->theme->background);
    drawStage(stage, 1);
    flushCanvas(&stage->engine->canvas);
}

static FrameCost timeFrames(Stage *stage, double zoom)
{
    Engine *engine = stage->engine;
    stage->camera.zoom = stage->camera.battle.zoom = zoom;
    for (int i = 0; i < SETTLING_TICKS; i++) {
        doStage(stage, &(Input){0});
    }
    buildFrame(stage);
    SDL_RenderPresent(engine->canvas.renderer);
    void *pixels = allocate((size_t)(engine->pixels.x * engine->pixels.y), sizeof(Uint32));
    double building[FRAMES];
    double whole[FRAMES];
    double copy[FRAMES];
    long allocations = countAllocations();
    for (int i = 0; i < FRAMES; i++) {
        copy[i] = timeWindowCopy(engine, pixels);
        double start = wallSeconds();
        buildFrame(stage);
        building[i] = wallSeconds() - start;
        SDL_RenderPresent(engine->canvas.renderer);
        whole[i] = wallSeconds() - start;
    }
    free(pixels);
    return (FrameCost){medianMilliseconds(building), medianMilliseconds(whole),
                       medianMilliseconds(copy), engine->canvas.batches,
                       countAllocations() - allocations};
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

static void printThemeCost(Engine *engine, const Theme *theme)
{
    reloadGraphics(engine); /* as the game does when the theme changes */
    Stage *stage = openStage(engine, &(CrowdSpec){.size = engine->content->skirmish.size}, theme);
    FrameCost whole = timeFrames(stage, 1);
    FrameCost fractional = timeFrames(stage, 0.84);
    destroyStage(stage);
    printf("  %s\n", theme->id);
    printFigure("  copying and presenting the window", whole.copy, "ms");
    printFigure("  a frame at zoom 1", whole.whole, "ms");
    printAtMost("  a frame at zoom 1, against the copy", whole.whole / whole.copy, "x", 20);
    printAtMost("  a frame at zoom 0.84", fractional.whole / fractional.copy, "x", 27);
    printAtMost("  a tick and building a frame", whole.building, "ms", 1);
    printAtMost("  batches", whole.batches, "", 30);
    if (countAllocations() > 0) {
        printAtMost("  allocations in 120 frames", (double)whole.allocations, "", 0);
    }
}

/* Prints the cost of a frame on that map, relative to the default map size. */
static void printGrowth(Engine *engine, const char *what, const CrowdSpec *crowd)
{
    const Skirmish *skirmish = &engine->content->skirmish;
    Stage *usual =
        openStage(engine, &(CrowdSpec){.size = skirmish->size}, skirmish->themes.items[0]);
    Stage *large = openStage(engine, crowd, skirmish->themes.items[0]);
    FrameCost before = timeFrames(usual, 1);
    FrameCost after = timeFrames(large, 1);
    printAtMost(what, after.whole / after.copy / (before.whole / before.copy), "x", 1.2);
    printFigure("  a tick and building a frame", after.building, "ms");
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
        printGrowth(engine, "a frame with ten times the map and units",
                    &(CrowdSpec){{108, 82}, 10, 130});
        printGrowth(engine, "a frame on 512x512 with 1,000 units",
                    &(CrowdSpec){{MAX_MAP_SIZE, MAX_MAP_SIZE}, 1, 997});
    }
    closeEngine(engine);
    free(engine);
}
