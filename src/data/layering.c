#include "data/layering.h"

#include <string.h>

#include "data/edits.h"
#include "data/files/file_name.h"
#include "data/node_builder.h"
#include "data/yaml_reader.h"

static const Node *readLayer(Reader *reader, int layer, const char *name)
{
    const Node *root =
        parseLayerFile(reader->arena, reader->files, layer, name, reader->diagnostics);
    if (root && root->kind != NODE_MAP) {
        reportError(reader->diagnostics, root->place, "expected 'key: value' lines, not %s",
                    describeNode(root).text);
        return NULL;
    }
    return root;
}

/* Adds the records of `part` to those of the other files of its layer. */
static void addPart(Reader *reader, Node *whole, Table *seen, const Node *part)
{
    for (int i = 0; i < part->entries.count && !hasTooManyErrors(reader->diagnostics); i++) {
        const Entry *entry = &part->entries.items[i];
        const char *id = foldKey(reader->arena, entry->key->text);
        const Node *earlier = tableGet(seen, id);
        if (earlier) {
            reportError(reader->diagnostics, entry->key->place,
                        "'%.60s' is also in %.200s; keep it in one file", entry->key->text,
                        earlier->place.source->path);
        } else {
            tableSet(seen, id, (void *)entry->key);
            addNode(reader->arena, whole, entry->key, entry->value);
        }
    }
}

/* The layer's file, if it has one, and then the YAML files in its folder of the same name. */
static void listParts(const Files *files, int layer, const char *name, Arena *arena, Names *parts)
{
    if (layerHas(files, layer, name)) {
        ARRAY_PUSH(parts, name);
    }
    const char *folder = arenaText(arena, name, (size_t)(strrchr(name, '.') - name));
    Names inside = {0};
    listLayerFolder(files, layer, folder, arena, &inside);
    for (int i = 0; i < inside.count; i++) {
        if (isYamlName(inside.items[i])) {
            ARRAY_PUSH(parts, arenaFormat(arena, "%s/%s", folder, inside.items[i]));
        }
    }
    ARRAY_FREE(&inside);
}

/* The records of all the parts as one map. NULL if a part cannot be read. */
static const Node *readParts(Reader *reader, int layer, const Names *parts)
{
    if (parts->count == 1) {
        return readLayer(reader, layer, parts->items[0]);
    }
    Node *whole = NULL;
    Table seen = {0};
    bool isComplete = true;
    for (int i = 0; i < parts->count && !hasTooManyErrors(reader->diagnostics); i++) {
        const Node *part = readLayer(reader, layer, parts->items[i]);
        isComplete &= part != NULL;
        if (part) {
            whole = whole ? whole : newNode(reader->arena, NODE_MAP, part->place);
            addPart(reader, whole, &seen, part);
        }
    }
    freeTable(&seen);
    return isComplete ? whole : NULL;
}

/* Reports a null for an id that does not exist, which would otherwise silently remove nothing. */
static void checkRemovals(Reader *reader, const Node *base, const Node *patch)
{
    Arena keys = {0};
    Table known = {0};
    for (int i = 0; i < base->entries.count; i++) {
        tableSet(&known, foldKey(&keys, base->entries.items[i].key->text), reader);
    }
    for (int i = 0; i < patch->entries.count && !hasTooManyErrors(reader->diagnostics); i++) {
        const Entry *entry = &patch->entries.items[i];
        if (isRemoval(entry->value) && !tableGet(&known, foldKey(&keys, entry->key->text))) {
            Suggestion suggestion = {.word = entry->key->text};
            for (int j = 0; j < base->entries.count && j < MAX_RECORDS; j++) {
                considerSuggestion(&suggestion, base->entries.items[j].key->text);
            }
            reportError(reader->diagnostics, entry->key->place, "there is no '%.60s' to remove%s",
                        entry->key->text, didYouMean(&suggestion).text);
        }
    }
    freeTable(&known);
    freeArena(&keys);
}

const Node *readLayerRecords(Reader *reader, int layer, const char *name)
{
    Names parts = {0};
    listParts(reader->files, layer, name, reader->arena, &parts);
    const Node *root = parts.count > 0 ? readParts(reader, layer, &parts) : NULL;
    ARRAY_FREE(&parts);
    return root;
}

const Field *firstMissingField(const Schema *schema, const Node *fields)
{
    for (int i = 0; i < schema->fieldCount; i++) {
        if (!schema->fields[i].fallback && !findValue(fields, schema->fields[i].key)) {
            return &schema->fields[i];
        }
    }
    return NULL;
}

static bool hasEdit(const Node *fields)
{
    for (int i = 0; i < fields->entries.count; i++) {
        if (looksLikeEdit(fields->entries.items[i].value)) {
            return true;
        }
    }
    return false;
}

/* An edit needs a value below it, so it does not count as giving a field. Where no field is
 * required, it is the only sign that a record is a patch. */
static bool isWhole(const Schema *schema, const Node *fields)
{
    bool requiresAny = false;
    bool hasAll = fields->kind == NODE_MAP && fields->entries.count > 0;
    for (int i = 0; i < schema->fieldCount && hasAll; i++) {
        if (!schema->fields[i].fallback) {
            const Node *value = findValue(fields, schema->fields[i].key);
            requiresAny = true;
            hasAll = value && !looksLikeEdit(value);
        }
    }
    return givenValue(fields, "extends") || (hasAll && (requiresAny || !hasEdit(fields)));
}

static const RecordLayer *pushLayer(Arena *arena, const RecordLayer *below, int layer,
                                    const Node *fields)
{
    return arenaCopy(arena, &(RecordLayer){layer, fields, below}, 1, sizeof *below);
}

/* Every mod from `top` down loses to the conflict's winner. */
static void overrideMods(Conflicts *conflicts, const RecordLayer *top, Conflict conflict)
{
    for (const RecordLayer *at = top; at && at->layer > 0; at = at->below) {
        conflict.loser = at->layer;
        addConflict(conflicts, conflict);
    }
}

static const RecordLayer *lowestLayer(const RecordLayer *top)
{
    while (top->below) {
        top = top->below;
    }
    return top;
}

/* The layers from `top` down change something that only a later mod defines, at `definition`. */
static void reportEarlyPatches(Reader *reader, const RecordLayer *top, Line subject,
                               Place definition)
{
    for (const RecordLayer *at = top; at; at = at->below) {
        reportWarning(reader->diagnostics, at->fields->place,
                      "this changes %.100s, which is not loaded yet, so it has no effect; %.200s "
                      "defines it: name that mod under 'requires' or 'after' in mod.yaml",
                      subject.text, definition.source->path);
    }
}

typedef struct Merge {
    Reader *reader;
    const LayeredFile *file;
    MergedRecords records;
} Merge;

/* NULL if no record has that id so far. */
static const RecordLayer *layersSoFar(Merge *merge, const char *key)
{
    const RecordLayer *top = tableGet(&merge->records.layers, key);
    const Node *shipped = top ? NULL : findValue(merge->records.builtIn, key);
    top = shipped ? pushLayer(merge->reader->arena, NULL, 0, shipped) : top;
    return top && top->fields->kind == NODE_MAP ? top : NULL;
}

static bool mayBeReplaced(const Merge *merge, const RecordLayer *top, const char *id)
{
    return lowestLayer(top)->layer > 0 || merge->file->isNew(merge->file->name, id);
}

/* Notes a mod's record among the layers of its id. Returns true if it replaces what is below. */
static bool stackRecord(Merge *merge, int layer, Entry *entry)
{
    Arena *arena = merge->reader->arena;
    const LayeredFile *file = merge->file;
    const char *id = foldKey(arena, entry->key->text);
    const RecordLayer *below = layersSoFar(merge, id);
    const Node *parent = givenValue(entry->value, "extends");
    bool extendsItself = below && parent && sameIgnoringCase(parent->text, id);
    if (extendsItself) {
        entry->value = withoutKey(arena, entry->value, "extends");
    }
    bool replaces = below && !extendsItself && isWhole(file->schema, entry->value) &&
                    mayBeReplaced(merge, below, id);
    bool removes = isRemoval(entry->value);
    if (replaces && lowestLayer(below)->layer > 0 &&
        !isWhole(file->schema, lowestLayer(below)->fields)) {
        reportEarlyPatches(merge->reader, below, formatLine("the %s '%s'", file->schema->noun, id),
                           entry->key->place);
        below = NULL;
    } else if (replaces || removes) {
        overrideMods(file->conflicts, below,
                     (Conflict){.kind = removes ? CONFLICT_REMOVAL : CONFLICT_ID,
                                .winner = layer,
                                .file = file->name,
                                .subject = id,
                                .place = entry->key->place});
        below = NULL;
    }
    tableSet(&merge->records.layers, id, (void *)pushLayer(arena, below, layer, entry->value));
    return replaces;
}

static void overlayRecords(Merge *merge, int layer, const Node *patch)
{
    Arena *arena = merge->reader->arena;
    Node *replaced = newNode(arena, NODE_MAP, patch->place);
    Node *changes = newNode(arena, NODE_MAP, patch->place);
    for (int i = 0; i < patch->entries.count; i++) {
        Entry entry = patch->entries.items[i];
        if (stackRecord(merge, layer, &entry)) {
            addNode(arena, replaced, entry.key, makeText(arena, NULL));
        }
        addNode(arena, changes, entry.key, entry.value);
    }
    const Node *root = merge->records.root;
    root = replaced->entries.count > 0 ? overlayNodes(arena, root, replaced) : root;
    merge->records.root = overlayNodes(arena, root, changes);
}

static void mergeLayer(Merge *merge, int layer, const Node *root)
{
    MergedRecords *records = &merge->records;
    records->broken |= !root;
    if (layer == 0) {
        records->root = records->builtIn = root;
    } else if (root) {
        if (records->root && !records->broken) {
            checkRemovals(merge->reader, records->root, root);
        }
        overlayRecords(merge, layer, root);
    }
}

MergedRecords mergeRecords(Reader *reader, const LayeredFile *file)
{
    Merge merge = {.reader = reader, .file = file};
    bool isFound = false;
    for (int layer = 0; layer < reader->files->layers.count; layer++) {
        Names parts = {0};
        listParts(reader->files, layer, file->name, reader->arena, &parts);
        if (parts.count > 0) {
            isFound = true;
            mergeLayer(&merge, layer, readParts(reader, layer, &parts));
        }
        ARRAY_FREE(&parts);
    }
    if (!isFound) {
        merge.records.broken = !readLayer(reader, 0, file->name); /* reports that it is missing */
    }
    return merge.records;
}

/* A mod's file that would not replace even itself is only a patch. */
static void replaceWholeFile(Reader *reader, const LayeredFile *file, const RecordLayer *top,
                             int layer, const Node *root)
{
    const RecordLayer *lowest = lowestLayer(top);
    if (lowest->layer > 0 && !file->replacesLower(lowest->fields, file->name, lowest, file->name)) {
        reportEarlyPatches(reader, top, formatLine("a %s", file->schema->noun), root->place);
    } else {
        overrideMods(file->conflicts, top,
                     (Conflict){CONFLICT_ID, 0, layer, file->name, "", root->place});
    }
}

const Node *readLayeredFile(Reader *reader, const LayeredFile *file)
{
    const Node *merged = NULL;
    const RecordLayer *top = NULL;
    int first = findFileFrom(reader->files, file->firstLayer, file->name);
    /* If no layer has it, the game's is reported as missing. */
    for (int layer = first < 0 ? 0 : first; layer >= 0;
         layer = findFileFrom(reader->files, layer + 1, file->name)) {
        const Node *root = readLayer(reader, layer, file->name);
        if (root && top && file->replacesLower &&
            file->replacesLower(root, spellingInLayer(reader->files, layer, file->name), top,
                                spellingInLayer(reader->files, top->layer, file->name))) {
            replaceWholeFile(reader, file, top, layer, root);
            merged = NULL;
            top = NULL;
        }
        top = root ? pushLayer(reader->arena, top, layer, root) : top;
        merged = patchFields(reader, file->schema, merged, root);
        merged = layer == 0 ? overlayNodes(reader->arena, merged, file->defaults) : merged;
    }
    findFieldConflicts(file->conflicts, file->name, "", top);
    return merged;
}
