#include "data/yaml_writer.h"

#include <string.h>
#include <yaml.h>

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

static int addValue(yaml_document_t *document, const Node *value, int depth, Arena *arena)
{
    if (value->kind == NODE_NULL) {
        return yaml_document_add_scalar(document, NULL, (const yaml_char_t *)"null", -1,
                                        YAML_PLAIN_SCALAR_STYLE);
    }
    if (value->kind == NODE_TEXT) {
        return addScalar(document, writtenText(arena, value));
    }
    /* Deeply nested values, and lists of numbers, go on one line. */
    bool isMap = value->kind == NODE_MAP;
    bool flows = depth > 2 || (!isMap && value->entries.count > 0 && itemOf(value, 0)->isNumber);
    int node =
        isMap ? yaml_document_add_mapping(
                    document, NULL, flows ? YAML_FLOW_MAPPING_STYLE : YAML_BLOCK_MAPPING_STYLE)
              : yaml_document_add_sequence(
                    document, NULL, flows ? YAML_FLOW_SEQUENCE_STYLE : YAML_BLOCK_SEQUENCE_STYLE);
    for (int i = 0; i < value->entries.count; i++) {
        const Entry *entry = &value->entries.items[i];
        if (isMap) {
            int key = addScalar(document, entry->key->text);
            yaml_document_append_mapping_pair(document, node, key,
                                              addValue(document, entry->value, depth + 1, arena));
        } else {
            yaml_document_append_sequence_item(document, node,
                                               addValue(document, entry->value, depth + 2, arena));
        }
    }
    return node;
}

Bytes writeYaml(const Node *tree, Arena *arena)
{
    yaml_document_t document;
    yaml_document_initialize(&document, NULL, NULL, NULL, 1, 1);
    addValue(&document, tree, 0, arena);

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
