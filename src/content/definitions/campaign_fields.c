/* The fields of campaigns, upgrades and speakers. */
#include "content/definitions/campaign_types.h"
#include "content/definitions/content.h"
#include "content/definitions/effect_fields.h"
#include "content/definitions/feature_fields.h"

static const Field SPEAKER_FIELDS[] = {
    FIELD("name", FIELD_TEXT, Speaker, name, REQUIRED, "Shown over their lines."),
    FIELD("portrait", FIELD_SPRITE, Speaker, portrait, NONE, "Shown beside their lines."),
    FIELD("colour", FIELD_COLOUR, Speaker, colour, "#ffd166", "The colour of their name."),
    FIELD("units", FIELD_TEXT, Speaker, units, NONE,
          "The ids or tags of the units that get their speech bubbles. The default is the unit "
          "with the speaker's own id.",
          .codec = &WORD_CODEC, UP_TO(64)),
};

const Schema SPEAKER_SCHEMA = SCHEMA("speaker", Speaker, SPEAKER_FIELDS, NULL);

static const Field UPGRADE_FIELDS[] = {
    FIELD("name", FIELD_TEXT, Upgrade, name, REQUIRED, "What players call it."),
    FIELD("help", FIELD_TEXT, Upgrade, help, REQUIRED, "What it changes, in a sentence or two."),
    FIELD("unit", FIELD_REF, Upgrade, unit, REQUIRED, "Who gets it.", .catalogue = CATALOGUE_UNITS),
    FIELD("icon", FIELD_SPRITE, Upgrade, icon, NONE,
          "Its icon. The default is the icon of the ability that it teaches."),
    FIELD("learns", FIELD_REF, Upgrade, learns, NONE,
          "A new ability, if there is room among the unit's eight.",
          .catalogue = CATALOGUE_ABILITIES),
    FIELD("forgets", FIELD_REF, Upgrade, forgets, NONE, "The ability that the new one replaces.",
          .catalogue = CATALOGUE_ABILITIES),
    MODIFIER_FIELDS(Upgrade),
    FIELD("ammo", FIELD_INT, Upgrade, ammo, "0", "Added to the unit's ammunition.",
          BETWEEN(-999, 999)),
};

static void finishUpgrade(Reader *reader, const Node *node, void *record)
{
    Upgrade *upgrade = record;
    finishFeatures(reader, node, &upgrade->features, BY_UNIT, "upgrade", upgrade->id);
}

const Schema UPGRADE_SCHEMA = SCHEMA("upgrade", Upgrade, UPGRADE_FIELDS, finishUpgrade);

static const Field SPEECH_FIELDS[] = {
    FIELD("who", FIELD_REF, Speech, who, REQUIRED, "The speaker.", .catalogue = CATALOGUE_SPEAKERS),
    FIELD("text", FIELD_TEXT, Speech, text, REQUIRED, "What they say: up to about 200 characters."),
    MOOD_FIELD(Speech),
};

const Schema SPEECH_SCHEMA = SCHEMA("line", Speech, SPEECH_FIELDS, NULL);

#define X(kind, name, ...) [kind] = (name),
static const char *const STORY_ACTION_NAMES[] = {STORY_ACTION_KINDS(X) NULL};
#undef X
#define X(kind, name, keys, ...) [kind] = (keys),
static const char *const STORY_ACTION_KEYS[] = {STORY_ACTION_KINDS(X)};
#undef X
#define X(kind, name, keys, function, help) [kind] = (help),
static const char *const STORY_ACTION_HELP[] = {STORY_ACTION_KINDS(X)};
#undef X

#define IF_FIELD(Type, help) \
    FIELD("if", FIELD_TEXT, Type, condition, NONE, help, .codec = &CONDITION_CODEC)

static const Field STORY_ACTION_FIELDS[] = {
    FIELD("do", FIELD_CHOICE, StoryAction, kind, REQUIRED, "What happens.",
          .names = STORY_ACTION_NAMES, .keysByChoice = STORY_ACTION_KEYS,
          .helpByChoice = STORY_ACTION_HELP),
    IF_FIELD(StoryAction, "It happens only if this is true."),
    FIELD("name", FIELD_TEXT, StoryAction, name, NONE, "One of the campaign's `variables`.",
          .codec = &VARIABLE_CODEC),
    FIELD("amount", FIELD_TEXT, StoryAction, amount, NONE,
          "A variable's new value, hit points or ammunition.", .codec = &FORMULA_CODEC),
    FIELD("unit", FIELD_REF, StoryAction, unit, NONE,
          "Whom it happens to. The default is everyone on the roster.",
          .catalogue = CATALOGUE_UNITS),
    FIELD("relic", FIELD_REF, StoryAction, relic, NONE, "The relic to give or take.",
          .catalogue = CATALOGUE_RELICS),
    FIELD("upgrade", FIELD_REF, StoryAction, upgrade, NONE, "The upgrade to grant.",
          .catalogue = CATALOGUE_UPGRADES),
};

static const Schema STORY_ACTION_SCHEMA =
    SCHEMA("story action", StoryAction, STORY_ACTION_FIELDS, NULL);

static const Field STORY_OPTION_FIELDS[] = {
    FIELD("text", FIELD_TEXT, StoryOption, text, REQUIRED, "The answer, as the player sees it."),
    IF_FIELD(StoryOption, "It is offered only if this is true."),
    FIELD("actions", FIELD_RECORD, StoryOption, actions, NONE, "What happens if it is chosen.",
          .schema = &STORY_ACTION_SCHEMA, UP_TO(64)),
};

static const Schema STORY_OPTION_SCHEMA =
    SCHEMA("story option", StoryOption, STORY_OPTION_FIELDS, NULL);

static const Field STORY_LINE_FIELDS[] = {
    FIELD("who", FIELD_REF, Speech, who, NONE, "The speaker. Without one, it is narration.",
          .catalogue = CATALOGUE_SPEAKERS),
    FIELD("text", FIELD_TEXT, Speech, text, NONE,
          "What they say. `{vars.NAME}` is replaced by that variable's value."),
    MOOD_FIELD(Speech),
    IF_FIELD(Speech, "The line is skipped, with its actions, unless this is true."),
    FIELD("actions", FIELD_RECORD, Speech, actions, NONE,
          "What happens after the line, and after the actions of the option that is chosen.",
          .schema = &STORY_ACTION_SCHEMA, UP_TO(64)),
    FIELD("options", FIELD_RECORD, Speech, options, NONE, "Answers for the player to choose from.",
          .schema = &STORY_OPTION_SCHEMA, UP_TO(MAX_OPTIONS)),
};

static void finishStoryLine(Reader *reader, const Node *node, void *record)
{
    const Speech *line = record;
    if (!line->text && (line->who || line->options.count > 0 || line->actions.count == 0)) {
        reportError(reader->diagnostics, node->place,
                    "this line needs 'text'; only one with nothing but 'actions' may lack it");
    }
}

static const Schema STORY_LINE_SCHEMA =
    SCHEMA("story line", Speech, STORY_LINE_FIELDS, finishStoryLine);

static const Field CHAPTER_FIELDS[] = {
    FIELD("map", FIELD_TEXT, Chapter, map, NONE,
          "The name of a map in data/maps. Without one, it is a story page with no battle."),
    FIELD("id", FIELD_TEXT, Chapter, id, NONE,
          "Its name for `next` and in the player's progress. The default is its `map`."),
    FIELD("name", FIELD_TEXT, Chapter, name, NONE, "What players call it, in place of its map's."),
    FIELD("help", FIELD_TEXT, Chapter, help, NONE, "A line about it, in place of its map's."),
    FIELD("at", FIELD_POINT, Chapter, at, REQUIRED,
          "Its marker, in percent across and down the picture.", BETWEEN(0, 100)),
    FIELD("size", FIELD_POINT, Chapter, size, NONE, "For a map that a script makes: its size.",
          BETWEEN(MIN_MAZE_SIZE, MAX_MAP_SIZE)),
    IF_FIELD(Chapter, "It is offered only if this is true."),
    FIELD("next", FIELD_TEXT, Chapter, next, NONE,
          "The ids of the missions that it leads to. The player chooses among those whose `if` is "
          "true. The default is the first such mission below it.",
          UP_TO(16)),
    FIELD("ending", FIELD_BOOL, Chapter, ending, "false",
          "The campaign ends here. It also does at the last mission, unless that has `next`."),
    FIELD("squad", FIELD_INT, Chapter, squadSize, NONE,
          "The player chooses up to this many of the roster. By default, all of it goes.",
          BETWEEN(1, MAX_ROSTER)),
    FIELD("required", FIELD_REF, Chapter, required, NONE,
          "Units that must go, unless they are dead. One that is not on the roster is a guest.",
          .catalogue = CATALOGUE_UNITS, UP_TO(MAX_ROSTER)),
    FIELD("before", FIELD_RECORD, Chapter, before, NONE, "Dialogue shown before the mission.",
          .schema = &STORY_LINE_SCHEMA, UP_TO(64)),
    FIELD("after", FIELD_RECORD, Chapter, after, NONE, "Dialogue after a victory.",
          .schema = &STORY_LINE_SCHEMA, UP_TO(64)),
    FIELD("upgrades", FIELD_REF, Chapter, upgrades, NONE, "The player then chooses one of these.",
          .catalogue = CATALOGUE_UPGRADES, UP_TO(3)),
    FIELD("credits", FIELD_TEXT, Chapter, credits, NONE,
          "For an ending: paragraphs in place of the campaign's.", UP_TO(12)),
};

static const char *faultOfChapter(const Chapter *chapter, const char **key)
{
    *key = "map";
    if (!chapter->map && (!chapter->id || !chapter->name)) {
        return "a mission needs 'map'; a story page without one needs 'id' and 'name'";
    }
    *key = "next";
    if (chapter->ending && chapter->next.count > 0) {
        return "an ending leads nowhere, so it has no use for 'next'";
    }
    *key = chapter->squadSize > 0 ? "squad" : "required";
    if (!chapter->map && (chapter->squadSize > 0 || chapter->required.count > 0)) {
        return "a story page has no battle, and so no squad";
    }
    return chapter->squadSize > 0 && chapter->required.count > chapter->squadSize
               ? "this is fewer than the units that are 'required'"
               : NULL;
}

static void finishChapterRecord(Reader *reader, const Node *node, void *record)
{
    Chapter *chapter = record;
    const char *key = NULL;
    const char *fault = faultOfChapter(chapter, &key);
    if (fault) {
        reportError(reader->diagnostics, placeOfField(node, key), "%s", fault);
    }
    chapter->id = chapter->id ? chapter->id : chapter->map;
}

static const Schema CHAPTER_SCHEMA =
    SCHEMA("mission", Chapter, CHAPTER_FIELDS, finishChapterRecord);

static const Field VARIABLE_FIELDS[] = {
    FIELD("name", FIELD_TEXT, CampaignVariable, name, REQUIRED,
          "The story and the missions' maps read it as `vars.NAME`.", .codec = &VARIABLE_CODEC),
    FIELD("start", FIELD_INT, CampaignVariable, start, "0", "Its value as the campaign begins.",
          BETWEEN(-999999, 999999)),
    FIELD("text", FIELD_TEXT, CampaignVariable, text, NONE,
          "With this label, its value is shown on the campaign's map."),
};

static const Schema VARIABLE_SCHEMA = SCHEMA("variable", CampaignVariable, VARIABLE_FIELDS, NULL);

/* By the number of each Carry bit. */
static const char *const CARRY_NAMES[] = {"wounds", "ammo", "relics", "deaths", NULL};

static const Field CAMPAIGN_FIELDS[] = {
    FIELD("name", FIELD_TEXT, Campaign, name, REQUIRED, "What players call it."),
    FIELD("picture", FIELD_SPRITE, Campaign, picture, NONE,
          "The map behind the missions' markers."),
    FIELD("variables", FIELD_RECORD, Campaign, variables, NONE,
          "The variables that last from one mission to the next.", .schema = &VARIABLE_SCHEMA,
          UP_TO(MAX_CAMPAIGN_VARIABLES)),
    FIELD("roster", FIELD_REF, Campaign, roster, NONE,
          "The player's units at the start, who take the places of each map's wizards. By default, "
          "each map has its own.",
          .catalogue = CATALOGUE_UNITS, UP_TO(MAX_ROSTER)),
    FIELD("carry", FIELD_FLAGS, Campaign, carry, NONE,
          "What the player's units keep from one mission to the next.", .names = CARRY_NAMES),
    FIELD("missions", FIELD_RECORD, Campaign, chapters, REQUIRED,
          "They are played in this order, unless `if` or `next` says otherwise.",
          .schema = &CHAPTER_SCHEMA, UP_TO(MAX_CHAPTERS), .needsEntries = true),
    FIELD("easy_upgrades", FIELD_REF, Campaign, easyUpgrades, NONE,
          "Given in every mission that is played against easy ghosts.",
          .catalogue = CATALOGUE_UPGRADES, UP_TO(16)),
    FIELD("credits", FIELD_TEXT, Campaign, credits, NONE, "Paragraphs shown after the ending.",
          UP_TO(12)),
};

static bool isPlainDialogue(Dialogue lines)
{
    bool isPlain = true;
    for (int i = 0; i < lines.count; i++) {
        const Speech *line = &lines.items[i];
        isPlain &= !line->condition && line->actions.count == 0 && line->options.count == 0;
    }
    return isPlain;
}

static bool isPlainChapter(const Chapter *chapter)
{
    return chapter->map && chapter->id == chapter->map && !chapter->condition &&
           chapter->next.count == 0 && !chapter->ending && isPlainDialogue(chapter->before) &&
           isPlainDialogue(chapter->after);
}

static void finishCampaign(Reader *reader, const Node *node, void *record)
{
    (void)reader;
    (void)node;
    Campaign *campaign = record;
    campaign->hasState =
        campaign->variables.count > 0 || campaign->roster.count > 0 || campaign->carry != 0;
    for (int i = 0; i < campaign->chapters.count; i++) {
        campaign->hasState |= !isPlainChapter(&campaign->chapters.items[i]);
    }
}

const Schema CAMPAIGN_SCHEMA = SCHEMA("campaign", Campaign, CAMPAIGN_FIELDS, finishCampaign);
