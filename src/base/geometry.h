/* Real-number geometry, for the camera and for drawing. The rules never use it. */
#pragma once

#include <math.h>
#include <stdbool.h>

#define PI 3.14159265358979323846

typedef struct Vec2 {
    double x, y;
} Vec2;

typedef struct Rect {
    double x, y, w, h;
} Rect;

static inline double clamp(double value, double low, double high)
{
    return value < low ? low : value > high ? high : value;
}

static inline double lerp(double from, double to, double share)
{
    return from + (to - from) * share;
}

/* Moves at most `step` towards `goal`, and arrives exactly. */
static inline double approach(double value, double goal, double step)
{
    return fabs(goal - value) <= step ? goal : value + copysign(step, goal - value);
}

/* Eases from 0 to 1, with zero slope at both ends. */
static inline double smoothStep(double share)
{
    share = clamp(share, 0, 1);
    return share * share * (3 - 2 * share);
}

static inline Vec2 addVec(Vec2 a, Vec2 b)
{
    return (Vec2){a.x + b.x, a.y + b.y};
}

static inline Vec2 subtractVec(Vec2 a, Vec2 b)
{
    return (Vec2){a.x - b.x, a.y - b.y};
}

static inline Vec2 scaleVec(Vec2 v, double factor)
{
    return (Vec2){v.x * factor, v.y * factor};
}

static inline Vec2 lerpVec(Vec2 from, Vec2 to, double share)
{
    return (Vec2){lerp(from.x, to.x, share), lerp(from.y, to.y, share)};
}

static inline double vecLength(Vec2 v)
{
    return sqrt(v.x * v.x + v.y * v.y);
}

static inline double vecDistance(Vec2 a, Vec2 b)
{
    return vecLength(subtractVec(a, b));
}

/* The unit vector at that angle, clockwise on screen. Multiples of 90 degrees are exact, so that
 * tiles stay on whole pixels. */
static inline Vec2 unitVec(double degrees)
{
    Vec2 unit = {cos(degrees * PI / 180), sin(degrees * PI / 180)};
    return fmod(degrees, 90) == 0 ? (Vec2){round(unit.x), round(unit.y)} : unit;
}

/* Rotates `v` by the angle of the unit vector `turn`, which saves computing a sine and cosine. */
static inline Vec2 rotateVecBy(Vec2 v, Vec2 turn)
{
    return (Vec2){v.x * turn.x - v.y * turn.y, v.x * turn.y + v.y * turn.x};
}

static inline Vec2 rotateVec(Vec2 v, double degrees)
{
    return rotateVecBy(v, unitVec(degrees));
}

static inline Vec2 rectCentre(Rect rect)
{
    return (Vec2){rect.x + rect.w / 2, rect.y + rect.h / 2};
}

/* Corners are numbered 0 to 3, clockwise from the top left. */
static inline Vec2 rectCorner(Rect rect, int corner)
{
    return (Vec2){corner == 1 || corner == 2 ? rect.x + rect.w : rect.x,
                  corner >= 2 ? rect.y + rect.h : rect.y};
}

static inline Rect rectAround(Vec2 centre, double width, double height)
{
    return (Rect){centre.x - width / 2, centre.y - height / 2, width, height};
}

/* A negative margin grows it. */
static inline Rect insetRect(Rect rect, double margin)
{
    return (Rect){rect.x + margin, rect.y + margin, rect.w - 2 * margin, rect.h - 2 * margin};
}

static inline bool rectContains(Rect rect, Vec2 point)
{
    return point.x >= rect.x && point.x < rect.x + rect.w && point.y >= rect.y &&
           point.y < rect.y + rect.h;
}

static inline bool sameRect(Rect a, Rect b)
{
    return a.x == b.x && a.y == b.y && a.w == b.w && a.h == b.h;
}

static inline Rect scaleRect(Rect rect, double factor)
{
    return (Rect){rect.x * factor, rect.y * factor, rect.w * factor, rect.h * factor};
}

static inline bool rectsOverlap(Rect a, Rect b)
{
    return a.x < b.x + b.w && b.x < a.x + a.w && a.y < b.y + b.h && b.y < a.y + a.h;
}

static inline Vec2 clampToRect(Vec2 point, Rect rect)
{
    return (Vec2){clamp(point.x, rect.x, rect.x + rect.w), clamp(point.y, rect.y, rect.y + rect.h)};
}

/* The smallest rectangle that holds both. */
static inline Rect growRectTo(Rect rect, Vec2 point)
{
    double left = fmin(rect.x, point.x);
    double top = fmin(rect.y, point.y);
    return (Rect){left, top, fmax(rect.x + rect.w, point.x) - left,
                  fmax(rect.y + rect.h, point.y) - top};
}
