#include "script/chunk_checks.h"

#include <string.h>

#include "script/execution.h"

/* Lua's own message says what it expected, which is little help with another language's habits. */
static const char *hintForSyntax(const char *message)
{
    return strstr(message, "near '!'")   ? "; Lua writes ~= and 'not'"
           : strstr(message, "near '&'") ? "; Lua writes 'and'"
           : strstr(message, "near '|'") ? "; Lua writes 'or'"
           : strstr(message, "near '='") ? "; to compare, write =="
                                         : "";
}

static void reportSyntaxError(const NameCheck *check, const ScriptError *error)
{
    Line message = error->message;
    const char *near = strstr(error->message.text, "near ");
    /* An expression is compiled inside brackets, which its author did not write. */
    if (check->chunk->kind != CHUNK_FILE && near && strstr(message.text, "')'")) {
        bool isAtEnd = strstr(near, "')'") || strstr(near, "<eof>");
        message = formatLine("cannot read the expression %s", isAtEnd ? "to its end" : near);
    }
    reportError(check->diagnostics, placeInChunk(check->chunk, check->place, error->line),
                "Lua syntax: %s%s", message.text, hintForSyntax(error->message.text));
}

bool checkInSandbox(const NameCheck *check, Sandbox *sandbox)
{
    ScriptError error;
    if (!compileLua(sandbox, check->chunk->code, &error)) {
        reportSyntaxError(check, &error);
        return false;
    }
    int errors = check->diagnostics->errors;
    Arena scratch = {0};
    checkNames(check, readPrototype(sandbox->lua, &scratch));
    freeArena(&scratch);
    lua_pop(sandbox->lua, 1);
    if (check->diagnostics->errors > errors || hasTooManyErrors(check->diagnostics)) {
        return false;
    }
    if (!pushChunk(sandbox, check->chunk, true, &error)) {
        reportError(check->diagnostics, placeInChunk(check->chunk, check->place, error.line), "%s",
                    error.message.text);
        return false;
    }
    lua_pop(sandbox->lua, 1);
    return true;
}
