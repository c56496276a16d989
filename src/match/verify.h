/* Whether the rules and the data, as they are now, still make a recording happen as it did. */
#pragma once

#include "base/text.h"
#include "rules/state/recording.h"

typedef struct ReplayCheck {
    int commands;      /* that were run; if one differs, it is the last of them */
    int interventions; /* from the console; their events are taken as they are recorded */
    bool differs;
    Line difference; /* its number and round, who did what, and what differs */
} ReplayCheck;

/* Gives each command to the rules again, and compares the events with those recorded. */
ReplayCheck verifyRecording(const Recording *recording);
/* For a recording from a file of format 1, whose rules kept their books with other events. Each
 * command is run on the recorded battle, and only its results are compared: the turn, the outcome,
 * the objectives, and each entity's type, tile, hit points, actions and ammunition. */
ReplayCheck verifyResults(const Recording *recording);
