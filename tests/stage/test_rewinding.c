/* Rewinding to the previous turn, and changing places after the attacks have landed. */
#include "support/game.h"

static const char HALL[] = "##########\n#........#\n#A.....r.#\n#........#\n##########";

static void playRound(Game *game)
{
    finishTurn(game);
    runUntilIdle(game);
    runTicks(game, 1);
}

static void pressRewind(Game *game)
{
    pressAction(game, ACTION_REWIND);
    runUntilIdle(game);
}

static void rewindGoesToThisTurnAndThenToThePrevious(void **state)
{
    Game *game = *state;
    Stage *stage = playMap(game, HALL, "");
    uint64_t first = hashOnStage(game);
    walkTo(game, (Point){2, 1});
    playRound(game);
    uint64_t second = hashOnStage(game);
    walkTo(game, (Point){1, 1});
    pressRewind(game);
    assert_int_equal(hashOnStage(game), second);
    pressRewind(game);
    assert_int_equal(hashOnStage(game), first);
    assert_int_equal(stage->match.history.rewinds[SIDE_WIZARDS], 0);
    assert_true(hasLogged(game, "previous turn"));
    expectViewersView(stage);
    walkTo(game, (Point){2, 1});
    playRound(game);
    assert_int_equal(hashOnStage(game), second);
}

static void thePreviousTurnOutlastsASave(void **state)
{
    Game *game = *state;
    playMap(game, HALL, "");
    uint64_t first = hashOnStage(game);
    playRound(game);
    pressAction(game, ACTION_QUICK_SAVE);
    pressAction(game, ACTION_QUICK_LOAD);
    runUntilIdle(game);
    pressRewind(game);
    assert_int_equal(hashOnStage(game), first);
    assert_false(canRewind(&game->app->stage->match));
}

static void aDefeatCanBeRewoundAndIsAutosavedAgain(void **state)
{
    Game *game = *state;
    playMap(game, HALL, "");
    uint64_t last = 0;
    for (int round = 0; game->app->stage->shown.outcome == OUTCOME_OPEN; round++) {
        assert_true(round < 40);
        last = hashOnStage(game);
        playRound(game);
    }
    RUN_UNTIL(game, screenOf(game) == SCREEN_RESULTS);
    runTicks(game, TICKS_PER_SECOND);
    chooseWidget(game, "results.rewind");
    runUntilIdle(game);
    assert_int_equal(screenOf(game), SCREEN_BATTLE);
    assert_int_equal(hashOnStage(game), last);
    assert_true(*newestAutosave(game).text);
    playRound(game);
    RUN_UNTIL(game, screenOf(game) == SCREEN_RESULTS);
}

static void aVictoryCannot(void **state)
{
    Game *game = *state;
    playMap(game, HALL,
            "objectives: [{goal: reach, area: {from: [2, 1], to: [2, 1]}, text: Get there}]");
    walkTo(game, (Point){2, 1});
    RUN_UNTIL(game, screenOf(game) == SCREEN_RESULTS);
    assert_false(hasWidget(game, "results.rewind"));
}

static void takeSeat(Game *game)
{
    RUN_UNTIL(game, game->app->stage->hud.curtain);
    runTicks(game, 1);
    chooseWidget(game, "hud.ready");
    runUntilIdle(game);
}

static void bothPeopleSeeAnAttackLand(void **state)
{
    Game *game = *state;
    const Controller people[] = {CONTROLLER_HUMAN, CONTROLLER_HUMAN};
    Stage *stage = playMapWith(game, "########\n#A...b.#\n########", "", people, 2);
    if (stage->hud.curtain) {
        takeSeat(game);
    }
    assert_true(stage->shown.opening);
    shootAt(game, (Point){1, 1});
    finishTurn(game);
    takeSeat(game);
    finishTurn(game);
    RUN_UNTIL(game, hasLogged(game, "hits Andy"));
    assert_int_equal(stage->match.viewer, SIDE_WIZARDS);
    takeSeat(game);
    assert_int_equal(stage->match.viewer, SIDE_GHOSTS);
    assert_true(hasLogged(game, "hits Andy"));
    expectViewersView(stage);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        GAME_TEST(rewindGoesToThisTurnAndThenToThePrevious),
        GAME_TEST(thePreviousTurnOutlastsASave),
        GAME_TEST(aDefeatCanBeRewoundAndIsAutosavedAgain),
        GAME_TEST(aVictoryCannot),
        SHIPPED_GAME_TEST(bothPeopleSeeAnAttackLand),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
