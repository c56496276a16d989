/* What the HUD shows, what it folds away, and what it leaves in view. */
#include "support/game.h"

static const char HALL[] = "##########\n#........#\n#A.....r.#\n#........#\n##########";

static void theButtonsAreNamed(void **state)
{
    Game *game = *state;
    playMap(game, HALL, "");
    runTicks(game, 1);
    const char *const names[] = {"Undo", "Rewind 2",  "Menu",    "Frost",
                                 "Gust", "Overwatch", "End turn"};
    for (int i = 0; i < COUNT_OF(names); i++) {
        assert_true(showsText(game, names[i]));
    }
}

static void foldedButtonsKeepTheirKeys(void **state)
{
    Game *game = *state;
    Stage *stage = playMap(game, HALL, "");
    assert_false(hasWidget(game, "overview"));
    pressAction(game, ACTION_OVERVIEW);
    assert_int_equal(stage->camera.mode, CAMERA_MODE_OVERVIEW);
    plugPad(game);
    chooseWidget(game, "hud.more");
    chooseWidget(game, "overview");
    assert_int_equal(stage->camera.mode, CAMERA_MODE_BATTLE);
}

static void aFewMoreUnitsLeaveTheFirstCardsWhole(void **state)
{
    Game *game = *state;
    playMap(game, "########\n#AAAA.r#\n########", "");
    runTicks(game, 1);
    assert_true(widgetBox(game, "unit 0").w >= 140);
    assert_true(widgetBox(game, "unit 3").w < 60);
}

static void theMinimapIsForAMapThatDoesNotFit(void **state)
{
    Game *game = *state;
    Stage *stage = playMap(game, HALL, "");
    assert_true(stage->hud.minimapBox.w == 0);
    movePointerTo(game, pixelOfTile(game, (Point){4, 2}));
    turnWheel(game, 8);
    runUntilIdle(game);
    assert_true(stage->hud.minimapBox.w > 0);
}

static void expectWholeMapInView(Game *game)
{
    const Map *map = game->app->stage->shown.map;
    Box all = {{0, 0}, {map->width - 1, map->height - 1}};
    FOR_EACH_TILE (tile, all) {
        Vec2 pixel = pixelOfTile(game, tile);
        assert_true(rectContains(game->app->stage->camera.viewport.free, pixel));
        assert_false(uiCovers(&game->app->stage->hud.ui, pixel));
    }
}

static void anArenaIsWhollyInViewAtAnySize(void **state)
{
    Game *game = *state;
    const Point windows[] = {{1280, 720}, {800, 600}, {1024, 576}, {1920, 1080}};
    const Point arenas[] = {{15, 11}, {22, 14}};
    for (int a = 0; a < COUNT_OF(arenas); a++) {
        openBattle(game, &(Setup){.map = "arena",
                                  .seed = 3,
                                  .size = arenas[a],
                                  .controllers = {CONTROLLER_HUMAN, CONTROLLER_EASY}});
        for (int i = 0; i < COUNT_OF(windows); i++) {
            resizeWindow(game, windows[i].x, windows[i].y);
            runUntilIdle(game);
            expectWholeMapInView(game);
        }
    }
    movePointerTo(game, pixelOfTile(game, (Point){4, 2}));
    turnWheel(game, 6);
    pressAction(game, ACTION_TURN_RIGHT);
    runUntilIdle(game);
    pressAction(game, ACTION_RESET_VIEW);
    runUntilIdle(game);
    expectWholeMapInView(game);
    resizeWindow(game, 800, 600);
    runUntilIdle(game);
    expectWholeMapInView(game);
    pressAction(game, ACTION_QUICK_SAVE);
    pressAction(game, ACTION_QUICK_LOAD);
    runUntilIdle(game);
    expectWholeMapInView(game);
}

static void helpHasTheRulesAndTheControls(void **state)
{
    Game *game = *state;
    playMap(game, HALL, "");
    pressAction(game, ACTION_HELP);
    runTicks(game, 1);
    assert_true(showsText(game, "Ghosts show their attacks"));
    const Ui *ui = &game->app->ui;
    int pictures = 0;
    for (int i = 0; i < ui->elements.count; i++) {
        pictures += ui->elements.items[i].kind == ELEMENT_IMAGE &&
                    strcmp(ui->elements.items[i].text.text, "blue_ghost") == 0;
    }
    assert_true(pictures > 0);
    chooseWidget(game, "help.page");
    runTicks(game, 1);
    assert_true(showsText(game, "Explore onward"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        GAME_TEST(theButtonsAreNamed),
        GAME_TEST(foldedButtonsKeepTheirKeys),
        GAME_TEST(aFewMoreUnitsLeaveTheFirstCardsWhole),
        GAME_TEST(theMinimapIsForAMapThatDoesNotFit),
        SHIPPED_GAME_TEST(anArenaIsWhollyInViewAtAnySize),
        GAME_TEST(helpHasTheRulesAndTheControls),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
