/* Finds a map's place in a campaign, and applies upgrades to unit types. A chapter is one mission
 * of a campaign. The records are in content/definitions/campaign_types.h. */
#pragma once

#include "content/definitions/campaign_types.h"
#include "content/maps/scenario.h"

typedef struct Upgrades {
    const Upgrade *items[MAX_CHAPTERS];
    int count;
} Upgrades;

/* The first campaign that has the map, and its chapter there; NULL if none does. */
const Campaign *findChapter(const Content *content, const char *map, int *chapter);
/* The upgrades that a typical player has by that chapter: one from each earlier choice, taking the
 * first option, then the second, and so on. */
Upgrades typicalUpgrades(const Campaign *campaign, int chapter);
/* A copy of `base` with the upgrade applied. It belongs to the arena. */
const EntityType *upgradeType(const EntityType *base, const Upgrade *upgrade, Arena *arena);
/* Gives the wizards' placements new types, which belong to the scenario. */
void applyUpgrades(Scenario *scenario, const Upgrades *upgrades);
/* Reports an error for each chapter whose map does not exist. */
void checkCampaignMaps(const Content *content, Diagnostics *diagnostics);
