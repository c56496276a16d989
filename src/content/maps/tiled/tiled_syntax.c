#include "content/maps/tiled/tiled_syntax.h"

#include <stdlib.h>
#include <string.h>

#include "base/number.h"

const Node *textNode(const Node *node, const char *key)
{
    const Node *value = findValue(node, key);
    return value && value->kind == NODE_TEXT && *value->text ? value : NULL;
}

const char *textOf(const Node *node, const char *key)
{
    const Node *value = textNode(node, key);
    return value ? value->text : "";
}

bool hasText(const Node *node, const char *key, const char *text)
{
    return sameIgnoringCase(textOf(node, key), text);
}

bool boolOf(const Node *node, const char *key, bool fallback)
{
    static const char *const truths[] = {"0", "1", "false", "true", "no", "yes", NULL};
    int truth = indexOfName(truths, textOf(node, key));
    return truth < 0 ? fallback : truth % 2;
}

double numberOf(TiledLoader *loader, const Node *node, const char *key, double fallback, double low,
                double high)
{
    const Node *value = findValue(node, key);
    if (!value || value->kind == NODE_NULL) {
        return fallback;
    }
    const char *end = NULL;
    double number = parseNumber(value->text, &end);
    if (end != value->text && !end[strspn(end, " ")] && number >= low && number <= high) {
        return number;
    }
    reportError(loader->reader->diagnostics, value->place,
                "'%s' must be a number from %.0f to the limit of %.0f, not %s", key, low, high,
                describeNode(value).text);
    return fallback;
}

int integerOf(TiledLoader *loader, const Node *node, const char *key, int fallback, int low,
              int high)
{
    return (int)numberOf(loader, node, key, fallback, low, high);
}

Vec2 vectorOf(TiledLoader *loader, const Node *node, const char *keyX, const char *keyY)
{
    double x = numberOf(loader, node, keyX, 0, -MAX_TILED_LENGTH, MAX_TILED_LENGTH);
    return (Vec2){x, numberOf(loader, node, keyY, 0, -MAX_TILED_LENGTH, MAX_TILED_LENGTH)};
}

Colour colourOf(TiledLoader *loader, const Node *node, const char *key, Colour fallback)
{
    const Node *value = textNode(node, key);
    if (!value) {
        return fallback;
    }
    const char *digits = value->text + (value->text[0] == '#');
    size_t length = strspn(digits, "0123456789abcdefABCDEF");
    if (digits[length] || (length != 6 && length != 8)) {
        reportError(loader->reader->diagnostics, value->place,
                    "'%.60s' must be a colour such as #ff8800, not %s", key,
                    describeNode(value).text);
        return fallback;
    }
    unsigned long argb = strtoul(digits, NULL, 16);
    return (Colour){(uint8_t)(argb >> 16), (uint8_t)(argb >> 8), (uint8_t)argb,
                    length == 8 ? (uint8_t)(argb >> 24) : 255};
}

const Node *listOf(const Node *node, const char *key)
{
    static const Node empty = {.kind = NODE_LIST, .text = ""};
    const Node *list = findValue(node, key);
    return list && list->kind == NODE_LIST ? list : &empty;
}

const Node *classOf(const Node *node)
{
    const Node *type = textNode(node, "type");
    return type ? type : textNode(node, "class");
}
