/* Reads and changes a form's values. A list is inherited whole, so a change inside an inherited one
 * first copies it into the document. Each change is one step of the history, and a failure goes to
 * the editor's status line. */
#pragma once

#include "data/node_builder.h"
#include "editor/forms/schema_form.h"

/* As the document has it, or NULL. */
const Node *ownFormValue(const FormView *view, YamlPath path);
/* The document's or else the inherited one; or NULL. */
const Node *shownFormValue(const FormView *view, YamlPath path);
bool editForm(const FormView *view, YamlEdit edit);
void setFormValue(const FormView *view, YamlPath path, const Node *value);
/* A list or map that this empties goes too, unless that would bring back an inherited one. */
void removeFormValue(const FormView *view, YamlPath path);
/* NULL unless the text is one YAML value. */
const Node *parseFormValue(Arena *arena, const char *text);
/* A number if the text is one. */
const Node *makeWordNode(Arena *arena, const char *text);
/* [x, y], or {from: [x, y], to: [x, y]}. */
const Node *makePickedNode(Arena *arena, Box box, PickShape shape);
