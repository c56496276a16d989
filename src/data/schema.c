/* Reads a record in three steps: report unknown keys, read each field or its default
 * (field_values.c), and, if there was no error, run the checks that involve several fields. Reading
 * goes on after a mistake, so that one run reports them all. */
#include "data/schema.h"

#include <assert.h>
#include <string.h>

#include "data/field_values.h"

const Record *findRecord(const Catalogue *catalogues, CatalogueIndex which, const char *id)
{
    const Catalogue *catalogue = &catalogues[which];
    for (int i = 0; i < catalogue->members.count; i++) {
        const Record *record = findRecord(catalogues, catalogue->members.items[i], id);
        if (record) {
            return record;
        }
    }
    Line folded = formatLine("%s", id);
    makeLowerCase(folded.text);
    return tableGet(&catalogue->byId, folded.text);
}

void suggestRecord(const Catalogue *catalogues, CatalogueIndex which, Suggestion *suggestion)
{
    const Catalogue *catalogue = &catalogues[which];
    for (int i = 0; i < catalogue->members.count; i++) {
        suggestRecord(catalogues, catalogue->members.items[i], suggestion);
    }
    for (int i = 0; i < catalogue->records.count; i++) {
        considerSuggestion(suggestion, catalogue->records.items[i].id);
    }
}

Place placeOfField(const Node *node, const char *key)
{
    const Node *value = findValue(node, key);
    return value ? value->place : node->place;
}

const Node *givenValue(const Node *node, const char *key)
{
    const Node *value = findValue(node, key);
    bool isEmpty = !value || value->kind == NODE_NULL ||
                   (value->kind == NODE_LIST && value->entries.count == 0);
    return isEmpty ? NULL : value;
}

/* "; they come from" and the files, if several have added to the list. */
static Line describeSources(const Node *list)
{
    Line sources = {""};
    int count = 0;
    for (int i = 0; i < list->entries.count; i++) {
        const Source *source = list->entries.items[i].value->place.source;
        Line quoted = formatLine("'%s'", source ? source->path : "");
        if (source && !strstr(sources.text, quoted.text)) {
            appendText(&sources, count++ == 0 ? "; they come from " : ", ");
            appendText(&sources, quoted.text);
        }
    }
    return count > 1 ? sources : (Line){""};
}

void readField(Reader *reader, const Field *field, const Node *node, void *record)
{
    assert(field->type != FIELD_RECORD || field->schema);
    char *member = (char *)record + field->offset;
    if (!field->isList) {
        readValue(reader, field, node, member);
        return;
    }
    /* A list of one may be written without its brackets. */
    int count = node->kind == NODE_LIST ? node->entries.count : 1;
    if (count > field->longest) {
        reportError(reader->diagnostics, node->place, "'%s' has %d entries; the limit is %d%s",
                    field->key, count, field->longest, describeSources(node).text);
        return;
    }
    if (count == 0 && field->needsEntries) {
        reportError(reader->diagnostics, node->place, "'%s' needs at least one entry", field->key);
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

/* As in "this unit lacks" and "these icons lack", but "this status lacks" and "this boss lacks". */
static bool isPlural(const char *noun)
{
    return endsWithIgnoringCase(noun, "s") && !endsWithIgnoringCase(noun, "us") &&
           !endsWithIgnoringCase(noun, "ss");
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
    Line unknown = isPlural(schema->noun)
                       ? formatLine("unknown key '%.60s' in the %s", key->text, schema->noun)
                       : formatLine("unknown %s key '%.60s'", schema->noun, key->text);
    reportError(reader->diagnostics, key->place, "%s%s", unknown.text,
                (suggestion.best ? didYouMean(&suggestion) : known).text);
}

static const char *hintForEmpty(const Field *field, const Node *value)
{
    if (field->type == FIELD_COLOUR) {
        return "a colour needs quotes, as in \"#ff8800\", or it is taken for a comment";
    }
    return field->type == FIELD_TEXT && value->endsAtNumberSign
               ? "text that starts with '#' needs quotes, or it is taken for a comment"
               : "give one, or write null to remove it";
}

static void readFieldOrDefault(Reader *reader, const Schema *schema, const Field *field,
                               const Node *node, Place owner, void *record)
{
    const Entry *entry = findEntry(node, field->key);
    if (entry && entry->value->kind != NODE_NULL) {
        readField(reader, field, entry->value, record);
    } else if (entry && !*entry->value->text) {
        reportError(reader->diagnostics, entry->key->place, "'%s' has no value; %s", field->key,
                    hintForEmpty(field, entry->value));
    } else if (!field->fallback) {
        /* A null that removes the field is the mistake, wherever the record starts. */
        reportError(reader->diagnostics, entry ? entry->key->place : owner,
                    isPlural(schema->noun) ? "these %s lack '%s': %s" : "this %s lacks '%s': %s",
                    schema->noun, field->key, field->help);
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
            "expected 'key: value' lines for the %s, with a space after each colon, but found %s",
            schema->noun, describeNode(node).text);
        return false;
    }
    for (int i = 0; i < node->entries.count && !hasTooManyErrors(reader->diagnostics); i++) {
        checkKey(reader, schema, node->entries.items[i].key);
    }
    return true;
}

static KeyNeed needIn(const char *keys, const char *key)
{
    size_t length = strlen(key);
    for (; *keys; keys += strspn(keys, "! ")) {
        size_t word = strcspn(keys, "! ");
        if (word == length && startsWith(keys, key)) {
            return keys[word] == '!' ? NEED_REQUIRED : NEED_OPTIONAL;
        }
        keys += word;
    }
    return NEED_ABSENT;
}

KeyNeed needFor(const Field *selector, int choice, const char *key)
{
    assert(selector->type == FIELD_CHOICE && selector->keysByChoice);
    for (int other = 0; selector->names[other]; other++) {
        if (needIn(selector->keysByChoice[other], key) != NEED_ABSENT) {
            return needIn(selector->keysByChoice[choice], key);
        }
    }
    return NEED_ANY;
}

KeyNeed needInRecord(const Schema *schema, const void *record, const char *key)
{
    for (int i = 0; i < schema->fieldCount; i++) {
        const Field *field = &schema->fields[i];
        if (field->keysByChoice) {
            return needFor(field, *(const int *)((const char *)record + field->offset), key);
        }
    }
    return NEED_ANY;
}

static void checkKeysOfChoice(Reader *reader, const Schema *schema, const Node *node,
                              const Field *selector, int choice)
{
    const char *name = selector->names[choice];
    for (int i = 0; i < schema->fieldCount; i++) {
        const char *key = schema->fields[i].key;
        const Entry *entry = findEntry(node, key);
        bool given = givenValue(node, key) != NULL;
        /* needFor() reads the keys of every choice, which only a key that is given calls for. */
        KeyNeed need =
            given ? needFor(selector, choice, key) : needIn(selector->keysByChoice[choice], key);
        if (need == NEED_REQUIRED && !given) {
            reportError(reader->diagnostics, entry ? entry->key->place : node->place,
                        "'%s' needs '%s'", name, key);
        } else if (need == NEED_ABSENT && given) {
            reportError(reader->diagnostics, entry->key->place, "'%s' has no use for '%s'", name,
                        key);
        }
    }
}

/* The checks that involve several fields. Each field must have been read without error. */
static void finishRecord(Reader *reader, const Schema *schema, const Node *node, void *record)
{
    int errorsBefore = reader->diagnostics->errors;
    for (int i = 0; i < schema->fieldCount; i++) {
        const Field *field = &schema->fields[i];
        if (field->keysByChoice) {
            checkKeysOfChoice(reader, schema, node, field,
                              *(const int *)((char *)record + field->offset));
        }
    }
    if (schema->finish && reader->diagnostics->errors == errorsBefore) {
        schema->finish(reader, node, record);
    }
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
    if (reader->diagnostics->errors == errorsBefore) {
        finishRecord(reader, schema, node, record);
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
    if (reader->diagnostics->errors == errorsBefore) {
        finishRecord(reader, schema, node, record);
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
