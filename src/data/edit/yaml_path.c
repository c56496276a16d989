#include "data/edit/yaml_path.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

YamlPath keyPath(YamlPath parent, const char *key)
{
    size_t size = strlen(key) + 1;
    if (parent.count == MAX_PATH_STEPS || size > (size_t)(PATH_KEY_BYTES - parent.keyBytes)) {
        parent.isTooLong = true;
        return parent;
    }
    memcpy(parent.keys + parent.keyBytes, key, size);
    parent.steps[parent.count++] = -1 - parent.keyBytes;
    parent.keyBytes += (int)size;
    return parent;
}

YamlPath itemPath(YamlPath parent, int index)
{
    if (parent.count == MAX_PATH_STEPS || index < 0) {
        parent.isTooLong = true;
    } else {
        parent.steps[parent.count++] = index;
    }
    return parent;
}

YamlPath pathOf(const char *dotted)
{
    YamlPath path = ROOT_PATH;
    while (*dotted) {
        size_t length = strcspn(dotted, ".");
        path = strspn(dotted, "0123456789") == length
                   ? itemPath(path, (int)strtol(dotted, NULL, 10))
                   : keyPath(path, formatLine("%.*s", (int)length, dotted).text);
        dotted += length + (dotted[length] == '.');
    }
    return path;
}

YamlPath shortenPath(YamlPath path, int count)
{
    while (path.count > count && path.count > 0) {
        int step = path.steps[--path.count];
        path.keyBytes = step < 0 ? -1 - step : path.keyBytes;
    }
    return path;
}

YamlPath parentPath(YamlPath path)
{
    return shortenPath(path, path.count - 1);
}

YamlPath extendPath(YamlPath start, const YamlPath *rest, int first)
{
    for (int i = first; i < rest->count; i++) {
        const char *key = keyOfStep(rest, i);
        start = key ? keyPath(start, key) : itemPath(start, rest->steps[i]);
    }
    start.isTooLong |= rest->isTooLong;
    return start;
}

const char *keyOfStep(const YamlPath *path, int step)
{
    assert(step >= 0 && step < path->count);
    return path->steps[step] < 0 ? path->keys + (-1 - path->steps[step]) : NULL;
}

int indexOfStep(const YamlPath *path, int step)
{
    return keyOfStep(path, step) ? -1 : path->steps[step];
}

bool sameKey(const char *a, const char *b)
{
    return a[0] && !a[1] ? strcmp(a, b) == 0 : sameIgnoringCase(a, b);
}

bool pathStartsWith(const YamlPath *path, const YamlPath *start)
{
    bool same = path->count >= start->count;
    for (int i = 0; same && i < start->count; i++) {
        const char *key = keyOfStep(path, i);
        const char *other = keyOfStep(start, i);
        same = key && other ? sameKey(key, other) : path->steps[i] == start->steps[i];
    }
    return same;
}

bool samePath(const YamlPath *a, const YamlPath *b)
{
    return a->count == b->count && pathStartsWith(a, b);
}

Line describePath(const YamlPath *path)
{
    Line line = {""};
    for (int i = 0; i < path->count; i++) {
        const char *key = keyOfStep(path, i);
        appendText(&line, i > 0 ? "." : "");
        appendText(&line, key ? key : formatLine("%d", path->steps[i]).text);
    }
    return line;
}

int indexOfKey(const Node *map, const char *key)
{
    for (int i = 0; map && map->kind == NODE_MAP && i < map->entries.count; i++) {
        if (sameKey(map->entries.items[i].key->text, key)) {
            return i;
        }
    }
    return -1;
}

const Node *nodeAtStep(const Node *node, const YamlPath *path, int step)
{
    const char *key = keyOfStep(path, step);
    if (!node || node->kind == NODE_NULL) {
        return NULL;
    }
    if (!key && node->kind != NODE_LIST) {
        return path->steps[step] == 0 ? node : NULL;
    }
    int index = key ? indexOfKey(node, key) : path->steps[step];
    return index >= 0 && index < node->entries.count ? node->entries.items[index].value : NULL;
}

const Node *nodeAtPath(const Node *root, YamlPath path)
{
    for (int i = 0; i < path.count; i++) {
        root = nodeAtStep(root, &path, i);
    }
    return path.isTooLong ? NULL : root;
}

static bool comesBefore(Place a, Place b)
{
    return a.line < b.line || (a.line == b.line && a.column < b.column);
}

/* A block map starts where its first key does, and a message there is about the whole map. */
YamlPath pathAtPlace(const Node *root, int line, int column)
{
    Place wanted = {NULL, line, column};
    YamlPath path = ROOT_PATH;
    for (const Node *node = root; node && (node == root || comesBefore(node->place, wanted));) {
        const Entry *best = NULL;
        Place bestPlace = {0};
        for (int i = 0; i < node->entries.count; i++) {
            const Entry *entry = &node->entries.items[i];
            Place place = (entry->key ? entry->key : entry->value)->place;
            if (!comesBefore(wanted, place) && comesBefore(bestPlace, place)) {
                best = entry;
                bestPlace = place;
            }
        }
        if (best) {
            path = best->key ? keyPath(path, best->key->text)
                             : itemPath(path, (int)(best - node->entries.items));
        }
        /* An alias's value has the place of its anchor, which is further up. */
        node = best && !comesBefore(best->value->place, bestPlace) ? best->value : NULL;
    }
    return path;
}
