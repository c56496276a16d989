/* Warnings for --check about content that loads but cannot work: maps that cannot be won, abilities
 * that can never be used, and hints that are too long. None is an error. Content that has errors is
 * not checked. */
#pragma once

#include "content/maps/scenario.h"
#include "content/text/string_table.h"

/* A cache that is shared by the checks of several maps. All zeroes is empty; release it with
 * freePlayability(). */
typedef struct PlayabilityCache {
    Names languages; /* loaded for the first map with a hint */
    Strings *strings;
    Arena arena;
} PlayabilityCache;

void checkContentPlayability(const Content *content, Diagnostics *diagnostics);
/* `name` is the map's name or path, to find which upgrades a campaign offers before it. */
void checkMapPlayability(PlayabilityCache *playability, const Content *content,
                         const Scenario *scenario, const char *name, Diagnostics *diagnostics);
void freePlayability(PlayabilityCache *playability);
