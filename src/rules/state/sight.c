#include "rules/state/sight.h"

#include <stdlib.h>

static int floorDivide(int dividend, int divisor)
{
    return dividend / divisor - (dividend % divisor < 0);
}

/* A line that runs exactly between two tiles may graze past on its left or on its right, but not
 * weave between the two. That is what the shadowcasting below does, so the two always agree. */
bool hasLineOfSight(const Battle *battle, Point from, Point to)
{
    Point gap = subtractPoints(to, from);
    bool steep = abs(gap.y) > abs(gap.x);
    int length = abs(steep ? gap.y : gap.x);
    int drift = abs(steep ? gap.x : gap.y);
    Point ahead = steep ? (Point){0, signOf(gap.y)} : (Point){signOf(gap.x), 0};
    Point aside = steep ? (Point){signOf(gap.x), 0} : (Point){0, signOf(gap.y)};

    bool nearClear = true;
    bool farClear = true;
    int offset = 0; /* of the line from the centre of `tile`, in 1/(2 * length) of a tile */
    Point tile = from;
    for (int i = 1; i < length && (nearClear || farClear); i++) {
        tile = addPoints(tile, ahead);
        offset += 2 * drift;
        if (offset > length) {
            tile = addPoints(tile, aside);
            offset -= 2 * length;
        }
        bool clear = !isOpaque(battle, tile);
        nearClear &= clear;
        farClear &= offset == length ? !isOpaque(battle, addPoints(tile, aside)) : clear;
    }
    return nearClear || farClear;
}

bool canSee(const Battle *battle, const Entity *unit, Point tile)
{
    return withinRange(unit->at, tile, unit->type->sight) && !isOpaque(battle, unit->at) &&
           hasLineOfSight(battle, unit->at, tile);
}

typedef struct Slope {
    int across, ahead;
} Slope;

/* One quarter of a field of view, scanned in rows that lie ever further ahead. */
typedef struct Quarter {
    const Battle *battle;
    Point origin, ahead, across;
    int range;
    bool slivers; /* also visit clear tiles whose centres are hidden */
    TileVisitor visit;
    void *context;
} Quarter;

static void scanRow(const Quarter *quarter, int depth, Slope start, Slope end)
{
    if (depth > quarter->range) {
        return;
    }
    int first = floorDivide(2 * depth * start.across + start.ahead, 2 * start.ahead);
    int last = -floorDivide(end.ahead - 2 * depth * end.across, 2 * end.ahead);
    bool inGap = false;
    for (int column = first; column <= last; column++) {
        Point tile = {quarter->origin.x + quarter->ahead.x * depth + quarter->across.x * column,
                      quarter->origin.y + quarter->ahead.y * depth + quarter->across.y * column};
        Slope edge = {2 * column - 1, 2 * depth};
        bool opaque = isOpaque(quarter->battle, tile);
        if (opaque && inGap) {
            scanRow(quarter, depth + 1, start, edge);
        } else if (!opaque && !inGap && column > first) {
            start = edge;
        }
        inGap = !opaque;

        bool centreShows = column * start.ahead >= depth * start.across &&
                           column * end.ahead <= depth * end.across;
        if ((opaque ? insideMap(quarter->battle->map, tile) : centreShows || quarter->slivers) &&
            withinRange(quarter->origin, tile, quarter->range)) {
            quarter->visit(quarter->context, tile);
        }
    }
    if (inGap) {
        scanRow(quarter, depth + 1, start, end);
    }
}

static void scanQuarters(Quarter quarter)
{
    quarter.visit(quarter.context, quarter.origin);
    for (int i = 0; i < STRAIGHT_DIRECTIONS; i++) {
        quarter.ahead = DIRECTIONS[i];
        quarter.across = DIRECTIONS[(i + 1) % STRAIGHT_DIRECTIONS];
        scanRow(&quarter, 1, (Slope){-1, 1}, (Slope){1, 1});
    }
}

void visitFieldOfView(const Battle *battle, Point from, int range, TileVisitor visit, void *context)
{
    scanQuarters((Quarter){
        .battle = battle, .origin = from, .range = range, .visit = visit, .context = context});
}

typedef struct Surroundings {
    const Map *map;
    TileVisitor visit;
    void *context;
} Surroundings;

static void visitWithWalls(void *context, Point tile)
{
    const Surroundings *surroundings = context;
    surroundings->visit(surroundings->context, tile);
    if (!terrainAt(surroundings->map, tile)->blocksSight) {
        return;
    }
    for (int i = 0; i < DIRECTION_COUNT; i++) {
        Point next = addPoints(tile, DIRECTIONS[i]);
        if (insideMap(surroundings->map, next) && terrainAt(surroundings->map, next)->blocksSight) {
            surroundings->visit(surroundings->context, next);
        }
    }
}

void visitSurroundings(const Battle *battle, const Entity *unit, TileVisitor visit, void *context)
{
    scanQuarters((Quarter){.battle = battle,
                           .origin = unit->at,
                           .range = isOpaque(battle, unit->at) ? 0 : unit->type->sight,
                           .slivers = true,
                           .visit = visitWithWalls,
                           .context = &(Surroundings){battle->map, visit, context}});
}
