/* A turn ends, and an action is spent, only when the player can tell why. */
#include "support/game.h"

static const char CORRIDOR[] = "#################################\n"
                               "#A............................#w#\n"
                               "#D............................###\n"
                               "#################################";
static const char QUIET[] = "fog: mapped\nobjectives: [{goal: survive, rounds: 30, text: Wait}]\n";

static void aFarClickLeavesTheOthersTheirActions(void **state)
{
    Game *game = *state;
    for (int asks = 0; asks < 2; asks++) {
        Stage *stage = playMap(game, CORRIDOR, QUIET);
        game->app->engine.settings.confirmEndTurn = asks;
        walkTo(game, (Point){27, 1});
        assert_int_equal(stage->match.battle.turn, 0);
        assert_int_equal(entityOnStage(game, "andy")->ap, 0);
        assert_int_equal(entityOnStage(game, "danny")->ap, 2);
        assert_int_equal(stage->player.selected, idOnStage(game, "danny"));
        assert_true(showsText(game, "others still have actions"));

        /* The last to act may end this turn, but not the next. */
        walkTo(game, (Point){27, 2});
        assert_int_equal(stage->match.battle.turn, 2);
        assert_int_equal(entityOnStage(game, "andy")->ap, 2);
    }
}

static void aLoneWizardTravelsAnyDistance(void **state)
{
    Game *game = *state;
    playMap(game,
            "##############################\n#A.........................#w#\n"
            "##############################",
            QUIET);
    walkTo(game, (Point){25, 1});
    ASSERT_AT(entityOnStage(game, "andy")->at, 25, 1);
}

static void eachStopSaysWhatItCost(void **state)
{
    Game *game = *state;
    playMap(game, "##########\n#A.......#\n###.#.####\n###s#s####\n##########",
            "  s: {type: white_ghost, move: 0}\nfog: mapped\n");
    walkTo(game, (Point){5, 1});
    assert_int_equal(entityOnStage(game, "andy")->ap, 2);
    assert_true(showsText(game, "first stop in a turn costs no action"));
    walkTo(game, (Point){6, 1});
    assert_int_equal(entityOnStage(game, "andy")->ap, 1);
    assert_true(showsText(game, "Only the first stop"));
}

static void takingOverAReplayDoesNothingElse(void **state)
{
    Game *game = *state;
    playMap(game, CORRIDOR, QUIET);
    walkTo(game, (Point){3, 1});
    Stage *stage = game->app->stage;
    stage->match.replaying = stage->paused = true;
    /* A replay is always a newly entered stage, whose recording has not been measured yet. */
    game->app->saves.battle.size = (RecordingSize){0};
    seekReplay(stage, 1);
    runTicks(game, 1);
    pressKey(game, SDL_SCANCODE_G);
    assert_true(isHumanTurn(game->app->stage));
    assert_false(game->app->stage->player.squad);
    pressKey(game, SDL_SCANCODE_G);
    assert_true(game->app->stage->player.squad);
}

static void aRefusedAiCommandIsReported(void **state)
{
    Game *game = *state;
    Stage *stage = playMap(game, CORRIDOR, QUIET);
    const Decision wrong = {.command = {COMMAND_WAIT, .unit = idOnStage(game, "andy")}};
    stage->ai.decision = &wrong;
    submitCommand(stage, &(Command){.kind = COMMAND_END_TURN});
    runAppFor(game->app, 2 * TICKS_PER_SECOND);
    assert_int_equal(stage->refusedAiCommands, 1);
    assert_int_equal(stage->match.battle.turn, 2);
    assert_true(showsProblem(game, "refused a command of the AI"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        GAME_TEST(aFarClickLeavesTheOthersTheirActions),
        GAME_TEST(aLoneWizardTravelsAnyDistance),
        GAME_TEST(eachStopSaysWhatItCost),
        GAME_TEST(takingOverAReplayDoesNothingElse),
        GAME_TEST(aRefusedAiCommandIsReported),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
