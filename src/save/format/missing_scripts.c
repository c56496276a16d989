/* A saved map's triggers may call a script function that its mod no longer has. A replay runs no
 * scripts, and a battle goes on after a script's error, so that is no reason to refuse the file.
 * Each such action is read as one that does nothing. */
#include "save/format/sections.h"
#include "script/scripts.h"

static bool isMissing(Reader *reader, const Content *content, const Node *call)
{
    Diagnostics ignored = {0};
    bool missing = !findScriptFunction(content->scripts, call->text, call->place, &ignored);
    freeDiagnostics(&ignored);
    if (missing) {
        reportWarning(reader->diagnostics, call->place,
                      "there is no longer a script function '%.60s', so this action does nothing",
                      call->text);
    }
    return missing;
}

/* It sets a variable that nothing uses to the value that it already has. */
static const Node *idleAction(Arena *arena, Place place)
{
    const char *const fields[][2] = {{"do", "set"}, {"name", "missing_script"}, {"amount", "0"}};
    Node *action = newNode(arena, NODE_MAP, place);
    for (int i = 0; i < COUNT_OF(fields); i++) {
        addNode(arena, action, newText(arena, fields[i][0], place),
                newText(arena, fields[i][1], place));
    }
    return action;
}

const Node *withoutMissingScripts(Reader *reader, const Content *content, const Node *node)
{
    if (!node || node->entries.count == 0) {
        return node;
    }
    const Node *call = findValue(node, "call");
    if (call && call->kind == NODE_TEXT && findValue(node, "do")) {
        return isMissing(reader, content, call) ? idleAction(reader->arena, node->place) : node;
    }
    Node *copy = newNode(reader->arena, node->kind, node->place);
    for (int i = 0; i < node->entries.count; i++) {
        const Entry *entry = &node->entries.items[i];
        addNode(reader->arena, copy, entry->key,
                withoutMissingScripts(reader, content, entry->value));
    }
    return copy;
}
