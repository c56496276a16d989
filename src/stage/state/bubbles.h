/* Short lines of dialogue that are shown by their speakers, one at a time, while play goes on.
 * core/speech.h fills the queue, and hud/speech_bubbles.c lays out the first. */
#pragma once

#include "base/geometry.h"
#include "rules/state/event.h"

enum { MAX_BUBBLES = 6 };

/* Its strings are borrowed from the content, the map or the recording. */
typedef struct Bubble {
    Speaker speaker;
    const char *text, *mood;
    EntityId unit; /* in `shown` */
    Vec2 at;       /* where the unit was last seen, in the world */
    int size;      /* the unit's, in tiles */
    bool isRemark; /* it is never worth stopping play for */
    int age, life; /* in ticks on screen */
    int place;     /* which of the places round the unit it has, and its age when it took that */
    int placedAt;
} Bubble;

/* All zeroes is empty. */
typedef struct Bubbles {
    Bubble items[MAX_BUBBLES]; /* oldest first */
    int count;
    Rect box;       /* of the first, in points; empty unless it is on screen */
    int panelTicks; /* for which the first has been shown in the dialogue panel instead */
} Bubbles;
