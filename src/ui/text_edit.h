/* Editing one line of UTF-8 text, apart from how it is shown. Positions are byte offsets, and are
 * always between characters as a reader sees them, so an accent stays with its letter. */
#pragma once

#include "base/text.h"

/* The selection runs between the two. It is empty if they are equal. */
typedef struct Caret {
    int at, anchor;
} Caret;

typedef struct TextLimits {
    size_t longest;      /* in bytes */
    const char *allowed; /* ASCII characters, or NULL for any that can be printed */
} TextLimits;

/* The position one character or word before (`step` -1) or after (1). It stops at the ends. */
int stepCharacter(const char *text, int at, int step);
int stepWord(const char *text, int at, int step);

Line selectedText(const Line *text, Caret caret);
/* Replaces the selection. Whatever the limits do not allow is left out, as is broken UTF-8; a line
 * break or a tab between words becomes a space. If that leaves nothing of an `addition` that was
 * not empty, the text stays as it is. */
void replaceSelection(Line *text, Caret *caret, const char *addition, TextLimits limits);
