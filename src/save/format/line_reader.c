/* Reads the lines that lines.c writes. The block is copied once, and then split in place into lines
 * and words. After the first mistake the current word is "", which ends every caller's loop. */
#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "save/format/sections.h"

enum { BLOCK_INDENT = 2 };

static const CatalogueId CATALOGUE_OF_COLUMN[COLUMN_TYPE_COUNT] = {
    [COLUMN_TYPE] = CATALOGUE_ENTITIES,    [COLUMN_ABILITY] = CATALOGUE_ABILITIES,
    [COLUMN_STATUS] = CATALOGUE_STATUSES,  [COLUMN_TERRAIN] = CATALOGUE_TERRAIN,
    [COLUMN_SPEAKER] = CATALOGUE_SPEAKERS,
};

static bool stop(SaveReader *lines, Line message)
{
    if (!lines->failed) {
        reportError(lines->diagnostics, lines->place, "%s", message.text);
    }
    lines->failed = true;
    lines->word = "";
    return false;
}

bool reportIfFault(SaveReader *lines, const char *fault)
{
    return fault ? stop(lines, formatLine("the file is damaged: %s", fault)) : !lines->failed;
}

/* Ends the text at the first `mark`, and steps past that. */
static char *cutAt(char **text, char mark)
{
    char *start = *text;
    char *end = strchr(start, mark);
    *text = end ? end + 1 : start + strlen(start);
    if (end) {
        *end = '\0';
    }
    return start;
}

void nextLine(SaveReader *lines)
{
    if (!lines->failed) {
        lines->place.line += *lines->next != '\0';
        lines->rest = cutAt(&lines->next, '\n');
        lines->word = cutAt(&lines->rest, ' ');
    }
}

void startBlock(SaveReader *lines, const Node *block)
{
    lines->next = arenaString(&lines->arena, block->text);
    lines->place = (Place){block->place.source, block->place.line, BLOCK_INDENT + 1};
    nextLine(lines);
}

bool isAtLine(const SaveReader *lines, const char *word)
{
    return strcmp(lines->word, word) == 0;
}

bool endBlock(SaveReader *lines)
{
    bool ended = lines->failed || (!*lines->word && !*lines->rest && !*lines->next);
    return reportIfFault(
        lines, ended ? NULL : formatLine("a '%.60s' line does not belong here", lines->word).text);
}

static bool parseInt(const char *text, int min, int max, int *number)
{
    char *end = NULL;
    long long value = strtoll(text, &end, 10);
    bool good = end != text && !*end && value >= min && value <= max;
    *number = good ? (int)value : 0;
    return good;
}

/* A unit can be pushed against the tile just past the edge. */
static bool parsePoint(char *text, const Column *column, Point *point)
{
    int min = minInt(column->min, -1);
    int max = maxInt(column->max, MAX_MAP_SIZE);
    return parseInt(cutAt(&text, ','), min, max, &point->x) && parseInt(text, min, max, &point->y);
}

/* Reverses putEscaped(), in place. */
static bool unescape(char *text)
{
    char *to = text;
    for (; *text; text++, to++) {
        if (*text != '%') {
            *to = (char)(*text == '+' ? ' ' : *text);
            continue;
        }
        if (!isxdigit((unsigned char)text[1]) || !isxdigit((unsigned char)text[2])) {
            return false;
        }
        *to = (char)strtol((const char[]){text[1], text[2], '\0'}, NULL, 16);
        if (!*to) {
            return false;
        }
        text += 2;
    }
    *to = '\0';
    return true;
}

static bool parseSide(const SaveReader *lines, char *text, Side *side)
{
    if (strcmp(text, NO_SIDE_WORD) == 0) {
        *side = SIDE_NONE;
        return true;
    }
    *side = unescape(text) ? findSide(lines->map, text) : SIDE_NONE;
    return *side != SIDE_NONE;
}

static bool parseText(SaveReader *lines, char *text, const char **kept)
{
    *kept = unescape(text) ? arenaString(lines->textArena, text) : NULL;
    return *kept != NULL;
}

static bool parseName(char *text, char *name)
{
    bool good = unescape(text) && strlen(text) < NAME_SIZE;
    if (good) {
        memset(name, 0, NAME_SIZE);
        memcpy(name, text, strlen(text) + 1);
    }
    return good;
}

static bool parseVariation(const SaveReader *lines, char *text, const EntityType **type)
{
    const char *id = cutAt(&text, '#');
    int number = 0;
    if (!parseInt(text, 1, lines->variations.count, &number)) {
        return false;
    }
    *type = lines->variations.items[number - 1];
    return sameIgnoringCase((*type)->id, id);
}

static bool parseReference(SaveReader *lines, ColumnType type, const char *id, void *member)
{
    const void *data = findData(lines->content, CATALOGUE_OF_COLUMN[type], id);
    if (!data && type == COLUMN_STATUS) {
        data = findData(lines->content, CATALOGUE_RELICS, id);
    }
    memcpy(member, (const void *)&data, sizeof data);
    return data || stop(lines, formatLine("there is no %s '%.60s' in the game or its mods",
                                          catalogueNoun(CATALOGUE_OF_COLUMN[type]), id));
}

static bool parseValue(SaveReader *lines, const Column *column, char *text, void *member)
{
    switch (column->type) {
    case COLUMN_INT:
        return parseInt(text, column->min, column->max, member);
    case COLUMN_BIG:
        return parseBigNumber(text, member);
    case COLUMN_FLAG:
        *(bool *)member = true;
        return !*text;
    case COLUMN_POINT:
        return parsePoint(text, column, member);
    case COLUMN_CHOICE:
        *(int *)member = indexOfName(column->names, text);
        return *(int *)member >= 0;
    case COLUMN_WORD:
        *(const char **)member = text;
        return true;
    case COLUMN_SIDE:
        return parseSide(lines, text, member);
    case COLUMN_TEXT:
        return parseText(lines, text, member);
    case COLUMN_NAME:
        return parseName(text, member);
    default:
        return column->type == COLUMN_TYPE && strchr(text, '#')
                   ? parseVariation(lines, text, member)
                   : parseReference(lines, column->type, text, member);
    }
}

static void setUsualValues(const Column *columns, void *record)
{
    for (const Column *column = columns; column->key; column++) {
        void *member = (char *)record + column->offset;
        if (column->type == COLUMN_INT || column->type == COLUMN_SIDE) {
            *(int *)member = column->type == COLUMN_SIDE ? SIDE_NONE : column->usual;
        } else if (column->type == COLUMN_POINT) {
            *(Point *)member = (Point){column->usual, column->usual};
        }
    }
}

bool scanColumns(SaveReader *lines, const Column *columns, void *record)
{
    setUsualValues(columns, record);
    while (!lines->failed && *lines->rest) {
        char *value = cutAt(&lines->rest, ' ');
        const char *key = cutAt(&value, '=');
        const Column *column = columns;
        while (column->key && strcmp(column->key, key) != 0) {
            column++;
        }
        if (!column->key || !parseValue(lines, column, value, (char *)record + column->offset)) {
            reportIfFault(lines, formatLine(column->key ? "'%.60s' cannot have this value"
                                                        : "'%.60s' does not belong on this line",
                                            key)
                                     .text);
        }
    }
    return !lines->failed;
}

/* Reads a number, and stops once it is past `most` so that it cannot overflow. -1 if there are no
 * digits. */
static int scanDigits(const char **text, int base, char zero, int most)
{
    int number = -1;
    for (; **text >= zero && **text < zero + base && number <= most; ++*text) {
        number = maxInt(number, 0) * base + (**text - zero);
    }
    return number;
}

bool scanRuns(SaveReader *lines, const char *runs, int *values, int count, int limit)
{
    int filled = 0;
    while (runs && *runs) {
        int length = scanDigits(&runs, 10, '0', count);
        int value = scanDigits(&runs, LETTERS, 'a', limit);
        if (length < 1 || length > count - filled || value < 0 || value >= limit) {
            return reportIfFault(lines, "this row does not fit the map");
        }
        while (length-- > 0) {
            values[filled++] = value;
        }
    }
    return reportIfFault(lines, filled == count ? NULL : "this row is too short for the map");
}
