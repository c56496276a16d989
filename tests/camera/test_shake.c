/* Screen shake after a hit. */
#include "camera_fixture.h"

/* The picture's largest offset, in pixels. Also checks that picking is not affected. */
static double largestShake(Camera camera, int damage)
{
    Vec2 still = cameraView(&camera).origin;
    startShake(&camera.shake, &camera.settings, damage);
    double furthest = 0;
    for (int i = 0; i < TICKS_PER_SECOND; i++) {
        furthest = fmax(furthest, vecDistance(drawingView(&camera, 1).origin, still));
        step(&camera, IDLE);
        ASSERT_NEAR(vecDistance(cameraView(&camera).origin, still), 0, 0);
        assert_false(camera.scrolling);
    }
    return furthest;
}

static void growsWithDamageUpToALimit(void **state)
{
    Camera camera = plainCamera(state);
    ASSERT_NEAR(largestShake(camera, 0), 0, 0);
    ASSERT_BETWEEN(largestShake(camera, 3), 2, largestShake(camera, 9) / 2);
    ASSERT_NEAR(largestShake(camera, 1000), camera.settings.strongestShake, 4);
    ASSERT_NEAR(largestShake(cameraOn(state, &NO_SCRIPT, WORLD, atDensity(WINDOW, 2)), 9),
                2 * largestShake(camera, 9), 2);
}

static void decaysToExactlyZero(void **state)
{
    Camera camera = plainCamera(state);
    startShake(&camera.shake, &camera.settings, 10);
    hold(&camera, IDLE, (int)lround(camera.settings.shakeTime * TICKS_PER_SECOND) - 3);
    ASSERT_BETWEEN(vecLength(shakeOffset(&camera.shake)), 1e-3, 0.5);
    hold(&camera, IDLE, 4);
    ASSERT_NEAR(vecLength(shakeOffset(&camera.shake)), 0, 0);
}

static void aWeakHitDoesNotCutShortAStrongOne(void **state)
{
    Camera camera = plainCamera(state);
    double strong = largestShake(camera, 10);
    startShake(&camera.shake, &camera.settings, 10);
    ASSERT_NEAR(largestShake(camera, 1), strong, 0);
}

static void theOptionsTurnItOff(void **state)
{
    Camera camera = plainCamera(state);
    camera.settings.options.shake = 0;
    ASSERT_NEAR(largestShake(camera, 10), 0, 0);
    camera = plainCamera(state);
    camera.settings.options.reducedMotion = true;
    ASSERT_NEAR(largestShake(camera, 10), 0, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(growsWithDamageUpToALimit),
        cmocka_unit_test(decaysToExactlyZero),
        cmocka_unit_test(aWeakHitDoesNotCutShortAStrongOne),
        cmocka_unit_test(theOptionsTurnItOff),
    };
    return RUN_CAMERA_TESTS(tests);
}
