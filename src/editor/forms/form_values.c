#include "editor/forms/form_values.h"

#include "base/number.h"
#include "data/yaml_reader.h"
#include "project/map_grid.h"

static MapGrid *gridOfForm(const FormView *view)
{
    return gridOf(view->form->subject.document, view->editor->draft->content);
}

const Node *ownFormValue(const FormView *view, YamlPath path)
{
    const FormSubject *subject = &view->form->subject;
    if (subject->isPlaced) {
        return nodeAtPath(gridTile(gridOfForm(view), subject->tile).changes, path);
    }
    return nodeAtPath(nodeAtPath(documentRoot(subject->document), subject->root), path);
}

/* The number of steps before the first list position. */
static int stepsToList(const YamlPath *path)
{
    int step = 0;
    while (step < path->count && indexOfStep(path, step) < 0) {
        step++;
    }
    return step;
}

const Node *shownFormValue(const FormView *view, YamlPath path)
{
    return ownFormValue(view, shortenPath(path, stepsToList(&path)))
               ? ownFormValue(view, path)
               : nodeAtPath(view->form->subject.inherited, path);
}

static bool editPlaced(const FormView *view, const YamlEdit *edit)
{
    MapGrid *grid = gridOfForm(view);
    Point tile = view->form->subject.tile;
    Brush brush = {gridTile(grid, tile), TILE_WHOLE};
    const Node *before = brush.contents.changes ? brush.contents.changes : makeMap(view->arena);
    const Node *after = editTree(view->arena, before, edit);
    if (!after) {
        return false;
    }
    brush.contents.changes = after->entries.count > 0 ? after : NULL;
    paintTile(grid, tile, &brush);
    return endStroke(grid, &view->editor->failures);
}

static bool applyFormEdit(const FormView *view, YamlEdit edit)
{
    const FormSubject *subject = &view->form->subject;
    if (subject->isPlaced) {
        return editPlaced(view, &edit);
    }
    edit.path = extendPath(subject->root, &edit.path, 0);
    return editDocument(subject->document, &edit, &view->editor->failures);
}

bool editForm(const FormView *view, YamlEdit edit)
{
    YamlPath list = shortenPath(edit.path, stepsToList(&edit.path));
    const Node *inherited = shownFormValue(view, list);
    if (list.count == edit.path.count || !inherited || ownFormValue(view, list)) {
        return applyFormEdit(view, edit);
    }
    Node *holder = makeMap(view->arena);
    addNamed(view->arena, holder, "list", inherited);
    edit.path = extendPath(pathOf("list"), &edit.path, list.count);
    const Node *changed = findValue(editTree(view->arena, holder, &edit), "list");
    return changed && applyFormEdit(view, (YamlEdit){YAML_SET, list, .value = changed});
}

void setFormValue(const FormView *view, YamlPath path, const Node *value)
{
    editForm(view, (YamlEdit){YAML_SET, path, .value = value});
}

void removeFormValue(const FormView *view, YamlPath path)
{
    YamlPath parent = parentPath(path);
    const Node *siblings = shownFormValue(view, parent);
    bool isItem = indexOfStep(&path, path.count - 1) >= 0;
    bool isLast = parent.count > view->form->page.count && siblings &&
                  (siblings->entries.count == 1 || (isItem && siblings->kind != NODE_LIST));
    if (isLast && !view->form->subject.inherited) {
        editForm(view, (YamlEdit){YAML_REMOVE, .path = parent});
    } else if (isLast && isItem) {
        setFormValue(view, parent, makeList(view->arena));
    } else {
        editForm(view, (YamlEdit){YAML_REMOVE, .path = path});
    }
}

const Node *parseFormValue(Arena *arena, const char *text)
{
    Diagnostics ignored = {0};
    char *file = arenaFormat(arena, "value: %s\n", text);
    const Node *root = parseYaml(arena, "value", (Bytes){file, strlen(file)}, &ignored);
    freeDiagnostics(&ignored);
    return findValue(root, "value");
}

const Node *makeWordNode(Arena *arena, const char *text)
{
    const char *end = NULL;
    double number = parseNumber(text, &end);
    bool isNumber =
        isfinite(number) && strcmp(formatNumber(number, WRITTEN_DIGITS).text, text) == 0;
    return isNumber ? makeNumber(arena, number) : makeText(arena, text);
}

const Node *makePickedNode(Arena *arena, Box box, PickShape shape)
{
    if (shape == PICK_TILE) {
        return makePair(arena, box.from.x, box.from.y);
    }
    Node *area = makeMap(arena);
    addNamed(arena, area, "from", makePair(arena, box.from.x, box.from.y));
    addNamed(arena, area, "to", makePair(arena, box.to.x, box.to.y));
    return area;
}
