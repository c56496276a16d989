#include "editor/forms/summaries.h"

#include "base/number.h"
#include "data/field_values.h"
#include "editor/forms/field_kinds.h"
#include "editor/forms/field_options.h"

static bool readTileNode(const Node *node, Point *tile)
{
    if (!node || node->kind != NODE_LIST || node->entries.count != 2) {
        return false;
    }
    const char *end = NULL;
    double x = parseNumber(itemOf(node, 0)->text, &end);
    double y = parseNumber(itemOf(node, 1)->text, &end);
    bool isOnMap = x >= 0 && y >= 0 && x < MAX_MAP_SIZE && y < MAX_MAP_SIZE;
    *tile = isOnMap ? (Point){(int)x, (int)y} : (Point){0, 0};
    return isOnMap;
}

static bool readAreaNode(const Node *node, Box *box)
{
    Point from;
    Point to;
    if (!readTileNode(findValue(node, "from"), &from) ||
        !readTileNode(findValue(node, "to"), &to)) {
        return false;
    }
    *box = boxAroundBoth((Box){from, from}, (Box){to, to});
    return true;
}

static bool holdsPages(const Field *field, const Node *value)
{
    Field entry = entryFieldOf(field);
    return controlKindOf(field, value) == CONTROL_LIST &&
           controlKindOf(&entry, NULL) == CONTROL_RECORD;
}

/* It is never split between lines. */
static Line describeFormTile(Point tile)
{
    return formatLine("[%d," NO_BREAK_SPACE "%d]", tile.x, tile.y);
}

static Line summariseValue(const FormView *view, const Field *field, const Node *value)
{
    ControlKind kind = controlKindOf(field, value);
    Box box;
    if (kind == CONTROL_PROSE && !hasSuggestions(field)) {
        return formatLine("“%s”", value->text);
    }
    if (field->keysByChoice || (kind == CONTROL_OPTION && field->type == FIELD_REF)) {
        const char *name = optionOfValue(view->editor, field, value->text).label;
        return formatLine("%s", name ? name : value->text);
    }
    if (kind == CONTROL_SWITCH && indexOfName(TRUTHS, value->text) % 2 == 1) {
        return formatLine("%s", field->key);
    }
    if (kind == CONTROL_TILE && readTileNode(value, &box.from)) {
        return describeFormTile(box.from);
    }
    if (readAreaNode(countFormItems(value) == 1 ? itemOf(value, 0) : NULL, &box)) {
        return samePoint(box.from, box.to) ? describeFormTile(box.from)
                                           : formatLine("%s–%s", describeFormTile(box.from).text,
                                                        describeFormTile(box.to).text);
    }
    return formatLine("%s %s", field->key, formatYamlLine(view->arena, value));
}

static void appendSummary(Line *line, const char *separator, Line part)
{
    appendText(line, *line->text ? separator : "");
    appendText(line, part.text);
}

Line summariseRecord(const FormView *view, const Schema *schema, const Node *record)
{
    Line line = {""};
    Line inner = {""};
    for (int i = 0; i < schema->fieldCount; i++) {
        const Field *field = &schema->fields[i];
        const Node *value = givenValue(record, field->key);
        if (value && holdsPages(field, value)) {
            for (int j = 0; j < minInt(countFormItems(value), 4); j++) {
                appendSummary(&inner, "; ", summariseRecord(view, field->schema, itemOf(value, j)));
            }
        } else if (value && strcmp(field->key, "mood") != 0) { /* the picture shows that */
            Line part = summariseValue(view, field, value);
            /* "round 2" says all that "round · round 2" does. */
            line = strcmp(line.text, field->key) == 0 ? (Line){""} : line;
            appendSummary(&line, " · ", part);
        }
    }
    if (*inner.text) {
        appendSummary(&line, " » ", inner);
    }
    return line;
}

ChooserOption pictureOfRecord(const FormView *view, const Schema *schema, const Node *record)
{
    ChooserOption picture = {.value = ""};
    for (int i = 0; i < schema->fieldCount && !picture.icon; i++) {
        const Field *field = &schema->fields[i];
        const Node *value = givenValue(record, field->key);
        if (value && holdsPages(field, value)) {
            picture = pictureOfRecord(view, field->schema, itemOf(value, 0));
        } else if (value && value->kind == NODE_TEXT) {
            picture = optionOfValue(view->editor, field, value->text);
        }
    }
    const Node *mood = givenValue(record, "mood");
    if (picture.icon && mood) {
        Line variant = findVariant(view->editor->draft->content->files, picture.icon, mood->text);
        picture.icon = *variant.text ? arenaString(view->arena, variant.text) : picture.icon;
    }
    return picture;
}

void highlightValue(Editor *editor, const Field *field, const Node *value, Colour colour)
{
    ControlKind kind = value ? controlKindOf(field, value) : CONTROL_YAML;
    Field entry = entryFieldOf(field);
    Box box;
    if (kind == CONTROL_TILE && readTileNode(value, &box.from)) {
        highlightTiles(editor, (Box){box.from, box.from}, colour, field->key);
    } else if (kind == CONTROL_AREA && readAreaNode(value, &box)) {
        highlightTiles(editor, box, colour, field->key);
    }
    for (int i = 0; kind == CONTROL_LIST && i < countFormItems(value); i++) {
        highlightValue(editor, &entry, itemOf(value, i), colour);
    }
    for (int i = 0; kind == CONTROL_RECORD && i < field->schema->fieldCount; i++) {
        const Field *inner = &field->schema->fields[i];
        highlightValue(editor, inner, findValue(value, inner->key), colour);
    }
}
