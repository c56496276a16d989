/* The fields of a run's shape (runs, acts and tiers) and of its squad (wizards and spells). */
#include "content/definitions/run_fields.h"

const char *const STOP_NAMES[] = {[STOP_FIGHT] = "fight",
                                  [STOP_ELITE] = "elite",
                                  [STOP_EVENT] = "event",
                                  [STOP_SHOP] = "shop",
                                  [STOP_REST] = "rest",
                                  [STOP_BOSS] = "boss",
                                  NULL};
_Static_assert(COUNT_OF(STOP_NAMES) == STOP_KIND_COUNT + 1, "one name for each value, and NULL");

const char *const OFFER_NAMES[] = {[OFFER_SPELL] = "spell", [OFFER_IMPROVEMENT] = "improvement",
                                   [OFFER_RELIC] = "relic", [OFFER_HEALING] = "healing",
                                   [OFFER_CURE] = "cure",   NULL};
_Static_assert(COUNT_OF(OFFER_NAMES) == OFFER_KIND_COUNT + 1, "one name for each value, and NULL");

const char *const REWARD_NAMES[] = {
    [OFFER_SPELL] = "spell", [OFFER_IMPROVEMENT] = "improvement", [OFFER_RELIC] = "relic", NULL};

static const Field WIZARD_FIELDS[] = {
    FIELD("unit", FIELD_REF, RunWizard, unit, REQUIRED,
          "Its abilities stay, apart from those that data/run/spells.yaml lists for this wizard.",
          .catalogue = CATALOGUE_UNITS),
    FIELD("portrait", FIELD_SPRITE, RunWizard, portrait, NONE, "The default is the unit's figure."),
    FAMILIES_FIELD(RunWizard),
    RUNS_FIELD(RunWizard),
    UNLOCK_FIELD(RunWizard),
};

const Schema RUN_WIZARD_SCHEMA = SCHEMA("wizard", RunWizard, WIZARD_FIELDS, NULL);

static const Field SPELL_FIELDS[] = {
    FIELD("wizard", FIELD_REF, RunSpell, wizard, REQUIRED, "Who can learn it.",
          .catalogue = CATALOGUE_WIZARDS),
    FIELD("ability", FIELD_REF, RunSpell, ability, REQUIRED, "Its plain form.",
          .catalogue = CATALOGUE_ABILITIES),
    FIELD("improved", FIELD_REF, RunSpell, improved, NONE, "Its improved form.",
          .catalogue = CATALOGUE_ABILITIES),
    FIELD("replaces", FIELD_REF, RunSpell, replaces, NONE,
          "An ability of the wizard's unit that this spell stands in for. The wizard does not have "
          "that one in a run.",
          .catalogue = CATALOGUE_ABILITIES),
    FIELD("starting", FIELD_BOOL, RunSpell, starting, "false",
          "The wizard starts with it, if there is a free slot."),
    FAMILIES_FIELD(RunSpell),
    RUNS_FIELD(RunSpell),
    AI_PICK_FIELD(RunSpell),
};

const Schema RUN_SPELL_SCHEMA = SCHEMA("spell", RunSpell, SPELL_FIELDS, NULL);

static const Field TIER_FIELDS[] = {
    FIELD("name", FIELD_TEXT, Tier, name, REQUIRED, "What players call it."),
    FIELD("help", FIELD_TEXT, Tier, help, REQUIRED, "Its rule, in a sentence."),
    FIELD("icon", FIELD_SPRITE, Tier, icon, NONE, "Shown beside its rule."),
    FIELD("relics", FIELD_REF, Tier, relics, NONE,
          "In every fight, each is carried by its `holder`.", .catalogue = CATALOGUE_RELICS,
          UP_TO(8)),
    FIELD("boss_relics", FIELD_REF, Tier, bossRelics, NONE, "Carried by every boss.",
          .catalogue = CATALOGUE_RELICS, UP_TO(8)),
    FIELD("elite_modifiers", FIELD_INT, Tier, eliteModifiers, "0",
          "Added to the number of modifiers that an elite has.", BETWEEN(0, 3)),
    FIELD("offers", FIELD_INT, Tier, offers, "0", "Added to the number of rewards to pick from.",
          BETWEEN(-MAX_OFFERED, MAX_OFFERED)),
    FIELD("rewinds", FIELD_INT, Tier, rewinds, "0", "Added to the rewinds in each fight.",
          BETWEEN(-9, 9)),
    FIELD("threat_percent", FIELD_INT, Tier, threatPercent, "100",
          "Scales the `threat` of each floor.", BETWEEN(10, 300)),
    FIELD("price_percent", FIELD_INT, Tier, pricePercent, "100", "Scales the prices in shops.",
          BETWEEN(10, 300)),
    FIELD("healing_percent", FIELD_INT, Tier, healingPercent, "100",
          "Scales the healing at rests, in shops and between acts.", BETWEEN(0, 300)),
    FIELD("on_start", FIELD_RECORD, Tier, onStart, NONE, "What happens as the run starts.",
          .schema = &RUN_EFFECT_SCHEMA, UP_TO(MAX_RUN_EFFECTS)),
};

const Schema TIER_SCHEMA = SCHEMA("tier", Tier, TIER_FIELDS, NULL);

static const Field FLOOR_FIELDS[] = {
    FIELD("stops", FIELD_CHOICE, FloorPlan, stops, REQUIRED,
          "What the floor has, side by side in a random order.", .names = STOP_NAMES,
          UP_TO(MAX_STOPS_ON_FLOOR), .needsEntries = true),
    FIELD("threat", FIELD_INT, FloorPlan, threat, REQUIRED,
          "The sum of the `threat` of the ghosts in a fight there.", BETWEEN(1, 1000)),
};

static const Schema FLOOR_SCHEMA = SCHEMA("floor", FloorPlan, FLOOR_FIELDS, NULL);

static const Field ACT_FIELDS[] = {
    FIELD("name", FIELD_TEXT, Act, name, REQUIRED, "What players call it."),
    FIELD("help", FIELD_TEXT, Act, help, NONE, "A line about it."),
    FIELD("picture", FIELD_SPRITE, Act, picture, NONE, "Shown behind its map."),
    FIELD("theme", FIELD_REF, Act, theme, REQUIRED, "The look and music of its fights.",
          .catalogue = CATALOGUE_THEMES),
    FIELD("floors", FIELD_RECORD, Act, floors, REQUIRED,
          "From the bottom up. The squad visits one stop on each, and then the act's boss, if it "
          "has one.",
          .schema = &FLOOR_SCHEMA, UP_TO(MAX_FLOORS), .needsEntries = true),
    FIELD("elite_threat_percent", FIELD_INT, Act, eliteThreatPercent, "100",
          "Scales the floor's `threat` for an elite fight.", BETWEEN(10, 300)),
    FIELD("elite_modifiers", FIELD_INT, Act, eliteModifiers, "1",
          "How many modifiers an elite has.", BETWEEN(0, 3)),
    FIELD("coins", FIELD_RANGE, Act, coins, "0",
          "The pay for a fight. An elite or a boss pays double.", BETWEEN(0, 9999)),
    FIELD("intro", FIELD_RECORD, Act, intro, NONE, "Dialogue as it begins.",
          .schema = &SPEECH_SCHEMA, UP_TO(16)),
};

const Schema ACT_SCHEMA = SCHEMA("act", Act, ACT_FIELDS, NULL);

#define PRICE_FIELD(name, member, what) \
    FIELD(name, FIELD_INT, Prices, member, REQUIRED, what, BETWEEN(0, 9999))

static const Field PRICE_FIELDS[] = {
    PRICE_FIELD("spell", spell, "Of a new spell."),
    PRICE_FIELD("improvement", improvement, "Of a spell's improved form."),
    PRICE_FIELD("relic", relic, "Of a relic."),
    PRICE_FIELD("healing", healing, "Of healing for the whole squad."),
    PRICE_FIELD("cure", cure, "Of removing a scar."),
};

static const Schema PRICES_SCHEMA = SCHEMA("prices", Prices, PRICE_FIELDS, NULL);

#define REWARDS_FIELD(name, member, help) \
    FIELD(name, FIELD_CHOICE, RunDefinition, member, NONE, help, .names = REWARD_NAMES, UP_TO(8))
#define SHARE_FIELD(name, member, byDefault, help) \
    FIELD(name, FIELD_INT, RunDefinition, member, byDefault, help, BETWEEN(0, 100))

static const Field RUN_FIELDS[] = {
    FIELD("name", FIELD_TEXT, RunDefinition, name, REQUIRED, "What players call it."),
    FIELD("help", FIELD_TEXT, RunDefinition, help, NONE, "A line about it."),
    FIELD("acts", FIELD_REF, RunDefinition, acts, REQUIRED, "In the order that they are played.",
          .catalogue = CATALOGUE_ACTS, UP_TO(MAX_ACTS), .needsEntries = true),
    FIELD("tiers", FIELD_REF, RunDefinition, tiers, NONE,
          "The rules that tiers 1, 2 and so on add. Tier 0 has none.", .catalogue = CATALOGUE_TIERS,
          UP_TO(MAX_TIERS)),
    FIELD("shares", FIELD_BOOL, RunDefinition, shares, "true",
          "It also has every record that names no `runs` or `acts`."),
    FIELD("squad_size", FIELD_INT, RunDefinition, squadSize, "3", "How many wizards are chosen.",
          BETWEEN(1, MAX_SQUAD)),
    FIELD("spell_slots", FIELD_INT, RunDefinition, spellSlots, "4",
          "How many spells each can carry, if that leaves it within twelve abilities.",
          BETWEEN(1, MAX_CARRIED_SPELLS)),
    FIELD("offers", FIELD_INT, RunDefinition, offers, "3",
          "How many rewards there are to pick from.", BETWEEN(1, MAX_OFFERED)),
    FIELD("coins", FIELD_INT, RunDefinition, coins, "0", "At the start.", BETWEEN(0, 9999)),
    FIELD("rewinds", FIELD_INT, RunDefinition, rewinds, "1", "In each fight.", BETWEEN(0, 9)),
    SHARE_FIELD("rest_percent", restPercent, "50", "The share of full health that a rest heals."),
    SHARE_FIELD("shop_healing_percent", shopHealingPercent, "30",
                "The same, for a shop's healing."),
    SHARE_FIELD("act_percent", actPercent, "100", "The same, between acts."),
    SHARE_FIELD("revival_percent", revivalPercent, "50",
                "The share with which a fallen wizard comes back."),
    FIELD("prices", FIELD_RECORD, RunDefinition, prices, REQUIRED,
          "In shops. Each varies by up to a fifth.", .schema = &PRICES_SCHEMA),
    REWARDS_FIELD("start_rewards", startRewards, "Each is offered before the first stop."),
    REWARDS_FIELD("fight_rewards", fightRewards,
                  "The fights of a floor take these in turn, so that they differ."),
    REWARDS_FIELD("elite_rewards", eliteRewards, "Each is offered after an elite fight."),
    REWARDS_FIELD("boss_rewards", bossRewards, "Each is offered after a boss."),
    FIELD("victory", FIELD_RECORD, RunDefinition, victory, NONE, "Dialogue when it is won.",
          .schema = &SPEECH_SCHEMA, UP_TO(16)),
    FIELD("defeat", FIELD_RECORD, RunDefinition, defeat, NONE, "Dialogue when it is lost.",
          .schema = &SPEECH_SCHEMA, UP_TO(16)),
};

const Schema RUN_SCHEMA = SCHEMA("run", RunDefinition, RUN_FIELDS, NULL);
