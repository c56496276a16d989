/* The search that moves every unit, on the Moving AI maps in $SDL2TBS_CORPUS/paths and on caves. */
#include <math.h>
#include <stdlib.h>

#include "course.h"
#include "peer.h"
#include "rules/query/pathfinding.h"

/* The two searches take turns at a batch of problems, so that both meet the same machine. */
enum { BATCH = 100, ROUNDS = 3, TARGET = 5 };

/* The scenario files round their lengths to six figures. */
#define ROUNDING 0.001

/* One search, the game's or libtcod's, over a course's problems. */
typedef struct Runner {
    const Course *course;
    Peer *peer; /* NULL for the game's own */
    Battle battle;
    Paths paths;
    Route route;
    int first, end; /* the problems to solve next */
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

static void solveBatch(void *context)
{
    Runner *runner = context;
    for (int i = runner->first; i < runner->end; i++) {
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
    return (Runner){course, peer, .end = course->problems.count,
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
        solveBatch(&runner);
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

static Result race(Runner *game, Runner *peer)
{
    Result result = {.problems = game->course->problems.count};
    for (int first = 0; first < result.problems; first += BATCH) {
        game->first = peer->first = first;
        game->end = peer->end = minInt(first + BATCH, result.problems);
        Job jobs[] = {{solveBatch, game, 0}, {solveBatch, peer, 0}};
        timeJobs(jobs, peer->peer ? 2 : 1, ROUNDS);
        result.seconds += jobs[0].seconds;
        result.peerSeconds += jobs[1].seconds;
    }
    return result;
}

static Result measureCourse(const Bench *bench, const char *name, Course *course)
{
    Runner game = newGameRunner(bench, course);
    Runner peer = newRunner(course, createPeer(&course->map));
    Result result = race(&game, &peer);
    int count = result.problems;
    for (int i = 0; i < count; i++) {
        result.optimal += fabs(game.lengths[i] - course->problems.items[i].optimum) <= ROUNDING;
        /* Both take a diagonal as 1.41, so they may differ by that much of the true length. */
        if (peer.peer && !(fabs(game.lengths[i] - peer.lengths[i]) <= 0.003 * peer.lengths[i])) {
            reportFileError(bench->diagnostics, name, "path %d is %f long, but libtcod's is %f",
                            i + 1, game.lengths[i], peer.lengths[i]);
        }
    }
    printFigure(formatLine("%s, one path", name).text, 1e6 * result.seconds / count, "us");
    if (peer.peer) {
        printFigure(formatLine("%s, speed over libtcod", name).text,
                    result.peerSeconds / result.seconds, "x");
    }
    freeRunner(&game);
    freeRunner(&peer);
    return result;
}

static void raceOnCorpus(const Bench *bench, const char *corpus)
{
    const char *const names[] = {"arena", "den009d", "den312d", "lak303d"};
    Result total = {0};
    for (int i = 0; i < COUNT_OF(names); i++) {
        Line map = formatLine("%s/paths/%s.map", corpus, names[i]);
        Course course;
        if (readCourse(&course, bench, map.text, formatLine("%s.scen", map.text).text)) {
            Result result = measureCourse(bench, names[i], &course);
            total.problems += result.problems;
            total.optimal += result.optimal;
            total.seconds += result.seconds;
            total.peerSeconds += result.peerSeconds;
        }
        freeCourse(&course);
    }
    printAtLeast("Moving AI maps, optimal paths", total.optimal, "", total.problems);
    if (total.peerSeconds > 0) {
        printAtLeast("Moving AI maps, speed over libtcod", total.peerSeconds / total.seconds, "x",
                     TARGET);
    }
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
    for (int i = 0; i < COUNT_OF(sizes); i++) {
        Course course;
        generateCourse(&course, bench, sizes[i], problems[i]);
        measureCourse(bench, formatLine("cave %dx%d", sizes[i].x, sizes[i].y).text, &course);
        freeCourse(&course);
    }
}
