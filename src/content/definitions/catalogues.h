/* The game's catalogues: the data files that hold records by id, such as data/units.yaml. To add
 * one, add it here and to CATALOGUE_FILES in content.c. Its record must start with
 * `const char *id`. */
#pragma once

typedef enum CatalogueId {
    CATALOGUE_SPRITES,
    CATALOGUE_TERRAIN,
    CATALOGUE_STATUSES,
    CATALOGUE_ABILITIES,
    CATALOGUE_TEMPERAMENTS,
    CATALOGUE_UNITS,
    CATALOGUE_OBJECTS,
    CATALOGUE_THEMES,
    CATALOGUE_HAUNTINGS,
    CATALOGUE_SPEAKERS,
    CATALOGUE_UPGRADES,
    CATALOGUE_CAMPAIGNS,
    CATALOGUE_RELICS, /* of Relic, which starts with a Status; no relic shares its id with a status
                       */
    CATALOGUE_SIDES,  /* of Faction */
    CATALOGUE_ARENA_FEATURES,
    CATALOGUE_DEATH_SCENES,
    CATALOGUE_DEMO_BATTLES,
    /* From here on, those of data/run. */
    CATALOGUE_RUNS,
    CATALOGUE_ACTS,
    CATALOGUE_TIERS,
    CATALOGUE_WIZARDS,
    CATALOGUE_SPELLS,
    CATALOGUE_GHOSTS,
    CATALOGUE_BOSSES,
    CATALOGUE_ROOMS,
    CATALOGUE_OBJECTIVES,
    CATALOGUE_HAZARDS,
    CATALOGUE_EVENTS,
    CATALOGUE_FEATS,
    CATALOGUE_COUNT,
    CATALOGUE_ENTITIES = CATALOGUE_COUNT /* a group of units and objects, with no file */
} CatalogueId;

/* What messages call one of its records, such as "unit". */
const char *catalogueNoun(CatalogueId catalogue);
