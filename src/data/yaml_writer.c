#include "data/yaml_writer.h"

#include <string.h>
#include <yaml.h>

#include "base/number.h"

typedef ARRAY(char) Buffer;

static int appendOutput(void *context, unsigned char *bytes, size_t size)
{
    Buffer *buffer = context;
    ARRAY_RESERVE(buffer, buffer->count + (int)size);
    memcpy(buffer->items + buffer->count, bytes, size);
    buffer->count += (int)size;
    return 1;
}

/* libyaml takes only UTF-8, and a path need not be; text that is not becomes a question mark. */
static int addScalar(yaml_document_t *document, const char *text)
{
    const char *const nulls[] = {"", "~", "null", NULL};
    yaml_scalar_style_t style =
        indexOfName(nulls, text) >= 0 ? YAML_DOUBLE_QUOTED_SCALAR_STYLE : YAML_ANY_SCALAR_STYLE;
    int node = yaml_document_add_scalar(document, NULL, (const yaml_char_t *)text, -1, style);
    return node ? node : addScalar(document, "?");
}

static int addValue(yaml_document_t *document, const cJSON *value, int depth)
{
    if (cJSON_IsNull(value)) {
        return yaml_document_add_scalar(document, NULL, (const yaml_char_t *)"null", -1,
                                        YAML_PLAIN_SCALAR_STYLE);
    }
    if (!cJSON_IsObject(value) && !cJSON_IsArray(value)) {
        return addScalar(document, cJSON_IsString(value) ? value->valuestring
                                   : cJSON_IsNumber(value)
                                       ? formatNumber(value->valuedouble, 15).text
                                   : cJSON_IsTrue(value) ? "true"
                                                         : "false");
    }
    /* Deep things and short lists of numbers go on one line. */
    bool flows = depth > 2 || (cJSON_IsArray(value) && cJSON_IsNumber(value->child));
    int node =
        cJSON_IsObject(value)
            ? yaml_document_add_mapping(document, NULL,
                                        flows ? YAML_FLOW_MAPPING_STYLE : YAML_BLOCK_MAPPING_STYLE)
            : yaml_document_add_sequence(
                  document, NULL, flows ? YAML_FLOW_SEQUENCE_STYLE : YAML_BLOCK_SEQUENCE_STYLE);
    for (const cJSON *child = value->child; child; child = child->next) {
        if (cJSON_IsObject(value)) {
            int key = addScalar(document, child->string);
            yaml_document_append_mapping_pair(document, node, key,
                                              addValue(document, child, depth + 1));
        } else {
            yaml_document_append_sequence_item(document, node,
                                               addValue(document, child, depth + 2));
        }
    }
    return node;
}

Bytes writeYaml(const cJSON *tree, Arena *arena)
{
    yaml_document_t document;
    yaml_document_initialize(&document, NULL, NULL, NULL, 1, 1);
    addValue(&document, tree, 0);

    Buffer buffer = {0};
    yaml_emitter_t emitter;
    yaml_emitter_initialize(&emitter);
    yaml_emitter_set_output(&emitter, appendOutput, &buffer);
    yaml_emitter_set_unicode(&emitter, 1);
    yaml_emitter_set_width(&emitter, -1);
    yaml_emitter_dump(&emitter, &document);
    yaml_emitter_close(&emitter);
    yaml_emitter_delete(&emitter);

    Bytes bytes = {arenaText(arena, buffer.items, (size_t)buffer.count), (size_t)buffer.count};
    ARRAY_FREE(&buffer);
    return bytes;
}
