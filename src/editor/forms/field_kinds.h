/* Decides from a field's row in its table how a form shows it, and follows paths through tables. */
#pragma once

#include "data/edit/yaml_path.h"
#include "data/schema.h"

typedef enum ControlKind {
    CONTROL_YAML, /* anything else, as YAML text */
    CONTROL_NUMBER,
    CONTROL_SWITCH,
    CONTROL_PROSE, /* text that may be long */
    CONTROL_WORD,  /* a word, a range or an expression */
    CONTROL_OPTION,
    CONTROL_FLAGS,
    CONTROL_COLOUR,
    CONTROL_TILE,
    CONTROL_AREA,
    CONTROL_RECORD,
    CONTROL_LIST,
    CONTROL_KEYED, /* values by id */
    CONTROL_KIND_COUNT
} ControlKind;

/* `value` may be NULL. One of a shape that the field's own control cannot show gives YAML. */
ControlKind controlKindOf(const Field *field, const Node *value);
/* Describes one entry of a CONTROL_LIST or a CONTROL_KEYED. */
Field entryFieldOf(const Field *field);
/* NULL if there is none. */
const Field *findSchemaField(const Schema *schema, const char *key);
/* The table of the page at that path, or NULL if no page is there. */
const Schema *schemaOfPage(const Schema *schema, const YamlPath *path);
/* What the record's choice, if it has made one, asks of the field. `record` may be NULL. */
KeyNeed needOfField(const Schema *schema, const Node *record, const Field *field);
/* The number of items, where a value that is not a list counts as one. */
int countFormItems(const Node *list);
