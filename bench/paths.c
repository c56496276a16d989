/* The search that moves every unit, on the Moving AI maps in $SDL2TBS_CORPUS/paths and on caves. */
#include <math.h>
#include <stdlib.h>

#include "libtcod_baseline.h"
#include "path_cases.h"
#include "rules/query/pathfinding.h"

/* The two searches alternate in batches, so that a change in machine load affects both alike. */
enum { BATCH = 100, ROUNDS = 3, TARGET = 5 };

/* The scenario files round their lengths to six figures. */
#define ROUNDING 0.001

/* One implementation, the game's or libtcod's, and the path lengths that it has found. */
typedef struct Runner {
    const PathCases *cases;
    Baseline *baseline; /* NULL for the game's own */
    Battle battle;
    Paths paths;
    Route route;
    int first, end; /* the range of cases to solve next */
    double *lengths;
} Runner;

static double lengthOf(const PathCase *pathCase, const Route *route)
{
    int diagonals = 0;
    Point at = pathCase->from;
    for (int i = 0; i < route->count; at = route->items[i++]) {
        diagonals += squaredDistance(at, route->items[i]) == 2;
    }
    return samePoint(at, pathCase->to) ? route->count + diagonals * (sqrt(2) - 1) : INFINITY;
}

static void findRoute(Runner *runner, const PathCase *pathCase)
{
    runner->route.count = 0;
    beginSearch(
        &runner->paths, &runner->battle,
        &(PathQuery){.from = pathCase->from, .budget = UNREACHED / 2, .goal = &pathCase->to});
    for (Point tile; nextTile(&runner->paths, &tile);) {
        if (samePoint(tile, pathCase->to)) {
            traceRoute(&runner->paths, tile, &runner->route);
            return;
        }
    }
}

static void solveBatch(void *context)
{
    Runner *runner = context;
    for (int i = runner->first; i < runner->end; i++) {
        const PathCase *pathCase = &runner->cases->list.items[i];
        if (runner->baseline) {
            findBaselineRoute(runner->baseline, pathCase->from, pathCase->to, &runner->route);
        } else {
            findRoute(runner, pathCase);
        }
        runner->lengths[i] = lengthOf(pathCase, &runner->route);
    }
}

static Runner newRunner(const PathCases *cases, Baseline *baseline)
{
    return (Runner){cases, baseline, .end = cases->list.count,
                    .lengths = allocate((size_t)cases->list.count + 1, sizeof(double))};
}

static Runner newGameRunner(const Bench *bench, PathCases *cases)
{
    const EntityType *wizard = bench->content->generator.squad.items[0];
    ARRAY_PUSH(&cases->map.placements,
               (Placement){.type = wizard, .at = {0, 0}, .side = SIDE_WIZARDS});
    Runner runner = newRunner(cases, NULL);
    initBattle(&runner.battle, &cases->map, &bench->content->rules, 1);
    return runner;
}

static void freeRunner(Runner *runner)
{
    destroyBaseline(runner->baseline);
    freeBattle(&runner->battle);
    freePaths(&runner->paths);
    ARRAY_FREE(&runner->route);
    free(runner->lengths);
}

void printPathLengths(const Bench *bench, const char *mapFile, const char *scenarioFile)
{
    PathCases cases;
    if (readPathCases(&cases, bench, mapFile, scenarioFile)) {
        Runner runner = newGameRunner(bench, &cases);
        solveBatch(&runner);
        for (int i = 0; i < cases.list.count; i++) {
            printf("%.5f\n", runner.lengths[i]);
        }
        freeRunner(&runner);
    }
    freePathCases(&cases);
}

typedef struct PathResult {
    int caseCount, optimal;
    double seconds, baselineSeconds; /* the second is 0 without libtcod */
} PathResult;

static PathResult timeBoth(Runner *game, Runner *baseline)
{
    PathResult result = {.caseCount = game->cases->list.count};
    for (int first = 0; first < result.caseCount; first += BATCH) {
        game->first = baseline->first = first;
        game->end = baseline->end = minInt(first + BATCH, result.caseCount);
        Job jobs[] = {{solveBatch, game, 0}, {solveBatch, baseline, 0}};
        timeJobs(jobs, baseline->baseline ? 2 : 1, ROUNDS);
        result.seconds += jobs[0].seconds;
        result.baselineSeconds += jobs[1].seconds;
    }
    return result;
}

static PathResult measurePathCases(const Bench *bench, const char *name, PathCases *cases)
{
    Runner game = newGameRunner(bench, cases);
    Runner baseline = newRunner(cases, createBaseline(&cases->map));
    PathResult result = timeBoth(&game, &baseline);
    int count = result.caseCount;
    for (int i = 0; i < count; i++) {
        result.optimal += fabs(game.lengths[i] - cases->list.items[i].optimum) <= ROUNDING;
        /* Both take a diagonal as 1.41, so they may differ by that much of the true length. */
        if (baseline.baseline &&
            !(fabs(game.lengths[i] - baseline.lengths[i]) <= 0.003 * baseline.lengths[i])) {
            reportFileError(bench->diagnostics, name, "path %d is %f long, but libtcod's is %f",
                            i + 1, game.lengths[i], baseline.lengths[i]);
        }
    }
    printFigure(formatLine("%s, one path", name).text, 1e6 * result.seconds / count, "us");
    if (baseline.baseline) {
        printFigure(formatLine("%s, speed over libtcod", name).text,
                    result.baselineSeconds / result.seconds, "x");
    }
    freeRunner(&game);
    freeRunner(&baseline);
    return result;
}

static void measureCorpus(const Bench *bench, const char *corpus)
{
    const char *const names[] = {"arena", "den009d", "den312d", "lak303d"};
    PathResult total = {0};
    for (int i = 0; i < COUNT_OF(names); i++) {
        Line map = formatLine("%s/paths/%s.map", corpus, names[i]);
        PathCases cases;
        if (readPathCases(&cases, bench, map.text, formatLine("%s.scen", map.text).text)) {
            PathResult result = measurePathCases(bench, names[i], &cases);
            total.caseCount += result.caseCount;
            total.optimal += result.optimal;
            total.seconds += result.seconds;
            total.baselineSeconds += result.baselineSeconds;
        }
        freePathCases(&cases);
    }
    printAtLeast("Moving AI maps, optimal paths", total.optimal, "", total.caseCount);
    if (total.baselineSeconds > 0) {
        printAtLeast("Moving AI maps, speed over libtcod", total.baselineSeconds / total.seconds,
                     "x", TARGET);
    }
    if (total.optimal < total.caseCount) {
        reportFileError(bench->diagnostics, corpus, "some paths are not optimal");
    }
}

void benchPaths(const Bench *bench)
{
    const char *corpus = getenv("SDL2TBS_CORPUS");
    if (corpus && *corpus) {
        measureCorpus(bench, corpus);
    } else {
        puts("  The Moving AI maps are left out, as SDL2TBS_CORPUS is not set.");
    }
    const Point sizes[] = {bench->content->skirmish.size, {120, 60}, {MAX_MAP_SIZE, MAX_MAP_SIZE}};
    const int caseCount[] = {2000, 500, 20};
    for (int i = 0; i < COUNT_OF(sizes); i++) {
        PathCases cases;
        generatePathCases(&cases, bench, sizes[i], caseCount[i]);
        measurePathCases(bench, formatLine("cave %dx%d", sizes[i].x, sizes[i].y).text, &cases);
        freePathCases(&cases);
    }
}
