/* The rows of a text map's `grid`, whatever their lengths. A letter is one UTF-8 character. */
#pragma once

#include "base/point.h"
#include "data/node.h"

enum { LONGEST_LETTER = 4 };

typedef struct TextRow {
    const char *text;
    size_t length;     /* without the spaces after it; 0 for a blank line */
    size_t lineLength; /* with them */
} TextRow;

typedef ARRAY(TextRow) TextRows;

/* One for each line; none if `block` is NULL or is not text after a '|'. The caller frees them. */
TextRows splitTextRows(const Node *block, bool spaceIsLetter);
/* The longest row, and the number that are not blank. Zeroes if the map is too large. */
Point measureRows(const TextRows *rows);
/* Text that is written after a '|'. The node borrows it. */
const Node *makeRowsNode(Arena *arena, const char *text);

/* Copies the letter at *text, and steps past it. */
void takeGridLetter(const char **text, char letter[LONGEST_LETTER + 1]);
bool isOneLetter(const char *text);
