/* Parses JSON into nodes by recursive descent. cJSON's own tree has no line numbers, and takes 64
 * bytes for each tile, so cJSON is used only to decode strings. A layer's "data" array is kept as
 * one piece of text. */
#include <cJSON.h>
#include <string.h>

#include "content/maps/tiled/tiled_syntax.h"
#include "data/yaml_reader.h"

typedef struct JsonParser {
    TiledLoader *loader;
    const char *next, *end;
    Place place; /* of `next` */
} JsonParser;

static const char SPACES[] = " \t\r\n";

static void skip(JsonParser *parser, size_t length)
{
    for (const char *stop = parser->next + length; parser->next < stop; parser->next++) {
        bool startsCharacter = ((unsigned char)*parser->next & 0xc0) != 0x80;
        bool endsLine =
            parser->next[0] == '\n' || (parser->next[0] == '\r' && parser->next[1] != '\n');
        parser->place.line += endsLine;
        parser->place.column = endsLine ? 1 : parser->place.column + startsCharacter;
    }
}

static char peek(JsonParser *parser)
{
    skip(parser, strspn(parser->next, SPACES));
    return *parser->next;
}

static bool take(JsonParser *parser, char symbol)
{
    bool found = peek(parser) == symbol;
    skip(parser, found);
    return found;
}

static const Node *expected(const JsonParser *parser, const char *what)
{
    reportError(parser->loader->reader->diagnostics, parser->place,
                "this is not valid JSON: expected %s%s", what,
                parser->next == parser->end ? ", but the file ends" : "");
    return NULL;
}

static Node *takeText(JsonParser *parser, const char *text, size_t length, size_t written)
{
    Node *node = newText(parser->loader->arena, arenaText(parser->loader->arena, text, length),
                         parser->place);
    skip(parser, written);
    return node;
}

/* `string` is as it is written, with its quotes. */
static bool holdsNul(const char *string, size_t length)
{
    for (size_t i = 0; i < length; i += string[i] == '\\' ? 2 : 1) {
        if (string[i] == '\0' || (string[i] == '\\' && startsWith(string + i, "\\u0000"))) {
            return true;
        }
    }
    return false;
}

static const Node *parseString(JsonParser *parser)
{
    const char *after = NULL;
    cJSON *string = peek(parser) != '"'
                        ? NULL
                        : cJSON_ParseWithLengthOpts(
                              parser->next, (size_t)(parser->end - parser->next), &after, false);
    if (!string) {
        return expected(parser, "text in double quotes");
    }
    size_t written = (size_t)(after - parser->next);
    bool isCut = holdsNul(parser->next, written);
    const Node *node = takeText(parser, string->valuestring, strlen(string->valuestring), written);
    if (isCut) {
        warnOfNul(node, parser->loader->reader->diagnostics);
    }
    cJSON_Delete(string);
    return node;
}

/* Numbers stay text, and are checked by whoever wants them. */
static const Node *parseWord(JsonParser *parser)
{
    static const char *const words[] = {"null", "true", "false", NULL};
    size_t length = strspn(parser->next, "0123456789+-.Eaeflnrstu");
    JsonParser before = *parser;
    Node *node = takeText(parser, parser->next, length, length);
    int word = indexOfName(words, node->text);
    node->kind = word == 0 ? NODE_NULL : NODE_TEXT;
    bool isNumber = length > 0 && strchr("-0123456789", node->text[0]);
    return isNumber || word >= 0 ? node : expected(&before, "a value");
}

static const Node *parseValue(JsonParser *parser, int depth);

static const Node *parseMember(JsonParser *parser, const Node *key, int depth)
{
    if (!take(parser, ':')) {
        return expected(parser, "':'");
    }
    if (strcmp(key->text, "data") == 0 && peek(parser) == '[') {
        size_t length = strspn(parser->next + 1, "0123456789., \t\r\n");
        if (parser->next[length + 1] == ']') {
            return takeText(parser, parser->next + 1, length, length + 2);
        }
    }
    return parseValue(parser, depth);
}

/* Returns false, having reported why, unless there is a comma and more after it. */
static bool takeComma(JsonParser *parser, char closer)
{
    JsonParser comma = *parser;
    if (!take(parser, ',')) {
        expected(parser, formatLine("',' or '%c'", closer).text);
        return false;
    }
    if (peek(parser) == closer) {
        expected(&comma, formatLine("'%c'; remove the comma after the last entry", closer).text);
        return false;
    }
    return true;
}

static const Node *parseCollection(JsonParser *parser, bool isMap, int depth)
{
    if (depth == MAX_NESTING) {
        reportError(parser->loader->reader->diagnostics, parser->place,
                    "nested deeper than the limit of %d", MAX_NESTING);
        return NULL;
    }
    Node *node = newNode(parser->loader->arena, isMap ? NODE_MAP : NODE_LIST, parser->place);
    skip(parser, 1);
    while (!take(parser, isMap ? '}' : ']')) {
        if (node->entries.count > 0 && !takeComma(parser, isMap ? '}' : ']')) {
            return NULL;
        }
        const Node *key = isMap ? parseString(parser) : NULL;
        const Node *value = !isMap ? parseValue(parser, depth + 1)
                            : key  ? parseMember(parser, key, depth + 1)
                                   : NULL;
        if (!value || !spend(parser->loader, BUDGET_VALUES, 1, value->place)) {
            return NULL;
        }
        addNode(parser->loader->arena, node, key, value);
    }
    return node;
}

static const Node *parseValue(JsonParser *parser, int depth)
{
    char first = peek(parser);
    if (first == '{' || first == '[') {
        return parseCollection(parser, first == '{', depth);
    }
    return first == '"' ? parseString(parser) : parseWord(parser);
}

const Node *parseTiledJson(TiledLoader *loader, const Source *source, Bytes bytes)
{
    JsonParser parser = {loader, bytes.data, bytes.data + bytes.size, {source, 1, 1}};
    const Node *root = parseValue(&parser, 0);
    return root && peek(&parser) ? expected(&parser, "nothing after the last '}'") : root;
}
