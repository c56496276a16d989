#include "data/json.h"

#include <string.h>

#include "base/point.h"
#include "rules/state/definitions.h"

static cJSON *flagsToJson(const Field *field, unsigned flags)
{
    cJSON *list = cJSON_CreateArray();
    for (int bit = 0; field->names[bit]; bit++) {
        if (flags & (1U << bit)) {
            cJSON_AddItemToArray(list, cJSON_CreateString(field->names[bit]));
        }
    }
    return list;
}

static cJSON *textOrNull(const char *text)
{
    return text ? cJSON_CreateString(text) : cJSON_CreateNull();
}

static cJSON *valueToJson(const Field *field, const void *member)
{
    const Colour *colour = member;
    const Range *range = member;
    const Point *point = member;
    const char *const *const *reference = member; /* a record starts with its id */
    switch (field->type) {
    case FIELD_INT:
        return cJSON_CreateNumber(*(const int *)member);
    case FIELD_NUMBER:
        return cJSON_CreateNumber(*(const double *)member);
    case FIELD_BOOL:
        return cJSON_CreateBool(*(const bool *)member);
    case FIELD_CHOICE:
        return cJSON_CreateString(field->names[*(const int *)member]);
    case FIELD_FLAGS:
        return flagsToJson(field, *(const unsigned *)member);
    case FIELD_COLOUR:
        return cJSON_CreateString(
            formatLine("#%02x%02x%02x%02x", colour->r, colour->g, colour->b, colour->a).text);
    case FIELD_RANGE:
        return cJSON_CreateString(formatLine("%d-%d", range->low, range->high).text);
    case FIELD_POINT:
        return cJSON_CreateIntArray((const int[]){point->x, point->y}, 2);
    case FIELD_REF:
        return textOrNull(*reference ? **reference : NULL);
    case FIELD_RECORD:
        return recordToJson(field->schema, member);
    case FIELD_NODE:
        return cJSON_CreateNull();
    default:
        return textOrNull(*(const char *const *)member);
    }
}

static cJSON *listToJson(const Field *field, const void *member)
{
    LIST(const char) list;
    memcpy(&list, member, sizeof list);
    cJSON *json = cJSON_CreateArray();
    for (int i = 0; i < list.count; i++) {
        cJSON_AddItemToArray(json, valueToJson(field, list.items + (size_t)i * fieldSize(field)));
    }
    return json;
}

cJSON *recordToJson(const Schema *schema, const void *record)
{
    cJSON *json = cJSON_CreateObject();
    for (int i = 0; i < schema->fieldCount; i++) {
        const Field *field = &schema->fields[i];
        const void *member = (const char *)record + field->offset;
        cJSON_AddItemToObject(json, field->key,
                              field->isList ? listToJson(field, member)
                                            : valueToJson(field, member));
    }
    return json;
}

void printJson(cJSON *json, FILE *stream)
{
    char *text = cJSON_Print(json);
    fprintf(stream, "%s\n", text);
    cJSON_free(text);
    cJSON_Delete(json);
}
