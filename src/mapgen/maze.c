/* The ground of a generated map: a maze on a coarse grid of cells, with a cave in most cells. */
#include "mapgen/maze.h"

#include <stdlib.h>

typedef struct Cell {
    Point hub; /* where its passages meet */
    bool joined;
    bool linked[2]; /* to the right, and below */
} Cell;

typedef struct Digger {
    Map *map;
    const Generator *generator;
    Random random;
    Point grid; /* cells across and down */
    Cell *cells;
    Route doorways;
} Digger;

static bool byChance(Digger *digger, int percent)
{
    return randomBelow(&digger->random, 100) < percent;
}

static void dig(Digger *digger, Point tile)
{
    Map *map = digger->map;
    if (tile.x > 0 && tile.y > 0 && tile.x < map->width - 1 && tile.y < map->height - 1) {
        map->tiles[tileIndex(map, tile)] = digger->generator->floor;
    }
}

static Cell *cellAt(const Digger *digger, Point place)
{
    bool inside =
        place.x >= 0 && place.y >= 0 && place.x < digger->grid.x && place.y < digger->grid.y;
    return inside ? &digger->cells[place.y * digger->grid.x + place.x] : NULL;
}

static Point cellCorner(const Digger *digger, Point place)
{
    return (Point){place.x * (digger->map->width - 1) / digger->grid.x,
                   place.y * (digger->map->height - 1) / digger->grid.y};
}

/* A cave is a few boxes that all hold the hub, so it is in one piece. */
static void digCave(Digger *digger, Point place, bool roomy)
{
    Random *random = &digger->random;
    Point low = addPoints(cellCorner(digger, place), (Point){1, 1});
    Point high = addPoints(cellCorner(digger, addPoints(place, (Point){1, 1})), (Point){-1, -1});
    Point hub = {(low.x + high.x) / 2 + randomBetween(random, -1, 1),
                 (low.y + high.y) / 2 + randomBetween(random, -1, 1)};
    cellAt(digger, place)->hub = hub;
    dig(digger, hub);
    for (int box = 0; box < 3 && roomy; box++) {
        /* One is wide, one tall, and one between the two. */
        int insetX = box;
        int insetY = 2 - box;
        int left = minInt(hub.x, low.x + randomBetween(random, insetX / 2, insetX));
        int right = maxInt(hub.x, high.x - randomBetween(random, insetX / 2, insetX));
        int top = minInt(hub.y, low.y + randomBetween(random, insetY / 2, insetY));
        int bottom = maxInt(hub.y, high.y - randomBetween(random, insetY / 2, insetY));
        for (int y = top; y <= bottom; y++) {
            for (int x = left; x <= right; x++) {
                dig(digger, (Point){x, y});
            }
        }
    }
}

static void digPassage(Digger *digger, Point from, Point to, bool across)
{
    bool narrow = byChance(digger, digger->generator->narrowPercent);
    Point middle = {(from.x + to.x) / 2, (from.y + to.y) / 2};
    for (Point tile = from; !samePoint(tile, to);) {
        Point gap = subtractPoints(to, tile);
        bool sideways = randomBelow(&digger->random, abs(gap.x) + abs(gap.y)) < abs(gap.x);
        tile = addPoints(tile, sideways ? (Point){signOf(gap.x), 0} : (Point){0, signOf(gap.y)});
        dig(digger, tile);
        if (!narrow) {
            dig(digger, addPoints(tile, across ? (Point){0, 1} : (Point){1, 0}));
        } else if (withinRange(tile, middle, 1)) {
            ARRAY_PUSH(&digger->doorways, tile);
        }
    }
}

/* A random walk that backs up at dead ends, which leaves a maze that joins every cell. */
static void planMaze(Digger *digger)
{
    Route trail = {0};
    ARRAY_PUSH(&trail, (Point){0, 0});
    digger->cells[0].joined = true;
    while (trail.count > 0) {
        Point here = trail.items[--trail.count];
        int first = randomBelow(&digger->random, STRAIGHT_DIRECTIONS);
        for (int i = 0; i < STRAIGHT_DIRECTIONS; i++) {
            Point step = DIRECTIONS[(first + i) % STRAIGHT_DIRECTIONS];
            Point next = addPoints(here, step);
            Cell *cell = cellAt(digger, next);
            if (cell && !cell->joined) {
                cell->joined = true;
                cellAt(digger, step.x + step.y > 0 ? here : next)->linked[step.y != 0] = true;
                ARRAY_PUSH(&trail, here);
                ARRAY_PUSH(&trail, next);
                break;
            }
        }
    }
    ARRAY_FREE(&trail);
}

static void digMaze(Digger *digger)
{
    int cells = digger->grid.x * digger->grid.y;
    for (int i = 0; i < cells; i++) {
        digCave(digger, (Point){i % digger->grid.x, i / digger->grid.x},
                i == 0 || byChance(digger, digger->generator->roomPercent));
    }
    planMaze(digger);
    for (int i = 0; i < cells * 2; i++) {
        Point place = {i / 2 % digger->grid.x, i / 2 / digger->grid.x};
        bool down = i % 2;
        const Cell *cell = cellAt(digger, place);
        const Cell *next = cellAt(digger, addPoints(place, down ? (Point){0, 1} : (Point){1, 0}));
        if (next && (cell->linked[down] || byChance(digger, digger->generator->loopPercent))) {
            digPassage(digger, cell->hub, next->hub, !down);
        }
    }
}

/* Where two walls touch only at a corner, a bolt would pass and a wizard would not. */
static bool openPinches(Digger *digger)
{
    const Map *map = digger->map;
    bool opened = false;
    for (int i = 0; i < tileCount(map); i++) {
        Point tile = tileAtIndex(map, i);
        for (int side = -1; side <= 1 && isWalkable(map, tile); side += 2) {
            Point beside = {tile.x + side, tile.y};
            if (isWalkable(map, (Point){beside.x, tile.y + 1}) && !isWalkable(map, beside) &&
                !isWalkable(map, (Point){tile.x, tile.y + 1})) {
                dig(digger, beside);
                opened = true;
            }
        }
    }
    return opened;
}

/* With seven of its neighbours open, they stay joined to each other whatever is put on it. */
static bool isRoomy(const Digger *digger, Point tile, const Terrain *patch)
{
    const Map *map = digger->map;
    int open = 0;
    for (int i = 0; i < DIRECTION_COUNT; i++) {
        Point next = addPoints(tile, DIRECTIONS[i]);
        open += isWalkable(map, next) &&
                (terrainAt(map, next) == digger->generator->floor || terrainAt(map, next) == patch);
    }
    return open >= DIRECTION_COUNT - 1 && terrainAt(map, tile) == digger->generator->floor &&
           !withinRange(tile, digger->cells[0].hub, 1);
}

static void scatterTerrain(Digger *digger, const Scatter *scatter)
{
    Map *map = digger->map;
    for (int i = 0; i < tileCount(map); i++) {
        if (randomBelow(&digger->random, 1000) >= scatter->perThousand) {
            continue;
        }
        Point tile = tileAtIndex(map, i);
        for (int step = 0; step < scatter->size && isWalkable(map, tile); step++) {
            if (isRoomy(digger, tile, scatter->terrain)) {
                map->tiles[tileIndex(map, tile)] = scatter->terrain;
            }
            tile = addPoints(tile, DIRECTIONS[randomBelow(&digger->random, STRAIGHT_DIRECTIONS)]);
        }
    }
}

static bool isDoorway(const Digger *digger, Point tile)
{
    int walls = 0;
    for (int i = 0; i < STRAIGHT_DIRECTIONS; i++) {
        walls |= terrainAt(digger->map, addPoints(tile, DIRECTIONS[i]))->blocksSight << i;
    }
    const int aboveAndBelow = 1 << 0 | 1 << 2;
    const int leftAndRight = 1 << 1 | 1 << 3;
    return (walls == aboveAndBelow || walls == leftAndRight) && isWalkable(digger->map, tile);
}

static void hangDoors(Digger *digger)
{
    Point last = {-MAX_MAP_SIZE, 0};
    for (int i = 0; i < digger->doorways.count && digger->generator->door; i++) {
        Point tile = digger->doorways.items[i];
        if (isDoorway(digger, tile) && !withinRange(tile, last, 3) &&
            digger->map->placements.count < MAX_ENTITIES / 4) {
            ARRAY_PUSH(&digger->map->placements,
                       (Placement){digger->generator->door, tile, SIDE_NONE});
            last = tile;
        }
    }
}

static void reportProgress(const MazeRequest *request, int percent)
{
    if (request->onProgress) {
        request->onProgress(request->context, percent);
    }
}

void generateMaze(Map *map, const Generator *generator, const MazeRequest *request)
{
    initMap(map, request->width, request->height, generator->wall);
    Digger digger = {.map = map,
                     .generator = generator,
                     .random = seedRandom(request->seed, STREAM_MAP),
                     .grid = {maxInt(1, (map->width - 1) / generator->cell),
                              maxInt(1, (map->height - 1) / generator->cell)}};
    digger.cells = allocate((size_t)digger.grid.x * (size_t)digger.grid.y, sizeof(Cell));

    digMaze(&digger);
    reportProgress(request, 20);
    while (openPinches(&digger)) {
    }
    reportProgress(request, 50);
    for (int i = 0; i < generator->scatter.count; i++) {
        scatterTerrain(&digger, &generator->scatter.items[i]);
    }
    hangDoors(&digger);
    reportProgress(request, 75);
    populateMap(map, generator, request->haunting, digger.cells[0].hub, &digger.random);
    reportProgress(request, 100);

    free(digger.cells);
    ARRAY_FREE(&digger.doorways);
}
