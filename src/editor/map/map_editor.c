#include "editor/map/map_editor.h"

#include "camera/bounds.h"

/* A map opens wholly in view, but no larger than this. */
#define LARGEST_OPENING_ZOOM 1.0

enum { VIEW_MARGIN = 20 };

static const EditorButton TOOL_BUTTONS[TOOL_COUNT] = {
    [TOOL_BRUSH] = {"editor.tool.brush", "editor_brush", .shortcut.key = SDLK_b},
    [TOOL_LINE] = {"editor.tool.line", "editor_line", .shortcut.key = SDLK_l},
    [TOOL_RECTANGLE] = {"editor.tool.rectangle", "editor_rectangle", .shortcut.key = SDLK_r},
    [TOOL_OUTLINE] = {"editor.tool.outline", "editor_outline", .shortcut.key = SDLK_o},
    [TOOL_FILL] = {"editor.tool.fill", "editor_fill", .shortcut.key = SDLK_f},
    [TOOL_ERASER] = {"editor.tool.eraser", "editor_eraser", .shortcut.key = SDLK_e},
    [TOOL_PICK] = {"editor.tool.pick", "editor_pick", .shortcut.key = SDLK_i},
    [TOOL_SELECT] = {"editor.tool.select", "editor_select", .shortcut.key = SDLK_m},
    [TOOL_RESIZE] = {"editor.tool.resize", "editor_resize", .shortcut.key = SDLK_v}};

void openMapEditor(Editor *editor)
{
    editor->mapEditor = allocate(1, sizeof *editor->mapEditor);
    editor->mapEditor->brush.terrain = formatLine("%s", editor->draft->content->generator.wall->id);
}

void closeMapEditor(Editor *editor)
{
    freeMapPicture(&editor->mapEditor->picture);
    freeTileBlock(&editor->mapEditor->clipboard);
    free(editor->mapEditor);
    editor->mapEditor = NULL;
}

/* The game's bounds are off, so that the map's edges can be dragged outwards. */
static void fitCameraToMap(Editor *editor, Rect free)
{
    static const CameraScript NO_SCRIPT = {0};
    const Engine *engine = editor->engine;
    MapEditor *map = editor->mapEditor;
    Camera *camera = &map->camera;
    Point size = map->grid ? gridSize(map->grid) : (Point){1, 1};
    Rect world = {0, 0, size.x * TILE_SIZE, size.y * TILE_SIZE};
    Viewport viewport = {engine->pixels,
                         scaleRect(insetRect(free, VIEW_MARGIN), engine->pointScale),
                         engine->mapScale};
    bool isNew = map->document != editor->map;
    if (isNew) {
        initCamera(camera, &engine->content->camera, &NO_SCRIPT, world, &viewport);
        map->document = editor->map;
        map->origin = map->grid ? gridOrigin(map->grid) : (Point){0, 0};
        map->hasSelection = map->isPasting = false;
        map->drag = DRAG_NONE;
    }
    camera->world = world;
    camera->settings.options = engine->settings.camera;
    camera->settings.options.bounded = false;
    camera->settings.options.scrolling = SCROLLING_FOLLOW;
    camera->settings.minZoom =
        fmin(engine->content->camera.minZoom, fitShot(0, &viewport, world).zoom) / 2;
    setViewport(camera, &viewport);
    if (isNew) {
        fitWholeMap(camera, LARGEST_OPENING_ZOOM);
    }
}

/* When a resize is made or undone, the tiles stay where they are on the screen. */
static void followGridOrigin(MapEditor *map)
{
    if (!map->grid || samePoint(map->origin, gridOrigin(map->grid))) {
        return;
    }
    Camera *camera = &map->camera;
    Point moved = subtractPoints(gridOrigin(map->grid), map->origin);
    Vec2 shift = {moved.x * TILE_SIZE, moved.y * TILE_SIZE};
    Point size = gridSize(map->grid);
    map->origin = gridOrigin(map->grid);
    camera->world = (Rect){0, 0, size.x * TILE_SIZE, size.y * TILE_SIZE};
    camera->fitted = false;
    lookAt(camera, subtractVec(focusOf(camera->shot, &camera->viewport), shift), CAMERA_SNAP);
    camera->previous = camera->shot;
}

static CameraInput readEditorCamera(const Editor *editor, bool overMap)
{
    MapEditor *map = editor->mapEditor;
    const Input *input = editor->ui->input;
    map->dragsView = input->dragging ? map->dragsView : overMap;
    CameraInput controls = {.pointer = input->pointer,
                            .dragging = input->dragging && map->dragsView,
                            .drag = input->drag,
                            .pinch = input->touch.pinch,
                            .wheel = overMap ? input->wheel : 0};
    Vec2 pan = {input->held[ACTION_PAN_RIGHT] - input->held[ACTION_PAN_LEFT],
                input->held[ACTION_PAN_DOWN] - input->held[ACTION_PAN_UP]};
    map->ignoresPanKeys =
        (input->key.mod & (KMOD_CTRL | KMOD_GUI)) || (map->ignoresPanKeys && vecLength(pan) > 0);
    if (!editor->isTyping && !map->ignoresPanKeys) {
        controls.pan = editor->ui->focus ? (Vec2){0, 0} : pan;
        controls.zoomSteps = input->repeated[ACTION_ZOOM_IN] - input->repeated[ACTION_ZOOM_OUT];
    }
    return controls;
}

/* Any tile can come to the middle of the view, and the map goes no further than that. */
static void keepMapInView(Camera *camera)
{
    Vec2 focus = focusOf(camera->shot, &camera->viewport);
    Vec2 excess = subtractVec(focus, clampToRect(focus, camera->world));
    camera->battle.centre = subtractVec(camera->battle.centre, excess);
    camera->shot.centre = subtractVec(camera->shot.centre, excess);
}

static void explainPointedMistake(Editor *editor, const View *view)
{
    const MapEditor *map = editor->mapEditor;
    for (int i = editor->problems.list.count - 1; i >= 0; i--) {
        const Problem *problem = &editor->problems.list.items[i];
        if (problem->isOnMap && problem->hasTile && samePoint(problem->tile, map->pointed)) {
            double size = TILE_SIZE * view->scale;
            Rect box = rectAround(worldToScreen(view, tileCentre(problem->tile)), size, size);
            offerTooltip(editor,
                         (WidgetState){.showsTooltip = map->isPointing && map->drag == DRAG_NONE},
                         scaleRect(box, 1 / editor->ui->scale), describePointedTile(editor).text,
                         problem->diagnostic.message);
        }
    }
}

void doMapEditor(Editor *editor, Rect free)
{
    MapEditor *map = editor->mapEditor;
    Ui *ui = editor->ui;
    const Input *input = ui->input;
    bool overMap = input->pointerInside && !uiCovers(ui, input->pointer);
    if (overMap &&
        (input->clicked || (editor->hasPointerMoved && !editor->isTyping && !ui->grabbed))) {
        ui->focus = 0;
    }
    map->grid = gridOf(editor->map, editor->draft->content);
    fitCameraToMap(editor, free);
    followGridOrigin(map);
    if (editor->wantsLook) {
        editor->wantsLook = false;
        lookAt(&map->camera,
               lerpVec(tileCentre(editor->look.from), tileCentre(editor->look.to), 0.5),
               CAMERA_GLIDE);
    }
    CameraInput controls = readEditorCamera(editor, overMap);
    doCamera(&map->camera, &controls);
    keepMapInView(&map->camera);
    View view = cameraView(&map->camera);
    map->isPointing = overMap && map->grid;
    if (input->pointerInside) {
        map->pointed = tileAt(screenToWorld(&view, input->pointer));
    }
    if (map->grid) {
        useDrawingTool(editor);
        followGridOrigin(map);
        explainPointedMistake(editor, &view);
    } else {
        const char *fault = documentFault(editor->map);
        addParagraph(ui, rectAround(rectCentre(free), free.w - 80, 80),
                     (TextStyle){FONT_TEXT, 16, ui->colours->warning}, ALIGN_CENTRE,
                     fault ? fault : editorPhrase(editor, "editor.no_grid"));
    }
    updateMapPicture(&map->picture, map->grid, editor->draft);
}

static Rect nextToolPlace(Rect *column)
{
    Rect place = cutTop(column, ICON_BUTTON_SIZE);
    cutTop(column, ICON_BUTTON_GAP);
    return place;
}

void doToolColumn(Editor *editor, Rect *box)
{
    enum { PADDING = 7, GROUP_GAP = 10, BUTTONS = TOOL_COUNT + 2 };
    MapEditor *map = editor->mapEditor;
    Ui *ui = editor->ui;
    cutLeft(box, PADDING);
    Rect panel = cutLeft(box, ICON_BUTTON_SIZE + 2 * PADDING);
    panel.y += PADDING;
    panel.h =
        BUTTONS * (ICON_BUTTON_SIZE + ICON_BUTTON_GAP) - ICON_BUTTON_GAP + GROUP_GAP + 2 * PADDING;
    addPanel(ui, panel, ui->colours->border);
    Rect column = insetRect(panel, PADDING);
    for (DrawingTool tool = 0; tool < TOOL_COUNT; tool++) {
        EditorButton button = TOOL_BUTTONS[tool];
        button.on = map->tool == tool && showsDrawingTools(editor);
        button.disabled = editor->pick.owner != 0;
        if (doEditorButton(editor, nextToolPlace(&column), &button)) {
            chooseTool(editor, tool);
        }
    }
    cutTop(&column, GROUP_GAP);
    map->showsGrid ^= doEditorButton(editor, nextToolPlace(&column),
                                     &(EditorButton){"editor.grid", "editor_grid",
                                                     .shortcut.key = SDLK_g, .on = map->showsGrid});
    EditorButton fit = {"editor.fit", editor->engine->content->style.icons.overview,
                        .shortcut.key = SDLK_z};
    bool resets = !editor->isTyping && ui->input->pressed[ACTION_RESET_VIEW];
    if ((doEditorButton(editor, nextToolPlace(&column), &fit) || resets) && map->document) {
        fitWholeMap(&map->camera, LARGEST_OPENING_ZOOM);
    }
}

static Line describeBoxSize(Box box)
{
    return formatLine("%d × %d", box.to.x - box.from.x + 1, box.to.y - box.from.y + 1);
}

Line describePointedTile(const Editor *editor)
{
    const MapEditor *map = editor->mapEditor;
    const Strings *strings = &editor->engine->strings;
    if (!map->grid) {
        return (Line){""};
    }
    if (map->drag != DRAG_NONE && map->tool != TOOL_BRUSH && map->tool != TOOL_ERASER) {
        return describeBoxSize(draggedBox(map));
    }
    if (!map->isPointing || !insideGrid(map->grid, map->pointed)) {
        return describeBoxSize(wholeGrid(map));
    }
    TileContents contents = gridTile(map->grid, map->pointed);
    const Terrain *terrain = terrainOfContents(editor->draft->content, contents);
    const EntityType *type = typeOfContents(editor->draft->content, contents);
    const Node *side = findValue(contents.changes, "side");
    Line text = formatLine("[%d, %d]   %s", map->pointed.x, map->pointed.y,
                           translate(strings, type      ? type->name
                                              : terrain ? terrain->name
                                                        : NULL));
    return side ? formatLine("%s (%s)", text.text, side->text) : text;
}
