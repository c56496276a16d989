/* Parses Tiled's XML into nodes, laid out as its JSON would be. Expat calls back for each element,
 * the table ELEMENTS says where that goes in the tree, and a stack holds the open elements.
 * Attributes become keys. */
#include <expat.h>
#include <string.h>

#include "content/maps/tiled/tiled_syntax.h"
#include "data/yaml_reader.h"

enum { MOST_ATTRIBUTES = 100 };

/* How an element is put into the tree. */
typedef enum XmlHandling {
    IGNORED,
    LISTED, /* a map, in its parent's list under `key` */
    SINGLE, /* a map, under `key` */
    MERGED, /* no node: what it holds goes to its parent */
    CELL    /* one more number in its parent's text */
} XmlHandling;

typedef struct XmlRule {
    const char *name, *parent; /* with no parent, it may be anywhere */
    XmlHandling handling;
    const char *key;
    const char *textKey; /* where the text inside it goes */
    const char *type;    /* what JSON would call it */
} XmlRule;

/* The first rule that matches is used. */
static const XmlRule ELEMENTS[] = {
    {"tile", "data", .handling = CELL},
    {"tile", "chunk", .handling = CELL},
    {"tile", "tileset", LISTED, .key = "tiles"},
    {"tileset", "map", LISTED, .key = "tilesets"},
    {"tileset", "template", SINGLE, .key = "tileset"},
    {"tileoffset", "tileset", SINGLE, .key = "tileoffset"},
    {"animation", "tile", .handling = MERGED},
    {"frame", "animation", LISTED, .key = "animation"},
    {"image", .handling = MERGED},
    {"data", "image", SINGLE, .key = "imagedata"},
    {"layer", NULL, LISTED, "layers", .type = "tilelayer"},
    {"objectgroup", "tile", .handling = IGNORED},
    {"objectgroup", NULL, LISTED, "layers", .type = "objectgroup"},
    {"imagelayer", NULL, LISTED, "layers", .type = "imagelayer"},
    {"group", NULL, LISTED, "layers", .type = "group"},
    {"data", "layer", MERGED, .textKey = "data"},
    {"chunk", "data", LISTED, "chunks", .textKey = "data"},
    {"object", "objectgroup", LISTED, .key = "objects"},
    {"object", "template", SINGLE, .key = "object"},
    {"ellipse", "object", SINGLE, .key = "ellipse"},
    {"capsule", "object", SINGLE, .key = "capsule"},
    {"polygon", "object", SINGLE, .key = "polygon"},
    {"polyline", "object", SINGLE, .key = "polyline"},
    {"properties", .handling = MERGED},
    {"property", "properties", LISTED, "properties", .textKey = "value"},
};

static const XmlRule UNKNOWN = {"", .handling = IGNORED};

/* The attributes of merged elements, and what their parents call them. */
static const char *const MERGED_ATTRIBUTES[][2] = {
    {"source", "image"},           {"width", "imagewidth"},  {"height", "imageheight"},
    {"trans", "transparentcolor"}, {"encoding", "encoding"}, {"compression", "compression"}};

typedef struct OpenElement {
    XmlRule element;
    Node *node;
    Place place;
} OpenElement;

typedef struct XmlParser {
    TiledLoader *loader;
    const Source *source;
    XML_Parser parser;
    OpenElement open[MAX_NESTING];
    int depth;
    ARRAY(char) text;
    bool stopped;
} XmlParser;

static Place here(const XmlParser *builder)
{
    return (Place){builder->source, (int)XML_GetCurrentLineNumber(builder->parser),
                   (int)XML_GetCurrentColumnNumber(builder->parser) + 1};
}

/* `reason` is NULL if it has been reported. */
static void stop(XmlParser *builder, const char *reason)
{
    if (reason) {
        reportError(builder->loader->reader->diagnostics, here(builder), "%s", reason);
    }
    builder->stopped = true;
    XML_StopParser(builder->parser, XML_FALSE);
}

static const XmlRule *findElement(const char *name, const XmlRule *parent)
{
    for (int i = 0; i < COUNT_OF(ELEMENTS) && parent->handling != IGNORED; i++) {
        const XmlRule *element = &ELEMENTS[i];
        if (strcmp(element->name, name) == 0 &&
            (!element->parent || strcmp(element->parent, parent->name) == 0)) {
            return element;
        }
    }
    return &UNKNOWN;
}

static void addText(XmlParser *builder, const OpenElement *open, const char *key, const char *text,
                    size_t length)
{
    Arena *arena = builder->loader->arena;
    if (!findValue(open->node, key)) {
        addNamed(builder->loader->arena, open->node, arenaString(arena, key),
                 newText(builder->loader->arena, arenaText(arena, text, length), open->place));
    }
}

static const char *keyFor(const XmlRule *element, const char *attribute)
{
    for (int i = 0; i < COUNT_OF(MERGED_ATTRIBUTES) && element->handling == MERGED; i++) {
        if (strcmp(MERGED_ATTRIBUTES[i][0], attribute) == 0) {
            return MERGED_ATTRIBUTES[i][1];
        }
    }
    return element->handling == MERGED ? NULL : attribute;
}

static void addAttributes(XmlParser *builder, const OpenElement *open, const char **attributes)
{
    int count = XML_GetSpecifiedAttributeCount(builder->parser) / 2;
    if (count > MOST_ATTRIBUTES) {
        stop(builder, formatLine("more than the limit of %d attributes", MOST_ATTRIBUTES).text);
    } else if (!spend(builder->loader, BUDGET_VALUES, 1 + count, open->place)) {
        stop(builder, NULL);
    }
    if (open->element.type) {
        addText(builder, open, "type", open->element.type, strlen(open->element.type));
    }
    for (; *attributes && !builder->stopped; attributes += 2) {
        const char *key = keyFor(&open->element, attributes[0]);
        if (key) {
            addText(builder, open, key, attributes[1], strlen(attributes[1]));
        }
    }
}

static void appendChars(XmlParser *builder, const char *text, int length)
{
    ARRAY_RESERVE(&builder->text, builder->text.count + length);
    memcpy(builder->text.items + builder->text.count, text, (size_t)length);
    builder->text.count += length;
}

static void addCell(XmlParser *builder, const char **attributes)
{
    while (*attributes && strcmp(*attributes, "gid") != 0) {
        attributes += 2;
    }
    const char *gid = *attributes ? attributes[1] : "0";
    appendChars(builder, gid, (int)strlen(gid));
    appendChars(builder, ",", 1);
}

static Node *addChild(XmlParser *builder, Node *parent, const OpenElement *open)
{
    Node *child = newNode(builder->loader->arena, NODE_MAP, open->place);
    Node *holder = (Node *)findValue(parent, open->element.key);
    if (!holder) {
        holder = open->element.handling == SINGLE
                     ? child
                     : newNode(builder->loader->arena, NODE_LIST, open->place);
        addNamed(builder->loader->arena, parent, open->element.key, holder);
    }
    if (holder->kind == NODE_LIST) {
        addNode(builder->loader->arena, holder, NULL, child);
    }
    return child;
}

static OpenElement openRoot(XmlParser *builder, const char *name)
{
    name = arenaString(builder->loader->arena, name);
    return (OpenElement){{name, .handling = SINGLE, .type = name},
                         newNode(builder->loader->arena, NODE_MAP, here(builder)),
                         here(builder)};
}

static OpenElement openChild(XmlParser *builder, const OpenElement *parent, const char *name)
{
    OpenElement open = {*findElement(name, &parent->element), parent->node, here(builder)};
    if (open.element.key) {
        open.node = addChild(builder, parent->node, &open);
    }
    if (open.element.textKey) {
        builder->text.count = 0;
    }
    return open;
}

static void onStart(void *context, const char *name, const char **attributes)
{
    XmlParser *builder = context;
    if (builder->depth == MAX_NESTING) {
        stop(builder, formatLine("nested deeper than the limit of %d", MAX_NESTING).text);
        return;
    }
    OpenElement *open = &builder->open[builder->depth++];
    *open = builder->depth == 1 ? openRoot(builder, name) : openChild(builder, open - 1, name);
    if (open->element.handling == CELL) {
        addCell(builder, attributes);
    } else if (open->element.handling != IGNORED) {
        addAttributes(builder, open, attributes);
    }
}

static void onEnd(void *context, const char *name)
{
    (void)name;
    XmlParser *builder = context;
    const OpenElement *open = builder->stopped ? NULL : &builder->open[--builder->depth];
    if (open && open->element.textKey) {
        addText(builder, open, open->element.textKey, builder->text.items,
                (size_t)builder->text.count);
        builder->text.count = 0;
    }
}

static void onText(void *context, const char *text, int length)
{
    XmlParser *builder = context;
    if (builder->open[builder->depth - 1].element.textKey) {
        appendChars(builder, text, length);
    }
}

/* Entities and default attributes can both expand a few lines to gigabytes. Tiled writes
 * neither. */
static void onDoctype(void *context, const char *name, const char *system, const char *public,
                      int hasDeclarations)
{
    (void)name;
    (void)system;
    (void)public;
    if (hasDeclarations) {
        stop(context, "entity declarations are not allowed; remove the DOCTYPE");
    }
}

/* Expat takes seconds to gather a million attributes before it shows us their element. Text may
 * hold equals signs too, so this is generous, and addAttributes() is exact. */
static bool hasTooManyAttributes(Bytes bytes)
{
    int signs = 0;
    for (size_t i = 0; i < bytes.size && signs <= 100 * MOST_ATTRIBUTES; i++) {
        signs = bytes.data[i] == '<' ? 0 : signs + (bytes.data[i] == '=');
    }
    return signs > 100 * MOST_ATTRIBUTES;
}

static void reportSyntax(const XmlParser *builder, Bytes bytes)
{
    Diagnostics *diagnostics = builder->loader->reader->diagnostics;
    enum XML_Error error = XML_GetErrorCode(builder->parser);
    if (bytes.size == 0) {
        reportError(diagnostics, here(builder), "the file is empty; save it again from Tiled");
    } else if (!builder->open[0].node && bytes.data[strspn(bytes.data, WHITE_SPACE)] != '<') {
        reportError(diagnostics, here(builder),
                    "expected UTF-8 text that starts with '<' for XML or '{' for JSON");
    } else if (error == XML_ERROR_TAG_MISMATCH) {
        reportError(diagnostics, builder->open[builder->depth - 1].place,
                    "this is not valid XML: this element is not closed by the tag on line %d",
                    here(builder).line);
    } else {
        reportError(diagnostics, here(builder), "this is not valid XML: %s",
                    XML_ErrorString(error));
    }
}

const Node *parseTiledXml(TiledLoader *loader, const Source *source, Bytes bytes)
{
    if (hasTooManyAttributes(bytes)) {
        reportFileError(loader->reader->diagnostics, source->path,
                        "an element has more than the limit of %d attributes", MOST_ATTRIBUTES);
        return NULL;
    }
    XmlParser builder = {.loader = loader, .source = source, .parser = XML_ParserCreate(NULL)};
    ARRAY_RESERVE(&builder.text, 1);
    XML_SetUserData(builder.parser, &builder);
    XML_SetElementHandler(builder.parser, onStart, onEnd);
    XML_SetCharacterDataHandler(builder.parser, onText);
    XML_SetStartDoctypeDeclHandler(builder.parser, onDoctype);
    bool parsed = XML_Parse(builder.parser, bytes.data, (int)bytes.size, XML_TRUE) == XML_STATUS_OK;
    if (!parsed && !builder.stopped) {
        reportSyntax(&builder, bytes);
    }
    XML_ParserFree(builder.parser);
    ARRAY_FREE(&builder.text);
    return parsed ? builder.open[0].node : NULL;
}
