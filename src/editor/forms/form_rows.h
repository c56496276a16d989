/* The rows of a form's page, made afresh for each layout from the field table and the document. */
#pragma once

#include "editor/forms/field_kinds.h"
#include "editor/forms/form_values.h"

typedef enum FormRowKind {
    FORM_ROW_FIELD,
    FORM_ROW_ENTRY, /* of the list or the keyed map above it */
    FORM_ROW_PROBLEM,
    FORM_ROW_ADD_FIELD
} FormRowKind;

typedef struct FormRow {
    FormRowKind kind;
    Field field;
    ControlKind control;
    YamlPath path;
    const char *id;
    const Node *value; /* NULL if the default applies */
    bool isOwn;        /* the document has it */
    int siblings;      /* for an entry, how many there are */
    int fieldIndex;    /* in the page's table, or -1 */
    const Problem *problem;
    bool isPressed; /* see Form.pressesGoal */
} FormRow;

typedef ARRAY(FormRow) FormRows;

/* Single values come first, then lists, then art and sound. The caller frees the array. */
FormRows listFormRows(const FormView *view, const Schema *schema);
/* Whether "add a field" offers the field with that index. */
bool canAddField(const FormView *view, const Schema *schema, int index);
/* Keeps the field's row on this page while it has no value. */
void keepFieldShown(Form *form, int index);
/* The id of a button beside the row's own control. */
Line rowButtonId(const FormRow *row, const char *name);
