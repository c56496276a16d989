/* How each kind of event looks and sounds. Any member may be NULL. */
#pragma once

#include "stage/stage.h"

typedef struct Beat {
    /* The first three run before the event is applied to `shown`. */
    bool (*isSeen)(const Stage *stage, const Event *event);
    void (*frame)(Stage *stage, const Event *event);
    /* Returns the seconds for which it holds play. */
    double (*begin)(Stage *stage, const Event *event);
    /* At each tick until `progress` is 1. */
    void (*update)(Stage *stage, const Event *event, double progress);
    /* Just after it is applied, whether or not it is seen. */
    void (*applied)(Stage *stage, const Event *event);
} Beat;

extern const Beat BEATS[EVENT_KIND_COUNT];

/* mission_beats.c */
const TriggerAction *actionOfCue(const Stage *stage, const Event *cue);
bool cueIsSeen(const Stage *stage, const Event *event);
void frameCue(Stage *stage, const Event *event);
double beginCue(Stage *stage, const Event *event);
void cueApplied(Stage *stage, const Event *event);
void objectiveApplied(Stage *stage, const Event *event);
