/* JSON Schemas for records and files, in draft 7, which editors support best. A mod's file is a
 * patch, so only the entries of lists, which are replaced whole, have required fields. Keys may be
 * in any letter case: each is under "properties" for editors to offer, and "patternProperties"
 * refers its other spellings to that. */
#include <string.h>

#include "content/definitions/fields.h"
#include "content/mods/mod_info.h"
#include "data/edits.h"
#include "data/field_values.h"
#include "reference.h"

/* A record's schema while it is being made. */
typedef struct JsonRecord {
    cJSON *json;
    Line pointer; /* to `json`, for "$ref" */
} JsonRecord;

static const Field EXTENDS = {.key = "extends",
                              .type = FIELD_REF,
                              .fallback = NONE,
                              .help =
                                  "The id of another in this file, whose fields it starts from."};
static const Field PLACED_TYPE = {
    .key = "type", .type = FIELD_REF, .help = "The id of what stands here."};
static const Field PLACED_TERRAIN = {
    .key = "terrain", .type = FIELD_REF, .help = "The id of the ground under it."};

/* What data/catalogue.c accepts as an id. */
#define ID_PATTERN "^[-0-9a-zA-Z_]{1,48}$"
/* The game takes either of these for a key that was not given. */
#define NOT_GIVEN "{\"enum\": [null, []]}"

static void addRecord(cJSON *definitions, const JsonRecord *record, const Schema *schema,
                      bool isWhole);
static void addField(cJSON *definitions, const JsonRecord *record, const Field *field,
                     bool isWhole);

static cJSON *objectOf(const char *key, cJSON *value)
{
    cJSON *json = cJSON_CreateObject();
    cJSON_AddItemToObject(json, key, value);
    return json;
}

static cJSON *orNull(cJSON *json)
{
    return anyOf(json, cJSON_Parse("{\"type\": \"null\"}"));
}

static cJSON *referenceTo(Line pointer)
{
    return objectOf("$ref", cJSON_CreateString(pointer.text));
}

static Line keyPattern(const char *key)
{
    return formatLine("^%s$", anyCase(key).text);
}

static cJSON *mapOf(cJSON *keys, cJSON *value)
{
    cJSON *json = cJSON_Parse("{\"type\": \"object\"}");
    cJSON_AddItemToObject(json, "propertyNames", keys);
    cJSON_AddItemToObject(json, "additionalProperties", orNull(value));
    return json;
}

/* Makes the definition if it is new. `extras` are further fields, and end with NULL. */
static cJSON *define(cJSON *definitions, const Schema *schema, const char *use,
                     const Field *const *extras)
{
    Line name = formatLine("%s%s%s", schema->noun, *use ? " " : "", use);
    for (char *space; (space = strchr(name.text, ' ')) != NULL;) {
        *space = '_';
    }
    JsonRecord record = {.pointer = formatLine("#/definitions/%s", name.text)};
    if (!cJSON_HasObjectItem(definitions, name.text)) {
        record.json = cJSON_AddObjectToObject(definitions, name.text);
        addRecord(definitions, &record, schema, !*use);
        for (; extras && *extras; extras++) {
            addField(definitions, &record, *extras, false);
        }
    }
    return referenceTo(record.pointer);
}

static cJSON *legendSchema(cJSON *definitions)
{
    const Field *const extras[] = {&PLACED_TYPE, &PLACED_TERRAIN, NULL};
    cJSON *entry = anyOf(plainValueSchema(&PLACED_TYPE),
                         define(definitions, &UNIT_SCHEMA, "placement", extras));
    entry = anyOf(entry, define(definitions, &OBJECT_SCHEMA, "placement", extras));
    return mapOf(cJSON_Parse("{\"minLength\": 1, \"maxLength\": 1}"), entry);
}

static cJSON *valueSchema(cJSON *definitions, const Field *field, bool isWhole)
{
    if (field->type == FIELD_RECORD && !(field->codec && field->codec->jsonSchema)) {
        return define(definitions, field->schema, isWhole || field->isList ? "" : "patch", NULL);
    }
    if (field->type == FIELD_NODE && field->schema) { /* records by id, or just their ids */
        cJSON *ids =
            cJSON_Parse("{\"type\": [\"string\", \"array\"], \"items\": {\"type\": \"string\"}}");
        return anyOf(mapOf(objectOf("pattern", cJSON_CreateString(ID_PATTERN)),
                           define(definitions, field->schema, "patch", NULL)),
                     ids);
    }
    bool isLegend = field->type == FIELD_NODE && strcmp(field->key, "legend") == 0;
    return isLegend ? legendSchema(definitions) : plainValueSchema(field);
}

#define NUMBERS "{\"type\": [\"number\", \"string\", \"array\"]}"
#define EDIT_OF "{\"type\": \"object\", \"minProperties\": 1, \"additionalProperties\": false, "
#define CHANGE EDIT_OF "\"required\": [\"set\"], \"properties\": {\"where\": {}, \"set\": {}}}"

static cJSON *sharedDefinition(cJSON *definitions, const char *name, const char *json)
{
    if (!cJSON_HasObjectItem(definitions, name)) {
        cJSON_AddItemToObject(definitions, name, cJSON_Parse(json));
    }
    return referenceTo(formatLine("#/definitions/%s", name));
}

/* What is added has the forms of the field itself: the first two choices at `pointer`. */
static cJSON *listEditSchema(cJSON *definitions, Line pointer)
{
    cJSON *json = cJSON_Parse(EDIT_OF "\"description\": \"Changes the list instead of replacing "
                                      "it.\", \"properties\": {\"remove\": {}}}");
    cJSON *keys = cJSON_GetObjectItem(json, "properties");
    cJSON_AddItemToObject(keys, "add",
                          anyOf(referenceTo(formatLine("%s/anyOf/0", pointer.text)),
                                referenceTo(formatLine("%s/anyOf/1", pointer.text))));
    cJSON_AddItemToObject(keys, "change",
                          sharedDefinition(definitions, "list_changes",
                                           "{\"anyOf\": [" CHANGE ", {\"type\": \"array\", "
                                           "\"items\": " CHANGE "}]}"));
    return json;
}

/* Nothing lies below an entry of a list, or below mod.yaml, for an edit to change. */
static cJSON *withEdits(cJSON *definitions, cJSON *json, const Field *field, Line pointer)
{
    for (int i = 0; i < MOD_INFO_SCHEMA.fieldCount; i++) {
        if (field == &MOD_INFO_SCHEMA.fields[i]) {
            return json;
        }
    }
    if (takesNumberEdits(field)) {
        return anyOf(json,
                     sharedDefinition(definitions, "number_edit",
                                      EDIT_OF "\"description\": \"Multiplies the number, "
                                              "and then adds to it.\", \"properties\": "
                                              "{\"add\": " NUMBERS ", \"times\": " NUMBERS "}}"));
    }
    return takesListEdits(field) ? anyOf(json, listEditSchema(definitions, pointer)) : json;
}

static cJSON *fieldSchema(cJSON *definitions, const Field *field, bool isWhole, Line pointer)
{
    cJSON *json = valueSchema(definitions, field, isWhole);
    if (field->isList || field->type == FIELD_FLAGS) {
        cJSON *list = cJSON_Parse("{\"type\": \"array\"}");
        if (field->needsEntries) {
            cJSON_AddNumberToObject(list, "minItems", 1);
        }
        cJSON_AddNumberToObject(list, "maxItems", field->isList ? field->longest : MOST_FLAGS);
        cJSON_AddItemToObject(list, "items", cJSON_Duplicate(json, true));
        json = anyOf(list, json); /* a list of one needs no brackets */
    }
    if (field->fallback) {
        json = orNull(json); /* which puts the default back */
    }
    json = isWhole ? json : withEdits(definitions, json, field, pointer);
    if (cJSON_HasObjectItem(json, "$ref")) {
        cJSON *only = cJSON_CreateArray(); /* draft 7 ignores whatever stands beside a "$ref" */
        cJSON_AddItemToArray(only, json);
        json = objectOf("allOf", only);
    }
    bool hasDefault = field->fallback && *field->fallback;
    cJSON_AddStringToObject(json, "description",
                            formatLine("%s%s%s", field->help, hasDefault ? " Default: " : "",
                                       hasDefault ? field->fallback : "")
                                .text);
    return json;
}

static void addField(cJSON *definitions, const JsonRecord *record, const Field *field, bool isWhole)
{
    Line pointer = formatLine("%s/properties/%s", record->pointer.text, field->key);
    cJSON_AddItemToObject(cJSON_GetObjectItem(record->json, "properties"), field->key,
                          fieldSchema(definitions, field, isWhole, pointer));
    cJSON_AddItemToObject(cJSON_GetObjectItem(record->json, "patternProperties"),
                          formatLine("^(?!%s$)%s$", field->key, anyCase(field->key).text).text,
                          referenceTo(pointer));
}

static void addRule(cJSON *json, cJSON *rule)
{
    cJSON *rules = cJSON_GetObjectItem(json, "allOf");
    cJSON_AddItemToArray(rules ? rules : cJSON_AddArrayToObject(json, "allOf"), rule);
}

/* "required" knows one spelling, so it applies unless some key is another. */
static void require(cJSON *json, const char *key)
{
    cJSON *pattern = objectOf("pattern", cJSON_CreateString(keyPattern(key).text));
    cJSON *rule = objectOf("if", objectOf("propertyNames", objectOf("not", pattern)));
    cJSON_AddItemToObject(rule, "then", objectOf("required", cJSON_CreateStringArray(&key, 1)));
    addRule(json, rule);
}

static cJSON *ruleForChoice(const Schema *schema, const Field *selector, int choice)
{
    Field chosen = {.type = FIELD_CHOICE,
                    .names = (const char *const[]){selector->names[choice], NULL}};
    cJSON *condition = objectOf(
        "patternProperties", objectOf(keyPattern(selector->key).text, plainValueSchema(&chosen)));
    require(condition, selector->key);
    cJSON *rule = objectOf("if", condition);
    cJSON *then = cJSON_AddObjectToObject(rule, "then");
    if (selector->helpByChoice) {
        cJSON_AddStringToObject(rule, "description", selector->helpByChoice[choice]);
    }
    cJSON *keys = cJSON_AddObjectToObject(then, "patternProperties");
    Arena arena = {0};
    const char *absent = "";
    for (int i = 0; i < schema->fieldCount; i++) {
        const char *key = schema->fields[i].key;
        KeyNeed need = needFor(selector, choice, key);
        if (need == NEED_REQUIRED) {
            require(then, key);
            cJSON_AddItemToObject(keys, keyPattern(key).text,
                                  objectOf("not", cJSON_Parse(NOT_GIVEN)));
        } else if (need == NEED_ABSENT) {
            absent = arenaFormat(&arena, "%s|%s", absent, anyCase(key).text);
        }
    }
    if (*absent) {
        cJSON_AddItemToObject(keys, arenaFormat(&arena, "^(%s)$", absent + 1),
                              cJSON_Parse(NOT_GIVEN));
    }
    freeArena(&arena);
    return rule;
}

static void addRecord(cJSON *definitions, const JsonRecord *record, const Schema *schema,
                      bool isWhole)
{
    cJSON_AddStringToObject(record->json, "type", "object");
    cJSON_AddFalseToObject(record->json, "additionalProperties");
    cJSON_AddObjectToObject(record->json, "properties");
    cJSON_AddObjectToObject(record->json, "patternProperties");
    for (int i = 0; i < schema->fieldCount; i++) {
        const Field *field = &schema->fields[i];
        addField(definitions, record, field, isWhole);
        if (isWhole && !field->fallback) {
            require(record->json, field->key);
        }
        for (int choice = 0; isWhole && field->keysByChoice && field->names[choice]; choice++) {
            addRule(record->json, ruleForChoice(schema, field, choice));
        }
    }
}

cJSON *makeJsonSchema(const FileKind *kind)
{
    cJSON *definitions = cJSON_CreateObject();
    cJSON *json = NULL;
    if (kind->holdsIds) {
        json = mapOf(
            objectOf("pattern", cJSON_CreateString(ID_PATTERN)),
            define(definitions, kind->schema, "entry", (const Field *const[]){&EXTENDS, NULL}));
    } else {
        json = cJSON_CreateObject();
        addRecord(definitions, &(JsonRecord){json, {"#"}}, kind->schema, false);
    }
    /* A file may be empty, or all comments. */
    cJSON_ReplaceItemInObject(json, "type", cJSON_Parse("[\"object\", \"null\"]"));
    cJSON_AddStringToObject(json, "$schema", "http://json-schema.org/draft-07/schema#");
    cJSON_AddStringToObject(json, "title", kind->path);
    cJSON_AddItemToObject(json, "definitions", definitions);
    return json;
}
