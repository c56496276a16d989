/* What the files of the tile grid share. A cell holds a letter, and a letter stands for a kind of
 * tile. Letters and kinds are only ever added, so their numbers last; only what a letter stands for
 * can change. */
#pragma once

#include "project/map_grid.h"
#include "project/project_state.h"
#include "project/text_rows.h"

enum { NO_KIND = -1 };

typedef struct GridLetter {
    char text[LONGEST_LETTER + 1];
    int kind;       /* the floor's, if it is not defined */
    bool isDefined; /* by the legend, or as '#' and '.' are, or by the open stroke */
    bool isPending; /* the open stroke has defined it */
    bool isInText;  /* the document's rows have it, whether or not it is defined */
    int addedKind;  /* what the grid has put in the legend for it, or NO_KIND */
    int uses;
} GridLetter;

typedef struct GridTerrain {
    const char *id;
    bool blocks;
    bool isEntityToo; /* an older mod may have a unit with this id, and a legend then means that */
} GridTerrain;

typedef struct PaintedCell {
    int cell, letterBefore;
} PaintedCell;

struct MapGrid {
    Document *document;
    bool isRead;
    uint64_t revision; /* of the document, when it was read */
    Point size;        /* 0 if it could not be */
    int *cells;
    uint8_t *cellFlags;

    ARRAY(GridLetter) letters;
    Table lettersByText; /* of int */
    ARRAY(TileContents) kinds;
    Table kindsByText;     /* of int */
    Table terrains;        /* of GridTerrain */
    uint64_t terrainsHash; /* of the content that they were copied from */
    const char *floor, *wall;

    ARRAY(PaintedCell) stroke;
    ARRAY(Point) changed;
    bool hasAllChanged, wereChangesTaken;
    Arena arena;
};

/* grid_legend.c */
/* Returns true if they differ from those that it had. */
bool copyGridTerrains(MapGrid *grid, const Content *content);
bool isBlockingTerrain(const MapGrid *grid, const char *id);
/* These two add what they do not find. */
int kindOfContents(MapGrid *grid, TileContents contents);
int letterOfText(MapGrid *grid, const char *text);
/* Gives every letter its meaning afresh. `legend` may be NULL. */
void readGridLegend(MapGrid *grid, const Node *legend);
/* One that stands for the kind already, or else a new one, which is pending. */
int letterForKind(MapGrid *grid, int kind);
/* The value of a legend's entry for the kind. */
const Node *legendValueOf(const MapGrid *grid, int kind, Arena *arena);

/* map_grid.c */
/* Reads the document again if it has changed. */
void syncGrid(MapGrid *grid);
/* The tile must be on the map. */
void setCell(MapGrid *grid, Point tile, int letter);
/* Changes the size; the new cells hold `filler`. The text must be written next. */
void reshapeGrid(MapGrid *grid, Box bounds, int filler);
/* Writes the rows and the legend into the document, together with further edits of it, as one
 * change. After a failure the grid is as the text says. */
bool writeGrid(MapGrid *grid, const YamlEdit *more, int moreCount, Diagnostics *diagnostics);
