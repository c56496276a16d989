/* Fields of view from random tiles of one cave, by itself and as part of the largest map. */
#include <stdlib.h>

#include "course.h"
#include "peer.h"
#include "rules/state/sight.h"

/* libtcod clears the whole map for each view, so it gets fewer on the large one. */
enum { VIEWS = 20000, LARGE_PEER_VIEWS = 200, COMPARED_VIEWS = 100, ROUNDS = 7 };

typedef struct Lookout {
    Course course;
    Battle battle;
    Peer *peer;
    int range, peerViews;
    int view;    /* the one being taken, from 1 */
    int *seenIn; /* for each tile, the last view that showed it */
} Lookout;

static void noteTile(void *context, Point tile)
{
    Lookout *lookout = context;
    lookout->seenIn[tileIndex(&lookout->course.map, tile)] = lookout->view;
}

static void look(Lookout *lookout, Point from)
{
    lookout->view++;
    visitFieldOfView(&lookout->battle, from, lookout->range, noteTile, lookout);
}

static void lookFromAll(void *context)
{
    Lookout *lookout = context;
    for (int i = 0; i < VIEWS; i++) {
        look(lookout, lookout->course.problems.items[i].from);
    }
}

static void peerFromAll(void *context)
{
    Lookout *lookout = context;
    for (int i = 0; i < lookout->peerViews; i++) {
        computePeerView(lookout->peer, lookout->course.problems.items[i].from, lookout->range);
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

static void initLookout(Lookout *lookout, const Bench *bench, bool large)
{
    const Content *content = bench->content;
    *lookout = (Lookout){.range = content->generator.squad.items[0]->sight,
                         .peerViews = large ? LARGE_PEER_VIEWS : VIEWS};
    generateCourse(&lookout->course, bench, content->skirmish.size, VIEWS);
    if (large) {
        embedCave(&lookout->course.map, content->generator.wall);
    }
    initBattle(&lookout->battle, &lookout->course.map, &content->rules, 1);
    lookout->peer = createPeer(&lookout->course.map);
    lookout->seenIn = allocate((size_t)tileCount(&lookout->course.map), sizeof(int));
}

static void freeLookout(Lookout *lookout)
{
    free(lookout->seenIn);
    destroyPeer(lookout->peer);
    freeBattle(&lookout->battle);
    freeCourse(&lookout->course);
}

/* Shows that the two do the same job. Each rounds the rim of its circle in its own way. */
static double percentAgreed(Lookout *lookout)
{
    const Map *map = &lookout->course.map;
    int either = 0;
    int both = 0;
    for (int view = 0; view < COMPARED_VIEWS; view++) {
        Point from = lookout->course.problems.items[view].from;
        look(lookout, from);
        computePeerView(lookout->peer, from, lookout->range);
        for (int i = 0; i < tileCount(map); i++) {
            Point tile = tileAtIndex(map, i);
            bool inside = withinRange(from, tile, lookout->range - 1);
            int sightings = (lookout->seenIn[i] == lookout->view) + peerSees(lookout->peer, tile);
            either += inside && sightings > 0;
            both += inside && sightings == 2;
        }
    }
    return 100.0 * both / either;
}

void benchSight(const Bench *bench)
{
    Lookout caves[2];
    initLookout(&caves[0], bench, false);
    initLookout(&caves[1], bench, true);
    Job jobs[] = {{lookFromAll, &caves[0], 0},
                  {lookFromAll, &caves[1], 0},
                  {peerFromAll, &caves[0], 0},
                  {peerFromAll, &caves[1], 0}};
    timeJobs(jobs, caves[0].peer ? 4 : 2, ROUNDS);
    for (int i = 0; i < COUNT_OF(caves); i++) {
        const Map *map = &caves[i].course.map;
        Line name = formatLine("map %dx%d, range %d", map->width, map->height, caves[i].range);
        double seconds = jobs[i].seconds / VIEWS;
        printFigure(formatLine("%s, one view", name.text).text, 1e6 * seconds, "us");
        if (caves[i].peer) {
            printAtLeast(formatLine("%s, speed over libtcod", name.text).text,
                         jobs[2 + i].seconds / caves[i].peerViews / seconds, "x", 2);
        }
    }
    printFigure("cost on the large map over the small", jobs[1].seconds / jobs[0].seconds, "x");
    if (caves[0].peer) {
        printFigure("tiles on which libtcod agrees", percentAgreed(&caves[0]), "%");
    }
    freeLookout(&caves[0]);
    freeLookout(&caves[1]);
}
