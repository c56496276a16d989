/* Draws the map as the stage would, and over it the grid, the heat map, the mistakes, what the
 * forms point out and what the tool is about to do. Only tiles in view are visited. */
#include "editor/map/map_editor.h"
#include "engine/tile_layer.h"
#include "stage/draw/battlefield.h"
#include "stage/draw/figures.h"

#define PREVIEW_OPACITY 0.7

/* In points. Smaller tiles get no grid, and smaller ones than the second no previews. */
enum { SMALLEST_GRID_TILE = 10, SMALLEST_PREVIEW_TILE = 7, RULER_SPACING = 26 };

typedef struct Marker {
    const Editor *editor;
    const MapEditor *map;
    const DrawContext *draw;
    View view;
    Canvas *canvas;
    const Palette *colours;
    double point; /* in pixels */
    double tile;  /* in points */
    Box visible;
} Marker;

static Rect pixelsOfTiles(const Marker *marker, Box box)
{
    Vec2 from =
        worldToScreen(&marker->view, (Vec2){box.from.x * TILE_SIZE, box.from.y * TILE_SIZE});
    Vec2 to = worldToScreen(&marker->view,
                            (Vec2){(box.to.x + 1) * TILE_SIZE, (box.to.y + 1) * TILE_SIZE});
    return (Rect){from.x, from.y, to.x - from.x, to.y - from.y};
}

static void markTiles(const Marker *marker, Box box, Colour colour, double fill)
{
    Rect area = pixelsOfTiles(marker, box);
    Vec2 corners[4];
    for (int i = 0; i < 4; i++) {
        corners[i] = rectCorner(area, i);
    }
    if (fill > 0) {
        fillRect(marker->canvas, area, fadeColour(colour, fill));
    }
    outlineQuad(marker->canvas, corners, round(2 * marker->point), colour);
}

static void drawMarkText(const Marker *marker, Vec2 pixel, Colour colour, const char *text)
{
    marker->canvas->scale = marker->point;
    drawOutlinedText(&marker->editor->engine->fonts, (TextStyle){FONT_BOLD, 12, colour},
                     scaleVec(pixel, 1 / marker->point), text);
    marker->canvas->scale = 1;
}

static void drawGridAndRulers(const Marker *marker)
{
    Rect area = pixelsOfTiles(marker, marker->visible);
    Rect free = marker->map->camera.viewport.free;
    Colour line = fadeColour(marker->colours->text, 0.16);
    bool hasLines = marker->tile >= SMALLEST_GRID_TILE;
    int every = 1;
    while (every * marker->tile < RULER_SPACING) {
        every *= every == 1 ? 5 : 2;
    }
    Vec2 rulers = {fmax(area.x, free.x) - 11 * marker->point,
                   fmax(area.y, free.y) - 9 * marker->point};
    for (int x = marker->visible.from.x; x <= marker->visible.to.x; x++) {
        Rect cell = pixelsOfTiles(marker, (Box){{x, 0}, {x, 0}});
        fillRect(marker->canvas, (Rect){cell.x, area.y, hasLines, area.h}, line);
        if (x % every == 0) {
            drawMarkText(marker, (Vec2){rectCentre(cell).x, rulers.y}, marker->colours->dim,
                         formatLine("%d", x).text);
        }
    }
    for (int y = marker->visible.from.y; y <= marker->visible.to.y; y++) {
        Rect cell = pixelsOfTiles(marker, (Box){{0, y}, {0, y}});
        fillRect(marker->canvas, (Rect){area.x, cell.y, area.w, hasLines}, line);
        if (y % every == 0) {
            drawMarkText(marker, (Vec2){rulers.x, rectCentre(cell).y}, marker->colours->dim,
                         formatLine("%d", y).text);
        }
    }
}

static void drawHeatSpot(const Marker *marker, Point tile, double share, Colour colour)
{
    Engine *engine = marker->editor->engine;
    if (share > 0 && boxContains(marker->visible, tile)) {
        Rect area = pixelsOfTiles(marker, (Box){tile, tile});
        double size = fmax(area.w, 8 * marker->point) * (0.7 + 1.8 * sqrt(share));
        drawImage(marker->canvas, imageOf(&engine->art, engine->content->style.shapes.glow),
                  rectAround(rectCentre(area), size, size), fadeColour(colour, 0.5 + 0.4 * share),
                  BLEND_NORMAL);
        fillDisc(marker->canvas, rectCentre(area), fmin(area.w * (0.1 + 0.3 * sqrt(share)), 48),
                 colour);
    }
}

/* The wizards' falls are the fewer and matter more, so they go on top. */
static void drawFalls(const Marker *marker, const PlaytestResults *results)
{
    double most = results->mostFalls;
    for (int i = 0; i < results->falls.count; i++) {
        const FallCount *falls = &results->falls.items[i];
        drawHeatSpot(marker, falls->tile, (falls->wizards + falls->others) / most,
                     falls->others > 0 ? marker->colours->accent : marker->colours->bad);
    }
    for (int i = 0; i < results->falls.count; i++) {
        const FallCount *falls = &results->falls.items[i];
        drawHeatSpot(marker, falls->tile, falls->wizards / most, marker->colours->bad);
    }
}

static void drawMistakes(const Marker *marker)
{
    const Problems *problems = &marker->editor->problems;
    Engine *engine = marker->editor->engine;
    for (int i = problems->list.count - 1; i >= 0; i--) {
        const Problem *problem = &problems->list.items[i];
        if (problem->isOnMap && problem->hasTile && boxContains(marker->visible, problem->tile)) {
            bool isError = problem->diagnostic.severity == SEVERITY_ERROR;
            Colour colour = isError ? marker->colours->bad : marker->colours->warning;
            Box box = {problem->tile, problem->tile};
            Vec2 corner = rectCorner(pixelsOfTiles(marker, box), 1);
            markTiles(marker, box, colour, 0.25);
            fillDisc(marker->canvas, corner, fmin(20 * marker->point, 48), colour);
            drawFitted(marker->canvas, imageOf(&engine->art, engine->content->style.icons.alert),
                       rectAround(corner, 14 * marker->point, 14 * marker->point),
                       marker->colours->ink);
        }
    }
}

static void drawHighlights(const Marker *marker)
{
    for (int i = 0; i < marker->editor->highlights.count; i++) {
        const MapHighlight *highlight = &marker->editor->highlights.items[i];
        Rect area = pixelsOfTiles(marker, highlight->box);
        if (rectsOverlap(area, (Rect){0, 0, marker->view.size.x, marker->view.size.y})) {
            markTiles(marker, highlight->box, highlight->colour, 0.15);
            drawMarkText(marker, (Vec2){rectCentre(area).x, area.y - 8 * marker->point},
                         highlight->colour, highlight->label);
        }
    }
}

static void previewTile(const Marker *marker, Point tile, TileContents contents)
{
    if (!boxContains(marker->visible, tile)) {
        return;
    }
    const Content *content = marker->map->picture.draft->content;
    const Terrain *terrain = terrainOfContents(content, contents);
    const EntityType *type = typeOfContents(content, contents);
    if (terrain) {
        Scenery scenery = {.battle = marker->draw->stage.shown,
                           .theme = marker->draw->stage.scenario->theme,
                           .art = &marker->editor->engine->art};
        drawTerrainSample(&scenery, &marker->view, terrain, tile,
                          fadeColour(WHITE, PREVIEW_OPACITY));
    }
    if (type) {
        drawFaintFigure(marker->draw, &marker->view, type, tile);
    }
}

/* The part of the box in which previews are drawn. It may be empty. */
static Box previewedPart(const Marker *marker, Box box)
{
    Box view = marker->tile < SMALLEST_PREVIEW_TILE ? (Box){{0, 0}, {-1, -1}} : marker->visible;
    return (Box){{maxInt(box.from.x, view.from.x), maxInt(box.from.y, view.from.y)},
                 {minInt(box.to.x, view.to.x), minInt(box.to.y, view.to.y)}};
}

static void previewShape(const Marker *marker, Box box, TileContents contents)
{
    const MapEditor *map = marker->map;
    if (map->tool == TOOL_LINE) {
        Point end = {box.from.x + box.to.x - map->dragStart.x,
                     box.from.y + box.to.y - map->dragStart.y};
        for (int step = 0; step <= lineSteps(map->dragStart, end); step++) {
            Point tile = tileAlongLine(map->dragStart, end, step);
            previewTile(marker, tile, contents);
            markTiles(marker, (Box){tile, tile}, marker->colours->accent, 0);
        }
        return;
    }
    Box inside = {addPoints(box.from, (Point){1, 1}), addPoints(box.to, (Point){-1, -1})};
    Box part = previewedPart(marker, box);
    FOR_EACH_TILE (tile, part) {
        if (map->tool == TOOL_RECTANGLE || !boxContains(inside, tile)) {
            previewTile(marker, tile, contents);
        }
    }
    markTiles(marker, box, marker->colours->accent, 0);
}

/* Of tiles that are being moved or pasted. */
static void previewBlock(const Marker *marker, Box box)
{
    const MapEditor *map = marker->map;
    Box part = previewedPart(marker, box);
    FOR_EACH_TILE (tile, part) {
        Point at = subtractPoints(tile, box.from);
        previewTile(marker, tile,
                    map->isPasting ? *map->clipboard.tiles[at.y * map->clipboard.size.x + at.x]
                                   : gridTile(map->grid, addPoints(map->selection.from, at)));
    }
    markTiles(marker, box, marker->colours->accent, 0);
}

static void drawEdgeHandles(const Marker *marker)
{
    const MapEditor *map = marker->map;
    Box box = map->drag == DRAG_TOOL ? draggedBox(map) : wholeGrid(map);
    Rect area = pixelsOfTiles(marker, box);
    markTiles(marker, box, marker->colours->text, 0);
    for (int edge = 0; edge < STRAIGHT_DIRECTIONS; edge++) {
        Vec2 from = rectCorner(area, edge);
        Vec2 to = rectCorner(area, (edge + 1) % 4);
        bool isHeld = edge == map->edge && (map->isPointing || map->drag == DRAG_TOOL);
        if (isHeld) {
            drawLine(marker->canvas, from, to, 4 * marker->point, marker->colours->accent);
        }
        fillDisc(marker->canvas, lerpVec(from, to, 0.5), fmin(14 * marker->point, 48),
                 isHeld ? marker->colours->accent : marker->colours->text);
    }
}

static void previewTool(const Marker *marker)
{
    const MapEditor *map = marker->map;
    const BrushChoice *brush = &map->brush;
    TileContents contents = {brush->terrain.text, brush->type.text, NULL};
    Box pointed = {map->pointed, map->pointed};
    bool isOnGrid = map->isPointing && insideGrid(map->grid, map->pointed);
    if (map->hasSelection) {
        markTiles(marker, map->selection, marker->colours->text, 0.12);
    }
    if (map->tool == TOOL_RESIZE) {
        drawEdgeHandles(marker);
    } else if (map->drag == DRAG_MOVE) {
        previewBlock(marker, draggedBox(map));
    } else if (map->drag == DRAG_TOOL && map->tool == TOOL_SELECT) {
        markTiles(marker, draggedBox(map), marker->colours->text, 0.12);
    } else if (map->drag == DRAG_TOOL && map->tool >= TOOL_LINE && map->tool <= TOOL_OUTLINE) {
        previewShape(marker, draggedBox(map), contents);
    } else if (isOnGrid && map->isPasting) {
        pointed.to = addPoints(pointed.to, addPoints(map->clipboard.size, (Point){-1, -1}));
        previewBlock(marker, pointed);
    } else if (isOnGrid) {
        previewTile(marker, map->pointed, map->tool < TOOL_ERASER ? contents : (TileContents){0});
        markTiles(marker, pointed,
                  map->tool == TOOL_ERASER ? marker->colours->bad : marker->colours->accent, 0);
    }
}

static void previewPick(const Marker *marker)
{
    const MapEditor *map = marker->map;
    if (map->drag == DRAG_PICK && marker->editor->pick.shape == PICK_BOX) {
        markTiles(marker, draggedBox(map), marker->colours->good, 0.25);
    } else if (map->isPointing && insideGrid(map->grid, map->pointed)) {
        markTiles(marker, (Box){map->pointed, map->pointed}, marker->colours->good, 0.25);
    }
}

static void drawMarkedMap(Editor *editor, const PlaytestResults *falls, double between)
{
    Engine *engine = editor->engine;
    MapEditor *map = editor->mapEditor;
    const Map *shown = &map->picture.scenario.map;
    DrawContext draw = pictureContext(&map->picture, engine, &map->camera, editor->ticks);
    View view = drawingView(&map->camera, between);
    Marker marker = {
        editor,
        map,
        &draw,
        view,
        &engine->canvas,
        paletteOf(engine),
        engine->pointScale,
        TILE_SIZE * view.scale / engine->pointScale,
        visibleCells(&view, (Vec2){TILE_SIZE, TILE_SIZE}, (Point){shown->width, shown->height}, 0)};
    drawMapAndFigures(&draw, &view, between);
    if (map->showsGrid) {
        drawGridAndRulers(&marker);
    }
    if (falls) {
        drawFalls(&marker, falls);
    }
    drawHighlights(&marker);
    drawMistakes(&marker);
    if (editor->pick.owner) {
        previewPick(&marker);
    } else if (showsDrawingTools(editor)) {
        previewTool(&marker);
    }
}

void drawMapEditor(Editor *editor, const PlaytestResults *falls, double between)
{
    MapEditor *map = editor->mapEditor;
    Canvas *canvas = &editor->engine->canvas;
    const Theme *theme = map->picture.scenario.theme;
    beginFrame(canvas, theme ? theme->background : BLACK);
    if (map->grid) {
        drawMarkedMap(editor, falls, between);
    }
    drawUi(editor->ui);
    endTopLayer(&map->picture.cache.picture, canvas);
    flushCanvas(canvas);
}
