/* Brushes, shapes and copied blocks. Everything here ends in setCell(). */
#include <stdlib.h>
#include <string.h>

#include "data/node_builder.h"
#include "project/grid_state.h"

enum { REMEMBERED_KINDS = 64 };

static const Brush ERASER = {.parts = TILE_WHOLE};

/* A brush in use. It remembers the letter that it leaves on each kind of tile. */
typedef struct TilePainter {
    MapGrid *grid;
    const Brush *brush;
    struct {
        bool isKnown;
        int kind, letter;
    } results[REMEMBERED_KINDS];
} TilePainter;

static TileContents applyBrush(const MapGrid *grid, TileContents tile, const Brush *brush)
{
    if (brush->parts & TILE_TERRAIN) {
        tile.terrain = brush->contents.terrain;
    }
    if (brush->parts & TILE_ENTITY) {
        tile.type = brush->contents.type;
        tile.changes = brush->contents.changes;
    }
    if (tile.type && isBlockingTerrain(grid, tile.terrain)) {
        *(brush->parts & TILE_ENTITY ? &tile.terrain : &tile.type) = NULL;
    }
    return tile;
}

static void paintWith(TilePainter *painter, Point tile)
{
    MapGrid *grid = painter->grid;
    if (!insideGrid(grid, tile)) {
        return;
    }
    int kind = gridKind(grid, tile);
    int slot = kind % REMEMBERED_KINDS;
    if (!painter->results[slot].isKnown || painter->results[slot].kind != kind) {
        TileContents result = applyBrush(grid, grid->kinds.items[kind], painter->brush);
        painter->results[slot].isKnown = true;
        painter->results[slot].kind = kind;
        painter->results[slot].letter = letterForKind(grid, kindOfContents(grid, result));
    }
    setCell(grid, tile, painter->results[slot].letter);
}

static TilePainter startPainting(MapGrid *grid, const Brush *brush)
{
    syncGrid(grid);
    return (TilePainter){.grid = grid, .brush = brush};
}

void paintTile(MapGrid *grid, Point tile, const Brush *brush)
{
    TilePainter painter = startPainting(grid, brush);
    paintWith(&painter, tile);
}

int lineSteps(Point from, Point to)
{
    return maxInt(abs(to.x - from.x), abs(to.y - from.y));
}

static int roundedShare(int whole, int part, int parts)
{
    return signOf(whole) * (int)((2 * (int64_t)abs(whole) * part + parts) / (2 * (int64_t)parts));
}

Point tileAlongLine(Point from, Point to, int step)
{
    int steps = maxInt(1, lineSteps(from, to));
    return (Point){from.x + roundedShare(to.x - from.x, step, steps),
                   from.y + roundedShare(to.y - from.y, step, steps)};
}

void paintLine(MapGrid *grid, Point from, Point to, const Brush *brush)
{
    TilePainter painter = startPainting(grid, brush);
    for (int step = 0; step <= lineSteps(from, to); step++) {
        paintWith(&painter, tileAlongLine(from, to, step));
    }
}

Box boxBetween(Point a, Point b)
{
    return boxAroundBoth((Box){a, a}, (Box){b, b});
}

/* Its `to` is less than its `from` if none of it is on the map. */
static Box partOnGrid(const MapGrid *grid, Box box)
{
    box = boxBetween(box.from, box.to);
    return (Box){{maxInt(box.from.x, 0), maxInt(box.from.y, 0)},
                 {minInt(box.to.x, grid->size.x - 1), minInt(box.to.y, grid->size.y - 1)}};
}

void paintBox(MapGrid *grid, Box box, bool filled, const Brush *brush)
{
    TilePainter painter = startPainting(grid, brush);
    Box part = partOnGrid(grid, box);
    for (int y = part.from.y; y <= part.to.y; y++) {
        for (int x = part.from.x; x <= part.to.x; x++) {
            if (filled || x == box.from.x || x == box.to.x || y == box.from.y || y == box.to.y) {
                paintWith(&painter, (Point){x, y});
            }
        }
    }
}

void floodFill(MapGrid *grid, Point start, const Brush *brush)
{
    TilePainter painter = startPainting(grid, brush);
    if (!insideGrid(grid, start)) {
        return;
    }
    int first = gridKind(grid, start);
    /* Which kinds it spreads over. Each tile is tested before it is painted. */
    bool *matches = allocate((size_t)grid->kinds.count, sizeof *matches);
    for (int kind = 0; kind < grid->kinds.count; kind++) {
        matches[kind] = kind == first || (brush->parts == TILE_TERRAIN &&
                                          strcmp(grid->kinds.items[kind].terrain,
                                                 grid->kinds.items[first].terrain) == 0);
    }
    bool *isMet = allocate((size_t)grid->size.x * (size_t)grid->size.y, sizeof *isMet);
    ARRAY(Point) waiting = {0};
    ARRAY_PUSH(&waiting, start);
    isMet[start.y * grid->size.x + start.x] = true;
    while (waiting.count > 0) {
        Point tile = waiting.items[--waiting.count];
        paintWith(&painter, tile);
        for (int i = 0; i < STRAIGHT_DIRECTIONS; i++) {
            Point next = addPoints(tile, DIRECTIONS[i]);
            int cell = next.y * grid->size.x + next.x;
            if (insideGrid(grid, next) && !isMet[cell] && matches[gridKind(grid, next)]) {
                isMet[cell] = true;
                ARRAY_PUSH(&waiting, next);
            }
        }
    }
    ARRAY_FREE(&waiting);
    free(isMet);
    free(matches);
}

void freeTileBlock(TileBlock *block)
{
    freeArena(&block->arena);
    *block = (TileBlock){0};
}

static const TileContents *copyContents(Arena *arena, TileContents contents)
{
    TileContents copy = {arenaString(arena, contents.terrain),
                         contents.type ? arenaString(arena, contents.type) : NULL,
                         copyTree(arena, contents.changes)};
    return arenaCopy(arena, &copy, 1, sizeof copy);
}

void copyTiles(const MapGrid *grid, Box box, TileBlock *block)
{
    freeTileBlock(block);
    Box part = partOnGrid(grid, box);
    Point size = addPoints(subtractPoints(part.to, part.from), (Point){1, 1});
    if (minInt(size.x, size.y) <= 0) {
        return;
    }
    Arena *arena = &block->arena;
    block->size = size;
    block->tiles = arenaAllocate(arena, (size_t)size.x * (size_t)size.y, sizeof *block->tiles);
    const TileContents **byKind = arenaAllocate(arena, (size_t)grid->kinds.count, sizeof *byKind);
    for (int i = 0; i < size.x * size.y; i++) {
        int kind = gridKind(grid, addPoints(part.from, (Point){i % size.x, i / size.x}));
        byKind[kind] = byKind[kind] ? byKind[kind] : copyContents(arena, grid->kinds.items[kind]);
        block->tiles[i] = byKind[kind];
    }
}

void mirrorBlock(TileBlock *block, Mirror mirror)
{
    Point size = block->size;
    for (int i = 0; i < size.x * size.y; i++) {
        Point tile = {i % size.x, i / size.x};
        int other = mirror == MIRROR_LEFT_RIGHT ? tile.y * size.x + size.x - 1 - tile.x
                                                : (size.y - 1 - tile.y) * size.x + tile.x;
        if (other > i) {
            const TileContents *swapped = block->tiles[i];
            block->tiles[i] = block->tiles[other];
            block->tiles[other] = swapped;
        }
    }
}

void cutTiles(MapGrid *grid, Box box, TileBlock *block)
{
    syncGrid(grid);
    copyTiles(grid, box, block);
    paintBox(grid, box, true, &ERASER);
}

void pasteTiles(MapGrid *grid, Point corner, const TileBlock *block)
{
    syncGrid(grid);
    const TileContents *known[REMEMBERED_KINDS] = {0};
    int letters[REMEMBERED_KINDS] = {0};
    for (int i = 0; i < block->size.x * block->size.y; i++) {
        Point tile = addPoints(corner, (Point){i % block->size.x, i / block->size.x});
        const TileContents *contents = block->tiles[i];
        if (!contents || !insideGrid(grid, tile)) {
            continue;
        }
        size_t slot = (uintptr_t)contents / sizeof *contents % REMEMBERED_KINDS;
        if (known[slot] != contents) {
            known[slot] = contents;
            letters[slot] = letterForKind(grid, kindOfContents(grid, *contents));
        }
        setCell(grid, tile, letters[slot]);
    }
}

void moveTiles(MapGrid *grid, Box box, Point offset)
{
    TileBlock block = {0};
    cutTiles(grid, box, &block);
    pasteTiles(grid, addPoints(partOnGrid(grid, box).from, offset), &block);
    freeTileBlock(&block);
}

void mirrorTiles(MapGrid *grid, Box box, Mirror mirror)
{
    TileBlock block = {0};
    syncGrid(grid);
    copyTiles(grid, box, &block);
    mirrorBlock(&block, mirror);
    pasteTiles(grid, partOnGrid(grid, box).from, &block);
    freeTileBlock(&block);
}
