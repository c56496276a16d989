/* Where the game sends the camera, and when it leaves it be. */
#include "camera/rig.h"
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
    return scrollsByRoom(camera) &&
           !(camera->confined && sameRect(roomAt(camera, point).bounds, camera->confines));
}

/* A zone confines the camera only while it looks at something inside. Returns the zoom to use. */
static double confineFor(Camera *camera, Vec2 point)
{
    if (scrollsByRoom(camera)) {
        Room room = roomAt(camera, point);
        camera->confined = true;
        camera->confines = room.bounds;
        return room.zoom;
    }
    const Region *zone = camera->zone;
    camera->confined = zone && zone->confine && rectContains(regionBounds(zone), point);
    camera->confines = camera->confined ? regionBounds(zone) : camera->world;
    return camera->zoom;
}

static bool isDirectable(const Camera *camera)
{
    return !camera->manual && !camera->flyover.active;
}

void centreCameraOn(Camera *camera, Vec2 point, CameraMove move)
{
    if (!isDirectable(camera)) {
        return;
    }
    bool jumps = isInAnotherRoom(camera, point) && camera->script->transition == TRANSITION_JUMP;
    double zoom = confineFor(camera, point);
    if (move == CAMERA_SNAP) {
        snapTo(camera, point, zoom);
    } else {
        startGlide(camera, point, zoom, jumps ? GLIDE_CUT : usualStyle(camera));
    }
}

static bool isInside(const Camera *camera, Vec2 point, double margin)
{
    Shot shot = camera->lens == LENS_BATTLE ? cameraTarget(camera) : camera->battle;
    View view = makeView(shot, &camera->viewport);
    Rect free = camera->viewport.free;
    Rect inner = rectAround(rectCentre(free), free.w * (1 - 2 * margin), free.h * (1 - 2 * margin));
    return rectContains(inner, worldToScreen(&view, point));
}

bool isWellInView(const Camera *camera, Vec2 point)
{
    /* In a room that fits the window, there is no better view to be had. */
    double margin = scrollsByRoom(camera) ? 0 : camera->settings.margin;
    return !isInAnotherRoom(camera, point) && isInside(camera, point, margin);
}

void ensureOnScreen(Camera *camera, Vec2 point)
{
    if (!isWellInView(camera, point)) {
        centreCameraOn(camera, point, CAMERA_GLIDE);
    }
}

void frameTogether(Camera *camera, Vec2 a, Vec2 b)
{
    double margin = scrollsByRoom(camera) ? 0 : camera->settings.margin / 2;
    if (!isDirectable(camera) || (isInside(camera, a, margin) && isInside(camera, b, margin))) {
        return;
    }
    double zoom = confineFor(camera, a);
    camera->confined &= rectContains(camera->confines, b);

    Vec2 span = rotateVec(subtractVec(a, b), camera->battle.angle);
    double room = (1 - camera->settings.margin) / camera->viewport.density;
    double fit = room * fmin(camera->viewport.free.w / (fabs(span.x) + TILE_SIZE / 2.0),
                             camera->viewport.free.h / (fabs(span.y) + TILE_SIZE / 2.0));
    zoom = fmin(zoom, fmax(fit, camera->settings.minZoom));
    startGlide(camera, lerpVec(a, b, 0.5), zoom, usualStyle(camera));
}

void followWalker(Camera *camera, Vec2 point, Vec2 heading)
{
    if (!isDirectable(camera)) {
        return;
    }
    if (isInAnotherRoom(camera, point)) {
        centreCameraOn(camera, point, CAMERA_GLIDE);
        camera->glideHolds = !camera->script->keepsPlaying;
    } else if (camera->settings.options.reducedMotion ||
               !rectContains(cameraBounds(camera), point)) {
        ensureOnScreen(camera, point);
    } else {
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
    Vec2 lead =
        addVec(follow->point, scaleVec(follow->heading, camera->settings.lookAhead * TILE_SIZE));
    View view = makeView(camera->battle, &camera->viewport);
    Vec2 pixel = clampToRect(worldToScreen(&view, lead), deadZone(camera));
    Shot wanted = camera->battle;
    wanted.centre = centreFor(wanted, &camera->viewport, lead, pixel);
    wanted = boundShot(camera, wanted);

    /* It carries on after the last step until it has caught up, and then stops dead. */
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
    if (zone == camera->zone || !isDirectable(camera)) {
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
        camera->confined = false;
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
        const Waypoint *stop = &camera->script->flyover.items[flyover->next++];
        flyover->hold = stop->hold;
        startGlide(camera, tileCentre(stop->at), stop->zoom > 0 ? stop->zoom : camera->zoom,
                   usualStyle(camera));
    }
}

void lookAt(Camera *camera, Vec2 point, CameraMove move)
{
    camera->flyover.active = false;
    camera->manual = true;
    camera->confined = false;
    if (move == CAMERA_SNAP) {
        Shot previous = camera->previous;
        snapTo(camera, point, camera->battle.zoom);
        camera->previous = previous; /* a drag is a run of snaps, and should look smooth */
    } else {
        startGlide(camera, point, camera->battle.zoom, usualStyle(camera));
    }
    switchLens(camera, LENS_BATTLE);
}

void reclaimCamera(Camera *camera)
{
    camera->manual = false;
}
