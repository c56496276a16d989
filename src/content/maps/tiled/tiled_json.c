/* JSON into nodes. cJSON's own tree has no line numbers, and takes 64 bytes for each tile, so the
 * brackets are followed here and cJSON reads the strings. */
#include <cJSON.h>
#include <string.h>

#include "content/maps/tiled/tiled_syntax.h"
#include "data/yaml_reader.h"

typedef struct Scanner {
    TiledLoader *loader;
    const char *next, *end;
    Place place; /* of `next` */
} Scanner;

static const char SPACES[] = " \t\r\n";

static void skip(Scanner *scanner, size_t length)
{
    for (const char *stop = scanner->next + length; scanner->next < stop; scanner->next++) {
        bool startsCharacter = ((unsigned char)*scanner->next & 0xc0) != 0x80;
        bool endsLine =
            scanner->next[0] == '\n' || (scanner->next[0] == '\r' && scanner->next[1] != '\n');
        scanner->place.line += endsLine;
        scanner->place.column = endsLine ? 1 : scanner->place.column + startsCharacter;
    }
}

static char peek(Scanner *scanner)
{
    skip(scanner, strspn(scanner->next, SPACES));
    return *scanner->next;
}

static bool take(Scanner *scanner, char symbol)
{
    bool found = peek(scanner) == symbol;
    skip(scanner, found);
    return found;
}

static const Node *expected(const Scanner *scanner, const char *what)
{
    reportError(scanner->loader->reader->diagnostics, scanner->place,
                "this is not valid JSON: expected %s%s", what,
                scanner->next == scanner->end ? ", but the file ends" : "");
    return NULL;
}

static Node *takeText(Scanner *scanner, const char *text, size_t length, size_t written)
{
    Node *node = newText(scanner->loader->arena, arenaText(scanner->loader->arena, text, length),
                         scanner->place);
    skip(scanner, written);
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

static const Node *parseString(Scanner *scanner)
{
    const char *after = NULL;
    cJSON *string = peek(scanner) != '"'
                        ? NULL
                        : cJSON_ParseWithLengthOpts(
                              scanner->next, (size_t)(scanner->end - scanner->next), &after, false);
    if (!string) {
        return expected(scanner, "text in double quotes");
    }
    size_t written = (size_t)(after - scanner->next);
    bool isCut = holdsNul(scanner->next, written);
    const Node *node = takeText(scanner, string->valuestring, strlen(string->valuestring), written);
    if (isCut) {
        warnOfNul(node, scanner->loader->reader->diagnostics);
    }
    cJSON_Delete(string);
    return node;
}

/* Numbers stay text, and are checked by whoever wants them. */
static const Node *parseWord(Scanner *scanner)
{
    static const char *const words[] = {"null", "true", "false", NULL};
    size_t length = strspn(scanner->next, "0123456789+-.Eaeflnrstu");
    Scanner before = *scanner;
    Node *node = takeText(scanner, scanner->next, length, length);
    int word = indexOfName(words, node->text);
    node->kind = word == 0 ? NODE_NULL : NODE_TEXT;
    bool isNumber = length > 0 && strchr("-0123456789", node->text[0]);
    return isNumber || word >= 0 ? node : expected(&before, "a value");
}

static const Node *parseValue(Scanner *scanner, int depth);

static const Node *parseMember(Scanner *scanner, const Node *key, int depth)
{
    if (!take(scanner, ':')) {
        return expected(scanner, "':'");
    }
    if (strcmp(key->text, "data") == 0 && peek(scanner) == '[') {
        size_t length = strspn(scanner->next + 1, "0123456789., \t\r\n");
        if (scanner->next[length + 1] == ']') {
            return takeText(scanner, scanner->next + 1, length, length + 2);
        }
    }
    return parseValue(scanner, depth);
}

/* Returns false, having reported why, unless there is a comma and more after it. */
static bool takeComma(Scanner *scanner, char closer)
{
    Scanner comma = *scanner;
    if (!take(scanner, ',')) {
        expected(scanner, formatLine("',' or '%c'", closer).text);
        return false;
    }
    if (peek(scanner) == closer) {
        expected(&comma, formatLine("'%c'; remove the comma after the last entry", closer).text);
        return false;
    }
    return true;
}

static const Node *parseCollection(Scanner *scanner, bool isMap, int depth)
{
    if (depth == MAX_NESTING) {
        reportError(scanner->loader->reader->diagnostics, scanner->place,
                    "nested deeper than the limit of %d", MAX_NESTING);
        return NULL;
    }
    Node *node = newNode(scanner->loader->arena, isMap ? NODE_MAP : NODE_LIST, scanner->place);
    skip(scanner, 1);
    while (!take(scanner, isMap ? '}' : ']')) {
        if (node->entries.count > 0 && !takeComma(scanner, isMap ? '}' : ']')) {
            return NULL;
        }
        const Node *key = isMap ? parseString(scanner) : NULL;
        const Node *value = !isMap ? parseValue(scanner, depth + 1)
                            : key  ? parseMember(scanner, key, depth + 1)
                                   : NULL;
        if (!value || !spend(scanner->loader, BUDGET_VALUES, 1, value->place)) {
            return NULL;
        }
        addNode(scanner->loader->arena, node, key, value);
    }
    return node;
}

static const Node *parseValue(Scanner *scanner, int depth)
{
    char first = peek(scanner);
    if (first == '{' || first == '[') {
        return parseCollection(scanner, first == '{', depth);
    }
    return first == '"' ? parseString(scanner) : parseWord(scanner);
}

const Node *parseTiledJson(TiledLoader *loader, const Source *source, Bytes bytes)
{
    Scanner scanner = {loader, bytes.data, bytes.data + bytes.size, {source, 1, 1}};
    const Node *root = parseValue(&scanner, 0);
    return root && peek(&scanner) ? expected(&scanner, "nothing after the last '}'") : root;
}
