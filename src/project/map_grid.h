/* The tiles of a text map's document. Painting changes only the grid, at a cost that does not
 * depend on its size. endStroke() then writes the rows and the legend into the text, as one step of
 * the history. Any other change, an undo or a save ends the stroke first.
 *
 * The legend gains a letter when no entry says what a tile needs. It loses only the letters that it
 * gained in this way, when they fall out of use. Tiles outside the map are ignored. */
#pragma once

#include "content/definitions/content.h"
#include "project/project.h"

typedef struct MapGrid MapGrid;

/* What one letter stands for. */
typedef struct TileContents {
    const char *terrain; /* an id; NULL means the plain floor, but gridTile() always gives one */
    const char *type;    /* the id of a unit or an object, or NULL */
    const Node *changes; /* a map of that type's fields, such as side and hp; or NULL */
} TileContents;

typedef enum TileParts { TILE_TERRAIN = 1, TILE_ENTITY = 2, TILE_WHOLE = 3 } TileParts;

/* TILE_ENTITY with no type erases. Terrain that nothing can stand on removes the entity, and an
 * entity turns such terrain into floor. The grid copies what it needs. */
typedef struct Brush {
    TileContents contents;
    TileParts parts;
} Brush;

/* The document's grid, brought up to date with its text; call it at each tick. It belongs to the
 * document, and its address never changes. The content says which ids are terrain, and is not kept.
 * NULL if the document has no `grid: |` that can be read. Short rows are filled with wall. */
MapGrid *gridOf(Document *map, const Content *content);

Point gridSize(const MapGrid *grid);
bool insideGrid(const MapGrid *grid, Point tile);
/* The strings and nodes last until the document is closed. A letter that the legend lacks gives the
 * floor. */
TileContents gridTile(const MapGrid *grid, Point tile);
/* A small number that is equal for tiles with the same contents, and keeps its meaning for as long
 * as the grid lives, unless GridChanges.all is set. Use it to cache what is derived from them. */
int gridKind(const MapGrid *grid, Point tile);
/* One character, as UTF-8. */
const char *gridLetter(const MapGrid *grid, Point tile);

typedef struct GridChanges {
    bool all;                /* it is new or resized, or its letters mean something else */
    LIST(const Point) tiles; /* otherwise, each tile that has changed, once */
} GridChanges;

/* What has changed since the last call, by any means. The list lasts until the next change. */
GridChanges takeGridChanges(MapGrid *grid);

void paintTile(MapGrid *grid, Point tile, const Brush *brush);
void paintLine(MapGrid *grid, Point from, Point to, const Brush *brush);
void paintBox(MapGrid *grid, Box box, bool filled, const Brush *brush);
/* Spreads up, down and sideways over tiles that match the first in the brush's parts. An entity
 * spreads only over the same terrain. */
void floodFill(MapGrid *grid, Point start, const Brush *brush);
/* For a preview: the tiles that paintLine() paints are those at steps 0 to lineSteps(). */
int lineSteps(Point from, Point to);
Point tileAlongLine(Point from, Point to, int step);
/* The box with these opposite corners. */
Box boxBetween(Point a, Point b);

/* Returns false if the text refused it, and the tiles are then as they were before the stroke. */
bool endStroke(MapGrid *grid, Diagnostics *diagnostics);
/* Takes back what has been painted since the last stroke ended. */
void cancelStroke(MapGrid *grid);

/* Copied tiles. They own their contents, so they can go into another map. All zeroes is empty. */
typedef struct TileBlock {
    Point size;
    const TileContents **tiles; /* row by row */
    Arena arena;
} TileBlock;

typedef enum Mirror { MIRROR_LEFT_RIGHT, MIRROR_TOP_BOTTOM } Mirror;

/* Frees what the block held. */
void copyTiles(const MapGrid *grid, Box box, TileBlock *block);
void mirrorBlock(TileBlock *block, Mirror mirror);
void freeTileBlock(TileBlock *block);
/* These paint, so follow them with endStroke(). What is cut or moved leaves plain floor. */
void cutTiles(MapGrid *grid, Box box, TileBlock *block);
void pasteTiles(MapGrid *grid, Point corner, const TileBlock *block);
void moveTiles(MapGrid *grid, Box box, Point offset);
void mirrorTiles(MapGrid *grid, Box box, Mirror mirror);

/* Makes the map cover `bounds`, which is in its present coordinates and may reach outside it. New
 * tiles are wall. Every point and area in the map's other keys moves with its tile; an area is cut
 * to the new map, and a point that falls outside moves to the edge. It is one step of the history.
 * Reports a size that is not from 1 to MAX_MAP_SIZE. */
bool resizeMap(MapGrid *grid, Box bounds, Diagnostics *diagnostics);
/* The paths of the first few points and corners that lie outside `bounds`, for the user; or "". */
Line listPointsOutside(const MapGrid *grid, Box bounds);
/* How far resizing has moved the top left corner, in tiles. It follows undo and redo. */
Point gridOrigin(const MapGrid *grid);
