#include "base/hash.h"
#include "base/number.h"
#include "data/field_values.h"
#include "editor/forms/controls.h"
#include "ui/text_field.h"

enum { LONGEST_TYPED = 500, LONGEST_NAME = 32, TEXT_PADDING = 10, MOST_PROSE_LINES = 9 };

static bool hasTypingFocus(const FormView *view, const FormRow *row)
{
    return view->ui->focus == hashText(0, row->id);
}

/* 0 if the text fits on one. */
static int countProseLines(const FormView *view, const FormRow *row, double width)
{
    TextStyle style = styleOfRow(view, row);
    const char *text = textOfRow(view, row);
    int lines = 0;
    for (; row->control == CONTROL_PROSE && *text && lines < MOST_PROSE_LINES; lines++) {
        takeLine(&view->ui->engine->fonts, style, &text, width - 2 * TEXT_PADDING - 2);
    }
    return lines > 1 ? lines : 0;
}

double heightOfTextControl(const FormView *view, const FormRow *row, double width)
{
    int lines = countProseLines(view, row, width);
    double wrapped = lines * (lineHeight(styleOfRow(view, row)) - 1) + TEXT_PADDING;
    return lines == 0 ? CONTROL_HEIGHT : wrapped + (hasTypingFocus(view, row) ? CONTROL_HEIGHT : 0);
}

/* Only plain numbers, colours and the like are checked here. The draft finds all other mistakes. */
static bool isAcceptable(const FormView *view, const Field *field, const Node *value)
{
    static const FieldType CHECKED[] = {FIELD_INT, FIELD_NUMBER, FIELD_COLOUR, FIELD_RANGE,
                                        FIELD_POINT};
    Diagnostics diagnostics = {0};
    Reader reader = readerFor(view->editor->draft->content, view->arena, &diagnostics);
    for (int i = 0; i < COUNT_OF(CHECKED); i++) {
        if (field->type == CHECKED[i] && !field->codec && !field->isList &&
            value->kind != NODE_MAP) {
            readValue(&reader, field, value, arenaAllocate(view->arena, 1, fieldSize(field)));
        }
    }
    bool isGood = diagnostics.errors == 0;
    freeDiagnostics(&diagnostics);
    return isGood;
}

/* NULL if the field cannot take it. */
static const Node *valueOfTyped(const FormView *view, const FormRow *row, const char *text)
{
    bool isYaml = row->control == CONTROL_YAML || row->control == CONTROL_TILE ||
                  row->control == CONTROL_AREA;
    const Node *value = isYaml                          ? parseFormValue(view->arena, text)
                        : row->control == CONTROL_PROSE ? makeText(view->arena, text)
                                                        : makeWordNode(view->arena, text);
    return value && isAcceptable(view, &row->field, value) ? value : NULL;
}

static void commitTyped(const FormView *view, const FormRow *row)
{
    TypedText *typed = &view->form->typed;
    bool isEmpty = trimmedLength(typed->text.text) == 0;
    const Node *value = isEmpty ? NULL : valueOfTyped(view, row, typed->text.text);
    bool resets = isEmpty && row->kind == FORM_ROW_FIELD && row->fieldIndex >= 0;
    typed->isWrong = !value && !resets;
    if (!typed->isWrong) {
        joinNextChange(view->editor->project, typed->widget);
        editForm(view, (YamlEdit){resets ? YAML_REMOVE : YAML_SET, row->path, .value = value});
        keepFieldShown(view->form, row->fieldIndex);
    }
    typed->revision = projectRevision(view->editor->project);
}

/* Typing replaces the whole value, except in a long one that has been clicked. */
static void beginTyping(const FormView *view, const char *text)
{
    Ui *ui = view->ui;
    TypedText *typed = &view->form->typed;
    bool isNew = typed->widget != ui->focus;
    *typed = (TypedText){ui->focus, projectRevision(view->editor->project), formatLine("%s", text),
                         false};
    if (isNew) {
        endJoining(view->editor->project);
    }
    if (isNew && (strlen(text) <= LONGEST_NAME || ui->editing.hash != hashText(ui->focus, text))) {
        ui->editing = (TextEditing){hashText(ui->focus, text), .caret = {(int)strlen(text), 0}};
    }
}

static void doTypedField(const FormView *view, const FormRow *row, Rect box, const char *current)
{
    Ui *ui = view->ui;
    TypedText *typed = &view->form->typed;
    bool isTyping = hasTypingFocus(view, row);
    if (isTyping &&
        (typed->widget != ui->focus || typed->revision != projectRevision(view->editor->project))) {
        beginTyping(view, current);
    }
    Line text = isTyping ? typed->text : formatLine("%s", current);
    TextField field = {row->id,
                       {LONGEST_TYPED, NULL},
                       styleOfRow(view, row),
                       row->control == CONTROL_NUMBER ? ALIGN_CENTRE : ALIGN_LEFT};
    field.style.colour = isTyping && typed->isWrong ? ui->colours->bad : field.style.colour;
    WidgetState state = doTextField(ui, box, &field, &text);
    if (isTyping && strcmp(text.text, typed->text.text) != 0) {
        typed->text = text;
        commitTyped(view, row);
    }
    state.showsTooltip = isTyping ? typed->isWrong : state.showsTooltip;
    offerRowHelp(view, row, state, box);
    view->form->focusesNextRow |= isTyping && !typed->isWrong && ui->input->pressed[ACTION_CONFIRM];
}

/* Prose that needs several lines is shown whole: alone, or under its field while that is typed in.
 * A value that is longer than a field can hold is only shown. */
void doTextControl(const FormView *view, const FormRow *row, Rect box)
{
    Ui *ui = view->ui;
    const char *text = textOfRow(view, row);
    int lines = countProseLines(view, row, box.w);
    bool isTooLong = strlen(text) > LONGEST_TYPED;
    if (!isTooLong && (lines == 0 || hasTypingFocus(view, row))) {
        doTypedField(view, row, cutTop(&box, CONTROL_HEIGHT), text);
        if (lines == 0 || box.h < TEXT_PADDING) {
            return;
        }
    } else {
        WidgetState state = updateWidget(ui, row->id, box, false);
        Colour fill = fadeColour(BLACK, 0.4);
        addBox(ui, box, (BoxStyle){fill, fill, ui->colours->border, 7, 2});
        if (isTooLong) {
            offerTooltip(view->editor, state, box, row->field.key,
                         editorPhrase(view->editor, "forms.too_long"));
        } else {
            offerRowHelp(view, row, state, box);
        }
    }
    addCutText(ui, (Rect){box.x + TEXT_PADDING, box.y, box.w - 2 * TEXT_PADDING - 2, box.h},
               styleOfRow(view, row), maxInt(lines, 1), text);
}
