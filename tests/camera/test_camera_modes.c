/* The battle view, the overview, and the jumps that the minimap asks for. */
#include "camera_fixture.h"

static Camera inOverview(void **state)
{
    Camera camera = plainCamera(state);
    centreCameraOn(&camera, tile(20, 70), CAMERA_SNAP);
    setCameraMode(&camera, CAMERA_MODE_OVERVIEW);
    hold(&camera, IDLE, 60);
    return camera;
}

static void theOverviewJustShowsTheWholeMap(void **state)
{
    for (int degrees = 0; degrees < 360; degrees += 30) {
        Camera camera = inOverview(state);
        setView(&camera, 0, degrees);
        double top = WINDOW.size.y;
        for (int corner = 0; corner < 4; corner++) {
            assert_true(isClearOfHud(&camera, rectCorner(WORLD, corner)));
            top = fmin(top, pixelOf(&camera, rectCorner(WORLD, corner)).y);
        }
        ASSERT_NEAR(top, WINDOW.free.y, 1e-6);
    }
}

static void theOverviewOfATinyMapStopsAtTheNearestZoom(void **state)
{
    Camera camera = cameraOn(state, &NO_SCRIPT, (Rect){0, 0, 128, 128}, WINDOW);
    setCameraMode(&camera, CAMERA_MODE_OVERVIEW);
    hold(&camera, IDLE, 60);
    ASSERT_NEAR(camera.shot.zoom, camera.settings.maxZoom, 0);
    ASSERT_SAME_PLACE(focus(&camera), ((Vec2){64, 64}));
}

static void blendsBackToWhereItWasWithoutPausingLogic(void **state)
{
    Camera camera = inOverview(state);
    setCameraMode(&camera, CAMERA_MODE_BATTLE);
    for (int i = 0; i < lround(camera.settings.blendTime * TICKS_PER_SECOND); i++) {
        step(&camera, IDLE);
        ASSERT_BETWEEN(camera.shot.zoom / camera.previous.zoom, 1.0001, 1.15);
        assert_false(camera.scrolling);
    }
    ASSERT_NEAR(camera.shot.zoom, 1, 0);
    ASSERT_SAME_PLACE(focus(&camera), tile(20, 70));
}

static void theBattleShotIsUpdatedDuringTheOverview(void **state)
{
    Camera camera = inOverview(state);
    centreCameraOn(&camera, tile(70, 30), CAMERA_GLIDE);
    ASSERT_NEAR(step(&camera, IDLE), 0, 1e-9);
    assert_false(camera.scrolling);
    setCameraMode(&camera, CAMERA_MODE_BATTLE);
    hold(&camera, IDLE, 60);
    ASSERT_SAME_PLACE(focus(&camera), tile(70, 30));
}

static void theWheelLeavesTheOverviewAtThePointer(void **state)
{
    Camera camera = inOverview(state);
    tap(&camera, (CameraInput){.wheel = 1, .pointer = pixelOf(&camera, tile(70, 30))});
    assert_int_equal(camera.mode, CAMERA_MODE_BATTLE);
    ASSERT_BETWEEN(vecDistance(focus(&camera), tile(70, 30)), 0, 10);
    ASSERT_NEAR(camera.shot.zoom, 1, 0);
}

static void zoomingOutOrTouchingAnEdgeStaysInTheOverview(void **state)
{
    Camera camera = inOverview(state);
    tap(&camera, (CameraInput){.wheel = -1});
    tap(&camera, (CameraInput){.zoomSteps = -1});
    hold(&camera, (CameraInput){.mayEdgeScroll = true}, 60);
    assert_int_equal(camera.mode, CAMERA_MODE_OVERVIEW);
    ASSERT_NEAR(camera.zoom, 1, 0);
}

static void aMinimapJumpWorksInEitherMode(void **state)
{
    for (int i = 0; i < 4; i++) {
        Camera camera = i < 2 ? plainCamera(state) : inOverview(state);
        lookAt(&camera, tile(70, 30), i % 2 == 0 ? CAMERA_SNAP : CAMERA_GLIDE);
        hold(&camera, IDLE, 60);
        assert_true(camera.manual);
        assert_int_equal(camera.mode, CAMERA_MODE_BATTLE);
        ASSERT_SAME_PLACE(focus(&camera), tile(70, 30));
    }
}

static void reducedMotionFadesBetweenModes(void **state)
{
    Camera camera = plainCamera(state);
    camera.settings.options.reducedMotion = true;
    setCameraMode(&camera, CAMERA_MODE_OVERVIEW);
    int cuts = 0;
    for (int i = 0; i < 30; i++) {
        double zoom = camera.shot.zoom;
        step(&camera, IDLE);
        if (camera.shot.zoom != zoom) {
            cuts++;
            ASSERT_BETWEEN(camera.darkness, 0.95, 1);
        }
    }
    assert_int_equal(cuts, 1);
    ASSERT_NEAR(camera.darkness, 0, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(theOverviewJustShowsTheWholeMap),
        cmocka_unit_test(theOverviewOfATinyMapStopsAtTheNearestZoom),
        cmocka_unit_test(blendsBackToWhereItWasWithoutPausingLogic),
        cmocka_unit_test(theBattleShotIsUpdatedDuringTheOverview),
        cmocka_unit_test(theWheelLeavesTheOverviewAtThePointer),
        cmocka_unit_test(zoomingOutOrTouchingAnEdgeStaysInTheOverview),
        cmocka_unit_test(aMinimapJumpWorksInEitherMode),
        cmocka_unit_test(reducedMotionFadesBetweenModes),
    };
    return RUN_CAMERA_TESTS(tests);
}
