/* Loaded records as JSON, by way of their schemas. */
#pragma once

#include <cJSON.h>

#include "data/schema.h"

/* Every field, with defaults and inheritance worked out. The caller deletes it. */
cJSON *recordToJson(const Schema *schema, const void *record);
/* Prints it, with a line end, and deletes it. */
void printJson(cJSON *json, FILE *stream);
