/* What the HUD remembers between ticks: the cursor, the messages and which panels are open. It
 * owns the widgets and the tooltip, and borrows dialogue and prompts from the playback and the map.
 */
#pragma once

#include "rules/state/event.h"
#include "stage/state/bubbles.h"
#include "stage/state/shared_relics.h"
#include "ui/card.h"

enum { LOG_LINES = 200 };

/* The tile under the pointer, the one that keys or a pad have moved to, or the last one touched. */
typedef struct Cursor {
    bool shown;
    bool byKeys; /* until the pointer moves again */
    Point tile;
    bool tapped; /* a first tap has shown what would happen here, so a second does it */
} Cursor;

/* Where something happened. */
typedef struct LogPlace {
    Vec2 middle; /* in the world */
    int size;    /* in tiles; 0 for no place */
} LogPlace;

typedef struct Message {
    Line text;
    Colour colour;
    int age; /* in ticks */
    LogPlace place;
} Message;

/* What the HUD asks of whoever owns the stage, who then clears it. */
typedef enum HudRequest {
    HUD_REQUEST_NONE,
    HUD_REQUEST_MENU,
    HUD_REQUEST_HELP,
    HUD_REQUEST_CONSOLE,
    HUD_REQUEST_SAVE,
    HUD_REQUEST_LOAD
} HudRequest;

typedef struct Hud {
    Ui ui;
    Cursor cursor;
    double consoleRoom; /* the points at the top that the open console covers, or 0 */
    int pointingTicks; /* for which a spectator's cursor will still be shown, if it does not move */
    Rect minimapBox;   /* in pixels; empty while the minimap is hidden */
    Message log[LOG_LINES]; /* newest first */
    double logScroll;       /* how many of the newest lines the log's panel has scrolled past */
    int oldestLogRow;       /* the index of the line at the top of that panel */
    /* The points that the log's panel and the bosses' bars take from the map. They change
     * gradually. */
    double logRoom, bossRoom;
    struct {
        int minimap, objectives, prompt, hint;
    } places;        /* see placePanel() */
    bool logOnRight; /* the corner that the recent lines are in */
    Message notice, banner;
    Card tooltip;
    Rect tooltipAnchor;
    HudRequest request;
    const CueEvent *speech; /* the line of dialogue on screen, which play waits for */
    Speaker speaker;        /* of `speech`; it has no name if there is none */
    const Effect *question; /* likewise, the `choice` that a person must answer */
    int speechTicks;        /* for which either has been on screen */
    const char *prompt;     /* the map's hint; may be NULL */
    Rect promptBox, objectivesBox;
    Bubbles bubbles;
    RelicFlashes relicFlashes;
    /* A spectator is shown a question as `speech`, which then points here, with its answer. */
    CueEvent asked;
    const char *answer;

    int cancelTicks;   /* for which a pad has held Cancel, if there was nothing to cancel */
    int quarterTurns;  /* asked for on this tick */
    bool takingOver;   /* asked for on this tick */
    bool onButtons;    /* keys and pads move over the buttons, and not the map */
    bool scrubbing;    /* the pointer holds the replay's timeline */
    bool onMinimap;    /* a drag began there */
    bool touchedPanel; /* the finger came down on the HUD, so its drag does not pan */
    bool curtain;      /* hides the map while two people change places */
    bool roomsByMap;   /* the map asked for room scrolling, and the player has not said otherwise */
    bool unfolded;     /* the strip also shows its less common buttons */
    bool stillCamera;  /* following is off: the camera moves only at the player's request */
    bool showsLog, showsDetails;
    bool showThinking, showDebug;
    bool canUndo, canRewind; /* as they were when the last events had all been shown */
} Hud;

/* Cards show every number and rule while that is switched on, and while a finger holds. */
static inline bool wantsDetails(const Hud *hud)
{
    return hud->showsDetails || hud->ui.finger.w > 0;
}

/* True while play waits for the player to read something. */
static inline bool isHudModal(const Hud *hud)
{
    return hud->curtain || hud->speech || hud->question;
}
