/* Checks maps one at a time, as --check does for each of a game's and its mods'. */
#pragma once

#include "content/checks/data_texts.h"
#include "content/checks/playability.h"

/* Set the first members and leave the rest zero. Release it with freeMapChecks(). */
typedef struct MapChecks {
    const Content *content;
    Diagnostics *diagnostics;
    /* For checks that need to decode a map's art. It may be NULL. */
    void (*checkAssets)(void *context, const Scenario *scenario);
    void *context;

    TranslatableTexts texts; /* of the maps so far */
    PlayabilityCache playability;
    Arena arena;
} MapChecks;

/* `name` is one of listMaps(). It does nothing once there are too many errors. */
void checkMapByName(MapChecks *check, const char *name);
void freeMapChecks(MapChecks *check);
