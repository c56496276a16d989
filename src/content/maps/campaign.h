/* Campaigns and their upgrades. content/definitions/campaign_fields.c explains each field. */
#pragma once

#include "content/definitions/campaign_types.h"
#include "content/maps/scenario.h"

typedef struct Upgrades {
    const Upgrade *items[MAX_CHAPTERS];
    int count;
} Upgrades;

/* The first campaign that has the map, and its chapter there; NULL if none does. */
const Campaign *findChapter(const Content *content, const char *map, int *chapter);
/* A squad that is typical of the chapter: from the earlier choices, the first and second in turn.
 */
Upgrades typicalUpgrades(const Campaign *campaign, int chapter);
/* A new type, in the arena. */
const EntityType *upgradeType(const EntityType *base, const Upgrade *upgrade, Arena *arena);
/* Gives the wizards' placements new types, which belong to the scenario. */
void applyUpgrades(Scenario *scenario, const Upgrades *upgrades);
/* Reports each chapter whose map is not there. */
void checkCampaignMaps(const Content *content, Diagnostics *diagnostics);
