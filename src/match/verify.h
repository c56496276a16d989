/* Whether the rules and the data, as they are now, still make a recording happen as it did. */
#pragma once

#include "base/text.h"
#include "rules/state/recording.h"

typedef struct ReplayCheck {
    int commands; /* that were run; if one differs, it is the last of them */
    bool differs;
    Line difference; /* its number and round, who did what, and what differs */
} ReplayCheck;

/* Gives each command to the rules again, and compares the events with those recorded. */
ReplayCheck verifyRecording(const Recording *recording);
