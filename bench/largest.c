/* The longest that the AI and the rules can hold up a tick, on the largest map. */
#include <math.h>

#include "content/setup.h"
#include "crowd_map.h"
#include "rules/query/side_view.h"
#include "stage/ai.h"

enum { UNITS = 1000, REPEATS = 2, TICK_MILLISECONDS = 16 };

/* One call to the planner, and the command that it ends with, if any. */
typedef struct Slice {
    double thinking, acting; /* seconds */
} Slice;

/* The battle is deterministic, so it is played several times and each slice keeps its fastest
 * time. Otherwise the maximum would measure only interruptions by the system. */
typedef ARRAY(Slice) Slices;

static void keepFastest(Slices *slices, int index, Slice slice)
{
    if (index == slices->count) {
        ARRAY_PUSH(slices, slice);
    }
    Slice *kept = &slices->items[index];
    *kept = (Slice){fmin(kept->thinking, slice.thinking), fmin(kept->acting, slice.acting)};
}

static void timeSlices(const Bench *bench, const Map *map, Level level, int rounds, Slices *slices)
{
    Battle battle;
    initBattle(&battle, map, &bench->content->rules, 1);
    Planner *planner = createPlanner();
    Battle view = {0};
    Paths paths = {0};
    EventList events = {0};
    bool thinking = false;
    for (int i = 0; battle.outcome == OUTCOME_OPEN && roundOf(&battle) <= rounds; i++) {
        double start = cpuSeconds();
        if (!thinking) {
            takeView(&view, &battle, sideToMove(&battle));
            startPlanning(planner, &view, level);
        }
        const Decision *decision = continuePlanning(planner, AI_WORK_PER_TICK);
        thinking = !decision;
        double decided = cpuSeconds();
        events.count = 0;
        Command command = decision ? toTrueCommand(&battle, decision->command) : (Command){0};
        if (decision && applyCommand(&battle, &paths, &command, &events) != ALLOWED) {
            reportFileError(bench->diagnostics, "largest", "the rules refused the AI's command");
            break;
        }
        keepFastest(slices, i, (Slice){decided - start, cpuSeconds() - decided});
    }
    ARRAY_FREE(&events);
    freePaths(&paths);
    destroyPlanner(planner);
    freeBattle(&view);
    freeBattle(&battle);
}

static void printSlowest(const Bench *bench, const Map *map, Level level, int rounds)
{
    Slices slices = {0};
    for (int i = 0; i < REPEATS; i++) {
        timeSlices(bench, map, level, rounds, &slices);
    }
    Slice slowest = {0};
    double tick = 0;
    double total = 0;
    for (int i = 0; i < slices.count; i++) {
        slowest.thinking = fmax(slowest.thinking, slices.items[i].thinking);
        slowest.acting = fmax(slowest.acting, slices.items[i].acting);
        total += slices.items[i].thinking + slices.items[i].acting;
        double run = 0;
        for (int j = i; j < minInt(i + DECISIONS_PER_TICK, slices.count); j++) {
            run += slices.items[j].thinking + slices.items[j].acting;
        }
        tick = fmax(tick, run);
    }
    printf("  %d wizards and %d ghosts, %s, %d rounds\n", countPlaced(map, SIDE_WIZARDS),
           countPlaced(map, SIDE_GHOSTS), CONTROLLER_NAMES[level], rounds);
    printFigure("  a whole round", 1000 * total / rounds, "ms");
    printFigure("  slowest slice of thought", 1000 * slowest.thinking, "ms");
    printFigure("  slowest command", 1000 * slowest.acting, "ms");
    printAtMost("  slowest tick's worth of both", 1000 * tick, "ms", TICK_MILLISECONDS);
    ARRAY_FREE(&slices);
}

void benchLargest(const Bench *bench)
{
    const Content *content = bench->content;
    const int squad = content->generator.squad.count;
    CrowdSpec crowd = {{MAX_MAP_SIZE, MAX_MAP_SIZE}, 1, UNITS - squad};
    Map map;
    Battle battle;
    double start = cpuSeconds();
    generateCrowdMap(&map, content, &crowd, 1);
    initBattle(&battle, &map, &content->rules, 1);
    printAtMost("generating it and setting it out", 1000 * (cpuSeconds() - start), "ms", 500);
    freeBattle(&battle);
    printSlowest(bench, &map, LEVEL_HARD, 20);
    freeMap(&map);

    crowd.squads = 100;
    crowd.ghosts = UNITS - crowd.squads * squad;
    generateCrowdMap(&map, content, &crowd, 1);
    printSlowest(bench, &map, LEVEL_HARD, 2);
    freeMap(&map);
}
