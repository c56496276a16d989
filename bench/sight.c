/* Fields of view from random tiles of one cave, by itself and as part of the largest map. */
#include <stdlib.h>

#include "libtcod_baseline.h"
#include "path_cases.h"
#include "rules/state/sight.h"

/* libtcod clears the whole map for each view, so it gets fewer on the large one. */
enum { VIEWS = 20000, LARGE_BASELINE_VIEWS = 200, COMPARED_VIEWS = 100, ROUNDS = 7 };

typedef struct SightBench {
    PathCases cases;
    Battle battle;
    Baseline *baseline;
    int range, baselineViews;
    int view;    /* number of the current view, from 1 */
    int *seenIn; /* for each tile, the last view that showed it */
} SightBench;

static void markSeen(void *context, Point tile)
{
    SightBench *sightBench = context;
    sightBench->seenIn[tileIndex(&sightBench->cases.map, tile)] = sightBench->view;
}

static void computeView(SightBench *sightBench, Point from)
{
    sightBench->view++;
    visitFieldOfView(&sightBench->battle, from, sightBench->range, markSeen, sightBench);
}

static void computeAllViews(void *context)
{
    SightBench *sightBench = context;
    for (int i = 0; i < VIEWS; i++) {
        computeView(sightBench, sightBench->cases.list.items[i].from);
    }
}

static void computeAllBaselineViews(void *context)
{
    SightBench *sightBench = context;
    for (int i = 0; i < sightBench->baselineViews; i++) {
        computeBaselineView(sightBench->baseline, sightBench->cases.list.items[i].from,
                            sightBench->range);
    }
}

/* Sets the cave in the corner of the largest map, so that only the size differs. */
static void embedCave(Map *map, const Terrain *wall)
{
    Map cave = *map;
    initMap(map, MAX_MAP_SIZE, MAX_MAP_SIZE, wall);
    for (int i = 0; i < tileCount(&cave); i++) {
        map->tiles[tileIndex(map, tileAtIndex(&cave, i))] = cave.tiles[i];
    }
    freeMap(&cave);
}

static void initSightBench(SightBench *sightBench, const Bench *bench, bool large)
{
    const Content *content = bench->content;
    *sightBench = (SightBench){.range = content->generator.squad.items[0]->sight,
                               .baselineViews = large ? LARGE_BASELINE_VIEWS : VIEWS};
    generatePathCases(&sightBench->cases, bench, content->skirmish.size, VIEWS);
    if (large) {
        embedCave(&sightBench->cases.map, content->generator.wall);
    }
    initBattle(&sightBench->battle, &sightBench->cases.map, &content->rules, 1);
    sightBench->baseline = createBaseline(&sightBench->cases.map);
    sightBench->seenIn = allocate((size_t)tileCount(&sightBench->cases.map), sizeof(int));
}

static void freeSightBench(SightBench *sightBench)
{
    free(sightBench->seenIn);
    destroyBaseline(sightBench->baseline);
    freeBattle(&sightBench->battle);
    freePathCases(&sightBench->cases);
}

/* The percentage of visible tiles on which both implementations agree. The outermost ring is
 * skipped, since they round the edge of the circle differently. */
static double percentAgreed(SightBench *sightBench)
{
    const Map *map = &sightBench->cases.map;
    int either = 0;
    int both = 0;
    for (int view = 0; view < COMPARED_VIEWS; view++) {
        Point from = sightBench->cases.list.items[view].from;
        computeView(sightBench, from);
        computeBaselineView(sightBench->baseline, from, sightBench->range);
        for (int i = 0; i < tileCount(map); i++) {
            Point tile = tileAtIndex(map, i);
            bool inside = withinRange(from, tile, sightBench->range - 1);
            int sightings = (sightBench->seenIn[i] == sightBench->view) +
                            baselineSees(sightBench->baseline, tile);
            either += inside && sightings > 0;
            both += inside && sightings == 2;
        }
    }
    return 100.0 * both / either;
}

void benchSight(const Bench *bench)
{
    SightBench caves[2];
    initSightBench(&caves[0], bench, false);
    initSightBench(&caves[1], bench, true);
    Job jobs[] = {{computeAllViews, &caves[0], 0},
                  {computeAllViews, &caves[1], 0},
                  {computeAllBaselineViews, &caves[0], 0},
                  {computeAllBaselineViews, &caves[1], 0}};
    timeJobs(jobs, caves[0].baseline ? 4 : 2, ROUNDS);
    for (int i = 0; i < COUNT_OF(caves); i++) {
        const Map *map = &caves[i].cases.map;
        Line name = formatLine("map %dx%d, range %d", map->width, map->height, caves[i].range);
        double seconds = jobs[i].seconds / VIEWS;
        printFigure(formatLine("%s, one view", name.text).text, 1e6 * seconds, "us");
        if (caves[i].baseline) {
            printAtLeast(formatLine("%s, speed over libtcod", name.text).text,
                         jobs[2 + i].seconds / caves[i].baselineViews / seconds, "x", 2);
        }
    }
    printFigure("cost on the large map over the small", jobs[1].seconds / jobs[0].seconds, "x");
    if (caves[0].baseline) {
        printFigure("tiles on which libtcod agrees", percentAgreed(&caves[0]), "%");
    }
    freeSightBench(&caves[0]);
    freeSightBench(&caves[1]);
}
