/* Completes effects once it is known what they belong to. EFFECT_SCHEMA reads an effect in the same
 * way everywhere; its owner then calls one of these, which fills in the defaults for that place and
 * reports an error for an effect that cannot work there. */
#pragma once

#include "content/definitions/fields.h"
#include "rules/state/definitions.h"

/* What a trigger offers to its actions. */
typedef struct ActionScope {
    Bearer bearer;
    TriggerKind when;
    bool hasSelf, hasOther;
} ActionScope;

/* `list` is the node that the effects were read from. */
void finishSpellEffects(Reader *reader, Ability *ability, const Node *list);
void finishActions(Reader *reader, EffectList actions, const Node *list, ActionScope scope);

/* The Target bits of what an effect of this kind can work on. */
unsigned possibleTargetsOf(const Effect *effect);
/* True if it does nothing unless self is a living unit. */
bool needsLivingSelf(EffectKind kind);
/* True if the effect, in a map's trigger, selects from every entity on the map. */
bool selectsFromWholeMap(const Effect *effect);

#define MOOD_FIELD(Type) \
    FIELD("mood", FIELD_TEXT, Type, mood, NONE, \
          "The speaker's face, such as happy. For the portrait NAME.png it shows NAME@MOOD.png, " \
          "if the same mod has that file.", \
          .codec = &WORD_CODEC)
