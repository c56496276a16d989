/* Shows the last command's events one after another, applying each to `shown` as its turn comes.
 * When it is idle, `shown` equals the truth. What the viewer cannot see takes no time. */
#pragma once

#include "rules/state/event.h"

typedef struct Stage Stage;

typedef struct Playback {
    EventList events;
    int next;
    bool framed;             /* the camera has been sent to the next event */
    double elapsed, seconds; /* of the event before `next`, which is on show */
    bool released;           /* that event's spell has left the caster */
    bool showedAny;          /* some event of this command took time */
    bool hushed;             /* the player has skipped this command's dialogue */
    bool skipping;           /* until the AI's turn is over */
} Playback;

/* Returns true while there is more to show. */
bool doPlayback(Stage *stage);
void clearPlayback(Playback *playback);

static inline bool isPlaying(const Playback *playback)
{
    return playback->next < playback->events.count || playback->elapsed < playback->seconds;
}
