/* What must hold for any window, map and sequence of requests. Every run is seeded. */
#include "camera_fixture.h"

static const Box BOXES[] = {{{0, 0}, {3, 3}}, {{10, 5}, {29, 19}}};
static const Region REGIONS[] = {{{&BOXES[0], 1}, 0, true}, {{&BOXES[1], 1}, 2, true}};
static const CameraScript SCRIPT = {.zones = {REGIONS, 2}, .rooms = {REGIONS, 2}};

static Viewport randomWindow(Random *random)
{
    Vec2 size = randomPoint(random, (Rect){640, 400, 1280, 680});
    Vec2 low = randomPoint(random, (Rect){0, 0, 200, 80});
    Vec2 high = subtractVec(size, randomPoint(random, (Rect){0, 0, 200, 140}));
    return atDensity((Viewport){size, {low.x, low.y, high.x - low.x, high.y - low.y}, 1},
                     randomIn(random, 1, 3));
}

static Camera randomCamera(void **state, Random *random, const CameraScript *script)
{
    Rect world = {.w = randomBetween(random, 4, 60) * TILE_SIZE};
    world.h = randomBetween(random, 4, 60) * TILE_SIZE;
    Camera camera = cameraOn(state, script, world, randomWindow(random));
    camera.settings.options.curve = randomBelow(random, 4) == 0 ? CURVE_CONSTANT : CURVE_EASE;
    double degrees = randomBelow(random, 2) ? randomIn(random, 0, 360) : 0;
    setView(&camera, randomBetween(random, -4, 8), degrees);
    return camera;
}

/* Corners are where a glide could stick, so they come up often. */
static Vec2 randomPlace(Random *random, const Camera *camera)
{
    Rect centres = insetRect(camera->world, TILE_SIZE / 2.0);
    int corner = randomBelow(random, 12);
    return corner < 4 ? rectCorner(centres, corner) : randomPoint(random, centres);
}

static void screenAndWorldAgree(void **state)
{
    (void)state;
    Random random = seedRandom(1, STREAM_COSMETIC);
    for (int i = 0; i < 20000; i++) {
        Viewport window = randomWindow(&random);
        Shot shot = {.centre = randomPoint(&random, WORLD)};
        shot.zoom = randomIn(&random, 0.05, 8);
        shot.angle = i % 4 == 0 ? i / 4 % 9 * 90 - 360 : randomIn(&random, -720, 720);
        View view = makeView(shot, &window);
        ASSERT_SAME_PLACE(worldToScreen(&view, shot.centre), scaleVec(window.size, 0.5));

        view = snapView(view);
        Vec2 pixel = randomPoint(&random, (Rect){0, 0, window.size.x, window.size.y});
        Vec2 world = screenToWorld(&view, pixel);
        ASSERT_SAME_PLACE(worldToScreen(&view, world), pixel);
        assert_true(rectContains(visibleWorld(&view), world));
        ASSERT_NEAR(vecDistance(worldToScreen(&view, addVec(world, (Vec2){3, 4})), pixel),
                    5 * shot.zoom * window.density, 1e-6);
    }
}

static void thePointUnderThePointerStaysPutWhileZooming(void **state)
{
    Random random = seedRandom(2, STREAM_COSMETIC);
    for (int i = 0; i < 300; i++) {
        Camera camera = cameraOn(state, &NO_SCRIPT, scaleRect(WORLD, 4), randomWindow(&random));
        setView(&camera, i % 13 - 4, randomIn(&random, 0, 360));
        Vec2 pointer = randomPoint(&random, camera.viewport.free);
        Vec2 ground = worldAt(&camera, pointer);
        double zoom = camera.shot.zoom;
        double notches = randomIn(&random, 0.05, 1) * (zoom < 1.5 ? 1 : -1);
        for (int tick = 0; tick < 40; tick++) {
            step(&camera, (CameraInput){.pointer = pointer, .wheel = tick < 6 ? notches : 0});
            ASSERT_SAME_PLACE(pixelOf(&camera, ground), pointer);
            View drawn = drawingView(&camera, 1);
            ASSERT_BETWEEN(vecDistance(worldToScreen(&drawn, ground), pointer), 0, 0.71);
        }
        assert_true(fabs(camera.shot.zoom / zoom - 1) > 0.04);
    }
}

static void everyGlideEndsOnItsTarget(void **state)
{
    Random random = seedRandom(3, STREAM_COSMETIC);
    for (int i = 0; i < 1500; i++) {
        Camera camera = randomCamera(state, &random, &SCRIPT);
        camera.settings.options.reducedMotion = i % 5 == 0;
        camera.settings.options.scrolling = i % 3 == 0 ? SCROLLING_ROOMS : SCROLLING_FOLLOW;
        enterZoneAt(&camera, randomPlace(&random, &camera));
        centreCameraOn(&camera, randomPlace(&random, &camera), CAMERA_GLIDE);
        hold(&camera, IDLE, randomBelow(&random, 60));
        Vec2 place = randomPlace(&random, &camera);
        centreCameraOn(&camera, place, CAMERA_GLIDE);

        int ticks = randomBelow(&random, 8);
        hold(&camera, IDLE, ticks);
        bool resizes = i % 2 == 0 && isGliding(&camera.glide);
        if (resizes) {
            Viewport window = randomWindow(&random);
            setViewport(&camera, &window);
        }
        Shot target = cameraTarget(&camera);
        ASSERT_BETWEEN(ticks + finishScrolling(&camera), 0, LONGEST_GLIDE);
        ASSERT_NEAR(vecDistance(camera.shot.centre, target.centre), 0, 0);
        ASSERT_NEAR(camera.shot.zoom, target.zoom, 0);
        assert_true(isClearOfHud(&camera, place));
    }
}

/* Anything but a snap. Returns the input to hold until the next one. */
static CameraInput randomAction(Random *random, Camera *camera)
{
    Vec2 place = randomPlace(random, camera);
    Vec2 way = randomPoint(random, (Rect){-1, -1, 2, 2});
    const CameraInput inputs[] = {
        {.pan = way},
        {.dragging = true, .drag = scaleVec(way, 20)},
        {.mayEdgeScroll = true},
        {.wheel = way.x / 4, .pointer = randomPoint(random, camera->viewport.free)},
        {.spin = way.x}};
    int act = randomBelow(random, 8 + COUNT_OF(inputs));
    if (act >= 8) {
        return inputs[act - 8];
    }
    reclaimCamera(camera);
    if (act < 2) {
        centreCameraOn(camera, place, CAMERA_GLIDE);
    } else if (act == 2) {
        ensureOnScreen(camera, place);
    } else if (act == 3) {
        frameTogether(camera, place, randomPlace(random, camera));
    } else if (act == 4) {
        followUnit(camera, place, unitVec(180 * way.x));
    } else if (act == 5) {
        enterZoneAt(camera, place);
    } else if (act == 6) {
        lookAt(camera, place, CAMERA_GLIDE);
    } else {
        return (CameraInput){.quarterTurns = way.x > 0 ? 1 : -1, .reset = way.y > 0.5};
    }
    return IDLE;
}

/* A jump is a step far longer than the one before. No eased glide can gain more in a tick than
 * one across the whole map does, and bounds push a zoom or a turn by only a share of the window. */
static void expectNoJump(const Camera *camera, Shot before, double *lastStep)
{
    double moved = vecDistance(before.centre, camera->shot.centre);
    double map = vecLength((Vec2){camera->world.w, camera->world.h});
    double window = vecLength(camera->viewport.size) / camera->viewport.density / before.zoom;
    ASSERT_BETWEEN(moved - *lastStep, -INFINITY, map / 100 + window / 8);
    ASSERT_BETWEEN(camera->shot.zoom / before.zoom, 0.85, 1.18);
    ASSERT_NEAR(remainder(camera->shot.angle - before.angle, 360), 0, 45);
    *lastStep = moved;
}

static void playAtRandom(Camera *camera, Random *random, bool switchesOptions)
{
    camera->settings.options.curve = CURVE_EASE;
    double lastStep = 0;
    for (int act = 0; act < 40; act++) {
        Shot before = camera->shot;
        if (switchesOptions && randomBelow(random, 3) == 0) {
            camera->settings.options.bounded = randomBelow(random, 3) > 0;
            camera->settings.options.scrolling = (Scrolling)randomBelow(random, 2);
        }
        CameraInput input = randomAction(random, camera);
        for (int ticks = randomBetween(random, 1, 40); ticks > 0; ticks--) {
            step(camera, input);
            input.quarterTurns = 0;
            input.reset = false;
            expectNoJump(camera, before, &lastStep);
            before = camera->shot;
            if (!switchesOptions) {
                /* Pull-back is applied after bounds, so that a glide stays straight. */
                Shot shot = camera->shot;
                shot.zoom /= camera->zoomFactor;
                ASSERT_SAME_PLACE(keepInBounds(shot, &camera->viewport, camera->world).centre,
                                  shot.centre);
            }
        }
    }
}

static void theViewStaysInBoundsAndNeverJumps(void **state)
{
    Random random = seedRandom(4, STREAM_COSMETIC);
    for (int i = 0; i < 200; i++) {
        Camera camera = randomCamera(state, &random, &NO_SCRIPT);
        playAtRandom(&camera, &random, false);
    }
}

static void zonesRoomsAndOptionsNeverMakeItJumpAndItSettlesInBounds(void **state)
{
    Random random = seedRandom(5, STREAM_COSMETIC);
    for (int i = 0; i < 200; i++) {
        Camera camera = randomCamera(state, &random, &SCRIPT);
        playAtRandom(&camera, &random, true);
        camera.settings.options.bounded = true;
        hold(&camera, IDLE, 10 * TICKS_PER_SECOND);
        ASSERT_NEAR(step(&camera, IDLE), 0, 1e-6);
        assert_false(camera.scrolling);
        ASSERT_SAME_PLACE(keepInBounds(camera.shot, &camera.viewport, cameraBounds(&camera)).centre,
                          camera.shot.centre);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(screenAndWorldAgree),
        cmocka_unit_test(thePointUnderThePointerStaysPutWhileZooming),
        cmocka_unit_test(everyGlideEndsOnItsTarget),
        cmocka_unit_test(theViewStaysInBoundsAndNeverJumps),
        cmocka_unit_test(zonesRoomsAndOptionsNeverMakeItJumpAndItSettlesInBounds),
    };
    return RUN_CAMERA_TESTS(tests);
}
