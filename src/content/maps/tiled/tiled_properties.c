#include "content/maps/tiled/tiled_properties.h"

#include <string.h>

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

/* Release 0.1.0 ignored properties with these names, which other tools use too. So one whose value
 * does not fit is still ignored, with a warning. Returns false if it is. */
static bool fitsNewField(TiledLoader *loader, const Schema *schema, const Field *field,
                         const Node *value)
{
    static const char *const NEW_KEYS[] = {"size",    "range", "power",  "armour",  "accuracy",
                                           "defence", "tags",  "tag",    "immune",  "resists",
                                           "usable",  "count", "chance", "element", NULL};
    if (value->kind != NODE_TEXT || indexOfName(NEW_KEYS, field->key) < 0) {
        return true;
    }
    Diagnostics found = {0};
    Reader trial = *loader->reader;
    trial.diagnostics = &found;
    trial.arena = &found.arena;
    readField(&trial, field, value, arenaAllocate(trial.arena, 1, schema->size));
    bool fits = found.errors == 0;
    if (!fits) {
        reportIgnored(loader, value->place,
                      formatLine("this property is ignored: %s", found.list.items[0].message));
    }
    freeDiagnostics(&found);
    return fits;
}

Node *fieldsFrom(TiledLoader *loader, const Node *properties, const Schema *schema,
                 const char *const *others)
{
    others = others ? others : NO_OTHERS;
    Node *fields = newNode(loader->arena, NODE_MAP, properties ? properties->place : (Place){0});
    for (int i = 0; properties && i < properties->entries.count && !shouldStopLoading(loader);
         i++) {
        Entry property = properties->entries.items[i];
        const Field *field = findField(schema, property.key->text);
        /* Tiled has no way to leave a string unset but to leave it empty. */
        bool isUnset = property.value->kind == NODE_TEXT && !*property.value->text;
        if (field && !isUnset && !findValue(fields, field->key)) {
            const Node *value = valueFor(loader, field, property);
            if (value && fitsNewField(loader, schema, field, value)) {
                addNode(loader->arena, fields, property.key, value);
            }
        } else if (!field && indexOfName(others, property.key->text) < 0) {
            warnUnknown(loader, property.key, schema, others);
        }
    }
    return fields;
}
