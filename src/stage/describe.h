/* Cards that explain things. Their numbers come from the data and the rules, never from prose. */
#pragma once

#include "stage/stage.h"

void describeAbility(Card *card, const Engine *engine, const Ability *ability);
void describeTerrain(Card *card, const Engine *engine, const Terrain *terrain);
void describeType(Card *card, const Engine *engine, const EntityType *type);
/* The entity must be one that the viewer knows of. */
void describeEntity(Card *card, const Stage *stage, EntityId id);
bool usesAmmo(const EntityType *type);
/* "3–7", or "3". */
Line describeRange(Range range);

/* describe_plans.c */

/* The preview must be aiming. */
void describeForecast(Card *card, const Stage *stage);
/* The AI must have a decision. */
void describeThinking(Card *card, const Stage *stage);

/* Adds a part to a line of them, with a dot between. */
void appendPart(Line *line, Line part);
/* With its sign, and a real minus. */
Line signedNumber(int number);
