/* Decides who says a line of dialogue in battle, and whether it is a speech bubble or a panel that
 * stops play. It goes only by what the viewer knows. */
#pragma once

#include "stage/core/stage_state.h"

/* True for a carried trigger's line with no `who`. It never stops play or moves the camera. */
bool isRemark(const Event *event);
/* Each takes the CUE event of a `say`. The event must last while its panel is open. */
void logLine(Stage *stage, const Event *event);
void sayLine(Stage *stage, const Event *event);
/* Opens the dialogue panel. */
void openSpeech(Hud *hud, const CueEvent *line, const Speaker *speaker);

/* Call at each tick of play. It ages the bubble that is on screen, and follows its unit. */
void doBubbles(Stage *stage);
void dropFirstBubble(Bubbles *bubbles);
