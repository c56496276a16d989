/* A field for one line of text, with a caret, a selection, the clipboard and input methods. The
 * text belongs to the caller. The caret belongs to the Ui, as only one field has the focus, and it
 * goes to the end whenever the caller changes the text.
 *
 * The arrows, Home and End move the caret, by words with Ctrl, and select with Shift, as dragging
 * does. Ctrl or Command with A, C, X and V selects all, copies, cuts and pastes. */
#pragma once

#include "ui/ui.h"

typedef struct TextField {
    const char *id;
    TextLimits limits;
    TextStyle style;
    Align align; /* of a text that fits; a longer one scrolls */
} TextField;

/* A field with a frame of its own. */
WidgetState doTextField(Ui *ui, Rect box, const TextField *field, Line *text);
/* A row of a form, in which `key` is both the id and the key of the translated label. `allowed` is
 * as in TextLimits. */
WidgetState doEntry(Ui *ui, Rect row, const char *key, Line *text, size_t longest,
                    const char *allowed);
/* Replaces the text by what the limits allow of the clipboard's. Returns false while a browser has
 * not answered; ask again at each tick. */
bool pasteOver(Line *text, TextLimits limits);
