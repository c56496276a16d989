/* One finger starts a press, which ends as a tap when it lifts, a drag when it moves, or a hold
 * when it rests. A second finger makes any of those a pinch, and a pinch goes on as a drag when one
 * of them lifts. A third ends the gesture until all have lifted. Only a press can become a tap. */
#include "engine/gestures/gestures.h"

/* In points. */
enum { TAP_RADIUS = 10, SWIPE_LENGTH = 60, LEAST_SPREAD = 20 };

bool isTouchScreenEvent(const SDL_Event *event)
{
    if (event->type < SDL_FINGERDOWN || event->type > SDL_FINGERMOTION) {
        return event->type == FINGERS_CANCELLED;
    }
    SDL_TouchDeviceType type = SDL_GetTouchDeviceType(event->tfinger.touchId);
    return event->tfinger.touchId != SDL_MOUSE_TOUCHID &&
           type != SDL_TOUCH_DEVICE_INDIRECT_ABSOLUTE && type != SDL_TOUCH_DEVICE_INDIRECT_RELATIVE;
}

void beginTouchTick(GestureReader *reader)
{
    Touch *touch = &reader->touch;
    *touch = (Touch){.gesture = touch->gesture, .at = touch->at, .start = touch->start};
    if (touch->gesture == GESTURE_PRESS && ++reader->pressTicks >= HOLD_TICKS) {
        touch->gesture = GESTURE_HOLD;
    }
}

void cancelTouch(GestureReader *reader)
{
    reader->count = 0;
    reader->touch.gesture = GESTURE_NONE;
}

static Finger *findFinger(GestureReader *reader, const SDL_TouchFingerEvent *event)
{
    for (int i = 0; i < reader->count; i++) {
        if (reader->fingers[i].id == event->fingerId &&
            reader->fingers[i].device == event->touchId) {
            return &reader->fingers[i];
        }
    }
    return NULL;
}

/* Of the first and the last finger. */
static Vec2 middleOfFingers(const GestureReader *reader)
{
    return lerpVec(reader->fingers[0].at, reader->fingers[reader->count - 1].at, 0.5);
}

static double spreadOfFingers(const GestureReader *reader, double density)
{
    Vec2 between = subtractVec(reader->fingers[0].at, reader->fingers[reader->count - 1].at);
    return fmax(vecLength(between), LEAST_SPREAD * density);
}

static void addFinger(GestureReader *reader, Finger finger)
{
    Touch *touch = &reader->touch;
    reader->fingers[reader->count++] = finger;
    if (reader->count == 1) {
        touch->gesture = GESTURE_PRESS;
        touch->at = touch->start = finger.at;
        reader->pressTicks = 0;
        reader->pinched = false;
    } else if (reader->count == 2 && touch->gesture != GESTURE_IGNORED) {
        touch->gesture = GESTURE_PINCH;
        touch->at = middleOfFingers(reader);
        reader->pinched = true;
    } else {
        touch->gesture = GESTURE_IGNORED;
    }
}

static void moveFinger(GestureReader *reader, Finger *finger, Vec2 to, double density)
{
    Touch *touch = &reader->touch;
    double spread = spreadOfFingers(reader, density);
    finger->at = to;
    if (touch->gesture == GESTURE_PRESS &&
        vecLength(subtractVec(to, touch->start)) > TAP_RADIUS * density) {
        touch->gesture = GESTURE_DRAG;
        touch->beganDrag = true;
    }
    if (isDraggingOrPinching(touch)) {
        touch->drag = addVec(touch->drag, subtractVec(middleOfFingers(reader), touch->at));
        touch->pinch += log(spreadOfFingers(reader, density) / spread);
    }
    if (isDraggingOrPinching(touch) || touch->gesture == GESTURE_HOLD) {
        touch->at = middleOfFingers(reader);
    }
}

static int findSwipe(const Touch *touch, double density)
{
    Vec2 way = subtractVec(touch->at, touch->start);
    double length = fabs(way.x) > fabs(way.y) ? way.x : way.y;
    return fabs(length) < SWIPE_LENGTH * density ? 0 : length < 0 ? 1 : -1;
}

static void removeFinger(GestureReader *reader, Finger *finger, double density)
{
    Touch *touch = &reader->touch;
    *finger = reader->fingers[--reader->count];
    touch->tapped = touch->gesture == GESTURE_PRESS;
    if (touch->gesture == GESTURE_DRAG && !reader->pinched) {
        touch->swipe = findSwipe(touch, density);
    }
    if (reader->count == 0) {
        touch->gesture = GESTURE_NONE;
    } else if (touch->gesture == GESTURE_PINCH) {
        touch->gesture = GESTURE_DRAG;
        touch->at = middleOfFingers(reader);
    }
}

void takeFinger(GestureReader *reader, const SDL_TouchFingerEvent *event, Vec2 pixels,
                double density)
{
    Finger *finger = findFinger(reader, event);
    Vec2 at = {(double)event->x * pixels.x, (double)event->y * pixels.y};
    if (event->type == FINGERS_CANCELLED) {
        cancelTouch(reader);
    } else if (event->type == SDL_FINGERDOWN) {
        if (finger || reader->count == MAX_FINGERS) {
            cancelTouch(reader); /* the lifting of a finger was lost */
        }
        addFinger(reader, (Finger){event->touchId, event->fingerId, at});
    } else if (finger) {
        moveFinger(reader, finger, at, density);
        if (event->type == SDL_FINGERUP) {
            removeFinger(reader, finger, density);
        }
    }
}
