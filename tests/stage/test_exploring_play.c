/* Exploring between fights: walking together, alone and onward. */
#include "support/game.h"

static const char PASSAGE[] = "##############################\n"
                              "#A...........................#\n"
                              "#D...........................#\n"
                              "#I.#########################.#\n"
                              "############################.#\n"
                              "###########s.................#\n"
                              "##############################";
static const char MAPPED[] = "  s: {type: white_ghost, move: 0}\nexplore: true\nfog: mapped\n";
static const char DARK[] = "  s: {type: white_ghost, move: 0}\nexplore: true\n";

static Stage *explore(Game *game, const char *rows, const char *more)
{
    Stage *stage = playMap(game, rows, more);
    assert_true(stage->shown.exploring);
    runTicks(game, 1);
    return stage;
}

static bool isBetweenTiles(Stage *stage, EntityId id)
{
    return vecDistance(actorOf(stage, id)->at, placeOf(stage, id)) > 1;
}

static void expectActorsOnTheirTiles(Stage *stage)
{
    for (EntityId id = 0; id < stage->shown.entities.count; id++) {
        assert_false(shownAs(stage, id) && isBetweenTiles(stage, id));
    }
}

static void aClickWalksEveryoneAtOnceAndNoTurnPasses(void **state)
{
    Game *game = *state;
    Stage *stage = explore(game, PASSAGE, MAPPED);
    assert_true(showsText(game, "Exploring"));
    assert_true(showsText(game, "No turns pass"));
    EntityId andy = idOnStage(game, "andy");
    chooseTile(game, (Point){26, 1});
    RUN_UNTIL(game, isBetweenTiles(stage, andy) &&
                        isBetweenTiles(stage, idOnStage(game, "danny")) &&
                        isBetweenTiles(stage, idOnStage(game, "izzy")));
    runUntilIdle(game);
    ASSERT_AT(entityOnStage(game, "andy")->at, 26, 1);
    assert_in_range(entityOnStage(game, "izzy")->at.x, 23, 26);
    assert_int_equal(stage->match.battle.turn, 0);
    assert_true(isInView(&stage->camera, placeOf(stage, andy)));
    expectActorsOnTheirTiles(stage);
}

static void oneWizardCanWalkAlone(void **state)
{
    Game *game = *state;
    Stage *stage = explore(game, PASSAGE, MAPPED);
    chooseWidget(game, "squad");
    walkTo(game, (Point){18, 1});
    ASSERT_AT(entityOnStage(game, "andy")->at, 18, 1);
    ASSERT_AT(entityOnStage(game, "danny")->at, 1, 2);
    assert_int_equal(stage->match.battle.turn, 0);
    walkTo(game, (Point){20, 1});
    assert_in_range(entityOnStage(game, "danny")->at.x, 17, 20);
}

static void exploringOnwardStopsAtAGhostWithEachDevice(void **state)
{
    Game *game = *state;
    for (Device device = DEVICE_MOUSE; device <= DEVICE_PAD; device++) {
        Stage *stage = explore(game, PASSAGE, DARK);
        if (device == DEVICE_MOUSE) {
            clickWidget(game, "explore");
        } else if (device == DEVICE_KEYBOARD) {
            pressAction(game, ACTION_EXPLORE);
        } else {
            plugPad(game);
            pressAction(game, ACTION_BUTTONS);
            pressAction(game, ACTION_CONFIRM);
        }
        RUN_UNTIL(game, showsText(game, "Enemy in sight!"));
        runUntilIdle(game);
        assert_true(isInView(&stage->camera, tileCentre((Point){11, 5})));
        assert_int_equal(stage->match.battle.turn, 0);
        assert_int_equal(entityOnStage(game, "andy")->ap, 2);
        assert_false(hasWidget(game, "explore"));
        expectActorsOnTheirTiles(stage);
    }
}

static void aClickInTheDarkWalksTowardsIt(void **state)
{
    Game *game = *state;
    Stage *stage = explore(game, PASSAGE, DARK);
    assert_false(isTileKnown(&stage->shown, (Point){17, 2}));
    walkTo(game, (Point){17, 2});
    ASSERT_AT(entityOnStage(game, "andy")->at, 17, 2);
    assert_int_equal(stage->match.battle.turn, 0);
}

static void exploringOnwardSaysWhyItStops(void **state)
{
    Game *game = *state;
    const char *const ends[][2] = {{"...p", "Found: "}, {"~...", "blocked"}, {"....", "all known"}};
    for (int i = 0; i < COUNT_OF(ends); i++) {
        Line rows = formatLine("#########################\n#A...............########\n"
                               "################.######s#\n################.########\n"
                               "#...........%s.########\n#########################",
                               ends[i][0]);
        explore(game, rows.text,
                formatLine("%sobjectives: [{goal: survive, rounds: 9, text: Wait}]\n", DARK).text);
        pressAction(game, ACTION_EXPLORE);
        runUntilIdle(game);
        assert_true(showsText(game, ends[i][1]));
        assert_true(game->app->stage->shown.exploring);
    }
}

static void onAKnownMapExploringOnwardOpensTheNextDoor(void **state)
{
    Game *game = *state;
    explore(game, "###########\n#A....+..s#\n###########", MAPPED);
    pressAction(game, ACTION_EXPLORE);
    RUN_UNTIL(game, showsText(game, "Enemy in sight!"));
    runUntilIdle(game);
    ASSERT_AT(entityOnStage(game, "andy")->at, 6, 1);
}

static void theGhostsAreNotToldToDefeatBystanders(void **state)
{
    Game *game = *state;
    playMapWith(game, "A.Q......s", "  Q: quill\nfog: none",
                (Controller[]){CONTROLLER_EASY, CONTROLLER_HUMAN}, 2);
    runTicks(game, 1);
    assert_true(showsText(game, "1 left"));
}

static void cancelStopsExploringOnward(void **state)
{
    Game *game = *state;
    Stage *stage = explore(game, PASSAGE, DARK);
    pressAction(game, ACTION_EXPLORE);
    RUN_UNTIL(game, isPlaying(&stage->playback));
    pressAction(game, ACTION_CANCEL);
    runUntilIdle(game);
    assert_int_equal(screenOf(game), SCREEN_BATTLE);
    assert_in_range(entityOnStage(game, "andy")->at.x, 2, 14);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        GAME_TEST(aClickWalksEveryoneAtOnceAndNoTurnPasses),
        GAME_TEST(oneWizardCanWalkAlone),
        GAME_TEST(exploringOnwardStopsAtAGhostWithEachDevice),
        GAME_TEST(aClickInTheDarkWalksTowardsIt),
        GAME_TEST(exploringOnwardSaysWhyItStops),
        GAME_TEST(onAKnownMapExploringOnwardOpensTheNextDoor),
        GAME_TEST(theGhostsAreNotToldToDefeatBystanders),
        GAME_TEST(cancelStopsExploringOnward),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
