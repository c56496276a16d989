/* Path lengths against the Moving AI benchmarks, which are found in $SDL2TBS_CORPUS/paths. */
#include <stdlib.h>

#include "support/fixture.h"

static FILE *openCorpus(const char *name, const char *ending)
{
    FILE *file =
        fopen(formatLine("%s/paths/%s%s", getenv("SDL2TBS_CORPUS"), name, ending).text, "r");
    assert_non_null(file);
    return file;
}

static void readMap(Map *map, const Generator *generator, const char *name)
{
    FILE *file = openCorpus(name, ".map");
    int width = 0;
    int height = 0;
    assert_int_equal(fscanf(file, "type octile height %d width %d map", &height, &width), 2);
    initMap(map, width, height, generator->wall);
    map->fog = FOG_NONE;
    for (int i = 0; i < tileCount(map); i++) {
        char letter = 0;
        assert_int_equal(fscanf(file, " %c", &letter), 1);
        map->tiles[i] = letter == '.' ? generator->floor : generator->wall;
    }
    fclose(file);
}

static void checkScenarios(Fixture *f, const char *name)
{
    FILE *file = openCorpus(name, ".map.scen");
    assert_int_equal(fscanf(file, "version %*d"), 0);
    Point goal;
    PathQuery query = {.budget = UNREACHED - 1, .goal = &goal};
    double optimal = 0;
    int count = 0;
    for (; fscanf(file, "%*d %*s %*d %*d %d %d %d %d %lf", &query.from.x, &query.from.y, &goal.x,
                  &goal.y, &optimal) == 5;
         count++) {
        beginSearch(&f->paths, &f->battle, &query);
        for (Point tile; nextTile(&f->paths, &tile) && !samePoint(tile, goal);) {
        }
        /* A diagonal costs 1.41, which is 0.3% short. */
        double length = (double)costTo(&f->paths, goal) / STRAIGHT_COST;
        if (length > optimal + 0.01 || length < optimal * 0.9969) {
            fail_msg("%s, scenario %d: %f, but the optimum is %f", name, count, length, optimal);
        }
    }
    fclose(file);
    assert_true(count > 100);
}

static void lengthsAreOptimal(void **state)
{
    Fixture *f = *state;
    const Content *content = needContent(f);
    const char *const names[] = {"arena", "den009d", "den312d", "lak303d"};
    for (int i = 0; i < COUNT_OF(names); i++) {
        Map map;
        readMap(&map, &content->generator, names[i]);
        ARRAY_PUSH(&map.placements,
                   (Placement){content->generator.squad.items[0], {0, 0}, SIDE_WIZARDS});
        initBattle(&f->battle, &map, &content->rules, 1);
        checkScenarios(f, names[i]);
        freeBattle(&f->battle);
        freeMap(&map);
    }
}

int main(void)
{
    const char *corpus = getenv("SDL2TBS_CORPUS");
    if (!corpus || !*corpus) {
        puts("skipped: SDL2TBS_CORPUS is not set");
        return 77;
    }
    const struct CMUnitTest tests[] = {FIXTURE_TEST(lengthsAreOptimal)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
