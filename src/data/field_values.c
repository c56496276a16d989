/* Each FieldType has a row in TYPES, with its reader, its size and its description for messages. */
#include "data/field_values.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "base/colour.h"
#include "base/number.h"
#include "base/point.h"
#include "data/catalogue.h"

const char *const TRUTHS[] = {"false", "true", "no", "yes", "off", "on", NULL};

static bool reportWrongValue(const ValueRead *value, Line hint)
{
    const Field *field = value->field;
    const char *noun =
        field->type == FIELD_REF ? value->reader->catalogues[field->catalogue].noun : NULL;
    reportError(value->reader->diagnostics, value->node->place, "'%s' must be %s, not %s%s",
                value->field->key, describeField(field, noun).text, describeNode(value->node).text,
                hint.text);
    return false;
}

bool expectValue(const ValueRead *value, bool good)
{
    return good || reportWrongValue(value, (Line){""});
}

/* Reads a number in the field's range from the start of *text, and steps past it and any spaces. */
static bool scanNumber(const Field *field, const char **text, double *number)
{
    const char *end = NULL;
    *number = parseNumber(*text, &end);
    bool good = end != *text && *number >= field->min && *number <= field->max;
    *text += (size_t)(end - *text) + strspn(end, " ");
    return good;
}

static bool scanInt(const Field *field, const char **text, int *whole)
{
    const char *start = *text;
    double number = 0;
    if (!scanNumber(field, text, &number) || number != (int)number) {
        return false;
    }
    *whole = (int)number;
    /* Refuse "1.000", which means a thousand in some countries and one in others. */
    const char *point = memchr(start, '.', (size_t)(*text - start));
    return !point || strspn(point + 1, "0") != 3;
}

/* A field that can be negative is a bonus or a penalty, where a sign is natural. Anywhere else,
 * "+5" looks as if it added to the old value. */
static void warnOfPlus(const ValueRead *value)
{
    if (value->text[0] == '+' && value->field->min >= 0) {
        reportWarning(
            value->reader->diagnostics, value->node->place,
            "this sets '%s' to %.60s, and does not add to it; write the new value without "
            "the '+'",
            value->field->key, value->text + 1);
    }
}

static void readInt(const ValueRead *value)
{
    const char *text = value->text;
    int number = 0;
    if (expectValue(value, scanInt(value->field, &text, &number) && !*text)) {
        warnOfPlus(value);
        *(int *)value->member = number;
    }
}

static void readNumber(const ValueRead *value)
{
    const char *text = value->text;
    double number = 0;
    if (expectValue(value, scanNumber(value->field, &text, &number) && !*text)) {
        warnOfPlus(value);
        *(double *)value->member = number;
    }
}

static void readBool(const ValueRead *value)
{
    int truth = indexOfName(TRUTHS, value->text);
    if (expectValue(value, truth >= 0)) {
        *(bool *)value->member = truth % 2;
    }
}

static void readText(const ValueRead *value)
{
    if (expectValue(value, value->node->kind == NODE_TEXT)) {
        checkTextIsWhole(value->node, value->reader->diagnostics);
        *(const char **)value->member = value->text;
    }
}

static int chooseName(const ValueRead *value)
{
    int index = indexOfName(value->field->names, value->text);
    if (index < 0) {
        Suggestion suggestion = {.word = value->text};
        for (const char *const *name = value->field->names; *name; name++) {
            considerSuggestion(&suggestion, *name);
        }
        reportWrongValue(value, didYouMean(&suggestion));
    }
    return index;
}

static void readChoice(const ValueRead *value)
{
    int index = chooseName(value);
    if (index >= 0) {
        *(int *)value->member = index;
    }
}

static void readFlags(const ValueRead *value)
{
    const Node *node = value->node;
    if (node->kind != NODE_LIST) {
        int bit = chooseName(value);
        *(unsigned *)value->member |= bit >= 0 ? 1U << bit : 0;
    } else if (node->entries.count > MOST_FLAGS) {
        reportError(value->reader->diagnostics, node->place, "'%s' has %d entries; the limit is %d",
                    value->field->key, node->entries.count, MOST_FLAGS);
        return;
    }
    for (int i = 0; node->kind == NODE_LIST && i < node->entries.count; i++) {
        ValueRead item = *value;
        item.node = itemOf(node, i);
        if (expectValue(&item, item.node->kind != NODE_LIST)) {
            readValue(value->reader, value->field, item.node, value->member);
        }
    }
}

static void readColour(const ValueRead *value)
{
    const char *digits = value->text + (value->text[0] == '#');
    size_t length = strlen(digits);
    if (expectValue(value, (length == 6 || length == 8) &&
                               strspn(digits, "0123456789abcdefABCDEF") == length)) {
        unsigned long rgba = strtoul(digits, NULL, 16);
        rgba = length == 6 ? rgba << 8 | 0xff : rgba;
        *(Colour *)value->member = (Colour){(uint8_t)(rgba >> 24), (uint8_t)(rgba >> 16),
                                            (uint8_t)(rgba >> 8), (uint8_t)rgba};
    }
}

static void readRange(const ValueRead *value)
{
    const char *text = value->text;
    int range[2] = {0};
    bool good = scanInt(value->field, &text, &range[0]);
    range[1] = range[0];
    const char *const enDash = "\xe2\x80\x93";
    if (good && (*text == '-' || strncmp(text, enDash, 3) == 0)) {
        text += *text == '-' ? 1 : 3;
        good = scanInt(value->field, &text, &range[1]) && range[1] >= range[0];
    }
    if (expectValue(value, good && !*text)) {
        warnOfPlus(value);
        memcpy(value->member, range, sizeof range);
    }
}

static void readPoint(const ValueRead *value)
{
    const Node *node = value->node;
    int parts[2] = {0};
    bool good = expectValue(value, node->kind == NODE_LIST && node->entries.count == 2);
    for (int i = 0; i < 2 && good; i++) {
        ValueRead part = *value;
        part.node = itemOf(node, i);
        const char *text = part.node->text;
        good = expectValue(&part, scanInt(value->field, &text, &parts[i]) && !*text);
    }
    if (good) {
        *(Point *)value->member = (Point){parts[0], parts[1]};
    }
}

/* Follows the path a folder at a time, taking the nearest name at each. */
static Line suggestFile(const Files *files, const char *path)
{
    Arena arena = {0};
    Line found = {""};
    for (const char *part = path; *part;) {
        size_t length = strcspn(part, "/");
        Suggestion suggestion = {.word = arenaText(&arena, part, length)};
        Names names = {0};
        listFolder(files, found.text, &arena, &names);
        for (int i = 0; i < names.count; i++) {
            considerSuggestion(&suggestion, names.items[i]);
        }
        ARRAY_FREE(&names);
        if (!suggestion.best) {
            found = (Line){""};
            break;
        }
        appendText(&found, *found.text ? "/" : "");
        appendText(&found, suggestion.best);
        part += length + (part[length] == '/');
    }
    freeArena(&arena);
    bool exists = *found.text && findFile(files, found.text) >= 0;
    return didYouMean(&(Suggestion){.best = exists ? found.text : NULL});
}

static void readFile(const ValueRead *value)
{
    char *path = arenaString(value->reader->arena, value->text);
    for (char *slash = strchr(path, '\\'); slash; slash = strchr(slash, '\\')) {
        *slash = '/';
    }
    path += strncmp(path, "./", 2) == 0 ? 2 : 0;
    if (!expectValue(value, *path)) {
        return;
    }
    if (findFile(value->reader->files, path) >= 0) {
        *(const char **)value->member = path;
    } else if (*path == '/' || strchr(path, ':') || strstr(path, "../")) {
        reportError(value->reader->diagnostics, value->node->place,
                    "'%.200s' is not a path within the mod; start from its top, as in gfx/bog.png",
                    path);
    } else {
        reportError(value->reader->diagnostics, value->node->place,
                    "there is no file '%.200s' in the game or its mods%s", path,
                    hasTooManyErrors(value->reader->diagnostics)
                        ? ""
                        : suggestFile(value->reader->files, path).text);
    }
}

static bool isBroken(const Catalogue *catalogues, CatalogueIndex which)
{
    bool broken = catalogues[which].broken;
    for (int i = 0; i < catalogues[which].members.count; i++) {
        broken |= isBroken(catalogues, catalogues[which].members.items[i]);
    }
    return broken;
}

static const Record *resolveId(const ValueRead *value, CatalogueIndex catalogue)
{
    assert(value->reader->catalogues);
    if (!expectValue(value, value->node->kind == NODE_TEXT)) {
        return NULL;
    }
    const Record *record = findRecord(value->reader->catalogues, catalogue, value->text);
    /* If the catalogue's file could not be parsed, that has been reported, so only count the
     * error. */
    if (!record && !isBroken(value->reader->catalogues, catalogue)) {
        Suggestion suggestion = {.word = value->text};
        if (!hasTooManyErrors(value->reader->diagnostics)) {
            suggestRecord(value->reader->catalogues, catalogue, &suggestion);
        }
        Line leftOut =
            explainLeftOut(value->reader->files, value->reader->catalogues, catalogue, value->text);
        reportError(value->reader->diagnostics, value->node->place, "there is no %s '%.60s'%s",
                    value->reader->catalogues[catalogue].noun, value->text,
                    *leftOut.text ? leftOut.text : didYouMean(&suggestion).text);
    } else if (!record) {
        value->reader->diagnostics->errors++;
    }
    return record;
}

static void readSprite(const ValueRead *value)
{
    if (strpbrk(value->text, "./\\")) {
        readFile(value);
        return;
    }
    const Record *record = resolveId(value, value->reader->spriteCatalogue);
    *(const char **)value->member = record ? record->id : NULL;
}

static void readRef(const ValueRead *value)
{
    const Record *record = resolveId(value, value->field->catalogue);
    void *data = record ? record->data : NULL;
    memcpy(value->member, &data, sizeof data);
}

static void readNested(const ValueRead *value)
{
    readRecord(value->reader, value->field->schema, value->node, value->node->place, value->member);
}

static void readNode(const ValueRead *value)
{
    *(const Node **)value->member = value->node;
}

static const struct {
    void (*read)(const ValueRead *value);
    size_t size;
    const char *noun;
} TYPES[FIELD_TYPE_COUNT] = {
    [FIELD_INT] = {readInt, sizeof(int), "a whole number"},
    [FIELD_NUMBER] = {readNumber, sizeof(double), "a number"},
    [FIELD_BOOL] = {readBool, sizeof(bool), "true or false"},
    [FIELD_TEXT] = {readText, sizeof(char *), "text"},
    [FIELD_CHOICE] = {readChoice, sizeof(int), "one of"},
    [FIELD_FLAGS] = {readFlags, sizeof(unsigned), "a list of any of"},
    [FIELD_COLOUR] = {readColour, sizeof(Colour), "a colour such as \"#ff8800\""},
    [FIELD_RANGE] = {readRange, sizeof(int[2]), "a whole number, or a range such as 3-7,"},
    [FIELD_POINT] = {readPoint, sizeof(Point), "a pair such as [4, 2], each"},
    [FIELD_SPRITE] = {readSprite, sizeof(char *), "a sprite's id or a PNG file"},
    [FIELD_SOUND] = {readFile, sizeof(char *), "an OGG or WAV file"},
    [FIELD_FILE] = {readFile, sizeof(char *), "a file"},
    [FIELD_REF] = {readRef, sizeof(void *), "the id of one"},
    [FIELD_RECORD] = {readNested, 0, "a group of fields"},
    [FIELD_NODE] = {readNode, sizeof(Node *), "a group of fields"},
};

size_t fieldSize(const Field *field)
{
    return field->type == FIELD_RECORD ? field->schema->size : TYPES[field->type].size;
}

Line describeField(const Field *field, const char *recordNoun)
{
    const char *noun = TYPES[field->type].noun;
    if (field->codec && field->codec->noun) {
        return formatLine("%s", field->codec->noun);
    }
    if (field->names) {
        return formatLine("%s %s", noun, listNames(field->names).text);
    }
    if (field->type == FIELD_REF) {
        return formatLine("%s %s", noun, recordNoun);
    }
    return field->max > field->min
               ? formatLine("%s from %s to %s", noun, formatNumber(field->min, 6).text,
                            formatNumber(field->max, 6).text)
               : formatLine("%s", noun);
}

void readValue(Reader *reader, const Field *field, const Node *node, void *member)
{
    assert(field->type < FIELD_TYPE_COUNT && TYPES[field->type].read);
    const char *text = node->text + strspn(node->text, WHITE_SPACE);
    size_t length = trimmedLength(text);
    text = text[length] ? arenaText(reader->arena, text, length) : text;
    ValueRead value = {reader, field, node, text, member};
    (field->codec && field->codec->read ? field->codec->read : TYPES[field->type].read)(&value);
}

bool readValueAs(const ValueRead *value, Field field, void *member)
{
    int errorsBefore = value->reader->diagnostics->errors;
    field.key = value->field->key;
    field.codec = NULL;
    readValue(value->reader, &field, value->node, member);
    return value->reader->diagnostics->errors == errorsBefore;
}
