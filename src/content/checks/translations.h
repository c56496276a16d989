/* Checks every language for --check; the game itself loads only one. Collect the texts of the
 * content and of each map, call checkTranslations(), and then freeTexts(). */
#pragma once

#include "content/maps/scenario.h"

/* The set of texts in the data that a translation may name. It owns copies of them. All zeroes is
 * empty. */
typedef struct TranslatableTexts {
    Table set;
    Arena arena;
} TranslatableTexts;

void collectContentTexts(TranslatableTexts *texts, const Content *content);
void collectMapTexts(TranslatableTexts *texts, const Scenario *scenario);
void freeTexts(TranslatableTexts *texts);

/* Reports the mistakes in each language. Warns of a mod's entry under `names` that translates
 * nothing in `texts`, unless that is NULL. */
void checkTranslations(const Files *files, const TranslatableTexts *texts,
                       Diagnostics *diagnostics);
