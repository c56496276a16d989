/* The AI's CPU time per action. It plays whole battles with the same level on both sides, and
 * divides their time, including the rules, by the number of moves and casts. Each figure is
 * taken twice: with the game's own data, and with the mod in bench/triggers. */
#include <math.h>

#include "content/load_content.h"
#include "content/setup.h"
#include "crowd_map.h"
#include "match/autoplay.h"

enum { ROUNDS = 2 };

/* Battles with seeds from 1. */
typedef struct Series {
    const Content *content;
    Level level;
    ARRAY(Map) maps;
    int actions;
} Series;

static Series newSeries(const Content *content, Level level, CrowdSpec crowd, int battles)
{
    Series series = {content, level, .actions = 0};
    for (int seed = 1; seed <= battles; seed++) {
        Map map;
        generateCrowdMap(&map, content, &crowd, (uint64_t)seed);
        ARRAY_PUSH(&series.maps, map);
    }
    return series;
}

static void freeSeries(Series *series)
{
    for (int i = 0; i < series->maps.count; i++) {
        freeMap(&series->maps.items[i]);
    }
    ARRAY_FREE(&series->maps);
}

static void countAction(void *context, const Battle *battle, const Command *command,
                        const EventList *events)
{
    (void)battle, (void)events;
    Series *series = context;
    series->actions += command->kind == COMMAND_MOVE || command->kind == COMMAND_CAST;
}

static void playSeries(void *context)
{
    Series *series = context;
    series->actions = 0;
    for (int i = 0; i < series->maps.count; i++) {
        Controller level = (Controller)series->level;
        Match match;
        startMatch(&match, series->content, &series->maps.items[i],
                   &(Setup){.seed = (uint64_t)i + 1, .controllers = {level, level}}, false);
        playOut(&match, countAction, series);
        freeMatch(&match);
    }
}

static double millisecondsPerAction(const Job *job)
{
    return 1000 * job->seconds / ((const Series *)job->context)->actions;
}

static bool allCarryTwoTriggers(const Content *content)
{
    Map map;
    generateCrowdMap(&map, content, &(CrowdSpec){.size = content->skirmish.size}, 1);
    bool all = true;
    for (int i = 0; i < map.placements.count; i++) {
        const EntityType *type = map.placements.items[i].type;
        all &= type->kind != KIND_UNIT || type->features.triggers.count >= 2;
    }
    freeMap(&map);
    return all;
}

static void measureWithAndWithoutTriggers(const Bench *bench, void (*measure)(const Content *))
{
    puts("  The game's own units");
    measure(bench->content);

    Files files = {0};
    bool opened = openFiles(&files, bench->program, NULL, bench->diagnostics) &&
                  addMod(&files, TRIGGER_MOD, bench->diagnostics);
    Content *content = opened ? loadContent(&files, bench->diagnostics) : NULL;
    if (content && allCarryTwoTriggers(content)) {
        puts("  With two triggers on every unit");
        measure(content);
    } else {
        reportFileError(bench->diagnostics, TRIGGER_MOD, "does not give every unit two triggers");
    }
    destroyContent(content);
    closeFiles(&files);
}

static void measureActions(const Content *content)
{
    const CrowdSpec usual = {.size = content->skirmish.size};
    const double targets[LEVEL_COUNT] = {[LEVEL_NORMAL] = 0.8, [LEVEL_HARD] = 8};
    for (Level level = LEVEL_NORMAL; level < LEVEL_COUNT; level++) {
        Series series = newSeries(content, level, usual, 20);
        Job job = {playSeries, &series, 0};
        timeJobs(&job, 1, ROUNDS);
        printAtMost(formatLine("%s, default skirmish", CONTROLLER_NAMES[level]).text,
                    millisecondsPerAction(&job), "ms", targets[level]);
        freeSeries(&series);
    }
}

void benchAi(const Bench *bench)
{
    measureWithAndWithoutTriggers(bench, measureActions);
}

static void compareTenfold(const Content *content, Level level, int battles)
{
    Point size = content->skirmish.size;
    Series usual = newSeries(content, level, (CrowdSpec){.size = size}, 5 * battles);
    int ghosts = 0;
    for (int i = 0; i < usual.maps.count; i++) {
        ghosts += countPlaced(&usual.maps.items[i], SIDE_GHOSTS);
    }
    CrowdSpec large = {{(int)ceil(size.x * sqrt(10)), (int)ceil(size.y * sqrt(10))},
                       1,
                       10 * ghosts / usual.maps.count};
    Series manyGhosts = newSeries(content, level, large, battles);
    large.squads = 10;
    Series crowded = newSeries(content, level, large, battles);

    Job jobs[] = {{playSeries, &usual, 0}, {playSeries, &manyGhosts, 0}, {playSeries, &crowded, 0}};
    timeJobs(jobs, COUNT_OF(jobs), ROUNDS);
    for (int i = 1; i < COUNT_OF(jobs); i++) {
        const Map *map = ((const Series *)jobs[i].context)->maps.items;
        Line name =
            formatLine("%s, %dx%d, %d wizards and %d ghosts", CONTROLLER_NAMES[level], map->width,
                       map->height, countPlaced(map, SIDE_WIZARDS), countPlaced(map, SIDE_GHOSTS));
        printAtMost(name.text, millisecondsPerAction(&jobs[i]) / millisecondsPerAction(&jobs[0]),
                    "x", 2);
    }
    freeSeries(&usual);
    freeSeries(&manyGhosts);
    freeSeries(&crowded);
}

static void measureTenfold(const Content *content)
{
    compareTenfold(content, LEVEL_NORMAL, 4);
    compareTenfold(content, LEVEL_HARD, 2);
}

void benchTenfold(const Bench *bench)
{
    measureWithAndWithoutTriggers(bench, measureTenfold);
}
