/* Lines of sight and fields of view. */
#include "rules/state/sight.h"
#include "support/situations.h"

enum { SIZE = 13 };

static void markTile(void *context, Point tile)
{
    assert_in_range(tile.x, 0, SIZE - 1);
    assert_in_range(tile.y, 0, SIZE - 1);
    ((bool *)context)[tile.y * SIZE + tile.x] = true;
}

static void onlyWallsAndShutDoorsBlockSight(void **state)
{
    Fixture *f = *state;
    SET_SCENE(f, .rows = "M=~F,*p.\n.#......\n.+......");
    assert_true(hasLineOfSight(&f->battle, (Point){0, 0}, (Point){7, 0}));
    for (int y = 1; y <= 2; y++) {
        assert_true(hasLineOfSight(&f->battle, (Point){0, y}, (Point){1, y}));
        assert_false(hasLineOfSight(&f->battle, (Point){0, y}, (Point){2, y}));
    }
}

static void sightHasARange(void **state)
{
    Fixture *f = *state;
    SET_SCENE(f, .rows = "M.......FF");
    assert_true(canSee(&f->battle, entity(f, 0), (Point){8, 0}));
    assert_false(canSee(&f->battle, entity(f, 0), (Point){9, 0}));
}

static void sightIsSymmetricAndFieldsOfViewAgreeWithIt(void **state)
{
    Fixture *f = *state;
    SET_SCENE(f, .rows = "MF");
    Random random = seedRandom(2, STREAM_MAP);
    for (int map = 0; map < 30; map++) {
        startBattle(f, randomRows(&random, SIZE, "#...........", 3 + map % 10).text, "  M: mage");
        for (int i = 0; i < SIZE * SIZE; i++) {
            Point from = {i % SIZE, i / SIZE};
            int range = 1 + i % 17;
            bool visited[SIZE * SIZE] = {false};
            visitFieldOfView(&f->battle, from, range, markTile, visited);
            for (int j = 0; j < SIZE * SIZE; j++) {
                Point to = {j % SIZE, j / SIZE};
                bool line = hasLineOfSight(&f->battle, from, to);
                bool seen = line && distanceBetween(from, to) <= range;
                assert_int_equal(line, hasLineOfSight(&f->battle, to, from));
                assert_true(visited[j] == seen || (visited[j] && isOpaque(&f->battle, to)));
            }
        }
    }
}

static void whateverIsSeenIsInLineInTheViewToo(void **state)
{
    Fixture *f = *state;
    SET_SCENE(f, .rows = "MF");
    Random random = seedRandom(3, STREAM_MAP);
    Battle view = {0};
    for (int map = 0; map < 200; map++) {
        startBattle(f, randomRows(&random, SIZE, "#........", 9).text, "  M: mage");
        takeView(&view, &f->battle, SIDE_WIZARDS);
        for (int i = 0; i < SIZE * SIZE; i++) {
            Point tile = {i % SIZE, i / SIZE};
            assert_int_equal(canSee(&view, entity(f, 0), tile),
                             canSee(&f->battle, entity(f, 0), tile));
        }
    }
    freeBattle(&view);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        FIXTURE_TEST(onlyWallsAndShutDoorsBlockSight),
        FIXTURE_TEST(sightHasARange),
        FIXTURE_TEST(sightIsSymmetricAndFieldsOfViewAgreeWithIt),
        FIXTURE_TEST(whateverIsSeenIsInLineInTheViewToo),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
