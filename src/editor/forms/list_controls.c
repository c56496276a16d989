#include "base/hash.h"
#include "editor/forms/controls.h"
#include "editor/forms/field_options.h"

/* Whether its first field, such as a trigger's `when`, is asked for before a record is added. */
static bool hasLeadingField(const Schema *schema)
{
    const Field *first = &schema->fields[0];
    return controlKindOf(first, NULL) == CONTROL_OPTION || hasSuggestions(first);
}

/* `answer` is NULL if there is no leading field. A needed point that is not a tile, such as a
 * mission's marker, gets a place of its own along a zigzag. */
static const Node *makeNewRecord(Arena *arena, const Schema *schema, const char *answer, int index)
{
    Node *record = makeMap(arena);
    if (answer) {
        addNamed(arena, record, schema->fields[0].key, makeText(arena, answer));
    }
    for (int i = 0; i < schema->fieldCount; i++) {
        const Field *field = &schema->fields[i];
        if (field->type == FIELD_POINT && !field->fallback &&
            controlKindOf(field, NULL) == CONTROL_YAML) {
            double across = lerp(field->min, field->max, 0.15 + 0.14 * (index % 6));
            double down = lerp(field->min, field->max, 0.7 - 0.1 * (index % 2 + index / 6 % 3 * 2));
            addNamed(arena, record, field->key,
                     makePair(arena, (int)round(across), (int)round(down)));
        }
    }
    return record;
}

/* Opens the new record at the first needed field that it lacks, or else at its text. */
static void showNewRecord(const FormView *view, const Schema *schema, const Node *record,
                          YamlPath path)
{
    for (int i = 0; i < schema->fieldCount; i++) {
        const Field *field = &schema->fields[i];
        KeyNeed need = needOfField(schema, record, field);
        bool isText = need != NEED_ABSENT && strcmp(field->key, "text") == 0;
        if ((need == NEED_REQUIRED || isText) && !findValue(record, field->key)) {
            showInForm(view->form, keyPath(path, field->key));
            return;
        }
    }
    showInForm(view->form, path);
}

static void appendListItem(const FormView *view, const FormRow *row, const Node *item)
{
    YamlPath path = itemPath(row->path, countFormItems(row->value));
    Field entry = entryFieldOf(&row->field);
    if (!editForm(view, (YamlEdit){YAML_INSERT, path, .value = item})) {
        return;
    }
    if (entry.schema && controlKindOf(&entry, NULL) == CONTROL_RECORD) {
        showNewRecord(view, entry.schema, item, path);
    } else {
        view->form->goal = path;
    }
}

static void addKeyedEntry(const FormView *view, const FormRow *row, const char *key)
{
    YamlPath path = keyPath(row->path, key);
    if (!findValue(row->value, key)) {
        setFormValue(view, path,
                     row->field.schema ? makeMap(view->arena) : makeNumber(view->arena, 0));
    }
    showInForm(view->form, path);
}

static void beginAdding(const FormView *view, const FormRow *row, const char *id)
{
    const Schema *schema = row->control == CONTROL_LIST ? row->field.schema : NULL;
    if (schema && !hasLeadingField(schema)) {
        appendListItem(view, row,
                       makeNewRecord(view->arena, schema, NULL, countFormItems(row->value)));
    } else {
        chooseForField(view, id, schema ? &schema->fields[0] : &row->field, NULL);
    }
}

static void finishAdding(const FormView *view, const FormRow *row, const char *answer)
{
    const Field *field = &row->field;
    Field entry = entryFieldOf(field);
    const Node *parsed =
        controlKindOf(&entry, NULL) == CONTROL_YAML ? parseFormValue(view->arena, answer) : NULL;
    if (row->control == CONTROL_KEYED) {
        addKeyedEntry(view, row, answer);
    } else if (field->schema) {
        appendListItem(
            view, row,
            makeNewRecord(view->arena, field->schema, answer, countFormItems(row->value)));
    } else {
        appendListItem(view, row, parsed ? parsed : makeWordNode(view->arena, answer));
    }
}

static bool isListFull(const Field *field, int count)
{
    return field->isList && field->longest > 0 && count >= field->longest;
}

void doListHeading(const FormView *view, const FormRow *row, Rect box)
{
    Line id = rowButtonId(row, "add");
    Rect button = cutRight(&box, CONTROL_HEIGHT);
    Field entry = entryFieldOf(&row->field);
    ControlKind kind = controlKindOf(&entry, NULL);
    Line answer;
    addFill(view->ui, (Rect){box.x, rectCentre(box).y, box.w - 6, 1}, view->ui->colours->border);
    if (isListFull(&row->field, countFormItems(row->value))) {
        return;
    }
    if (kind == CONTROL_TILE || kind == CONTROL_AREA) {
        const Node *picked = doPickButton(view, id.text, button, kind, row->isPressed);
        if (picked) {
            appendListItem(view, row, picked);
        }
    } else if (doGlyphButton(view->editor, button, id.text, GLYPH_PLUS, "forms.add") ||
               row->isPressed) {
        beginAdding(view, row, id.text);
    } else if (takeChooserAnswer(view->chooser, id.text, &answer)) {
        finishAdding(view, row, answer.text);
    }
}

static void moveListItem(const FormView *view, const FormRow *row, int to, const char *button)
{
    if (to >= 0 && to < row->siblings &&
        editForm(view, (YamlEdit){YAML_MOVE, row->path, .to = to})) {
        YamlPath moved = itemPath(parentPath(row->path), to);
        focusWidget(view->ui, formatLine("form.%s:%s", describePath(&moved).text, button).text);
    }
}

static bool doEntryButton(const FormView *view, const FormRow *row, Rect box, const char *name,
                          SmallGlyph glyph)
{
    return doGlyphButton(view->editor, box, rowButtonId(row, name).text, glyph,
                         formatLine("forms.%s", name).text);
}

/* A record's row is tall, and has its buttons two by two. */
void doEntryButtons(const FormView *view, const FormRow *row, Rect *box)
{
    int index = indexOfStep(&row->path, row->path.count - 1);
    bool isTall = row->control == CONTROL_RECORD;
    Rect last = cutRight(box, SMALL_BUTTON);
    if (index >= 0 && isTall &&
        doEntryButton(view, row, cutBottom(&last, last.h / 2), "copy", GLYPH_COPY) &&
        row->siblings < row->field.longest) {
        editForm(view, (YamlEdit){YAML_INSERT, itemPath(parentPath(row->path), index + 1),
                                  .value = row->value});
    }
    if ((index >= 0 || row->isOwn) && doEntryButton(view, row, last, "remove", GLYPH_CROSS)) {
        keepFieldShown(view->form, row->fieldIndex);
        removeFormValue(view, row->path);
    }
    if (index < 0 || row->siblings < 2) {
        return;
    }
    Rect arrows = cutRight(box, SMALL_BUTTON);
    if (doEntryButton(view, row, cutTop(&arrows, arrows.h / 2), "up", GLYPH_UP)) {
        moveListItem(view, row, index - 1, "up");
    }
    if (doEntryButton(view, row, arrows, "down", GLYPH_DOWN)) {
        moveListItem(view, row, index + 1, "down");
    }
}
