/* What the HUD's own files share. Sizes are in points. */
#pragma once

#include "stage/stage.h"
#include "ui/widgets.h"

enum {
    MARGIN = 10,
    GAP = 6,
    TOP_BAR_HEIGHT = 92,
    BOTTOM_BAR_HEIGHT = 76,
    TOOL_SIZE = 44,
    TIMELINE_HEIGHT = 44
};

/* hud.c */
void centreOnSpotlit(Stage *stage);
void selectAndCentre(Stage *stage, EntityId id);
/* Ignored while something is playing, but kept through a glide. */
void makeRequest(Stage *stage, Request request);

/* hud_bars.c */

typedef struct Tool {
    Action action;
    const char *icon;
    bool on, disabled;
} Tool;

/* Its id, title and tooltip all come from the action's name. */
bool doTool(Stage *stage, Rect box, Tool tool);
void doToolbar(Stage *stage, Rect box);
void doBottomBar(Stage *stage, Rect box);

/* hud_timeline.c */
void doTimeline(Stage *stage, Rect box);

/* hud_squad.c */
void doSquadCards(Stage *stage, Rect box);

/* hud_mission.c */
void addStatusPanel(Stage *stage, Rect box);
void doSpeech(Stage *stage);

/* hud_news.c */
const char *describeTurn(const Stage *stage);
Colour turnColour(const Stage *stage);

/* hud_panels.c */
void addMessages(Stage *stage, Rect free);
void doCurtain(Stage *stage);

/* hud_cards.c */
void addCursorCards(Stage *stage, Rect free);
