/* The fields of the feats that unlock wizards and relics. */
#include "content/definitions/run_fields.h"
#include "content/run/feat_types.h"

enum { MAX_FEAT_GOALS = 8 };

#define X(kind, name, keys, help) name,
static const char *const FEAT_GOAL_NAMES[] = {FEAT_GOAL_KINDS(X) NULL};
#undef X
#define X(kind, name, keys, help) keys,
static const char *const GOAL_KEYS[] = {FEAT_GOAL_KINDS(X)};
#undef X
#define X(kind, name, keys, help) help,
static const char *const GOAL_HELP[] = {FEAT_GOAL_KINDS(X)};
#undef X

static const char *const SPAN_NAMES[] = {[WITHIN_FIGHT] = "fight", [WITHIN_ROUND] = "round", NULL};

static const Field GOAL_FIELDS[] = {
    FIELD("goal", FIELD_CHOICE, FeatGoal, kind, REQUIRED, "What the player must do.",
          .names = FEAT_GOAL_NAMES, .keysByChoice = GOAL_KEYS, .helpByChoice = GOAL_HELP),
    FIELD("count", FIELD_INT, FeatGoal, count, "1", "At least this many.", BETWEEN(1, 999)),
    FIELD("within", FIELD_CHOICE, FeatGoal, within, "fight",
          "They must all come in one of these. Moves that were taken back do not count.",
          .names = SPAN_NAMES),
    FIELD("act", FIELD_REF, FeatGoal, act, NONE, "Only this act.", .catalogue = CATALOGUE_ACTS),
    FIELD("stop", FIELD_FLAGS, FeatGoal, stops, NONE, "Only fights of these kinds.",
          .names = STOP_NAMES),
    FIELD("boss", FIELD_REF, FeatGoal, boss, NONE, "Only against this boss.",
          .catalogue = CATALOGUE_BOSSES),
    FIELD("nobody_falls", FIELD_BOOL, FeatGoal, nobodyFalls, "false",
          "Only fights that every wizard survives."),
    FIELD("tier", FIELD_INT, FeatGoal, tier, "0", "At this tier or a higher one.",
          BETWEEN(0, MAX_TIERS)),
    FIELD("run", FIELD_REF, FeatGoal, run, NONE, "Only this run.", .catalogue = CATALOGUE_RUNS),
    FIELD("family", FIELD_TEXT, FeatGoal, family, NONE, "Only relics of this family.",
          .codec = &WORD_CODEC),
    FIELD("campaign", FIELD_REF, FeatGoal, campaign, NONE, "Only those of this campaign.",
          .catalogue = CATALOGUE_CAMPAIGNS),
    FIELD("status", FIELD_REF, FeatGoal, status, NONE, "Which status.",
          .catalogue = CATALOGUE_STATUSES),
    FIELD("type", FIELD_REF, FeatGoal, type, NONE, "Only this unit or object.",
          .catalogue = CATALOGUE_ENTITIES),
    FIELD("tag", FIELD_TEXT, FeatGoal, tag, NONE, "Only those with this tag.",
          .codec = &WORD_CODEC),
};

static const Schema GOAL_SCHEMA = SCHEMA("feat goal", FeatGoal, GOAL_FIELDS, NULL);

static const Field FEAT_FIELDS[] = {
    FIELD("name", FIELD_TEXT, Feat, name, REQUIRED, "What players call it."),
    FIELD("help", FIELD_TEXT, Feat, help, REQUIRED, "What the player must do."),
    FIELD("any_of", FIELD_RECORD, Feat, goals, REQUIRED,
          "Meeting any one of these earns it for good. Nothing is added up across runs.",
          .schema = &GOAL_SCHEMA, UP_TO(MAX_FEAT_GOALS), .needsEntries = true),
};

const Schema FEAT_SCHEMA = SCHEMA("feat", Feat, FEAT_FIELDS, NULL);
