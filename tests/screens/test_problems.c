/* Which diagnostics the window shows. */
#include "support/game.h"
#include "support/tiled_maps.h"

static void unknownTiledPropertiesAndClassesAreNotShown(void **state)
{
    Game *game = *state;
    writeTmx(game->fixture, 4, 4,
             PROPERTIES(PROPERTY("gravity", "9")) RIVALS OBJECTS("<object type='checkpoint'/>"));
    openBattle(game, &(Setup){.map = "xml", .seed = 1});
    RUN_UNTIL(game, game->app->stage);
    runTicks(game, 2);
    assert_int_equal(game->app->problems.list.count, 0);
}

static void warningsDoNotHideAnError(void **state)
{
    Game *game = *state;
    playMap(game, "A..w", "");
    writeTestFile(game->fixture, "data/units.yaml",
                  "wisp:\n  hp: +1\n  ap: +1\n  move: +1\n  sight: far\n");
    reloadChangedFiles(game);
    assert_true(showsText(game, "hp: +1"));
    assert_true(showsText(game, "sight: far"));
    assert_false(showsText(game, "move: +1"));
}

static void aScriptsErrorIsShownAndItsRepairIsReloaded(void **state)
{
    Game *game = *state;
    writeTestFile(game->fixture, "data/scripts/bell.lua",
                  "return {ring = function()\n error('cracked') end}\n");
    Stage *stage =
        playMap(game, "A.......w",
                "triggers: {when: turn, times: 9, actions: {do: script, call: bell.ring}}");
    assert_true(showsText(game, "bell.lua:2"));
    finishTurn(game);
    RUN_UNTIL(game, roundOf(&stage->match.battle) == 2);
    runUntilIdle(game);
    assert_int_equal(game->app->problems.list.count, 1);

    writeTestFile(game->fixture, "data/scripts/bell.lua",
                  "return {ring = function()\n\n error('mended badly') end}\n");
    reloadChangedFiles(game);
    assert_int_equal(game->app->problems.list.count, 0);
    assert_int_equal(roundOf(&game->app->stage->match.battle), 2);
    finishTurn(game);
    RUN_UNTIL(game, showsText(game, "bell.lua:3"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        GAME_TEST(unknownTiledPropertiesAndClassesAreNotShown),
        GAME_TEST(warningsDoNotHideAnError),
        GAME_TEST(aScriptsErrorIsShownAndItsRepairIsReloaded),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
