/* The stage's camera. The game directs it (direction.c), the player can take it over (controls.c),
 * and doCamera() moves it on by one tick. It knows nothing of SDL or of the rules. */
#pragma once

#include "camera/controls.h"
#include "camera/glide.h"
#include "camera/shake.h"

typedef enum Lens { LENS_BATTLE, LENS_OVERVIEW } Lens;
typedef enum CameraMove { CAMERA_SNAP, CAMERA_GLIDE } CameraMove;
typedef enum Confinement { CONFINED_TO_MAP, CONFINED_TO_ZONE, CONFINED_TO_ROOM } Confinement;

typedef struct Follow {
    bool active;
    Vec2 point;   /* the walker */
    Vec2 heading; /* a unit vector, or zero once it has stopped */
} Follow;

typedef struct Flyover {
    bool active;
    int next; /* waypoint */
    double hold;
    Vec2 home;
} Flyover;

typedef struct Camera {
    CameraSettings settings;
    const CameraScript *script; /* borrowed */
    Viewport viewport;
    Rect world;
    double speed; /* above 0: of glides and following; the player's hand is never sped up */

    bool scrolling; /* true while game logic must wait */
    bool manual;    /* the player has it: the game's requests are ignored until it is reclaimed */
    Shot shot, previous; /* what is shown now, and at the tick before */
    double darkness;     /* of a fade, 0 to 1 */

    /* The battle lens */
    Shot battle;
    double zoom; /* the one that the player chose */
    double pull;
    Vec2 velocity;
    Glide glide;
    bool glideHolds; /* logic waits for it */
    Vec2 goal;       /* the world point that the glide brings to the middle of the free area */
    double goalZoom;
    Shot aim; /* the end that the glide was last given */
    Follow follow;
    Flyover flyover;
    Controls controls;
    Shake shake;

    /* Zones and rooms */
    const Region *zone;
    double zoomOutside; /* to go back to on leaving the zone */
    const Region *room; /* NULL for a cell of the grid */
    Confinement confinement;
    Rect confines; /* of the zone or room */

    /* Lenses */
    Lens lens;
    Glide blend;
} Camera;

void initCamera(Camera *camera, const CameraSettings *settings, const CameraScript *script,
                Rect world, const Viewport *viewport);
void doCamera(Camera *camera, const CameraInput *input);
void setViewport(Camera *camera, const Viewport *viewport);
void switchLens(Camera *camera, Lens lens);

/* For picking. */
View cameraView(const Camera *camera);
/* For drawing: `between` of the way from the last tick to this one, with shake. */
View drawingView(const Camera *camera, double between);
/* Where the view will be when the glide ends; where it is, if there is none. */
Shot cameraTarget(const Camera *camera);
/* The map, or the zone or room that confines the camera. */
Rect cameraBounds(const Camera *camera);

/* The box on screen that a walker crosses without being followed. */
Rect deadZone(const Camera *camera);

/* Direction. Points are in the world. */

/* Brings the point to the middle of the free area, or as near as bounds allow. */
void centreCameraOn(Camera *camera, Vec2 point, CameraMove move);
/* True if the point is in the room on show, and inside the inner margin or as near to it as bounds
 * allow. */
bool isWellInView(const Camera *camera, Vec2 point);
/* The same with no margin. */
bool isInView(const Camera *camera, Vec2 point);
/* False after frameTogether() has zoomed out. */
bool isAtChosenZoom(const Camera *camera);
/* True from the moment that a glide is asked for; `scrolling` follows at the next doCamera(). */
bool isCameraFlying(const Camera *camera);
/* Glides only if the point is not well in view. */
void ensureOnScreen(Camera *camera, Vec2 point);
/* The same for a shooter and its target, zooming out if both would not fit. */
void frameTogether(Camera *camera, Vec2 a, Vec2 b);
/* Call at each tick of a walk. Following never holds logic back, except to change rooms. */
void followWalker(Camera *camera, Vec2 point, Vec2 heading);
/* When the walker dies or is lost from sight. */
void stopFollowing(Camera *camera);
/* Tells the camera where the selected unit is, which decides the zone. */
void enterZoneAt(Camera *camera, Vec2 point);
/* Plays the map's fly-over, if it has one, and then comes back to `home`. */
void startFlyover(Camera *camera, Vec2 home);

/* The player's own jump, as from the minimap. It takes the camera over. */
void lookAt(Camera *camera, Vec2 point, CameraMove move);
/* Looks where another camera was looking, as after a reload. Call it after initCamera(). */
void keepView(Camera *camera, const Camera *old);
/* Hands the camera back to the game. */
void reclaimCamera(Camera *camera);
