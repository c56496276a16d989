/* When the main loop leaves out frames, and what brings them back. Time is counted in ticks. */
#include "screens/pacing.h"
#include "support/game.h"

#define HALL "##########\n#A.......#\n#........#\n#.......w#\n##########"

/* Returns how many frames the loop would draw. */
static int countFrames(Game *game, Pacing *pacing, int ticks)
{
    int frames = 0;
    for (int i = 0; i < ticks; i++) {
        runTicks(game, 1);
        frames += updatePacing(pacing, game->app);
    }
    return frames;
}

static void waitForPace(Game *game, Pacing *pacing, Pace pace, int seconds)
{
    countFrames(game, pacing, seconds * TICKS_PER_SECOND);
    assert_int_equal(pacing->pace, pace);
}

/* Before any tick has run. */
static void expectAwake(Game *game, Pacing *pacing)
{
    pumpEvents(game->app);
    assert_true(updatePacing(pacing, game->app));
    assert_true(idleSeconds(pacing) == 0);
}

static void sendStick(Sint16 value)
{
    SDL_PushEvent(&(SDL_Event){.caxis = {.type = SDL_CONTROLLERAXISMOTION, .value = value}});
}

static void aWaitingBattleSlowsDownAndWakesOnAnyInput(void **state)
{
    Game *game = *state;
    Pacing pacing = {0};
    Stage *stage = playMap(game, HALL, "");
    assert_int_equal(countFrames(game, &pacing, TICKS_PER_SECOND), TICKS_PER_SECOND);
    waitForPace(game, &pacing, PACE_WAITING, 9);
    int64_t ticks = stage->ticks;
    sendStick(500);
    assert_int_equal(countFrames(game, &pacing, TICKS_PER_SECOND), 12);
    assert_int_equal(stage->ticks, ticks + TICKS_PER_SECOND);

    SDL_PushEvent(&(SDL_Event){.motion = {.type = SDL_MOUSEMOTION, .x = 600, .y = 300}});
    expectAwake(game, &pacing);
    waitForPace(game, &pacing, PACE_WAITING, 10);
    sendKey(SDL_SCANCODE_F12, false);
    expectAwake(game, &pacing);
    waitForPace(game, &pacing, PACE_WAITING, 10);
    sendStick(30000);
    expectAwake(game, &pacing);
}

static void aBattleThatPlaysItselfKeepsTheFullPace(void **state)
{
    Game *game = *state;
    Pacing pacing = {0};
    openBattle(game, &(Setup){.seed = 1, .controllers = {CONTROLLER_EASY, CONTROLLER_EASY}});
    assert_int_equal(countFrames(game, &pacing, 12 * TICKS_PER_SECOND), 12 * TICKS_PER_SECOND);
}

static void aMenuOverABattleIsDrawnOnlyWhenItCouldDiffer(void **state)
{
    Game *game = *state;
    Pacing pacing = {0};
    playMap(game, HALL, "");
    chooseWidget(game, "menu");
    waitForPace(game, &pacing, PACE_STILL, 3);
    uint64_t picture = hashPicture(game);
    assert_int_equal(countFrames(game, &pacing, 5 * TICKS_PER_SECOND), 0);
    assert_int_equal(hashPicture(game), picture);
    assert_true(idleSeconds(&pacing) * TICKS_PER_SECOND < MAX_TICKS_PER_FRAME);

    sendWindowEvent(SDL_WINDOWEVENT_EXPOSED);
    expectAwake(game, &pacing);
    waitForPace(game, &pacing, PACE_STILL, 1);
    writeTestFile(game->fixture, "data/themes.yaml", "crypt: {torch_percent: 0}");
    reloadChangedFiles(game);
    expectAwake(game, &pacing);
    waitForPace(game, &pacing, PACE_STILL, 6);
    reportFileError(&game->app->engine.problems, "a.yaml", "a problem to show");
    assert_int_not_equal(countFrames(game, &pacing, 1), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        GAME_TEST(aWaitingBattleSlowsDownAndWakesOnAnyInput),
        GAME_TEST(aBattleThatPlaysItselfKeepsTheFullPace),
        GAME_TEST(aMenuOverABattleIsDrawnOnlyWhenItCouldDiffer),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
