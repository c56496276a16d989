#include "editor/forms/form_rows.h"

enum { BITS_IN_WORD = 64 };

static bool hasAddedBit(const Form *form, int index)
{
    return index >= 0 && index < BITS_IN_WORD * COUNT_OF(form->addedFields);
}

void keepFieldShown(Form *form, int index)
{
    if (hasAddedBit(form, index)) {
        form->addedFields[index / BITS_IN_WORD] |= (uint64_t)1 << index % BITS_IN_WORD;
    }
}

Line rowButtonId(const FormRow *row, const char *name)
{
    return formatLine("%s:%s", row->id, name);
}

static bool isFirstPageKey(const Form *form, const char *const *keys, const char *key)
{
    return form->page.count == 0 && keys && indexOfName(keys, key) >= 0;
}

/* The page's record, with what it inherits. */
static const Node *recordOfPage(const FormView *view)
{
    const Form *form = view->form;
    const Node *shown = shownFormValue(view, form->page);
    return form->page.count == 0 ? overlayNodes(view->arena, form->subject.inherited, shown)
                                 : shown;
}

static bool isFieldShown(const FormView *view, const Schema *schema, const Node *record, int index)
{
    const Form *form = view->form;
    const Field *field = &schema->fields[index];
    KeyNeed need = needOfField(schema, record, field);
    bool wasAdded = hasAddedBit(form, index) &&
                    (form->addedFields[index / BITS_IN_WORD] >> index % BITS_IN_WORD & 1);
    /* Dialogue always offers its speaker, mood and text. */
    bool isSpeech =
        findSchemaField(schema, "mood") &&
        indexOfName((const char *const[]){"who", "mood", "text", NULL}, field->key) >= 0;
    bool isWanted = wasAdded || isSpeech || isFirstPageKey(form, form->subject.pinned, field->key);
    return !isFirstPageKey(form, form->subject.hidden, field->key) &&
           (need == NEED_REQUIRED || (isWanted && need != NEED_ABSENT) ||
            shownFormValue(view, keyPath(form->page, field->key)));
}

bool canAddField(const FormView *view, const Schema *schema, int index)
{
    const Field *field = &schema->fields[index];
    const Node *record = recordOfPage(view);
    return !isFieldShown(view, schema, record, index) &&
           !isFirstPageKey(view->form, view->form->subject.hidden, field->key) &&
           needOfField(schema, record, field) != NEED_ABSENT;
}

/* The first one at the path or, if `orBelow`, anywhere in its value. */
static const Problem *problemAtPath(const FormView *view, const YamlPath *path, bool orBelow)
{
    const FormSubject *subject = &view->form->subject;
    const Problems *problems = &view->editor->problems;
    YamlPath whole = extendPath(subject->root, path, 0);
    for (int i = 0; i < problems->list.count; i++) {
        const Problem *problem = &problems->list.items[i];
        if (problem->document && strcmp(problem->document, documentName(subject->document)) == 0 &&
            (orBelow ? pathStartsWith : samePath)(&problem->path, &whole)) {
            return problem;
        }
    }
    return NULL;
}

static void addProblemRow(FormRows *rows, const Problem *problem)
{
    if (problem) {
        ARRAY_PUSH(rows, (FormRow){FORM_ROW_PROBLEM, .id = "", .problem = problem});
    }
}

static FormRow addValueRow(const FormView *view, FormRows *rows, FormRow row)
{
    row.id = arenaFormat(view->arena, "form.%s", describePath(&row.path).text);
    row.value = shownFormValue(view, row.path);
    row.isOwn = ownFormValue(view, row.path) != NULL;
    row.control = controlKindOf(&row.field, row.value);
    bool hasEntryRows = (row.control == CONTROL_LIST || row.control == CONTROL_KEYED) &&
                        row.value && (row.value->kind == NODE_LIST || !row.field.isList);
    row.problem = problemAtPath(view, &row.path, !hasEntryRows);
    ARRAY_PUSH(rows, row);
    addProblemRow(rows, row.problem);
    return row;
}

static void addFieldRows(const FormView *view, FormRows *rows, const Field *field, int index)
{
    FormRow head = addValueRow(view, rows,
                               (FormRow){FORM_ROW_FIELD, *field, .fieldIndex = index,
                                         .path = keyPath(view->form->page, field->key)});
    bool isKeyed = head.control == CONTROL_KEYED && head.value;
    if (isKeyed) {
        const Node *inherited = nodeAtPath(view->form->subject.inherited, head.path);
        head.value = overlayNodes(view->arena, inherited, head.value);
    }
    int count = isKeyed                        ? head.value->entries.count
                : head.control == CONTROL_LIST ? countFormItems(head.value)
                                               : 0;
    for (int i = 0; i < count; i++) {
        YamlPath path = isKeyed ? keyPath(head.path, head.value->entries.items[i].key->text)
                                : itemPath(head.path, i);
        addValueRow(view, rows,
                    (FormRow){FORM_ROW_ENTRY, entryFieldOf(field), .path = path, .siblings = count,
                              .fieldIndex = index});
    }
}

/* A key that the table lacks, such as a misspelt one, can still be changed or removed. */
static void addUnknownRows(const FormView *view, FormRows *rows, const Schema *schema)
{
    const Form *form = view->form;
    const Node *own = ownFormValue(view, form->page);
    for (int i = 0; own && own->kind == NODE_MAP && i < own->entries.count; i++) {
        const char *key = own->entries.items[i].key->text;
        if (!findSchemaField(schema, key) && !isFirstPageKey(form, form->subject.hidden, key)) {
            addFieldRows(view, rows, &(Field){key, FIELD_NODE, .fallback = "", .help = ""}, -1);
        }
    }
}

typedef enum RowGroup {
    ROWS_OF_VALUES,
    ROWS_OF_LISTS,
    ROWS_OF_RECORDS,
    ROWS_OF_ART,
    ROW_GROUP_COUNT
} RowGroup;

static RowGroup groupOfField(const Form *form, const Field *field)
{
    ControlKind control = controlKindOf(field, NULL);
    if (control == CONTROL_LIST || control == CONTROL_KEYED) {
        Field entry = entryFieldOf(field);
        return controlKindOf(&entry, NULL) == CONTROL_RECORD ? ROWS_OF_RECORDS : ROWS_OF_LISTS;
    }
    bool isArt =
        field->type == FIELD_SPRITE || field->type == FIELD_SOUND || field->type == FIELD_COLOUR;
    return isArt && !isFirstPageKey(form, form->subject.pinned, field->key) ? ROWS_OF_ART
                                                                            : ROWS_OF_VALUES;
}

FormRows listFormRows(const FormView *view, const Schema *schema)
{
    FormRows rows = {0};
    const Node *record = recordOfPage(view);
    addProblemRow(&rows, problemAtPath(view, &view->form->page, false));
    addUnknownRows(view, &rows, schema);
    bool canAdd = false;
    for (RowGroup group = 0; group < ROW_GROUP_COUNT; group++) {
        for (int i = 0; i < schema->fieldCount; i++) {
            if (groupOfField(view->form, &schema->fields[i]) != group) {
                continue;
            }
            if (isFieldShown(view, schema, record, i)) {
                addFieldRows(view, &rows, &schema->fields[i], i);
            } else {
                canAdd = canAdd || canAddField(view, schema, i);
            }
        }
    }
    if (canAdd) {
        ARRAY_PUSH(&rows, (FormRow){FORM_ROW_ADD_FIELD, .id = "forms.add_field"});
    }
    return rows;
}
