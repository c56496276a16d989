/* An edit walks down the spans along its path. Where something is in its way, such as an alias, it
 * rewrites that without changing what the file means, parses the file again, and starts anew. The
 * last walk makes the edit itself, as one of the changes in span_edits.h. */
#include "data/edit/yaml_edit.h"

#include <string.h>

#include "base/point.h"
#include "data/edit/span_edits.h"
#include "data/edit/text_buffer.h"
#include "data/node_builder.h"
#include "data/yaml_reader.h"

enum { MOST_REWRITES = 256 };

typedef enum Walk { WALK_EDITED, WALK_REWROTE } Walk;

typedef struct Editing {
    EditedText file;
    const YamlEdit *edit;
    bool isShared; /* the path goes through an anchor that is used */
} Editing;

/* The edit, from that step of its path on. */
static const Node *editFrom(const Editing *editing, const Node *node, int step)
{
    YamlEdit rest = *editing->edit;
    rest.path = extendPath(ROOT_PATH, &editing->edit->path, step);
    return rest.path.count > 0 ? editTree(editing->file.arena, node, &rest) : rest.value;
}

static const Node *collectionOfOne(Arena *arena, const char *key, const Node *value)
{
    Node *collection = key ? makeMap(arena) : makeList(arena);
    addNode(arena, collection, key ? makeText(arena, key) : NULL, value);
    return collection;
}

static void expandAlias(Editing *editing, const Span *alias, const char *anchor)
{
    replaceSpan(&editing->file, alias, valueOfSpan(editing->file.arena, alias), anchor);
}

/* Expands the first alias, between `from` and `to`, of an anchor in the span. With `keepsAnchor`,
 * that place then has the anchor. Returns false if there is no such alias. */
static bool expandFirstUse(Editing *editing, const Span *span, int from, int to, bool keepsAnchor)
{
    for (const Span *use = span->firstUse; use; use = use->nextUse) {
        if (use->start >= from && use->start < to) {
            expandAlias(editing, use, keepsAnchor ? span->anchor : NULL);
            return true;
        }
    }
    for (int i = 0; i < span->entries.count; i++) {
        const SpanEntry *entry = &span->entries.items[i];
        if ((entry->key && expandFirstUse(editing, entry->key, from, to, keepsAnchor)) ||
            expandFirstUse(editing, entry->value, from, to, keepsAnchor)) {
            return true;
        }
    }
    return false;
}

/* For a span whose text is about to go. */
static bool rescueAnchor(Editing *editing, const Span *span, int end)
{
    return expandFirstUse(editing, span, end, (int)editing->file.text.size, true);
}

static Walk setSpan(Editing *editing, const Span *span, const Node *value)
{
    Span contents = *span;
    contents.firstUse = NULL; /* its own anchor stays */
    if (rescueAnchor(editing, &contents, span->end)) {
        return WALK_REWROTE;
    }
    replaceSpan(&editing->file, span, value, NULL);
    return WALK_EDITED;
}

static Walk removeSpanEntry(Editing *editing, const Span *collection, int index)
{
    const SpanEntry *entry = &collection->entries.items[index];
    if ((entry->key && rescueAnchor(editing, entry->key, entry->value->end)) ||
        rescueAnchor(editing, entry->value, entry->value->end)) {
        return WALK_REWROTE;
    }
    removeEntry(&editing->file, collection, index);
    return WALK_EDITED;
}

/* An alias cannot come before its anchor, so one that would is written out. */
static Walk moveSpanEntry(Editing *editing, const Span *collection, int from, int to)
{
    const SpanEntry *entries = collection->entries.items;
    int firstToRise = from < to ? from + 1 : from;
    int end = entries[maxInt(from, to)].value->end;
    for (int i = minInt(from, to); i < firstToRise; i++) {
        if (expandFirstUse(editing, entries[i].value, entries[firstToRise].start, end, false)) {
            return WALK_REWROTE;
        }
    }
    moveEntry(&editing->file, collection, from, to);
    return WALK_EDITED;
}

/* Writes out the keys that the merge key supplies, and at the next walk removes it. */
static void flattenMerge(Editing *editing, const Span *map, int mergeIndex)
{
    Arena *arena = editing->file.arena;
    const Node *whole = valueOfSpan(arena, map);
    Node *merged = makeMap(arena);
    for (int i = 0; i < whole->entries.count; i++) {
        const Entry *entry = &whole->entries.items[i];
        if (indexOfOwnKey(map, entry->key->text) < 0) {
            addNode(arena, merged, entry->key, entry->value);
        }
    }
    if (merged->entries.count > 0) {
        insertEntries(&editing->file, map, map->entries.count, merged);
    } else {
        removeSpanEntry(editing, map, mergeIndex);
    }
}

/* Returns true if it has rewritten a map whose merge key is in the edit's way. */
static bool rewriteMerge(Editing *editing, const Span *map, int step)
{
    Arena *arena = editing->file.arena;
    const YamlEdit *edit = editing->edit;
    const char *key = keyOfStep(&edit->path, step);
    int mergeIndex = key ? indexOfOwnKey(map, MERGE_KEY) : -1;
    if (mergeIndex < 0) {
        return false;
    }
    Span onlyMerge = {.written = map->written, .entries = {&map->entries.items[mergeIndex], 1}};
    const Node *supplied = nodeAtStep(valueOfSpan(arena, &onlyMerge), &edit->path, step);
    bool isLast = step == edit->path.count - 1;
    if (isLast && (edit->kind == YAML_MOVE || (supplied && edit->kind != YAML_SET))) {
        flattenMerge(editing, map, mergeIndex);
        return true;
    }
    if (supplied && !isLast && indexOfOwnKey(map, key) < 0) {
        insertEntries(&editing->file, map, map->entries.count,
                      collectionOfOne(arena, key, supplied));
        return true;
    }
    return false;
}

static Walk walkSpan(Editing *editing, const Span *span, int step);

static Walk walkCollection(Editing *editing, const Span *span, int step)
{
    const YamlEdit *edit = editing->edit;
    const char *key = keyOfStep(&edit->path, step);
    int index = key ? indexOfOwnKey(span, key) : indexOfStep(&edit->path, step);
    bool isLast = step == edit->path.count - 1;
    if (index < 0 || index == span->entries.count || (isLast && edit->kind == YAML_INSERT)) {
        const Node *value = editFrom(editing, NULL, step + 1);
        if (value) {
            insertEntries(&editing->file, span, index < 0 ? span->entries.count : index,
                          collectionOfOne(editing->file.arena, key, value));
        }
        return WALK_EDITED;
    }
    if (!isLast || edit->kind == YAML_SET) {
        return walkSpan(editing, span->entries.items[index].value, step + 1);
    }
    if (edit->kind == YAML_RENAME) {
        replaceKey(&editing->file, span->entries.items[index].key, edit->key);
        return WALK_EDITED;
    }
    return edit->kind == YAML_REMOVE ? removeSpanEntry(editing, span, index)
                                     : moveSpanEntry(editing, span, index, edit->to);
}

/* The edit must make sense for the file's tree. */
static Walk walkSpan(Editing *editing, const Span *span, int step)
{
    const YamlEdit *edit = editing->edit;
    editing->isShared |= span->firstUse != NULL;
    if (step == edit->path.count || span->written->kind == NODE_NULL) {
        return setSpan(editing, span, editFrom(editing, NULL, step));
    }
    if (span->target) {
        expandAlias(editing, span, NULL);
        return WALK_REWROTE;
    }
    if (!keyOfStep(&edit->path, step) && span->written->kind != NODE_LIST) {
        bool staysSingle = step + 1 < edit->path.count ||
                           (edit->kind == YAML_SET && edit->value->kind != NODE_LIST);
        if (staysSingle && indexOfStep(&edit->path, step) == 0) {
            return walkSpan(editing, span, step + 1);
        }
        wrapSpan(&editing->file, span);
        return WALK_REWROTE;
    }
    return rewriteMerge(editing, span, step) ? WALK_REWROTE : walkCollection(editing, span, step);
}

/* NULL if it has any error. */
static const Node *parseQuietly(const EditedText *file)
{
    Diagnostics problems = {0};
    const Node *root = parseYaml(file->arena, "", file->text, &problems);
    root = problems.errors == 0 ? root : NULL;
    freeDiagnostics(&problems);
    return root;
}

/* A shared value changes in several places at once, so the edit is checked on the text's own
 * syntax, in which each alias is still one word. */
static bool isSharedEditRight(const Editing *editing, const Span *before)
{
    const Span *after = parseSpans(editing->file.arena, editing->file.text);
    return after && sameValues(after->written, editFrom(editing, before->written, 0));
}

/* One rewrite does change the tree: that of a single value as a list of one. */
static bool isWrappingRight(const Editing *editing, const Span *before, const Node *result,
                            const Node *expected)
{
    if (!editing->isShared) {
        return sameValues(editFrom(editing, result, 0), expected);
    }
    const Span *after = parseSpans(editing->file.arena, editing->file.text);
    const Node *edited = after ? editFrom(editing, after->written, 0) : NULL;
    return edited && sameValues(edited, editFrom(editing, before->written, 0));
}

/* Returns false unless the text ends up meaning what it should. */
static bool makeEdit(Editing *editing, const Node *root, const Node *expected)
{
    EditedText *file = &editing->file;
    for (int i = 0; i < MOST_REWRITES; i++) {
        const Span *top = parseSpans(file->arena, file->text);
        editing->isShared = false;
        if (!top) {
            appendRoot(file, expected);
        }
        Walk walk = top ? walkSpan(editing, top, 0) : WALK_EDITED;
        const Node *result = parseQuietly(file);
        if (result && walk == WALK_EDITED) {
            return editing->isShared ? isSharedEditRight(editing, top)
                                     : sameValues(result, expected);
        }
        if (!result ||
            !(sameValues(result, root) || isWrappingRight(editing, top, result, expected))) {
            return false;
        }
        root = result;
    }
    return false;
}

static bool changesNothing(const YamlEdit *edit, const Node *root, const Node *expected)
{
    return edit->kind == YAML_MOVE || edit->kind == YAML_RENAME ? sameNode(root, expected)
                                                                : sameValues(root, expected);
}

static bool endsWithLineEnd(Bytes text)
{
    return text.size == 0 || strchr("\r\n", text.data[text.size - 1]);
}

static size_t lengthOfMark(Bytes text)
{
    return startsWith(text.data, BYTE_ORDER_MARK) ? strlen(BYTE_ORDER_MARK) : 0;
}

static EditedText openEditedText(Bytes text, Arena *arena)
{
    Bytes body = {text.data + lengthOfMark(text), text.size - lengthOfMark(text)};
    const char *first = body.data + strcspn(body.data, "\r\n");
    const char *lineEnd = startsWith(first, "\r\n") ? "\r\n" : *first == '\r' ? "\r" : "\n";
    if (!endsWithLineEnd(body)) {
        body = (Bytes){arenaFormat(arena, "%s%s", body.data, lineEnd), body.size + strlen(lineEnd)};
    }
    return (EditedText){body, lineEnd, arena};
}

/* Gives the text the original's byte order mark, and its lack of a last line end. */
static Bytes closeEditedText(const EditedText *file, Bytes original, Arena *arena)
{
    size_t mark = lengthOfMark(original);
    bool dropsLineEnd = original.size > mark && !endsWithLineEnd(original) &&
                        endsWithIgnoringCase(file->text.data, file->lineEnd);
    size_t size = file->text.size - (dropsLineEnd ? strlen(file->lineEnd) : 0);
    TextBuffer text = {0};
    bufferBytes(&text, original.data, mark);
    bufferBytes(&text, file->text.data, size);
    return takeBuffer(&text, arena);
}

/* Returns why it failed, or NULL. */
static const char *tryEdit(Editing *editing, bool *changed)
{
    const Node *root = parseQuietly(&editing->file);
    const Node *expected = root ? editTree(editing->file.arena, root, editing->edit) : NULL;
    if (!expected) {
        return !root ? "the file is not valid YAML"
               : editing->edit->kind == YAML_RENAME
                   ? "there is no such key, or the new name is taken"
                   : "the file has no such place";
    }
    *changed = !changesNothing(editing->edit, root, expected);
    return !*changed || makeEdit(editing, root, expected)
               ? NULL
               : "the file would then mean something else; make this change in a text editor";
}

bool editYaml(const char *name, Bytes text, const YamlEdit *edit, Arena *arena, Bytes *result,
              Diagnostics *diagnostics)
{
    if (memchr(text.data, '\0', text.size) || strchr("\xfe\xff", text.size ? *text.data : ' ')) {
        reportFileError(diagnostics, name, "only a file that is saved as UTF-8 can be edited");
        return false;
    }
    Arena scratch = {0};
    Editing editing = {.file = openEditedText(text, &scratch), .edit = edit};
    bool changed = false;
    const char *fault = tryEdit(&editing, &changed);
    if (fault) {
        reportFileError(diagnostics, name, "cannot change '%.200s': %s",
                        describePath(&edit->path).text, fault);
    } else {
        *result = changed ? closeEditedText(&editing.file, text, arena)
                          : (Bytes){arenaText(arena, text.data, text.size), text.size};
    }
    freeArena(&scratch);
    return !fault;
}
