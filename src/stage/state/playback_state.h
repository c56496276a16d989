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
    int firstStep;           /* of the steps that are being shown together; -1 between them */
    double played;           /* seconds of animation since the command began, or its last cue */
    bool showedAny;          /* some event of this command took time */
    bool skipsDialogue;      /* the player has skipped this command's dialogue */
    bool skipping;           /* events take no time until the AI's turn is over */

    Event landing; /* a CAST that stands for the last intent to land; no ability before the first */
    bool toldFailure; /* that intent has been shown to be dodged or blocked */

    /* What this command's earlier events were about. Each may be NO_ENTITY. */
    EntityId cause;    /* whose spell or trigger is taking effect */
    EntityId reactor;  /* whose trigger has just run, unless that was overwatch */
    EntityId dragged;  /* whose pull or charge has been announced */
    EntityId sliding;  /* likewise, whose slide */
    EntityId revealed; /* the last enemy to come into sight */
    EntityId found;    /* likewise, a pickup or an object to use */
} Playback;

static inline bool isPlaying(const Playback *playback)
{
    return playback->next < playback->events.count || playback->elapsed < playback->seconds ||
           playback->holdTicks > 0;
}

static inline void clearPlayback(Playback *playback)
{
    *playback =
        (Playback){.events = playback->events, .firstStep = -1, .skipping = playback->skipping};
    playback->events.count = 0;
    playback->cause = playback->reactor = playback->dragged = NO_ENTITY;
    playback->sliding = playback->revealed = playback->found = NO_ENTITY;
}

/* The index of the last event that gives the move to another side, or -1. */
static inline int findLastTurn(const Playback *playback)
{
    int index = playback->events.count - 1;
    while (index >= 0 && playback->events.items[index].kind != EVENT_TURN &&
           playback->events.items[index].kind != EVENT_OPENING) {
        index--;
    }
    return index;
}
