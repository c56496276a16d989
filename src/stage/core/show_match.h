/* Keeps the screen in step with the match: passes commands to it, queues their events for
 * playback, and redraws everything when the battle or the viewer changes at once. */
#pragma once

#include "stage/core/stage_state.h"

/* The one way in which play changes the battle. The command has the ids of the view of the side to
 * move, which on a person's turn is `shown`. Playback must be idle. */
Refusal submitCommand(Stage *stage, const Command *command);
/* Shows the match as it is now, at once. Call when it has jumped, as after an undo. */
void showMatch(Stage *stage);
/* Starts to show the events of the match's last command. */
void showEvents(Stage *stage);
/* Applies the events before that one at once, with nothing to see or hear. */
void skipToEvent(Stage *stage, int index);
/* Shows that side's view, or the truth for SIDE_NONE. Ids differ between views, so a command that
 * is partly shown jumps to its end. */
void showViewOf(Stage *stage, Side viewer);
/* Shows the events of a change from the console, after any that are still playing. */
void showIntervention(Stage *stage);
/* For the console: shows the truth even to a person who is playing, or goes back to their view. */
void liftFog(Stage *stage, bool lifted);
/* Call as the turn of a person begins on screen. If the last viewer was in another team, the rest
 * of the command's events are replaced by those that this side sees, behind the curtain. If
 * attacks are about to land, it only sets `passesScreen`, so that the last viewer sees them too. */
void passScreenTo(Stage *stage, Side side);
/* With several teams at one screen: hides the map, and clears every trace of the last person's
 * turn. */
void closeCurtain(Stage *stage);
/* The map's hint is not saved with the battle, so this recovers it from the recording. */
void restorePrompt(Stage *stage);

/* Jumps to the battle after that many replay entries, from 1 to all of them. */
void seekReplay(Stage *stage, int count);
/* Where the timeline can stop. */
const ReplayStops *replayStopsOf(Stage *stage);
/* Jumps to just before the last action. */
void stepReplayBack(Stage *stage);
/* The position of the viewer's first unit, or the middle of the map if it has none. */
Vec2 homePosition(const Stage *stage);
