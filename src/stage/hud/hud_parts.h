/* The HUD's buttons and panels, which stage/hud.c places. Boxes are in points. */
#pragma once

#include "stage/core/stage_state.h"
#include "ui/widgets.h"

/* buttons.c */

typedef struct Tool {
    Action action;
    const char *icon;
    bool on, disabled;
} Tool;

/* Its id, title and tooltip all come from the action's name. */
bool doTool(Stage *stage, Rect box, Tool tool);
/* Cuts the next button's box from the left of the row. */
Rect nextTool(Rect *row);
/* The switches for the move range, attack range and threat overlays. */
void doOverlayTools(Stage *stage, Rect row);
/* Squad move, undo and rewind. It cuts them from the row. */
void doTurnTools(Stage *stage, Rect *row);
/* Overview, rotate and menu. */
void doViewTools(Stage *stage, Rect row);
/* The spells and End Turn, or a spectator's controls. It cuts them from the right of the bar. */
void doBottomButtons(Stage *stage, Rect *bar);

/* timeline.c */
void doTimeline(Stage *stage, Rect box);

/* message_panels.c */
void addMessages(Stage *stage, Rect free);
void doSpeech(Stage *stage);
void doQuestion(Stage *stage);
void doCurtain(Stage *stage);
