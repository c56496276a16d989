#include "ui/text_field.h"

#include "base/hash.h"
#include "engine/host/host.h"
#include "ui/widgets.h"

enum { CARET_WIDTH = 2, FIELD_PADDING = 10 };

/* Returns false while the clipboard has not answered. */
static bool paste(Line *text, Caret *caret, TextLimits limits)
{
    Line clipboard;
    bool hasAnswered = readClipboard(&clipboard);
    if (hasAnswered && *clipboard.text) {
        replaceSelection(text, caret, clipboard.text, limits);
    }
    return hasAnswered;
}

bool pasteOver(Line *text, TextLimits limits)
{
    return paste(text, &(Caret){(int)strlen(text->text), 0}, limits);
}

static void takeShortcut(SDL_Keycode key, Line *text, TextEditing *editing, TextLimits limits)
{
    Caret *caret = &editing->caret;
    if (key == SDLK_a) {
        *caret = (Caret){(int)strlen(text->text), 0};
    } else if (key == SDLK_v) {
        editing->pasting = true;
    } else if ((key == SDLK_c || key == SDLK_x) && caret->at != caret->anchor) {
        bool copied = copyToClipboard(selectedText(text, *caret).text);
        if (key == SDLK_x && copied) {
            replaceSelection(text, caret, "", limits);
        }
    }
}

static void takeKey(SDL_Keysym key, Line *text, TextEditing *editing, TextLimits limits)
{
    Caret *caret = &editing->caret;
    SDL_Scancode code = key.scancode;
    /* Some systems send AltGr, which types letters, as Ctrl with Alt. */
    bool control = (key.mod & (KMOD_CTRL | KMOD_GUI)) && !(key.mod & KMOD_ALT);
    bool extends = key.mod & KMOD_SHIFT;
    bool hasSelection = caret->at != caret->anchor;
    int step = code == SDL_SCANCODE_LEFT || code == SDL_SCANCODE_BACKSPACE ? -1 : 1;
    int (*stepOver)(const char *, int, int) = control ? stepWord : stepCharacter;
    if (code == SDL_SCANCODE_BACKSPACE || code == SDL_SCANCODE_DELETE) {
        caret->at = hasSelection ? caret->at : stepOver(text->text, caret->at, step);
        replaceSelection(text, caret, "", limits);
    } else if (code == SDL_SCANCODE_LEFT || code == SDL_SCANCODE_RIGHT) {
        int edge = (step < 0 ? minInt : maxInt)(caret->at, caret->anchor);
        caret->at = hasSelection && !extends ? edge : stepOver(text->text, caret->at, step);
        caret->anchor = extends ? caret->anchor : caret->at;
    } else if (code == SDL_SCANCODE_HOME || code == SDL_SCANCODE_END) {
        caret->at = code == SDL_SCANCODE_HOME ? 0 : (int)strlen(text->text);
        caret->anchor = extends ? caret->anchor : caret->at;
    } else if (control) {
        takeShortcut(key.sym, text, editing, limits);
    }
}

/* The part of a text that is in view, and where it is. */
typedef struct TextWindow {
    Fonts *fonts;
    TextStyle style;
    const char *text;
    int first, last;
    double left;
} TextWindow;

static double widthBetween(const TextWindow *window, int from, int to)
{
    return textWidth(window->fonts, window->style,
                     formatLine("%.*s", to - from, window->text + from).text);
}

static double placeOfOffset(const TextWindow *window, int at)
{
    return window->left +
           widthBetween(window, window->first, clampInt(at, window->first, window->last));
}

/* Scrolls on from `first`, no further than it takes to show `caret`. */
static TextWindow fitText(Ui *ui, Rect box, const TextField *field, const char *text, int first,
                          int caret)
{
    int length = (int)strlen(text);
    TextWindow window = {&ui->engine->fonts, field->style, text, 0, length, box.x};
    double room = box.w - CARET_WIDTH;
    double width = widthBetween(&window, 0, length);
    if (width <= room) {
        window.left += (room - width) * (int)field->align / 2;
        return window;
    }
    window.first = first < caret ? first : stepCharacter(text, caret, -1);
    while (window.first < caret && widthBetween(&window, window.first, caret) > room) {
        window.first = stepCharacter(text, window.first, 1);
    }
    window.last = caret;
    while (window.last < length &&
           widthBetween(&window, window.first, stepCharacter(text, window.last, 1)) <= room) {
        window.last = stepCharacter(text, window.last, 1);
    }
    return window;
}

/* The nearest position to `x`. Past either end it is one character out of view, so that dragging
 * there scrolls. */
static int offsetAt(const TextWindow *window, double x)
{
    if (x < window->left - FIELD_PADDING) {
        return stepCharacter(window->text, window->first, -1);
    }
    int at = window->first;
    while (at <= window->last && window->text[at]) {
        int next = stepCharacter(window->text, at, 1);
        if (x < (placeOfOffset(window, at) + placeOfOffset(window, next)) / 2) {
            break;
        }
        at = next;
    }
    return at;
}

static void addWindowText(Ui *ui, Rect box, const TextWindow *window)
{
    addLabel(ui, (Rect){window->left, box.y, box.x + box.w - window->left, box.h}, window->style,
             ALIGN_LEFT,
             formatLine("%.*s", window->last - window->first, window->text + window->first).text);
}

static Rect spanOf(const TextWindow *window, Rect box, int from, int to)
{
    double left = placeOfOffset(window, minInt(from, to));
    double height = lineHeight(window->style);
    return (Rect){left, rectCentre(box).y - height / 2,
                  placeOfOffset(window, maxInt(from, to)) - left, height};
}

/* An input method's composition is shown in the place of the selection, underlined. */
static void addEditedText(Ui *ui, Rect box, const TextField *field, Line text)
{
    Engine *engine = ui->engine;
    Caret caret = ui->editing.caret;
    int start = minInt(caret.at, caret.anchor);
    bool composes = *engine->input.composition.text != '\0';
    if (composes) {
        replaceSelection(&text, &caret, engine->input.composition.text,
                         (TextLimits){sizeof text.text, NULL});
    }
    TextWindow window = fitText(ui, box, field, text.text, ui->editing.first, caret.at);
    ui->editing.first = composes ? ui->editing.first : window.first;
    if (caret.at != caret.anchor) {
        addFill(ui, spanOf(&window, box, caret.at, caret.anchor),
                fadeColour(ui->colours->dim, 0.45));
    }
    addWindowText(ui, box, &window);
    if (composes) {
        Rect span = spanOf(&window, box, start, caret.at);
        addFill(ui, cutBottom(&span, CARET_WIDTH), field->style.colour);
    }
    Rect bar = spanOf(&window, box, caret.at, caret.at);
    addFill(ui, (Rect){bar.x, bar.y, CARET_WIDTH, bar.h}, ui->colours->text);
    placeTyping(&engine->input, scaleRect(box, ui->scale / engine->density));
}

static void editText(Ui *ui, Rect box, const TextField *field, WidgetState state, Line *text)
{
    TextEditing *editing = &ui->editing;
    const Input *input = ui->input;
    if (editing->hash != hashText(ui->focus, text->text)) {
        int end = (int)strlen(text->text);
        *editing = (TextEditing){.caret = {end, end}};
    }
    Caret *caret = &editing->caret;
    editing->dragging = state.grabbed && (input->clicked ? ui->pointer.x >= box.x - FIELD_PADDING
                                                         : editing->dragging);
    if (editing->dragging) {
        TextWindow window = fitText(ui, box, field, text->text, editing->first, caret->at);
        caret->at = offsetAt(&window, ui->pointer.x);
        caret->anchor = input->clicked ? caret->at : caret->anchor;
    }
    takeKey(input->key, text, editing, field->limits);
    editing->pasting = editing->pasting && !paste(text, caret, field->limits);
    if (*input->typed) {
        replaceSelection(text, caret, input->typed, field->limits);
    }
    /* After an edit, the old start of the view may be inside a character. */
    uint64_t hash = hashText(ui->focus, text->text);
    editing->first = hash == editing->hash ? editing->first : 0;
    editing->hash = hash;
    ui->typing = true;
}

static void doText(Ui *ui, Rect box, const TextField *field, WidgetState state, Line *text)
{
    if (state.focused) {
        editText(ui, box, field, state, text);
        addEditedText(ui, box, field, *text);
    } else {
        TextWindow window = fitText(ui, box, field, text->text, 0, 0);
        addWindowText(ui, box, &window);
    }
}

WidgetState doTextField(Ui *ui, Rect box, const TextField *field, Line *text)
{
    WidgetState state = updateWidget(ui, field->id, box, ui->input->device != DEVICE_PAD);
    Colour fill = fadeColour(BLACK, 0.4);
    addBox(ui, box,
           (BoxStyle){fill, fill, state.focused ? ui->colours->text : ui->colours->border, 7, 2});
    doText(ui, (Rect){box.x + FIELD_PADDING, box.y, box.w - 2 * FIELD_PADDING, box.h}, field, state,
           text);
    return state;
}

WidgetState doEntry(Ui *ui, Rect row, const char *key, Line *text, size_t longest,
                    const char *allowed)
{
    TextField field = {key, {longest, allowed}, {FONT_BOLD, 15, ui->colours->accent}, ALIGN_CENTRE};
    WidgetState state = updateWidget(ui, key, row, true);
    Rect box = addRow(ui, row, phrase(stringsOf(ui), key), state.lit || state.focused);
    doText(ui, box, &field, state, text);
    return state;
}
