/* The path search against a slow and obvious one. */
#include <stdlib.h>
#include <string.h>

#include "support/situations.h"

enum { SIZE = 14 };

static char letterAt(const Line *rows, int x, int y)
{
    if (x < 0 || y < 0 || x >= SIZE || y >= SIZE) {
        return '#';
    }
    return rows->text[y * (SIZE + 1) + x];
}

static int stepCost(const Line *rows, Point from, Point to)
{
    bool diagonal = from.x != to.x && from.y != to.y;
    char letter = letterAt(rows, to.x, to.y);
    if (strchr("#=~F", letter) || (diagonal && (strchr("#=+", letterAt(rows, from.x, to.y)) ||
                                                strchr("#=+", letterAt(rows, to.x, from.y))))) {
        return UNREACHED;
    }
    return (diagonal ? 141 : 100) * (strchr(",*", letter) ? 2 : 1);
}

static void findCostsByRelaxation(const Line *rows, int costs[SIZE * SIZE])
{
    for (int i = 0; i < SIZE * SIZE; i++) {
        costs[i] = i == 0 ? 0 : UNREACHED;
    }
    for (bool changed = true; changed;) {
        changed = false;
        for (int i = 0; i < SIZE * SIZE; i++) {
            Point from = {i % SIZE, i / SIZE};
            for (int way = 0; way < DIRECTION_COUNT && costs[i] != UNREACHED; way++) {
                Point to = addPoints(from, DIRECTIONS[way]);
                int step = stepCost(rows, from, to);
                if (step != UNREACHED && costs[i] + step < costs[to.y * SIZE + to.x]) {
                    costs[to.y * SIZE + to.x] = costs[i] + step;
                    changed = true;
                }
            }
        }
    }
}

static int searchFor(Fixture *f, Point goal, bool optimistic)
{
    beginSearch(&f->paths, &f->battle,
                &(PathQuery){.budget = UNREACHED - 1, .optimistic = optimistic, .goal = &goal});
    for (Point tile; nextTile(&f->paths, &tile) && !samePoint(tile, goal);) {
    }
    return costTo(&f->paths, goal);
}

static int walkRoute(const Fixture *f, const Line *rows, Point goal)
{
    Route route = {0};
    traceRoute(&f->paths, goal, &route);
    Point at = {0, 0};
    int cost = 0;
    for (int i = 0; i < route.count; at = route.items[i++]) {
        assert_int_equal(distanceBetween(at, route.items[i]), 1);
        cost += stepCost(rows, at, route.items[i]);
    }
    ARRAY_FREE(&route);
    ASSERT_AT(at, goal.x, goal.y);
    return cost;
}

static void searchesFindTheCheapestWalks(void **state)
{
    Fixture *f = *state;
    const char letters[] = "..............##=,,*~+MF";
    SET_SCENE(f, .rows = "MF");
    Random random = seedRandom(1, STREAM_MAP);
    int reached = 0;
    for (int map = 0; map < 25; map++) {
        Line rows = randomRows(&random, SIZE, letters, COUNT_OF(letters) - 1);
        startBattle(f, rows.text, "  M: mage\n  F: foe\nfog: none");
        int costs[SIZE * SIZE];
        findCostsByRelaxation(&rows, costs);
        for (int i = 0; i < SIZE * SIZE; i++) {
            Point goal = {i % SIZE, i / SIZE};
            assert_int_equal(moveCost(f, 0, goal.x, goal.y), costs[i] < 450 ? costs[i] : UNREACHED);
            assert_int_equal(searchFor(f, goal, false), costs[i]);
            if (costs[i] != UNREACHED) {
                assert_int_equal(walkRoute(f, &rows, goal), costs[i]);
                reached++;
            }
        }
    }
    assert_true(reached > 1000);
}

static void optimisticSearchesCrossTheUnknownAndWhatCanBeCleared(void **state)
{
    Fixture *f = *state;
    SET_SCENE(f, .rows = "M~F.#.#.");
    assert_int_equal(searchFor(f, (Point){3, 0}, false), UNREACHED);
    assert_in_range(searchFor(f, (Point){3, 0}, true), 301, 2000);
    assert_int_equal(searchFor(f, (Point){5, 0}, true), UNREACHED);

    SET_SCENE(f, .rows = "M+.#.F");
    assert_int_equal(searchFor(f, (Point){2, 0}, false), UNREACHED);
    assert_int_equal(searchFor(f, (Point){5, 0}, true), 500);
}

/* The costliest step there can be: diagonal, away from the goal, onto a pool on the worst ground.
 */
static void theCostliestStepsStillComeInOrder(void **state)
{
    Fixture *f = *state;
    SET_SCENE(f, .rows = "MF");
    Terrain mire = *(const Terrain *)findData(f->content, CATALOGUE_TERRAIN, "water");
    mire.cost = MAX_TERRAIN_COST;
    startBattle(f, "~~~~~~\n~~~~~~\n~~~~~~\n~~~M~~\n~~~~~~\nF~~~~~",
                "  M: mage\n  F: foe\nfog: none");
    Map *map = &f->scenario->map;
    for (int i = 0; i < tileCount(map); i++) {
        map->tiles[i] = &mire;
    }
    Point goal = {5, 5};
    PathQuery query = {idOf(f, "mage"), {3, 3}, UNREACHED - 1, .optimistic = true, .goal = &goal};
    beginSearch(&f->paths, &f->battle, &query);
    int settled = 0;
    for (Point tile; nextTile(&f->paths, &tile); settled++) {
        int across = abs(tile.x - 3);
        int down = abs(tile.y - 3);
        assert_int_equal(costTo(&f->paths, tile),
                         1810 * minInt(across, down) + 1400 * abs(across - down));
    }
    assert_int_equal(settled, tileCount(map));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        FIXTURE_TEST(searchesFindTheCheapestWalks),
        FIXTURE_TEST(theCostliestStepsStillComeInOrder),
        FIXTURE_TEST(optimisticSearchesCrossTheUnknownAndWhatCanBeCleared),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
