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
    return camera->confined ? camera->confines : camera->world;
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
    bool inRoom = camera->confined && camera->settings.options.scrolling == SCROLLING_ROOMS;
    return inRoom ? keepInBounds(shot, &camera->viewport, camera->confines)
                  : boundTo(camera, shot, cameraBounds(camera));
}

Shot shotOf(const Camera *camera, Vec2 point, double zoom)
{
    Shot shot = {.zoom = zoom, .angle = camera->battle.angle};
    shot.centre = centreFor(shot, &camera->viewport, point, rectCentre(camera->viewport.free));
    return boundShot(camera, shot);
}

static Shot lensShot(const Camera *camera)
{
    if (camera->lens == LENS_OVERVIEW) {
        Shot whole = fitShot(camera->battle.angle, &camera->viewport, camera->world);
        return whole.zoom < camera->settings.maxZoom ? whole : camera->battle;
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

void snapTo(Camera *camera, Vec2 point, double zoom)
{
    endGlide(camera);
    stopControls(&camera->controls);
    camera->follow.active = false;
    camera->battle = shotOf(camera, point, zoom);
    camera->velocity = (Vec2){0, 0};
    camera->pull = 1;
    if (!isGliding(&camera->blend)) {
        camera->shot = camera->previous = lensShot(camera);
    }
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

void startGlide(Camera *camera, Vec2 point, double zoom, GlideStyle style)
{
    Shot to = shotOf(camera, point, zoom);
    if (isGliding(&camera->glide) &&
        isSameShot(shotOf(camera, camera->goal, camera->goalZoom), to)) {
        return;
    }
    if (camera->lens != LENS_BATTLE ||
        (!isGliding(&camera->glide) && isSameShot(camera->battle, to))) {
        snapTo(camera, point, zoom);
        return;
    }
    GlideFrame now = {.shot = camera->battle, .pull = camera->pull};
    camera->glide =
        planGlide(&camera->settings, style, &camera->viewport, now, camera->velocity, to);
    camera->glideHolds = true;
    camera->goal = point;
    camera->goalZoom = zoom;
    camera->follow.active = false;
    stopControls(&camera->controls);
}

Shot cameraTarget(const Camera *camera)
{
    if (isGliding(&camera->glide)) {
        return shotOf(camera, camera->goal, camera->goalZoom);
    }
    return isGliding(&camera->blend) ? lensShot(camera) : camera->shot;
}

void switchLens(Camera *camera, Lens lens)
{
    if (lens == camera->lens) {
        return;
    }
    if (isGliding(&camera->glide)) {
        camera->battle = cameraTarget(camera);
        endGlide(camera);
    }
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
    if (!isGliding(&camera->glide)) {
        snapTo(camera, focus, camera->battle.zoom);
    }
}

static void takeOver(Camera *camera)
{
    bool inZone =
        camera->settings.options.scrolling == SCROLLING_FOLLOW && !isGliding(&camera->glide);
    camera->confined &= inZone;
    camera->manual = true;
    camera->follow.active = false;
    endGlide(camera);
    switchLens(camera, LENS_BATTLE);
}

static void doPlayersHand(Camera *camera, const CameraInput *input)
{
    CameraInput asked = *input;
    asked.mayEdgeScroll &= camera->lens == LENS_BATTLE;
    if (camera->lens == LENS_OVERVIEW && input->wheel > 0) {
        View view = cameraView(camera);
        camera->confined = false;
        snapTo(camera, screenToWorld(&view, input->pointer), camera->zoom);
        asked.wheel = 0;
        takeOver(camera);
    }
    bool wasZooming = camera->controls.zooming;
    if (doControls(&camera->controls, &camera->settings, &camera->viewport, &asked,
                   &camera->battle)) {
        takeOver(camera);
    }
    if (wasZooming || camera->controls.zooming || asked.wheel != 0 || asked.zoomSteps != 0 ||
        asked.reset) {
        camera->zoom = camera->controls.zoomGoal;
    }
}

/* Returns true if logic must wait. */
static bool moveBattleLens(Camera *camera)
{
    if (!isGliding(&camera->glide)) {
        doFollow(camera);
        camera->battle = boundShot(camera, camera->battle);
        camera->pull = approach(camera->pull, 1, 2 * TICK_SECONDS);
        return false;
    }
    Shot to = cameraTarget(camera);
    GlideFrame frame = advanceGlide(&camera->glide, to, TICK_SECONDS * camera->speed);
    /* Between two rooms it is in neither, and a room at the map's edge may overhang it. */
    bool betweenRooms = camera->confined || !isGliding(&camera->glide);
    camera->battle = betweenRooms ? frame.shot : boundTo(camera, frame.shot, camera->world);
    camera->pull = frame.pull;
    camera->darkness = frame.darkness;
    return camera->glideHolds;
}

void doCamera(Camera *camera, const CameraInput *input)
{
    camera->previous = camera->shot;
    Vec2 before = camera->battle.centre;
    bool touring = camera->flyover.active;
    if (touring) {
        doFlyover(camera, input->anyPress);
    } else {
        doPlayersHand(camera, input);
    }
    bool cuts = isGliding(&camera->glide) && camera->glide.style >= GLIDE_FADE;
    camera->scrolling = moveBattleLens(camera) || touring;
    double rate = cuts ? 0 : TICKS_PER_SECOND / camera->speed;
    camera->velocity = scaleVec(subtractVec(camera->battle.centre, before), rate);

    camera->shot = lensShot(camera);
    if (isGliding(&camera->blend)) {
        GlideFrame frame = advanceGlide(&camera->blend, camera->shot, TICK_SECONDS);
        camera->shot = frame.shot;
        camera->darkness = frame.darkness;
        cuts |= camera->blend.style == GLIDE_FADE;
    }
    if (cuts) {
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
