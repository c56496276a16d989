/* Keeping the view on the map. */
#include "camera_fixture.h"

static void everyTileCanBeBroughtClearOfTheHud(void **state)
{
    const Rect world = {0, 0, 30 * TILE_SIZE, 11 * TILE_SIZE};
    for (int degrees = 0; degrees < 360; degrees += 15) {
        for (int zoom = -4; zoom <= 8; zoom += 4) {
            Camera camera = cameraOn(state, &NO_SCRIPT, world, WINDOW);
            setView(&camera, zoom, degrees);
            for (int i = 0; i < 30 * 11; i++) {
                Point at = {i % 30, i / 30};
                centreCameraOn(&camera, tileCentre(at), CAMERA_SNAP);
                for (int corner = 0; corner < 4; corner++) {
                    assert_true(isClearOfHud(&camera, rectCorner(tileRect(at), corner)));
                }
            }
        }
    }
}

static void boundsAllowNoMoreThanClearingTheHud(void **state)
{
    for (int turns = 0; turns < 4; turns++) {
        Camera camera = cameraOn(state, &NO_SCRIPT, WORLD, atDensity(WINDOW, 2));
        tap(&camera, (CameraInput){.quarterTurns = turns, .zoomSteps = turns - 2});
        hold(&camera, (CameraInput){.pan = {-1, -1}}, 600);
        ASSERT_SAME_PLACE(pixelOf(&camera, rectCorner(WORLD, (4 - turns) % 4)),
                          rectCorner(camera.viewport.free, 0));
    }
}

static void aSmallMapIsCentred(void **state)
{
    const Rect small = {0, 0, 5 * TILE_SIZE, 4 * TILE_SIZE};
    for (int degrees = 0; degrees < 360; degrees += 45) {
        Camera camera = cameraOn(state, &NO_SCRIPT, small, WINDOW);
        setView(&camera, 0, degrees);
        hold(&camera, (CameraInput){.pan = {1, 1}}, 30);
        ASSERT_SAME_PLACE(focus(&camera), rectCentre(small));
    }
}

static void aNarrowMapIsCentredOnOneAxis(void **state)
{
    Camera camera = cameraOn(state, &NO_SCRIPT, (Rect){0, 0, 6400, 256}, WINDOW);
    centreCameraOn(&camera, tile(20, 0), CAMERA_SNAP);
    ASSERT_SAME_PLACE(focus(&camera), ((Vec2){tile(20, 0).x, 128}));
}

static void turningBoundsBackOnEasesTheViewOntoTheMap(void **state)
{
    Camera camera = plainCamera(state);
    camera.settings.options.bounded = false;
    centreCameraOn(&camera, tile(0, 0), CAMERA_SNAP);
    ASSERT_SAME_PLACE(focus(&camera), tile(0, 0));
    hold(&camera, (CameraInput){.pan = {-1, -1}}, 90);
    assert_true(focus(&camera).x < -500);

    camera.settings.options.bounded = true;
    ASSERT_BETWEEN(hold(&camera, IDLE, 120), 1, 40);
    ASSERT_SAME_PLACE(pixelOf(&camera, (Vec2){0, 0}), rectCorner(WINDOW.free, 0));
}

static void togglingBoundsDuringAGlideRetargetsIt(void **state)
{
    Camera camera = plainCamera(state);
    centreCameraOn(&camera, tile(0, 0), CAMERA_GLIDE);
    hold(&camera, IDLE, LONGEST_GLIDE - 2);
    camera.settings.options.bounded = false;
    ASSERT_BETWEEN(hold(&camera, IDLE, LONGEST_GLIDE), 1, 40);
    ASSERT_SAME_PLACE(focus(&camera), tile(0, 0));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(everyTileCanBeBroughtClearOfTheHud),
        cmocka_unit_test(boundsAllowNoMoreThanClearingTheHud),
        cmocka_unit_test(aSmallMapIsCentred),
        cmocka_unit_test(aNarrowMapIsCentredOnOneAxis),
        cmocka_unit_test(turningBoundsBackOnEasesTheViewOntoTheMap),
        cmocka_unit_test(togglingBoundsDuringAGlideRetargetsIt),
    };
    return RUN_CAMERA_TESTS(tests);
}
