#include "base/diagnostics.h"

#include <stdarg.h>
#include <string.h>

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

Line sourceLine(Place place)
{
    Line excerpt = {""};
    const char *text = place.source->text;
    if (!text) {
        return excerpt;
    }
    for (int line = 1; line < place.line && *text; line++) {
        text += strcspn(text, "\r\n");
        text += text[0] == '\r' && text[1] == '\n' ? 2 : text[0] != '\0';
    }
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

static void keep(Diagnostics *diagnostics, Diagnostic diagnostic)
{
    if (!isRepeat(diagnostics, &diagnostic)) {
        diagnostic.path = keepPrintable(&diagnostics->arena, diagnostic.path);
        diagnostic.message = keepPrintable(&diagnostics->arena, diagnostic.message);
        diagnostic.excerpt = keepPrintable(&diagnostics->arena, diagnostic.excerpt);
        ARRAY_PUSH(&diagnostics->list, diagnostic);
    }
}

PRINTF_LIKE(4, 0)
static void report(Diagnostics *diagnostics, Severity severity, Place place, const char *format,
                   va_list arguments)
{
    diagnostics->errors += severity == SEVERITY_ERROR;
    if (isFull(diagnostics)) {
        return;
    }
    Line message;
    vsnprintf(message.text, sizeof message.text, format, arguments);
    Diagnostic diagnostic = {.severity = severity,
                             .path = place.source->path,
                             .line = place.line,
                             .column = place.column,
                             .message = message.text};
    Line excerpt = sourceLine(place);
    diagnostic.excerpt = excerpt.text;
    keep(diagnostics, diagnostic);
}

void reportError(Diagnostics *diagnostics, Place place, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    report(diagnostics, SEVERITY_ERROR, place, format, arguments);
    va_end(arguments);
}

void reportWarning(Diagnostics *diagnostics, Place place, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    report(diagnostics, SEVERITY_WARNING, place, format, arguments);
    va_end(arguments);
}

void reportFileError(Diagnostics *diagnostics, const char *path, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    Source source = {.path = path};
    report(diagnostics, SEVERITY_ERROR, (Place){&source, 1, 1}, format, arguments);
    va_end(arguments);
}

bool isFull(const Diagnostics *diagnostics)
{
    return diagnostics->list.count >= MAX_DIAGNOSTICS;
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
        fprintf(stream, "Stopped after %d problems.\n", MAX_DIAGNOSTICS);
    }
}

void moveDiagnostics(Diagnostics *to, Diagnostics *from)
{
    for (int i = 0; i < from->list.count && !isFull(to); i++) {
        keep(to, from->list.items[i]);
    }
    to->errors += from->errors;
    freeDiagnostics(from);
}

void freeDiagnostics(Diagnostics *diagnostics)
{
    ARRAY_FREE(&diagnostics->list);
    freeArena(&diagnostics->arena);
    diagnostics->errors = 0;
}
