/* What a click or a drag on the map does. The brush and the eraser paint as the pointer moves; the
 * other tools only show what they will do, and do it when the button comes up. */
#include "data/node_builder.h"
#include "editor/map/map_editor.h"

static Point nearestOnGrid(const MapEditor *map, Point tile)
{
    Point last = wholeGrid(map).to;
    return (Point){clampInt(tile.x, 0, last.x), clampInt(tile.y, 0, last.y)};
}

static const Node *changesWithSide(const Node *changes, const char *side, Arena *arena)
{
    changes = changes ? withoutKey(arena, changes, "side") : NULL;
    if (*side) {
        Node *patch = makeMap(arena);
        addNamed(arena, patch, "side", makeText(arena, side));
        changes = overlayNodes(arena, changes, patch);
    }
    return changes && changes->entries.count > 0 ? changes : NULL;
}

static bool holdsUnit(const Editor *editor, TileContents contents)
{
    const EntityType *type = typeOfContents(editor->draft->content, contents);
    return type && type->kind == KIND_UNIT;
}

Brush currentBrush(const Editor *editor, Arena *arena)
{
    const BrushChoice *choice = &editor->mapEditor->brush;
    if (*choice->terrain.text) {
        return (Brush){{.terrain = choice->terrain.text}, TILE_TERRAIN};
    }
    Brush brush = {{.type = choice->type.text}, TILE_ENTITY};
    const char *side = holdsUnit(editor, brush.contents) ? choice->side.text : "";
    brush.contents.changes = changesWithSide(choice->changes, side, arena);
    return brush;
}

static void pickBrush(Editor *editor)
{
    MapEditor *map = editor->mapEditor;
    if (!insideGrid(map->grid, map->pointed)) {
        return;
    }
    TileContents contents = gridTile(map->grid, map->pointed);
    const Node *side = findValue(contents.changes, "side");
    map->brush = (BrushChoice){formatLine("%s", contents.type ? "" : contents.terrain),
                               formatLine("%s", contents.type ? contents.type : ""),
                               formatLine("%s", side ? side->text : ""), contents.changes};
    if (map->tool >= TOOL_ERASER) {
        chooseTool(editor, TOOL_BRUSH);
    }
}

static void dropDrag(MapEditor *map)
{
    if (map->drag != DRAG_NONE && map->grid) {
        cancelStroke(map->grid);
    }
    map->drag = DRAG_NONE;
}

void chooseTool(Editor *editor, DrawingTool tool)
{
    MapEditor *map = editor->mapEditor;
    dropDrag(map);
    map->tool = tool;
    map->isPasting = false;
    map->hasSelection &= tool == TOOL_SELECT;
    cancelPick(editor);
    editor->tab = showsDrawingTools(editor) ? editor->tab : EDITOR_MAP;
}

void cancelDrawing(Editor *editor)
{
    MapEditor *map = editor->mapEditor;
    if (map->drag != DRAG_NONE) {
        dropDrag(map);
    } else if (map->isPasting) {
        map->isPasting = false;
    } else if (editor->pick.owner) {
        cancelPick(editor);
    } else {
        map->hasSelection = false;
    }
}

static int nearestEdge(const MapEditor *map)
{
    Point last = wholeGrid(map).to;
    Point at = map->pointed;
    const int gaps[STRAIGHT_DIRECTIONS] = {at.y, last.x - at.x, last.y - at.y, at.x};
    int nearest = 0;
    for (int i = 1; i < STRAIGHT_DIRECTIONS; i++) {
        nearest = gaps[i] < gaps[nearest] ? i : nearest;
    }
    return nearest;
}

static Box resizedBounds(const MapEditor *map, Point offset)
{
    Box box = wholeGrid(map);
    Point outwards = DIRECTIONS[map->edge];
    int length = outwards.x ? box.to.x + 1 : box.to.y + 1;
    int growth =
        clampInt(offset.x * outwards.x + offset.y * outwards.y, 1 - length, MAX_MAP_SIZE - length);
    Point *corner = outwards.x + outwards.y > 0 ? &box.to : &box.from;
    *corner = addPoints(*corner, (Point){growth * outwards.x, growth * outwards.y});
    return box;
}

Box draggedBox(const MapEditor *map)
{
    Point offset = subtractPoints(map->dragEnd, map->dragStart);
    if (map->drag == DRAG_MOVE) {
        Point room = subtractPoints(wholeGrid(map).to, map->selection.to);
        offset = (Point){clampInt(offset.x, -map->selection.from.x, room.x),
                         clampInt(offset.y, -map->selection.from.y, room.y)};
        return (Box){addPoints(map->selection.from, offset), addPoints(map->selection.to, offset)};
    }
    return map->drag == DRAG_TOOL && map->tool == TOOL_RESIZE
               ? resizedBounds(map, offset)
               : boxBetween(nearestOnGrid(map, map->dragStart), nearestOnGrid(map, map->dragEnd));
}

static void resizeTo(Editor *editor, Box bounds)
{
    MapEditor *map = editor->mapEditor;
    Line cutOff = listPointsOutside(map->grid, bounds);
    bool differs =
        !samePoint(bounds.from, (Point){0, 0}) || !samePoint(bounds.to, wholeGrid(map).to);
    if (differs && resizeMap(map->grid, bounds, &editor->failures)) {
        map->camera.fitted = false;
        if (*cutOff.text) {
            editor->notice =
                formatLine("%s\n%s", editorPhrase(editor, "editor.cut_off"), cutOff.text);
        }
    }
}

static void finishTool(Editor *editor, const Brush *brush)
{
    MapEditor *map = editor->mapEditor;
    Box box = draggedBox(map);
    if (map->tool == TOOL_LINE) {
        paintLine(map->grid, map->dragStart, nearestOnGrid(map, map->dragEnd), brush);
    } else if (map->tool == TOOL_RECTANGLE || map->tool == TOOL_OUTLINE) {
        paintBox(map->grid, box, map->tool == TOOL_RECTANGLE, brush);
    } else if (map->tool == TOOL_FILL) {
        floodFill(map->grid, map->dragStart, brush);
    } else if (map->tool == TOOL_PICK) {
        pickBrush(editor);
    } else if (map->tool == TOOL_SELECT) {
        map->selection = box;
        map->hasSelection = true;
    } else if (map->tool == TOOL_RESIZE) {
        resizeTo(editor, box);
    }
}

static void finishDrag(Editor *editor, const Brush *brush)
{
    MapEditor *map = editor->mapEditor;
    Box box = draggedBox(map);
    if (map->drag == DRAG_PICK) {
        Point tile = nearestOnGrid(map, map->dragEnd);
        editor->pick.box = editor->pick.shape == PICK_TILE ? (Box){tile, tile} : box;
        editor->pick.isDone = editor->pick.owner != 0;
    } else if (map->drag == DRAG_MOVE) {
        moveTiles(map->grid, map->selection, subtractPoints(box.from, map->selection.from));
        map->selection = box;
    } else {
        finishTool(editor, brush);
    }
    map->drag = DRAG_NONE;
    endStroke(map->grid, &editor->failures);
}

static void eraseTo(MapEditor *map, Point from)
{
    Brush eraser = {.parts = map->erasesFigures ? TILE_ENTITY : TILE_WHOLE};
    paintLine(map->grid, from, map->dragEnd, &eraser);
}

static void continueDrag(MapEditor *map, const Brush *brush, bool isNew)
{
    Point from = map->dragEnd;
    map->dragEnd = map->pointed;
    if (map->drag != DRAG_TOOL || (!isNew && samePoint(from, map->dragEnd))) {
        return;
    }
    if (map->tool == TOOL_BRUSH) {
        paintLine(map->grid, from, map->dragEnd, brush);
    } else if (map->tool == TOOL_ERASER) {
        eraseTo(map, from);
    }
}

static void pasteAtPointer(Editor *editor)
{
    MapEditor *map = editor->mapEditor;
    pasteTiles(map->grid, map->pointed, &map->clipboard);
    endStroke(map->grid, &editor->failures);
    Point last = addPoints(map->pointed, addPoints(map->clipboard.size, (Point){-1, -1}));
    map->selection = (Box){map->pointed, nearestOnGrid(map, last)};
    map->hasSelection = true;
    map->isPasting = false;
}

static void beginDrag(Editor *editor)
{
    MapEditor *map = editor->mapEditor;
    bool isInside = insideGrid(map->grid, map->pointed);
    map->dragStart = map->dragEnd = map->pointed;
    if (editor->pick.owner) {
        map->drag = isInside ? DRAG_PICK : DRAG_NONE;
    } else if (!showsDrawingTools(editor)) {
        return;
    } else if (map->isPasting && isInside) {
        pasteAtPointer(editor);
    } else if (map->hasSelection && boxContains(map->selection, map->pointed)) {
        map->drag = DRAG_MOVE;
    } else {
        map->hasSelection = false;
        map->erasesFigures = isInside && gridTile(map->grid, map->pointed).type;
        map->drag = isInside || map->tool == TOOL_RESIZE ? DRAG_TOOL : DRAG_NONE;
    }
}

void useDrawingTool(Editor *editor)
{
    MapEditor *map = editor->mapEditor;
    const Input *input = editor->ui->input;
    Arena arena = {0};
    Brush brush = currentBrush(editor, &arena);
    map->hasSelection &= insideGrid(map->grid, map->selection.to);
    bool begins = map->drag == DRAG_NONE && input->clicked && map->isPointing;
    if (map->drag == DRAG_NONE) {
        map->edge = nearestEdge(map);
    }
    if (begins) {
        beginDrag(editor);
    }
    if (map->drag != DRAG_NONE) {
        continueDrag(map, &brush, begins);
        if (!input->clickHeld) {
            finishDrag(editor, &brush);
        }
    } else if (input->rightClicked && map->isPointing && showsDrawingTools(editor)) {
        pickBrush(editor);
    }
    freeArena(&arena);
}

void giveSideToSelection(Editor *editor)
{
    MapEditor *map = editor->mapEditor;
    if (!map->hasSelection || !map->grid) {
        return;
    }
    Arena arena = {0};
    FOR_EACH_TILE (tile, map->selection) {
        Brush brush = {gridTile(map->grid, tile), TILE_ENTITY};
        if (holdsUnit(editor, brush.contents)) {
            brush.contents.changes =
                changesWithSide(brush.contents.changes, map->brush.side.text, &arena);
            paintTile(map->grid, tile, &brush);
        }
    }
    endStroke(map->grid, &editor->failures);
    freeArena(&arena);
}

typedef enum SelectionAction {
    SELECTION_CUT,
    SELECTION_COPY,
    SELECTION_PASTE,
    SELECTION_MIRROR_ACROSS,
    SELECTION_MIRROR_DOWN,
    SELECTION_CLEAR,
    SELECTION_ACTION_COUNT
} SelectionAction;

static const EditorButton SELECTION_BUTTONS[SELECTION_ACTION_COUNT] = {
    {"editor.selection.cut", "editor_cut", .shortcut = {SDLK_x, .control = true}},
    {"editor.selection.copy", "editor_copy", .shortcut = {SDLK_c, .control = true}},
    {"editor.selection.paste", "editor_paste", .shortcut = {SDLK_v, .control = true}},
    {"editor.selection.mirror_across", "editor_mirror_across", .shortcut.key = SDLK_x},
    {"editor.selection.mirror_down", "editor_mirror_down", .shortcut.key = SDLK_y},
    {"editor.selection.clear", "editor_eraser", .shortcut.key = SDLK_DELETE}};

static bool canActOnSelection(const MapEditor *map, SelectionAction action)
{
    bool mirrors = action == SELECTION_MIRROR_ACROSS || action == SELECTION_MIRROR_DOWN;
    return map->drag == DRAG_NONE &&
           (action == SELECTION_PASTE ? map->clipboard.size.x > 0
                                      : map->hasSelection || (mirrors && map->isPasting));
}

static void actOnSelection(Editor *editor, SelectionAction action)
{
    MapEditor *map = editor->mapEditor;
    Mirror mirror = action == SELECTION_MIRROR_ACROSS ? MIRROR_LEFT_RIGHT : MIRROR_TOP_BOTTOM;
    if (action == SELECTION_CUT) {
        cutTiles(map->grid, map->selection, &map->clipboard);
    } else if (action == SELECTION_COPY) {
        copyTiles(map->grid, map->selection, &map->clipboard);
    } else if (action == SELECTION_PASTE) {
        chooseTool(editor, TOOL_SELECT);
        map->isPasting = true;
        map->hasSelection = false;
    } else if (action == SELECTION_CLEAR) {
        paintBox(map->grid, map->selection, true, &(Brush){.parts = TILE_WHOLE});
    } else if (map->isPasting) {
        mirrorBlock(&map->clipboard, mirror);
    } else {
        mirrorTiles(map->grid, map->selection, mirror);
    }
    endStroke(map->grid, &editor->failures);
}

void doSelectionBar(Editor *editor, Rect box)
{
    enum { PADDING = 7, STEP = ICON_BUTTON_SIZE + ICON_BUTTON_GAP };
    MapEditor *map = editor->mapEditor;
    if (!map->grid || !showsDrawingTools(editor)) {
        return;
    }
    if (pressesShortcut(editor, (Shortcut){SDLK_a, .control = true})) {
        chooseTool(editor, TOOL_SELECT);
        map->selection = wholeGrid(map);
        map->hasSelection = true;
    }
    bool isShown = map->tool == TOOL_SELECT;
    Rect panel = {box.x + PADDING, box.y + PADDING,
                  SELECTION_ACTION_COUNT * STEP - ICON_BUTTON_GAP + 2 * PADDING,
                  ICON_BUTTON_SIZE + 2 * PADDING};
    if (isShown) {
        addPanel(editor->ui, panel, editor->ui->colours->border);
    }
    for (SelectionAction action = 0; action < SELECTION_ACTION_COUNT; action++) {
        EditorButton button = SELECTION_BUTTONS[action];
        button.disabled = !canActOnSelection(map, action);
        Rect place = {panel.x + PADDING + (int)action * STEP, panel.y + PADDING, ICON_BUTTON_SIZE,
                      ICON_BUTTON_SIZE};
        if (isShown ? doEditorButton(editor, place, &button)
                    : !button.disabled && pressesShortcut(editor, button.shortcut)) {
            actOnSelection(editor, action);
        }
    }
}
