/* Short versions of the measurements in docs/ai.md, on the game's own numbers. */
#include "play_turns.h"

static void loadMap(Fixture *f, const char *name)
{
    f->scenario = loadScenario(needContent(f), name, &f->diagnostics);
    assert_non_null(f->scenario);
}

static Outcome finish(Fixture *f, Level wizards, Level ghosts)
{
    assert_int_equal(playOutBattle(&f->battle, wizards, ghosts), ALLOWED);
    assert_int_not_equal(f->battle.outcome, OUTCOME_OPEN);
    return f->battle.outcome;
}

/* Each seed is played from both sides. */
static int mirrorWins(Fixture *f, Level level, Level opponent, int battles)
{
    int wins = 0;
    for (int seed = 1; seed <= battles / 2; seed++) {
        restartBattle(f, (uint64_t)seed);
        wins += finish(f, level, opponent) == OUTCOME_WIZARDS;
        restartBattle(f, (uint64_t)seed);
        wins += finish(f, opponent, level) == OUTCOME_GHOSTS;
    }
    return wins;
}

static void normalBeatsEasyOnTheMirror(void **state)
{
    loadMap(*state, "mirror");
    assert_true(mirrorWins(*state, LEVEL_NORMAL, LEVEL_EASY, 20) >= 14);
}

static void hardBeatsNormalOnTheMirror(void **state)
{
    loadMap(*state, "mirror");
    assert_true(mirrorWins(*state, LEVEL_HARD, LEVEL_NORMAL, 12) >= 8);
}

static void eachSideWinsSomeSkirmishes(void **state)
{
    Fixture *f = *state;
    int wins = 0;
    for (uint64_t seed = 1; seed <= 24; seed++) {
        startGenerated(f, seed, 34, 26);
        f->battle.explores = true; /* as in a match against the AI */
        wins += finish(f, LEVEL_NORMAL, LEVEL_NORMAL) == OUTCOME_WIZARDS;
    }
    assert_in_range(wins, 11, 22);
}

static void battlesFinishAtEachSizeAndLevel(void **state)
{
    Fixture *f = *state;
    const Point sizes[] = {{10, 10}, {26, 18}, {10, 60}, {120, 60}};
    for (Level level = LEVEL_EASY; level < LEVEL_COUNT; level++) {
        /* On the last and largest map, `hard` would take too long under the sanitizers. */
        for (int i = 0; i < COUNT_OF(sizes) - (level == LEVEL_HARD); i++) {
            startGenerated(f, 1 + level, sizes[i].x, sizes[i].y);
            finish(f, level, level);
        }
    }
}

static void theCellarFinishesAtEachLevel(void **state)
{
    Fixture *f = *state;
    loadMap(f, "cellar");
    for (Level level = LEVEL_EASY; level < LEVEL_COUNT; level++) {
        restartBattle(f, 1);
        finish(f, level, level);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SHIPPED_TEST(normalBeatsEasyOnTheMirror),   SHIPPED_TEST(hardBeatsNormalOnTheMirror),
        SHIPPED_TEST(eachSideWinsSomeSkirmishes),   SHIPPED_TEST(battlesFinishAtEachSizeAndLevel),
        SHIPPED_TEST(theCellarFinishesAtEachLevel),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
