/* Manual control: keys, dragging, screen edges, zoom and rotation. */
#include "camera_fixture.h"

static const CameraInput RIGHT = {.pan = {1, 0}};
static const CameraInput AT_EDGE = {.pointer = {1279, 300}, .mayEdgeScroll = true};

static double steadyStep(Camera camera, CameraInput input)
{
    hold(&camera, input, TICKS_PER_SECOND);
    return step(&camera, input);
}

static void keysHaveALittleInertiaAndThenStopDead(void **state)
{
    Camera camera = plainCamera(state);
    double full = camera.settings.options.panSpeed * TICK_SECONDS;
    ASSERT_BETWEEN(step(&camera, RIGHT), 1, full / 2);
    ASSERT_NEAR(hold(&camera, RIGHT, 60), full, 0.01);
    /* A menu or a loss of focus reaches the camera as no input. */
    ASSERT_BETWEEN(step(&camera, IDLE), full / 2, full - 1);
    hold(&camera, IDLE, 30);
    Vec2 rest = camera.shot.centre;
    hold(&camera, IDLE, 30);
    ASSERT_NEAR(vecDistance(camera.shot.centre, rest), 0, 0);
}

static void speedOnScreenIsAlwaysTheSame(void **state)
{
    for (int i = 0; i < 13; i++) {
        Camera camera = cameraOn(state, &NO_SCRIPT, WORLD, atDensity(WINDOW, 1 + i % 3 * 0.5));
        camera.settings.options.bounded = false;
        setView(&camera, i - 4, i * 45);
        double full = camera.settings.options.panSpeed * TICK_SECONDS;
        ASSERT_NEAR(steadyStep(camera, RIGHT), full, 0.01);
        ASSERT_NEAR(steadyStep(camera, (CameraInput){.pan = {-1, 1}}), full, 0.01);
        ASSERT_NEAR(steadyStep(camera, (CameraInput){.pan = {0, 0.5}}), full / 2, 0.01);
        ASSERT_NEAR(steadyStep(camera, (CameraInput){.mayEdgeScroll = true}),
                    full * camera.settings.edgeSpeed, 0.01);
        hold(&camera, RIGHT, 10);
        Vec2 moved = subtractVec(pixelOf(&camera, MIDDLE), rectCentre(camera.viewport.free));
        assert_true(moved.x < -50);
        ASSERT_NEAR(moved.y, 0, 1e-6);
    }
}

static void aDragHoldsTheGroundAndCoastsWhenLetGo(void **state)
{
    Camera camera = cameraOn(state, &NO_SCRIPT, WORLD, atDensity(WINDOW, 2));
    setView(&camera, 3, 37);
    Vec2 ground = worldAt(&camera, (Vec2){500, 400});
    hold(&camera, (CameraInput){.dragging = true, .drag = {12, -5}}, 20);
    ASSERT_SAME_PLACE(pixelOf(&camera, ground), ((Vec2){740, 300}));

    Camera held = camera;
    hold(&held, (CameraInput){.dragging = true}, 30);
    ASSERT_NEAR(hold(&held, IDLE, 10), 0, 1e-9);

    hold(&camera, IDLE, 30);
    ASSERT_BETWEEN(pixelOf(&camera, ground).x, 760, 840);
    ASSERT_NEAR(step(&camera, IDLE), 0, 1e-9);
}

static void edgesWaitAndThenPanByDepth(void **state)
{
    Camera camera = plainCamera(state);
    int dwell = (int)lround(camera.settings.edgeDwell * TICKS_PER_SECOND);
    for (int visit = 0; visit < 3; visit++) {
        ASSERT_NEAR(hold(&camera, AT_EDGE, dwell - 1), 0, 1e-9);
        step(&camera, IDLE);
    }
    assert_false(camera.manual);

    CameraInput input = AT_EDGE;
    input.pointer.x -= camera.settings.edgeWidth / 2;
    ASSERT_NEAR(steadyStep(camera, input), steadyStep(camera, AT_EDGE) / 2, 0.01);
    input.pointer.x -= camera.settings.edgeWidth / 2;
    ASSERT_NEAR(steadyStep(camera, input), 0, 1e-9);
    hold(&camera, AT_EDGE, dwell + 5);
    assert_true(focus(&camera).x > MIDDLE.x + 10);
}

static void edgesAreOffWhenTheyShouldBe(void **state)
{
    Camera camera = plainCamera(state);
    CameraInput input = AT_EDGE;
    input.dragging = true;
    ASSERT_NEAR(steadyStep(camera, input), 0, 1e-9);
    hold(&camera, AT_EDGE, 30);
    ASSERT_NEAR(steadyStep(camera, (CameraInput){.pointer = AT_EDGE.pointer}), 0, 1e-9);
    camera.settings.options.edgeScroll = false;
    ASSERT_NEAR(steadyStep(camera, AT_EDGE), 0, 1e-9);
}

static void zoomEasesBetweenItsLimits(void **state)
{
    Camera camera = plainCamera(state);
    step(&camera, (CameraInput){.zoomSteps = 1});
    ASSERT_BETWEEN(camera.shot.zoom, 1.01, 1.1);
    hold(&camera, (CameraInput){.zoomSteps = 1}, 2);
    tap(&camera, (CameraInput){.zoomSteps = 1});
    ASSERT_NEAR(camera.shot.zoom, 2, 0);
    tap(&camera, (CameraInput){.zoomSteps = 50});
    ASSERT_NEAR(camera.shot.zoom, 4, 0);
    tap(&camera, (CameraInput){.zoomSteps = -50});
    ASSERT_NEAR(camera.shot.zoom, 0.5, 0);
    ASSERT_SAME_PLACE(focus(&camera), MIDDLE);

    reclaimCamera(&camera);
    centreCameraOn(&camera, tile(30, 30), CAMERA_SNAP);
    ASSERT_NEAR(camera.shot.zoom, 0.5, 0);
}

static void aWheelAndAKeyThatCancelChangeNothing(void **state)
{
    Camera camera = plainCamera(state);
    tap(&camera, (CameraInput){.wheel = 1, .zoomSteps = -1});
    ASSERT_NEAR(camera.zoom, 1, 0);
}

static void anyPanOrZoomTakesTheCameraUntilItIsReclaimed(void **state)
{
    const CameraInput inputs[] = {
        RIGHT, {.dragging = true, .drag = {1, 0}}, {.wheel = 0.1}, {.zoomSteps = -1}};
    for (int i = 0; i < 2 * COUNT_OF(inputs); i++) {
        Camera camera = plainCamera(state);
        if (i % 2 == 0) {
            centreCameraOn(&camera, tile(90, 90), CAMERA_GLIDE);
        } else {
            followUnit(&camera, fromMiddle(500, 0), (Vec2){1, 0});
        }
        hold(&camera, IDLE, 10);
        Vec2 taken = focus(&camera);
        step(&camera, inputs[i / 2]);
        assert_true(camera.manual && !camera.scrolling && !camera.follow.active);

        centreCameraOn(&camera, tile(20, 20), CAMERA_SNAP);
        ensureOnScreen(&camera, tile(20, 20));
        frameTogether(&camera, tile(20, 20), tile(22, 20));
        followUnit(&camera, tile(20, 20), (Vec2){1, 0});
        hold(&camera, IDLE, 60);
        ASSERT_BETWEEN(vecDistance(focus(&camera), taken), 0, 30);

        reclaimCamera(&camera);
        ensureOnScreen(&camera, tile(20, 20));
        finishScrolling(&camera);
        ASSERT_SAME_PLACE(focus(&camera), tile(20, 20));
    }
}

static void anEdgeCancelsAGlide(void **state)
{
    Camera camera = plainCamera(state);
    centreCameraOn(&camera, tile(10, 10), CAMERA_GLIDE);
    hold(&camera, AT_EDGE, 12);
    assert_true(camera.manual && !camera.scrolling);
}

static void aResizeInterruptsNothing(void **state)
{
    Camera camera = plainCamera(state);
    step(&camera, (CameraInput){.zoomSteps = 4});
    Viewport taller = {{1280, 900}, {200, 40, 1080, 740}, 1};
    setViewport(&camera, &taller);
    ASSERT_SAME_PLACE(focus(&camera), MIDDLE);
    hold(&camera, IDLE, 60);
    ASSERT_NEAR(camera.shot.zoom, 2, 0);
}

static void quarterTurnsEaseAndEndSquare(void **state)
{
    Camera camera = plainCamera(state);
    step(&camera, (CameraInput){.quarterTurns = 1});
    ASSERT_BETWEEN(camera.shot.angle, 0.01, 1);
    ASSERT_NEAR(hold(&camera, IDLE, 30), 0, 1e-6);
    ASSERT_NEAR(camera.shot.angle, 90, 0);
    assert_false(camera.manual);

    hold(&camera, (CameraInput){.quarterTurns = -1}, 2);
    hold(&camera, IDLE, 30);
    ASSERT_NEAR(camera.shot.angle, 270, 0);
    assert_int_equal(cameraView(&camera).facing, 3);
}

static void freeRotationLastsWhileHeld(void **state)
{
    Camera camera = plainCamera(state);
    hold(&camera, (CameraInput){.spin = -1}, 20);
    hold(&camera, IDLE, 20);
    ASSERT_NEAR(camera.shot.angle, 360 - camera.settings.spinSpeed / 3, 1e-6);
    ASSERT_SAME_PLACE(focus(&camera), MIDDLE);
    tap(&camera, (CameraInput){.quarterTurns = 1});
    ASSERT_NEAR(camera.shot.angle, 0, 0);
}

static void resetGoesTheShortWayRound(void **state)
{
    Camera camera = plainCamera(state);
    setView(&camera, 5, 300);
    hold(&camera, (CameraInput){.reset = true}, 1);
    hold(&camera, IDLE, 10);
    ASSERT_BETWEEN(camera.shot.angle, 310, 350);
    hold(&camera, IDLE, 50);
    ASSERT_NEAR(camera.shot.angle, 0, 0);
    ASSERT_NEAR(camera.shot.zoom, 1, 0);
}

static void mapDirectionsMatchTheScreenAtEachQuarterTurn(void **state)
{
    Camera camera = plainCamera(state);
    for (int turn = 0; turn < 4; turn++) {
        for (int i = 0; i < DIRECTION_COUNT; i++) {
            Point way = mapDirection(cameraView(&camera).facing, i);
            ASSERT_SAME_PLACE(
                pixelOf(&camera, fromMiddle(way.x, way.y)),
                addVec(rectCentre(WINDOW.free), (Vec2){DIRECTIONS[i].x, DIRECTIONS[i].y}));
        }
        tap(&camera, (CameraInput){.quarterTurns = 1});
    }
}

static void reducedMotionNeitherCoastsNorSwings(void **state)
{
    Camera camera = plainCamera(state);
    camera.settings.options.reducedMotion = true;
    hold(&camera, RIGHT, 10);
    ASSERT_NEAR(step(&camera, IDLE), 0, 1e-9);
    step(&camera, (CameraInput){.quarterTurns = 1, .zoomSteps = 4});
    ASSERT_NEAR(camera.shot.angle, 90, 0);
    ASSERT_NEAR(camera.shot.zoom, 2, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(keysHaveALittleInertiaAndThenStopDead),
        cmocka_unit_test(speedOnScreenIsAlwaysTheSame),
        cmocka_unit_test(aDragHoldsTheGroundAndCoastsWhenLetGo),
        cmocka_unit_test(edgesWaitAndThenPanByDepth),
        cmocka_unit_test(edgesAreOffWhenTheyShouldBe),
        cmocka_unit_test(zoomEasesBetweenItsLimits),
        cmocka_unit_test(aWheelAndAKeyThatCancelChangeNothing),
        cmocka_unit_test(anyPanOrZoomTakesTheCameraUntilItIsReclaimed),
        cmocka_unit_test(anEdgeCancelsAGlide),
        cmocka_unit_test(aResizeInterruptsNothing),
        cmocka_unit_test(quarterTurnsEaseAndEndSquare),
        cmocka_unit_test(freeRotationLastsWhileHeld),
        cmocka_unit_test(resetGoesTheShortWayRound),
        cmocka_unit_test(mapDirectionsMatchTheScreenAtEachQuarterTurn),
        cmocka_unit_test(reducedMotionNeitherCoastsNorSwings),
    };
    return RUN_CAMERA_TESTS(tests);
}
