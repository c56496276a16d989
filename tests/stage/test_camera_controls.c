/* The player's control of the camera, tested with real input events. */
#include "support/game.h"

/* A large cave, with the view in the middle of it and the pointer in the middle of that. */
static Camera *openCave(Game *game)
{
    openBattle(game, &(Setup){.seed = 2,
                              .size = {120, 60},
                              .controllers = {CONTROLLER_HUMAN, CONTROLLER_NORMAL}});
    runUntilIdle(game);
    Camera *camera = &game->app->stage->camera;
    lookAt(camera, rectCentre(camera->world), CAMERA_SNAP);
    movePointerTo(game, (Vec2){640, 360});
    return camera;
}

/* How far the view moves in a third of a second, after a second for any inertia to stop. */
static double drift(Game *game)
{
    runTicks(game, TICKS_PER_SECOND);
    Vec2 before = game->app->stage->camera.shot.centre;
    runTicks(game, TICKS_PER_SECOND / 3);
    return vecDistance(game->app->stage->camera.shot.centre, before);
}

static void aKeyReleasedBehindAMenuLeavesNoDrift(void **state)
{
    Game *game = *state;
    openCave(game);
    holdAction(game, ACTION_PAN_LEFT, true);
    assert_true(drift(game) > 100);
    pressAction(game, ACTION_MENU);
    holdAction(game, ACTION_PAN_LEFT, false);
    pressAction(game, ACTION_CANCEL);
    assert_int_equal(screenOf(game), SCREEN_BATTLE);
    assert_true(drift(game) == 0);
}

static void losingTheFocusLetsGoOfKeys(void **state)
{
    Game *game = *state;
    openCave(game);
    holdAction(game, ACTION_PAN_RIGHT, true);
    runTicks(game, 10);
    sendWindowEvent(SDL_WINDOWEVENT_FOCUS_LOST);
    assert_true(drift(game) == 0);
}

static void theEdgePansOnlyWhileThePointerIsOnTheMap(void **state)
{
    Game *game = *state;
    openCave(game);
    movePointerTo(game, (Vec2){1, 360});
    assert_true(drift(game) > 100);
    sendWindowEvent(SDL_WINDOWEVENT_LEAVE);
    assert_true(drift(game) == 0);
    movePointerTo(game, (Vec2){1278, 360});
    assert_true(drift(game) > 100);
    sendWindowEvent(SDL_WINDOWEVENT_FOCUS_LOST);
    assert_true(drift(game) == 0);
    sendWindowEvent(SDL_WINDOWEVENT_FOCUS_GAINED);
    Rect button = widgetBox(game, "end_turn");
    movePointerTo(game, (Vec2){button.x + button.w - 1, button.y + button.h - 1});
    assert_true(drift(game) == 0);
    movePointerTo(game, (Vec2){1100, 360});
    resizeWindow(game, 1024, 720);
    assert_true(drift(game) == 0);
}

static void aDragCarriesTheMap(void **state)
{
    Game *game = *state;
    Camera *camera = openCave(game);
    const int buttons[] = {SDL_BUTTON_MIDDLE, SDL_BUTTON_RIGHT};
    for (int i = 0; i < COUNT_OF(buttons); i++) {
        Vec2 before = camera->shot.centre;
        dragPointer(game, buttons[i], (Vec2){700, 400}, (Vec2){500, 300});
        Vec2 moved = subtractVec(camera->shot.centre, before);
        assert_in_range((int)moved.x, 199, 240);
        assert_in_range((int)moved.y, 99, 120);
        assert_true(drift(game) == 0);
    }
}

static void theWheelZoomsAboutThePointer(void **state)
{
    Game *game = *state;
    Camera *camera = openCave(game);
    movePointerTo(game, (Vec2){900, 250});
    View view = cameraView(camera);
    Vec2 under = screenToWorld(&view, (Vec2){900, 250});
    turnWheel(game, 2.5);
    runUntilIdle(game);
    view = cameraView(camera);
    assert_true(camera->shot.zoom > 1.5);
    assert_true(vecDistance(screenToWorld(&view, (Vec2){900, 250}), under) < 1);
}

static void aClickOnTheMinimapGoesThere(void **state)
{
    Game *game = *state;
    Camera *camera = openCave(game);
    View minimap = minimapView(game->app->stage);
    clickAt(game, worldToScreen(&minimap, tileCentre((Point){30, 40})));
    runUntilIdle(game);
    assert_true(vecDistance(pixelOfTile(game, (Point){30, 40}), rectCentre(camera->viewport.free)) <
                2 * TILE_SIZE);
}

static void theOverviewShowsTheWholeMapAndComesBack(void **state)
{
    Game *game = *state;
    Camera *camera = openCave(game);
    Shot before = camera->shot;
    pressAction(game, ACTION_OVERVIEW);
    runUntilIdle(game);
    assert_true(rectContains(camera->viewport.free, pixelOfTile(game, (Point){0, 0})));
    assert_true(rectContains(camera->viewport.free, pixelOfTile(game, (Point){119, 59})));
    pressAction(game, ACTION_OVERVIEW);
    runUntilIdle(game);
    assert_true(vecDistance(camera->shot.centre, before.centre) == 0);
}

static void pickingIsExactAtAnyAngle(void **state)
{
    Game *game = *state;
    Stage *stage = playMap(game, "#######\n#A....#\n#.....#\n#....r#\n#######", "");
    pressAction(game, ACTION_TURN_RIGHT);
    holdAction(game, ACTION_SPIN_RIGHT, true);
    runTicks(game, 40);
    holdAction(game, ACTION_SPIN_RIGHT, false);
    runUntilIdle(game);
    assert_true(fmod(stage->camera.shot.angle, 90) != 0);
    walkTo(game, (Point){3, 2});
    ASSERT_AT(entityOnStage(game, "andy")->at, 3, 2);
    pressAction(game, ACTION_RESET_VIEW);
    runUntilIdle(game);
    assert_true(fmod(stage->camera.shot.angle, 360) == 0);
}

static void theCameraStaysThePlayersDuringTheAisTurn(void **state)
{
    Game *game = *state;
    openBattle(game, &(Setup){.seed = 3,
                              .size = {50, 34},
                              .controllers = {CONTROLLER_NORMAL, CONTROLLER_NORMAL}});
    Stage *stage = game->app->stage;
    RUN_UNTIL(game, stage->shown.turn == 1 && stage->camera.scrolling);
    stage->baseSpeed = 0.25;
    pressAction(game, ACTION_PAN_DOWN);
    assert_false(stage->camera.scrolling);
    assert_true(drift(game) == 0);
    assert_int_equal(stage->shown.turn, 1);
    pressAction(game, ACTION_CENTRE);
    assert_false(stage->camera.manual);
    pressAction(game, ACTION_PAN_DOWN);
    RUN_UNTIL(game, stage->shown.turn == 2);
    assert_false(stage->camera.manual);
}

static void anyKeySkipsAFlyoverAndMeansNothingElse(void **state)
{
    Game *game = *state;
    writeMap(game, "test",
             "################################\n#A............................r#\n"
             "################################",
             "camera: {flyover: [{at: [30, 1], hold: 5}]}\n");
    openBattle(game, &(Setup){.map = "test", .controllers = {CONTROLLER_HUMAN, CONTROLLER_EASY}});
    runTicks(game, 60);
    assert_true(game->app->stage->camera.flyover.active);
    pressAction(game, ACTION_CANCEL);
    assert_false(game->app->stage->camera.flyover.active);
    assert_int_equal(screenOf(game), SCREEN_BATTLE);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        GAME_TEST(aKeyReleasedBehindAMenuLeavesNoDrift),
        GAME_TEST(losingTheFocusLetsGoOfKeys),
        GAME_TEST(theEdgePansOnlyWhileThePointerIsOnTheMap),
        GAME_TEST(aDragCarriesTheMap),
        GAME_TEST(theWheelZoomsAboutThePointer),
        GAME_TEST(aClickOnTheMinimapGoesThere),
        GAME_TEST(theOverviewShowsTheWholeMapAndComesBack),
        GAME_TEST(pickingIsExactAtAnyAngle),
        GAME_TEST(theCameraStaysThePlayersDuringTheAisTurn),
        GAME_TEST(anyKeySkipsAFlyoverAndMeansNothingElse),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
