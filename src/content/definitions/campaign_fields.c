/* The fields of campaigns, upgrades and speakers. */
#include "content/definitions/campaign_types.h"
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

static const Field CHAPTER_FIELDS[] = {
    FIELD("map", FIELD_TEXT, Chapter, map, REQUIRED, "The name of a map in data/maps."),
    FIELD("at", FIELD_POINT, Chapter, at, REQUIRED,
          "Its marker, in percent across and down the picture.", BETWEEN(0, 100)),
    FIELD("before", FIELD_RECORD, Chapter, before, NONE, "Dialogue shown before the mission.",
          .schema = &SPEECH_SCHEMA, UP_TO(64)),
    FIELD("after", FIELD_RECORD, Chapter, after, NONE,
          "Dialogue after a victory. The last mission's is the ending.", .schema = &SPEECH_SCHEMA,
          UP_TO(64)),
    FIELD("upgrades", FIELD_REF, Chapter, upgrades, NONE, "The player then chooses one of these.",
          .catalogue = CATALOGUE_UPGRADES, UP_TO(3)),
};

static const Schema CHAPTER_SCHEMA = SCHEMA("mission", Chapter, CHAPTER_FIELDS, NULL);

static const Field CAMPAIGN_FIELDS[] = {
    FIELD("name", FIELD_TEXT, Campaign, name, REQUIRED, "What players call it."),
    FIELD("picture", FIELD_SPRITE, Campaign, picture, NONE,
          "The map behind the missions' markers."),
    FIELD("missions", FIELD_RECORD, Campaign, chapters, REQUIRED,
          "In the order that they are played.", .schema = &CHAPTER_SCHEMA, UP_TO(MAX_CHAPTERS),
          .needsEntries = true),
    FIELD("easy_upgrades", FIELD_REF, Campaign, easyUpgrades, NONE,
          "Given in every mission that is played against easy ghosts.",
          .catalogue = CATALOGUE_UPGRADES, UP_TO(16)),
    FIELD("credits", FIELD_TEXT, Campaign, credits, NONE, "Paragraphs shown after the ending.",
          UP_TO(12)),
};

const Schema CAMPAIGN_SCHEMA = SCHEMA("campaign", Campaign, CAMPAIGN_FIELDS, NULL);
