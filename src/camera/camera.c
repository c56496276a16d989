#include "camera/camera.h"

#include "camera/bounds.h"
#include "camera/rig.h"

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
    /* Free of bounds, but never so far off that the map cannot be found again. */
    shot.centre = clampToRect(shot.centre, insetRect(camera->world, -64.0 * TILE_SIZE));
    return shot;
}

Shot boundShot(const Camera *camera, Shot shot)
{
    return camera->confinement == CONFINED_TO_ROOM
               ? keepInBounds(shot, &camera->viewport, camera->confines)
               : boundTo(camera, shot, cameraBounds(camera));
}

Shot shotOf(const Camera *camera, Vec2 point, double zoom)
{
    Shot shot = {.zoom = zoom, .angle = camera->battle.angle};
    shot.centre = centreFor(shot, &camera->viewport, point, rectCentre(camera->viewport.free));
    return boundShot(camera, shot);
}

Shot battleTarget(const Camera *camera)
{
    return isGliding(&camera->glide) ? shotOf(camera, camera->goal, camera->goalZoom)
                                     : camera->battle;
}

static Shot lensShot(const Camera *camera)
{
    if (camera->lens == LENS_OVERVIEW) {
        Shot whole = fitShot(camera->battle.angle, &camera->viewport, camera->world);
        whole.zoom = fmin(whole.zoom, camera->settings.maxZoom);
        whole.centre = centreFor(whole, &camera->viewport, rectCentre(camera->world),
                                 rectCentre(camera->viewport.free));
        return whole;
    }
    Shot shot = camera->battle;
    shot.zoom *= camera->pull;
    return shot;
}

static void endGlide(Camera *camera)
{
    camera->glide = (Glide){0};
    camera->darkness = 0;
}

/* Shows at once where the battle lens has been put. */
static void cutToLens(Camera *camera)
{
    if (!isGliding(&camera->blend)) {
        camera->shot = camera->previous = lensShot(camera);
    }
}

void snapTo(Camera *camera, Vec2 point, double zoom)
{
    endGlide(camera);
    stopControls(&camera->controls);
    camera->follow.active = false;
    camera->battle = shotOf(camera, point, zoom);
    camera->velocity = (Vec2){0, 0};
    camera->pull = 1;
    cutToLens(camera);
}

GlideStyle usualStyle(const Camera *camera)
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

/* A glide that is already going there carries on. */
static void aimAt(Camera *camera, Shot to, GlideStyle style)
{
    bool gliding = isGliding(&camera->glide);
    if (!isSameShot(gliding ? camera->aim : camera->battle, to)) {
        GlideFrame now = {camera->battle, camera->pull, gliding ? camera->darkness : 0};
        camera->glide =
            planGlide(&camera->settings, style, &camera->viewport, now, camera->velocity, to);
    } else if (!gliding) {
        camera->battle = to;
    }
    camera->aim = to;
}

void startGlide(Camera *camera, Vec2 point, double zoom, GlideStyle style)
{
    if (camera->lens != LENS_BATTLE) {
        snapTo(camera, point, zoom);
        return;
    }
    camera->glideHolds = true;
    camera->goal = point;
    camera->goalZoom = zoom;
    camera->follow.active = false;
    stopControls(&camera->controls);
    aimAt(camera, shotOf(camera, point, zoom), style);
}

Shot cameraTarget(const Camera *camera)
{
    return camera->lens == LENS_BATTLE ? battleTarget(camera) : lensShot(camera);
}

void switchLens(Camera *camera, Lens lens)
{
    if (lens == camera->lens) {
        return;
    }
    camera->battle = battleTarget(camera);
    endGlide(camera);
    camera->lens = lens;
    bool fades = camera->settings.options.reducedMotion;
    camera->blend =
        (Glide){.style = fades ? GLIDE_FADE : GLIDE_EASE,
                .from = camera->shot,
                .pullFrom = 1,
                .seconds = fades ? camera->settings.fadeTime : camera->settings.blendTime};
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
    if (isGliding(&camera->glide)) {
        camera->aim = battleTarget(camera);
    } else {
        camera->battle = shotOf(camera, focus, camera->battle.zoom);
        cutToLens(camera);
    }
}

/* The options can change between any two ticks, and with them the bounds. */
static void heedOptions(Camera *camera)
{
    bool byRoom = camera->settings.options.scrolling == SCROLLING_ROOMS;
    if (camera->confinement == (byRoom ? CONFINED_TO_ZONE : CONFINED_TO_ROOM)) {
        camera->confinement = CONFINED_TO_MAP;
    }
    if (isGliding(&camera->glide)) {
        aimAt(camera, battleTarget(camera), camera->glide.style);
    }
}

static void takeOver(Camera *camera)
{
    /* Only a zone that the camera has reached holds the player in. */
    if (camera->confinement == CONFINED_TO_ROOM || isGliding(&camera->glide)) {
        camera->confinement = CONFINED_TO_MAP;
    }
    camera->manual = true;
    camera->follow.active = false;
    endGlide(camera);
    switchLens(camera, LENS_BATTLE);
}

static void doPlayersHand(Camera *camera, const CameraInput *input)
{
    CameraInput asked = *input;
    if (camera->lens == LENS_OVERVIEW) {
        /* It is as far out as there is, and the wheel dives in at the pointer. */
        asked.mayEdgeScroll = false;
        asked.wheel = 0;
        asked.zoomSteps = maxInt(0, asked.zoomSteps);
        if (input->wheel > 0) {
            View view = cameraView(camera);
            lookAt(camera, screenToWorld(&view, input->pointer), CAMERA_SNAP);
        }
    }
    if (doControls(&camera->controls, &camera->settings, &camera->viewport, &asked,
                   &camera->battle)) {
        takeOver(camera);
    }
    if (asksToZoom(&asked)) {
        camera->zoom = camera->controls.zoomGoal;
    }
}

/* `bound`, moved back towards `shot` by an offset that is within `slack`. */
static Shot loosen(Shot bound, Shot shot, Rect slack)
{
    bound.centre = addVec(bound.centre, clampToRect(subtractVec(shot.centre, bound.centre), slack));
    return bound;
}

/* Bounds are a wall to a camera that was within them. One that was outside, because they have
 * just changed, is drawn in without a jump. */
static void settleInBounds(Camera *camera, Shot before)
{
    Vec2 stray = subtractVec(before.centre, boundShot(camera, before).centre);
    double points = vecLength(stray) * before.zoom;
    double step = clamp(points / 6, 0.5, camera->settings.glideSpeed * TICK_SECONDS + 0.5);
    double left = points > step && !camera->settings.options.reducedMotion ? 1 - step / points : 0;
    camera->battle = loosen(boundShot(camera, camera->battle), camera->battle,
                            growRectTo((Rect){0}, scaleVec(stray, left)));
}

static Vec2 offMap(const Camera *camera, Shot shot)
{
    return subtractVec(shot.centre, boundTo(camera, shot, camera->world).centre);
}

/* Between two rooms it is in neither, so the map is the bound. A room may overhang the map, so it
 * can be as far off as where it was or where it is going. */
static void doGlide(Camera *camera, Shot before)
{
    camera->aim = battleTarget(camera);
    GlideFrame frame = advanceGlide(&camera->glide, camera->aim, TICK_SECONDS * camera->speed);
    Rect slack =
        growRectTo(growRectTo((Rect){0}, offMap(camera, before)), offMap(camera, camera->aim));
    camera->battle = isGliding(&camera->glide)
                         ? loosen(boundTo(camera, frame.shot, camera->world), frame.shot, slack)
                         : frame.shot;
    camera->pull = frame.pull;
    camera->darkness = frame.darkness;
}

/* Returns true if the picture cuts, so that nothing is to be drawn between this tick and the last.
 */
static bool moveBattleLens(Camera *camera, Shot before)
{
    if (isGliding(&camera->glide)) {
        camera->scrolling |= camera->glideHolds;
        doGlide(camera, before);
        return camera->glide.style == GLIDE_FADE || camera->glide.style == GLIDE_CUT;
    }
    doFollow(camera);
    settleInBounds(camera, before);
    camera->pull = approach(camera->pull, 1, 2 * TICK_SECONDS);
    camera->darkness = 0;
    return false;
}

/* Returns true if the picture cuts. */
static bool showLens(Camera *camera)
{
    camera->shot = lensShot(camera);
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
    heedOptions(camera);
    camera->previous = camera->shot;
    Shot before = camera->battle;
    bool hidden = camera->lens != LENS_BATTLE;
    camera->scrolling = camera->flyover.active;
    if (camera->flyover.active) {
        doFlyover(camera, input->anyPress);
    } else {
        doPlayersHand(camera, input);
    }
    bool cuts = moveBattleLens(camera, before);
    double rate = cuts || hidden ? 0 : TICKS_PER_SECOND / camera->speed;
    camera->velocity = scaleVec(subtractVec(camera->battle.centre, before.centre), rate);
    if (showLens(camera) || cuts) {
        camera->previous = camera->shot;
    }
    advanceShake(&camera->shake, TICK_SECONDS);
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
