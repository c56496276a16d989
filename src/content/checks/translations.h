/* Checks translations for --check; the game itself loads only the language in use. */
#pragma once

#include "content/checks/data_texts.h"
#include "content/text/string_table.h"

/* Reports the mistakes in each language. With `texts`, which are those of the content and of every
 * map, it also warns of a mod's lines that translate nothing, or whose English has changed. With
 * mods, the game's own translations are skipped unless a mod adds to them. `visit` may be NULL. */
void checkTranslations(const Files *files, const TranslatableTexts *texts, LanguageVisitor visit,
                       void *context, Diagnostics *diagnostics);
