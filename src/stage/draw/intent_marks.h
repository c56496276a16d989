/* Draws intents and other delayed casts, with all that they set off. A locked intent is an arc to
 * its target, an aimed one is an arrow along hatched tiles, and one on the ground is a hatched
 * area. Where a preview changes an intent, it is also drawn faintly as it is now. */
#pragma once

#include "stage/draw/labels.h"
#include "stage/draw/scenery.h"
#include "stage/state/intent_changes.h"

/* Under the figures: tiles, arrows, arcs, explosions, pushes and arrivals. */
void drawIntentsOnGround(const DrawContext *draw, const Scenery *scenery, const View *view);
/* Over the figures, before any label: the ends of the arrows and arcs. */
void drawIntentTips(LabelLayout *layout);
/* The order and damage of each area, and what has stopped an intent. */
void drawIntentLabels(LabelLayout *layout);

/* For the badge with its order. */
Colour badgeColour(const DrawContext *draw, const ShownIntent *intent);
