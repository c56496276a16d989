/* The Mission tab: the open map's own keys, and the changes of one unit or object on it. */
#include "content/definitions/fields.h"
#include "content/maps/text_map.h"
#include "editor/forms/field_options.h"
#include "editor/forms/form_widgets.h"
#include "editor/forms/tabs.h"
#include "project/map_grid.h"

#define PLACED_ID "forms.placed"

static const char *const MISSION_PINNED[] = {"name",       "help",     "theme", "fog",
                                             "objectives", "triggers", NULL};
static const char *const MISSION_HIDDEN[] = {"grid", "legend", "generator", "size", "sizes", NULL};
static const char *const PLACED_PINNED[] = {"side", "orders", NULL};

static MissionTab *missionTabOf(Editor *editor)
{
    MissionTab *tab = &editor->forms->mission;
    if (tab->map != editor->map) {
        *tab = (MissionTab){.map = editor->map};
    }
    tab->form.subject = (FormSubject){&TEXT_MAP_SCHEMA, editor->map, .pinned = MISSION_PINNED,
                                      .hidden = MISSION_HIDDEN};
    return tab;
}

/* Returns the id of its type, or NULL if nothing stands there. */
static const char *aimAtPlaced(Editor *editor, Form *form, Point tile)
{
    const Content *content = editor->draft->content;
    const MapGrid *grid = gridOf(editor->map, content);
    const char *type = grid && insideGrid(grid, tile) ? gridTile(grid, tile).type : NULL;
    const Record *record = type ? findRecord(content->catalogues, CATALOGUE_ENTITIES, type) : NULL;
    if (!record) {
        return NULL;
    }
    bool isUnit = findRecord(content->catalogues, CATALOGUE_UNITS, type) != NULL;
    form->subject = (FormSubject){isUnit ? &UNIT_SCHEMA : &OBJECT_SCHEMA,
                                  editor->map,
                                  keyPath(pathOf("legend"), gridLetter(grid, tile)),
                                  record->node,
                                  PLACED_PINNED,
                                  .isPlaced = true,
                                  .tile = tile};
    return type;
}

static bool openPlaced(Editor *editor, MissionTab *tab, Point tile)
{
    tab->placed = (Form){0};
    tab->showsPlaced = aimAtPlaced(editor, &tab->placed, tile) != NULL;
    return tab->showsPlaced;
}

/* Returns false if it has gone, or the user has left it. */
static bool doPlacedForm(FormView view, MissionTab *tab, Rect box)
{
    Point tile = tab->placed.subject.tile;
    const char *type = aimAtPlaced(view.editor, &tab->placed, tile);
    if (!type) {
        return false;
    }
    view.form = &tab->placed;
    const char *name = optionOfRecord(view.editor, CATALOGUE_ENTITIES, type).label;
    Line title = formatLine("%s [%d, %d]", name ? name : type, tile.x, tile.y);
    bool closes = doFormHeading(&view, cutTop(&box, HEADING_HEIGHT), title.text, true);
    cutTop(&box, PANEL_GAP);
    highlightTiles(view.editor, (Box){tile, tile}, view.ui->colours->accent, name);
    doForm(&view, box);
    return !closes;
}

static void doMissionButtons(const FormView *view, MissionTab *tab, Rect box)
{
    Editor *editor = view->editor;
    Box picked;
    doStarters(view, cutLeft(&box, (box.w - PANEL_GAP) / 2));
    cutLeft(&box, PANEL_GAP);
    if (doPanelButton(editor, box, PLACED_ID, false)) {
        startPick(editor, PLACED_ID, PICK_TILE);
    } else if (takePick(editor, PLACED_ID, &picked) && !openPlaced(editor, tab, picked.from)) {
        showStatus(editor, editorPhrase(editor, "forms.nothing_placed"));
    }
}

static void addPickPrompt(Ui *ui, Rect box, const char *text)
{
    addPanel(ui, box, ui->colours->accent);
    addCutText(ui, insetRect(box, 12), (TextStyle){FONT_BOLD, 16, ui->colours->accent}, 2, text);
}

void doMissionTab(FormView view, Rect box)
{
    Editor *editor = view.editor;
    MissionTab *tab = missionTabOf(editor);
    if (tab->showsPlaced) {
        tab->showsPlaced = doPlacedForm(view, tab, box);
        return;
    }
    view.form = &tab->form;
    if (tab->form.page.count == 0) {
        doMissionButtons(&view, tab, cutTop(&box, HEADING_HEIGHT));
    } else {
        doFormHeading(&view, cutTop(&box, HEADING_HEIGHT), editorPhrase(editor, "forms.mission"),
                      false);
    }
    cutTop(&box, PANEL_GAP + 2);
    const char *prompt = isPicking(editor, PLACED_ID) ? editorPhrase(editor, "forms.placed_prompt")
                                                      : starterPrompt(editor);
    if (prompt) {
        addPickPrompt(view.ui, cutTop(&box, 64), prompt);
    } else {
        doForm(&view, box);
    }
}

static bool showLegendEntry(Editor *editor, MissionTab *tab, const YamlPath *path)
{
    const MapGrid *grid = gridOf(editor->map, editor->draft->content);
    const char *letter = path->count > 2 ? keyOfStep(path, 1) : NULL;
    Point size = grid && letter ? gridSize(grid) : (Point){0, 0};
    for (int i = 0; letter && i < size.x * size.y; i++) {
        Point tile = {i % size.x, i / size.x};
        if (strcmp(gridLetter(grid, tile), letter) == 0 && openPlaced(editor, tab, tile)) {
            showInForm(&tab->placed, extendPath(ROOT_PATH, path, 2));
            return true;
        }
    }
    return false;
}

bool showInMissionTab(Editor *editor, const YamlPath *path)
{
    MissionTab *tab = missionTabOf(editor);
    const char *key = path->count > 0 ? keyOfStep(path, 0) : NULL;
    if (key && indexOfName(MISSION_HIDDEN, key) < 0) {
        tab->showsPlaced = false;
        showInForm(&tab->form, *path);
    } else if (!key || !sameKey(key, "legend") || !showLegendEntry(editor, tab, path)) {
        return false;
    }
    editor->tab = EDITOR_MISSION;
    return true;
}
