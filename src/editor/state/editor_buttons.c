#include "editor/state/editor_buttons.h"

#include "ui/text_field.h"

enum { SCROLL_BAR_WIDTH = 12, LONGEST_SEARCH = 60 };

/* A layout with no Latin letters, or with digits only on Shift, goes by the key's place. */
static SDL_Keycode shortcutKeyOf(SDL_Keysym key)
{
    int code = (int)key.scancode;
    if (code >= SDL_SCANCODE_1 && code <= SDL_SCANCODE_9) {
        return SDLK_1 + code - SDL_SCANCODE_1;
    }
    bool isLetter = code >= SDL_SCANCODE_A && code <= SDL_SCANCODE_Z;
    return isLetter && key.sym > SDLK_DELETE ? SDLK_a + code - SDL_SCANCODE_A : key.sym;
}

static bool isUsedByTextFields(Shortcut shortcut)
{
    SDL_Keycode key = shortcut.key;
    return shortcut.control ? key == SDLK_a || key == SDLK_c || key == SDLK_v || key == SDLK_x
                            : key <= SDLK_DELETE;
}

bool pressesShortcut(const Editor *editor, Shortcut shortcut)
{
    const Input *input = editor->ui->input;
    Uint16 held = input->key.mod;
    return shortcut.key && shortcutKeyOf(input->key) == shortcut.key && !(held & KMOD_ALT) &&
           (input->anyPress || shortcut.repeats) &&
           shortcut.control == ((held & (KMOD_CTRL | KMOD_GUI)) != 0) &&
           shortcut.shift == ((held & KMOD_SHIFT) != 0) &&
           !(editor->isTyping && isUsedByTextFields(shortcut));
}

static Line describeShortcut(const Editor *editor, Shortcut shortcut)
{
    return formatLine("%s%s%s", shortcut.control ? editorPhrase(editor, "editor.control_key") : "",
                      shortcut.shift ? editorPhrase(editor, "editor.shift_key") : "",
                      shortcut.key ? keycapOf(shortcut.key).text : "");
}

static void addEditorButtonFace(Ui *ui, Rect box, const EditorButton *button, Colour colour)
{
    Rect text = insetRect(box, 4);
    if (button->icon) {
        Rect place = button->label ? cutLeft(&text, box.h - 6) : box;
        addSprite(ui, rectAround(rectCentre(place), 20, 20), button->icon, colour);
    }
    if (button->label) {
        addLabel(ui, text, (TextStyle){FONT_BOLD, 13, colour},
                 button->icon ? ALIGN_LEFT : ALIGN_CENTRE, button->label);
    }
}

bool doEditorButton(Editor *editor, Rect box, const EditorButton *button)
{
    Ui *ui = editor->ui;
    Button frame = {.id = button->key,
                    .on = button->on,
                    .primary = button->primary,
                    .disabled = button->disabled,
                    .face = FACE_BLANK};
    WidgetState state = doButton(ui, box, &frame);
    addEditorButtonFace(ui, box, button, buttonTextColour(ui, &frame));
    if (state.showsTooltip) {
        Line helpKey = formatLine("%s_help", button->key);
        const char *help = editorPhrase(editor, helpKey.text);
        offerTooltip(editor, state, box, editorPhrase(editor, button->key),
                     strcmp(help, helpKey.text) == 0 ? NULL : help);
        editor->tipKey = describeShortcut(editor, button->shortcut);
    }
    if (state.focused && ui->input->clicked) {
        ui->focus = 0; /* so that the direction keys still move the camera */
    }
    return state.activated || (!button->disabled && pressesShortcut(editor, button->shortcut));
}

bool doSearchBox(Editor *editor, Rect box, const char *id, Line *text)
{
    Ui *ui = editor->ui;
    Line before = *text;
    TextField field = {id, {LONGEST_SEARCH, NULL}, {FONT_TEXT, 15, ui->colours->text}, ALIGN_LEFT};
    doTextField(ui, box, &field, text);
    if (!*text->text) {
        cutLeft(&box, 14);
        addLabel(ui, box, (TextStyle){FONT_TEXT, 15, fadeColour(ui->colours->dim, 0.7)}, ALIGN_LEFT,
                 editorPhrase(editor, id));
    }
    return strcmp(before.text, text->text) != 0;
}

bool matchesSearchText(const char *text, const char *wanted)
{
    Line lower[] = {formatLine("%s", text), formatLine("%.*s", (int)trimmedLength(wanted), wanted)};
    makeLowerCase(lower[0].text);
    makeLowerCase(lower[1].text);
    return strstr(lower[0].text, lower[1].text) != NULL;
}

void doRowScrolling(Editor *editor, Rect *box, const char *id, int count, int shown, int *first)
{
    Ui *ui = editor->ui;
    const Input *input = ui->input;
    if (rectContains(*box, ui->pointer)) {
        *first -= (int)clamp(input->wheel > 0 ? ceil(input->wheel) : floor(input->wheel), -9, 9);
    }
    *first += shown * ((input->key.sym == SDLK_PAGEDOWN) - (input->key.sym == SDLK_PAGEUP));
    Rect bar = cutRight(box, SCROLL_BAR_WIDTH);
    cutRight(box, 2);
    WidgetState state = count > shown ? updateWidget(ui, id, bar, true) : (WidgetState){0};
    *first += state.leftRightStep;
    if (state.grabbed) {
        *first = (int)round(clamp((ui->pointer.y - bar.y) / bar.h, 0, 1) * count - shown / 2.0);
    }
    *first = clampInt(*first, 0, maxInt(0, count - shown));
    if (count > shown) {
        double height = fmax(24, bar.h * shown / count);
        Rect thumb = {bar.x + 3, bar.y + (bar.h - height) * *first / (count - shown), 6, height};
        Colour colour = state.lit || state.grabbed ? ui->colours->text : ui->colours->border;
        addBox(ui, thumb, (BoxStyle){colour, colour, .radius = 3});
    }
}

WidgetState doListRow(Editor *editor, Rect box, const char *id, const char *text, const char *note)
{
    Ui *ui = editor->ui;
    WidgetState state = updateWidget(ui, id, box, false);
    addRow(ui, box, "", state.lit);
    TextStyle small = {FONT_TEXT, 13, ui->colours->dim};
    cutLeft(&box, 12);
    addLabel(ui, cutRight(&box, ceil(textWidth(&editor->engine->fonts, small, note)) + 16), small,
             ALIGN_CENTRE, note);
    addLabel(ui, box, (TextStyle){FONT_TEXT, 15, ui->colours->text}, ALIGN_LEFT, text);
    if (state.activated) {
        playUiSound(ui, editor->engine->content->style.sounds.click);
    }
    return state;
}
