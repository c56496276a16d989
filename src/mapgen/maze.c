/* Generates the terrain of a map, starting from solid wall:
 *
 * 1. Divide the map into a coarse grid of cells. Give each a junction tile near its middle, and
 *    carve a cave round most junctions.
 * 2. Link the cells into a spanning tree by a randomised depth-first search, add a few more
 *    links to make loops, and carve a passage between the junctions of each linked pair.
 * 3. Open the places where two floor tiles touch only diagonally.
 * 4. Scatter patches of other terrain, and put doors in narrow passages.
 * 5. Place units and pickups (population.c).
 *
 * Every step keeps all walkable tiles connected, and the border stays wall. All steps draw from
 * one random stream, so changing the order of any draws changes the map that each seed gives. */
#include "mapgen/maze.h"

#include <assert.h>
#include <stdlib.h>

typedef struct MazeCell {
    Point junction; /* where its passages meet */
    bool visited;
    bool linked[2]; /* to the right, and below */
} MazeCell;

typedef struct MazeBuilder {
    Map *map;
    const Generator *generator;
    Random random;
    Point grid; /* cells across and down */
    MazeCell *cells;
    Route doorways;
} MazeBuilder;

static bool rollPercent(MazeBuilder *builder, int percent)
{
    return randomBelow(&builder->random, 100) < percent;
}

/* Turns a tile into floor, unless it is on the border. */
static void carve(MazeBuilder *builder, Point tile)
{
    Map *map = builder->map;
    if (tile.x > 0 && tile.y > 0 && tile.x < map->width - 1 && tile.y < map->height - 1) {
        map->tiles[tileIndex(map, tile)] = builder->generator->floor;
    }
}

static MazeCell *cellAt(const MazeBuilder *builder, Point gridPoint)
{
    bool inside = gridPoint.x >= 0 && gridPoint.y >= 0 && gridPoint.x < builder->grid.x &&
                  gridPoint.y < builder->grid.y;
    return inside ? &builder->cells[gridPoint.y * builder->grid.x + gridPoint.x] : NULL;
}

static Point cellCorner(const MazeBuilder *builder, Point gridPoint)
{
    return (Point){gridPoint.x * (builder->map->width - 1) / builder->grid.x,
                   gridPoint.y * (builder->map->height - 1) / builder->grid.y};
}

/* A cave is three rectangles that all contain the junction, so it is connected. */
static void carveCave(MazeBuilder *builder, Point gridPoint, bool hasRoom)
{
    Random *random = &builder->random;
    Point low = addPoints(cellCorner(builder, gridPoint), (Point){1, 1});
    Point high =
        addPoints(cellCorner(builder, addPoints(gridPoint, (Point){1, 1})), (Point){-1, -1});
    Point junction = {(low.x + high.x) / 2 + randomBetween(random, -1, 1),
                      (low.y + high.y) / 2 + randomBetween(random, -1, 1)};
    cellAt(builder, gridPoint)->junction = junction;
    carve(builder, junction);
    for (int box = 0; box < 3 && hasRoom; box++) {
        /* One is wide, one tall, and one between the two. */
        int insetX = box;
        int insetY = 2 - box;
        int left = minInt(junction.x, low.x + randomBetween(random, insetX / 2, insetX));
        int right = maxInt(junction.x, high.x - randomBetween(random, insetX / 2, insetX));
        int top = minInt(junction.y, low.y + randomBetween(random, insetY / 2, insetY));
        int bottom = maxInt(junction.y, high.y - randomBetween(random, insetY / 2, insetY));
        for (int y = top; y <= bottom; y++) {
            for (int x = left; x <= right; x++) {
                carve(builder, (Point){x, y});
            }
        }
    }
}

/* A random staircase of straight steps, one or two tiles wide. The middle tiles of a narrow
 * passage become candidates for a door. */
static void carvePassage(MazeBuilder *builder, Point from, Point to, bool horizontal)
{
    bool narrow = rollPercent(builder, builder->generator->narrowPercent);
    Point middle = {(from.x + to.x) / 2, (from.y + to.y) / 2};
    for (Point tile = from; !samePoint(tile, to);) {
        Point gap = subtractPoints(to, tile);
        bool sideways = randomBelow(&builder->random, abs(gap.x) + abs(gap.y)) < abs(gap.x);
        tile = addPoints(tile, sideways ? (Point){signOf(gap.x), 0} : (Point){0, signOf(gap.y)});
        carve(builder, tile);
        if (!narrow) {
            carve(builder, addPoints(tile, horizontal ? (Point){0, 1} : (Point){1, 0}));
        } else if (withinRange(tile, middle, 1)) {
            ARRAY_PUSH(&builder->doorways, tile);
        }
    }
}

/* A randomised depth-first search, whose links form a spanning tree of the cells. */
static void linkCells(MazeBuilder *builder)
{
    Route stack = {0};
    ARRAY_PUSH(&stack, (Point){0, 0});
    builder->cells[0].visited = true;
    while (stack.count > 0) {
        Point here = stack.items[--stack.count];
        int first = randomBelow(&builder->random, STRAIGHT_DIRECTIONS);
        for (int i = 0; i < STRAIGHT_DIRECTIONS; i++) {
            Point step = DIRECTIONS[(first + i) % STRAIGHT_DIRECTIONS];
            Point next = addPoints(here, step);
            MazeCell *cell = cellAt(builder, next);
            if (cell && !cell->visited) {
                cell->visited = true;
                cellAt(builder, step.x + step.y > 0 ? here : next)->linked[step.y != 0] = true;
                ARRAY_PUSH(&stack, here);
                ARRAY_PUSH(&stack, next);
                break;
            }
        }
    }
    ARRAY_FREE(&stack);
}

static void carveMaze(MazeBuilder *builder)
{
    int cells = builder->grid.x * builder->grid.y;
    for (int i = 0; i < cells; i++) {
        carveCave(builder, (Point){i % builder->grid.x, i / builder->grid.x},
                  i == 0 || rollPercent(builder, builder->generator->roomPercent));
    }
    linkCells(builder);
    for (int i = 0; i < cells * 2; i++) {
        Point gridPoint = {i / 2 % builder->grid.x, i / 2 / builder->grid.x};
        bool down = i % 2;
        const MazeCell *cell = cellAt(builder, gridPoint);
        assert(cell->visited);
        const MazeCell *next =
            cellAt(builder, addPoints(gridPoint, down ? (Point){0, 1} : (Point){1, 0}));
        if (next && (cell->linked[down] || rollPercent(builder, builder->generator->loopPercent))) {
            carvePassage(builder, cell->junction, next->junction, !down);
        }
    }
}

/* Where two walls touch only at a corner, a shot can pass but a unit cannot, so remove one of
 * them. Returns true if it changed anything, since that can create another such gap. */
static bool openDiagonalGaps(MazeBuilder *builder)
{
    const Map *map = builder->map;
    bool opened = false;
    for (int i = 0; i < tileCount(map); i++) {
        Point tile = tileAtIndex(map, i);
        for (int side = -1; side <= 1 && startsWalkable(map, tile); side += 2) {
            Point beside = {tile.x + side, tile.y};
            if (startsWalkable(map, (Point){beside.x, tile.y + 1}) &&
                !startsWalkable(map, beside) && !startsWalkable(map, (Point){tile.x, tile.y + 1})) {
                carve(builder, beside);
                opened = true;
            }
        }
    }
    return opened;
}

/* If at least seven of a tile's neighbours are open, they stay connected whatever is put on it.
 * The tiles round the squad's start are kept clear. */
static bool canScatterOn(const MazeBuilder *builder, Point tile, const Terrain *patch)
{
    const Map *map = builder->map;
    int open = 0;
    for (int i = 0; i < DIRECTION_COUNT; i++) {
        Point next = addPoints(tile, DIRECTIONS[i]);
        open += startsWalkable(map, next) &&
                (startingTerrainAt(map, next) == builder->generator->floor ||
                 startingTerrainAt(map, next) == patch);
    }
    return open >= DIRECTION_COUNT - 1 &&
           startingTerrainAt(map, tile) == builder->generator->floor &&
           !withinRange(tile, builder->cells[0].junction, 1);
}

static void scatterTerrain(MazeBuilder *builder, const Scatter *scatter)
{
    Map *map = builder->map;
    for (int i = 0; i < tileCount(map); i++) {
        if (randomBelow(&builder->random, 1000) >= scatter->perThousand) {
            continue;
        }
        Point tile = tileAtIndex(map, i);
        for (int step = 0; step < scatter->size && startsWalkable(map, tile); step++) {
            if (canScatterOn(builder, tile, scatter->terrain)) {
                map->tiles[tileIndex(map, tile)] = scatter->terrain;
            }
            tile = addPoints(tile, DIRECTIONS[randomBelow(&builder->random, STRAIGHT_DIRECTIONS)]);
        }
    }
}

/* True for a walkable tile with walls on exactly two opposite sides. */
static bool isDoorway(const MazeBuilder *builder, Point tile)
{
    int walls = 0;
    for (int i = 0; i < STRAIGHT_DIRECTIONS; i++) {
        walls |= startingTerrainAt(builder->map, addPoints(tile, DIRECTIONS[i]))->blocksSight << i;
    }
    const int aboveAndBelow = 1 << 0 | 1 << 2;
    const int leftAndRight = 1 << 1 | 1 << 3;
    return (walls == aboveAndBelow || walls == leftAndRight) && startsWalkable(builder->map, tile);
}

static void placeDoors(MazeBuilder *builder)
{
    Point last = {-MAX_MAP_SIZE, 0};
    for (int i = 0; i < builder->doorways.count && builder->generator->door; i++) {
        Point tile = builder->doorways.items[i];
        if (isDoorway(builder, tile) && !withinRange(tile, last, 3) &&
            builder->map->placements.count < MAX_ENTITIES / 4) {
            ARRAY_PUSH(
                &builder->map->placements,
                (Placement){.type = builder->generator->door, .at = tile, .side = SIDE_NONE});
            last = tile;
        }
    }
}

static void reportProgress(const MapRequest *request, int percent)
{
    if (request->onProgress) {
        request->onProgress(request->context, percent);
    }
}

void generateMaze(Map *map, const Generator *generator, const MapRequest *request)
{
    initMap(map, request->width, request->height, generator->wall);
    map->explores = true;
    MazeBuilder builder = {.map = map,
                           .generator = generator,
                           .random = seedRandom(request->seed, STREAM_MAP),
                           .grid = {maxInt(1, (map->width - 1) / generator->cell),
                                    maxInt(1, (map->height - 1) / generator->cell)}};
    builder.cells = allocate((size_t)builder.grid.x * (size_t)builder.grid.y, sizeof(MazeCell));

    carveMaze(&builder);
    reportProgress(request, 20);
    while (openDiagonalGaps(&builder)) {
    }
    reportProgress(request, 50);
    for (int i = 0; i < generator->scatter.count; i++) {
        scatterTerrain(&builder, &generator->scatter.items[i]);
    }
    placeDoors(&builder);
    reportProgress(request, 75);
    populateMap(map, generator, request->haunting, builder.cells[0].junction, &builder.random);
    if (!request->withoutEscort) {
        placeEscort(map, generator, builder.cells[0].junction);
    }
    reportProgress(request, 100);

    free(builder.cells);
    ARRAY_FREE(&builder.doorways);
}
