#include "data/yaml_losses.h"

#include <string.h>

enum { NEXT_LINE = 0x85, LINE_SEPARATOR = 0x2028, PARAGRAPH_SEPARATOR = 0x2029 };

TextCursor startCursor(const Source *source)
{
    bool hasMark = source->text && startsWith(source->text, BYTE_ORDER_MARK);
    return (TextCursor){.next = hasMark ? source->text + strlen(BYTE_ORDER_MARK) : source->text};
}

/* Counts lines and columns as libyaml does. */
static void moveCursor(TextCursor *cursor, yaml_mark_t to)
{
    while (*cursor->next &&
           (cursor->line < to.line || (cursor->line == to.line && cursor->column < to.column))) {
        cursor->next += cursor->next[0] == '\r' && cursor->next[1] == '\n';
        uint32_t character = nextCharacter(&cursor->next);
        bool endsLine = character == '\n' || character == '\r' || character == NEXT_LINE ||
                        character == LINE_SEPARATOR || character == PARAGRAPH_SEPARATOR;
        cursor->line += endsLine;
        cursor->column = endsLine ? 0 : cursor->column + 1;
    }
}

bool endsAtNumberSign(TextCursor *cursor, const yaml_event_t *scalar)
{
    if (!cursor->next || scalar->data.scalar.style != YAML_PLAIN_SCALAR_STYLE) {
        return false;
    }
    moveCursor(cursor, scalar->end_mark);
    const char *after = cursor->next + strspn(cursor->next, " \t");
    return after[0] == '#' && after[1] >= '0' && after[1] <= '9';
}

static const char *tagOf(const yaml_event_t *event)
{
    return (const char *)(event->type == YAML_SCALAR_EVENT ? event->data.scalar.tag
                          : event->type == YAML_MAPPING_START_EVENT
                              ? event->data.mapping_start.tag
                              : event->data.sequence_start.tag);
}

/* Programs write tags such as !!str, which only repeat what the value would be anyway. */
static bool changesNothing(const char *tag, const yaml_event_t *event, const Node *node)
{
    static const char *const textTags[] = {YAML_STR_TAG, YAML_INT_TAG, YAML_FLOAT_TAG,
                                           YAML_BOOL_TAG, NULL};
    if (event->type != YAML_SCALAR_EVENT) {
        return strcmp(tag, event->type == YAML_MAPPING_START_EVENT ? YAML_MAP_TAG : YAML_SEQ_TAG) ==
               0;
    }
    return node->kind == NODE_NULL ? strcmp(tag, YAML_NULL_TAG) == 0
                                   : indexOfName(textTags, tag) >= 0;
}

void warnOfLostText(const yaml_event_t *event, const Node *node, Diagnostics *diagnostics)
{
    const char *const standard = "tag:yaml.org,2002:"; /* what !! stands for */
    const char *tag = tagOf(event);
    if (tag && !changesNothing(tag, event, node)) {
        bool isStandard = startsWith(tag, standard);
        reportWarning(diagnostics, node->place,
                      "'%s%.60s' is a YAML tag, and is ignored; put quotes round text that starts "
                      "with '!'",
                      isStandard ? "!!" : "", isStandard ? tag + strlen(standard) : tag);
    }
    if (event->type == YAML_SCALAR_EVENT && strlen(node->text) < event->data.scalar.length) {
        warnOfNul(node, diagnostics);
    }
}
