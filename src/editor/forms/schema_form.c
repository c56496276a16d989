/* Only whole rows are shown, and scrolling goes row by row. A row that gets the focus from the
 * keyboard is kept two rows from either end, so that the next one is there to move to. */
#include "editor/forms/schema_form.h"

#include "editor/forms/controls.h"
#include "editor/forms/summaries.h"

enum {
    ROW_GAP = 4,
    KEY_WIDTH = 104,
    ENTRY_INDENT = 10,
    RECORD_HEIGHT = 42,
    FOCUS_MARGIN = 2,
    SCROLL_ROOM = 12
};

static void turnToPage(Form *form, YamlPath page)
{
    if (!samePath(&form->page, &page)) {
        if (!pathStartsWith(&form->page, &page)) {
            form->firstRows[page.count] = 0;
        }
        form->page = page;
        memset(form->addedFields, 0, sizeof form->addedFields);
    }
}

static YamlPath pageAround(const Form *form, YamlPath path)
{
    while (!schemaOfPage(form->subject.schema, &path)) {
        path = parentPath(path);
    }
    return path;
}

void showInForm(Form *form, YamlPath path)
{
    turnToPage(form, pageAround(form, path));
    form->goal = path;
    form->pressesGoal = false;
}

bool leaveFormPage(Form *form)
{
    YamlPath left = form->page;
    if (left.count > 0) {
        turnToPage(form, pageAround(form, parentPath(left)));
        form->goal = left;
    }
    return left.count > 0;
}

Line describeFormPage(const Form *form)
{
    Line line = {""};
    for (int step = 0; step < form->page.count; step++) {
        const char *key = keyOfStep(&form->page, step);
        appendText(&line, key ? formatLine("%s%s", step > 0 ? " / " : "", key).text
                              : formatLine(" %d", indexOfStep(&form->page, step) + 1).text);
    }
    return line;
}

static bool isUnderMouse(const Ui *ui, Rect box)
{
    return ui->input->device == DEVICE_MOUSE && ui->input->pointerInside &&
           rectContains(box, ui->pointer);
}

static bool hasKeyLabel(const FormRow *row)
{
    return keyOfStep(&row->path, row->path.count - 1) != NULL;
}

static TextStyle styleOfProblem(const Ui *ui, const Problem *problem)
{
    bool isError = problem->diagnostic.severity == SEVERITY_ERROR;
    return (TextStyle){FONT_TEXT, 12, isError ? ui->colours->bad : ui->colours->warning};
}

static double heightOfRow(const FormView *view, const FormRow *row, double width)
{
    if (row->kind == FORM_ROW_PROBLEM) {
        return fmin(100, paragraphHeight(view->ui, width - ENTRY_INDENT,
                                         styleOfProblem(view->ui, row->problem),
                                         row->problem->diagnostic.message));
    }
    if (row->kind == FORM_ROW_ADD_FIELD) {
        return CONTROL_HEIGHT + 8;
    }
    double beside = SMALL_BUTTON + (hasKeyLabel(row) ? KEY_WIDTH : ENTRY_INDENT + SMALL_BUTTON);
    return row->control == CONTROL_RECORD ? RECORD_HEIGHT
                                          : heightOfTextControl(view, row, width - beside);
}

static void addKeyLabel(const FormView *view, const FormRow *row, Rect *box)
{
    Ui *ui = view->ui;
    bool isHeading = row->control == CONTROL_LIST || row->control == CONTROL_KEYED;
    TextStyle style = {FONT_BOLD, isHeading ? 15 : 13,
                       isHeading    ? ui->colours->accent
                       : row->isOwn ? ui->colours->text
                                    : ui->colours->dim};
    style.colour = row->problem ? styleOfProblem(ui, row->problem).colour : style.colour;
    Line key = formatLine("%s", keyOfStep(&row->path, row->path.count - 1));
    for (char *bar = key.text; (bar = strchr(bar, '_')) != NULL;) {
        *bar = ' ';
    }
    Rect label =
        cutLeft(box, isHeading ? textWidth(&ui->engine->fonts, style, key.text) + 10 : KEY_WIDTH);
    label = (Rect){label.x, label.y, label.w - 4, fmin(label.h, RECORD_HEIGHT)};
    label.h = row->control == CONTROL_RECORD ? label.h : CONTROL_HEIGHT;
    addCutText(ui, label, style, 2, key.text);
    bool isPointedAt = isUnderMouse(ui, label);
    offerRowHelp(view, row, (WidgetState){.showsTooltip = isPointedAt}, label);
}

static void doValueRow(const FormView *view, const FormRow *row, Rect box)
{
    Rect whole = box;
    Rect reset = {0};
    if (row->kind == FORM_ROW_ENTRY) {
        cutLeft(&box, ENTRY_INDENT);
    } else {
        reset = cutRight(&box, SMALL_BUTTON);
        reset.h = fmin(reset.h, row->control == CONTROL_RECORD ? RECORD_HEIGHT : CONTROL_HEIGHT);
    }
    if (hasKeyLabel(row)) {
        addKeyLabel(view, row, &box);
    }
    Rect buttons = box;
    if (row->kind == FORM_ROW_ENTRY) {
        cutRight(&box, hasKeyLabel(row) ? SMALL_BUTTON : 2 * SMALL_BUTTON);
    }
    doControl(view, row, box);
    if (row->kind == FORM_ROW_ENTRY) {
        doEntryButtons(view, row, &buttons);
    } else if (row->isOwn && !row->field.keysByChoice &&
               doGlyphButton(view->editor, reset, rowButtonId(row, "reset").text, GLYPH_CROSS,
                             "forms.reset")) {
        removeFormValue(view, row->path);
    }
    if (isUnderMouse(view->ui, whole)) {
        highlightValue(view->editor, &row->field, row->value, view->ui->colours->text);
    }
}

static void doAddField(const FormView *view, const Schema *schema, const FormRow *row, Rect box)
{
    Form *form = view->form;
    Line key;
    cutTop(&box, 6);
    if (doPanelButton(view->editor, box, row->id, false)) {
        openChooser(view->chooser, row->id, editorPhrase(view->editor, row->id));
        for (int i = 0; i < schema->fieldCount; i++) {
            if (canAddField(view, schema, i)) {
                addChooserOption(view->chooser, (ChooserOption){schema->fields[i].key,
                                                                .help = schema->fields[i].help});
            }
        }
    } else if (takeChooserAnswer(view->chooser, row->id, &key) &&
               findSchemaField(schema, key.text)) {
        keepFieldShown(form, (int)(findSchemaField(schema, key.text) - schema->fields));
        form->goal = keyPath(form->page, key.text);
        form->pressesGoal = true;
    }
}

static void doFormRow(const FormView *view, const Schema *schema, const FormRow *row, Rect box)
{
    if (row->kind == FORM_ROW_PROBLEM) {
        cutLeft(&box, ENTRY_INDENT);
        addFittedParagraph(view->ui, box, styleOfProblem(view->ui, row->problem), ALIGN_LEFT,
                           row->problem->diagnostic.message);
    } else if (row->kind == FORM_ROW_ADD_FIELD) {
        doAddField(view, schema, row, box);
    } else {
        doValueRow(view, row, box);
    }
}

/* The furthest that the page can be scrolled while row `last` is still wholly in the box. */
static int firstRowToShow(const FormView *view, const FormRows *rows, int last, Rect box)
{
    int first = minInt(last, rows->count - 1);
    for (double used = 0; first >= 0; first--) {
        used += heightOfRow(view, &rows->items[first], box.w) + ROW_GAP;
        if (used > box.h + ROW_GAP) {
            break;
        }
    }
    return minInt(first + 1, maxInt(0, minInt(last, rows->count - 1)));
}

static void scrollToRow(const FormView *view, const FormRows *rows, int index, int margin, Rect box)
{
    int *first = &view->form->firstRows[view->form->page.count];
    *first = minInt(*first, maxInt(0, index - margin));
    *first = maxInt(*first, minInt(index, firstRowToShow(view, rows, index + margin, box)));
}

/* The row that is nearest to the form's goal, which is then forgotten; or -1 if there is none. */
static int takeGoalRow(Form *form, FormRows *rows)
{
    int goal = form->goal.count > 0 && rows->count > 0 ? 0 : -1;
    for (int i = 0; goal >= 0 && i < rows->count; i++) {
        FormRow *row = &rows->items[i];
        if (row->path.count > 0 && pathStartsWith(&form->goal, &row->path)) {
            goal = i;
            row->isPressed = form->pressesGoal;
        }
    }
    form->goal = ROOT_PATH;
    form->pressesGoal = false;
    return goal;
}

/* Returns the index of the row that has the focus, or -1. */
static int doVisibleRows(const FormView *view, const Schema *schema, const FormRows *rows, Rect box,
                         int goal)
{
    Ui *ui = view->ui;
    Form *form = view->form;
    int focused = -1;
    for (int i = form->firstRows[form->page.count]; i < rows->count; i++) {
        double height = heightOfRow(view, &rows->items[i], box.w);
        if (height > box.h) {
            break;
        }
        int before = ui->widgets.count;
        doFormRow(view, schema, &rows->items[i], cutTop(&box, height));
        cutTop(&box, ROW_GAP);
        if (goal >= 0 && i >= goal && ui->widgets.count > before) {
            ui->focus = ui->widgets.items[before].id;
            goal = -1;
        }
        for (int j = before; j < ui->widgets.count; j++) {
            focused = ui->widgets.items[j].id == ui->focus ? i : focused;
        }
        goal = form->focusesNextRow ? i + 1 : goal;
        form->focusesNextRow = false;
    }
    return focused;
}

/* The Ui moves the focus to the nearest widget, which is often a button that removes something. The
 * form then moves it on to the next row's own control. Returns -1 if there is no such move. */
static int rowAfterArrow(const Ui *ui, const FormRows *rows, int focused)
{
    SDL_Scancode key = ui->input->key.scancode;
    int step = (key == SDL_SCANCODE_DOWN) - (key == SDL_SCANCODE_UP);
    for (int i = focused + step; step && focused >= 0 && i >= 0 && i < rows->count; i += step) {
        if (rows->items[i].kind != FORM_ROW_PROBLEM) {
            return i;
        }
    }
    return -1;
}

/* An undo can take away the record whose page is open. */
static void leaveMissingPages(const FormView *view)
{
    Form *form = view->form;
    turnToPage(form, pageAround(form, form->page));
    for (int step = form->page.count - 1; step >= 0; step--) {
        YamlPath item = shortenPath(form->page, step + 1);
        if (indexOfStep(&form->page, step) >= 0 && !shownFormValue(view, item)) {
            turnToPage(form, pageAround(form, parentPath(item)));
            step = minInt(step, form->page.count);
        }
    }
}

void doForm(const FormView *view, Rect box)
{
    Ui *ui = view->ui;
    Form *form = view->form;
    leaveMissingPages(view);
    YamlPath page = form->page;
    const Schema *schema = schemaOfPage(form->subject.schema, &page);
    FormRows rows = listFormRows(view, schema);
    Rect inside = {box.x, box.y, box.w - SCROLL_ROOM, box.h};
    int goal = takeGoalRow(form, &rows);
    goal = goal < 0 && form->rowToFocus <= rows.count ? form->rowToFocus - 1 : goal;
    if (goal >= 0) {
        scrollToRow(view, &rows, goal, 1, inside);
    }
    int last = firstRowToShow(view, &rows, rows.count - 1, inside);
    doRowScrolling(view->editor, &box, "forms.scroll", rows.count, rows.count - last,
                   &form->firstRows[page.count]);
    int focused = doVisibleRows(view, schema, &rows, inside, goal);
    bool followsFocus =
        !isPointingDevice(ui->input->device) && (ui->focus != form->lastFocus || *ui->input->typed);
    form->lastFocus = ui->focus;
    form->rowToFocus = 1 + rowAfterArrow(ui, &rows, focused);
    if (focused >= 0 && followsFocus && samePath(&page, &form->page)) {
        scrollToRow(view, &rows, focused, FOCUS_MARGIN, inside);
    }
    if (form->typed.widget != ui->focus) {
        form->typed.widget = 0;
    }
    if (page.count > 0) {
        Field record = {.key = "", .type = FIELD_RECORD, .schema = schema};
        highlightValue(view->editor, &record, shownFormValue(view, page), ui->colours->accent);
    }
    ARRAY_FREE(&rows);
}
