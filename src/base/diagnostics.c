/* Reports are inserted in sorted order. Duplicates, and reports past MAX_DIAGNOSTICS of their
 * severity, are dropped, but `errors` still counts them, so a load with any error always fails. */
#include "base/diagnostics.h"

#include <stdarg.h>
#include <string.h>

/* These limits bound the time spent on a bad file: even a duplicate error costs a search for a
 * spelling suggestion, and each excerpt costs a scan of its file. */
enum { MAX_COUNTED_ERRORS = 3 * MAX_DIAGNOSTICS, LAST_QUOTED_LINE = 100000 };

static const char *const SEVERITY_NAMES[] = {
    [SEVERITY_ERROR] = "error", [SEVERITY_WARNING] = "warning"};
_Static_assert(COUNT_OF(SEVERITY_NAMES) == SEVERITY_WARNING + 1, "a name for each severity");

/* Copies the text with control characters replaced by spaces, so that a file cannot send escape
 * sequences to the terminal. */
static const char *copyPrintable(Arena *arena, const char *text)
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
static bool isDuplicate(const Diagnostics *diagnostics, const Diagnostic *candidate)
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

/* Warnings and errors have separate limits, so that warnings never displace an error. */
static bool shouldKeep(const Diagnostics *diagnostics, const Diagnostic *candidate)
{
    int kept = candidate->severity == SEVERITY_WARNING
                   ? diagnostics->warnings
                   : diagnostics->list.count - diagnostics->warnings;
    return kept < MAX_DIAGNOSTICS && !isDuplicate(diagnostics, candidate);
}

static bool comesBefore(const Diagnostic *a, const Diagnostic *b)
{
    int byPath = strcmp(a->path, b->path);
    return byPath != 0          ? byPath < 0
           : a->line != b->line ? a->line < b->line
                                : a->column < b->column;
}

static void insertSorted(Diagnostics *diagnostics, Diagnostic diagnostic)
{
    diagnostic.path = copyPrintable(&diagnostics->arena, diagnostic.path);
    diagnostic.message = copyPrintable(&diagnostics->arena, diagnostic.message);
    diagnostic.excerpt = copyPrintable(&diagnostics->arena, diagnostic.excerpt);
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
    if (shouldKeep(diagnostics, &diagnostic)) {
        Line excerpt = sourceLine(place);
        diagnostic.excerpt = excerpt.text;
        if (strstr(excerpt.text, NO_BREAK_SPACE)) {
            appendText(&message, " (the line holds a no-break space, which is not a plain one)");
        }
        insertSorted(diagnostics, diagnostic);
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

void reportWriteFailure(Diagnostics *diagnostics, const char *path, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    Source source = {.path = path};
    report(diagnostics, (Diagnostic){.severity = SEVERITY_ERROR, .isWriteFailure = true},
           (Place){&source, 1, 1}, format, arguments);
    va_end(arguments);
}

bool hasTooManyErrors(const Diagnostics *diagnostics)
{
    return diagnostics->list.count - diagnostics->warnings >= MAX_DIAGNOSTICS ||
           diagnostics->errors >= MAX_COUNTED_ERRORS;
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
        if (*diagnostic->path) {
            fprintf(stream, "%s:%d:%d: ", diagnostic->path, diagnostic->line, diagnostic->column);
        }
        fprintf(stream, "%s: %s\n", SEVERITY_NAMES[diagnostic->severity], diagnostic->message);
        if (*diagnostic->excerpt) {
            fprintf(stream, "%s\n", diagnostic->excerpt);
        }
    }
    if (hasTooManyErrors(diagnostics)) {
        fputs("Stopped here; fix these to see if there are more.\n", stream);
    }
}

void moveDiagnostics(Diagnostics *to, Diagnostics *from)
{
    for (int i = 0; i < from->list.count; i++) {
        if (shouldKeep(to, &from->list.items[i])) {
            insertSorted(to, from->list.items[i]);
        }
    }
    to->errors += from->errors;
    freeDiagnostics(from);
}

void moveAsWarnings(Diagnostics *to, Diagnostics *from)
{
    for (int i = 0; i < from->list.count; i++) {
        from->list.items[i].severity = SEVERITY_WARNING;
    }
    from->errors = 0;
    moveDiagnostics(to, from);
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

void removeWriteFailures(Diagnostics *diagnostics)
{
    int kept = 0;
    for (int i = 0; i < diagnostics->list.count; i++) {
        if (!diagnostics->list.items[i].isWriteFailure) {
            diagnostics->list.items[kept++] = diagnostics->list.items[i];
        }
    }
    diagnostics->errors -= diagnostics->list.count - kept;
    diagnostics->list.count = kept;
}

void freeDiagnostics(Diagnostics *diagnostics)
{
    ARRAY_FREE(&diagnostics->list);
    freeArena(&diagnostics->arena);
    diagnostics->errors = diagnostics->warnings = 0;
}
