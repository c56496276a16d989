/* The side panel of the Map tab: every terrain, object and unit, to paint with. */
#include "editor/map/map_editor.h"
#include "stage/ground/joins.h"

enum { SWATCH_SIZE = 58, SWATCH_GAP = 4, PALETTE_ROW = 32, PALETTE_GAP = 6 };

typedef enum PaletteGroup {
    GROUP_TERRAIN,
    GROUP_OBJECTS,
    GROUP_WIZARDS,
    GROUP_OTHERS,
    GROUP_COUNT
} PaletteGroup;

static const char *const GROUP_KEYS[GROUP_COUNT] = {
    "editor.palette.terrain", "editor.palette.objects", "editor.palette.wizards",
    "editor.palette.others"};

/* It has a terrain or a type. */
typedef struct PaletteItem {
    const char *id, *name, *help;
    const Terrain *terrain;
    const EntityType *type;
} PaletteItem;

typedef ARRAY(PaletteItem) PaletteItems;

static PaletteItem itemOfTerrain(const Terrain *terrain)
{
    return (PaletteItem){terrain->id, terrain->name, terrain->help, terrain, NULL};
}

static PaletteItem itemOfType(const EntityType *type)
{
    return (PaletteItem){type->id, type->name, type->help, NULL, type};
}

/* A search goes through every group. */
static void offerPaletteItem(const Editor *editor, PaletteItems *items, PaletteGroup group,
                             PaletteItem item)
{
    const char *search = editor->mapEditor->search.text;
    if (*search ? matchesSearchText(item.id, search) ||
                      matchesSearchText(translate(&editor->engine->strings, item.name), search)
                : (int)group == editor->mapEditor->paletteGroup) {
        ARRAY_PUSH(items, item);
    }
}

static PaletteItems listPaletteItems(const Editor *editor)
{
    const Content *content = editor->draft->content;
    PaletteItems items = {0};
    FOR_EACH_RECORD (Terrain, terrain, content, CATALOGUE_TERRAIN) {
        offerPaletteItem(editor, &items, GROUP_TERRAIN, itemOfTerrain(terrain));
    }
    FOR_EACH_RECORD (EntityType, type, content, CATALOGUE_OBJECTS) {
        offerPaletteItem(editor, &items, GROUP_OBJECTS, itemOfType(type));
    }
    FOR_EACH_RECORD (EntityType, type, content, CATALOGUE_UNITS) {
        offerPaletteItem(editor, &items,
                         hasFaction(type, WIZARDS_ID) ? GROUP_WIZARDS : GROUP_OTHERS,
                         itemOfType(type));
    }
    return items;
}

static void addTerrainPicture(Ui *ui, Rect box, const Theme *theme, const Terrain *terrain)
{
    addSprite(ui, box,
              themedSprite(theme, terrain->style == STYLE_WALL ? theme->face : theme->floor),
              WHITE);
    if (terrain->style == STYLE_WALL || terrain->style == STYLE_FLOOR) {
        return;
    }
    const char *sprite = themedSprite(theme, terrain->sprite);
    const Sheet *sheet = sheetOf(&ui->engine->art, sprite);
    if (terrain->style != STYLE_PATCH || sheet->rows != 2) {
        addSprite(ui, box, sprite, WHITE);
        return;
    }
    for (int i = 0; i < 4; i++) {
        Point cell = {i % 2, i / 2};
        const Image *quarter = joinQuarter(sheet, cornerOfQuarter(cell), false, false, false);
        if (quarter) {
            addPicture(ui,
                       (Rect){box.x + cell.x * box.w / 2, box.y + cell.y * box.h / 2, box.w / 2,
                              box.h / 2},
                       quarter);
        }
    }
}

static void addItemPicture(const Editor *editor, Rect box, const PaletteItem *item)
{
    const Scenario *scenario = editor->draft->scenario;
    const Theme *theme = scenario && scenario->theme
                             ? scenario->theme
                             : editor->draft->content->skirmish.themes.items[0];
    if (item->terrain) {
        addTerrainPicture(editor->ui, insetRect(box, 7), theme, item->terrain);
    } else {
        addSprite(editor->ui, insetRect(box, 3), themedSprite(theme, item->type->sprite),
                  item->type->tint);
    }
}

static void chooseItem(Editor *editor, const PaletteItem *item)
{
    MapEditor *map = editor->mapEditor;
    map->brush.terrain = formatLine("%s", item->terrain ? item->id : "");
    map->brush.type = formatLine("%s", item->type ? item->id : "");
    map->brush.changes = NULL;
    editor->ui->focus = editor->ui->input->clicked || editor->isTyping ? 0 : editor->ui->focus;
    if (map->tool >= TOOL_ERASER) {
        chooseTool(editor, TOOL_BRUSH);
    }
}

static void doSwatch(Editor *editor, Rect box, const PaletteItem *item)
{
    const BrushChoice *brush = &editor->mapEditor->brush;
    const Strings *strings = &editor->engine->strings;
    Line id = formatLine("editor.%s.%s", item->terrain ? "terrain" : "type", item->id);
    Button button = {
        .id = id.text,
        .on = strcmp(item->id, (item->terrain ? &brush->terrain : &brush->type)->text) == 0,
        .face = FACE_BLANK};
    WidgetState state = doButton(editor->ui, box, &button);
    addItemPicture(editor, box, item);
    offerTooltip(editor, state, box, item->name ? translate(strings, item->name) : item->id,
                 translate(strings, item->help));
    if (state.activated) {
        chooseItem(editor, item);
    }
}

static void doSwatches(Editor *editor, Rect box, const PaletteItems *items)
{
    enum { STEP = SWATCH_SIZE + SWATCH_GAP, SCROLL_ROOM = 10 };
    int *first = &editor->mapEditor->paletteRow;
    int columns = maxInt(1, (int)((box.w - SCROLL_ROOM + SWATCH_GAP) / STEP));
    int rows = maxInt(1, (int)((box.h + SWATCH_GAP) / STEP));
    doRowScrolling(editor, &box, "editor.palette.scroll", (items->count + columns - 1) / columns,
                   rows, first);
    for (int i = 0; i < columns * rows && *first * columns + i < items->count; i++) {
        Point cell = {i % columns, i / columns};
        doSwatch(editor,
                 (Rect){box.x + cell.x * STEP, box.y + cell.y * STEP, SWATCH_SIZE, SWATCH_SIZE},
                 &items->items[*first * columns + i]);
    }
    if (items->count == 0) {
        addLabel(editor->ui, cutTop(&box, SWATCH_SIZE),
                 (TextStyle){FONT_TEXT, 15, editor->ui->colours->dim}, ALIGN_CENTRE,
                 editorPhrase(editor, "editor.no_match"));
    }
}

static void doGroupButtons(Editor *editor, Rect row)
{
    MapEditor *map = editor->mapEditor;
    double step = floor((row.w + SWATCH_GAP) / GROUP_COUNT);
    for (int group = 0; group < GROUP_COUNT; group++) {
        EditorButton button = {GROUP_KEYS[group], .label = editorPhrase(editor, GROUP_KEYS[group]),
                               .on = group == map->paletteGroup && !*map->search.text};
        if (doEditorButton(editor, (Rect){row.x + group * step, row.y, step - SWATCH_GAP, row.h},
                           &button)) {
            map->paletteGroup = group;
            map->paletteRow = 0;
            map->search = (Line){""};
        }
    }
}

/* The usual side, the map's sides, and then those of the content that the map does not have yet. */
static void doSideChoice(Editor *editor, Rect row)
{
    MapEditor *map = editor->mapEditor;
    const Map *loaded = editor->draft->scenario ? &editor->draft->scenario->map : NULL;
    Names sides = {0};
    ARRAY_PUSH(&sides, "");
    for (Side side = 0; loaded && side < loaded->sideCount; side++) {
        ARRAY_PUSH(&sides, loaded->sides[side].id);
    }
    FOR_EACH_RECORD (Faction, side, editor->draft->content, CATALOGUE_SIDES) {
        if (!loaded || findSide(loaded, side->id) == SIDE_NONE) {
            ARRAY_PUSH(&sides, side->id);
        }
    }
    int index = sides.count - 1;
    while (index > 0 && strcmp(sides.items[index], map->brush.side.text) != 0) {
        index--;
    }
    const char *shown = *map->brush.side.text ? map->brush.side.text
                                              : editorPhrase(editor, "editor.palette.usual_side");
    int step = doChoice(editor->ui, row, "editor.palette.side", shown);
    if (step != 0) {
        map->brush.side = formatLine("%s", sides.items[stepIndex(index, step, sides.count)]);
        giveSideToSelection(editor);
    }
    ARRAY_FREE(&sides);
}

static void addChosenItem(Editor *editor, Rect box)
{
    Ui *ui = editor->ui;
    const BrushChoice *brush = &editor->mapEditor->brush;
    TileContents contents = {brush->terrain.text, brush->type.text, NULL};
    const Terrain *terrain = terrainOfContents(editor->draft->content, contents);
    const EntityType *type = typeOfContents(editor->draft->content, contents);
    if (!terrain && !type) {
        return;
    }
    PaletteItem item = terrain ? itemOfTerrain(terrain) : itemOfType(type);
    addItemPicture(editor, cutLeft(&box, box.h), &item);
    cutLeft(&box, PALETTE_GAP);
    addLabel(ui, cutTop(&box, 26), (TextStyle){FONT_HEADING, 20, ui->colours->accent}, ALIGN_LEFT,
             item.name ? translate(stringsOf(ui), item.name) : item.id);
    TextStyle style = {FONT_TEXT, 13, ui->colours->dim};
    const char *help = item.help ? translate(stringsOf(ui), item.help) : item.id;
    Line first = takeLine(&ui->engine->fonts, style, &help, box.w);
    addLabel(ui, cutTop(&box, lineHeight(style)), style, ALIGN_LEFT, first.text);
    addLabel(ui, cutTop(&box, lineHeight(style)), style, ALIGN_LEFT, help);
}

void doTilePalette(Editor *editor, Rect box)
{
    MapEditor *map = editor->mapEditor;
    if (pressesShortcut(editor, (Shortcut){SDLK_f, .control = true})) {
        focusWidget(editor->ui, "editor.palette.search");
        map->search = (Line){""};
    }
    if (doSearchBox(editor, cutTop(&box, PALETTE_ROW), "editor.palette.search", &map->search)) {
        map->paletteRow = 0;
    }
    cutTop(&box, PALETTE_GAP);
    doGroupButtons(editor, cutTop(&box, PALETTE_ROW));
    cutTop(&box, PALETTE_GAP);
    Rect side = cutBottom(&box, PALETTE_ROW);
    cutBottom(&box, PALETTE_GAP);
    addChosenItem(editor, cutBottom(&box, 66));
    PaletteItems items = listPaletteItems(editor);
    if (editor->isTyping && editor->ui->input->pressed[ACTION_CONFIRM] && items.count > 0) {
        chooseItem(editor, &items.items[0]);
    }
    doSwatches(editor, box, &items);
    doSideChoice(editor, side);
    ARRAY_FREE(&items);
}
