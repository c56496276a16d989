/* Records: which keys they have, and which they lack. Single values are read in values.c. */
#include "content/schema.h"

#include <string.h>

#include "content/values.h"

static const Record *findInCatalogue(const Catalogue *catalogue, const char *id)
{
    Line folded = formatLine("%s", id);
    makeLowerCase(folded.text);
    return tableGet(&catalogue->byId, folded.text);
}

const Record *findRecord(const Catalogue *catalogues, CatalogueId which, const char *id)
{
    if (which != CATALOGUE_ENTITIES) {
        return findInCatalogue(&catalogues[which], id);
    }
    const Record *unit = findInCatalogue(&catalogues[CATALOGUE_UNITS], id);
    return unit ? unit : findInCatalogue(&catalogues[CATALOGUE_OBJECTS], id);
}

void suggestRecord(const Catalogue *catalogues, CatalogueId which, Suggestion *suggestion)
{
    if (which == CATALOGUE_ENTITIES) {
        suggestRecord(catalogues, CATALOGUE_UNITS, suggestion);
        which = CATALOGUE_OBJECTS;
    }
    for (int i = 0; i < catalogues[which].records.count; i++) {
        considerSuggestion(suggestion, catalogues[which].records.items[i].id);
    }
}

Place placeOfField(const Node *node, const char *key)
{
    const Node *value = findValue(node, key);
    return value ? value->place : node->place;
}

void readField(Reader *reader, const Field *field, const Node *node, void *record)
{
    char *member = (char *)record + field->offset;
    if (!field->isList) {
        readValue(reader, field, node, member);
        return;
    }
    /* A list of one may be written without its brackets. */
    int count = node->kind == NODE_LIST ? node->entries.count : 1;
    if (count > field->longest) {
        reportError(reader->diagnostics, node->place, "'%s' has %d entries; the limit is %d",
                    field->key, count, field->longest);
        return;
    }
    LIST(char) list = {arenaAllocate(reader->arena, (size_t)count, fieldSize(field)), count};
    int errorsBefore = reader->diagnostics->errors;
    for (int i = 0; i < count; i++) {
        readValue(reader, field, itemOf(node, i), list.items + (size_t)i * fieldSize(field));
    }
    if (reader->diagnostics->errors == errorsBefore) {
        memcpy(member, &list, sizeof list);
    }
}

static void checkKey(Reader *reader, const Schema *schema, const Node *key)
{
    Suggestion suggestion = {.word = key->text};
    Line known = {""};
    for (int i = 0; i < schema->fieldCount; i++) {
        if (sameIgnoringCase(schema->fields[i].key, key->text)) {
            return;
        }
    }
    for (int i = 0; i < schema->fieldCount; i++) {
        considerSuggestion(&suggestion, schema->fields[i].key);
        appendText(&known, i == 0 ? "; the keys are " : ", ");
        appendText(&known, schema->fields[i].key);
    }
    reportError(reader->diagnostics, key->place, "unknown %s key '%.60s'%s", schema->noun,
                key->text, (suggestion.best ? didYouMean(&suggestion) : known).text);
}

static void readFieldOrDefault(Reader *reader, const Schema *schema, const Field *field,
                               const Node *node, Place owner, void *record)
{
    const Entry *entry = findEntry(node, field->key);
    if (entry && entry->value->kind != NODE_NULL) {
        readField(reader, field, entry->value, record);
    } else if (entry && !*entry->value->text) {
        reportError(reader->diagnostics, entry->key->place, "'%s' has no value; %s", field->key,
                    field->type == FIELD_COLOUR
                        ? "a colour needs quotes, as in \"#ff8800\", or it is taken for a comment"
                        : "give one, or write null to remove it");
    } else if (!field->fallback) {
        reportError(reader->diagnostics, owner, "this %s lacks '%s': %s", schema->noun, field->key,
                    field->help);
    } else if (*field->fallback) {
        readField(reader, field,
                  &(Node){.kind = NODE_TEXT, .place = owner, .text = field->fallback}, record);
    }
}

/* Returns false if it is not a map at all. */
static bool checkKeys(Reader *reader, const Schema *schema, const Node *node)
{
    if (node->kind != NODE_MAP) {
        reportError(
            reader->diagnostics, node->place,
            "expected the %s's 'key: value' lines, with a space after each colon, but found %s",
            schema->noun, describeNode(node).text);
        return false;
    }
    for (int i = 0; i < node->entries.count && !isFull(reader->diagnostics); i++) {
        checkKey(reader, schema, node->entries.items[i].key);
    }
    return true;
}

void readRecord(Reader *reader, const Schema *schema, const Node *node, Place owner, void *record)
{
    int errorsBefore = reader->diagnostics->errors;
    if (!checkKeys(reader, schema, node)) {
        return;
    }
    for (int i = 0; i < schema->fieldCount; i++) {
        readFieldOrDefault(reader, schema, &schema->fields[i], node, owner, record);
    }
    if (schema->finish && reader->diagnostics->errors == errorsBefore) {
        schema->finish(reader, node, record);
    }
}

void readChanges(Reader *reader, const Schema *schema, const Node *node, void *record)
{
    if (!checkKeys(reader, schema, node)) {
        return;
    }
    int errorsBefore = reader->diagnostics->errors;
    for (int i = 0; i < schema->fieldCount; i++) {
        const Field *field = &schema->fields[i];
        const Node *value = findValue(node, field->key);
        if (value && field->type == FIELD_RECORD && !field->isList) {
            readChanges(reader, field->schema, value, (char *)record + field->offset);
        } else if (value) {
            readField(reader, field, value, record);
        }
    }
    if (schema->finish && reader->diagnostics->errors == errorsBefore) {
        schema->finish(reader, node, record);
    }
}

void visitAssets(const Schema *schema, const void *record, AssetVisitor visit, void *context)
{
    for (int i = 0; i < schema->fieldCount; i++) {
        const Field *field = &schema->fields[i];
        LIST(const char) values = {(const char *)record + field->offset, 1};
        if (field->isList) {
            memcpy(&values, (const char *)record + field->offset, sizeof values);
        }
        for (int j = 0; j < values.count; j++) {
            const void *value = values.items + (size_t)j * fieldSize(field);
            if (field->type == FIELD_RECORD) {
                visitAssets(field->schema, value, visit, context);
            } else if ((field->type == FIELD_SPRITE || field->type == FIELD_SOUND) &&
                       *(const char *const *)value) {
                visit(context, field, *(const char *const *)value);
            }
        }
    }
}

typedef enum Need { NEED_NONE, NEED_OPTIONAL, NEED_REQUIRED } Need;

static Need needFor(const char *keys, const char *key)
{
    Line padded = formatLine(" %s ", keys);
    if (strstr(padded.text, formatLine(" %s! ", key).text)) {
        return NEED_REQUIRED;
    }
    return strstr(padded.text, formatLine(" %s ", key).text) ? NEED_OPTIONAL : NEED_NONE;
}

void checkKeysOfKind(Reader *reader, const Node *node, const char *name, const char *const *keys,
                     int kinds, int kind)
{
    for (int other = 0; other < kinds; other++) {
        for (const char *rest = keys[other]; *rest; rest += strspn(rest, "! ")) {
            Line key = {""};
            appendBytes(&key, rest, strcspn(rest, "! "));
            rest += strlen(key.text);
            const Node *value = findValue(node, key.text);
            bool given = value && value->kind != NODE_NULL &&
                         !(value->kind == NODE_LIST && value->entries.count == 0);
            Need need = needFor(keys[kind], key.text);
            if (need == NEED_REQUIRED && !given) {
                reportError(reader->diagnostics, node->place, "'%s' needs '%s'", name, key.text);
            } else if (need == NEED_NONE && given) {
                reportError(reader->diagnostics, value->place, "'%s' has no use for '%s'", name,
                            key.text);
            }
        }
    }
}
