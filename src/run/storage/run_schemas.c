#include "run/storage/run_schemas.h"

#include <inttypes.h>

#include "content/definitions/run_fields.h"
#include "data/field_values.h"
#include "data/node_builder.h"
#include "run/storage/run_label.h"
#include "save/format/sections.h"

enum { MOST_FLOORS = MAX_ACTS * (MAX_FLOORS + 1), MOST_ENTRIES = 10000, LARGEST = 100000000 };

/* The start of the year 10000, past which dates cannot be shown. */
#define LATEST_DATE 253402300800.0

#define NUMBER(name, Type, member, most, help) \
    FIELD(name, FIELD_INT, Type, member, "0", help, BETWEEN(0, most))
#define FLAG(name, Type, member, help) FIELD(name, FIELD_BOOL, Type, member, "false", help)
#define NAME(name, Type, member, byDefault, help) \
    FIELD(name, FIELD_TEXT, Type, member, byDefault, help)
#define NAMES(name, Type, member, most, help) \
    FIELD(name, FIELD_TEXT, Type, member, NONE, help, UP_TO(most))
#define REF(name, Type, member, byDefault, which, help) \
    FIELD(name, FIELD_REF, Type, member, byDefault, help, .catalogue = (which))
#define RELICS(name, Type, member, help) \
    FIELD(name, FIELD_REF, Type, member, NONE, help, .catalogue = CATALOGUE_RELICS, \
          UP_TO(MOST_ENTRIES))
#define REWARDS(Type, help) \
    FIELD("rewards", FIELD_CHOICE, Type, rewards, NONE, help, .names = REWARD_NAMES, \
          UP_TO(MOST_ENTRIES))

static void readBigNumber(const ValueRead *value)
{
    uint64_t number = 0;
    if (expectValue(value,
                    parseBigNumber(value->text, &number) && (double)number <= value->field->max)) {
        *(uint64_t *)value->member = number;
    }
}

static const Node *writeBigNumber(Arena *arena, const Field *field, const void *member)
{
    (void)field;
    return makeText(arena, formatLine("%" PRIu64, *(const uint64_t *)member).text);
}

static const Codec BIG_NUMBER_CODEC = {readBigNumber, writeBigNumber, "a whole number", NULL};

static const char *const RESULT_NAMES[] = {[RESULT_UNFINISHED] = "unfinished",
                                           [RESULT_WON] = "won",
                                           [RESULT_LOST] = "lost",
                                           [RESULT_ABANDONED] = "abandoned",
                                           NULL};

static const char *const PHASE_NAMES[] = {[PHASE_ROUTE] = "route",     [PHASE_FIGHT] = "fight",
                                          [PHASE_REWARD] = "reward",   [PHASE_REST] = "rest",
                                          [PHASE_SHOP] = "shop",       [PHASE_EVENT] = "event",
                                          [PHASE_OUTCOME] = "outcome", [PHASE_WON] = "won",
                                          [PHASE_LOST] = "lost",       NULL};
_Static_assert(COUNT_OF(PHASE_NAMES) == PHASE_COUNT + 1, "one name for each value, and NULL");

static const char *const CHANGE_NAMES[] = {[CHANGE_COINS] = "coins",
                                           [CHANGE_HEALTH] = "health",
                                           [CHANGE_GAINED_RELIC] = "gained_relic",
                                           [CHANGE_LOST_RELIC] = "lost_relic",
                                           [CHANGE_LENT_RELIC] = "lent_relic",
                                           [CHANGE_LEARNT] = "learnt",
                                           [CHANGE_FORGOT] = "forgot",
                                           [CHANGE_IMPROVED] = "improved",
                                           [CHANGE_SCARRED] = "scarred",
                                           [CHANGE_CURED] = "cured",
                                           [CHANGE_FELL] = "fell",
                                           NULL};
_Static_assert(COUNT_OF(CHANGE_NAMES) == CHANGE_KIND_COUNT + 1,
               "one name for each value, and NULL");

/* The keys that each kind needs, by ChangeKind and by OfferKind. */
static const char *const CHANGE_KEYS[CHANGE_KIND_COUNT] = {[CHANGE_COINS] = "",
                                                           [CHANGE_HEALTH] = "",
                                                           [CHANGE_GAINED_RELIC] = "relic!",
                                                           [CHANGE_LOST_RELIC] = "relic!",
                                                           [CHANGE_LENT_RELIC] = "relic!",
                                                           [CHANGE_LEARNT] = "spell!",
                                                           [CHANGE_FORGOT] = "spell!",
                                                           [CHANGE_IMPROVED] = "spell!",
                                                           [CHANGE_SCARRED] = "relic!",
                                                           [CHANGE_CURED] = "relic!",
                                                           [CHANGE_FELL] = ""};
static const char *const OFFER_KEYS[OFFER_KIND_COUNT] = {[OFFER_SPELL] = "spell!",
                                                         [OFFER_IMPROVEMENT] = "spell!",
                                                         [OFFER_RELIC] = "relic!",
                                                         [OFFER_HEALING] = "",
                                                         [OFFER_CURE] = "relic!"};

static const Field FIGHT_FIELDS[] = {
    NUMBER("floor", FightRecord, floor, MOST_FLOORS, "From 0."),
    FIELD("kind", FIELD_CHOICE, FightRecord, kind, REQUIRED, "Of stop.", .names = STOP_NAMES),
    FLAG("won", FightRecord, won, "By the wizards."),
    NUMBER("rounds", FightRecord, rounds, LARGEST, "That it lasted."),
    NUMBER("fallen", FightRecord, fallen, MAX_SQUAD, "Wizards."),
    NAME("replay", FightRecord, replay, NONE, "Its file in runs/fights/, without the extension."),
    FIELD("best_move", FIELD_INT, FightRecord, bestMove, "0", "The value of its best move.",
          BETWEEN(-LARGEST, LARGEST)),
};

static const Schema FIGHT_SCHEMA = SCHEMA("fight", FightRecord, FIGHT_FIELDS, NULL);

#define AMOUNT(name, member, help) \
    FIELD(name, FIELD_INT, NotedMove, member, "0", help, BETWEEN(-LARGEST, LARGEST))

static const Field MOVE_FIELDS[] = {
    NAME("unit", NotedMove, unit, NONE, "Who made it."),
    NAME("ability", NotedMove, ability, NONE, "What they cast."),
    NAME("victim", NotedMove, victim, NONE, "Who came off worst."),
    NAME("turned_attacker", NotedMove, turnedAttacker, NONE, "The enemy whose attack it turned."),
    NAME("turned_victim", NotedMove, turnedVictim, NONE, "The enemy that was hit instead."),
    AMOUNT("kills", kills, "At once."),
    AMOUNT("damage", damage, "At once."),
    AMOUNT("turned_kills", turnedKills, "By the turned attacks."),
    AMOUNT("turned_damage", turnedDamage, "By the turned attacks."),
    AMOUNT("averted", averted, "The damage that the squad was spared."),
    NUMBER("fight", NotedMove, fight, MOST_ENTRIES, "Which of the run's, from 0."),
    NUMBER("round", NotedMove, round, LARGEST, "Of that fight."),
};

static const Schema MOVE_SCHEMA = SCHEMA("move", NotedMove, MOVE_FIELDS, NULL);

static void checkLabel(Reader *reader, const Node *node, void *record)
{
    const RunLabel *label = record;
    const RunNotes *notes = &label->notes;
    if (label->wizardIds.count != label->wizards.count || label->floor > label->floors ||
        notes->freshFeats > notes->feats.count ||
        (notes->bestMove.unit && notes->bestMove.fight >= label->fights.count)) {
        reportError(reader->diagnostics, node->place, "the label's counts do not agree");
    }
}

static const Field LABEL_FIELDS[] = {
    NAME("name", RunLabel, name, REQUIRED, "The run's."),
    NAME("act", RunLabel, act, REQUIRED, "The name of the last that it reached."),
    NAME("code", RunLabel, code, REQUIRED, "Its seed code."),
    NAME("daily", RunLabel, daily, NONE, "The date of a daily run."),
    NUMBER("tier", RunLabel, tier, MAX_TIERS, "Its difficulty."),
    NUMBER("floor", RunLabel, floor, MOST_FLOORS, "How many it has reached."),
    NUMBER("floors", RunLabel, floors, MOST_FLOORS, "How many it has."),
    FIELD("result", FIELD_CHOICE, RunLabel, result, REQUIRED, "So far.", .names = RESULT_NAMES),
    FIELD("saved_at", FIELD_NUMBER, RunLabel, savedAt, REQUIRED, "Seconds since 1970.",
          .codec = &BIG_NUMBER_CODEC, .max = LATEST_DATE),
    NAMES("wizards", RunLabel, wizards, MAX_SQUAD, "Their names."),
    NAMES("wizard_ids", RunLabel, wizardIds, MAX_SQUAD, "Their ids."),
    NAMES("relics", RunLabel, relics, MOST_ENTRIES, "Their names."),
    FIELD("fights", FIELD_RECORD, RunLabel, fights, NONE, "Those that are over.",
          .schema = &FIGHT_SCHEMA, UP_TO(MOST_ENTRIES)),
    FLAG("practice", RunLabel, notes.practice, "It earns nothing."),
    FLAG("abandoned", RunLabel, notes.abandoned, "The player ended it."),
    NAMES("feats", RunLabel, notes.feats, MOST_ENTRIES, "Those that were first earned in it."),
    NUMBER("fresh_feats", RunLabel, notes.freshFeats, MOST_ENTRIES, "Of those, just now."),
    NUMBER("opened_tier", RunLabel, notes.openedTier, MAX_TIERS, "By winning it."),
    FIELD("best_move", FIELD_RECORD, RunLabel, notes.bestMove, NONE, "Of all its fights.",
          .schema = &MOVE_SCHEMA),
};

const Schema RUN_LABEL_SCHEMA = SCHEMA("label", RunLabel, LABEL_FIELDS, checkLabel);

static const Field SETUP_FIELDS[] = {
    REF("run", RunSetup, definition, REQUIRED, CATALOGUE_RUNS, "Its definition."),
    FIELD("seed", FIELD_NUMBER, RunSetup, seed, REQUIRED, "Of every roll.",
          .codec = &BIG_NUMBER_CODEC, .max = (double)UINT64_MAX),
    NUMBER("tier", RunSetup, tier, MAX_TIERS, "Its difficulty."),
    FIELD("squad", FIELD_REF, RunSetup, squad, REQUIRED, "As it was chosen.",
          .catalogue = CATALOGUE_WIZARDS, UP_TO(MAX_SQUAD), .needsEntries = true),
    NAMES("locked", RunSetup, locked, MOST_ENTRIES, "The feats whose relics are left out."),
    RELICS("granted", RunSetup, granted, "At the start."),
    NAME("daily", RunSetup, daily, NONE, "The date of a daily run."),
    FIELD("wizards", FIELD_CHOICE, RunSetup, wizards, REQUIRED, "Who plays them.",
          .names = CONTROLLER_NAMES),
    FIELD("ghosts", FIELD_CHOICE, RunSetup, ghosts, REQUIRED, "Who plays them.",
          .names = CONTROLLER_NAMES),
};

static const Schema SETUP_SCHEMA = SCHEMA("setup", RunSetup, SETUP_FIELDS, NULL);

static const Field STOP_FIELDS[] = {
    FIELD("kind", FIELD_CHOICE, Stop, kind, REQUIRED, "What is there.", .names = STOP_NAMES),
    NUMBER("exits", Stop, exits, (1 << MAX_STOPS_ON_FLOOR) - 1, "A bit for each stop above."),
    REF("room", Stop, room, NONE, CATALOGUE_ROOMS, "Of its fight."),
    REF("objective", Stop, objective, NONE, CATALOGUE_OBJECTIVES, "Of its fight."),
    REF("hazard", Stop, hazard, NONE, CATALOGUE_HAZARDS, "Of its fight."),
    REF("boss", Stop, boss, NONE, CATALOGUE_BOSSES, "Of its fight."),
    REF("elite", Stop, elite, NONE, CATALOGUE_GHOSTS, "Of its fight."),
    RELICS("modifiers", Stop, modifiers, "The elite's."),
    REWARDS(Stop, "For its fight."),
    NUMBER("coins", Stop, coins, MAX_COINS, "For its fight."),
};

static const Schema STOP_SCHEMA = SCHEMA("stop", Stop, STOP_FIELDS, NULL);

static const Field FLOOR_FIELDS[] = {
    REF("act", Floor, act, REQUIRED, CATALOGUE_ACTS, "That it is part of."),
    FIELD("threat", FIELD_INT, Floor, threat, REQUIRED, "Of its fights.", BETWEEN(1, 1000)),
    FIELD("stops", FIELD_RECORD, Floor, stops, REQUIRED, "From the left.", .schema = &STOP_SCHEMA,
          UP_TO(MAX_STOPS_ON_FLOOR), .needsEntries = true),
};

static const Schema FLOOR_SCHEMA = SCHEMA("floor", Floor, FLOOR_FIELDS, NULL);

static const Field CARRIED_FIELDS[] = {
    REF("spell", CarriedSpell, spell, REQUIRED, CATALOGUE_SPELLS, "Its id."),
    FLAG("improved", CarriedSpell, improved, "It is in its improved form."),
};

static const Schema CARRIED_SCHEMA = SCHEMA("spell", CarriedSpell, CARRIED_FIELDS, NULL);

static const Field MEMBER_FIELDS[] = {
    REF("wizard", Member, wizard, REQUIRED, CATALOGUE_WIZARDS, "Its id."),
    NUMBER("wounds", Member, wounds, LARGEST, "The hit points that it lacks."),
    FIELD("spells", FIELD_RECORD, Member, spells, NONE, "By slot.", .schema = &CARRIED_SCHEMA,
          UP_TO(MAX_CARRIED_SPELLS)),
    RELICS("scars", Member, scars, "The oldest first."),
};

static const Schema MEMBER_SCHEMA = SCHEMA("wizard", Member, MEMBER_FIELDS, NULL);

static const Field OFFER_FIELDS[] = {
    FIELD("kind", FIELD_CHOICE, Offer, kind, REQUIRED, "What is offered.", .names = OFFER_NAMES,
          .keysByChoice = OFFER_KEYS),
    NUMBER("member", Offer, member, MAX_SQUAD - 1, "Whom it is for."),
    REF("spell", Offer, spell, NONE, CATALOGUE_SPELLS, "To learn or to improve."),
    REF("relic", Offer, relic, NONE, CATALOGUE_RELICS, "To gain or to cure."),
    NUMBER("percent", Offer, percent, 100, "For healing."),
    NUMBER("price", Offer, price, MAX_COINS, "In coins."),
    FLAG("taken", Offer, taken, "It has been bought."),
};

static const Schema OFFER_SCHEMA = SCHEMA("offer", Offer, OFFER_FIELDS, NULL);

static const Field CHANGE_FIELDS[] = {
    FIELD("kind", FIELD_CHOICE, RunChange, kind, REQUIRED, "What happened.", .names = CHANGE_NAMES,
          .keysByChoice = CHANGE_KEYS),
    NUMBER("member", RunChange, member, MAX_SQUAD - 1, "To whom."),
    FIELD("amount", FIELD_INT, RunChange, amount, "0", "Negative for a loss.",
          BETWEEN(-LARGEST, LARGEST)),
    REF("spell", RunChange, spell, NONE, CATALOGUE_SPELLS, "Which."),
    REF("relic", RunChange, relic, NONE, CATALOGUE_RELICS, "Which."),
};

static const Schema CHANGE_SCHEMA = SCHEMA("change", RunChange, CHANGE_FIELDS, NULL);

static const Field RUN_FIELDS[] = {
    FIELD("setup", FIELD_RECORD, Run, setup, REQUIRED, "What started it.", .schema = &SETUP_SCHEMA),
    FIELD("phase", FIELD_CHOICE, Run, phase, REQUIRED, "What it waits for.", .names = PHASE_NAMES),
    FIELD("route", FIELD_INT, Run, route, NONE, "The stop chosen on each floor.",
          BETWEEN(0, MAX_STOPS_ON_FLOOR - 1), UP_TO(MOST_FLOORS)),
    NUMBER("coins", Run, coins, MAX_COINS, "The squad's."),
    FIELD("squad", FIELD_RECORD, Run, squad, REQUIRED, "As it is now.", .schema = &MEMBER_SCHEMA,
          UP_TO(MAX_SQUAD), .needsEntries = true),
    RELICS("relics", Run, relics, "The squad's."),
    RELICS("lent", Run, lent, "For the next fight only."),
    FLAG("has_fight", Run, hasFight, "`fight` is being fought, or comes next."),
    FIELD("fight", FIELD_RECORD, Run, fight, REQUIRED, "The latest.", .schema = &STOP_SCHEMA),
    REWARDS(Run, "Still to be offered at this stop."),
    NUMBER("rewards_offered", Run, rewardsOffered, LARGEST, "At this stop."),
    FIELD("offers", FIELD_RECORD, Run, offers, NONE, "On the table.", .schema = &OFFER_SCHEMA,
          UP_TO(MOST_ENTRIES)),
    FIELD("events", FIELD_REF, Run, events, NONE, "All that were met.",
          .catalogue = CATALOGUE_EVENTS, UP_TO(MOST_FLOORS)),
    NUMBER("option", Run, option, MAX_EVENT_OPTIONS - 1, "Of the last event."),
    NUMBER("outcome", Run, outcome, MOST_ENTRIES, "Of that option."),
    FIELD("changes", FIELD_RECORD, Run, changes, NONE, "What the last choice or fight did.",
          .schema = &CHANGE_SCHEMA, UP_TO(MOST_ENTRIES)),
    FIELD("floors", FIELD_RECORD, Run, floors, REQUIRED, "Of all the acts.",
          .schema = &FLOOR_SCHEMA, UP_TO(MOST_FLOORS), .needsEntries = true),
};

const Schema SAVED_RUN_SCHEMA = SCHEMA("run", Run, RUN_FIELDS, NULL);
