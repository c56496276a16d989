/* The stage's tick: logic waits for the camera, and the frame rate does not change the battle. */
#include "support/game.h"

static const Setup DEMO = {
    .seed = 3, .size = {50, 34}, .controllers = {CONTROLLER_NORMAL, CONTROLLER_NORMAL}};

static void noLogicRunsWhileTheCameraScrolls(void **state)
{
    Game *game = *state;
    openBattle(game, &DEMO);
    const Stage *stage = game->app->stage;
    int held = 0;
    for (int tick = 0; tick < 3000; tick++) {
        uint64_t truth = hashBattle(&stage->match.battle);
        int revision = stage->revision;
        int64_t logic = stage->logicTicks;
        int64_t looks = stage->ticks;
        runTicks(game, 1);
        assert_int_equal(stage->logicTicks, logic + !stage->camera.scrolling);
        assert_int_equal(stage->ticks, looks + 1);
        if (stage->camera.scrolling) {
            held++;
            assert_int_equal(hashBattle(&stage->match.battle), truth);
            assert_int_equal(stage->revision, revision);
        }
    }
    assert_in_range(held, 100, 2500);
}

static void stopAtTick(const App *app, void *context)
{
    Game *game = context;
    game->app->quit = app->ticks == 1500;
}

static void anyFrameRateGivesTheSameBattle(void **state)
{
    Game *game = *state;
    const int rates[] = {30, 60, 144};
    uint64_t hashes[COUNT_OF(rates)];
    Vec2 centres[COUNT_OF(rates)];
    for (int i = 0; i < COUNT_OF(rates); i++) {
        openBattle(game, &DEMO);
        game->app->onTick = stopAtTick;
        game->app->context = game;
        int frames = 0;
        for (; !game->app->quit; frames++) {
            advanceApp(game->app, 1.0 / rates[i]);
        }
        assert_in_range(frames, 25 * rates[i], 25 * rates[i] + 1);
        assert_true(game->app->stage->match.recording.entries.count > 10);
        hashes[i] = hashBattle(&game->app->stage->shown);
        centres[i] = game->app->stage->camera.shot.centre;
        assert_int_equal(hashes[i], hashes[0]);
        assert_true(vecDistance(centres[i], centres[0]) == 0);
    }
}

static void aStallIsNotCaughtUp(void **state)
{
    Game *game = *state;
    openBattle(game, &DEMO);
    advanceApp(game->app, 30);
    assert_int_equal(game->app->ticks, MAX_TICKS_PER_FRAME);
}

static void speedAndSkippingChangeOnlyTheTime(void **state)
{
    Game *game = *state;
    Setup setup = DEMO;
    setup.size = (Point){20, 14};
    uint64_t hashes[2];
    int64_t ticks[2];
    for (int skips = 0; skips < 2; skips++) {
        openBattle(game, &setup);
        for (int i = 0; i < 2 && !skips; i++) {
            pressAction(game, ACTION_FASTER);
        }
        while (screenOf(game) == SCREEN_BATTLE) {
            skips ? pressAction(game, ACTION_SKIP) : runTicks(game, 1);
        }
        hashes[skips] = hashOnStage(game);
        ticks[skips] = game->app->ticks;
        assert_int_equal(hashBattle(&game->app->stage->shown), hashes[skips]);
    }
    assert_int_equal(hashes[0], hashes[1]);
    assert_true(ticks[1] < ticks[0]);
}

static void theCameraRestsBetweenUnits(void **state)
{
    Game *game = *state;
    openBattle(game, &DEMO);
    const Stage *stage = game->app->stage;
    int changes = 0;
    for (int tick = 0, still = 0; tick < 2000; tick++) {
        EntityId actor = stage->ai.actor;
        runTicks(game, 1);
        if (actor != NO_ENTITY && stage->ai.actor != NO_ENTITY && stage->ai.actor != actor) {
            assert_true(still >= TICKS_PER_SECOND / 4);
            changes++;
        }
        still = isPlaying(&stage->playback) ? 0 : still + 1;
    }
    assert_true(changes > 5);
}

static void aSpectatorPausesAndSteps(void **state)
{
    Game *game = *state;
    openBattle(game, &DEMO);
    const Stage *stage = game->app->stage;
    pressAction(game, ACTION_THINKING);
    pressAction(game, ACTION_PAUSE);
    pressAction(game, ACTION_STEP);
    runUntilIdle(game);
    int entries = stage->match.recording.entries.count;
    runTicks(game, 200);
    assert_int_equal(stage->match.recording.entries.count, entries);
    assert_true(showsText(game, "weighed"));
    pressAction(game, ACTION_STEP);
    runUntilIdle(game);
    assert_int_equal(stage->match.recording.entries.count, entries + 1);
}

static void aDemoGoesOnToTheNextBattle(void **state)
{
    Game *game = *state;
    Setup setup = DEMO;
    setup.size = (Point){14, 12};
    openBattle(game, &setup);
    game->app->stage->baseSpeed = 16;
    RUN_UNTIL(game, screenOf(game) == SCREEN_RESULTS);
    RUN_UNTIL(game, screenOf(game) == SCREEN_BATTLE);
    assert_int_equal(game->app->stage->match.setup.seed, DEMO.seed + 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        GAME_TEST(noLogicRunsWhileTheCameraScrolls),
        GAME_TEST(anyFrameRateGivesTheSameBattle),
        GAME_TEST(aStallIsNotCaughtUp),
        GAME_TEST(speedAndSkippingChangeOnlyTheTime),
        GAME_TEST(theCameraRestsBetweenUnits),
        GAME_TEST(aSpectatorPausesAndSteps),
        GAME_TEST(aDemoGoesOnToTheNextBattle),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
