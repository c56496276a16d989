/* The search that moves every unit, on the Moving AI maps in $SDL2TBS_CORPUS/paths and on caves. */
#include <math.h>
#include <stdlib.h>

#include "course.h"
#include "peer.h"
#include "rules/paths.h"

enum { ROUNDS = 3, TARGET = 5 };

/* The scenario files round their lengths to six figures. */
#define ROUNDING 0.001

/* One search, the game's or libtcod's, over all of a course's problems. */
typedef struct Runner {
    const Course *course;
    Peer *peer; /* NULL for the game's own */
    Battle battle;
    Paths paths;
    Route route;
    double *lengths;
} Runner;

static double lengthOf(const Problem *problem, const Route *route)
{
    int diagonals = 0;
    Point at = problem->from;
    for (int i = 0; i < route->count; at = route->items[i++]) {
        diagonals += squaredDistance(at, route->items[i]) == 2;
    }
    return samePoint(at, problem->to) ? route->count + diagonals * (sqrt(2) - 1) : INFINITY;
}

static void findRoute(Runner *runner, const Problem *problem)
{
    runner->route.count = 0;
    beginSearch(&runner->paths, &runner->battle,
                &(PathQuery){.from = problem->from, .budget = UNREACHED / 2, .goal = &problem->to});
    for (Point tile; nextTile(&runner->paths, &tile);) {
        if (samePoint(tile, problem->to)) {
            traceRoute(&runner->paths, tile, &runner->route);
            return;
        }
    }
}

static void solveAll(void *context)
{
    Runner *runner = context;
    for (int i = 0; i < runner->course->problems.count; i++) {
        const Problem *problem = &runner->course->problems.items[i];
        if (runner->peer) {
            findPeerRoute(runner->peer, problem->from, problem->to, &runner->route);
        } else {
            findRoute(runner, problem);
        }
        runner->lengths[i] = lengthOf(problem, &runner->route);
    }
}

static Runner newRunner(const Course *course, Peer *peer)
{
    return (Runner){course, peer,
                    .lengths = allocate((size_t)course->problems.count + 1, sizeof(double))};
}

static Runner newGameRunner(const Bench *bench, Course *course)
{
    const EntityType *wizard = bench->content->generator.squad.items[0];
    ARRAY_PUSH(&course->map.placements, (Placement){wizard, {0, 0}, SIDE_WIZARDS});
    Runner runner = newRunner(course, NULL);
    initBattle(&runner.battle, &course->map, &bench->content->rules, 1);
    return runner;
}

static void freeRunner(Runner *runner)
{
    destroyPeer(runner->peer);
    freeBattle(&runner->battle);
    freePaths(&runner->paths);
    ARRAY_FREE(&runner->route);
    free(runner->lengths);
}

void printPathLengths(const Bench *bench, const char *mapFile, const char *scenarioFile)
{
    Course course;
    if (readCourse(&course, bench, mapFile, scenarioFile)) {
        Runner runner = newGameRunner(bench, &course);
        solveAll(&runner);
        for (int i = 0; i < course.problems.count; i++) {
            printf("%.5f\n", runner.lengths[i]);
        }
        freeRunner(&runner);
    }
    freeCourse(&course);
}

typedef struct Result {
    int problems, optimal;
    double seconds, peerSeconds; /* the second is 0 without libtcod */
} Result;

static void addRace(Result *total, const Bench *bench, const char *name, Course *course)
{
    Runner game = newGameRunner(bench, course);
    Runner peer = newRunner(course, createPeer(&course->map));
    Job jobs[] = {{solveAll, &game, 0}, {solveAll, &peer, 0}};
    timeJobs(jobs, peer.peer ? 2 : 1, ROUNDS);
    int count = course->problems.count;
    for (int i = 0; i < count; i++) {
        total->optimal += fabs(game.lengths[i] - course->problems.items[i].optimum) <= ROUNDING;
        /* Both take a diagonal as 1.41, so they may differ by that much of the true length. */
        if (peer.peer && !(fabs(game.lengths[i] - peer.lengths[i]) <= 0.003 * peer.lengths[i])) {
            reportFileError(bench->diagnostics, name, "path %d is %f long, but libtcod's is %f",
                            i + 1, game.lengths[i], peer.lengths[i]);
        }
    }
    printFigure(formatLine("%s, one path", name).text, 1e6 * jobs[0].seconds / count, "us");
    if (peer.peer) {
        printFigure(formatLine("%s, speed over libtcod", name).text,
                    jobs[1].seconds / jobs[0].seconds, "x");
    }
    total->problems += count;
    total->seconds += jobs[0].seconds;
    total->peerSeconds += jobs[1].seconds;
    freeRunner(&game);
    freeRunner(&peer);
}

static void printTotal(const char *name, const Result *total)
{
    if (total->peerSeconds > 0) {
        printAtLeast(formatLine("%s, speed over libtcod", name).text,
                     total->peerSeconds / total->seconds, "x", TARGET);
    }
}

static void raceOnCorpus(const Bench *bench, const char *corpus)
{
    const char *const names[] = {"arena", "den009d", "den312d", "lak303d"};
    Result total = {0};
    for (int i = 0; i < COUNT_OF(names); i++) {
        Line map = formatLine("%s/paths/%s.map", corpus, names[i]);
        Course course;
        if (readCourse(&course, bench, map.text, formatLine("%s.scen", map.text).text)) {
            addRace(&total, bench, names[i], &course);
        }
        freeCourse(&course);
    }
    printAtLeast("Moving AI maps, optimal paths", total.optimal, "", total.problems);
    printTotal("Moving AI maps", &total);
    if (total.optimal < total.problems) {
        reportFileError(bench->diagnostics, corpus, "some paths are not optimal");
    }
}

void benchPaths(const Bench *bench)
{
    const char *corpus = getenv("SDL2TBS_CORPUS");
    if (corpus && *corpus) {
        raceOnCorpus(bench, corpus);
    } else {
        puts("  The Moving AI maps are left out, as SDL2TBS_CORPUS is not set.");
    }
    const Point sizes[] = {bench->content->skirmish.size, {120, 60}, {MAX_MAP_SIZE, MAX_MAP_SIZE}};
    const int problems[] = {2000, 500, 20};
    Result total = {0};
    for (int i = 0; i < COUNT_OF(sizes); i++) {
        Course course;
        generateCourse(&course, bench, sizes[i], problems[i]);
        addRace(&total, bench, formatLine("cave %dx%d", sizes[i].x, sizes[i].y).text, &course);
        freeCourse(&course);
    }
}
