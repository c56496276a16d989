/* Recursive descent over libyaml's events, with one event of lookahead. An alias shares its
 * anchor's node, but counts towards the limits on size and depth as if it were written out. So any
 * code may walk the whole tree recursively. */
#include "data/yaml_reader.h"

#include <string.h>
#include <yaml.h>

#include "base/table.h"
#include "data/yaml_errors.h"
#include "data/yaml_losses.h"

typedef struct Anchor {
    const Node *node;
    int size;  /* in nodes, with its own aliases written out */
    int depth; /* of its deepest part, below itself */
} Anchor;

typedef struct YamlParser {
    yaml_parser_t yaml;
    yaml_event_t event; /* the next one to be used */
    const Source *source;
    Arena *arena;
    Diagnostics *diagnostics;
    TextCursor cursor;
    Table anchors;
    int nodes;
    int deepest;
    bool keepsCase; /* in a translation's `names`, whose keys are exact English */
} YamlParser;

typedef ARRAY(Entry) Entries;

static Place placeOfEvent(const YamlParser *parser)
{
    return placeOfMark(parser->source, parser->event.start_mark);
}

static bool advance(YamlParser *parser)
{
    yaml_event_t last = parser->event;
    bool good = yaml_parser_parse(&parser->yaml, &parser->event);
    if (!good) {
        reportYamlError(&parser->yaml, &last, parser->source, parser->diagnostics);
    }
    yaml_event_delete(&last);
    return good;
}

static bool withinLimits(YamlParser *parser, int nodes, int depth)
{
    Place place = placeOfEvent(parser);
    parser->nodes += nodes;
    parser->deepest = depth > parser->deepest ? depth : parser->deepest;
    if (depth > MAX_NESTING) {
        reportError(parser->diagnostics, place, "nested deeper than the limit of %d", MAX_NESTING);
    } else if (parser->nodes > MAX_NODES) {
        reportError(parser->diagnostics, place,
                    "more than the limit of %d values, counting each use of an alias", MAX_NODES);
    }
    return depth <= MAX_NESTING && parser->nodes <= MAX_NODES;
}

static const Node *parseNode(YamlParser *parser, int depth);

static void parseScalar(YamlParser *parser, Node *node)
{
    const char *const nulls[] = {"", "~", "null", NULL};
    yaml_scalar_style_t style = parser->event.data.scalar.style;
    node->text = arenaText(parser->arena, (const char *)parser->event.data.scalar.value,
                           parser->event.data.scalar.length);
    node->isBlock = style == YAML_LITERAL_SCALAR_STYLE;
    bool isNull = style == YAML_PLAIN_SCALAR_STYLE && indexOfName(nulls, node->text) >= 0;
    node->kind = isNull ? NODE_NULL : NODE_TEXT;
    node->endsAtNumberSign = endsAtNumberSign(&parser->cursor, &parser->event);
}

static const char *comparedKey(YamlParser *parser, const Node *key)
{
    return parser->keepsCase ? key->text : foldKey(parser->arena, key->text);
}

/* Leaves out, and reports, a key that is not text or was given before. */
static void addEntry(YamlParser *parser, Entries *entries, Table *keys, Entry entry)
{
    if (entry.key->kind == NODE_LIST || entry.key->kind == NODE_MAP) {
        reportError(parser->diagnostics, entry.key->place,
                    "expected a plain word as a key; put quotes round a symbol such as \"[\"");
        return;
    }
    const char *key = comparedKey(parser, entry.key);
    const Node *first = tableGet(keys, key);
    if (first) {
        reportError(parser->diagnostics, entry.key->place,
                    "'%.60s' is given twice; the first is on line %d", entry.key->text,
                    first->place.line);
        return;
    }
    tableSet(keys, key, (void *)entry.key);
    ARRAY_PUSH(entries, entry);
}

/* `<<: *other` supplies the keys that the map does not give itself. */
static void mergeInto(YamlParser *parser, Entries *entries, Table *keys, const Node *from)
{
    if (from->kind != NODE_MAP && from->kind != NODE_LIST) {
        reportError(parser->diagnostics, from->place, "'<<' needs an alias such as *name, not %s",
                    describeNode(from).text);
    }
    for (int i = 0; i < from->entries.count; i++) {
        Entry entry = from->entries.items[i];
        if (from->kind == NODE_LIST) {
            mergeInto(parser, entries, keys, entry.value);
        } else if (!tableGet(keys, comparedKey(parser, entry.key))) {
            addEntry(parser, entries, keys, entry);
        }
    }
}

static bool parseCollection(YamlParser *parser, Node *node, int depth)
{
    bool isMap = parser->event.type == YAML_MAPPING_START_EVENT;
    yaml_event_type_t end = isMap ? YAML_MAPPING_END_EVENT : YAML_SEQUENCE_END_EVENT;
    Entries entries = {0};
    Entries merges = {0};
    Table keys = {0};
    bool good = advance(parser);
    while (good && parser->event.type != end) {
        Entry entry = {.key = isMap ? parseNode(parser, depth + 1) : NULL};
        bool keptCase = parser->keepsCase;
        parser->keepsCase |= depth == 0 && entry.key && sameIgnoringCase(entry.key->text, "names");
        entry.value = !isMap || entry.key ? parseNode(parser, depth + 1) : NULL;
        parser->keepsCase = keptCase;
        good = entry.value && !hasTooManyErrors(parser->diagnostics);
        if (good && !isMap) {
            ARRAY_PUSH(&entries, entry);
        } else if (good && strcmp(entry.key->text, "<<") == 0) {
            ARRAY_PUSH(&merges, entry);
        } else if (good) {
            addEntry(parser, &entries, &keys, entry);
        }
    }
    for (int i = 0; i < merges.count; i++) {
        mergeInto(parser, &entries, &keys, merges.items[i].value);
    }
    node->kind = isMap ? NODE_MAP : NODE_LIST;
    node->entries.items =
        arenaCopy(parser->arena, entries.items, (size_t)entries.count, sizeof(Entry));
    node->entries.count = entries.count;
    ARRAY_FREE(&entries);
    ARRAY_FREE(&merges);
    freeTable(&keys);
    return good;
}

static const Node *parseAlias(YamlParser *parser, int depth)
{
    const char *name = (const char *)parser->event.data.alias.anchor;
    const Anchor *anchor = tableGet(&parser->anchors, name);
    if (!anchor) {
        reportError(parser->diagnostics, placeOfEvent(parser),
                    "no anchor '&%.60s' is complete before this point", name);
        return NULL;
    }
    const Node *node = anchor->node;
    /* Give a scalar the alias's own place, since it may be right at its anchor and wrong here. */
    if (node->kind == NODE_TEXT && !node->isBlock) {
        Node moved = {.kind = NODE_TEXT, .place = placeOfEvent(parser), .text = node->text};
        node = arenaCopy(parser->arena, &moved, 1, sizeof moved);
    }
    bool good = withinLimits(parser, anchor->size, depth + anchor->depth) && advance(parser);
    return good ? node : NULL;
}

static const char *anchorName(YamlParser *parser)
{
    const yaml_event_t *event = &parser->event;
    const yaml_char_t *name = event->type == YAML_SCALAR_EVENT ? event->data.scalar.anchor
                              : event->type == YAML_MAPPING_START_EVENT
                                  ? event->data.mapping_start.anchor
                                  : event->data.sequence_start.anchor;
    return name ? arenaString(parser->arena, (const char *)name) : NULL;
}

/* Uses up the node's events. `depth` is the number of lists and maps around it. */
static const Node *parseNode(YamlParser *parser, int depth)
{
    if (parser->event.type == YAML_ALIAS_EVENT) {
        return parseAlias(parser, depth);
    }
    Node *node = arenaAllocate(parser->arena, 1, sizeof *node);
    *node = (Node){.place = placeOfEvent(parser), .text = ""};
    const char *name = anchorName(parser);
    int nodesBefore = parser->nodes;
    int deepestBefore = parser->deepest;
    parser->deepest = depth;

    bool isScalar = parser->event.type == YAML_SCALAR_EVENT;
    if (isScalar) {
        parseScalar(parser, node);
    }
    warnOfLostText(&parser->event, node, parser->diagnostics);
    if (!withinLimits(parser, ownWeight(node), depth + !isScalar) ||
        (!isScalar && !parseCollection(parser, node, depth)) || !advance(parser)) {
        return NULL;
    }
    if (name) {
        Anchor anchor = {node, parser->nodes - nodesBefore, parser->deepest - depth};
        tableSet(&parser->anchors, name, arenaCopy(parser->arena, &anchor, 1, sizeof anchor));
    }
    parser->deepest = parser->deepest > deepestBefore ? parser->deepest : deepestBefore;
    return node;
}

static const Node *parseStream(YamlParser *parser)
{
    Node *empty = arenaAllocate(parser->arena, 1, sizeof *empty);
    *empty = (Node){.kind = NODE_MAP, .place = {parser->source, 1, 1}, .text = ""};
    const Node *root = empty;
    while (advance(parser)) {
        if (parser->event.type == YAML_STREAM_END_EVENT) {
            return root;
        }
        if (parser->event.type != YAML_DOCUMENT_START_EVENT) {
            continue;
        }
        const Node *document = advance(parser) ? parseNode(parser, 0) : NULL;
        if (!document) {
            break;
        }
        if (document->kind != NODE_NULL && root != empty) {
            reportError(parser->diagnostics, document->place,
                        "a second document starts here; remove the '---' line above it");
            break;
        }
        root = document->kind == NODE_NULL ? root : document;
    }
    return NULL;
}

const Node *parseYaml(Arena *arena, const char *path, Bytes bytes, Diagnostics *diagnostics)
{
    /* Messages quote the line, which they cannot do for UTF-16. */
    Source source = {path, memchr(bytes.data, '\0', bytes.size) ? NULL : bytes.data};
    YamlParser parser = {.source = arenaCopy(arena, &source, 1, sizeof source),
                         .arena = arena,
                         .diagnostics = diagnostics,
                         .cursor = startCursor(&source)};
    yaml_parser_initialize(&parser.yaml);
    yaml_parser_set_input_string(&parser.yaml, (const unsigned char *)bytes.data, bytes.size);
    const Node *root = parseStream(&parser);
    yaml_event_delete(&parser.event);
    yaml_parser_delete(&parser.yaml);
    freeTable(&parser.anchors);
    return root;
}

const Node *parseLayerFile(Arena *arena, const Files *files, int layer, const char *name,
                           Diagnostics *diagnostics)
{
    if (layer > 0 && arenaSize(arena) > MAX_PARSED_BYTES) {
        reportFileError(diagnostics, shownPath(files, layer, name, arena),
                        "the data files before this one already fill the limit of %d MB of memory",
                        MAX_PARSED_BYTES >> 20);
        return NULL;
    }
    Bytes bytes;
    bool read = readLayerFile(files, layer, name, MAX_DATA_BYTES, arena, &bytes, diagnostics);
    return read ? parseYaml(arena, shownPath(files, layer, name, arena), bytes, diagnostics) : NULL;
}

const Node *parseDiskFile(Arena *arena, const char *path, Diagnostics *diagnostics)
{
    Bytes bytes;
    bool read = readDiskFile(path, MAX_DATA_BYTES, arena, &bytes, diagnostics);
    return read ? parseYaml(arena, arenaString(arena, path), bytes, diagnostics) : NULL;
}
