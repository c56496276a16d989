#include "match/review.h"

#include "rules/query/side_view.h"

void reviewLastCommand(Match *match, Battle *shown)
{
    match->seenEvents.count = 0;
    if (match->viewer != SIDE_NONE) {
        takeView(shown, &match->before, match->viewer);
        projectEvents(&match->projector, &match->before, match->viewer, &match->events,
                      &match->seenEvents);
        return;
    }
    copyBattle(shown, &match->before);
    for (int i = 0; i < match->events.count; i++) {
        ARRAY_PUSH(&match->seenEvents, match->events.items[i]);
    }
}
