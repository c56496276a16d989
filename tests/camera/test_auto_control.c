/* Camera moves that the game requests, and the cases in which the camera must stay still. */
#include "camera_fixture.h"

static const Vec2 EAST = {1, 0};
static const Vec2 SOUTH = {0, 1};

/* At five tiles a second. It must stay in sight and never wait. Returns where it ends. */
static Vec2 walk(Camera *camera, Vec2 at, Vec2 heading, int ticks)
{
    for (int i = 0; i < ticks; i++) {
        at = addVec(at, scaleVec(heading, 5 * TILE_SIZE * TICK_SECONDS));
        followUnit(camera, at, heading);
        step(camera, IDLE);
        assert_false(camera->scrolling);
        assert_true(isClearOfHud(camera, at));
    }
    return at;
}

static void centresInTheAreaThatTheHudLeaves(void **state)
{
    for (int degrees = 0; degrees < 360; degrees += 30) {
        Camera camera = cameraOn(state, &NO_SCRIPT, WORLD, atDensity(WINDOW, 1.5));
        setView(&camera, 2, degrees);
        centreCameraOn(&camera, tile(40, 60), CAMERA_SNAP);
        ASSERT_SAME_PLACE(pixelOf(&camera, tile(40, 60)), rectCentre(camera.viewport.free));
        assert_int_equal(finishScrolling(&camera), 0);
    }
}

static void movesOnlyForWhatIsOutsideTheMargin(void **state)
{
    Camera camera = plainCamera(state);
    double reach = WINDOW.free.w * (0.5 - camera.settings.margin);
    ensureOnScreen(&camera, fromMiddle(reach - 1, 0));
    assert_int_equal(finishScrolling(&camera), 0);
    ASSERT_SAME_PLACE(focus(&camera), MIDDLE);
    ensureOnScreen(&camera, fromMiddle(reach + 1, 0));
    assert_true(finishScrolling(&camera) > 0);
    ASSERT_SAME_PLACE(focus(&camera), fromMiddle(reach + 1, 0));
}

static void theMapsEdgeIsWellInViewWhenNoViewIsBetter(void **state)
{
    Camera camera = plainCamera(state);
    centreCameraOn(&camera, tile(50, 0), CAMERA_SNAP);
    assert_true(isWellInView(&camera, tile(52, 0)));
    assert_false(isWellInView(&camera, tile(58, 0)));
    centreCameraOn(&camera, tile(50, 6), CAMERA_SNAP);
    assert_true(isClearOfHud(&camera, tile(50, 2)));
    assert_false(isWellInView(&camera, tile(50, 2)));
}

static void aWalkerInTheDeadZoneIsNotFollowed(void **state)
{
    Camera camera = plainCamera(state);
    Vec2 at = walk(&camera, MIDDLE, EAST, 24);
    ASSERT_SAME_PLACE(focus(&camera), MIDDLE);
    walk(&camera, at, EAST, 24);
    assert_true(focus(&camera).x > MIDDLE.x + 10);
    ASSERT_NEAR(focus(&camera).y, MIDDLE.y, 1e-6);
}

static void looksAheadOfAWalker(void **state)
{
    Camera camera = plainCamera(state);
    camera.settings.options.smoothness = 0;
    Vec2 at = walk(&camera, MIDDLE, EAST, 120);
    Rect zone = deadZone(&camera);
    ASSERT_NEAR(pixelOf(&camera, at).x, zone.x + zone.w - camera.settings.lookAhead * TILE_SIZE,
                1e-6);
}

static void smoothnessLagsAndThenCatchesUp(void **state)
{
    Camera tight = plainCamera(state);
    Camera smooth = tight;
    tight.settings.options.smoothness = 0;
    walk(&tight, MIDDLE, EAST, 180);
    walk(&smooth, MIDDLE, EAST, 180);
    ASSERT_NEAR(focus(&tight).x - focus(&smooth).x,
                5 * TILE_SIZE * smooth.settings.options.smoothness, 5);
    hold(&smooth, IDLE, 120);
    assert_false(smooth.follow.active);
    ASSERT_SAME_PLACE(focus(&smooth), focus(&tight));
}

static void aWalkerStaysInSightCloseUp(void **state)
{
    Camera camera = plainCamera(state);
    camera.settings.options.smoothness = 0;
    camera.settings.lookAhead = 4;
    setView(&camera, 8, 0);
    walk(&camera, MIDDLE, SOUTH, 120);
}

static void anOffScreenWalkerIsReachedSmoothlyWithoutPausingLogic(void **state)
{
    Camera camera = plainCamera(state);
    for (int i = 0; i < LONGEST_GLIDE; i++) {
        followUnit(&camera, fromMiddle(2000 + i, 0), EAST);
        double moved = step(&camera, IDLE);
        assert_true(i > 0 || moved < 5);
        assert_false(camera.scrolling);
    }
    assert_true(isWellInView(&camera, fromMiddle(2048, 0)));
}

static void stopsFollowingAWalkerThatDies(void **state)
{
    Camera camera = plainCamera(state);
    walk(&camera, MIDDLE, EAST, 90);
    stopFollowing(&camera);
    ASSERT_NEAR(hold(&camera, IDLE, 30), 0, 1e-9);
}

static void reducedMotionFollowsByOccasionalFades(void **state)
{
    for (int row = 0; row <= 50; row += 50) {
        Camera camera = plainCamera(state);
        camera.settings.options.reducedMotion = true;
        centreCameraOn(&camera, tile(20, row), CAMERA_SNAP);
        int cuts = 0;
        for (int i = 0; i < 20 * TILE_SIZE; i += 5) {
            followUnit(&camera, addVec(tile(20, row), (Vec2){i, 0}), EAST);
            cuts += step(&camera, IDLE) > 1e-6;
            assert_false(camera.scrolling);
        }
        assert_int_equal(cuts, 3);
    }
}

static void framesShooterAndTargetTogether(void **state)
{
    Camera camera = plainCamera(state);
    frameTogether(&camera, tile(48, 50), tile(54, 51));
    assert_int_equal(finishScrolling(&camera), 0);

    frameTogether(&camera, tile(20, 20), tile(28, 22));
    finishScrolling(&camera);
    ASSERT_SAME_PLACE(focus(&camera), tile(24, 21));
    ASSERT_NEAR(camera.shot.zoom, 1, 0);

    frameTogether(&camera, tile(20, 20), tile(20, 32));
    finishScrolling(&camera);
    ASSERT_BETWEEN(camera.shot.zoom, 0.58, 0.65);
    centreCameraOn(&camera, MIDDLE, CAMERA_SNAP);
    ASSERT_NEAR(camera.shot.zoom, 1, 0);

    frameTogether(&camera, tile(20, 20), tile(20, 80));
    finishScrolling(&camera);
    ASSERT_NEAR(camera.shot.zoom, camera.settings.minZoom, 0);
}

static void framesBothNearTheMapsEdgeAtAnyAngle(void **state)
{
    Random random = seedRandom(1, STREAM_COSMETIC);
    for (int i = 0; i < 500; i++) {
        Camera camera = plainCamera(state);
        setView(&camera, i % 9, randomIn(&random, 0, 360));
        Vec2 a = randomPoint(&random, (Rect){32, 32, 600, 600});
        Vec2 b = randomPoint(&random, (Rect){32, 32, 600, 600});
        frameTogether(&camera, a, b);
        finishScrolling(&camera);
        assert_true(isClearOfHud(&camera, a) && isClearOfHud(&camera, b));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(centresInTheAreaThatTheHudLeaves),
        cmocka_unit_test(movesOnlyForWhatIsOutsideTheMargin),
        cmocka_unit_test(theMapsEdgeIsWellInViewWhenNoViewIsBetter),
        cmocka_unit_test(aWalkerInTheDeadZoneIsNotFollowed),
        cmocka_unit_test(looksAheadOfAWalker),
        cmocka_unit_test(smoothnessLagsAndThenCatchesUp),
        cmocka_unit_test(aWalkerStaysInSightCloseUp),
        cmocka_unit_test(anOffScreenWalkerIsReachedSmoothlyWithoutPausingLogic),
        cmocka_unit_test(stopsFollowingAWalkerThatDies),
        cmocka_unit_test(reducedMotionFollowsByOccasionalFades),
        cmocka_unit_test(framesShooterAndTargetTogether),
        cmocka_unit_test(framesBothNearTheMapsEdgeAtAnyAngle),
    };
    return RUN_CAMERA_TESTS(tests);
}
