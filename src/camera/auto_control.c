/* The camera moves that the game requests: centring, framing several points, following a unit,
 * entering zones and rooms, and the fly-over. Requests are ignored while the player has control
 * or a fly-over is playing.
 *
 * The camera moves as little as it can. A point is "well in view" if it is inside the free area
 * less a margin, and ensureOnScreen() moves only for one that is not. Checks use the end of the
 * current glide, so repeating a request does not restart it. */
#include "camera/camera_internal.h"

#include <assert.h>

#include "camera/zones.h"

static bool scrollsByRoom(const Camera *camera)
{
    return camera->settings.options.scrolling == SCROLLING_ROOMS;
}

static Room roomAt(const Camera *camera, Vec2 point)
{
    Shot resting = {.zoom = camera->zoom, .angle = camera->battle.angle};
    Room room = findRoom(camera->script, resting, &camera->viewport, camera->world, tileAt(point));
    room.zoom = room.zoom > 0 ? room.zoom : camera->zoom;
    return room;
}

static bool isInAnotherRoom(const Camera *camera, Vec2 point)
{
    if (!scrollsByRoom(camera)) {
        return false;
    }
    Room room = roomAt(camera, point);
    return camera->confinement != CONFINED_TO_ROOM || room.region != camera->room ||
           !sameRect(room.bounds, camera->confines);
}

/* A zone or room confines the camera only while it looks at something inside. */
static void unconfineIfOutside(Camera *camera, Vec2 point)
{
    if (!rectContains(cameraBounds(camera), point)) {
        camera->confinement = CONFINED_TO_MAP;
    }
}

/* Confines the camera to the room or zone that applies at the point, and returns the zoom to
 * use. */
static double confineFor(Camera *camera, Vec2 point)
{
    if (scrollsByRoom(camera)) {
        Room room = roomAt(camera, point);
        camera->confinement = CONFINED_TO_ROOM;
        camera->confines = room.bounds;
        camera->room = room.region;
        return room.zoom;
    }
    camera->confinement = CONFINED_TO_MAP;
    if (camera->zone && camera->zone->confine) {
        camera->confinement = CONFINED_TO_ZONE;
        camera->confines = regionBounds(camera->zone);
        unconfineIfOutside(camera, point);
    }
    return camera->zoom;
}

static bool isUnderAutoControl(const Camera *camera)
{
    return !camera->manual && !camera->heldStill && !camera->flyover.active;
}

void centreCameraOn(Camera *camera, Vec2 point, CameraMove move)
{
    if (camera->manual || camera->flyover.active || (camera->heldStill && move != CAMERA_SNAP)) {
        return;
    }
    bool jumps = isInAnotherRoom(camera, point) && camera->script->transition == TRANSITION_JUMP;
    double zoom = confineFor(camera, point);
    if (move == CAMERA_SNAP) {
        snapTo(camera, point, zoom);
    } else {
        startGlide(camera, point, zoom, jumps ? GLIDE_CUT : defaultGlideStyle(camera));
    }
}

static bool isInside(const Camera *camera, Shot shot, Vec2 point, double margin)
{
    View view = makeView(shot, &camera->viewport);
    Rect free = camera->viewport.free;
    Rect inner = rectAround(rectCentre(free), free.w * (1 - 2 * margin), free.h * (1 - 2 * margin));
    return rectContains(inner, worldToScreen(&view, point));
}

/* True if the point is inside the margin. The margin is ignored along an axis on which the
 * bounds allow no better view. */
static bool showsWell(const Camera *camera, Shot shot, Vec2 point, double margin)
{
    Vec2 judged = point;
    if (rectContains(cameraBounds(camera), point)) {
        Vec2 focus = focusOf(shot, &camera->viewport);
        Vec2 best = focusOf(shotCentredOn(camera, point, shot.zoom), &camera->viewport);
        judged = (Vec2){fabs(best.x - focus.x) < 0.5 ? focus.x : point.x,
                        fabs(best.y - focus.y) < 0.5 ? focus.y : point.y};
    }
    return isInside(camera, shot, point, margin) ||
           (isInside(camera, shot, point, 0) && isInside(camera, shot, judged, margin));
}

/* Room scrolling has no margin, so that the camera moves as rarely as possible. */
static double marginOf(const Camera *camera)
{
    return scrollsByRoom(camera) ? 0 : camera->settings.margin;
}

bool isWellInView(const Camera *camera, Vec2 point)
{
    return !isInAnotherRoom(camera, point) &&
           showsWell(camera, battleTarget(camera), point, marginOf(camera));
}

bool isInView(const Camera *camera, Vec2 point)
{
    return isInside(camera, battleTarget(camera), point, 0);
}

bool isAtChosenZoom(const Camera *camera)
{
    return scrollsByRoom(camera) || battleTarget(camera).zoom == camera->zoom;
}

bool isWaitingForGlide(const Camera *camera)
{
    return isGliding(&camera->glide) && camera->glidePausesLogic;
}

void ensureOnScreen(Camera *camera, Vec2 point)
{
    if (!isWellInView(camera, point)) {
        centreCameraOn(camera, point, CAMERA_GLIDE);
    }
}

static bool showsAll(const Camera *camera, Shot shot, const Vec2 *points, int count, double margin)
{
    bool shown = true;
    for (int i = 0; i < count && shown; i++) {
        shown = showsWell(camera, shot, points[i], margin);
    }
    return shown;
}

void frameAll(Camera *camera, const Vec2 *points, int count)
{
    assert(count > 0);
    if (!isUnderAutoControl(camera) ||
        showsAll(camera, battleTarget(camera), points, count, marginOf(camera) / 2)) {
        return;
    }
    double zoom = confineFor(camera, points[0]);
    Rect around = {points[0].x, points[0].y, 0, 0};
    for (int i = 1; i < count; i++) {
        unconfineIfOutside(camera, points[i]);
        around = growRectTo(around, points[i]);
    }

    /* Bounds can push the view off centre, so zoom out in steps until every point fits. */
    const CameraSettings *settings = &camera->settings;
    Vec2 middle = rectCentre(around);
    while (zoom > settings->minZoom && !showsAll(camera, shotCentredOn(camera, middle, zoom),
                                                 points, count, settings->margin / 2)) {
        zoom = fmax(settings->minZoom, zoom * 0.95);
    }
    startGlide(camera, middle, zoom, defaultGlideStyle(camera));
}

void frameTogether(Camera *camera, Vec2 a, Vec2 b)
{
    frameAll(camera, (Vec2[]){a, b}, 2);
}

void followUnit(Camera *camera, Vec2 point, Vec2 heading)
{
    if (!isUnderAutoControl(camera)) {
        return;
    }
    if (isInAnotherRoom(camera, point)) {
        centreCameraOn(camera, point, CAMERA_GLIDE);
        camera->glidePausesLogic = !camera->script->keepsPlaying;
        return;
    }
    unconfineIfOutside(camera, point);
    bool reduced = camera->settings.options.reducedMotion;
    if (!showsWell(camera, battleTarget(camera), point, reduced ? marginOf(camera) : 0)) {
        centreCameraOn(camera, point, CAMERA_GLIDE);
        camera->glidePausesLogic = false;
    } else if (!reduced) {
        camera->follow = (Follow){.active = true, .point = point, .heading = heading};
    }
}

void stopFollowing(Camera *camera)
{
    camera->follow.active = false;
}

Rect deadZone(const Camera *camera)
{
    Rect free = camera->viewport.free;
    return rectAround(rectCentre(free), free.w * camera->settings.deadZone,
                      free.h * camera->settings.deadZone);
}

void doFollow(Camera *camera)
{
    Follow *follow = &camera->follow;
    if (!follow->active) {
        return;
    }
    View view = makeView(camera->battle, &camera->viewport);
    /* Limit the look-ahead, which at a high zoom would push the unit off screen. */
    Rect free = camera->viewport.free;
    double ahead =
        fmin(camera->settings.lookAhead * TILE_SIZE, fmin(free.w, free.h) / 2 / view.scale);
    Vec2 leadPoint = addVec(follow->point, scaleVec(follow->heading, ahead));
    Vec2 pixel = clampToRect(worldToScreen(&view, leadPoint), deadZone(camera));
    Shot wanted = camera->battle;
    wanted.centre = centreFor(wanted, &camera->viewport, leadPoint, pixel);
    wanted = boundShot(camera, wanted);

    /* Exponential smoothing, with a minimum step so that it arrives and following ends. */
    double lag = camera->settings.options.smoothness / camera->speed;
    double gap = vecDistance(camera->battle.centre, wanted.centre);
    double step = fmax(lag > 0 ? gap * (1 - exp(-TICK_SECONDS / lag)) : gap, 0.25);
    follow->active = gap > step;
    camera->battle = blendShots(camera->battle, wanted, follow->active ? step / gap : 1);
}

void enterZoneAt(Camera *camera, Vec2 point)
{
    const CameraScript *script = camera->script;
    const Region *zone = findRegion(script->zones.items, script->zones.count, tileAt(point));
    if (zone == camera->zone || !isUnderAutoControl(camera)) {
        return;
    }
    if (camera->zone && camera->zone->zoom > 0) {
        camera->zoom = camera->zoomOutside;
    }
    camera->zone = zone;
    if (zone && zone->zoom > 0) {
        camera->zoomOutside = camera->zoom;
        camera->zoom = zone->zoom;
    }
    centreCameraOn(camera, point, CAMERA_GLIDE);
}

void startFlyover(Camera *camera, Vec2 home)
{
    if (camera->script->flyover.count > 0) {
        const Waypoint *first = &camera->script->flyover.items[0];
        camera->confinement = CONFINED_TO_MAP;
        camera->manual = false;
        snapTo(camera, tileCentre(first->at), first->zoom > 0 ? first->zoom : camera->zoom);
        camera->flyover = (Flyover){.active = true, .next = 1, .hold = first->hold, .home = home};
    }
}

void doFlyover(Camera *camera, bool skip)
{
    Flyover *flyover = &camera->flyover;
    if (!skip && isGliding(&camera->glide)) {
        return;
    }
    flyover->hold -= TICK_SECONDS * camera->speed;
    if (skip || (flyover->hold <= 0 && flyover->next == camera->script->flyover.count)) {
        flyover->active = false;
        centreCameraOn(camera, flyover->home, CAMERA_GLIDE);
    } else if (flyover->hold <= 0) {
        assert(flyover->next < camera->script->flyover.count);
        const Waypoint *stop = &camera->script->flyover.items[flyover->next++];
        flyover->hold = stop->hold;
        startGlide(camera, tileCentre(stop->at), stop->zoom > 0 ? stop->zoom : camera->zoom,
                   defaultGlideStyle(camera));
    }
}

void lookAt(Camera *camera, Vec2 point, CameraMove move)
{
    camera->flyover.active = false;
    camera->manual = true;
    camera->confinement = CONFINED_TO_MAP;
    if (move == CAMERA_SNAP) {
        Shot previous = camera->previous;
        snapTo(camera, point, camera->battle.zoom);
        camera->previous = previous; /* a drag is a run of snaps, and should look smooth */
    } else {
        startGlide(camera, point, camera->battle.zoom, defaultGlideStyle(camera));
    }
    setCameraMode(camera, CAMERA_MODE_BATTLE);
}

void reclaimCamera(Camera *camera)
{
    camera->manual = false;
}

void keepView(Camera *camera, const Camera *old)
{
    camera->flyover.active = false;
    camera->battle.angle = old->battle.angle;
    camera->mode = old->mode;
    camera->zoom = old->zoom;
    camera->fitLimit = old->fitLimit;
    camera->fitted = old->fitted;
    snapTo(camera, focusOf(old->battle, &old->viewport), old->battle.zoom);
    camera->controls = old->controls;
    camera->manual = true;
}
