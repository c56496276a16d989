/* The rows that the cards of spells, statuses, terrain and units have in common: effects, triggers,
 * auras and defences. A CardWriter borrows its card and the engine. */
#pragma once

#include "stage/cards/describe.h"
#include "stage/cards/rule_words.h"

/* A card that is being filled in. */
typedef struct CardWriter {
    Card *card;
    const Strings *strings;
    const Palette *colours;
    const Icons *icons;
    Wording wording;
    /* The statuses whose triggers and auras it has explained, so that each is explained once. */
    const Status *explained[MAX_CARD_ROWS];
    int explainedCount;
    const char *rowName; /* if set, the next trigger or aura starts with it */
    bool isShort;        /* a record's help takes the place of its triggers and auras */
} CardWriter;

CardWriter startCard(Card *card, const Engine *engine, const Map *map, const char *name,
                     const char *help, Colour border);
Line joinName(const CardWriter *writer, const char *name, const char *details);
/* Explains the statuses and relics that it gives, unless its help does. */
void addSpellStatusRules(CardWriter *writer, const Ability *ability);
/* `help` is that of the record that has the features, and may be NULL. */
void addRuleRows(CardWriter *writer, const Features *features, Carrier carrier,
                 const Status *status, const char *help);
/* Returns false if it has been explained already, or the card is full. */
bool noteExplained(CardWriter *writer, const Status *status);
bool hasRules(const Features *features);
/* Returns the ability's effects as one line. If they are too many for that, it adds rows for the
 * first of them, and returns the rest. */
Line listSpellEffects(CardWriter *writer, const Ability *ability, const char *name,
                      const char *icon);
void addAbilityRow(CardWriter *writer, const Ability *ability, const char *name, int range);
void appendTags(Line *line, const Strings *strings, const Features *features);
void addDefenceRow(CardWriter *writer, const Features *features);
Line describeGround(const Strings *strings, const Battle *battle, Point tile);
