/* The camera's settings, from data/camera.yaml, and what a map adds to them.
 * content/definitions/camera_fields.c explains each field. Times are in seconds, and lengths in
 * screen points unless stated otherwise. */
#pragma once

#include "base/allocation.h"
#include "base/point.h"

/* World pixels to a tile. At zoom 1, a world pixel is one point on screen. */
enum { TILE_SIZE = 64, TICKS_PER_SECOND = 60 };

#define TICK_SECONDS (1.0 / TICKS_PER_SECOND)

typedef enum Curve { CURVE_EASE, CURVE_CONSTANT } Curve;
typedef enum Scrolling { SCROLLING_FOLLOW, SCROLLING_ROOMS } Scrolling;
typedef enum Transition { TRANSITION_EASE, TRANSITION_JUMP } Transition;

/* The part that players can change in the options. */
typedef struct CameraOptions {
    Curve curve;
    Scrolling scrolling;
    bool bounded;
    bool edgeScroll;
    bool confinePointer;
    bool reducedMotion;
    double panSpeed;
    double smoothness;
    double shake;
} CameraOptions;

typedef struct CameraSettings {
    CameraOptions options;
    double shortestGlide, longestGlide, glideSpeed, pullBack;
    double rest, margin;
    double deadZone, lookAhead;
    double inertia;
    double edgeWidth, edgeSpeed, edgeDwell;
    double minZoom, maxZoom, zoomStep, zoomTime;
    double turnTime, spinSpeed;
    double shakePerDamage, strongestShake, shakeTime;
    double blendTime, fadeTime;
} CameraSettings;

/* A zone or a room. Its shape is all of its boxes together. */
typedef struct Region {
    LIST(const Box) boxes;
    double zoom; /* 0 to leave it alone */
    bool confine;
} Region;

typedef struct Waypoint {
    Point at;
    double zoom; /* 0 to leave it alone */
    double hold;
} Waypoint;

/* A map's zones, rooms and fly-over. All zeroes is valid, and means none. */
typedef struct CameraScript {
    LIST(const Region) zones;
    LIST(const Region) rooms;
    Point roomSize; /* of a fixed grid, in tiles; 0 for a screenful */
    bool startsInRooms;
    Transition transition;
    bool keepsPlaying; /* while moving between rooms */
    LIST(const Waypoint) flyover;
} CameraScript;
