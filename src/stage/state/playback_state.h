/* The last command's events, and how far showing them has got. It owns the list.
 * playback/playback.h advances it. */
#pragma once

#include "rules/state/event.h"

typedef struct Playback {
    EventList events;
    int next;
    bool framed;             /* the camera has been sent to the next event */
    double elapsed, seconds; /* of the event before `next`, which is being shown */
    bool released;           /* that event's spell has left the caster */
    bool showedAny;          /* some event of this command took time */
    bool skipsDialogue;      /* the player has skipped this command's dialogue */
    bool skipping;           /* events take no time until the AI's turn is over */
} Playback;

static inline bool isPlaying(const Playback *playback)
{
    return playback->next < playback->events.count || playback->elapsed < playback->seconds;
}

static inline void clearPlayback(Playback *playback)
{
    playback->events.count = playback->next = 0;
    playback->elapsed = playback->seconds = 0;
    playback->framed = playback->showedAny = playback->skipsDialogue = false;
}
