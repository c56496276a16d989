/* The fields and names that several of a run's records share. */
#pragma once

#include "content/definitions/codecs.h"
#include "content/definitions/fields.h"
#include "content/definitions/run_types.h"

/* Each ends with NULL. */
extern const char *const STOP_NAMES[];       /* by StopKind */
extern const char *const OFFER_NAMES[];      /* by OfferKind */
extern const char *const REWARD_NAMES[];     /* the first of those */
extern const char *const RUN_EFFECT_NAMES[]; /* by RunEffectKind */

#define FAMILIES_FIELD(Type) \
    FIELD("families", FIELD_TEXT, Type, families, NONE, \
          "Words of your own for the plans that it serves, such as fire. One of the relics on " \
          "offer suits the squad's families, and the AI builds on them.", \
          .codec = &WORD_CODEC, UP_TO(MAX_FAMILIES))
#define RUNS_FIELD(Type) \
    FIELD("runs", FIELD_REF, Type, runs, NONE, \
          "The runs that have it. The default is every run with `shares`.", \
          .catalogue = CATALOGUE_RUNS, UP_TO(64))
#define ACTS_FIELD(Type) \
    FIELD("acts", FIELD_REF, Type, acts, NONE, \
          "The acts that have it. The default is all acts of every run with `shares`.", \
          .catalogue = CATALOGUE_ACTS, UP_TO(64))
#define UNLOCK_FIELD(Type) \
    FIELD("unlock", FIELD_REF, Type, unlock, NONE, "The feat that the player must achieve first.", \
          .catalogue = CATALOGUE_FEATS)
#define AI_PICK_FIELD(Type) \
    FIELD("ai_pick", FIELD_INT, Type, aiPick, "50", \
          "How much the AI wants it as a reward, before its families count.", BETWEEN(0, 100))
