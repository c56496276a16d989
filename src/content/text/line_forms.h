/* A line of text whose wording depends on a number. Its forms are those of its language's plural
 * rule, and `0` and `1` for exactly those numbers. A form is text or, in a line with two numbers,
 * has forms of its own. */
#pragma once

#include "content/text/plural_rules.h"
#include "content/text/string_table.h"

enum { FORM_EXACTLY_0 = PLURAL_FORM_COUNT, FORM_EXACTLY_1, FORM_COUNT };

typedef struct LineForms {
    const char *text; /* NULL if it has forms */
    const char *by;   /* the argument that chooses the form; NULL if that is not yet known */
    struct LineForms *forms[FORM_COUNT];
    const PluralRule *rule;
    const struct LineForms *fallback; /* the line that this replaced, for a missing form */
    Place place;
} LineForms;

/* The index in `forms` for a name such as "few", or -1. */
int findForm(const char *name);
/* NULL if neither the line nor its fallback has a form for the arguments. */
const char *chooseForm(const LineForms *line, const Argument *arguments);
/* Warns of forms that the language needs and the line lacks, and of those that are never used. */
void checkForms(const LineForms *line, Diagnostics *diagnostics);

/* `name` has `length` bytes. NULL if there is no such argument. */
const Argument *findArgument(const Argument *arguments, const char *name, size_t length);
