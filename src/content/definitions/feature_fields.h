/* The rows that fill a record's `features`, for the tables of units, objects, statuses, relics,
 * upgrades and terrain. Each of those calls finishFeatures() from its own `finish`. */
#pragma once

#include "content/definitions/codecs.h"
#include "rules/state/definitions.h"

enum { MAX_RELICS = 64, MAX_WORDS = 32, MAX_CARRIED_TRIGGERS = 32, MAX_AURAS = 8 };

/* For Features.resists, from a map of elements to percentages. */
extern const Codec RESISTS_CODEC;

/* Completes and checks the triggers and auras. `kind` and `id` tell the record from all others, and
 * give each trigger with `times` a counter whose name is the same in every run of the game. */
void finishFeatures(Reader *reader, const Node *node, Features *features, Bearer bearer,
                    const char *kind, const char *id);

/* clang-format off */
#define STAT_FIELD(key, Type, stat, most, help) \
    FIELD(key, FIELD_INT, Type, features.stats[stat], "0", help, BETWEEN(-(most), most))

#define ELEMENT_FIELD(Type) \
    FIELD("element", FIELD_TEXT, Type, element, NONE, \
          "The kind of its damage, such as fire, for `resists` and triggers.", .codec = &WORD_CODEC)

#define TRAITS_FIELD(Type) \
    FIELD("traits", FIELD_FLAGS, Type, features.traits, NONE, "Traits that it adds.", \
          .names = TRAIT_NAMES)

#define TAGS_FIELD(Type) \
    FIELD("tags", FIELD_TEXT, Type, features.tags, NONE, \
          "Words of your own, for filters and scripts to look for. Its id counts as one.", \
          .codec = &WORD_CODEC, UP_TO(MAX_WORDS))

#define TRIGGER_AND_AURA_FIELDS(Type) \
    FIELD("triggers", FIELD_RECORD, Type, features.triggers, NONE, \
          "What it does when something happens.", .schema = &TRIGGER_SCHEMA, \
          UP_TO(MAX_CARRIED_TRIGGERS)), \
    FIELD("auras", FIELD_RECORD, Type, features.auras, NONE, \
          "Statuses that units have for as long as they are near it.", .schema = &AURA_SCHEMA, \
          UP_TO(MAX_AURAS))

#define FEATURE_FIELDS(Type) \
    TAGS_FIELD(Type), \
    FIELD("resists", FIELD_NODE, Type, features.resists, NONE, \
          "The percentage taken off damage of each element, as in {fire: 50}. A negative one adds " \
          "to the damage.", .codec = &RESISTS_CODEC), \
    FIELD("immune", FIELD_TEXT, Type, features.immune, NONE, \
          "The ids or tags of statuses that the unit cannot gain.", .codec = &WORD_CODEC, \
          UP_TO(MAX_WORDS)), \
    TRIGGER_AND_AURA_FIELDS(Type)

/* The stats for which a type has no member of its own. */
#define COMBAT_STAT_FIELDS(Type) \
    STAT_FIELD("accuracy", Type, STAT_ACCURACY, 100, "Added to the unit's chance to hit."), \
    STAT_FIELD("defence", Type, STAT_DEFENCE, 100, "Subtracted from the chance to hit the unit."), \
    STAT_FIELD("power", Type, STAT_POWER, 9999, "Added to the damage of its abilities."), \
    STAT_FIELD("armour", Type, STAT_ARMOUR, 9999, \
               "Subtracted from the damage of abilities that hit it."), \
    STAT_FIELD("range", Type, STAT_RANGE, MAX_RANGE, \
               "Added to the range of each of the unit's abilities that reaches past 1.")

/* All that a status, a relic or an upgrade can add to a unit. */
#define MODIFIER_FIELDS(Type) \
    STAT_FIELD("hp", Type, STAT_HP, 9999, "Added to the unit's full hit points. Gaining a bonus heals that much, and losing it takes that much, but never the last point. A penalty only caps them, and losing it heals nothing."), \
    STAT_FIELD("ap", Type, STAT_AP, 9, "Added to the actions of each turn."), \
    STAT_FIELD("move", Type, STAT_MOVE, MAX_RANGE, "Added to the unit's move range."), \
    STAT_FIELD("sight", Type, STAT_SIGHT, MAX_RANGE, "Added to the unit's sight range."), \
    STAT_FIELD("max_ammo", Type, STAT_MAX_AMMO, 999, \
               "Added to the most ammunition that the unit can hold."), \
    COMBAT_STAT_FIELDS(Type), TRAITS_FIELD(Type), FEATURE_FIELDS(Type)
/* clang-format on */

_Static_assert(STAT_COUNT == 10, "a new stat needs a row in MODIFIER_FIELDS");
