/* Draft 7, which editors support best. A mod's file is a patch, so any field may be null, and only
 * the entries of lists, which are replaced whole, have required ones. */
#include <string.h>

#include "content/fields.h"
#include "reference.h"

/* What each type is in JSON. YAML reads `name: 1984` as a number, and the game as text. */
static const char *const SHAPES[FIELD_TYPE_COUNT] = {
    [FIELD_INT] = "{\"type\": \"integer\"}",
    [FIELD_NUMBER] = "{\"type\": \"number\"}",
    [FIELD_BOOL] = "{\"enum\": [true, false, \"yes\", \"no\", \"on\", \"off\"]}",
    [FIELD_TEXT] = "{\"type\": [\"string\", \"number\", \"boolean\"]}",
    [FIELD_CHOICE] = "{}",
    [FIELD_FLAGS] = "{}",
    [FIELD_COLOUR] = "{\"type\": \"string\", \"pattern\": \"^#?([0-9a-fA-F]{2}){3,4}$\"}",
    [FIELD_RANGE] =
        "{\"type\": [\"integer\", \"string\"], \"pattern\": \"^[0-9]+( *[-\\u2013] *[0-9]+)?$\"}",
    [FIELD_POINT] = ("{\"type\": \"array\", \"minItems\": 2, \"maxItems\": 2, "
                     "\"items\": {\"type\": \"integer\"}}"),
};

static cJSON *recordSchema(cJSON *definitions, const Schema *schema, bool isWhole);

/* If the first is already a choice, the second joins it. */
static cJSON *anyOf(cJSON *first, cJSON *second)
{
    cJSON *json = first;
    if (!cJSON_HasObjectItem(first, "anyOf")) {
        json = cJSON_CreateObject();
        cJSON_AddItemToArray(cJSON_AddArrayToObject(json, "anyOf"), first);
    }
    cJSON_AddItemToArray(cJSON_GetObjectItem(json, "anyOf"), second);
    return json;
}

static cJSON *orNull(cJSON *json)
{
    return anyOf(json, cJSON_Parse("{\"type\": \"null\"}"));
}

static cJSON *mapOf(cJSON *value)
{
    cJSON *json = cJSON_Parse("{\"type\": \"object\"}");
    cJSON_AddItemToObject(json, "additionalProperties", orNull(value));
    return json;
}

static void addId(cJSON *record, const char *key, const char *help)
{
    cJSON *id = orNull(cJSON_Parse("{\"type\": \"string\"}"));
    cJSON_AddStringToObject(id, "description", help);
    cJSON_AddItemToObject(cJSON_GetObjectItem(record, "properties"), key, id);
}

static cJSON *placementSchema(cJSON *definitions, const Schema *schema)
{
    cJSON *json = recordSchema(definitions, schema, false);
    addId(json, "type", "The id of what stands here.");
    addId(json, "terrain", "The id of the ground under it.");
    return json;
}

static cJSON *referTo(cJSON *definitions, const Schema *schema, bool isWhole)
{
    Line name = formatLine("%s%s", schema->noun, isWhole ? "" : " patch");
    for (char *space; (space = strchr(name.text, ' ')) != NULL;) {
        *space = '_';
    }
    if (!cJSON_HasObjectItem(definitions, name.text)) {
        cJSON_AddItemToObject(definitions, name.text, recordSchema(definitions, schema, isWhole));
    }
    cJSON *json = cJSON_CreateObject();
    cJSON_AddStringToObject(json, "$ref", formatLine("#/definitions/%s", name.text).text);
    return json;
}

static cJSON *valueSchema(cJSON *definitions, const Field *field, bool isWhole)
{
    if (field->type == FIELD_RECORD) {
        return referTo(definitions, field->schema, isWhole || field->isList);
    }
    if (field->type == FIELD_NODE && strcmp(field->key, "legend") == 0) {
        return mapOf(anyOf(cJSON_Parse("{\"type\": \"string\"}"),
                           anyOf(placementSchema(definitions, &UNIT_SCHEMA),
                                 placementSchema(definitions, &OBJECT_SCHEMA))));
    }
    cJSON *json = cJSON_Parse(SHAPES[field->type] ? SHAPES[field->type] : "{\"type\": \"string\"}");
    cJSON *names = field->names ? cJSON_AddArrayToObject(json, "enum") : NULL;
    for (int i = 0; names && field->names[i]; i++) {
        cJSON_AddItemToArray(names, cJSON_CreateString(field->names[i]));
    }
    if (field->max > field->min) {
        cJSON *number = field->type == FIELD_POINT ? cJSON_GetObjectItem(json, "items") : json;
        cJSON_AddNumberToObject(number, "minimum", field->min);
        cJSON_AddNumberToObject(number, "maximum", field->max);
    }
    return json;
}

static cJSON *fieldSchema(cJSON *definitions, const Field *field, bool isWhole)
{
    cJSON *json = valueSchema(definitions, field, isWhole);
    if (field->isList || field->type == FIELD_FLAGS) {
        cJSON *list = cJSON_Parse("{\"type\": \"array\"}");
        if (field->isList) {
            cJSON_AddNumberToObject(list, "maxItems", field->longest);
        }
        cJSON_AddItemToObject(list, "items", cJSON_Duplicate(json, true));
        json = anyOf(list, json); /* a list of one needs no brackets */
    }
    json = orNull(json);
    bool hasDefault = field->fallback && *field->fallback;
    cJSON_AddStringToObject(json, "description",
                            formatLine("%s%s%s", field->help, hasDefault ? " Default: " : "",
                                       hasDefault ? field->fallback : "")
                                .text);
    return json;
}

static cJSON *recordSchema(cJSON *definitions, const Schema *schema, bool isWhole)
{
    cJSON *json = cJSON_Parse("{\"type\": \"object\", \"additionalProperties\": false}");
    cJSON *required = isWhole ? cJSON_AddArrayToObject(json, "required") : NULL;
    cJSON *properties = cJSON_AddObjectToObject(json, "properties");
    for (int i = 0; i < schema->fieldCount; i++) {
        const Field *field = &schema->fields[i];
        cJSON_AddItemToObject(properties, field->key, fieldSchema(definitions, field, isWhole));
        if (required && !field->fallback) {
            cJSON_AddItemToArray(required, cJSON_CreateString(field->key));
        }
    }
    return json;
}

cJSON *makeJsonSchema(const FileKind *kind)
{
    cJSON *definitions = cJSON_CreateObject();
    cJSON *json = recordSchema(definitions, kind->schema, false);
    if (kind->holdsIds) {
        addId(json, "extends", "The id of another in this file, whose fields it starts from.");
        json = mapOf(json);
    }
    cJSON_AddStringToObject(json, "$schema", "http://json-schema.org/draft-07/schema#");
    cJSON_AddStringToObject(json, "title", kind->path);
    cJSON_AddItemToObject(json, "definitions", definitions);
    return json;
}
