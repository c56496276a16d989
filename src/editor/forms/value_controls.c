#include "base/number.h"
#include "data/field_values.h"
#include "editor/forms/controls.h"
#include "editor/forms/field_options.h"
#include "editor/forms/summaries.h"

enum { HELP_WIDTH = 300 };

/* The option that takes away what a record would inherit. */
#define NO_VALUE "null"

const char *textOfRow(const FormView *view, const FormRow *row)
{
    const Node *value = row->value;
    if (!value || value->kind == NODE_NULL) {
        return row->field.fallback ? row->field.fallback : "";
    }
    return value->kind == NODE_TEXT && row->control != CONTROL_YAML
               ? value->text
               : formatYamlLine(view->arena, value);
}

TextStyle styleOfRow(const FormView *view, const FormRow *row)
{
    const Palette *colours = view->ui->colours;
    return (TextStyle){FONT_TEXT, 14, row->isOwn ? colours->text : fadeColour(colours->dim, 0.8)};
}

void offerRowHelp(const FormView *view, const FormRow *row, WidgetState state, Rect box)
{
    if (!state.showsTooltip || (row->kind == FORM_ROW_ENTRY && row->control == CONTROL_RECORD)) {
        return;
    }
    const Field *field = &row->field;
    Line text = formatLine("%s", field->help);
    const char *ofValue = optionOfValue(view->editor, field, textOfRow(view, row)).help;
    if (ofValue) {
        text = formatLine("%s %s: %s", text.text, textOfRow(view, row), ofValue);
    } else if (row->control == CONTROL_NUMBER || row->control == CONTROL_WORD ||
               row->control == CONTROL_COLOUR || field->type == FIELD_POINT) {
        text = formatLine("%s (%s)", text.text, describeField(field, "").text);
    }
    Rect beside = {view->panel.x - HELP_WIDTH, box.y + 2 * CONTROL_HEIGHT, HELP_WIDTH - 40, 0};
    offerTooltip(view->editor, state, beside, field->key, text.text);
}

static bool doRowGlyph(const FormView *view, const FormRow *row, Rect box, const char *name,
                       SmallGlyph glyph)
{
    return doGlyphButton(view->editor, box, rowButtonId(row, name).text, glyph,
                         formatLine("forms.%s", name).text);
}

static void doNumberControl(const FormView *view, const FormRow *row, Rect box)
{
    const Field *field = &row->field;
    doTextControl(view, row, cutLeft(&box, fmin(84, box.w - 2 * SMALL_BUTTON)));
    int step = -doRowGlyph(view, row, cutLeft(&box, SMALL_BUTTON), "less", GLYPH_MINUS);
    step += doRowGlyph(view, row, cutLeft(&box, SMALL_BUTTON), "more", GLYPH_PLUS);
    if (box.w > 70) {
        addLabel(view->ui, box, (TextStyle){FONT_TEXT, 11, fadeColour(view->ui->colours->dim, 0.6)},
                 ALIGN_RIGHT,
                 formatLine("%s – %s", formatNumber(field->min, 7).text,
                            formatNumber(field->max, 7).text)
                     .text);
    }
    if (step) {
        const char *end = NULL;
        double number = parseNumber(textOfRow(view, row), &end);
        number = (isfinite(number) ? number : 0) + step * (field->type == FIELD_INT ? 1 : 0.1);
        number = clamp(round(number * 1000) / 1000, field->min, field->max);
        setFormValue(view, row->path, makeNumber(view->arena, number));
    }
}

static void doSwitchControl(const FormView *view, const FormRow *row, Rect box)
{
    Ui *ui = view->ui;
    bool isOn = indexOfName(TRUTHS, textOfRow(view, row)) % 2 == 1;
    Rect track = insetRect(cutLeft(&box, 52), 3);
    WidgetState state = updateWidget(ui, row->id, track, false);
    Colour fill =
        isOn ? fadeColour(ui->colours->accent, row->isOwn ? 1 : 0.5) : fadeColour(BLACK, 0.4);
    Colour knob = isOn ? ui->colours->ink : styleOfRow(view, row).colour;
    addBox(ui, track,
           (BoxStyle){fill, fill, state.lit ? ui->colours->text : ui->colours->border, 11, 2});
    offerRowHelp(view, row, state, track);
    addBox(ui, insetRect((isOn ? cutRight : cutLeft)(&track, track.h), 4),
           (BoxStyle){knob, knob, .radius = 7});
    if (state.activated || row->isPressed) {
        playUiSound(ui, ui->engine->content->style.sounds.toggle);
        setFormValue(view, row->path, makeBool(view->arena, !isOn));
    }
}

/* A button that shows a value and leads to more. Returns true if it is pressed. */
static bool doValueButton(const FormView *view, const FormRow *row, Rect box, ChooserOption face,
                          SmallGlyph glyph)
{
    Ui *ui = view->ui;
    WidgetState state = updateWidget(ui, row->id, box, false);
    addRowFrame(ui, box, state.lit);
    offerRowHelp(view, row, state, box);
    addGlyph(ui, cutRight(&box, 22), glyph, ui->colours->dim);
    cutLeft(&box, 4);
    if (face.icon) {
        addThumbnail(ui, cutLeft(&box, box.h), face.icon, face.tint);
    }
    cutLeft(&box, 5);
    TextStyle style = styleOfRow(view, row);
    bool isTall = box.h > CONTROL_HEIGHT;
    style.size -= isTall;
    addCutText(ui, box, style, isTall ? 2 : 1, face.label ? face.label : face.value);
    if (state.activated) {
        playUiSound(ui, ui->engine->content->style.sounds.click);
    }
    return state.activated || row->isPressed;
}

/* A choice that decides the record's other keys takes away those that no longer apply. */
static void setChosenValue(const FormView *view, const FormRow *row, const char *value)
{
    const Field *field = &row->field;
    const Node *record = shownFormValue(view, parentPath(row->path));
    int choice = field->keysByChoice ? indexOfName(field->names, value) : -1;
    beginChanges(view->editor->project);
    setFormValue(view, row->path,
                 makeText(view->arena, strcmp(value, NO_VALUE) == 0 ? NULL : value));
    for (int i = 0; choice >= 0 && record && record->kind == NODE_MAP && i < record->entries.count;
         i++) {
        const char *key = record->entries.items[i].key->text;
        if (needFor(field, choice, key) == NEED_ABSENT) {
            removeFormValue(view, keyPath(parentPath(row->path), key));
        }
    }
    endChanges(view->editor->project);
}

static void runRowChooser(const FormView *view, const FormRow *row, const char *id, bool opens)
{
    Line answer;
    if (opens) {
        chooseForField(view, id, &row->field, shownFormValue(view, view->form->page));
        if (view->form->subject.inherited && row->path.count == 1 && row->value &&
            row->field.fallback && !*row->field.fallback) {
            addChooserOption(
                view->chooser,
                (ChooserOption){NO_VALUE, .label = editorPhrase(view->editor, "forms.none")});
        }
        markChooserOption(view->chooser, textOfRow(view, row));
    } else if (takeChooserAnswer(view->chooser, id, &answer)) {
        setChosenValue(view, row, answer.text);
    }
}

static void doOptionControl(const FormView *view, const FormRow *row, Rect box)
{
    const char *value = textOfRow(view, row);
    ChooserOption face = optionOfValue(view->editor, &row->field, value);
    face.label = strrchr(value, '/') ? strrchr(value, '/') + 1 : face.label;
    if (row->field.type == FIELD_SOUND && *value &&
        doRowGlyph(view, row, cutRight(&box, SMALL_BUTTON), "play_sound", GLYPH_PLAY)) {
        playUiSound(view->ui, value);
    }
    runRowChooser(view, row, row->id, doValueButton(view, row, box, face, GLYPH_DOWN));
}

static void doWordControl(const FormView *view, const FormRow *row, Rect box)
{
    bool suggests = hasSuggestions(&row->field);
    Rect button = cutRight(&box, suggests ? SMALL_BUTTON : 0);
    doTextControl(view, row, box);
    if (suggests) {
        bool opens = doRowGlyph(view, row, button, "list", GLYPH_DOWN) || row->isPressed;
        runRowChooser(view, row, rowButtonId(row, "list").text, opens);
    }
}

static void doColourControl(const FormView *view, const FormRow *row, Rect box)
{
    Colour colour = {0};
    Diagnostics ignored = {0};
    Reader reader = readerFor(view->editor->draft->content, view->arena, &ignored);
    readValue(&reader, &(Field){.key = "", .type = FIELD_COLOUR},
              makeText(view->arena, textOfRow(view, row)), &colour);
    freeDiagnostics(&ignored);
    doTextControl(view, row, cutLeft(&box, fmin(110, box.w - 2 * CONTROL_HEIGHT)));
    addThumbnail(view->ui, cutLeft(&box, CONTROL_HEIGHT + 4), NULL, colour);
    runRowChooser(view, row, rowButtonId(row, "list").text,
                  doRowGlyph(view, row, cutLeft(&box, SMALL_BUTTON), "list", GLYPH_DOWN));
}

static const Node *toggleFlag(Arena *arena, const Node *flags, const char *name)
{
    Node *list = makeList(arena);
    for (int i = 0; i < countFormItems(flags); i++) {
        if (!sameIgnoringCase(itemOf(flags, i)->text, name)) {
            addItem(arena, list, itemOf(flags, i));
        }
    }
    if (list->entries.count == countFormItems(flags)) {
        addItem(arena, list, makeText(arena, name));
    }
    return list;
}

static void doFlagsControl(const FormView *view, const FormRow *row, Rect box)
{
    const Node *flags = parseFormValue(view->arena, textOfRow(view, row));
    Line names = {""};
    for (int i = 0; i < countFormItems(flags); i++) {
        appendText(&names, i > 0 ? ", " : "");
        appendText(&names, itemOf(flags, i)->text);
    }
    Line answer;
    if (doValueButton(view, row, box, (ChooserOption){.value = names.text}, GLYPH_DOWN)) {
        chooseForField(view, row->id, &row->field, NULL);
        view->chooser->togglesOptions = true;
        for (int i = countFormItems(flags) - 1; i >= 0; i--) {
            markChooserOption(view->chooser, itemOf(flags, i)->text);
        }
    } else if (takeChooserAnswer(view->chooser, row->id, &answer)) {
        setFormValue(view, row->path, toggleFlag(view->arena, flags, answer.text));
    }
}

const Node *doPickButton(const FormView *view, const char *id, Rect box, ControlKind kind,
                         bool isPressed)
{
    PickShape shape = kind == CONTROL_TILE ? PICK_TILE : PICK_BOX;
    Box picked;
    if (doGlyphButton(view->editor, box, id, GLYPH_TARGET, "forms.pick") || isPressed) {
        startPick(view->editor, id, shape);
    }
    return takePick(view->editor, id, &picked) ? makePickedNode(view->arena, picked, shape) : NULL;
}

static void doPlaceControl(const FormView *view, const FormRow *row, Rect box)
{
    Rect button = cutRight(&box, CONTROL_HEIGHT);
    doTextControl(view, row, box);
    const Node *picked =
        doPickButton(view, rowButtonId(row, "pick").text, button, row->control, row->isPressed);
    if (picked) {
        setFormValue(view, row->path, picked);
    }
}

static void doRecordControl(const FormView *view, const FormRow *row, Rect box)
{
    Line summary = summariseRecord(view, row->field.schema, row->value);
    ChooserOption face = pictureOfRecord(view, row->field.schema, row->value);
    face.label = summary.text;
    if (doValueButton(view, row, box, face, GLYPH_RIGHT)) {
        showInForm(view->form, row->path);
    }
}

void doControl(const FormView *view, const FormRow *row, Rect box)
{
    static void (*const CONTROLS[CONTROL_KIND_COUNT])(const FormView *, const FormRow *, Rect) = {
        [CONTROL_YAML] = doTextControl,     [CONTROL_NUMBER] = doNumberControl,
        [CONTROL_SWITCH] = doSwitchControl, [CONTROL_PROSE] = doWordControl,
        [CONTROL_WORD] = doWordControl,     [CONTROL_OPTION] = doOptionControl,
        [CONTROL_FLAGS] = doFlagsControl,   [CONTROL_COLOUR] = doColourControl,
        [CONTROL_TILE] = doPlaceControl,    [CONTROL_AREA] = doPlaceControl,
        [CONTROL_RECORD] = doRecordControl, [CONTROL_LIST] = doListHeading,
        [CONTROL_KEYED] = doListHeading,
    };
    CONTROLS[row->control](view, row, box);
}
