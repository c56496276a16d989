/* The camera's state and its tick. doCamera() does these in order:
 *
 * 1. Advance the fly-over, or apply the player's input.
 * 2. Move the battle shot: along its glide if there is one, otherwise after the followed unit
 *    and back into bounds.
 * 3. Work out the shot to show: the battle shot or the overview, blended after a change of mode.
 *
 * The picture must never jump, except for a snap, a cut or a fade. So a glide that gets a new
 * target starts from the current position and velocity, and when the bounds change, the camera
 * eases into the new ones. A glide stores its goal as a world point and works out its end again
 * at each tick, so resizing the window or changing an option cannot make it miss. */
#include "camera/camera.h"

#include <assert.h>

#include "camera/bounds.h"
#include "camera/camera_internal.h"

void initCamera(Camera *camera, const CameraSettings *settings, const CameraScript *script,
                Rect world, const Viewport *viewport)
{
    *camera = (Camera){.settings = *settings,
                       .script = script,
                       .viewport = *viewport,
                       .world = world,
                       .speed = 1,
                       .zoom = 1};
    snapTo(camera, rectCentre(world), 1);
}

Rect cameraBounds(const Camera *camera)
{
    return camera->confinement == CONFINED_TO_MAP ? camera->world : camera->confines;
}

static Shot boundTo(const Camera *camera, Shot shot, Rect area)
{
    if (camera->settings.options.bounded) {
        return keepInBounds(shot, &camera->viewport, area);
    }
    /* With bounds off, still stay within 64 tiles of the map, so that the player can find it
     * again. */
    shot.centre = clampToRect(shot.centre, insetRect(camera->world, -64.0 * TILE_SIZE));
    return shot;
}

Shot boundShot(const Camera *camera, Shot shot)
{
    return camera->confinement == CONFINED_TO_ROOM
               ? keepInBounds(shot, &camera->viewport, camera->confines)
               : boundTo(camera, shot, cameraBounds(camera));
}

Shot shotCentredOn(const Camera *camera, Vec2 point, double zoom)
{
    Shot shot = {.zoom = zoom, .angle = camera->battle.angle};
    shot.centre = centreFor(shot, &camera->viewport, point, rectCentre(camera->viewport.free));
    return boundShot(camera, shot);
}

Shot battleTarget(const Camera *camera)
{
    return isGliding(&camera->glide) ? shotCentredOn(camera, camera->goal, camera->goalZoom)
                                     : camera->battle;
}

static Shot modeShot(const Camera *camera)
{
    if (camera->mode == CAMERA_MODE_OVERVIEW) {
        Shot whole = fitShot(camera->battle.angle, &camera->viewport, camera->world);
        whole.zoom = fmin(whole.zoom, camera->settings.maxZoom);
        whole.centre = centreFor(whole, &camera->viewport, rectCentre(camera->world),
                                 rectCentre(camera->viewport.free));
        return whole;
    }
    Shot shot = camera->battle;
    shot.zoom *= camera->zoomFactor;
    return shot;
}

static void endGlide(Camera *camera)
{
    camera->glide = (Glide){0};
    camera->darkness = 0;
}

/* Shows the current mode's shot with no interpolation, unless a change of mode is being blended. */
static void showAtOnce(Camera *camera)
{
    if (!isGliding(&camera->blend)) {
        camera->shot = camera->previous = modeShot(camera);
    }
}

void snapTo(Camera *camera, Vec2 point, double zoom)
{
    endGlide(camera);
    stopManualControl(&camera->controls);
    camera->follow.active = false;
    camera->battle = shotCentredOn(camera, point, zoom);
    camera->velocity = (Vec2){0, 0};
    camera->zoomFactor = 1;
    showAtOnce(camera);
}

GlideStyle defaultGlideStyle(const Camera *camera)
{
    const CameraOptions *options = &camera->settings.options;
    return options->reducedMotion         ? GLIDE_FADE
           : options->curve == CURVE_EASE ? GLIDE_EASE
                                          : GLIDE_CONSTANT;
}

static bool isSameShot(Shot a, Shot b)
{
    return vecDistance(a.centre, b.centre) < 0.01 && fabs(a.zoom - b.zoom) < 1e-9;
}

/* Starts a glide to `to`, unless one is already going there. */
static void retargetGlide(Camera *camera, Shot to, GlideStyle style)
{
    bool gliding = isGliding(&camera->glide);
    if (!isSameShot(gliding ? camera->glideEnd : camera->battle, to)) {
        GlideFrame now = {camera->battle, camera->zoomFactor, gliding ? camera->darkness : 0};
        camera->glide =
            planGlide(&camera->settings, style, &camera->viewport, now, camera->velocity, to);
    } else if (!gliding) {
        camera->battle = to;
    }
    camera->glideEnd = to;
}

void startGlide(Camera *camera, Vec2 point, double zoom, GlideStyle style)
{
    if (camera->mode != CAMERA_MODE_BATTLE) {
        snapTo(camera, point, zoom);
        return;
    }
    camera->glidePausesLogic = true;
    camera->goal = point;
    camera->goalZoom = zoom;
    camera->follow.active = false;
    stopManualControl(&camera->controls);
    retargetGlide(camera, shotCentredOn(camera, point, zoom), style);
}

Shot cameraTarget(const Camera *camera)
{
    return camera->mode == CAMERA_MODE_BATTLE ? battleTarget(camera) : modeShot(camera);
}

void setCameraMode(Camera *camera, CameraMode mode)
{
    if (mode == camera->mode) {
        return;
    }
    camera->battle = battleTarget(camera);
    endGlide(camera);
    camera->mode = mode;
    bool fades = camera->settings.options.reducedMotion;
    camera->blend =
        (Glide){.style = fades ? GLIDE_FADE : GLIDE_EASE,
                .from = camera->shot,
                .zoomFactorFrom = 1,
                .seconds = fades ? camera->settings.fadeTime : camera->settings.blendTime};
}

static double fittedZoom(const Camera *camera, double angle)
{
    return fmin(camera->fitLimit, fitShot(angle, &camera->viewport, camera->world).zoom);
}

void fitWholeMap(Camera *camera, double largestZoom)
{
    camera->fitLimit = largestZoom;
    camera->fitted = true;
    camera->zoom = fittedZoom(camera, camera->battle.angle);
    snapTo(camera, rectCentre(camera->world), camera->zoom);
}

void setViewport(Camera *camera, const Viewport *viewport)
{
    const Viewport *old = &camera->viewport;
    if (vecDistance(old->size, viewport->size) == 0 && old->density == viewport->density &&
        sameRect(old->free, viewport->free)) {
        return;
    }
    Vec2 focus = focusOf(camera->battle, old);
    camera->viewport = *viewport;
    if (camera->fitted) {
        camera->zoom = camera->goalZoom = camera->battle.zoom =
            fittedZoom(camera, camera->battle.angle);
    }
    if (isGliding(&camera->glide)) {
        camera->glideEnd = battleTarget(camera);
    } else {
        camera->battle = shotCentredOn(camera, focus, camera->battle.zoom);
        showAtOnce(camera);
    }
}

/* The options can change between any two ticks, and with them the bounds. */
static void applyOptions(Camera *camera)
{
    bool byRoom = camera->settings.options.scrolling == SCROLLING_ROOMS;
    if (camera->confinement == (byRoom ? CONFINED_TO_ZONE : CONFINED_TO_ROOM)) {
        camera->confinement = CONFINED_TO_MAP;
    }
    if (isGliding(&camera->glide)) {
        retargetGlide(camera, battleTarget(camera), camera->glide.style);
    }
}

static void takeOver(Camera *camera)
{
    /* A zone confines manual panning only if the camera has finished gliding to it. */
    if (camera->confinement == CONFINED_TO_ROOM || isGliding(&camera->glide)) {
        camera->confinement = CONFINED_TO_MAP;
    }
    camera->manual = true;
    camera->follow.active = false;
    endGlide(camera);
    setCameraMode(camera, CAMERA_MODE_BATTLE);
}

static void doManualInput(Camera *camera, const CameraInput *input)
{
    CameraInput asked = *input;
    asked.resetZoom = asked.reset ? fittedZoom(camera, 0) : 0;
    if (camera->mode == CAMERA_MODE_OVERVIEW) {
        /* The overview cannot zoom out further. Zooming in with the wheel leaves it at the
         * pointer. */
        asked.mayEdgeScroll = false;
        asked.wheel = asked.pinch = 0;
        asked.zoomSteps = maxInt(0, asked.zoomSteps);
        if (input->wheel > 0) {
            View view = cameraView(camera);
            lookAt(camera, screenToWorld(&view, input->pointer), CAMERA_SNAP);
        }
    }
    if (doManualControl(&camera->controls, &camera->settings, &camera->viewport, &asked,
                        &camera->battle)) {
        takeOver(camera);
    }
    if (asksToZoom(&asked)) {
        camera->zoom = camera->controls.zoomGoal;
        camera->fitted = asked.resetZoom > 0;
    }
}

/* Moves the bounded shot back towards the unbounded `shot`, by an offset no larger than `slack`. */
static Shot allowOvershoot(Shot bound, Shot shot, Rect slack)
{
    bound.centre = addVec(bound.centre, clampToRect(subtractVec(shot.centre, bound.centre), slack));
    return bound;
}

/* A camera that was inside its bounds stops at them. One that was outside, because they have
 * just changed, eases back in. */
static void settleInBounds(Camera *camera, Shot before)
{
    Vec2 outside = subtractVec(before.centre, boundShot(camera, before).centre);
    double points = vecLength(outside) * before.zoom;
    double step = clamp(points / 6, 0.5, camera->settings.glideSpeed * TICK_SECONDS + 0.5);
    double left = points > step && !camera->settings.options.reducedMotion ? 1 - step / points : 0;
    camera->battle = allowOvershoot(boundShot(camera, camera->battle), camera->battle,
                                    growRectTo((Rect){0}, scaleVec(outside, left)));
}

static Vec2 offsetOutsideMap(const Camera *camera, Shot shot)
{
    return subtractVec(shot.centre, boundTo(camera, shot, camera->world).centre);
}

/* During a glide only the map's bounds apply, since the camera may be between two rooms. A room
 * may extend past the map, so the shot may be as far outside as its previous position or its
 * target. */
static void doGlide(Camera *camera, Shot before)
{
    camera->glideEnd = battleTarget(camera);
    GlideFrame frame = advanceGlide(&camera->glide, camera->glideEnd, TICK_SECONDS * camera->speed);
    Rect slack = growRectTo(growRectTo((Rect){0}, offsetOutsideMap(camera, before)),
                            offsetOutsideMap(camera, camera->glideEnd));
    camera->battle =
        isGliding(&camera->glide)
            ? allowOvershoot(boundTo(camera, frame.shot, camera->world), frame.shot, slack)
            : frame.shot;
    camera->zoomFactor = frame.zoomFactor;
    camera->darkness = frame.darkness;
}

/* Returns true for a cut, across which frames must not be interpolated. */
static bool moveBattleShot(Camera *camera, Shot before)
{
    if (isGliding(&camera->glide)) {
        camera->scrolling |= camera->glidePausesLogic;
        doGlide(camera, before);
        return camera->glide.style == GLIDE_FADE || camera->glide.style == GLIDE_CUT;
    }
    doFollow(camera);
    settleInBounds(camera, before);
    camera->zoomFactor = approach(camera->zoomFactor, 1, 2 * TICK_SECONDS);
    camera->darkness = 0;
    return false;
}

/* Returns true for a cut. */
static bool updateShownShot(Camera *camera)
{
    camera->shot = modeShot(camera);
    if (!isGliding(&camera->blend)) {
        return false;
    }
    GlideFrame frame = advanceGlide(&camera->blend, camera->shot, TICK_SECONDS);
    camera->shot = frame.shot;
    camera->darkness = fmax(camera->darkness, frame.darkness);
    return camera->blend.style == GLIDE_FADE;
}

void doCamera(Camera *camera, const CameraInput *input)
{
    assert(camera->speed > 0);
    applyOptions(camera);
    camera->previous = camera->shot;
    Shot before = camera->battle;
    bool hidden = camera->mode != CAMERA_MODE_BATTLE;
    camera->scrolling = camera->flyover.active;
    if (camera->flyover.active) {
        doFlyover(camera, input->anyPress);
    } else {
        doManualInput(camera, input);
    }
    bool cuts = moveBattleShot(camera, before);
    double rate = cuts || hidden ? 0 : TICKS_PER_SECOND / camera->speed;
    camera->velocity = scaleVec(subtractVec(camera->battle.centre, before.centre), rate);
    if (updateShownShot(camera) || cuts) {
        camera->previous = camera->shot;
    }
    advanceShake(&camera->shake, TICK_SECONDS);
    assert(isfinite(camera->shot.centre.x) && isfinite(camera->shot.centre.y));
    assert(camera->shot.zoom > 0);
    assert(camera->darkness >= 0 && camera->darkness <= 1);
}

View cameraView(const Camera *camera)
{
    return snapView(makeView(camera->shot, &camera->viewport));
}

View drawingView(const Camera *camera, double between)
{
    View view = makeView(blendShots(camera->previous, camera->shot, between), &camera->viewport);
    view.origin =
        addVec(view.origin, scaleVec(shakeOffset(&camera->shake), camera->viewport.density));
    return snapView(view);
}
