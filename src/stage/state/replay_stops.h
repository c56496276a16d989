/* The places at which a replay's timeline can stop. Usually there is one after each entry. If the
 * replay is locked to one team, its enemies' turns are a single step, since the number of
 * their commands would tell how many of them there are. */
#pragma once

#include "rules/state/recording.h"

typedef struct ReplayStop {
    int entries; /* how many have been played */
    bool startsRound;
    bool precedesAction; /* next comes a move, a spell, a use or a whole enemy turn */
} ReplayStop;

/* In order. The caller owns and frees it. */
typedef ARRAY(ReplayStop) ReplayStops;

/* `viewer` is SIDE_NONE unless the replay is locked. */
void findReplayStops(ReplayStops *stops, const Recording *recording, Side viewer);
/* The index of the last stop that has been reached after that many entries. */
int stopReachedAt(const ReplayStops *stops, int entries);
/* True for a command that is worth bringing the camera to. */
bool isUnitAction(const Command *command);
