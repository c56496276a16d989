/* Keeps the screen in step with the match: passes commands to it, queues their events for
 * playback, and redraws everything when the battle or the viewer changes at once. */
#pragma once

#include "stage/core/stage_state.h"

/* The one way in which play changes the battle. Playback must be idle. */
Refusal submitCommand(Stage *stage, const Command *command);
/* Shows the match as it is now, at once. Call when it has jumped, as after an undo. */
void showMatch(Stage *stage);
/* Starts to show the events of the match's last command. */
void showEvents(Stage *stage);
void setViewer(Stage *stage, Side viewer);
/* With two people at one screen: hides the map behind the curtain, and clears every trace of the
 * last person's turn. */
void handOverScreen(Stage *stage, Side viewer);

/* Jumps to the battle after that many replay entries, from 1 to all of them. */
void seekReplay(Stage *stage, int count);
/* Jumps to just before the last move or spell. */
void stepReplayBack(Stage *stage);
/* The position of the viewer's first unit, or the middle of the map if it has none. */
Vec2 homePosition(const Stage *stage);
