/* Lets the AI play a whole run, with nobody watching. */
#pragma once

#include "match/autoplay.h"
#include "run/choices.h"

/* Any of the functions may be NULL. */
typedef struct RunObserver {
    void (*beforeChoice)(void *context, const Run *run, RunChoice choice);
    CommandObserver afterCommand;
    /* Before the run takes the result. */
    void (*afterFight)(void *context, const Run *run, const Battle *battle);
    void *context;
    TriggerNotes *notes; /* as in Match */
} RunObserver;

/* Plays until the run is over. A fight that reaches LAST_ROUND is lost. Returns false, with the
 * reason reported, if a boss's map is wrong or the rules refuse one of the AI's commands. */
bool playOutRun(Run *run, const RunObserver *observer, Diagnostics *diagnostics);
