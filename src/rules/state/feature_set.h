/* What a type of entity, a status, a relic or a terrain gives to its bearer: changes to stats,
 * traits, tags, resistances, triggers and auras. A unit has the sum of its type's features and
 * those of everything attached to it. */
#pragma once

#include "rules/state/trigger.h"

/* The one table of stats: X(stat, name in data files and scripts, lowest value, highest value). */
#define STATS(X) \
    X(STAT_HP, "hp", 1, 99999) \
    X(STAT_AP, "ap", 0, 99) \
    X(STAT_MOVE, "move", 0, 32) \
    X(STAT_SIGHT, "sight", 0, 32) \
    X(STAT_MAX_AMMO, "max_ammo", 0, 99999) \
    X(STAT_ACCURACY, "accuracy", -9999, 9999) \
    X(STAT_DEFENCE, "defence", -9999, 9999) \
    X(STAT_POWER, "power", -9999, 9999)   /* added to the damage of its abilities */ \
    X(STAT_ARMOUR, "armour", -9999, 9999) /* taken off the damage of abilities that hit it */ \
    X(STAT_RANGE, "range", -32, 32)       /* added to each of its ranges that is over 1 */

typedef enum Stat {
#define X(stat, ...) stat,
    STATS(X)
#undef X
        STAT_COUNT
} Stat;

typedef enum Trait {
    TRAIT_CROSSES_SLIME = 1 << 0,
    TRAIT_TAKES_PICKUPS = 1 << 1,
    TRAIT_OPENS_DOORS = 1 << 2,
    TRAIT_FLOATS = 1 << 3,
    TRAIT_PHASES = 1 << 4,
    TRAIT_ANCHORED = 1 << 5,
    TRAIT_BYSTANDER = 1 << 6,
    TRAIT_BOSS = 1 << 7, /* its intents cannot be cancelled */
    TRAIT_INVULNERABLE = 1 << 8
} Trait;

typedef struct Resistance {
    const char *element;
    int percent; /* taken off the damage; negative adds to it */
} Resistance;

/* Each matching unit within `radius` and in line has the status for as long as it stays there. On a
 * terrain, that is the unit which stands on it. A status that comes from an aura has no aura of its
 * own. */
typedef struct Aura {
    const Status *status;
    int radius;
    unsigned affects; /* TARGET_ENEMY, TARGET_ALLY and TARGET_SELF; to an object all are enemies */
    const char *tag;  /* may be NULL */
} Aura;

typedef struct Features {
    int stats[STAT_COUNT]; /* added to the bearer's */
    unsigned traits;       /* Trait bits */
    LIST(const char *) tags;
    LIST(const Resistance) resists;
    LIST(const char *) immune; /* ids or tags of the statuses that it cannot gain */
    LIST(const Trigger) triggers;
    LIST(const Aura) auras;
} Features;

/* A record's id counts as one of its tags. Tags and elements ignore letter case. */
bool featuresHaveTag(const Features *features, const char *id, const char *tag);
/* A bit for each TriggerKind among its triggers. */
unsigned triggerKindsOf(const Features *features);
