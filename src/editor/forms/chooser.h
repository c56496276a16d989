/* The forms' popup: a list of options that is searched by typing. It can also accept the typed text
 * itself, and with no options it is a prompt for a name. A widget opens it under its own id, and
 * takes the answer in a later layout. */
#pragma once

#include "editor/state/editor_state.h"

typedef struct ChooserOption {
    const char *value;
    const char *label; /* NULL to show the value */
    const char *help;  /* may be NULL */
    const char *icon;  /* a sprite; may be NULL */
    Colour tint;       /* white if transparent; with no icon, it is shown as a swatch */
    bool isOn;
} ChooserOption;

/* All zeroes is closed. It owns its options. */
typedef struct Chooser {
    uint64_t owner;
    bool isOpen, wasShown, isAnswered;
    bool acceptsTyped;
    bool togglesOptions; /* it stays open after each answer */
    bool playsSounds;    /* each value is a sound, with a button that plays it */
    Line title, search, answer;
    ARRAY(ChooserOption) options;
    int highlighted, first; /* among those that match the search */
    Vec2 pointer;           /* at the last layout */
    Arena arena;
} Chooser;

void openChooser(Chooser *chooser, const char *owner, const char *title);
/* Copies its text. One whose value is there already is ignored. */
void addChooserOption(Chooser *chooser, ChooserOption option);
/* Marks the option that has this value, and starts the list there. */
void markChooserOption(Chooser *chooser, const char *value);
/* True once for each answer. */
bool takeChooserAnswer(Chooser *chooser, const char *owner, Line *answer);
void doChooser(Chooser *chooser, Editor *editor);
/* Call it before the forms are laid out. Once it has closed, its owner gets the focus back. */
void restoreChooserFocus(Chooser *chooser, Ui *ui);
void freeChooser(Chooser *chooser);
