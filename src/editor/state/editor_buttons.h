/* The shortcuts, buttons and scrolling lists of the editor's bars, palette and dialogs. */
#pragma once

#include "editor/state/editor_state.h"

enum { ICON_BUTTON_SIZE = 34, ICON_BUTTON_GAP = 4 };

/* `key` is 0 for none. Command counts as Ctrl. */
typedef struct Shortcut {
    SDL_Keycode key;
    bool control, shift;
    bool repeats;
} Shortcut;

/* While a text field has the focus, the keys that it uses are not shortcuts. */
bool pressesShortcut(const Editor *editor, Shortcut shortcut);

typedef struct EditorButton {
    /* Its id, and the key of its name. The line with "_help" after that is its tooltip's text. */
    const char *key;
    const char *icon;  /* may be NULL */
    const char *label; /* may be NULL */
    Shortcut shortcut;
    bool on, primary, disabled;
} EditorButton;

/* True if it was clicked, or its shortcut was pressed. */
bool doEditorButton(Editor *editor, Rect box, const EditorButton *button);
/* A box that holds text to search for, and says so while it is empty. True if the text changed. */
bool doSearchBox(Editor *editor, Rect box, const char *id, Line *text);
/* True if `text` has `wanted` in it, in any letter case. */
bool matchesSearchText(const char *text, const char *wanted);
/* Scrolls by the wheel, Page Up and Page Down, or a bar that it cuts off the right of the box.
 * `first` is the first of `count` rows, of which `shown` are in view. */
void doRowScrolling(Editor *editor, Rect *box, const char *id, int count, int shown, int *first);
/* A row of a list, with a note at its right. */
WidgetState doListRow(Editor *editor, Rect box, const char *id, const char *text, const char *note);
