/* Collects the texts in the data and the maps that a translation may name. */
#pragma once

#include "content/maps/scenario.h"

/* A name, a description or a line of dialogue. */
typedef struct ShownText {
    const char *text;
    /* The keys that lead to it, such as "units.andy.name" or
     * "maps.cellar.triggers[].actions[].text". The items of a list share a place, since their order
     * can change. */
    const char *place;
    Place inFile;
} ShownText;

/* It owns copies of the texts. All zeroes is empty. */
typedef struct TranslatableTexts {
    Table set;              /* every value, as even a tag can be translated */
    ARRAY(ShownText) shown; /* those that are written for players */
    Arena arena;
} TranslatableTexts;

void collectContentTexts(TranslatableTexts *texts, const Content *content);
void collectMapTexts(TranslatableTexts *texts, const Scenario *scenario, const char *name);
void freeTexts(TranslatableTexts *texts);
