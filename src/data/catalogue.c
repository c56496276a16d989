/* A record's node is built up as a tree, before any value is given a type: the layers of each of
 * its ancestors, from the furthest, and then its own. A record's memory is allocated when it is
 * declared and never moves, so a reference to it is valid before it has been filled. */
#include "data/catalogue.h"

#include <assert.h>
#include <string.h>

#include "data/edits.h"
#include "data/node_builder.h"
#include "data/yaml_reader.h"

enum { LONGEST_ID = 48, MAX_INHERITED = 2000000 };

#define REQUIRES_HINT "; if another mod defines it, name that mod under 'requires' in mod.yaml"

static bool isValidId(const char *id)
{
    size_t length = strspn(id, "abcdefghijklmnopqrstuvwxyz0123456789_-");
    return length > 0 && length <= LONGEST_ID && !id[length];
}

static const RecordLayer *layersOf(Arena *arena, const MergedRecords *merged, const Entry *entry)
{
    const RecordLayer *top = merged->layers.count > 0
                                 ? tableGet(&merged->layers, foldKey(arena, entry->key->text))
                                 : NULL;
    return top ? top : arenaCopy(arena, &(RecordLayer){.fields = entry->value}, 1, sizeof *top);
}

static void declareRecord(Reader *reader, Catalogue *catalogue, const MergedRecords *merged,
                          const Entry *entry)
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
        *record = (Record){.id = id,
                           .layers = layersOf(reader->arena, merged, entry),
                           .own = entry->value,
                           .node = entry->value,
                           .place = entry->key->place};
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
                    describeNode(name).text, catalogue->schema->noun,
                    suggestion.best ? didYouMean(&suggestion).text : REQUIRES_HINT);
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

/* A record, and then its ancestors. */
typedef struct Lineage {
    const Record *records[MAX_NESTING + 1];
    int count; /* 0 if the chain is broken */
} Lineage;

static Lineage traceLineage(Reader *reader, const Catalogue *catalogue, const Record *record)
{
    Lineage lineage = {{record}, 1};
    Line chain = {""};
    for (const Record *ancestor = record;; lineage.records[lineage.count++] = ancestor) {
        const Node *name = findValue(ancestor->own, "extends");
        if (!name || isRemoval(name)) {
            return lineage;
        }
        ancestor = findParent(reader, catalogue, name);
        if (!ancestor) {
            return (Lineage){0};
        }
        appendText(&chain, " > ");
        appendText(&chain, ancestor->id);
        if (ancestor == record || lineage.count > MAX_NESTING) {
            reportError(reader->diagnostics, placeOfField(record->own, "extends"),
                        "'extends' goes %s: %s%.300s",
                        ancestor == record
                            ? "round in a cycle"
                            : formatLine("past the limit of %d steps", MAX_NESTING).text,
                        record->id, chain.text);
            return (Lineage){0};
        }
    }
}

static const Node *applyLayers(Reader *reader, const Schema *schema, const Node *base,
                               const RecordLayer *top)
{
    base = top->below ? applyLayers(reader, schema, base, top->below) : base;
    return patchFields(reader, schema, base, top->fields);
}

/* Fills in `merged` for the record and its ancestors: each one's fields over those of its parent.
 * It stays NULL if the chain is broken. *inherited counts the values so far, since many records
 * that extend one large record could exhaust memory. */
static void inherit(Reader *reader, const Catalogue *catalogue, const Record *record,
                    const Node **merged, int *inherited)
{
    Lineage lineage = traceLineage(reader, catalogue, record);
    const Node *node = NULL;
    for (int i = lineage.count - 1; i >= 0; i--) {
        const Node **known = &merged[lineage.records[i] - catalogue->records.items];
        node = *known ? *known
                      : applyLayers(reader, catalogue->schema, node, lineage.records[i]->layers);
        *inherited += i < lineage.count - 1 ? countValues(node) : 0;
        if (*inherited > MAX_INHERITED) {
            reportError(reader->diagnostics, record->place,
                        "more than the limit of %d values, counting all that 'extends' hands down",
                        MAX_INHERITED);
            return;
        }
        *known = node;
    }
}

static bool hasParent(const Node *root, const Node *record)
{
    const Node *name = givenValue(record, "extends");
    const Node *parent = name ? findValue(root, name->text) : NULL;
    return !name || (parent && !isRemoval(parent));
}

/* Leaves out each of the game's new records that extends one which a mod has removed. */
static const Node *withoutOrphans(Reader *reader, const LayeredFile *file, const Node *builtIn,
                                  const Node *root)
{
    for (int i = 0; builtIn && root != builtIn && i < builtIn->entries.count; i++) {
        const Entry *entry = &builtIn->entries.items[i];
        const char *id = entry->key->text;
        if (file->isNew(file->name, id) && findValue(root, id) == entry->value &&
            !hasParent(root, entry->value)) {
            reportNote(reader->diagnostics, entry->key->place,
                       "the %s '%s' is left out, as a mod removes what it extends",
                       file->schema->noun, id);
            return withoutOrphans(reader, file, builtIn, withoutKey(reader->arena, root, id));
        }
    }
    return root;
}

static void declareRecords(Reader *reader, Catalogue *catalogue, const LayeredFile *file)
{
    MergedRecords merged = mergeRecords(reader, file);
    const Node *root = withoutOrphans(reader, file, merged.builtIn, merged.root);
    int count = root ? root->entries.count : 0;
    catalogue->builtIn = merged.builtIn;
    catalogue->broken = merged.broken || count > MAX_RECORDS;
    if (count > MAX_RECORDS) {
        reportError(reader->diagnostics, root->place, "more than the limit of %d entries",
                    MAX_RECORDS);
        count = 0;
    }
    catalogue->records.items = arenaAllocate(reader->arena, (size_t)count, sizeof(Record));
    for (int i = 0; i < count; i++) {
        declareRecord(reader, catalogue, &merged, &root->entries.items[i]);
    }
    for (int i = 0; i < catalogue->records.count; i++) {
        const Record *record = &catalogue->records.items[i];
        findFieldConflicts(file->conflicts, file->name, record->id, record->layers);
    }
    freeTable(&merged.layers);
}

void declareCatalogue(Reader *reader, Catalogue *catalogue, const LayeredFile *file)
{
    const Schema *schema = file->schema;
    assert(schema->size >= sizeof(const char *));
    *catalogue = (Catalogue){.noun = schema->noun, .schema = schema};
    declareRecords(reader, catalogue, file);
    size_t count = (size_t)catalogue->records.count;
    const Node **merged = arenaAllocate(reader->arena, count, sizeof *merged);
    for (int i = 0, inherited = 0; i < catalogue->records.count && inherited <= MAX_INHERITED &&
                                   !hasTooManyErrors(reader->diagnostics);
         i++) {
        inherit(reader, catalogue, &catalogue->records.items[i], merged, &inherited);
    }
    if (schema->filterInherited) {
        schema->filterInherited(reader->arena, catalogue, merged);
    }
    for (int i = 0; i < catalogue->records.count; i++) {
        catalogue->records.items[i].node = merged[i];
    }
}

static bool reportMisspeltExtends(Reader *reader, const Schema *schema, const Node *node)
{
    for (int i = 0; i < node->entries.count; i++) {
        const Node *key = node->entries.items[i].key;
        Suggestion suggestion = {.word = key->text};
        considerSuggestion(&suggestion, "extends");
        if (suggestion.best) {
            reportError(reader->diagnostics, key->place, "unknown %s key '%.60s'%s", schema->noun,
                        key->text, didYouMean(&suggestion).text);
            return true;
        }
    }
    return false;
}

/* A record that lacks its first required field, which is usually its name, and at least half of
 * them all, was written to change another. */
static bool seemsToBePatch(const Schema *schema, const Node *node)
{
    int balance = 0;
    for (int i = 0; i < schema->fieldCount; i++) {
        if (!schema->fields[i].fallback) {
            balance += findValue(node, schema->fields[i].key) ? 1 : -1;
        }
    }
    const Field *missing = firstMissingField(schema, node);
    return missing && missing == firstMissingField(schema, NULL) && balance <= 0;
}

/* True if the record's furthest ancestor is such a change, which is reported for that ancestor. */
static bool extendsMissingBase(Reader *reader, const Catalogue *catalogue, const Record *record)
{
    Lineage lineage = traceLineage(reader, catalogue, record);
    return lineage.count > 1 &&
           seemsToBePatch(catalogue->schema, lineage.records[lineage.count - 1]->own);
}

static const Node *withoutNulls(Arena *arena, const Node *fields)
{
    Node *given = newNode(arena, NODE_MAP, fields->place);
    for (int i = 0; i < fields->entries.count; i++) {
        if (!isRemoval(fields->entries.items[i].value)) {
            addNode(arena, given, fields->entries.items[i].key, fields->entries.items[i].value);
        }
    }
    return given;
}

/* Missing fields are often caused by a misspelt `extends`, or by a change to a record that does not
 * exist. Reports that, and returns true, if it is the case. */
static bool explainMissingFields(Reader *reader, const Catalogue *catalogue, int index)
{
    const Record *record = &catalogue->records.items[index];
    const Node *node = record->node;
    Schema schema = *catalogue->schema;
    const Field *missing = node->kind == NODE_MAP ? firstMissingField(&schema, node) : NULL;
    if (!missing || findValue(node, "extends")) {
        return missing && extendsMissingBase(reader, catalogue, record);
    }
    if (reportMisspeltExtends(reader, &schema, node)) {
        return true;
    }
    Suggestion other = suggestId(catalogue, record->id, index);
    bool isMisspelt = other.best && other.distance <= 2;
    if (!isMisspelt && !seemsToBePatch(&schema, node)) {
        return false;
    }
    reportError(reader->diagnostics, record->place,
                "there is no %s '%s' to change, and as a new one it lacks '%s'%s", schema.noun,
                record->id, missing->key, isMisspelt ? didYouMean(&other).text : REQUIRES_HINT);
    schema.finish = NULL; /* it needs the required fields */
    readChanges(reader, &schema, withoutNulls(reader->arena, node), record->data);
    return true;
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

int originOf(const Record *record)
{
    const RecordLayer *first = record->layers;
    while (first->below) {
        first = first->below;
    }
    return first->layer;
}

Line explainLeftOut(const Files *files, const Catalogue *catalogues, CatalogueIndex which,
                    const char *id)
{
    const Catalogue *catalogue = &catalogues[which];
    Line hint = {""};
    for (int i = 0; i < catalogue->members.count && !*hint.text; i++) {
        hint = explainLeftOut(files, catalogues, catalogue->members.items[i], id);
    }
    const Entry *entry = files && files->hidesGameMaps ? findEntry(catalogue->builtIn, id) : NULL;
    if (!entry || findRecord(catalogues, which, id)) {
        return hint;
    }
    const char *file = entry->key->place.source->path;
    for (const char *inner; (inner = strstr(file, "/data/")) != NULL;) {
        file = inner + 1;
    }
    return formatLine("; the total conversion leaves it out: to keep it, add '%s: {}' to the "
                      "conversion's %.100s",
                      entry->key->text, file);
}
