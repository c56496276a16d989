/* The English of earlier releases, from data/text_history/: one file for each release, which holds
 * the text that was new or changed in it. A translation may have been written for any of them. */
#pragma once

#include "base/table.h"
#include "data/files/files.h"

#define TEXT_HISTORY_FOLDER "data/text_history"

/* All zeroes is empty. It owns its text. */
typedef struct TextHistory {
    Table lines;   /* by key, the interface line as it was last recorded */
    Table changed; /* the set of keys that have been recorded with more than one wording */
    Table places;  /* by a text from the data, where it stood, such as "abilities.frost.help" */
    bool loaded;
    Arena arena;
} TextHistory;

/* Reads the files in the order of their names, except the one called `skipped`, which may be NULL.
 * Does nothing the second time. A file that cannot be read is reported and left out. */
void loadTextHistory(TextHistory *history, const Files *files, const char *skipped,
                     Diagnostics *diagnostics);
void freeTextHistory(TextHistory *history);

/* True if the texts differ only in letter case, spaces, and the punctuation .,;:! */
bool sameWording(const char *a, const char *b);
