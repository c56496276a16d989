/* Starting points for a mission. data/editor/starters.yaml explains their format. */
#include "data/yaml_reader.h"
#include "editor/forms/field_kinds.h"
#include "editor/forms/field_options.h"
#include "editor/forms/form_values.h"
#include "editor/forms/form_widgets.h"
#include "editor/forms/tabs.h"
#include "project/map_grid.h"

#define STARTERS_FILE "data/editor/starters.yaml"
#define STARTERS_ID "forms.starters"
#define STARTER_UNIT_ID "forms.unit_prompt"

const Node *loadStarters(const Editor *editor, Arena *arena)
{
    Diagnostics *problems = &editor->engine->problems;
    const Node *root =
        parseLayerFile(arena, editor->engine->content->files, 0, STARTERS_FILE, problems);
    return root ? root : makeMap(arena);
}

static const char *starterPhrase(const Editor *editor, const Entry *starter, const char *name)
{
    Line group = formatLine("starters.%s", starter->key->text);
    return phraseIn(&editor->engine->strings, group.text, name);
}

static const char *textOfKey(const Node *map, const char *key)
{
    const Node *value = findValue(map, key);
    return value ? value->text : "";
}

/* NULL past the last. */
static const Node *pickOfStarter(const StarterInUse *starter, int index)
{
    const Node *picks = findValue(starter->entry->value, "picks");
    return index < minInt(countFormItems(picks), MOST_STARTER_PICKS) ? itemOf(picks, index) : NULL;
}

const char *starterPrompt(const Editor *editor)
{
    const StarterInUse *starter = &editor->forms->mission.starter;
    if (!starter->entry || !isPicking(editor, STARTERS_ID)) {
        return NULL;
    }
    return starterPhrase(editor, starter->entry,
                         textOfKey(pickOfStarter(starter, starter->picked), "name"));
}

static const Node *fillPlaceholder(const FormView *view, const StarterInUse *starter,
                                   const char *name)
{
    for (int i = 0; i < starter->picked; i++) {
        const char *pick = textOfKey(pickOfStarter(starter, i), "name");
        bool isArea = strcmp(name, formatLine("%s.area", pick).text) == 0;
        if (isArea || strcmp(name, pick) == 0) {
            return makePickedNode(view->arena, starter->places[i], isArea ? PICK_BOX : PICK_TILE);
        }
    }
    if (strcmp(name, "unit") == 0) {
        return makeText(view->arena, starter->unit.text);
    }
    return makeText(view->arena, starterPhrase(view->editor, starter->entry, name));
}

static const Node *fillStarterNode(const FormView *view, const StarterInUse *starter,
                                   const Node *node)
{
    if (node->kind != NODE_MAP && node->kind != NODE_LIST) {
        return node->text[0] == '$' ? fillPlaceholder(view, starter, node->text + 1) : node;
    }
    Node *filled = (node->kind == NODE_MAP ? makeMap : makeList)(view->arena);
    for (int i = 0; i < node->entries.count; i++) {
        const Entry *entry = &node->entries.items[i];
        addNode(view->arena, filled, entry->key, fillStarterNode(view, starter, entry->value));
    }
    return filled;
}

static bool placeStarterObjects(Editor *editor, const StarterInUse *starter)
{
    MapGrid *grid = gridOf(editor->map, editor->draft->content);
    for (int i = 0; grid && i < starter->picked; i++) {
        Brush brush = {{.type = textOfKey(pickOfStarter(starter, i), "place")}, TILE_ENTITY};
        if (*brush.contents.type) {
            paintBox(grid, starter->places[i], true, &brush);
        }
    }
    return !grid || endStroke(grid, &editor->failures);
}

static void applyStarter(const FormView *view, const StarterInUse *starter)
{
    const Node *definition = starter->entry->value;
    YamlPath list = keyPath(ROOT_PATH, textOfKey(definition, "list"));
    YamlPath path = itemPath(list, countFormItems(shownFormValue(view, list)));
    const Node *item = findValue(definition, "item");
    beginChanges(view->editor->project);
    if (item && placeStarterObjects(view->editor, starter) &&
        editForm(view,
                 (YamlEdit){YAML_INSERT, path, .value = fillStarterNode(view, starter, item)})) {
        endChanges(view->editor->project);
        YamlPath shown = pathOf(textOfKey(definition, "show"));
        showInForm(view->form, shown.count > 0 ? extendPath(path, &shown, 0) : list);
    } else {
        cancelChanges(view->editor->project);
    }
}

static void continueStarter(const FormView *view, StarterInUse *starter)
{
    const Node *pick = pickOfStarter(starter, starter->picked);
    const char *usualUnit = textOfKey(starter->entry->value, "unit");
    if (pick) {
        bool isArea = strcmp(textOfKey(pick, "shape"), "area") == 0;
        startPick(view->editor, STARTERS_ID, isArea ? PICK_BOX : PICK_TILE);
    } else if (*usualUnit && !*starter->unit.text) {
        openChooser(view->chooser, STARTER_UNIT_ID, editorPhrase(view->editor, STARTER_UNIT_ID));
        addRecordOptions(view->chooser, view->editor, CATALOGUE_UNITS);
        markChooserOption(view->chooser, usualUnit);
    } else {
        applyStarter(view, starter);
        starter->entry = NULL;
    }
}

static void offerStarters(const FormView *view, const Node *all)
{
    Editor *editor = view->editor;
    openChooser(view->chooser, STARTERS_ID, editorPhrase(editor, STARTERS_ID));
    for (int i = 0; all && all->kind == NODE_MAP && i < all->entries.count; i++) {
        const Entry *entry = &all->entries.items[i];
        addChooserOption(view->chooser,
                         (ChooserOption){entry->key->text, starterPhrase(editor, entry, "name"),
                                         starterPhrase(editor, entry, "help"),
                                         .icon = textOfKey(entry->value, "icon")});
    }
}

void doStarters(const FormView *view, Rect button)
{
    Editor *editor = view->editor;
    StarterInUse *starter = &editor->forms->mission.starter;
    const Node *all = findValue(editor->forms->starters, "mission");
    Line answer;
    Box picked;
    if (doPanelButton(editor, button, STARTERS_ID, true)) {
        editor->pick = (MapPick){0};
        offerStarters(view, all);
    } else if (takeChooserAnswer(view->chooser, STARTERS_ID, &answer)) {
        *starter = (StarterInUse){.entry = findEntry(all, answer.text)};
        continueStarter(view, starter);
    } else if (starter->entry &&
               takeChooserAnswer(view->chooser, STARTER_UNIT_ID, &starter->unit)) {
        continueStarter(view, starter);
    } else if (starter->entry && takePick(editor, STARTERS_ID, &picked)) {
        starter->places[starter->picked++] = picked;
        continueStarter(view, starter);
    }
    for (int i = 0; starterPrompt(editor) && i < starter->picked; i++) {
        highlightTiles(editor, starter->places[i], view->ui->colours->accent, NULL);
    }
}
