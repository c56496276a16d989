/* Glides from one place to another, and the fade that replaces them under reduced motion. */
#include "camera_fixture.h"

static const Vec2 START = {1500, 1500};
static const Vec2 END = {4200, 2807.67}; /* 3,000 px away, at no special angle */

typedef struct GlideTrace {
    int ticks;
    double steps[LONGEST_GLIDE];
    double bow, overshoot, miss, leastZoom;
} GlideTrace;

static GlideTrace traceGlide(Camera *camera, Vec2 start, Vec2 end)
{
    centreCameraOn(camera, start, CAMERA_SNAP);
    centreCameraOn(camera, end, CAMERA_GLIDE);
    Vec2 from = camera->shot.centre;
    Vec2 to = cameraTarget(camera).centre;
    Vec2 back = {(to.x - from.x) / vecDistance(from, to), (from.y - to.y) / vecDistance(from, to)};
    GlideTrace trace = {.leastZoom = camera->shot.zoom};
    for (step(camera, IDLE); camera->scrolling; step(camera, IDLE)) {
        assert_true(trace.ticks < LONGEST_GLIDE);
        Vec2 along = rotateVecBy(subtractVec(camera->shot.centre, to), back);
        trace.steps[trace.ticks++] = vecDistance(camera->previous.centre, camera->shot.centre);
        trace.bow = fmax(trace.bow, fabs(along.y));
        trace.overshoot = fmax(trace.overshoot, along.x);
        trace.miss = vecDistance(camera->shot.centre, to);
        trace.leastZoom = fmin(trace.leastZoom, camera->shot.zoom);
    }
    return trace;
}

static void easesAlongAStraightLineAndLandsExactly(void **state)
{
    Camera camera = plainCamera(state);
    GlideTrace trace = traceGlide(&camera, START, END);
    print_message("3,000 px: %d ticks, bow %.1g px, first step %.2f px, miss %g px, zoom %.2f\n",
                  trace.ticks, trace.bow, trace.steps[0], trace.miss, trace.leastZoom);
    ASSERT_BETWEEN(trace.steps[0], 0.1, 5);
    ASSERT_BETWEEN(trace.steps[trace.ticks - 1], 0.1, 5);
    for (int i = 1; i < trace.ticks / 2; i++) {
        assert_true(trace.steps[i] > trace.steps[i - 1]);
        assert_true(trace.steps[trace.ticks - 1 - i] > trace.steps[trace.ticks - i]);
    }
    ASSERT_BETWEEN(trace.bow, 0, 1e-6);
    ASSERT_BETWEEN(trace.overshoot, 0, 0);
    ASSERT_BETWEEN(trace.miss, 0, 0);
    ASSERT_SAME_PLACE(pixelOf(&camera, END), rectCentre(WINDOW.free));
}

static void noDistanceTakesOverTheLongestTime(void **state)
{
    for (Curve curve = CURVE_EASE; curve <= CURVE_CONSTANT; curve++) {
        Camera camera = cameraOn(state, &NO_SCRIPT, (Rect){0, 0, 1e6, 1e6}, WINDOW);
        camera.settings.options.curve = curve;
        int ticks = 1;
        for (int distance = 1; distance < 900000; distance *= 3) {
            GlideTrace trace = traceGlide(&camera, START, (Vec2){START.x + distance, START.y});
            ASSERT_BETWEEN(trace.ticks, ticks, LONGEST_GLIDE);
            ASSERT_BETWEEN(trace.miss, 0, 0);
            ticks = trace.ticks;
        }
    }
}

static void gameSpeedShortensIt(void **state)
{
    Camera camera = plainCamera(state);
    camera.speed = 4;
    assert_int_equal(traceGlide(&camera, START, END).ticks, LONGEST_GLIDE / 4);
}

static void zoomsOutOnlyDuringALongGlide(void **state)
{
    Camera camera = plainCamera(state);
    ASSERT_NEAR(traceGlide(&camera, START, END).leastZoom, 1 - camera.settings.pullBack, 0.01);
    ASSERT_NEAR(camera.shot.zoom, 1, 0);
    ASSERT_NEAR(traceGlide(&camera, MIDDLE, fromMiddle(400, 0)).leastZoom, 1, 0);
    setView(&camera, -4, 0);
    ASSERT_NEAR(traceGlide(&camera, START, END).leastZoom, camera.settings.minZoom, 1e-9);
}

static void retargetsDoNotPullEverFurtherBack(void **state)
{
    Camera camera = plainCamera(state);
    for (int i = 0; i < 200; i++) {
        if (i % 24 == 0) {
            centreCameraOn(&camera, i % 48 == 0 ? tile(0, 0) : tile(99, 99), CAMERA_GLIDE);
        }
        step(&camera, IDLE);
        ASSERT_BETWEEN(camera.shot.zoom, 1 - camera.settings.pullBack - 1e-9, 1);
    }
}

static void keepsItsVelocityWhenRetargeted(void **state)
{
    for (int speed = 1; speed <= 2; speed++) {
        Camera camera = plainCamera(state);
        camera.speed = speed;
        centreCameraOn(&camera, START, CAMERA_SNAP);
        centreCameraOn(&camera, END, CAMERA_GLIDE);
        hold(&camera, IDLE, 20 / speed);
        Vec2 before = subtractVec(camera.shot.centre, camera.previous.centre);
        centreCameraOn(&camera, tile(30, 70), CAMERA_GLIDE);
        step(&camera, IDLE);
        Vec2 after = subtractVec(camera.shot.centre, camera.previous.centre);
        ASSERT_BETWEEN(vecDistance(before, after), 0, 0.15 * vecLength(before));
        finishScrolling(&camera);
        ASSERT_SAME_PLACE(focus(&camera), tile(30, 70));
    }
}

static void askingAgainDoesNotRestartIt(void **state)
{
    Camera camera = plainCamera(state);
    for (int i = 0; i <= LONGEST_GLIDE; i++) {
        centreCameraOn(&camera, START, CAMERA_GLIDE);
        step(&camera, IDLE);
    }
    assert_false(camera.scrolling);
    ASSERT_SAME_PLACE(focus(&camera), START);
}

static void takesNoTimeWhenAlreadyThere(void **state)
{
    Camera camera = plainCamera(state);
    centreCameraOn(&camera, MIDDLE, CAMERA_GLIDE);
    assert_int_equal(finishScrolling(&camera), 0);
    centreCameraOn(&camera, tile(0, 0), CAMERA_SNAP);
    centreCameraOn(&camera, tile(1, 1), CAMERA_GLIDE);
    assert_int_equal(finishScrolling(&camera), 0);
}

static void theConstantCurveKeepsOneSpeedAndNeverOvershoots(void **state)
{
    Camera camera = plainCamera(state);
    camera.settings.options.curve = CURVE_CONSTANT;
    GlideTrace trace = traceGlide(&camera, START, END);
    for (int i = 0; i < trace.ticks; i++) {
        ASSERT_NEAR(trace.steps[i], 3000.0 / LONGEST_GLIDE, 0.01);
    }
    ASSERT_NEAR(trace.leastZoom, 1, 0);

    centreCameraOn(&camera, MIDDLE, CAMERA_SNAP);
    centreCameraOn(&camera, fromMiddle(2500, 0), CAMERA_GLIDE);
    hold(&camera, IDLE, 20);
    Vec2 near = {focus(&camera).x + 70, MIDDLE.y};
    centreCameraOn(&camera, near, CAMERA_GLIDE);
    for (int i = 0; i < LONGEST_GLIDE; i++) {
        step(&camera, IDLE);
        assert_true(focus(&camera).x <= near.x + 1e-9);
    }
    ASSERT_SAME_PLACE(focus(&camera), near);
}

static void framesBetweenTicksAreInterpolated(void **state)
{
    Camera camera = plainCamera(state);
    centreCameraOn(&camera, fromMiddle(500, 0), CAMERA_GLIDE);
    hold(&camera, IDLE, 15);
    double from = drawingView(&camera, 0).origin.x;
    double to = drawingView(&camera, 1).origin.x;
    assert_true(to < from - 10);
    ASSERT_NEAR(drawingView(&camera, 0.5).origin.x, (from + to) / 2, 1);
    ASSERT_NEAR(cameraView(&camera).origin.x, to, 0);
}

static void reducedMotionCutsOnceInTheDark(void **state)
{
    Camera camera = plainCamera(state);
    camera.settings.options.reducedMotion = true;
    centreCameraOn(&camera, START, CAMERA_GLIDE);
    int cuts = 0;
    for (int i = 0; i < TICKS_PER_SECOND / 3; i++) {
        if (step(&camera, IDLE) > 1e-6) {
            cuts++;
            assert_true(camera.scrolling);
            ASSERT_BETWEEN(camera.darkness, 0.95, 1);
            ASSERT_SAME_PLACE(drawingView(&camera, 0).origin, drawingView(&camera, 1).origin);
        }
        ASSERT_NEAR(camera.shot.zoom, 1, 0);
    }
    assert_int_equal(cuts, 1);
    assert_false(camera.scrolling);
    ASSERT_NEAR(camera.darkness, 0, 0);
    ASSERT_SAME_PLACE(focus(&camera), START);
}

static void aSecondFadeDoesNotFlash(void **state)
{
    Camera camera = plainCamera(state);
    camera.settings.options.reducedMotion = true;
    centreCameraOn(&camera, START, CAMERA_GLIDE);
    hold(&camera, IDLE, 5);
    double darkness = camera.darkness;
    centreCameraOn(&camera, END, CAMERA_GLIDE);
    step(&camera, IDLE);
    ASSERT_BETWEEN(camera.darkness, darkness, 1);
    finishScrolling(&camera);
    ASSERT_SAME_PLACE(focus(&camera), END);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(easesAlongAStraightLineAndLandsExactly),
        cmocka_unit_test(noDistanceTakesOverTheLongestTime),
        cmocka_unit_test(gameSpeedShortensIt),
        cmocka_unit_test(zoomsOutOnlyDuringALongGlide),
        cmocka_unit_test(retargetsDoNotPullEverFurtherBack),
        cmocka_unit_test(keepsItsVelocityWhenRetargeted),
        cmocka_unit_test(askingAgainDoesNotRestartIt),
        cmocka_unit_test(takesNoTimeWhenAlreadyThere),
        cmocka_unit_test(theConstantCurveKeepsOneSpeedAndNeverOvershoots),
        cmocka_unit_test(framesBetweenTicksAreInterpolated),
        cmocka_unit_test(reducedMotionCutsOnceInTheDark),
        cmocka_unit_test(aSecondFadeDoesNotFlash),
    };
    return RUN_CAMERA_TESTS(tests);
}
