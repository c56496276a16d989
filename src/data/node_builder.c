#include "data/node_builder.h"

#include <assert.h>

#include "base/number.h"

/* Enough for any double to be read back exactly. */
enum { EXACT_DIGITS = 17 };

/* A node that was not read from a file still needs a place, in case a message is about it. */
static const Source GENERATED = {.path = "(generated)"};

static Place generatedPlace(void)
{
    return (Place){&GENERATED, 1, 1};
}

Node *newNode(Arena *arena, NodeKind kind, Place place)
{
    Node node = {.kind = kind, .place = place, .text = ""};
    return arenaCopy(arena, &node, 1, sizeof node);
}

Node *newText(Arena *arena, const char *text, Place place)
{
    Node *node = newNode(arena, NODE_TEXT, place);
    node->text = text;
    return node;
}

Node *makeMap(Arena *arena)
{
    return newNode(arena, NODE_MAP, generatedPlace());
}

Node *makeList(Arena *arena)
{
    return newNode(arena, NODE_LIST, generatedPlace());
}

const Node *makeText(Arena *arena, const char *text)
{
    Node *node = newText(arena, text ? arenaString(arena, text) : "null", generatedPlace());
    node->kind = text ? NODE_TEXT : NODE_NULL;
    return node;
}

const Node *makeNumber(Arena *arena, double number)
{
    Node *node = newText(arena, arenaString(arena, formatNumber(number, EXACT_DIGITS).text),
                         generatedPlace());
    node->isNumber = true;
    return node;
}

const Node *makeBool(Arena *arena, bool value)
{
    Node *node = newText(arena, value ? "true" : "false", generatedPlace());
    node->isBool = true;
    return node;
}

const Node *makePair(Arena *arena, int x, int y)
{
    Node *pair = makeList(arena);
    addItem(arena, pair, makeNumber(arena, x));
    addItem(arena, pair, makeNumber(arena, y));
    return pair;
}

void addNode(Arena *arena, Node *parent, const Node *key, const Node *value)
{
    assert(value && parent->kind == (key ? NODE_MAP : NODE_LIST));
    /* The capacity doubles whenever the count reaches a power of two, so it need not be stored. */
    size_t count = (size_t)parent->entries.count;
    Entry *entries = (Entry *)parent->entries.items;
    if ((count & (count - 1)) == 0) {
        entries = arenaAllocate(arena, count ? 2 * count : 1, sizeof *entries);
        for (size_t i = 0; i < count; i++) {
            entries[i] = parent->entries.items[i];
        }
    }
    entries[parent->entries.count++] = (Entry){key, value};
    parent->entries.items = entries;
}

void addNamed(Arena *arena, Node *map, const char *key, const Node *value)
{
    addNode(arena, map, newText(arena, key, value->place), value);
}

void addItem(Arena *arena, Node *list, const Node *value)
{
    addNode(arena, list, NULL, value);
}

const Node *copyTree(Arena *arena, const Node *node)
{
    if (!node) {
        return NULL;
    }
    Node *copy = arenaCopy(arena, node, 1, sizeof *node);
    copy->text = arenaString(arena, node->text);
    Entry *entries = arenaAllocate(arena, (size_t)node->entries.count, sizeof *entries);
    for (int i = 0; i < node->entries.count; i++) {
        entries[i] = (Entry){copyTree(arena, node->entries.items[i].key),
                             copyTree(arena, node->entries.items[i].value)};
    }
    copy->entries.items = entries;
    return copy;
}
