/* A mask is a block of text or a list of rows. Spaces and blank lines mean nothing, so every row
 * must have the same number of marks. */
#include "content/definitions/mask.h"

#include <stdlib.h>
#include <string.h>

#include "base/number.h"
#include "data/field_values.h"
#include "data/node_builder.h"
#include "rules/state/definitions.h"

enum { WIDEST_MASK = 2 * MAX_RANGE + 1 };

typedef LIST(const Point) Mask;

typedef struct Drawing {
    ARRAY(Point) hits;
    Point size, target;
    int targets;
    Line fault;
} Drawing;

static void addRow(Drawing *drawing, const char *row, size_t length)
{
    Point tile = {0, drawing->size.y};
    for (size_t i = 0; i < length && !*drawing->fault.text; i++) {
        if (strchr(WHITE_SPACE, row[i])) {
            continue;
        }
        if (!strchr("xX#.@+", row[i])) {
            drawing->fault =
                formatLine("row %d of the mask may hold only x (hit), . (not hit), @ (the target) "
                           "and + (a target that is not hit)",
                           tile.y + 1);
        } else if (tile.x == WIDEST_MASK || tile.y == WIDEST_MASK) {
            drawing->fault = formatLine("the mask is larger than the limit of %dx%d tiles",
                                        WIDEST_MASK, WIDEST_MASK);
        }
        if (strchr("@+", row[i])) {
            drawing->target = tile;
            drawing->targets++;
        }
        if (!strchr(".+", row[i])) {
            ARRAY_PUSH(&drawing->hits, tile);
        }
        tile.x++;
    }
    if (tile.x == 0 || *drawing->fault.text) {
        return;
    }
    if (tile.y > 0 && tile.x != drawing->size.x) {
        drawing->fault =
            formatLine("row %d of the mask has %s, but the first has %d; fill gaps with '.'",
                       tile.y + 1, counted(tile.x, "tile").text, drawing->size.x);
    }
    drawing->size = (Point){tile.x, tile.y + 1};
}

static void addRows(Drawing *drawing, const Node *node)
{
    /* Without the '|', YAML joins the rows into one line. */
    if (node->kind != NODE_TEXT || (!node->isBlock && strchr(node->text, ' '))) {
        drawing->fault =
            formatLine("write 'mask: |' and then the rows, indented, each on its own line");
    }
    for (const char *row = node->text; *row && !*drawing->fault.text;) {
        size_t length = strcspn(row, "\n");
        addRow(drawing, row, length);
        row += length + (row[length] == '\n');
    }
}

/* Makes the hits into offsets from the target. */
static void centreOnTarget(Drawing *drawing)
{
    if (drawing->targets == 0) {
        drawing->target = (Point){drawing->size.x / 2, drawing->size.y / 2};
    }
    if (drawing->hits.count == 0) {
        drawing->fault = formatLine("the mask hits nothing; mark tiles with x");
    } else if (drawing->targets > 1) {
        drawing->fault = formatLine("the mask has %d targets; keep one @ or +", drawing->targets);
    } else if (drawing->targets == 0 && (drawing->size.x % 2 == 0 || drawing->size.y % 2 == 0)) {
        drawing->fault = formatLine("the mask has no middle tile; mark the target with @");
    }
    for (int i = 0; i < drawing->hits.count && !*drawing->fault.text; i++) {
        if (!withinRange(drawing->hits.items[i], drawing->target, MAX_RANGE)) {
            drawing->fault =
                formatLine("the mask reaches further than the limit of %d tiles", MAX_RANGE);
        }
        drawing->hits.items[i] = subtractPoints(drawing->hits.items[i], drawing->target);
    }
}

static void readMask(const ValueRead *value)
{
    const Node *node = value->node;
    Drawing drawing = {0};
    for (int i = 0; i < (node->kind == NODE_LIST ? node->entries.count : 1); i++) {
        addRows(&drawing, itemOf(node, i));
    }
    if (!*drawing.fault.text) {
        centreOnTarget(&drawing);
    }
    if (*drawing.fault.text) {
        reportError(value->reader->diagnostics, node->place, "%s", drawing.fault.text);
    } else {
        Mask mask = {arenaCopy(value->reader->arena, drawing.hits.items, (size_t)drawing.hits.count,
                               sizeof(Point)),
                     drawing.hits.count};
        memcpy(value->member, &mask, sizeof mask);
    }
    ARRAY_FREE(&drawing.hits);
}

static const Node *writeMask(Arena *arena, const Field *field, const void *member)
{
    (void)field;
    Mask mask;
    memcpy(&mask, member, sizeof mask);
    Box box = {0};
    for (int i = 0; i < mask.count; i++) {
        Point hit = mask.items[i];
        box = (Box){{minInt(box.from.x, hit.x), minInt(box.from.y, hit.y)},
                    {maxInt(box.to.x, hit.x), maxInt(box.to.y, hit.y)}};
    }
    Node *rows = makeList(arena);
    for (int y = box.from.y, next = 0; y <= box.to.y; y++) {
        Line row = {""};
        for (int x = box.from.x; x <= box.to.x; x++) {
            bool isHit = next < mask.count && samePoint(mask.items[next], (Point){x, y});
            appendBytes(&row, (x == 0 && y == 0 ? "+@" : ".x") + isHit, 1);
            next += isHit;
        }
        addItem(arena, rows, makeText(arena, row.text));
    }
    return mask.count > 0 ? rows : makeText(arena, NULL);
}

const Codec MASK_CODEC = {
    .read = readMask,
    .write = writeMask,
    .noun = "rows of text",
    .jsonSchema = "{\"type\": [\"string\", \"array\"], \"pattern\": \"^[xX#.@+\\\\s]+$\", "
                  "\"items\": {\"type\": \"string\", \"pattern\": \"^[xX#.@+]+$\"}}"};
