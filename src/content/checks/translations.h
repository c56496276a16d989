/* Checks every language for --check; the game itself loads only one. Collect the texts of the
 * content and of each map, call checkTranslations(), and then freeTexts(). */
#pragma once

#include "content/maps/scenario.h"

/* The set of texts in the data that a translation may name. It owns copies of them. All zeroes is
 * empty. */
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
