/* Checking every language at once, which the game has no need to do. */
#pragma once

#include "content/maps/scenario.h"

/* What there is to translate. All zeroes is empty. */
typedef struct Texts {
    Table set;
    Arena arena;
} Texts;

void collectContentTexts(Texts *texts, const Content *content);
void collectMapTexts(Texts *texts, const Scenario *scenario);
void freeTexts(Texts *texts);

/* Reports the mistakes in each language. Warns of a mod's entry under `names` that translates
 * nothing in `texts`, unless that is NULL. */
void checkTranslations(const Files *files, const Texts *texts, Diagnostics *diagnostics);
