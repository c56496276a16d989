/* What the demo's director remembers. director/director.h runs it. All zeroes is off. */
#pragma once

#include "base/text.h"
#include "camera/close_up.h"
#include "rules/state/battle.h"

typedef enum DirectorMode {
    DIRECTOR_OFF,
    DIRECTOR_ONE_MAP, /* on a map that the user chose: from its start, with its own camera */
    DIRECTOR_LIST     /* on a battle of the demo's list: it also opens in the fight, and zooms */
} DirectorMode;

typedef struct Caption {
    Line text;
    Side side;   /* whose deed it tells of */
    bool isBig;  /* it is highlighted */
    int event;   /* it appears with this event of the command */
    double hold; /* for this many seconds after that, no other command starts */
    double age;  /* in seconds */
    bool isPast; /* another command has started since */
} Caption;

typedef struct Director {
    DirectorMode mode;
    Caption caption, upcoming; /* either may have no text */
    Side viewer;               /* for whom they were written */
    CloseUp closeUp;
    int closeUpTurn;    /* the turn of the last close-up, plus one */
    int framedTurn;     /* likewise, of the last framing of the fight */
    int framedRevision; /* the stage's, at that time */
    double widestZoom;  /* the map's own */
    bool leavesZoom;    /* the spectator has used the camera */
    int lastFightRound; /* the last with a cast or a wound */
} Director;
