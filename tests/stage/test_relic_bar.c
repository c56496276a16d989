/* How relics show in a battle: once in the bar if they are shared, and otherwise on their unit. */
#include "support/game.h"

static Stage *playWithRelics(Game *game)
{
    writeTestFile(
        game->fixture, "data/relics.yaml",
        "echo: {name: Echo, help: Hits twice., found_as: reward, triggers: [{when: hit,\n"
        "  direct: true, actions: [{do: damage, to: other, amount: 1}]}]}\n"
        "idler: {name: Idler, help: Waits., found_as: reward, triggers: [{when: hit,\n"
        "  direct: true, actions: [{do: damage, radius: 1, affects: enemy, amount: 1}]}]}\n"
        "parting: {name: Parting gift, help: Leaves slime., holder: ghosts,\n"
        "  triggers: [{when: death, actions: [{do: spawn, type: slime_pool}]}]}\n");
    return playMap(game, "##########\n#.......r#\n#H..W....#\n#........#\n##########",
                   "  H: {type: andy, relics: [limp, echo, idler]}\n  W: {type: wisp, hp: 1}\n"
                   "sides: {ghosts: {relics: [parting]}}");
}

static void sharedRelicsAreInTheBarAndScarsOnTheirUnit(void **state)
{
    Game *game = *state;
    playWithRelics(game);
    assert_false(hasWidget(game, "relic limp"));
    reachWidget(game, "unit 1");
    RUN_UNTIL(game, showsText(game, "Limp"));
    assert_false(showsText(game, "Echo"));

    reachWidget(game, "relic echo");
    RUN_UNTIL(game, showsText(game, "Hits twice."));
    game->device = DEVICE_KEYBOARD;
    pressAction(game, ACTION_BUTTONS);
    reachWidget(game, "relic idler");
    RUN_UNTIL(game, showsText(game, "Waits."));
    plugPad(game);
    reachWidget(game, "relic parting");
    RUN_UNTIL(game, showsText(game, "Leaves slime."));
    assert_true(showsText(game, "Carried by"));
}

static void aRelicIsNamedOnlyWhenItChangesSomething(void **state)
{
    Game *game = *state;
    Stage *stage = playWithRelics(game);
    chooseTile(game, (Point){4, 2});
    runTicks(game, 2);
    assert_true(showsText(game, "Echo"));
    assert_false(showsText(game, "Idler"));
    chooseTile(game, (Point){4, 2});
    RUN_UNTIL(game, hasLogged(game, "Triggered: Echo."));
    const Status *echo = findData(stage->engine->content, CATALOGUE_RELICS, "echo");
    assert_in_range(ticksSinceFlash(&stage->hud.relicFlashes, echo, stage->ticks), 0, 1);
    runUntilIdle(game);
    assert_true(hasLogged(game, "Triggered: Parting gift."));
    assert_false(hasLogged(game, "Idler"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {GAME_TEST(sharedRelicsAreInTheBarAndScarsOnTheirUnit),
                                       GAME_TEST(aRelicIsNamedOnlyWhenItChangesSomething)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
