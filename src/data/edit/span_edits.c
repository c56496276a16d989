#include "data/edit/span_edits.h"

#include <string.h>

#include "base/point.h"
#include "data/edit/yaml_edit.h"
#include "data/edit/yaml_format.h"
#include "data/node_builder.h"

typedef struct Extent {
    int start, end;
} Extent;

static int startOfLine(const EditedText *file, int at)
{
    while (at > 0 && !strchr("\r\n", file->text.data[at - 1])) {
        at--;
    }
    return at;
}

static int endOfLine(const EditedText *file, int at)
{
    return at + (int)strcspn(file->text.data + at, "\r\n");
}

static int startOfNextLine(const EditedText *file, int at)
{
    const char *text = file->text.data;
    at = endOfLine(file, at);
    return at + (!text[at] ? 0 : text[at] == '\r' && text[at + 1] == '\n' ? 2 : 1);
}

/* `at` is the start of a line other than the first. */
static int startOfLineAbove(const EditedText *file, int at)
{
    const char *text = file->text.data;
    return startOfLine(file, at - (at > 1 && text[at - 2] == '\r' && text[at - 1] == '\n' ? 2 : 1));
}

static int columnAt(const EditedText *file, int at)
{
    return at - startOfLine(file, at);
}

static int skipSpaces(const EditedText *file, int at)
{
    return at + (int)strspn(file->text.data + at, " \t");
}

static bool startsItsLine(const EditedText *file, int at)
{
    return skipSpaces(file, startOfLine(file, at)) == at;
}

/* Whether there are only spaces from there to the end of the line. */
static bool isBlankFrom(const EditedText *file, int at)
{
    return skipSpaces(file, at) == endOfLine(file, at);
}

static bool followsBlankLine(const EditedText *file, int lineStart)
{
    return lineStart > 0 && isBlankFrom(file, startOfLineAbove(file, lineStart));
}

static void putExtent(TextBuffer *buffer, const EditedText *file, int start, int end)
{
    /* Rare syntax, such as a key after a '?', can put these out of order. The check of the result
     * then refuses the edit. */
    bufferBytes(buffer, file->text.data + start, (size_t)maxInt(0, end - start));
}

/* Frees the buffer. Each "\n" of it that has no "\r" becomes the file's own line end. */
static void splice(EditedText *file, int start, int end, TextBuffer *with)
{
    TextBuffer result = {0};
    ARRAY_RESERVE(&result, (int)file->text.size + with->count);
    putExtent(&result, file, 0, start);
    for (int from = 0; from < with->count;) {
        const char *found = memchr(with->items + from, '\n', (size_t)(with->count - from));
        int to = found ? (int)(found - with->items) : with->count;
        bufferBytes(&result, with->items + from, (size_t)(to - from));
        bufferText(&result, !found ? "" : to > 0 && found[-1] == '\r' ? "\n" : file->lineEnd);
        from = to + 1;
    }
    putExtent(&result, file, end, (int)file->text.size);
    ARRAY_FREE(with);
    file->text = takeBuffer(&result, file->arena);
}

static void spliceText(EditedText *file, int start, int end, const char *text)
{
    TextBuffer buffer = {0};
    bufferText(&buffer, text);
    splice(file, start, end, &buffer);
}

/* The end of a block entry's last line, counting the comments that are indented under it. */
static int endOfEntry(const EditedText *file, const SpanEntry *entry)
{
    int end = endOfLine(file, entry->value->end);
    for (int line = startOfNextLine(file, end); file->text.data[line];
         line = startOfNextLine(file, line)) {
        int first = skipSpaces(file, line);
        if (file->text.data[first] == '#' && first - line > columnAt(file, entry->start)) {
            end = endOfLine(file, line);
        } else if (!isBlankFrom(file, line)) {
            break;
        }
    }
    return end;
}

/* The start of a block entry's first line, counting the comments directly above it. Those at the
 * top of the file are about the file. */
static int startOfEntry(const EditedText *file, const Span *collection, int index)
{
    int start = collection->entries.items[index].start;
    int line = startOfLine(file, start);
    while (line > 0 && (collection->parent || index > 0)) {
        int above = startOfLineAbove(file, line);
        int first = skipSpaces(file, above);
        if (file->text.data[first] != '#' || first - above != columnAt(file, start)) {
            break;
        }
        line = above;
    }
    return line;
}

static bool hasBlockParent(const Span *span)
{
    return span->parent && span->parent->isBlock && entryOfSpan(span);
}

static bool hasProperties(const Span *span)
{
    return span->propertiesEnd > span->start;
}

/* Where the value of a block entry may start. */
static int headOfSpan(const Span *span)
{
    return hasProperties(span) ? span->propertiesEnd : entryOfSpan(span)->head;
}

static BlockSlot slotOfSpan(const EditedText *file, const Span *span, const Node *value)
{
    const SpanEntry *entry = entryOfSpan(span);
    BlockSlot slot = {.indent = columnAt(file, entry->start),
                      .column = columnAt(file, headOfSpan(span)),
                      .isItem = !entry->key && !hasProperties(span)};
    bool isRecord = !span->parent->parent && value->kind == NODE_MAP;
    slot.prefersBlock = isRecord || (span->isBlock && span->written->kind == value->kind);
    slot.innerIndent = slot.indent + YAML_INDENT;
    if (span->isBlock && span->written->kind == value->kind) {
        int firstLine = startOfNextLine(file, span->contentStart);
        int first = span->entries.count > 0
                        ? span->contentStart
                        : firstLine + (int)strspn(file->text.data + firstLine, " \r\n");
        bool isDeeper = first < span->end && columnAt(file, first) > slot.indent;
        slot.innerIndent = isDeeper ? columnAt(file, first) : slot.innerIndent;
    }
    return slot;
}

/* The comment at the end of the line on which the value's key or dash is, with its spaces. */
static Extent commentBesideSpan(const EditedText *file, const Span *span)
{
    int start = span->end;
    if (span->isBlock && span->entries.count == 0) {
        start = span->contentStart + (int)strcspn(file->text.data + span->contentStart, " \t\r\n");
    } else if (span->isBlock && startsItsLine(file, span->contentStart)) {
        start = headOfSpan(span);
    }
    return (Extent){start, isBlankFrom(file, start) ? start : endOfLine(file, start)};
}

static void replaceLines(EditedText *file, const Span *span, const Node *value, BlockSlot slot,
                         const char *prefix)
{
    TextBuffer lines = {0};
    putInSlot(&lines, value, slot);
    const char *written = takeBuffer(&lines, file->arena).data;
    size_t firstLength = strcspn(written, "\n");
    Extent comment = commentBesideSpan(file, span);
    TextBuffer buffer = {0};
    bufferText(&buffer, prefix);
    bufferBytes(&buffer, written, firstLength);
    putExtent(&buffer, file, comment.start, comment.end);
    bufferBytes(&buffer, written + firstLength, strlen(written + firstLength) - 1);
    splice(file, headOfSpan(span), endOfLine(file, span->end), &buffer);
}

static void replaceInLine(EditedText *file, const Span *span, const Node *value, const char *anchor)
{
    TextBuffer buffer = {0};
    bufferText(&buffer, span->contentStart == span->end ? " " : "");
    bufferText(&buffer, anchor ? arenaFormat(file->arena, "&%s ", anchor) : "");
    bool inFlow = span->parent && span->parent->isFlow;
    if (value->kind == NODE_TEXT) {
        putScalar(&buffer, value, inFlow, span->quote);
    } else {
        putFlow(&buffer, value, inFlow);
    }
    splice(file, span->contentStart, span->end, &buffer);
}

static void replaceRoot(EditedText *file, const Span *span, const Node *value)
{
    spliceText(file, span->contentStart, startOfNextLine(file, span->end),
               formatYaml(file->arena, value).data);
}

void replaceSpan(EditedText *file, const Span *span, const Node *value, const char *anchor)
{
    if (!span->parent) {
        replaceRoot(file, span, value);
        return;
    }
    if (span->written->isBlock && value->kind == NODE_TEXT && strchr(value->text, '\n')) {
        value = arenaCopy(file->arena, value, 1, sizeof *value);
        ((Node *)value)->isBlock = true;
    }
    bool staysInFlow = !hasBlockParent(span) || (span->isFlow && span->entries.count > 0 &&
                                                 span->written->kind == value->kind);
    BlockSlot slot = staysInFlow ? (BlockSlot){0} : slotOfSpan(file, span, value);
    slot.isItem &= !anchor;
    slot.prefersBlock &= !span->target;
    if (!staysInFlow && (span->isBlock || needsBlock(value, slot))) {
        replaceLines(file, span, value, slot,
                     anchor ? arenaFormat(file->arena, " &%s", anchor) : "");
    } else {
        replaceInLine(file, span, value, anchor);
    }
}

void replaceKey(EditedText *file, const Span *key, const char *name)
{
    TextBuffer buffer = {0};
    putKey(&buffer, name);
    splice(file, key->contentStart, key->end, &buffer);
}

/* Its lines move right, to make room for the dash. */
static void wrapBlockMap(EditedText *file, const Span *span)
{
    TextBuffer buffer = {0};
    int end = endOfLine(file, span->end);
    bufferText(&buffer, "- ");
    for (int line = span->contentStart; line < end; line = startOfNextLine(file, line)) {
        bufferSpaces(&buffer,
                     line == span->contentStart || isBlankFrom(file, line) ? 0 : YAML_INDENT);
        putExtent(&buffer, file, line, minInt(end, startOfNextLine(file, line)));
    }
    splice(file, span->contentStart, end, &buffer);
}

void wrapSpan(EditedText *file, const Span *span)
{
    if (span->isBlock && span->entries.count > 0) {
        wrapBlockMap(file, span);
    } else if (span->isFlow || span->target || span->quote) {
        spliceText(file, span->end, span->end, "]");
        spliceText(file, span->start, span->start, "[");
    } else {
        Node *list = makeList(file->arena);
        addItem(file->arena, list, span->written);
        replaceSpan(file, span, list, NULL);
    }
}

static void insertInFlow(EditedText *file, const Span *collection, int index, const Node *more)
{
    const SpanEntry *entries = collection->entries.items;
    int count = collection->entries.count;
    int near = count > 0 ? entries[minInt(index, count - 1)].start : 0;
    bool isOneToALine = count > 0 && startsItsLine(file, near);
    const char *separator =
        isOneToALine ? arenaFormat(file->arena, ",\n%*s", columnAt(file, near), "") : ", ";
    TextBuffer buffer = {0};
    bufferText(&buffer, count > 0 && index == count ? separator : "");
    putFlowEntries(&buffer, more, separator);
    bufferText(&buffer, index < count ? separator : "");
    int at = count == 0      ? collection->contentStart + 1
             : index < count ? entries[index].start
                             : entries[count - 1].value->end;
    splice(file, at, at, &buffer);
}

/* Whether blank lines part the entries: as they do now, or as they should in a file of records. */
static bool isSpacedOut(const EditedText *file, const Span *collection, const Node *more)
{
    int last = collection->entries.count - 1;
    if (last > 0) {
        return followsBlankLine(file, startOfEntry(file, collection, last));
    }
    const Span *only = collection->entries.items[0].value;
    return !collection->parent && only->isBlock && only->written->kind == NODE_MAP &&
           more->entries.items[0].value->kind == NODE_MAP;
}

static void insertInBlock(EditedText *file, const Span *collection, int index, const Node *more)
{
    int count = collection->entries.count;
    const SpanEntry *near = &collection->entries.items[minInt(index, count - 1)];
    bool isAmongBlocks = near->value->isBlock && near->value->written->kind == NODE_MAP;
    int indent = columnAt(file, near->start);
    TextBuffer lines = {0};
    putBlockEntries(&lines, more, indent, !collection->parent || (isAmongBlocks && !near->key));
    const char *text = takeBuffer(&lines, file->arena).data;
    const char *gap = isSpacedOut(file, collection, more) ? "\n" : "";
    if (index == count) {
        int at = startOfNextLine(file, endOfEntry(file, near));
        spliceText(file, at, at, arenaFormat(file->arena, "%s%s", gap, text));
    } else if (startsItsLine(file, near->start)) {
        int at = startOfEntry(file, collection, index);
        spliceText(file, at, at, arenaFormat(file->arena, "%s%s", text, gap));
    } else {
        spliceText(file, near->start, near->start,
                   arenaFormat(file->arena, "%s%*s", text + indent, indent, ""));
    }
}

/* A record on one line that gains a list of records, as a trigger gains its actions, becomes a
 * block, unless that would lose an anchor or an alias. */
static bool outgrowsItsLine(const EditedText *file, const Span *map, const Node *more)
{
    const char *text = file->text.data + map->contentStart;
    return map->written->kind == NODE_MAP && hasBlockParent(map) && holdsRecords(more) &&
           (int)strcspn(text, "&*!\r\n") >= map->end - map->contentStart;
}

void insertEntries(EditedText *file, const Span *collection, int index, const Node *more)
{
    bool isBare = collection->end - collection->contentStart == (int)strlen("[]");
    if (collection->isBlock) {
        insertInBlock(file, collection, index, more);
    } else if (isBare) {
        replaceSpan(file, collection, more, NULL);
    } else if (outgrowsItsLine(file, collection, more)) {
        const Node *whole = overlayNodes(file->arena, collection->written, more);
        replaceLines(file, collection, whole, slotOfSpan(file, collection, whole), "");
    } else {
        insertInFlow(file, collection, index, more);
    }
}

static void removeFromFlow(EditedText *file, const Span *collection, int index)
{
    const SpanEntry *entry = &collection->entries.items[index];
    int start = entry->start;
    int end = entry->value->end;
    int comma = skipBlanks(file->text.data, end);
    bool hasComma = file->text.data[comma] == ',';
    end = hasComma ? skipSpaces(file, comma + 1) : end;
    if (startsItsLine(file, start) && isBlankFrom(file, end)) {
        start = startOfLine(file, start);
        end = startOfNextLine(file, end);
    } else if (index > 0 && !startsItsLine(file, start) && (!hasComma || isBlankFrom(file, end))) {
        start = entry[-1].value->end;
        end = entry->value->end;
    }
    spliceText(file, start, end, "");
}

static void removeFromBlock(EditedText *file, const Span *collection, int index)
{
    const SpanEntry *entry = &collection->entries.items[index];
    int end = endOfEntry(file, entry);
    bool isOnlyEntry = collection->entries.count == 1;
    const char *empty = entry->key ? "{}" : "[]";
    if (!startsItsLine(file, entry->start)) {
        int next = end + (int)strspn(file->text.data + end, " \r\n");
        end = !isOnlyEntry && next == entry[1].start ? next : end;
        spliceText(file, entry->start, end, isOnlyEntry ? empty : "");
        return;
    }
    int start = startOfLine(file, entry->start);
    end = startOfNextLine(file, end);
    bool leavesTwoBlanks = followsBlankLine(file, start) && isBlankFrom(file, end);
    spliceText(file, leavesTwoBlanks ? startOfLineAbove(file, start) : start, end, "");
    if (isOnlyEntry && collection->parent) {
        int head = headOfSpan(collection);
        spliceText(file, head, head, formatLine(" %s", empty).text);
    }
}

void removeEntry(EditedText *file, const Span *collection, int index)
{
    (collection->isFlow ? removeFromFlow : removeFromBlock)(file, collection, index);
}

static Extent extentOfEntry(const EditedText *file, const Span *collection, int index)
{
    const SpanEntry *entry = &collection->entries.items[index];
    if (collection->isFlow) {
        return (Extent){entry->start, entry->value->end};
    }
    bool takesWholeLines = startsItsLine(file, collection->entries.items[0].start);
    return (Extent){takesWholeLines ? startOfEntry(file, collection, index) : entry->start,
                    endOfEntry(file, entry)};
}

/* The entries change places, and what is between them stays where it is. */
void moveEntry(EditedText *file, const Span *collection, int from, int to)
{
    int first = minInt(from, to);
    int last = maxInt(from, to);
    TextBuffer buffer = {0};
    for (int i = first; i <= last; i++) {
        Extent moved = extentOfEntry(file, collection, i == to ? from : from < to ? i + 1 : i - 1);
        putExtent(&buffer, file, moved.start, moved.end);
        if (i < last) {
            putExtent(&buffer, file, extentOfEntry(file, collection, i).end,
                      extentOfEntry(file, collection, i + 1).start);
        }
    }
    splice(file, extentOfEntry(file, collection, first).start,
           extentOfEntry(file, collection, last).end, &buffer);
}

void appendRoot(EditedText *file, const Node *root)
{
    int end = (int)file->text.size;
    spliceText(file, end, end, formatYaml(file->arena, root).data);
}
