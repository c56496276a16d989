/* Small pieces of text that every card is built from. */
#pragma once

#include "content/text/letters.h"
#include "content/text/string_table.h"
#include "rules/state/effect.h"

/* Appends a part to the line, with a dot between parts. */
void appendPart(Line *line, Line part);
/* Takes the first such part off the front of the text. Its spaces are all plain ones. */
Line takePart(const char **text);
/* Each appends the line `key` as a part, filling in {count} or {change}, and nothing for 0. */
void appendCount(Line *line, const Strings *strings, const char *key, int count);
void appendChange(Line *line, const Strings *strings, const char *key, int change);
/* Joins with the line `key`, which has {first} and {second}. Either may be empty. */
Line joinWith(const Strings *strings, const char *key, const char *first, const char *second);

/* "+3", or "−3" with a typographic minus. */
Line signedNumber(int number);
/* "3–7", or "3". */
Line describeRange(Range range);
/* The same, with a minus before it. */
Line describeLoss(Range range);
/* An element, which may be any word: the game's own line for it, or else a mod's translation. */
const char *elementName(const Strings *strings, const char *element);
