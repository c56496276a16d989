#include "data/node.h"

#include <assert.h>
#include <string.h>

#include "base/number.h"
#include "base/table.h"

const Entry *findEntry(const Node *map, const char *key)
{
    for (int i = 0; map && map->kind == NODE_MAP && i < map->entries.count; i++) {
        if (sameIgnoringCase(map->entries.items[i].key->text, key)) {
            return &map->entries.items[i];
        }
    }
    return NULL;
}

const Node *findValue(const Node *map, const char *key)
{
    const Entry *entry = findEntry(map, key);
    return entry ? entry->value : NULL;
}

bool isRemoval(const Node *node)
{
    return node->kind == NODE_NULL && *node->text;
}

const char *foldKey(Arena *arena, const char *key)
{
    return strlen(key) == 1 ? key : arenaLowerCase(arena, key);
}

const Node *overlayNodes(Arena *arena, const Node *base, const Node *patch)
{
    if (!base || !patch || base->kind != NODE_MAP || patch->kind != NODE_MAP) {
        return patch ? patch : base;
    }
    Node *merged = arenaCopy(arena, patch, 1, sizeof *merged);
    Entry *entries = arenaAllocate(
        arena, (size_t)base->entries.count + (size_t)patch->entries.count, sizeof *entries);
    int count = 0;
    Table byKey = {0};
    Arena keys = {0};
    for (; count < base->entries.count; count++) {
        entries[count] = base->entries.items[count];
        tableSet(&byKey, foldKey(&keys, entries[count].key->text), &entries[count]);
    }
    for (int i = 0; i < patch->entries.count; i++) {
        Entry entry = patch->entries.items[i];
        Entry *old = tableGet(&byKey, foldKey(&keys, entry.key->text));
        if (old) {
            *old = (Entry){entry.key, overlayNodes(arena, old->value, entry.value)};
        } else {
            entries[count++] = entry;
        }
    }
    freeTable(&byKey);
    freeArena(&keys);
    merged->entries.items = entries;
    merged->entries.count = count;
    return merged;
}

static Line roundedNumber(const Node *node)
{
    const char *end = NULL;
    return formatNumber(parseNumber(node->text, &end), WRITTEN_DIGITS);
}

const char *writtenText(Arena *arena, const Node *node)
{
    return node->isNumber ? arenaString(arena, roundedNumber(node).text) : node->text;
}

bool sameNode(const Node *a, const Node *b)
{
    if (!a || !b) {
        return a == b;
    }
    if (a->isNumber && b->isNumber) {
        return strcmp(roundedNumber(a).text, roundedNumber(b).text) == 0;
    }
    bool same =
        a->kind == b->kind && strcmp(a->text, b->text) == 0 && a->entries.count == b->entries.count;
    for (int i = 0; same && i < a->entries.count; i++) {
        same = sameNode(a->entries.items[i].key, b->entries.items[i].key) &&
               sameNode(a->entries.items[i].value, b->entries.items[i].value);
    }
    return same;
}

const Node *withoutKey(Arena *arena, const Node *map, const char *key)
{
    Node *copy = arenaCopy(arena, map, 1, sizeof *copy);
    Entry *entries = arenaAllocate(arena, (size_t)map->entries.count, sizeof *entries);
    copy->entries.items = entries;
    copy->entries.count = 0;
    for (int i = 0; i < map->entries.count; i++) {
        if (!sameIgnoringCase(map->entries.items[i].key->text, key)) {
            entries[copy->entries.count++] = map->entries.items[i];
        }
    }
    return copy;
}

int ownWeight(const Node *node)
{
    const size_t bytesToAValue = 64;
    return 1 + (int)(strlen(node->text) / bytesToAValue);
}

void checkTextIsWhole(const Node *node, Diagnostics *diagnostics)
{
    if (node->endsAtNumberSign) {
        reportWarning(diagnostics, node->place,
                      "'#' starts a comment, so this text is only %s; put quotes round all of it, "
                      "or a space after the '#' of a comment",
                      describeNode(node).text);
    }
}

void warnOfNul(const Node *node, Diagnostics *diagnostics)
{
    reportWarning(
        diagnostics, node->place,
        "a NUL character ends this text after %s; remove it, or write \\\\ for a backslash",
        describeNode(node).text);
}

Line describeNode(const Node *node)
{
    switch (node->kind) {
    case NODE_TEXT:
        return formatLine("'%.60s'", node->text);
    case NODE_LIST:
        return formatLine("a list");
    case NODE_MAP:
        return formatLine("a group of 'key: value' lines");
    default:
        return formatLine("nothing");
    }
}

const Node *itemOf(const Node *list, int index)
{
    assert(list->kind != NODE_LIST || (index >= 0 && index < list->entries.count));
    return list->kind == NODE_LIST ? list->entries.items[index].value : list;
}
