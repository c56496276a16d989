/* Shows a value without opening it: as a line of text, a picture, and outlines on the map. */
#pragma once

#include "editor/forms/schema_form.h"

/* Such as: round 2 » spawn · [4, 5] · Spitter */
Line summariseRecord(const FormView *view, const Schema *schema, const Node *record);
/* The first thing with a picture that the record refers to, however deep; or no icon. */
ChooserOption pictureOfRecord(const FormView *view, const Schema *schema, const Node *record);
/* Outlines each tile and area in the value, which may be NULL, with its key. */
void highlightValue(Editor *editor, const Field *field, const Node *value, Colour colour);
