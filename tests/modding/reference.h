/* docs/reference.md and the JSON Schemas, made from the loader's own tables of fields. */
#pragma once

#include <cJSON.h>

#include "content/content.h"

/* A kind of YAML file that a mod may hold. */
typedef struct FileKind {
    const char *path;
    const char *stem; /* of its schema's file */
    const Schema *schema;
    bool holdsIds;
} FileKind;

typedef ARRAY(FileKind) FileKinds;

cJSON *makeJsonSchema(const FileKind *kind);
void writeReference(const FileKinds *kinds, FILE *stream);
