/* The dialog frame, rows and buttons that the screens share. Nothing here allocates or fails. */
#pragma once

#include "screens/app/app.h"
#include "ui/widgets.h"

enum { ROW_HEIGHT = 38, ROW_GAP = 5, BUTTON_HEIGHT = 46, BUTTON_GAP = 9 };

/* Dims the window, adds a titled panel in its centre, and returns the space inside the panel. */
Rect openDialog(App *app, const char *title, double width, double height);
/* The same, but with `extra` height added below, so that its top rows stay where they are. */
Rect openExtendedDialog(App *app, const char *title, double width, double height, double extra);
/* Only the titled panel, in that box. */
Rect addDialogPanel(Ui *ui, const char *title, Rect box);
/* These cut a row or a button, and the gap below it, from the top of `box`. */
Rect nextRow(Rect *box);
Rect nextButton(Rect *box);
/* Column `index` of `count` equal columns, with gaps between them. */
Rect columnOf(Rect row, int index, int count);

typedef struct ScreenLink {
    const char *key; /* the text id of the label, which is also the button's id */
    ScreenId screen;
} ScreenLink;

/* Small buttons, two to a row, that each open a screen. */
void doLinks(App *app, Rect *box, const ScreenLink *links, int count);
/* Closes the screen on this button, the cancel key or a right click. Returns true if it did. */
bool doBackButton(App *app, Rect box);
/* A browser cannot quit, so there this button downloads the player's data instead. */
void doQuitButton(App *app, Rect box);
/* Steps the screen's `page` through `count` pages, by buttons or the wheel. Shows nothing if there
 * is only one. */
void doPager(App *app, Rect box, int count);
