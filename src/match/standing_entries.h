/* Which of a recording's commands still count. It keeps those that an undo or a rewind took back,
 * each followed by a snapshot of the battle that they went back to. */
#pragma once

#include "rules/state/recording.h"

/* A flag for each of the first `count` entries: true if it leads to the battle after the last of
 * them. The caller frees the result. */
bool *findStandingEntries(const Recording *recording, int count);
/* It borrows from the recording, and must not be changed or freed. */
EventList eventsOfEntry(const Recording *recording, const ReplayEntry *entry);
