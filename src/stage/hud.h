/* The interface over a battle. It runs on every tick, even while logic waits for the camera.
 * hud.c takes the input, and hud_parts.h lists the files that lay it out. */
#pragma once

#include "rules/command.h"
#include "stage/minimap.h"
#include "ui/card.h"

enum { LOG_LINES = 5 };

/* The tile under the pointer, or the one that keys or a pad have moved to. */
typedef struct Cursor {
    bool shown;
    bool byKeys; /* until the pointer moves again */
    Point tile;
} Cursor;

typedef struct Message {
    Line text;
    Colour colour;
    int age; /* in ticks */
} Message;

/* What the HUD asks of whoever owns the stage, who then clears it. */
typedef enum HudWish { WISH_NOTHING, WISH_MENU, WISH_HELP, WISH_SAVE, WISH_LOAD } HudWish;

typedef struct Hud {
    Ui ui;
    Cursor cursor;
    Minimap minimap;
    Message log[LOG_LINES]; /* newest first */
    Message notice, banner;
    Card tooltip;
    Rect tooltipAnchor;
    HudWish wish;
    const TriggerAction *speech; /* the line on show, which play waits for */
    int speechTicks;
    const char *prompt; /* the map's; may be NULL */
    Rect promptBox;

    int quarterTurns; /* asked for on this tick */
    bool takingOver;  /* asked for on this tick */
    bool onButtons;   /* keys and pads move over the buttons, and not the map */
    bool scrubbing;   /* the pointer holds the replay's timeline */
    bool onMinimap;   /* a drag began there */
    bool curtain;     /* hides the map while two people change places */
    bool roomsByMap;  /* the map asked for room scrolling, and the player has not said otherwise */
    bool showThinking, showDebug;
} Hud;

void doHud(Stage *stage, const Input *given);
void freeHud(Hud *hud);
/* The window, and what the HUD leaves free of it. */
Viewport hudViewport(const Stage *stage);

void addToLog(Hud *hud, const char *text, Colour colour);
/* A line above the buttons, for a few seconds. */
void showNotice(Hud *hud, const char *text);
/* Nobody waits for a side that they are not going to see. */
bool isWorthAnnouncing(const Stage *stage, Side side);
void announceTurn(Stage *stage);
void announceOutcome(Stage *stage);
/* "Victory", "Defeat" or whichever suits those who are playing; and whether it is good news. */
const char *describeOutcome(const Stage *stage, bool *won);
const char *explainRefusal(const Stage *stage, Refusal refusal);
Colour healthColour(const Palette *colours, const Entity *unit);
/* Moves the cursor, unless the pointer has it. */
void moveCursorTo(Stage *stage, Point tile);

/* True while play waits for the player to read something. */
static inline bool isHudModal(const Hud *hud)
{
    return hud->curtain || hud->speech;
}
