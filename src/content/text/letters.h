/* What the interface needs to know about the letters of any script: where a line may break, how
 * long a text takes to read, and capitals. */
#pragma once

#include "base/text.h"

/* Chinese, Japanese and Korean letters and their punctuation, which fill a square. */
bool isWideLetter(uint32_t character);
/* True for the likes of a zero-width space, which take no room and need no font. */
bool isInvisibleLetter(uint32_t character);
/* Where to end a line that starts at `start`, and has no room for the letter at `overflow`. That
 * must be after `start`, and so is the result. A space there belongs to neither line. */
const char *findLineBreak(const char *start, const char *overflow);
/* The number of English letters that take as long to read. */
int readingLength(const char *text);
/* The number of English letters that take about as much room. */
int shownLength(const char *text);
Line capitalised(Line line);
