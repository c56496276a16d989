/* The map in the editor: its camera and picture, the drawing tools and their palette. */
#pragma once

#include "editor/map/map_picture.h"
#include "editor/state/editor_buttons.h"
#include "project/playtest/playtest.h"

typedef enum DrawingTool {
    TOOL_BRUSH,
    TOOL_LINE,
    TOOL_RECTANGLE,
    TOOL_OUTLINE,
    TOOL_FILL,
    TOOL_ERASER,
    TOOL_PICK,
    TOOL_SELECT,
    TOOL_RESIZE,
    TOOL_COUNT
} DrawingTool;

/* What the held button is doing. */
typedef enum DragKind { DRAG_NONE, DRAG_TOOL, DRAG_MOVE, DRAG_PICK } DragKind;

/* It owns its ids, so it outlasts a draft. */
typedef struct BrushChoice {
    Line terrain, type;  /* one is empty */
    Line side;           /* empty for a unit's usual one */
    const Node *changes; /* of a picked tile; the grid's */
} BrushChoice;

typedef struct MapEditor {
    const Document *document; /* that the camera was set up for */
    MapGrid *grid;            /* NULL if the map's text has none that can be read */
    MapPicture picture;
    Camera camera;
    Point origin;        /* the grid's, when the camera last followed it */
    bool ignoresPanKeys; /* they went down as part of a shortcut */
    bool dragsView;      /* the button that pans went down over the map */

    DrawingTool tool;
    BrushChoice brush;
    bool isPointing;
    Point pointed; /* may be outside the map */
    DragKind drag;
    Point dragStart, dragEnd;
    int edge;           /* that resizing takes hold of, as an index of DIRECTIONS */
    bool erasesFigures; /* and leaves the terrain, as the stroke began on one */
    bool hasSelection, isPasting;
    Box selection;
    TileBlock clipboard;

    bool showsGrid;
    Line search;
    int paletteGroup, paletteRow;
} MapEditor;

/* map_editor.c */
void openMapEditor(Editor *editor);
void closeMapEditor(Editor *editor);
/* Runs the camera and the tool. Call it after the panels are laid out. `free` is what they leave.
 */
void doMapEditor(Editor *editor, Rect free);
/* The tools and the switches of the view, in a column at the left of the box. */
void doToolColumn(Editor *editor, Rect *box);
/* What is under the pointer, or the size of what is being dragged out. */
Line describePointedTile(const Editor *editor);

static inline bool showsDrawingTools(const Editor *editor)
{
    return editor->tab == EDITOR_MAP || editor->tab == EDITOR_TEST;
}

static inline Box wholeGrid(const MapEditor *map)
{
    return (Box){{0, 0}, addPoints(gridSize(map->grid), (Point){-1, -1})};
}

/* drawing_tools.c */
void chooseTool(Editor *editor, DrawingTool tool);
void useDrawingTool(Editor *editor);
/* Gives up a drag, a paste, a pick or a selection, in that order. */
void cancelDrawing(Editor *editor);
/* The buttons for a selection, along the top of the box. */
void doSelectionBar(Editor *editor, Rect box);
void giveSideToSelection(Editor *editor);
/* What the brush paints. Its nodes belong to the arena. */
Brush currentBrush(const Editor *editor, Arena *arena);
/* The tiles that the drag has marked out, or has moved the selection or the map's edge to. */
Box draggedBox(const MapEditor *map);

/* tile_palette.c */
void doTilePalette(Editor *editor, Rect box);

/* map_marks.c: draws the map, what is marked on it, and the editor's interface. `falls` may be
 * NULL. */
void drawMapEditor(Editor *editor, const PlaytestResults *falls, double between);
