/* Watching a recording. It takes the place of the player and the AI: where they would submit a
 * command, it hands playback the events that the command had. */
#pragma once

typedef struct Stage Stage;

void doReplay(Stage *stage);
/* Shows at once the battle after that many moments, from 1 to all of them. */
void seekReplay(Stage *stage, int count);
/* To just before the last move or spell. */
void stepReplayBack(Stage *stage);
/* Drops the rest of the recording, and gives a person the side whose view is on show. */
void takeOverReplay(Stage *stage);
