/* The HUD's buttons and panels, which stage/hud.c places. Boxes are in points. */
#pragma once

#include "stage/cards/panel_placement.h"
#include "stage/core/stage_state.h"
#include "ui/widgets.h"

/* buttons.c */

typedef struct Tool {
    Action action;
    const char *icon;
    bool on, disabled;
    const char *label; /* may be NULL */
} Tool;

/* Its id and tooltip come from the action's name. With an empty box it is folded away, and only its
 * key works. */
bool doTool(Stage *stage, Rect box, Tool tool);
void showActionTooltip(Stage *stage, Rect box, Action action);
/* Cuts the next button's box from the left of the strip. */
Rect nextTool(Rect *row);
/* Cuts a box for a small button with that label from the right of the row. */
Rect nextLabelledTool(const Stage *stage, Rect *row, const char *label);

/* Each of these cuts its buttons from the row or bar. */

/* The switches for the move range, attack range and threat overlays. */
void doOverlayTools(Stage *stage, Rect *row);
/* Squad move, details, overview and rotate, and the button that unfolds them. */
void doFoldedTools(Stage *stage, Rect *row);
/* Undo, Rewind and Menu. */
void doTopButtons(Stage *stage, Rect *bar);
/* A spectator's controls. */
void doWatchTools(Stage *stage, Rect *bar);

/* turn_buttons.c: the spells and End turn. Those that apply only now go in the strip. */
void doTurnButtons(Stage *stage, Rect *bar, Rect *strip);

/* relic_bar.c. The bar is to the right of `free`, in the room that it takes from the map. */
double relicBarWidth(const Map *map);
void doRelicBar(Stage *stage, Rect free);

/* touch_controls.c */
/* Moves the cursor, and previews or acts. Call it after the panels that take input. */
void takeTouchOnMap(Stage *stage, const Input *input);
/* It takes the place of the key that cancels, while there is something to cancel. */
void doCancelButton(Stage *stage, Rect *strip);

/* timeline.c */
void doTimeline(Stage *stage, Rect box);

/* log_panel.c */
void addRecentLog(Stage *stage, PanelLayout *layout);
void doLogPanel(Stage *stage, const PanelLayout *layout, Rect box);
/* The button that opens and closes that panel. */
void doLogTool(Stage *stage, Rect box);

/* message_panels.c */
/* The map's hint, and a notice or what to do next. `strip` is what the buttons leave of it. */
void addMessages(Stage *stage, PanelLayout *layout, Rect strip);
/* It takes the place of the status line, in that box. */
void addBanner(Stage *stage, Rect box);
void doSpeech(Stage *stage);
void doQuestion(Stage *stage);
void doCurtain(Stage *stage);

/* speech_bubbles.c. Add the bubble after the panels, so that it can keep clear of them. */
void addSpeechBubble(Stage *stage, Rect free);
/* When dialogue stops play, the bubbles that are still unread come first, in the same panel. */
bool hasUnreadBubble(const Bubbles *bubbles);
void doUnreadBubble(Stage *stage);
