/* The log, the boss's bar, objective marks, markers at the edge, unit cards, and following. */
#include "stage/core/announcements.h"
#include "stage/state/objective_marks.h"
#include "support/game.h"

static const char HALL[] = "##########\n#........#\n#A.....r.#\n#........#\n##########";
static const char LONG_HALL[] = "########################################\n"
                                "#......................................#\n"
                                "#A......b.............................p#\n"
                                "#......................................#\n"
                                "########################################";

static Stage *playLongHall(Game *game, const char *more)
{
    return playMap(game, LONG_HALL, formatLine("fog: none\n%s", more).text);
}

/* A small room in which Andy stands near one unit of that type. */
static Stage *meet(Game *game, const char *type, const char *more)
{
    writeTestFile(game->fixture, "data/maps/meeting.yaml",
                  formatLine("name: Meeting\nfog: none\ngrid: |\n  #########\n  #A..r.X.#\n  "
                             "#...b...#\n  #########\n"
                             "legend: {A: andy, r: red_ghost, b: blue_ghost, X: %s}\n%s\n",
                             type, more)
                      .text);
    openBattle(
        game,
        &(Setup){.map = "meeting", .seed = 1, .controllers = {CONTROLLER_HUMAN, CONTROLLER_EASY}});
    runUntilIdle(game);
    return game->app->stage;
}

static void settle(Game *game)
{
    runTicks(game, TICKS_PER_SECOND);
    runUntilIdle(game);
}

/* The box of the HUD's picture of that sprite, in pixels; empty if it has none. */
static Rect boxOfSprite(const Stage *stage, const char *sprite)
{
    const Ui *ui = &stage->hud.ui;
    for (int i = 0; i < ui->elements.count; i++) {
        const Element *element = &ui->elements.items[i];
        if (element->kind == ELEMENT_IMAGE && strcmp(element->text.text, sprite) == 0) {
            return scaleRect(element->box, ui->scale);
        }
    }
    return (Rect){0};
}

static void whatIsOutOfViewIsMarkedAtTheEdge(void **state)
{
    Game *game = *state;
    Stage *stage = playLongHall(game, "objectives: [{goal: collect, type: pancakes, text: Eat}]");
    const char *ghost = entityOnStage(game, "blue_ghost")->type->sprite;
    const char *pancakes = entityOnStage(game, "pancakes")->type->sprite;
    assert_true(boxOfSprite(stage, pancakes).x > 1200);
    assert_true(boxOfSprite(stage, ghost).w == 0);
    reachTile(game, (Point){37, 2});
    settle(game);
    assert_true(boxOfSprite(stage, pancakes).w == 0);
    assert_true(boxOfSprite(stage, ghost).w > 0 && boxOfSprite(stage, ghost).x < 80);
}

static void anEnemyInTheFogHasNoMarker(void **state)
{
    Game *game = *state;
    Stage *stage = playMap(
        game,
        "########################################\n#A....................................b#\n"
        "########################################",
        "");
    assert_true(boxOfSprite(stage, entityOnStage(game, "blue_ghost")->type->sprite).w == 0);
}

static void namedTargetsAndCandlesAreMarked(void **state)
{
    Game *game = *state;
    Stage *stage = meet(game, "candle", "objectives: [{goal: banish, type: red_ghost, text: Go}]");
    StageView view = viewOf(stage);
    assert_ptr_equal(objectiveMarkOf(&view, shownAt(stage, (Point){6, 1})),
                     view.style->icons.heart);
    for (EntityId id = 0; id < stage->shown.entities.count; id++) {
        const EntityType *type = shownAs(stage, id);
        if (type && strcmp(type->id, "candle") != 0) {
            assert_ptr_equal(objectiveMarkOf(&view, id),
                             strcmp(type->id, "red_ghost") == 0 ? view.style->icons.flag : NULL);
        }
    }
}

static void aRunsFightShowsNoMedal(void **state)
{
    Stage *stage = meet(*state, "candle",
                        "objectives: [{goal: protect, type: candle, optional: true, text: Guard}]");
    EntityId candle = shownAt(stage, (Point){6, 1});
    StageView view = viewOf(stage);
    assert_ptr_equal(objectiveMarkOf(&view, candle), view.style->icons.medal);
    stage->match.setup.run = "key";
    view = viewOf(stage);
    stage->match.setup.run = NULL;
    assert_ptr_equal(objectiveMarkOf(&view, candle), view.style->icons.heart);
}

static void panelsMakeWayForFigures(void **state)
{
    Game *game = *state;
    char rows[45 * 30] = "";
    for (int i = 0; i < 45 * 30 - 1; i++) {
        rows[i] = (char)(i % 45 == 44 ? '\n' : i == 15 * 45 + 22 ? 'A' : i == 0 ? 'r' : '.');
    }
    Stage *stage =
        playMap(game, rows, "triggers: [{when: round, actions: [{do: hint, text: Look about}]}]");
    const Vec2 corners[] = {{1190, 110}, {120, 90}};
    for (int i = 0; i < COUNT_OF(corners); i++) {
        Vec2 offset = subtractVec(corners[i], rectCentre(stage->camera.viewport.free));
        lookAt(&stage->camera, subtractVec(tileCentre((Point){22, 15}), offset), CAMERA_GLIDE);
        settle(game);
        Vec2 andy = pixelOfTile(game, (Point){22, 15});
        assert_true(vecDistance(andy, corners[i]) < 30);
        assert_true(stage->hud.minimapBox.w > 0 && stage->hud.promptBox.w > 0);
        assert_false(rectsOverlap(stage->hud.minimapBox, rectAround(andy, 60, 60)));
        assert_false(rectsOverlap(stage->hud.promptBox, rectAround(andy, 60, 60)));
    }
}

static void aSpellsTooltipSlidesOffAFigure(void **state)
{
    Game *game = *state;
    char rows[45 * 30] = "";
    for (int i = 0; i < 45 * 30 - 1; i++) {
        rows[i] = (char)(i % 45 == 44 ? '\n' : i == 15 * 45 + 22 ? 'A' : i == 0 ? 'r' : '.');
    }
    rows[12 * 45 + 16] = 'w';
    Stage *stage = playMap(game, rows, "fog: none");
    runTicks(game, 1);
    Rect free = stage->camera.viewport.free;
    Vec2 button = rectCentre(widgetBox(game, "spell_2"));
    Vec2 andy = {button.x, free.y + free.h - 40};
    lookAt(&stage->camera,
           subtractVec(tileCentre((Point){22, 15}), subtractVec(andy, rectCentre(free))),
           CAMERA_SNAP);
    movePointerTo(game, button);
    settle(game);
    assert_true(vecDistance(pixelOfTile(game, (Point){22, 15}), andy) < 10);
    assert_string_equal(stage->hud.tooltip.title.text, "Frost");
    const Ui *ui = &stage->hud.ui;
    for (int i = 0; i < ui->elements.count; i++) {
        assert_false(rectContains(scaleRect(ui->elements.items[i].box, ui->scale), andy));
    }
}

static void aBossHasABarOutsideTheFreeArea(void **state)
{
    Game *game = *state;
    double top = playMap(game, HALL, "")->camera.viewport.free.y;
    Stage *stage = meet(game, "midnight_king", "");
    assert_true(showsText(game, "Cannot be hurt") && showsText(game, "Phase 1/3"));
    assert_true(stage->camera.viewport.free.y > top + 20);
    meet(game, "ghost_king", "");
    assert_true(showsText(game, "Phase 1/2"));
    assert_false(showsText(game, "be hurt"));
}

static void aLongCardIsSummedUpUntilAsked(void **state)
{
    Game *game = *state;
    meet(game, "midnight_king", "");
    reachTile(game, entityOnStage(game, "midnight_king")->at);
    runTicks(game, 1);
    assert_true(showsText(game, "F4: details"));
    assert_false(showsText(game, "Boss:"));
    rightClick(game);
    runTicks(game, 1);
    assert_true(showsText(game, "Boss:"));
    pressAction(game, ACTION_DETAILS);
    assert_false(showsText(game, "Boss:"));
}

static void theLogNamesTheSpellAndACollision(void **state)
{
    Game *game = *state;
    playMap(game, "#####\n#A.r#\n#####", "");
    shootAt(game, entityOnStage(game, "red_ghost")->at);
    assert_true(hasLogged(game, "with Spark bolt"));
    assert_true(hasLogged(game, "in a collision"));
}

static void aThrowTowardsTheCasterIsNoPull(void **state)
{
    Game *game = *state;
    playMap(game, "########\n#......#\n#D..Ir.#\n#......#\n########", "");
    Point izzy = entityOnStage(game, "izzy")->at;
    walkTo(game, (Point){2, 1});
    shootAt(game, entityOnStage(game, "red_ghost")->at);
    assert_false(samePoint(izzy, entityOnStage(game, "izzy")->at));
    assert_false(hasLogged(game, "pulls"));
}

static void endTurnCountsTheSpellsOwnVictims(void **state)
{
    Game *game = *state;
    writeTestFile(game->fixture, "data/units.yaml", "izzy: {hp: 1}");
    playMap(game, "#########\n#D...Ib.#\n#.......#\n#########", "");
    pressAction(game, ACTION_SPELL_2);
    reachTile(game, (Point){5, 2});
    runTicks(game, 2);
    assert_true(showsText(game, "one falls"));
}

static void endTurnWarnsOfLosingTheBattle(void **state)
{
    Game *game = *state;
    writeTestFile(game->fixture, "data/units.yaml",
                  "quill: {hp: 1, triggers: {when: death, actions: {do: lose}}}");
    playMap(game, "#########\n#D...Qb.#\n#.......#\n#########", "  Q: quill");
    pressAction(game, ACTION_SPELL_2);
    reachTile(game, (Point){5, 2});
    runTicks(game, 2);
    assert_true(showsText(game, "You would lose"));
}

static Stage *fillLog(Game *game)
{
    Stage *stage = playLongHall(game, "");
    addToLogAt(&stage->hud, "Far away", WHITE, (LogPlace){tileCentre((Point){37, 2}), 1});
    for (int i = 0; i < 40; i++) {
        addToLog(&stage->hud, formatLine("Line %d.", i).text, WHITE);
    }
    return stage;
}

static void theLogScrollsAndShowsThePlace(void **state)
{
    Game *game = *state;
    Stage *stage = fillLog(game);
    chooseWidget(game, "log");
    settle(game);
    assert_true(showsText(game, "Line 39.") && !showsText(game, "Far away"));
    Rect row = widgetBox(game, "log.3");
    assert_true(stage->camera.viewport.free.x >= row.x + row.w);
    movePointerTo(game, rectCentre(row));
    for (int i = 0; i < 10; i++) {
        turnWheel(game, 4);
    }
    assert_true(showsText(game, "Far away") && !showsText(game, "Line 39."));
    reachWidget(game, "log.40");
    settle(game);
    assert_true(isInView(&stage->camera, tileCentre((Point){37, 2})));
}

static void theKeyboardScrollsTheLog(void **state)
{
    Game *game = *state;
    Stage *stage = fillLog(game);
    pressAction(game, ACTION_LOG);
    for (int i = 0; i < 40; i++) {
        pressAction(game, ACTION_UP);
    }
    settle(game);
    assert_true(showsText(game, "Far away"));
    assert_true(isInView(&stage->camera, tileCentre((Point){37, 2})));
    pressAction(game, ACTION_LOG);
    assert_false(stage->hud.showsLog || stage->hud.onButtons);
}

static void withFollowingOffOnlyThePlayerMovesTheCamera(void **state)
{
    Game *game = *state;
    Stage *stage = playLongHall(game, "");
    pressAction(game, ACTION_FOLLOW);
    reachTile(game, (Point){37, 2});
    settle(game);
    Vec2 centre = stage->camera.shot.centre;
    finishTurn(game);
    runUntilIdle(game);
    assert_true(vecDistance(centre, stage->camera.shot.centre) == 0);
    pressAction(game, ACTION_CENTRE);
    runUntilIdle(game);
    assert_true(isInView(&stage->camera, placeOf(stage, stage->player.selected)));
    reachTile(game, (Point){37, 2});
    pressAction(game, ACTION_FOLLOW);
    runUntilIdle(game);
    assert_true(isInView(&stage->camera, placeOf(stage, stage->player.selected)));
}

static void theHintMakesWayForAWaveWhichIsLoggedOnce(void **state)
{
    Game *game = *state;
    writeTestFile(game->fixture, "data/abilities.yaml",
                  "tide: {name: Tide, intent: ground, effects: [{do: spawn, type: wisp}]}");
    char rows[45 * 30] = "";
    for (int i = 0; i < 45 * 30 - 1; i++) {
        rows[i] = (char)(i % 45 == 44 ? '\n' : i == 15 * 45 + 22 ? 'A' : i == 0 ? 'r' : '.');
    }
    Stage *stage = playMap(game, rows,
                           "triggers: [{when: round, actions: [{do: hint, text: Look about},\n"
                           "  {do: cast, ability: tide, at: [18, 12]},\n"
                           "  {do: cast, ability: tide, at: [24, 15]}]}]");
    assert_true(hasLogged(game, "on their way"));
    assert_null(strstr(stage->hud.log[1].text.text, "on their way"));
    Vec2 offset = subtractVec((Vec2){120, 90}, rectCentre(stage->camera.viewport.free));
    lookAt(&stage->camera, subtractVec(tileCentre((Point){18, 12}), offset), CAMERA_GLIDE);
    settle(game);
    Vec2 wave = pixelOfTile(game, (Point){18, 12});
    assert_true(vecDistance(wave, (Vec2){120, 90}) < 30 && stage->hud.promptBox.w > 0);
    assert_false(rectsOverlap(stage->hud.promptBox, rectAround(wave, 60, 60)));
}

static double topOfText(const Stage *stage, const char *text)
{
    const Ui *ui = &stage->hud.ui;
    for (int i = 0; i < ui->elements.count; i++) {
        if (strcmp(ui->elements.items[i].text.text, text) == 0) {
            return ui->elements.items[i].box.y * ui->scale;
        }
    }
    return -1;
}

static void theSmallLogShowsTheNewestLinesWithoutGaps(void **state)
{
    Game *game = *state;
    char rows[45 * 30] = "";
    for (int i = 0; i < 45 * 30 - 1; i++) {
        rows[i] = (char)(i % 45 == 44 ? '\n' : i == 15 * 45 + 22 ? 'A' : i == 0 ? 'r' : '.');
    }
    Stage *stage = playMap(game, rows, "");
    for (int y = 420; y < 600; y += 30) {
        Vec2 offset = subtractVec((Vec2){50, y}, rectCentre(stage->camera.viewport.free));
        lookAt(&stage->camera, subtractVec(tileCentre((Point){22, 15}), offset), CAMERA_SNAP);
        for (int i = 4; i >= 0; i--) {
            addToLog(&stage->hud, formatLine("Line %d.", i).text, WHITE);
        }
        runTicks(game, 10);
        assert_true(showsText(game, "Line 0."));
        Rect free = stage->camera.viewport.free;
        assert_true(topOfText(stage, "Line 0.") > free.y + free.h - 80);
        for (int i = 1; i < 5; i++) {
            assert_true(showsText(game, formatLine("Line %d.", i - 1).text) ||
                        !showsText(game, formatLine("Line %d.", i).text));
        }
    }
}

static void theSmallLogDropsWhatWasUndone(void **state)
{
    Game *game = *state;
    Stage *stage = playLongHall(game, "");
    walkTo(game, (Point){2, 2});
    addToLog(&stage->hud, "Andy steps.", WHITE);
    runTicks(game, 10);
    assert_true(showsText(game, "Andy steps."));
    pressAction(game, ACTION_UNDO);
    runTicks(game, 10);
    assert_false(showsText(game, "Andy steps."));
    assert_true(showsText(game, stage->hud.log[0].text.text));
}

static void clickingAWizardFramesAFriendsAttacker(void **state)
{
    Game *game = *state;
    writeTestFile(game->fixture, "data/abilities.yaml",
                  "ghost_bolt: {intent: locked, range: 7, ammo: 0}");
    writeTestFile(game->fixture, "data/units.yaml",
                  "blue_ghost: {move: 0, abilities: [ghost_bolt]}");
    Stage *stage = playMap(game,
                           "##################################################\n"
                           "#.....................r..A...D......b............#\n"
                           "##################################################",
                           "  D: danny\n  r: {type: red_ghost, ap: 0}\nfog: none");
    assert_int_equal(stage->shown.delayedCasts.count, 1);
    chooseTile(game, (Point){29, 1});
    settle(game);
    centreCameraOn(&stage->camera, tileCentre((Point){22, 1}), CAMERA_SNAP);
    settle(game);
    assert_false(isInView(&stage->camera, tileCentre((Point){36, 1})));
    chooseTile(game, (Point){25, 1});
    settle(game);
    assert_true(isInView(&stage->camera, tileCentre((Point){36, 1})));
    assert_true(isInView(&stage->camera, tileCentre((Point){25, 1})));
}

static void aGhostsBubblePointsOnlyAtItsLikeness(void **state)
{
    Game *game = *state;
    Stage *stage = meet(game, "green_ghost",
                        "triggers: [{when: round, actions: {do: say, who: ghost, text: Woo}}]");
    assert_true(stage->hud.speech && stage->hud.bubbles.count == 0);
}

static void endingATurnWhileExploringDoesNotAsk(void **state)
{
    Game *game = *state;
    Stage *stage = playMap(game, "########\n#A..+.w#\n########", "explore: true");
    assert_true(stage->shown.exploring && stage->engine->settings.confirmEndTurn);
    int turn = stage->shown.turn;
    pressAction(game, ACTION_END_TURN);
    runUntilIdle(game);
    assert_true(stage->shown.turn > turn);
}

static void equalRowsOfAForecastAreCounted(void **state)
{
    Game *game = *state;
    playMap(game, "#########\n#D...XX.#\n#.....X.#\n#########", "  X: {type: white_ghost, ap: 0}");
    pressAction(game, ACTION_SPELL_2);
    reachTile(game, (Point){5, 2});
    runTicks(game, 2);
    assert_true(showsText(game, "3 × Sleepwalker: "));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        GAME_TEST(whatIsOutOfViewIsMarkedAtTheEdge),
        GAME_TEST(anEnemyInTheFogHasNoMarker),
        SHIPPED_GAME_TEST(namedTargetsAndCandlesAreMarked),
        SHIPPED_GAME_TEST(aRunsFightShowsNoMedal),
        GAME_TEST(panelsMakeWayForFigures),
        GAME_TEST(aSpellsTooltipSlidesOffAFigure),
        SHIPPED_GAME_TEST(aBossHasABarOutsideTheFreeArea),
        SHIPPED_GAME_TEST(aLongCardIsSummedUpUntilAsked),
        SHIPPED_GAME_TEST(theLogNamesTheSpellAndACollision),
        SHIPPED_GAME_TEST(aThrowTowardsTheCasterIsNoPull),
        SHIPPED_GAME_TEST(endTurnCountsTheSpellsOwnVictims),
        SHIPPED_GAME_TEST(endTurnWarnsOfLosingTheBattle),
        GAME_TEST(theLogScrollsAndShowsThePlace),
        GAME_TEST(theKeyboardScrollsTheLog),
        GAME_TEST(theHintMakesWayForAWaveWhichIsLoggedOnce),
        GAME_TEST(theSmallLogShowsTheNewestLinesWithoutGaps),
        GAME_TEST(theSmallLogDropsWhatWasUndone),
        GAME_TEST(clickingAWizardFramesAFriendsAttacker),
        SHIPPED_GAME_TEST(aGhostsBubblePointsOnlyAtItsLikeness),
        SHIPPED_GAME_TEST(endingATurnWhileExploringDoesNotAsk),
        SHIPPED_GAME_TEST(equalRowsOfAForecastAreCounted),
        GAME_TEST(withFollowingOffOnlyThePlayerMovesTheCamera),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
