#include "base/diagnostics.h"

#include <stdarg.h>
#include <string.h>

/* Each repeat costs a search for a suggestion, and each excerpt a walk through its file. */
enum { MOST_REPEATS = 3 * MAX_DIAGNOSTICS, LAST_QUOTED_LINE = 100000 };

static const char *const SEVERITY_NAMES[] = {"error", "warning"};

/* A file's own bytes must not be able to drive the terminal that shows them. */
static const char *keepPrintable(Arena *arena, const char *text)
{
    char *copy = arenaString(arena, text);
    for (char *byte = copy; *byte; byte++) {
        if (((unsigned char)*byte < ' ' && *byte != '\t') || *byte == 0x7f) {
            *byte = ' ';
        }
    }
    return copy;
}

const char *skipSourceLine(const char *text)
{
    text += strcspn(text, "\r\n");
    return text + (startsWith(text, "\r\n") ? 2 : *text != '\0');
}

const char *sourceFrom(Place place)
{
    const char *text =
        place.source->text && place.line <= LAST_QUOTED_LINE ? place.source->text : "";
    for (int line = 1; line < place.line && *text; line++) {
        text = skipSourceLine(text);
    }
    return text;
}

Line sourceLine(Place place)
{
    Line excerpt = {""};
    const char *text = sourceFrom(place);
    appendBytes(&excerpt, text, strcspn(text, "\r\n"));
    return excerpt;
}

/* One mistake in a record shows up again in each record that extends it. */
static bool isRepeat(const Diagnostics *diagnostics, const Diagnostic *candidate)
{
    for (int i = 0; i < diagnostics->list.count; i++) {
        const Diagnostic *old = &diagnostics->list.items[i];
        if (old->line == candidate->line && old->column == candidate->column &&
            strcmp(old->path, candidate->path) == 0 &&
            strcmp(old->message, candidate->message) == 0) {
            return true;
        }
    }
    return false;
}

/* Warnings have room of their own, so that they never crowd out an error. */
static bool isWanted(const Diagnostics *diagnostics, const Diagnostic *candidate)
{
    int kept = candidate->severity == SEVERITY_WARNING
                   ? diagnostics->warnings
                   : diagnostics->list.count - diagnostics->warnings;
    return kept < MAX_DIAGNOSTICS && !isRepeat(diagnostics, candidate);
}

static bool comesBefore(const Diagnostic *a, const Diagnostic *b)
{
    int byPath = strcmp(a->path, b->path);
    return byPath != 0          ? byPath < 0
           : a->line != b->line ? a->line < b->line
                                : a->column < b->column;
}

static void keep(Diagnostics *diagnostics, Diagnostic diagnostic)
{
    diagnostic.path = keepPrintable(&diagnostics->arena, diagnostic.path);
    diagnostic.message = keepPrintable(&diagnostics->arena, diagnostic.message);
    diagnostic.excerpt = keepPrintable(&diagnostics->arena, diagnostic.excerpt);
    diagnostics->warnings += diagnostic.severity == SEVERITY_WARNING;
    ARRAY_PUSH(&diagnostics->list, diagnostic);
    Diagnostic *items = diagnostics->list.items;
    for (int i = diagnostics->list.count - 1; i > 0 && comesBefore(&diagnostic, &items[i - 1]);
         i--) {
        items[i] = items[i - 1];
        items[i - 1] = diagnostic;
    }
}

/* `diagnostic` gives the severity, and whether it is a note. */
PRINTF_LIKE(4, 0)
static void report(Diagnostics *diagnostics, Diagnostic diagnostic, Place place, const char *format,
                   va_list arguments)
{
    diagnostics->errors += diagnostic.severity == SEVERITY_ERROR;
    Line message;
    vsnprintf(message.text, sizeof message.text, format, arguments);
    diagnostic.path = place.source->path;
    diagnostic.line = place.line;
    diagnostic.column = place.column;
    diagnostic.message = message.text;
    if (isWanted(diagnostics, &diagnostic)) {
        Line excerpt = sourceLine(place);
        diagnostic.excerpt = excerpt.text;
        if (strstr(excerpt.text, NO_BREAK_SPACE)) {
            appendText(&message, " (the line holds a no-break space, which is not a plain one)");
        }
        keep(diagnostics, diagnostic);
    }
}

void reportError(Diagnostics *diagnostics, Place place, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    report(diagnostics, (Diagnostic){.severity = SEVERITY_ERROR}, place, format, arguments);
    va_end(arguments);
}

void reportWarning(Diagnostics *diagnostics, Place place, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    report(diagnostics, (Diagnostic){.severity = SEVERITY_WARNING}, place, format, arguments);
    va_end(arguments);
}

void reportNote(Diagnostics *diagnostics, Place place, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    report(diagnostics, (Diagnostic){.severity = SEVERITY_WARNING, .isNote = true}, place, format,
           arguments);
    va_end(arguments);
}

void reportFileError(Diagnostics *diagnostics, const char *path, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    Source source = {.path = path};
    report(diagnostics, (Diagnostic){.severity = SEVERITY_ERROR}, (Place){&source, 1, 1}, format,
           arguments);
    va_end(arguments);
}

bool isFull(const Diagnostics *diagnostics)
{
    return diagnostics->list.count - diagnostics->warnings >= MAX_DIAGNOSTICS ||
           diagnostics->errors >= MOST_REPEATS;
}

Line describeDiagnostic(const Diagnostic *diagnostic)
{
    return formatLine("%s:%d:%d: %s: %s", diagnostic->path, diagnostic->line, diagnostic->column,
                      SEVERITY_NAMES[diagnostic->severity], diagnostic->message);
}

void printDiagnostics(const Diagnostics *diagnostics, FILE *stream)
{
    for (int i = 0; i < diagnostics->list.count; i++) {
        const Diagnostic *diagnostic = &diagnostics->list.items[i];
        fprintf(stream, "%s:%d:%d: %s: %s\n", diagnostic->path, diagnostic->line,
                diagnostic->column, SEVERITY_NAMES[diagnostic->severity], diagnostic->message);
        if (*diagnostic->excerpt) {
            fprintf(stream, "%s\n", diagnostic->excerpt);
        }
    }
    if (isFull(diagnostics)) {
        fputs("Stopped here; mend these to see if there are more.\n", stream);
    }
}

void moveDiagnostics(Diagnostics *to, Diagnostics *from)
{
    for (int i = 0; i < from->list.count; i++) {
        if (isWanted(to, &from->list.items[i])) {
            keep(to, from->list.items[i]);
        }
    }
    to->errors += from->errors;
    freeDiagnostics(from);
}

void removeNotes(Diagnostics *diagnostics)
{
    int kept = 0;
    for (int i = 0; i < diagnostics->list.count; i++) {
        if (!diagnostics->list.items[i].isNote) {
            diagnostics->list.items[kept++] = diagnostics->list.items[i];
        }
    }
    diagnostics->warnings -= diagnostics->list.count - kept;
    diagnostics->list.count = kept;
}

void freeDiagnostics(Diagnostics *diagnostics)
{
    ARRAY_FREE(&diagnostics->list);
    freeArena(&diagnostics->arena);
    diagnostics->errors = diagnostics->warnings = 0;
}
