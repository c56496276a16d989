#include "data/edit/yaml_format.h"

#include <string.h>

#include "data/edit/yaml_edit.h"

enum { LINE_WIDTH = 100, LONGEST_FLOW_RECORD = 160 };

/* YAML has no place for these outside an escape, or takes them for line ends. */
static bool needsEscape(uint32_t character)
{
    return character < ' ' || (character >= 0x7f && character < 0xa0) || character == 0x2028 ||
           character == 0x2029 || character == 0xfeff || character == 0xfffe || character == 0xffff;
}

static bool hasEscapes(const char *text, const char *allowed)
{
    while (*text) {
        bool isAllowed = strchr(allowed, *text) != NULL;
        if (needsEscape(nextCharacter(&text)) && !isAllowed) {
            return true;
        }
    }
    return false;
}

static bool canBePlain(const char *text, bool inFlow)
{
    static const char *const NULLS[] = {"", "~", "null", NULL};
    if (indexOfName(NULLS, text) >= 0 || hasEscapes(text, "") || startsWith(text, "...")) {
        return false;
    }
    bool isNegative = text[0] == '-' && text[1] && !strchr(" -", text[1]);
    return (isNegative || !strchr(" -?:,[]{}#&*!|>'\"%@`", text[0])) &&
           !strchr(" :", text[strlen(text) - 1]) && !strstr(text, ": ") && !strstr(text, " #") &&
           !(inFlow && strpbrk(text, ",[]{}:?"));
}

static void putQuoted(TextBuffer *buffer, const char *text, char quote)
{
    ARRAY_PUSH(buffer, quote);
    while (*text) {
        const char *start = text;
        uint32_t character = nextCharacter(&text);
        if (character == '\n' || character == '\t') {
            bufferText(buffer, character == '\n' ? "\\n" : "\\t");
        } else if (needsEscape(character)) {
            bufferText(buffer, formatLine("\\u%04X", (unsigned)character).text);
        } else {
            bool isSpecial = *start == quote || (quote == '"' && *start == '\\');
            bufferText(buffer, !isSpecial ? "" : quote == '"' ? "\\" : "'");
            bufferBytes(buffer, start, (size_t)(text - start));
        }
    }
    ARRAY_PUSH(buffer, quote);
}

void putScalar(TextBuffer *buffer, const Node *value, bool inFlow, char quote)
{
    Arena arena = {0};
    const char *text = writtenText(&arena, value);
    if (value->kind == NODE_NULL || value->isNumber || value->isBool ||
        (!quote && canBePlain(text, inFlow))) {
        bufferText(buffer, text);
    } else {
        putQuoted(buffer, text, quote == '\'' && !hasEscapes(text, "") ? '\'' : '"');
    }
    freeArena(&arena);
}

/* A symbol in a legend is easier to see in quotes, even where YAML needs none. */
void putKey(TextBuffer *buffer, const char *key)
{
    bool isSymbol = key[0] && !key[1] && strchr("$()+./;<=\\^_", key[0]);
    putScalar(buffer, &(Node){.kind = NODE_TEXT, .text = key}, true, isSymbol ? '"' : 0);
}

static bool isCollection(const Node *value)
{
    return value->kind == NODE_MAP || value->kind == NODE_LIST;
}

void putFlowEntries(TextBuffer *buffer, const Node *collection, const char *separator)
{
    for (int i = 0; i < collection->entries.count; i++) {
        const Entry *entry = &collection->entries.items[i];
        bufferText(buffer, i > 0 ? separator : "");
        if (entry->key) {
            putKey(buffer, entry->key->text);
            bufferText(buffer, ": ");
        }
        putFlow(buffer, entry->value, true);
    }
}

void putFlow(TextBuffer *buffer, const Node *value, bool inFlow)
{
    if (isCollection(value)) {
        bufferText(buffer, value->kind == NODE_MAP ? "{" : "[");
        putFlowEntries(buffer, value, ", ");
        bufferText(buffer, value->kind == NODE_MAP ? "}" : "]");
    } else {
        putScalar(buffer, value, inFlow, 0);
    }
}

static bool canBeLiteral(const Node *value)
{
    const char *text = value->text;
    return value->isBlock && value->kind == NODE_TEXT && text[strspn(text, " \n")] &&
           !hasEscapes(text, "\n\t") && !endsWithIgnoringCase(text, "\n\n");
}

static void putLiteral(TextBuffer *buffer, const char *text, BlockSlot slot)
{
    bufferText(buffer, " |");
    if (strchr(" \t", text[strspn(text, "\n")])) {
        slot.innerIndent = slot.indent + YAML_INDENT;
        bufferText(buffer, formatLine("%d", YAML_INDENT).text);
    }
    bufferText(buffer, endsWithIgnoringCase(text, "\n") ? "\n" : "-\n");
    while (*text) {
        size_t length = strcspn(text, "\n");
        bufferSpaces(buffer, length > 0 ? slot.innerIndent : 0);
        bufferBytes(buffer, text, length);
        bufferText(buffer, "\n");
        text += length + (text[length] == '\n');
    }
}

bool holdsRecords(const Node *value)
{
    for (int i = 0; i < value->entries.count; i++) {
        const Node *inner = value->entries.items[i].value;
        if ((value->kind == NODE_LIST && inner->kind == NODE_MAP) || canBeLiteral(inner) ||
            holdsRecords(inner)) {
            return true;
        }
    }
    return false;
}

bool needsBlock(const Node *value, BlockSlot slot)
{
    if (value->entries.count == 0) {
        return canBeLiteral(value);
    }
    TextBuffer line = {0};
    putFlow(&line, value, false);
    /* An action with a line of dialogue still reads best on one line. */
    bool isLong = slot.column + 1 + line.count > (slot.isItem ? LONGEST_FLOW_RECORD : LINE_WIDTH);
    ARRAY_FREE(&line);
    return isLong || slot.prefersBlock || holdsRecords(value);
}

void putInSlot(TextBuffer *buffer, const Node *value, BlockSlot slot)
{
    if (!needsBlock(value, slot)) {
        bufferText(buffer,
                   isCollection(value) || value->kind == NODE_TEXT || *value->text ? " " : "");
        putFlow(buffer, value, false);
        bufferText(buffer, "\n");
    } else if (!isCollection(value)) {
        putLiteral(buffer, value->text, slot);
    } else if (slot.isItem) {
        TextBuffer lines = {0};
        putBlockEntries(&lines, value, slot.indent + YAML_INDENT, false);
        bufferBytes(buffer, lines.items + slot.indent + 1, (size_t)(lines.count - slot.indent - 1));
        ARRAY_FREE(&lines);
    } else {
        bufferText(buffer, "\n");
        putBlockEntries(buffer, value, slot.innerIndent, false);
    }
}

void putBlockEntries(TextBuffer *buffer, const Node *collection, int indent, bool prefersBlocks)
{
    for (int i = 0; i < collection->entries.count; i++) {
        const Entry *entry = &collection->entries.items[i];
        int lineStart = buffer->count;
        bufferSpaces(buffer, indent);
        if (entry->key) {
            putKey(buffer, entry->key->text);
        }
        bufferText(buffer, entry->key ? ":" : "-");
        BlockSlot slot = {.indent = indent,
                          .column = buffer->count - lineStart,
                          .innerIndent = indent + YAML_INDENT,
                          .isItem = !entry->key,
                          .prefersBlock = prefersBlocks && entry->value->kind == NODE_MAP};
        putInSlot(buffer, entry->value, slot);
    }
}

Bytes formatYaml(Arena *arena, const Node *root)
{
    TextBuffer buffer = {0};
    if (root->kind == NODE_MAP || root->entries.count > 0) {
        putBlockEntries(&buffer, root, 0, true);
    } else {
        putFlow(&buffer, root, false);
        bufferText(&buffer, "\n");
    }
    return takeBuffer(&buffer, arena);
}

const char *formatYamlLine(Arena *arena, const Node *value)
{
    TextBuffer buffer = {0};
    putFlow(&buffer, value, false);
    return takeBuffer(&buffer, arena).data;
}
