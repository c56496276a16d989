/* The whole game's slowest tick on the largest map, including the autosaves on a human player's
 * turns. */
#include "crowd_map.h"
#include "screens/loop.h"
#include "window.h"

enum { ROUNDS = 6, UNITS = 1000 };

/* The battle is deterministic, so it is played several times and each tick keeps its fastest
 * time. That filters out interruptions by the system. */
typedef ARRAY(double) Times;

static void timeTicks(App *app, const Content *content, Times *times)
{
    Scenario *scenario = allocate(1, sizeof *scenario);
    CrowdSpec crowd = {{MAX_MAP_SIZE, MAX_MAP_SIZE}, 1, UNITS - content->generator.squad.count};
    generateCrowdMap(&scenario->map, content, &crowd, 1);
    scenario->theme = content->skirmish.themes.items[0];
    launchBattleOn(app, &(Setup){.controllers = {CONTROLLER_HUMAN, CONTROLLER_HARD}}, scenario);
    drawApp(app);
    Stage *stage = app->stage;
    for (int i = 0; roundOf(&stage->shown) <= ROUNDS && !stage->finished; i++) {
        if (stage->player.preview.active) {
            stage->player.request.kind = REQUEST_END_TURN;
        }
        app->watch.due = UINT64_MAX; /* the file watch runs on real time, so turn it off */
        double start = wallSeconds();
        tickApp(app);
        double seconds = wallSeconds() - start;
        if (i == times->count) {
            ARRAY_PUSH(times, seconds);
        }
        times->items[i] = fmin(times->items[i], seconds);
    }
}

void benchTicks(const Bench *bench)
{
    Line folder = formatLine("%s-files", bench->program);
    ModManager modManager = *bench->modManager;
    modManager.userFolder = folder.text;
    App *app = allocate(1, sizeof *app);
    chooseSoftwareRenderer();
    if (openApp(app, &modManager, &BENCH_WINDOW, &(Setup){0}, bench->diagnostics)) {
        Times times = {0};
        for (int i = 0; i < 3; i++) {
            timeTicks(app, bench->content, &times);
        }
        double slowest = 0;
        int over = 0;
        for (int i = 0; i < times.count; i++) {
            slowest = fmax(slowest, times.items[i]);
            over += times.items[i] > 0.016;
        }
        printFigure("ticks in six rounds", times.count, "");
        printFigure("ticks over 16 ms", over, "");
        printAtMost("the slowest", 1000 * slowest, "ms", 16);
        ARRAY_FREE(&times);
    }
    closeApp(app);
    free(app);
}
