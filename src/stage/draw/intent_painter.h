/* What the two files that draw intents share. */
#pragma once

#include "stage/draw/labels.h"
#include "stage/state/intent_changes.h"

/* How strongly an intent is drawn. */
typedef enum Emphasis {
    EMPHASIS_FAINT,  /* it is stopped, or the preview replaces it */
    EMPHASIS_DIMMED, /* another is pointed at */
    EMPHASIS_USUAL,
    EMPHASIS_PICKED
} Emphasis;

/* One intent that is being drawn. */
typedef struct IntentPainter {
    const DrawContext *draw;
    const View *view;
    const ShownIntent *intent;
    const Ability *ability;
    const Landing *landing;
    Emphasis emphasis;
    Colour colour;
    double thickness;    /* of its arrow, in world pixels */
    LabelLayout *layout; /* NULL while drawing under the figures */
} IntentPainter;

/* intent_arrows.c */

void drawIntentArrow(const IntentPainter *painter);
/* The end of the arrow again, over the figures. Labels then keep off it. */
void drawIntentArrowTip(const IntentPainter *painter);
/* Says on a broken arc what breaks it. */
void drawBreakLabel(const IntentPainter *painter);
/* The tile on which an aimed intent's arrow ends. */
Point endOfAim(const IntentPainter *painter);

static inline bool isBroken(const IntentPainter *painter)
{
    UnmarkReason result = painter->intent->forecast->result;
    return result == UNMARK_COVERED || result == UNMARK_BLOCKED;
}
