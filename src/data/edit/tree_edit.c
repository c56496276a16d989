/* Edits of trees. The edits of text are checked against these. */
#include <string.h>

#include "data/edit/yaml_edit.h"
#include "data/node_builder.h"

typedef ARRAY(Entry) EditedEntries;

static const Node *editBelow(Arena *arena, const Node *node, const YamlEdit *edit, int step);

/* The last step of a removal, a move or a renaming. */
static bool rearrangeEntries(Arena *arena, EditedEntries *entries, int index, const YamlEdit *edit)
{
    Entry entry = entries->items[index];
    ARRAY_REMOVE(entries, index, 1);
    if (edit->kind == YAML_REMOVE) {
        return true;
    }
    if (edit->kind == YAML_RENAME) {
        Node others = {.kind = NODE_MAP, .entries = {entries->items, entries->count}};
        if (!entry.key || indexOfKey(&others, edit->key) >= 0) {
            return false;
        }
        entry.key = makeText(arena, edit->key);
    }
    int to = edit->kind == YAML_MOVE ? edit->to : index;
    if (to < 0 || to > entries->count) {
        return false;
    }
    ARRAY_INSERT(entries, to, entry);
    return true;
}

/* `index` is the number of entries if the step names a key that is missing. */
static bool editEntries(Arena *arena, EditedEntries *entries, int index, const YamlEdit *edit,
                        int step)
{
    const char *key = keyOfStep(&edit->path, step);
    bool isLast = step == edit->path.count - 1;
    bool exists = index < entries->count;
    if (index > entries->count || (isLast && key && edit->kind == YAML_INSERT)) {
        return false;
    }
    if (isLast && edit->kind != YAML_SET && edit->kind != YAML_INSERT) {
        return exists && rearrangeEntries(arena, entries, index, edit);
    }
    const Node *value =
        editBelow(arena, exists ? entries->items[index].value : NULL, edit, step + 1);
    if (value && exists && !(isLast && edit->kind == YAML_INSERT)) {
        entries->items[index].value = value;
    } else if (value) {
        ARRAY_INSERT(entries, index, (Entry){key ? makeText(arena, key) : NULL, value});
    }
    return value != NULL;
}

static const Node *editBelow(Arena *arena, const Node *node, const YamlEdit *edit, int step)
{
    if (step == edit->path.count) {
        return edit->value;
    }
    node = node && node->kind != NODE_NULL ? node : NULL;
    const char *key = keyOfStep(&edit->path, step);
    int index = key ? indexOfKey(node, key) : indexOfStep(&edit->path, step);
    bool isListOfOne = !key && node && node->kind != NODE_LIST;
    bool staysSingle =
        step + 1 < edit->path.count || (edit->kind == YAML_SET && edit->value->kind != NODE_LIST);
    if (key && node && node->kind != NODE_MAP) {
        return NULL;
    }
    if (isListOfOne && index == 0 && staysSingle) {
        return editBelow(arena, node, edit, step + 1);
    }
    EditedEntries entries = {0};
    for (int i = 0; node && i < (isListOfOne ? 1 : node->entries.count); i++) {
        ARRAY_PUSH(&entries, isListOfOne ? (Entry){NULL, node} : node->entries.items[i]);
    }
    bool good = editEntries(arena, &entries, index < 0 ? entries.count : index, edit, step);
    Node *result = key ? makeMap(arena) : makeList(arena);
    result->entries.items = arenaCopy(arena, entries.items, (size_t)entries.count, sizeof(Entry));
    result->entries.count = entries.count;
    ARRAY_FREE(&entries);
    return good ? result : NULL;
}

const Node *editTree(Arena *arena, const Node *root, const YamlEdit *edit)
{
    bool needsValue = edit->kind == YAML_SET || edit->kind == YAML_INSERT;
    if (edit->path.isTooLong || (needsValue && !edit->value) ||
        (edit->path.count == 0 && edit->kind != YAML_SET)) {
        return NULL;
    }
    if (edit->kind == YAML_REMOVE && !nodeAtPath(root, edit->path)) {
        return root;
    }
    return editBelow(arena, root, edit, 0);
}

static bool sameScalar(const Node *a, const Node *b)
{
    if (a->kind == NODE_NULL) {
        return isRemoval(a) == isRemoval(b);
    }
    Arena arena = {0};
    bool same = strcmp(writtenText(&arena, a), writtenText(&arena, b)) == 0;
    freeArena(&arena);
    return same;
}

bool sameValues(const Node *a, const Node *b)
{
    if (a == b || !a || !b) {
        return a == b;
    }
    bool same = a->kind == b->kind && a->entries.count == b->entries.count && sameScalar(a, b);
    for (int i = 0; same && i < a->entries.count; i++) {
        const Entry *entry = &a->entries.items[i];
        bool isInStep = !entry->key || sameKey(entry->key->text, b->entries.items[i].key->text);
        int other = isInStep ? i : indexOfKey(b, entry->key->text);
        same = other >= 0 && sameValues(entry->value, b->entries.items[other].value);
    }
    return same;
}
