/* Panels, buttons and form rows. Each function lays out its widget and handles this tick's
 * input. An id identifies a widget from one tick to the next, and must be unique on its screen. */
#pragma once

#include "ui/ui.h"

void addPanel(Ui *ui, Rect box, Colour border);
void addBar(Ui *ui, Rect box, double share, Colour colour);
void playUiSound(const Ui *ui, const char *sound);

typedef enum ButtonFace {
    FACE_STANDARD,
    FACE_COMPACT, /* a small icon beside the label or, with none, beside a short hotkey */
    FACE_STACKED, /* the hotkey in a corner, and the icon above a short label */
    FACE_BLANK    /* the caller adds its own */
} ButtonFace;

typedef struct Button {
    const char *id;
    const char *label;    /* may be NULL */
    const char *icon;     /* may be NULL */
    Colour tint;          /* of the icon; the text colour if transparent */
    const Action *hotkey; /* may be NULL; it presses the button, and is shown on it */
    const char *sound;    /* NULL for the default */
    bool primary, on, disabled;
    bool previews; /* it takes two taps; see updatePreviewedWidget() */
    ButtonFace face;
} Button;

#define HOTKEY(action) (&(const Action){action})

/* `activated` is set by a click, by confirm when focused, or by the hotkey; never if disabled. */
WidgetState doButton(Ui *ui, Rect box, const Button *button);
/* The width that a button with a compact face and that label needs. */
double compactButtonWidth(const Ui *ui, const char *label);
/* True if the action's key was pressed on this tick, and is not in use for moving the focus. */
bool pressesHotkey(const Ui *ui, Action action);
Colour buttonTextColour(const Ui *ui, const Button *button);
/* A plain button. `key` is both its id and the key of its translated label. */
bool doTextButton(Ui *ui, Rect box, const char *key);
bool doPrimaryButton(Ui *ui, Rect box, const char *key);
/* doPrimaryButton() if `primary`, otherwise doTextButton(). */
bool doLabelledButton(Ui *ui, Rect box, const char *key, bool primary);

/* Rows of a form. In each, `key` is both the id and the key of the translated label. */

/* Returns -1 or 1 to step through the values, or 0. */
int doChoice(Ui *ui, Rect row, const char *key, const char *value);
/* The same, with a label that is already translated. */
int doLabelledChoice(Ui *ui, Rect row, const char *id, const char *label, const char *value);
/* These return true if they changed the value. */
bool doToggle(Ui *ui, Rect row, const char *key, bool *value);
typedef struct Slider {
    double low, high, step;
    Line shown;
} Slider;
bool doSlider(Ui *ui, Rect row, const char *key, const Slider *slider, double *value);
/* The frame and label of a row, for making other kinds. Returns the box for its value. */
Rect addRow(Ui *ui, Rect row, const char *label, bool lit);

/* (index + step), wrapped into 0 to count - 1. */
static inline int stepIndex(int index, int step, int count)
{
    return ((index + step) % count + count) % count;
}
