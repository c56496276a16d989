/* Placing the squad before a battle: the rules, the AI and the controls. */
#include "match/verify.h"
#include "support/game.h"

static const char HALL[] = "############\n"
                           "#A.........#\n"
                           "#D..=.....b#\n"
                           "#..........#\n"
                           "############";
static const char KEYS[] = "fog: none\n"
                           "deployment: {from: [1, 1], to: [4, 3]}\n"
                           "triggers:\n"
                           "  - {when: round, actions: {do: set, name: begun, amount: 1}}\n"
                           "  - {when: enter, actions: {do: set, name: entered, amount: 1}}\n";

static void writeCast(Fixture *f)
{
    writeTestFile(f, "data/abilities.yaml", "ghost_bolt: {intent: locked, range: 7, ammo: 0}");
    writeTestFile(f, "data/units.yaml", "blue_ghost: {move: 4, abilities: [ghost_bolt]}");
}

static Refusal place(Fixture *f, const char *who, int x, int y)
{
    return submit(f, (Command){COMMAND_PLACE, idOf(f, who), .target = {x, y}});
}

static void wizardsMoveAndSwapOnlyWithinTheArea(void **state)
{
    Fixture *f = *state;
    writeCast(f);
    startBattle(f, HALL, KEYS);
    submit(f, (Command){.kind = COMMAND_BEGIN});
    assert_int_equal(place(f, "andy", 5, 1), REFUSED_OUTSIDE_DEPLOYMENT);
    assert_int_equal(place(f, "andy", 4, 2), REFUSED_OUTSIDE_DEPLOYMENT);
    assert_int_equal(place(f, "blue_ghost", 2, 2), REFUSED_NOT_YOURS);
    assert_int_equal(moveTo(f, idOf(f, "andy"), 2, 1), REFUSED_PLACING);
    assert_int_equal(place(f, "andy", 4, 3), ALLOWED);
    assert_int_equal(place(f, "danny", 4, 3), ALLOWED);
    ASSERT_AT(entityNamed(f, "danny")->at, 4, 3);
    ASSERT_AT(entityNamed(f, "andy")->at, 1, 2);
    assert_int_equal(f->battle.variables.count, 0);

    endTurn(f);
    assert_int_equal(sideToMove(&f->battle), SIDE_GHOSTS);
    assert_int_equal(moveTo(f, idOf(f, "blue_ghost"), 9, 2), ALLOWED);
    assert_int_equal(moveTo(f, idOf(f, "blue_ghost"), 8, 2), REFUSED_OPENING);
    assert_int_equal(f->battle.variables.count, 0);
    endTurn(f);
    assert_int_equal(roundOf(&f->battle), 1);
    assert_int_equal(variableOf(&f->battle, NO_ENTITY, "begun"), 1);
    assert_int_equal(entityNamed(f, "andy")->ap, entityNamed(f, "andy")->type->ap);
    assert_int_equal(place(f, "andy", 2, 2), REFUSED_NOT_PLACING);
}

static void aBossAndTheNearestFewJoinTheOpening(void **state)
{
    Fixture *f = *state;
    writeCast(f);
    writeTestFile(f, "data/rules.yaml", "deployment_limit: 2");
    startBattle(f, "A...bb.Z",
                "  Z: {type: blue_ghost, traits: [boss]}\ndeployment: {from: [0, 0], to: [1, 0]}");
    submit(f, (Command){.kind = COMMAND_BEGIN});
    endTurn(f);
    assert_true(entityOf(&f->battle, 1)->ap > 0);
    assert_int_equal(entityOf(&f->battle, 2)->ap, 0);
    assert_true(entityOf(&f->battle, 3)->ap > 0);
}

static void theAiTakesCoverAndSpreadsOut(void **state)
{
    Game *game = *state;
    writeCast(game->fixture);
    writeMap(game, "test", HALL, KEYS);
    openBattle(game, &(Setup){.map = "test", .controllers = {CONTROLLER_EASY, CONTROLLER_EASY}});
    const Battle *battle = &game->app->stage->match.battle;
    RUN_UNTIL(game, battle->opening);
    Point andy = entityOnStage(game, "andy")->at;
    Point danny = entityOnStage(game, "danny")->at;
    assert_true(distanceBetween(andy, danny) > 1);
    assert_true(coverAgainst(battle, (Box){andy, andy}, (Point){10, 2}) +
                    coverAgainst(battle, (Box){danny, danny}, (Point){10, 2}) >
                0);
}

static void choose(Game *game, int x, int y)
{
    chooseTile(game, (Point){x, y});
    runUntilIdle(game);
}

static void placeSwapAndStart(Game *game, Device device)
{
    writeCast(game->fixture);
    game->device = DEVICE_MOUSE;
    Stage *stage = playMap(game, HALL, KEYS);
    if (device == DEVICE_PAD) {
        plugPad(game);
    }
    game->device = device;
    runTicks(game, 1);
    assert_true(showsText(game, "Place your squad"));
    assert_false(showsText(game, "End turn"));
    choose(game, 3, 3);
    ASSERT_AT(entityOnStage(game, "andy")->at, 3, 3);
    choose(game, 1, 2);
    choose(game, 3, 3);
    ASSERT_AT(entityOnStage(game, "danny")->at, 3, 3);
    ASSERT_AT(entityOnStage(game, "andy")->at, 1, 2);
    assert_true(canUndo(&stage->match));
    assert_false(canRewind(&stage->match));
    choose(game, 10, 2);
    assert_int_equal(stage->player.preview.pointedEnemy, idOnStage(game, "blue_ghost"));

    finishTurn(game);
    runUntilIdle(game);
    runTicks(game, 1);
    assert_true(showsText(game, "End turn"));
    assert_int_equal(stage->shown.delayedCasts.count, 1);
    assert_false(canUndo(&stage->match) || canRewind(&stage->match));
    expectViewersView(stage);
    assert_string_equal(verifyRecording(&stage->match.recording).difference.text, "");
}

static void eachDeviceIsEnough(void **state)
{
    placeSwapAndStart(*state, DEVICE_MOUSE);
    placeSwapAndStart(*state, DEVICE_KEYBOARD);
    placeSwapAndStart(*state, DEVICE_PAD);
    placeSwapAndStart(*state, DEVICE_TOUCH);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        FIXTURE_TEST(wizardsMoveAndSwapOnlyWithinTheArea),
        FIXTURE_TEST(aBossAndTheNearestFewJoinTheOpening),
        GAME_TEST(theAiTakesCoverAndSpreadsOut),
        GAME_TEST(eachDeviceIsEnough),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
