/* Lets a battle go on when only the words of its map have changed: dialogue, hints, the wording of
 * choices and objectives, and the map's name and help. Nothing here can fail. */
#pragma once

#include "content/maps/scenario.h"
#include "rules/state/recording.h"

/* `inPlay` with the words of `fresh`, as far as their missions differ in nothing else. It is only
 * for encoding and comparing, and borrows from both and from the arena. */
Scenario withWordsOf(const Scenario *inPlay, const Scenario *fresh, Arena *arena);
/* Gives the recording's lines of dialogue the new words, so that it follows from its map again.
 * That cannot be done for a trigger that has gained or lost a line. */
void rewordRecording(Recording *recording, const Mission *old, const Mission *now);
