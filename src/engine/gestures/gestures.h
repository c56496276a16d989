/* Recognises taps, holds, drags and pinches in SDL's finger events. It owns nothing, and ignores
 * events that make no sense, such as the lifting of a finger that never came down. */
#pragma once

#include <SDL.h>

#include "base/geometry.h"

/* An event's type: the system has taken the fingers for itself, so their lifting is no tap. SDL 2
 * has no such event, so a platform that knows sends it. It has SDL 3's number. */
enum { FINGERS_CANCELLED = SDL_FINGERMOTION + 1 };

enum { MAX_FINGERS = 10, HOLD_TICKS = 27 };

typedef enum Gesture {
    GESTURE_NONE,
    GESTURE_PRESS, /* one finger is down, and may yet tap, hold or drag */
    GESTURE_HOLD,  /* it has rested for HOLD_TICKS, and may now move without dragging */
    GESTURE_DRAG,
    GESTURE_PINCH,
    GESTURE_IGNORED /* there were three fingers, and some are still down */
} Gesture;

/* What the fingers do on one tick, in pixels. All zeroes is no touch. */
typedef struct Touch {
    Gesture gesture;
    Vec2 at;      /* the finger, or midway between two */
    Vec2 start;   /* where the first finger came down */
    Vec2 drag;    /* how far `at` has moved on this tick, in a drag or a pinch */
    double pinch; /* the logarithm of the factor by which two fingers have spread on this tick */
    bool tapped;
    bool beganDrag; /* with one finger, and not out of a pinch */
    int swipe;      /* at the end of a long drag: 1 if it went left or up, otherwise -1 */
} Touch;

typedef struct Finger {
    SDL_TouchID device;
    SDL_FingerID id;
    Vec2 at;
} Finger;

/* All zeroes is ready for use. */
typedef struct GestureReader {
    Touch touch;
    Finger fingers[MAX_FINGERS];
    int count;
    int pressTicks;
    bool pinched; /* since the first finger came down */
} GestureReader;

/* False for a trackpad, whose fingers move the mouse's pointer. */
bool isTouchScreenEvent(const SDL_Event *event);
/* Call before each tick's events. */
void beginTouchTick(GestureReader *reader);
/* `pixels` is the window's size, and `density` its pixels to a point. */
void takeFinger(GestureReader *reader, const SDL_TouchFingerEvent *event, Vec2 pixels,
                double density);
/* Forgets every finger, without a tap. */
void cancelTouch(GestureReader *reader);

static inline bool isDraggingOrPinching(const Touch *touch)
{
    return touch->gesture == GESTURE_DRAG || touch->gesture == GESTURE_PINCH;
}
