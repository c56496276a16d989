/* The layers of a file are merged as trees, before any value is given a type. Each record's node is
 * then merged over those of its `extends` chain. A record's memory is allocated when it is declared
 * and never moves, so a reference to it is valid before it has been filled. */
#include "data/catalogue.h"

#include <assert.h>
#include <string.h>

#include "data/files/file_name.h"
#include "data/node_builder.h"
#include "data/yaml_reader.h"

enum { LONGEST_ID = 48, MAX_RECORDS = 8192, MAX_INHERITED = 2000000 };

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

static const Field *firstMissingField(const Schema *schema, const Node *fields)
{
    for (int i = 0; i < schema->fieldCount; i++) {
        if (!schema->fields[i].fallback && !findValue(fields, schema->fields[i].key)) {
            return &schema->fields[i];
        }
    }
    return NULL;
}

/* How the layers of one catalogue are merged. */
typedef struct Merge {
    const char *name;
    Catalogue *catalogue;
    NewIdTest isNew;
} Merge;

/* Lays a mod's records over those below, by the rule in the header. */
static const Node *overlayRecords(Reader *reader, const Merge *merge, const Node *base,
                                  const Node *patch)
{
    Arena *arena = reader->arena;
    const Node *builtIn = merge->catalogue->builtIn;
    Node *changes = arenaCopy(arena, patch, 1, sizeof *patch);
    Entry *entries = arenaAllocate(arena, (size_t)patch->entries.count, sizeof *entries);
    changes->entries.items = entries;
    for (int i = 0; i < patch->entries.count; i++) {
        Entry entry = patch->entries.items[i];
        const char *id = entry.key->text;
        const Node *shipped = entry.value->kind == NODE_MAP ? findValue(builtIn, id) : NULL;
        const Node *parent = givenValue(entry.value, "extends");
        bool isNew = shipped && merge->isNew(merge->name, id);
        if (isNew && parent && sameIgnoringCase(parent->text, id)) {
            entry.value = withoutKey(arena, entry.value, "extends");
        } else if (isNew && findValue(base, id) == shipped &&
                   (parent || !firstMissingField(merge->catalogue->schema, entry.value))) {
            base = withoutKey(arena, base, id);
        }
        entries[i] = entry;
    }
    return overlayNodes(arena, base, changes);
}

/* Skips a layer that cannot be read, and then marks the catalogue as broken. */
static const Node *mergeLayers(Reader *reader, const Merge *merge)
{
    Catalogue *catalogue = merge->catalogue;
    const Node *merged = NULL;
    bool isFound = false;
    for (int layer = 0; layer < reader->files->layers.count; layer++) {
        Names parts = {0};
        listParts(reader->files, layer, merge->name, reader->arena, &parts);
        if (parts.count > 0) {
            const Node *root = readParts(reader, layer, &parts);
            isFound = true;
            catalogue->broken |= !root;
            catalogue->builtIn = layer == 0 ? root : catalogue->builtIn;
            if (merged && !catalogue->broken) {
                checkRemovals(reader, merged, root);
            }
            merged = merged && root ? overlayRecords(reader, merge, merged, root)
                                    : overlayNodes(reader->arena, merged, root);
        }
        ARRAY_FREE(&parts);
    }
    if (!isFound) {
        catalogue->broken = !readLayer(reader, 0, merge->name); /* reports that it is missing */
    }
    return merged;
}

const Node *readLayeredFile(Reader *reader, const char *name, ReplacementTest replacesLower)
{
    const Node *merged = NULL;
    const char *pathBelow = NULL;
    int first = findFileFrom(reader->files, 0, name);
    /* If no layer has it, the game's is reported as missing. */
    for (int layer = first < 0 ? 0 : first; layer >= 0;
         layer = findFileFrom(reader->files, layer + 1, name)) {
        const Node *root = readLayer(reader, layer, name);
        const char *path = spellingInLayer(reader->files, layer, name);
        bool replaces = replacesLower && pathBelow && replacesLower(root, path, pathBelow);
        merged = replaces ? root : overlayNodes(reader->arena, merged, root);
        pathBelow = path;
    }
    return merged;
}

static bool isValidId(const char *id)
{
    size_t length = strspn(id, "abcdefghijklmnopqrstuvwxyz0123456789_-");
    return length > 0 && length <= LONGEST_ID && !id[length];
}

static void declareRecord(Reader *reader, Catalogue *catalogue, const Entry *entry)
{
    const char *id = arenaLowerCase(reader->arena, entry->key->text);
    if (isRemoval(entry->value)) {
        return;
    }
    if (!isValidId(id) || tableGet(&catalogue->byId, id)) {
        reportError(
            reader->diagnostics, entry->key->place,
            "'%.60s' cannot be an id: use up to %d letters, digits, _ and -, and each id once",
            entry->key->text, LONGEST_ID);
    } else if (entry->value->kind == NODE_NULL) {
        reportError(reader->diagnostics, entry->key->place,
                    "'%s' has no fields; indent them under it, or write null to remove it", id);
    } else {
        Record *record = &catalogue->records.items[catalogue->records.count++];
        *record = (Record){
            .id = id, .own = entry->value, .node = entry->value, .place = entry->key->place};
        record->data = arenaAllocate(reader->arena, 1, catalogue->schema->size);
        memcpy(record->data, &id, sizeof id);
        tableSet(&catalogue->byId, id, record);
    }
}

/* The closest id among the first `count` records. */
static Suggestion suggestId(const Catalogue *catalogue, const char *word, int count)
{
    Suggestion suggestion = {.word = word};
    for (int i = 0; i < count; i++) {
        considerSuggestion(&suggestion, catalogue->records.items[i].id);
    }
    return suggestion;
}

/* The record that `name` stands for, or NULL. */
static const Record *findParent(Reader *reader, const Catalogue *catalogue, const Node *name)
{
    const char *id = arenaLowerCase(reader->arena, formatLine("%s", name->text).text);
    const Record *parent = tableGet(&catalogue->byId, id);
    if (!parent && !catalogue->broken) {
        Suggestion suggestion = suggestId(catalogue, id, catalogue->records.count);
        reportError(reader->diagnostics, name->place, "cannot extend %s: there is no such %s%s",
                    describeNode(name).text, catalogue->schema->noun, didYouMean(&suggestion).text);
    }
    return parent;
}

static int countValues(const Node *node)
{
    int weight = node ? ownWeight(node) : 0;
    for (int i = 0; node && i < node->entries.count; i++) {
        weight +=
            countValues(node->entries.items[i].key) + countValues(node->entries.items[i].value);
    }
    return weight;
}

/* The record's fields merged over those of its ancestors, or NULL if the chain is broken.
 * *inherited counts the values so far, since many records that extend one large record could
 * exhaust memory. */
static const Node *inherit(Reader *reader, const Catalogue *catalogue, const Record *record,
                           int *inherited)
{
    const Node *node = record->node;
    Line chain = formatLine("%s", record->id);
    const Record *ancestor = record;
    for (int depth = 0; *inherited <= MAX_INHERITED; depth++) {
        const Node *name = findValue(ancestor->node, "extends");
        if (!name || isRemoval(name)) {
            return node;
        }
        ancestor = findParent(reader, catalogue, name);
        if (!ancestor) {
            return NULL;
        }
        appendText(&chain, formatLine(" > %s", ancestor->id).text);
        if (ancestor == record || depth == MAX_NESTING) {
            reportError(reader->diagnostics, placeOfField(record->node, "extends"),
                        "'extends' goes %s: %.300s",
                        ancestor == record
                            ? "round in a cycle"
                            : formatLine("past the limit of %d steps", MAX_NESTING).text,
                        chain.text);
            return NULL;
        }
        node = overlayNodes(reader->arena, ancestor->node, node);
        *inherited += countValues(node);
    }
    reportError(reader->diagnostics, record->place,
                "more than the limit of %d values, counting all that 'extends' hands down",
                MAX_INHERITED);
    return NULL;
}

static bool hasParent(const Node *root, const Node *record)
{
    const Node *name = givenValue(record, "extends");
    const Node *parent = name ? findValue(root, name->text) : NULL;
    return !name || (parent && !isRemoval(parent));
}

/* Leaves out each of the game's new records that extends one which a mod has removed. */
static const Node *withoutOrphans(Reader *reader, const Merge *merge, const Node *root)
{
    const Node *builtIn = merge->catalogue->builtIn;
    for (int i = 0; builtIn && root != builtIn && i < builtIn->entries.count; i++) {
        const Entry *entry = &builtIn->entries.items[i];
        const char *id = entry->key->text;
        if (merge->isNew(merge->name, id) && findValue(root, id) == entry->value &&
            !hasParent(root, entry->value)) {
            reportNote(reader->diagnostics, entry->key->place,
                       "the %s '%s' is left out, as a mod removes what it extends",
                       merge->catalogue->noun, id);
            return withoutOrphans(reader, merge, withoutKey(reader->arena, root, id));
        }
    }
    return root;
}

void declareCatalogue(Reader *reader, Catalogue *catalogue, const Schema *schema, const char *name,
                      NewIdTest isNew)
{
    assert(schema->size >= sizeof(const char *));
    *catalogue = (Catalogue){.noun = schema->noun, .schema = schema};
    Merge merge = {name, catalogue, isNew};
    const Node *root = withoutOrphans(reader, &merge, mergeLayers(reader, &merge));
    if (root && root->entries.count > MAX_RECORDS) {
        reportError(reader->diagnostics, root->place, "more than the limit of %d entries",
                    MAX_RECORDS);
        catalogue->broken = true;
        return;
    }
    size_t count = root ? (size_t)root->entries.count : 0;
    catalogue->records.items = arenaAllocate(reader->arena, count, sizeof(Record));
    for (size_t i = 0; i < count; i++) {
        declareRecord(reader, catalogue, &root->entries.items[i]);
    }
    const Node **merged = arenaAllocate(reader->arena, count, sizeof *merged);
    for (int i = 0, inherited = 0; i < catalogue->records.count && inherited <= MAX_INHERITED &&
                                   !hasTooManyErrors(reader->diagnostics);
         i++) {
        merged[i] = inherit(reader, catalogue, &catalogue->records.items[i], &inherited);
    }
    if (schema->filterInherited) {
        schema->filterInherited(reader->arena, catalogue, merged);
    }
    for (int i = 0; i < catalogue->records.count; i++) {
        catalogue->records.items[i].node = merged[i];
    }
}

/* Missing fields are often caused by a misspelt `extends`, or by a misspelt id of the record to
 * change. Reports that, and returns true, if it is the case. */
static bool explainMissingFields(Reader *reader, const Catalogue *catalogue, int index)
{
    const Record *record = &catalogue->records.items[index];
    const Node *node = record->node;
    if (node->kind != NODE_MAP || !firstMissingField(catalogue->schema, node) ||
        findValue(node, "extends")) {
        return false;
    }
    for (int i = 0; i < node->entries.count; i++) {
        const Node *key = node->entries.items[i].key;
        Suggestion suggestion = {.word = key->text};
        considerSuggestion(&suggestion, "extends");
        if (suggestion.best) {
            reportError(reader->diagnostics, key->place, "unknown %s key '%.60s'%s",
                        catalogue->schema->noun, key->text, didYouMean(&suggestion).text);
            return true;
        }
    }
    Suggestion other = suggestId(catalogue, record->id, index);
    if (other.best && other.distance <= 2) {
        reportError(reader->diagnostics, record->place,
                    "there is no %s '%s' to change, and as a new one it lacks '%s'%s",
                    catalogue->schema->noun, record->id,
                    firstMissingField(catalogue->schema, node)->key, didYouMean(&other).text);
        readChanges(reader, catalogue->schema, node, record->data);
        return true;
    }
    return false;
}

void fillCatalogue(Reader *reader, Catalogue *catalogue)
{
    assert(catalogue->schema && catalogue->members.count == 0);
    for (int i = 0; i < catalogue->records.count; i++) {
        Record *record = &catalogue->records.items[i];
        int errorsBefore = reader->diagnostics->errors;
        bool readable = record->node && !hasTooManyErrors(reader->diagnostics);
        if (readable && !explainMissingFields(reader, catalogue, i)) {
            const Node *fields = record->node->kind == NODE_MAP
                                     ? withoutKey(reader->arena, record->node, "extends")
                                     : record->node;
            readRecord(reader, catalogue->schema, fields, record->place, record->data);
        }
        record->hasErrors = !readable || reader->diagnostics->errors > errorsBefore;
    }
}

void removeRecord(Catalogue *catalogue, int index)
{
    Record *records = catalogue->records.items;
    catalogue->records.count--;
    memmove(&records[index], &records[index + 1],
            (size_t)(catalogue->records.count - index) * sizeof *records);
    freeTable(&catalogue->byId);
    for (int i = 0; i < catalogue->records.count; i++) {
        tableSet(&catalogue->byId, records[i].id, &records[i]);
    }
}
