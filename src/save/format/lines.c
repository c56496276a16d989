/* Writes lines. line_reader.c reads them. */
#include "save/format/lines.h"

#include <assert.h>
#include <string.h>

#include "save/format/sections.h"

enum { LONGEST_NUMBER = 24 };

static const _Alignas(max_align_t) char ZEROES[sizeof(max_align_t)];

void putText(SaveWriter *writer, const char *text)
{
    int length = (int)strlen(text);
    ARRAY_RESERVE(&writer->text, writer->text.count + length + 1);
    memcpy(writer->text.items + writer->text.count, text, (size_t)length + 1);
    writer->text.count += length;
}

/* Not printf, which would take most of the time of an autosave. `zero` is the first digit. */
static void putDigits(SaveWriter *writer, uint64_t number, unsigned base, char zero)
{
    assert(base >= 10 && base <= LETTERS);
    char digits[LONGEST_NUMBER];
    char *first = &digits[LONGEST_NUMBER - 1];
    *first = '\0';
    do {
        *--first = (char)(zero + (int)(number % base));
        number /= base;
    } while (number > 0);
    putText(writer, first);
}

static void putInt(SaveWriter *writer, const char *before, int64_t number)
{
    putText(writer, before);
    if (number < 0) {
        putText(writer, "-");
    }
    putDigits(writer, (uint64_t)(number < 0 ? -number : number), 10, '0');
}

/* As in a URL's query, so that any bytes make one word of ASCII. */
static void putEscaped(SaveWriter *writer, const char *text)
{
    for (; *text; text++) {
        unsigned char byte = (unsigned char)*text;
        if (byte < ' ' || byte > '~' || byte == '%' || byte == '+') {
            putText(writer, formatLine("%%%02X", byte).text);
        } else {
            putText(writer, byte == ' ' ? "+" : (const char[]){*text, '\0'});
        }
    }
}

static void putSide(SaveWriter *writer, Side side)
{
    if (side <= SIDE_GHOSTS) {
        putText(writer, side == SIDE_WIZARDS  ? WIZARDS_ID
                        : side == SIDE_GHOSTS ? GHOSTS_ID
                                              : NO_SIDE_WORD);
    } else if (!writer->map || side >= writer->map->sideCount) {
        putInt(writer, "", side);
    } else if (strcmp(writer->map->sides[side].id, NO_SIDE_WORD) == 0) {
        putText(writer, "%6Eone"); /* escaped, to tell it from no side */
    } else {
        putEscaped(writer, writer->map->sides[side].id);
    }
}

static bool sameText(const char *a, const char *b)
{
    return a && b ? strcmp(a, b) == 0 : a == b;
}

static bool sameValue(ColumnType type, const void *a, const void *b)
{
    switch (type) {
    case COLUMN_INT:
    case COLUMN_CHOICE:
    case COLUMN_SIDE:
        return *(const int *)a == *(const int *)b;
    case COLUMN_BIG:
        return *(const uint64_t *)a == *(const uint64_t *)b;
    case COLUMN_FLAG:
        return *(const bool *)a == *(const bool *)b;
    case COLUMN_POINT:
        return samePoint(*(const Point *)a, *(const Point *)b);
    case COLUMN_TEXT:
        return sameText(*(const char *const *)a, *(const char *const *)b);
    case COLUMN_NAME:
        return sameText(a, b);
    default:
        return memcmp(a, b, sizeof(void *)) == 0;
    }
}

bool sameColumns(const Column *columns, const void *a, const void *b)
{
    for (const Column *column = columns; column->key; column++) {
        if (!sameValue(column->type, (const char *)a + column->offset,
                       (const char *)b + column->offset)) {
            return false;
        }
    }
    return true;
}

static void putValue(SaveWriter *writer, const Column *column, const void *member)
{
    switch (column->type) {
    case COLUMN_INT:
        putInt(writer, "", *(const int *)member);
        break;
    case COLUMN_BIG:
        putDigits(writer, *(const uint64_t *)member, 10, '0');
        break;
    case COLUMN_POINT:
        putInt(writer, "", ((const Point *)member)->x);
        putInt(writer, ",", ((const Point *)member)->y);
        break;
    case COLUMN_CHOICE:
        putText(writer, column->names[*(const int *)member]);
        break;
    case COLUMN_WORD:
        putText(writer, *(const char *const *)member);
        break;
    case COLUMN_SIDE:
        putSide(writer, *(const Side *)member);
        break;
    case COLUMN_TEXT:
        putEscaped(writer, *(const char *const *)member);
        break;
    case COLUMN_NAME:
        putEscaped(writer, member);
        break;
    case COLUMN_TYPE:
        putText(writer, nameOfType(writer, *(const EntityType *const *)member));
        break;
    default:
        putText(writer, **(const char *const *const *)member); /* a record starts with its id */
    }
}

static bool isLeftOut(const Column *column, const void *member)
{
    switch (column->type) {
    case COLUMN_INT:
        return column->rare && *(const int *)member == column->usual;
    case COLUMN_SIDE:
        return column->rare && *(const Side *)member == SIDE_NONE;
    case COLUMN_POINT:
        return column->rare &&
               samePoint(*(const Point *)member, (Point){column->usual, column->usual});
    case COLUMN_BIG:
        return column->rare && *(const uint64_t *)member == 0;
    case COLUMN_CHOICE:
        return false;
    default:
        return sameValue(column->type, member, ZEROES);
    }
}

void putLine(SaveWriter *writer, const char *word, const Column *columns, const void *record)
{
    putText(writer, "  ");
    putText(writer, word);
    for (const Column *column = columns; column->key; column++) {
        const void *member = (const char *)record + column->offset;
        if (isLeftOut(column, member)) {
            continue;
        }
        putText(writer, " ");
        putText(writer, column->key);
        if (column->type != COLUMN_FLAG) {
            putText(writer, "=");
            putValue(writer, column, member);
        }
    }
    putText(writer, "\n");
}

const char *packRuns(SaveWriter *writer, const int *values, int count)
{
    SaveWriter runs = {0};
    for (int start = 0, end = 0; start < count; start = end) {
        while (end < count && values[end] == values[start]) {
            end++;
        }
        putInt(&runs, "", end - start);
        putDigits(&runs, (uint64_t)values[start], LETTERS, 'a');
    }
    const char *text = arenaText(&writer->arena, runs.text.items, (size_t)runs.text.count);
    freeSaveWriter(&runs);
    return text;
}

void freeSaveWriter(SaveWriter *writer)
{
    ARRAY_FREE(&writer->text);
    freeTable(&writer->nameByAddress);
    freeTable(&writer->nameByRecipe);
    freeArena(&writer->arena);
    *writer = (SaveWriter){0};
}
