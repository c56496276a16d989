/* A camera with the game's own settings, on a large map, in a window with a HUD. */
#pragma once

#include "support/fixture.h"

#include "base/random.h"
#include "camera/bounds.h"
#include "camera/camera.h"

enum { LONGEST_GLIDE = 48 };

static const Rect WORLD = {0, 0, 100 * TILE_SIZE, 100 * TILE_SIZE};
static const Vec2 MIDDLE = {3200, 3200};
/* The free area is off centre on both axes, so that mistaking it for the window shows. */
static const Viewport WINDOW = {.size = {1280, 720}, .free = {200, 40, 1080, 560}, .density = 1};
static const CameraScript NO_SCRIPT = {0};
static const CameraInput IDLE = {0};

#define ASSERT_BETWEEN(value, low, high) \
    do { \
        double measured = (value); \
        if (!(measured >= (low) && measured <= (high))) { \
            fail_msg("%s is %.9g, not %.9g to %.9g", #value, measured, (double)(low), \
                     (double)(high)); \
        } \
    } while (0)
#define ASSERT_NEAR(value, wanted, error) \
    ASSERT_BETWEEN(value, (wanted) - (error), (wanted) + (error))
#define ASSERT_SAME_PLACE(a, b) ASSERT_BETWEEN(vecDistance(a, b), 0, 1e-6)

/* The settings are loaded once for a whole program. */
#define RUN_CAMERA_TESTS(tests) cmocka_run_group_tests(tests, setUpFixture, tearDownFixture)

static inline Camera cameraOn(void **state, const CameraScript *script, Rect world,
                              Viewport viewport)
{
    Camera camera;
    initCamera(&camera, &needContent(*state)->camera, script, world, &viewport);
    return camera;
}

static inline Camera plainCamera(void **state)
{
    return cameraOn(state, &NO_SCRIPT, WORLD, WINDOW);
}

static inline Viewport atDensity(Viewport viewport, double density)
{
    return (Viewport){scaleVec(viewport.size, density), scaleRect(viewport.free, density), density};
}

static inline Vec2 tile(int x, int y)
{
    return tileCentre((Point){x, y});
}

static inline Vec2 fromMiddle(double x, double y)
{
    return addVec(MIDDLE, (Vec2){x, y});
}

static inline Vec2 focus(const Camera *camera)
{
    return focusOf(camera->shot, &camera->viewport);
}

static inline Vec2 pixelOf(const Camera *camera, Vec2 world)
{
    View view = makeView(camera->shot, &camera->viewport);
    return worldToScreen(&view, world);
}

static inline Vec2 worldAt(const Camera *camera, Vec2 pixel)
{
    View view = makeView(camera->shot, &camera->viewport);
    return screenToWorld(&view, pixel);
}

static inline bool isClearOfHud(const Camera *camera, Vec2 world)
{
    return rectContains(insetRect(camera->viewport.free, -1e-4), pixelOf(camera, world));
}

/* One tick. Returns how far, in points, the ground in the middle of the free area moved. */
static inline double step(Camera *camera, CameraInput input)
{
    Vec2 ground = focus(camera);
    doCamera(camera, &input);
    return vecDistance(pixelOf(camera, ground), rectCentre(camera->viewport.free)) /
           camera->viewport.density;
}

/* Returns the longest step. */
static inline double hold(Camera *camera, CameraInput input, int ticks)
{
    double longest = 0;
    for (int i = 0; i < ticks; i++) {
        longest = fmax(longest, step(camera, input));
    }
    return longest;
}

/* Gives the input for one tick, and waits for the movement to end. */
static inline void tap(Camera *camera, CameraInput input)
{
    step(camera, input);
    hold(camera, IDLE, TICKS_PER_SECOND);
}

/* Returns the number of ticks for which logic had to wait. */
static inline int finishScrolling(Camera *camera)
{
    int ticks = 0;
    for (step(camera, IDLE); camera->scrolling; step(camera, IDLE)) {
        assert_true(++ticks < 60 * TICKS_PER_SECOND);
    }
    return ticks;
}

/* Zooms and rotates by player input, and then ends manual control. Zoom doubles every four
 * steps. */
static inline void setView(Camera *camera, int zoomSteps, double degrees)
{
    double perTick = camera->settings.spinSpeed * TICK_SECONDS;
    tap(camera, (CameraInput){.zoomSteps = zoomSteps, .spin = degrees / perTick});
    reclaimCamera(camera);
}

static inline double randomIn(Random *random, double low, double high)
{
    return lerp(low, high, randomFraction(random));
}

static inline Vec2 randomPoint(Random *random, Rect area)
{
    double x = randomIn(random, area.x, area.x + area.w);
    return (Vec2){x, randomIn(random, area.y, area.y + area.h)};
}
