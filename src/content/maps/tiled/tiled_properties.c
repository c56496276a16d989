#include "content/maps/tiled/tiled_properties.h"

#include <string.h>

#include "content/definitions/fields.h"
#include "content/definitions/first_release.h"
#include "content/maps/legend.h"
#include "content/maps/map_sides.h"
#include "content/maps/text_map.h"
#include "content/maps/tiled/tiled_syntax.h"
#include "data/yaml_reader.h"

static const char *const NO_OTHERS[] = {NULL};

/* Tiled puts the alpha first, and the game puts it last. */
static const char *gameColour(TiledLoader *loader, const char *text)
{
    return text[0] == '#' && strlen(text) == strlen("#aarrggbb")
               ? arenaFormat(loader->arena, "#%s%.2s", text + 3, text + 1)
               : text;
}

static void addProperty(TiledLoader *loader, const TiledFile *file, Node *properties, Entry entry,
                        const char *type)
{
    const Node *value = entry.value;
    if (!entry.key || !value) {
        return;
    }
    if (strcmp(type, "list") == 0) {
        reportIgnored(
            loader, entry.key->place,
            formatLine("the list property '%.60s' is ignored; use a string such as [a, b]",
                       entry.key->text));
        return;
    }
    if (strcmp(type, "color") == 0) {
        value = newText(loader->arena, gameColour(loader, value->text), value->place);
    } else if (strcmp(type, "file") == 0 && *value->text) {
        value = newText(loader->arena, nameWithinMod(loader, file, value->text), value->place);
    }
    addNode(loader->arena, properties, entry.key, value);
}

/* Before Tiled 1.2, JSON had one map of values and another of their types. */
static void addOldProperties(TiledLoader *loader, const TiledFile *file, Node *properties,
                             const Node *values, const Node *types)
{
    Table typeByName = {0};
    for (int i = 0; types && types->kind == NODE_MAP && i < types->entries.count; i++) {
        Entry entry = types->entries.items[i];
        tableSet(&typeByName, entry.key->text, (void *)entry.value->text);
    }
    for (int i = 0; i < values->entries.count; i++) {
        const char *type = tableGet(&typeByName, values->entries.items[i].key->text);
        addProperty(loader, file, properties, values->entries.items[i], type ? type : "");
    }
    freeTable(&typeByName);
}

const Node *propertiesOf(TiledLoader *loader, const TiledFile *file, const Node *owner)
{
    const Node *written = findValue(owner, "properties");
    if (!written) {
        return NULL;
    }
    Node *properties = newNode(loader->arena, NODE_MAP, owner->place);
    if (written->kind == NODE_MAP) {
        addOldProperties(loader, file, properties, written, findValue(owner, "propertytypes"));
        return properties;
    }
    for (int i = 0; i < written->entries.count; i++) {
        const Node *property = written->entries.items[i].value;
        const Node *members = propertiesOf(loader, file, property);
        Entry entry = {textNode(property, "name"),
                       members ? members : findValue(property, "value")};
        addProperty(loader, file, properties, entry, textOf(property, "type"));
    }
    return properties;
}

/* Escapes and XML entities make the true position within a property unknown, so every node of it
 * gets the property's place. */
static const Node *copyWithPlace(TiledLoader *loader, const Node *node, Place place)
{
    if (!node) {
        return NULL;
    }
    Node *copy = newNode(loader->arena, node->kind, place);
    copy->text = node->text;
    copy->endsAtNumberSign = node->endsAtNumberSign;
    for (int i = 0; i < node->entries.count; i++) {
        addNode(loader->arena, copy, copyWithPlace(loader, node->entries.items[i].key, place),
                copyWithPlace(loader, node->entries.items[i].value, place));
    }
    return copy;
}

static const Node *parseProperty(TiledLoader *loader, Entry property, const char *text)
{
    Place place = property.value->place;
    Bytes bytes = {text, strlen(text)};
    if (!spend(loader, BUDGET_VALUES, (int64_t)bytes.size / 4, place)) {
        return NULL;
    }
    Diagnostics found = {0};
    const Node *root = parseYaml(loader->arena, place.source->path, bytes, &found);
    for (int i = 0; i < found.list.count; i++) {
        const Diagnostic *fault = &found.list.items[i];
        Line message = formatLine("in line %d of the property '%s': %s", fault->line,
                                  property.key->text, fault->message);
        if (fault->severity == SEVERITY_ERROR) {
            reportError(loader->reader->diagnostics, place, "%s", message.text);
        } else {
            reportWarning(loader->reader->diagnostics, place, "%s", message.text);
        }
    }
    freeDiagnostics(&found);
    return root && spendOnCopy(loader, root, place) ? copyWithPlace(loader, root, place) : NULL;
}

/* The property's value in the form that the field expects, or NULL if it is wrong. */
static const Node *valueFor(TiledLoader *loader, const Field *field, Entry property)
{
    const Node *value = property.value;
    if (value->kind == NODE_MAP && field->type == FIELD_RECORD) {
        return fieldsFrom(loader, value, field->schema, NO_OTHERS);
    }
    const char *text = value->text + strspn(value->text, " ");
    bool isNull = strcmp(text, "null") == 0;
    bool isPlainText = field->type == FIELD_TEXT && !field->isList;
    if (value->kind != NODE_TEXT || (isPlainText && !isNull)) {
        return value;
    }
    if (isNull || *text == '[' || *text == '{' || strchr(text, '\n') ||
        field->type == FIELD_RECORD ||
        (field->type == FIELD_NODE && (field->codec || field->schema))) {
        return parseProperty(loader, property, value->text);
    }
    /* Tiled writes an enum with several values as "a,b". */
    bool isSeveral = field->isList || field->type == FIELD_FLAGS || field->type == FIELD_POINT;
    return isSeveral && (field->type != FIELD_TEXT || field->codec) && strchr(text, ',')
               ? parseProperty(loader, property, arenaFormat(loader->arena, "[%s]", text))
               : value;
}

const Field *findField(const Schema *schema, const char *key)
{
    for (int i = 0; schema && i < schema->fieldCount; i++) {
        if (sameIgnoringCase(schema->fields[i].key, key)) {
            return &schema->fields[i];
        }
    }
    return NULL;
}

static void warnUnknown(TiledLoader *loader, const Node *key, const Schema *schema,
                        const char *const *others)
{
    if (!shouldSuggestFor(loader,
                          formatLine("property %p %.100s", (const void *)schema, key->text))) {
        return;
    }
    Suggestion suggestion = {.word = key->text};
    for (int i = 0; schema && i < schema->fieldCount; i++) {
        considerSuggestion(&suggestion, schema->fields[i].key);
    }
    for (; *others; others++) {
        considerSuggestion(&suggestion, *others);
    }
    reportUnknownName(loader, key->place, "property", &suggestion);
}

/* What properties are read as. With a `type`, they are changes to it. */
typedef struct PropertyOwner {
    const Schema *schema;
    const EntityType *type;
} PropertyOwner;

/* Reads the fields only to find their mistakes. */
static void tryFields(const TiledLoader *loader, PropertyOwner owner, const Node *fields,
                      Diagnostics *found)
{
    Reader trial = *loader->reader;
    trial.diagnostics = found;
    trial.arena = &found->arena;
    if (owner.type) {
        deriveType(&trial, owner.type, fields);
    } else if (owner.schema == &TEXT_MAP_SCHEMA) {
        Map map;
        initMap(&map, 1, 1, NULL);
        readMapSides(&trial, findValue(fields, "sides"), &map);
        freeMap(&map);
        static const char *const SIMPLE_KEYS[] = {"explore", "orders", "generator", "size",
                                                  "sizes"};
        for (int i = 0; i < COUNT_OF(SIMPLE_KEYS); i++) {
            const Node *value = findValue(fields, SIMPLE_KEYS[i]);
            if (value) {
                readField(&trial, findField(owner.schema, SIMPLE_KEYS[i]), value,
                          arenaAllocate(trial.arena, 1, owner.schema->size));
            }
        }
    } else {
        readRecord(&trial, owner.schema, fields, fields->place,
                   arenaAllocate(trial.arena, 1, owner.schema->size));
    }
}

/* The first error of `after` that `before` lacks, or NULL. */
static const char *firstNewError(const Diagnostics *before, const Diagnostics *after)
{
    for (int i = 0; i < after->list.count; i++) {
        const Diagnostic *candidate = &after->list.items[i];
        bool isNew = candidate->severity == SEVERITY_ERROR;
        for (int j = 0; j < before->list.count && isNew; j++) {
            isNew = strcmp(before->list.items[j].message, candidate->message) != 0;
        }
        if (isNew) {
            return candidate->message;
        }
    }
    return NULL;
}

/* Reports to `found`, unless it passes one of the map's limits. */
static const Node *tryValue(TiledLoader *loader, const Field *field, Entry property,
                            Diagnostics *found)
{
    Diagnostics *diagnostics = loader->reader->diagnostics;
    loader->reader->diagnostics = found;
    const Node *value = valueFor(loader, field, property);
    loader->reader->diagnostics = diagnostics;
    if (loader->exhausted || found->errors == 0) {
        moveDiagnostics(diagnostics, found);
    }
    return value;
}

/* Release 0.1.0 ignored a property with the name of a newer key, and other tools use such names
 * too. So one that would be an error is still ignored, with a warning. */
static void addIfItFits(TiledLoader *loader, PropertyOwner owner, Node *fields, Entry property)
{
    Diagnostics before = {0};
    Diagnostics after = {0};
    const Node *value =
        tryValue(loader, findField(owner.schema, property.key->text), property, &after);
    if (value && after.errors == 0) {
        Node *added = newNode(&after.arena, NODE_MAP, fields->place);
        addNode(&after.arena, added, property.key, value);
        tryFields(loader, owner, overlayNodes(&after.arena, fields, added), &after);
        if (after.errors > 0) {
            tryFields(loader, owner, fields, &before);
        }
    }
    const char *error = firstNewError(&before, &after);
    if (error) {
        reportIgnored(loader, property.value->place,
                      formatLine("this property is ignored: %s", error));
    } else if (value) {
        addNode(loader->arena, fields, property.key, value);
    }
    freeDiagnostics(&before);
    freeDiagnostics(&after);
}

/* The field that the property sets, or NULL if it sets none that `fields` still lacks. */
static const Field *fieldSetBy(const Schema *schema, const Node *fields, Entry property)
{
    const Field *field = findField(schema, property.key->text);
    /* Tiled has no way to leave a string unset but to leave it empty. */
    bool isUnset = property.value->kind == NODE_TEXT && !*property.value->text;
    return field && !isUnset && !findValue(fields, field->key) ? field : NULL;
}

static Node *readProperties(TiledLoader *loader, const Node *properties, PropertyOwner owner,
                            const char *const *others)
{
    const Schema *schema = owner.schema;
    Node *fields = newNode(loader->arena, NODE_MAP, properties ? properties->place : (Place){0});
    int count = properties ? properties->entries.count : 0;
    for (int i = 0; i < count && !shouldStopLoading(loader); i++) {
        Entry property = properties->entries.items[i];
        const Field *field = fieldSetBy(schema, fields, property);
        const Node *value = schema && field && !isNewKey(schema->noun, field->key)
                                ? valueFor(loader, field, property)
                                : NULL;
        if (value) {
            addNode(loader->arena, fields, property.key, value);
        } else if (!findField(schema, property.key->text) &&
                   indexOfName(others, property.key->text) < 0) {
            warnUnknown(loader, property.key, schema, others);
        }
    }
    /* These come last, since whether one fits can depend on the others. */
    for (int i = 0; i < count && !shouldStopLoading(loader); i++) {
        const Field *field = fieldSetBy(schema, fields, properties->entries.items[i]);
        if (field && isNewKey(schema->noun, field->key)) {
            addIfItFits(loader, owner, fields, properties->entries.items[i]);
        }
    }
    return fields;
}

Node *fieldsFrom(TiledLoader *loader, const Node *properties, const Schema *schema,
                 const char *const *others)
{
    return readProperties(loader, properties, (PropertyOwner){schema, NULL},
                          others ? others : NO_OTHERS);
}

Node *changesFrom(TiledLoader *loader, const Node *properties, const EntityType *type,
                  const char *const *others)
{
    const Schema *schema = !type ? NULL : type->kind == KIND_UNIT ? &UNIT_SCHEMA : &OBJECT_SCHEMA;
    return readProperties(loader, properties, (PropertyOwner){schema, type}, others);
}
