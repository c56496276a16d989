/* Using objects, aiming at walls and answering questions, with each device. */
#include "support/game.h"

static const char ROOM[] = "############\n"
                           "#A...L...#s#\n"
                           "#........###\n"
                           "############";
#define STILL_GHOST \
    "  s: {type: white_ghost, move: 0}\nfog: none\n" \
    "objectives: [{goal: survive, rounds: 30, text: Wait}]\n"

static const Device DEVICES[] = {DEVICE_MOUSE, DEVICE_KEYBOARD, DEVICE_PAD, DEVICE_TOUCH};

static void takeUp(Game *game, Device device)
{
    game->device = device;
    if (device == DEVICE_PAD) {
        plugPad(game);
    }
}

static void putDown(Game *game)
{
    if (game->pad) {
        unplugPad(game);
    }
}

static int variable(const Game *game, const char *name)
{
    return variableOf(&game->app->stage->shown, NO_ENTITY, name);
}

static void writeLever(Game *game)
{
    writeTestFile(
        game->fixture, "data/objects.yaml",
        "lever: {name: Lever, sprite: crystal, blocks_move: true,\n"
        "  triggers: [{when: use, actions: [{do: set, name: pulls, amount: vars.pulls + 1}]}]}\n");
}

static void aClickWalksToAnObjectAndUsesIt(void **state)
{
    Game *game = *state;
    writeLever(game);
    for (int i = 0; i < COUNT_OF(DEVICES); i++) {
        playMap(game, ROOM, "  L: lever\n" STILL_GHOST);
        takeUp(game, DEVICES[i]);
        walkTo(game, (Point){5, 1});
        ASSERT_AT(entityOnStage(game, "andy")->at, 4, 1);
        assert_int_equal(variable(game, "pulls"), 1);
        assert_true(hasLogged(game, "Andy uses the Lever."));
        walkTo(game, (Point){5, 1});
        assert_true(showsText(game, "No actions left"));
        assert_int_equal(variable(game, "pulls"), 1);
        putDown(game);
    }
}

static void aUseCanBeUndoneAndFoundWithTheTargetKey(void **state)
{
    Game *game = *state;
    writeLever(game);
    playMap(game, ROOM, "  L: lever\n" STILL_GHOST);
    walkTo(game, (Point){5, 1});
    pressAction(game, ACTION_UNDO);
    runUntilIdle(game);
    assert_int_equal(variable(game, "pulls"), 0);
    pressAction(game, ACTION_NEXT_TARGET);
    pressAction(game, ACTION_CONFIRM);
    runUntilIdle(game);
    assert_int_equal(variable(game, "pulls"), 1);
}

static void aSpellCanBeAimedAtAWall(void **state)
{
    Game *game = *state;
    writeTestFile(
        game->fixture, "data/abilities.yaml",
        "dig: {name: Dig, targets: [wall], range: 8, effects: [{do: terrain, type: floor}]}\n");
    for (int i = 0; i < COUNT_OF(DEVICES); i++) {
        Stage *stage =
            playMap(game, ROOM, "  L: floor\n  A: {type: andy, abilities: [dig]}\n" STILL_GHOST);
        takeUp(game, DEVICES[i]);
        runTicks(game, 1);
        chooseWidget(game, ACTION_NAMES[ACTION_SPELL_1]);
        shootAt(game, (Point){9, 1});
        assert_true(isWalkable(&stage->shown, (Point){9, 1}));
        assert_true(hasLogged(game, "gives way to open ground."));
        putDown(game);
    }
}

static const char QUESTION[] =
    "  L: floor\n" STILL_GHOST "triggers:\n"
    "  - when: round\n"
    "    actions:\n"
    "      - do: choice\n"
    "        who: andy\n"
    "        text: Which way?\n"
    "        options:\n"
    "          - {text: Left, actions: [{do: set, name: way, amount: 1}]}\n"
    "          - {text: Secret, if: vars.way > 5, actions: [{do: set, name: way, amount: 2}]}\n"
    "          - {text: Right, ai_value: 5, actions: [{do: set, name: way, amount: 3}]}\n";

static void answer(Game *game, const char *widget)
{
    runTicks(game, 30);
    assert_true(showsText(game, "Which way?"));
    chooseWidget(game, widget);
    runUntilIdle(game);
}

static void eachDeviceAnswersAQuestion(void **state)
{
    Game *game = *state;
    for (int i = 0; i < COUNT_OF(DEVICES); i++) {
        Stage *stage = playMap(game, ROOM, QUESTION);
        takeUp(game, DEVICES[i]);
        runTicks(game, 20);
        assert_false(showsText(game, "Secret"));
        assert_false(stage->hud.ui.clipped);
        answer(game, "dialogue.option2");
        assert_int_equal(variable(game, "way"), 3);
        assert_true(hasLogged(game, "Right"));
        walkTo(game, (Point){2, 2});
        ASSERT_AT(entityOnStage(game, "andy")->at, 2, 2);
        putDown(game);
    }
}

static void aQuestionSurvivesLoadingReloadingAndRewinding(void **state)
{
    Game *game = *state;
    playMap(game, ROOM, QUESTION);
    pressAction(game, ACTION_QUICK_SAVE);
    answer(game, "dialogue.option0");
    pressAction(game, ACTION_QUICK_LOAD);
    runUntilIdle(game);
    assert_int_equal(variable(game, "way"), 0);

    writeTestFile(game->fixture, "data/units.yaml", "andy: {move: 2}");
    reloadChangedFiles(game);
    runUntilIdle(game);
    assert_int_equal(statOf(entityOnStage(game, "andy"), STAT_MOVE), 2);
    answer(game, "dialogue.option2");

    pressAction(game, ACTION_REWIND);
    runUntilIdle(game);
    answer(game, "dialogue.option0");
    assert_int_equal(variable(game, "way"), 1);
}

static void theMenuOpensOverAQuestion(void **state)
{
    Game *game = *state;
    playMap(game, ROOM, QUESTION);
    pressAction(game, ACTION_CANCEL);
    assert_int_equal(screenOf(game), SCREEN_PAUSE);
    chooseWidget(game, "pause.resume");
    answer(game, "dialogue.option0");
    assert_int_equal(variable(game, "way"), 1);
}

static void theAiAnswersByItself(void **state)
{
    Game *game = *state;
    playMapWith(game, ROOM, QUESTION, (Controller[]){CONTROLLER_NORMAL, CONTROLLER_HUMAN}, 2);
    assert_false(isHudModal(&game->app->stage->hud));
    assert_int_equal(variable(game, "way"), 3);
}

static void aReplayAnswersAsThePlayerDid(void **state)
{
    Game *game = *state;
    playMap(game, ROOM, QUESTION);
    answer(game, "dialogue.option0");
    Stage *stage = game->app->stage;
    stage->match.replaying = true;
    game->app->saves.battle.size = (RecordingSize){0};
    for (int i = 0; i < 2; i++) {
        seekReplay(stage, 1 + i);
        assert_int_equal(variable(game, "way"), 0);
        RUN_UNTIL(game, stage->hud.speech);
        runTicks(game, 1);
        assert_true(showsText(game, "Which way?") && showsText(game, "Left"));
        RUN_UNTIL(game, variable(game, "way") == 1);
        assert_true(hasLogged(game, "Left"));
    }
    seekReplay(stage, 2);
    takeOverReplay(stage);
    runUntilIdle(game);
    answer(game, "dialogue.option2");
    assert_int_equal(variable(game, "way"), 3);
}

static void skippingDialogueGivesNoAnswer(void **state)
{
    Game *game = *state;
    for (int i = 0; i < COUNT_OF(DEVICES); i++) {
        Stage *stage = playMap(game, ROOM, QUESTION);
        takeUp(game, DEVICES[i]);
        runTicks(game, 1);
        Vec2 resting = rectCentre(widgetBox(game, "dialogue.option0"));
        movePointerTo(game, resting);
        stage->hud.speechTicks = 0; /* the question appears under the pointer */
        for (int press = 0; press < 20; press++) {
            runTicks(game, 2);
            if (DEVICES[i] == DEVICE_MOUSE) {
                clickAt(game, addVec(resting, (Vec2){press % 3, 0}));
            } else if (DEVICES[i] == DEVICE_TOUCH) {
                tapAt(game, addVec(resting, (Vec2){press % 3 * 8, 0}));
            } else {
                pressAction(game, ACTION_CONFIRM);
            }
        }
        assert_int_equal(variable(game, "way"), 0);
        answer(game, "dialogue.option2");
        assert_int_equal(variable(game, "way"), 3);
        putDown(game);
    }
}

static void aClickOnAFarObjectWalksTheWholeRoute(void **state)
{
    Game *game = *state;
    writeLever(game);
    for (int ap = 2; ap <= 3; ap++) {
        playMap(
            game, "#########\n#A....L.#\n#.......#\n#......s#\n#########",
            formatLine("  L: lever\n  A: {type: andy, move: 2, ap: %d}\n" STILL_GHOST, ap).text);
        walkTo(game, (Point){6, 1});
        ASSERT_AT(entityOnStage(game, "andy")->at, 5, 1);
        assert_int_equal(variable(game, "pulls"), ap - 2);
    }
}

static void undoDuringAQuestionSaysWhyNot(void **state)
{
    Game *game = *state;
    playMap(game, ROOM, QUESTION);
    pressAction(game, ACTION_UNDO);
    assert_true(showsText(game, "Answer the question first."));
}

static void theLogSaysThatADoorHasChanged(void **state)
{
    Game *game = *state;
    playMap(game, ROOM,
            "  L: door\n" STILL_GHOST
            "triggers: [{when: round, actions: [{do: door, at: [5, 1], type: open_door}]}]\n");
    assert_true(hasLogged(game, "Door is now: Open door."));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        GAME_TEST(aClickWalksToAnObjectAndUsesIt),
        GAME_TEST(aUseCanBeUndoneAndFoundWithTheTargetKey),
        GAME_TEST(aSpellCanBeAimedAtAWall),
        GAME_TEST(eachDeviceAnswersAQuestion),
        GAME_TEST(aQuestionSurvivesLoadingReloadingAndRewinding),
        GAME_TEST(theMenuOpensOverAQuestion),
        GAME_TEST(theAiAnswersByItself),
        GAME_TEST(aReplayAnswersAsThePlayerDid),
        GAME_TEST(skippingDialogueGivesNoAnswer),
        GAME_TEST(aClickOnAFarObjectWalksTheWholeRoute),
        GAME_TEST(undoDuringAQuestionSaysWhyNot),
        GAME_TEST(theLogSaysThatADoorHasChanged),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
