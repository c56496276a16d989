/* Taps, holds, drags and pinches, sent as SDL's finger events. */
#include "support/game.h"
#include "ui/dialogue.h"

static const char HALL[] = "##########\n"
                           "#........#\n"
                           "#A.....r.#\n"
                           "#D.......#\n"
                           "##########";

static void tapTile(Game *game, int x, int y)
{
    tapAt(game, pixelOfTile(game, (Point){x, y}));
    runUntilIdle(game);
}

static void tapWidget(Game *game, const char *id)
{
    tapAt(game, rectCentre(widgetBox(game, id)));
}

/* The camera is in the middle of it, and can pan any way. */
static Stage *playLargeMap(Game *game)
{
    enum { SIZE = 50 };
    char rows[SIZE][SIZE + 1];
    memset(rows, '.', sizeof rows);
    for (int y = 0; y < SIZE; y++) {
        rows[y][SIZE] = y < SIZE - 1 ? '\n' : '\0';
    }
    rows[25][25] = 'A';
    rows[25][28] = 'r';
    return playMap(game, (const char *)rows, "fog: none\n");
}

static Vec2 worldUnder(const Stage *stage, Vec2 pixel)
{
    View view = cameraView(&stage->camera);
    return screenToWorld(&view, pixel);
}

static void expectNear(Vec2 a, Vec2 b)
{
    assert_true(vecLength(subtractVec(a, b)) < 1);
}

static void aFirstTapPreviewsAndASecondActs(void **state)
{
    Game *game = *state;
    Stage *stage = playMap(game, HALL, "fog: none\n");
    uint64_t before = hashOnStage(game);
    tapTile(game, 3, 1);
    assert_true(stage->player.preview.route.count > 0);
    tapTile(game, 3, 2);
    tapTile(game, 3, 1);
    tapTile(game, 7, 2);
    assert_true(showsText(game, "Tap again to fire"));
    tapTile(game, 3, 1);
    assert_int_equal(hashOnStage(game), before);
    tapTile(game, 3, 1);
    ASSERT_AT(entityOnStage(game, "andy")->at, 3, 1);

    assert_true(stage->player.hasTarget); /* so one click would fire */
    tapTile(game, 7, 2);
    assert_int_equal(stage->match.battle.stats[SIDE_WIZARDS].shots, 0);
    tapTile(game, 7, 2);
    assert_int_equal(stage->match.battle.stats[SIDE_WIZARDS].shots, 1);
}

static void aButtonBetweenTwoTapsMakesTheSecondAFirst(void **state)
{
    Game *game = *state;
    Stage *stage = playMap(game, HALL, "fog: none\n");
    uint64_t before = hashOnStage(game);
    tapTile(game, 3, 1);
    tapWidget(game, "next_unit");
    runUntilIdle(game);
    tapTile(game, 3, 1);
    assert_int_equal(hashOnStage(game), before);
    tapTile(game, 1, 2);
    assert_int_equal(stage->player.selected, idOnStage(game, "andy"));
}

static void aButtonCancelsASpellAndKeysAreNotNamed(void **state)
{
    Game *game = *state;
    Stage *stage = playMap(game, HALL, "fog: none\n");
    runTicks(game, 1);
    assert_true(showsText(game, "Space"));
    tapWidget(game, "spell_3");
    assert_non_null(stage->player.armed);
    assert_true(showsText(game, "tap a target"));
    assert_false(showsText(game, "Space") || showsText(game, "Esc"));
    tapWidget(game, "touch.cancel");
    assert_null(stage->player.armed);
    assert_false(hasWidget(game, "touch.cancel"));
    pressKey(game, SDL_SCANCODE_F1);
    tapWidget(game, "help.page");
    assert_true(showsText(game, "Pinch"));
}

static void expectNothingUnderFinger(const Game *game, const char *text)
{
    const Ui *ui = &game->app->stage->hud.ui;
    assert_true(showsText(game, text));
    for (int i = 0; i < ui->elements.count; i++) {
        const Element *element = &ui->elements.items[i];
        assert_false(strstr(element->text.text, text) && rectsOverlap(element->box, ui->finger));
    }
}

static void aHoldExplainsAndNeverActs(void **state)
{
    Game *game = *state;
    Stage *stage = playMap(game, HALL, "fog: none\n");
    uint64_t before = hashOnStage(game);
    holdFingerAt(game, rectCentre(widgetBox(game, "menu")));
    expectNothingUnderFinger(game, "Pause, options");
    liftFinger(game);
    assert_false(showsText(game, "Pause, options"));
    assert_int_equal(screenOf(game), SCREEN_BATTLE);

    tapTile(game, 3, 1);
    holdFingerAt(game, pixelOfTile(game, (Point){3, 1}));
    useFinger(game, SDL_FINGERMOTION, 0, pixelOfTile(game, (Point){7, 2}));
    runTicks(game, 1);
    expectNothingUnderFinger(game, entityOnStage(game, "red_ghost")->type->name);
    liftFinger(game);
    runUntilIdle(game);
    assert_false(stage->player.hasTarget);
    assert_int_equal(hashOnStage(game), before);
}

static void aDragPansAndAPinchZoomsAboutTheFingers(void **state)
{
    Game *game = *state;
    Stage *stage = playLargeMap(game);
    uint64_t before = hashOnStage(game);
    tapTile(game, 26, 24);
    Vec2 from = pixelOfTile(game, (Point){26, 24});
    Vec2 to = addVec(from, (Vec2){-120, 40});
    Vec2 world = worldUnder(stage, from);
    dragFinger(game, from, to);
    expectNear(worldUnder(stage, to), world);
    runUntilIdle(game);

    double zoom = stage->camera.shot.zoom;
    world = worldUnder(stage, (Vec2){500, 300});
    useFinger(game, SDL_FINGERDOWN, 0, (Vec2){450, 300});
    useFinger(game, SDL_FINGERDOWN, 1, (Vec2){550, 300});
    useFinger(game, SDL_FINGERMOTION, 1, (Vec2){600, 300});
    assert_true(fabs(stage->camera.shot.zoom / zoom - 1.5) < 0.001);
    expectNear(worldUnder(stage, (Vec2){525, 300}), world);
    useFinger(game, SDL_FINGERUP, 1, (Vec2){600, 300});
    useFinger(game, SDL_FINGERUP, 0, (Vec2){450, 300});
    expectNear(worldUnder(stage, (Vec2){525, 300}), world);
    runUntilIdle(game);
    assert_int_equal(hashOnStage(game), before);
}

static void aDragOnTheLogScrollsItAndNotTheMap(void **state)
{
    Game *game = *state;
    Stage *stage = playLargeMap(game);
    for (int i = 0; i < 60; i++) {
        stage->hud.log[i] = (Message){.text = formatLine("line %d", i)};
    }
    tapWidget(game, "log");
    runTicks(game, 30);
    Vec2 centre = stage->camera.shot.centre;
    Vec2 row = rectCentre(widgetBox(game, "log.8"));
    dragFinger(game, row, addVec(row, (Vec2){0, 130}));
    assert_int_equal((int)stage->hud.logScroll, 5);
    expectNear(stage->camera.shot.centre, centre);
}

static void aCancelledLostOrThirdFingerLeavesNothingStuck(void **state)
{
    Game *game = *state;
    playMap(game, HALL, "fog: none\n");
    Vec2 menu = rectCentre(widgetBox(game, "menu"));
    useFinger(game, SDL_FINGERDOWN, 0, menu);
    useFinger(game, FINGERS_CANCELLED, 0, menu);
    useFinger(game, SDL_FINGERUP, 0, menu);
    useFinger(game, SDL_FINGERDOWN, 0, menu);
    sendWindowEvent(SDL_WINDOWEVENT_FOCUS_LOST);
    useFinger(game, SDL_FINGERUP, 0, menu);
    for (int i = 0; i < 6; i++) {
        useFinger(game, i < 3 ? SDL_FINGERDOWN : SDL_FINGERUP, i % 3, menu);
    }
    runTicks(game, 1);
    assert_int_equal(screenOf(game), SCREEN_BATTLE);
    assert_false(game->app->engine.input.last.dragging || game->app->engine.input.last.clickHeld);

    useFinger(game, SDL_FINGERDOWN, 0, (Vec2){400, 300}); /* and its lifting is lost */
    useFinger(game, SDL_FINGERDOWN, 0, menu);
    useFinger(game, SDL_FINGERUP, 0, menu);
    assert_int_equal(screenOf(game), SCREEN_PAUSE);
}

static void aTapJustOutsideASmallButtonCounts(void **state)
{
    Game *game = *state;
    Stage *stage = playLargeMap(game);
    Rect box = widgetBox(game, "threat");
    Vec2 above = {rectCentre(box).x, box.y - 7};
    clickAt(game, above);
    runUntilIdle(game);
    assert_false(stage->player.showThreat);
    tapAt(game, above);
    assert_true(stage->player.showThreat);
    assert_false(stage->hud.cursor.shown);
}

static void aSidewaysDragSlidesAndASwipeTurnsThePage(void **state)
{
    Game *game = *state;
    openGame(game);
    tapWidget(game, "menu.options");
    const Settings *settings = &game->app->engine.settings;
    int volume = settings->musicVolume;
    Rect row = widgetBox(game, "options.music");
    Vec2 track = {row.x + 0.6 * row.w, rectCentre(row).y};
    dragFinger(game, track, addVec(track, (Vec2){0, 100}));
    assert_int_equal(settings->musicVolume, volume);
    dragFinger(game, track, addVec(track, (Vec2){400, 60}));
    assert_int_equal(settings->musicVolume, 100);
    assert_int_not_equal(volume, 100);

    tapWidget(game, "options.controls");
    dragFinger(game, (Vec2){700, 300}, (Vec2){500, 300});
    assert_true(showsText(game, "2 / "));
    assert_int_equal(game->app->capture.ticksLeft, 0);
}

static void aHintNamesASpellsButton(void **state)
{
    Game *game = *state;
    Stage *stage = playMap(game, HALL, "");
    tapTile(game, 1, 2);
    assert_string_equal(fillPrompts(stage->engine, "Press {spell_5}.").text,
                        "Press spell button 5.");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        GAME_TEST(aFirstTapPreviewsAndASecondActs),
        GAME_TEST(aButtonBetweenTwoTapsMakesTheSecondAFirst),
        GAME_TEST(aButtonCancelsASpellAndKeysAreNotNamed),
        GAME_TEST(aHoldExplainsAndNeverActs),
        GAME_TEST(aDragPansAndAPinchZoomsAboutTheFingers),
        GAME_TEST(aDragOnTheLogScrollsItAndNotTheMap),
        GAME_TEST(aCancelledLostOrThirdFingerLeavesNothingStuck),
        GAME_TEST(aTapJustOutsideASmallButtonCounts),
        GAME_TEST(aHintNamesASpellsButton),
        GAME_TEST(aSidewaysDragSlidesAndASwipeTurnsThePage),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
