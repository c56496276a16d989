/* Problems found in data, each with its place. Loaders add to a list and carry on, so that one run
 * shows every mistake. The list is always in order of path, line and column, whatever the order in
 * which they were found; whoever owns it decides how to show it. */
#pragma once

#include <stdio.h>

#include "base/allocation.h"
#include "base/text.h"

typedef struct Source {
    const char *path; /* as the user would name it */
    const char *text; /* may be NULL */
} Source;

typedef struct Place {
    const Source *source;
    int line, column; /* from 1 */
} Place;

typedef enum Severity { SEVERITY_ERROR, SEVERITY_WARNING } Severity;

typedef struct Diagnostic {
    Severity severity;
    const char *path;
    int line, column;
    const char *message;
    const char *excerpt; /* the line itself, or "" */
    bool isNote; /* a warning for the file's author, which the window does not show to players */
    bool isWriteFailure; /* it stops being true if the write is retried and succeeds */
} Diagnostic;

/* Owns copies of everything that it shows. All zeroes is empty. */
typedef struct Diagnostics {
    ARRAY(Diagnostic) list;
    int errors;   /* includes duplicates, and errors past the list's limit */
    int warnings; /* in the list */
    Arena arena;
} Diagnostics;

/* The most errors, and the most warnings, that a list keeps. */
enum { MAX_DIAGNOSTICS = 100 };

void reportError(Diagnostics *diagnostics, Place place, const char *format, ...) PRINTF_LIKE(3, 4);
void reportWarning(Diagnostics *diagnostics, Place place, const char *format, ...)
    PRINTF_LIKE(3, 4);
/* A warning with `isNote` set. */
void reportNote(Diagnostics *diagnostics, Place place, const char *format, ...) PRINTF_LIKE(3, 4);
/* For an error in a file as a whole, such as a missing file. */
void reportFileError(Diagnostics *diagnostics, const char *path, const char *format, ...)
    PRINTF_LIKE(3, 4);
/* The same, with `isWriteFailure` set. */
void reportWriteFailure(Diagnostics *diagnostics, const char *path, const char *format, ...)
    PRINTF_LIKE(3, 4);
/* True once there are so many errors that a loader should stop. */
bool hasTooManyErrors(const Diagnostics *diagnostics);

/* The source's text from the start of the place's line to the end of the file, or "" if it has
 * none or the line is past the 100,000th. */
const char *sourceFrom(Place place);
/* The start of the line after the one that `text` is in, or the end of the text. */
const char *skipSourceLine(const char *text);
/* Only the place's own line. */
Line sourceLine(Place place);
/* "path:line:column: error: message" */
Line describeDiagnostic(const Diagnostic *diagnostic);
void printDiagnostics(const Diagnostics *diagnostics, FILE *stream);
/* Adds them all to `to`, and leaves `from` empty. */
void moveDiagnostics(Diagnostics *to, Diagnostics *from);
/* The same, but each error becomes a warning. */
void moveAsWarnings(Diagnostics *to, Diagnostics *from);
void removeNotes(Diagnostics *diagnostics);
void removeWriteFailures(Diagnostics *diagnostics);
void freeDiagnostics(Diagnostics *diagnostics);
