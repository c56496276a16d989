/* The controls of a form's rows. Each lays itself out in the box, and makes the user's change. */
#pragma once

#include "editor/forms/form_rows.h"
#include "editor/forms/form_widgets.h"

enum { CONTROL_HEIGHT = 28, SMALL_BUTTON = 24 };

/* value_controls.c */
void doControl(const FormView *view, const FormRow *row, Rect box);
/* The value as it is typed, or else the default. */
const char *textOfRow(const FormView *view, const FormRow *row);
/* Dim for a default or an inherited value. */
TextStyle styleOfRow(const FormView *view, const FormRow *row);
/* The field's help, and what it accepts. */
void offerRowHelp(const FormView *view, const FormRow *row, WidgetState state, Rect box);
/* A button that picks on the map for the row, whose control is `kind`. NULL until that is done. */
const Node *doPickButton(const FormView *view, const char *id, Rect box, ControlKind kind,
                         bool isPressed);

/* text_control.c */
/* Text is written to the document as it is typed, whenever it is a value that the field accepts. */
void doTextControl(const FormView *view, const FormRow *row, Rect box);
/* More than CONTROL_HEIGHT for prose that needs several lines at that width. */
double heightOfTextControl(const FormView *view, const FormRow *row, double width);

/* list_controls.c */
/* The heading of a list or a keyed map, with its button for adding. */
void doListHeading(const FormView *view, const FormRow *row, Rect box);
/* Cuts an entry's buttons off the box. */
void doEntryButtons(const FormView *view, const FormRow *row, Rect *box);
