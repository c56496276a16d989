#include "data/json.h"

#include <string.h>

#include "base/number.h"

static cJSON *scalarToJson(const Node *node)
{
    const char *end = NULL;
    if (node->isNumber) {
        return cJSON_CreateNumber(parseNumber(node->text, &end));
    }
    if (node->isBool) {
        return cJSON_CreateBool(strcmp(node->text, "true") == 0);
    }
    return node->kind == NODE_TEXT ? cJSON_CreateString(node->text) : cJSON_CreateNull();
}

static cJSON *nodeToJson(const Node *node)
{
    if (node->kind == NODE_NULL || node->kind == NODE_TEXT) {
        return scalarToJson(node);
    }
    cJSON *json = node->kind == NODE_MAP ? cJSON_CreateObject() : cJSON_CreateArray();
    for (int i = 0; i < node->entries.count; i++) {
        const Entry *entry = &node->entries.items[i];
        if (node->kind == NODE_MAP) {
            cJSON_AddItemToObject(json, entry->key->text, nodeToJson(entry->value));
        } else {
            cJSON_AddItemToArray(json, nodeToJson(entry->value));
        }
    }
    return json;
}

void printNodeAsJson(const Node *node, FILE *stream)
{
    printJson(nodeToJson(node), stream);
}

void printJson(cJSON *json, FILE *stream)
{
    char *text = cJSON_Print(json);
    fprintf(stream, "%s\n", text);
    cJSON_free(text);
    cJSON_Delete(json);
}
