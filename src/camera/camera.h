/* The stage's camera. The game moves it (auto_control.c) until the player takes it over
 * (manual_control.c), and doCamera() advances it by one tick. It uses neither SDL nor the rules,
 * owns no memory, and cannot fail. docs/camera.md describes its behaviour.
 *
 * It has two modes: the battle view, and an overview of the whole map. transform.h defines a
 * shot and the free area, and zones.h defines zones and rooms. */
#pragma once

#include "camera/glide.h"
#include "camera/manual_control.h"
#include "camera/shake.h"

typedef enum CameraMode { CAMERA_MODE_BATTLE, CAMERA_MODE_OVERVIEW } CameraMode;
typedef enum CameraMove { CAMERA_SNAP, CAMERA_GLIDE } CameraMove;
typedef enum Confinement { CONFINED_TO_MAP, CONFINED_TO_ZONE, CONFINED_TO_ROOM } Confinement;

typedef struct Follow {
    bool active;
    Vec2 point;   /* position of the moving unit */
    Vec2 heading; /* a unit vector, or zero once it has stopped */
} Follow;

typedef struct Flyover {
    bool active;
    int next;    /* index of the next waypoint */
    double hold; /* seconds left at the current waypoint */
    Vec2 home;   /* where to go afterwards */
} Flyover;

typedef struct Camera {
    CameraSettings settings;
    const CameraScript *script; /* borrowed */
    Viewport viewport;
    Rect world;
    double speed; /* above 0; scales glides and following, but not manual control */

    bool scrolling;      /* true while game logic must wait */
    bool manual;         /* the player has control: requests are ignored until reclaimCamera() */
    bool heldStill;      /* the player has turned following off: only a snap is obeyed */
    Shot shot, previous; /* what is shown now, and at the tick before */
    double darkness;     /* of a fade, 0 to 1 */

    /* The battle view, which is kept up to date during the overview too */
    Shot battle;
    double zoom;       /* the one that the player chose */
    double fitLimit;   /* from fitWholeMap(); or 0 */
    bool fitted;       /* the zoom is the one that shows the whole map */
    double zoomFactor; /* a glide's pull-back: multiplies the zoom that is shown */
    Vec2 velocity;     /* in world pixels per second */
    Glide glide;
    bool glidePausesLogic; /* false for a glide that only catches up with a moving unit */
    Vec2 goal; /* the world point that the glide brings to the middle of the free area */
    double goalZoom;
    Shot glideEnd; /* where the glide ends, as of the last tick */
    Follow follow;
    Flyover flyover;
    ManualControl controls;
    Shake shake;

    /* Zones and rooms */
    const Region *zone;
    double zoomOutside; /* to go back to on leaving the zone */
    const Region *room; /* NULL for a cell of the grid */
    Confinement confinement;
    Rect confines; /* of the zone or room */

    /* The mode, and the transition to it from the previous one */
    CameraMode mode;
    Glide blend;
} Camera;

void initCamera(Camera *camera, const CameraSettings *settings, const CameraScript *script,
                Rect world, const Viewport *viewport);
void doCamera(Camera *camera, const CameraInput *input);
void setViewport(Camera *camera, const Viewport *viewport);
void setCameraMode(Camera *camera, CameraMode mode);
/* Snaps to the zoom, up to `largestZoom`, at which the whole map is in the free area. That zoom
 * then follows the size of the window, until the player chooses another. A reset returns to it. */
void fitWholeMap(Camera *camera, double largestZoom);

/* For converting pointer positions to the world. It has no shake or interpolation. */
View cameraView(const Camera *camera);
/* For drawing: `between` of the way from the last tick to this one, with shake. */
View drawingView(const Camera *camera, double between);
/* Where the view will be when the glide ends; where it is, if there is none. */
Shot cameraTarget(const Camera *camera);
/* The map, or the zone or room that confines the camera. */
Rect cameraBounds(const Camera *camera);

/* The box on screen within which a followed unit can move without moving the camera. */
Rect deadZone(const Camera *camera);

/* Requests from the game, which are ignored under manual control, or while held still. Points are
 * in world pixels. */

/* Brings the point to the middle of the free area, or as near as bounds allow. */
void centreCameraOn(Camera *camera, Vec2 point, CameraMove move);
/* True if the point is in the current room, and inside the inner margin or as near to it as
 * bounds allow. */
bool isWellInView(const Camera *camera, Vec2 point);
/* The same with no margin. */
bool isInView(const Camera *camera, Vec2 point);
/* False after frameTogether() has zoomed out. */
bool isAtChosenZoom(const Camera *camera);
/* True from the moment that a glide is asked for; `scrolling` follows at the next doCamera(). */
bool isWaitingForGlide(const Camera *camera);
/* Glides only if the point is not well in view. */
void ensureOnScreen(Camera *camera, Vec2 point);
/* The same for a shooter and its target, zooming out if both would not fit. */
void frameTogether(Camera *camera, Vec2 a, Vec2 b);
/* The same for one point or more. The first decides the room. */
void frameAll(Camera *camera, const Vec2 *points, int count);
/* Call at each tick while a unit moves. Following never pauses logic, except to change rooms. */
void followUnit(Camera *camera, Vec2 point, Vec2 heading);
/* Call when the followed unit dies or goes out of sight. */
void stopFollowing(Camera *camera);
/* Tells the camera where the selected unit is, which decides the zone. */
void enterZoneAt(Camera *camera, Vec2 point);
/* Plays the map's fly-over, if it has one, and then comes back to `home`. */
void startFlyover(Camera *camera, Vec2 home);

/* A jump that the player asked for, such as a click on the minimap. It switches to manual
 * control. */
void lookAt(Camera *camera, Vec2 point, CameraMove move);
/* Looks where another camera was looking, as after a reload. Call it after initCamera(). */
void keepView(Camera *camera, const Camera *old);
/* Ends manual control. */
void reclaimCamera(Camera *camera);
