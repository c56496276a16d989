#include "base/text.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "base/point.h"

enum { MAX_WORD_LENGTH = 48, REPLACEMENT_CHARACTER = 0xfffd };

static bool isContinuation(char byte)
{
    return ((unsigned char)byte & 0xc0) == 0x80;
}

static int lower(char letter)
{
    return letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : (unsigned char)letter;
}

void appendBytes(Line *line, const char *text, size_t length)
{
    size_t used = strlen(line->text);
    size_t room = used < sizeof line->text ? sizeof line->text - used - 1 : 0;
    if (length > room) {
        length = room;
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

size_t trimmedLength(const char *text)
{
    size_t length = strlen(text);
    while (length > 0 && strchr(WHITE_SPACE, text[length - 1])) {
        length--;
    }
    return length;
}

bool startsWith(const char *text, const char *start)
{
    return strncmp(text, start, strlen(start)) == 0;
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

bool hasEnding(const char *text, const char *const *endings)
{
    while (*endings && !endsWithIgnoringCase(text, *endings)) {
        endings++;
    }
    return *endings != NULL;
}

void makeLowerCase(char *text)
{
    for (; *text; text++) {
        *text = (char)lower(*text);
    }
}

char *arenaLowerCase(Arena *arena, const char *text)
{
    char *copy = arenaString(arena, text);
    makeLowerCase(copy);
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

/* The number of insertions, deletions, substitutions and swaps of adjacent letters that turn `a`
 * into `b`, ignoring case. If that exceeds `most`, it returns some larger number without
 * finishing, which keeps a search of thousands of ids quick. */
static int editDistance(const char *a, const char *b, int most)
{
    while (*a && lower(*a) == lower(*b)) {
        a++;
        b++;
    }
    if (most == 0) {
        return *a || *b ? 1 : 0;
    }
    if (!*a || !*b) {
        return (int)(strlen(a) + strlen(b));
    }
    int best = minInt(editDistance(a + 1, b, most - 1), editDistance(a, b + 1, most - 1));
    best = minInt(best, editDistance(a + 1, b + 1, most - 1));
    if (lower(a[0]) == lower(b[1]) && lower(a[1]) == lower(b[0])) {
        best = minInt(best, editDistance(a + 2, b + 2, most - 1));
    }
    return best + 1;
}

void considerSuggestion(Suggestion *suggestion, const char *candidate)
{
    const char *end = memchr(suggestion->word, '\0', MAX_WORD_LENGTH + 1);
    if (!end || !*candidate) {
        return;
    }
    int length = (int)(end - suggestion->word);
    int most = suggestion->best ? suggestion->distance - 1 : clampInt((length + 1) / 3, 1, 3);
    if (most < 0) {
        return; /* nothing beats an exact match */
    }
    int distance = editDistance(suggestion->word, candidate, most);
    if (distance <= most) {
        suggestion->best = candidate;
        suggestion->distance = distance;
    }
}

Line didYouMean(const Suggestion *suggestion)
{
    return suggestion->best ? formatLine("; did you mean '%s'?", suggestion->best) : (Line){""};
}
