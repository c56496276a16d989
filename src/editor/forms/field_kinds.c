#include "editor/forms/field_kinds.h"

#include <string.h>

#include "content/definitions/feature_fields.h"
#include "data/edits.h"

static const ControlKind CONTROL_BY_TYPE[FIELD_TYPE_COUNT] = {
    [FIELD_INT] = CONTROL_NUMBER,    [FIELD_NUMBER] = CONTROL_NUMBER,
    [FIELD_BOOL] = CONTROL_SWITCH,   [FIELD_TEXT] = CONTROL_PROSE,
    [FIELD_CHOICE] = CONTROL_OPTION, [FIELD_FLAGS] = CONTROL_FLAGS,
    [FIELD_COLOUR] = CONTROL_COLOUR, [FIELD_RANGE] = CONTROL_WORD,
    [FIELD_SPRITE] = CONTROL_OPTION, [FIELD_SOUND] = CONTROL_OPTION,
    [FIELD_FILE] = CONTROL_OPTION,   [FIELD_REF] = CONTROL_OPTION,
    [FIELD_RECORD] = CONTROL_RECORD,
};

static ControlKind usualControlOf(const Field *field)
{
    if (field->isList) {
        return CONTROL_LIST;
    }
    if (field->type == FIELD_NODE) {
        return field->schema || field->codec == &RESISTS_CODEC ? CONTROL_KEYED : CONTROL_YAML;
    }
    /* A size is a point too, but never one that can be 0. */
    if (field->type == FIELD_POINT && field->min == 0 && field->max == MAX_MAP_SIZE - 1) {
        return CONTROL_TILE;
    }
    return field->schema == &BOX_SCHEMA                ? CONTROL_AREA
           : field->type == FIELD_TEXT && field->codec ? CONTROL_WORD
                                                       : CONTROL_BY_TYPE[field->type];
}

static bool controlCanShow(ControlKind kind, const Field *field, const Node *value)
{
    switch (kind) {
    case CONTROL_LIST:
        return value->kind != NODE_MAP || (field->schema && !looksLikeEdit(value));
    case CONTROL_KEYED:
    case CONTROL_RECORD:
        return value->kind == NODE_MAP;
    case CONTROL_FLAGS:
        return value->kind != NODE_MAP;
    case CONTROL_TILE:
    case CONTROL_AREA:
        return true;
    default:
        return value->kind == NODE_TEXT && !strchr(value->text, '\n');
    }
}

ControlKind controlKindOf(const Field *field, const Node *value)
{
    ControlKind kind = usualControlOf(field);
    bool isEmpty = !value || value->kind == NODE_NULL;
    return isEmpty || controlCanShow(kind, field, value) ? kind : CONTROL_YAML;
}

Field entryFieldOf(const Field *field)
{
    Field entry = *field;
    entry.isList = false;
    entry.fallback = REQUIRED;
    if (field->codec == &RESISTS_CODEC) {
        entry = (Field){field->key, FIELD_INT, .help = field->help, BETWEEN(-1000, 100)};
    } else if (field->type == FIELD_NODE && !field->isList) {
        entry.type = FIELD_RECORD;
    }
    return entry;
}

const Field *findSchemaField(const Schema *schema, const char *key)
{
    for (int i = 0; key && i < schema->fieldCount; i++) {
        if (sameIgnoringCase(schema->fields[i].key, key)) {
            return &schema->fields[i];
        }
    }
    return NULL;
}

const Schema *schemaOfPage(const Schema *schema, const YamlPath *path)
{
    for (int step = 0; step < path->count; step++) {
        const Field *field = findSchemaField(schema, keyOfStep(path, step));
        if (!field || !field->schema || field->schema == &BOX_SCHEMA) {
            return NULL;
        }
        if (usualControlOf(field) != CONTROL_RECORD &&
            (++step == path->count || field->isList != (indexOfStep(path, step) >= 0))) {
            return NULL;
        }
        schema = field->schema;
    }
    return schema;
}

KeyNeed needOfField(const Schema *schema, const Node *record, const Field *field)
{
    for (int i = 0; i < schema->fieldCount; i++) {
        const Field *selector = &schema->fields[i];
        if (!selector->keysByChoice) {
            continue;
        }
        const Node *given = givenValue(record, selector->key);
        const char *name = given ? given->text : selector->fallback;
        int choice = name ? indexOfName(selector->names, name) : -1;
        KeyNeed need = choice < 0 ? NEED_ANY : needFor(selector, choice, field->key);
        if (need != NEED_ANY) {
            return need;
        }
    }
    return field->fallback ? NEED_OPTIONAL : NEED_REQUIRED;
}

int countFormItems(const Node *list)
{
    return !list || list->kind == NODE_NULL ? 0 : list->kind == NODE_LIST ? list->entries.count : 1;
}
