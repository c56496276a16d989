/* Small helpers for UTF-8 text. Letter case means ASCII case: keys and ids are ASCII. Nothing
 * here depends on the C locale. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "base/allocation.h"

/* To MinGW's gcc, plain "printf" means an old C library that lacks %zu. */
#if defined(__MINGW32__) && !defined(__clang__)
#define PRINTF_LIKE(formatAt, firstAt) __attribute__((format(gnu_printf, formatAt, firstAt)))
#elif defined(__GNUC__)
#define PRINTF_LIKE(formatAt, firstAt) __attribute__((format(printf, formatAt, firstAt)))
#else
#define PRINTF_LIKE(formatAt, firstAt)
#endif

/* Looks like an ordinary space, and often comes with text copied from a web page. */
#define NO_BREAK_SPACE "\xc2\xa0"
/* What isspace() accepts in the "C" locale. */
#define WHITE_SPACE " \t\n\v\f\r"
/* Some editors start a file with it. */
#define BYTE_ORDER_MARK "\xef\xbb\xbf"

/* A line of text that is passed by value. What does not fit is cut at a whole character. */
typedef struct Line {
    char text[512];
} Line;

void appendBytes(Line *line, const char *text, size_t length);
void appendText(Line *line, const char *text);
Line formatLine(const char *format, ...) PRINTF_LIKE(1, 2);
char *arenaFormat(Arena *arena, const char *format, ...) PRINTF_LIKE(2, 3);

/* The length of the text without the white space at its end. */
size_t trimmedLength(const char *text);
bool startsWith(const char *text, const char *start);
bool sameIgnoringCase(const char *a, const char *b);
bool endsWithIgnoringCase(const char *text, const char *ending);
/* True if the text has any of the endings, in any letter case. The list ends with NULL. */
bool hasEnding(const char *text, const char *const *endings);
void makeLowerCase(char *text);
char *arenaLowerCase(Arena *arena, const char *text);
/* The index of `name` in a list that ends with NULL, in any letter case; -1 if absent. */
int indexOfName(const char *const *names, const char *name);
/* "a, b or c" */
Line listNames(const char *const *names);

/* Returns the character at *text and steps past it. A broken sequence gives U+FFFD. */
uint32_t nextCharacter(const char **text);

/* Finds the closest match for a misspelt word. Set `word`, then call considerSuggestion() with
 * each candidate. It borrows the strings. */
typedef struct Suggestion {
    const char *word;
    const char *best; /* NULL while nothing is close */
    int distance;
} Suggestion;

void considerSuggestion(Suggestion *suggestion, const char *candidate);
/* "; did you mean 'x'?", or nothing. */
Line didYouMean(const Suggestion *suggestion);
