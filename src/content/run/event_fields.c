/* The fields of a run's events, and of the effects that change a run between fights. */
#include "content/definitions/run_fields.h"

#define X(kind, name, keys, function, help) [kind] = (name),
const char *const RUN_EFFECT_NAMES[] = {RUN_EFFECT_KINDS(X) NULL};
#undef X
#define X(kind, name, keys, function, help) [kind] = (keys),
static const char *const EFFECT_KEYS[] = {RUN_EFFECT_KINDS(X) NULL};
#undef X
#define X(kind, name, keys, function, help) [kind] = (help),
static const char *const EFFECT_HELP[] = {RUN_EFFECT_KINDS(X) NULL};
#undef X

static const char *const WHO_NAMES[] = {[WHO_ALL] = "all",
                                        [WHO_CHOSEN] = "chosen",
                                        [WHO_RANDOM] = "random",
                                        [WHO_WEAKEST] = "weakest",
                                        NULL};

static const Field EFFECT_FIELDS[] = {
    FIELD("do", FIELD_CHOICE, RunEffect, kind, REQUIRED, "What happens.", .names = RUN_EFFECT_NAMES,
          .keysByChoice = EFFECT_KEYS, .helpByChoice = EFFECT_HELP),
    FIELD("amount", FIELD_INT, RunEffect, amount, "0", "Coins or hit points.",
          BETWEEN(-9999, 9999)),
    FIELD("who", FIELD_CHOICE, RunEffect, who, "all",
          "Which wizards. In an event, 'chosen' is the option's `wizard`, or else the player picks "
          "one. Elsewhere it is a random one.",
          .names = WHO_NAMES),
    FIELD("relic", FIELD_REF, RunEffect, relic, NONE, "A relic.", .catalogue = CATALOGUE_RELICS),
    FIELD("family", FIELD_TEXT, RunEffect, family, NONE, "The family to prefer.",
          .codec = &WORD_CODEC),
    FIELD("reward", FIELD_CHOICE, RunEffect, reward, "spell", "The kind of reward.",
          .names = REWARD_NAMES),
    FIELD("elite", FIELD_BOOL, RunEffect, elite, "false", "It is an elite fight."),
};

static void finishEffect(Reader *reader, const Node *node, void *record)
{
    const RunEffect *effect = record;
    if (effect->amount < 0 && effect->kind != RUN_COINS) {
        reportError(reader->diagnostics, placeOfField(node, "amount"),
                    "the amount of '%s' cannot be negative", RUN_EFFECT_NAMES[effect->kind]);
    }
}

const Schema RUN_EFFECT_SCHEMA = SCHEMA("run effect", RunEffect, EFFECT_FIELDS, finishEffect);

static const Field OUTCOME_FIELDS[] = {
    FIELD("weight", FIELD_INT, EventOutcome, weight, "1",
          "Its odds against the option's other outcomes. The player sees them.", BETWEEN(1, 1000)),
    FIELD("text", FIELD_TEXT, EventOutcome, text, REQUIRED, "What happens, in a sentence or two."),
    FIELD("dialogue", FIELD_RECORD, EventOutcome, dialogue, NONE,
          "Lines under it. Those of a wizard who is not in the squad are left out.",
          .schema = &SPEECH_SCHEMA, UP_TO(8)),
    FIELD("effects", FIELD_RECORD, EventOutcome, effects, NONE,
          "What it does to the run, in order.", .schema = &RUN_EFFECT_SCHEMA,
          UP_TO(MAX_RUN_EFFECTS)),
};

static const Schema OUTCOME_SCHEMA = SCHEMA("outcome", EventOutcome, OUTCOME_FIELDS, NULL);

static const Field OPTION_FIELDS[] = {
    FIELD("text", FIELD_TEXT, EventOption, text, REQUIRED,
          "On its button. The game adds what it costs and does."),
    FIELD("price", FIELD_INT, EventOption, price, "0", "The coins that it needs and takes.",
          BETWEEN(0, 9999)),
    FIELD("wizard", FIELD_REF, EventOption, wizard, NONE, "It needs this wizard in the squad.",
          .catalogue = CATALOGUE_WIZARDS),
    FIELD("family", FIELD_TEXT, EventOption, family, NONE,
          "It needs a wizard, spell or relic of this family.", .codec = &WORD_CODEC),
    FIELD("outcomes", FIELD_RECORD, EventOption, outcomes, REQUIRED, "One of these happens.",
          .schema = &OUTCOME_SCHEMA, UP_TO(4), .needsEntries = true),
};

static const Schema OPTION_SCHEMA = SCHEMA("event option", EventOption, OPTION_FIELDS, NULL);

static const Field EVENT_FIELDS[] = {
    FIELD("name", FIELD_TEXT, RunEvent, name, REQUIRED, "Its title."),
    FIELD("text", FIELD_TEXT, RunEvent, text, REQUIRED, "The scene, in a few sentences."),
    FIELD("picture", FIELD_SPRITE, RunEvent, picture, NONE, "Shown beside the scene."),
    FIELD("dialogue", FIELD_RECORD, RunEvent, dialogue, NONE,
          "Lines under the scene. Those of a wizard who is not in the squad are left out.",
          .schema = &SPEECH_SCHEMA, UP_TO(8)),
    ACTS_FIELD(RunEvent),
    FIELD("options", FIELD_RECORD, RunEvent, options, REQUIRED,
          "The player takes one. If none is possible, the squad moves on.",
          .schema = &OPTION_SCHEMA, UP_TO(MAX_EVENT_OPTIONS), .needsEntries = true),
};

const Schema RUN_EVENT_SCHEMA = SCHEMA("event", RunEvent, EVENT_FIELDS, NULL);
