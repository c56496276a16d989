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

int main(void)
{
    const struct CMUnitTest tests[] = {
        GAME_TEST(unknownTiledPropertiesAndClassesAreNotShown),
        GAME_TEST(warningsDoNotHideAnError),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
