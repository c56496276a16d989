/* The screens. Each lays itself out in app->ui and answers the tick's input. */
#pragma once

#include "screens/app.h"
#include "ui/widgets.h"

enum { ROW_HEIGHT = 38, ROW_GAP = 5, BUTTON_HEIGHT = 46, BUTTON_GAP = 9 };

void doTitle(App *app);
void doSkirmish(App *app);
void doLoading(App *app);
void doPause(App *app);
void doResults(App *app);
void doOptions(App *app);
void doControlsScreen(App *app);
void doHelp(App *app);

void fillSkirmishForm(App *app, const Setup *setup);

/* dialog.c */

/* Dims what is behind, adds a titled panel in the middle, and returns the room inside it. */
Rect openDialog(App *app, const char *title, double width, double height);
Rect nextRow(Rect *box);
Rect nextButton(Rect *box);
/* Column `index` of `count`, with gaps between. */
Rect columnOf(Rect row, int index, int count);
/* Closes the screen, as does the cancel key. Returns true if it did. */
bool doBackButton(App *app, Rect box);
/* Steps through `count` pages, by buttons or the wheel. Shows nothing if there is only one. */
void doPager(App *app, Rect box, int count);
/* Mistakes in files show over any screen. Returns true if the input went to closing them. */
bool takeProblems(App *app, const Input *input);
void addProblems(App *app);
