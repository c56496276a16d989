/* Turns a command's true events into the events that one team may see. Applying them to the team's
 * view from before the command gives exactly its view after it. Two battles that differ only in
 * what the team does not know give the same events.
 *
 * The result uses the view's ids. A hidden caster or source becomes NO_ENTITY, and its `from` tile
 * becomes the target's. ROLL, LOOK, NOTICE, LAST_KNOWN, TRIGGER, QUEUE and UNQUEUE never appear;
 * what the team learns comes as the VIEW_ONLY events instead. */
#pragma once

#include "rules/state/event.h"

/* Scratch memory. All zeroes is ready for use. */
typedef struct Projector {
    Battle truth, view, wanted;
    int misfits; /* events left out as they did not fit the view; the rules make none */
} Projector;

/* `before` is the true battle from before the events. Appends to `seen`. */
void projectEvents(Projector *projector, const Battle *before, Side side, const EventList *events,
                   EventList *seen);
void freeProjector(Projector *projector);
