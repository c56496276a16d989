/* A circle, ring, cross or mask spreads from the target, and a line or cone from the caster. Unless
 * the ability goes through walls, a tile needs a line of sight from there, so the first wall is
 * itself hit and shelters what is behind it. A line or cone with no direction is just its tile. */
#include "rules/query/shapes.h"

#include <limits.h>
#include <stdlib.h>

#include "rules/state/beliefs.h"
#include "rules/state/sight.h"

typedef struct Ray {
    Point tiles[MAX_RANGE];
    int count;
} Ray;

/* The tile `step` steps along the gap. Where the line runs between two, `bias` (0 or 1) chooses. */
static Point alongGap(Point from, Point gap, int step, int bias)
{
    int length = maxInt(abs(gap.x), abs(gap.y));
    int across = (2 * abs(gap.x) * step + length - 1 + bias) / (2 * length);
    int down = (2 * abs(gap.y) * step + length - 1 + bias) / (2 * length);
    return (Point){from.x + across * signOf(gap.x), from.y + down * signOf(gap.y)};
}

Point tileOnLine(const Battle *battle, Point from, Point towards, int step)
{
    Point gap = subtractPoints(towards, from);
    Point tile = alongGap(from, gap, step, 0);
    return isOpaque(battle, tile) ? alongGap(from, gap, step, 1) : tile;
}

static Ray castRay(const Battle *battle, const Landing *landing)
{
    Ray ray = {.count = 0};
    while (ray.count < MAX_RANGE) {
        Point tile = tileOnLine(battle, landing->from, landing->at, ray.count + 1);
        if (!insideMap(battle->map, tile) ||
            !withinRange(landing->from, tile, landing->ability->area)) {
            break;
        }
        ray.tiles[ray.count++] = tile;
        if (isOpaque(battle, tile) && !landing->ability->throughWalls) {
            break;
        }
    }
    return ray;
}

static bool containsTile(const Point *tiles, int count, Point tile)
{
    for (int i = 0; i < count; i++) {
        if (samePoint(tiles[i], tile)) {
            return true;
        }
    }
    return false;
}

/* Within 45 degrees of the direction of aim. */
static bool isInCone(const Landing *landing, Point tile)
{
    Point aim = subtractPoints(landing->at, landing->from);
    Point gap = subtractPoints(tile, landing->from);
    int64_t dot = (int64_t)aim.x * gap.x + (int64_t)aim.y * gap.y;
    return dot > 0 && 2 * dot * dot >= (int64_t)squaredDistance(landing->at, landing->from) *
                                           squaredDistance(tile, landing->from);
}

/* Turns the tile's offset back to where it would be if the caster aimed upwards. */
static bool isInMask(const Landing *landing, Point tile)
{
    Point aim = subtractPoints(landing->at, landing->from);
    Point gap = subtractPoints(tile, landing->at);
    if (abs(aim.x) > abs(aim.y)) {
        gap = aim.x > 0 ? (Point){gap.y, -gap.x} : (Point){-gap.y, gap.x};
    } else if (aim.y > 0) {
        gap = (Point){-gap.x, -gap.y};
    }
    return containsTile(landing->ability->mask.items, landing->ability->mask.count, gap);
}

static bool spreadsFromCaster(const Landing *landing)
{
    return landing->ability->shape == SHAPE_LINE || landing->ability->shape == SHAPE_CONE;
}

Point centreOfArea(const Landing *landing)
{
    return spreadsFromCaster(landing) ? landing->from : landing->at;
}

static bool isChainTarget(const Battle *battle, const Landing *landing, EntityId first, EntityId id)
{
    return isUnit(entityOf(battle, id)) && id != landing->caster &&
           areAllied(battle->map, landing->side, entityOf(battle, id)->side) ==
               areAllied(battle->map, landing->side, entityOf(battle, first)->side) &&
           (landing->side == SIDE_NONE || typeKnownBy(battle, landing->side, id));
}

/* The nearest, and among equals the first in reading order, which is the same in any view. */
static bool findNextLink(const Battle *battle, const Landing *landing, EntityId first,
                         const Route *tiles, Point *next)
{
    Point last = tiles->items[tiles->count - 1];
    int64_t best = INT64_MAX;
    for (EntityId id = 0; id < battle->entities.count; id++) {
        const Entity *unit = entityOf(battle, id);
        Point tile = nearestTile(footprintOf(unit), last);
        if (!withinRange(last, tile, landing->ability->area) ||
            !isChainTarget(battle, landing, first, id)) {
            continue;
        }
        int64_t rank =
            (int64_t)squaredDistance(last, tile) * INT_MAX + tileIndex(battle->map, tile);
        bool wasHit = false;
        for (int i = 0; i < tiles->count; i++) {
            wasHit |= occupies(unit, tiles->items[i]);
        }
        if (rank < best && !wasHit &&
            (landing->ability->throughWalls || hasLineOfSight(battle, last, tile))) {
            best = rank;
            *next = tile;
        }
    }
    return best < INT64_MAX;
}

static void findChain(const Battle *battle, const Landing *landing, Route *tiles)
{
    ARRAY_PUSH(tiles, landing->at);
    EntityId first = unitAt(battle, landing->at);
    Point next = {0};
    while (first != NO_ENTITY && tiles->count <= landing->ability->jumps &&
           findNextLink(battle, landing, first, tiles, &next)) {
        ARRAY_PUSH(tiles, next);
    }
}

static bool isInOutline(const Battle *battle, const Landing *landing, Point tile)
{
    switch (landing->ability->shape) {
    case SHAPE_CIRCLE:
    case SHAPE_CHAIN:
        break;
    case SHAPE_LINE: {
        Ray ray = castRay(battle, landing);
        return containsTile(ray.tiles, ray.count, tile);
    }
    case SHAPE_CONE:
        return isInCone(landing, tile);
    case SHAPE_RING:
        return distanceBetween(landing->at, tile) == landing->ability->area;
    case SHAPE_CROSS:
        return tile.x == landing->at.x || tile.y == landing->at.y;
    case SHAPE_MASK:
        return isInMask(landing, tile);
    }
    return true;
}

bool isInArea(const Battle *battle, const Landing *landing, Point tile)
{
    const Ability *ability = landing->ability;
    if (ability->shape == SHAPE_CHAIN) {
        Route chain = {0};
        findChain(battle, landing, &chain);
        bool found = containsTile(chain.items, chain.count, tile);
        ARRAY_FREE(&chain);
        return found;
    }
    if (spreadsFromCaster(landing) && samePoint(landing->from, landing->at)) {
        return samePoint(tile, landing->at);
    }
    Point centre = centreOfArea(landing);
    return withinRange(centre, tile, ability->area) && insideMap(battle->map, tile) &&
           isInOutline(battle, landing, tile) &&
           (ability->throughWalls || ability->shape == SHAPE_LINE ||
            hasLineOfSight(battle, centre, tile));
}

void findArea(const Battle *battle, const Landing *landing, Route *tiles)
{
    tiles->count = 0;
    if (landing->ability->shape == SHAPE_CHAIN) {
        findChain(battle, landing, tiles);
    } else if (landing->ability->shape == SHAPE_LINE && !samePoint(landing->from, landing->at)) {
        Ray ray = castRay(battle, landing);
        for (int i = 0; i < ray.count; i++) {
            ARRAY_PUSH(tiles, ray.tiles[i]);
        }
    } else {
        Box around = boxAround(centreOfArea(landing), landing->ability->area);
        FOR_EACH_TILE (tile, around) {
            if (isInArea(battle, landing, tile)) {
                ARRAY_PUSH(tiles, tile);
            }
        }
    }
}

static void addJoinedTile(const Battle *battle, Point tile, const char *tag, Route *tiles)
{
    enum { MAX_JOINED_TILES = 200 };
    if (tiles->count < MAX_JOINED_TILES && groundHasTag(battle, tile, tag) &&
        !containsTile(tiles->items, tiles->count, tile)) {
        ARRAY_PUSH(tiles, tile);
    }
}

void findJoinedGround(const Battle *battle, const Route *seeds, const char *tag, Route *tiles)
{
    for (int i = 0; i < seeds->count; i++) {
        addJoinedTile(battle, seeds->items[i], tag, tiles);
    }
    for (int head = 0; head < tiles->count; head++) {
        for (int i = 0; i < STRAIGHT_DIRECTIONS; i++) {
            addJoinedTile(battle, addPoints(tiles->items[head], DIRECTIONS[i]), tag, tiles);
        }
    }
}
