/* A map's camera script: zones, rooms and a fly-over. */
#include "camera_fixture.h"

#include "camera/zones.h"

static const Vec2 EAST = {1, 0};

static const Box HALL[] = {{{10, 10}, {29, 19}}};
static const Box VAULT[] = {{{30, 10}, {49, 19}}};
static const Box ELL[] = {{{60, 60}, {61, 65}}, {{60, 64}, {67, 65}}};
static const Box NOOK[] = {{{62, 60}, {67, 63}}};
static const Box CLOSET[] = {{{0, 0}, {2, 2}}};
static const Region REGIONS[] = {{{HALL, 1}, 2, true},
                                 {{VAULT, 1}, 0.25, false},
                                 {{ELL, 2}, 0, true},
                                 {{NOOK, 1}, 1.5, false},
                                 {{CLOSET, 1}, 0, true}};
static const CameraScript ZONES = {.zones = {REGIONS, COUNT_OF(REGIONS)}};
static const CameraScript ROOMS = {.rooms = {REGIONS, COUNT_OF(REGIONS)}, .roomSize = {10, 8}};
static const CameraScript GRID = {.roomSize = {10, 8}};

static const Waypoint STOPS[] = {{{20, 20}, 2, 0.5}, {{80, 20}, 0, 1}, {{80, 80}, 0.5, 0.25}};
static const CameraScript TOUR = {.flyover = {STOPS, COUNT_OF(STOPS)}};

static Vec2 gridRoom(int x, int y)
{
    return (Vec2){(x + 0.5) * 10 * TILE_SIZE, (y + 0.5) * 8 * TILE_SIZE};
}

static Camera inRoom(void **state, const CameraScript *script, Vec2 at)
{
    Camera camera = cameraOn(state, script, WORLD, WINDOW);
    camera.settings.options.scrolling = SCROLLING_ROOMS;
    centreCameraOn(&camera, at, CAMERA_SNAP);
    return camera;
}

static int enter(Camera *camera, Vec2 at)
{
    enterZoneAt(camera, at);
    return finishScrolling(camera);
}

static void aZoneGivesItsZoomAndBoundsUntilItIsLeft(void **state)
{
    Camera camera = cameraOn(state, &ZONES, WORLD, WINDOW);
    setView(&camera, 1, 0);
    double chosen = camera.zoom;
    assert_int_equal(enter(&camera, tile(9, 10)), 0);
    assert_true(enter(&camera, tile(10, 10)) > 0);
    assert_int_equal(enter(&camera, tile(11, 10)), 0);
    ASSERT_NEAR(camera.shot.zoom, 2, 0);
    hold(&camera, (CameraInput){.pan = {1, 1}}, 300);
    ASSERT_SAME_PLACE(pixelOf(&camera, rectCorner(boxRect(HALL[0]), 2)),
                      rectCorner(WINDOW.free, 2));

    reclaimCamera(&camera);
    enter(&camera, tile(30, 10));
    ASSERT_NEAR(camera.shot.zoom, 0.25, 0);
    assert_true(sameRect(cameraBounds(&camera), WORLD));
    enter(&camera, MIDDLE);
    ASSERT_NEAR(camera.shot.zoom, chosen, 0);
}

static void aZoneDoesNotHideWhatIsOutsideIt(void **state)
{
    Camera camera = cameraOn(state, &ZONES, WORLD, WINDOW);
    enter(&camera, tile(29, 15));
    Camera framing = camera;
    frameTogether(&framing, tile(29, 15), tile(35, 15));
    finishScrolling(&framing);
    assert_true(isClearOfHud(&framing, tile(29, 15)) && isClearOfHud(&framing, tile(35, 15)));
    ensureOnScreen(&camera, MIDDLE);
    finishScrolling(&camera);
    ASSERT_SAME_PLACE(focus(&camera), MIDDLE);
}

static void aWalkerLeavesAZoneWithoutWaiting(void **state)
{
    Camera camera = cameraOn(state, &ZONES, WORLD, WINDOW);
    enter(&camera, tile(28, 15));
    for (int i = 0; i < 600; i += 3) {
        followUnit(&camera, addVec(tile(28, 15), (Vec2){i, 0}), EAST);
        step(&camera, IDLE);
        assert_false(camera.scrolling);
    }
    assert_true(isWellInView(&camera, tile(37, 15)));
}

static void zoomingOutOfAZonesWideViewDoesNotZoomIn(void **state)
{
    Camera camera = cameraOn(state, &ZONES, WORLD, WINDOW);
    enter(&camera, tile(40, 15));
    tap(&camera, (CameraInput){.zoomSteps = -1});
    ASSERT_NEAR(camera.shot.zoom, 0.25, 0);
}

static void aGridMovesOnlyFromRoomToRoom(void **state)
{
    Camera camera = inRoom(state, &GRID, tile(20, 20));
    for (int x = 20; x < 50; x++) {
        followUnit(&camera, tile(x, 20), EAST);
        assert_int_equal(finishScrolling(&camera) > 0, x == 30 || x == 40);
        ASSERT_SAME_PLACE(focus(&camera), gridRoom(x / 10, 2));
    }
}

static void withoutASizeARoomIsAScreenful(void **state)
{
    Camera camera = inRoom(state, &NO_SCRIPT, tile(20, 20));
    assert_true(sameRect(cameraBounds(&camera), boxRect((Box){{16, 16}, {31, 23}})));
    tap(&camera, (CameraInput){.quarterTurns = 1});
    ensureOnScreen(&camera, tile(20, 20));
    assert_true(sameRect(cameraBounds(&camera), boxRect((Box){{16, 16}, {23, 31}})));
}

static void roomsHaveAnySizeAndShape(void **state)
{
    Camera camera = inRoom(state, &ROOMS, tile(60, 60));
    ASSERT_SAME_PLACE(focus(&camera), ((Vec2){64 * TILE_SIZE, 63 * TILE_SIZE}));
    assert_true(isWellInView(&camera, tile(67, 65)));
    assert_false(isWellInView(&camera, tile(63, 62)));

    centreCameraOn(&camera, tile(12, 15), CAMERA_SNAP);
    ASSERT_NEAR(camera.shot.zoom, 2, 0);
    for (int x = 12; x <= 29; x++) {
        followUnit(&camera, tile(x, 15), EAST);
        hold(&camera, IDLE, 60);
    }
    ASSERT_NEAR(pixelOf(&camera, tile(29, 15)).x, WINDOW.size.x - TILE_SIZE, 1e-6);

    centreCameraOn(&camera, tile(85, 85), CAMERA_SNAP);
    ASSERT_SAME_PLACE(focus(&camera), gridRoom(8, 10));
    ASSERT_NEAR(camera.shot.zoom, 1, 0);
}

static void roomsThatDoNotConfineAreStillTwoRooms(void **state)
{
    Camera camera = inRoom(state, &ROOMS, tile(49, 19));
    centreCameraOn(&camera, tile(63, 62), CAMERA_SNAP);
    assert_true(isWellInView(&camera, tile(63, 62)));
    centreCameraOn(&camera, tile(49, 19), CAMERA_SNAP);
    setViewport(&camera, &(Viewport){{4000, 4000}, {0, 0, 4000, 4000}, 1});
    ensureOnScreen(&camera, tile(63, 62));
    finishScrolling(&camera);
    ASSERT_NEAR(camera.shot.zoom, 1.5, 0);
}

static void roomsChangeByJumpOrEaseFrozenOrNot(void **state)
{
    for (int i = 0; i < 4; i++) {
        CameraScript script = GRID;
        script.transition = i < 2 ? TRANSITION_EASE : TRANSITION_JUMP;
        script.keepsPlaying = i % 2 == 1;
        Camera camera = inRoom(state, &script, tile(29, 20));
        int moves = 0;
        int waits = 0;
        for (int tick = 0; tick < LONGEST_GLIDE; tick++) {
            if (!camera.scrolling) {
                followUnit(&camera, tile(30, 20), EAST);
            }
            moves += step(&camera, IDLE) > 1e-6;
            waits += camera.scrolling;
        }
        assert_true(script.transition == TRANSITION_JUMP ? moves == 1 : moves > 20);
        assert_int_equal(waits == 0, script.keepsPlaying);
        ASSERT_SAME_PLACE(focus(&camera), gridRoom(3, 2));
    }
}

static void aRequestWaitsForAGlideThatAWalkerDidNot(void **state)
{
    CameraScript script = GRID;
    script.keepsPlaying = true;
    Camera camera = inRoom(state, &script, tile(29, 20));
    followUnit(&camera, tile(30, 20), EAST);
    step(&camera, IDLE);
    centreCameraOn(&camera, tile(31, 20), CAMERA_GLIDE);
    assert_true(finishScrolling(&camera) > 20);
}

static void aThirdRoomDuringAGlideIsNoJump(void **state)
{
    Camera camera = inRoom(state, &GRID, gridRoom(2, 2));
    ensureOnScreen(&camera, gridRoom(3, 2));
    hold(&camera, IDLE, 25);
    ensureOnScreen(&camera, gridRoom(3, 3));
    ASSERT_BETWEEN(hold(&camera, IDLE, LONGEST_GLIDE), 1, 40);
    ASSERT_SAME_PLACE(focus(&camera), gridRoom(3, 3));
}

static void leavingARoomThatOverhangsTheMapIsNoJump(void **state)
{
    Camera camera = inRoom(state, &ROOMS, tile(1, 1));
    ASSERT_SAME_PLACE(focus(&camera), tile(1, 1));
    Camera gliding = camera;
    lookAt(&gliding, tile(12, 8), CAMERA_GLIDE);
    ASSERT_BETWEEN(hold(&gliding, IDLE, 60), 1, 40);
    ASSERT_BETWEEN(hold(&camera, (CameraInput){.pan = {1, 0}}, 120), 1, 40);
    assert_true(focus(&camera).x > 20 * TILE_SIZE);
}

static void playersSwitchBetweenRoomsAndFollowing(void **state)
{
    Camera camera = inRoom(state, &GRID, tile(20, 20));
    camera.settings.options.scrolling = SCROLLING_FOLLOW;
    hold(&camera, (CameraInput){.pan = {1, 0}}, 60);
    assert_true(focus(&camera).x > gridRoom(3, 2).x);

    camera.settings.options.scrolling = SCROLLING_ROOMS;
    reclaimCamera(&camera);
    ensureOnScreen(&camera, focus(&camera));
    finishScrolling(&camera);
    ASSERT_SAME_PLACE(focus(&camera), gridRoom(3, 2));
}

static void aFlyoverHoldsAtEachStopAndComesHome(void **state)
{
    Camera camera = cameraOn(state, &TOUR, WORLD, WINDOW);
    startFlyover(&camera, MIDDLE);
    int held[COUNT_OF(STOPS)] = {0};
    for (int tick = 0; camera.flyover.active; tick++) {
        assert_true(tick < 600);
        centreCameraOn(&camera, tile(5, 5), CAMERA_SNAP);
        step(&camera, (CameraInput){.mayEdgeScroll = true});
        assert_true(camera.scrolling);
        for (int i = 0; i < COUNT_OF(STOPS); i++) {
            held[i] += vecDistance(focus(&camera), tileCentre(STOPS[i].at)) < 1e-6 &&
                       camera.shot.zoom == (STOPS[i].zoom > 0 ? STOPS[i].zoom : 1);
        }
    }
    for (int i = 0; i < COUNT_OF(STOPS); i++) {
        ASSERT_NEAR(held[i], STOPS[i].hold * TICKS_PER_SECOND, 1);
    }
    finishScrolling(&camera);
    ASSERT_SAME_PLACE(focus(&camera), MIDDLE);
    ASSERT_NEAR(camera.shot.zoom, 1, 0);
}

static void anyKeySkipsAFlyoverAtAnyMoment(void **state)
{
    for (int ticks = 0; ticks < 190; ticks += 7) {
        Camera camera = cameraOn(state, &TOUR, WORLD, WINDOW);
        lookAt(&camera, tile(5, 5), CAMERA_SNAP);
        startFlyover(&camera, MIDDLE);
        hold(&camera, IDLE, ticks);
        step(&camera, (CameraInput){.anyPress = true});
        ASSERT_BETWEEN(finishScrolling(&camera), 1, LONGEST_GLIDE - 1);
        ASSERT_SAME_PLACE(focus(&camera), MIDDLE);
        ASSERT_NEAR(camera.shot.zoom, 1, 0);
    }
}

static void aMapWithoutAFlyoverStartsAtOnce(void **state)
{
    Camera camera = plainCamera(state);
    startFlyover(&camera, tile(5, 5));
    assert_int_equal(finishScrolling(&camera), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(aZoneGivesItsZoomAndBoundsUntilItIsLeft),
        cmocka_unit_test(aZoneDoesNotHideWhatIsOutsideIt),
        cmocka_unit_test(aWalkerLeavesAZoneWithoutWaiting),
        cmocka_unit_test(zoomingOutOfAZonesWideViewDoesNotZoomIn),
        cmocka_unit_test(aGridMovesOnlyFromRoomToRoom),
        cmocka_unit_test(withoutASizeARoomIsAScreenful),
        cmocka_unit_test(roomsHaveAnySizeAndShape),
        cmocka_unit_test(roomsThatDoNotConfineAreStillTwoRooms),
        cmocka_unit_test(roomsChangeByJumpOrEaseFrozenOrNot),
        cmocka_unit_test(aRequestWaitsForAGlideThatAWalkerDidNot),
        cmocka_unit_test(aThirdRoomDuringAGlideIsNoJump),
        cmocka_unit_test(leavingARoomThatOverhangsTheMapIsNoJump),
        cmocka_unit_test(playersSwitchBetweenRoomsAndFollowing),
        cmocka_unit_test(aFlyoverHoldsAtEachStopAndComesHome),
        cmocka_unit_test(anyKeySkipsAFlyoverAtAnyMoment),
        cmocka_unit_test(aMapWithoutAFlyoverStartsAtOnce),
    };
    return RUN_CAMERA_TESTS(tests);
}
