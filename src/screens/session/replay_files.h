/* Writing the current battle's replays: the one in replays/, and the one that --record asks for.
 * Writes fail as described in saving.h. */
#pragma once

#include "screens/app/app.h"

/* True once any command has followed the one that starts the battle. */
bool hasBeenPlayed(const Recording *recording);
/* Combines the battle's hash after every entry, so it identifies the whole sequence of play. */
uint64_t hashRecording(const Recording *recording);

/* Call after entering a stage. */
void startReplayFiles(App *app);
/* If the recording is too long for one file, moves its start into files of its own. Call before
 * encoding the battle. */
void splitLongRecording(App *app);
/* Writes the replay into replays/, unless nothing was played. Returns false if the write failed. */
bool writeReplay(App *app);
/* Writes the file for --record, unless that has been done. */
void finishRecording(App *app);
