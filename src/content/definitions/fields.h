/* Declares the schema of every data file, and the macros that their field tables are written
 * with. */
#pragma once

#include "content/definitions/catalogues.h"
#include "data/schema.h"

extern const Schema TERRAIN_SCHEMA, STATUS_SCHEMA, RELIC_SCHEMA, SIDE_SCHEMA;
extern const Schema AURA_SCHEMA, EFFECT_SCHEMA, TRIGGER_SCHEMA, ABILITY_SCHEMA, RULES_SCHEMA;
extern const Schema UNIT_SCHEMA, OBJECT_SCHEMA, TEMPERAMENT_SCHEMA;
extern const Schema GENERATOR_SCHEMA, HAUNTING_SCHEMA, SKIRMISH_SCHEMA, DEMO_BATTLE_SCHEMA;
extern const Schema ARENA_SCHEMA, ARENA_FEATURE_SCHEMA;
extern const Schema SPRITE_SCHEMA, THEME_SCHEMA, STYLE_SCHEMA, FONTS_SCHEMA, BINDINGS_SCHEMA;
extern const Schema DEATH_SCENE_SCHEMA;
extern const Schema SPEAKER_SCHEMA, SPEECH_SCHEMA, UPGRADE_SCHEMA, CAMPAIGN_SCHEMA;
extern const Schema RUN_SCHEMA, ACT_SCHEMA, TIER_SCHEMA, RUN_WIZARD_SCHEMA, RUN_SPELL_SCHEMA;
extern const Schema RUN_GHOST_SCHEMA, BOSS_SCHEMA, ROOM_SCHEMA, RUN_OBJECTIVE_SCHEMA, HAZARD_SCHEMA;
extern const Schema RUN_EVENT_SCHEMA, RUN_EFFECT_SCHEMA, FEAT_SCHEMA;
extern const Schema BOX_SCHEMA, CAMERA_SCHEMA, CAMERA_OPTIONS_SCHEMA, CAMERA_SCRIPT_SCHEMA;

/* Each ends with NULL. */
extern const char *const EFFECT_NAMES[];  /* by EffectKind */
extern const char *const TRIGGER_NAMES[]; /* by TriggerKind */
extern const char *const STAT_NAMES[];    /* by Stat */
extern const char *const SHAPE_NAMES[];   /* by Shape */
extern const char *const TARGET_NAMES[];  /* by the number of each Target bit */
extern const char *const SPRAY_NAMES[];   /* by Spray */
extern const char *const TRAIT_NAMES[];
extern const char *const CURVE_NAMES[];
extern const char *const SCROLLING_NAMES[];

/* In place of a default: the field must be given, or is left as zero if it is not. */
#define REQUIRED NULL
#define NONE ""

/* FIELD("hp", FIELD_INT, EntityType, hp, "10", "Hit points.", .min = 1, .max = 99) */
#define FIELD(name, kind, Type, member, byDefault, ...) \
    { \
        .key = (name), .type = (kind), .offset = offsetof(Type, member), .fallback = (byDefault), \
        .help = __VA_ARGS__ \
    }
#define BETWEEN(low, high) .min = (low), .max = (high)
#define UP_TO(count) .isList = true, .longest = (count)
/* The member of a record that a codec is reading, as the record itself. Not for lists. */
#define RECORD_OF(Type, value) ((Type *)((char *)(value)->member - (value)->field->offset))
