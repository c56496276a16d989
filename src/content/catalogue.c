#include "content/catalogue.h"

#include <string.h>

#include "content/yaml.h"

enum { LONGEST_ID = 48, MAX_RECORDS = 8192 };

const Node *readLayeredFile(Reader *reader, const char *name)
{
    const Node *merged = NULL;
    bool good = true;
    bool inSomeMod = findFile(reader->files, name) > 0;
    for (int layer = 0; layer < reader->files->layers.count; layer++) {
        if (!layerHas(reader->files, layer, name) && (layer > 0 || inSomeMod)) {
            continue;
        }
        const Node *root =
            parseLayerFile(reader->arena, reader->files, layer, name, reader->diagnostics);
        if (root && root->kind != NODE_MAP) {
            reportError(reader->diagnostics, root->place, "expected 'key: value' lines, not %s",
                        describeNode(root).text);
            root = NULL;
        }
        good &= root != NULL;
        merged = overlayNodes(reader->arena, merged, root);
    }
    return good ? merged : NULL;
}

static bool isGoodId(const char *id)
{
    size_t length = strspn(id, "abcdefghijklmnopqrstuvwxyz0123456789_-");
    return length > 0 && length <= LONGEST_ID && !id[length];
}

static void declareRecord(Reader *reader, Catalogue *catalogue, const Entry *entry)
{
    const char *id = arenaLowerCase(reader->arena, entry->key->text);
    if (entry->value->kind == NODE_NULL && *entry->value->text) {
        return;
    }
    if (!isGoodId(id) || tableGet(&catalogue->byId, id)) {
        reportError(
            reader->diagnostics, entry->key->place,
            "'%.60s' cannot be an id: use up to %d letters, digits, _ and -, and each id once",
            entry->key->text, LONGEST_ID);
    } else if (entry->value->kind == NODE_NULL) {
        reportError(reader->diagnostics, entry->key->place,
                    "'%s' has no fields; indent them under it, or write null to remove it", id);
    } else {
        Record *record = &catalogue->records.items[catalogue->records.count++];
        *record = (Record){.id = id, .node = entry->value, .place = entry->key->place};
        record->data = arenaAllocate(reader->arena, 1, catalogue->schema->size);
        memcpy(record->data, &id, sizeof id);
        tableSet(&catalogue->byId, id, record);
    }
}

/* The record that `child` extends, or NULL. */
static Record *parentOf(Reader *reader, const Catalogue *catalogue, const Record *child)
{
    const Node *name = findValue(child->node, "extends");
    if (!name || name->kind == NODE_NULL) {
        return NULL;
    }
    Record *parent = tableGet(&catalogue->byId, arenaLowerCase(reader->arena, name->text));
    if (!parent && !isFull(reader->diagnostics)) {
        Suggestion suggestion = {.word = name->text};
        for (int i = 0; i < catalogue->records.count; i++) {
            considerSuggestion(&suggestion, catalogue->records.items[i].id);
        }
        reportError(reader->diagnostics, name->place, "cannot extend %s: there is no such %s%s",
                    describeNode(name).text, catalogue->schema->noun, didYouMean(&suggestion).text);
    }
    return parent;
}

/* The record's fields over those of its ancestors. NULL if the chain is broken. */
static const Node *inherit(Reader *reader, const Catalogue *catalogue, const Record *record)
{
    const Node *node = record->node;
    Line chain = formatLine("%s", record->id);
    const Record *ancestor = record;
    for (int depth = 0; ancestor && depth <= MAX_NESTING; depth++) {
        const Node *name = findValue(ancestor->node, "extends");
        if (!name || name->kind == NODE_NULL) {
            return node;
        }
        ancestor = parentOf(reader, catalogue, ancestor);
        if (ancestor) {
            appendText(&chain, formatLine(" > %s", ancestor->id).text);
            node = overlayNodes(reader->arena, ancestor->node, node);
        }
        if (ancestor == record || depth == MAX_NESTING) {
            reportError(reader->diagnostics, placeOfField(record->node, "extends"),
                        "'extends' goes round in a circle, or past the limit of %d: %.300s",
                        MAX_NESTING, chain.text);
            break;
        }
    }
    return NULL;
}

void declareCatalogue(Reader *reader, Catalogue *catalogue, const Schema *schema, const char *name)
{
    const Node *root = readLayeredFile(reader, name);
    if (root && root->entries.count > MAX_RECORDS) {
        reportError(reader->diagnostics, root->place, "more than the limit of %d entries",
                    MAX_RECORDS);
        root = NULL;
    }
    *catalogue = (Catalogue){.schema = schema, .broken = !root};
    if (!root) {
        return;
    }
    size_t count = (size_t)root->entries.count;
    catalogue->records.items = arenaAllocate(reader->arena, count, sizeof(Record));
    for (size_t i = 0; i < count; i++) {
        declareRecord(reader, catalogue, &root->entries.items[i]);
    }
    const Node **whole = arenaAllocate(reader->arena, count, sizeof *whole);
    for (int i = 0; i < catalogue->records.count && !isFull(reader->diagnostics); i++) {
        whole[i] = inherit(reader, catalogue, &catalogue->records.items[i]);
    }
    for (int i = 0; i < catalogue->records.count; i++) {
        catalogue->records.items[i].node = whole[i];
    }
}

void fillCatalogue(Reader *reader, Catalogue *catalogue)
{
    for (int i = 0; i < catalogue->records.count && !isFull(reader->diagnostics); i++) {
        const Record *record = &catalogue->records.items[i];
        if (record->node) {
            const Node *fields = record->node->kind == NODE_MAP
                                     ? withoutKey(reader->arena, record->node, "extends")
                                     : record->node;
            readRecord(reader, catalogue->schema, fields, record->place, record->data);
        }
    }
}
