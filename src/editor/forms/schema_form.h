/* A form over one record, built from its field table. It shows one page at a time: the record
 * itself, or a record inside it. It keeps no values; at each tick it reads them from the document,
 * and each change is an edit of that document. Paths are relative to the record.
 *
 * A value's widget has the id "form." and its path, as in "form.triggers.0.when". The buttons
 * beside it add ":add", ":remove", ":up", ":down", ":copy", ":pick", ":list" and so on. */
#pragma once

#include "editor/forms/chooser.h"

/* What a form edits. Its owner sets this at each tick. */
typedef struct FormSubject {
    const Schema *schema;
    Document *document;
    YamlPath root;
    const Node *inherited;     /* shown where the document says nothing; may be NULL */
    const char *const *pinned; /* keys of the first page that show even if unset; may be NULL */
    const char *const *hidden; /* keys of the first page that are edited elsewhere; may be NULL */
    /* For the changes of the entity on one tile of the map. They are written by painting that tile,
     * so that others with the same letter stay as they are. */
    bool isPlaced;
    Point tile;
} FormSubject;

/* The text in the focused field, which may not be a good value yet. */
typedef struct TypedText {
    uint64_t widget, revision;
    Line text;
    bool isWrong;
} TypedText;

/* All zeroes is a form at its first page. It owns nothing. */
typedef struct Form {
    FormSubject subject;
    YamlPath page;
    int firstRows[MAX_PATH_STEPS + 1]; /* how far each page is scrolled, by its path's length */
    uint64_t addedFields[2];           /* a bit for each field of the page that shows while unset */
    YamlPath goal;                     /* a value to scroll to and focus; empty if there is none */
    bool pressesGoal;                  /* its control then acts as if it had been clicked */
    bool focusesNextRow;
    int rowToFocus; /* counted from 1; 0 for none */
    uint64_t lastFocus;
    TypedText typed;
} Form;

/* What the functions of a form need during one layout. */
typedef struct FormView {
    Editor *editor;
    Ui *ui;
    Form *form;
    Chooser *chooser;
    Rect panel;   /* help is shown to the left of it, where it hides no field */
    Arena *arena; /* emptied after the layout */
} FormView;

void doForm(const FormView *view, Rect box);
/* Opens the page that has this value, and focuses it. A record opens as a page. */
void showInForm(Form *form, YamlPath path);
/* Goes to the page that holds this one. Returns false on the first page. */
bool leaveFormPage(Form *form);
/* Such as "triggers 2 / actions 1". */
Line describeFormPage(const Form *form);
