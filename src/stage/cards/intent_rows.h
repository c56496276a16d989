/* Rows for cards that say in words what intents will do, how they can be answered, and how a
 * preview would change them. */
#pragma once

#include "stage/state/intent_changes.h"

/* For each intent that concerns the tile or whatever stands on it, and then the other causes of
 * the damage that is coming to a unit there. */
void addIntentRows(Card *card, const StageView *stage, Point tile);
/* Only for those that the unit has announced, without its name or how to answer them. */
void summariseIntentRows(Card *card, const StageView *stage, EntityId unit);
/* For each intent that the preview changes, and then the damage that would be coming. */
void addIntentChanges(Card *card, const StageView *stage);
/* The icon for that kind of intent; NULL for none. */
const char *intentIcon(const Style *style, Intent kind);
/* Its name in a word or two. The kind must not be INTENT_NONE. */
const char *nameIntentKind(const Strings *strings, Intent kind);
/* How it behaves, in a sentence; empty for none. */
const char *describeIntentKind(const Strings *strings, Intent kind);
