/* Recursive descent over libyaml's events. Its marks count characters, so they are turned into
 * offsets by way of a table of line starts. */
#include "data/edit/yaml_spans.h"

#include <string.h>
#include <yaml.h>

#include "base/table.h"
#include "data/edit/yaml_path.h"
#include "data/node_builder.h"

typedef struct SpanParser {
    yaml_parser_t yaml;
    yaml_event_t event;
    Bytes text;
    ARRAY(int) lineStarts;
    yaml_mark_t lastMark; /* so that a long line is walked only once */
    int lastOffset;
    Table anchors;
    Arena *arena;
} SpanParser;

/* libyaml also ends a line at U+0085, U+2028 and U+2029. */
static int lineBreakLength(const char *text)
{
    switch (*text) {
    case '\n':
        return 1;
    case '\r':
        return text[1] == '\n' ? 2 : 1;
    case '\xc2':
        return text[1] == '\x85' ? 2 : 0;
    case '\xe2':
        return text[1] == '\x80' && (text[2] == '\xa8' || text[2] == '\xa9') ? 3 : 0;
    default:
        return 0;
    }
}

static void findLineStarts(SpanParser *parser)
{
    const char *text = parser->text.data;
    ARRAY_PUSH(&parser->lineStarts, 0);
    for (const char *next = text; *(next += strcspn(next, "\n\r\xc2\xe2"));) {
        int length = lineBreakLength(next);
        next += length > 0 ? length : 1;
        if (length > 0) {
            ARRAY_PUSH(&parser->lineStarts, (int)(next - text));
        }
    }
}

static int offsetOfMark(SpanParser *parser, yaml_mark_t mark)
{
    if (mark.line >= (size_t)parser->lineStarts.count) {
        return (int)parser->text.size;
    }
    bool goesOn = mark.line == parser->lastMark.line && mark.column >= parser->lastMark.column;
    const char *next =
        parser->text.data + (goesOn ? parser->lastOffset : parser->lineStarts.items[mark.line]);
    for (size_t i = goesOn ? parser->lastMark.column : 0; i < mark.column && *next; i++) {
        nextCharacter(&next);
    }
    parser->lastMark = mark;
    parser->lastOffset = (int)(next - parser->text.data);
    return parser->lastOffset;
}

static void nextEvent(SpanParser *parser)
{
    yaml_event_delete(&parser->event);
    yaml_parser_parse(&parser->yaml, &parser->event);
}

int skipBlanks(const char *text, int at)
{
    for (at += (int)strspn(text + at, " \t\r\n"); text[at] == '#';) {
        at += (int)strcspn(text + at, "\r\n");
        at += (int)strspn(text + at, " \t\r\n");
    }
    return at;
}

static void readProperties(SpanParser *parser, Span *span, const yaml_char_t *anchor,
                           const yaml_char_t *tag)
{
    const char *text = parser->text.data;
    for (int left = (anchor != NULL) + (tag != NULL); left > 0; left--) {
        int at = span->contentStart;
        size_t length = anchor && text[at] == '&' ? 1 + strlen((const char *)anchor)
                                                  : strcspn(text + at, " \t\r\n");
        span->propertiesEnd = at + (int)length;
        span->contentStart = skipBlanks(text, span->propertiesEnd);
    }
    span->anchor = anchor ? arenaString(parser->arena, (const char *)anchor) : NULL;
}

static void readScalarSpan(SpanParser *parser, Span *span)
{
    static const char *const NULLS[] = {"", "~", "null", NULL};
    const yaml_event_t *event = &parser->event;
    yaml_scalar_style_t style = event->data.scalar.style;
    readProperties(parser, span, event->data.scalar.anchor, event->data.scalar.tag);
    span->contentStart = span->contentStart < span->end ? span->contentStart : span->end;
    span->isBlock = style == YAML_LITERAL_SCALAR_STYLE || style == YAML_FOLDED_SCALAR_STYLE;
    span->quote = (char)(style == YAML_DOUBLE_QUOTED_SCALAR_STYLE   ? '"'
                         : style == YAML_SINGLE_QUOTED_SCALAR_STYLE ? '\''
                                                                    : 0);
    while (span->isBlock && strchr(" \t\r\n", parser->text.data[span->end - 1])) {
        span->end--;
    }
    Node *node = makeMap(parser->arena);
    node->text = arenaString(parser->arena, (const char *)event->data.scalar.value);
    node->isBlock = style == YAML_LITERAL_SCALAR_STYLE;
    bool isNull = style == YAML_PLAIN_SCALAR_STYLE && indexOfName(NULLS, node->text) >= 0;
    node->kind = isNull ? NODE_NULL : NODE_TEXT;
    span->written = node;
}

static void readAliasSpan(SpanParser *parser, Span *span)
{
    const char *name = (const char *)parser->event.data.alias.anchor;
    Span *target = tableGet(&parser->anchors, name);
    span->written = makeText(parser->arena, arenaFormat(parser->arena, "*%s", name));
    span->target = target;
    *(target->lastUse ? &target->lastUse->nextUse : &target->firstUse) = span;
    target->lastUse = span;
}

static Span *readSpan(SpanParser *parser, Span *parent);

/* `span->end` is that of the entry before. */
static SpanEntry readSpanEntry(SpanParser *parser, Span *span, bool isMap)
{
    SpanEntry entry = {.key = isMap ? readSpan(parser, span) : NULL};
    entry.value = readSpan(parser, span);
    int indicator = skipBlanks(parser->text.data, isMap ? entry.key->end : span->end);
    entry.start = isMap ? entry.key->start : span->isFlow ? entry.value->start : indicator;
    entry.head = indicator + (parser->text.data[indicator] != '\0');
    return entry;
}

static void readCollectionSpan(SpanParser *parser, Span *span)
{
    const yaml_event_t *event = &parser->event;
    bool isMap = event->type == YAML_MAPPING_START_EVENT;
    if (isMap) {
        span->isFlow = event->data.mapping_start.style == YAML_FLOW_MAPPING_STYLE;
        readProperties(parser, span, event->data.mapping_start.anchor,
                       event->data.mapping_start.tag);
    } else {
        span->isFlow = event->data.sequence_start.style == YAML_FLOW_SEQUENCE_STYLE;
        readProperties(parser, span, event->data.sequence_start.anchor,
                       event->data.sequence_start.tag);
    }
    span->isBlock = !span->isFlow;
    span->end = span->contentStart;
    Node *node = isMap ? makeMap(parser->arena) : makeList(parser->arena);
    ARRAY(SpanEntry) entries = {0};
    nextEvent(parser);
    while (event->type != (isMap ? YAML_MAPPING_END_EVENT : YAML_SEQUENCE_END_EVENT)) {
        SpanEntry entry = readSpanEntry(parser, span, isMap);
        ARRAY_PUSH(&entries, entry);
        addNode(parser->arena, node, isMap ? entry.key->written : NULL, entry.value->written);
        span->end = entry.value->end;
    }
    span->end = span->isFlow ? offsetOfMark(parser, event->end_mark) : span->end;
    span->written = node;
    span->entries.items =
        arenaCopy(parser->arena, entries.items, (size_t)entries.count, sizeof(SpanEntry));
    span->entries.count = entries.count;
    ARRAY_FREE(&entries);
}

static Span *readSpan(SpanParser *parser, Span *parent)
{
    Span *span = arenaAllocate(parser->arena, 1, sizeof *span);
    span->parent = parent;
    span->start = offsetOfMark(parser, parser->event.start_mark);
    span->propertiesEnd = span->contentStart = span->start;
    span->end = offsetOfMark(parser, parser->event.end_mark);
    if (parser->event.type == YAML_SCALAR_EVENT) {
        readScalarSpan(parser, span);
    } else if (parser->event.type == YAML_ALIAS_EVENT) {
        readAliasSpan(parser, span);
    } else {
        readCollectionSpan(parser, span);
    }
    if (span->anchor) {
        tableSet(&parser->anchors, span->anchor, span);
    }
    nextEvent(parser);
    return span;
}

Span *parseSpans(Arena *arena, Bytes text)
{
    SpanParser parser = {.text = text, .arena = arena};
    findLineStarts(&parser);
    yaml_parser_initialize(&parser.yaml);
    yaml_parser_set_input_string(&parser.yaml, (const unsigned char *)text.data, text.size);
    Span *root = NULL;
    for (nextEvent(&parser); !root && parser.event.type != YAML_STREAM_END_EVENT;) {
        bool startsDocument = parser.event.type == YAML_DOCUMENT_START_EVENT;
        nextEvent(&parser);
        root = startsDocument ? readSpan(&parser, NULL) : NULL;
        root = root && root->written->kind != NODE_NULL ? root : NULL;
    }
    yaml_event_delete(&parser.event);
    yaml_parser_delete(&parser.yaml);
    ARRAY_FREE(&parser.lineStarts);
    freeTable(&parser.anchors);
    return root;
}

static void addMergedKeys(Arena *arena, Node *map, const Node *from)
{
    for (int i = 0; i < from->entries.count; i++) {
        const Entry *entry = &from->entries.items[i];
        if (!entry->key) {
            addMergedKeys(arena, map, entry->value);
        } else if (indexOfKey(map, entry->key->text) < 0) {
            addNode(arena, map, entry->key, entry->value);
        }
    }
}

const Node *valueOfSpan(Arena *arena, const Span *span)
{
    if (span->target || span->entries.count == 0) {
        return span->target ? valueOfSpan(arena, span->target) : span->written;
    }
    Node *node = span->written->kind == NODE_MAP ? makeMap(arena) : makeList(arena);
    Node *merges = makeList(arena);
    for (int i = 0; i < span->entries.count; i++) {
        const SpanEntry *entry = &span->entries.items[i];
        const Node *key = entry->key ? valueOfSpan(arena, entry->key) : NULL;
        bool isMerge = key && strcmp(key->text, MERGE_KEY) == 0;
        addNode(arena, isMerge ? merges : node, isMerge ? NULL : key,
                valueOfSpan(arena, entry->value));
    }
    addMergedKeys(arena, node, merges);
    return node;
}

int indexOfOwnKey(const Span *map, const char *key)
{
    return indexOfKey(map->written, key);
}

const SpanEntry *entryOfSpan(const Span *span)
{
    for (int i = 0; span->parent && i < span->parent->entries.count; i++) {
        if (span->parent->entries.items[i].value == span) {
            return &span->parent->entries.items[i];
        }
    }
    return NULL;
}
