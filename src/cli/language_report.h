/* The part of --check that finds letters which no font has, and measures how much of each language
 * is translated. */
#pragma once

#include "content/checks/data_texts.h"

/* Checks the fonts and the translations. `texts` is NULL if the data has errors. Returns, by
 * language, its `name`, its `percent`, and the `translated` and `total` of its `lines` and `names`.
 * That belongs to the arena. */
Node *checkFontsAndLanguages(const Content *content, const TranslatableTexts *texts, Arena *arena,
                             Diagnostics *diagnostics);
/* Prints a line for each language in that result. */
void printLanguages(const Node *languages);
