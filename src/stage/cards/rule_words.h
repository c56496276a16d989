/* Puts effects, triggers, auras and stats into words, from their data and the lines in
 * data/text/LANGUAGE/rules.yaml. */
#pragma once

#include "content/definitions/content.h"
#include "rules/state/battle.h"
#include "stage/cards/phrases.h"

/* All borrowed. */
typedef struct Wording {
    const Strings *strings;
    const Content *content;
    const Map *map; /* for the names of its own sides; may be NULL */
} Wording;

/* What carries a trigger, which decides what it is called in the text. */
typedef enum Carrier { CARRIER_UNIT, CARRIER_OBJECT, CARRIER_TERRAIN, CARRIER_STATUS } Carrier;

/* Appends a part for each stat that is changed, in the order of STATS from `first` on. */
void appendStatChanges(Line *line, const Strings *strings, const int stats[STAT_COUNT], Stat first);
/* Appends a part for each of those Trait bits. */
void appendTraits(Line *line, const Strings *strings, unsigned traits);
/* Appends a part for each resistance and immunity. */
void appendDefences(Line *line, const Wording *wording, const Features *features);
Line describeResistance(const Strings *strings, const char *element, int percent);

/* Its numbers, without its triggers and auras. `rounds` is 0 if it does not wear off. */
Line describeStatusDetails(const Wording *wording, const Status *status, int absorb, int rounds);
/* The same for a status that a unit has, with the time that it has left. */
Line describeAttachment(const Wording *wording, const Attachment *attachment, bool onBearersTurn);
/* One of a spell's effects, in brief: "Damage 3–7". */
Line describeSpellEffect(const Wording *wording, const Ability *ability, const Effect *effect);
/* "If the target is adjacent", for a spell's effect that has a condition. */
Line describeSpellCondition(const Wording *wording, const Effect *effect);
/* Its range, shape, delay and watched area. */
Line describeReach(const Strings *strings, const Ability *ability, int range);
/* When it cannot miss, and what it does when it does miss. */
Line describeHitRules(const Strings *strings, const Ability *ability);
Line describeAura(const Wording *wording, const Aura *aura, Carrier carrier);

/* When it runs: "When hurt, if the attacker is adjacent". */
Line describeOccurrence(const Wording *wording, const Trigger *trigger, Carrier carrier);
/* One of its actions: "2 thorn damage to the attacker". */
Line describeAction(const Wording *wording, const Trigger *trigger, Carrier carrier,
                    const Effect *action);

/* False for one that can be put into words only by showing Lua or a variable's name, or not at all.
 * A card leaves those out if its subject has help. */
bool isPlainEffect(const Wording *wording, const Effect *effect, bool inSpell);
/* The same for a trigger's condition, and whether any of its actions is plain. */
bool isPlainTrigger(const Wording *wording, const Trigger *trigger);
