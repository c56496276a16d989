/* The menus on maps with more than two sides. */
#include "support/game.h"

static const char *const IDS[] = {"ants", "bats", "cats", "dogs", "eels", "foxes"};

/* The legend and `sides` for six more sides, drawn as 1 to 6, and then `more`. */
static const char *withEightSides(Arena *arena, const char *more)
{
    const char *legend = "";
    const char *sides = "sides:\n";
    for (int i = 0; i < COUNT_OF(IDS); i++) {
        legend = arenaFormat(arena, "%s  \"%d\": {type: wisp, side: %s}\n", legend, i + 1, IDS[i]);
        sides = arenaFormat(arena, "%s  %s: {name: The %s%s}\n", sides, IDS[i], IDS[i],
                            i == 1 ? ", player: easy" : "");
    }
    return arenaFormat(arena, "%s%s%s", legend, sides, more);
}

static void theSkirmishScreenChoosesWhoPlaysEachSide(void **state)
{
    Game *game = *state;
    Arena arena = {0};
    writeMap(game, "crowd", "A.w.1.2.3.4.5.6", withEightSides(&arena, ""));
    freeArena(&arena);
    openGame(game);
    game->device = DEVICE_KEYBOARD;
    chooseWidget(game, "title.skirmish");
    assert_false(hasWidget(game, "skirmish.side.ants"));
    game->app->form.map = formatLine("crowd");
    runTicks(game, 1);
    assert_true(showsText(game, "The foxes"));
    reachWidget(game, "skirmish.side.foxes");
    pressKey(game, SDL_SCANCODE_RIGHT);
    chooseWidget(game, "skirmish.start");
    RUN_UNTIL(game, hasBattle(game->app));
    const Controller expected[] = {CONTROLLER_HUMAN,  CONTROLLER_NORMAL, CONTROLLER_NORMAL,
                                   CONTROLLER_EASY,   CONTROLLER_NORMAL, CONTROLLER_NORMAL,
                                   CONTROLLER_NORMAL, CONTROLLER_HARD};
    assert_memory_equal(game->app->stage->match.setup.controllers, expected, sizeof expected);
}

static void theResultsAndTheSaveNameTheWinner(void **state)
{
    Game *game = *state;
    Arena arena = {0};
    playMap(game, "A.w.1.2.3.4.5.6",
            withEightSides(&arena, "triggers: {when: turn_end, actions: {do: win, side: eels}}"));
    finishTurn(game);
    RUN_UNTIL(game, screenOf(game) == SCREEN_RESULTS);
    runTicks(game, 2);
    for (int i = 0; i < COUNT_OF(IDS); i++) {
        assert_true(showsText(game, IDS[i]));
    }
    assert_true(showsText(game, "Won, 1 of 1 left"));

    SavedGame saved = gameOf(game->app->stage);
    Bytes bytes = encodeGame(&saved, &arena);
    Line path = userFile(game, "ended.sav");
    SaveLabel label;
    assert_true(writeEncodedGame(bytes, path.text, &game->fixture->diagnostics));
    assert_int_equal(readSaveLabel(path.text, &arena, &label, &game->fixture->diagnostics),
                     STORED_GOOD);
    assert_string_equal(label.winner, "The eels");
    freeArena(&arena);
}

static void bystandersAreNotSurvivors(void **state)
{
    Game *game = *state;
    writeTestFile(game->fixture, "data/units.yaml", "danny: {traits: [bystander]}");
    playMap(game, "AD..#w", "triggers: {when: turn_end, actions: {do: win, side: wizards}}");
    finishTurn(game);
    RUN_UNTIL(game, screenOf(game) == SCREEN_RESULTS);
    runTicks(game, 2);
    assert_true(showsText(game, "1 of 1"));
    assert_false(showsText(game, "2 of 2"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        GAME_TEST(bystandersAreNotSurvivors),
        GAME_TEST(theSkirmishScreenChoosesWhoPlaysEachSide),
        GAME_TEST(theResultsAndTheSaveNameTheWinner),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
