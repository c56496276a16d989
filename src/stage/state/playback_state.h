/* The last command's events as the viewer sees them, and how far showing them has got. It owns the
 * list. playback/playback.h advances it. */
#pragma once

#include "rules/state/event.h"

typedef struct Playback {
    EventList events;
    int next;
    int holdTicks;           /* left to wait before anything more is shown */
    bool framed;             /* the camera has been sent to the next event */
    double elapsed, seconds; /* of the event before `next`, which is being shown */
    bool released;           /* that event's spell has left the caster */
    bool subjectWasShown;    /* that event's entity was on the map before it */
    double played;           /* seconds of animation since the command began, or its last cue */
    bool showedAny;          /* some event of this command took time */
    bool skipsDialogue;      /* the player has skipped this command's dialogue */
    bool skipping;           /* events take no time until the AI's turn is over */

    /* What this command's earlier events were about. Each may be NO_ENTITY. */
    EntityId cause;    /* whose spell or trigger is taking effect */
    EntityId reactor;  /* whose trigger has just run, unless that was overwatch */
    EntityId dragged;  /* whose pull or charge has been announced */
    EntityId revealed; /* the last enemy to come into sight */
} Playback;

static inline bool isPlaying(const Playback *playback)
{
    return playback->next < playback->events.count || playback->elapsed < playback->seconds ||
           playback->holdTicks > 0;
}

static inline void clearPlayback(Playback *playback)
{
    *playback = (Playback){.events = playback->events, .skipping = playback->skipping};
    playback->events.count = 0;
    playback->cause = playback->reactor = playback->dragged = playback->revealed = NO_ENTITY;
}

/* The index of the last event of that kind, or -1. */
static inline int findLastEvent(const Playback *playback, EventKind kind)
{
    int index = playback->events.count - 1;
    while (index >= 0 && playback->events.items[index].kind != kind) {
        index--;
    }
    return index;
}
