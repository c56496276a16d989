/* A person's turn: what is shown beforehand, what can be taken back, and what stays hidden. */
#include "rules/mission/objectives.h"
#include "support/game.h"

static const char HALL[] = "##########\n"
                           "#........#\n"
                           "#A.....r.#\n"
                           "#........#\n"
                           "##########";

static void undoRestoresTheExactState(void **state)
{
    Game *game = *state;
    playMap(game, HALL, "fog: none\n");
    uint64_t before = hashOnStage(game);
    walkTo(game, (Point){3, 1});
    assert_int_not_equal(hashOnStage(game), before);
    pressAction(game, ACTION_UNDO);
    runUntilIdle(game);
    assert_int_equal(hashOnStage(game), before);
}

static void aShotCannotBeUndoneAndARewindKeepsItsDice(void **state)
{
    Game *game = *state;
    Stage *stage = playMap(game, HALL, "");
    uint64_t start = hashOnStage(game);
    for (int left = stage->match.history.rewinds[SIDE_WIZARDS]; left > 0; left--) {
        shootAt(game, (Point){7, 2});
        uint64_t shot = hashOnStage(game);
        pressAction(game, ACTION_UNDO);
        assert_int_equal(hashOnStage(game), shot);
        pressAction(game, ACTION_REWIND);
        runUntilIdle(game);
        assert_int_equal(hashOnStage(game), start);
        start = left == 1 ? shot : start;
    }
    shootAt(game, (Point){7, 2});
    pressAction(game, ACTION_REWIND);
    runUntilIdle(game);
    assert_int_equal(stage->match.battle.stats[SIDE_WIZARDS].shots, 1);
    assert_int_equal(hashOnStage(game), start);
}

static void aimingShowsTheOddsAndChangesNothing(void **state)
{
    Game *game = *state;
    Stage *stage = playMap(game, "########\n#A...=w#\n########", "");
    uint64_t before = hashOnStage(game);
    chooseTile(game, (Point){6, 1});
    runUntilIdle(game);
    assert_int_equal(hashOnStage(game), before);
    int chance = previewedChance(&stage->player.preview, idOnStage(game, "white_ghost"));
    assert_in_range(chance, 1, 99);
    assert_true(showsText(game, formatLine("%d%%", chance).text));
    assert_true(showsText(game, "cover"));
    assert_true(showsText(game, "distance"));
}

static void aRefusalSaysWhy(void **state)
{
    Game *game = *state;
    playMap(game, "########\n#A.#..r#\n#......#\n########", "fog: none\n");
    shootAt(game, (Point){6, 1});
    assert_true(showsText(game, "No line of sight."));
    assert_int_equal(entityOnStage(game, "andy")->ap, 2);
}

static void endingATurnWithActionsLeftAsksUnlessSwitchedOff(void **state)
{
    Game *game = *state;
    Stage *stage = playMap(game, HALL, "");
    pressAction(game, ACTION_END_TURN);
    assert_int_equal(stage->match.battle.turn, 0);
    pressAction(game, ACTION_END_TURN);
    runUntilIdle(game);
    assert_int_equal(stage->match.battle.turn, 2);
    game->app->engine.settings.confirmEndTurn = false;
    pressAction(game, ACTION_END_TURN);
    assert_true(stage->match.battle.turn > 2);
}

static void oneClickSendsTheSquadAnyDistance(void **state)
{
    Game *game = *state;
    Stage *stage = playMap(game,
                           "#################################\n"
                           "#A............................#w#\n"
                           "#D............................###\n"
                           "#################################",
                           "fog: mapped\nobjectives: [{goal: survive, rounds: 30, text: Wait}]\n");
    pressAction(game, ACTION_SQUAD);
    walkTo(game, (Point){27, 1});
    assert_true(roundOf(&stage->match.battle) > 2);
    ASSERT_AT(entityOnStage(game, "andy")->at, 27, 1);
    assert_in_range(entityOnStage(game, "danny")->at.x, 25, 29);
}

static void travelStopsAtTheSightOfAGhost(void **state)
{
    Game *game = *state;
    playMap(game,
            "##########################\n#A......................s#\n##########################",
            "  s: {type: white_ghost, move: 0}\nfog: mapped\n");
    walkTo(game, (Point){23, 1});
    assert_in_range(entityOnStage(game, "andy")->at.x, 6, 20);
    assert_non_null(shownAs(game->app->stage, idOnStage(game, "white_ghost")));
}

/* With every overlay on, and the pointer on one of the tiles where it may be. */
static uint64_t pictureWith(Game *game, const char *row, const char *fog)
{
    playMap(game,
            formatLine("############\n#A..#......#\n%s\n#..........#\n############", row).text,
            fog);
    pressAction(game, ACTION_THREAT);
    pressAction(game, ACTION_ATTACK_RANGE);
    reachTile(game, (Point){5, 2});
    runTicks(game, 30);
    return hashPicture(game);
}

static void aHiddenGhostChangesNoPixel(void **state)
{
    Game *game = *state;
    assert_int_equal(pictureWith(game, "#...#r.....#", "fog: mapped\n"),
                     pictureWith(game, "#...#....r.#", "fog: mapped\n"));
    assert_int_not_equal(pictureWith(game, "#...#r.....#", "fog: none\n"),
                         pictureWith(game, "#...#....r.#", "fog: none\n"));
}

static void anUnseenTurnTakesNoTimeAndMovesNoCamera(void **state)
{
    Game *game = *state;
    Stage *stage = playMap(game,
                           "######################################\n"
                           "#A.#..........................w.w.w..#\n"
                           "######################################",
                           "objectives: [{goal: survive, rounds: 30, text: Wait}]\n");
    Vec2 centre = stage->camera.shot.centre;
    finishTurn(game);
    int64_t start = game->app->ticks;
    while (!isIdle(game)) {
        runTicks(game, 1);
        assert_true(vecDistance(stage->camera.shot.centre, centre) == 0);
    }
    assert_int_equal(stage->match.battle.turn, 2);
    assert_true(stage->match.battle.stats[SIDE_GHOSTS].moves > 0);
    assert_true(game->app->ticks - start < TICKS_PER_SECOND);
}

static void twoPeopleChangePlacesBehindACurtain(void **state)
{
    Game *game = *state;
    writeMap(game, "test", HALL, "");
    openBattle(game, &(Setup){.map = "test", .controllers = {CONTROLLER_HUMAN, CONTROLLER_HUMAN}});
    runUntilIdle(game);
    finishTurn(game);
    runUntilIdle(game);
    assert_true(showsText(game, "No peeking"));
    runTicks(game, 30);
    pressAction(game, ACTION_CONFIRM);
    runUntilIdle(game);
    assert_int_equal(game->app->stage->match.viewer, SIDE_GHOSTS);
    walkTo(game, (Point){6, 1});
    ASSERT_AT(entityOnStage(game, "red_ghost")->at, 6, 1);
}

static void changingPlacesLeavesNoTraceOfTheOtherSide(void **state)
{
    Game *game = *state;
    writeMap(game, "test",
             "##########################################\n"
             "#A..#................................#.r.#\n"
             "##########################################",
             "objectives: [{goal: survive, rounds: 30, text: Wait}]\n");
    openBattle(game, &(Setup){.map = "test", .controllers = {CONTROLLER_HUMAN, CONTROLLER_HUMAN}});
    runUntilIdle(game);
    walkTo(game, (Point){2, 1});
    pressAction(game, ACTION_UNDO);
    runUntilIdle(game);
    const char *undone = phrase(&game->app->engine.strings, "log.undone");
    assert_true(showsText(game, undone));
    finishTurn(game);
    runUntilIdle(game);
    runTicks(game, 30);
    const Camera *camera = &game->app->stage->camera;
    assert_true(isInView(camera, tileCentre((Point){39, 1})));
    assert_false(isInView(camera, tileCentre((Point){1, 1})));
    pressAction(game, ACTION_CONFIRM);
    runUntilIdle(game);
    assert_false(showsText(game, undone));
}

static void dialogueAboutAnEnemyShowsThatEnemy(void **state)
{
    Game *game = *state;
    Stage *stage =
        playMap(game, "###\n#A#\n#+#\n#.#\n#.#\n#.#\n#.#\n#.#\n#.#\n#w#\n#.#\n#.#\n#.#\n###",
                "triggers: [{when: sight, actions: [{do: say, who: quill, text: Look}]}]\n");
    Vec2 ghost = tileCentre((Point){1, 9});
    assert_false(isInView(&stage->camera, ghost));
    chooseTile(game, (Point){1, 2});
    RUN_UNTIL(game, stage->hud.speech);
    runTicks(game, 1);
    assert_true(isWellInView(&stage->camera, ghost));
    assert_true(pixelOfTile(game, (Point){1, 9}).y < widgetBox(game, "dialogue.skip").y);
}

static void aControllersCancelUndoesAndHeldItRewinds(void **state)
{
    Game *game = *state;
    Stage *stage = playMap(game, HALL, "fog: none\n");
    plugPad(game);
    uint64_t start = hashOnStage(game);
    int rewinds = stage->match.history.rewinds[SIDE_WIZARDS];
    walkTo(game, (Point){3, 1});
    pressAction(game, ACTION_NEXT_SPELL);
    pressAction(game, ACTION_CANCEL);
    runUntilIdle(game);
    assert_int_not_equal(hashOnStage(game), start);
    pressAction(game, ACTION_CANCEL);
    runUntilIdle(game);
    assert_int_equal(hashOnStage(game), start);

    shootAt(game, (Point){7, 2});
    pressAction(game, ACTION_CANCEL); /* in case the target is still chosen */
    holdAction(game, ACTION_CANCEL, true);
    runTicks(game, 3 * TICKS_PER_SECOND);
    holdAction(game, ACTION_CANCEL, false);
    assert_int_equal(hashOnStage(game), start);
    assert_int_equal(stage->match.history.rewinds[SIDE_WIZARDS], rewinds - 1);
    assert_string_equal(promptFor(stage->engine, ACTION_REWIND).text, "Hold B");
}

static void holdingOutForTwoRoundsTakesTwo(void **state)
{
    Game *game = *state;
    Stage *stage = playMap(game, "A.#.w", "objectives: [{goal: survive, rounds: 2, text: Wait}]\n");
    for (int i = 0; i < 2; i++) {
        runTicks(game, 1);
        finishTurn(game);
        runUntilIdle(game);
    }
    assert_int_equal(screenOf(game), SCREEN_RESULTS);
    assert_int_equal(roundsPlayed(&stage->match.battle), 2);
    const Ui *ui = &game->app->ui;
    int label = 0;
    while (strcmp(ui->elements.items[label].text.text, "Rounds") != 0) {
        assert_true(++label < ui->elements.count - 1);
    }
    assert_true(strcmp(ui->elements.items[label + 1].text.text, "2") == 0 ||
                strcmp(ui->elements.items[label - 1].text.text, "2") == 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        GAME_TEST(undoRestoresTheExactState),
        GAME_TEST(aShotCannotBeUndoneAndARewindKeepsItsDice),
        GAME_TEST(aimingShowsTheOddsAndChangesNothing),
        GAME_TEST(aRefusalSaysWhy),
        GAME_TEST(endingATurnWithActionsLeftAsksUnlessSwitchedOff),
        GAME_TEST(oneClickSendsTheSquadAnyDistance),
        GAME_TEST(travelStopsAtTheSightOfAGhost),
        GAME_TEST(aHiddenGhostChangesNoPixel),
        GAME_TEST(anUnseenTurnTakesNoTimeAndMovesNoCamera),
        GAME_TEST(twoPeopleChangePlacesBehindACurtain),
        GAME_TEST(changingPlacesLeavesNoTraceOfTheOtherSide),
        GAME_TEST(dialogueAboutAnEnemyShowsThatEnemy),
        GAME_TEST(aControllersCancelUndoesAndHeldItRewinds),
        GAME_TEST(holdingOutForTwoRoundsTakesTwo),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
