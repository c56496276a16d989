/* How each kind of event looks, sounds and reads in the log. The table at the end of
 * event_animations.c has one row for each kind, and does not compile without it. */
#pragma once

#include "stage/core/stage_state.h"

/* Playback calls these in this order. Any may be NULL, but `isSeen` and `begin` go together. */
typedef struct EventAnimation {
    /* Whether the viewer may see it. If not, `frame`, `begin` and `update` are skipped. It must not
     * give a hidden unit away. */
    bool (*isSeen)(const Stage *stage, const Event *event);
    /* Sends the camera to it. Playback waits for the camera to arrive. */
    void (*frame)(Stage *stage, const Event *event);
    /* Adds its line to the log. It is always called, so it checks visibility itself. */
    void (*log)(Stage *stage, const Event *event);
    /* Starts its sounds and effects, and returns how many seconds playback waits for it. */
    double (*begin)(Stage *stage, const Event *event);
    /* Always called, just after the event is applied to `shown`. */
    void (*applied)(Stage *stage, const Event *event);
    /* Called on each tick of the wait, until `progress` is 1. */
    void (*update)(Stage *stage, const Event *event, double progress);
} EventAnimation;

const EventAnimation *animationOf(EventKind kind);
