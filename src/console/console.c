#include "console/console.h"

void freeConsole(Console *console)
{
    forgetTriggerNotes(console);
    ARRAY_FREE(&console->lines);
    ARRAY_FREE(&console->history);
    ARRAY_FREE(&console->watches);
}

void addConsoleLine(Console *console, LogKind kind, const char *text)
{
    ConsoleLine line = {kind, formatLine("%s", text)};
    /* A mod's text must not send escape sequences to a terminal. */
    for (char *at = line.text.text; *at; at++) {
        *at = (unsigned char)*at < ' ' ? ' ' : *at;
    }
    if (console->lines.count == MAX_CONSOLE_LINES) {
        ARRAY_REMOVE(&console->lines, 0, 1);
    }
    ARRAY_PUSH(&console->lines, line);
    if (console->echo) {
        fprintf(console->echo, "%s\n", line.text.text);
    }
}
