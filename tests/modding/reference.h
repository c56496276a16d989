/* docs/reference.md and the JSON Schemas, made from the loader's own tables of fields. */
#pragma once

#include <cJSON.h>

#include "content/definitions/content.h"

/* A kind of YAML file that a mod may hold. */
typedef struct FileKind {
    const char *path;
    const char *stem; /* of its schema's file */
    const Schema *schema;
    bool holdsIds;
} FileKind;

typedef ARRAY(FileKind) FileKinds;

/* The JSON Schema of one value of a field that is not a record or a node. */
cJSON *plainValueSchema(const Field *field);
/* A regular expression, without anchors, for the word in any letter case. */
Line anyCase(const char *word);
/* If the first is already a choice, the second joins it. */
cJSON *anyOf(cJSON *first, cJSON *second);
cJSON *makeJsonSchema(const FileKind *kind);
void writeReference(const FileKinds *kinds, FILE *stream);
