/* Whole battles, from the title screen to the results, with one input device at a time. */
#include "rules/query/side_view.h"
#include "support/game.h"

static const char YARD[] = "############\n"
                           "#.D....=...#\n"
                           "#A.......r.#\n"
                           "#.I..,.....#\n"
                           "#.....~..b.#\n"
                           "############";

static void chooseMap(Game *game, const char *name)
{
    for (int i = 0; strcmp(game->app->form.map.text, name) != 0; i++) {
        assert_true(i < 100);
        chooseWidget(game, "skirmish.map");
    }
}

static void selectWith(Game *game, EntityId unit)
{
    const Player *player = &game->app->stage->player;
    for (int i = 0; player->selected != unit; i++) {
        assert_true(i < 3);
        if (isPointingDevice(game->device)) {
            chooseTile(game, entityOf(&game->app->stage->shown, unit)->at);
        } else {
            pressAction(game, ACTION_NEXT_UNIT);
        }
        runUntilIdle(game);
    }
}

static void carryOut(Game *game, const Command *command)
{
    const Stage *stage = game->app->stage;
    if (command->kind == COMMAND_END_TURN) {
        finishTurn(game);
        return;
    }
    selectWith(game, command->unit);
    if (command->kind == COMMAND_CAST) {
        int slot = abilitySlot(entityOf(&stage->shown, command->unit), command->ability);
        chooseWidget(game, ACTION_NAMES[ACTION_SPELL_1 + slot]);
        assert_ptr_equal(stage->player.armed, command->ability);
    }
    if (command->kind == COMMAND_CAST && command->ability->range > 0) {
        chooseTile(game, command->target);
    }
    chooseTile(game, command->target);
}

/* The AI chooses each command, and the test enters it through the interface. The battle must
 * then equal what the rules make of that command. */
static void playToTheEnd(Game *game)
{
    const Stage *stage = game->app->stage;
    Fixture *twin = game->fixture;
    Planner *adviser = createPlanner();
    for (runUntilIdle(game); screenOf(game) == SCREEN_BATTLE; runUntilIdle(game)) {
        expectViewersView(stage);
        assert_true(roundOf(&stage->match.battle) < 30);
        startPlanning(adviser, &stage->shown, LEVEL_NORMAL);
        const Decision *advice = NULL;
        while (!advice) {
            advice = continuePlanning(adviser, AI_WORK_PER_TICK);
        }
        copyBattle(&twin->battle, &stage->match.battle);
        assert_int_equal(submit(twin, toTrueCommand(&twin->battle, advice->command)), ALLOWED);
        int turn = stage->match.battle.turn;
        carryOut(game, &advice->command);
        RUN_UNTIL(game, stage->player.request.kind == REQUEST_NONE);
        if (advice->command.kind == COMMAND_END_TURN) {
            assert_true(stage->match.battle.turn > turn);
        } else {
            assert_int_equal(hashBattle(&stage->match.battle), hashBattle(&twin->battle));
        }
    }
    destroyPlanner(adviser);
}

static void visitThePauseMenu(Game *game)
{
    chooseWidget(game, "menu");
    assert_int_equal(screenOf(game), SCREEN_PAUSE);
    chooseWidget(game, "menu.options");
    chooseWidget(game, "options.play");
    chooseWidget(game, "options.reduced_motion");
    assert_true(game->app->engine.settings.camera.reducedMotion);
    chooseWidget(game, "menu.back");
    chooseWidget(game, "pause.resume");
    assert_int_equal(screenOf(game), SCREEN_BATTLE);
}

static void playFromTheTitle(Game *game, Device device)
{
    writeMap(game, "yard", YARD, "");
    openGame(game);
    game->device = device;
    if (device == DEVICE_PAD) {
        plugPad(game);
    }
    chooseWidget(game, "title.skirmish");
    chooseMap(game, "yard");
    chooseWidget(game, "skirmish.start");
    runUntilIdle(game);
    uint64_t start = hashBattle(&game->app->stage->match.battle);
    visitThePauseMenu(game);
    playToTheEnd(game);

    assert_int_equal(screenOf(game), SCREEN_RESULTS);
    assert_int_equal(game->app->stage->match.battle.outcome, OUTCOME_WIZARDS);
    assert_true(showsText(game, "Victory"));
    runTicks(game, TICKS_PER_SECOND / 2);
    chooseWidget(game, "results.again");
    runUntilIdle(game);
    assert_int_equal(hashBattle(&game->app->stage->match.battle), start);
    chooseWidget(game, "menu");
    chooseWidget(game, "menu.quit");
    assert_true(game->app->quit);
}

static void theMouseAloneFinishesABattle(void **state)
{
    playFromTheTitle(*state, DEVICE_MOUSE);
}

static void theKeyboardAloneFinishesABattle(void **state)
{
    playFromTheTitle(*state, DEVICE_KEYBOARD);
}

static void aControllerPluggedInLateFinishesABattle(void **state)
{
    playFromTheTitle(*state, DEVICE_PAD);
}

static void touchAloneFinishesABattle(void **state)
{
    playFromTheTitle(*state, DEVICE_TOUCH);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SHIPPED_GAME_TEST(theMouseAloneFinishesABattle),
        SHIPPED_GAME_TEST(theKeyboardAloneFinishesABattle),
        SHIPPED_GAME_TEST(aControllerPluggedInLateFinishesABattle),
        SHIPPED_GAME_TEST(touchAloneFinishesABattle),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
