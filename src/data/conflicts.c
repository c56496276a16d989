#include "data/conflicts.h"

#include "base/table.h"
#include "data/edits.h"

/* No valid record has more keys, and comparing them takes quadratic time. */
enum { MOST_KEYS = 256 };

void addConflict(Conflicts *conflicts, Conflict conflict)
{
    if (conflicts && conflicts->list.count < MAX_CONFLICTS) {
        conflict.file = arenaString(&conflicts->arena, conflict.file);
        conflict.subject = arenaString(&conflicts->arena, conflict.subject);
        ARRAY_PUSH(&conflicts->list, conflict);
    }
}

typedef struct Search {
    Conflicts *conflicts;
    const char *file;
    Arena arena;
} Search;

static bool isGroup(const Node *node)
{
    return node->kind == NODE_MAP && !looksLikeEdit(node) && node->entries.count <= MOST_KEYS;
}

/* What the layers from `top` down give for one key. */
static const RecordLayer *layersOfKey(Search *search, const RecordLayer *top, const char *key)
{
    if (!top || !isGroup(top->fields)) {
        return NULL;
    }
    const RecordLayer *below = layersOfKey(search, top->below, key);
    for (int i = 0; i < top->fields->entries.count; i++) {
        const Entry *entry = &top->fields->entries.items[i];
        bool isLetter = key[0] && !key[1]; /* 'a' and 'A' differ in a legend */
        if (sameIgnoringCase(entry->key->text, key) && (!isLetter || *entry->key->text == *key)) {
            return arenaCopy(&search->arena, &(RecordLayer){top->layer, entry->value, below}, 1,
                             sizeof *top);
        }
    }
    return below;
}

static void compareLayers(Search *search, const char *subject, const RecordLayer *top);

static void compareKeys(Search *search, const char *subject, const RecordLayer *top)
{
    Table seen = {0};
    for (const RecordLayer *at = top; at && at->layer > 0 && isGroup(at->fields); at = at->below) {
        for (int i = 0; i < at->fields->entries.count; i++) {
            const char *key = foldKey(&search->arena, at->fields->entries.items[i].key->text);
            if (!tableGet(&seen, key)) {
                tableSet(&seen, key, search);
                Line path = formatLine("%s%s%s", subject, *subject ? "." : "", key);
                compareLayers(search, path.text, layersOfKey(search, at, key));
            }
        }
    }
    freeTable(&seen);
}

static void compareLayers(Search *search, const char *subject, const RecordLayer *top)
{
    while (top && looksLikeEdit(top->fields)) {
        top = top->below;
    }
    if (!top || !top->below || top->below->layer == 0) {
        return;
    }
    if (isGroup(top->fields) && isGroup(top->below->fields)) {
        compareKeys(search, subject, top);
        return;
    }
    for (const RecordLayer *loser = top->below; loser && loser->layer > 0; loser = loser->below) {
        if (!sameNode(loser->fields, top->fields)) {
            addConflict(search->conflicts, (Conflict){CONFLICT_FIELD, loser->layer, top->layer,
                                                      search->file, subject, top->fields->place});
        }
    }
}

void findFieldConflicts(Conflicts *conflicts, const char *file, const char *id,
                        const RecordLayer *top)
{
    if (conflicts && top && top->below) {
        Search search = {.conflicts = conflicts, .file = file};
        compareLayers(&search, id, top);
        freeArena(&search.arena);
    }
}

void freeConflicts(Conflicts *conflicts)
{
    ARRAY_FREE(&conflicts->list);
    freeArena(&conflicts->arena);
}
