/* Fills in cards that explain abilities, terrain, units and plans. Their numbers come from the
 * data and the rules, never from translated text. The caller owns the card. */
#pragma once

#include "stage/state/stage_view.h"

void describeAbility(Card *card, const Engine *engine, const Ability *ability);
void describeTerrain(Card *card, const Engine *engine, const Terrain *terrain);
void describeType(Card *card, const Engine *engine, const EntityType *type);
/* The entity must be one that the viewer knows of. */
void describeEntity(Card *card, const StageView *stage, EntityId id);
bool usesAmmo(const EntityType *type);
const char *explainRefusal(const Strings *strings, Refusal refusal);
/* "3–7", or "3". */
Line describeRange(Range range);

/* plan_cards.c */

/* The preview must be aiming. */
void describeForecast(Card *card, const StageView *stage);
/* The view must have a decision. */
void describeThinking(Card *card, const StageView *stage);

/* Appends a part to the line, with a dot between parts. */
void appendPart(Line *line, Line part);
/* "+3", or "−3" with a typographic minus. */
Line signedNumber(int number);
