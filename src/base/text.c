#include "base/text.h"

#include <ctype.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "base/point.h"

enum { LONGEST_WORD = 48, REPLACEMENT_CHARACTER = 0xfffd };

static bool isContinuation(char byte)
{
    return ((unsigned char)byte & 0xc0) == 0x80;
}

static int lower(char letter)
{
    return tolower((unsigned char)letter);
}

void appendBytes(Line *line, const char *text, size_t length)
{
    size_t used = strlen(line->text);
    if (length >= sizeof line->text - used) {
        length = sizeof line->text - used - 1;
        while (length > 0 && isContinuation(text[length])) {
            length--;
        }
    }
    memcpy(line->text + used, text, length);
    line->text[used + length] = '\0';
}

void appendText(Line *line, const char *text)
{
    appendBytes(line, text, strlen(text));
}

Line formatLine(const char *format, ...)
{
    char longer[sizeof(Line) + 4];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(longer, sizeof longer, format, arguments);
    va_end(arguments);
    Line line = {""};
    appendText(&line, longer);
    return line;
}

char *arenaFormat(Arena *arena, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    size_t size = (size_t)vsnprintf(NULL, 0, format, arguments) + 1;
    va_end(arguments);
    char *text = arenaAllocate(arena, size, 1);
    va_start(arguments, format);
    vsnprintf(text, size, format, arguments);
    va_end(arguments);
    return text;
}

bool sameIgnoringCase(const char *a, const char *b)
{
    while (*a && lower(*a) == lower(*b)) {
        a++;
        b++;
    }
    return lower(*a) == lower(*b);
}

bool endsWithIgnoringCase(const char *text, const char *ending)
{
    size_t length = strlen(text);
    size_t endingLength = strlen(ending);
    return length >= endingLength && sameIgnoringCase(text + length - endingLength, ending);
}

char *arenaLowerCase(Arena *arena, const char *text)
{
    char *copy = arenaString(arena, text);
    for (char *letter = copy; *letter; letter++) {
        *letter = (char)lower(*letter);
    }
    return copy;
}

int indexOfName(const char *const *names, const char *name)
{
    for (int i = 0; names[i]; i++) {
        if (sameIgnoringCase(names[i], name)) {
            return i;
        }
    }
    return -1;
}

Line listNames(const char *const *names)
{
    Line line = {""};
    for (int i = 0; names[i]; i++) {
        appendText(&line, i == 0 ? "" : names[i + 1] ? ", " : " or ");
        appendText(&line, names[i]);
    }
    return line;
}

uint32_t nextCharacter(const char **text)
{
    uint32_t first = (unsigned char)*(*text)++;
    if (first < 0x80) {
        return first;
    }
    int following = first >= 0xf0 ? 3 : first >= 0xe0 ? 2 : first >= 0xc0 ? 1 : 0;
    uint32_t character = first & (0x3fU >> following);
    for (int i = 0; i < following; i++) {
        if (!isContinuation(**text)) {
            return REPLACEMENT_CHARACTER;
        }
        character = character << 6 | ((unsigned char)*(*text)++ & 0x3fU);
    }
    return following ? character : REPLACEMENT_CHARACTER;
}

/* Letters added, dropped, changed or swapped with their neighbour, ignoring case. */
static int editDistance(const char *a, int lengthA, const char *b, int lengthB)
{
    int cost[LONGEST_WORD + 1][LONGEST_WORD + 1] = {{0}};
    for (int i = 0; i <= lengthA; i++) {
        for (int j = 0; j <= lengthB; j++) {
            if (i == 0 || j == 0) {
                cost[i][j] = i + j;
                continue;
            }
            int best = cost[i - 1][j - 1] + (lower(a[i - 1]) != lower(b[j - 1]));
            best = minInt(best, minInt(cost[i - 1][j], cost[i][j - 1]) + 1);
            if (i > 1 && j > 1 && lower(a[i - 1]) == lower(b[j - 2]) &&
                lower(a[i - 2]) == lower(b[j - 1])) {
                best = minInt(best, cost[i - 2][j - 2] + 1);
            }
            cost[i][j] = best;
        }
    }
    return cost[lengthA][lengthB];
}

void considerSuggestion(Suggestion *suggestion, const char *candidate)
{
    size_t wordLength = strlen(suggestion->word);
    size_t length = strlen(candidate);
    if (wordLength > LONGEST_WORD || length > LONGEST_WORD) {
        return;
    }
    int distance = editDistance(suggestion->word, (int)wordLength, candidate, (int)length);
    bool close = distance <= clampInt(((int)wordLength + 1) / 3, 1, 3);
    if (close && (!suggestion->best || distance < suggestion->distance)) {
        suggestion->best = candidate;
        suggestion->distance = distance;
    }
}

Line didYouMean(const Suggestion *suggestion)
{
    return suggestion->best ? formatLine("; did you mean '%s'?", suggestion->best) : (Line){""};
}
