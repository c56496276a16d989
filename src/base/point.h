/* Integer geometry on the tile grid. x grows to the right and y downwards. */
#pragma once

#include <stdbool.h>

typedef struct Point {
    int x, y;
} Point;

/* Both corners included. */
typedef struct Box {
    Point from, to;
} Box;

enum { STRAIGHT_DIRECTIONS = 4, DIRECTION_COUNT = 8 };

/* Up, right, down, left; then up-right, down-right, down-left, up-left. */
static const Point DIRECTIONS[DIRECTION_COUNT] = {{0, -1}, {1, 0}, {0, 1},  {-1, 0},
                                                  {1, -1}, {1, 1}, {-1, 1}, {-1, -1}};

static inline int minInt(int a, int b)
{
    return a < b ? a : b;
}

static inline int maxInt(int a, int b)
{
    return a > b ? a : b;
}

static inline int clampInt(int value, int low, int high)
{
    return maxInt(low, minInt(value, high));
}

static inline int signOf(int value)
{
    return (value > 0) - (value < 0);
}

/* The square root, rounded down. */
static inline int integerSqrt(int square)
{
    int root = 0;
    for (int bit = square < 1024 ? 16 : 1 << 14; bit > 0; bit >>= 1) {
        if ((root + bit) * (root + bit) <= square) {
            root += bit;
        }
    }
    return root;
}

static inline bool samePoint(Point a, Point b)
{
    return a.x == b.x && a.y == b.y;
}

static inline bool boxContains(Box box, Point tile)
{
    return tile.x >= box.from.x && tile.x <= box.to.x && tile.y >= box.from.y && tile.y <= box.to.y;
}

/* The square of tiles that are at most `reach` rows and columns from the centre. */
static inline Box boxAround(Point centre, int reach)
{
    return (Box){{centre.x - reach, centre.y - reach}, {centre.x + reach, centre.y + reach}};
}

static inline Box boxAroundBoth(Box a, Box b)
{
    return (Box){{minInt(a.from.x, b.from.x), minInt(a.from.y, b.from.y)},
                 {maxInt(a.to.x, b.to.x), maxInt(a.to.y, b.to.y)}};
}

static inline Point addPoints(Point a, Point b)
{
    return (Point){a.x + b.x, a.y + b.y};
}

static inline Point subtractPoints(Point a, Point b)
{
    return (Point){a.x - b.x, a.y - b.y};
}

static inline int squaredDistance(Point a, Point b)
{
    return (a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y);
}

/* The straight-line distance, rounded to the nearest integer, so all eight neighbours are at 1. */
static inline int distanceBetween(Point a, Point b)
{
    return (integerSqrt(4 * squaredDistance(a, b)) + 1) / 2;
}

/* The same as distanceBetween(a, b) <= range, without the root. */
static inline bool withinRange(Point a, Point b, int range)
{
    return squaredDistance(a, b) <= range * range + range;
}

/* The one of the eight directions that is closest to `gap`, or (0, 0) if `gap` is zero. */
static inline Point directionOf(Point gap)
{
    int across = gap.x * signOf(gap.x);
    int down = gap.y * signOf(gap.y);
    return (Point){5 * across > 2 * down ? signOf(gap.x) : 0,
                   5 * down > 2 * across ? signOf(gap.y) : 0};
}
