/* How each kind of event looks, sounds and reads in the log. The table at the end of
 * event_animations.c has one row for each kind, and does not compile without it. */
#pragma once

#include "stage/core/stage_state.h"

/* Playback calls these in this order. Any may be NULL. It leaves out `frame`, `begin` and `update`
 * while it is skipping, and if the event's entity is not on the map. */
typedef struct EventAnimation {
    /* Sends the camera to it. Playback waits for the camera to arrive. */
    void (*frame)(Stage *stage, const Event *event);
    /* Adds its line to the log. It is always called. */
    void (*log)(Stage *stage, const Event *event);
    /* Starts its sounds and effects, and returns how many seconds playback waits for it. */
    double (*begin)(Stage *stage, const Event *event);
    /* Always called, just after the event is applied to `shown`. */
    void (*applied)(Stage *stage, const Event *event);
    /* Called on each tick of the wait, until `progress` is 1. */
    void (*update)(Stage *stage, const Event *event, double progress);
} EventAnimation;

const EventAnimation *animationOf(EventKind kind);

static inline const AnimationTimes *timesOf(const Stage *stage)
{
    return &styleOf(stage)->pace;
}
