/* Frames of a battle at 1280x720 in the software renderer, against a copy of the window. */
#include "muster.h"
#include "stage/stage.h"
#include "window.h"

enum { FRAMES = 120, SETTLING_TICKS = 200 };

/* The middle one of each kind of time, since a frame now and then is interrupted. */
typedef struct FrameCost {
    double building, whole, floor; /* milliseconds */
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

static double timeFloor(Engine *engine, const void *pixels)
{
    SDL_Surface *surface = SDL_GetWindowSurface(engine->window);
    double start = wallSeconds();
    memcpy(surface->pixels, pixels, (size_t)surface->pitch * (size_t)surface->h);
    SDL_UpdateWindowSurface(engine->window);
    return wallSeconds() - start;
}

/* A tick and all that is queued for the renderer, which draws none of it until it presents. */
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
    double floor[FRAMES];
    long allocations = countAllocations();
    for (int i = 0; i < FRAMES; i++) {
        floor[i] = timeFloor(engine, pixels);
        double start = wallSeconds();
        buildFrame(stage);
        building[i] = wallSeconds() - start;
        SDL_RenderPresent(engine->canvas.renderer);
        whole[i] = wallSeconds() - start;
    }
    free(pixels);
    return (FrameCost){medianMilliseconds(building), medianMilliseconds(whole),
                       medianMilliseconds(floor), engine->canvas.batches,
                       countAllocations() - allocations};
}

/* A person's turn, with the whole map known: fog over most of it, and no cheap darkness. */
static Stage *openStage(Engine *engine, const Muster *muster, const Theme *theme)
{
    Scenario *scenario = allocate(1, sizeof *scenario);
    generateMuster(&scenario->map, engine->content, muster, 1);
    scenario->map.fog = FOG_MAPPED;
    scenario->theme = theme;
    Stage *stage = createStage(engine, &(Setup){.controllers = {CONTROLLER_HUMAN, CONTROLLER_HARD}},
                               scenario, false);
    doStage(stage, &(Input){0});
    return stage;
}

static void printSetting(Engine *engine, const Theme *theme)
{
    reloadGraphics(engine); /* as the game does for a new setting */
    Stage *stage = openStage(engine, &(Muster){.size = engine->content->skirmish.size}, theme);
    FrameCost whole = timeFrames(stage, 1);
    FrameCost fractional = timeFrames(stage, 0.84);
    destroyStage(stage);
    printf("  %s\n", theme->id);
    printFigure("  copying and presenting the window", whole.floor, "ms");
    printFigure("  a frame at zoom 1", whole.whole, "ms");
    printAtMost("  a frame at zoom 1, against the copy", whole.whole / whole.floor, "x", 20);
    printAtMost("  a frame at zoom 0.84", fractional.whole / fractional.floor, "x", 27);
    printAtMost("  a tick and building a frame", whole.building, "ms", 1);
    printAtMost("  batches", whole.batches, "", 30);
    if (countAllocations() > 0) {
        printAtMost("  allocations in 120 frames", (double)whole.allocations, "", 0);
    }
}

/* Against the usual size of map. */
static void printGrowth(Engine *engine, const char *what, const Muster *muster)
{
    const Skirmish *skirmish = &engine->content->skirmish;
    Stage *usual = openStage(engine, &(Muster){.size = skirmish->size}, skirmish->themes.items[0]);
    Stage *large = openStage(engine, muster, skirmish->themes.items[0]);
    FrameCost before = timeFrames(usual, 1);
    FrameCost after = timeFrames(large, 1);
    printAtMost(what, after.whole / after.floor / (before.whole / before.floor), "x", 1.2);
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
            printSetting(engine, skirmish->themes.items[i]);
        }
        printGrowth(engine, "a frame with ten times the map and units",
                    &(Muster){{108, 82}, 10, 130});
        printGrowth(engine, "a frame on 512x512 with 1,000 units",
                    &(Muster){{MAX_MAP_SIZE, MAX_MAP_SIZE}, 1, 997});
    }
    closeEngine(engine);
    free(engine);
}
