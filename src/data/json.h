/* Prints JSON, for the command line's --json. cJSON does the formatting. */
#pragma once

#include <cJSON.h>

#include "data/record_writer.h"

/* Prints the tree and a line end. Scalars are strings, unless they came from makeNumber() or
 * makeBool(). */
void printNodeAsJson(const Node *node, FILE *stream);
/* The same for a cJSON tree, such as a JSON Schema. Deletes the tree. */
void printJson(cJSON *json, FILE *stream);
