/* Pan velocity and zoom approach their targets by exponential smoothing, and a quarter turn is a
 * timed ease. Zooming and rotating keep one pixel fixed over the same world point: the pointer
 * for the wheel or a pinch, and otherwise the middle of the free area. Bounds are applied later, by
 * camera.c. */
#include "camera/manual_control.h"

/* In points per second. Coasting stops below this speed. */
enum { MIN_COAST_SPEED = 6 };

/* The factor by which an eased zoom may change in a tick, so that a reset does not lurch. */
static const double MAX_ZOOM_PER_TICK = 1.12;

static Vec2 limitToUnitLength(Vec2 v)
{
    return vecLength(v) > 1 ? scaleVec(v, 1 / vecLength(v)) : v;
}

/* From -1 at the low edge, through 0 outside the borders, to 1 at the high edge. */
static double edgeDepth(double at, double size, double border)
{
    return clamp((at - (size - 1 - border)) / border, 0, 1) - clamp((border - at) / border, 0, 1);
}

static Vec2 edgePush(ManualControl *controls, const CameraSettings *settings,
                     const Viewport *viewport, const CameraInput *input)
{
    double border = settings->edgeWidth * viewport->density;
    Vec2 depth = {edgeDepth(input->pointer.x, viewport->size.x, border),
                  edgeDepth(input->pointer.y, viewport->size.y, border)};
    bool pushing = settings->options.edgeScroll && input->mayEdgeScroll && !input->dragging &&
                   vecLength(depth) > 0;
    controls->dwell = pushing ? controls->dwell + TICK_SECONDS : 0;
    bool waited = pushing && controls->dwell >= settings->edgeDwell;
    return scaleVec(limitToUnitLength(depth), waited ? settings->edgeSpeed : 0);
}

/* The share of a gap that is closed in one tick, for a lag of `seconds`. */
static double smoothingFactor(double seconds)
{
    return seconds > 0 ? 1 - exp(-TICK_SECONDS / seconds) : 1;
}

static bool doPan(ManualControl *controls, const CameraSettings *settings, const Viewport *viewport,
                  const CameraInput *input, Shot *shot)
{
    Vec2 edge = edgePush(controls, settings, viewport, input);
    Vec2 push = vecLength(input->pan) > 0 ? limitToUnitLength(input->pan) : edge;
    Vec2 dragged = scaleVec(input->drag, -1 / viewport->density);
    Vec2 wanted = input->dragging ? scaleVec(dragged, TICKS_PER_SECOND)
                                  : scaleVec(push, settings->options.panSpeed);
    double inertia = settings->options.reducedMotion ? 0 : settings->inertia;
    controls->velocity = lerpVec(controls->velocity, wanted, smoothingFactor(inertia));
    if (vecLength(wanted) == 0 && vecLength(controls->velocity) < MIN_COAST_SPEED) {
        controls->velocity = (Vec2){0, 0};
    }
    /* A drag keeps the same world point under the pointer. Its velocity is used only after
     * release. */
    Vec2 points = input->dragging ? dragged : scaleVec(controls->velocity, TICK_SECONDS);
    shot->centre = addVec(shot->centre, scaleVec(rotateVec(points, -shot->angle), 1 / shot->zoom));
    return input->dragging || vecLength(push) > 0;
}

static void zoomAndRotateAbout(Shot *shot, const Viewport *viewport, Vec2 pixel, double zoom,
                               double angle)
{
    View view = makeView(*shot, viewport);
    Vec2 world = screenToWorld(&view, pixel);
    shot->zoom = zoom;
    shot->angle = angle;
    shot->centre = centreFor(*shot, viewport, world, pixel);
}

static bool doZoom(ManualControl *controls, const CameraSettings *settings,
                   const Viewport *viewport, const CameraInput *input, Shot *shot)
{
    bool asked = asksToZoom(input);
    if (asked) {
        double from = controls->zooming ? controls->zoomGoal : shot->zoom;
        double goal =
            from * pow(settings->zoomStep, input->wheel + input->zoomSteps) * exp(input->pinch);
        /* A whole-number zoom draws the art pixel for pixel, so do not miss one by rounding. */
        goal = fabs(goal - round(goal)) < 1e-6 ? round(goal) : goal;
        /* A map may have set a zoom beyond the limits, and zooming out from there must not zoom
         * in. */
        controls->zoomGoal =
            clamp(goal, fmin(settings->minZoom, from), fmax(settings->maxZoom, from));
        if (input->reset) {
            controls->zoomGoal = input->resetZoom > 0
                                     ? input->resetZoom
                                     : clamp(1, settings->minZoom, settings->maxZoom);
        }
        controls->zoomAnchor =
            input->wheel != 0 || input->pinch != 0 ? input->pointer : rectCentre(viewport->free);
        controls->zooming = true;
    }
    if (controls->zooming) {
        double lag =
            settings->options.reducedMotion || input->pinch != 0 ? 0 : settings->zoomTime / 3;
        double zoom = blendZoom(shot->zoom, controls->zoomGoal, smoothingFactor(lag));
        if (lag > 0) {
            zoom = clamp(zoom, shot->zoom / MAX_ZOOM_PER_TICK, shot->zoom * MAX_ZOOM_PER_TICK);
        }
        controls->zooming = fabs(zoom / controls->zoomGoal - 1) > 0.002;
        zoomAndRotateAbout(shot, viewport, controls->zoomAnchor,
                           controls->zooming ? zoom : controls->zoomGoal, shot->angle);
    }
    return asked;
}

static void beginTurn(ManualControl *controls, const CameraInput *input, double angle)
{
    double from = controls->turning ? controls->turnGoal : angle;
    double square = input->quarterTurns > 0 ? floor(from / 90) : ceil(from / 90);
    controls->turnGoal =
        input->reset ? 360 * round(angle / 360) : 90 * (square + input->quarterTurns);
    controls->turnFrom = angle;
    controls->turnElapsed = 0;
    controls->turning = true;
}

static void doTurn(ManualControl *controls, const CameraSettings *settings,
                   const Viewport *viewport, const CameraInput *input, Shot *shot)
{
    double angle = shot->angle;
    if (input->quarterTurns != 0 || input->reset) {
        beginTurn(controls, input, angle);
    }
    if (input->spin != 0) {
        controls->turning = false;
        angle += input->spin * settings->spinSpeed * TICK_SECONDS;
    } else if (controls->turning) {
        controls->turnElapsed += TICK_SECONDS;
        controls->turning =
            !settings->options.reducedMotion && controls->turnElapsed < settings->turnTime;
        angle = controls->turning ? lerp(controls->turnFrom, controls->turnGoal,
                                         smoothStep(controls->turnElapsed / settings->turnTime))
                                  : controls->turnGoal;
    }
    if (!controls->turning) {
        angle -= 360 * floor(angle / 360);
    }
    if (angle != shot->angle) {
        zoomAndRotateAbout(shot, viewport, rectCentre(viewport->free), shot->zoom, angle);
    }
}

bool doManualControl(ManualControl *controls, const CameraSettings *settings,
                     const Viewport *viewport, const CameraInput *input, Shot *shot)
{
    bool panned = doPan(controls, settings, viewport, input, shot);
    bool zoomed = doZoom(controls, settings, viewport, input, shot);
    doTurn(controls, settings, viewport, input, shot);
    return panned || zoomed;
}

void stopManualControl(ManualControl *controls)
{
    controls->velocity = (Vec2){0, 0};
    controls->dwell = 0;
    controls->zooming = false;
}
