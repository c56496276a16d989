/* Fills in cards that explain abilities, terrain, units and plans. Their numbers come from the
 * data and the rules, never from translated text. A record's help comes first. Where it has help,
 * no Lua is shown, and its triggers are listed only among the details. The caller owns the card. */
#pragma once

#include "content/definitions/campaign_types.h"
#include "stage/cards/phrases.h"
#include "stage/state/appearance.h"
#include "stage/state/stage_view.h"

void describeAbility(Card *card, const Engine *engine, const Ability *ability);
/* A status or a relic, apart from any bearer. */
void describeStatus(Card *card, const Engine *engine, const Status *status);
/* A tile's terrain, with the rounds that it has left. The card has no rows if that is ordinary. */
void describeTile(Card *card, const StageView *stage, Point tile);
/* What an upgrade adds, apart from a spell. Its help is left out. */
void describeUpgrade(Card *card, const Engine *engine, const Upgrade *upgrade);
/* Why the unit cannot move, though it has actions left or is in an opening; empty if it can. */
Line explainImmobility(const Strings *strings, const Battle *battle, EntityId id);
/* True if its cooldown is longer than any battle. */
bool isOnceAFight(const Ability *ability);
const char *explainRefusal(const Strings *strings, Refusal refusal);

/* entity_cards.c */

void describeType(Card *card, const Engine *engine, const EntityType *type);
/* The entity must not be hidden. */
void describeEntity(Card *card, const StageView *stage, EntityId id);
/* The same if that is short, or if the player has asked for details. Otherwise a summary. */
void inspectEntity(Card *card, const StageView *stage, EntityId id);
/* Only the intents that concern it, and its statuses. */
void describeEntityBriefly(Card *card, const StageView *stage, EntityId id);
/* True for an object that makes no difference to play. */
bool isOnlyScenery(const EntityType *type);
bool usesAmmo(const EntityType *type);

/* plan_cards.c */

/* For an aim, a use, or a move on which something happens. Otherwise the card has no title. */
void describeForecast(Card *card, const StageView *stage);
/* The view must have a decision and an active unit. */
void describeThinking(Card *card, const StageView *stage);
