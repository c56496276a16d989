/* Two algorithms that must agree on every clear tile. hasLineOfSight() steps along one line from
 * centre to centre, as Bresenham's algorithm does. A field of view uses symmetric shadowcasting:
 * each quadrant is scanned row by row between two slopes, and an opaque tile narrows or splits
 * that range for the rows behind it.
 *
 * Slopes are exact fractions, so sight is symmetric and is the same on every machine. */
#include "rules/state/sight.h"

#include <stdlib.h>

static int floorDivide(int dividend, int divisor)
{
    return dividend / divisor - (dividend % divisor < 0);
}

/* Where a line runs exactly between two tiles, it may pass on the left or on the right, but it
 * must choose the same side each time. Shadowcasting does the same, so the two agree. */
bool hasLineOfSight(const Battle *battle, Point from, Point to)
{
    Point gap = subtractPoints(to, from);
    bool steep = abs(gap.y) > abs(gap.x);
    int length = abs(steep ? gap.y : gap.x);
    int sideways = abs(steep ? gap.x : gap.y);
    Point ahead = steep ? (Point){0, signOf(gap.y)} : (Point){signOf(gap.x), 0};
    Point aside = steep ? (Point){signOf(gap.x), 0} : (Point){0, signOf(gap.y)};

    bool nearClear = true;
    bool farClear = true;
    int offset = 0; /* of the line from the centre of `tile`, in 1/(2 * length) of a tile */
    Point tile = from;
    for (int i = 1; i < length && (nearClear || farClear); i++) {
        tile = addPoints(tile, ahead);
        offset += 2 * sideways;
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
    FOR_EACH_TILE (eye, footprintOf(unit)) {
        if (withinRange(eye, tile, statOf(unit, STAT_SIGHT)) && !isOpaque(battle, eye) &&
            hasLineOfSight(battle, eye, tile)) {
            return true;
        }
    }
    return false;
}

bool canSeeBox(const Battle *battle, const Entity *unit, Box box, EntityKind kind)
{
    FOR_EACH_TILE (tile, box) {
        if (canSee(battle, unit, tile) && (kind == KIND_OBJECT || !isOpaque(battle, tile))) {
            return true;
        }
    }
    return false;
}

bool sideSeesBox(const Battle *battle, Side side, Box box, EntityKind kind)
{
    for (EntityId id = 0; id < battle->entities.count && battle->map->fog != FOG_NONE; id++) {
        const Entity *unit = entityOf(battle, id);
        if (isAllyOf(battle, unit, side) && canSeeBox(battle, unit, box, kind)) {
            return true;
        }
    }
    return battle->map->fog == FOG_NONE;
}

bool sideSees(const Battle *battle, Side side, Point tile)
{
    return sideSeesBox(battle, side, (Box){tile, tile}, KIND_OBJECT);
}

typedef struct Slope {
    int across, ahead;
} Slope;

/* One quadrant of a field of view, scanned in rows of increasing distance. */
typedef struct Quadrant {
    const Battle *battle;
    Point origin, ahead, across;
    int range;
    bool includePartlyVisible; /* also visit clear tiles whose centres are hidden */
    TileVisitor visit;
    void *context;
} Quadrant;

static void scanRow(const Quadrant *quadrant, int depth, Slope start, Slope end)
{
    if (depth > quadrant->range) {
        return;
    }
    int first = floorDivide(2 * depth * start.across + start.ahead, 2 * start.ahead);
    int last = -floorDivide(end.ahead - 2 * depth * end.across, 2 * end.ahead);
    bool inClearRun = false;
    for (int column = first; column <= last; column++) {
        Point tile = {quadrant->origin.x + quadrant->ahead.x * depth + quadrant->across.x * column,
                      quadrant->origin.y + quadrant->ahead.y * depth + quadrant->across.y * column};
        Slope edge = {2 * column - 1, 2 * depth};
        bool opaque = isOpaque(quadrant->battle, tile);
        if (opaque && inClearRun) {
            scanRow(quadrant, depth + 1, start, edge);
        } else if (!opaque && !inClearRun && column > first) {
            start = edge;
        }
        inClearRun = !opaque;

        bool centreVisible = column * start.ahead >= depth * start.across &&
                             column * end.ahead <= depth * end.across;
        if ((opaque ? insideMap(quadrant->battle->map, tile)
                    : centreVisible || quadrant->includePartlyVisible) &&
            withinRange(quadrant->origin, tile, quadrant->range)) {
            quadrant->visit(quadrant->context, tile);
        }
    }
    if (inClearRun) {
        scanRow(quadrant, depth + 1, start, end);
    }
}

static void scanQuadrants(Quadrant quadrant)
{
    quadrant.visit(quadrant.context, quadrant.origin);
    for (int i = 0; i < STRAIGHT_DIRECTIONS; i++) {
        quadrant.ahead = DIRECTIONS[i];
        quadrant.across = DIRECTIONS[(i + 1) % STRAIGHT_DIRECTIONS];
        scanRow(&quadrant, 1, (Slope){-1, 1}, (Slope){1, 1});
    }
}

void visitFieldOfView(const Battle *battle, Point from, int range, TileVisitor visit, void *context)
{
    scanQuadrants((Quadrant){
        .battle = battle, .origin = from, .range = range, .visit = visit, .context = context});
}

typedef struct WallVisitor {
    const Battle *battle;
    TileVisitor visit;
    void *context;
} WallVisitor;

static void visitWithWalls(void *context, Point tile)
{
    const WallVisitor *visitor = context;
    visitor->visit(visitor->context, tile);
    if (!terrainAt(visitor->battle, tile)->blocksSight) {
        return;
    }
    for (int i = 0; i < DIRECTION_COUNT; i++) {
        Point next = addPoints(tile, DIRECTIONS[i]);
        if (insideMap(visitor->battle->map, next) &&
            terrainAt(visitor->battle, next)->blocksSight) {
            visitor->visit(visitor->context, next);
        }
    }
}

void visitSurroundings(const Battle *battle, const Entity *unit, TileVisitor visit, void *context)
{
    FOR_EACH_TILE (eye, footprintOf(unit)) {
        scanQuadrants((Quadrant){.battle = battle,
                                 .origin = eye,
                                 .range = isOpaque(battle, eye) ? 0 : statOf(unit, STAT_SIGHT),
                                 .includePartlyVisible = true,
                                 .visit = visitWithWalls,
                                 .context = &(WallVisitor){battle, visit, context}});
    }
}
