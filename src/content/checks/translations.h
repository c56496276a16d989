/* Checks every language; the game itself loads only one. */
#pragma once

#include "content/checks/data_texts.h"

/* Reports the mistakes in each language. With `texts`, which are those of the content and of every
 * map, it also warns of a mod's lines that translate nothing, or whose English has changed. */
void checkTranslations(const Files *files, const TranslatableTexts *texts,
                       Diagnostics *diagnostics);
